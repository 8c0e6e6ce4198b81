"""Reading people's words, and the model's prose, by grammar and cue words."""
