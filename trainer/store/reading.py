"""Reading back a trainee's latest answers, without reading the whole log."""

import json
from collections import defaultdict
from collections.abc import Callable
from datetime import date
from itertools import pairwise, product
from typing import Any
from weakref import WeakKeyDictionary

from sqlite_utils import Database

from trainer.practice.coach.history import REMEMBERED, History, PastAnswer
from trainer.practice.question import Answer
from trainer.practice.scope import house_scope
from trainer.rules.house import House
from trainer.store.timeline import IN_LIST, NO_END, LoggedSession, follows_positions, timeline_of
from trainer.store.trainees import Trainee

ANSWER_COLUMNS = ", ".join(Answer._fields)
_PAST_COLUMNS = ", ".join(
    "iif(player_cards IS NULL, scene, NULL)" if name == "scene" else name
    for name in PastAnswer.__struct_fields__
)

# Hop from each skill to the next along the index.
_SKILLS = """
    WITH RECURSIVE skills (name) AS (
        SELECT min(skill) FROM answers WHERE name_key = :key AND scope = :scope
        UNION ALL
        SELECT (SELECT min(skill) FROM answers
                WHERE name_key = :key AND scope = :scope AND skill > name)
        FROM skills WHERE name IS NOT NULL
    )
    SELECT name FROM skills WHERE name IS NOT NULL"""

_LATEST = """
    SELECT position, answers.rowid
    FROM json_each(:skills) AS wanted JOIN answers ON answers.rowid IN (
        SELECT rowid FROM answers WHERE name_key = :key AND scope = :scope AND skill = wanted.value
            AND position < :before
        ORDER BY position DESC LIMIT :depth
    )"""

_Address = tuple[int, int]  # an answer's position and rowid, since a rowid may be used again

# Each connection's latest whole history. Nearly all of it is wanted again when a session ends, at
# home, and by the next session; and an answer never changes.
_LAST_READ: WeakKeyDictionary[Database, dict[_Address, PastAnswer]] = WeakKeyDictionary()


def history_of(
    db: Database, trainee: Trainee, house: House, today: date, before: int = NO_END
) -> History:
    """The latest answers for each skill; with `before`, as they stood at that position."""
    addresses = _latest(db, trainee, house, today, before, lambda _: REMEMBERED)
    # Equal values are kept once, because a server holds many histories.
    once: Callable[[Any, Any], Any] = {}.setdefault
    answers = _answers_at(db, addresses, lambda *row: PastAnswer(*map(once, row, row)))
    _LAST_READ[db] = answers
    return History(answers.values())


def history_to_judge(
    db: Database, trainee: Trainee, house: House, today: date, depth_of: Callable[[str], int]
) -> History:
    """Only as many of each skill's latest answers as `depth_of` says."""
    addresses = _latest(db, trainee, house, today, NO_END, depth_of)
    return History(_answers_at(db, addresses, PastAnswer).values())


def _latest(
    db: Database,
    trainee: Trainee,
    house: House,
    today: date,
    before: int,
    depth_of: Callable[[str], int],
) -> list[_Address]:
    """Oldest first."""
    if not follows_positions(db, trainee):
        sessions = timeline_of(db, trainee, today, before).sessions
        if any(one.position > other.position for one, other in pairwise(sessions)):
            return _latest_by_session(db, sessions, house, before, depth_of)
    addresses: list[_Address] = []
    for key, scope in product(trainee.keys, ("", house_scope(house))):
        whose = {"key": key, "scope": scope, "before": before}
        by_depth = defaultdict(list)
        for (skill,) in db.execute(_SKILLS, whose):
            by_depth[depth_of(skill)].append(skill)
        for depth, skills in by_depth.items():
            wanted = {**whose, "skills": json.dumps(skills), "depth": depth}
            addresses += db.execute(_LATEST, wanted)
    return sorted(addresses)


def _latest_by_session(
    db: Database,
    sessions: list[LoggedSession],
    house: House,
    before: int,
    depth_of: Callable[[str], int],
) -> list[_Address]:
    """The slower way, for a log in which a wrong clock has spoilt the positions."""
    by_skill: defaultdict[str, list[tuple[int, int, _Address]]] = defaultdict(list)
    for place, session in enumerate(sessions):
        for skill, number, position, rowid in db.execute(
            "SELECT skill, number, position, rowid FROM answers "
            "WHERE session = ? AND +scope IN ('', ?) AND position < ?",
            [session.id, house_scope(house), before],
        ):
            by_skill[skill].append((place, number, (position, rowid)))
    latest = sorted(
        each for skill, found in by_skill.items() for each in sorted(found)[-depth_of(skill) :]
    )
    return [address for _, _, address in latest]


def _answers_at(
    db: Database, addresses: list[_Address], make: Callable[..., PastAnswer]
) -> dict[_Address, PastAnswer]:
    """In the order given. One that has just been erased is left out."""
    known = _LAST_READ.get(db, {})
    rows = db.execute(
        f"SELECT rowid, {_PAST_COLUMNS} FROM answers WHERE rowid {IN_LIST}",
        [json.dumps([address[1] for address in addresses if address not in known])],
    )
    read = {row[0]: make(*row[1:]) for row in rows}
    return {at: answer for at in addresses if (answer := known.get(at) or read.get(at[1]))}


def has_ended(db: Database, session: str) -> bool:
    return bool(db.execute("SELECT 1 FROM endings WHERE session = ?", [session]).fetchall())


def answers_of(db: Database, session: str) -> tuple[Answer, ...]:
    sql = f"SELECT {ANSWER_COLUMNS} FROM answers WHERE session = ? ORDER BY number"
    return tuple(map(Answer._make, db.execute(sql, [session])))
