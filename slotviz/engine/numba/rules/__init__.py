"""The compiled interpreter of a game's rules. engine/python/rules is the other one."""
