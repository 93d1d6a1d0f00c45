"""Figures from the log, the rules and checked hands, for the terminal or as HTML."""
