"""What a report is made of. The terminal and the HTML show the same page, each in its own way."""

from typing import Literal

from msgspec import Struct

from trainer.reports.scores import Day, Tableau

Tone = Literal["", "good", "warn", "bad", "muted"]


class Words(Struct, frozen=True):
    """A paragraph, or a table's cell. Tone is only ever added to what the words say."""

    text: str = ""
    note: str = ""  # follows it, more quietly
    tone: Tone = ""
    bar: float | None = None  # from 0 to 1, drawn before it
    link: str = ""  # the anchor of another page


class Listing(Struct, frozen=True):
    """A table."""

    title: str
    headings: list[str]  # one that starts with ">" is aligned right
    rows: list[list[Words]]
    note: str = ""
    # A half stands beside another block; a wide one has too many words for a phone's columns.
    shape: Literal["", "half", "wide"] = ""
    spare: tuple[int, ...] = ()  # columns that a terminal or a phone has no room for


class HeatMap(Struct, frozen=True):
    title: str
    tableau: Tableau


class Trend(Struct, frozen=True):
    """Accuracy and speed, day by day."""

    title: str
    days: list[Day]


Block = Words | Listing | HeatMap | Trend


class Section(Struct, frozen=True):
    title: str
    blocks: list[Block]


class Page(Struct, frozen=True):
    title: str
    subtitle: str
    highlights: list[Words]
    sections: list[Section]
