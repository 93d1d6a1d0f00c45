import pytest

from trainer.rules.card_count import CardCount
from trainer.rules.cards import parse_cards


@pytest.mark.parametrize(
    ("cards", "fit"),
    [
        ("Ah Ah 2d", True),
        ("Ah Ah Ah 2d", False),
        ("A A A A A A A A", True),
        ("A A A A A A A A A 2", False),
        ("Ah Ah Ad Ad As As Ac Ac A", False),
    ],
)
def test_two_decks_hold_two_of_each_card_and_eight_of_each_rank(cards, fit):
    assert CardCount(2).take(card for word in cards.split() for card in parse_cards(word)) == fit
