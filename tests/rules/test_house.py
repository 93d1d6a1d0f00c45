import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.rules.houses import BUILT_IN, house_paying, house_with
from trainer.rules import Coup, CroupierError, load_house
from trainer.rules.cards import DECK

HOUSES = {name: load_house(name) for name in BUILT_IN}
BANKER_WINS = Coup.parse("K 6", "K 7")


@pytest.mark.parametrize(
    ("house", "bet", "player", "banker", "result", "pay"),
    [
        ("standard", "player", "K 7", "K 6", "win", 3500),
        ("standard", "player", "K 6", "K 7", "lose", 0),
        ("standard", "banker", "K 6", "K 7", "win", 3325),
        ("big-table", "banker", "K 6", "K 7", "win", 3500),
        ("ez", "banker", "K 6", "K 2 5", "push", 0),
        ("ez", "banker", "K 6", "K 7", "win", 3500),
        ("ez", "dragon-7", "K 6", "K 2 5", "win", 140_000),
        ("ez", "dragon-7", "K 2 3", "K 7", "lose", 0),
        ("ez", "dragon-7", "K 7", "K 2 5", "lose", 0),
        ("ez", "panda-8", "K 3 5", "K 7", "win", 87_500),
        ("ez", "panda-8", "K 8", "K 7", "lose", 0),
        ("no-commission", "banker", "K 2 3", "K 6", "win", 1750),
        ("no-commission", "super-6", "K 6", "K 6", "lose", 0),
        ("no-commission", "player-pair", "Kh Kd", "K 8", "win", 38_500),
        ("no-commission", "player-pair", "Kh Qh", "4 4", "lose", 0),
        ("no-commission", "player-pair", "2 3 3", "K 7", "lose", 0),
        ("no-commission", "banker-pair", "Kh Qh", "4 4", "win", 38_500),
        ("side-bets", "dragon-bonus-player", "K 9", "K Q", "win", 3500),
        ("side-bets", "dragon-bonus-player", "K 2 7", "K Q J", "win", 105_000),
        ("side-bets", "dragon-bonus-player", "K 8", "K 8", "push", 0),
        ("side-bets", "dragon-bonus-player", "K 7", "K 7", "lose", 0),
        ("side-bets", "perfect-pair", "Kh Qh", "4s 4s", "win", 87_500),
        ("side-bets", "perfect-pair", "Kh Kd", "3s 5s", "lose", 0),
        ("side-bets", "small", "K 7", "K 7", "win", 5250),
        ("side-bets", "big", "K 6", "K 2 5", "win", 1890),
    ],
)
def test_a_stake_of_35_is_settled_by_the_pay_table(house, bet, player, banker, result, pay):
    settled = HOUSES[house].settle(bet, 3500, Coup.parse(player, banker))
    assert (settled.bet.key, settled.stake, settled.result, settled.pay) == (bet, 3500, result, pay)
    assert settled.net == (-3500 if result == "lose" else pay)


@pytest.mark.parametrize(
    ("settings", "stake", "pay", "commission"),
    [
        ("", 525, 499, 26),
        ('commission = { round = "up" }', 525, 498, 27),
        ("unit = 1", 3500, 3400, 100),
        ("commission = { round_to = 0.25 }", 1200, 1150, 50),
        ('commission = { collect = "marked", round = "up", round_to = 0.25 }', 1200, 1200, 75),
        ('commission = { round = "up", round_to = 10 }', 500, 0, 500),
    ],
)
def test_commission_is_rounded_and_collected_the_houses_way(settings, stake, pay, commission):
    settled = house_with(settings).settle("banker", stake, BANKER_WINS)
    assert (settled.pay, settled.commission) == (pay, commission)


@pytest.mark.parametrize(("way", "pay"), [("down", 700), ("up", 800)])
def test_winnings_are_rounded_to_the_unit(way, pay):
    house = house_paying('odds = "3:2"', settings=f'unit = 1\nround_winnings = "{way}"')
    assert house.settle("extra", 500, BANKER_WINS).pay == pay


def test_commission_is_a_share_of_the_winnings_not_of_the_stake():
    settled = house_paying('odds = "8:1", commission = "2.5%"').settle("extra", 1000, BANKER_WINS)
    assert (settled.pay, settled.commission) == (7800, 200)


@given(
    st.sampled_from(BUILT_IN),
    st.integers(1, 10**8),
    st.lists(st.sampled_from(DECK), min_size=6, max_size=6),
)
def test_only_a_win_moves_money_and_rounding_costs_less_than_a_unit(name, stake, six):
    house = HOUSES[name]
    for key in house.bets:
        settled = house.settle(key, stake, Coup.deal(six))
        assert type(settled.pay) is type(settled.commission) is int
        if settled.result == "win":
            winnings = settled.pay + (0 if name == "big-table" else settled.commission)
            to, on = settled.line.odds
            assert 0 <= settled.played * to / on - winnings < house.unit
        else:
            assert settled.pay == settled.commission == 0


@pytest.mark.parametrize(
    ("bet", "player"),
    [
        ("either-pair", "0 K"),
        ("either-pair", "0 0"),
        ("perfect-pair", "Kh K"),
        ("perfect-pair", "K K"),
    ],
)
def test_a_pair_that_the_cards_do_not_show_is_never_guessed(bet, player):
    house = HOUSES["side-bets"]
    with pytest.raises(CroupierError) as refusal:
        house.settle(bet, 100, Coup.parse(player, "3 5"))
    assert str(refusal.value) == (
        f"{house.bets[bet].name} turns on a pair, "
        "and the suits or ranks that decide it were not kept."
    )


@pytest.mark.parametrize(
    ("bet", "player", "banker", "result"),
    [
        ("either-pair", "0 0", "4 4", "win"),
        ("either-pair", "0 2", "3 5", "lose"),
        ("perfect-pair", "K Q", "3 5", "lose"),
        ("perfect-pair", "0h 0s", "3 5", "lose"),
    ],
)
def test_what_was_not_kept_is_no_bar_when_it_changes_nothing(bet, player, banker, result):
    assert HOUSES["side-bets"].settle(bet, 100, Coup.parse(player, banker)).result == result


@pytest.mark.parametrize("name", ["dragon-7", "Dragon 7", "DRAGON_7", " dragon7 "])
def test_a_bet_is_found_in_any_case_and_spacing(name):
    assert HOUSES["ez"].settle(name, 100, BANKER_WINS).bet.key == "dragon-7"


def test_bets_whose_names_differ_only_in_their_marks_are_kept_apart():
    pays = 'pays = [{ odds = "1:1" }]'
    house = house_with(
        f'[bets.t-10]\n{pays}\n[bets.t-1-0]\n{pays}\n[bets.x]\nname = "🐉"\n{pays}\n'
        f'[bets.y]\nname = "Égalité 8"\n{pays}'
    )
    names = ["t-1-0", "T 1 0", "T 10", "🐉", "égalité8"]
    assert [house.bet(name).key for name in names] == ["t-1-0", "t-1-0", "t-10", "x", "y"]
    with pytest.raises(CroupierError):
        house.bet("?")


@pytest.mark.parametrize(
    ("name", "hint"),
    [("BANKR", 'Did you mean "banker"?'), ("dragon-7", "It has player, banker and tie.")],
)
def test_an_unknown_bet_is_answered_with_those_that_there_are(name, hint):
    with pytest.raises(CroupierError) as refusal:
        HOUSES["standard"].bet(name)
    assert str(refusal.value) == f'The Standard house has no bet named "{name}". {hint}'


@pytest.mark.parametrize(
    ("stake", "beside", "objection"),
    [
        (100, None, None),
        (10_000, ["banker"], None),
        (99, None, "Dragon 7 $0.99 is under the minimum of $1."),
        (10_100, None, "Dragon 7 $101 is over the maximum of $100."),
        (250, None, "Dragon 7 $2.50 is not a multiple of $1."),
        (500, ["tie"], "Dragon 7 $5 stands alone, and needs a Player or Banker bet beside it."),
        (500, [], "Dragon 7 $5 stands alone, and needs a Player or Banker bet beside it."),
    ],
)
def test_a_stake_must_lie_within_the_limits_both_included(stake, beside, objection):
    house = HOUSES["ez"]
    found = house.objection(house.bet("dragon-7"), stake, beside)
    assert (found and found.message) == objection


def test_a_lone_tie_is_refused_only_at_the_big_table():
    refusing = [name for name, at in HOUSES.items() if at.objection(at.bet("tie"), 10_000, ["tie"])]
    assert refusing == ["big-table"]


@pytest.mark.parametrize(
    ("house", "terms"),
    [
        (HOUSES["standard"], "commission withheld"),
        (HOUSES["ez"], "no commission"),
        (HOUSES["big-table"], "commission marked, not withheld, rounded up to $0.25"),
        (house_with("unit = 1"), "commission withheld, rounded down to $1"),
        (house_with('commission.round = "up"'), "commission withheld, rounded up to $0.01"),
    ],
)
def test_a_house_says_how_it_collects_commission(house, terms):
    assert house.commission_terms == terms


def test_cents_are_shown_only_where_they_are_in_use():
    assert HOUSES["standard"].money(3500, cents=True) == "$35.00"
    assert house_with('currency = "₩"\nunit = 1').money(35_000_000, cents=True) == "₩350,000"
