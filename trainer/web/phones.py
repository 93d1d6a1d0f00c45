"""The phones that a server holds in memory, and whose turn it is.

Phones work side by side, each on a connection of its own, so that one trainee's report holds up
nobody's answer. The desk can have them all stand still while it changes something under them.
"""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from threading import Condition, Lock, RLock

from flask import abort
from sqlite_utils import Database

from trainer.app.enrolment import digest_of
from trainer.app.visit import Visit
from trainer.store.database import open_database, path_of
from trainer.store.phones import is_signed_in, owner_of
from trainer.store.trainees import Trainee
from trainer.store.troubles import plain_errors

AWAY_AFTER = timedelta(minutes=1)  # a phone whose page is on show asks every few seconds
FORGOTTEN_AFTER = timedelta(hours=3)
_CACHE = 100  # kB for each connection, where SQLite would take 2 MB


class Phone:
    """A signed-in phone. Its visit may be forgotten at any time: the log can rebuild it."""

    def __init__(self, digest: str, trainee: Trainee, seen_at: datetime, path: Path) -> None:
        self.digest = digest
        self.trainee = trainee
        self.seen_at = seen_at
        self.visit: Visit | None = None
        self.lock = Lock()  # two tabs take turns
        self._open = ExitStack()
        self.db = self._open.enter_context(open_database(path))
        self.db.execute(f"PRAGMA cache_size = -{_CACHE}")

    def is_idle(self, now: datetime) -> bool:
        """Never in an exam, or a long absence would start the question's clock again."""
        sessions = self.visit.sessions if self.visit else []
        in_an_exam = any(session.is_exam and session.is_open for session in sessions)
        return now - self.seen_at > FORGOTTEN_AFTER and not in_an_exam

    def close(self) -> None:
        self._open.close()


class Phones:
    def __init__(self, db: Database, now: Callable[[], datetime]) -> None:
        self._db = db
        self._path = path_of(db)
        self._now = now
        self._by_digest: dict[str, Phone] = {}
        self._gate = RLock()  # held to begin a turn, and to change who is here
        self._turns = 0  # under way
        self._turn_ended = Condition()

    def with_token(self, token: str) -> Phone | None:
        """The phone that holds this token, which has just been heard from."""
        digest = digest_of(token)
        phone = self._by_digest.get(digest) or self._look_up(digest)
        if phone is None:
            return None
        # Asked every time, because a command can remove a trainee while the server runs.
        with self.turn(phone) as db:
            still_in = is_signed_in(db, digest)
        if not still_in:
            self._drop(lambda each: each is phone)
            return None
        phone.seen_at = self._now()
        return phone

    def _look_up(self, digest: str) -> Phone | None:
        """In the database, for a phone's first request since it joined or was forgotten."""
        with open_database(self._path) as db:
            trainee = owner_of(db, digest)
        if trainee is None:
            return None
        now = self._now()
        with self._gate:
            if digest not in self._by_digest:
                self.forget(trainee)
                self._drop(lambda old: old.is_idle(now))
                self._by_digest[digest] = Phone(digest, trainee, now, self._path)
            return self._by_digest[digest]

    def every(self) -> list[Phone]:
        with self._gate:
            return list(self._by_digest.values())

    def here(self) -> list[Phone]:
        now = self._now()
        return [phone for phone in self.every() if now - phone.seen_at < AWAY_AFTER]

    @contextmanager
    def turn(self, phone: Phone) -> Iterator[Database]:
        with self._gate, self._turn_ended:
            if self._by_digest.get(phone.digest) is not phone:  # forgotten since the guard
                abort(503, "Your instructor has just changed something. Try again.")
            self._turns += 1
        try:
            with phone.lock, plain_errors(self._path):
                yield phone.db
        finally:
            with self._turn_ended:
                self._turns -= 1
                self._turn_ended.notify()

    @contextmanager
    def standing_still(self) -> Iterator[Database]:
        """No turn is under way, and none begins. Never ask for this within a turn."""
        with self._gate, plain_errors(self._path):
            with self._turn_ended:
                self._turn_ended.wait_for(lambda: not self._turns)
            yield self._db

    def forget(self, trainee: Trainee) -> None:
        self._drop(lambda phone: not set(phone.trainee.keys).isdisjoint(trainee.keys))

    def close(self) -> None:
        self._drop(lambda _: True)

    def _drop(self, unwanted: Callable[[Phone], bool]) -> None:
        with self._gate:
            for phone in filter(unwanted, self.every()):
                with self.standing_still():
                    self._by_digest.pop(phone.digest).close()
