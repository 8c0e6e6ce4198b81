"""From events to tasks: what was asked, planned, answered and opened. Facts only; the rules judge."""
