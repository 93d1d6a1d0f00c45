"""Putting a trainee's rows in the order that they happened, whatever the clocks said.

A row's `position` never runs backwards on one computer, so after one sitting under a clock set
to 2031 all of that computer's positions are in 2031. Its own time is right again as soon as its
clock is. So rows go by their own time, and by position only where that time cannot be right.
"""

import json
from collections.abc import Iterable, Sequence
from datetime import date, datetime, timedelta
from itertools import pairwise
from math import inf
from typing import Literal, Protocol, TypeVar

from msgspec import Struct
from sqlite_utils import Database

from trainer.practice.scope import scope_named
from trainer.store.trainees import Trainee

IN_LIST = "IN (SELECT value FROM json_each(?))"  # binds to a JSON list
OF_TRAINEE = f"name_key {IN_LIST}"

NO_END = 2**63 - 1  # a position after every other
_DAY = 86_400_000  # milliseconds

# The three ways of being asked, which are never added into one score.
Strand = Literal["practice", "shoes", "exams"]


class Dated(Protocol):
    @property
    def position(self) -> int: ...

    @property
    def at(self) -> str: ...  # by its computer's clock: UTC, ISO 8601


DatedT = TypeVar("DatedT", bound=Dated)


class LoggedSession(Struct, frozen=True, gc=False):
    id: str
    position: int
    at: str
    day: str
    drill: str
    deal: str
    exam: bool
    house_key: str
    house: str  # its name

    @property
    def scope(self) -> str:
        return scope_named(self.house, self.house_key)

    @property
    def strand(self) -> Strand:
        if self.exam:
            return "exams"
        return "practice" if self.deal in ("adaptive", "paper") else "shoes"


class Timeline(Struct, frozen=True):
    """One trainee's sessions, oldest first."""

    trainee: Trainee
    today: date
    sessions: list[LoggedSession]

    @property
    def last_possible_day(self) -> str:
        return _last_possible_day(self.today)

    def may_be_backdated(self, session: LoggedSession) -> bool:
        """Whether its computer had already logged a later day, and one that can be right."""
        reached = date(1970, 1, 1) + timedelta(milliseconds=session.position)
        behind = session.position - _moment(session) >= _DAY
        return behind and reached.isoformat() <= self.last_possible_day

    @property
    def doubtful_days(self) -> set[str]:
        """The dates that seem to come from a wrong clock."""
        days = {session.day for session in self.sessions}
        by_position = sorted(self.sessions, key=lambda session: session.position)
        last_day = self.last_possible_day
        possible = [each for each in by_position if each.day <= last_day]
        if not possible:
            return days
        day_before = (date.fromisoformat(possible[0].day) - timedelta(days=1)).isoformat()
        believed = {each.day for each in possible if each.day >= day_before}
        # A date that was ahead may have passed by now. It still shows, as a clock that went back.
        ahead = {
            one.day
            for one, other in pairwise(by_position)
            if other.day < one.day and other.day in believed
            if _moment(one) - _moment(other) >= _DAY
        }
        return (days - believed) | ahead


def timeline_of(db: Database, trainee: Trainee, today: date, before: int = NO_END) -> Timeline:
    rows = db.execute(
        f"""SELECT id, position, started_at, day, drill, deal, exam, house, house_name
            FROM sessions WHERE {OF_TRAINEE} AND position < ? ORDER BY position, id""",
        [json.dumps(trainee.keys), before],
    )
    sessions = in_true_order([LoggedSession(*row) for row in rows], today)
    return Timeline(trainee, today, sessions)


def follows_positions(db: Database, trainee: Trainee) -> bool:
    """Whether the positions give the true order: no clock has gone back by a day or more."""
    sql = f"""SELECT 1 FROM sessions
        WHERE {OF_TRAINEE} AND position - 1000 * strftime('%s', started_at) >= {_DAY} LIMIT 1"""
    return db.execute(sql, [json.dumps(trainee.keys)]).fetchone() is None


def is_caught_up(db: Database, trainee: Trainee) -> bool:
    """Whether the latest session wrote its milestones: it ended, and is not release 1.0's."""
    sql = f"""SELECT plan IS NOT NULL AND EXISTS (SELECT 1 FROM endings WHERE session = id)
        FROM sessions WHERE {OF_TRAINEE} ORDER BY position DESC LIMIT 1"""
    row = db.execute(sql, [json.dumps(trainee.keys)]).fetchone()
    return row is None or bool(row[0])


def is_finished(db: Database, session: LoggedSession) -> bool:
    sql = "SELECT 1 FROM endings WHERE session = ? AND finished"
    return db.execute(sql, [session.id]).fetchone() is not None


def is_from_1_0(db: Database, session: LoggedSession) -> bool:
    sql = "SELECT 1 FROM sessions WHERE id = ? AND plan IS NULL"
    return db.execute(sql, [session.id]).fetchone() is not None


def ids_of(sessions: Iterable[LoggedSession]) -> str:
    return json.dumps([session.id for session in sessions])


def in_true_order(rows: Sequence[DatedT], today: date) -> list[DatedT]:
    """`rows` are in order of position. One whose time cannot be right keeps its neighbour."""
    last_day = _last_possible_day(today)
    moments: dict[int, float] = {}
    first = previous = None
    for index, row in enumerate(rows):
        if row.at[: len(last_day)] > last_day:
            continue
        moment = _moment(row)
        if first is None or previous is None:
            first = moment
        elif moment < first or row.position - moment < _DAY:
            # Before the log began, or by a clock that was put back a little.
            moment = max(moment, previous)
        moments[index] = previous = moment
    for index in reversed(range(len(rows))):  # a row from the future came before the next one
        moments.setdefault(index, moments.get(index + 1, inf))
    return [rows[index] for index in sorted(range(len(rows)), key=moments.__getitem__)]


def _moment(row: Dated) -> float:
    return datetime.fromisoformat(row.at).timestamp() * 1000


def _last_possible_day(today: date) -> str:
    return (today + timedelta(days=1)).isoformat()  # another time zone may be a day ahead
