"""Hands built for a pay line are judged here from their cards, not by the line itself."""

from collections import Counter

import pytest

from tests.rules.houses import house_paying
from trainer.practice.setter import Setter, coup_for_line, coup_near_line, near_misses
from trainer.practice.stakes import StakeRange
from trainer.rules import Coup


def first_ranks(coup):
    return {card.rank for card in coup.dealt[:4]}


LINES = {
    'pair = "twin"': lambda coup: len(first_ranks(coup)) == 1,
    'pair = "twin", dealt = 6': lambda coup: len(first_ranks(coup)) == 1 and len(coup.dealt) == 6,
    "banker_total = 7, banker_cards = 3": (
        lambda coup: (coup.total("banker"), len(coup.banker)) == (7, 3)
    ),
    'winner = "tie", player_cards = 2, dealt = 5': (
        lambda coup: (coup.winner, len(coup.player), len(coup.banker)) == ("tie", 2, 3)
    ),
    "player_total = 0": lambda coup: coup.total("player") == 0,
}


@pytest.mark.parametrize("decks", [1, 8])
@pytest.mark.parametrize("conditions", LINES)
def test_a_legal_hand_is_built_for_a_line_and_for_its_near_misses(conditions, decks):
    house = house_paying(f'{conditions}, odds = "9:1"', settings=f"decks = {decks}")
    setter, bet = Setter(house, 1, StakeRange()), house.bets["extra"]
    for _ in range(8):
        hit, miss = (build(setter, bet, bet.pays[0]) for build in (coup_for_line, coup_near_line))
        assert LINES[conditions](hit)
        assert not LINES[conditions](miss)
        for coup in (hit, miss):
            assert Coup.deal(coup.dealt) == coup
            assert coup.next_card is None
            assert max(Counter(coup.dealt).values()) <= decks


def test_one_deck_is_never_asked_for_a_fifth_card_of_a_rank():
    bet = house_paying('pair = "twin", odds = "9:1"', settings="decks = 1").bets["extra"]
    runs = [run for outcome, runs in bet.outcomes(1).items() if outcome.twin for run in runs]
    assert (2, 2, 1, 1) in runs  # four sixes, then two aces
    assert (2, 2, 1, 6) not in runs  # four aces or four sixes, then an ace and a six


def test_the_near_misses_of_a_line_that_loses_do_not_lose():
    house = house_paying('banker_total = 6, odds = "lose"', 'winner = "banker", odds = "1:1"')
    bet = house.bets["extra"]
    misses = [
        outcome for _, outcome in near_misses(Setter(house, 1, StakeRange()), bet, bet.pays[0])
    ]
    assert {(miss.winner, miss.banker_total) for miss in misses} == {("banker", 5), ("banker", 7)}
