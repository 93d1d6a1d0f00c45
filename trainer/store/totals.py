"""Adding up the log for reports. SQLite does the counting, so no answer is read by itself."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.json import Decoder
from sqlite_utils import Database

from trainer.files import Source
from trainer.rules.money import Money
from trainer.store.reading import OF_TRAINEE
from trainer.store.trainees import Trainee

# The three ways of being asked, which are never added into one score.
Strand = Literal["practice", "shoes", "exams"]

_IN_SESSIONS = "session IN (SELECT value FROM json_each(?))"
_SUMS = "count(*), sum(correct), sum(slow), json_group_array(response_ms) FILTER (WHERE timed)"
_read_times = Decoder(list[int]).decode


class LoggedSession(Struct, frozen=True):
    id: str
    strand: Strand
    day: str
    title: str
    deal: str
    house: str
    currency: str
    finished: bool


class Sums(Struct, frozen=True, gc=False):
    answers: int
    correct: int
    slow: int
    times: list[int]  # milliseconds, of the timed answers only


class KindSums(Struct, frozen=True, gc=False):
    """The answers of one kind, in one session, on one day."""

    session: str
    day: str
    kind: str
    scope: str
    sums: Sums


class CoupSums(Struct, frozen=True, gc=False):
    clean: bool
    timed: bool  # every answer in it
    milliseconds: int
    overpaid: Money
    underpaid: Money


def sessions_of(db: Database, trainee: Trainee) -> list[LoggedSession]:
    """Oldest first."""
    rows = db.execute(
        f"""SELECT id,
                CASE WHEN exam THEN 'exams' WHEN deal IN ('shoe', 'table') THEN 'shoes'
                    ELSE 'practice' END,
                day, title, deal, house_name, currency, coalesce(finished, 0)
            FROM sessions LEFT JOIN endings ON session = id
            WHERE {OF_TRAINEE} ORDER BY position, id""",
        [json.dumps(trainee.keys)],
    )
    return [LoggedSession(*row) for row in rows]


def latest_house(db: Database, trainee: Trainee) -> Source | None:
    """The log's own copy of the house of the latest session."""
    row = db.execute(
        f"SELECT house, house_file FROM sessions WHERE {OF_TRAINEE} "
        "ORDER BY position DESC, id DESC LIMIT 1",
        [json.dumps(trainee.keys)],
    ).fetchone()
    return Source(Path(f"{row[0]}.toml"), row[1]) if row else None


def sums_by_kind(db: Database, sessions: list[LoggedSession]) -> list[KindSums]:
    """In the order of `sessions`."""
    rows = db.execute(
        f"SELECT session, day, kind, scope, {_SUMS} FROM answers WHERE {_IN_SESSIONS} "
        "GROUP BY session, day, kind, scope",
        [_ids(sessions)],
    )
    found = [
        KindSums(session, day, kind, scope, Sums(answers, correct, slow, _read_times(times)))
        for session, day, kind, scope, answers, correct, slow, times in rows
    ]
    order = {session.id: place for place, session in enumerate(sessions)}
    return sorted(found, key=lambda each: order[each.session])


def sums_by_skill(
    db: Database, sessions: list[LoggedSession], since: str
) -> dict[tuple[str, str], Sums]:
    """By skill and scope, from the day `since` on."""
    rows = db.execute(
        f"SELECT skill, scope, {_SUMS} FROM answers WHERE {_IN_SESSIONS} AND day >= ? "
        "GROUP BY skill, scope",
        [_ids(sessions), since],
    )
    return {
        (skill, scope): Sums(answers, correct, slow, _read_times(times))
        for skill, scope, answers, correct, slow, times in rows
    }


def sums_by_coup(db: Database, session: LoggedSession) -> list[CoupSums]:
    rows = db.execute(
        """SELECT min(correct), min(timed), sum(response_ms), sum(overpaid), sum(underpaid)
            FROM answers WHERE session = ? GROUP BY coup ORDER BY coup""",
        [session.id],
    )
    return [CoupSums(*row) for row in rows]


def _ids(sessions: Iterable[LoggedSession]) -> str:
    return json.dumps([session.id for session in sessions])
