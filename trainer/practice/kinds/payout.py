"""Pay, push or take: settling one bet on a finished coup."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from trainer.language import N_, _
from trainer.practice.forms.form import Payout
from trainer.practice.gross import Gross, of_settling
from trainer.practice.question import Kind, Question, Skill, WrongMethod
from trainer.practice.scene import Beside, Cards, Limits, Note, Part, Scene, Stake, Terms
from trainer.practice.setter import Setter, coup_for_line, coup_near_line, near_misses, outcomes_for
from trainer.practice.stakes import SORT_WORDS, SORTS, Sort, sort_of
from trainer.rules.bets import Bet, PayLine
from trainer.rules.coup import NAMES, SIDES, WINNERS, Coup, Winner
from trainer.rules.house import House, Result, Settlement
from trainer.rules.money import Cost, Money, cost_of, format_money, parse_money
from trainer.rules.outcome import outcomes_of
from trainer.rules.working import explain

_DETAILS = {**SORT_WORDS, "near": N_("near miss"), "over-maximum": N_("over the maximum")}


def ask(house: House, coup: Coup, bet: Bet, stake: Money, more: tuple[Part, ...] = ()) -> Question:
    settled = house.settle(bet.key, stake, coup)
    line = settled.line
    return Question(
        kind="payout",
        skill=_skill(bet, line, sort_of(bet, stake) if line and _takes_a_sum(line) else None),
        scene=Scene(house, (Cards(coup), Stake(bet.key, stake), *more, Terms())),
        prompt=_("Pay, push or take?"),
        form=Payout(house, may_be_nothing=settled.result == "win" and not settled.pay),
        expected=_as_answer(settled),
        reason=explain(house, settled, coup),
        by_method={key: _as_answer(wrong) for key, wrong in by_method(house, settled).items()},
        cost=partial(_cost, settled),
        gross=partial(_gross, settled),
        worth=settled.pay,
    )


def beside(setter: Setter, bet: Bet) -> tuple[Beside, ...]:
    """The main stake, for a bet that is not allowed alone."""
    if not bet.needs:
        return ()
    main = setter.house.bets[setter.chance.pick(bet.needs)]
    return (Beside(main.key, setter.stakes.pick(main)),)


def as_called(house: House, bet: Bet, stake: Money, coup: Coup, called: Winner) -> Settlement:
    """By a dealer who goes by a miscalled result."""
    outcome = outcomes_of(coup)[0]._replace(winner=called)
    return house.settle_by(bet.line_at(outcome), bet, stake)


def by_method(house: House, settled: Settlement) -> dict[str, Settlement]:
    """What each wrong method would do with this bet."""
    line = settled.line
    if line and line.commission and not house.commission.marked:
        winnings = settled.pay + settled.commission
        tenth = house.commission_on(winnings, Fraction(1, 10))
        return {
            "forgot-commission": replace(settled, pay=winnings),
            "tenth-as-commission": replace(settled, pay=winnings - tenth),
        }
    if line and line.winner == "tie" and settled.result == "push":
        return {"take-on-tie": house.settle_by(None, settled.bet, settled.stake)}
    if line and line.winner == "tie" and settled.pay > settled.stake:
        return {"tie-for-one": replace(settled, pay=settled.pay - settled.stake)}
    return {}


def _skills(setter: Setter) -> Iterator[Skill]:
    for bet in setter.house.bets.values():
        yield from _skills_on(setter, bet)


def _skills_on(setter: Setter, bet: Bet) -> Iterator[Skill]:
    house, title = setter.house, _("{bet} bets", bet=bet.label)

    def skill(line: PayLine | None, detail: str | None, tricky: bool, arises: bool = True) -> Skill:
        build = partial(_build, setter, bet, line, detail)
        name = _skill(bet, line, detail)
        return Skill(name, f"payout.{bet.key}", title, build, tricky, arises=arises)

    for line in bet.pays:
        if _takes_a_sum(line):
            for sort in SORTS:
                yield skill(line, sort, tricky=bet.is_main, arises=sort in setter.stakes.sorts(bet))
        else:
            yield skill(line, None, tricky=bet.is_main)
        # The only near miss of a plain "Banker wins" is a loss, which has its own skill.
        if line.key not in WINNERS and any(near_misses(setter, bet, line)):
            yield skill(line, "near", tricky=True)
        if house.over_maximum == "to-maximum" and line.key == bet.key in SIDES:
            arises = house.suits_the_rack(bet, bet.maximum)
            yield skill(line, "over-maximum", tricky=False, arises=arises)
    if any(outcomes_for(setter, bet, None)):
        yield skill(None, None, tricky=False)


def _build(setter: Setter, bet: Bet, line: PayLine | None, detail: str | None) -> Question:
    name = _skill(bet, line, detail)
    if detail == "over-maximum":
        coup, stake = coup_for_line(setter, bet, line), setter.stakes.over(bet)
        more = Limits((bet.key,)), Note(N_("This bet was accepted before the cards."))
        return replace(ask(setter.house, coup, bet, stake, more), skill=name)
    stake = setter.stakes.pick(bet, sort := sort_in(name))
    if line and detail == "near":
        coup = coup_near_line(setter, bet, line)
    else:
        coup = coup_for_line(setter, bet, line)
    question = ask(setter.house, coup, bet, stake, beside(setter, bet))
    return question if sort else replace(question, skill=name)


def _takes_a_sum(line: PayLine) -> bool:
    """Whether some stakes are harder to pay than others."""
    return bool(line.commission) or line.multiple.denominator > 1


def _as_answer(settled: Settlement) -> str:
    return {"win": format_money(settled.pay), "push": "push", "lose": "take"}[settled.result]


def _cost(settled: Settlement, given: str) -> Cost:
    words = {"push": 0, "take": -settled.played}
    return cost_of((words[given] if given in words else parse_money(given)) - settled.net)


def _gross(settled: Settlement, given: str) -> Gross | None:
    words: dict[str, Result] = {"push": "push", "take": "lose"}
    return of_settling(settled.result, words.get(given, "win"))


# A skill's name is written and read back here alone.


def _skill(bet: Bet, line: PayLine | None, detail: str | None = None) -> str:
    parts = ["payout", "main" if bet.is_main else "side", bet.key, line.key if line else "lose"]
    return ".".join(filter(None, [*parts, detail]))


def bet_of(skill: str) -> str | None:
    """The key of the bet that a payout skill settles."""
    match skill.split("."):
        case ["payout", "main" | "side", bet, _, *_]:
            return bet
    return None


def sort_in(skill: str) -> Sort | None:
    """The sort of stake that a payout or commission skill is about."""
    match skill.split("."):
        case ["payout", _, _, _, detail] | ["commission", detail]:
            return next((sort for sort in SORTS if sort == detail), None)
    return None


def bet_name(key: str, house: House | None) -> str:
    """A bet that the house no longer has goes by its key."""
    return house.bets[key].label if house and key in house.bets else NAMES.get(key, key)


def _label(skill: str, house: House | None) -> str | None:
    key = bet_of(skill)
    if key is None:
        return None
    name, (line_key, *details) = bet_name(key, house), skill.split(".")[3:]
    lines = house.bets[key].pays if house and key in house.bets else ()
    labels = {it.key: _("{bet} bet, when {condition}", bet=name, condition=it.when) for it in lines}
    labels["lose"] = _("{bet} bet that loses", bet=name)
    labels["tie"] = _("{bet} bet on a tie", bet=name)
    labels[key] = _("{bet} bet that wins", bet=name)
    if line_key not in labels or not set(details) <= set(_DETAILS):
        return None
    if not details:
        return labels[line_key]
    # Translators: a skill, as in "Banker bet that wins, round stakes".
    return _("{case}, {detail}", case=labels[line_key], detail=_(_DETAILS[details[0]]))


PAYOUT = Kind(
    "payout",
    N_("Payouts"),
    label_in=_label,
    skills=_skills,
    deals=("shoe", "table", "live"),
    methods=(
        WrongMethod(
            "forgot-commission",
            N_("Pays a win without taking commission"),
            N_("You seem to forget the commission. Here you take it off before you pay."),
            "payouts",
            ("payout",),
            spread=2,
        ),
        WrongMethod(
            "tie-for-one",
            N_("Counts the stake into a Tie's odds"),
            N_(
                "You seem to take the stake off a Tie's win. Pay the full odds. "
                "The stake stays too."
            ),
            "payouts",
            ("payout",),
            spread=1,
        ),
        WrongMethod(
            "take-on-tie",
            N_("Takes Player and Banker bets on a tie"),
            N_("You seem to take Player and Banker bets on a tie. They push: leave them."),
            "payouts",
            ("payout",),
            spread=2,
        ),
    ),
)
