"""What can go wrong at a table, and what the supervisor will rule in each case."""

from typing import Literal, get_args

from trainer.rules.coup import Coup
from trainer.rules.house import House

Irregularity = Literal[
    "wrong-draw",
    "undue-third",
    "unseen-card",
    "seen-card",
    "face-up-card",
    "too-few-cards",
    "late-bet",
    "over-maximum",
    "under-minimum",
]
Remedy = Literal[
    "put-right",
    "to-banker",
    "next-coup",
    "no-bet-coup",
    "burn",
    "burn-by-value",
    "plays",
    "void",
    "refuse",
    "in-full",
    "to-maximum",
]

IRREGULARITIES: tuple[Irregularity, ...] = get_args(Irregularity)
REMEDIES: tuple[Remedy, ...] = get_args(Remedy)

IRREGULARITY_LABELS: dict[Irregularity, str] = {
    "wrong-draw": "A card missed, or to the wrong hand",
    "undue-third": "Banker's third card dealt to Player",
    "unseen-card": "An extra card, not seen",
    "seen-card": "An extra card, seen",
    "face-up-card": "A card face up in the shoe",
    "too-few-cards": "Too few cards to finish the coup",
    "late-bet": "A bet changed after the first card",
    "over-maximum": "An accepted bet over the maximum",
    "under-minimum": "An accepted bet under the minimum",
}
REMEDY_LABELS: dict[Remedy, str] = {
    "put-right": "Give the missed card, by the rules",
    "to-banker": "Move Player's third card to Banker",
    "next-coup": "The card starts the next coup",
    "no-bet-coup": "The card starts a coup with no bets",
    "burn": "Burn the card",
    "burn-by-value": "Burn it, and more by its value",
    "plays": "The card plays as usual",
    "void": "Cancel the coup and return the bets",
    "refuse": "Put the bet back as it was",
    "in-full": "Pay or take the whole bet",
    "to-maximum": "Pay or take only the maximum",
}
REMEDY_SENTENCES: dict[Remedy, str] = {
    "put-right": "The coup is corrected: each card goes where the drawing rules send it.",
    "to-banker": "Player's extra card becomes Banker's third card.",
    "next-coup": "The card becomes the first card of the next coup.",
    "no-bet-coup": "The card becomes the first card of a coup that is dealt with no bets.",
    "burn": "The card is burnt, and no other card is.",
    "burn-by-value": (
        "The card is burnt, with as many more cards as its value. "
        "Here a ten or a picture card counts ten."
    ),
    "plays": "The card is dealt as usual, to the hand that gets the next card.",
    "void": "The coup is void: nobody wins or loses, and every stake is returned.",
    "refuse": "The change is refused, and the bet is put back as it was before the first card.",
    "in-full": "The whole stake plays: it is paid in full if it wins, and taken if it loses.",
    "to-maximum": "Only the maximum is paid or taken, and the rest of the stake is returned.",
}


def remedy_for(house: House, irregularity: Irregularity) -> Remedy:
    """What the supervisor rules in this house."""
    chosen = house.remedies
    remedies: dict[Irregularity, Remedy] = {
        "wrong-draw": "put-right",
        "undue-third": "to-banker",
        "unseen-card": "next-coup",
        "seen-card": chosen.seen_card,
        "face-up-card": "plays" if chosen.face_up_card == "plays" else chosen.seen_card,
        "too-few-cards": "void",
        "late-bet": "refuse",
        "over-maximum": house.over_maximum,
        "under-minimum": "in-full",
    }
    return remedies[irregularity]


def misdeal_in(coup: Coup) -> Irregularity | None:
    """The first thing wrong with a coup that its dealer took to be finished, if anything is."""
    if not (side := coup.misdealt):
        return None
    if len(coup.hand(side)) == 2:
        return "wrong-draw"
    # Where Player should have stood, Banker goes by the two-card hands.
    is_bankers = side == "player" and coup.before("player").ruling("banker").draws
    return "undue-third" if is_bankers else "seen-card"
