"""Keeping apart two people who practised under one name, and were renamed differently.

A name's *origin* is the first session under it in the file where a row was found. It stands for
that name on that computer, and stays the same in next week's file. It is worked out from the
file, so it also works for a release that knows nothing of it.

While all the renames of a name agree, they hold for everyone with that name. Once two origins
disagree, the name is *parted*: each renamed origin's rows are filed under a key of their own,
the name's key with the origin after it. The `names` view follows renames from there as ever.
"""

from collections import defaultdict
from functools import cache, partial

from sqlite_utils import Database

from trainer.store.schema import BY_NAME, BY_SESSION, LOG_TABLES

_BEFORE_ORIGIN = "\t"  # no name has one

# The columns that hold a key, and so the only ones that ever change in a row of the log.
KEY_COLUMNS = ("name_key", "old_key", "new_key")

# A row can be given several origins. A file that was merged from many begins no later than any
# of them, so the latest origin is the truest. One with a session is truer than one without.
_FIRST_ROW = """
    SELECT coalesce(
        (SELECT max(origin) FROM {schema}.origins WHERE place = first.place AND row = first.id),
        printf('%d %015d %s', is_session, position, id))
    FROM (
        SELECT 'sessions.name_key' AS place, 1 AS is_session, position, id
            FROM {schema}.sessions WHERE name_key = :key
        UNION ALL SELECT 'renames.old_key', 0, position, id
            FROM {schema}.renames WHERE old_key = :key
        UNION ALL SELECT 'renames.new_key', 0, position, id
            FROM {schema}.renames WHERE new_key = :key
        ORDER BY is_session DESC, position, id LIMIT 1
    ) AS first"""


def without_origin(key: str) -> str:
    return key.partition(_BEFORE_ORIGIN)[0]


def note_origins(db: Database, schema: str = "main") -> None:
    """Give an origin to each row of `schema` that has none there. Only `main` is written to."""
    origin_of = cache(partial(_origin_of, db, schema))
    found = []
    for table, column in _places():
        place, row_id = f"{table}.{column}", _id_of(db, table)
        rows = db.execute(
            f"""SELECT {row_id}, {column} FROM {schema}.{table} AS t WHERE NOT EXISTS (
                SELECT 1 FROM {schema}.origins WHERE place = ? AND row = t.{row_id})""",
            [place],
        ).fetchall()
        found += [(place, row, origin, key) for row, key in rows if (origin := origin_of(key))]
    db.conn.executemany("INSERT OR IGNORE INTO main.origins VALUES (?, ?, ?, ?)", found)


def note_rename(db: Database, rename: str, old_key: str, origin: str) -> None:
    db.execute("INSERT INTO origins VALUES ('renames.old_key', ?, ?, ?)", [rename, origin, old_key])


def origins_of(db: Database, key: str) -> list[str]:
    """Of the rows that are filed under this key."""
    rows = db.execute(
        "SELECT max(origin) FROM origins WHERE name_key = ? GROUP BY place, row", [key]
    )
    return sorted({origin for (origin,) in rows})


def part_namesakes(db: Database) -> None:
    """File each row of a parted name under the key that its origin calls for."""
    renamed_to: dict[str, dict[str, str]] = defaultdict(dict)  # by name, then by origin
    parted = set()
    for old_key, new_key, origin in db.execute(
        """SELECT old_key, new_key, max(origin) FROM main.renames
           JOIN main.origins ON place = 'renames.old_key' AND row = id
           GROUP BY id ORDER BY position, id"""
    ).fetchall():
        renamed_to[without_origin(old_key)][origin] = without_origin(new_key)
        if _BEFORE_ORIGIN in old_key:  # so that removing one namesake joins no others
            parted.add(without_origin(old_key))
    for key, by_origin in renamed_to.items():
        if key in parted or len(set(by_origin.values())) > 1:
            _refile(db, key, by_origin)


def _refile(db: Database, key: str, renamed_to: dict[str, str]) -> None:
    with_any_origin = "name_key >= :key AND name_key < :key || char(10)"
    for place, row, origin in db.execute(
        f"SELECT place, row, max(origin) FROM main.origins WHERE {with_any_origin} GROUP BY 1, 2",
        {"key": key},
    ).fetchall():
        table, column = place.split(".")
        if (table, column) not in _places():
            continue  # it came from a file, so it must not reach the SQL unchecked
        # Whoever is renamed to this name, and keeps it, is filed under the plain key.
        keeps_it = place == "renames.new_key" and (
            renamed_to.get(origin) == key or _is_respelling(db, row)
        )
        filed = f"{key}{_BEFORE_ORIGIN}{origin}" if origin in renamed_to and not keeps_it else key
        values = {"filed": filed, "place": place, "row": row}
        db.execute(
            f"UPDATE main.{table} SET {column} = :filed "
            f"WHERE {_id_of(db, table)} = :row AND {column} <> :filed",
            values,
        )
        db.execute(
            "UPDATE main.origins SET name_key = :filed "
            "WHERE place = :place AND row = :row AND name_key <> :filed",
            values,
        )
    for table, whose in LOG_TABLES.items():
        if whose == BY_SESSION and "name_key" in db[table].columns_dict:
            of_session = "(SELECT name_key FROM main.sessions WHERE id = session)"
            db.execute(
                f"UPDATE main.{table} SET name_key = {of_session} "
                f"WHERE {with_any_origin} AND name_key <> {of_session}",
                {"key": key},
            )


def _is_respelling(db: Database, rename: str) -> bool:
    rows = db.execute("SELECT old_key, new_key FROM main.renames WHERE id = ?", [rename])
    return any(without_origin(old) == without_origin(new) for old, new in rows.fetchall())


def _origin_of(db: Database, schema: str, key: str) -> str | None:
    rows = db.execute(_FIRST_ROW.format(schema=schema), {"key": key}).fetchall()
    return rows[0][0] if rows else None


def _id_of(db: Database, table: str) -> str:
    [(name,)] = db.execute("SELECT name FROM pragma_table_info(?) WHERE cid = 0", [table])
    return str(name)


def _places() -> list[tuple[str, str]]:
    """Each table and column that says whose a row is."""
    by_name = [table for table, whose in LOG_TABLES.items() if whose == BY_NAME]
    by_name.remove("origins")
    return [(table, "name_key") for table in by_name] + [
        ("renames", "old_key"),
        ("renames", "new_key"),
    ]
