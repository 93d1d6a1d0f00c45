"""The pit: a disputed coup, and a shift's file, which is kept while its reading is corrected."""

from collections.abc import Mapping, Sequence
from functools import reduce
from operator import or_

from msgspec import Struct

from trainer.app.desk import layouts
from trainer.errors import CroupierError
from trainer.files import DRILLS, read_source
from trainer.language import _, language
from trainer.practice.drill_file import read_drill
from trainer.practice.plan import Plan, seed_for
from trainer.records.columns import Columns
from trainer.records.dispute import DisputedBet, decide
from trainer.records.formats.opening import Upload
from trainer.records.layout import Layout
from trainer.records.verification import Finding, Verification
from trainer.records.verifying import verify_files
from trainer.reports.hand import hand_page
from trainer.reports.layout_advice import shows_a_layout
from trainer.reports.page import Page
from trainer.rules import House, Record
from trainer.rules.coup import NAMES, SIDES, Side
from trainer.words import quoted

_KEPT = 3  # shifts that could be read, and as many again that could not


def ruling(
    house: House, hands: Mapping[Side, Sequence[str]], called: str, bets: Sequence[DisputedBet]
) -> Page:
    """Each hand is its three places. A bet with neither a stake nor a pay is no bet."""
    cards = [_hand(side, hands[side]) for side in SIDES]
    placed = [bet for bet in bets if bet.stake or bet.paid]
    if any(not bet.stake for bet in placed):
        raise CroupierError(_("A bet that was paid needs its stake too."))
    return hand_page(house, decide(house, cards, called or None, placed), verdict_first=True)


def _hand(side: Side, places: Sequence[str]) -> str:
    if len(places) < 2 or not all(places[:2]):
        raise CroupierError(_("Tap in {side}'s first two cards.", side=NAMES[side]))
    return " ".join(filter(None, places))


class Shift(Struct, frozen=True):
    """A file of recorded coups, checked."""

    file: Upload
    house: House
    found: Verification
    layout_name: str  # if it was read by a saved one
    language: str  # of its findings

    @property
    def questions(self) -> list[Finding]:
        """What goes unchecked until the user says more."""
        return list(filter(shows_a_layout, [*self.found.unreadable, *self.found.cautions]))

    @property
    def obstacles(self) -> list[Finding]:
        """What the user is told first."""
        found = self.found
        if found.is_refused:
            return found.notes + found.cautions + found.unreadable
        return self.questions or ([] if found.coups else found.cautions)

    @property
    def columns(self) -> Columns:
        """Of several headers, one that is asked about; else one that is read; else the widest."""
        asked = {it.place.sheet for it in self.questions}
        headers = [(place, it) for place, it in self.found.headers if it.header]
        likely = [it for place, it in headers if place.sheet in asked] or [it[1] for it in headers]
        widest = max(likely, key=lambda it: len(it.header), default=Columns(()))
        return next((it for it in likely if it.places), widest)

    @property
    def offered(self) -> Layout:
        """Its layout, with the answers that the file bears out."""
        return reduce(or_, (it.fixes[0] for it in reversed(self.questions)), self.found.layout)


def check_shift(file: Upload, house: House, layout: Layout, name: str = "") -> Shift:
    return Shift(file, house, verify_files([file], house, layout), name, language())


def first_check(file: Upload, house: House) -> Shift:
    """By the saved layout that was made for its headers, if there is one."""
    shift = check_shift(file, house, Layout())
    if saved := layouts.saved_for(file, shift.found):
        name, layout = saved
        return check_shift(file, house, layout, name)
    found = shift.found
    is_hopeless = not (
        shift.columns.header or found.notes or any(it.fixes for it in found.unreadable)
    )
    if found.is_refused and is_hopeless:
        raise CroupierError(
            _("{file}: {trouble}", file=file.name, trouble=found.unreadable[0].message)
        )
    return shift


def to_watch(shift: Shift) -> Plan:
    """Some of its coups. A record holds cards, calls and money, and nobody's name."""
    records: list[Record] = []
    verify_files([shift.file], shift.house, shift.found.layout, keep=records)
    if not records:
        raise CroupierError(_("{file} has no coup to drill on.", file=quoted(shift.file.name)))
    drill = read_drill(read_source(DRILLS.built_in / "watch.toml"))
    return Plan(drill, shift.house, seed_for(drill)).with_records(records)


class Shifts:
    """The latest files, in memory only. One that cannot be read never pushes out one that can."""

    def __init__(self) -> None:
        self._read: dict[str, Shift] = {}
        self._unread: dict[str, Shift] = {}

    def keep(self, shift: Shift, id: str) -> None:
        self._unread.pop(id, None)
        was_read = self._read.pop(id, None)
        kept = self._read if shift.found.coups or was_read else self._unread
        kept[id] = shift
        for old in list(kept)[:-_KEPT]:
            del kept[old]

    def all(self) -> dict[str, Shift]:
        return self._unread | self._read
