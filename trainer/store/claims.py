"""Finding a rename, in a handed-in file, that would give one trainee what is another's.

A rename holds for everyone of that name. So anyone could practise as "Ana" on a laptop, rename her
to themselves, and hand the file in. In a class, such a change is for the instructor to make.
"""

from collections.abc import Iterable

from sqlite_utils import Database

from trainer.words import quoted

_SUPERVISED = """
    SELECT session, trainee FROM main.supervised
    JOIN main.sessions ON id = session JOIN main.names USING (name_key)"""
_PHONES = """
    SELECT digest, coalesce(trainee, name) FROM main.phones LEFT JOIN main.names USING (name_key)"""


class Holders:
    """Who has each supervised sitting and each phone, before a file is added."""

    def __init__(self, db: Database, trainees: Iterable[str]) -> None:
        self._db = db
        self._of_sittings: dict[str, str] = dict(db.execute(_SUPERVISED))
        self._of_phones: dict[str, str] = dict(db.execute(_PHONES))
        self._trainees = {*trainees, *self._of_phones.values()}

    def claim(self) -> str | None:
        """Once it is added: why it must be refused, if it must."""
        for session, new in self._db.execute(_SUPERVISED).fetchall():
            old = self._of_sittings[session]
            if new.casefold() != old.casefold():
                return _refusal(old, new, "who sat an exam in class")
        for digest, new in self._db.execute(_PHONES).fetchall():
            old = self._of_phones[digest]
            if new != old and new in self._trainees:
                return _refusal(old, new, "who has a phone in this class")
        return None


def _refusal(old: str, new: str, who: str) -> str:
    return (
        f"this file renames {quoted(old)}, {who}, to {quoted(new)}. If they are one person, "
        "rename them here first, and merge it again."
    )
