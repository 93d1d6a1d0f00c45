import os
import subprocess
import sys
from collections import Counter

import pytest
from msgspec.structs import replace

from tests.trainees import always_right, plan, sit, slipping, wrong_answer
from trainer.errors import CroupierError
from trainer.practice.exams import Mark, result_of
from trainer.reports.scene_text import question_lines
from trainer.rules.calls import built_in_calls

TRICKY = {
    *(f"draw.banker.3.v{third}" for third in (7, 8, 9, 0)),
    *(f"draw.banker.4.v{third}" for third in (0, 1, 2, 7, 8)),
    *(f"draw.banker.5.v{third}" for third in (3, 4, 7, 8)),
    *(f"draw.banker.6.v{third}" for third in (5, 6, 7, 8)),
    *("draw.banker.5.stood", "draw.banker.6.stood", "draw.player.5", "draw.player.6"),
    *("draw.player.against-natural", "draw.banker.against-natural"),
}


def missing(kind, how_many):
    left = iter(range(how_many))

    def trainee(question):
        miss = question.kind == kind and next(left, None) is not None
        return (wrong_answer(question) if miss else question.expected), 1.5

    return trainee


def passes(trainee, **options):
    exam = plan("audition", **options)
    return result_of(exam.marks, (), sit(exam, trainee).answers, finished=True).passed


@pytest.mark.parametrize("house", ["standard", "ez", "side-bets"])
def test_the_audition_asks_every_edge_cell_and_as_many_stands_as_draws(house):
    for seed in range(5):
        questions = plan("audition", house, seed).paper()
        answers = Counter(question.expected for question in questions)
        assert {question.skill for question in questions} >= TRICKY
        assert abs(answers["draw"] - answers["stand"]) <= 1


def test_a_long_paper_asks_every_skill():
    assert len({q.skill for q in plan("banker-rule", count=114).paper()}) == 88 + 2


def test_a_paper_is_the_same_whatever_the_history_and_the_answers():
    history = sit(plan("banker-rule"), slipping(0.5)).history
    sat = sit(plan("audition"), slipping(0.3), history)
    assert [question_lines(q) for q in sat.asked] == [
        question_lines(q) for q in plan("audition").paper()
    ]


@pytest.mark.parametrize(
    ("accuracy", "asked", "allowed"),
    [(95, 20, 1), (95, 19, 0), (90, 10, 1), (100, 99, 0), (99.9, 1000, 1), (70, 10, 3)],
)
def test_misses_allowed(accuracy, asked, allowed):
    assert Mark(accuracy, None).misses_allowed(asked) == allowed


def test_one_wrong_draw_fails_the_audition_but_one_wrong_total_does_not():
    assert passes(always_right)
    assert passes(missing("total", 1))
    assert not passes(missing("total", 2))
    assert not passes(missing("draw", 1))


def test_a_median_on_the_mark_passes_and_extra_time_moves_the_mark():
    assert passes(lambda question: (question.expected, 3))
    assert not passes(lambda question: (question.expected, 3.001))
    assert passes(lambda question: (question.expected, 3.75), extra_time=25)
    assert not passes(lambda question: (question.expected, 3.76), extra_time=25)


def test_a_verdict_says_why_a_kind_failed():
    answers = sit(plan("audition"), lambda q: (missing("draw", 1)(q)[0], 3.5)).answers
    marks = {"total": Mark(90, 3), "draw": Mark(90, 3), "winner": Mark(90, 4)}
    found = result_of(marks, (), answers, finished=True).kinds
    assert {verdict.kind: verdict.in_words for verdict in found} == {
        "total": "too slow",
        "draw": "too many misses, too slow",
        "winner": "passed",
        "commission": "not marked",
        "payout": "not marked",
    }


def test_a_right_answer_after_the_time_limit_is_wrong():
    (late,) = sit(plan("audition", count=1), lambda question: (question.expected, 31)).answers
    assert (late.given, late.correct, late.response_ms) == ("timeout", False, 30_000)
    (allowed,) = sit(plan("audition", count=1, extra_time=10), lambda q: (q.expected, 31)).answers
    assert allowed.correct


def test_only_a_smaller_count_is_a_shortened_sitting():
    assert [plan("audition", count=n).shortened for n in (None, 69, 70)] == [False, True, False]


def test_a_shortened_paper_is_the_same_paper_and_a_lengthened_one_is_another():
    short, whole, long = (plan("audition", count=n).paper_id for n in (69, None, 71))
    assert short == whole != long


def test_an_exam_that_nobody_could_fail_is_refused(tmp_path):
    exam = tmp_path / "sums.toml"
    exam.write_text(
        'title = "Sums"\nskills = { total = 1, commission = 1 }\npass.commission.accuracy = 90'
    )
    plan(exam).check()
    with pytest.raises(CroupierError, match="EZ house this paper asks no commission question"):
        plan(exam, "ez").check()


def test_a_paper_is_dealt_once_however_often_it_is_looked_at():
    exam = plan("audition", count=3)
    assert exam.paper()[0] is exam.paper()[0]
    assert exam.with_seed(2).paper()[0].scene != exam.paper()[0].scene


def test_a_seed_gives_the_same_paper_in_any_process():
    script = (
        "from tests.trainees import plan\n"
        "for exam in ('audition', 'table-audition', 'live-audition', 'watch-test'):\n"
        "    print([(q.expected, q.scene.as_json()) for q in plan(exam, 'tiger').paper()])"
    )
    one, other = (
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": order}
        )
        for order in "12"
    )
    assert one == other


def test_a_paper_is_the_same_paper_in_another_houses_words():
    exam = plan("live-audition")
    reworded = replace(exam.house, calls=built_in_calls("es", says_win=True))
    assert replace(exam, house=reworded).paper_id == exam.paper_id
