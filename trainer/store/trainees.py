"""Trainees: finding one by what was typed, adding one, and erasing one."""

import json
import sqlite3
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from sqlite_utils import Database

from trainer.errors import CroupierError
from trainer.language import N_, _, listed, sentences
from trainer.store import facts
from trainer.store.class_list import class_list
from trainer.store.connection import connected, trouble_with
from trainer.store.database import IN_LIST, one, path_of, transaction, upgraded_copy
from trainer.store.school import School, Trainee, school_of
from trainer.words import did_you_mean, printable, quoted

# Each binds to `ids_of` a trainee.
OF_TRAINEE = f"trainee IN (SELECT row FROM main.trainees WHERE id {IN_LIST})"
IN_THEIR_SESSIONS = f"session IN (SELECT row FROM main.sessions WHERE {OF_TRAINEE})"

OF_A_SESSION = ("answers", "endings", "milestones", "supervised")  # the tables that hang on one
_BY_ID = ("facts", "phones", "to_carry_over")
LONGEST_NAME = 40


def ids_of(trainee: Trainee) -> str:
    return json.dumps(trainee.ids)


def clean_name(typed: str) -> str:
    # A Windows console sends a character beyond U+FFFF as two halves. A lone half stays as it is.
    whole = typed.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")
    name = " ".join(unicodedata.normalize("NFC", whole).split())
    if not _visible(name).strip() or len(name) > LONGEST_NAME or printable(name) != name:
        raise CroupierError(
            _(
                "{typed} cannot be a name. Use 1 to {most} printable characters.",
                typed=quoted(typed),
                most=LONGEST_NAME,
            )
        )
    return name


@lru_cache(maxsize=10_000)
def name_key(name: str) -> str:
    """The same for names that differ only in case, spacing, encoding or the apostrophe's curl."""
    plain = unicodedata.normalize("NFKC", _visible(clean_name(name))).replace("’", "'")
    return " ".join(unicodedata.normalize("NFKC", plain.casefold()).split())


def _visible(name: str) -> str:
    """Without the zero-width marks that come along when a name is pasted."""
    return "".join(char for char in name if unicodedata.category(char) != "Cf")


def all_trainees(db: Database) -> list[Trainee]:
    return school_of(db).trainees


def named(trainees: Iterable[Trainee], name: str) -> list[Trainee]:
    return [trainee for trainee in trainees if name_key(trainee.name) == name_key(name)]


def former_names(school: School, trainee: Trainee) -> list[str]:
    names = {name_key(fact.name): fact.name for _day, fact in school.about(trainee, facts.Named)}
    return [name for key, name in names.items() if key != name_key(trainee.name)]


def find_trainee(db: Database, typed: str) -> Trainee | None:
    """By id, name, staff number or former name, in that order. Refuses one that two share."""
    school, key = school_of(db), name_key(typed)
    if key in school.by_id:
        return school.by_id[key]
    everyone = school.trainees
    found = (
        named(everyone, typed)
        or [each for each in everyone if each.staff_number.casefold() == key]
        or [each for each in everyone if key in map(name_key, former_names(school, each))]
    )
    if found[1:]:
        shared = _(
            "{typed} could be {trainees}. Give the staff number or the id.",
            typed=quoted(typed),
            trainees=listed((_in_full(school, each) for each in found), "or"),
        )
        raise CroupierError(shared)
    return found[0] if found else None


def _in_full(school: School, trainee: Trainee) -> str:
    """A name, with all that tells it from a namesake's."""
    marks = (trainee.staff_number, school.groups[trainee.group].name, f"id {trainee.id}")
    return f"{trainee.name} ({', '.join(filter(None, marks))})"


def trainee_named(db: Database, typed: str) -> Trainee:
    """A new one if nobody is found, who is saved when their first session begins."""
    return (
        find_trainee(db, typed)
        or _on_the_class_list(typed)
        or Trainee(facts.new_id(), clean_name(typed))
    )


def _on_the_class_list(typed: str) -> Trainee | None:
    """Two of one name are told apart by a staff number; or else at the desk, after a hand-in."""
    everyone, key = class_list(), name_key(typed)
    found = named(everyone, typed) or [it for it in everyone if it.staff_number.casefold() == key]
    if found[1:] and all(each.staff_number for each in found):
        raise CroupierError(
            _("More than one trainee is named {name}. Give your staff number.", name=quoted(typed))
        )
    return found[0] if len(found) == 1 else None


def known_trainee(db: Database, typed: str) -> Trainee:
    if trainee := find_trainee(db, typed):
        return trainee
    names = [each.name for each in all_trainees(db)]
    fuller = [quoted(name) for name in names if f" {name_key(typed)}" in f" {name_key(name)}"]
    hint = _("Did you mean {names}?", names=listed(fuller, "or"))
    raise CroupierError(
        sentences(
            _("No trainee named {typed}.", typed=quoted(typed)),
            hint if fuller else did_you_mean(typed, names).strip(),
            _("`croupier trainees` lists them."),
        )
    )


def saved(db: Database, trainee: Trainee, now: datetime) -> Trainee:
    """As the school now knows them. One who is new is added."""
    with transaction(db):
        school = school_of(db)
        if known := school.by_id.get(trainee.id):
            return known
        # Another drill may have added this name since it was typed.
        alike = [] if trainee.staff_number else named(school.trainees, trainee.name)
        if alike and trainee not in class_list():
            return alike[0]
        decide(db, now, *enrolling(trainee))
    return trainee


def enrolling(trainee: Trainee) -> list[facts.Fact]:
    made: list[facts.Fact] = [facts.Named(trainee.id, trainee.name)]
    if trainee.staff_number:
        made.append(facts.Numbered(trainee.id, trainee.staff_number))
    if trainee.group:
        made.append(facts.Placed(trainee.id, trainee.group))
    return made


def decide(db: Database, now: datetime, *decided: facts.Fact) -> None:
    """Add facts of the school's own."""
    with transaction(db):
        facts.add_facts(db, now, *decided)
        if any(isinstance(fact, facts.Named | facts.Joined) for fact in decided):
            refresh_names(db)


def refresh_names(db: Database) -> None:
    """Give `answer_log` each trainee's name. Call it in the transaction that changed one."""
    shown = dict(db.execute("SELECT id, name FROM main.trainees").fetchall())
    names = ((id, trainee.name) for id, trainee in school_of(db).by_id.items())
    db.conn.executemany(
        "INSERT INTO main.trainees (id, name) VALUES (?, ?) "
        "ON CONFLICT (id) DO UPDATE SET name = excluded.name",
        [(id, name) for id, name in names if shown.get(id) != name],
    )


def last_trainee(db: Database) -> Trainee | None:
    """Who last sat at this computer."""
    return school_of(db).by_id.get(one(db, "SELECT last_trainee FROM this_computer"))


def remember(db: Database, trainee: Trainee) -> None:
    with transaction(db):
        db.execute("UPDATE this_computer SET last_trainee = ?", [trainee.id])


def remove_trainee(db: Database, trainee: Trainee) -> None:
    """The one deletion. It leaves nothing of them in the file but random ids."""
    db.execute("PRAGMA secure_delete = ON")
    with transaction(db):
        erase(db, ids_of(trainee))
    try:
        db.vacuum()  # rows that once moved between pages have left copies in the gaps
    except sqlite3.OperationalError as error:
        traces = N_(
            "{file}: {name} is removed, but traces may remain in the file: {cause}. "
            "`croupier backup` writes a copy without them."
        )
        raise trouble_with(path_of(db), traces, name=trainee.name, cause=error) from error


def erase(db: Database, ids: str) -> None:
    """Call it inside a transaction. `ids` is a JSON list."""
    for sql in (
        "INSERT OR IGNORE INTO erased SELECT value FROM json_each(?)",
        f"INSERT OR IGNORE INTO erased SELECT id FROM sessions WHERE {OF_TRAINEE}",
        f"INSERT OR IGNORE INTO erased SELECT id FROM facts WHERE trainee {IN_LIST}",
        *(f"DELETE FROM {table} WHERE {IN_THEIR_SESSIONS}" for table in OF_A_SESSION),
        f"DELETE FROM sessions WHERE {OF_TRAINEE}",
        *(f"DELETE FROM {table} WHERE trainee {IN_LIST}" for table in _BY_ID),
        f"DELETE FROM trainees WHERE id {IN_LIST}",
    ):
        db.execute(sql, [ids])


def erased_among(db: Database, theirs: str, by: str, *, is_trusted: bool) -> list[Trainee]:
    """Those of one schema whom the other has erased, unless they were brought back after that.

    Known by their id; or by a session, as an old release may have renamed them on one side.
    """
    school = School(facts.entries_in(db, theirs))
    erased = {id for (id,) in db.execute(f"SELECT id FROM {by}.erased")}
    rows = db.execute(f"""
        SELECT id FROM {theirs}.trainees WHERE id NOT IN (SELECT id FROM {by}.trainees) AND (
            id IN {by}.erased
            OR row IN (SELECT trainee FROM {theirs}.sessions WHERE id IN {by}.erased))""")
    found = {school.by_id[id] for (id,) in rows}
    since = (entry.fact for entry in school.entries if is_trusted and entry.id not in erased)
    back = {fact.trainee for fact in since if isinstance(fact, facts.BroughtBack)}
    return [it for it in school.trainees if it in found and back.isdisjoint(it.ids)]


@contextmanager
def copy_without(ids: set[str], path: Path) -> Iterator[Path]:
    """A temporary copy of a file that lacks these trainees."""
    with connected(path, "ro") as file, upgraded_copy(file) as copy:
        with connected(copy) as db, db.atomic():
            erase(db, json.dumps(sorted(ids)))
        yield copy
