"""From events to steps, and from a moment in a step to a frame of plain data."""
