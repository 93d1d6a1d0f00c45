"""What an instructor can do without a command line."""
