"""The guided table: it names each step of the dealer's job, in order."""

from collections.abc import Generator, Iterator
from functools import partial

from msgspec.structs import replace

from trainer.practice.kinds import commission, next_card, payout, seats, total, winner
from trainer.practice.question import Question
from trainer.practice.table.table import Table
from trainer.rules.coup import SIDES, WINNERS, Coup
from trainer.rules.house import House
from trainer.rules.money import Cost, cost_of

_A_BET_IS_WRONG = 0.2  # the chance, in one coup


class GuidedTable(Table):
    def _coup(self) -> Iterator[Question]:
        yield from self._open_the_betting()
        coup = yield from self._deal()
        yield from self._settle(coup)
        if (holder := self._bettors.holder) is not None:
            yield from self._pass_the_shoe(coup, holder, self._gives_up_the_shoe(coup))
        self._clear(coup)

    def _open_the_betting(self) -> Iterator[Question]:
        bettors = self._bettors
        bettors.let_one_join()
        bettors.place_bets()
        allowed = bettors.stakes
        if self._setter.chance.happens(_A_BET_IS_WRONG):
            bettors.stakes = bettors.with_a_wrong_bet()
        yield self._asked(seats.ask_limits(self._house, bettors.stakes))
        bettors.stakes = allowed

    def _deal(self) -> Generator[Question, None, Coup]:
        house, asked = self._house, partial(self._asked, about_bets=False)
        coup = Coup.deal([self._shoe.popleft() for _ in range(4)])
        for side in SIDES:
            yield asked(total.ask(house, coup, side))
        yield asked(next_card.ask(house, coup))
        while drawing := coup.next_card:
            coup = coup.with_card(drawing, self._shoe.popleft())
            yield asked(total.ask(house, coup, drawing))
            yield asked(next_card.ask(house, coup))
        return coup

    def _settle(self, coup: Coup) -> Iterator[Question]:
        house, bettors = self._house, self._bettors
        settlements = self._settlements(coup)
        in_order = [(seat, due) for seat, dues in settlements.items() for due in dues]
        cost = partial(cost_of_miscall, house, coup, settlements)
        yield self._asked(replace(winner.ask(house, coup), cost=cost), about_bets=False)
        yield self._asked(seats.ask_losers(house, coup, settlements))
        for seat, due in in_order:
            if due.result == "lose":
                del bettors.stakes[seat][due.bet.key]
        yield self._asked(seats.ask_pay_order(house, coup, settlements))
        for seat, due in in_order:
            if due.result != "win":
                continue
            yield self._asked(payout.ask(house, coup, due.bet, due.stake), seat)
            if house.commission.marked and due.line and due.line.commission:
                yield self._asked(commission.ask(house, coup, due.bet, due.line, due.stake), seat)
                bettors.owed[seat] += due.commission
            del bettors.stakes[seat][due.bet.key]


def cost_of_miscall(house: House, coup: Coup, settlements: seats.Settlements, called: str) -> Cost:
    """The main bets, settled as if the hand called had won."""
    as_called = next(each for each in WINNERS if each == called)
    mains = [due for dues in settlements.values() for due in dues if due.bet.is_main]
    return cost_of(
        *(payout.net_if_called(house, d.bet, d.stake, coup, as_called) - d.net for d in mains)
    )
