"""What one running server holds: the database, the door, and the phones that are here."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack
from datetime import datetime
from functools import lru_cache
from threading import Event
from typing import TypeVar

from flask import current_app
from sqlite_utils import Database

from trainer.app.desk.keeping import DatedBackup
from trainer.app.desk.pit import Shifts
from trainer.app.roll import Roll
from trainer.app.shelves import class_house
from trainer.catalogs import language_for
from trainer.folders import pocket_folder
from trainer.phone.visit import PhoneVisit
from trainer.practice.plan import Plan
from trainer.rules import House
from trainer.store.database import another_connection, path_of
from trainer.store.openings import close_opening, sessions_at
from trainer.store.phones import set_phone
from trainer.store.recording import local_now
from trainer.store.school import Opening, Trainee
from trainer.web.background import Background
from trainer.web.door import Door
from trainer.web.limits import JOINS_A_MINUTE, WRONG_CODES_A_MINUTE, PerMinute
from trainer.web.network import Network
from trainer.web.owner import Owner
from trainer.web.phones import LateJudge, Phones, Pulse

T = TypeVar("T")

_A_CLASS = 5  # phones


class Classroom:
    def __init__(
        self, db: Database, url: str | None = None, now: Callable[[], datetime] = local_now
    ) -> None:
        self.db = db  # only the owner may use it
        self.path = path_of(db)
        self.now = now
        self.door = Door(self.path)
        self.network = Network(url)
        self.joins = PerMinute(JOINS_A_MINUTE)
        self.wrong_codes = PerMinute(WRONG_CODES_A_MINUTE)
        self.roll = Roll()
        self.pulse = Pulse()
        self.backup_trouble = ""  # why the last dated backup failed
        self.backups_checked: set[DatedBackup] = set()  # they hold nothing that is lacking here
        self.shifts = Shifts()
        self.shifts_to_watch: dict[str, Plan] = {}  # by group
        self.viewer: PhoneVisit | None = None  # in which the desk watches one
        self.viewer_log = ExitStack()
        self.phones = Phones(db)
        self.backing_up = ThreadPoolExecutor(1, "backups")
        self.backup_wanted = Event()
        self.background = Background(self.path)
        self.language_for = lru_cache(256)(language_for)  # it would look in a folder each time
        self.owner = Owner(db)
        self.judge = LateJudge(db, lambda: self.now(), self.owner)

    def close(self) -> None:
        self.background.stop()
        self.backing_up.shutdown()
        self.owner.do(self.viewer_log.close)
        self.owner.stop()

    def house(self) -> House:
        return class_house()

    def reading(self) -> AbstractContextManager[Database]:
        """A connection for slow work outside the owner. An answer waits for one statement."""
        return another_connection(self.path)

    def read_soon(self, work: Callable[..., T], *arguments: object) -> T:
        """For a page that is soon made. It waits for a process only if a class is at work."""
        phones = self.owner.do(lambda: len(self.phones.heard(self.now())))
        read = self.background.read if phones >= _A_CLASS else self.background.read_here
        return read(work, *arguments)

    # For the owner

    def sign_in(self, trainee: Trainee, digest: str) -> None:
        """This phone is theirs, in place of any other."""
        set_phone(self.db, trainee, digest)
        self.door.withdraw(trainee)
        self.door.turn_away(digest)

    def close_paper(self, opening: Opening) -> None:
        close_opening(self.db, opening, self.now())
        sat = sessions_at(self.db, opening)
        for phone in self.phones:
            if phone.visit and any(session.id in sat for session in phone.visit.sessions):
                phone.visit = None  # it is rebuilt from the log, at the whole summary
        self.backup_wanted.set()

    # Links

    @property
    def desk_link(self) -> str:
        return f"{self.network.local_origin}/desk/enter/{self.door.desk_code}"

    @property
    def pocket_link(self) -> str | None:
        """If one was built. A browser keeps a site only if it came over HTTPS."""
        url = self.network.url
        return f"{url}/pocket/" if url and (pocket_folder() / "index.html").exists() else None

    def join_link(self, group: str, origin: str | None = None) -> str:
        return f"{origin or self.network.best_origin}/join/{self.door.entrance(group).join_code}"


def classroom() -> Classroom:
    """The one that this request is for."""
    room: Classroom = current_app.extensions["classroom"]
    return room
