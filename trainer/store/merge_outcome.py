"""What a merge did, found by comparing whose each session was before it and after it."""

from collections import Counter, defaultdict

from msgspec import Struct
from sqlite_utils import Database

from trainer.store.integrity import orphans_in
from trainer.words import printable

Owners = dict[int, str]  # a trainee's name, by the rowid of the session


class Addition(Struct, frozen=True):
    """What one file added for one trainee."""

    trainee: str
    new: bool  # to this database
    sessions: int
    answers: int
    # They were already here, but from another computer: it may be someone else of that name.
    maybe_a_namesake: bool = False


class Merged(Struct, frozen=True):
    changed: bool = False
    additions: tuple[Addition, ...] = ()
    # Each pair is a name, and the trainee it now counts as.
    joined: tuple[tuple[str, str], ...] = ()  # with someone who has results under another name
    renamed: tuple[tuple[str, str], ...] = ()
    parted: tuple[tuple[str, tuple[str, ...]], ...] = ()  # one trainee, who is now several
    orphans: int = 0  # answers that were left out, because their session is not in the file
    supervised_restored: int = 0  # sittings
    supervised_claimed: int = 0  # sittings that the file alone calls supervised
    not_supervised: int = 0  # answers left out, because they would add to a supervised sitting

    @property
    def changes_who_is_who(self) -> bool:
        return bool(self.joined or self.renamed or self.parted)


def owners_of_sessions(db: Database) -> Owners:
    names = _names(db, "main")
    return {row: names[key] for row, key in db.execute("SELECT rowid, name_key FROM main.sessions")}


def outcome_of(db: Database, before: Owners, last_answer: int, *, added_rows: bool) -> Merged:
    """While the file is still attached. Answers after the rowid `last_answer` are new."""
    after, orphans = owners_of_sessions(db), orphans_in(db, "other")
    if not added_rows and after == before:
        return Merged(orphans=orphans)
    in_file = _owners_in_file(db)
    became: dict[str, set[str]] = defaultdict(set)
    for row, name in before.items():
        became[name].add(after[row])
    was_here = Counter(name for names in became.values() for name in names)

    joined, renamed, parted = set(), set(), set()
    for old, names in became.items():
        if len(names) > 1:
            parted.add((old, tuple(sorted(names))))
        for name in names - {old}:
            if was_here[name] > 1:
                joined.add((old, name))
            elif len(names) == 1:
                renamed.add((old, name))
    new_sessions = after.keys() - before.keys()
    joined |= {(in_file[row], after[row]) for row in new_sessions if in_file[row] != after[row]}

    sessions = Counter(after[row] for row in new_sessions)
    answers = _answers_after(db, last_answer, after)
    in_both = {after[row] for row in in_file if row in before}
    additions = tuple(
        Addition(
            name,
            new=name not in was_here,
            sessions=sessions[name],
            answers=answers[name],
            maybe_a_namesake=name in was_here and name not in in_both,
        )
        for name in sorted(sessions | answers, key=str.casefold)
    )
    return Merged(
        changed=True,
        additions=additions,
        joined=tuple(sorted(joined - renamed)),
        renamed=tuple(sorted(renamed)),
        parted=tuple(sorted(parted)),
        orphans=orphans,
    )


def _owners_in_file(db: Database) -> Owners:
    """As the file itself names them."""
    names = _names(db, "other")
    rows = db.execute(
        """SELECT here.rowid, there.name_key
           FROM other.sessions AS there JOIN main.sessions AS here USING (id)"""
    )
    return {row: names[key] for row, key in rows}


def _answers_after(db: Database, last_answer: int, owners: Owners) -> Counter[str]:
    answers: Counter[str] = Counter()
    for row, count in db.execute(
        """SELECT sessions.rowid, count FROM (
               SELECT session, count(*) AS count FROM main.answers NOT INDEXED
               WHERE rowid > ? GROUP BY session
           ) JOIN main.sessions ON id = session""",
        [last_answer],
    ):
        answers[owners[row]] += count
    return answers


def _names(db: Database, schema: str) -> dict[str, str]:
    rows = db.execute(f"SELECT name_key, trainee FROM {schema}.names")
    return {key: printable(name) for key, name in rows}
