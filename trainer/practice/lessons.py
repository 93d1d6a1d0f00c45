"""One-screen lessons. Every rule, total and amount in them comes from the engine and the house.

A lesson is a page: a line that starts with "# " is a heading, one that starts with two spaces
keeps its layout, and any other is wrapped.
"""

from collections.abc import Callable

from trainer.practice.drill import Drill
from trainer.practice.kinds import draw, total
from trainer.practice.pay_lines import coup_for_line
from trainer.practice.setter import Setter
from trainer.practice.stakes import StakeRange
from trainer.practice.whole_coups import calls
from trainer.rules.bets import Bet
from trainer.rules.cards import parse_cards
from trainer.rules.coup import Coup, Side
from trainer.rules.house import House
from trainer.rules.money import Money
from trainer.rules.tableau import (
    BANKER_DRAWS_AGAINST,
    NATURAL_RULE,
    PLAYER_RULE,
    PLAYER_STOOD_RULE,
    banker_draws,
    banker_rule,
)
from trainer.rules.working import commission_sum, explain
from trainer.words import counted, listed

_MOST_LISTED = 9  # bets, so that a lesson stays on one screen


def lesson_for(drill: Drill, house: House) -> list[str]:
    """The drill file's own lesson, else the built-in one of its name, else what it is about."""
    if drill.lesson or drill.key not in _LESSONS:
        return (drill.lesson or drill.about or "This drill has no lesson.").split("\n")
    return _LESSONS[drill.key](Setter(house, 0, StakeRange()))


def _totals(setter: Setter) -> list[str]:
    hands = ("4h 3s", "8d 7c", "6s 4d", "Kh Ac", "Td 5s", "9c 8h 7d")
    return [
        "In baccarat the croupier deals two hands, named Player and Banker. They are not people: "
        "bettors back the hand they think will come closer to 9, or a tie. Each hand gets two "
        "cards, and sometimes a third.",
        "",
        "# What cards count",
        "An ace counts 1. Two to nine count their number. Tens and court cards (J, Q, K) count 0. "
        "Suits do not matter. Add the cards up and keep only the last digit, so a total is always "
        "0 to 9.",
        "",
        "# Examples",
        *(f"  {hand:<10} {total.added_up(parse_cards(hand))}" for hand in hands),
        "",
        f"You say the hand, then its total: {_said(setter, Coup.parse('8d 7c', 'Kh Ac'), 2)}",
    ]


def _player_rule(setter: Setter) -> list[str]:
    return [
        "Nobody chooses whether to take a third card: the rules decide, and you apply them. To "
        "draw is to take one, and to stand is not to. Player is decided first.",
        "",
        "# 1. Look for a natural in both hands",
        f"{NATURAL_RULE} That is a natural, and it ends the round, which is called a coup.",
        "",
        "# 2. Otherwise go by Player's total",
        PLAYER_RULE,
        "",
        "# Examples, and what you say",
        *_example(setter, "2h 3s", "Kd 7c", "player"),
        *_example(setter, "Qh 6s", "Ad 2c", "player"),
        *_example(setter, "Kh 2s", "4d 4c", "player"),
    ]


def _banker_rule(setter: Setter) -> list[str]:
    rows = [
        f"  Banker {banker}    "
        + " ".join("D" if banker_draws(banker, third) else "·" for third in range(10))
        + f"   {banker_rule(banker).removeprefix(f'Banker {banker} ').rstrip('.')}"
        for banker in BANKER_DRAWS_AGAINST
    ]
    return [
        f"A natural in either hand still stops everything. {PLAYER_STOOD_RULE}",
        "",
        "# When Player drew, go by that third card's value, not by Player's total",
        f"  Third card  {' '.join(map(str, range(10)))}   (D draws, · stands)",
        *rows,
        "",
        "# Examples, and what you say",
        *_example(setter, "Ah 4d 8c", "Ks 3h", "banker"),
        *_example(setter, "Ah 2d 6c", "Ks 6h", "banker"),
    ]


def _coup(setter: Setter) -> list[str]:
    coup = Coup.parse("Kh 2d 5c", "4s Qh 4d")
    return [
        "A coup is one round. Cards leave the shoe in the order Player, Banker, Player, Banker. "
        "You call every step aloud, always in this order:",
        "",
        "  1. Player's total, then Banker's.",
        "  2. Whether Player draws, and if so the new total.",
        "  3. Whether Banker draws, and if so the new total.",
        "  4. The result: the higher total wins, and equal totals tie.",
        "",
        "# Example",
        f"  {coup}",
        _said(setter, coup),
        "",
        "# Then one bet is settled",
        "Type what a win is paid, = for a push (the bet is left alone) or - to take a loser. "
        + " ".join(_terms(bet) + "." for bet in setter.house.bets.values() if bet.is_main),
    ]


def _commission(setter: Setter) -> list[str]:
    house = setter.house
    charged = [(bet, line) for bet in house.bets.values() for line in bet.pays if line.commission]
    if not charged:
        return [f"The {house.name} house takes no commission."]
    bet, line = charged[0]
    collected = (
        "Here you pay the win in full and mark the commission against the seat. It is collected "
        "when the bettor leaves or the shoe ends."
        if house.commission.marked
        else "Here you take it off the win before you pay."
    )
    by_chip = [
        f"{house.money(owed)} on a {house.money(chip)}"
        for chip in reversed(house.chips)
        # Only where nothing is rounded, or the chips' shares would not add up to the whole.
        if (owed := house.commission_on(chip, line.commission)) == chip * line.commission
        and chip >= bet.minimum
    ][:3]
    stakes = [_typical(stakes) for stakes in setter.stakes.sorts(bet).values()]
    return [
        f"Commission is the house's share of a win: {bet.name} pays {line.terms}. {collected}",
        "",
        f"  {house.name}: {house.commission_terms}",
        "",
        "# Examples",
        *(
            commission_sum(house, house.winnings(s * line.multiple), line.commission)
            for s in stakes
        ),
        *([f"Or go chip by chip: {listed(by_chip)}."] if by_chip else []),
        "",
        "Type the commission alone, then press Enter.",
    ]


def _payouts(setter: Setter) -> list[str]:
    mains = [bet for bet in setter.house.bets.values() if bet.is_main]
    return [
        "Each bet is paid, pushed (left alone) or taken. Odds are “to one”: you hand over the "
        "winnings, and the bettor keeps the stake as well. Type the winnings alone, = for a push "
        "or - for a take.",
        "",
        f"# {setter.house.name}: {setter.house.commission_terms}",
        *(_terms(bet) + "." for bet in mains),
        "",
        "# Examples",
        *(_settled(setter, bet) for bet in mains[1:] or mains),
    ]


def _side_bets(setter: Setter) -> list[str]:
    sides = [bet for bet in setter.house.bets.values() if not bet.is_main]
    if not sides:
        return [f"The {setter.house.name} house has no side bets."]
    return [
        "A side bet wins only when every condition of one of its pay lines holds; otherwise it "
        "is taken. “House rules” on the home screen has every line.",
        *(
            ["A pair is a hand's first two cards sharing a rank: K-K is, K-Q is not."]
            if any(bet.turns_on_pairs for bet in sides)
            else []
        ),
        "",
        *map(_in_short, sides[:_MOST_LISTED]),
        *([f"…and {len(sides) - _MOST_LISTED} more."] if sides[_MOST_LISTED:] else []),
        "",
        f"Example: {_settled(setter, sides[0])}",
    ]


def _table(setter: Setter) -> list[str]:
    house, shoe = setter.house, setter.house.shoe
    more = counted(shoe.coups_after_cut_card, "more coup")
    steps = [
        shoe.burn and house.burn_rule,
        "Check each bet against its limits. Name a seat that is wrong, or say “No more bets.”",
        "Call both totals, then who gets each next card: Player, Banker or nobody.",
        "Call the result. Name every seat with a losing bet, and take those bets.",
        f"Name the winning seats, {'highest' if house.highest_first else 'lowest'} number first, "
        "and pay each: main bet, then side bets. Leave a push alone.",
        house.takes_commission
        and house.commission.marked
        and "Mark each commission, and give change when a seat settles up.",
        shoe.passes
        and "The shoe stays with its holder on a Banker win or a tie. It moves to the next seat "
        "taken when Player wins or the holder gives it up.",
        f"When the cut card shows, finish that coup and deal {more}. "
        "If it shows before a coup's first card, that coup already counts as one more.",
    ]
    return [
        "At the table nobody prompts you. This is the whole job, in order:",
        "",
        *(f"{number}. {step}" for number, step in enumerate(filter(None, steps), 1)),
        "",
        "Type seats with spaces between them, then Enter; n means none or nobody.",
    ]


def _example(setter: Setter, player: str, banker: str, side: Side) -> list[str]:
    coup = Coup.parse(player, banker)
    why = coup.ruling(side).reason.partition(". ")[0]
    return [f"  {coup}", f"      {why}: “{draw.ask(setter.house, coup, side).call}”"]


def _said(setter: Setter, coup: Coup, first: int | None = None) -> str:
    return f"“{' '.join(question.call for question in list(calls(setter.house, coup))[:first])}”"


def _terms(bet: Bet) -> str:
    lines = (
        f"pays {line.terms}"
        if line.key == bet.key
        else f"pays {line.terms} when {line.when}"
        if line.odds
        else f"{'loses' if line.loses else 'pushes'} when {line.when}"
        for line in sorted(bet.pays, key=lambda line: line.key != bet.key)
    )
    return f"{bet.name} {', and '.join(lines)}"


def _in_short(bet: Bet) -> str:
    if len(bet.pays) <= 2:
        return f"{bet.name}: {'; '.join(f'{line.terms} when {line.when}' for line in bet.pays)}"
    best = max(bet.pays, key=lambda line: line.multiple)
    return f"{bet.name}: {len(bet.pays)} pay lines, up to {best.terms}"


def _typical(stakes: list[Money]) -> Money:
    return stakes[min(3, len(stakes) - 1)]


def _settled(setter: Setter, bet: Bet) -> str:
    house, sorts = setter.house, setter.stakes.sorts(bet)
    line = next((line for line in bet.pays if line.odds), bet.pays[0])
    stake = _typical(sorts.get("fives") or setter.stakes.every(bet))
    coup = coup_for_line(setter, bet, line)
    why = explain(house, house.settle(bet.key, stake, coup), coup)
    return f"{house.money(stake)} on {bet.name}. {why}"


_LESSONS: dict[str, Callable[[Setter], list[str]]] = {
    "totals": _totals,
    "player-rule": _player_rule,
    "banker-rule": _banker_rule,
    "coup": _coup,
    "commission": _commission,
    "payouts": _payouts,
    "side-bets": _side_bets,
    "table": _table,
}
