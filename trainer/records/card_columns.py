"""A row's two hands, from whichever columns hold its cards."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Literal

from trainer.errors import CroupierError
from trainer.records.cells.calls import Announced
from trainer.records.cells.cards import A_COUP, A_HAND, NO_CARD, ONE_CARD, read_cards
from trainer.records.cells.laying_out import from_both_hands, from_shoe_order
from trainer.records.cells.spellings import is_nothing
from trainer.records.columns import Columns
from trainer.rules import Card, Coup
from trainer.rules.cards import SOME_TEN, Hand
from trainer.rules.coup import SIDES
from trainer.rules.memo import Memo
from trainer.words import quoted

# What a 0 in a third card's place is. Where 0 is both a ten and padding, it is a card if due.
Zero = Literal["card", "padding", "if-due"]

_ZERO = Card(SOME_TEN)


class CardColumns:
    def __init__(self, columns: Columns, zero: Zero = "card") -> None:
        places, self._zero = columns.places, zero
        self._in_shoe_order = "dealt" in places
        self._list_at = places.get("dealt", places.get("both_hands"))
        self._hands = Memo[str, Hand](lambda cell: read_cards(cell, A_HAND))
        self._split_hands = Memo(_read_split_hand)
        self._hand_places = [
            [places[it] for it in (side, f"{side}1", f"{side}2", f"{side}3") if it in places]
            for side in SIDES
        ]

    def read(
        self, columns: Sequence[Sequence[str]], calls: Sequence[Announced]
    ) -> tuple[Iterable[Coup], Sequence[str]]:
        """Some rows' coups, from their columns; and any doubts about which hand a card went to."""
        coups: Iterable[Coup]
        if self._list_at is None:
            player, banker = (self._hands_in(columns, places) for places in self._hand_places)
            coups, doubts = map(Coup, player, banker), ()
        else:
            cards = (read_cards(cell, A_COUP) for cell in columns[self._list_at])
            coups, doubts = zip(*map(self._lay_out, cards, calls), strict=True)
        return coups if self._zero == "card" else map(self._unpadded, coups), doubts

    def _hands_in(self, columns: Sequence[Sequence[str]], places: list[int]) -> Iterator[Hand]:
        if len(places) == 1:
            return map(self._hands.__getitem__, columns[places[0]])
        return map(self._split_hands.__getitem__, zip(*(columns[at] for at in places), strict=True))

    def as_written(self, rows: Iterable[list[str]]) -> Iterator[Coup]:
        """The coups in those of some rows that have one, with every 0 as a card."""
        for row in rows:
            with suppress(CroupierError):
                yield from self.read([[cell] for cell in row], [Announced()])[0]

    def _lay_out(self, cards: Hand, calls: Announced) -> tuple[Coup, str]:
        lay_out = from_shoe_order if self._in_shoe_order else from_both_hands
        if self._zero == "card" or cards[-1] != _ZERO or not self._in_shoe_order:
            return lay_out(cards, calls)
        while cards[4:] and cards[-1] == _ZERO:  # the padding follows the last card, whoever had it
            cards = cards[:-1]
        coup, doubt = lay_out(cards, calls)
        return Coup((*coup.player, _ZERO)[:3], (*coup.banker, _ZERO)[:3]), doubt

    def _unpadded(self, padded: Coup) -> Coup:
        coup = Coup(_without_zero(padded.player), _without_zero(padded.banker))
        for side in SIDES if self._zero == "if-due" else ():
            if padded.hand(side) != coup.hand(side) and coup.ruling(side).draws:
                coup = coup.with_card(side, _ZERO)
        return coup


def _without_zero(hand: Hand) -> Hand:
    return hand[:2] if hand[-1] == _ZERO else hand


def _read_split_hand(cells: tuple[str, ...]) -> Hand:
    """A hand with its third card apart, or with a cell for each card."""
    *firsts, last = cells
    counts = A_HAND if len(firsts) == 1 else ONE_CARD
    cards: Hand = sum((read_cards(cell, counts) for cell in firsts), ())
    if is_nothing(last) or NO_CARD.fullmatch(last.strip().removesuffix(".0")):
        return cards
    third = read_cards(last, ONE_CARD)
    if cards[2:] and third != (_ZERO,) and cards[2].value != third[0].value:
        raise CroupierError(f"The third card of {quoted(firsts[0])} is not {quoted(last)}.")
    return cards if cards[2:] else cards + third
