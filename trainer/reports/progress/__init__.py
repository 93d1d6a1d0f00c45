"""Figures and pages from the log: how one trainee, or the class, is doing."""
