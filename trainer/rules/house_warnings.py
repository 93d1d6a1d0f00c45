"""What a house file may say, but most likely does not mean."""

from collections import defaultdict
from collections.abc import Iterator

from trainer.language import N_, _, listed
from trainer.rules.bets import Bet
from trainer.rules.chips import can_make
from trainer.rules.enumeration import odds
from trainer.rules.house import House

# For each main bet, in percent: its usual edge, and the highest that passes without a warning.
_EDGES = {"player": (1, 3), "banker": (1, 3), "tie": (14, 20)}
# The chance of each total on two cards, and of each third card's value. None is no card.
_OPENING = [25 / 169] + [16 / 169] * 9
_CARD = {None: 1.0, 0: 4 / 13} | dict.fromkeys(range(1, 10), 1 / 13)


def warnings_about(house: House) -> tuple[str, ...]:
    return (
        *(warning for _bet, warning in limits_off_step(house)),
        *_unusual_edges(house),
        *_limits_without_chips(house),
        *_pays_without_chips(house),
    )


def limits_off_step(house: House) -> Iterator[tuple[Bet, str]]:
    """Each bet with a limit that nobody may stake, and what to say about it."""
    for bet in house.bets.values():
        if limit := next((it for it in (bet.minimum, bet.maximum) if it % bet.step), None):
            said = N_(
                "{bet} has a limit of {limit}, which is not a multiple of its step, {step}. "
                "Change the limit or the step."
            )
            yield bet, _(said, bet=bet.label, limit=house.money(limit), step=house.money(bet.step))


def _unusual_edges(house: House) -> Iterator[str]:
    for key, (usual, highest) in _EDGES.items():
        if not (bet := house.bets.get(key)):
            continue
        edge = odds(house).bets[key].edge if bet.turns_on_pairs else _rough_edge(bet, house.decks)
        percent = 100 * float(edge)
        if percent < 0:
            yield _(
                "{bet} bets favour the bettor: the house has no edge on them. "
                "Check their odds and commission.",
                bet=bet.label,
            )
        elif percent > highest:
            yield _(
                "The house edge on {bet} bets is about {edge}%, and about {usual}% "
                "is usual. Check their odds and commission.",
                bet=bet.label,
                edge=round(percent),
                usual=usual,
            )


def _rough_edge(bet: Bet, decks: int) -> float:
    """Off an endless shoe, and blind to pairs. Exact odds would delay every command's start."""
    edge = 0.0
    for outcome, runs in bet.outcomes(decks).items():
        chance = sum(
            _OPENING[player] * _OPENING[banker] * _CARD[player_third] * _CARD[banker_third]
            for player, banker, player_third, banker_third in runs
        )
        line = bet.line_at(outcome)
        if line and line.odds:
            edge -= chance * float(line.multiple * (1 - line.commission))
        elif not (line and (line.pushes or outcome.winner == "tie")):  # a loss on a tie is meant
            edge += chance
    return edge


def _limits_without_chips(house: House) -> Iterator[str]:
    bets_at = defaultdict(list)
    for bet in house.bets.values():
        for limit in dict.fromkeys((bet.minimum, bet.maximum)):
            if not can_make(limit, house.chips):
                bets_at[limit].append(bet.label)
    for limit, names in bets_at.items():
        yield _(
            "The chips cannot make {limit}, which is a limit for {bets}. "
            "Change the limit, or add a chip.",
            limit=house.money(limit),
            bets=listed(names),
        )


def _pays_without_chips(house: House) -> Iterator[str]:
    for bet in house.bets.values():
        if can_make(bet.minimum, house.chips) and house.least_that_suits(bet) is None:
            yield _(
                "The chips cannot pay a winning {bet} bet exactly, whatever the stake. "
                "Add a smaller chip, or round the winnings and the commission to your smallest.",
                bet=bet.label,
            )
