"""The game model, and its loading from YAML and strip files."""
