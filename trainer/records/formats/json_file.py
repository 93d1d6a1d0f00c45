"""JSON and JSON Lines as a table, with a column for each dotted path."""

import json
import sys
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from trainer.errors import CroupierError
from trainer.records.columns import Named, fields_of, names_cards
from trainer.records.formats.sheet import Row, Sheet, Unreadable, lines_of, number_text
from trainer.records.memo import Memo

DEEPEST = 50
LARGEST_DOCUMENT = 250_000_000  # characters; unlike JSON Lines, it is parsed all at once
MOST_KEYS = 1_000

_Flat = dict[str, str]
_Lists = list[tuple[str, list[Any]]]

_parse = json.JSONDecoder(
    parse_int=str, parse_float=number_text, parse_constant=str, strict=False
).decode
_TOO_DEEP = f"It is nested more than {DEEPEST} deep, the limit."


def json_table(text: str, named: Named) -> Sheet:
    """Records are numbered from 1, and those of JSON Lines by their line."""
    flattener = _Flattener(named)
    try:
        if _is_json_lines(text):
            return _table(_lines(text, flattener), "line")
        if len(text) > LARGEST_DOCUMENT:
            raise CroupierError(
                f"A JSON document has at most {LARGEST_DOCUMENT:,} characters. Use JSON Lines."
            )
        document = _parse(text)
    except RecursionError:
        raise CroupierError(_TOO_DEEP) from None
    except json.JSONDecodeError as error:
        raise CroupierError(
            f"Line {error.lineno}: {_not_json(error)} "
            "JSON has no comments, no code fence, and no comma after a last item."
        ) from None
    items = document if isinstance(document, list) else [document]
    records = (record for item in items for record in flattener.records(item))
    return _table(enumerate(records, 1), "record")


def _is_json_lines(text: str) -> bool:
    """Whether a whole object fills one of the first lines, with no document open around it."""
    top = [line.rstrip() for line in text[:1_000_000].splitlines() if line.strip()][:3]
    if len(top) < 2 or top[0].lstrip().startswith("[") or any(it[-1] in "{[:" for it in top):
        return False
    return any(line.startswith("{") and line.endswith("}") for line in top)


def _not_json(error: json.JSONDecodeError) -> str:
    return f"The JSON breaks at character {error.colno}: {error.msg.removesuffix(' at').lower()}."


def _lines(text: str, flattener: "_Flattener") -> Iterator[tuple[int, list[_Flat] | str]]:
    for number, line in enumerate(lines_of(text), 1):
        try:
            if line.strip():
                yield from ((number, record) for record in flattener.records(_parse(line.rstrip())))
        except json.JSONDecodeError as error:
            yield number, _not_json(error)


def _table(records: Iterable[tuple[int, list[_Flat] | str]], unit: str) -> Sheet:
    places: dict[str, None] = {}
    spellings: dict[str, str] = {}
    rows: list[Row] = []
    for number, record in records:
        if isinstance(record, str):
            rows.append((number, Unreadable(number, record)))
            continue
        for flat in record:
            if not flat.keys() <= places.keys():
                # A key is the same in any letter case, unless one record has it in two.
                respelt = {spellings.setdefault(it.casefold(), it): flat[it] for it in flat}
                flat = respelt if len(respelt) == len(flat) else flat
                places |= dict.fromkeys(flat)
            if len(places) > MOST_KEYS:
                raise CroupierError(f"It has more than {MOST_KEYS:,} different keys, the limit.")
            rows.append((number, [sys.intern(flat.get(path, "")) for path in places]))
    rows.insert(0, (0, list(places)))
    return Sheet(lambda: iter(rows), rows[-1][0], unit=unit)


class _Flattener:
    """Finds the records in a JSON value. A record is a row for each of its bets."""

    def __init__(self, named: Named) -> None:
        self._fields = Memo[str, set[str]](lambda path: set(fields_of(path, named)))

    def records(self, item: object, path: str = "", depth: int = 0) -> list[list[_Flat] | str]:
        if not isinstance(item, dict):
            return ['A record is an object, such as {"player": "K 2 5", "banker": "4 Q 4"}.']
        flat: _Flat = {}
        lists: _Lists = []
        _flatten(item, path, depth, flat, lists)
        listed = [
            [
                record
                for item in items
                if item is not None
                for record in self.records(item, f"{key}.", depth + 2)
            ]
            for key, items in lists
        ]
        inner = list(chain.from_iterable(listed))
        rows = _rows_in(inner)
        if not rows:
            return [[flat]]
        if any(names_cards(self._fields_in(row)) for row in rows):
            # A shoe, or a whole log: what it says of itself holds for each coup in it.
            return [it if isinstance(it, str) else [flat | row for row in it] for it in inner]
        bets = [record for records in listed if self._has_a_bet(records) for record in records]
        if any(isinstance(bet, str) for bet in bets):
            return ['Each bet is an object, such as {"bet": "banker", "stake": 35}.']
        return [[flat | row for row in _rows_in(bets) or rows[:1]]]

    def _has_a_bet(self, records: list[list[_Flat] | str]) -> bool:
        return any(self._fields_in(row) & {"bet", "stake"} for row in _rows_in(records))

    def _fields_in(self, flat: _Flat) -> set[str]:
        return {field for path in flat for field in self._fields[path]}


def _rows_in(records: list[list[_Flat] | str]) -> list[_Flat]:
    return [row for record in records if isinstance(record, list) for row in record]


def _flatten(item: dict[str, Any], path: str, depth: int, flat: _Flat, lists: _Lists) -> None:
    """Put an object's values into `flat`, and its lists of other objects into `lists`."""
    if depth > DEEPEST:
        raise CroupierError(_TOO_DEEP)
    for key, value in item.items():
        if isinstance(value, str):
            flat[path + key] = value
        elif (text := _text(value, depth + 1)) is not None:
            flat[path + key] = text
        elif isinstance(value, dict):
            _flatten(value, f"{path}{key}.", depth + 1, flat, lists)
        else:
            lists.append((path + key, value))


def _text(value: object, depth: int) -> str | None:
    """A plain value, a card such as {"rank": "K", "suit": "hearts"}, or a list of them."""
    if depth > DEEPEST:
        raise CroupierError(_TOO_DEEP)
    if isinstance(value, list):
        texts = [_text(item, depth + 1) for item in value]
        return None if None in texts else " ".join(filter(None, texts))
    if isinstance(value, dict):
        parts = {key.lower(): part for key, part in value.items()}
        if "rank" not in parts and "suit" not in parts:
            return None
        return f"{parts.get('rank', parts.get('value', '?'))}{parts.get('suit') or ''}"
    return "" if value is None else str(value)
