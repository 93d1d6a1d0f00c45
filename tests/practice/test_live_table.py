"""The live table, watched by a supervisor who sees only the questions and the answers."""

from collections import Counter
from functools import cache
from itertools import groupby, pairwise
from pathlib import Path
from random import Random

import pytest

from tests.trainees import Clock, Unrecorded, always_right, every_answer, plan, sit, stake_of
from trainer.files import HOUSES, Source
from trainer.practice.coach.history import History
from trainer.practice.drill_file import load_drill
from trainer.practice.kinds import describe
from trainer.practice.plan import Plan
from trainer.practice.scene import BuyIn, ChipStack, Debt, Layout, LoneCard, Stake
from trainer.practice.session import Session
from trainer.rules import load_house, parse_money
from trainer.rules.house_file import read_house

SHOES = [*((house, 1) for house in sorted(HOUSES.paths())), ("big-table", 2)]
every_shoe = pytest.mark.parametrize(("house", "seed"), SHOES)


def any_right_move(seed):
    random = Random(seed)

    def answer(question):
        if question.kind != "action":
            return question.expected, 2
        return random.choice([*filter(question.accepts, every_answer(question.form))]), 2

    return answer


@cache
def shoe(house, seed):
    """One whole shoe, with a free choice wherever several moves are right."""
    return sit(plan("live-table", house, seed), any_right_move(seed))


def coups(session):
    pairs = zip(session.asked, session.answers, strict=True)
    return [list(found) for _, found in groupby(pairs, lambda pair: pair[0].coup)]


def layout(question):
    return question.scene.find(Layout)


def stakes(question):
    return {(s.number, bet): n for s in layout(question).seats for bet, n in s.stakes.items()}


def worth(chips):
    piles = (pile.split("x") for pile in chips.split())
    return sum(int(count) * parse_money(value) for count, value in piles)


def small_house(keys, decks=8):
    text = f"decks = {decks}\n{keys}\n{load_house('ez').text}"
    return read_house(Source(Path("small.toml"), text))


@every_shoe
def test_the_right_moves_end_the_shoe_and_every_card_is_accounted_for(house, seed):
    session = shoe(house, seed)
    rules, seen = session.plan.house, Counter()
    assert session.finished
    assert session.misses == []
    for question in session.asked:
        coup, lone = question.scene.coup, question.scene.find(LoneCard)
        out = (len(coup.dealt) if coup else 0) + bool(lone and lone.place != "in-shoe")
        assert layout(question).in_shoe + layout(question).discards + out == 52 * rules.decks
        if question.expected == "clear":
            seen.update(coup.dealt)
    assert max(seen.values()) <= rules.decks
    assert layout(session.asked[-1]).in_shoe < rules.shoe.cut_card
    assert [q.skill for q in session.asked if describe(q.skill, rules) == q.skill] == []


@every_shoe
def test_each_bet_is_settled_once_for_its_money_and_in_order(house, seed):
    session = shoe(house, seed)
    rules, owed = session.plan.house, Counter()
    for played in coups(session):
        placed = stakes(next(q for q, _ in played if q.expected == "close"))
        coup = next(q for q, _ in played if q.expected == "clear").scene.coup
        due = {at: rules.settle(at[1], stake, coup) for at, stake in placed.items()}
        moves = [a.given.split() for q, a in played if q.kind == "action"]
        settled = [(verb, (int(at[0]), at[1])) for verb, *at in moves if verb in ("take", "pay")]
        results = {"win": "pay", "lose": "take"}
        assert sorted(settled) == sorted(
            (results[each.result], at) for at, each in due.items() if each.result != "push"
        )
        assert [verb for verb, _ in settled] == sorted((v for v, _ in settled), reverse=True)
        paid = [at for verb, at in settled if verb == "pay"]
        order = [(-seat, not rules.bets[bet].is_main) for seat, bet in paid]
        assert order == sorted(order)
        assert [worth(a.given) for q, a in played if q.kind == "chips"] == [
            due[at].pay for at in paid
        ]
        for question, answer in played:
            seat = layout(question).in_hand
            if question.kind == "commission":
                owed[seat] += -(-stake_of(question) // 500) * 25  # a quarter on every 5, or part
            elif question.kind == "change":
                handed = question.scene.find(Debt).handed_over
                assert handed - parse_money(answer.given) == owed.pop(seat)
            elif question.kind == "colour-up":
                handed = question.scene.find(ChipStack).stack
                assert worth(answer.given) == sum(chip * count for chip, count in handed)
    assert not owed


def test_about_one_coup_in_six_has_something_wrong_and_bettors_come_and_go():
    played = [coup for each in SHOES for coup in coups(shoe(*each))]
    wrong = sum(any(q.expected == "supervisor" for q, _ in coup) for coup in played)
    assert 1 / 8 < wrong / len(played) < 1 / 5
    assert {"buy-in", "colour-up"} <= {q.kind for coup in played for q, _ in coup}


def test_the_same_actions_are_offered_every_time_and_every_stake_is_a_stack():
    asked = shoe("big-table", 1).asked
    offers = {tuple(o.key for o in q.form.options) for q in asked if q.kind == "action"}
    assert offers == {tuple("npbctwmhxs")}
    assert all(layout(question).as_chips for question in asked)
    assert all(stake.as_chips for q in asked if (stake := q.scene.find(Stake)))


@pytest.mark.parametrize("remedy", ["burn", "burn-by-value", "no-bet-coup"])
def test_a_seen_card_leaves_the_shoe_as_the_remedy_says(remedy):
    house = small_house(f'remedies = {{ seen_card = "{remedy}", face_up_card = "as-seen-card" }}')
    rulings = []
    for seed in range(6):
        asked = Plan(load_drill("live-audition"), house, seed).paper()
        rulings += [
            (q, layout(after).discards - layout(q).discards)
            for q, after in pairwise(asked)
            if q.skill in ("remedy.seen-card", "remedy.face-up-card")
        ]
    assert len(rulings) >= 6
    for question, gone in rulings:
        value = min("A23456789TJQK".index(question.scene.find(LoneCard).card.rank) + 1, 10)
        assert question.expected == remedy
        assert gone in {"burn": [1], "burn-by-value": [1 + value], "no-bet-coup": [4, 5, 6]}[remedy]


def test_a_card_that_plays_is_the_next_one_dealt():
    checked = 0
    for each in SHOES:
        asked = shoe(*each).asked
        for at, question in enumerate(asked):
            if question.expected == "plays":
                assert asked[at + 2].scene.coup.player[0] == question.scene.find(LoneCard).card
                checked += 1
    assert checked >= 5


def test_a_bettors_move_shows_only_on_the_layout_and_is_put_back():
    asked, moves = [question for each in SHOES for question in shoe(*each).asked], Counter()
    usual = {tuple(map(type, q.scene.parts)) for q in asked if q.skill == "action.call"}
    for at in [at for at, question in enumerate(asked) if question.skill == "action.late-bet"]:
        before, moved = stakes(asked[at - 1]), stakes(asked[at])
        assert before == stakes(asked[at + 2]) != moved
        assert {tuple(map(type, asked[at].scene.parts))} == usual
        change = sum(moved.values()) - sum(before.values())
        moves[(change > 0) - (change < 0), before.keys() == moved.keys()] += 1
    capped, pinched, switched, posted = (1, True), (-1, True), (0, False), (1, False)
    assert set(moves) == {capped, pinched, switched, posted}


@pytest.mark.parametrize("drill", ["coup", "table", "live-table", "first-table"])
def test_seats_and_bets_keep_their_places_for_the_whole_coup(drill):
    for played in coups(sit(plan(drill, "tiger", count=8))):
        dealing = [q for q, _ in played if q.scene.coup and "late-bet" not in q.skill]
        places = {tuple((s.number, s.spots) for s in layout(q).seats) for q in dealing}
        assert len(places) == 1


def test_a_beginner_deals_only_the_cards_for_one_bet():
    asked = sit(plan("first-table", "big-table", count=20)).asked
    assert {q.kind for q in asked} == {"action", "total", "winner"}
    verbs = {q.expected for q in asked if q.kind == "action"}
    assert verbs == {"close", "player", "banker", "call", "clear"}
    assert max(len(stakes(question)) for question in asked) == 1


def test_a_correction_with_another_right_move_is_played_and_is_found_again_on_resuming():
    chosen = plan("live-table", "big-table", count=10)
    session, steered = Session(chosen, History(), Unrecorded(), Clock()), 0
    session.begin()
    while question := session.question:
        if len(question.steers) < 2:
            session.answer(question.expected, 1)
            continue
        session.answer("?", 1)
        session.correct(other := question.steers[-1])
        if other.startswith("mark"):
            assert session.question.kind == "commission"
            assert layout(session.question).in_hand == int(other.split()[1])
            steered += 1
    again = Session(chosen, History(), Unrecorded(), Clock())
    again.resume(session.answers, ended=True)
    assert steered
    assert [q.scene for q in again.asked] == [q.scene for q in session.asked]


@pytest.mark.parametrize("keys", ["", "shoe.cut_card = 35"])
def test_every_audition_has_two_irregularities_even_in_the_shortest_shoe(keys):
    for seed in range(15):
        paper = Plan(load_drill("live-audition"), small_house(keys, decks=1), seed).paper()
        assert sum(question.kind == "remedy" for question in paper) >= 2


def test_wrong_moves_change_nothing_that_follows():
    lost = sit(plan("live-table", "big-table", count=8), lambda _: ("?", 1))
    right = sit(plan("live-table", "big-table", count=8), always_right)
    assert [answer.scene for answer in lost.answers] == [answer.scene for answer in right.answers]


def first_miss(wrong_move, house="big-table"):
    """The first miss of a trainee who makes this move whenever it can be made."""

    def answer(question):
        return (question.kind == "action" and wrong_move(question)) or question.expected, 2

    return sit(plan("live-table", house, count=25), answer).misses[0]


def test_paying_before_taking_is_a_miss_with_its_reason():
    def pays_first(question):
        winner = question.skill == "action.take" and question.scene.coup.winner
        return next((f"pay {seat} {bet}" for seat, bet in stakes(question) if bet == winner), None)

    _, miss = first_miss(pays_first)
    assert miss.skill == "action.take-first"
    assert "Take every losing bet before you pay" in miss.reason


def test_a_card_for_a_natural_is_named_as_that():
    _, miss = first_miss(lambda q: q.scene.coup and q.scene.coup.natural and "banker")
    assert miss.skill == "action.natural"


def test_clearing_the_cards_without_marking_costs_the_commission():
    def clears(question):
        seats = [seat for seat in layout(question).seats if seat.stakes]
        return question.skill == "action.mark" and all(seat.paid for seat in seats) and "clear"

    question, miss = first_miss(clears)
    stake = stakes(question)[int(question.expected.split()[1]), "banker"]
    assert (miss.skill, miss.gross, miss.underpaid) == ("action.mark", "", 0)
    assert miss.overpaid == -(-stake // 500) * 25


def test_taking_a_winner_underpays_its_stake_and_its_win():
    def takes_a_winner(question):
        return question.skill == "action.pay" and question.expected.replace("pay", "take")

    question, miss = first_miss(takes_a_winner, "ez")
    _, seat, bet = miss.given.split()
    assert bet in ("player", "banker")
    assert miss.underpaid == 2 * stakes(question)[int(seat), bet]


def test_seat_1_is_told_from_seat_12_without_waiting_for_enter():
    house = small_house(f"table.seats = {list(range(1, 15))}")
    for question in Plan(load_drill("live-table"), house, 1, 5).paper():
        for move in every_answer(question.form) if question.kind == "action" else []:
            keys = question.form.keys_for(move)
            assert question.form.read(keys) == move
            assert [n for n in range(1, len(keys)) if question.form.is_whole(keys[:n])] == []


def test_every_miss_can_be_practised_again_and_missed_in_any_way():
    lost = sit(plan("live-table", "big-table", count=3), lambda _: ("?", 1))
    for question in lost.plan.again(lost.misses).paper():
        for move in every_answer(question.form) if question.kind == "action" else []:
            assert min(question.cost(move)) >= 0
            assert question.blame(move) is None or question.blame(move).skill.startswith("action.")


def test_a_card_for_a_natural_is_named_as_that_beside_an_unseen_card_too():
    asked = [q for each in SHOES for q in shoe(*each).asked if q.skill == "action.extra-card"]
    assert {q.blame("player").skill for q in asked if q.scene.coup.natural} == {"action.natural"}


def test_clearing_the_cards_with_a_winner_unpaid_skips_a_seat():
    _, miss = first_miss(lambda question: question.skill == "action.pay" and "clear")
    assert (miss.skill, miss.underpaid > 0) == ("action.skipped-seat", True)


def test_a_bettor_who_buys_in_makes_the_bet_that_the_chips_were_for():
    asked = [question for house in ("standard", "tiger") for question in shoe(house, 1).asked]
    pairs = [(one, following) for one, following in pairwise(asked) if one.kind == "buy-in"]
    assert pairs
    for question, following in pairs:
        placed = [
            n for (seat, _), n in stakes(following).items() if seat == layout(question).in_hand
        ]
        assert following.expected != "close" or placed == [question.scene.find(BuyIn).first_bet]
