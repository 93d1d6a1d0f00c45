"""A house's rules and odds, for the terminal."""

from collections.abc import Iterator
from fractions import Fraction

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from trainer.reports.terminal import table
from trainer.rules import House, Odds, tableau
from trainer.words import counted, listed


def rules_page(house: House) -> Group:
    """Everything that a dealer must know to work this house's table."""
    return Group(
        _heading(f"{house.name}: {counted(house.decks, 'deck')}"),
        "",
        _heading("Drawing rules"),
        tableau.NATURAL_RULE,
        tableau.PLAYER_RULE,
        tableau.PLAYER_STOOD_RULE,
        "When Player draws, Banker goes by the value of that card (D draws, S stands):",
        "",
        _tableau(),
        "",
        _heading("Pay table"),
        'Odds are "to one". The first line that holds settles a bet; with none, it loses.',
        "",
        _pay_table(house),
        "",
        _heading("Limits"),
        _limits(house),
        "",
        _heading("At the table"),
        _procedure(house),
    )


def odds_page(house: House, odds: Odds) -> Group:
    """The chance of each result, and each bet's chances and edge."""
    deals = sum(odds.ways.values())
    results = table("Result", ">Chance", ">Ways to deal six cards")
    for winner, ways in odds.ways.items():
        results.add_row(winner.title(), _percent(Fraction(ways, deals)), f"{ways:,}")
    bets = table("Bet", ">Wins", ">Pushes", ">Loses", ">House edge")
    for key, bet in odds.bets.items():
        shares = bet.win, bet.push, 1 - bet.win - bet.push, bet.edge
        bets.add_row(house.bets[key].name, *map(_percent, shares))
    return Group(
        _heading(f"{house.name}: exact odds off a full shoe of {counted(odds.decks, 'deck')}"),
        "",
        results,
        "",
        bets,
        "",
        "The edge counts pushes as bets made, and comes before any rounding of money.",
        *(
            f"{house.bets[key].name} favours the bettor. Check its pay lines."
            for key, bet in odds.bets.items()
            if bet.edge < 0
        ),
    )


def _heading(words: str) -> Text:
    return Text(words, style="bold")


def _percent(share: Fraction) -> str:
    return f"{float(round(share * 100, 4)):.4f}%"


def _tableau() -> Table:
    def cell(banker: int, third: int | None) -> Text:
        return Text("D", "bold") if tableau.banker_draws(banker, third) else Text("S", "dim")

    values = sorted(tableau.ANY_CARD)
    grid = table(">Banker", " ".join(map(str, values)), "Stood", "When Player draws")
    for banker in tableau.BANKER_DRAWS_AGAINST:
        against = Text(" ").join(cell(banker, third) for third in values)
        grid.add_row(str(banker), against, cell(banker, None), tableau.banker_rule(banker))
    return grid


def _pay_table(house: House) -> Table:
    pays = table("Bet", "Pays", "When")
    for bet in house.bets.values():
        for index, line in enumerate(bet.pays):
            pays.add_row("" if index else bet.name, line.terms, line.when)
    return pays


def _limits(house: House) -> Table:
    bets = house.bets.values()
    columns = {
        "Bet": [bet.name for bet in bets],
        ">Minimum": [house.money(bet.minimum) for bet in bets],
        ">Maximum": [house.money(bet.maximum) for bet in bets],
        ">Steps of": [house.money(bet.step) for bet in bets],
    }
    if any(bet.needs for bet in bets):
        columns["Only beside"] = [house.needed_beside(bet) for bet in bets]
    limits = table(*columns)
    for column in limits.columns:
        column.no_wrap = column.justify == "right"  # an amount must never break across lines
    for row in zip(*columns.values(), strict=True):
        limits.add_row(*row)
    return limits


def _procedure(house: House) -> Table:
    first = "highest" if house.highest_first else "lowest"
    unit = house.money(house.unit)
    steps: dict[str, RenderableType] = {
        "Commission": _commission(house),
        "Winnings": f"Rounded {house.round_winnings} to a multiple of {unit}.",
        "Chips": _chips(house),
        "Seats": f"{listed(house.seats)}.",
        "Paying": f"Take every losing bet, then pay the {first} seat first.",
        "Shoe": "\n".join(_shoe(house)),
    }
    grid = Table.grid(padding=(0, 2))
    for name, words in steps.items():
        grid.add_row(name, words)
    return grid


def _commission(house: House) -> str:
    if not house.takes_commission:
        return "None."
    rule = house.commission
    collected = (
        "A win is paid in full. The commission is marked against the seat, and collected when "
        "the shoe ends or the bettor leaves."
        if rule.marked
        else "Withheld from each win."
    )
    return f"{collected}\nRounded {rule.round} to a multiple of {house.money(rule.round_to)}."


def _chips(house: House) -> Table:
    chips = Table.grid(padding=(0, 2))
    chips.add_column(justify="right")
    for value, colour in reversed(house.chips.items()):
        chips.add_row(house.money(value), colour)
    return chips


def _shoe(house: House) -> Iterator[str]:
    shoe = house.shoe
    yield house.burn_rule
    yield f"The cut card has {counted(shoe.cut_card, 'card')} behind it."
    if more := shoe.coups_after_cut_card:
        yield f"When it shows, finish the coup and deal {more} more."
        yield "If it shows before a coup's first card, count that coup as one of them."
    else:
        yield "When it shows, finish any coup that has begun, and deal no more."
    if shoe.passes:
        yield "The shoe goes to the next seat when Player wins, or when its holder gives it up."
    else:
        yield "The croupier keeps the shoe."
