"""From log files to events. Readers know formats and no rule."""
