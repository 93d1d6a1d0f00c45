"""Drawing the table's layout: a row for each seat."""

from collections.abc import Sequence

from trainer.practice.scene import Layout, Seat, placard
from trainer.rules.house import House
from trainer.ui.text import WIDTH, Line, indented, padded, styled, width, wrapped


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
    mains = [bet for bet in house.bets.values() if bet.is_main]
    column = 2 + max(
        (max(len(house.money(bet.maximum)), len(bet.name)) for bet in mains), default=0
    )
    marks = house.takes_commission and house.commission.marked
    owes = max([9, *(len(house.money(seat.owed, cents=True)) + 1 for seat in layout.seats)]) * marks
    first = 12 if house.shoe.passes else 7
    has_sides = len(mains) < len(house.bets)
    spare = WIDTH - 1 - first - column * len(mains) - 2 - owes
    room, margin = (spare, 0) if has_sides else (0, spare // 2)

    def row(seat: Line, stakes: list[Line], side: Line, owed: str) -> Line:
        cells = [span for stake in stakes for span in padded(stake, column, right=True)]
        owed_cell = padded(styled(owed), owes, right=True) if marks else []
        return padded(seat, first) + cells + styled("  ") + padded(side, room) + owed_cell

    heads = [styled(bet.name, bet.key) for bet in mains]
    lines = [
        row(
            styled("  ") + styled("Seat", "heading"),
            heads,
            styled("Side bets" * has_sides, "heading"),
            "Owes",
        )
    ]
    lines[0][1:] = [(f"{style} underline", text) for style, text in lines[0][1:]]
    for seat in seats:
        in_hand = seat.number == layout.in_hand
        label = (
            f" {'▶' if in_hand else ' '}{seat.number:>3}{' shoe' * (seat.number == layout.holder)}"
        )
        if not seat.taken:
            lines.append(styled(f"{label:<{first}}{'empty':>{column}}", "quiet"))
            continue
        stakes = [
            styled(house.money(seat.stakes[bet.key]), bet.key)
            if bet.key in seat.stakes
            else styled("·", "quiet")
            for bet in mains
        ]
        sides = [
            f"{house.bets[key].name} {house.money(stake)}"
            for key, stake in seat.stakes.items()
            if not house.bets[key].is_main
        ]
        if width(styled(", ".join(sides))) <= room:
            sides = [", ".join(sides)]
        owed = house.money(seat.owed, cents=True) if seat.owed else ""
        rows = [row(styled(label, "heading"), stakes, styled(sides[0]), owed)]
        rows += [row([], [[]] * len(mains), styled(side), "") for side in sides[1:]]
        lines += (
            [[("class:chosen", text) for _, text in line] for line in rows] if in_hand else rows
        )
    return indented(lines, margin)
