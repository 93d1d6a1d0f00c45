"""Turning TOML text into values, and naming the cause of every line that is not TOML.

tomllib stops at the first such line. So each one is noted and put out of the way, and the text is
read again.
"""

import re
import tomllib
from decimal import Decimal
from itertools import islice
from typing import Any

from msgspec import Struct

from trainer.words import quoted

DEEPEST = 10  # tables within tables; a skill's name has at most six parts
MOST_MISTAKES = 30  # that one run reports

# Stands in for a value that could not be read, so that its key does not seem to be missing.
UNREADABLE = "\0unreadable"
_UNREADABLE_IN_TOML = r'"\u0000unreadable"'
_TOO_DEEP = f"tables and lists nest more than {DEEPEST} deep."

# A string or a comment. No closing quote is required, so a match never fails and starts again.
_PROSE = re.compile(
    r'''"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^"\\\n])*"?'''
    r"""|'''.*?(?:'{3,5}|\Z)|'[^'\n]*'?|#[^\n]*""",
    re.DOTALL,
)
_DEEP_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{DEEPEST}}}")
_HEADING = re.compile(r"\s*\[+\s*[^\W\d][^=,{]*")
_KEY = re.compile(r"""\s*+([\w"'-][\w"'. \t-]*+)=""")
_SPACED_KEY = re.compile(r"(?:^|[{,])\s*+([\w-]++(?: ++[\w-]++)++)\s*+=")


class Mistake(Struct, frozen=True):
    """One thing wrong in a file."""

    key: str  # its path, such as bets.tie.pays[0].odds; empty where no key can be named
    message: str
    line: int | None = None  # of a mistake in the TOML itself

    def __str__(self) -> str:
        place = f"line {self.line}" if self.line else self.key
        return f"{place}: {self.message}" if place else self.message


class _NotToml(Struct, frozen=True):
    index: int  # of the line at which tomllib stopped
    complaint: str


def read_toml(text: str) -> tuple[dict[str, Any] | None, list[Mistake]]:
    """The values and the mistakes. There are no values if too little of the text made sense."""
    lines = text.split("\n")
    mistakes: dict[int, Mistake] = {}  # by the index of the line
    keys_are_in_place = True
    for _ in range(2 * MOST_MISTAKES):  # a line may take two tries
        found = _load(lines)
        if isinstance(found, dict):
            return found if keys_are_in_place else None, list(mistakes.values())
        if isinstance(found, Mistake):
            return None, [*mistakes.values(), found]
        index, start = found.index, _statement_start(lines, found.index)
        is_heading = start == index and _is_meant_as_heading(lines[index])
        if mistakes and lines[index].endswith(_UNREADABLE_IN_TOML):  # its key fails too
            lines[index] = ""
            continue
        mistakes.setdefault(index, _mistake(lines, found, start))
        if start is None or len(mistakes) == MOST_MISTAKES:
            break
        if not is_heading:
            _set_aside(lines, start, found)
        elif (dashed := _with_dashes(lines[index])) != lines[index]:
            lines[index] = dashed
        else:
            lines[index], keys_are_in_place = f"[unreadable-{index}]", False
    return None, list(mistakes.values())


def _load(lines: list[str]) -> dict[str, Any] | _NotToml | Mistake:
    """The values; or a line to put out of the way; or a mistake that ends the reading."""
    text = "\n".join(lines) + "\n"  # so that an error on the last line names that line
    # tomllib takes gigabytes over one long dotted key, before its depth can be measured.
    if _DEEP_KEY.search(_without_prose(text)):
        return Mistake("", _TOO_DEEP)
    try:
        values = tomllib.loads(text, parse_float=Decimal)
        return Mistake("", _TOO_DEEP) if _depth(values) > DEEPEST else values
    except RecursionError:
        return Mistake("", _TOO_DEEP)
    except tomllib.TOMLDecodeError as error:
        if place := re.search(r" \(at line (\d+), column \d+\)$", str(error)):
            return _NotToml(int(place[1]) - 1, str(error))
        return Mistake(
            "", "the file ends too soon. Look for a missing value, quote or closing bracket."
        )
    except (ValueError, ArithmeticError):  # more digits than Python will read
        return Mistake("", "a number in it is far too large.")


def _depth(value: object) -> int:
    if isinstance(value, dict):
        value = list(value.values())
    return 1 + max(map(_depth, value), default=0) if isinstance(value, list) else 0


def _without_prose(text: str) -> str:
    """The text with no comments, and with each string as one letter."""
    return _PROSE.sub(lambda found: "" if found[0].startswith("#") else "s", text)


def _is_meant_as_heading(line: str) -> bool:
    code = _without_prose(line)
    return "[" in code and "=" not in code


def _starts_statement(line: str) -> bool:
    """Whether a line looks like a heading or a key, and not like the rest of a { table }."""
    code = _without_prose(line).rstrip()
    is_inside_table = code.count("}") > code.count("{") or (code.endswith(",") and "[" not in code)
    return bool(_HEADING.match(code) or _KEY.match(code)) and not is_inside_table


def _statement_start(lines: list[str], index: int) -> int | None:
    """The line on which the heading or key that holds this line begins."""
    earlier = (at for at in range(index - 1, -1, -1) if _starts_statement(lines[at]))
    for start in (index, *islice(earlier, 2)):
        if isinstance(_load(lines[:start]), dict):
            return start
    return None


def _set_aside(lines: list[str], start: int, found: _NotToml) -> None:
    """Put a stand-in for what cannot be read: one item of a list, or else a key's whole value."""
    index = found.index
    is_item = re.fullmatch(r"\s*\{[^{}]*\}[\s,]*", _without_prose(lines[index]))
    if start < index and is_item and "Unclosed array" not in found.complaint:
        lines[index] = f"{_UNREADABLE_IN_TOML},"
        return
    end = max(index, start + 1)
    code = _without_prose(lines[start])
    if start < index or code.count("[") > code.count("]") or code.count("{") > code.count("}"):
        while end < len(lines) and not _starts_statement(lines[end]):
            end += 1
    key = _KEY.match(lines[start])
    lines[start:end] = [""] * (end - start)
    if key:
        name = f'"{key[1].strip()}"' if _SPACED_KEY.match(key[0]) else key[1]
        lines[start] = f"{name} = {_UNREADABLE_IN_TOML}"


def _with_dashes(heading: str) -> str:
    """[bets.Tiger Pair] as [bets.tiger-pair]; any other line as it is."""
    code = _without_prose(heading).strip()
    dashed = re.sub(r"(?<=\w) +(?=\w)", "-", code)
    return dashed.lower() if dashed != code and '"' not in heading else heading


def _mistake(lines: list[str], found: _NotToml, start: int | None) -> Mistake:
    index = found.index
    if start is not None and "overwrite" in found.complaint:
        index = start  # tomllib sees that a key is given twice only where its value ends
    line = lines[index].strip(" \t")
    if start is not None and start < index and _starts_statement(line):
        opening = quoted(lines[start].strip())
        return Mistake("", f"the list in {opening} does not end. Put ] after it.", start + 1)
    return Mistake("", f"cannot read {quoted(line)}. {_cause(line, found.complaint)}", index + 1)


def _cause(line: str, complaint: str) -> str:
    """What its writer most likely did, as advice."""
    code = _without_prose(line)
    closed_curly = line.count('"') % 2 and re.search("[“”]", line)
    if closed_curly or re.search("[“”‘’]", code):
        return 'Use straight quotes, as in "this".'
    if re.search(r"[^\S \t]|[\u200b\ufeff]", code):
        return "It holds an invisible character, such as a no-break space. Type the line again."
    if _is_meant_as_heading(line):
        if (dashed := _with_dashes(line)) != line:
            return f"A heading cannot hold a space. Write it as {quoted(dashed)}."
        if "twice" in complaint or "overwrite" in complaint:
            return "This heading is given twice. Put all its keys under one."
        return "Write a heading alone on its line, in plain letters and dashes, as in [bets.tie]."
    if spaced := _SPACED_KEY.search(code):
        return f"A name with a space in it needs quotes, as in {quoted(spaced[1])}."
    if re.search(r"=\s*(\d+[,' ]\d|[A-Z]{0,3}[$£€¥]\s*\d)", re.sub("#.*", "", line)):
        return "Write numbers with no commas or signs, as in 150000 or 0.25."
    if re.search(r"=\s*(True|TRUE|False|FALSE|[Yy]es|[Nn]o)\b", code):
        return "Write true or false, in small letters."
    if re.search(r"=\s*[\d.]+\s*[:%]", code):
        return 'Put odds and percentages in quotes, as in "8:1" and "5%".'
    if "Unclosed array" in complaint:
        return "Put a comma after each item of a list, and ] after the last."
    if "inline table" in complaint or ("{" in code and "key part" in complaint):
        return "Keep { and } on one line, with commas between the keys."
    if "overwrite" in complaint or "twice" in complaint:
        return 'Give each key once, and put a key with dots in quotes, as in "draw.banker" = 1.'
    return 'Write each line as key = value, with text in quotes, as in name = "Riverside".'
