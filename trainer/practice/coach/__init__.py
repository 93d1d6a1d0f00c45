"""Choosing what to ask next from what a trainee has answered, and naming wrong methods."""
