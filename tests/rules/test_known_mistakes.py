"""Mistakes that baccarat programs are known to have shipped."""

from trainer.rules import Coup, load_house, parse_cards


def settle(bet, stake, player, banker, house="standard"):
    settled = load_house(house).settle(bet, stake, Coup.parse(player, banker))
    return settled.result, settled.pay


def test_a_ten_as_players_third_card_is_worth_0_so_banker_4_stands():
    assert Coup.parse("A 4 10", "K 4").next_card is None


def test_banker_6_draws_against_a_6_though_player_then_has_9():
    assert Coup.parse("A 2 6", "K 6").next_card == "banker"


def test_banker_6_stands_against_a_3_though_player_then_has_6():
    assert Coup.parse("2 A 3", "K 6").next_card is None


def test_player_2_does_not_draw_against_a_natural():
    assert Coup.deal(parse_cards("K 4 2 4 9 9")) == Coup.parse("K 2", "4 4")


def test_a_pair_still_wins_after_a_third_card():
    assert settle("player-pair", 1000, "6 6 2", "K 7", "no-commission") == ("win", 11000)


def test_player_and_banker_both_push_on_a_tie():
    assert settle("player", 1000, "K 7", "3 4") == ("push", 0)
    assert settle("banker", 1000, "K 7", "3 4") == ("push", 0)


def test_a_tie_bet_of_10_pays_80():
    assert settle("tie", 1000, "K 7", "3 4") == ("win", 8000)


def test_a_banker_bet_of_7_pays_6_65():
    assert settle("banker", 700, "K 6", "3 4") == ("win", 665)


def test_a_four_card_coup_keeps_no_third_card_from_the_coup_before():
    shoe = iter(parse_cards("A 2 A K 5 6   9 K K 7"))
    assert Coup.deal(shoe) == Coup.parse("A A 5", "2 K 6")
    assert Coup.deal(shoe) == Coup.parse("9 K", "K 7")
