"""A course, and how far through it a trainee is."""
