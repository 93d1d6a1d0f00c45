"""Houses made from a few lines of TOML."""

from pathlib import Path

from trainer.files import Source
from trainer.rules.house_file import read_house

BUILT_IN = ["standard", "big-table", "ez", "no-commission", "side-bets", "tiger"]

MAIN_BETS = """
[bets.player]
pays = [{ winner = "player", odds = "1:1" }, { winner = "tie", odds = "push" }]
[bets.banker]
pays = [{ winner = "banker", odds = "1:1", commission = "5%" }, { winner = "tie", odds = "push" }]
[bets.tie]
pays = [{ winner = "tie", odds = "8:1" }]
"""


def house_from(text):
    return read_house(Source(Path("riverside.toml"), text))


def house_with(settings=""):
    """The three main bets, after these settings."""
    return house_from(f'name = "Riverside"\n{settings}\n{MAIN_BETS}')


def extra_bet(*lines):
    """The settings for a bet called Extra, with these pay lines."""
    return "[bets.extra]\npays = [" + ", ".join(f"{{ {line} }}" for line in lines) + "]"


def house_paying(*lines, settings=""):
    return house_with(f"{settings}\n{extra_bet(*lines)}")
