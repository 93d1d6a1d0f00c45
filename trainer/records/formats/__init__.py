"""CSV, JSON and workbooks, each turned into sheets of text."""
