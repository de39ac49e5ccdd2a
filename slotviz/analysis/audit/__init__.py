"""Finding faults in rounds and in how they are shown."""
