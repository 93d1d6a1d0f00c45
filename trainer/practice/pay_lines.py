"""Building a coup for any pay line, however rare, or for one of its near misses."""

from collections import defaultdict
from collections.abc import Iterator

from trainer.practice.setter import Setter
from trainer.rules.bets import Bet, PayLine
from trainer.rules.coup import SIDES, Coup, Side
from trainer.rules.outcome import Outcome, Pair

_PAIR_WEIGHT = 0.05  # a pair that the question is not about turns up about as often as in play
_NEAR_BY_ONE = ("total", "margin", "dealt", "player_total", "banker_total")


def outcomes_for(setter: Setter, bet: Bet, line: PayLine | None) -> Iterator[Outcome]:
    """The outcomes that this line settles; with None, those that lose."""
    for outcome in bet.outcomes(setter.house.decks):
        if (line is None or line.holds(outcome)) and bet.line_at(outcome) is line:
            yield outcome


def near_misses(setter: Setter, bet: Bet, line: PayLine) -> Iterator[tuple[str, Outcome]]:
    """Outcomes that look like this line's but are settled otherwise, each with what it lacks."""
    for outcome in bet.outcomes(setter.house.decks):
        unmet = line.unmet(outcome)
        if len(unmet) > 1:
            continue
        lacks = unmet[0] if unmet else "an earlier line holds"
        if lacks in _NEAR_BY_ONE and abs(getattr(line, lacks) - getattr(outcome, lacks)) > 1:
            continue
        other = bet.line_at(outcome)
        settled_alike = other.terms == line.terms if other else line.loses
        if not settled_alike:
            yield lacks, outcome


def coup_for_line(setter: Setter, bet: Bet, line: PayLine | None) -> Coup:
    return _coup(setter, bet, list(outcomes_for(setter, bet, line)))


def coup_near_line(setter: Setter, bet: Bet, line: PayLine) -> Coup:
    by_lack = defaultdict(list)
    for lacks, outcome in near_misses(setter, bet, line):
        by_lack[lacks].append(outcome)
    lacks = setter.chance.pick(list(by_lack))
    if lacks != "pair":
        return _coup(setter, bet, by_lack[lacks])
    side = line.pair if line.pair in ("player", "banker") else setter.chance.pick(SIDES)
    return _coup(setter, bet, by_lack[lacks], lookalike="player" if side == "player" else "banker")


def _coup(setter: Setter, bet: Bet, outcomes: list[Outcome], lookalike: Side | None = None) -> Coup:
    runs_of = bet.outcomes(setter.house.decks)
    runs = {outcome: runs_of[outcome] for outcome in outcomes}
    if lookalike:
        # K-Q needs a two-card total of 0; a third card that matches needs a third card.
        courts = setter.chance.happens(0.7)
        suiting = {
            outcome: [
                run
                for run in found
                if (
                    getattr(run, lookalike) == 0
                    if courts
                    else getattr(run, f"{lookalike}_third") is not None
                )
            ]
            for outcome, found in runs.items()
            if getattr(outcome, f"{lookalike}_pair") == Pair.NONE
        }
        runs = {outcome: found for outcome, found in suiting.items() if found} or runs
    outcome = setter.chance.weighted(
        {
            each: (_PAIR_WEIGHT if each.player_pair else 1)
            * (_PAIR_WEIGHT if each.banker_pair else 1)
            for each in runs
        }
    )
    pairs = (outcome.player_pair, outcome.banker_pair) if bet.turns_on_pairs else None
    twin = outcome.twin if bet.detail.twins else None
    return setter.coup_for(setter.chance.pick(runs[outcome]), pairs, lookalike, twin)
