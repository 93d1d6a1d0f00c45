import pytest

from trainer.rules import Coup, Record, Wager, check, load_house, parse_cards, rightful_coup
from trainer.rules.card_count import CardCount
from trainer.rules.cards import DECK

STANDARD = load_house("standard")


def found(player, banker, *wagers, house=STANDARD, **calls):
    return check(house, Record(Coup.parse(player, banker), wagers=wagers, **calls))


def codes(*arguments, **options):
    return [fault.code for fault in found(*arguments, **options).faults]


@pytest.mark.parametrize(
    ("player", "banker", "expected"),
    [
        ("A 4 T", "K 4", []),
        ("A 2 6", "K 6 9", []),
        ("2 A 3", "K 6", []),
        ("K 2", "4 4", []),
        ("A 4", "K 7", ["player-should-draw"]),
        ("K 6 2", "K 7", ["player-should-stand"]),
        ("K 2 5", "4 4", ["player-should-stand"]),
        ("K 6", "K 5", ["banker-should-draw"]),
        ("A 2 6", "K 6", ["banker-should-draw"]),
        ("A 4 8", "K 3 5", ["banker-should-stand"]),
        ("9 K", "K 2 5", ["banker-should-stand"]),
        ("9 K 2", "K 2 5", ["player-should-stand"]),
    ],
)
def test_only_the_first_wrong_draw_is_a_fault(player, banker, expected):
    assert codes(player, banker) == expected


def test_calls_are_checked_against_the_cards_as_they_lie():
    misdealt = "A 4 8", "K 3 5"
    assert codes(*misdealt, player_total=3, banker_total=8, winner="banker") == [
        "banker-should-stand"
    ]
    assert codes(*misdealt, banker_total=3, winner="tie")[1:] == ["wrong-total", "wrong-winner"]


@pytest.mark.parametrize(("player", "banker"), [(8, 7), (9, 6)])
def test_one_wrong_total_is_found_beside_a_right_one(player, banker):
    assert codes("9 K", "K 7", player_total=player, banker_total=banker) == ["wrong-total"]


def test_a_total_of_zero_is_a_call_like_any_other():
    assert codes("9 K", "K 7", player_total=0) == ["wrong-total"]


def test_a_misdeal_keeps_what_it_overpaid_apart_from_what_it_underpaid():
    [fault] = found("2 2 A", "J 4 5", Wager("player", 3000), Wager("banker", 2000)).faults
    # By the rules Player wins 5 to 4: 30 was taken, not paid, and 19 paid, not 20 taken.
    assert (fault.overpaid, fault.underpaid) == (3900, 6000)
    assert "Player wins, 5 over 4" in fault.message


def test_a_card_that_was_never_drawn_leaves_the_rightful_result_unknown():
    assert rightful_coup(Coup.parse("K 6", "K 5")) is None
    [fault] = found("K 6", "K 5", Wager("player", 1000)).faults
    assert (fault.overpaid, fault.underpaid) == (0, 0)
    assert "never drawn" in fault.message


def test_a_card_given_to_the_wrong_hand_goes_back_to_the_right_one():
    assert rightful_coup(Coup.parse("K 6 3", "K 5")) == Coup.parse("K 6", "K 5 3")


@pytest.mark.parametrize(
    ("cards", "wager", "cost"),
    [
        (("K 7", "K 9"), Wager("banker", 700, paid=665), None),
        (("K 7", "K 9"), Wager("banker", 700, paid=700), (35, 0)),
        (("K 7", "K 9"), Wager("banker", 700, net=-700), (0, 1365)),
        (("K 7", "K 9"), Wager("player", 700, paid=700), (1400, 0)),
        (("K 7", "K 9"), Wager("player", 700, net=0), (700, 0)),
        (("K 7", "K 7"), Wager("tie", 1000, paid=7000), (0, 1000)),
        (("K 7", "K 7"), Wager("player", 1000, paid=0), None),
        (("K 7", "K 7"), Wager("player", 1000, net=-1000), (0, 1000)),
    ],
)
def test_a_wrong_pay_costs_its_distance_from_the_right_one(cards, wager, cost):
    faults = found(*cards, wager).faults
    assert [(it.code, it.wager, it.overpaid, it.underpaid) for it in faults] == (
        [("wrong-pay", 0, *cost)] if cost else []
    )


@pytest.mark.parametrize(("stake", "allowed"), [(499, 0), (500, 1), (100_000, 1), (100_001, 0)])
def test_both_limits_are_themselves_allowed(stake, allowed):
    assert codes("K 7", "K 9", Wager("player", stake)) == ([] if allowed else ["bet-not-allowed"])


def test_a_tie_stands_alone_unless_its_own_seat_has_another_bet():
    table = {"house": load_house("big-table")}
    tie = Wager("tie", 500, seat="3")
    assert codes("K 7", "K 9", tie, Wager("Player", 500, seat="3"), **table) == []
    assert codes("K 7", "K 9", tie, Wager("player", 500, seat="5"), **table) == ["bet-not-allowed"]
    unseated = found("K 7", "K 9", Wager("tie", 500), **table)
    assert (unseated.faults, len(unseated.not_checked)) == ((), 1)


def test_a_suited_pair_without_suits_is_not_checked():
    wager = Wager("perfect-pair", 500, paid=0)
    unsuited = found("4 4", "K 7", wager, house=load_house("side-bets"))
    assert (unsuited.faults, len(unsuited.not_checked)) == ((), 1)
    assert codes("4h 4h", "K 7", wager, house=load_house("side-bets")) == ["wrong-pay"]


def test_one_deck_cannot_deal_a_card_twice_in_a_coup(tmp_path):
    path = tmp_path / "one.toml"
    path.write_text(STANDARD.text.replace("decks = 8", "decks = 1"), encoding="utf-8")
    assert codes("4h 4h", "K 7", house=load_house(path)) == ["impossible-shoe"]
    assert codes("4h 4s", "K 7", house=load_house(path)) == []


@pytest.mark.parametrize("decks", [1, 8, 12])
@pytest.mark.parametrize(
    ("card", "kind", "in_a_deck"),
    [("Kh", "copies of Kh", 1), ("7", "cards of rank 7", 4), ("0", "tens and courts", 16)],
)
def test_a_shoe_holds_its_decks_and_not_one_card_more(decks, card, kind, in_a_deck):
    shoe = CardCount(decks)
    assert list(shoe.faults([DECK * decks])) == [[]]
    [[fault]] = shoe.faults([parse_cards(card)])
    assert f"more {kind} than the {decks * in_a_deck} in" in fault.message
