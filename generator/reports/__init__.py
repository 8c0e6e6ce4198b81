"""The Planned and Actual reports in a model's message."""
