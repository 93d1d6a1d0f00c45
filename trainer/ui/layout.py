"""Drawing the table's layout: a row for each seat."""

from collections.abc import Sequence

from trainer.practice.scene import Layout, Seat, placard
from trainer.rules.house import House
from trainer.ui.text import WIDTH, Line, indented, padded, styled, width, wrapped

_GAP = 3  # columns before the side bets


def placard_lines(house: House, layout: Layout) -> list[Line]:
    rows = (f"{bets}: {limits}" for limits, bets in placard(house, layout.seats))
    lines = [line for row in rows for line in wrapped(row, "notice", WIDTH - 12, hang=2)]
    labels = ["  Limits  ", *[" " * 10] * len(lines)]
    return [styled(label, "heading") + line for label, line in zip(labels, lines, strict=False)]


def limits_line(house: House) -> Line:
    """The main bets' limits, as a reminder once the betting is closed."""
    rows = (f"{bets} {limits.partition(', ')[0]}" for limits, bets in placard(house))
    return styled(f"  Limits  {' · '.join(rows)}", "quiet")


def seat_lines(house: House, layout: Layout, seats: Sequence[Seat]) -> list[Line]:
    columns = _Columns(house, layout)
    lines = [columns.heading()]
    for seat in seats:
        rows = columns.rows(seat)
        if seat.number == layout.in_hand:
            rows = [[("class:chosen", text) for _, text in row] for row in rows]
        lines += rows
    return indented(lines, columns.margin)


class _Columns:
    """The seat, a column for each main bet, the side bets, and what is owed."""

    def __init__(self, house: House, layout: Layout) -> None:
        self._house, self._layout = house, layout
        self._seat = 11 if house.shoe.passes else 6
        self._mains = {
            key: 2 + max(len(house.money(bet.maximum)), len(bet.name))
            for key, bet in house.bets.items()
            if bet.is_main
        }
        debts = (len(house.money(seat.owed, cents=True)) for seat in layout.seats)
        marks = house.takes_commission and house.commission.marked
        self._owes = 2 + max(7, *debts) if marks else 0
        spare = WIDTH - 1 - self._seat - sum(self._mains.values()) - _GAP - self._owes
        self._has_sides = len(self._mains) < len(house.bets)
        self._sides, self.margin = (spare, 0) if self._has_sides else (0, spare // 2)

    def heading(self) -> Line:
        mains = [styled(self._house.bets[key].name, key) for key in self._mains]
        row = self._row("  Seat", mains, "Side bets" * self._has_sides, "Owes")
        return [(f"{style} underline bold", text) for style, text in row]

    def rows(self, seat: Seat) -> list[Line]:
        house, layout = self._house, self._layout
        label = f" {'▶' if seat.number == layout.in_hand else ' '}{seat.number:>3}"
        if not seat.taken:
            return [styled(f"{label:<{self._seat}}   empty", "quiet")]
        mains = [
            styled(house.money(seat.stakes[key]), key)
            if key in seat.stakes
            else styled("·", "quiet")
            for key in self._mains
        ]
        sides = [
            f"{house.bets[key].name} {house.money(stake)}"
            for key, stake in seat.stakes.items()
            if key not in self._mains
        ]
        # A stake is never cut short: what does not fit its column goes on a line below.
        fitting = max(n for n in range(len(sides) + 1) if not n or self._fits(sides[:n]))
        owed = house.money(seat.owed, cents=True) if seat.owed else ""
        label += " shoe" * (seat.number == layout.holder)
        rows = [self._row(label, mains, ", ".join(sides[:fitting]), owed)]
        if below := ", ".join(sides[fitting:]):
            room = WIDTH - 1 - self._owes
            parts = [below] if width(styled(below)) <= room - 8 else sides[fitting:]
            rows += [padded(styled(f"+ {part}"), room, right=True) for part in parts]
        return rows

    def _fits(self, sides: list[str]) -> bool:
        return width(styled(", ".join(sides))) <= self._sides

    def _row(self, seat: str, mains: list[Line], sides: str, owed: str) -> Line:
        row = padded(styled(seat, "heading"), self._seat)
        for cell, room in zip(mains, self._mains.values(), strict=True):
            row += padded(cell, room, right=True)
        row += styled(" " * _GAP) + padded(styled(sides), self._sides)
        return row + (padded(styled(owed), self._owes, right=True) if self._owes else [])
