"""Questions, drills, the coach, the procedure of the table, the session and its marking."""
