"""Adding up the log for reports."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import compress
from typing import Any

from msgspec import Struct
from msgspec.json import decode
from sqlite_utils import Database

from trainer.practice.session import ABSENT_AFTER
from trainer.practice.terms import is_of_the_house
from trainer.store.database import IN_LIST, one
from trainer.store.school import Trainee
from trainer.store.timeline import LoggedSession, rows_of
from trainer.store.trainees import IN_THEIR_SESSIONS, OF_TRAINEE, ids_of

# The milliseconds of practice in an answer. A pause is none; a watched coup has no answer time.
_PRACTISED = f"iif(timed, response_ms, (kind = 'watch') * min(response_ms, {1000 * ABSENT_AFTER}))"
# In lists, because Python takes a list from SQLite far quicker than a row for each answer.
_ANSWERS_BY_KIND = f"""
    SELECT session, day, kind, json_group_array(skill), json_group_array(correct),
        json_group_array(slow), json_group_array(iif(timed, response_ms, NULL)), sum({_PRACTISED})
    FROM answers WHERE session {IN_LIST} AND day >= ?
    GROUP BY session, day, kind, substr(skill, 1, instr(skill, '.'))"""
_AT_A_TIME = 12  # sessions


class Sums(Struct, gc=False):
    answers: int = 0
    correct: int = 0
    slow: int = 0
    times: list[int] = []  # milliseconds, of the timed answers only


class KindSums(Struct, frozen=True, gc=False):
    """The answers of one kind, in one session, on one day."""

    session: int
    day: str
    kind: str
    scope: str
    sums: Sums
    right_times: list[int]  # of the answers that were timed and right
    practised: int  # milliseconds


class Totals(Struct, frozen=True):
    by_kind: list[KindSums]  # in the order of the sessions
    by_skill: dict[tuple[str, str], Sums]  # by skill and scope


def totals_of(
    db: Database, sessions: list[LoggedSession], since: str, scopes: Mapping[str, str]
) -> Totals:
    """From the day `since` on. `scopes` names each house, by its key."""
    houses = {session.row: scopes[session.house.key] for session in sessions}
    by_kind = []
    by_skill: defaultdict[tuple[str, str], Sums] = defaultdict(Sums)
    for session, day, kind, *lists, practised in _answers_by_kind(db, sessions, since):
        skills, rights, slows, times = map(decode, lists)
        # By the skill, since one kind may test another's: `next-card` tests the drawing rules.
        scope = houses[session] if is_of_the_house(skills[0]) else ""
        timed = [time for time in times if time is not None]
        sums = Sums(len(skills), sum(rights), sum(slows), timed)
        right_times = [time for time in compress(times, rights) if time is not None]
        by_kind.append(KindSums(session, day, kind, scope, sums, right_times, practised))
        for skill, right, slow, time in zip(skills, rights, slows, times, strict=True):
            sums = by_skill[skill, scope]
            sums.answers += 1
            sums.correct += right
            sums.slow += slow
            if time is not None:
                sums.times.append(time)
    order = {session.row: place for place, session in enumerate(sessions)}
    by_kind.sort(key=lambda each: order[each.session])
    return Totals(by_kind, dict(sorted(by_skill.items())))


def _answers_by_kind(db: Database, sessions: list[LoggedSession], since: str) -> Iterator[Any]:
    """A few sessions at a time, because an answer cannot be saved while a statement runs."""
    for start in range(0, len(sessions), _AT_A_TIME):
        some = sessions[start : start + _AT_A_TIME]
        yield from db.execute(_ANSWERS_BY_KIND, [rows_of(some), since]).fetchall()


def time_practised(db: Database, session: LoggedSession, day: str) -> int:
    """In milliseconds."""
    sql = f"SELECT total({_PRACTISED}) FROM answers WHERE session = ? AND day = ?"
    return int(one(db, sql, session.row, day))


def days_answered(db: Database, session: LoggedSession) -> list[str]:
    sql = "SELECT DISTINCT day FROM answers WHERE session = ?"
    return [day for (day,) in db.execute(sql, [session.row])]


def score_in(db: Database, sessions: list[LoggedSession]) -> tuple[int, int]:
    """How many answers they hold, and how many are right."""
    sql = f"SELECT count(*), total(correct) FROM answers WHERE session {IN_LIST}"
    answers, correct = db.execute(sql, [rows_of(sessions)]).fetchone()
    return answers, int(correct)


class Activity(Struct, frozen=True):
    """How much the log holds of a trainee."""

    sessions: int
    answers: int
    first_day: str  # both are empty if there is no session
    last_day: str


def activity_of(db: Database, trainee: Trainee) -> Activity:
    sql = f"SELECT day FROM sessions WHERE {OF_TRAINEE} ORDER BY position"
    days = [day for (day,) in db.execute(sql, [ids_of(trainee)])]
    answers = one(db, f"SELECT count(*) FROM answers WHERE {IN_THEIR_SESSIONS}", ids_of(trainee))
    return Activity(len(days), answers, days[0] if days else "", days[-1] if days else "")
