"""Each trainee here works its wrong answers out from the cards, by a method written in the test."""

import os
from fractions import Fraction

import pytest

from tests.trainees import bet_of, plan, sit, slipping, stake_of
from trainer.practice.coach.wrong_methods import methods_shown

SEEDS = range(int(os.environ.get("COACH_SEEDS", "20")))
PIPS = dict(zip("A23456789TJQK", [*range(1, 10), 0, 0, 0, 0], strict=True))
DRAWS_AGAINST = {3: "012345679", 4: "234567", 5: "4567", 6: "67", 7: ""}


def points(hand, **miscounts):
    return sum((PIPS | miscounts)[card.rank] for card in hand) % 10


def word(draws):
    return "draw" if draws else "stand"


def by_players_rule(question):
    coup = question.scene.coup
    return word(points(coup.banker) <= 5) if len(coup.player) == 3 else question.expected


def by_players_total(question):
    coup = question.scene.coup
    if len(coup.player) == 2:
        return question.expected
    return word(str(points(coup.player)) in DRAWS_AGAINST.get(points(coup.banker), "0123456789"))


def miscounting(**values):
    return lambda question: str(points(question.scene.coup.hand(question.side), **values))


def keeping(share):
    """Pays a winning Banker bet this share of its stake."""

    def answer(question):
        scene = question.scene
        wins = bet_of(question).key == scene.coup.winner == "banker"
        return (
            f"{float(stake_of(question) * Fraction(share)) / 100:.2f}"
            if wins
            else question.expected
        )

    return answer


def eight_for_one(question):
    scene = question.scene
    wins = bet_of(question).key == scene.coup.winner == "tie"
    return f"{stake_of(question) * 7 / 100:.2f}" if wins else question.expected


METHODS = [
    ("banker-by-player-rule", "banker-rule", by_players_rule),
    ("player-total-for-third-card", "banker-rule", by_players_total),
    ("always-draw", "banker-rule", lambda _: "draw"),
    ("always-stand", "banker-rule", lambda _: "stand"),
    ("missed-natural", "player-rule", lambda q: word(points(q.scene.coup.player) <= 5)),
    ("ten-as-one", "totals", miscounting(T=1)),
    ("ace-as-zero", "totals", miscounting(A=0)),
    ("courts-as-11-to-13", "totals", miscounting(J=11, Q=12, K=13)),
    ("forgot-commission", "payouts", keeping("1")),
    ("tenth-as-commission", "payouts", keeping("0.9")),
    ("tenth-as-commission", "commission", lambda q: f"{stake_of(q) / 1000:.2f}"),
    ("tie-for-one", "payouts", eight_for_one),
    ("take-on-tie", "payouts", lambda q: "take" if q.expected == "push" else q.expected),
]


def named(drill, trainee, seed, count=60):
    session = sit(plan(drill, seed=seed, count=count), trainee)
    return [diagnosis.method.key for diagnosis in methods_shown(session.history.in_order())]


@pytest.mark.parametrize(("method", "drill", "answer"), METHODS)
def test_a_wrong_method_is_named_within_60_questions(method, drill, answer):
    found = [named(drill, lambda q: (answer(q), 1.5), seed) for seed in SEEDS]
    assert found.count([method]) >= 0.95 * len(SEEDS), found


@pytest.mark.parametrize("drill", ["banker-rule", "player-rule", "totals", "payouts"])
@pytest.mark.parametrize("rate", [0.05, 0.2])
def test_random_slips_get_no_diagnosis(drill, rate):
    found = [named(drill, slipping(rate, seed), seed) for seed in SEEDS]
    assert sum(map(bool, found)) <= 0.01 * len(SEEDS), found


def test_one_cell_wrong_again_and_again_is_not_a_method():
    def trainee(question):
        return ("draw" if question.skill == "draw.banker.3.v8" else question.expected), 1.5

    assert [named("banker-rule", trainee, seed) for seed in SEEDS] == [[]] * len(SEEDS)


def test_a_diagnosis_gives_its_evidence_and_goes_once_the_method_is_dropped():
    session = sit(plan("banker-rule", count=60), lambda q: (by_players_rule(q), 1.5))
    (diagnosis,) = methods_shown(session.history.in_order())
    misses = len(session.misses)
    assert (len(diagnosis.matches), diagnosis.chances) == (misses, misses)
    assert diagnosis.method.drill == "banker-rule"
    sit(plan("banker-rule", count=60), history=session.history)
    assert methods_shown(session.history.in_order()) == []
