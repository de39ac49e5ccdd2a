"""The checks. Each is a plain function of one round, its trace and the settings. `round` calls them all."""
