"""The one table, from a shoe's burn to its last coup. A dealer takes each coup step by step.

A trainee's wrong answer is never played, so one mistake is marked once.
"""

from collections import deque
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from trainer.practice.kinds import KINDS, commission, exchange, shoe
from trainer.practice.question import Deal, Question
from trainer.practice.scene import (
    BuyIn,
    Cards,
    CutCard,
    Debt,
    Layout,
    Occasion,
    Part,
    Scene,
    Seat,
)
from trainer.practice.setter import Setter
from trainer.practice.table.bettors import Bettors
from trainer.practice.table.felt import Felt, Step
from trainer.rules.cards import Card, Hand
from trainer.rules.chips import can_make
from trainer.rules.coup import Coup
from trainer.rules.money import Money

_GIVES_UP_THE_SHOE = 0.12

# Takes one coup from its bets to its clearing, and asks the trainee about it.
Dealer = Callable[["Table"], Iterator[Question]]


class Table:
    def __init__(self, setter: Setter, deal: Deal, busy: float | None) -> None:
        """With `busy` None there is one bettor, and nothing to do between coups."""
        self.setter = setter
        self.house = setter.house
        self.bettors = Bettors(setter, busy)
        self.felt = Felt(self.house)
        self.shoe: deque[Card] = deque()
        self.number = 0  # of the coup in play
        self.gives_up_the_shoe = False  # its holder, after this coup
        self._discards = 0
        self._chores = [key for key, kind in KINDS.items() if busy and deal in kind.deals]

    def play(self, dealer: Dealer, coups: int | None) -> Iterator[Question]:
        """So many coups, from as many shoes as that takes; or with None, one whole shoe."""
        yield from self._one_shoe(dealer, coups)
        while coups and self.number < coups:
            yield from self._one_shoe(dealer, coups)

    # What a dealer does

    def make(self, step: Step) -> None:
        """Carry out a step, whether or not it is right."""
        felt, bettors = self.felt, self.bettors
        match step.verb:
            case "close" | "call":
                self.felt = replace(felt, call=step.words)
            case "player" | "banker" if felt.coup:
                self._lay(felt.coup.with_card(step.verb, self.shoe.popleft()))
            case "player":
                self._lay(Coup.deal([self.shoe.popleft() for _ in range(4)]))
            case "take" | "pay" | "mark":
                self.felt = replace(felt, done=(*felt.done, step))
                if step.verb == "mark" and step.seat:
                    bettors.owed[step.seat] += step.amount
            case "pass":
                assert bettors.holder
                bettors.holder = shoe.next_seat(bettors.seated, bettors.holder)
                self.felt = replace(felt, shoe_passes=False)
            case "clear":
                self._discards += len(felt.coup.dealt) if felt.coup else 0
                self.felt = replace(felt, coup=None, call="")

    @property
    def next_step(self) -> Step:
        return self.felt.duty().steps[0]

    def make_all(self, *verbs: str) -> None:
        """Carry out the right steps, for as long as they are of these sorts."""
        while (step := self.next_step).verb in verbs:
            self.make(step)
            if step.verb == "clear":
                return

    def burn(self, count: int) -> None:
        for _ in range(count):
            self.shoe.popleft()
        self._discards += count

    def bring_up(self, cards: Hand) -> None:
        """Make these the next cards. One that the shoe lacks takes the place of its last."""
        for card in cards:
            self.shoe.remove(card if card in self.shoe else self.shoe[-1])
        self.shoe.extendleft(reversed(cards))

    @property
    def coming(self) -> Coup:
        """The coup that the next cards in the shoe make."""
        return Coup.deal(self.shoe)

    def _lay(self, coup: Coup) -> None:
        """Put new cards down. The last of them decides whether the shoe moves on."""
        may_pass = self.bettors.holder is not None and not coup.next_card
        may_give_up = may_pass and coup.winner != "player"
        self.gives_up_the_shoe = may_give_up and self.setter.chance.happens(_GIVES_UP_THE_SHOE)
        passes = self.gives_up_the_shoe or (may_pass and coup.winner == "player")
        self.felt = replace(self.felt, coup=coup, call="", shoe_passes=passes)

    # What a trainee sees

    def scene(self, *more: Part, in_hand: int | None = None, about_bets: bool = True) -> Scene:
        """The whole table as it lies now, and more."""
        layout = Layout(
            seats=tuple(self._seats()),
            holder=self.bettors.holder,
            in_hand=in_hand,
            matters=about_bets,
            in_shoe=len(self.shoe),
            discards=self._discards,
            call=self.felt.call,
        )
        has_cards = any(isinstance(part, Cards) for part in more)
        cards = [Cards(self.felt.coup)] if self.felt.coup and not has_cards else []
        return Scene(self.house, (layout, *cards, *more))

    def asked(
        self, question: Question, in_hand: int | None = None, *, about_bets: bool = True
    ) -> Question:
        scene = self.scene(*question.scene.parts, in_hand=in_hand, about_bets=about_bets)
        return replace(question, scene=scene, coup=self.number)

    def _seats(self) -> Iterator[Seat]:
        felt, owed = self.felt, self.bettors.owed
        placed, paid = felt.placed, felt.winnings
        for seat in self.house.seats:
            winnings = paid.get(seat, {})
            yield Seat(
                number=seat,
                taken=seat in owed,
                stakes=placed.get(seat, {}),
                owed=owed.get(seat, 0),
                paid=tuple(winnings),
                winnings=winnings,
                spots=tuple(bet for at, bet in felt.stakes if at == seat),
            )

    # Between coups

    def _one_shoe(self, dealer: Dealer, coups: int | None) -> Iterator[Question]:
        house, rules = self.house, self.house.shoe
        self.shoe, self._discards = deque(self.setter.shoe()), 0
        self.number += 1
        if rules.burn:
            turned_up = self.shoe.popleft() if rules.burn == "value" else None
            yield from self._chore(shoe.ask_burn(house, turned_up))
            self._discards += 1 if turned_up else 0
            self.burn(house.burn_count(turned_up))
        last = None
        while True:
            yield from self._bets_go_down()
            yield from dealer(self)
            self.felt = Felt(house)
            if last is None and len(self.shoe) <= rules.cut_card and self.number != coups:
                # With just the cards behind it left, it shows before the next coup's first card.
                before = len(self.shoe) == rules.cut_card
                cut_card = CutCard(self.number + before, before)
                yield from self._chore(shoe.ask_last_coup(house, cut_card))
                last = shoe.last_coup(house, cut_card)
            if self.number in (last, coups):
                break
            if (seat := self.bettors.leaver()) is not None:
                yield from self._leaves(seat)
            self.number += 1
        occasion: Occasion = "shoe-ends" if self.number == last else "closing"
        for seat in sorted(self.bettors.seated, reverse=house.highest_first):
            yield from self._settle_up(seat, occasion)

    def _chore(self, question: Question, seat: int | None = None) -> Iterator[Question]:
        """It is asked only where it is a part of the trainee's job."""
        if question.kind in self._chores:
            yield self.asked(question, seat, about_bets=seat is not None)

    def _bets_go_down(self) -> Iterator[Question]:
        house, chance, announced = self.house, self.setter.chance, None
        if (seat := self.bettors.let_one_join()) and "buy-in" in self._chores:
            skill = chance.pick(exchange.buy_in_skills(house))
            question = exchange.ask_buy_in(house, chance, skill)
            yield self.asked(question, seat)
            buy_in = question.scene.find(BuyIn)
            announced = (seat, buy_in.first_bet) if buy_in else None
        self.felt = Felt(house).with_bets(self.bettors.place_bets(announced))

    def _leaves(self, seat: int) -> Iterator[Question]:
        yield from self._settle_up(seat, "leaving")
        if skills := exchange.colour_up_skills(self.house):
            chance = self.setter.chance
            question = exchange.ask_colour_up(self.house, chance, chance.pick(skills))
            yield from self._chore(question, seat)
        self.bettors.leave(seat)

    def _settle_up(self, seat: int, occasion: Occasion) -> Iterator[Question]:
        if owed := self.bettors.owed[seat]:
            debt = Debt(seat, owed, self._handed_over(owed), occasion)
            yield from self._chore(commission.ask_change(self.house, debt), seat)
            self.bettors.owed[seat] = 0

    def _handed_over(self, owed: Money) -> Money:
        """The least chip that more than covers a debt; for a big one, a few of the highest."""
        chips = self.house.chips
        several = (owed // max(chips) + 1) * max(chips)
        offers = [*sorted(chip for chip in chips if chip > owed), several]
        return next((offer for offer in offers if can_make(offer - owed, chips)), owed)
