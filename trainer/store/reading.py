"""Reading back a trainee's latest answers, without reading the whole log."""

import json
from collections import defaultdict
from collections.abc import Callable
from datetime import date
from itertools import pairwise, product
from operator import itemgetter

from sqlite_utils import Database

from trainer.practice.coach.history import REMEMBERED, History
from trainer.practice.question import Answer
from trainer.practice.scope import house_scope
from trainer.rules.house import House
from trainer.store.timeline import NO_END, LoggedSession, follows_positions, timeline_of
from trainer.store.trainees import Trainee

ANSWER_COLUMNS = ", ".join(Answer._fields)
# For judging progress, which looks at no question. Reading the rest takes twice as long.
_JUDGED = {"asked_at", "day", "kind", "skill", "correct", "timed", "slow", "response_ms"}
_JUDGED |= {"methods_tested", "methods_matched"}
JUDGED_COLUMNS = ", ".join(name if name in _JUDGED else "NULL" for name in Answer._fields)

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
    SELECT position, answers.rowid, {columns}
    FROM json_each(:skills) AS wanted JOIN answers ON answers.rowid IN (
        SELECT rowid FROM answers WHERE name_key = :key AND scope = :scope AND skill = wanted.value
            AND position < :before
        ORDER BY position DESC LIMIT :depth
    )"""


def history_of(
    db: Database,
    trainee: Trainee,
    house: House,
    today: date,
    before: int = NO_END,
    *,
    depth_of: Callable[[str], int] = lambda _: REMEMBERED,
    columns: str = ANSWER_COLUMNS,
) -> History:
    """The latest answers for each skill; with `before`, as they stood at that position.

    `depth_of` says how many of a skill's are wanted.
    """
    if not follows_positions(db, trainee):
        sessions = timeline_of(db, trainee, today, before).sessions
        if any(one.position > other.position for one, other in pairwise(sessions)):
            return _history_by_session(db, sessions, house, before, depth_of)
    rows: list[tuple[object, ...]] = []
    seen: dict[object, object] = {}  # equal values are kept once: a server holds many histories
    for key, scope in product(trainee.keys, ("", house_scope(house))):
        whose = {"key": key, "scope": scope}
        by_depth = defaultdict(list)
        for (skill,) in db.execute(_SKILLS, whose):
            by_depth[depth_of(skill)].append(skill)
        for depth, skills in by_depth.items():
            wanted = {
                **whose,
                "skills": json.dumps(skills),
                "depth": depth,
                "before": before,
            }
            found = db.execute(_LATEST.format(columns=columns), wanted)
            rows += (tuple(map(seen.setdefault, row, row)) for row in found)
    rows.sort(key=itemgetter(0, 1))
    return History([Answer._make(row[2:]) for row in rows])


def _history_by_session(
    db: Database,
    sessions: list[LoggedSession],
    house: House,
    before: int,
    depth_of: Callable[[str], int],
) -> History:
    """The slower way, for a log in which a wrong clock has spoilt the positions."""
    by_skill: defaultdict[str, list[tuple[int, int, int]]] = defaultdict(list)
    for place, session in enumerate(sessions):
        for skill, number, rowid in db.execute(
            "SELECT skill, number, rowid FROM answers "
            "WHERE session = ? AND +scope IN ('', ?) AND position < ?",
            [session.id, house_scope(house), before],
        ):
            by_skill[skill].append((place, number, rowid))
    latest = sorted(
        each for skill, found in by_skill.items() for each in sorted(found)[-depth_of(skill) :]
    )
    rows = db.execute(
        f"""SELECT {ANSWER_COLUMNS} FROM json_each(?) AS wanted
            JOIN answers ON answers.rowid = wanted.value ORDER BY wanted.key""",
        [json.dumps([rowid for _, _, rowid in latest])],
    )
    return History(map(Answer._make, rows))


def answers_of(db: Database, session: str) -> tuple[Answer, ...]:
    sql = f"SELECT {ANSWER_COLUMNS} FROM answers WHERE session = ? ORDER BY number"
    return tuple(map(Answer._make, db.execute(sql, [session])))
