"""Conversations with what is expected of them."""

# These fields' `got` is the log's own prose, which output without quotes leaves out.
FREE_TEXT_FIELDS = ("planned.phase", "planned.snapshot", "planned.exit_gate", "actual.evidence")
