"""Running cases through a host, with and without the pack, and measuring the difference."""
