"""Dealing at a full table, as a source of questions: guided step by step, or live."""
