"""One writer for each host."""
