"""The phones that a server holds in memory, and the time that an exam must not charge to them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Literal

from sqlite_utils import Database

from trainer.app.answering import Answering
from trainer.app.enrolment import digest_of, keep_gap
from trainer.app.school import Judge
from trainer.app.visit import Visit
from trainer.errors import CroupierError
from trainer.practice.plan import Plan
from trainer.practice.session import Session
from trainer.store.answers import KeptHistory
from trainer.store.connection import plain_errors
from trainer.store.database import path_of
from trainer.store.openings import is_at_an_open_paper
from trainer.store.phones import last_answered, owner_of
from trainer.store.recording import Clock
from trainer.store.school import Trainee
from trainer.web.owner import Owner

# A phone whose page is on show is heard every four seconds.
GAP_AFTER = timedelta(seconds=6)
AWAY_AFTER = timedelta(minutes=1)
FORGOTTEN_AFTER = timedelta(hours=3)
_STOOD_STILL_AFTER = timedelta(seconds=2)  # a running server beats about once a second

Says = Literal["afresh", "still-here", "tap", "tap-again"]


class LateJudge(Judge):
    """Judging the end of a session takes as long as ten answers, so it waits for a lull."""

    def __init__(self, db: Database, now: Clock, owner: Owner) -> None:
        super().__init__(db, now)
        self._owner = owner
        self._ended: dict[str, tuple[Trainee, Plan]] = {}  # by the trainee's id

    def has_ended(self, trainee: Trainee, plan: Plan) -> None:
        self.catch_up(trainee)
        self._ended[trainee.id] = trainee, plan
        self._owner.in_a_lull(lambda: self._try_to_catch_up(trainee))

    def catch_up(self, trainee: Trainee) -> None:
        """Call it before they do anything more: a later answer could hide what they earned."""
        if ended := self._ended.get(trainee.id):
            super().has_ended(*ended)
            del self._ended[trainee.id]

    def catch_up_with_all(self) -> None:
        """Call it before the terms can change."""
        for trainee, _plan in list(self._ended.values()):
            self.catch_up(trainee)

    def _try_to_catch_up(self, trainee: Trainee) -> None:
        # If the database is locked or full, their next request tries again, and says so.
        with suppress(CroupierError), plain_errors(path_of(self._db)):
            self.catch_up(trainee)


class Phone:
    """A signed-in phone. Its visit may be forgotten at any time: the log can rebuild it."""

    def __init__(self, db: Database, trainee: Trainee) -> None:
        self._history = KeptHistory(db, trainee)
        self.trainee = trainee
        self.visit: Visit | None = None
        self.seen_at: datetime | None = None
        self._held = timedelta()

    def is_silent_for(self, span: timedelta, now: datetime) -> bool:
        return self.seen_at is None or now - self.seen_at > span

    def is_idle(self, now: datetime) -> bool:
        """Never in an exam, or a long absence would start the question's clock again."""
        sessions = self.visit.sessions if self.visit else []
        in_an_exam = any(session.is_exam and session.is_open for session in sessions)
        return self.is_silent_for(FORGOTTEN_AFTER, now) and not in_an_exam

    def is_heard(self, visit: Visit, says: Says) -> None:
        """In a supervised exam, only its stopwatch knows what happened since it was last heard.

        So that time comes off the server's clock, and the instructor is shown any long gap. A page
        that was hidden or opened afresh is held to the clock, unless it has an answer from before.
        """
        db, view, now = visit.db, visit.view, visit.now()
        if isinstance(view, Answering) and _is_supervised(db, view.session):
            silence = now - (self.seen_at or last_answered(db, view.session.id))
            if is_a_gap := silence > GAP_AFTER:
                keep_gap(db, self.trainee, view, silence, now)
            if says == "afresh":
                self._held += silence
            elif says == "tap-again":
                view.excuse(silence + self._held)
            elif says == "tap" or is_a_gap:  # a drop can deliver an old request ahead of an answer
                view.excuse(silence)
        if says != "afresh":
            self._held = timedelta()
        self.seen_at = now


def _is_supervised(db: Database, session: Session) -> bool:
    return session.is_exam and is_at_an_open_paper(db, session.id)


class Phones:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._by_digest: dict[str, Phone] = {}

    def __iter__(self) -> Iterator[Phone]:
        return iter(self._by_digest.values())

    def with_token(self, token: str, now: datetime) -> Phone | None:
        digest = digest_of(token)
        # Asked every time, because a command can rename or remove a trainee while the server runs.
        trainee, phone = owner_of(self._db, digest), self._by_digest.get(digest)
        if trainee is None:
            self._by_digest.pop(digest, None)
            return None
        if phone is None or phone.trainee != trainee:
            self._by_digest = {
                other: it
                for other, it in self._by_digest.items()
                if not (it.is_idle(now) or it.trainee.id in trainee.ids)
            }
            phone = self._by_digest[digest] = Phone(self._db, trainee)
        return phone

    def forget_visit(self, token: str) -> None:
        if phone := self._by_digest.get(digest_of(token)):
            phone.visit = None

    def heard(self, now: datetime) -> dict[str, Phone]:
        """Lately, by digest."""
        phones = self._by_digest.items()
        return {digest: it for digest, it in phones if not it.is_silent_for(AWAY_AFTER, now)}

    def of(self, trainees: Iterable[Trainee], now: datetime) -> dict[str, Phone]:
        """Those that are here, by their trainee's id."""
        ids = {each.id for each in trainees}
        return {
            phone.trainee.id: phone
            for digest, phone in self.heard(now).items()
            if phone.trainee.id in ids and owner_of(self._db, digest)
        }


class Pulse:
    """Notices that the server stood still: its laptop slept, or a command held the database."""

    def __init__(self) -> None:
        self._last: datetime | None = None
        self._lost = timedelta()

    def start(self, now: datetime) -> None:
        self._last = now

    def beat(self, now: datetime) -> timedelta:
        """Gives all the time that was lost since the start."""
        if self._last:
            gap, self._last = now - self._last, now
            if gap > _STOOD_STILL_AFTER:
                self._lost += gap
        return self._lost
