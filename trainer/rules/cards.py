"""Cards, and what they count."""

from collections.abc import Iterable
from typing import NamedTuple

from trainer.errors import CroupierError
from trainer.language import _
from trainer.words import quoted

RANKS = "A23456789TJQK"
SUITS = "shdc"
SUIT_SIGNS = dict(zip(SUITS, "♠♥♦♣", strict=True))
SOME_TEN = "0"  # the rank of a card recorded only by its value: a ten or a picture card

_VALUES = {rank: pips if pips < 10 else 0 for pips, rank in enumerate(RANKS, 1)} | {SOME_TEN: 0}


class Card(NamedTuple):
    """A rank from `A23456789TJQK` and a suit from `shdc`; the suit is empty if none was kept."""

    rank: str
    suit: str = ""

    @property
    def value(self) -> int:
        """An ace counts 1, two to nine their pips, tens and picture cards 0."""
        return _VALUES[self.rank]

    @property
    def face(self) -> str:
        """As it looks on the felt: "10♦"."""
        return self.rank.replace("T", "10") + SUIT_SIGNS.get(self.suit, "")

    def __str__(self) -> str:
        return self.rank + self.suit


Hand = tuple[Card, ...]

DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
WORTH = [[card for card in DECK if card.value == value] for value in range(10)]  # by value


def total(hand: Iterable[Card]) -> int:
    """The last digit of the sum of the cards' values."""
    return sum([_VALUES[card.rank] for card in hand]) % 10


def parse_cards(text: str) -> Hand:
    """Read cards written rank then suit, such as "Ah 10d K". Suits may be left out."""
    hand = []
    for word in text.split():
        spelt = word.replace("10", "T")
        card = Card(spelt[0].upper(), spelt[1:].lower())
        if card.rank not in _VALUES or card.suit not in ("", *SUITS):
            raise CroupierError(
                _('{word} is not a card. Write cards like "Ah", "Td" or "7".', word=quoted(word))
            )
        hand.append(card)
    return tuple(hand)


def faces(hand: Iterable[Card]) -> str:
    """Cards as they look on the felt, for a sentence: "A♥ 10♦"."""
    return " ".join(card.face for card in hand)


def spell(hand: Iterable[Card]) -> str:
    """Cards as the log and JSON write them: "Ah 4d 8c"."""
    return " ".join(map(str, hand))
