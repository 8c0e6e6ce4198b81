"""The skill-router pack: templates and the contract in, a skill folder out."""
