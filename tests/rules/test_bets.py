import pytest

from tests.rules.houses import house_paying
from trainer.rules import Coup, CroupierError, load_house
from trainer.rules.outcome import outcomes_of


@pytest.mark.parametrize(
    ("conditions", "key", "words"),
    [
        ("", "otherwise", "anything else happens"),
        ('winner = "player"', "player", "Player wins"),
        ('winner = "tie"', "tie", "the hands tie"),
        ('winner = "tie", total = 0', "tie-total-0", "the hands tie on 0"),
        ('winner = "tie", natural = true', "tie-natural", "the hands tie on a natural"),
        ('winner = "banker", total = 6', "banker-total-6", "Banker wins with 6"),
        ('winner = "banker", cards = 2', "banker-cards-2", "Banker wins with a two-card hand"),
        (
            'cards = 3, total = 7, winner = "banker"',
            "banker-total-7-cards-3",
            "Banker wins with a three-card 7",
        ),
        ("natural = true, total = 9", "total-9-natural", "the best hand is a natural 9"),
        ("total = 8, margin = 1", "total-8-margin-1", "either hand wins with 8 by 1"),
        (
            'winner = "player", margin = 9, natural = false',
            "player-margin-9-no-natural",
            "Player wins by 9 and there is no natural",
        ),
        ("dealt = 5", "dealt-5", "five cards are dealt"),
        ("player_total = 7", "player-has-7", "Player has 7"),
        ("player_cards = 2", "player-has-2-cards", "Player has a two-card hand"),
        (
            'winner = "player", banker_total = 0, banker_cards = 3',
            "player-banker-has-0-banker-has-3-cards",
            "Player wins and Banker has a three-card 0",
        ),
        ('pair = "twin"', "twin-pair", "both hands start with pairs of the same rank"),
        ('pair = "banker"', "banker-pair", "Banker starts with a pair"),
        ('pair = "either"', "either-pair", "either hand starts with a pair"),
        ('pair = "both", suited = true', "both-suited-pair", "each hand starts with a suited pair"),
    ],
)
def test_a_pay_line_is_named_and_worded_from_its_conditions(conditions, key, words):
    [line] = house_paying(f'odds = "1:1", {conditions}'.rstrip(", ")).bets["extra"].pays
    assert (line.key, line.when) == (key, words)


@pytest.mark.parametrize(
    ("written", "terms"),
    [
        ('odds = "6:4"', "6:4"),
        ('odds = " 8 TO 1 "', "8:1"),
        ('odds = "8-1"', "8:1"),
        ('odds = "3/2"', "3:2"),
        ('odds = "0,54:1"', "0.54:1"),
        ('odds = "1.05:1"', "1.05:1"),
        ('odds = "0.975:1"', "0.975:1"),
        ('odds = "0,500:1"', "0.5:1"),
        ('odds = "0.0001:1"', "0.0001:1"),
        ('odds = "1,250:1"', "1250:1"),
        ('odds = " Push "', "push"),
        ('odds = "1:1", commission = "2,5 %"', "1:1 less 2.5%"),
        ('odds = "1:1", commission = "99.99%"', "1:1 less 99.99%"),
        ('odds = "1:1", commission = "0%"', "1:1"),
    ],
)
def test_odds_are_read_as_people_write_them(written, terms):
    assert house_paying(written).bets["extra"].pays[0].terms == terms


def test_a_push_wins_nothing():
    assert [line.multiple for line in load_house().bets["player"].pays] == [1, 0]


@pytest.mark.parametrize(
    ("pair", "wins"),
    [("player", "-W-W"), ("banker", "--WW"), ("either", "-WWW"), ("both", "---W")],
)
def test_a_pair_condition_looks_at_the_hands_that_it_names(pair, wins):
    bet = house_paying(f'pair = "{pair}", odds = "1:1"').bets["extra"]
    hands = [("3 5", "3 5"), ("4 4", "3 5"), ("3 5", "4 4"), ("4 4", "9 9")]
    assert "".join("W" if bet.line_for(Coup.parse(*cards)) else "-" for cards in hands) == wins


@pytest.mark.parametrize(
    ("player", "unmet"), [("4h 4h", []), ("4h 4d", ["suited"]), ("3h 4h", ["total", "pair"])]
)
def test_a_line_names_the_conditions_that_a_coup_fails(player, unmet):
    house = house_paying('total = 8, pair = "player", suited = true, odds = "1:1"')
    [outcome] = outcomes_of(Coup.parse(player, "K 7"))
    assert house.bets["extra"].pays[0].unmet(outcome) == unmet


@pytest.mark.parametrize(
    ("player", "banker", "pay"),
    [
        ("4h 4d", "4s 4c", 100),
        ("K K", "K 0", None),  # Banker's second card may or may not be a king
        ("K K", "Q Q", 20),
        ("4 4", "9 9", 20),  # the same total, but not the same rank
        ("4 4", "4 5", 4),
        ("K Q", "K Q", 0),
    ],
)
def test_tiger_pair_pays_by_the_ranks_of_both_hands(player, banker, pay):
    house, coup = load_house("tiger"), Coup.parse(player, banker)
    if pay is None:
        with pytest.raises(CroupierError, match="were not kept"):
            house.settle("tiger-pair", 10_000, coup)
    else:
        assert house.settle("tiger-pair", 10_000, coup).pay == pay * 10_000


@pytest.mark.parametrize(
    ("player", "banker", "result"),
    [
        ("K 6", "K 2 5", "win"),
        ("K 2 7", "K 2 5", "win"),
        ("K 7", "K 2 5", "lose"),
        ("K 2 5", "K 7", "push"),
    ],
)
def test_a_line_may_look_at_one_hand_whoever_wins_and_may_lose(player, banker, result):
    house = house_paying(
        'player_total = 7, player_cards = 2, odds = "Lose"',
        'banker_total = 7, banker_cards = 3, odds = "20:1"',
        'odds = "push"',
    )
    settled = house.settle("extra", 500, Coup.parse(player, banker))
    assert settled.result == result
    assert settled.net == {"win": 10_000, "lose": -500, "push": 0}[result]


def test_only_player_banker_and_tie_are_main_bets():
    main = [key for key, bet in load_house("ez").bets.items() if bet.is_main]
    assert main == ["player", "banker", "tie"]
