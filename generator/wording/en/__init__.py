"""English cue words."""
