"""A skill's terms: the part of a house that decides its answers.

Work done in one house counts in another that asks nothing new of it. Names, wordings and limits
are no terms: the first two are labels, and limits are on the table's sign for the trainee to read.
"""

from collections.abc import Hashable, Iterable, Iterator

from trainer.practice.chip_faces import plain_hues
from trainer.practice.kinds import kind_named, kind_of
from trainer.rules.bets import Bet
from trainer.rules.house import House

_TERMS: dict[tuple[str, str], frozenset[Hashable]] = {}  # by skill, and the house file's text


def counts_in(house: House, done_in: House, skills: Iterable[str]) -> bool:
    """Each of `skills` is a skill's name or the start of one, such as a kind."""
    return done_in.text == house.text or all(
        _terms(skill, house) <= _terms(skill, done_in) for skill in skills
    )


def is_of_the_house(skill: str) -> bool:
    """Whether reports keep its figures apart for each house."""
    return kind_named(kind_of(skill)).of_the_house


def _terms(skill: str, house: House) -> frozenset[Hashable]:
    if (skill, house.text) not in _TERMS:
        _TERMS[skill, house.text] = frozenset(_list_terms(skill.split("."), house))
    return _TERMS[skill, house.text]


def _list_terms(skill: list[str], house: House) -> Iterator[Hashable]:
    bets = list(house.bets.values())
    charged = [bet for bet in bets if any(line.commission for line in bet.pays)]
    match skill:
        case ["payout", _, key, *_]:
            yield from (_pay(house, bet) for bet in bets if bet.key == key)
        case ["payout", sort]:
            yield from (_pay(house, bet) for bet in bets if bet.is_main == (sort == "main"))
        case ["payout" | "audit", *_]:
            yield from (_pay(house, bet) for bet in bets)
        case ["commission" | "change", *_]:
            yield from (_commission(house, bet) for bet in charged)
        case ["chips", "even-money"] | ["buy-in" | "colour-up", *_]:
            yield tuple(house.chips)
        case ["chips", *sort]:
            yield tuple(house.chips)
            yield from (_pay(house, bet) for bet in (charged if sort == ["commission"] else bets))
        case ["stack", *_]:
            yield from _colours(house)
        case ["losers", *_]:
            yield from ((bet.key, bet.pays) for bet in bets)
        case ["pay-order", *_]:
            yield house.highest_first
        case ["action", *_]:
            yield (
                house.highest_first,
                house.take_order or house.pay_order,
                house.marks_commission,
                house.shoe.passes,
            )
        case ["watch", *_]:
            yield from (_pay(house, bet) for bet in bets)
            yield from _colours(house)
        case ["call", *_]:
            yield house.calls.language, house.calls.stands, house.calls.naturals
        case ["remedy", *_]:
            yield house.remedies, house.over_maximum
        case ["burn", *_]:
            yield house.shoe.burn, house.shoe.burn == "decks" and house.decks
        case ["last-coup", *_]:
            yield house.shoe.coups_after_cut_card
        case ["shoe-holder", *_]:
            yield house.shoe.passes


def _colours(house: House) -> Iterable[Hashable]:
    """A chip is the same one whether it is called "red" or "rojo"."""
    return (house.chips | plain_hues(house)).items()


def _pay(house: House, bet: Bet) -> Hashable:
    is_charged = any(line.commission for line in bet.pays)
    is_rounded = is_charged or any(line.multiple.denominator > 1 for line in bet.pays)
    rounding = (house.unit, house.round_winnings)
    return bet.key, bet.pays, is_rounded and rounding, is_charged and house.commission


def _commission(house: House, bet: Bet) -> Hashable:
    rates = frozenset((line.multiple, line.commission) for line in bet.pays if line.commission)
    return bet.key, rates, house.commission.round, house.commission.round_to
