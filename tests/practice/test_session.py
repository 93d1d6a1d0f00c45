from datetime import datetime, timedelta, timezone

import pytest

from tests.trainees import Clock, Unrecorded, always_right, plan, sit, slipping
from trainer.practice.coach.history import History
from trainer.practice.scene import Scene
from trainer.practice.session import Session, UnreadableError
from trainer.reports.scene_text import scene_lines


def test_an_answer_keeps_the_question_as_asked_and_the_local_day():
    sydney = Clock(datetime(2026, 3, 2, 8, tzinfo=timezone(timedelta(hours=11))))
    session = sit(plan("payouts", count=1), lambda _: ("?", 2.3456), clock=sydney)
    (question,), (answer,) = session.asked, session.answers
    assert (answer.asked_at, answer.day) == ("2026-03-01T21:00:00.000+00:00", "2026-03-02")
    assert (answer.utc_offset, answer.response_ms, answer.correct) == (660, 2346, False)
    logged = Scene.from_json(question.scene.house, answer.scene)
    assert [*scene_lines(logged), answer.question] == [
        f"Player: {answer.player_cards} | Banker: {answer.banker_cards}",
        f"Bet: {answer.bet} ${answer.stake / 100:,.2f}",
        "House: Standard, commission withheld",
        "Pay, push or take?",
    ]
    assert (answer.expected, answer.reason) == (question.expected, question.reason)


def test_a_long_absence_is_not_timed():
    waits = iter([90, 91])
    session = sit(plan("totals", count=2), lambda question: (question.expected, next(waits)))
    assert [answer.timed for answer in session.answers] == [True, False]


def test_slow_is_relative_to_the_trainee():
    def last_is_slow(usual, last):
        times = iter([usual] * 10 + [last])
        return sit(plan("totals", count=11), lambda q: (q.expected, next(times))).answers[-1].slow

    assert [last_is_slow(1, 2), last_is_slow(4, 5), last_is_slow(4, 7)] == [True, False, True]


def test_no_answer_is_taken_before_the_start_after_a_stop_or_after_the_last_question():
    unbegun = Session(plan("totals"), History(), Unrecorded(), Clock())
    for session in (unbegun, sit(plan("totals"), stop_after=1), sit(plan("totals", count=1))):
        answered = len(session.answers)
        with pytest.raises(RuntimeError):
            session.answer("7", 1)
        assert len(session.answers) == answered


def test_an_answer_that_was_not_saved_is_not_counted():
    class FullDisk(Unrecorded):
        def add(self, answer, *, last):
            raise OSError

    session = Session(plan("totals"), History(), FullDisk(), Clock())
    session.begin()
    with pytest.raises(OSError):
        session.answer("7", 1)
    assert session.answers == []
    with pytest.raises(RuntimeError):
        session.answer("7", 1)


def test_misses_are_practised_on_their_own_skills():
    first = sit(plan("audition"), slipping(0.2))
    again = sit(first.plan.again(first.misses), always_right)
    assert sorted(a.skill for a in again.answers) == sorted(q.skill for q, _ in first.misses)
    assert (len(first.misses) > 5, again.is_exam) == (True, False)


def test_a_typed_answer_is_never_slow_within_eight_seconds():
    def last_is_slow(last):
        times = iter([1] * 20 + [last])
        session = sit(plan("commission", count=21), lambda q: (q.expected, next(times)))
        return session.answers[-1].slow

    assert [last_is_slow(8), last_is_slow(8.001)] == [False, True]


def test_an_answer_given_just_as_time_runs_out_is_late():
    times = iter([29.999, 30])
    session = sit(plan("audition", count=2), lambda question: (question.expected, next(times)))
    assert [answer.correct for answer in session.answers] == [True, False]


def test_only_a_wrong_answer_that_was_acted_on_costs_money():
    def cost(trainee):
        (answer,) = sit(plan("commission", count=1), lambda q: (trainee(q), 1)).answers
        return answer.overpaid, answer.underpaid

    assert cost(lambda question: f"{float(question.expected) - 0.01:.2f}") == (1, 0)
    assert cost(lambda question: f"{float(question.expected) + 0.01:.2f}") == (0, 1)
    assert cost(lambda question: question.expected) == cost(lambda _: "?") == (0, 0)


def test_answers_are_numbered_and_only_a_miss_keeps_its_reason():
    answers = sit(plan("player-rule", count=3)).answers
    assert [(a.number, a.side, a.reason) for a in answers] == [(n, "player", "") for n in (1, 2, 3)]


def test_a_tap_is_slow_only_against_other_taps():
    session = Session(plan("totals"), History(), Unrecorded(), Clock())
    session.begin()

    def slow(seconds, input):
        return session.answer(session.question.expected, seconds, input=input).slow

    assert not any(slow(1, "keys") for _ in range(6))
    assert not any(slow(3, "touch") for _ in range(6))
    assert slow(3, "keys")
    assert slow(6, "touch")


def test_a_session_reads_what_was_typed_and_logs_nothing_that_it_cannot_read():
    session = Session(plan("banker-rule"), History(), Unrecorded(), Clock())
    session.begin()
    for junk in ("banana", "timeout", ""):
        with pytest.raises(UnreadableError):
            session.answer(junk, 1)
    expected = session.question.expected
    answer = session.answer(f" {expected[0].upper()} ", 1)
    assert (answer.number, answer.given, answer.correct) == (1, expected, True)
