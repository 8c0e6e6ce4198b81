"""Formats that belong to no host."""
