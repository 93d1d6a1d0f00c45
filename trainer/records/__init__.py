"""Hands that people wrote down: card spellings, columns, and checking a file."""
