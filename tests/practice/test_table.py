"""Whole shoes, in every built-in house, checked by a supervisor who sees only the questions."""

from collections import Counter
from functools import cache
from itertools import groupby, pairwise

import pytest

from tests.trainees import bet_of, notes_of, plan, sit, stake_of
from trainer.practice.kinds import commission, describe, next_card
from trainer.practice.kinds.seats import ask_losers, ask_pay_order
from trainer.practice.kinds.shoe import ask_last_coup
from trainer.practice.scene import Cards, CutCard, Debt, Layout, LoneCard
from trainer.practice.setter import Setter
from trainer.practice.stakes import StakeRange
from trainer.practice.table.felt import Felt
from trainer.practice.table.guided import result, with_every_step
from trainer.practice.table.table import Table
from trainer.reports.scene_text import question_lines
from trainer.rules import Coup, Shoe, load_house, parse_money

HOUSES = ["standard", "big-table", "ez", "no-commission", "side-bets"]
every_shoe = pytest.mark.parametrize(("house", "seed"), [(h, s) for h in HOUSES for s in (1, 2)])
BIG_TABLE = load_house("big-table")


@cache
def shoe(house, seed):
    """One whole shoe's questions, and the cards in the order they lay in it."""
    setter = Setter(load_house(house), seed, StakeRange())
    decks = setter.house.decks
    setter.shoe = lambda: Shoe(decks, seed)
    return list(Table(setter, "table", 70).play(with_every_step, None)), list(Shoe(decks, seed))


def coups(house, seed):
    return [list(asked) for _, asked in groupby(shoe(house, seed)[0], lambda q: q.coup)]


def of_kind(questions, kind):
    return [question for question in questions if question.kind == kind]


def stakes(question):
    seats = question.scene.find(Layout).seats
    return {(seat.number, bet): stake for seat in seats for bet, stake in seat.stakes.items()}


def seats(question):
    return [int(seat) for seat in question.expected.replace("none", "").split()]


@every_shoe
def test_each_card_comes_from_the_shoe_once_and_the_cut_card_ends_it(house, seed):
    questions, cards = shoe(house, seed)
    burnt = min("A23456789TJQK".index(cards[0].rank) + 1, 10)
    assert (questions[0].scene.find(LoneCard).card, questions[0].expected) == (cards[0], str(burnt))
    dealt = [question.scene.coup.dealt for question in of_kind(questions, "winner")]
    at, starts = 1 + burnt, []
    for coup in dealt:
        assert list(coup) == cards[at : at + len(coup)]
        starts.append(len(cards) - at)
        at += len(coup)
    assert sum(left <= 14 for left in starts) == 1  # one coup starts behind the cut card
    assert [question.expected for question in of_kind(questions, "last-coup")] == [str(len(dealt))]


@every_shoe
def test_each_bet_is_settled_exactly_once_and_in_order(house, seed):
    rules = load_house(house)
    for asked in coups(house, seed):
        (losers,), (order,) = of_kind(asked, "losers"), of_kind(asked, "pay-order")
        placed = stakes(losers)
        results = {at: rules.settle(at[1], n, losers.scene.coup).result for at, n in placed.items()}
        paid = [(q.scene.find(Layout).in_hand, bet_of(q).key) for q in of_kind(asked, "payout")]
        assert sorted(paid) == sorted(at for at in placed if results[at] == "win")
        assert set(seats(losers)) == {at[0] for at in placed if results[at] == "lose"}
        assert set(stakes(order)) == {at for at in placed if results[at] != "lose"}
        assert paid == sorted(paid, key=lambda at: (-at[0], not rules.bets[at[1]].is_main))
        assert seats(order) == list(dict.fromkeys(seat for seat, _ in paid))
        for earlier, payout in enumerate(of_kind(asked, "payout")):
            assert sum(len(seat.winnings) for seat in payout.scene.find(Layout).seats) == earlier


@every_shoe
def test_a_wrong_bet_is_named_and_put_right_before_the_deal(house, seed):
    bets = load_house(house).bets

    def wrong(question):
        placed = stakes(question)
        return [
            seat
            for (seat, key), stake in placed.items()
            if not bets[key].minimum <= stake <= bets[key].maximum
            or (bets[key].needs and not {(seat, "player"), (seat, "banker")} & set(placed))
        ]

    checks = of_kind(shoe(house, seed)[0], "limits")
    assert [seats(check) for check in checks] == [wrong(check) for check in checks]
    assert 3 <= sum(bool(seats(check)) for check in checks) <= len(checks) / 2
    assert not any(map(wrong, of_kind(shoe(house, seed)[0], "total")))


@every_shoe
def test_marked_commission_adds_up_to_what_is_collected(house, seed):
    marked, collected = Counter(), Counter()
    for question in shoe(house, seed)[0]:
        seat = question.scene.find(Layout).in_hand
        if question.kind == "commission":
            marked[seat] += -(-stake_of(question) // 500) * 25
        elif question.kind == "change":
            handed = question.scene.find(Debt).handed_over
            collected[seat] += handed - parse_money(question.expected)
    assert collected == marked
    assert bool(marked) == (house == "big-table")


@every_shoe
def test_the_shoe_is_with_the_right_seat(house, seed):
    asked = of_kind(shoe(house, seed)[0], "shoe-holder")
    assert len(asked) == (len(coups(house, seed)) if house == "big-table" else 0)
    for question, following in pairwise(asked):
        layout = question.scene.find(Layout)
        taken = [seat.number for seat in layout.seats if seat.taken]
        onward = min([seat for seat in taken if seat > layout.holder] or taken)
        moves = question.scene.coup.winner == "player" or "give up" in "".join(notes_of(question))
        assert seats(question) == [onward if moves else layout.holder]
        assert seats(question) == [following.scene.find(Layout).holder]


@every_shoe
def test_bettors_come_and_go_and_nothing_hints_that_a_coup_is_over(house, seed):
    calls = of_kind(shoe(house, seed)[0], "next-card")
    assert len({tuple(seat.taken for seat in q.scene.find(Layout).seats) for q in calls}) > 3
    assert {tuple(question_lines(question)[1:]) for question in calls} == {
        ("Who gets the next card?",)
    }
    assert {question.scene.find(Cards).asked_about for question in calls} == {None}
    assert Counter(question.expected for question in calls)["nobody"] == len(coups(house, seed))


@every_shoe
def test_every_skill_at_the_table_has_words_for_a_report(house, seed):
    assert [
        q.skill for q in shoe(house, seed)[0] if describe(q.skill, q.scene.house) == q.skill
    ] == []


def test_a_cut_card_before_a_coups_first_card_makes_that_coup_the_last():
    assert ask_last_coup(BIG_TABLE, CutCard(70, before_it=True)).expected == "70"
    assert ask_last_coup(BIG_TABLE, CutCard(70, before_it=False)).expected == "71"


@pytest.mark.parametrize(
    ("player", "banker", "goes_to", "skill"),
    [
        ("K 5", "K 7", "player", "draw.player.5"),
        ("K 6", "K 5", "banker", "draw.banker.5.stood"),
        ("K 2", "4 4", "nobody", "draw.player.against-natural"),
        ("K 9", "K 2", "nobody", "draw.banker.against-natural"),
        ("A 4 8", "K 3", "nobody", "draw.banker.3.v8"),
        ("A 2 6", "K 6", "banker", "draw.banker.6.v6"),
    ],
)
def test_the_next_card_tests_a_draw_skill(player, banker, goes_to, skill):
    question = next_card.ask(BIG_TABLE, Coup.parse(player, banker))
    assert (question.expected, question.skill) == (goes_to, skill)


def test_a_card_for_a_player_who_stands_is_a_miss_on_players_rule_that_the_coach_takes_up():
    def draws_on_six(question):
        coup = question.scene.coup
        six = question.kind == "next-card" and len(coup.dealt) == 4 and coup.total("player") == 6
        return ("player" if six and not coup.natural else question.expected), 1

    table = sit(plan("table", count=25), draws_on_six)
    assert {answer.skill for _, answer in table.misses} == {"draw.player.6"}
    assert all("Player has 6." in answer.reason for _, answer in table.misses)
    assert {q.skill for q in table.plan.again(table.misses).paper()} == {"draw.player.6"}
    practice = sit(plan("player-rule", count=10), history=table.history)
    assert "draw.player.6" in [answer.skill for answer in practice.answers]


def test_mistakes_change_nothing_that_follows_and_a_count_may_outlast_a_shoe():
    lost = sit(plan("table", "big-table", count=90), lambda _: ("?", 1))
    assert [question_lines(q) for q in lost.asked] == [question_lines(q) for q in lost.plan.paper()]
    assert (len(of_kind(lost.asked, "burn")), lost.answers[-1].coup) == (2, 90)


def test_a_wrong_call_costs_money_both_ways():
    coup = Coup.parse("K 7", "K 6")
    table = Table(Setter(BIG_TABLE, 1, StakeRange()), "table", 70)
    table.felt = Felt(BIG_TABLE, {(5, "player"): 2500, (2, "banker"): 4000}, coup)
    due = table.felt.dues(coup)
    [question] = result(table, coup)
    assert question.cost("banker") == (8000, 5000)
    assert ask_losers(BIG_TABLE, coup, due).cost("5") == (4000, 2500)
    assert ask_pay_order(BIG_TABLE, coup, due).cost("none") == (0, 2500)
    assert commission.ask_change(BIG_TABLE, Debt(2, 875, 2500, "closing")).cost("17.25") == (100, 0)
