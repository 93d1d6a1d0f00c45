"""What both tables do from a shoe's burn to its last coup.

Play goes on from the right state whatever is answered, so one mistake is marked once.
"""

from collections import deque
from collections.abc import Iterator

from msgspec.structs import replace

from trainer.practice.kinds import commission, shoe
from trainer.practice.kinds.seats import Settlements
from trainer.practice.question import Question
from trainer.practice.scene import CutCard, Debt, Layout, Occasion, Scene
from trainer.practice.setter import Setter
from trainer.practice.table.bettors import Bettors
from trainer.rules.cards import Card
from trainer.rules.chips import can_make
from trainer.rules.coup import Coup
from trainer.rules.money import Money

_GIVES_UP_THE_SHOE = 0.12


class Table:
    def __init__(self, setter: Setter, busy: float) -> None:
        self._setter = setter
        self._house = setter.house
        self._bettors = Bettors(setter, busy)
        self._number = 0  # of the coup in play
        self._shoe: deque[Card] = deque()
        self._discards = 0

    def play(self, coups: int | None) -> Iterator[Question]:
        """So many coups, from as many shoes as that takes; or with None, one whole shoe."""
        yield from self._one_shoe(coups)
        while coups and self._number < coups:
            yield from self._one_shoe(coups)

    def _coup(self) -> Iterator[Question]:
        """One coup, from the bets to the cards' leaving the felt."""
        raise NotImplementedError

    def _leaves(self, seat: int) -> Iterator[Question]:
        return self._settle_up(seat, "leaving")

    def _one_shoe(self, coups: int | None) -> Iterator[Question]:
        house, rules = self._house, self._house.shoe
        self._shoe, self._discards = deque(self._setter.shoe()), 0
        self._number += 1
        if rules.burn:
            turned_up = self._shoe.popleft() if rules.burn == "value" else None
            yield self._asked(shoe.ask_burn(house, turned_up), about_bets=False)
            self._discards += 1 if turned_up else 0
            self._burn(house.burn_count(turned_up))
        last = None
        while True:
            yield from self._coup()
            if last is None and len(self._shoe) <= rules.cut_card and self._number != coups:
                # With just the cards behind it left, it shows before the next coup's first card.
                before = len(self._shoe) == rules.cut_card
                cut_card = CutCard(self._number + before, before)
                yield self._asked(shoe.ask_last_coup(house, cut_card), about_bets=False)
                last = shoe.last_coup(house, cut_card)
            if self._number in (last, coups):
                break
            if (seat := self._bettors.leaver()) is not None:
                yield from self._leaves(seat)
                self._bettors.leave(seat)
            self._number += 1
        occasion: Occasion = "shoe-ends" if self._number == last else "closing"
        for seat in self._in_pay_order(self._bettors.seated):
            yield from self._settle_up(seat, occasion)

    def _cards(self) -> Iterator[Card]:
        while self._shoe:
            yield self._shoe.popleft()

    def _burn(self, count: int) -> None:
        for _ in range(count):
            self._shoe.popleft()
        self._discards += count

    def _settlements(self, coup: Coup) -> Settlements:
        stakes = self._bettors.stakes
        return {
            seat: [self._house.settle(key, stake, coup) for key, stake in stakes[seat].items()]
            for seat in self._in_pay_order(list(stakes))
        }

    def _gives_up_the_shoe(self, coup: Coup) -> bool:
        return coup.winner != "player" and self._setter.chance.happens(_GIVES_UP_THE_SHOE)

    def _pass_the_shoe(self, coup: Coup, holder: int, gives_up: bool) -> Iterator[Question]:
        seated = self._bettors.seated
        yield self._asked(shoe.ask_holder(self._house, coup, seated, holder, gives_up))
        self._bettors.holder = shoe.next_holder(coup, seated, holder, gives_up)

    def _clear(self, coup: Coup) -> None:
        self._discards += len(coup.dealt)
        self._bettors.clear()

    def _settle_up(self, seat: int, occasion: Occasion) -> Iterator[Question]:
        if owed := self._bettors.owed[seat]:
            debt = Debt(seat, owed, self._handed_over(owed), occasion)
            yield self._asked(commission.ask_change(self._house, debt), seat)
            self._bettors.owed[seat] = 0

    def _handed_over(self, owed: Money) -> Money:
        """The least chip that more than covers a debt; for a big one, a few of the highest."""
        chips = self._house.chips
        several = (owed // max(chips) + 1) * max(chips)
        offers = [*sorted(chip for chip in chips if chip > owed), several]
        return next((offer for offer in offers if can_make(offer - owed, chips)), owed)

    def _in_pay_order(self, seats: list[int]) -> list[int]:
        return sorted(seats, reverse=self._house.highest_first)

    def _asked(
        self, question: Question, in_hand: int | None = None, *, about_bets: bool = True
    ) -> Question:
        """The question with the layout as it lies now."""
        layout = Layout(
            seats=self._bettors.seats(),
            holder=self._bettors.holder,
            in_hand=in_hand,
            matters=about_bets,
            in_shoe=len(self._shoe),
            discards=self._discards,
        )
        scene = Scene(self._house, (layout, *question.scene.parts))
        return replace(question, scene=scene, coup=self._number)
