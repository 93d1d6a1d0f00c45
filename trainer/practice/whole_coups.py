"""Random coups off a shuffled shoe, with every call in the table's order."""

from collections.abc import Iterator

from msgspec.structs import replace

from trainer.practice.kinds import draw, payout, total, winner
from trainer.practice.question import Question
from trainer.practice.setter import Setter
from trainer.rules.coup import SIDES, Coup
from trainer.rules.house import House


def whole_coups(setter: Setter, count: int) -> Iterator[Question]:
    shoe = setter.shoe()
    for number in range(1, count + 1):
        if len(shoe) <= max(setter.house.shoe.cut_card, 6):
            shoe = setter.shoe()
        coup = Coup.deal(shoe)
        for question in (*card_questions(setter.house, coup), _one_bet(setter, coup)):
            yield replace(question, coup=number)


def card_questions(house: House, coup: Coup) -> Iterator[Question]:
    for side in SIDES:
        yield total.ask(house, coup.before("player"), side)
    # Naturals get the draw questions too, so that the sequence gives nothing away.
    for side, after in zip(SIDES, (coup.before("banker"), coup), strict=True):
        yield draw.ask(house, coup, side)
        if len(coup.hand(side)) == 3:
            yield total.ask(house, after, side)
    yield winner.ask(house, coup)


def _one_bet(setter: Setter, coup: Coup) -> Question:
    house = setter.house
    # A bet that loses takes no working out, so those that do not are picked more often.
    weights = {
        key: (4 if bet.is_main else 1) * (3 if bet.line_for(coup) else 1)
        for key, bet in house.bets.items()
    }
    bet = house.bets[setter.chance.weighted(weights)]
    return payout.ask(house, coup, bet, setter.stakes.pick(bet), payout.beside(setter, bet))
