from collections import Counter
from fractions import Fraction
from itertools import product
from math import perm, sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.rules.houses import BUILT_IN, house_paying, house_with
from trainer.rules import Card, Coup, CroupierError, Shoe, load_house, odds, total
from trainer.rules.cards import DECK
from trainer.rules.enumeration import _count_deals
from trainer.rules.outcome import Detail, Run, outcomes_of, possible_outcomes

# Published by the Wizard of Odds.
WAYS = {
    8: {"banker": 2292252566437888, "player": 2230518282592256, "tie": 475627426473216},
    6: {"banker": 403095751234560, "player": 392220492728832, "tie": 83552962932288},
}
EDGES = {
    "standard": {"player": "1.2351", "banker": "1.0579", "tie": "14.3596"},
    "big-table": {"player": "1.2351", "banker": "1.0579", "tie": "14.3596"},
    "ez": {
        "player": "1.2351",
        "banker": "1.0183",
        "tie": "14.3596",
        "dragon-7": "7.6113",
        "panda-8": "10.1876",
    },
    "no-commission": {
        "player": "1.2351",
        "banker": "1.4581",
        "tie": "14.3596",
        "super-6": "29.9772",
        "player-pair": "10.3614",
        "banker-pair": "10.3614",
    },
    "side-bets": {
        "player": "1.2351",
        "banker": "1.0579",
        "tie": "4.8440",
        "lucky-6": "16.6836",
        "small-tiger": "14.3325",
        "big-tiger": "15.2533",
        "dragon-bonus-player": "2.6517",
        "dragon-bonus-banker": "9.3731",
        "either-pair": "13.7099",
        "perfect-pair": "13.0294",
        "small": "5.2829",
        "big": "4.3457",
    },
    "tiger": {
        "player": "1.2351",
        "banker": "1.4581",
        "tie": "14.3596",
        "tiger": "16.6836",
        "small-tiger": "14.3325",
        "big-tiger": "15.2533",
        "tiger-tie": "30.7354",  # none is published: from a separate enumeration
        "tiger-pair": "16.1217",
    },
}
EVERYTHING = Detail(pairs=True, twins=True, hand_cards=True)
BY_VALUE = [Card(rank) for rank in "KA23456789"]
RANK_VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0]
HOUSES = [load_house(name) for name in BUILT_IN]


def full_shoe(decks):
    return [16 * decks] + [4 * decks] * 9


def draws(left):
    """Each value with its ways, held out of the shoe while the caller goes on."""
    for value, ways in enumerate(list(left)):
        left[value] -= 1
        yield value, ways
        left[value] += 1


def deal_out(coup, left, ways, results):
    """Add up every way to finish a coup, card by card, as `Coup` itself rules."""
    if side := coup.next_card:
        for value, more in draws(left):
            deal_out(coup.with_card(side, BY_VALUE[value]), left, ways * more, results)
    else:
        results[coup.winner] += ways * perm(sum(left), 6 - len(coup.dealt))


def two_cards(left):
    """Each two-card hand by value, in either order."""
    for one, first in draws(left):
        for two, second in draws(left):
            if one <= two:
                yield (BY_VALUE[one], BY_VALUE[two]), first * second * (1 if one == two else 2)


@pytest.mark.parametrize("decks", WAYS)
def test_dealing_every_coup_by_its_rulings_gives_the_published_counts(decks):
    left, results = full_shoe(decks), Counter()
    for player, player_ways in two_cards(left):
        for banker, banker_ways in two_cards(left):
            deal_out(Coup(player, banker), left, player_ways * banker_ways, results)
    assert results == WAYS[decks]


@pytest.mark.parametrize("decks", WAYS)
def test_the_enumeration_gives_the_published_counts(decks):
    found = odds(load_house(), decks)
    assert (found.decks, found.ways) == (decks, WAYS[decks])


def test_the_odds_are_for_the_houses_own_decks_unless_told():
    assert odds(load_house("side-bets")).ways == WAYS[6]


@pytest.mark.parametrize("house", EDGES)
def test_every_built_in_bet_has_its_published_edge(house):
    edges = {key: round(bet.edge * 100, 4) for key, bet in odds(load_house(house), 8).bets.items()}
    assert edges == {key: Fraction(edge) for key, edge in EDGES[house].items()}


def test_a_bets_chances_are_exact_fractions_of_all_deals():
    banker, deals = odds(load_house()).bets["banker"], perm(416, 6)
    assert banker.win == Fraction(WAYS[8]["banker"], deals)
    assert banker.push == Fraction(WAYS[8]["tie"], deals)
    assert banker.edge == (WAYS[8]["player"] - Fraction(19, 20) * WAYS[8]["banker"]) / deals


def test_every_pushing_line_counts():
    house = house_paying('winner = "player", odds = "push"', 'odds = "push"')
    extra = odds(house).bets["extra"]
    assert (extra.win, extra.push, extra.edge) == (0, 1, 0)


@pytest.mark.parametrize("decks", [1, 2, 12])
def test_every_deal_is_counted_once(decks):
    assert sum(odds(house_with(), decks).ways.values()) == perm(52 * decks, 6)


@pytest.mark.parametrize("decks", [0, 13])
def test_a_shoe_of_no_decks_or_too_many_is_refused(decks):
    with pytest.raises(CroupierError, match=f"^A shoe holds 1 to 12 decks, not {decks}.$"):
        odds(load_house(), decks)


@pytest.mark.parametrize(("decks", "suited"), [(8, False), (8, True), (1, False)])
def test_a_player_pair_with_a_banker_win_matches_a_count_rank_by_rank(decks, suited):
    results = Counter()
    pairs = 4 * perm(decks, 2) if suited else perm(4 * decks, 2)
    for value in RANK_VALUES:
        left = full_shoe(decks)
        left[value] -= 2
        for banker, ways in two_cards(left):
            deal_out(Coup((BY_VALUE[value],) * 2, banker), left, pairs * ways, results)
    line = 'pair = "player", winner = "banker", odds = "20:1"' + ", suited = true" * suited
    win = odds(house_paying(line), decks).bets["extra"].win
    assert win == Fraction(results["banker"], perm(52 * decks, 6))


@pytest.mark.parametrize("suited", [False, True])
def test_two_pairs_with_a_tie_match_a_count_rank_by_rank(suited):
    decks, results = 6, Counter()
    if suited:  # the second pair is of the same suit, or of one of the three others
        pairs = 4 * perm(decks, 2)
        again = perm(decks - 2, 2) + 3 * perm(decks, 2)
    else:
        pairs, again = perm(4 * decks, 2), perm(4 * decks - 2, 2)
    for (one, player), (two, banker) in product(enumerate(RANK_VALUES), repeat=2):
        left = full_shoe(decks)
        left[player] -= 2
        left[banker] -= 2
        coup = Coup((BY_VALUE[player],) * 2, (BY_VALUE[banker],) * 2)
        deal_out(coup, left, pairs * (again if one == two else pairs), results)
    line = 'pair = "both", winner = "tie", odds = "500:1"' + ", suited = true" * suited
    win = odds(house_paying(line), decks).bets["extra"].win
    assert win == Fraction(results["tie"], perm(52 * decks, 6))


@pytest.mark.parametrize(
    ("wins", "two_cards", "three_cards", "edge"),
    [
        ("player", "7, odds = '6:1'", "7, odds = '15:1'", "18.2961"),
        ("banker", "6, odds = '12:1'", "6, odds = '23:1'", "11.6985"),
    ],
    ids=["Lucky 7", "Lucky 6 in Las Vegas"],
)
def test_conditions_on_a_named_hand_give_the_known_edges(wins, two_cards, three_cards, edge):
    house = house_paying(
        f"winner = '{wins}', {wins}_cards = 2, {wins}_total = {two_cards}",
        f"winner = '{wins}', {wins}_cards = 3, {wins}_total = {three_cards}",
    )
    assert round(odds(house).bets["extra"].edge * 100, 4) == Fraction(edge)


@pytest.mark.parametrize("decks", [1, 8])
def test_twin_pairs_are_four_cards_of_one_rank(decks):
    win = odds(house_paying('pair = "twin", odds = "100:1"'), decks).bets["extra"].win
    assert win == Fraction(13 * perm(4 * decks, 4), perm(52 * decks, 4))


def test_a_five_card_tie_is_told_apart_by_the_hand_that_drew():
    # Banker alone draws only when Player stands on 6 or 7, and one value then makes the tie.
    left, ways = full_shoe(8), 0
    for player, player_ways in two_cards(left):
        for banker, banker_ways in two_cards(left):
            if total(player) in (6, 7) and total(banker) <= 5:
                ways += player_ways * banker_ways * left[total(player) - total(banker)]
    house = house_paying('winner = "tie", player_cards = 2, banker_cards = 3, odds = "50:1"')
    assert odds(house).bets["extra"].win == Fraction(ways, perm(416, 5))


def test_a_line_that_loses_counts_as_a_loss():
    house = house_paying('winner = "tie", odds = "lose"', 'odds = "push"')
    assert odds(house).bets["extra"].edge == Fraction(WAYS[8]["tie"], perm(416, 6))


@pytest.mark.parametrize("decks", [1, 2])
def test_the_outcomes_held_possible_are_those_that_some_deal_gives(decks):
    dealt = {outcome for outcome, ways in _count_deals(decks, pairs=True).items() if ways}
    assert set(possible_outcomes(EVERYTHING, decks)) == dealt


@given(st.lists(st.sampled_from(DECK), min_size=6, max_size=6), st.sampled_from([None, 0, 1]))
def test_a_dealt_coup_is_settled_by_the_line_that_the_enumeration_counts_it_under(six, paired):
    if paired is not None:
        six[paired + 2] = six[paired + 2]._replace(rank=six[paired].rank)
    coup = Coup.deal(six)
    first = coup.before("player")
    thirds = (hand[2].value if hand[2:] else None for hand in (coup.player, coup.banker))
    run = Run(first.total("player"), first.total("banker"), *thirds)
    [outcome] = outcomes_of(coup)
    assert run in possible_outcomes(EVERYTHING, 8)[outcome]
    for house in HOUSES:
        for key, bet in house.bets.items():
            assert house.settle(key, 10_000, coup).line is bet.line_at(outcome)


def test_coups_off_shuffled_shoes_win_and_push_as_often_as_the_odds_say():
    house, coups = load_house("side-bets"), []
    for seed in range(50):
        shoe = Shoe(6, seed)
        coups += [Coup.deal(shoe) for _ in range(50)]
    for key, exact in odds(house).bets.items():
        results = Counter(house.settle(key, 10_000, coup).result for coup in coups)
        for result, chance in (("win", exact.win), ("push", exact.push)):
            spread = sqrt(len(coups) * chance * (1 - chance))
            assert abs(results[result] - len(coups) * chance) <= 4 * spread, (key, result)
