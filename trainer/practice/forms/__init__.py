"""The ways an answer is given. A form turns what was typed into the log's words."""
