"""Whether a round agrees with itself. The audit reports what fails, and inference looks for what mends it."""
