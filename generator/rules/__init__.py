"""The contract's rules. They know tasks and no log format."""
