"""Bets as lists of pay lines. No code knows a side bet by name."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct

from trainer.errors import CroupierError
from trainer.rules.coup import WINNERS, Coup, Winner
from trainer.rules.money import Money
from trainer.rules.outcome import Outcome, Pair, Run, outcomes_of, possible_outcomes
from trainer.words import listed

PairOf = Literal["player", "banker", "either", "both"]

# The conditions that an outcome answers under the same name.
_FACTS = ("winner", "total", "cards", "margin", "natural", "dealt")
_NUMBERS = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}


class PayLine(Struct, frozen=True):
    """What a bet pays when all the conditions that are not None hold."""

    odds: tuple[Fraction, Fraction] | None  # as written, A:B; None is a push
    commission: Fraction = Fraction(0)  # as a share of the winnings
    winner: Winner | None = None
    total: int | None = None
    cards: int | None = None
    margin: int | None = None
    natural: bool | None = None
    dealt: int | None = None
    pair: PairOf | None = None
    suited: bool = False

    def unmet(self, outcome: Outcome) -> list[str]:
        """The conditions that this outcome fails; none, if the line holds."""
        unmet = [
            fact
            for fact in _FACTS
            if (wanted := getattr(self, fact)) is not None and wanted != getattr(outcome, fact)
        ]
        if self.pair:
            pairs = outcome.player_pair, outcome.banker_pair
            held = {
                "player": pairs[0],
                "banker": pairs[1],
                "either": max(pairs),
                "both": min(pairs),
            }
            if held[self.pair] == Pair.NONE:
                unmet.append("pair")
            elif self.suited and held[self.pair] != Pair.SUITED:
                unmet.append("suited")
        return unmet

    @property
    def conditions(self) -> set[tuple[str, object]]:
        """Each condition that the line sets, with its value."""
        values = {name: getattr(self, name) for name in (*_FACTS, "pair")}
        values["suited"] = self.suited or None
        return {(name, value) for name, value in values.items() if value is not None}

    @property
    def multiple(self) -> Fraction:
        """The winnings on a stake of 1, before commission."""
        return self.odds[0] / self.odds[1] if self.odds else Fraction(0)

    @property
    def key(self) -> str:
        """The line's name in a skill. It comes from the conditions, so lines may be reordered."""
        parts = [
            self.winner,
            *(
                f"{fact}-{value}"
                for fact in ("total", "cards", "margin", "dealt")
                if (value := getattr(self, fact)) is not None
            ),
            {True: "natural", False: "no-natural", None: None}[self.natural],
            self.pair and f"{self.pair}-{'suited-' if self.suited else ''}pair",
        ]
        return "-".join(filter(None, parts)) or "otherwise"

    @property
    def when(self) -> str:
        """The conditions in words: "Banker wins with a three-card 7"."""
        clauses = [self._result_words()]
        if self.natural is False:
            clauses.append("there is no natural")
        if self.dealt:
            clauses.append(f"{_NUMBERS[self.dealt]} cards are dealt")
        if self.pair:
            holder = {"either": "either hand", "both": "each hand"}.get(
                self.pair, self.pair.title()
            )
            clauses.append(f"{holder} starts with a {'suited ' if self.suited else ''}pair")
        return listed(filter(None, clauses)) or "anything else happens"

    def _result_words(self) -> str:
        hand = self._hand_words()
        lead = f" by {self.margin}" if self.margin else ""
        if self.winner == "tie":
            return "the hands tie" + (f" on {hand}" if hand else "") + lead
        if self.winner or self.margin:
            words = f"{self.winner.title() if self.winner else 'either hand'} wins"
            return words + (f" with {hand}" if hand else "") + lead
        return f"the best hand is {hand}" if hand else ""

    def _hand_words(self) -> str:
        words = [f"{_NUMBERS[self.cards]}-card"] if self.cards else []
        if self.natural:
            words.append("natural")
        if not words:
            return "" if self.total is None else str(self.total)
        if self.total is not None:
            words.append(str(self.total))
        elif not self.natural:
            words.append("hand")
        return f"a {' '.join(words)}"

    @property
    def ratio(self) -> str:
        """The odds as they were written: "3:2", or "push"."""
        return ":".join(map(decimal, self.odds)) if self.odds else "push"

    @property
    def terms(self) -> str:
        """What the line pays: "1:1 less 5%"."""
        return self.ratio + (f" less {decimal(self.commission * 100)}%" if self.commission else "")


def decimal(number: Fraction) -> str:
    """A number from a house file, which has at most four decimals, as it was written."""
    whole, rest = divmod(int(number * 10_000), 10_000)
    return f"{whole}.{rest:04}".rstrip("0").rstrip(".")


class Bet(Struct, frozen=True):
    """One place on the layout. The first line that holds settles it; with none, it loses."""

    key: str
    name: str
    pays: tuple[PayLine, ...]
    minimum: Money
    maximum: Money
    step: Money
    needs: tuple[str, ...] = ()  # it stands only beside one of these bets
    excludes: tuple[str, ...] = ()  # one seat may not have it with any of these

    @property
    def is_main(self) -> bool:
        return self.key in WINNERS

    @property
    def turns_on_pairs(self) -> bool:
        return any(line.pair for line in self.pays)

    def line_at(self, outcome: Outcome) -> PayLine | None:
        return next((line for line in self.pays if not line.unmet(outcome)), None)

    def line_for(self, coup: Coup) -> PayLine | None:
        """The line that settles this bet on the cards as they lie."""
        line, *others = {self.line_at(outcome) for outcome in outcomes_of(coup)}
        if others:
            raise CroupierError(
                f"{self.name} turns on a pair, and the suits or ranks that decide it were not kept."
            )
        return line

    def outcomes(self, decks: int) -> dict[Outcome, list[Run]]:
        """Every outcome that this bet can tell apart."""
        if not self.turns_on_pairs:
            return possible_outcomes(Pair.NONE)
        return possible_outcomes(Pair.SUITED if decks > 1 else Pair.RANK)
