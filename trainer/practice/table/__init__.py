"""Dealing a whole shoe at a full table, as a pure source of questions."""
