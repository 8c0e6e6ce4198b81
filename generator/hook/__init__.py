"""The end-of-turn hook, which hands faulty reports back to the model once."""
