"""The tables, as migrations. A released migration never changes: add another after it."""

from sqlite_utils import Database, Migrations

APPLICATION_ID = 0x43525052  # "CRPR", in the file's header: how we know a database is ours
# What releases 1.0 and 1.1 applied. `one_record` goes on from either.
EARLIER = frozenset({
    "first_tables", "scenes_and_plans", "origins_of_names", "phones_and_extra_time",
    "milestones_and_marks", "places_of_phones", "exams_in_class",
})  # fmt: skip

migrations = Migrations("croupier")

_TABLES = """
    -- Each table's `row` is its key on this computer alone, and its `id` the one on every computer.
    -- `name` follows from the facts. It is here for `answer_log`.
    CREATE TABLE trainees (
        row INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL
    ) STRICT;

    -- See facts.py. `own` is 0 for one that came in a trainee's file.
    CREATE TABLE facts (
        id TEXT PRIMARY KEY NOT NULL,
        position INTEGER NOT NULL,
        at TEXT NOT NULL,
        own INTEGER NOT NULL CHECK (own IN (0, 1)),
        trainee TEXT,
        fact TEXT NOT NULL
    ) STRICT;

    CREATE TABLE versions (digest TEXT PRIMARY KEY NOT NULL, text TEXT NOT NULL) STRICT;
    CREATE TABLE messages (digest TEXT PRIMARY KEY NOT NULL, key TEXT NOT NULL) STRICT;

    -- Each save of each file in the user's folder, so that a backup holds the whole school.
    CREATE TABLE files (
        name TEXT NOT NULL,
        saved_at INTEGER NOT NULL,
        text TEXT NOT NULL,
        is_there INTEGER NOT NULL,  -- a file of this name, when the folder was last looked at
        PRIMARY KEY (name, saved_at)
    ) STRICT;

    -- `position` is the time in milliseconds, but never less than that of the trainee's last one.
    -- `counts_in` is `house_version`, unless the upgrade carried it over to an edit of that house.
    CREATE TABLE sessions (
        row INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        trainee INTEGER NOT NULL REFERENCES trainees,
        computer TEXT NOT NULL,
        position INTEGER NOT NULL,
        started_at TEXT NOT NULL,
        day TEXT NOT NULL,
        drill TEXT NOT NULL,
        drill_version TEXT NOT NULL,
        deal TEXT NOT NULL,
        exam INTEGER NOT NULL CHECK (exam IN (0, 1)),
        house TEXT NOT NULL,
        house_version TEXT NOT NULL,
        counts_in TEXT NOT NULL,
        seed INTEGER NOT NULL,
        shortened INTEGER NOT NULL CHECK (shortened IN (0, 1)),
        extra_time INTEGER NOT NULL,
        paper TEXT,
        marks TEXT,
        plan TEXT
    ) STRICT;
    CREATE INDEX sessions_by_house ON sessions (trainee, house, counts_in, position);

    -- `trainee` and `position` repeat the session's, so that one skill's last answers are found
    -- without reading the rest. `asked` is in milliseconds. For `miss`, see misses.py.
    CREATE TABLE answers (
        session INTEGER NOT NULL REFERENCES sessions,
        trainee INTEGER NOT NULL,
        position INTEGER NOT NULL,
        number INTEGER NOT NULL,
        kind TEXT NOT NULL,
        skill TEXT NOT NULL,
        correct INTEGER NOT NULL CHECK (correct IN (0, 1)),
        response_ms INTEGER NOT NULL CHECK (response_ms >= 0),
        timed INTEGER NOT NULL CHECK (timed IN (0, 1)),
        slow INTEGER NOT NULL CHECK (slow IN (0, 1)),
        asked INTEGER NOT NULL CHECK (asked BETWEEN 0 AND 253402128000000),
        utc_offset INTEGER NOT NULL CHECK (abs(utc_offset) < 1440),
        coup INTEGER,
        ends_coup INTEGER NOT NULL CHECK (ends_coup IN (0, 1)),
        side TEXT,
        player_cards TEXT,
        banker_cards TEXT,
        bet TEXT,
        stake INTEGER,
        expected TEXT NOT NULL,
        given TEXT NOT NULL,
        input TEXT NOT NULL,
        methods_tested TEXT NOT NULL,
        methods_matched TEXT NOT NULL,
        overpaid INTEGER NOT NULL,
        underpaid INTEGER NOT NULL,
        gross TEXT NOT NULL,
        miss BLOB,
        asked_at TEXT AS (
            strftime('%Y-%m-%dT%H:%M:%S', asked / 1000, 'unixepoch')
            || printf('.%03d+00:00', asked % 1000)
        ),
        day TEXT AS (date(asked / 1000 + 60 * utc_offset, 'unixepoch'))
    ) STRICT;
    CREATE UNIQUE INDEX answers_by_session ON answers (session, number);
    CREATE INDEX answers_by_skill ON answers (trainee, skill, position, session);

    -- A session is "stopped" when the instructor closes its paper.
    CREATE TABLE endings (
        session INTEGER PRIMARY KEY REFERENCES sessions,
        ending TEXT NOT NULL CHECK (ending IN ('finished', 'left', 'stopped'))
    ) STRICT;

    -- That a step, or readiness, was reached or lost in a house by the end of a session.
    CREATE TABLE milestones (
        session INTEGER NOT NULL REFERENCES sessions,
        name TEXT NOT NULL,
        house TEXT NOT NULL,
        house_version TEXT NOT NULL,
        reached INTEGER NOT NULL CHECK (reached IN (0, 1)),
        PRIMARY KEY (session, name, house, house_version, reached)
    ) STRICT, WITHOUT ROWID;

    CREATE TABLE supervised (
        session INTEGER PRIMARY KEY REFERENCES sessions,
        opening TEXT NOT NULL
    ) STRICT;
    CREATE INDEX supervised_by_opening ON supervised (opening);

    -- See carry_over.py. For one who was restored, `awaits` lists the keys of missing files.
    CREATE TABLE to_carry_over (
        trainee TEXT PRIMARY KEY NOT NULL,
        release TEXT NOT NULL,
        awaits TEXT
    ) STRICT;

    -- Of trainees, and their sessions and facts, so that an older copy does not bring them back.
    CREATE TABLE erased (id TEXT PRIMARY KEY NOT NULL) STRICT;

    -- The rest belongs to this computer, and is in no copy.
    -- `digest` is the SHA-256 of the phone's token, and `place` the id of the session it is in.
    CREATE TABLE phones (
        digest TEXT PRIMARY KEY NOT NULL,
        trainee TEXT NOT NULL,
        place TEXT
    ) STRICT;

    CREATE TABLE this_computer (
        id TEXT NOT NULL,
        last_trainee TEXT,
        facts_stamp INTEGER NOT NULL DEFAULT 0,
        is_one_trainees INTEGER NOT NULL DEFAULT 0  -- the file was written to be handed in
    ) STRICT;
    INSERT INTO this_computer (id) VALUES (lower(hex(randomblob(6))));

    CREATE VIEW answer_log AS
    SELECT
        s.id || '-' || a.number AS id, s.id AS session, t.name AS trainee, s.drill, s.deal, s.exam,
        s.house, a.asked_at, a.kind, a.skill, a.side, a.player_cards, a.banker_cards, a.bet,
        iif(a.stake IS NULL, NULL, printf('%d.%02d', a.stake / 100, a.stake % 100)) AS stake,
        a.expected, a.given, a.correct, a.response_ms, a.timed
    FROM answers AS a
    JOIN sessions AS s ON s.row = a.session
    JOIN trainees AS t ON t.row = s.trainee;
"""


@migrations()
def one_record(db: Database) -> None:
    if db["sessions"].exists():
        from trainer.store.one_record import migrate  # long, and needed once

        migrate(db, _make_tables)
    else:
        _make_tables(db)


def _make_tables(db: Database) -> None:
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    for statement in _TABLES.split(";\n"):  # `executescript` is slow to find where each ends
        db.execute(statement)
    for event in ("INSERT", "UPDATE", "DELETE"):
        db.execute(f"""CREATE TRIGGER after_facts_{event.lower()} AFTER {event} ON facts
            BEGIN UPDATE this_computer SET facts_stamp = random(); END""")
