"""`croupier rules` and `croupier odds`: what a house's file means."""

import click

from trainer.cli.options import echo_json, house_in_use, house_option, json_option
from trainer.rules import odds as exact_odds
from trainer.rules.shoe import MOST_DECKS


@click.command()
@house_option
def rules(house: str | None) -> None:
    """Show the house's drawing rules, limits and pay tables."""
    from trainer.reports.house import rules_page
    from trainer.reports.terminal import print_page

    print_page(rules_page(house_in_use(house)))


@click.command()
@house_option
@click.option(
    "--decks",
    type=int,
    metavar="N",
    help=f"Decks in the shoe, 1 to {MOST_DECKS}. Default: the house's.",
)
@json_option
def odds(house: str | None, decks: int | None, as_json: bool) -> None:
    """Work out the exact chance and house edge of every bet."""
    chosen = house_in_use(house)
    found = exact_odds(chosen, decks)
    if as_json:
        bets = {
            key: {"win": float(bet.win), "push": float(bet.push), "edge": float(bet.edge)}
            for key, bet in found.bets.items()
        }
        echo_json({"decks": found.decks, "ways": found.ways, "bets": bets})
    else:
        from trainer.reports.house import odds_page
        from trainer.reports.terminal import print_page

        print_page(odds_page(chosen, found))
