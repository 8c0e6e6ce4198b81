"""Chinese cue words, Traditional and Simplified."""
