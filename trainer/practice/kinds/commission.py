"""The commission on a win, and the change when a seat pays what it owes."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from trainer.language import N_, _, sentences
from trainer.practice.forms.form import Amount
from trainer.practice.question import Kind, Question, Skill, WrongMethod
from trainer.practice.scene import Cards, Debt, Scene, Stake, Terms, Wins
from trainer.practice.setter import Setter, coup_for_line
from trainer.practice.stakes import SORTS, Sort, sort_of
from trainer.rules.bets import Bet, PayLine
from trainer.rules.coup import Coup
from trainer.rules.house import House
from trainer.rules.money import Money, cost_of, format_money, parse_money
from trainer.rules.working import commission_sum


def ask(house: House, coup: Coup, bet: Bet, line: PayLine, stake: Money) -> Question:
    winnings = house.winnings(stake * line.multiple)
    owed = house.settle_by(line, bet, stake).commission
    tenth = house.commission_on(winnings, Fraction(1, 10))
    return Question(
        kind="commission",
        skill=f"commission.{sort_of(bet, stake)}",
        scene=Scene(house, (Cards(coup), Stake(bet.key, stake), Wins(bet.key, coup), Terms())),
        prompt=_("Commission?"),
        form=Amount(house),
        expected=format_money(owed),
        reason=sentences(
            _("It is {owed}.", owed=house.money(owed)),
            commission_sum(house, winnings, line.commission),
        ),
        by_method={"tenth-as-commission": format_money(tenth)},
        cost=lambda given: cost_of(owed - parse_money(given)),
        worth=winnings,
    )


def ask_change(house: House, debt: Debt) -> Question:
    money, handed, owed = house.money, debt.handed_over, debt.owed
    change = handed - owed
    return Question(
        kind="change",
        skill="change.commission",
        scene=Scene(house, (debt, Terms())),
        prompt=_("Change?"),
        form=Amount(house),
        expected=format_money(change),
        reason=_(
            "Give back {change}. {handed} less {owed} is {change}.",
            change=money(change),
            handed=money(handed),
            owed=money(owed),
        ),
        cost=lambda given: cost_of(parse_money(given) - change),
        worth=handed,
    )


def _skills(setter: Setter) -> Iterator[Skill]:
    bets, stakes = setter.house.bets.values(), setter.stakes
    charged = [(bet, line) for bet in bets for line in bet.pays if line.commission]
    for sort in SORTS if charged else ():
        arising = [(bet, line) for bet, line in charged if sort in stakes.sorts(bet)]
        yield Skill(
            f"commission.{sort}",
            "commission",
            _("Commission"),
            partial(_build, setter, arising or charged, sort),
            tricky=sort in ("fives", "odd"),
            arises=bool(arising),
        )


def _build(setter: Setter, lines: list[tuple[Bet, PayLine]], sort: Sort) -> Question:
    bet, line = setter.chance.pick(lines)
    coup = coup_for_line(setter, bet, line)
    return ask(setter.house, coup, bet, line, setter.stakes.pick(bet, sort))


COMMISSION = Kind(
    "commission",
    N_("Commission"),
    labels={
        "commission.round": N_("Commission on round stakes"),
        "commission.tens": N_("Commission on stakes like 30 and 70"),
        "commission.fives": N_("Commission on stakes ending in 5"),
        "commission.odd": N_("Commission on stakes like 12 and 47"),
    },
    skills=_skills,
    deals=("table", "live"),
    methods=(
        WrongMethod(
            "tenth-as-commission",
            N_("Takes a tenth as commission"),
            N_("You seem to take a tenth as commission. That is the first step: 5% is half of it."),
            "commission",
            ("commission", "payout"),
            spread=2,
        ),
    ),
)
CHANGE = Kind(
    "change",
    # Translators: money that is given back.
    N_("Change"),
    {"change.commission": N_("Change for commission")},
    deals=("table", "live"),
)
