"""Watching another dealer's coup: let it go, or stop it and say what is wrong."""

from typing import Literal

from trainer.language import N_, Labels
from trainer.practice.forms.form import Form
from trainer.practice.question import Kind

Sort = Literal["cards", "value", "winner", "money", "procedure", "bettor"]

OK = "ok"
SORTS = Labels[Sort](
    {
        "cards": N_("Cards"),
        "value": N_("Value"),
        "winner": N_("Winner"),
        "money": N_("Money"),
        "procedure": N_("Procedure"),
        "bettor": N_("Bettor"),
    }
)
VERDICTS = Labels(
    {
        OK: N_("All ok."),
        "cards": N_("The cards are wrong."),
        "value": N_("A total is wrong."),
        "winner": N_("The winner is wrong."),
        "money": N_("The money is wrong."),
        "procedure": N_("The procedure is wrong."),
        "bettor": N_("A bettor cheated."),
    }
)
FORM = Form({word[0]: word for word in (OK, *SORTS)})

WATCH = Kind(
    "watch",
    N_("Watching the dealer"),
    {
        "watch.ok": N_("Letting a clean coup go"),
        "watch.cards": N_("Catching a wrong draw"),
        "watch.value": N_("Catching a wrong total"),
        "watch.winner": N_("Catching a wrong winner"),
        "watch.money": N_("Catching wrong money"),
        "watch.procedure": N_("Catching a step left out or out of order"),
        "watch.bettor": N_("Catching a bettor who changes a bet"),
    },
    deals=("watch",),
)
# An exam marks these apart, so that neither silence nor stopping every coup passes.
CAUGHT = Kind("caught", N_("Faults caught"))
CLEAN = Kind("clean", N_("No false alarm"))
