"""What one running server holds: the database, the door, and the phones that are here."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import datetime, timedelta
from threading import RLock

from flask import current_app
from sqlite_utils import Database

from trainer.app.enrolment import digest_of
from trainer.app.roll import Roll
from trainer.app.shelves import class_house
from trainer.app.visit import Visit
from trainer.rules import House
from trainer.store.database import open_database, path_of
from trainer.store.phones import is_signed_in, owner_of
from trainer.store.recording import local_now
from trainer.store.trainees import Trainee
from trainer.store.troubles import plain_errors
from trainer.web.door import Door
from trainer.web.limits import JOINS_A_MINUTE, WRONG_CODES_A_MINUTE, PerMinute
from trainer.web.network import Network

AWAY_AFTER = timedelta(minutes=1)  # a phone whose page is on show asks every few seconds
FORGOTTEN_AFTER = timedelta(hours=3)


class Phone:
    """A signed-in phone. Its visit may be forgotten at any time: the log can rebuild it."""

    def __init__(self, trainee: Trainee, seen_at: datetime) -> None:
        self.trainee = trainee
        self.seen_at = seen_at
        self.visit: Visit | None = None

    @property
    def is_in_an_exam(self) -> bool:
        """Then its visit is kept, or a long absence would start the question's clock again."""
        sessions = self.visit.sessions if self.visit else []
        return any(session.is_exam and session.is_open for session in sessions)


class Classroom:
    def __init__(
        self, db: Database, url: str | None = None, now: Callable[[], datetime] = local_now
    ) -> None:
        self.path = path_of(db)
        self.now = now
        self.door = Door(self.path)
        self.network = Network(url)
        self.joins = PerMinute(JOINS_A_MINUTE)
        self.wrong_codes = PerMinute(WRONG_CODES_A_MINUTE)
        self.roll = Roll()
        self.backup_trouble = ""  # why the last dated backup failed
        self._db = db
        self._lock = RLock()
        self._phones: dict[str, Phone] = {}  # by digest

    @contextmanager
    def database(self) -> Iterator[Database]:
        """The connection that all visits share. Every phone waits meanwhile, so be quick."""
        with self._lock, plain_errors(self.path):
            yield self._db

    def own_database(self) -> AbstractContextManager[Database]:
        """A connection for long work, such as a report. An answer waits for one statement."""
        return open_database(self.path)

    def house(self) -> House:
        return class_house()

    # Phones

    def phone_with(self, token: str) -> Phone | None:
        """The phone that holds this token, which has just been heard from."""
        digest, now = digest_of(token), self.now()
        with self.database() as db:
            # Asked every time, because a command can remove a trainee while the server runs.
            if not is_signed_in(db, digest):
                self._phones.pop(digest, None)
                return None
            if digest not in self._phones:
                self._forget_idle_phones(now)
                trainee = owner_of(db, digest)
                if trainee is None:
                    return None
                self._drop(trainee)
                self._phones[digest] = Phone(trainee, now)
            phone = self._phones[digest]
            phone.seen_at = now
            return phone

    def phones(self) -> list[Phone]:
        """Those in memory. Look into their visits only inside `database`."""
        with self._lock:
            return list(self._phones.values())

    def phones_here(self) -> list[Phone]:
        now = self.now()
        return [phone for phone in self.phones() if now - phone.seen_at < AWAY_AFTER]

    def forget(self, trainee: Trainee) -> None:
        """After a change to who they are. Their phone's next request starts from the log."""
        self.door.withdraw(trainee)
        self._drop(trainee)

    def _drop(self, trainee: Trainee) -> None:
        self._keep(lambda phone: set(phone.trainee.keys).isdisjoint(trainee.keys))

    def _forget_idle_phones(self, now: datetime) -> None:
        self._keep(lambda phone: now - phone.seen_at < FORGOTTEN_AFTER or phone.is_in_an_exam)

    def _keep(self, wanted: Callable[[Phone], bool]) -> None:
        with self._lock:
            self._phones = {key: phone for key, phone in self._phones.items() if wanted(phone)}

    # Links

    @property
    def desk_link(self) -> str:
        return f"{self.network.local_origin}/desk/enter/{self.door.desk_code}"

    def join_link(self, origin: str | None = None) -> str:
        return f"{origin or self.network.best_origin}/join/{self.door.keys.join_code}"


def classroom() -> Classroom:
    """The one that this request is for."""
    room: Classroom = current_app.extensions["classroom"]
    return room
