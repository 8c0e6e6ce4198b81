"""Cases: a conversation, and what is expected of it."""
