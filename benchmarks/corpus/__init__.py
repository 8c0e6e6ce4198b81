"""Seeded logs with a known result: one story, written the way each host writes it."""
