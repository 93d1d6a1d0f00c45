"""`croupier hand`: check one coup, or practise with real cards."""

import click

from trainer.catalogs import ENGLISH
from trainer.cli.options import echo_json, house_in_use, house_option, json_option
from trainer.cli.streams import has_a_screen
from trainer.errors import CroupierError
from trainer.language import _, sentences, switch_to
from trainer.records.cells.spellings import is_nothing
from trainer.records.cells.wagers import read_bet
from trainer.records.dispute import DisputedBet, decide
from trainer.reports.hand import hand_json, hand_page
from trainer.reports.terminal import print_page
from trainer.rules import House
from trainer.words import quoted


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
    if as_json:
        switch_to(ENGLISH)
    if not hands and dealt is None and not (called or bets or pays or as_json):
        from trainer.ui.real_cards import practise  # slow to import

        practise(on_terminal=has_a_screen())
        return
    if len(hands) != (2 if dealt is None else 0):
        raise CroupierError(
            _(
                'Give both hands, each in quotes: croupier hand "Kh 2d 5c" "4s Qh 4d"\n'
                'Or give the cards in shoe order: croupier hand --dealt "Kh 4s 2d Qh 5c 4d"'
            )
        )

    rules = house_in_use(house)
    disputed = [DisputedBet(*bet) for bet in _with_pays(rules, bets, pays)]
    decision = decide(rules, hands if dealt is None else [dealt], called, disputed)
    if as_json:
        echo_json(hand_json(decision))
    else:
        print_page(hand_page(rules, decision))
    raise click.exceptions.Exit(1 if decision.findings.faults else 0)


def _with_pays(house: House, bets: tuple[str, ...], pays: tuple[str, ...]) -> list[list[str]]:
    """Each bet's key and stake. A pay goes to the first bet of its name that has none yet."""
    placed = [list(_named_amount(house, "--bet", bet)) for bet in bets]
    for pay in pays:
        key, amount = _named_amount(house, "--paid", pay)
        unpaid = next((bet for bet in placed if bet[0] == key and len(bet) == 2), None)
        if unpaid is None:
            raise CroupierError(
                _("--paid {pay} has no stake. Add --bet {bet}=STAKE.", pay=quoted(pay), bet=key)
            )
        unpaid.append(amount)
    return placed


def _named_amount(house: House, option: str, text: str) -> tuple[str, str]:
    name, amount = text.partition("=")[::2]
    if option == "--paid" and amount == "-":  # as at the drills; in a file it is an empty cell
        amount = "take"
    if option == "--paid" and amount.startswith("-"):
        raise CroupierError(
            _("--paid {pay} is below zero. For a lost bet, write take.", pay=quoted(text))
        )
    if is_nothing(amount):
        raise CroupierError(
            _(
                "{option} {text} needs a bet and an amount, as in banker=35.",
                option=option,
                text=quoted(text),
            )
        )
    try:
        return read_bet(house, name), amount
    except CroupierError as unknown:
        raise CroupierError(sentences(str(unknown), _("--house names another house."))) from None
