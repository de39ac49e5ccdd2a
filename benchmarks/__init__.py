"""Speed and memory. Run each from the project's folder: python -m benchmarks.window"""
