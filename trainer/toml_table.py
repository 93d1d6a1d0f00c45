"""Reading a TOML file key by key, so that every error can name its key and what would work."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import Annotated, Any, TypeVar, cast
from unicodedata import normalize

import msgspec

from trainer.errors import CroupierError
from trainer.files import PROSE, Source
from trainer.language import Message, _, figure, listed
from trainer.words import nearest, printable, quoted

T = TypeVar("T")
Word = TypeVar("Word", bound=str)

DEEPEST = 10  # tables within tables; a skill's name has at most six parts
MOST_MISTAKES = 30  # that one run reports

_LONGEST = 120  # characters of a key or a value that a message repeats
_DEEP_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{DEEPEST}}}")


class Mistake(msgspec.Struct, frozen=True):
    """One thing wrong in a file."""

    key: str  # its path, such as bets.tie.pays[0].odds; empty where no key can be named
    message: str
    advice: str = ""  # for someone who filled in a form, and has never seen the file

    def __str__(self) -> str:
        return f"{self.key}: {self.message}" if self.key else self.message


class FileError(CroupierError):
    """A file that cannot be used. Its text has a line for each of its `mistakes`."""

    def __init__(self, file: str, mistakes: Iterable[Mistake]) -> None:
        self.mistakes = tuple(mistakes)
        lines = [f"{file}: {mistake}" for mistake in self.mistakes]
        if len(lines) >= MOST_MISTAKES:
            lines.append(f"{file}: there may be more. Correct these first.")
        super().__init__("\n".join(lines))


class _Reading:
    """What is known to be wrong so far in one file."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.mistakes: list[Mistake] = []
        self.spoilt: set[str] = set()  # keys about which nothing more is said

    def note(self, mistake: Mistake) -> None:
        if mistake.key not in self.spoilt:
            self.mistakes.append(mistake)
            self.spoilt.add(mistake.key)
        if len(self.mistakes) >= MOST_MISTAKES:
            self.finish()

    def finish(self) -> None:
        if self.mistakes:
            raise FileError(self.file, self.mistakes[:MOST_MISTAKES]) from None


class TomlTable:
    """One table of a house, drill or course file. Keys and fixed words may be in any letter case.

    Within `reading`, a bad value is noted and its default is returned, so that the rest of the
    file is checked too. Only `get` and `tables`, which have no default, raise.
    """

    def __init__(self, values: dict[str, Any], reading: _Reading, path: str = "") -> None:
        self._reading = reading
        self._path = path
        self._values: dict[str, Any] = {}
        for key, value in values.items():
            if key.lower() in self._values:
                self.note(self.error(key, "this key is given twice. Keep one."))
            self._values.setdefault(key.lower(), value)

    @classmethod
    @contextmanager
    def reading(cls, source: Source) -> Iterator["TomlTable"]:
        """A file's top table. Leaving the block raises one `FileError`, with every mistake."""
        reading = _Reading(printable(source.path.name))
        file = cls(_values_in(source), reading)
        try:
            with file.noting():
                yield file
        finally:  # any other error most likely comes of a default that stood in for a mistake
            reading.finish()

    @contextmanager
    def noting(self) -> Iterator[None]:
        """Note an error that is raised in the block, and go on after the block."""
        try:
            yield
        except FileError as error:
            self.note(error)

    def note(self, error: FileError) -> None:
        for mistake in error.mistakes:
            self._reading.note(mistake)

    def is_sound(self, *keys: str) -> bool:
        """Whether nothing is wrong at or under these keys, so that a check may rest on them."""
        paths = [self._at(key) for key in keys]
        return not any(
            spoilt == path or spoilt.startswith((f"{path}.", f"{path}["))
            for spoilt in self._reading.spoilt
            for path in paths
        )

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def raw(self, key: str) -> object:
        return self._values.get(key)

    def error(self, key: str, problem: str, advice: str = "") -> FileError:
        """A problem that is marked for translation speaks of no TOML, and a form may show it."""
        advice = problem if isinstance(problem, Message) else advice
        return FileError(self._reading.file, [Mistake(self._at(key), problem, advice)])

    def wrong(self, key: str, wanted: str, advice: str = "") -> FileError:
        """The error for a value that is missing or is not what its key takes."""
        found = (
            f"found {_shown(self.raw(key))[:_LONGEST]}" if key in self else "this key is missing"
        )
        return self.error(key, f"{found}. Write {wanted}.", advice)

    def allow(self, *keys: str) -> None:
        """Refuse any other key, so that a misspelt one is never quietly a default."""
        for key in [key for key in self if key not in keys]:
            meant = nearest(key, keys)
            hint = (
                f"Did you mean {quoted(meant)}?" if meant else f"The keys here are {listed(keys)}."
            )
            self.note(self.error(key, f"there is no such key. {hint}"))
            if meant and meant not in self:
                self._reading.spoilt.add(self._at(meant))  # misspelt, and so not missing as well

    def get(self, key: str, shape: object, wanted: str, advice: str = "") -> Any:
        """A required value, converted to the type `shape`."""
        try:
            return msgspec.convert(self._values[key], shape, strict=False)
        except (KeyError, msgspec.ValidationError):
            raise self.wrong(key, wanted, advice) from None

    def optional(
        self, key: str, shape: object, wanted: str, default: object, advice: str = ""
    ) -> Any:
        """A value that may be left out, converted to the type `shape`."""
        if key in self:
            with self.noting():
                return self.get(key, shape, wanted, advice)
        return default

    def whole(self, key: str, low: int, high: int, default: T) -> int | T:
        if key not in self:
            return default
        shape = Annotated[int, msgspec.Meta(ge=low, le=high)]
        wanted = f"a whole number from {low:,} to {high:,}"
        advice = _("Write a whole number from {low} to {high}.", low=figure(low), high=figure(high))
        return cast(int | T, self.optional(key, shape, wanted, default, advice))

    def number(self, key: str, low: float, high: float, default: T) -> float | T:
        wanted = f"a number from {low:,} to {high:,}"
        advice = _("Write a number from {low} to {high}.", low=low, high=high)
        value = self.optional(key, Decimal, wanted, None, advice)
        if value is None:
            return default
        if value.is_finite() and low <= float(value) <= high:
            return float(value)
        self.note(self.wrong(key, wanted, advice))
        return default

    def flag(self, key: str, default: T) -> bool | T:
        return cast(bool | T, self.optional(key, bool, "true or false", default))

    def text(self, key: str, longest: int, default: str | None = None) -> str:
        """One line of text; required, and not empty, unless there is a default."""
        if key not in self and default is not None:
            return default
        wanted = f"text in quotes, of at most {longest:,} characters"
        advice = _("Write 1 to {most} characters.", most=longest)
        text = printable(self.optional(key, str, wanted, default or "", advice)).strip()
        if len(text) <= longest and (text or default is not None):
            return text
        self.note(self.wrong(key, wanted, advice))
        return default or ""

    def word(self, key: str, words: tuple[Word, ...], default: T) -> Word | T:
        if key not in self:
            return default
        wanted = listed(map(quoted, words), "or")
        typed = normalize("NFKC", self.optional(key, str, wanted, ""))  # as from an input method
        word = "-".join(typed.lower().replace("_", " ").split())
        for each in words:
            if each.lower() == word:
                return each
        self.note(self.wrong(key, wanted))
        return default

    def keys_listed(self, key: str, wanted: str) -> tuple[str, ...]:
        """A list of the keys of other things, in lower case. One alone needs no brackets."""
        found = self.optional(key, str | list[str], wanted, [])
        return tuple(
            each.strip().lower() for each in ([found] if isinstance(found, str) else found)
        )

    def table(self, key: str) -> "TomlTable":
        """A table within this one; an empty one if it is left out."""
        values = self.optional(key, dict[str, Any], "a table of keys", {})
        if self._at(key) in self._reading.spoilt and not values:
            # What a table that could not be read seems to lack is no mistake of its own.
            return TomlTable({}, _Reading(self._reading.file), self._at(key))
        return TomlTable(values, self._reading, self._at(key))

    def tables(self, key: str, wanted: str, text_is: str = "") -> list["TomlTable"]:
        """A required list of tables. Bare text may stand for one with only the key `text_is`."""
        item = dict[str, Any] | str if text_is else dict[str, Any]
        shape = Annotated[list[item], msgspec.Meta(min_length=1)]  # type: ignore[valid-type]
        found = (
            {text_is: each} if isinstance(each, str) else each
            for each in self.get(key, shape, wanted)
        )
        return [
            TomlTable(values, self._reading, f"{self._at(key)}[{index}]")
            for index, values in enumerate(found)
        ]

    def _at(self, key: str) -> str:
        return printable(".".join(filter(None, [self._path, key])))[:_LONGEST]


def top_values(source: Source) -> dict[str, Any]:
    """A file's values, unchecked: enough to tell which file it is."""
    return {key.lower(): value for key, value in _values_in(source).items()}


def _values_in(source: Source) -> dict[str, Any]:
    """Reading stops at the first line that is not TOML."""
    text = source.text + "\n"  # so that an error on the last line names that line
    problem = f"tables and lists nest more than {DEEPEST} deep."
    try:
        # tomllib takes gigabytes over one long dotted key, before its depth can be measured.
        if not _DEEP_KEY.search(_without_prose(text)):
            values = tomllib.loads(text, parse_float=Decimal)
            if _depth(values) <= DEEPEST:
                return values
    except RecursionError:
        pass
    except tomllib.TOMLDecodeError as error:
        problem = "the file ends too soon. Look for a missing value, quote or closing bracket."
        if place := re.search(r"\(at line (\d+), column \d+\)$", str(error)):
            line = text.split("\n")[int(place[1]) - 1].strip(" \t")
            problem = f"line {place[1]}: cannot read {quoted(line)}. {_cure(line, str(error))}"
    except (ValueError, ArithmeticError):  # more digits than Python will read
        problem = "a number in it is far too large."
    raise FileError(printable(source.path.name), [Mistake("", problem)])


def _cure(line: str, complaint: str) -> str:
    """What would work, from what its writer most likely did."""
    code = _without_prose(line)
    if re.search("[“”‘’]", line if line.count('"') % 2 else code):
        return 'Use straight quotes, as in "this".'
    if "overwrite" in complaint or "twice" in complaint:
        return 'Give each key once, and each heading. Quote a key with dots: "draw.banker" = 1.'
    if code.startswith("["):
        return "Write a heading like [bets.tiger-pair], with no spaces. End any list above with ]."
    if spaced := re.search(r"(?:^|[{,])\s*+([\w-]++(?: ++[\w-]++)++)\s*+=", code):
        return f"A name with a space in it needs quotes, as in {quoted(spaced[1])}."
    if re.search(r"=\s*(\d+[,' ]\d|[A-Z]{0,3}[$£€¥]\s*\d)", re.sub("#.*", "", line)):
        return "Write numbers with no commas or signs, as in 150000 or 0.25."
    if re.search(r"=\s*(True|TRUE|False|FALSE|[Yy]es|[Nn]o)\b", code):
        return "Write true or false, in small letters."
    if re.search(r"=\s*[\d.]+\s*[:%]", code):
        return 'Put odds and percentages in quotes, as in "8:1" and "5%".'
    if "Unclosed array" in complaint:
        return "Put a comma after each item of a list, and ] after the last."
    if "{" in code:
        return "Keep { and } on one line, with commas between the keys and text in quotes."
    return 'Write each line as key = value, with text in quotes, as in name = "Riverside".'


def _depth(value: object) -> int:
    if isinstance(value, dict):
        value = list(value.values())
    return 1 + max(map(_depth, value), default=0) if isinstance(value, list) else 0


def _without_prose(text: str) -> str:
    """The text with no comments, and with each string as one letter."""
    return PROSE.sub(lambda found: "" if found[0].startswith("#") else "s", text)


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
