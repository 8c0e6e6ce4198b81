"""Putting the pack, its pointer, the catalogue and the hook in place, and taking them out again."""
