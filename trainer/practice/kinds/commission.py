"""The commission on a win."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from trainer.practice.forms import Amount
from trainer.practice.pay_lines import coup_for_line
from trainer.practice.question import Question, Skill, WrongMethod, cost_of
from trainer.practice.scene import Scene, house_note
from trainer.practice.setter import Setter
from trainer.practice.stakes import SORT_WORDS, SORTS, Sort, sort_of
from trainer.rules.bets import Bet, PayLine
from trainer.rules.coup import Coup
from trainer.rules.house import House
from trainer.rules.money import Money, format_money, parse_money
from trainer.rules.working import commission_sum

METHODS = (
    WrongMethod(
        "tenth-as-commission",
        "taking a tenth as commission",
        "A tenth is only the first step: 5% is half of it.",
        "commission",
        ("commission", "payout"),
        2,
    ),
)


def ask(house: House, coup: Coup, bet: Bet, line: PayLine, stake: Money) -> Question:
    winnings = house.winnings(stake * line.multiple)
    owed = house.settle_by(line, bet, stake).commission
    notes = (f"{coup.result}. {bet.name} pays {line.terms}.", house_note(house))
    return Question(
        kind="commission",
        skill=f"commission.{sort_of(bet, stake)}",
        scene=Scene(house, coup, bet=bet, stake=stake, notes=notes),
        prompt="Commission?",
        form=Amount(house),
        expected=format_money(owed),
        reason=f"{house.money(owed)}. {commission_sum(house, winnings, line.commission)}",
        traps={"tenth-as-commission": format_money(house.commission_on(winnings, Fraction(1, 10)))},
        cost=lambda given: cost_of(owed - parse_money(given)),
    )


def skills(setter: Setter) -> Iterator[Skill]:
    charged = [
        (bet, line) for bet in setter.house.bets.values() for line in bet.pays if line.commission
    ]
    for sort in SORTS:
        if lines := [(bet, line) for bet, line in charged if sort in setter.stakes.sorts(bet)]:
            build = partial(_build, setter, lines, sort)
            yield Skill(f"commission.{sort}", "Commission", build, tricky=sort in ("fives", "odd"))


def describe(parts: list[str]) -> str:
    return f"Commission on {SORT_WORDS[parts[0]]}"


def _build(setter: Setter, lines: list[tuple[Bet, PayLine]], sort: Sort) -> Question:
    bet, line = setter.chance.pick(lines)
    coup = coup_for_line(setter, bet, line)
    return ask(setter.house, coup, bet, line, setter.stakes.pick(bet, sort))
