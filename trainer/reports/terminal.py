"""Drawing a page for the terminal."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Any, assert_never

from rich import box
from rich.cells import cell_len
from rich.color import ColorSystem
from rich.columns import Columns
from rich.console import Console, ConsoleOptions, Group, RenderableType
from rich.containers import Lines
from rich.padding import Padding
from rich.rule import Rule
from rich.segment import Segment
from rich.table import Table
from rich.text import Text

from trainer.glyphs import stand_ins
from trainer.language import _, day_in_words, ngettext
from trainer.reports.page import (
    Block,
    HeatMap,
    Listing,
    Page,
    Picture,
    Pictures,
    Steps,
    Trend,
    Verbatim,
    Words,
    to_the_right,
)
from trainer.words import may_part, printable

# The charts import what they need when drawn: it brings in the store, which is slow to import.
if TYPE_CHECKING:
    from trainer.reports.chip_pictures import Pile
    from trainer.reports.progress.scores import Tally

LATEST_DAYS = 10
_BAR = 10  # characters
_CAPTION = 34  # columns, so that two pictures stand side by side
_ROOMY = 130  # columns, from which no table has any to spare

_TONES = {"": "", "good": "cyan", "warn": "yellow", "bad": "bold red", "muted": "dim"}
_HEIGHTS = "▁▂▃▄▅▆▇█"
# Each band has a mark as well as a colour.
_BANDS = {
    "sure": ("", "cyan"),
    "fair": ("", ""),
    "weak": ("!", "bold yellow"),
    "poor": ("✗", "bold reverse red"),
}


class _Prose(Text):
    """rich breaks only at spaces, even at no-break ones, and so cuts amounts and Chinese badly."""

    def wrap(self, console: Console, width: int, **how: Any) -> Lines:
        text = self.plain
        if text.isascii() or "\n" in text:
            return super().wrap(console, width, **how)
        places = [
            at
            for at, (before, after) in enumerate(pairwise(text), 1)
            if after != " " and (before == " " or may_part(before, after))
        ]
        breaks = [0]
        for at, end in pairwise([*places, len(text)]):
            if cell_len(text[breaks[-1] : end].rstrip()) > width:
                breaks.append(at)
        parts = self.divide(breaks[1:])
        return Lines(line for part in parts for line in Text.wrap(part, console, width, **how))


class _Console(Console):
    """Draws with stand-ins where they are needed, also for rich's own rules and bars."""

    @cached_property
    def _stand_ins(self) -> dict[int, str]:
        return stand_ins(self.encoding)

    def render(
        self, renderable: RenderableType, options: ConsoleOptions | None = None
    ) -> Iterator[Segment]:
        segments = super().render(renderable, options)
        if not self._stand_ins:
            yield from segments
            return
        for text, style, control in segments:
            yield Segment(text.translate(self._stand_ins), style, control)


def console(*, width: int | None = None, stderr: bool = False) -> Console:
    """A console on which users' text stays text: `[red]` is not markup, nor `:cat:` an emoji."""
    return _Console(width=width, stderr=stderr, markup=False, emoji=False, highlight=False)


def print_page(page: Page) -> None:
    out = console()
    if page.title:
        out.print(Text(printable(page.title), "bold"))
    out.print(page_body(page, out.width, spaced=bool(page.title)))


def page_body(page: Page, width: int, *, spaced: bool = False) -> Group:
    """All of a page but its title. With `spaced`, it leaves a gap under that title."""
    parts: list[RenderableType] = []
    if page.subtitle:
        parts.append(Text(printable(page.subtitle), "dim"))
    if page.highlights:
        grid = Table.grid(padding=(0, 4))
        grid.add_row(*(_text(Words(each.text, tone=each.tone)) for each in page.highlights))
        grid.add_row(*(_text(Words(note=each.note)) for each in page.highlights))
        parts += ["", grid]
    for section in page.sections:
        if parts or spaced:
            parts.append("")
        title = Text(printable(section.title), "bold")
        if title:  # only a report is long enough to need rules
            parts.append(Rule(title, align="left", style="dim") if page.highlights else title)
        for place, block in enumerate(section.blocks):
            if place and (_stands_apart(block) or _stands_apart(section.blocks[place - 1])):
                parts.append("")
            parts += _block(block, width)
    return Group(*parts)


def as_text(page: Page, width: int | None = None) -> str:
    """All of a page but its title, with no colour."""
    out = console(width=width)
    lines = out.render_lines(page_body(page, out.width), pad=False)
    return "\n".join("".join(part.text for part in line).rstrip() for line in lines)


def with_ansi(drawn: RenderableType, width: int) -> str:
    """As text with ANSI colour, for a screen to show."""
    return "".join(
        style.render(text, color_system=ColorSystem.EIGHT_BIT) if style else text
        for text, style, _control in console(width=width).render(drawn)
    )


def table(*headings: str) -> Table:
    """A table with these columns. A heading that starts with ">" is aligned right."""
    made = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for heading in headings:
        name = printable(heading.removeprefix(">"))
        made.add_column(name, justify="right" if heading[:1] == ">" else "left", overflow="fold")
    return made


def _stands_apart(block: Block) -> bool:
    if isinstance(block, Listing):
        return block.has_headings or bool(block.title)
    return isinstance(block, Pictures | HeatMap | Trend)


def _block(block: Block, width: int) -> Iterator[RenderableType]:
    if isinstance(block, Listing | HeatMap | Trend) and block.title:
        yield Text(printable(block.title), "bold")
    match block:
        case Words():
            yield _text(block, note="")
        case Listing():
            yield from _listing(block, width)
        case Steps():
            grid = Table.grid(padding=(0, 1))
            for number, step in enumerate(block.steps, 1):
                grid.add_row(f"{number}.", _Prose(printable(step)))
            yield grid
        case Verbatim():
            yield from (Text(printable(line), overflow="fold") for line in block.lines)
        case Pictures():
            tallest = max(_height(pile) for each in block.pictures for pile in each.piles)
            yield Columns([_picture(each, tallest) for each in block.pictures], padding=(0, 4))
        case HeatMap():
            yield from _heat_map(block)
        case Trend():
            yield from _listing(_by_day(block), width)
        case _:
            assert_never(block)


def _text(words: Words, note: str = "dim") -> Text:
    parts = [Text(printable(words.text), _TONES[words.tone]), Text(printable(words.note), note)]
    if bars := words.bars:
        heights = (round(value / bars.top * (len(_HEIGHTS) - 1)) for value in bars.values)
        parts.insert(0, Text("".join(_HEIGHTS[height] for height in heights), "cyan"))
    if words.bar is not None:
        filled = int(words.bar * _BAR)
        parts.insert(0, Text.assemble(("█" * filled, "cyan"), ("░" * (_BAR - filled), "dim")))
    return _Prose().append_text(Text(" ").join(part for part in parts if part))


def _height(pile: "Pile") -> int:
    return sum(count for _chip, count in pile)


def _picture(picture: Picture, tallest: int) -> Table:
    """Each chip bears the letter that types it."""
    piles = Table.grid(padding=(0, 1))
    piles.add_row(*(_pile(pile, tallest) for pile in picture.piles))
    made = Table.grid()
    made.add_column(max_width=_CAPTION)
    made.add_row(piles)
    made.add_row(_Prose(printable(picture.caption)))
    return made


def _pile(pile: "Pile", tallest: int) -> Text:
    chips = [
        Text(f"( {chip.key.upper()} )", f"{chip.ink} on {chip.paint}")
        for chip, count in reversed(pile)
        for _each in range(count)
    ]
    return Text("\n").join([*[Text()] * (tallest - len(chips)), *chips])


def _listing(listing: Listing, width: int) -> Iterator[RenderableType]:
    spare = listing.spare if width < _ROOMY else ()
    shown = [place for place in range(len(listing.headings)) if place not in spare]
    made = table(*(listing.headings[place] for place in shown))
    for row in listing.rows:
        made.add_row(*(_text(row[place]) for place in shown))
    made.show_header = listing.has_headings
    yield made if listing.has_headings else Padding(made, (0, 0, 0, 2))
    if listing.note:
        yield _Prose(printable(listing.note), "dim")


def _by_day(trend: Trend) -> Listing:
    from trainer.reports.progress.wording import score, seconds

    days = trend.days[-LATEST_DAYS:]
    rows = [
        [
            Words(day_in_words(each.day, "no year")),
            Words(bar=each.tally.percent / 100) if each.tally.percent is not None else Words(),
            score(each.tally),
            seconds(each.cards.median_ms),
            seconds(each.bets.median_ms),
        ]
        for each in days
    ]
    earlier = len(trend.days) - len(days)
    note = ngettext("{count} earlier day not shown.", "{count} earlier days not shown.", earlier)
    figures = to_the_right(_("Right"), _("Usual time: cards"), _("bets"))
    return Listing("", [_("Day"), "", *figures], rows, note if earlier else "")


def _heat_map(heat_map: HeatMap) -> Iterator[RenderableType]:
    from trainer.practice.kinds.draw import THIRDS
    from trainer.reports.progress.scores import ENOUGH
    from trainer.reports.progress.wording import BANDS

    grid = Table(box=None, padding=0, header_style="dim")
    grid.add_column(_("Third card"), style="bold")
    for third in THIRDS:
        grid.add_column(_("stood") if third is None else str(third), justify="right", width=6)
    for banker, row in enumerate(heat_map.tableau):
        grid.add_row(_("Banker {total}", total=banker), *map(_heat, row))
    yield grid
    marks = [f"{mark} {label}" for band, label in BANDS.items() if (mark := _BANDS[band][0])]
    yield Text(_("Percent right, over the number of answers."), "dim")
    legend = [*marks, _("~ slow"), _("few: under {count} answers", count=ENOUGH), _("· not asked")]
    yield Text("   ".join(legend), "dim")


def _heat(tally: "Tally") -> Text:
    from trainer.reports.progress.wording import band

    if not tally.answers:
        return Text("·", "dim")
    if tally.percent is None:
        # Translators: too few answers to judge by.
        return Text.assemble((_("few"), "dim"), "\n", f"{tally.correct}/{tally.answers}")
    mark, style = _BANDS[band(tally)]
    count = f"~{tally.answers}" if tally.is_slow else str(tally.answers)
    return Text.assemble(
        (f"{mark}{tally.percent}%", style), "\n", (count, "yellow" if tally.is_slow else "dim")
    )
