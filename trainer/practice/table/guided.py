"""The croupier's whole job, in order. Play goes on from the correct state, whatever is answered."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal

from msgspec.structs import replace

from trainer.practice.kinds import commission, payout, total
from trainer.practice.question import Question
from trainer.practice.setter import Setter
from trainer.practice.table import questions
from trainer.practice.table.bettors import Bettors
from trainer.rules.coup import SIDES, Coup
from trainer.rules.money import Money
from trainer.rules.shoe import Shoe

_GIVES_UP_THE_SHOE = 0.12


class GuidedTable:
    def __init__(self, setter: Setter, busy: float) -> None:
        self._setter = setter
        self._house = setter.house
        self._bettors = Bettors(setter, busy)
        self._number = 0  # of the coup in play

    def play(self, coups: int | None) -> Iterator[Question]:
        """So many coups, from as many shoes as that takes; or with None, one whole shoe."""
        yield from self._shoe(coups)
        while coups and self._number < coups:
            yield from self._shoe(coups)

    def _shoe(self, coups: int | None) -> Iterator[Question]:
        house, rules = self._house, self._house.shoe
        shoe = self._setter.shoe()
        self._number += 1
        if rules.burn:
            turned_up = next(shoe) if rules.burn == "value" else None
            yield self._asked(questions.burn(house, turned_up), "cards")
            list(islice(shoe, house.burn_count(turned_up)))
        last = None
        while True:
            yield from self._coup(shoe)
            if last is None and len(shoe) <= rules.cut_card and self._number != coups:
                # With just the cards behind it left, it shows before the next coup's first card.
                before = len(shoe) == rules.cut_card
                question = questions.last_coup(house, self._number + before, before_it=before)
                yield self._asked(question, "cards")
                last = int(question.expected)
            if self._number in (last, coups):
                break
            if (seat := self._bettors.leaver()) is not None:
                yield from self._settle_up(seat, f"The bettor in seat {seat} is leaving.")
                self._bettors.leave(seat)
            self._number += 1
        occasion = "The shoe has ended." if self._number == last else "The table is closing."
        for seat in self._in_pay_order(self._bettors.seated):
            yield from self._settle_up(seat, occasion)

    def _coup(self, shoe: Shoe) -> Iterator[Question]:
        coup = Coup.deal(shoe)
        yield from self._open_the_betting()
        yield from self._deal(coup)
        yield from self._settle(coup)
        bettors = self._bettors
        if bettors.holder is not None:
            gives_up = coup.winner != "player" and self._setter.chance.happens(_GIVES_UP_THE_SHOE)
            question = questions.shoe_holder(
                self._house, coup, bettors.seated, bettors.holder, gives_up
            )
            yield self._asked(question, "bets")
            bettors.holder = int(question.expected)
        bettors.stakes = {}

    def _open_the_betting(self) -> Iterator[Question]:
        bettors = self._bettors
        bettors.let_one_join()
        bettors.place_bets()
        put_right = dict(bettors.stakes)
        if wrong := bettors.wrong_bets():
            bettors.stakes[wrong[0]] = wrong[1]
        yield self._asked(questions.limits(self._house, bettors.stakes), "limits")
        bettors.stakes = put_right

    def _deal(self, finished: Coup) -> Iterator[Question]:
        house, coup = self._house, finished.before("player")
        for side in SIDES:
            yield self._asked(total.ask(house, coup, side), "cards")
        yield self._asked(questions.next_card(house, coup), "cards")
        while drawing := coup.next_card:
            coup = coup.with_card(drawing, finished.hand(drawing)[2])
            yield self._asked(total.ask(house, coup, drawing), "cards")
            yield self._asked(questions.next_card(house, coup), "cards")

    def _settle(self, coup: Coup) -> Iterator[Question]:
        house, bettors = self._house, self._bettors
        settlements = {
            seat: [house.settle(key, stake, coup) for key, stake in bettors.stakes[seat].items()]
            for seat in self._in_pay_order(list(bettors.stakes))
        }
        in_order = [(seat, due) for seat, dues in settlements.items() for due in dues]
        yield self._asked(questions.result(house, coup, settlements), "cards")
        yield self._asked(questions.losers(house, coup, settlements), "bets")
        for seat, due in in_order:
            if due.result == "lose":
                del bettors.stakes[seat][due.bet.key]
        yield self._asked(questions.pay_order(house, coup, settlements), "bets")
        for seat, due in in_order:
            if due.result != "win":
                continue
            yield self._asked(payout.ask(house, coup, due.bet, due.stake), "bets", seat)
            if house.commission.marked and due.line and due.line.commission:
                question = commission.ask(house, coup, due.bet, due.line, due.stake)
                yield self._asked(question, "bets", seat)
                bettors.owed[seat] += due.commission
            del bettors.stakes[seat][due.bet.key]

    def _settle_up(self, seat: int, occasion: str) -> Iterator[Question]:
        if owed := self._bettors.owed[seat]:
            question = questions.change(self._house, seat, owed, self._handed_over(owed), occasion)
            yield self._asked(question, "bets", seat)
            self._bettors.owed[seat] = 0

    def _handed_over(self, owed: Money) -> Money:
        """The least chip that more than covers a debt; for a big one, a few of the highest."""
        highest = max(self._house.chips)
        enough = [chip for chip in self._house.chips if chip > owed]
        return min(enough, default=(owed // highest + 1) * highest)

    def _in_pay_order(self, seats: list[int]) -> list[int]:
        return sorted(seats, reverse=self._house.highest_first)

    def _asked(
        self,
        question: Question,
        eyes_on: Literal["limits", "cards", "bets"],
        in_hand: int | None = None,
    ) -> Question:
        """The question with the layout as it lies now."""
        scene = replace(question.scene, layout=self._bettors.layout(eyes_on, in_hand))
        return replace(question, scene=scene, coup=self._number)
