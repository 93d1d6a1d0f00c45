"""Looking after the shoe: the burn, who holds it, and its last coup."""

from trainer.practice.forms.form import Number, Seats
from trainer.practice.question import Kind, Question
from trainer.practice.scene import Cards, CutCard, GivesUp, LoneCard, Note, Part, Scene
from trainer.rules.cards import Card
from trainer.rules.coup import Coup
from trainer.rules.house import House
from trainer.words import counted

BURN = Kind(
    "burn",
    "The burn",
    {
        "burn.pips": "The burn, for an ace to a nine",
        "burn.ten": "The burn, for a ten or a picture card",
        "burn.fixed": "The burn",
    },
    deals=("table", "live"),
)
SHOE_HOLDER = Kind(
    "shoe-holder",
    "Passing the shoe",
    {
        "shoe-holder.stays": "Leaving the shoe with its holder",
        "shoe-holder.passes": "Passing the shoe on a Player win",
        "shoe-holder.given-up": "Passing a shoe that is given up",
    },
    deals=("table", "live"),
)
LAST_COUP = Kind(
    "last-coup",
    "Last coup",
    {
        "last-coup.during": "The last coup, after a cut card during a coup",
        "last-coup.before": "The last coup, after a cut card between coups",
    },
    deals=("table", "live"),
)


def ask_burn(house: House, turned_up: Card | None) -> Question:
    count = house.burn_count(turned_up)
    parts: tuple[Part, ...]
    if turned_up:
        skill, prompt = "ten" if count == 10 else "pips", "How many more cards are burnt?"
        parts = LoneCard("turned-up", turned_up), Note("A new shoe. This card is turned up.")
    else:
        skill, prompt = "fixed", "How many cards are burnt?"
        parts = (Note(f"A new shoe of {counted(house.decks, 'deck')}."),)
    return Question(
        kind="burn",
        skill=f"burn.{skill}",
        scene=Scene(house, parts),
        prompt=prompt,
        form=Number(),
        expected=str(count),
        reason=f"Burn {count}. {house.burn_rule}",
        call=f"Burning {count}.",
    )


def next_holder(coup: Coup, seated: list[int], holder: int, gives_up: bool) -> int:
    if coup.winner == "player" or gives_up:
        return seated[(seated.index(holder) + 1) % len(seated)]
    return holder


def ask_holder(
    house: House, coup: Coup, seated: list[int], holder: int, gives_up: bool
) -> Question:
    seat = next_holder(coup, seated, holder, gives_up)
    if coup.winner == "player":
        skill, why = "passes", "Player won, so the next bettor gets the shoe."
    elif gives_up:
        skill, why = "given-up", "It is given up, so the next bettor gets it."
    else:
        skill, why = "stays", "The shoe stays when Banker wins, and on a tie."
    notes = [GivesUp(holder)] if gives_up else []
    return Question(
        kind="shoe-holder",
        skill=f"shoe-holder.{skill}",
        scene=Scene(house, (Cards(coup), *notes)),
        prompt="Which seat holds the shoe next?",
        form=Seats(house, one=True),
        expected=str(seat),
        reason=f"Seat {seat}. {why} The holder's own bet does not matter.",
        call=f"The shoe stays with seat {seat}." if seat == holder else f"Shoe to seat {seat}.",
    )


def last_coup(house: House, cut_card: CutCard) -> int:
    """A coup that begins after the cut card is already one of those that follow it."""
    after = house.shoe.coups_after_cut_card
    return cut_card.coup + (after - 1 if cut_card.before_it else after)


def ask_last_coup(house: House, cut_card: CutCard) -> Question:
    more, last = counted(house.shoe.coups_after_cut_card, "more coup"), last_coup(house, cut_card)
    if not house.shoe.coups_after_cut_card:
        why = "This house starts no coup after the cut card."
    elif cut_card.before_it:
        why = f"This house deals {more} after the cut card. Coup {cut_card.coup} is the first."
    else:
        why = f"This house finishes that coup, and then deals {more}."
    return Question(
        kind="last-coup",
        skill=f"last-coup.{'before' if cut_card.before_it else 'during'}",
        scene=Scene(house, (cut_card,)),
        prompt="Which coup is the last of the shoe?",
        form=Number(),
        expected=str(last),
        reason=f"Coup {last}. {why}",
        call=f"Coup {last} is the last.",
    )
