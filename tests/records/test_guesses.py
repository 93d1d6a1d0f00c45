"""A file that can be read in two ways is read as it shows itself to mean, or is refused."""

import json

import pytest

from trainer.rules import Coup, Shoe

COUPS = [Coup.deal(shoe) for shoe in [Shoe(8, 3)] for _ in range(40)]
MISDEAL = Coup.parse("Ks 6d", "Qh 5c")
WRITE = {
    "ranks": lambda card: "A23456789TJQK".index(card.rank) + 1,
    "values": lambda card: card.value,
}


def as_json(rows):
    return json.dumps(list(rows))


@pytest.mark.parametrize("with_totals", [True, False])
@pytest.mark.parametrize(
    ("order", "said"),
    [(lambda it: it.dealt, "shoe order"), (lambda it: it.player + it.banker, "then Banker's")],
)
def test_a_column_of_cards_is_read_in_the_order_that_fits(verify, order, said, with_totals):
    def row(coup):
        totals = {"p total": coup.total("player"), "b total": coup.total("banker")}
        return {"cards": [*map(str, order(coup))]} | (totals if with_totals else {})

    found = verify(as_json(map(row, [*COUPS, MISDEAL])))
    assert found["codes"] == [(41, "banker-should-draw")]
    assert said in found["said"]


def test_cards_that_fit_either_order_as_badly_are_refused_with_the_options(verify):
    content = "cards\nA 7 2 K\nA 2 7 K\n"
    assert '--column dealt="cards" or --column both_hands="cards"' in verify(content)
    assert verify(content, "--column", "dealt=cards")["codes"] == [(2, "player-should-draw")]
    assert verify(content, "--column", "both_hands=cards")["codes"] == [(3, "player-should-draw")]


@pytest.mark.parametrize(
    ("pays", "said"),
    [((10, 20, 0, 25), "without the stake"), ((20, 40, 0, 45), "with the stake")],
)
def test_a_payout_is_read_with_or_without_its_stake_and_a_wrong_one_is_found(verify, pays, said):
    rows = ["A 7,2 K,P,10", "A 7,2 K,P,20", "A 7,2 K,B,10", "A 7,2 K,P,20"]
    lines = (f"{row},{pay}\n" for row, pay in zip(rows, pays, strict=True))
    found = verify("player,banker,bet,stake,Payout\n" + "".join(lines))
    assert (found["codes"], found["wrong_pays"]["overpaid"]) == ([(5, "wrong-pay")], "5.00")
    assert said in found["said"]


def test_one_doubled_pay_is_excused_only_by_another_column(verify):
    assert "--column returned=" in verify("player,banker,bet,stake,payout\nA 7,2 K,P,10,20\n")
    assert verify("player,banker,bet,stake,payout,net\nA 7,2 K,P,10,20,10\n")["codes"] == []


def test_bet_and_wager_change_places_if_their_cells_show_it(verify):
    assert verify("player,banker,Bet,Wager,paid\nA 7,2 K,10,P,15\n")["codes"] == [(2, "wrong-pay")]


@pytest.mark.parametrize("style", WRITE)
@pytest.mark.parametrize("form", ["hands", "dealt", "placed", "cards"])
def test_padding_with_0_accuses_nobody_and_hides_no_card_wrongly_drawn(verify, style, form):
    def padded(cards, length=3):
        return [*map(WRITE[style], cards), 0, 0][:length]

    def row(coup):
        player, banker = padded(coup.player), padded(coup.banker)
        return {
            "hands": {"player": player, "banker": banker},
            "dealt": {"dealt": padded(coup.dealt, 6)},
            "placed": {"dealt": [it for two in zip(player, banker, strict=True) for it in two]},
            "cards": {"cards": player + banker},
        }[form]

    found = verify(as_json(map(row, [*COUPS, Coup.parse("K 7 2", "K 7")])))
    assert found["codes"] == [(41, "player-should-stand")]
    assert "--zero card" in found["said"]


def test_a_0_that_one_coup_leaves_open_is_named(verify):
    content = "player,banker\n3 4 0,4 3 0\n"
    assert "--zero padding" in verify(content)
    assert verify(content, "--zero", "padding")["codes"] == []
    assert verify(content, "--zero", "card")["codes"] == [(2, "player-should-stand")]


def test_a_game_that_stays_the_same_is_no_hand_number(verify):
    for game in ("Baccarat", "17"):
        rows = "".join(f"{game},1,9s {rank}h,9s {rank}d\n" for rank in "KQJTK")
        assert verify("game,shoe,player,banker\n" + rows)["codes"] == [(6, "impossible-shoe")]


@pytest.mark.parametrize(
    ("stakes", "codes"),
    [
        (["1,000", "2,000"], [(3, "bet-not-allowed")]),
        (["35.000", "20.000"], []),
        (["50", "5,000"], [(3, "bet-not-allowed")]),
    ],
)
def test_the_limits_tell_thousands_from_decimals_if_no_other_amount_does(verify, stakes, codes):
    rows = "".join(f'A 7,2 K,B,"{stake}",0\n' for stake in stakes)
    found = verify("player,banker,bet,stake,paid\n" + rows)
    assert (found["codes"], found["refused"]) == (codes, {})
    assert "--decimal" in found["said"]


def test_a_stake_far_over_the_limit_is_not_taken_for_decimals_after_a_comma(verify):
    content = 'player,banker,bet,stake,paid\nA 7,2 K,P,"100,000","100,000"\n'
    assert "--decimal point" in verify(content)["refused"][2]
    assert verify(content, "--decimal", "point")["codes"] == [(2, "bet-not-allowed")]
    assert verify(content, "--decimal", "comma")["codes"] == []


def test_most_coups_failing_in_one_way_casts_doubt_on_the_reading(verify):
    content = "player,banker,winner\n" + "K 7,K 9,P\n" * 3
    assert "likelier" in verify(content)["said"]
    assert verify(content + "K 7,K 9,B\n" * 3)["notes"] == []


def test_a_commission_that_is_never_taken_casts_doubt_on_the_house(verify):
    rows = "K 7,K 9,B,20,20\nK 9,K 7,P,20,20\nK 9,K 7,B,20,0\n" * 3
    said = verify("player,banker,bet,stake,paid\n" + rows)["said"]
    assert "Most wins on Banker" in said
    assert "Player" not in said


def test_cards_in_some_third_order_are_refused_and_accuse_nobody(verify):
    def row(coup):
        cards = coup.player[:2] + coup.banker[:2] + coup.player[2:] + coup.banker[2:]
        totals = {"p total": coup.total("player"), "b total": coup.total("banker")}
        return {"cards": [*map(str, cards)]} | totals

    assert "fits neither" in verify(as_json(map(row, COUPS)))


def test_a_numbered_suit_is_not_run_into_its_rank(verify):
    def cards(*ranks):
        return [{"rank": rank, "suit": suit} for suit, rank in enumerate(ranks)]

    found = verify(as_json([{"player": cards(1, 1, 1), "banker": cards(1, 1, 14), "p total": 3}]))
    assert (found["coups"], found["codes"]) == (1, [])
