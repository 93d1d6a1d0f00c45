"""Reading a TOML file key by key, so that every error can name its key and what would work."""

import re
import tomllib
from collections.abc import Iterator
from decimal import Decimal
from typing import Annotated, Any, TypeVar, cast

import msgspec

from trainer.errors import CroupierError
from trainer.files import Source
from trainer.words import did_you_mean, listed, printable, quoted

T = TypeVar("T")
Word = TypeVar("Word", bound=str)

DEEPEST = 10  # tables within tables; a skill's name has at most six parts
_LONGEST = 120  # characters of a key or a value that a message repeats


class TomlTable:
    """One table of a house or drill file. Keys and fixed words may be in any letter case."""

    def __init__(self, values: dict[str, Any], file: str, path: str = "") -> None:
        self._file = file
        self._path = path
        self._values: dict[str, Any] = {}
        for key, value in values.items():
            if key.lower() in self._values:
                raise self.error(key, "this key is given twice. Keep one.")
            self._values[key.lower()] = value

    @classmethod
    def parse(cls, source: Source) -> "TomlTable":
        file = printable(source.path.name)
        text = source.text + "\n"  # so that an error on the last line names that line
        try:
            values = tomllib.loads(text, parse_float=Decimal)
            too_deep = _depth(values) > DEEPEST
        except RecursionError:
            too_deep = True
        except tomllib.TOMLDecodeError as error:
            raise CroupierError(f"{file}: {_syntax_message(str(error), text)}") from None
        except (ValueError, ArithmeticError):  # more digits than Python will read
            raise CroupierError(f"{file}: a number in it is far too large.") from None
        if too_deep:
            raise CroupierError(f"{file}: tables and lists nest more than {DEEPEST} deep.")
        return cls(values, file)

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def raw(self, key: str) -> object:
        return self._values.get(key)

    def error(self, key: str, problem: str) -> CroupierError:
        return CroupierError(f"{self._file}: {printable(self._at(key))[:_LONGEST]}: {problem}")

    def wrong(self, key: str, wanted: str) -> CroupierError:
        """The error for a value that is missing or is not what its key takes."""
        found = (
            f"found {_shown(self._values[key])[:_LONGEST]}"
            if key in self
            else "this key is missing"
        )
        return self.error(key, f"{found}. Write {wanted}.")

    def allow(self, *keys: str) -> None:
        """Refuse any other key, so that a misspelt one is never quietly a default."""
        for key in self:
            if key not in keys:
                hint = did_you_mean(key, keys) or f" The keys here are {listed(keys)}."
                raise self.error(key, f"there is no such key.{hint}")

    def get(self, key: str, shape: object, wanted: str) -> Any:
        """A required value, converted to the type `shape`."""
        try:
            return msgspec.convert(self._values[key], shape, strict=False)
        except (KeyError, msgspec.ValidationError):
            raise self.wrong(key, wanted) from None

    def whole(self, key: str, low: int, high: int, default: T) -> int | T:
        if key not in self:
            return default
        shape = Annotated[int, msgspec.Meta(ge=low, le=high)]
        return cast(int, self.get(key, shape, f"a whole number from {low:,} to {high:,}"))

    def number(self, key: str, low: float, high: float, default: T) -> float | T:
        if key not in self:
            return default
        value = self.get(key, Decimal, wanted := f"a number from {low:,} to {high:,}")
        if not (value.is_finite() and low <= float(value) <= high):
            raise self.wrong(key, wanted)
        return float(value)

    def flag(self, key: str, default: T) -> bool | T:
        return cast(bool, self.get(key, bool, "true or false")) if key in self else default

    def text(self, key: str, longest: int, default: str | None = None) -> str:
        """One line of text; required, and not empty, unless there is a default."""
        if key not in self and default is not None:
            return default
        wanted = f"text in quotes, of at most {longest:,} characters"
        text = printable(self.get(key, str, wanted)).strip()
        if len(text) > longest or (not text and default is None):
            raise self.wrong(key, wanted)
        return text

    def word(self, key: str, words: tuple[Word, ...], default: T) -> Word | T:
        if key not in self:
            return default
        wanted = listed(map(quoted, words), "or")
        word = "-".join(self.get(key, str, wanted).lower().replace("_", " ").split())
        if word not in words:
            raise self.wrong(key, wanted)
        return word

    def table(self, key: str) -> "TomlTable":
        """A table within this one; an empty one if it is left out."""
        values = self.get(key, dict[str, Any], "a table of keys") if key in self else {}
        return TomlTable(values, self._file, self._at(key))

    def tables(self, key: str, wanted: str) -> list["TomlTable"]:
        """A required list of tables."""
        shape = Annotated[list[dict[str, Any]], msgspec.Meta(min_length=1)]
        return [
            TomlTable(values, self._file, f"{self._at(key)}[{index}]")
            for index, values in enumerate(self.get(key, shape, wanted))
        ]

    def _at(self, key: str) -> str:
        return ".".join(filter(None, [self._path, key]))


def _depth(value: object) -> int:
    if isinstance(value, dict):
        value = list(value.values())
    return 1 + max(map(_depth, value), default=0) if isinstance(value, list) else 0


def _shown(value: object) -> str:
    """A value as its file spells it."""
    match value:
        case str():
            return quoted(value)
        case bool():
            return str(value).lower()
        case dict():
            return "a table"
        case list():
            return f"[{', '.join(map(_shown, value[:20]))}]"
        case int() if value.bit_length() > 64:
            return "a huge number"
    return str(value)[:30]


def _syntax_message(problem: str, text: str) -> str:
    """tomllib's complaint, with the line itself and the usual cause."""
    place = re.search(r" \(at line (\d+), column \d+\)$", problem)
    if not place:
        return "the file ends too soon. Look for a missing value, quote or closing bracket."
    line = text.split("\n")[int(place[1]) - 1].strip(" \t")
    if re.search("[“”‘’]", line):
        hint = 'Use straight quotes, as in "this".'
    elif re.search(r"[^\S \t]|[\u200b\ufeff]", line):
        hint = "It holds an invisible character, such as a no-break space. Type the line again."
    elif re.search(r"=\s*(\d+[,' ]\d|[$£€¥]\s*\d)", line):
        hint = "Write numbers with no commas or signs, as in 1000 or 0.25."
    elif re.search(r"=\s*(True|TRUE|False|FALSE|[Yy]es|[Nn]o)\b", line):
        hint = "Write true or false, in small letters."
    elif re.search(r"=\s*[\d.]+\s*[:%]", line):
        hint = 'Put odds and percentages in quotes, as in "8:1" and "5%".'
    elif "Unclosed array" in problem:
        hint = "Put a comma after each item of a list, and ] after the last."
    elif "inline table" in problem or ("{" in line and "key part" in problem):
        hint = "Keep { and } on one line, with commas between the keys."
    elif "overwrite" in problem or "twice" in problem:
        hint = 'Give each key once, and put a key with dots in quotes, as in "draw.banker" = 1.'
    else:
        hint = 'Write each line as key = value, with text in quotes, as in name = "Riverside".'
    return f"line {place[1]}: cannot read {quoted(line)}. {hint}"
