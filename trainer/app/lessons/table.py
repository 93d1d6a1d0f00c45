"""The lessons on the two tables, and on things that go wrong."""

from collections.abc import Iterator

from trainer.practice.kinds.seats import pay_order_rule
from trainer.practice.setter import Setter
from trainer.reports.page import Section, Steps, Words, paragraphs, plain_listing
from trainer.rules.house import House
from trainer.rules.remedies import IRREGULARITY_LABELS, REMEDY_LABELS, remedy_for


def guided(setter: Setter) -> list[Section]:
    house = setter.house
    steps = [house.burn_rule] if house.shoe.burn else []
    steps += [*_one_coup(house), house.cut_card_rule]
    intro = Words("This is the whole job, in order. The table asks you about each step.")
    return [Section("", [intro, Steps(steps)])]


def live(setter: Setter) -> list[Section]:
    intro = Words("Now nobody asks. The table waits, and you choose what to do next.")
    steps = [*_one_coup(setter.house), "Clear the cards. That ends the coup."]
    return [
        Section("", [intro, Steps(steps)]),
        paragraphs(
            "",
            "Your first deal to Player brings all four cards. Say every call aloud.",
            "If anything is wrong, stop and call the supervisor. Never decide alone.",
        ),
    ]


def irregularities(setter: Setter) -> list[Section]:
    rows = (
        (label, REMEDY_LABELS[remedy_for(setter.house, case)])
        for case, label in IRREGULARITY_LABELS.items()
    )
    return [
        paragraphs(
            "",
            "Sometimes something goes wrong. Stop, and say aloud: “Supervisor!”",
            "Never decide alone. But you must know what the ruling will be.",
            "Look at the cards, the shoe and the bet. Often nothing is wrong: play on.",
        ),
        Section("", [plain_listing(["What happened", f"Ruling in {setter.house.name}"], rows)]),
    ]


def _one_coup(house: House) -> Iterator[str]:
    yield f"Check that every bet is allowed. Then say “{house.calls.close}”."
    if house.differential:
        yield (
            "Add up the Player bets and the Banker bets. "
            f"The difference may be {house.money(house.differential)} at most."
        )
    yield "Deal, and call the totals, each third card and the result."
    yield "Take every losing bet before you pay. Leave a push alone."
    yield f"{pay_order_rule(house)} At a seat, pay the main bet first."
    if house.marks_commission:
        yield "Mark each commission. Give change when a seat pays what it owes."
    if house.shoe.passes:
        yield "Pass the shoe to the next bettor if Player wins, or if its holder gives it up."
