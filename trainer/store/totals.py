"""Adding up the log for reports. SQLite does the counting, so no answer is read by itself."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.json import Decoder
from sqlite_utils import Database

from trainer.store.timeline import IN_LIST, LoggedSession, ids_of

_SUMS = "count(*), sum(correct), sum(slow), json_group_array(response_ms) FILTER (WHERE timed)"
_AT_A_TIME = 12  # sessions
_read_times = Decoder(list[int]).decode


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


def make_room_for_sums(db: Database) -> None:
    """Let this connection keep 16 MB of the file, since a trainee's answers are summed twice."""
    db.execute("PRAGMA cache_size = -16000")


def sums_by_kind(db: Database, sessions: list[LoggedSession], since: str) -> list[KindSums]:
    """In the order of `sessions`, from the day `since` on."""
    rows = _summed(db, "session, day, kind, scope", sessions, since)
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
    found: dict[tuple[str, str], Sums] = {}
    for skill, scope, answers, correct, slow, times in _summed(db, "skill, scope", sessions, since):
        so_far = found.get((skill, scope)) or Sums(0, 0, 0, [])
        so_far.times.extend(_read_times(times))
        found[skill, scope] = Sums(
            so_far.answers + answers, so_far.correct + correct, so_far.slow + slow, so_far.times
        )
    return dict(sorted(found.items()))


def _summed(db: Database, by: str, sessions: list[LoggedSession], since: str) -> Iterator[Any]:
    """A few sessions at a time, because an answer cannot be saved while a statement runs."""
    sql = f"SELECT {by}, {_SUMS} FROM answers WHERE session {IN_LIST} AND day >= ? GROUP BY {by}"
    for start in range(0, len(sessions), _AT_A_TIME):
        some = sessions[start : start + _AT_A_TIME]
        yield from db.execute(sql, [ids_of(some), since]).fetchall()


def days_answered(db: Database, session: LoggedSession) -> list[str]:
    sql = "SELECT DISTINCT day FROM answers WHERE session = ?"
    return [day for (day,) in db.execute(sql, [session.id])]


def score_in(db: Database, sessions: list[LoggedSession]) -> tuple[int, int]:
    """How many answers they hold, and how many are right."""
    sql = f"SELECT count(*), total(correct) FROM answers WHERE session {IN_LIST}"
    answers, correct = db.execute(sql, [ids_of(sessions)]).fetchone()
    return answers, int(correct)


def title_and_currency(db: Database, session: LoggedSession) -> tuple[str, str]:
    sql = "SELECT title, currency FROM sessions WHERE id = ?"
    title, currency = db.execute(sql, [session.id]).fetchone()
    return title, currency
