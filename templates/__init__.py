"""Jinja2 templates: one folder per language, and the pages that have none."""
