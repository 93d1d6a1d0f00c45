"""The far side of a phone's felt: a box for each seat, with a spot for each bet."""

from msgspec import Struct

from trainer.language import remembered
from trainer.phone.pads import Key, Moves
from trainer.phone.sums import Sum, sums_in
from trainer.practice.scene import Layout, Seat
from trainer.rules.coup import WINNERS
from trainer.rules.house import House

_ACROSS = 8  # seats, at 44 px each on a narrow phone; more go on in a second tier
_TALLEST, _TALLEST_ON_A_SIDE_BET = 8, 4  # chips in a pile; a side bet's name needs room too


class Spot(Struct, frozen=True):
    """A place for one bet. It stays when the stake is taken."""

    bet: str
    name: str
    sort: str  # a main bet's key, or "side"
    stake: Sum | None = None
    winnings: Sum | None = None
    take: Key | None = None  # the moves that a touch makes
    pay: Key | None = None


class Box(Struct, frozen=True, cache_hash=True):
    """One seat's part of the layout."""

    number: int
    taken: bool
    in_hand: bool
    holds_the_shoe: bool
    spots: tuple[Spot | None, ...]  # one for each row
    owed: str | None  # None where the house marks no commission
    mark: Key | None


class Seats(Struct, frozen=True):
    tiers: tuple[tuple[Box, ...], ...] = ()
    rows_in_use: int = 0  # at the fullest seat

    def __contains__(self, box: Box) -> bool:
        return any(box in tier for tier in self.tiers)


def seats_of(house: House, layout: Layout, moves: Moves) -> Seats:
    """They stay the same while the cards are dealt."""
    at_the_seats = Layout(layout.seats, layout.holder, layout.in_hand, as_chips=layout.as_chips)
    return _lay_out(house, at_the_seats, moves)


@remembered(1024)
def _lay_out(house: House, layout: Layout, keys: Moves) -> Seats:
    """Main bets have printed rows. Others lie in spare rows, in the order they were placed."""
    seats, moves, sums = layout.seats, dict(keys), sums_in(house)
    side_bets = sum(not bet.is_main for bet in house.bets.values())
    if len(seats) <= _ACROSS:
        printed, spare = [key for key in WINNERS if key in house.bets], min(side_bets, 2)
        tiers = [seats]
    else:
        printed, spare = [], 2 + min(side_bets, 1)
        tiers = [seats[: (len(seats) + 1) // 2], seats[(len(seats) + 1) // 2 :]]
    others = {seat.number: [bet for bet in _bets_of(seat) if bet not in printed] for seat in seats}
    most = max(map(len, others.values()))

    def spot(seat: Seat, key: str) -> Spot:
        bet = house.bets[key]
        tallest = _TALLEST if bet.is_main else _TALLEST_ON_A_SIDE_BET
        stake, winnings = (
            sums.stacked(lying[key], layout.as_chips, tallest) if key in lying else None
            for lying in (seat.stakes, seat.winnings)
        )
        take, pay = moves.get(("take", seat.number, key)), moves.get(("pay", seat.number, key))
        return Spot(key, bet.label, key if bet.is_main else "side", stake, winnings, take, pay)

    def box(seat: Seat) -> Box:
        spots = [spot(seat, bet) for bet in (*printed, *others[seat.number])]
        unused = [None] * (max(spare, most) - len(others[seat.number]))
        owed = sums.narrow(seat.owed, cents=True) if seat.owed else ""
        return Box(
            seat.number,
            seat.taken,
            seat.number == layout.in_hand,
            seat.number == layout.holder,
            (*spots, *unused),
            owed if house.marks_commission else None,
            moves.get(("mark", seat.number, None)),
        )

    return Seats(tuple(tuple(map(box, tier)) for tier in tiers), len(printed) + most)


def _bets_of(seat: Seat) -> list[str]:
    """An answer from an older release has stakes, but no spots."""
    return list(dict.fromkeys([*seat.spots, *seat.stakes]))
