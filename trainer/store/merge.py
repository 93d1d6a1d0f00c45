"""Adding another file to this one: a union of rows.

A trainee's file brings their practice and their name. Only a restore brings the school's own facts.
Neither brings back someone who was erased here, unless they are asked for.
"""

import json
import sqlite3
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import ExitStack
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace
from sqlite_utils import Database

from trainer.errors import CroupierError
from trainer.files import same_file
from trainer.language import N_
from trainer.practice.course.transcript import Claim, Milestone
from trainer.store import facts
from trainer.store.connection import attached, kind_of, plain_errors, trouble_with
from trainer.store.database import IN_LIST, one, path_of, transaction
from trainer.store.integrity import checked
from trainer.store.kept_files import restore_files
from trainer.store.recording import local_now
from trainer.store.school import School, Trainee, school_of
from trainer.store.trainees import copy_without, erased_among, name_key, refresh_names
from trainer.store.versions import house_at

_CACHE = 64_000  # kilobytes; with less, a large merge writes the same index pages again and again
_EDITED = N_(
    "{file}: this file, or a copy merged earlier, was edited or damaged. Ask for a new one."
)
# Each of the file's sessions, as `there`, beside the same one `here`.
_PAIRS = "other.sessions AS there CROSS JOIN main.sessions AS here USING (id)"
_IS_SUPERVISED = "here.row IN (SELECT session FROM main.supervised)"
# Before 1.2 no session knew its computer, and what a laptop said of its trainee was enough.
_IS_OLD = "here.computer = ''"
_LEFT_OUT = {
    facts.Marked: "marks",
    facts.ExtraTime: "grants",
    facts.Issued: "certificates",
    facts.GroupNamed: "groups",
}


class Addition(Struct, frozen=True):
    """What one file added for one trainee."""

    trainee: Trainee
    new: bool  # to this database
    sessions: int
    answers: int


class Merged(Struct, frozen=True):
    changed: bool = False
    restored: bool = False  # it was taken as the school's own
    is_whole: bool = False  # and not one trainee's, so it could be
    trainees: tuple[Trainee, ...] = ()  # all who are in the file
    additions: tuple[Addition, ...] = ()
    renamed: tuple[tuple[str, str], ...] = ()  # each name, and the one that it now counts as
    # How many "marks", "grants", "certificates", "groups", "supervised" and "answers".
    left_out: dict[str, int] = {}
    claims: tuple[Claim, ...] = ()  # oldest first, for the school to judge
    files: tuple[str, ...] = ()  # that a restore put back
    erased: tuple[Trainee, ...] = ()  # who were left out for that reason
    erased_there: tuple[Trainee, ...] = ()  # whom an older backup has brought here


class RefusedFileError(CroupierError):
    """The fault is in the file to merge. Nothing has changed, and other files can follow."""


def merge_file(
    db: Database,
    path: Path,
    shown: Path | None = None,
    *,
    restore: bool = False,
    own: bool = False,
    bring_back: Collection[str] = (),
) -> Merged:
    """Add whatever `path` has and `db` lacks: all of it or none. The file is only read.

    Messages call it `shown`, for a file that was uploaded. To `restore` is to trust it as the
    school's own backup, which one trainee's file never is. A trainee's `own` device trusts both.
    `bring_back` has ids or names.
    """
    shown = shown or path
    if same_file(path_of(db), path):
        return Merged()
    with plain_errors(path_of(db)), ExitStack() as stack:
        try:
            sound = stack.enter_context(checked(path, shown))
        except CroupierError as error:
            raise RefusedFileError(error) from error
        with attached(db, sound, "ro"):
            is_whole = not one(db, "SELECT max(is_one_trainees) FROM other.this_computer")
            restore = own or (restore and is_whole)
            gone = erased_among(db, "other", by="main", is_trusted=restore)
            there = erased_among(db, "main", by="other", is_trusted=True) if restore else []
        wanted = set(map(name_key, bring_back))
        back = [it for it in gone if wanted & {*it.ids, name_key(it.name)}]
        if erased := tuple(it for it in gone if it not in back):
            ids = {id for trainee in erased for id in trainee.ids} - school_of(db).by_id.keys()
            sound = stack.enter_context(copy_without(ids, sound))
        db.execute(f"PRAGMA cache_size = -{_CACHE}")
        with attached(db, sound, "ro"), transaction(db):
            try:
                merged = _add_other(db, restore=restore)
            except sqlite3.DatabaseError as error:
                if kind_of(error) not in (sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_ERROR):
                    raise
                raise RefusedFileError(trouble_with(shown, _EDITED)) from error
            for it in back:
                at = local_now().isoformat()
                facts.insert_fact(db, facts.new_id(), 0, at, facts.BroughtBack(it.id), own=False)
    return replace(merged, is_whole=is_whole, erased=erased, erased_there=tuple(there))


def _add_other(db: Database, *, restore: bool) -> Merged:
    before, theirs = school_of(db), School(facts.entries_in(db, "other"))
    changes = db.conn.total_changes
    last_session = one(db, "SELECT coalesce(max(row), 0) FROM main.sessions")
    last_answer = one(db, "SELECT coalesce(max(rowid), 0) FROM main.answers")
    _recognise(db, before, theirs)
    _leave_to_carry_over(db, before, theirs, restore=restore)
    if restore:
        _add_the_schools_facts(db)
    else:
        _add_names(db, theirs)
    refresh_names(db)
    _add_sessions(db, restore=restore)
    if restore:
        _take_back_handed_in(db)
    else:
        _note_handed_in(db, last_session)
    after = school_of(db)
    sessions = _by_trainee(db, after, "main.sessions AS it WHERE it.row > ?", last_session)
    answers = _by_trainee(db, after, "main.answers AS it NOT INDEXED WHERE rowid > ?", last_answer)
    in_file = {after.by_id[id] for id in theirs.names if id in after.by_id}
    is_new = {it: before.by_id.keys().isdisjoint(it.ids) for it in after.trainees if it in in_file}
    renamed = {(old.name, after.by_id[old.id].name) for old in before.trainees}
    return Merged(
        changed=db.conn.total_changes != changes,
        restored=restore,
        trainees=tuple(is_new),
        additions=tuple(
            Addition(it, new, sessions[it], answers[it])
            for it, new in is_new.items()
            if new or sessions[it] or answers[it]
        ),
        renamed=tuple(sorted((old, new) for old, new in renamed if old != new)),
        left_out=_left_out(db, after, theirs),
        claims=tuple(_claims(db)),
        files=tuple(restore_files(db, before, theirs)) if restore else (),
    )


def _recognise(db: Database, school: School, theirs: School) -> None:
    """Whoever has a session that is here already is that session's trainee, under any id.

    That is how a laptop's later file lands on someone whom an old release renamed on one side.
    """
    pairs = db.execute(
        f"""SELECT DISTINCT a.id, b.id FROM {_PAIRS}
            JOIN other.trainees AS a ON a.row = there.trainee
            JOIN main.trainees AS b ON b.row = here.trainee WHERE a.id <> b.id"""
    )
    for there, here in pairs.fetchall():
        if (person := theirs.by_id[there].id) not in school.names:
            joined, at = facts.Joined(person, here), theirs.entries[-1].at.isoformat()
            facts.insert_fact(db, f"{person}>{here}", 0, at, joined, own=False)


def _leave_to_carry_over(db: Database, school: School, theirs: School, *, restore: bool) -> None:
    """What an old release's file earns is still to be written down, wherever it has any news."""
    practised = db.execute("""SELECT id FROM other.trainees WHERE row IN (
        SELECT trainee FROM other.sessions WHERE id NOT IN (SELECT id FROM main.sessions))""")
    ids, is_own = {id for (id,) in practised}, {entry.id: entry.own for entry in school.entries}
    for id, _at, _own, fact in theirs.entries if restore else ():
        is_a_new_mark = isinstance(fact, facts.Marked) and id not in is_own
        was_only_merged = isinstance(fact, facts.Named) and is_own.get(id) is False
        if isinstance(fact, facts.OfTrainee) and (is_a_new_mark or was_only_merged):
            ids.add(fact.trainee)
    if restore:
        add = "REPLACE INTO main.to_carry_over SELECT trainee, release, coalesce(awaits, '[]')"
    else:
        add = "INSERT OR IGNORE INTO main.to_carry_over SELECT trainee, 'merged', NULL"
    people = json.dumps([it.id for it in theirs.trainees if ids.intersection(it.ids)])
    db.execute(f"{add} FROM other.to_carry_over WHERE trainee {IN_LIST}", [people])


def _add_the_schools_facts(db: Database) -> None:
    db.execute("""
        INSERT INTO main.facts SELECT * FROM other.facts WHERE true
        ON CONFLICT (id) DO UPDATE SET own = 1 WHERE excluded.own AND NOT own""")
    # For whoever waits here for an old backup's files, a backup of this release has done the work.
    db.execute("""
        UPDATE main.to_carry_over SET release = '' WHERE awaits <> '[]' AND trainee IN (
            SELECT id FROM other.trainees WHERE row IN (SELECT trainee FROM other.sessions)
            EXCEPT SELECT trainee FROM other.to_carry_over)""")
    db.execute("INSERT OR IGNORE INTO main.erased SELECT id FROM other.erased")


def _add_names(db: Database, theirs: School) -> None:
    """Of those who have practised, and of whom they were joined to."""
    sql = "SELECT id FROM other.trainees WHERE row IN (SELECT trainee FROM other.sessions)"
    wanted = {id for (id,) in db.execute(sql)}
    wanted |= {theirs.by_id[id].id for id in wanted}
    wanted |= {
        entry.fact.into
        for entry in theirs.entries
        if isinstance(entry.fact, facts.Joined) and entry.fact.trainee in wanted and entry.fact.into
    }
    names = [
        entry.id
        for entry in theirs.entries
        if isinstance(entry.fact, facts.Named | facts.Joined) and entry.fact.trainee in wanted
    ]
    db.execute(
        f"""INSERT OR IGNORE INTO main.facts SELECT id, position, at, 0,
            json_extract(fact, '$.trainee'), fact FROM other.facts WHERE id {IN_LIST}""",
        [json.dumps(names)],
    )


def _add_sessions(db: Database, *, restore: bool) -> None:
    for table in ("versions", "messages"):
        db.execute(f"INSERT OR IGNORE INTO main.{table} SELECT * FROM other.{table}")
    names = _columns(db, "sessions", but=("row", "trainee", "counts_in"))
    counts_in = "it.counts_in" if restore else "it.house_version"
    db.execute(f"""
        INSERT INTO main.sessions (trainee, counts_in, {", ".join(names)})
        SELECT here.row, {counts_in}, {_of("it", names)} FROM other.sessions AS it
        JOIN other.trainees AS there ON there.row = it.trainee
        JOIN main.trainees AS here ON here.id = there.id WHERE true ORDER BY it.row
        ON CONFLICT (id) {_if_it_differs(names, restore=restore)}""")
    may_add = "true" if restore else f"NOT {_IS_SUPERVISED}"
    names = _columns(db, "answers", but=("session", "trainee", "position"))
    db.execute(f"""
        INSERT INTO main.answers (session, trainee, position, {", ".join(names)})
        SELECT here.row, here.trainee, here.position, {_of("it", names)}
        FROM {_PAIRS} CROSS JOIN other.answers AS it ON it.session = there.row
        WHERE {may_add} ORDER BY there.row, it.number
        ON CONFLICT (session, number) {_if_it_differs(names, restore=restore)}""")
    # A sitting that an older backup left under way may have been stopped here since.
    db.execute(f"""
        INSERT INTO main.endings SELECT here.row, it.ending
        FROM {_PAIRS} CROSS JOIN other.endings AS it ON it.session = there.row WHERE {may_add}
        ON CONFLICT (session) DO UPDATE SET ending = 'finished'
        WHERE excluded.ending = 'finished' AND ending = 'stopped'""")
    db.execute(f"""
        INSERT OR IGNORE INTO main.milestones
        SELECT here.row, it.name, it.house, it.house_version, it.reached
        FROM {_PAIRS} CROSS JOIN other.milestones AS it ON it.session = there.row
        WHERE {restore} OR NOT it.reached OR {_IS_OLD}""")
    if restore:
        _add_what_the_school_saw(db)


def _note_handed_in(db: Database, after: int) -> None:
    for session, trainee, at in db.execute(
        f"""SELECT here.id, trainees.id, started_at
            FROM main.sessions AS here JOIN main.trainees ON trainees.row = trainee
            WHERE here.row > ? AND exam AND NOT {_IS_OLD}""",
        [after],
    ).fetchall():
        facts.insert_fact(db, f"{session}+", 0, at, facts.HandedIn(trainee, session), own=False)


def _take_back_handed_in(db: Database) -> None:
    """The school's own backup may have been merged before it was restored."""
    for session, trainee, at in db.execute(
        """SELECT it.id, facts.trainee, at
            FROM other.sessions AS it JOIN main.facts ON facts.id = it.id || '+'
            WHERE facts.id NOT IN (SELECT id FROM other.facts)"""
    ).fetchall():
        fact = facts.HandedIn(trainee, session, is_taken_back=True)
        facts.insert_fact(db, f"{session}-", 1, at, fact, own=False)


def _claims(db: Database) -> Iterator[Claim]:
    """The file's milestones that were not taken."""
    sessions = db.execute("SELECT id, position FROM other.sessions").fetchall()
    for trainee, position, name, house, version in db.execute(f"""
        SELECT trainees.id, there.position, it.name, it.house, it.house_version
        FROM {_PAIRS} CROSS JOIN other.milestones AS it ON it.session = there.row
        JOIN main.trainees ON trainees.row = here.trainee
        WHERE it.reached AND (here.row, it.name, it.house, it.house_version, 1)
            NOT IN (SELECT * FROM main.milestones)
        ORDER BY there.position""").fetchall():
        milestone = Milestone(name, house_at(db, house, version), reached=True)
        yield Claim(trainee, milestone, tuple(id for id, at in sessions if at <= position))


def _add_what_the_school_saw(db: Database) -> None:
    # Not of a sitting that has other answers here: some trainee's file brought those.
    graded = "SELECT number, correct, response_ms FROM {}.answers WHERE session = {}.row"
    db.execute(f"""
        INSERT OR IGNORE INTO main.supervised SELECT here.row, opening
        FROM {_PAIRS} JOIN other.supervised ON session = there.row WHERE NOT EXISTS (
            {graded.format("main", "here")} EXCEPT {graded.format("other", "there")})""")
    db.execute("""
        UPDATE main.sessions SET counts_in = there.counts_in FROM other.sessions AS there
        WHERE there.id = sessions.id AND sessions.counts_in = sessions.house_version
            AND there.counts_in <> there.house_version""")


def _columns(db: Database, table: str, but: tuple[str, ...]) -> list[str]:
    return [f'"{column.name}"' for column in db[table].columns if column.name not in but]


def _of(table: str, columns: list[str]) -> str:
    return ", ".join(f"{table}.{name}" for name in columns)


def _if_it_differs(columns: list[str], *, restore: bool) -> str:
    """Rows never change, so one id with two contents is damage. A NULL then fails the merge.

    A restore keeps what is here: a sitting may have gone on from an older backup.
    """
    # A miss is packed by zlib, which need not pack alike on two computers.
    differs = " OR ".join(f"{it} IS NOT excluded.{it}" for it in columns if it != '"miss"')
    return "DO NOTHING" if restore else f"DO UPDATE SET position = NULL WHERE {differs}"


def _by_trainee(db: Database, school: School, rows: str, after: int) -> Counter[Trainee]:
    counts: Counter[Trainee] = Counter()
    for id, count in db.execute(
        f"""SELECT id, count FROM (SELECT trainee, count(*) AS count FROM {rows} GROUP BY trainee)
            JOIN main.trainees ON row = trainee""",
        [after],
    ):
        counts[school.by_id[id]] += count
    return counts


def _left_out(db: Database, school: School, theirs: School) -> dict[str, int]:
    here = {entry.id for entry in school.entries}
    sorts = (_LEFT_OUT.get(type(entry.fact)) for entry in theirs.entries if entry.id not in here)
    left_out = Counter(filter(None, sorts))
    left_out["supervised"] = one(
        db,
        f"""SELECT count(*) FROM {_PAIRS} JOIN other.supervised ON session = there.row
            WHERE NOT {_IS_SUPERVISED}""",
    )
    left_out["answers"] = one(
        db,
        f"""SELECT count(*) FROM {_PAIRS} CROSS JOIN other.answers AS it ON it.session = there.row
            WHERE {_IS_SUPERVISED} AND NOT EXISTS (
                SELECT 1 FROM main.answers WHERE session = here.row AND number = it.number)""",
    )
    return dict(+left_out)
