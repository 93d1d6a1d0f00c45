"""The migration from releases 1.0 and 1.1, where all went by name, to where all has an id.

It gives the same rows on every computer, so that two old files still agree. What it cannot know is
the course that was in use: `trainer.app.carry_over` finishes from `to_carry_over`.
"""

from collections.abc import Callable, Iterator
from functools import partial

from sqlite_utils import Database

from trainer.store import facts
from trainer.store.facts import NO_GROUP, Fact, insert_fact
from trainer.store.misses import pack
from trainer.store.trainees import refresh_names
from trainer.store.versions import digest_of, keep_version
from trainer.words import printable

_OLD = (
    *("supervised", "milestones", "endings", "answers", "sessions", "openings", "sat_alone"),
    *("marks", "renames", "origins", "phones", "places", "extra_time", "last_trainee"),
)
_LONG_AGO = "1970-01-01T00:00:00+00:00"  # for what was never dated

# What release 1.1 added, as far as it is read here.
_SINCE_1_0 = """
    ALTER TABLE sessions ADD COLUMN plan TEXT;
    ALTER TABLE answers RENAME COLUMN traps TO methods_tested;
    ALTER TABLE answers RENAME COLUMN fell_for TO methods_matched;
    ALTER TABLE answers ADD COLUMN scene TEXT;
    ALTER TABLE answers ADD COLUMN said TEXT DEFAULT '';
    ALTER TABLE answers ADD COLUMN input TEXT DEFAULT 'keys';
    ALTER TABLE answers ADD COLUMN ends_coup INTEGER DEFAULT 0;
    UPDATE answers SET ends_coup = 1
    WHERE kind = 'payout' AND session IN (SELECT id FROM sessions WHERE deal = 'shoe');

    CREATE TABLE origins (name_key);
    CREATE TABLE phones (digest, name, name_key);
    CREATE TABLE places (name_key, session);
    CREATE TABLE extra_time (name_key, percent);
    CREATE TABLE milestones (id, session, name, scope, reached);
    CREATE TABLE marks (name_key, position, day, item, passed);
    CREATE TABLE openings (id, drill, seed, drill_file, house, house_file, opened_at, closed_at);
    CREATE TABLE supervised (session, opening);
    CREATE TABLE sat_alone (drill, allowed);
"""

_ROWS = """
    INSERT OR IGNORE INTO versions
    SELECT digest(drill_file), drill_file FROM old_sessions
    UNION ALL SELECT digest(house_file), house_file FROM old_sessions;

    INSERT INTO sessions
    SELECT s.rowid, s.id, t.row, '', position, started_at, day, drill, digest(drill_file), deal,
        exam, house, digest(house_file), digest(house_file), seed, shortened, extra_time, paper,
        marks,
        json_remove(plan, '$.drill.source', '$.drill.title', '$.drill.about', '$.drill.lesson')
    FROM old_sessions AS s JOIN temp.people AS p USING (name_key) JOIN trainees AS t ON t.id = p.id;

    INSERT INTO answers
    SELECT s.row, s.trainee, s.position, number, kind, skill, correct, response_ms, timed, slow,
        round((julianday(asked_at) - 2440587.5) * 86400000), utc_offset, coup, ends_coup, side,
        player_cards, banker_cards, bet, stake, expected, given, input, methods_tested,
        methods_matched, overpaid, underpaid, '',
        iif(correct, NULL, pack(iif(json_valid(scene), scene, NULL), question, said, reason))
    FROM sessions AS s CROSS JOIN old_answers AS a ON a.session = s.id ORDER BY s.row, number;

    INSERT INTO endings
    SELECT s.row, CASE WHEN finished THEN 'finished' WHEN ended_at = closed_at THEN 'stopped'
        ELSE 'left' END
    FROM old_endings JOIN sessions AS s ON s.id = session
    LEFT JOIN old_supervised USING (session) LEFT JOIN old_openings AS o ON o.id = opening;

    INSERT INTO supervised
    SELECT row, opening FROM old_supervised JOIN sessions ON id = session;

    -- A milestone knew its house by name: that is the one in their latest session there by then.
    INSERT OR IGNORE INTO milestones
    SELECT row, iif(name GLOB 'ready/*', 'ready/', name), house, house_version, reached
    FROM (
        SELECT own.rowid AS row, m.name, m.reached, s.house, s.house_version, row_number() OVER (
            PARTITION BY m.id ORDER BY s.position > own.position, abs(s.position - own.position)
        ) AS nearness
        FROM old_milestones AS m
        JOIN old_sessions AS own ON own.id = m.session
        JOIN temp.people AS p ON p.name_key = own.name_key
        JOIN temp.people AS same USING (person)
        JOIN old_sessions AS other ON other.name_key = same.name_key
            AND iif(m.scope = '', other.id = own.id,
                m.scope = other.house_name || ' (' || other.house || ')')
        JOIN sessions AS s ON s.row = other.rowid
    ) WHERE nearness = 1;

    INSERT INTO to_carry_over
    SELECT person, iif(count(plan), '1.1', '1.0'), NULL
    FROM old_sessions JOIN temp.people USING (name_key) GROUP BY person;

    INSERT INTO phones
    SELECT digest, person, (SELECT session FROM old_places WHERE name_key = old_phones.name_key)
    FROM old_phones JOIN temp.people USING (name_key) ORDER BY old_phones.rowid;

    UPDATE this_computer SET last_trainee = (
        SELECT person FROM old_sessions JOIN temp.people USING (name_key)
        WHERE old_sessions.name = (SELECT name FROM old_last_trainee)
            OR people.name = (SELECT name FROM old_last_trainee)
    );
"""


def migrate(db: Database, make_tables: Callable[[Database], None]) -> None:
    if not db["marks"].exists():
        db.executescript(_SINCE_1_0)
    people = list(_people(db))
    db.executescript("DROP VIEW answer_log; DROP VIEW names; DROP INDEX answers_by_skill;")
    db.executescript("DROP INDEX answers_by_session; DROP INDEX answers_for_reports;")
    for table in _OLD:
        db.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
    db.execute("CREATE INDEX old_answers_by_session ON old_answers (session, number)")
    make_tables(db)
    db.execute("CREATE TEMP TABLE people (name_key TEXT PRIMARY KEY, id, person, name, own_name)")
    db.conn.executemany("INSERT INTO temp.people VALUES (?, ?, ?, ?, ?)", people)
    for position, at, fact in list(_facts(db)):
        insert_fact(db, digest_of(f"{position} {fact!r}"), position, at, fact)
    refresh_names(db)
    db.conn.create_function("digest", 1, digest_of)
    db.conn.create_function("pack", 4, partial(pack, db))
    db.executescript(_ROWS)
    for table in (*(f"old_{table}" for table in _OLD), "temp.people"):
        db.execute(f"DROP TABLE {table}")


def _people(db: Database) -> Iterator[tuple[str, str, str, str, str]]:
    """For each key: its id, the id and the name of whom it now means, and its own name."""
    known = {
        key: (final, name)
        for key, final, name in db.execute("SELECT name_key, trainee_key, trainee FROM names")
    }
    for key, name in db.execute("SELECT name_key, name FROM phones"):
        known.setdefault(key, (key, name))
    first = "SELECT name FROM sessions WHERE name_key = ? ORDER BY position, id LIMIT 1"
    has_begun = {known[key][0] for (key,) in db.execute("SELECT DISTINCT name_key FROM sessions")}
    has_begun |= {known[key][0] for (key,) in db.execute("SELECT name_key FROM phones")}
    for key, (final, name) in known.items():
        if final in has_begun:
            own_name = db.execute(first, [key]).fetchone() or (name,)
            # Two Anas who were renamed, each on her own computer, stay two.
            id = _id_for(key if key == final else f"{key}\n{final}")
            yield key, id, _id_for(final), printable(name), printable(own_name[0])


def _id_for(key: str) -> str:
    return digest_of(f"trainee {key}")


def _facts(db: Database) -> Iterator[tuple[int, str, Fact]]:
    people = db.execute("SELECT * FROM temp.people").fetchall()
    ids = {id for _key, id, *_rest in people}
    renamed_at = dict(db.execute("SELECT new_key, max(position) FROM old_renames GROUP BY 1"))
    for key, id, person, name, own_name in people:
        if id == person:
            yield renamed_at.get(key, 1), _LONG_AGO, facts.Named(id, name)
            continue
        # With its plain id too, which is the one that a laptop's later file has.
        for each in {id, _id_for(key)} - (ids - {id}):
            yield 0, _LONG_AGO, facts.Named(each, own_name)
            yield 2, _LONG_AGO, facts.Joined(each, person)
    for id, position, day, item, passed in db.execute(
        "SELECT people.id, position, day, item, passed FROM old_marks JOIN people USING (name_key)"
    ):
        key = " ".join(item.replace("-", " ").replace("_", " ").casefold().split())
        yield position, f"{day}T12:00:00+00:00", facts.Marked(id, key, item, bool(passed))
    # These have no date. So that an earlier backup cannot undo one, they go by how much was done.
    undated = 3 + db["old_sessions"].count
    for person, percent in db.execute(
        "SELECT person, max(percent) FROM old_extra_time JOIN people USING (name_key) GROUP BY 1"
    ):
        yield undated, _LONG_AGO, facts.ExtraTime(person, percent)
    for exam, allowed in db.execute("SELECT * FROM old_sat_alone"):
        yield undated, _LONG_AGO, facts.SatAlone(NO_GROUP, exam, bool(allowed))
    # A seed gives other questions now, so a phone can seldom go on with its sitting.
    for id, session in db.execute(
        """SELECT people.id, s.id FROM old_sessions AS s JOIN people USING (name_key)
            WHERE exam AND s.id NOT IN (SELECT session FROM old_endings)
            AND s.id IN (SELECT session FROM old_places UNION SELECT session FROM old_supervised)"""
    ):
        yield 3, _LONG_AGO, facts.Interrupted(id, session)
    yield from _openings(db)


def _openings(db: Database) -> Iterator[tuple[int, str, Fact]]:
    for id, exam, seed, exam_file, house, house_file, opened_at, closed_at, position in db.execute(
        """SELECT id, drill, seed, drill_file, house, house_file, opened_at, closed_at,
            1000 * strftime('%s', opened_at) FROM old_openings"""
    ).fetchall():
        paper = facts.Paper(
            exam, keep_version(db, exam_file), house, keep_version(db, house_file), seed
        )
        yield position, opened_at, facts.Opened(id, NO_GROUP, paper)
        if closed_at:
            yield position + 1, closed_at, facts.Closed(id)
        # It was open to every phone.
        for (person,) in db.execute(
            """SELECT DISTINCT person FROM temp.people WHERE name_key IN (
                SELECT name_key FROM old_phones WHERE ? UNION SELECT name_key FROM old_sessions
                JOIN old_supervised ON session = id WHERE opening = ?)""",
            [not closed_at, id],
        ).fetchall():
            yield position, opened_at, facts.Admitted(person, id)
