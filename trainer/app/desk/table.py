"""My table: a house file, edited through a form."""

import re
from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace
from tomlkit.exceptions import TOMLKitError

from trainer.app.changes import Change
from trainer.app.desk import Desk
from trainer.app.desk import table_fields as fields
from trainer.app.desk.course_editor import course_to_edit
from trainer.app.desk.editor import Editor, new_key
from trainer.app.desk.form import Values
from trainer.app.desk.toml_draft import (
    Draft,
    as_amount,
    as_number,
    get,
    inline,
    one_on_each_line,
    put,
)
from trainer.errors import CroupierError
from trainer.files import COURSES, HOUSES, Source, files_in, read_source
from trainer.language import _, listed
from trainer.practice.chip_faces import chip_faces
from trainer.practice.course.syllabus import Syllabus
from trainer.reports.house import calls_listing
from trainer.reports.page import Block, Listing, Page, Section, Words, figures
from trainer.rules import odds
from trainer.rules.bets import Bet, PayLine
from trainer.rules.coup import SIDES
from trainer.rules.house import House
from trainer.rules.house_file import read_house
from trainer.rules.house_warnings import limits_off_step
from trainer.rules.money import Money
from trainer.toml_table import FileError, Mistake
from trainer.words import printable

_MOST_LINES = 3  # of one bet, that are worked
_TIMES_THE_MINIMUM = 7  # a stake that shows the rounding, as 35 does


def table_in_use(desk: Desk) -> House | None:
    """None if its file cannot be read, which must not keep anyone from making another."""
    with suppress(CroupierError):
        return desk.table
    return None


def is_own(house: House) -> bool:
    path = HOUSES.paths().get(house.key)
    return path is not None and not HOUSES.is_built_in(path)


def own_houses() -> dict[str, House]:
    """By key, but for those whose files have mistakes."""
    houses = {}
    for path in files_in(HOUSES.own):
        with suppress(CroupierError):
            house = read_house(read_source(path))
            houses[house.key] = house
    return houses


def starts(own: dict[str, House]) -> dict[str, House]:
    """What a table can be made from. An own house may have the key of a built-in one."""
    built_in = {house.key: house for house in fields.built_in_houses()}
    return built_in | {f"own/{key}": house for key, house in own.items()}


class TableEditor(Editor[House]):
    shelf = HOUSES

    def __init__(self, desk: Desk, start: str = "") -> None:
        """From the table in use; or afresh, from the one of `starts` that `start` names."""
        self._in_use = in_use = table_in_use(desk)
        self._own = own_houses()
        offered = starts(self._own)
        self.house = house = offered.get(start) or in_use or offered[HOUSES.usual]
        self._offers = fields.offers_for(house)
        self._chips = fields.chips(house)
        first, commission, *rest = settings = fields.settings(house, Draft(house.text))
        self._plain = [field for group in settings for field in group.fields]
        groups = [first, self._chips, commission, *fields.bets(house, self._offers), *rest]
        super().__init__(desk, _source(house), _source(in_use) if in_use else None, groups)

    def _as_in_use(self) -> "TableEditor":
        return self if self.house is self._in_use else TableEditor(self.desk)

    def _key(self, values: Values) -> str:
        """Their own file keeps its key, unless that would change another group's table too."""
        house = self.house
        is_theirs = house is self._in_use or (
            house.key in self._own and values["name"] == house.name
        )
        others = (table_in_use(desk) for desk in self.desk.others)
        is_shared = values != self.as_saved and any(it and it.key == house.key for it in others)
        is_a_start = house is not self._in_use and house is not self._own.get(house.key)
        if is_theirs and is_own(house) and not (is_shared or is_a_start):
            return house.key
        return new_key(self.desk, HOUSES, values["name"])

    def _change(self, source: Source, values: Values) -> Change:
        return replace(super()._change(source, values), house=source)

    def _read(self, source: Source) -> House:
        house = read_house(source)
        # A file that has this still opens, with a warning.
        if off := [Mistake(f"bets.{bet.key}.step", it, it) for bet, it in limits_off_step(house)]:
            raise FileError(source.path.name, off)
        Syllabus(course_to_edit(self.desk), house)  # it refuses a table with nothing to teach
        return house

    def _preview(self, meaning: House) -> Page:
        return table_preview(meaning, self._in_use)

    def _take_into_use(self, meaning: House) -> None:
        HOUSES.choose(meaning.key)
        try:
            course = COURSES.find(COURSES.chosen())  # not read in full: its old table may be broken
            draft = Draft(course.text)
        except (CroupierError, TOMLKitError):  # the class page says so
            return
        # In the course too, or reports would judge each trainee at the table they knew best.
        if draft.get("house") != meaning.key:
            draft.put(["house"], meaning.key)
            COURSES.add(Source(course.path, draft.text))

    def _edit(self, draft: Draft, values: Values) -> Iterator[Mistake]:
        self._write(draft, values, self._plain)
        # These are not written as they are typed.
        if self._changed(values, "currency") and not values["currency"]:
            draft.put(["currency"], "")
        if self._changed(values, "table.seats"):
            seats = re.findall(r"[^\s,;]+", values["table.seats"])
            draft.put(["table", "seats"], [as_number(seat) for seat in seats])
        if self._changed(values, "shoe.burn"):
            draft.put(["shoe", "burn"], as_number(values["shoe.burn"]))
        if self._changed(values, *(field.name for field in self._chips.fields)):
            yield from self._edit_chips(draft, values)
        for offer in self._offers.values():
            self._edit_bet(draft, values, offer)
        if "one_hand" in values and self._changed(values, "one_hand"):
            for side, other in (SIDES, SIDES[::-1]):
                self._set_excluded(draft, side, other, excluded=bool(values["one_hand"]))

    def _edit_chips(self, draft: Draft, values: Values) -> Iterator[Mistake]:
        chips: dict[str, object] = {}
        for row in self._chips.rows:
            colour, value = (values[field.name] for field in row.fields)
            colour = printable(colour).lower()
            if colour in chips:
                yield Mistake(row.fields[0].name, _("Another chip has this colour. Change one."))
            elif colour and value:
                chips[colour] = as_amount(value, values["currency"])
            elif colour or value:
                empty = row.fields[1] if colour else row.fields[0]
                yield Mistake(empty.name, _("A chip needs a colour and a value."))
        if not chips:
            yield Mistake("chips.0.colour", _("Give at least one chip."))
        elif (old := draft.get("chips")) is None:
            draft.put(["chips"], inline(chips))
        else:
            for colour in dict.fromkeys([*map(str.lower, old), *chips]):
                draft.put(["chips", colour], chips.get(colour))

    def _edit_bet(self, draft: Draft, values: Values, offer: fields.Offer) -> None:
        bet, at = offer.bet, f"bets.{offer.bet.key}"
        if at in values and not values[at]:
            if offer.is_on_the_table:
                draft.put(["bets", bet.key], None)
                for other in bet.excludes:
                    self._set_excluded(draft, other, bet.key, excluded=False)
            return
        if not offer.is_on_the_table:
            draft.put(["bets", bet.key], _brought(offer))
        amounts = (self.fields[f"{at}.{key}"] for key in ("minimum", "maximum", "step"))
        self._write(draft, values, amounts)
        if f"{at}.needs" in values and self._changed(values, f"{at}.needs"):
            draft.put(["bets", bet.key, "needs"], list(SIDES) if values[f"{at}.needs"] else None)
        for table, line in zip(draft.get("bets", bet.key, "pays"), offer.lines, strict=True):
            odds, rate = (fields.line_field(bet, line, key) for key in ("odds", "commission"))
            if self._changed(values, odds):
                put(table, "odds", printable(values[odds]))
            if rate in values and self._changed(values, rate):
                percent = printable(values[rate]).removesuffix("%").strip()
                put(table, "commission", f"{percent}%" if percent else None)

    def _set_excluded(self, draft: Draft, key: str, other: str, *, excluded: bool) -> None:
        if draft.get("bets", key) is None:
            return
        others = [each for each in self.house.bets[key].excludes if each != other]
        kept = [each for each in others if draft.get("bets", each) is not None]
        draft.put(["bets", key, "excludes"], [*kept, other] if excluded else kept or None)

    def _field_for(self, key: str, values: Values) -> str:
        if found := re.fullmatch(r"bets\.([\w-]+)\.pays\[(\d+)\]\.(\w+)", key):
            bet = self._offers[found[1]].bet
            return fields.line_field(bet, bet.pays[int(found[2])], found[3])
        if key.startswith("chips."):
            for colour, value in (row.fields for row in self._chips.rows):
                if f"chips.{printable(values[colour.name]).lower()}" == key:
                    return value.name
        return key


def _source(house: House) -> Source:
    is_built_in = house in fields.built_in_houses() and not is_own(house)
    return Source(
        (HOUSES.built_in if is_built_in else HOUSES.own) / f"{house.key}.toml", house.text
    )


def _brought(offer: fields.Offer) -> dict[str, object]:
    """A built-in bet, without the limits and the comments of the house that it comes from."""
    keys = {key: get(offer.keys, key) for key in ("name", "needs")}
    lines = [inline(line) for line in get(offer.keys, "pays")]
    brought = {key: value for key, value in keys.items() if value is not None}
    return {**brought, "pays": one_on_each_line(lines)}


# What it means, in figures that can be checked before it is saved


def table_preview(house: House, in_use: House | None) -> Page:
    edges = {key: bet.edge for key, bet in odds(house).bets.items()}
    warnings = list(house.warnings)
    if in_use and (gone := [it.label for key, it in in_use.bets.items() if key not in house.bets]):
        warnings.append(_("This takes {bets} off your table.", bets=listed(gone)))
    warnings += [
        _("{bet} favours the bettor: the house has no edge on it. Check its odds.", bet=bet.label)
        for bet in house.bets.values()
        if edges[bet.key] < 0 and not bet.is_main
    ]
    limits = [
        (bet.label, *map(house.money, (bet.minimum, bet.maximum)), f"{float(edges[bet.key]):.4%}")
        for bet in house.bets.values()
    ]
    chips = [f"{face.colour} {house.money(value)}" for value, face in chip_faces(house).items()]
    note = _("Exact, off a full shoe. Compare each edge with the one that your casino publishes.")
    warned: list[Block] = [Words(warning, tone="warn") for warning in warnings]
    headings = [_("Bet"), _("Minimum"), _("Maximum"), _("House edge")]
    sections = [
        Section(_("Look at this first"), warned),
        Section(_("Limits and edges"), [figures(headings, limits, note)]),
        Section(_("Chips"), [Words(listed(chips, ","))]),
        Section(_("Would your dealers pay this?"), [_payouts(house)]),
        Section(_("Calls"), [calls_listing(house)]),
    ]
    return Page(house.label, [section for section in sections if section.blocks], house.in_short)


def _payouts(house: House) -> Listing:
    rows = [
        (bet.label, house.money(_stake(house, bet)), line.when, _worked(house, bet, line))
        for bet in house.bets.values()
        for line in bet.pays[:_MOST_LINES]
    ]
    cells = [[Words(cell) for cell in row] for row in rows]
    headings = [_("Bet"), ">" + _("Stake"), _("When"), _("The dealer")]
    return Listing("", headings, cells, shape="wide")


def _stake(house: House, bet: Bet) -> Money:
    wished = min(max(bet.minimum, min(house.chips)) * _TIMES_THE_MINIMUM, bet.maximum)
    return wished // bet.step * bet.step or bet.step


def _worked(house: House, bet: Bet, line: PayLine) -> str:
    due = house.settle_by(line, bet, _stake(house, bet))
    pay, commission = house.money(due.pay), house.money(due.commission)
    if due.result == "lose":
        return _("Takes the stake")
    if due.result == "push":
        return _("Leaves the stake: it is a push")
    if not line.commission:
        return _("Pays {pay}, at {odds}", pay=pay, odds=line.terms)
    if house.commission.marked:
        return _("Pays {pay}, and marks {due} commission", pay=pay, due=commission)
    return _("Pays {pay}, after {due} commission", pay=pay, due=commission)
