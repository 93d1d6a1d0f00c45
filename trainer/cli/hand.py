"""`croupier hand`: check one coup, or practise with real cards."""

import click

from trainer.cli.options import echo_json, house_in_use, house_option, json_option
from trainer.errors import CroupierError


@click.command()
@click.argument("hands", metavar="[PLAYER BANKER]", nargs=-1)
@click.option("--dealt", metavar="CARDS", help="All the cards, in the order they left the shoe.")
@click.option("--called", metavar="WINNER", help="The winner that the dealer called.")
@click.option(
    "--bet", "bets", metavar="NAME=STAKE", multiple=True, help="A bet to settle. May be repeated."
)
@click.option(
    "--paid",
    "pays",
    metavar="NAME=AMOUNT",
    multiple=True,
    help="What a bet was paid, without its stake; or push, or take. May be repeated.",
)
@house_option
@json_option
def hand(
    hands: tuple[str, ...],
    dealt: str | None,
    called: str | None,
    bets: tuple[str, ...],
    pays: tuple[str, ...],
    house: str | None,
    as_json: bool,
) -> None:
    """Check one coup, step by step.

    \b
      croupier hand "Kh 2d 5c" "4s Qh 4d" --bet banker=35

    With no cards, it follows you as you deal real ones, and checks each call.
    """
    if not hands and dealt is None and not (called or bets or pays or as_json):
        from trainer.ui.real_cards import practise

        practise()
        return
    if len(hands) != (2 if dealt is None else 0):
        raise CroupierError(
            'Give both hands, each in quotes: croupier hand "Kh 2d 5c" "4s Qh 4d"\n'
            'Or give the cards in shoe order: croupier hand --dealt "Kh 4s 2d Qh 5c 4d"'
        )

    from trainer.records.dispute import decide
    from trainer.reports.hand import print_story, story_json
    from trainer.reports.terminal import console

    rules = house_in_use(house)
    decision = decide(rules, hands if dealt is None else [dealt], called, bets, pays)
    if as_json:
        echo_json(story_json(decision))
    else:
        print_story(console(), rules, decision)
    raise click.exceptions.Exit(1 if decision.findings.faults else 0)
