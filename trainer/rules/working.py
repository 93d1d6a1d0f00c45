"""Why a bet is settled as it is, with the sum worked the way a dealer does it in the head."""

from fractions import Fraction

from trainer.rules.bets import Bet, PayLine, decimal
from trainer.rules.cards import Hand, spell
from trainer.rules.coup import SIDES, Coup
from trainer.rules.house import House, Settlement
from trainer.rules.money import Money, round_to
from trainer.rules.outcome import Pair, outcomes_of, pairs_of
from trainer.words import listed


def explain(house: House, settled: Settlement, coup: Coup) -> str:
    """The verdict on one stake, then the facts and the sum behind it."""
    bet, line = settled.bet, settled.line
    if line is None and settled.excess:
        take = f"Take {house.money(settled.played)}: {_facts(bet, coup)}."
        return f"{take} {_what_would_win(bet, coup)} {_only_the_maximum(house, settled)}"
    if line is None:
        return f"Take: {_facts(bet, coup)}. {_what_would_win(bet, coup)}"
    if line.odds is None:
        return f"Push: {_facts(bet, coup)}, so {_a_bet(bet)} is neither paid nor taken."
    steps = [f"Pay {house.money(settled.pay)}: {_facts(bet, coup)}."]
    if line.key != bet.key:
        steps.append(f"{bet.name} pays {line.terms} when {line.when}.")
    elif not line.commission:
        steps.append(f"{bet.name} pays {line.terms}.")
    if settled.excess:
        steps.append(_only_the_maximum(house, settled))
    if line.multiple != 1 or settled.played % house.unit:
        steps.append(_winnings_sum(house, settled.played, line))
    if line.commission and house.commission.marked:
        steps.append(f"Pay in full, and mark {house.money(settled.commission)} commission.")
    elif line.commission:
        winnings = settled.pay + settled.commission
        steps.append(commission_sum(house, winnings, line.commission))
        steps.append(
            f"{house.money(winnings)} less {house.money(settled.commission)} "
            f"is {house.money(settled.pay)}."
        )
    return " ".join(steps)


def _only_the_maximum(house: House, settled: Settlement) -> str:
    return (
        f"Only the maximum of {house.money(settled.played)} plays. "
        f"The other {house.money(settled.excess)} goes back to the bettor."
    )


def commission_sum(house: House, winnings: Money, rate: Fraction) -> str:
    money, rule = house.money, house.commission
    exact = winnings * rate
    if rate == Fraction(5, 100):
        steps = f"a tenth is {money(Fraction(winnings, 10))}, half of that is {money(exact)}"
    else:
        steps = (
            f"1% is {money(Fraction(winnings, 100))}, so {decimal(rate * 100)}% is {money(exact)}"
        )
    if (rounded := round_to(exact, rule.round_to, rule.round)) != exact:
        step = "the next" if rule.round == "up" else "a multiple of"
        steps += f", rounded {rule.round} to {step} {money(rule.round_to)} is {money(rounded)}"
    if rounded > winnings:
        steps += f", but no more than the win is owed: {money(winnings)}"
    return f"Commission on {money(winnings)}: {steps}."


def _winnings_sum(house: House, stake: Money, line: PayLine) -> str:
    money, multiple = house.money, line.multiple
    exact = stake * multiple
    whole, part = divmod(multiple, 1)
    if multiple == Fraction(1, 2):
        steps = f"Half of {money(stake)} is {money(exact)}"
    elif part == Fraction(1, 2):
        halves = f"{money(stake * whole)} and half the stake, {money(stake * part)}"
        steps = f"{money(stake)} at {line.ratio} is {halves}: {money(exact)}"
    elif multiple.denominator > 10 and (multiple * 100).denominator == 1:
        percent = f"1% of {money(stake)} is {money(Fraction(stake, 100))}"
        steps = f"{percent}, and {multiple * 100} of those make {money(exact)}"
    elif part:
        share = Fraction(stake, multiple.denominator)
        steps = f"{money(stake)} ÷ {multiple.denominator} is {money(share)}"
        if multiple.numerator > 1:
            steps += f", × {multiple.numerator} is {money(exact)}"
    elif 10 < whole < 100 and (ones := whole % 10):
        parts = f"{whole - ones} times is {money(stake * (whole - ones))}"
        steps = f"{money(stake)} × {whole}: {parts}, plus {money(stake * ones)} is {money(exact)}"
    else:
        steps = f"{money(stake)} × {whole} is {money(exact)}"
    if (paid := house.winnings(exact)) != exact:
        steps += f", rounded {house.round_winnings} to {money(paid)}"
    return f"{steps}."


def _facts(bet: Bet, coup: Coup) -> str:
    """What happened, in as much detail as this bet cares for."""
    outcome = outcomes_of(coup)[0]

    def asks(*conditions: str) -> bool:
        return any(getattr(line, name) is not None for line in bet.pays for name in conditions)

    facts = []
    if asks("winner", "total", "margin", "natural"):
        hand = str(outcome.total)
        if asks("natural") and outcome.natural:
            hand = f"a natural {hand}"
        elif asks("cards") and outcome.cards:
            hand = f"a {'two' if outcome.cards == 2 else 'three'}-card {hand}"
        if outcome.winner == "tie":
            facts.append(f"the hands tie at {hand}")
        else:
            lead = f", by {outcome.margin}" if asks("margin") else ""
            loser = outcome.total - outcome.margin
            facts.append(f"{outcome.winner.title()} wins with {hand} over {loser}{lead}")
    if asks("dealt"):
        facts.append(f"{outcome.dealt} cards were dealt")
    for side in SIDES:
        if any(line.pair in (side, "either", "both") for line in bet.pays):
            first_two = coup.hand(side)[:2]
            facts.append(f"{side.title()}'s {spell(first_two)} is {_pair_words(bet, first_two)}")
    return listed(facts) or "the coup is over"


def _pair_words(bet: Bet, hand: Hand) -> str:
    pairs = pairs_of(hand)
    if Pair.NONE in pairs:
        return "perhaps a pair" if pairs[1:] else "no pair"
    if pairs[1:] or not any(line.suited for line in bet.pays):
        return "a pair"
    return "a suited pair" if Pair.SUITED in pairs else "an unsuited pair"


def _what_would_win(bet: Bet, coup: Coup) -> str:
    """The winning line that came nearest."""
    outcome = outcomes_of(coup)[0]
    paying = [line for line in bet.pays if line.odds]
    # "Banker wins with 6" adds nothing beside "Banker wins".
    winning = [
        line for line in paying if not any(other.conditions < line.conditions for other in paying)
    ]
    if not winning:
        return f"{bet.name} loses."
    if len(winning) == 1:
        return f"{bet.name} pays only when {winning[0].when}."
    backed = {line.winner for line in winning}
    if len(backed) == 1 and (hand := backed.pop()) not in (None, "tie", outcome.winner):
        return f"{bet.name} pays only when {str(hand).title()} wins."
    nearest = min(
        winning,
        key=lambda line: (len(line.unmet(outcome)), abs((line.margin or 99) - outcome.margin)),
    )
    return f"{bet.name} does not pay on that. The closest win is when {nearest.when}."


def _a_bet(bet: Bet) -> str:
    return f"a {bet.name} bet" if bet.is_main else bet.name
