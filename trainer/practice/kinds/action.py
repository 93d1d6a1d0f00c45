"""What to do next at the live table, from the same few actions every time."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal

from msgspec import Struct

from trainer.practice.forms.picks import Option, Picks
from trainer.practice.question import Blame, Kind, Question
from trainer.practice.scene import Scene
from trainer.rules.house import House
from trainer.rules.money import Cost

Verb = Literal[
    "close", "player", "banker", "call", "take", "pay", "mark", "pass", "clear", "supervisor"
]

ACTION = Kind(
    "action",
    "What to do next",
    {
        "action.close": "Closing the betting",
        "action.deal": "Dealing to the right hand",
        "action.call": "Making each call",
        "action.take": "Taking the losing bets",
        "action.pay": "Paying in the right order",
        "action.mark": "Marking commission",
        "action.pass": "Passing the shoe",
        "action.clear": "Ending the coup",
        "action.bad-bet": "Stopping for a bet that is not allowed",
        "action.extra-card": "Stopping for an extra card",
        # An audition fails on these, so each is named for its mistake.
        "action.late-bet": "Accepting a late bet",
        "action.exposed-card": "Deciding alone about a card that was seen",
        "action.natural": "Giving a card on a natural",
        "action.take-first": "Paying before taking",
        "action.skipped-seat": "Leaving a seat's bet unsettled",
    },
    deals=("live",),
    blames=("action.natural", "action.take-first"),
)


class Move(Struct, frozen=True):
    verb: Verb
    seat: int | None = None
    bet: str | None = None

    def __str__(self) -> str:
        """As the log has it: "take 3 banker"."""
        return " ".join(str(word) for word in (self.verb, self.seat, self.bet) if word)


_VERBS: dict[Verb, tuple[str, str]] = {
    "close": ("n", "No more bets"),
    "player": ("p", "Deal to Player"),
    "banker": ("b", "Deal to Banker"),
    "call": ("c", "Call"),
    "take": ("t", "Take"),
    "pay": ("w", "Pay a win"),
    "mark": ("m", "Mark commission"),
    "pass": ("h", "Pass the shoe"),
    "clear": ("x", "Clear the cards"),
    "supervisor": ("s", "Supervisor"),
}


class Actions(Picks):
    """`moves` says what each answer does."""

    def __init__(self, house: House, open_bets: Mapping[int, Sequence[str]]) -> None:
        """`open_bets` has every seat that is taken, with its bets that are not settled."""
        self.moves: dict[str, Move] = {}
        self._house = house
        self._open_bets = dict(sorted(open_bets.items()))
        marks = house.marks_commission
        lacking = {"mark": not marks, "pass": not house.shoe.passes}
        super().__init__([self._verb(verb) for verb in _VERBS if not lacking.get(verb)])

    def _verb(self, verb: Verb) -> Option:
        seats = [seat for seat, bets in self._open_bets.items() if bets or verb == "mark"]
        if verb in ("take", "pay", "mark") and seats:
            return Option(*_VERBS[verb], then=tuple(self._seat(verb, seat) for seat in seats))
        return self._option(*_VERBS[verb], Move(verb))

    def _seat(self, verb: Verb, seat: int) -> Option:
        # Where there is a seat 12, seat 1 is 01, so that no key has to wait for another.
        key, label = str(seat).zfill(len(str(max(self._house.seats)))), f"Seat {seat}"
        bets = self._open_bets[seat]
        if verb == "mark" or len(bets) == 1:
            return self._option(key, label, Move(verb, seat, None if verb == "mark" else bets[0]))
        sides = [bet for bet in bets if not self._house.bets[bet].is_main]
        keys = {bet: str(sides.index(bet) + 1) if bet in sides else bet[0] for bet in bets}
        options = (
            self._option(keys[bet], self._house.bets[bet].name, Move(verb, seat, bet))
            for bet in bets
        )
        return Option(key, label, then=tuple(options))

    def _option(self, key: str, label: str, move: Move) -> Option:
        self.moves[str(move)] = move
        return Option(key, label, str(move))


def ask(
    scene: Scene,
    form: Actions,
    right: Sequence[Move],
    skill: str,
    reason: str,
    blame: Callable[[Move], Blame | None],
    cost: Callable[[Move], Cost],
) -> Question:
    """Any of the `right` moves is right."""
    closes = right[0].verb == "close"
    return Question(
        kind="action",
        skill=f"action.{skill}",
        scene=scene,
        prompt="What do you do next?",
        form=form,
        expected=str(right[0]),
        reason=reason,
        call=f"{scene.house.calls.close}." if closes else "",
        steers=True,
        also_right=lambda given: form.moves.get(given) in right,
        blame=lambda given: blame(form.moves[given]),
        cost=lambda given: cost(form.moves[given]),
    )
