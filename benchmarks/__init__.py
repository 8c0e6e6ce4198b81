"""Measurements of skillvow. `python -m benchmarks` times it; see docs/performance.md."""
