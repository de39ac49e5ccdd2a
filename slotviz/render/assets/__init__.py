"""The pictures and sounds that the stage is made of, from a theme's files or drawn here."""
