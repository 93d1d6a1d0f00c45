"""The people round the table: who sits where, what they bet, and what they owe."""

from typing import Literal

from trainer.practice.scene import Layout, Seat
from trainer.practice.setter import Setter
from trainer.practice.stakes import least_chip
from trainer.rules.bets import Bet
from trainer.rules.money import Money

# The chance of each, for one bettor in one coup.
_SITS_OUT = 0.12
_LEAVES = 0.03
_BETS_THE_SAME = 0.4
_BETS_THE_LIMIT = 0.04
_ADDS_A_TIE = 0.2
_ADDS_A_SIDE_BET = 0.3

# The chance of each, in one coup.
_SOMEONE_JOINS = 0.35
_A_BET_IS_WRONG = 0.2

# These keep a layout and its limits on one screen.
_SIDE_BETS_IN_PLAY = 4  # different ones, in one coup
_ROOMY_TABLE = 8  # seats; with more, each has one side bet at most


class Bettors:
    def __init__(self, setter: Setter, busy: float) -> None:
        self._setter = setter
        self._house = house = setter.house
        self._usual = min(len(house.seats), max(2, round(len(house.seats) * busy / 100)))
        self._sits_out = 0 if busy == 100 else _SITS_OUT
        self._joins = 1 if busy == 100 else _SOMEONE_JOINS
        self._last_stake: dict[int, Money] = {}
        alone = [bet for bet in house.bets.values() if not bet.needs]
        self._mains = [bet for bet in alone if bet.key in ("player", "banker")] or alone
        self._extras = [bet for bet in house.bets.values() if bet not in self._mains]

        self.owed = dict.fromkeys(setter.chance.shuffled(house.seats)[: self._usual], 0)
        self.stakes: dict[int, dict[str, Money]] = {}
        self.holder = self.seated[0] if house.shoe.passes else None

    @property
    def seated(self) -> list[int]:
        """The seats taken, in the order the shoe passes."""
        return [seat for seat in self._house.seats if seat in self.owed]

    def layout(
        self, eyes_on: Literal["limits", "cards", "bets"], in_hand: int | None = None
    ) -> Layout:
        seats = tuple(
            Seat(seat, seat in self.owed, dict(self.stakes.get(seat, {})), self.owed.get(seat, 0))
            for seat in self._house.seats
        )
        return Layout(seats, self.holder, in_hand, eyes_on)

    def leaver(self) -> int | None:
        """Now and then, a seat whose bettor is getting up. The shoe's holder stays."""
        others = [seat for seat in self.seated if seat != self.holder]
        if len(self.owed) > 2 and self._setter.chance.happens(_LEAVES * len(others)):
            return self._setter.chance.pick(others)
        return None

    def leave(self, seat: int) -> None:
        del self.owed[seat]
        self._last_stake.pop(seat, None)

    def let_one_join(self) -> None:
        chance = self._setter.chance
        if len(self.owed) < self._usual and chance.happens(self._joins):
            self.owed[chance.pick([s for s in self._house.seats if s not in self.owed])] = 0

    def place_bets(self) -> None:
        chance = self._setter.chance
        keen = self.holder or chance.pick(self.seated)  # somebody always bets
        side_bets = chance.shuffled(bet for bet in self._extras if not bet.is_main)
        extras = [bet for bet in self._extras if bet.is_main] + side_bets[:_SIDE_BETS_IN_PLAY]
        self.stakes = {
            seat: self._bets_of(seat, extras)
            for seat in self.seated
            if seat == keen or not chance.happens(self._sits_out)
        }

    def wrong_bets(self) -> tuple[int, dict[str, Money]] | None:
        """Now and then, a seat and the bets it tries first, one of which may not stand."""
        chance = self._setter.chance
        if not chance.happens(_A_BET_IS_WRONG):
            return None
        seat = chance.pick(list(self.stakes))
        stakes = self.stakes[seat]
        tries: dict[str, list[dict[str, Money]]] = {"over": [], "under": [], "alone": []}
        for key, stake in stakes.items():
            bet = self._house.bets[key]
            chip = max(bet.step, least_chip(bet))
            over = bet.maximum + chip * chance.pick((5, 10, 25))
            tries["over"].append({**stakes, key: over})
            if (under := bet.minimum - chip * chance.pick((1, 2))) > 0:
                tries["under"].append({**stakes, key: under})
            if bet.needs:
                tries["alone"].append({key: stake})
        return seat, chance.pick(chance.pick([found for found in tries.values() if found]))

    def _bets_of(self, seat: int, extras: list[Bet]) -> dict[str, Money]:
        chance = self._setter.chance
        main = chance.pick(self._mains)
        stake = self._last_stake.get(seat)
        if not (stake and chance.happens(_BETS_THE_SAME)) or self._house.objection(main, stake):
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
            return stakes.among([stake for stake in every if stake * 2 <= at_most] or every[:1])
        if self._setter.chance.happens(_BETS_THE_LIMIT):
            return stakes.every(bet)[-1]
        return stakes.mixed(bet)
