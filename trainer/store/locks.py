"""Waiting for a lock, fairly."""

import sqlite3
from time import monotonic
from typing import Any

WAITS_FOR_A_LOCK = 20  # seconds
ONE_TRY = 0.05


class PatientConnection(sqlite3.Connection):
    """Waits in many short tries, where SQLite would wait in one long one.

    SQLite looks at the lock less often the longer it has waited, so among many drills the one
    that has waited longest never gets its turn. It is also deaf to Ctrl-C meanwhile.
    """

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        deadline = monotonic() + WAITS_FOR_A_LOCK
        while True:
            try:
                return super().execute(sql, parameters)
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or monotonic() > deadline:
                    raise
