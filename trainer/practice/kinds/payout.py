"""Pay, push or take: settling one bet on a finished coup."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from trainer.practice.forms import Payout
from trainer.practice.pay_lines import coup_for_line, coup_near_line, near_misses, outcomes_for
from trainer.practice.question import Cost, Question, Skill, WrongMethod, cost_of
from trainer.practice.scene import Scene, house_note
from trainer.practice.setter import Setter
from trainer.practice.stakes import SORT_WORDS, Sort, sort_of
from trainer.rules.bets import Bet, PayLine
from trainer.rules.coup import WINNERS, Coup, Winner
from trainer.rules.house import House, Settlement
from trainer.rules.money import Money, format_money, parse_money
from trainer.rules.outcome import outcomes_of
from trainer.rules.working import explain

METHODS = (
    WrongMethod(
        "forgot-commission",
        "paying the win without taking commission",
        "Where commission is withheld, it comes off before you pay.",
        "payouts",
        ("payout",),
        2,
    ),
    WrongMethod(
        "tie-for-one",
        "counting the stake into a Tie's odds",
        "Odds are to one: pay the full multiple, and the stake stays as well.",
        "payouts",
        ("payout",),
        1,
    ),
    WrongMethod(
        "take-on-tie",
        "taking Player and Banker bets on a tie",
        "On a tie they push.",
        "payouts",
        ("payout",),
        2,
    ),
)


def ask(house: House, coup: Coup, bet: Bet, stake: Money, notes: tuple[str, ...] = ()) -> Question:
    settled = house.settle(bet.key, stake, coup)
    line = settled.line
    words = {"win": format_money(settled.pay), "push": "push", "lose": "take"}
    return Question(
        kind="payout",
        skill=_skill(bet, line, sort_of(bet, stake) if line and _takes_a_sum(line) else None),
        scene=Scene(house, coup, bet=bet, stake=stake, notes=(*notes, house_note(house))),
        prompt="Pay, push or take?",
        form=Payout(house, may_be_nothing=settled.result == "win" and not settled.pay),
        expected=words[settled.result],
        reason=explain(house, settled, coup),
        traps=_traps(house, settled),
        cost=partial(_cost, settled),
    )


def beside(setter: Setter, bet: Bet) -> tuple[str, ...]:
    """A note of the main stake, for a bet that may not stand alone."""
    if not bet.needs:
        return ()
    main = setter.house.bets[setter.chance.pick(bet.needs)]
    return (f"Beside it: {main.name} {setter.house.money(setter.stakes.pick(main))}",)


def net_if_called(house: House, bet: Bet, stake: Money, coup: Coup, called: Winner) -> Money:
    """The bettor's gain from a dealer who pays by a miscalled result."""
    outcome = outcomes_of(coup)[0]._replace(winner=called)
    return house.settle_by(bet.line_at(outcome), bet, stake).net


def skills(setter: Setter) -> Iterator[Skill]:
    for bet in setter.house.bets.values():
        skill = partial(_make_skill, setter, bet)
        for line in bet.pays:
            deal = partial(coup_for_line, setter, bet, line)
            sorts: list[Sort | None] = [*setter.stakes.sorts(bet)] if _takes_a_sum(line) else [None]
            for sort in sorts:
                yield skill(_skill(bet, line, sort), deal, sort, tricky=bet.is_main)
            # The only near miss of a plain "Banker wins" is a loss, which has its own skill.
            if line.key not in WINNERS and any(near_misses(setter, bet, line)):
                deal = partial(coup_near_line, setter, bet, line)
                yield skill(_skill(bet, line, "near"), deal, None, tricky=True)
        if any(outcomes_for(setter, bet, None)):
            deal = partial(coup_for_line, setter, bet, None)
            yield skill(_skill(bet, None), deal, None, tricky=False)


def describe(parts: list[str]) -> str:
    _, bet, line, *detail = parts
    plain = {"lose": "that loses", "tie": "on a tie"} | {bet: "that wins"}
    words = f"{bet.replace('-', ' ').title()} bet {plain.get(line, 'on ' + line.replace('-', ' '))}"
    return ", ".join([words, *(SORT_WORDS.get(part, "near miss") for part in detail)])


def _make_skill(
    setter: Setter, bet: Bet, name: str, deal: Callable[[], Coup], sort: Sort | None, tricky: bool
) -> Skill:
    def build() -> Question:
        stake = setter.stakes.pick(bet, sort)
        return replace(ask(setter.house, deal(), bet, stake, beside(setter, bet)), skill=name)

    return Skill(name, f"{bet.name} bets", build, tricky)


def _takes_a_sum(line: PayLine) -> bool:
    """Whether some stakes are harder to pay than others."""
    return bool(line.commission) or line.multiple.denominator > 1


def _skill(bet: Bet, line: PayLine | None, detail: str | None = None) -> str:
    parts = ["payout", "main" if bet.is_main else "side", bet.key, line.key if line else "lose"]
    return ".".join(filter(None, [*parts, detail]))


def _traps(house: House, settled: Settlement) -> dict[str, str]:
    line = settled.line
    if line and line.commission and not house.commission.marked:
        winnings = settled.pay + settled.commission
        tenth = house.commission_on(winnings, Fraction(1, 10))
        return {
            "forgot-commission": format_money(winnings),
            "tenth-as-commission": format_money(winnings - tenth),
        }
    if line and line.winner == "tie" and line.pushes:
        return {"take-on-tie": "take"}
    if line and line.winner == "tie" and settled.pay > settled.stake:
        return {"tie-for-one": format_money(settled.pay - settled.stake)}
    return {}


def _cost(settled: Settlement, given: str) -> Cost:
    words = {"push": 0, "take": -settled.played}
    return cost_of((words[given] if given in words else parse_money(given)) - settled.net)
