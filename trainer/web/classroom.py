"""What one running server holds: the database, the door, and the phones that are here."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import datetime
from threading import Lock

from flask import current_app
from sqlite_utils import Database

from trainer.app.desk.pit import Shift
from trainer.app.roll import Roll
from trainer.app.shelves import class_house
from trainer.rules import House
from trainer.store.database import open_database, path_of
from trainer.store.recording import local_now
from trainer.store.trainees import Trainee
from trainer.web.door import Door
from trainer.web.limits import JOINS_A_MINUTE, WRONG_CODES_A_MINUTE, PerMinute
from trainer.web.network import Network
from trainer.web.phones import Phone, Phones
from trainer.web.pulse import Pulse

_LONGEST_IN_LINE = 0.5  # seconds; far less than would count against an exam's clock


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
        self.pulse = Pulse()
        self.backup_trouble = ""  # why the last dated backup failed
        self.shifts: dict[str, Shift] = {}  # the latest that were dropped on the pit, by id
        self._answering = Lock()
        self._phones = Phones(db, lambda: self.now())

    def close(self) -> None:
        self._phones.close()

    def database(self) -> AbstractContextManager[Database]:
        """For a change that reaches into phones' visits. Every phone waits, so be quick."""
        return self._phones.standing_still()

    def own_database(self) -> AbstractContextManager[Database]:
        """A connection for long work, such as a report. An answer waits for one statement."""
        return open_database(self.path)

    def house(self) -> House:
        return class_house()

    # Phones

    def phone_with(self, token: str) -> Phone | None:
        return self._phones.with_token(token)

    def turn_of(self, phone: Phone) -> AbstractContextManager[Database]:
        """For work on a phone's own visit, with its own connection."""
        return self._phones.turn(phone)

    @contextmanager
    def in_line(self) -> Iterator[None]:
        """Answers are quicker one at a time: side by side, they sleep on each other's commits."""
        is_first = self._answering.acquire(timeout=_LONGEST_IN_LINE)
        try:
            yield
        finally:
            if is_first:
                self._answering.release()

    def phones(self) -> list[Phone]:
        """Those in memory. Change their visits only inside `database`."""
        return self._phones.every()

    def phones_here(self) -> list[Phone]:
        return self._phones.here()

    def forget(self, trainee: Trainee) -> None:
        """After a change to who they are. Their phone's next request starts from the log."""
        self.door.withdraw(trainee)
        self._phones.forget(trainee)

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
