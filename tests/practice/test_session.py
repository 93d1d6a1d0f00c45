from datetime import datetime, timedelta, timezone

import pytest

from tests.trainees import Clock, Unrecorded, always_right, plan, sit, slipping
from trainer.practice.history import History
from trainer.practice.session import Session


def test_an_answer_keeps_the_question_as_asked_and_the_local_day():
    sydney = Clock(datetime(2026, 3, 2, 8, tzinfo=timezone(timedelta(hours=11))))
    session = sit(plan("payouts", count=1), lambda _: ("?", 2.3456), clock=sydney)
    (question,), (answer,) = session.asked, session.answers
    assert (answer.asked_at, answer.day) == ("2026-03-01T21:00:00.000+00:00", "2026-03-02")
    assert (answer.utc_offset, answer.response_ms, answer.correct) == (660, 2346, False)
    assert answer.question.splitlines() == [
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


def test_a_finished_session_takes_no_second_answer():
    session = sit(plan("totals", count=1))
    with pytest.raises(RuntimeError):
        session.answer("7", 1)
    assert len(session.answers) == 1


def test_an_answer_that_was_not_saved_is_not_counted():
    class FullDisk(Unrecorded):
        def add(self, answer, *, last):
            raise OSError

    session = Session(plan("totals"), History(), FullDisk(), Clock())
    session.begin()
    with pytest.raises(OSError):
        session.answer("7", 1)
    assert session.answers == []


def test_misses_are_practised_on_their_own_skills():
    first = sit(plan("audition"), slipping(0.2))
    misses = [question for question, _ in first.misses]
    again = sit(first.plan.again(misses), always_right)
    assert sorted(a.skill for a in again.answers) == sorted(miss.skill for miss in misses)
    assert (len(misses) > 5, again.is_exam) == (True, False)
