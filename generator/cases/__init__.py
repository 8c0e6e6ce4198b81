"""Conversations with what is expected of them."""
