from itertools import product

import pytest

from trainer.rules import Coup
from trainer.rules.tableau import banker_draws, banker_rule

CARD = "KA23456789"  # by value

#       Player's third card
#       0 1 2 3 4 5 6 7 8 9 stood
TABLEAU = """
    0   D D D D D D D D D D D
    1   D D D D D D D D D D D
    2   D D D D D D D D D D D
    3   D D D D D D D D S D D
    4   S S D D D D D D S S D
    5   S S S S D D D D S S D
    6   S S S S S S D D S S S
    7   S S S S S S S S S S S
"""
CELLS = [
    (int(banker), third, mark == "D")
    for banker, *marks in map(str.split, TABLEAU.strip().splitlines())
    for third, mark in zip([*range(10), None], marks, strict=True)
]


def test_all_88_banker_cells_follow_the_table_whatever_players_total():
    assert len(CELLS) == 88
    for banker, third, draws in CELLS:
        assert banker_draws(banker, third) is draws, (banker, third)
        hands = ["K 6", "K 7"] if third is None else [f"K {two} {CARD[third]}" for two in CARD[:6]]
        for player in hands:
            coup = Coup.parse(player, f"Q {CARD[banker]}")
            assert coup.ruling("banker").draws is draws, coup
            assert coup.next_card == ("banker" if draws else None), coup


def test_player_draws_on_0_to_5_and_stands_on_6_and_7():
    for (player, mark), banker in product(enumerate("DDDDDDSS"), range(8)):
        coup = Coup.parse(f"K {CARD[player]}", f"K {CARD[banker]}")
        assert coup.ruling("player").draws is (mark == "D"), coup
        assert (coup.next_card == "player") is (mark == "D"), coup
        assert not coup.natural


def test_a_natural_on_either_side_stops_both_hands():
    for natural, other in product("89", CARD):
        for coup in (
            Coup.parse(f"K {natural}", f"K {other}"),
            Coup.parse(f"K {other}", f"K {natural}"),
        ):
            assert coup.natural
            assert coup.next_card is None
            assert coup.ruling("player").draws is coup.ruling("banker").draws is False


def test_each_row_of_the_tableau_is_put_in_words():
    assert [banker_rule(total) for total in range(8)] == [
        "Banker 0 draws whatever Player's third card is.",
        "Banker 1 draws whatever Player's third card is.",
        "Banker 2 draws whatever Player's third card is.",
        "Banker 3 draws when Player's third card is not 8.",
        "Banker 4 draws when Player's third card is 2 to 7.",
        "Banker 5 draws when Player's third card is 4 to 7.",
        "Banker 6 draws when Player's third card is 6 or 7.",
        "Banker 7 always stands.",
    ]
    assert [banker_rule(total, draws=False) for total in range(3, 7)] == [
        "Banker 3 stands when Player's third card is 8.",
        "Banker 4 stands when Player's third card is 0, 1, 8 or 9.",
        "Banker 5 stands when Player's third card is 0 to 3, 8 or 9.",
        "Banker 6 stands when Player's third card is 0 to 5, 8 or 9.",
    ]


BOTH_STAND = "When either hand has 8 or 9 on two cards, both stand."


@pytest.mark.parametrize(
    ("player", "banker", "side", "reason"),
    [
        ("2 3", "K 7", "player", "Player has 5. Player draws on 0 to 5."),
        ("2 4", "K 7", "player", "Player has 6. Player stands on 6 and 7."),
        ("4 4", "K 2", "player", f"Player has a natural 8. {BOTH_STAND}"),
        ("K 2", "4 4", "player", f"Banker has a natural 8. {BOTH_STAND}"),
        ("4 5", "K 2", "banker", f"Player has a natural 9. {BOTH_STAND}"),
        (
            *("4 5", "K 8", "banker"),
            f"Player has a natural 9 and Banker has a natural 8. {BOTH_STAND}",
        ),
        (
            *("K 6", "2 3", "banker"),
            "Banker has 5 and Player stood on 6. When Player stands, Banker draws on 0 to 5.",
        ),
    ],
)
def test_a_ruling_gives_this_hands_numbers_and_then_the_rule(player, banker, side, reason):
    assert Coup.parse(player, banker).ruling(side).reason == reason


@pytest.mark.parametrize(
    ("third", "words"), [("Q", "worth 0"), ("A", "an ace, worth 1"), ("8", "an 8"), ("7", "a 7")]
)
def test_bankers_ruling_names_the_value_of_players_third_card(third, words):
    ruling = Coup.parse(f"A 4 {third}", "K 4").ruling("banker")
    rule = "Banker 4 draws when" if third == "7" else "Banker 4 stands when"
    assert ruling.reason.startswith(f"Banker has 4 and Player's third card is {words}. {rule}")
