"""The lessons on commission, payouts and side bets."""

from trainer.language import _, listed, sentences
from trainer.practice.setter import Setter, coup_for_line
from trainer.reports.house import pay_table
from trainer.reports.page import Section, paragraphs
from trainer.rules.bets import Bet
from trainer.rules.money import Money
from trainer.rules.working import commission_sum, explain


def commission(setter: Setter) -> list[Section]:
    house = setter.house
    charged = [(bet, line) for bet in house.bets.values() for line in bet.pays if line.commission]
    if not charged:
        return [paragraphs("", _("The {house} house takes no commission.", house=house.label))]
    bet, line = charged[0]
    if house.commission.marked:
        how = _("Here you pay the whole win, and mark the commission. The seat pays it later.")
    else:
        how = _("Here you take the commission off the win, and pay the rest.")
    stakes = dict.fromkeys(_typical(s) for s in setter.stakes.sorts(bet).values())
    wins = (house.winnings(stake * line.multiple) for stake in stakes)
    examples = [commission_sum(house, win, line.commission) for win in wins]
    by_chip = [
        _("{owed} on each {chip}", owed=house.money(owed), chip=house.money(chip))
        for chip in reversed(house.chips)
        # Only where nothing is rounded, or the chips' shares would not add up to the whole.
        if (owed := house.commission_on(chip, line.commission)) == chip * line.commission
        and chip >= bet.minimum
    ]
    if by_chip:
        examples.append(_("You can also count by chips: {shares}.", shares=listed(by_chip[:3])))
    return [
        paragraphs(
            "",
            _(
                "Commission is the house's part of a win. {bet} pays {terms}.",
                bet=bet.label,
                terms=line.terms,
            ),
            how,
            _("{house}: {terms}.", house=house.label, terms=house.commission_terms),
        ),
        paragraphs(_("Examples"), *examples),
        paragraphs("", _("Give only the commission, not the pay.")),
    ]


def payouts(setter: Setter) -> list[Section]:
    mains = [bet for bet in setter.house.bets.values() if bet.is_main]
    return [
        paragraphs(
            "",
            _("You pay a bet that wins. You take a bet that loses. A push is left alone."),
            _("8:1 means you pay 8 for each 1. The bettor also keeps the stake."),
            _("Give only the winnings, without the stake."),
        ),
        Section(setter.house.label, [pay_table(mains)]),
        paragraphs(_("Example"), *(_settled(setter, bet) for bet in (mains[1:] or mains)[:1])),
    ]


def side_bets(setter: Setter) -> list[Section]:
    sides = [bet for bet in setter.house.bets.values() if not bet.is_main]
    if not sides:
        return [paragraphs("", _("The {house} house has no side bets.", house=setter.house.label))]
    rules = [_("A side bet wins only in the cases below. In every other case, take it.")]
    if any(bet.turns_on_pairs for bet in sides):
        rules.append(_("A pair is two first cards of the same rank. K K is a pair. K Q is not."))
    return [
        paragraphs("", *rules),
        paragraphs(_("Example"), _settled(setter, sides[0])),
        Section(setter.house.label, [pay_table(sides)]),
    ]


def _typical(stakes: list[Money]) -> Money:
    return stakes[min(3, len(stakes) - 1)]


def _settled(setter: Setter, bet: Bet) -> str:
    house, sorts = setter.house, setter.stakes.sorts(bet)
    line = next((line for line in bet.pays if line.odds), bet.pays[0])
    stake = _typical(sorts.get("fives") or setter.stakes.every(bet))
    coup = coup_for_line(setter, bet, line)
    why = explain(house, house.settle(bet.key, stake, coup), coup)
    return sentences(_("{stake} on {bet}.", stake=house.money(stake), bet=bet.label), why)
