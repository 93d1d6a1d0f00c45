from collections import Counter
from itertools import islice

import pytest

from trainer.rules import CroupierError, Shoe, parse_cards
from trainer.rules.cards import spell
from trainer.rules.shoe import burn_value


@pytest.mark.parametrize(
    ("decks", "seed", "first"),
    [(8, 2024, "5h Js 4c 3s Ac 2s 5h Qh"), (1, 1, "2c 5h Th 8c 6h 3c 2s Jd")],
)
def test_a_seed_gives_the_same_shoe_in_every_release(decks, seed, first):
    assert spell(islice(Shoe(decks, seed), 8)) == first


@pytest.mark.parametrize("decks", [1, 8, 12])
def test_a_shoe_holds_every_card_once_for_each_deck(decks):
    counts = Counter(Shoe(decks, seed=3))
    assert (len(counts), set(counts.values())) == (52, {decks})


def test_a_shoe_counts_the_cards_that_are_left():
    shoe = Shoe(6, seed=3)
    next(shoe)
    assert len(shoe) == 311


@pytest.mark.parametrize("decks", [0, 13])
def test_a_shoe_holds_1_to_12_decks(decks):
    with pytest.raises(CroupierError, match=f"1 to 12 decks, not {decks}"):
        Shoe(decks, seed=3)


def test_a_ten_or_a_court_burns_ten():
    assert [burn_value(card) for card in parse_cards("A 9 T K")] == [1, 9, 10, 10]
