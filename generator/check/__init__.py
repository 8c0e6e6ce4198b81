"""Run the rules over transcripts, and gather the results."""
