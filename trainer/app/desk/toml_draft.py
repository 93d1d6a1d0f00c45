"""Changing some values of a TOML file, and leaving its comments and other keys as they are."""

import re
from collections.abc import MutableMapping, Sequence
from itertools import takewhile
from typing import Any

import tomlkit
from tomlkit import TOMLDocument
from tomlkit.items import Table

from trainer.errors import CroupierError
from trainer.rules.money import WHOLE, format_money, parse_money, plain_text
from trainer.words import printable

Keys = MutableMapping[str, Any]  # a table, in any of the ways that TOML can spell one


class Draft:
    """A path is a sequence of keys from the top. They match in any letter case, as when read."""

    def __init__(self, text: str) -> None:
        self.top = tomlkit.parse(text if text.endswith("\n") else f"{text}\n")

    @property
    def text(self) -> str:
        return tomlkit.dumps(self.top)

    def get(self, *path: str) -> Any:
        found: Any = self.top
        for key in path:
            found = get(found, key) if isinstance(found, MutableMapping) else None
        return found

    def put(self, path: Sequence[str], value: object) -> None:
        """None removes the key."""
        *above, key = path
        if (table := self.get(*above)) is not None:
            put(table, key, value)
        elif value is not None:
            self.put(above, {key: value})


def get(table: Keys, key: str) -> Any:
    return table.get(_as_spelt(table, key))


def put(table: Keys, key: str, value: object) -> None:
    key = _as_spelt(table, key)
    if isinstance(value, dict) and not isinstance(table, Table | TOMLDocument):
        # Among dotted keys, a heading would take in all the keys below it.
        table[key] = inline(value)
    elif value is not None:
        table[key] = value
    elif key in table:
        _keep_last_comments(table, key)
        del table[key]


def inline(values: Keys) -> Keys:
    """A table that is written on one line."""
    table = tomlkit.inline_table()
    table.update(values)
    return table


def one_on_each_line(items: Sequence[object]) -> object:
    array = tomlkit.array()
    array.extend(items)
    return array.multiline(len(items) > 1)


# What cannot be understood is kept as text, so that the file's reader says what is wrong with it.


def as_amount(typed: str, currency: str) -> object:
    try:
        amount = parse_money(typed, currency)
    except CroupierError:
        return printable(typed)
    return tomlkit.value(format_money(amount)) if amount % WHOLE else amount // WHOLE


def as_number(typed: str) -> object:
    found = re.fullmatch(r"([0-9]{1,9})(?:[.,]([0-9]{1,2}))? *%?", plain_text(typed))
    if not found:
        return printable(typed)
    return float(f"{found[1]}.{found[2]}") if found[2] else int(found[1])


def _as_spelt(table: Keys, key: str) -> str:
    return next((each for each in table if each.lower() == key), key)


def _keep_last_comments(table: Keys, key: str) -> None:
    """tomlkit counts the comments above a heading as the end of the table before it."""
    keys = list(table)
    going, before = table[key], table[keys[keys.index(key) - 1]]
    if isinstance(going, Table) and isinstance(before, Table) and key != keys[0]:
        last = list(takewhile(lambda entry: entry[0] is None, reversed(going.value.body)))
        if any(item.as_string().strip() for _, item in last):
            for _, item in reversed(last):
                before.append(None, item)
