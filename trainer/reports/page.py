"""The one model of a page: a lesson, a summary or a report. `terminal` and `html` draw it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

if TYPE_CHECKING:  # it brings in the store, which a page of rules or odds should not wait for
    from trainer.reports.chip_pictures import Pile
    from trainer.reports.progress.scores import DayScore, Tableau

Tone = Literal["", "good", "warn", "bad", "muted"]


class Bars(Struct, frozen=True):
    """A chart that is small enough for a table's cell."""

    values: list[int]
    target: int | None  # drawn as a line across them, where that can be done

    @property
    def top(self) -> int:
        return max(*self.values, self.target or 1)


class Words(Struct, frozen=True):
    """A paragraph, or a table's cell. Tone is only ever added to what the words say."""

    text: str = ""
    note: str = ""  # follows it, more quietly
    tone: Tone = ""
    bar: float | None = None  # from 0 to 1, drawn before it
    link: str = ""  # the anchor of another page
    bars: Bars | None = None  # drawn before it


class Listing(Struct, frozen=True):
    """A table."""

    title: str
    headings: list[str]  # one that starts with ">" is aligned right; if all are bare, none shows
    rows: list[list[Words]]
    note: str = ""
    # A half stands beside another block; a wide one has too many words for a phone's columns.
    shape: Literal["", "half", "wide"] = ""
    spare: tuple[int, ...] = ()  # columns that a terminal or a phone has no room for

    @property
    def has_headings(self) -> bool:
        return any(heading.removeprefix(">") for heading in self.headings)


class Steps(Struct, frozen=True):
    """A numbered list."""

    steps: list[str]


class Verbatim(Struct, frozen=True):
    """Lines that keep their layout."""

    lines: list[str]


class Picture(Struct, frozen=True):
    """Piles of chips. Its caption says all that someone who cannot see it needs."""

    piles: "tuple[Pile, ...]"
    caption: str


class Pictures(Struct, frozen=True):
    """Side by side, where there is room."""

    pictures: list[Picture]


class HeatMap(Struct, frozen=True):
    title: str
    tableau: "Tableau"


class Trend(Struct, frozen=True):
    """Accuracy and speed, day by day."""

    title: str
    days: "list[DayScore]"


Block = Words | Listing | Steps | Verbatim | Pictures | HeatMap | Trend


class Section(Struct, frozen=True):
    title: str  # may be empty
    blocks: list[Block]


class Page(Struct, frozen=True):
    title: str
    sections: list[Section]
    subtitle: str = ""
    highlights: list[Words] = []


def plain_listing(
    headings: list[str], rows: Iterable[Iterable[str]], title: str = "", note: str = ""
) -> Listing:
    """A table of bare text."""
    return Listing(title, headings, [[Words(cell) for cell in row] for row in rows], note)


def figures(headings: list[str], rows: Iterable[Iterable[str]], note: str = "") -> Listing:
    """A column of names, and then columns of numbers."""
    return plain_listing([headings[0], *to_the_right(*headings[1:])], rows, note=note)


def to_the_right(*headings: str) -> list[str]:
    """For the columns of figures."""
    return [f">{heading}" for heading in headings]


def paragraphs(title: str, *texts: str) -> Section:
    return Section(title, [Words(text) for text in texts])


def short_page(title: str, *texts: str) -> Page:
    return Page(title, [paragraphs("", text) for text in texts])
