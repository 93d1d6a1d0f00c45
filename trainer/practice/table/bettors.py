"""The people round the table: who sits where, what they bet, and what they owe."""

from collections import defaultdict

from trainer.practice.kinds.seats import Placed, objections, over_differential
from trainer.practice.scene import Seat
from trainer.practice.setter import Setter
from trainer.rules.bets import Bet
from trainer.rules.coup import SIDES
from trainer.rules.money import Money
from trainer.rules.rack import suits_the_rack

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


class Bettors:
    def __init__(self, setter: Setter, busy: float) -> None:
        self._setter = setter
        self._house = house = setter.house
        self._usual = min(len(house.seats), max(2, round(len(house.seats) * busy / 100)))
        self._sits_out = 0 if busy == 100 else _SITS_OUT
        self._joins = 1 if busy == 100 else _SOMEONE_JOINS
        self._last_stake: dict[int, Money] = {}
        self._mains = house.first_bets
        self._extras = [bet for bet in house.bets.values() if bet not in self._mains]

        self.owed = dict.fromkeys(setter.chance.shuffled(house.seats)[: self._usual], 0)
        self.stakes: Placed = {}
        self.paid: defaultdict[int, list[str]] = defaultdict(list)
        self.holder = self.seated[0] if house.shoe.passes else None

    @property
    def seated(self) -> list[int]:
        """The seats taken, in the order the shoe passes."""
        return [seat for seat in self._house.seats if seat in self.owed]

    def seats(self) -> tuple[Seat, ...]:
        return tuple(
            Seat(
                number=seat,
                taken=seat in self.owed,
                stakes=dict(self.stakes.get(seat, {})),
                owed=self.owed.get(seat, 0),
                paid=tuple(self.paid[seat]),
            )
            for seat in self._house.seats
        )

    def open_bets(self) -> dict[int, list[str]]:
        """Each seat that is taken, with its bets that are not yet settled."""
        return {
            seat: [bet for bet in self.stakes.get(seat, {}) if bet not in self.paid[seat]]
            for seat in self.seated
        }

    def clear(self) -> None:
        self.stakes = {}
        self.paid.clear()

    def leaver(self) -> int | None:
        """Now and then, a seat whose bettor is getting up. The shoe's holder stays."""
        others = [seat for seat in self.seated if seat != self.holder]
        if len(self.owed) > 2 and self._setter.chance.happens(_LEAVES * len(others)):
            return self._setter.chance.pick(others)
        return None

    def leave(self, seat: int) -> None:
        del self.owed[seat]
        self._last_stake.pop(seat, None)

    def let_one_join(self) -> int | None:
        """Now and then, the seat of a new bettor."""
        chance = self._setter.chance
        if len(self.owed) >= self._usual or not chance.happens(self._joins):
            return None
        seat = chance.pick([seat for seat in self._house.seats if seat not in self.owed])
        self.owed[seat] = 0
        return seat

    def place_bets(self, announced: tuple[int, Money] | None = None) -> None:
        """`announced` is a seat that has just bought in, and the bet that it asked chips for."""
        chance = self._setter.chance
        keen = self.holder or chance.pick(self.seated)  # somebody always bets
        side_bets = chance.shuffled(bet for bet in self._extras if not bet.is_main)
        extras = [bet for bet in self._extras if bet.is_main] + side_bets[:_SIDE_BETS_IN_PLAY]
        self.stakes = {
            seat: self._bets_of(seat, extras)
            for seat in self.seated
            if seat == keen or not chance.happens(self._sits_out)
        }
        if announced:
            self._bet_as_announced(*announced)
        self._keep_to_the_differential()

    def with_a_wrong_bet(self) -> Placed:
        """The layout as the bettors first try it, with something that is not allowed."""
        chance, stakes = self._setter.chance, self._setter.stakes
        if self._house.differential and chance.happens(0.4) and (heavy := self._too_heavy()):
            return heavy
        seat = chance.pick(list(self.stakes))
        placed = self.stakes[seat]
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
        return {**self.stakes, seat: tried}

    def with_a_changed_bet(self, seat: int) -> Placed:
        """The layout once a seat has raised or withdrawn a bet."""
        placed = dict(self.stakes[seat])
        key = next(iter(placed))
        if self._setter.chance.happens(0.7):
            placed[key] += self._setter.stakes.mixed(self._house.bets[key])
        else:
            del placed[key]
        return {**self.stakes, seat: placed}

    def _bet_as_announced(self, seat: int, stake: Money) -> None:
        house = self._house
        allowed = [bet for bet in self._mains if not house.objection(bet, stake)]
        if payable := [bet for bet in allowed if suits_the_rack(house, bet, stake)]:
            self.stakes[seat] = {self._setter.chance.pick(payable).key: stake}
        elif len(self.stakes) > 1:
            self.stakes.pop(seat, None)

    def _too_heavy(self) -> Placed | None:
        """One hand's bets raised to their limit, one by one, until they pass the differential."""
        for side in self._setter.chance.shuffled(SIDES):
            heavy = dict(self.stakes)
            for seat in [seat for seat, placed in heavy.items() if side in placed]:
                heavy[seat] = {**heavy[seat], side: self._most(self._house.bets[side])}
                if objections(self._house, heavy):
                    return heavy
        return None

    def _keep_to_the_differential(self) -> None:
        """The highest bet on the heavier hand comes down to the minimum, or else is not made."""
        while over_differential(self._house, self.stakes):
            side = max(SIDES, key=lambda side: sum(s.get(side, 0) for s in self.stakes.values()))
            seat = max(self.stakes, key=lambda seat: self.stakes[seat].get(side, 0))
            least = self._least(self._house.bets[side])
            if self.stakes[seat][side] > least:
                self.stakes[seat][side] = least
            elif len(self.stakes) > 1:
                del self.stakes[seat]
            else:  # the least that the chips can pay is over it, and somebody must bet
                self.stakes[seat][side] = self._house.bets[side].minimum

    def _bets_of(self, seat: int, extras: list[Bet]) -> dict[str, Money]:
        chance = self._setter.chance
        main = chance.pick(self._mains)
        stake = self._last_stake.get(seat)
        if not (stake and chance.happens(_BETS_THE_SAME)) or self._house.objection(main, stake):
            stake = self._last_stake[seat] = self._stake(main)
        stakes = {main.key: self._setter.stakes.payable(main, stake)}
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
            return stakes.payable(bet, stakes.among(low))
        if self._setter.chance.happens(_BETS_THE_LIMIT):
            return self._most(bet)
        return stakes.mixed(bet)

    def _least(self, bet: Bet) -> Money:
        return self._setter.stakes.payable(bet, self._setter.stakes.every(bet)[0])

    def _most(self, bet: Bet) -> Money:
        return self._setter.stakes.payable(bet, self._setter.stakes.every(bet)[-1])
