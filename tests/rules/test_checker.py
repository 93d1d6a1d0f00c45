import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trainer.files import BUILT_IN, HOUSES
from trainer.rules import Card, Coup, Record, Wager, check, load_house
from trainer.rules.coup import WINNERS
from trainer.rules.faults import Checker

NATURAL_8 = Coup.parse("A 7", "2 K")  # Player wins


@pytest.fixture
def strict(tmp_path):
    """The standard house, with a differential, and paying only the maximum of 1,000."""
    text = (BUILT_IN / "data" / "houses" / "standard.toml").read_text("utf-8")
    rules = '[table]\ndifferential = 2000\nover_maximum = "to-maximum"\n'
    lines = [it for it in text.splitlines() if not it.startswith(("differential", "over_maximum"))]
    (tmp_path / "strict.toml").write_text("\n".join(lines).replace("[table]", rules, 1), "utf-8")
    return load_house(str(tmp_path / "strict.toml"))


def found(house, *wagers, coup=NATURAL_8):
    faults = check(house, Record(coup, wagers=wagers)).faults
    return [(fault.code, fault.overpaid - fault.underpaid) for fault in faults]


def player(stake, paid=None, seat="1"):
    return Wager("player", 100 * stake, paid and 100 * paid, seat=seat)


def test_limits_hold_for_a_seat_s_whole_stake_on_a_bet():
    house = load_house("standard")
    assert found(house, player(800, 800), player(800, 800)) == [("bet-not-allowed", 0)]
    assert found(house, player(800), player(800, seat="2")) == []
    assert found(house, player(800, seat=None), player(800, seat=None)) == []
    assert found(house, player(3), player(2)) == []


@pytest.mark.parametrize(
    ("wagers", "wrong"),
    [
        ([player(1500, 1000)], []),
        ([player(800, 800), player(800, 200)], []),
        ([player(800, 500), player(800, 500)], []),
        ([player(800, 800), player(800, 800)], [("wrong-pay", 60_000)]),
        ([Wager("banker", 150_000, net=-100_000)], []),
        ([Wager("banker", 150_000, net=-150_000, taken=True)], []),
        ([Wager("banker", 150_000, net=-150_000)], [("wrong-pay", -50_000)]),
    ],
)
def test_a_bet_settled_to_the_maximum_is_not_allowed_but_is_no_wrong_pay(strict, wagers, wrong):
    assert found(strict, *wagers) == [("bet-not-allowed", 0), *wrong]


def test_the_differential_holds_for_the_whole_table(strict):
    table = [player(900, seat=seat) for seat in "123"]
    assert found(strict, *table) == [("bet-not-allowed", 0)]
    assert found(strict, *table, Wager("banker", 70_000)) == []


def any_record(house, chance):
    """From few cards and stakes, so that much of each record has been seen before."""

    def hand():
        ranks = chance.choices("A3388KQ0", k=chance.choice([2, 2, 3]))
        return tuple(Card(rank, chance.choice(["", "s", "h"])) for rank in ranks)

    def wager():
        stake = chance.choice([100, 1000, 90_000])
        paid, net = chance.choices([None, 0, stake], k=2)
        return Wager(
            chance.choice([*house.bets]), stake, paid, net, chance.choice([None, "1", "2"])
        )

    calls = *chance.choices([None, 6, 8], k=2), chance.choice([None, *WINNERS])
    wagers = tuple(wager() for _ in range(chance.randrange(3)))
    return Record(Coup(hand(), hand()), *calls, wagers, chance.random() < 0.9)


@pytest.mark.parametrize("name", sorted(HOUSES.paths()))
@settings(max_examples=3)
@given(seed=st.integers())
def test_whatever_a_checker_remembers_it_finds_what_check_alone_finds(name, seed):
    house, chance = load_house(name), random.Random(seed)
    checker = Checker(house)
    for _ in range(150):
        record = any_record(house, chance)
        assert checker.check(record) == check(house, record)


def test_a_twin_pair_is_not_taken_for_two_other_pairs_seen_before():
    checker, paid = Checker(load_house("tiger")), (Wager("tiger-pair", 10_000, paid=200_000),)
    codes = [
        {fault.code for fault in checker.check(Record(Coup.parse(*hands), wagers=paid)).faults}
        for hands in (("4 4", "9 9"), ("4 4", "4 4"))
    ]
    assert codes[1] - codes[0] == {"wrong-pay"}
