"""The inspector's tabs."""
