"""What is on show while a question is asked: a tuple of parts, which hold facts alone.

Each front end matches on `Part` exhaustively, so a part that one of them cannot draw fails mypy.
The log keeps the parts as JSON under these tags: a released tag or field never changes.
"""

from functools import cache
from typing import Literal, TypeVar

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from trainer.rules.cards import Card
from trainer.rules.chips import Stack
from trainer.rules.coup import Coup, Side, Winner
from trainer.rules.house import House
from trainer.rules.money import Money


class _Value(Struct, frozen=True, omit_defaults=True):
    pass


class Cards(_Value, frozen=True, tag="cards"):
    coup: Coup
    asked_about: Side | None = None  # only where the prompt names that hand


class LoneCard(_Value, frozen=True, tag="card"):
    """A card that belongs to neither hand."""

    place: Literal["turned-up", "extra", "in-shoe"]
    card: Card | None  # None lies face down


class Stake(_Value, frozen=True, tag="stake"):
    """The bet that the question is about."""

    bet: str
    amount: Money
    as_chips: bool = False  # a stack with no total


class ChipStack(_Value, frozen=True, tag="stack"):
    stack: Stack


class Rack(_Value, frozen=True, tag="rack"):
    """The house's chips, as a legend of colours and values."""


class Terms(_Value, frozen=True, tag="terms"):
    """The house's name, and how it collects commission."""


class Limits(_Value, frozen=True, tag="limits"):
    """The table's sign, for these bets."""

    bets: tuple[str, ...]
    stakes_only: bool = False  # every rule on a stake's size, and none on which bets share a seat


class Note(_Value, frozen=True, tag="note"):
    """Words that set the scene, with no figure of their own."""

    text: str  # a message's key, which is worded where it is shown


class Wins(_Value, frozen=True, tag="wins"):
    """The result of a coup, and the terms on which it pays a bet."""

    bet: str
    coup: Coup


class NewShoe(_Value, frozen=True, tag="new-shoe"):
    """How many decks it holds."""


class DrawingRule(_Value, frozen=True, tag="drawing-rule"):
    """The rule that decides the next card, for a beginner."""

    banker: int | None = None  # Banker's total, once Player has drawn


class Beside(_Value, frozen=True, tag="beside"):
    """The main bet that a side bet stands beside."""

    bet: str
    amount: Money


class Called(_Value, frozen=True, tag="called"):
    """What another dealer called, as far as it is known."""

    player_total: int | None
    banker_total: int | None
    winner: Winner | None


class Settled(_Value, frozen=True, tag="settled"):
    """What another dealer did with a bet, as in a `Wager`."""

    bet: str
    amount: Money
    paid: Money | None
    net: Money | None


Occasion = Literal["leaving", "shoe-ends", "closing"]


class Debt(_Value, frozen=True, tag="debt"):
    seat: int
    owed: Money
    handed_over: Money
    occasion: Occasion


class BuyIn(_Value, frozen=True, tag="buy-in"):
    cash: Money
    first_bet: Money


class CutCard(_Value, frozen=True, tag="cut-card"):
    coup: int
    before_it: bool  # before that coup's first card, and not during it


class GivesUp(_Value, frozen=True, tag="gives-up"):
    seat: int


class ChipsMove(_Value, frozen=True, tag="chips-move"):
    """Only in scenes that release 1.1 logged."""

    seat: int


class Seat(_Value, frozen=True):
    number: int
    taken: bool
    stakes: dict[str, Money] = {}  # by bet, while they lie on the layout
    owed: Money = 0  # marked commission
    paid: tuple[str, ...] = ()  # those of the stakes that have their winnings beside them
    winnings: dict[str, Money] = {}  # what lies beside each of those
    spots: tuple[str, ...] = ()  # every bet that it has had in this coup, in the order placed

    def __hash__(self) -> int:
        return hash((self.number, self.owed, frozenset(self.stakes.items()), self.paid))


class Layout(_Value, frozen=True, tag="layout"):
    seats: tuple[Seat, ...]
    holder: int | None = None  # the seat with the shoe
    in_hand: int | None = None  # the seat being dealt with
    matters: bool = True  # to this question; if not, it may give way to the cards
    as_chips: bool = False
    in_shoe: int = 0  # cards
    discards: int = 0
    call: str = ""  # the dealer's latest, in the house's words; empty while new cards wait for one


# The parts that every front end gives in words, which `reports.scene_text` makes.
Worded = (
    Note
    | Wins
    | NewShoe
    | DrawingRule
    | Beside
    | Called
    | Settled
    | Debt
    | BuyIn
    | CutCard
    | GivesUp
    | ChipsMove
)
Part = Cards | LoneCard | Stake | ChipStack | Rack | Terms | Limits | Layout | Worded
P = TypeVar("P", bound=Part)


class Scene(Struct, frozen=True):
    house: House
    parts: tuple[Part, ...]

    def find(self, sort: type[P]) -> P | None:
        return next((part for part in self.parts if isinstance(part, sort)), None)

    @property
    def coup(self) -> Coup | None:
        cards = self.find(Cards)
        return cards.coup if cards else None

    def with_stacks(self) -> "Scene":
        """The scene with every stake as a stack of chips, and the legend to read them by."""
        parts = [
            replace(part, as_chips=True) if isinstance(part, Stake | Layout) else part
            for part in self.parts
        ]
        if tuple(parts) != self.parts and not self.find(Rack):
            parts.append(Rack())
        return Scene(self.house, tuple(parts))

    def as_json(self) -> str:
        return json.encode(self.parts).decode()

    @classmethod
    def from_json(cls, house: House, text: str | None) -> "Scene":
        """Empty for an answer that release 1.0 logged, or one with a part of a later release."""
        try:
            return cls(house, _decoder().decode(text or "[]"))
        except DecodeError:
            return cls(house, ())


@cache
def _decoder() -> json.Decoder[tuple[Part, ...]]:
    return json.Decoder(tuple[Part, ...])
