"""The SQLite log: its schema, writing to it, reading from it and merging it."""
