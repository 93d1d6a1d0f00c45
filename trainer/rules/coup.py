"""One coup: two hands, as far as they have been dealt."""

from collections.abc import Iterable
from itertools import islice
from typing import Literal

from msgspec import Struct

from trainer.errors import CroupierError
from trainer.language import N_, Labels, _, ngettext
from trainer.rules.cards import Card, Hand, parse_cards, spell, total
from trainer.rules.tableau import NATURALS, Ruling, banker_ruling, player_ruling
from trainer.words import quoted

Side = Literal["player", "banker"]
Winner = Literal["player", "banker", "tie"]

SIDES: tuple[Side, ...] = ("player", "banker")
WINNERS: tuple[Winner, ...] = ("player", "banker", "tie")
# Translators: the two hands and the result. Player is never the word for a bettor.
NAMES = Labels[str]({"player": N_("Player"), "banker": N_("Banker"), "tie": N_("Tie")})


def winner_of(player: int, banker: int) -> Winner:
    """The result, from the two final totals."""
    return "tie" if player == banker else "player" if player > banker else "banker"


def _is_player(side: Side) -> bool:
    # A script that asks about "Player" must not be told about Banker.
    if side not in SIDES:
        raise CroupierError(f'{quoted(side)} is not a hand. Write "player" or "banker".')
    return side == "player"


class Coup(Struct, frozen=True):
    """Two hands of two or three cards. They may be unfinished, or misdealt."""

    player: Hand
    banker: Hand

    def __post_init__(self) -> None:
        if 2 <= len(self.player) <= 3 and 2 <= len(self.banker) <= 3:
            return
        for side in SIDES:
            if len(hand := self.hand(side)) not in (2, 3):
                raise CroupierError(
                    ngettext(
                        "{side} has {count} card, {cards}. A hand has two or three.",
                        "{side} has {count} cards, {cards}. A hand has two or three.",
                        len(hand),
                        side=NAMES[side],
                        cards=quoted(spell(hand)),
                    )
                )

    @classmethod
    def parse(cls, player: str, banker: str) -> "Coup":
        """A coup from each hand's cards: `Coup.parse("Ah 4d 8c", "K 3")`."""
        return cls(parse_cards(player), parse_cards(banker))

    @classmethod
    def deal(cls, cards: Iterable[Card]) -> "Coup":
        """Deal by the rules, taking no card that is not needed. Unfinished if they run out."""
        shoe = iter(cards)
        first = tuple(islice(shoe, 4))
        player, banker = first[0::2], first[1::2]
        totals, third = (total(player), total(banker)), None
        if player_ruling(*totals).draws:
            player += tuple(islice(shoe, 1))
            third = total(player[2:])
        if banker_ruling(*totals, third).draws:
            banker += tuple(islice(shoe, 1))
        return cls(player, banker)

    def hand(self, side: Side) -> Hand:
        return self.player if _is_player(side) else self.banker

    def total(self, side: Side) -> int:
        return total(self.hand(side))

    def with_card(self, side: Side, card: Card) -> "Coup":
        """This coup with a third card for one hand, whether or not it is due."""
        if _is_player(side):
            return Coup((*self.player, card), self.banker)
        return Coup(self.player, (*self.banker, card))

    def before(self, side: Side) -> "Coup":
        """This coup as it lay when one hand's decision was due."""
        return Coup(self.player[:2] if _is_player(side) else self.player, self.banker[:2])

    @property
    def dealt(self) -> Hand:
        """Every card, in the order they left the shoe."""
        player, banker = self.player, self.banker
        return (player[0], banker[0], player[1], banker[1], *player[2:], *banker[2:])

    @property
    def natural(self) -> bool:
        """Whether either hand has 8 or 9 on its first two cards."""
        return total(self.player[:2]) in NATURALS or total(self.banker[:2]) in NATURALS

    def ruling(self, side: Side) -> Ruling:
        """Whether one hand is, or was, due a third card. Banker's goes by Player's as it lies."""
        player, banker = total(self.player[:2]), total(self.banker[:2])
        if _is_player(side):
            return player_ruling(player, banker)
        return banker_ruling(player, banker, self.player[2].value if self.player[2:] else None)

    @property
    def next_card(self) -> Side | None:
        """The hand that gets the next card, or None when no more are dealt."""
        if len(self.banker) == 3:
            return None
        if self.ruling("player").draws != (len(self.player) == 3):
            # A card that Player should not have had ends the coup: no rule follows from it.
            return "player" if len(self.player) == 2 else None
        return "banker" if self.ruling("banker").draws else None

    @property
    def misdealt(self) -> Side | None:
        """The first hand that has too many cards or too few, if the coup is said to be over."""
        for side in SIDES:
            if self.ruling(side).draws != (len(self.hand(side)) == 3):
                return side
        return None

    @property
    def winner(self) -> Winner:
        """The higher total as the cards lie; the result, once `next_card` is None."""
        return winner_of(total(self.player), total(self.banker))

    @property
    def result(self) -> str:
        """The result, for the reader. A house's own call is in `Calls.phrases`."""
        low, high = sorted(map(self.total, SIDES))
        if self.winner == "tie":
            return _("Tie, {total} all", total=high)
        return _(
            "{side} wins, {total} over {other}", side=NAMES[self.winner], total=high, other=low
        )

    @property
    def in_words(self) -> str:
        """For the reader. A paper's id rests on `str`, so that is the same in every language."""
        hands = {side: spell(self.hand(side)) for side in SIDES}
        return _("Player: {player} | Banker: {banker}", **hands)

    def __str__(self) -> str:
        return f"Player: {spell(self.player)} | Banker: {spell(self.banker)}"
