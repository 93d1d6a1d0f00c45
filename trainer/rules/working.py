"""Why a bet is settled as it is, with the sum worked the way a dealer does it in the head.

Every step is a whole sentence, and an explanation is a row of them.
"""

from collections.abc import Iterator
from fractions import Fraction

from trainer.rules.bets import Bet, PayLine, decimal, hand_words
from trainer.rules.cards import faces
from trainer.rules.coup import NAMES, SIDES, Coup, Side
from trainer.rules.house import House, Settlement
from trainer.rules.money import Money, round_to
from trainer.rules.outcome import Outcome, Pair, outcomes_of, pairs_of
from trainer.words import NUMBERS


def explain(house: House, settled: Settlement, coup: Coup) -> str:
    """The verdict on one stake, then the facts and the sum behind it."""
    verdict, sums = verdict_and_sums(house, settled)
    return " ".join([verdict, *deciding_facts(settled.bet, coup, bool(settled.line)), *sums])


def verdict_and_sums(house: House, settled: Settlement) -> tuple[str, list[str]]:
    """The part of `explain` that turns on the stake, and not on the cards."""
    bet, line = settled.bet, settled.line
    if line and line.pushes:
        return "Push.", [f"The {bet.name} bet is not paid and not taken."]
    if line and line.odds:
        return f"Pay {house.money(settled.pay)}.", [*_pay(house, settled, line)]
    verdict = f"Take {house.money(settled.played)}." if settled.excess else "Take."
    why = [f"{bet.name} loses when {line.when}."] if line else []
    return verdict, [*why, *_over_the_maximum(house, settled)]


def deciding_facts(bet: Bet, coup: Coup, has_line: bool) -> list[str]:
    """The part of `explain` that turns on the cards, and not on the stake."""
    if has_line:
        return [*_facts(bet, coup)]
    return [*_facts(bet, coup), _what_would_win(bet, coup)]


def commission_sum(house: House, winnings: Money, rate: Fraction) -> str:
    money, rule = house.money, house.commission
    exact = winnings * rate
    if rate == Fraction(5, 100):
        steps = [
            f"Commission on {money(winnings)}: a tenth is {money(Fraction(winnings, 10))}, "
            f"and half of that is {money(exact)}."
        ]
    else:
        steps = [
            f"Commission on {money(winnings)}: 1% is {money(Fraction(winnings, 100))}, "
            f"so {decimal(rate * 100)}% is {money(exact)}."
        ]
    if (rounded := round_to(exact, rule.round_to, rule.round)) != exact:
        step, result = money(rule.round_to), money(rounded)
        if rule.round == "up":
            steps.append(f"Round it up to the next {step}: {result}.")
        else:
            steps.append(f"Round it down to a multiple of {step}: {result}.")
    if rounded > winnings:
        steps.append(f"Commission is never more than the win, so it is {money(winnings)}.")
    return " ".join(steps)


def _pay(house: House, settled: Settlement, line: PayLine) -> Iterator[str]:
    bet, money = settled.bet, house.money
    if line.key != bet.key:
        yield f"{bet.name} pays {line.terms} when {line.when}."
    elif not line.commission:
        yield f"{bet.name} pays {line.terms}."
    yield from _over_the_maximum(house, settled)
    exact = settled.played * line.multiple
    winnings = house.winnings(exact)
    if line.multiple != 1 or winnings != exact:
        yield _winnings_sum(house, settled.played, line)
    if winnings != exact:
        way = "Round it up to {won}." if house.round_winnings == "up" else "Round it down to {won}."
        yield way.format(won=money(winnings))
    if line.commission and house.commission.marked:
        yield f"Pay in full, and mark {money(settled.commission)} commission."
    elif line.commission:
        yield commission_sum(house, winnings, line.commission)
        yield f"{money(winnings)} less {money(settled.commission)} is {money(settled.pay)}."


def _over_the_maximum(house: House, settled: Settlement) -> Iterator[str]:
    if settled.excess:
        yield f"Only the maximum of {house.money(settled.bet.maximum)} plays."
        yield f"The other {house.money(settled.excess)} goes back to the bettor."


def _winnings_sum(house: House, amount: Money, line: PayLine) -> str:
    money, multiple = house.money, line.multiple
    stake, won = money(amount), money(amount * multiple)
    whole, part = divmod(multiple, 1)
    if multiple == Fraction(1, 2):
        return f"Half of {stake} is {won}."
    if part == Fraction(1, 2):
        most, half = money(amount * whole), money(amount * part)
        return f"{stake} at {line.ratio} is {most} and half the stake, {half}: {won}."
    if multiple.denominator > 10 and (percent := multiple * 100).denominator == 1:
        return (
            f"1% of {stake} is {money(Fraction(amount, 100))}, and {percent} of those make {won}."
        )
    if part:
        parts, share = multiple.denominator, money(Fraction(amount, multiple.denominator))
        if multiple.numerator == 1:
            return f"{stake} ÷ {parts} is {won}."
        return f"{stake} ÷ {parts} is {share}, and {share} × {multiple.numerator} is {won}."
    if 10 < whole < 100 and (ones := whole % 10):
        tens = whole - ones
        most, rest = money(amount * tens), money(amount * ones)
        return f"{stake} × {whole}: {tens} times is {most}, plus {rest} is {won}."
    return f"{stake} × {whole} is {won}."


def _facts(bet: Bet, coup: Coup) -> list[str]:
    """What happened, in as much detail as this bet cares for."""
    outcomes = outcomes_of(coup)
    facts = []
    if _asks(bet, "winner", "total", "margin", "natural"):
        facts.append(_result(bet, outcomes[0]))
    for side in SIDES:
        counts_cards = _asks(bet, f"{side}_cards")
        if counts_cards or _asks(bet, f"{side}_total"):
            hand = hand_words(coup.total(side), len(coup.hand(side)) if counts_cards else None)
            facts.append(f"{NAMES[side]} has {hand}.")
    if _asks(bet, "dealt"):
        facts.append(f"The coup has {NUMBERS[outcomes[0].dealt]} cards.")
    facts += [
        _pair(bet, coup, side)
        for side in SIDES
        if any(line.pair in (side, "either", "both", "twin") for line in bet.pays)
    ]
    if bet.detail.twins and all(each.player_pair and each.banker_pair for each in outcomes):
        twins = {outcome.twin for outcome in outcomes}
        if twins == {True}:
            facts.append("The two pairs have the same rank.")
        elif twins == {False}:
            facts.append("The two pairs have different ranks.")
    return facts


def _asks(bet: Bet, *conditions: str) -> bool:
    return any(getattr(line, name) is not None for line in bet.pays for name in conditions)


def _result(bet: Bet, outcome: Outcome) -> str:
    if _asks(bet, "natural") and outcome.natural:
        hand = hand_words(outcome.total, natural=True)
    else:
        hand = hand_words(outcome.total, outcome.cards if _asks(bet, "cards") else None)
    if outcome.winner == "tie":
        return f"The hands tie on {hand}."
    winner, other = NAMES[outcome.winner], outcome.total - outcome.margin
    if _asks(bet, "margin"):
        return f"{winner} wins with {hand} over {other}, by {outcome.margin}."
    return f"{winner} wins with {hand} over {other}."


def _pair(bet: Bet, coup: Coup, side: Side) -> str:
    pairs = pairs_of(coup.hand(side))
    hand, cards = NAMES[side], faces(coup.hand(side)[:2])
    if pairs == [Pair.NONE]:
        return f"{hand}'s {cards} is not a pair."
    if Pair.NONE in pairs:
        return f"{hand}'s {cards} may be a pair."
    if len(pairs) > 1 or not any(line.suited for line in bet.pays):
        return f"{hand}'s {cards} is a pair."
    if pairs == [Pair.SUITED]:
        return f"{hand}'s {cards} is a suited pair."
    return f"{hand}'s {cards} is a pair, but not a suited pair."


def _what_would_win(bet: Bet, coup: Coup) -> str:
    """The winning line that came nearest."""
    outcome = outcomes_of(coup)[0]
    paying = [line for line in bet.pays if line.odds]
    # "Banker wins with 6" adds nothing beside "Banker wins".
    winning = [line for line in paying if not any(other.is_wider_than(line) for other in paying)]
    if not winning:
        return f"{bet.name} loses."
    if len(winning) == 1:
        return f"{bet.name} pays only when {winning[0].when}."
    backed = {line.winner for line in winning}
    if len(backed) == 1 and (hand := backed.pop()) and hand not in ("tie", outcome.winner):
        return f"{bet.name} pays only when {NAMES[hand]} wins."
    nearest = min(
        winning,
        key=lambda line: (len(line.unmet(outcome)), abs((line.margin or 99) - outcome.margin)),
    )
    return f"{bet.name} does not pay on that. The closest win is when {nearest.when}."
