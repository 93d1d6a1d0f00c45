"""Scripted trainees on banker-rule. Set COACH_SEEDS to try more seeds than the suite does."""

import os
from collections import Counter
from functools import cache
from itertools import cycle, pairwise
from random import Random
from statistics import median

import pytest

from tests.trainees import Clock, always_right, plan, sit, slipping
from trainer.practice.coach.history import History
from trainer.practice.coach.mastery import mastery
from trainer.practice.drill import shares_of
from trainer.practice.plan import NothingDueError
from trainer.practice.setter import Setter

SEEDS = range(int(os.environ.get("COACH_SEEDS", "6")))
CELLS = {
    f"draw.banker.{total}.{against}"
    for total in range(8)
    for against in ["stood", *(f"v{value}" for value in range(10))]
}
OTHER = {"draw": "stand", "stand": "draw"}


def sittings(trainee, seed, count, days=1, drill="banker-rule", history=None):
    """The answers of one sitting a day."""
    history, clock, answers = history or History(), Clock(), []
    for day in range(days):
        answers += sit(
            plan(drill, seed=seed * 100 + day, count=count), trainee, history, clock
        ).answers
        clock.advance(days=1)
    return answers


def rules_mastered(history):
    chosen = plan("banker-rule")
    (share,) = shares_of(chosen.drill, Setter(chosen.house, 0, chosen.drill.stakes))
    return [rule.mastered for rule in mastery(share.skills, history, Clock()().date())]


@pytest.mark.parametrize(("count", "days"), [(160, 1), (32, 5)])
def test_someone_always_right_meets_all_88_cells_within_160_questions(count, days):
    for seed in SEEDS:
        assert {a.skill for a in sittings(always_right, seed, count, days)} >= CELLS


@pytest.mark.parametrize("pattern", ["d", "s", "ds", "dds"])
def test_no_fixed_or_alternating_answer_scores_above_60_percent(pattern):
    for seed in SEEDS:
        keys = cycle(pattern)
        answers = sittings(lambda q, keys=keys: (q.form.read(next(keys)), 1), seed, 400)
        assert sum(answer.correct for answer in answers) <= 240


def test_a_miss_after_ten_right_comes_back_within_3_to_10_questions_on_other_cards():
    for seed in range(5 * len(SEEDS)):
        numbers = iter(range(1, 31))

        def misses_the_eleventh(question, numbers=numbers):
            return (OTHER[question.expected] if next(numbers) == 11 else question.expected), 1.5

        answers = sittings(misses_the_eleventh, seed, 30)
        miss = answers[10]
        again = next(answer for answer in answers[11:] if answer.skill == miss.skill)
        assert 3 <= again.number - miss.number <= 10
        assert (again.player_cards, again.banker_cards) != (miss.player_cards, miss.banker_cards)


def test_one_stubborn_cell_is_asked_often_but_does_not_take_over():
    def wrong_on_three_against_eight(question):
        return ("draw" if question.skill == "draw.banker.3.v8" else question.expected), 1.5

    for seed in SEEDS:
        asked = Counter(a.skill for a in sittings(wrong_on_three_against_eight, seed, 300))
        assert 8 <= asked["draw.banker.3.v8"] <= 60


@cache
def long_sittings(trainee):
    return [[answer.skill for answer in sittings(trainee, seed, 300)] for seed in SEEDS]


@pytest.mark.parametrize("row", ["draw.banker.1.", "draw.banker.4.", "draw.banker.6."])
def test_a_slow_row_is_asked_half_as_much_again(row):
    def slow_on_the_row(question):
        return question.expected, 4 if question.skill.startswith(row) else 1.5

    def asked(trainee):
        return median(sum(it.startswith(row) for it in skills) for skills in long_sittings(trainee))

    assert asked(slow_on_the_row) >= 1.5 * asked(always_right)


def test_a_learnt_skill_is_due_the_next_day_and_then_at_growing_gaps():
    history, clock = History(), Clock()
    (first,) = sit(plan("banker-rule", count=1), always_right, history, clock).answers
    reviewed_on = []
    for day in range(40):
        if history.is_due(first.skill, clock().date()):
            (review,) = sit(plan("review"), always_right, history, clock).answers
            assert review.skill == first.skill
            reviewed_on.append(day)
        with pytest.raises(NothingDueError):
            sit(plan("review"), always_right, history, clock)
        clock.advance(days=1)
    assert [b - a for a, b in pairwise([0, *reviewed_on])] == [1, 2, 4, 14, 14]


def test_one_slip_after_a_long_clean_run_costs_one_more_question():
    history, clock = History(), Clock()
    (first,) = sit(plan("banker-rule", count=1), always_right, history, clock).answers
    for gap in (1, 2, 4, 14):
        clock.advance(days=gap)
        sit(plan("review"), always_right, history, clock)
    today = clock().date().isoformat()
    history.add(first._replace(day=today, correct=False))
    assert history.place(first.skill).gap == 3
    history.add(first._replace(day=today))
    assert (history.place(first.skill).learnt, history.place(first.skill).gap) == (True, 4)


def test_repeated_misses_back_off_to_twelve_questions():
    (right,) = sit(plan("banker-rule", count=1)).answers
    history, gaps = History(), []
    for _ in range(6):
        history.add(right._replace(correct=False))
        gaps.append(history.place(right.skill).gap)
    assert gaps == [3, 5, 7, 9, 12, 12]


@pytest.mark.parametrize("choices", [["draw"], ["draw", "stand"]])
def test_guessing_or_always_drawing_masters_no_rule(choices):
    for seed in SEEDS:
        history, clock, random = History(), Clock(), Random(seed)
        for day in range(20):
            day_plan = plan("banker-rule", seed=seed * 100 + day, count=30)
            sit(day_plan, lambda _, random=random: (random.choice(choices), 1), history, clock)
            assert not any(rules_mastered(history))
            clock.advance(days=1)


def test_slipping_two_percent_of_the_time_masters_every_rule_within_20_days():
    for seed in SEEDS:
        history, clock, trainee = History(), Clock(), slipping(0.02, seed)
        for day in range(20):
            sit(plan("banker-rule", seed=seed * 100 + day, count=30), trainee, history, clock)
            if all(rules_mastered(history)):
                break
            clock.advance(days=1)
        assert rules_mastered(history) == [True] * 9


def test_one_long_day_masters_no_row_that_has_an_edge():
    history = History()
    sittings(always_right, 1, 500, history=history)
    assert rules_mastered(history) == [True, True, True, False, False, False, False, True, False]


def test_the_same_seed_and_answers_give_the_same_questions():
    first, second, other = (sittings(slipping(0.2), seed, 40) for seed in (1, 1, 2))
    assert first == second
    assert [a.scene for a in first] != [a.scene for a in other]
