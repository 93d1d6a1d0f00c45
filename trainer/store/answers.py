"""Reading back a trainee's answers, without reading the whole log."""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from sqlite_utils import Database

from trainer.practice.coach.history import REMEMBERED, History, PastAnswer
from trainer.practice.question import Answer
from trainer.practice.terms import counts_in
from trainer.rules.house import House
from trainer.store.database import IN_LIST, one
from trainer.store.misses import unpack
from trainer.store.school import Trainee
from trainer.store.timeline import LoggedSession, Timeline
from trainer.store.trainees import OF_TRAINEE, ids_of
from trainer.store.versions import digest_of, house_at

MOST_MISSES = 20
NO_END = 2**63 - 1  # a position after every other
IN_A_MISS = ("scene", "question", "said", "reason")  # the fields that only a miss keeps

_SESSIONS_SEARCHED = 30
_AT_A_TIME = 16  # skills, because an answer cannot be saved while a statement runs
_COLUMNS = [name for name in Answer._fields if name not in IN_A_MISS]
# Hop from each skill to the next along the index.
_SKILLS = """
    WITH RECURSIVE skills (name) AS (
        SELECT min(skill) FROM answers WHERE trainee = :trainee
        UNION ALL
        SELECT (SELECT min(skill) FROM answers WHERE trainee = :trainee AND skill > name)
        FROM skills WHERE name IS NOT NULL
    )
    SELECT name FROM skills WHERE name IS NOT NULL"""
_SOME = f"""
    SELECT position, number, {", ".join(PastAnswer.__struct_fields__)}
    FROM json_each(:skills) AS wanted JOIN answers ON answers.rowid IN (
        SELECT rowid FROM answers WHERE trainee = :trainee AND skill = wanted.value
            AND position < :before AND session NOT IN (SELECT value FROM json_each(:left_out))
            {{which}} LIMIT :depth
    )"""
_LATEST = _SOME.format(which="ORDER BY position DESC, session DESC, rowid DESC")
_FIRST_PROOFS = _SOME.format(
    which="AND correct AND timed AND NOT slow ORDER BY position, session, rowid"
)
_OF_ONE = f"""SELECT {", ".join(PastAnswer.__struct_fields__)} FROM answers
    WHERE session = ? ORDER BY number"""
_SUMMED = f"""
    SELECT row, id, position, counts_in, (
        SELECT number || ' ' || asked FROM answers WHERE session = row ORDER BY number DESC LIMIT 1
    ) FROM sessions WHERE {OF_TRAINEE} ORDER BY position"""


class _Summed(NamedTuple):
    """Enough of a session to tell that it has not changed."""

    row: int
    id: str
    position: int
    counts_in: str
    last_answer: str | None


def _in_full(skill: str) -> int:
    return REMEMBERED


def history_of(
    db: Database,
    trainee: Trainee,
    house: House,
    left_out: Collection[int] = (),
    before: int = NO_END,
    depth_of: Callable[[str], int] = _in_full,
) -> History:
    """The latest answers of each skill that count in this house, from sessions `before` one."""
    if before == NO_END and (kept := _KEPT.get((db, trainee.ids))):
        answers = kept.read(db, trainee, house, left_out)
        return History(answers if depth_of is _in_full else _latest(answers, depth_of))
    return History(_of_each_skill(db, _LATEST, trainee, house, left_out, before, depth_of))


class KeptHistory:
    """While someone holds this, `history_of` reads only the sessions that are new."""

    def __init__(self, db: Database, trainee: Trainee) -> None:
        self._house = ""  # its version
        self._sessions: list[_Summed] = []
        self._answers: list[PastAnswer] = []
        _KEPT[db, trainee.ids] = self

    def read(
        self, db: Database, trainee: Trainee, house: House, left_out: Collection[int]
    ) -> list[PastAnswer]:
        rows = db.execute(_SUMMED, [ids_of(trainee)]).fetchall()
        sessions = [it for it in map(_Summed._make, rows) if it.row not in left_out]
        version, known = digest_of(house.text), len(self._sessions)
        if (version, sessions) == (self._house, self._sessions):
            return self._answers
        if (
            (version, sessions[:known]) == (self._house, self._sessions)
            and all(each.counts_in == version for each in sessions[known:])
            and len({each.position for each in sessions}) == len(sessions)
        ):
            new = (row for each in sessions[known:] for row in db.execute(_OF_ONE, [each.row]))
            answers = _latest([*self._answers, *(PastAnswer(*row) for row in new)], _in_full)
        else:
            answers = _of_each_skill(db, _LATEST, trainee, house, left_out, NO_END, _in_full)
        self._house, self._sessions, self._answers = version, sessions, answers
        return answers


_KEPT: WeakValueDictionary[tuple[Database, tuple[str, ...]], KeptHistory] = WeakValueDictionary()


def _latest(answers: list[PastAnswer], depth_of: Callable[[str], int]) -> list[PastAnswer]:
    room = {skill: depth_of(skill) for skill in {answer.skill for answer in answers}}
    latest = []
    for answer in reversed(answers):
        if room[answer.skill]:
            room[answer.skill] -= 1
            latest.append(answer)
    return latest[::-1]


def first_proofs(
    db: Database, timeline: Timeline, house: House, skills: Collection[str]
) -> list[PastAnswer]:
    """For each of these skills, the first answer that was right and quick."""
    if not skills:
        return []
    who, left_out = timeline.trainee, timeline.left_out
    return _of_each_skill(db, _FIRST_PROOFS, who, house, left_out, NO_END, lambda it: it in skills)


def _of_each_skill(
    db: Database,
    sql: str,
    trainee: Trainee,
    house: House,
    left_out: Collection[int],
    before: int,
    depth_of: Callable[[str], int],
) -> list[PastAnswer]:
    """Oldest first."""
    elsewhere = _sessions_elsewhere(db, trainee, house)
    found: list[Any] = []
    for (row,) in db.execute(f"SELECT row FROM trainees WHERE id {IN_LIST}", [ids_of(trainee)]):
        alike = defaultdict(list)
        for (skill,) in db.execute(_SKILLS, {"trainee": row}).fetchall():
            others = (at for at, it in enumerate(elsewhere) if not counts_in(house, it[0], [skill]))
            alike[depth_of(skill), tuple(others)].append(skill)
        for (depth, places), skills in alike.items():
            sessions = [*left_out, *(session for at in places for session in elsewhere[at][1])]
            values = {"trainee": row, "before": before, "depth": depth}
            values["left_out"] = json.dumps(sessions)
            for start in range(0, len(skills), _AT_A_TIME):
                some = json.dumps(skills[start : start + _AT_A_TIME])
                found += db.execute(sql, values | {"skills": some})
    found.sort(key=lambda answer: answer[:2])
    # Equal values are kept once, because a server holds many histories.
    once: Callable[[Any, Any], Any] = {}.setdefault
    return [PastAnswer(*map(once, each[2:], each[2:])) for each in found]


def _sessions_elsewhere(
    db: Database, trainee: Trainee, house: House
) -> list[tuple[House, list[int]]]:
    """Each other house that they have answered in, with the rows of their sessions there."""
    rows = db.execute(
        f"""SELECT house, counts_in, json_group_array(row) FROM sessions WHERE {OF_TRAINEE}
            AND counts_in <> ? GROUP BY trainee, house, counts_in""",
        [ids_of(trainee), digest_of(house.text)],
    ).fetchall()
    return [(house_at(db, key, version), json.loads(sessions)) for key, version, sessions in rows]


def answers_of(
    db: Database, session: int, *, explained: bool = False, only: str = "true"
) -> list[Answer]:
    """With `explained`, each miss has its scene and its words."""
    sql = f"""SELECT miss, {", ".join(_COLUMNS)} FROM answers
        WHERE session = ? AND {only} ORDER BY number"""
    answers = []
    for miss, *row in db.execute(sql, [session]).fetchall():
        words = unpack(db, miss) if miss and explained else (None, "", "", "")
        fields: dict[str, Any] = dict(zip((*_COLUMNS, *IN_A_MISS), (*row, *words), strict=True))
        answers.append(Answer(**fields))
    return answers


def latest_of_kind(
    db: Database, sessions: Sequence[LoggedSession], kind: str, count: int
) -> list[Answer]:
    """Oldest first."""
    found: list[Answer] = []
    has_one = "SELECT 1 FROM answers WHERE session = ? AND kind = ?"
    for session in reversed(sessions):
        if len(found) < count and one(db, has_one, session.row, kind):
            found[:0] = (each for each in answers_of(db, session.row) if each.kind == kind)
    return found[-count:]


def latest_misses(db: Database, timeline: Timeline) -> list[tuple[Answer, LoggedSession]]:
    """Newest first. An exam gives nothing away until it has ended, and its paper is closed."""
    sessions = [it for it in timeline.without_open_papers().sessions if it.ending or not it.exam]
    found: list[tuple[Answer, LoggedSession]] = []
    for session in reversed(sessions[-_SESSIONS_SEARCHED:]):
        if len(found) < MOST_MISSES and session.house.bets:
            misses = answers_of(db, session.row, explained=True, only="NOT correct")
            found += [(answer, session) for answer in reversed(misses)]
    return found[:MOST_MISSES]
