"""The rules of baccarat. The names below are croupier's public API; see docs/api.md.

>>> coup = Coup.parse("Kh 2d 5c", "4s Qh 4d")
>>> format_money(load_house("standard").settle("banker", parse_money("35"), coup).pay)
'33.25'
"""

from trainer.errors import CroupierError
from trainer.rules.cards import Card, parse_cards, total
from trainer.rules.coup import Coup
from trainer.rules.enumeration import BetOdds, Odds, odds
from trainer.rules.faults import check, rightful_coup
from trainer.rules.house import House, Settlement
from trainer.rules.house_file import load_house
from trainer.rules.money import format_money, parse_money
from trainer.rules.record import Fault, Findings, Record, Wager
from trainer.rules.shoe import Shoe
from trainer.rules.tableau import Ruling

__all__ = [
    "BetOdds",
    "Card",
    "Coup",
    "CroupierError",
    "Fault",
    "Findings",
    "House",
    "Odds",
    "Record",
    "Ruling",
    "Settlement",
    "Shoe",
    "Wager",
    "check",
    "format_money",
    "load_house",
    "odds",
    "parse_cards",
    "parse_money",
    "rightful_coup",
    "total",
]
