"""Whether a round agrees with itself. The audit reports what fails; inference also counts what holds."""
