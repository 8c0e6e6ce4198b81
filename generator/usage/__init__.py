"""Which skills really run, from existing history."""

FORMATS = ("table", "json", "csv")
