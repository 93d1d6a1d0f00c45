"""Reading back what the coach and the course need, without reading the whole log."""

import json
from collections import Counter
from datetime import date
from itertools import product

from msgspec import convert
from sqlite_utils import Database

from trainer.practice.coach.history import REMEMBERED, History
from trainer.practice.coups import coups_in
from trainer.practice.course.progress import CLEAN_COUPS, Transcript
from trainer.practice.exams import Mark, Sitting
from trainer.practice.kinds import kind_named, kind_of
from trainer.practice.question import Answer
from trainer.rules.house import House
from trainer.store.trainees import Trainee

ANSWER_COLUMNS = ", ".join(Answer._fields)
# Binds to `json.dumps(trainee.keys)`.
OF_TRAINEE = "name_key IN (SELECT value FROM json_each(?))"


# Hop from each skill to the next along the index, and take the last few answers of each.
_RECENT = f"""
    WITH RECURSIVE skills (name) AS (
        SELECT min(skill) FROM answers WHERE name_key = :key AND scope = :scope
        UNION ALL
        SELECT (SELECT min(skill) FROM answers
                WHERE name_key = :key AND scope = :scope AND skill > name)
        FROM skills WHERE name IS NOT NULL
    )
    SELECT position, id, {ANSWER_COLUMNS} FROM skills JOIN answers ON answers.rowid IN (
        SELECT rowid FROM answers WHERE name_key = :key AND scope = :scope AND skill = name
            AND position < :before
        ORDER BY position DESC LIMIT {REMEMBERED}
    )"""


def scope_of(skill: str, house: House) -> str:
    """Empty for a skill of the game itself. Any other is a different skill in each house."""
    return house_scope(house) if kind_named(kind_of(skill)).of_the_house else ""


def house_scope(house: House) -> str:
    # Both, because two casinos' files may be called house.toml, and a copy may keep its name.
    return f"{house.name} ({house.key})"


def history_of(db: Database, trainee: Trainee, house: House, before: int = 2**63 - 1) -> History:
    """The latest answers for each skill; with `before`, as they stood at that position."""
    rows = []
    for key, scope in product(trainee.keys, ("", house_scope(house))):
        rows += db.execute(_RECENT, {"key": key, "scope": scope, "before": before}).fetchall()
    rows.sort(key=lambda row: row[:2])
    return History(Answer._make(row[2:]) for row in rows)


def answers_of(db: Database, session: str) -> tuple[Answer, ...]:
    sql = f"SELECT {ANSWER_COLUMNS} FROM answers WHERE session = ? ORDER BY number"
    return tuple(map(Answer._make, db.execute(sql, [session])))


def sittings_of(db: Database, trainee: Trainee) -> list[Sitting]:
    """Every go at an exam, oldest first."""
    rows = db.query(
        f"""SELECT id, drill, title, house, house_name, seed, paper, day, marks, extra_time,
                shortened, coalesce(finished, 0) AS finished
            FROM sessions LEFT JOIN endings ON session = id
            WHERE {OF_TRAINEE} AND exam ORDER BY position, id""",
        [json.dumps(trainee.keys)],
    )
    attempts: Counter[str] = Counter()
    sittings: list[Sitting] = []
    for row in list(rows):
        attempts[row["drill"]] += 1
        sitting = Sitting(
            drill=row["drill"],
            title=row["title"],
            house=row["house_name"],
            house_key=row["house"],
            seed=row["seed"],
            paper=row["paper"],
            day=row["day"],
            marks=convert(json.loads(row["marks"]), dict[str, Mark]),
            extra_time=row["extra_time"],
            shortened=bool(row["shortened"]),
            finished=bool(row["finished"]),
            attempt=attempts[row["drill"]],
            retake=any(earlier.paper == row["paper"] for earlier in sittings),
            answers=answers_of(db, row["id"]),
        )
        sittings.append(sitting)
    return sittings


def transcript_of(db: Database, trainee: Trainee, house: House) -> Transcript:
    review = db.execute(
        f"SELECT day FROM sessions WHERE {OF_TRAINEE} AND drill = 'review' "
        "ORDER BY position DESC LIMIT 1",
        [json.dumps(trainee.keys)],
    ).fetchone()
    return Transcript(
        history=history_of(db, trainee, house),
        sittings=sittings_of(db, trainee),
        clean_coups={deal: _clean_coups(db, trainee, deal, house) for deal in CLEAN_COUPS},
        last_review=date.fromisoformat(review[0]) if review else None,
    )


def _clean_coups(db: Database, trainee: Trainee, deal: str, house: House) -> list[bool]:
    """Whether each of the last few coups was clean, oldest first. A table is one house's own."""
    sessions = db.execute(
        f"""SELECT id, coalesce(finished, 0) FROM sessions LEFT JOIN endings ON session = id
            WHERE {OF_TRAINEE} AND deal = ? AND (deal <> 'table' OR (house, house_name) = (?, ?))
            ORDER BY position DESC, id DESC""",
        [json.dumps(trainee.keys), deal, house.key, house.name],
    ).fetchall()
    coups: list[bool] = []
    for session, finished in sessions:
        coups = [coup.clean for coup in coups_in(answers_of(db, session), finished)] + coups
        if len(coups) >= CLEAN_COUPS[deal][1]:
            break
    return coups
