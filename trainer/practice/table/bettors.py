"""The people round the table: who sits where, what they bet, and what they owe."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from trainer.language import N_, _
from trainer.practice.kinds.seats import Placed, objections, over_differential
from trainer.practice.setter import Setter
from trainer.rules.bets import Bet
from trainer.rules.chips import joined, stack_for
from trainer.rules.coup import SIDES, Coup
from trainer.rules.house import House
from trainer.rules.money import Money

# The chance of each, for one bettor in one coup.
_SITS_OUT = 0.12
_LEAVES = 0.03
_BETS_THE_SAME = 0.4
_BETS_THE_LIMIT = 0.04
_ADDS_A_TIE = 0.2
_ADDS_A_SIDE_BET = 0.3

_SOMEONE_JOINS = 0.35  # the chance, in one coup

# These keep a layout and its limits on one screen.
_SIDE_BETS_IN_PLAY = 4  # different ones, in one coup
_ROOMY_TABLE = 8  # seats; with more, each has one side bet at most


Trick = Literal["cap", "pinch", "switch", "post"]

_TRICKS: dict[Trick, str] = {
    "cap": N_("Seat {seat} added chips to the {bet} bet."),
    "pinch": N_("Seat {seat} took chips off the {bet} bet."),
    "switch": N_("Seat {seat} moved a bet to {bet}."),
    "post": N_("Seat {seat} put down a new {bet} bet."),
}


class Cheat(Struct, frozen=True):
    """A bettor's move, once the cards are known."""

    trick: Trick
    seat: int
    bet: str
    placed: Placed  # the whole layout after it

    def in_words(self, house: House) -> str:
        return _(_TRICKS[self.trick], seat=self.seat, bet=house.bets[self.bet].label)


class Bettors:
    def __init__(self, setter: Setter, busy: float | None) -> None:
        """`busy` is the percent of the seats usually taken; None is one bettor with one bet."""
        self._setter = setter
        self._house = house = setter.house
        seats = len(house.seats)
        self._usual = min(seats, max(2, round(seats * busy / 100))) if busy else 1
        self._sits_out = 0 if busy == 100 else _SITS_OUT
        self._joins = 1 if busy == 100 else _SOMEONE_JOINS
        self._last_stake: dict[int, Money] = {}
        self._mains = house.first_bets
        self._extras = [bet for bet in house.bets.values() if busy and bet not in self._mains]

        self.owed = dict.fromkeys(setter.chance.shuffled(house.seats)[: self._usual], 0)
        self.holder = self.seated[0] if house.shoe.passes and busy else None

    @property
    def seated(self) -> list[int]:
        """The seats taken, in the order the shoe passes."""
        return [seat for seat in self._house.seats if seat in self.owed]

    def leaver(self) -> int | None:
        """Now and then, a seat whose bettor is getting up. The shoe's holder stays."""
        others = [seat for seat in self.seated if seat != self.holder]
        if len(self.owed) > 2 and self._setter.chance.happens(_LEAVES * len(others)):
            return self._setter.chance.pick(others)
        return None

    def leave(self, seat: int) -> None:
        del self.owed[seat]
        self._last_stake.pop(seat, None)

    def sit_at(self, seats: list[int]) -> None:
        self.owed = dict.fromkeys(seats, 0) | self.owed

    def let_one_join(self) -> int | None:
        """Now and then, the seat of a new bettor."""
        chance = self._setter.chance
        if len(self.owed) >= self._usual or not chance.happens(self._joins):
            return None
        seat = chance.pick([seat for seat in self._house.seats if seat not in self.owed])
        self.owed[seat] = 0
        return seat

    def place_bets(self, announced: tuple[int, Money] | None) -> Placed:
        """`announced` is a seat that has just bought in, and the bet that it asked chips for."""
        chance = self._setter.chance
        keen = self.holder or chance.pick(self.seated)  # somebody always bets
        side_bets = chance.shuffled(bet for bet in self._extras if not bet.is_main)
        extras = [bet for bet in self._extras if bet.is_main] + side_bets[:_SIDE_BETS_IN_PLAY]
        placed = {
            seat: self._bets_of(seat, extras)
            for seat in self.seated
            if seat == keen or not chance.happens(self._sits_out)
        }
        if announced:
            self._bet_as_announced(placed, *announced)
        self._keep_to_the_differential(placed)
        return placed

    def worth_working_out(self, coup: Coup) -> dict[str, Money]:
        """Any one bet, after the main bet that it needs. Few lose, as that takes no sum."""
        bets, chance, stakes = self._house.bets, self._setter.chance, self._setter.stakes
        weights = {
            key: (4 if bet.is_main else 1) * (3 if bet.line_for(coup) else 1)
            for key, bet in bets.items()
        }
        key = chance.weighted(weights)
        beside = [chance.pick(bets[key].needs)] if bets[key].needs else []
        return {each: stakes.pick(bets[each]) for each in (*beside, key)}

    def with_a_wrong_bet(self, allowed: Placed) -> Placed:
        """The layout as the bettors first try it, with something that is not allowed."""
        chance, stakes = self._setter.chance, self._setter.stakes
        if self._house.differential and chance.happens(0.4) and (heavy := self._too_heavy(allowed)):
            return heavy
        seat = chance.pick(list(allowed))
        placed = allowed[seat]
        tries: dict[str, list[dict[str, Money]]] = defaultdict(list, over=[], under=[], alone=[])
        for key, stake in placed.items():
            bet = self._house.bets[key]
            tries["over"].append({**placed, key: stakes.over(bet)})
            if under := stakes.under(bet):
                tries["under"].append({**placed, key: under})
            if bet.needs:
                tries["alone"].append({key: stake})
            for rival in bet.excludes:
                tries["excluded"].append({**placed, rival: self._least(self._house.bets[rival])})
        tried = chance.pick(chance.pick([found for found in tries.values() if found]))
        return {**allowed, seat: tried}

    def cheat(self, placed: Placed, coup: Coup) -> Cheat:
        """One move that gains by the cards as they lie; or else a whole bet taken back."""
        chance, cheats = self._setter.chance, self.cheats(placed, coup)
        if cheats:
            return chance.pick(cheats[chance.pick(list(cheats))])
        seat = chance.pick(list(placed))
        key = next(iter(placed[seat]))
        return Cheat("pinch", seat, key, {**placed, seat: _without(placed[seat], key)})

    def cheats(self, placed: Placed, coup: Coup) -> dict[Trick, list[Cheat]]:
        """Those that leave a layout which would be allowed, so that only the change shows."""
        house, found = self._house, defaultdict(list)
        for seat in self.seated:
            for trick, key, bets in self._tricks(placed.get(seat, {}), coup):
                after = {**placed, seat: bets}
                payable = house.suits_the_rack(house.bets[key], bets[key])
                if payable and not objections(house, after):
                    found[trick].append(Cheat(trick, seat, key, after))
        return dict(found)

    def _tricks(
        self, bets: dict[str, Money], coup: Coup
    ) -> Iterator[tuple[Trick, str, dict[str, Money]]]:
        """A stack gains or loses one chip of a colour that it has, and looks the same otherwise."""
        house, winner = self._house, coup.winner
        for key, stake in bets.items():
            result, stack = house.settle(key, stake, coup).result, stack_for(stake, house.chips)
            for chip, _count in (stack or ())[:2]:
                capped = stack_for(stake + chip, house.chips)
                if result == "win" and capped == joined(stack or (), ((chip, 1),)):
                    yield "cap", key, {**bets, key: stake + chip}
                if result == "lose" and stake > chip:
                    yield "pinch", key, {**bets, key: stake - chip}
            if result == "lose" and {key, winner} == set(SIDES) <= house.bets.keys():
                yield "switch", winner, {**_without(bets, key), winner: stake}
        for bet in house.bets.values():
            is_new = bet.key not in bets and not (bet.key in SIDES and bets.keys() & SIDES)
            if bet.is_main and is_new and house.settle(bet.key, bet.minimum, coup).result == "win":
                yield "post", bet.key, {**bets, bet.key: self._setter.stakes.mixed(bet)}

    def _bet_as_announced(self, placed: Placed, seat: int, stake: Money) -> None:
        house = self._house
        allowed = [bet for bet in self._mains if not house.objection(bet, stake)]
        if payable := [bet for bet in allowed if house.suits_the_rack(bet, stake)]:
            placed[seat] = {self._setter.chance.pick(payable).key: stake}
        elif len(placed) > 1:
            placed.pop(seat, None)

    def _too_heavy(self, allowed: Placed) -> Placed | None:
        """One hand's bets raised to their limit, one by one, until they pass the differential."""
        for side in self._setter.chance.shuffled(SIDES):
            heavy = dict(allowed)
            for seat in [seat for seat, placed in heavy.items() if side in placed]:
                heavy[seat] = {**heavy[seat], side: self._most(self._house.bets[side])}
                if objections(self._house, heavy):
                    return heavy
        return None

    def _keep_to_the_differential(self, placed: Placed) -> None:
        """The highest bet on the heavier hand comes down to the minimum, or else is not made."""
        while over_differential(self._house, placed):
            side = max(SIDES, key=lambda side: sum(s.get(side, 0) for s in placed.values()))
            seat = max(placed, key=lambda seat: placed[seat].get(side, 0))
            least = self._least(self._house.bets[side])
            if placed[seat][side] > least:
                placed[seat][side] = least
            elif len(placed) > 1:
                del placed[seat]
            else:  # the least that the chips can pay is over it, and somebody must bet
                placed[seat][side] = self._house.bets[side].minimum

    def _bets_of(self, seat: int, extras: list[Bet]) -> dict[str, Money]:
        chance = self._setter.chance
        main = chance.pick(self._mains)
        stake = self._last_stake.get(seat, 0)
        if not chance.happens(_BETS_THE_SAME) or stake not in self._setter.stakes.every(main):
            stake = self._last_stake[seat] = self._stake(main)
        stakes = {main.key: stake}
        allowed = [bet for bet in extras if not bet.needs or main.key in bet.needs]
        for bet in allowed:
            if (
                bet.is_main
                and chance.happens(_ADDS_A_TIE)
                and stakes.keys().isdisjoint(bet.excludes)
            ):
                stakes[bet.key] = self._stake(bet, at_most=stake)
        most = 2 if len(self._house.seats) <= _ROOMY_TABLE else 1
        for bet in chance.shuffled(bet for bet in allowed if not bet.is_main)[:most]:
            if chance.happens(_ADDS_A_SIDE_BET) and stakes.keys().isdisjoint(bet.excludes):
                stakes[bet.key] = self._stake(bet, at_most=stake)
        return stakes

    def _stake(self, bet: Bet, at_most: Money | None = None) -> Money:
        stakes = self._setter.stakes
        if at_most:  # people risk less on a long shot than on their main bet
            every = stakes.every(bet)
            low = [stake for stake in every if stake * 2 <= at_most] or every[:1]
            return stakes.among(low)
        if self._setter.chance.happens(_BETS_THE_LIMIT):
            return self._most(bet)
        return stakes.mixed(bet)

    def _least(self, bet: Bet) -> Money:
        return self._setter.stakes.every(bet)[0]

    def _most(self, bet: Bet) -> Money:
        return self._setter.stakes.every(bet)[-1]


def _without(bets: dict[str, Money], key: str) -> dict[str, Money]:
    return {other: stake for other, stake in bets.items() if other != key}
