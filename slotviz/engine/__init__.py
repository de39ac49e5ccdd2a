"""Playing rounds. `python` is the plain engine, and `numba` is the kernel, which gives only their summaries."""
