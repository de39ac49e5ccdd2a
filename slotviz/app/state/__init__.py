"""What the window holds and runs. Nothing here draws."""
