"""The routing contract as data and pure functions. It does no I/O and imports nothing else of ours."""
