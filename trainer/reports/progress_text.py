"""Progress reports for the terminal."""

from collections.abc import Iterator
from datetime import date

from rich.console import Console, Group, RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text
from sqlite_utils import Database

from trainer.errors import counted, printable
from trainer.practice.kinds.draw import THIRDS
from trainer.reports.figures import trainee_report
from trainer.reports.page import Block, HeatMap, Listing, Page, Trend, Words
from trainer.reports.tally import ENOUGH, Tally
from trainer.reports.terminal import console, table, with_ansi
from trainer.reports.trainee_page import trainee_page
from trainer.reports.wording import BANDS, band, score, seconds
from trainer.rules.house import House
from trainer.store.trainees import Trainee

LATEST_DAYS = 10
_BAR = 10  # characters
_ROOMY = 130  # columns, from which no table has any to spare

_TONES = {"": "", "good": "cyan", "warn": "yellow", "bad": "bold red", "muted": "dim"}
# Each band has a mark as well as a colour.
_BANDS = {
    "sure": ("", "cyan"),
    "fair": ("", ""),
    "weak": ("!", "bold yellow"),
    "poor": ("✗", "bold reverse red"),
}


def trainee_text(db: Database, trainee: Trainee, house: House, today: date, width: int) -> str:
    """One trainee's report, with ANSI colour, for a screen to show."""
    page = trainee_page(trainee_report(db, trainee, house, today))
    return with_ansi(Group(*_parts(page, console(width=width))), width)


def print_page(page: Page) -> None:
    out = console()
    out.print(Group(*_parts(page, out)))


def _parts(page: Page, out: Console) -> Iterator[RenderableType]:
    yield Text(printable(page.title), "bold")
    yield Text(printable(page.subtitle), "dim")
    highlights = Table.grid(padding=(0, 4))
    highlights.add_row(*(_text(Words(each.text, tone=each.tone)) for each in page.highlights))
    highlights.add_row(*(_text(Words(note=each.note)) for each in page.highlights))
    yield ""
    yield highlights
    for section in page.sections:
        yield ""
        yield Rule(Text(section.title, "bold"), align="left", style="dim")
        for place, block in enumerate(section.blocks):
            after_words = isinstance(section.blocks[place - 1], Words)
            if place and not (after_words and isinstance(block, Words)):
                yield ""
            yield from _block(block, out.width)


def _block(block: Block, width: int) -> Iterator[RenderableType]:
    if isinstance(block, Words):
        yield _text(block, note="")
        return
    if block.title:
        yield Text(printable(block.title), "bold")
    match block:
        case Listing():
            yield from _listing(block, width)
        case HeatMap():
            yield from _heat_map(block)
        case Trend():
            yield from _listing(_by_day(block), width)


def _text(words: Words, note: str = "dim") -> Text:
    parts = [Text(printable(words.text), _TONES[words.tone]), Text(printable(words.note), note)]
    if words.bar is not None:
        filled = int(words.bar * _BAR)
        parts.insert(0, Text.assemble(("█" * filled, "cyan"), ("░" * (_BAR - filled), "dim")))
    return Text(" ").join(part for part in parts if part)


def _listing(listing: Listing, width: int) -> Iterator[RenderableType]:
    spare = listing.spare if width < _ROOMY else ()
    shown = [place for place in range(len(listing.headings)) if place not in spare]
    made = table(*(listing.headings[place] for place in shown))
    for row in listing.rows:
        made.add_row(*(_text(row[place]) for place in shown))
    yield made
    if listing.note:
        yield Text(printable(listing.note), "dim")


def _by_day(trend: Trend) -> Listing:
    days = trend.days[-LATEST_DAYS:]
    rows = [
        [
            Words(f"{each.day:%a} {each.day.day:2} {each.day:%b}"),
            Words(bar=each.tally.percent / 100) if each.tally.percent is not None else Words(),
            score(each.tally),
            seconds(each.cards.median_ms),
            seconds(each.bets.median_ms),
        ]
        for each in days
    ]
    earlier = len(trend.days) - len(days)
    note = f"{counted(earlier, 'earlier day')} not shown." if earlier else ""
    return Listing("", ["Day", "", ">Right", ">Median: cards", ">bets"], rows, note)


def _heat_map(heat_map: HeatMap) -> Iterator[RenderableType]:
    grid = Table(box=None, padding=0, header_style="dim")
    grid.add_column("Third card", style="bold")
    for third in THIRDS:
        grid.add_column("stood" if third is None else str(third), justify="right", width=6)
    for banker, row in enumerate(heat_map.tableau):
        grid.add_row(f"Banker {banker}", *map(_heat, row))
    yield grid
    marks = [f"{mark} {each.label}" for each in BANDS if (mark := _BANDS[each.key][0])]
    yield Text("Percent right, over the number of answers.", "dim")
    legend = [*marks, "~ slow", f"few: under {ENOUGH} answers", "· not asked"]
    yield Text("   ".join(legend), "dim")


def _heat(tally: Tally) -> Text:
    if not tally.answers:
        return Text("·", "dim")
    if tally.percent is None:
        return Text.assemble(("few", "dim"), "\n", f"{tally.correct}/{tally.answers}")
    mark, style = _BANDS[band(tally)]
    count = f"{'~' * tally.is_slow}{tally.answers}"
    return Text.assemble(
        (f"{mark}{tally.percent}%", style), "\n", (count, "yellow" if tally.is_slow else "dim")
    )
