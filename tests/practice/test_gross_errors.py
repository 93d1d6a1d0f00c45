"""Each gross error, planted alone at each place where it can fall, in every built-in house."""

from collections import Counter
from pathlib import Path

import pytest

from tests.trainees import every_answer, plan, sit
from trainer.app.summary import briefing, has_passed, summary
from trainer.files import HOUSES, Source
from trainer.practice.drill_file import load_drill, read_drill
from trainer.practice.exams import result_of
from trainer.practice.forms.chips import Chips
from trainer.practice.gross import gross_label
from trainer.practice.plan import Plan
from trainer.practice.scene import Layout
from trainer.reports.terminal import as_text
from trainer.rules import format_money, load_house, parse_money
from trainer.rules.chips import stack_value

HANDS = {"player", "banker"}


def results(question):
    """What becomes of each bet on the layout, by the house's own `settle`."""
    house, coup = question.scene.house, question.scene.coup
    return {
        (seat.number, bet): house.settle(bet, stake, coup).result
        for seat in question.scene.find(Layout).seats
        for bet, stake in seat.stakes.items()
        if bet not in seat.paid
    }


def wrong_actions(question):
    coup = question.scene.coup
    due = coup.next_card if coup else "player"
    settled = {} if due else results(question)
    for move in every_answer(question.form):
        verb, *spot = move.split()
        if question.accepts(move):
            continue
        if question.skill in ("action.late-bet", "action.exposed-card"):
            yield move, "played-on"
        elif verb in HANDS and verb != due:
            yield move, "wrong-card"
        elif verb in ("take", "pay", "mark", "clear") and due:
            yield move, "too-soon"
        elif verb == "pay" and spot and settled[int(spot[0]), spot[1]] != "win":
            yield move, "paid-loser"
        elif verb == "take" and spot and settled[int(spot[0]), spot[1]] != "lose":
            yield move, "took-winner"
        elif verb == "clear" and set(settled.values()) - {"push"}:
            yield move, "unsettled"
        else:
            yield move, ""


def wrong_calls(question):
    coup, calls = question.scene.coup, question.scene.house.calls
    totals = " ".join(calls.phrases(coup)[:-1])
    for hand in HANDS - {coup.next_card}:
        yield f"{totals} {calls.say_draw(hand)}", "wrong-card"
    endings = {hand: calls.say_win(hand, 7, 6) for hand in HANDS} | {"tie": calls.say_tie(6)}
    for winner, ending in endings.items():
        if coup.next_card:
            yield f"{totals} {ending}", "missed-card"
        else:
            yield f"{totals} {ending}", "" if winner == coup.winner else "wrong-winner"


def wrong_seats(question):
    result, error = ("lose", "took-winner") if question.kind == "losers" else ("win", "paid-loser")
    right = question.expected.replace("none", "").split()
    for seat in [seat.number for seat in question.scene.find(Layout).seats if seat.spots]:
        if all(it != result for (at, _), it in results(question).items() if at == seat):
            yield " ".join([*right, str(seat)]), error
    if right:
        yield " ".join(right[1:]) or "none", "unsettled"


def wrong_pays(question):
    right = question.expected if question.expected in ("push", "take") else "pay"
    errors = {"push": "unsettled", "take": "took-winner"}
    yield from ((word, error) for word, error in errors.items() if word != right)
    if right == "pay":
        yield format_money(2 * parse_money(question.expected) + 200), "far-out"
        yield format_money(parse_money(question.expected) + 25), ""
    else:
        yield "10", "paid-loser"


def wrong_answers(question):
    """Answers that are not right, each with the gross error that it is, or "" for a slip."""
    coup, chips = question.scene.coup, question.scene.house.chips
    match question.kind:
        case "action":
            yield from wrong_actions(question)
        case "call":
            yield from wrong_calls(question)
        case "losers" | "pay-order":
            yield from wrong_seats(question)
        case "payout":
            yield from wrong_pays(question)
        case "chips" | "buy-in" | "colour-up":
            worth = stack_value(question.form.stack(question.expected))
            yield Chips.spell(((max(chips), 2 + 2 * worth // max(chips)),)), "far-out"
            yield f"{question.expected} {Chips.spell(((min(chips), 1),))}", ""
        case "commission" | "change":
            yield "9000", "far-out"
        case "total":
            yield str((int(question.expected) + 1) % 10), ""
        case "winner" if question.coup:
            yield from ((it, "wrong-winner") for it in (HANDS | {"tie"}) - {coup.winner})
        case "next-card":
            yield from ((hand, "wrong-card") for hand in HANDS - {coup.next_card})
            yield "nobody", "missed-card"


@pytest.mark.parametrize("house", sorted(HOUSES.paths()))
@pytest.mark.parametrize("exam", ["live-audition", "table-audition", "audition"])
def test_the_right_answers_pass_and_each_gross_error_alone_fails(exam, house):
    session, planted = sit(plan(exam, house)), Counter()
    assert has_passed(session)
    for at, question in enumerate(session.asked):
        for typed, error in wrong_answers(question):
            given = question.form.read(typed)
            if question.accepts(given):
                continue
            answer = session.graded(question, given, 1)
            assert answer.gross == error, (question.scene, given)
            if error:
                answers = [*session.answers[:at], answer, *session.answers[at + 1 :]]
                assert result_of({}, (), answers, finished=True).word == "failed"
                planted[error] += 1
    # What can fall is just what the briefing lists.
    assert set(planted) == set(session.plan.drill.gross_errors)


def erring_once(is_the_place, typed):
    made = []

    def answer(question):
        if made or not is_the_place(question):
            return question.expected, 1
        made.append(question)
        return typed(question) if callable(typed) else typed, 1

    return answer


def text_of(page):
    return " ".join(as_text(page, 200).split())


def is_chips(question):
    return question.kind == "chips"


def test_the_result_names_the_coup_and_shows_the_moment():
    session = sit(plan("live-audition"), erring_once(is_chips, "9x1000"))
    [(question, miss)] = session.misses
    text = text_of(summary(session)).partition("May miss")[0]
    assert not has_passed(session)
    assert f"Coup {miss.coup}" in text
    assert gross_label("far-out") in text
    assert all(card.face in text for card in question.scene.coup.dealt)


def test_a_small_slip_stays_a_percentage():
    slips = erring_once(is_chips, lambda question: f"{question.expected} 1x0.25")
    session = sit(plan("live-audition"), slips)
    assert (len(session.misses), has_passed(session)) == (1, True)


@pytest.mark.parametrize(
    ("keys", "times", "passes"),
    [
        ("", 1.1, True),
        ("", 1.2, False),
        ("far_out = 50", 1.5, True),
        ("far_out = 50", 1.6, False),
        ("gross = false", 50, True),
    ],
)
def test_an_exam_sets_the_line_or_turns_it_off(keys, times, passes):
    text = f"""{keys}
        title = "Quiz"
        count = 4
        stakes = {{ from = 100, to = 100 }}
        skills = {{ "payout.main.player.player" = 1 }}
        pass = {{ payout = {{ accuracy = 50 }} }}"""
    quiz = Plan(read_drill(Source(Path("quiz.toml"), text)), load_house(), 1)
    assert has_passed(sit(quiz, erring_once(bool, f"{100 * times:.0f}"))) == passes


def test_not_knowing_is_reported_as_that():
    session = sit(plan("live-audition"), erring_once(lambda q: q.skill == "action.late-bet", "?"))
    text = text_of(summary(session))
    assert (has_passed(session), session.misses[0][1].gross) == (False, "")
    assert "You did not know, and that fails the exam" in text
    assert gross_label("played-on") not in text


def test_the_briefing_lists_everything_that_fails_the_exam():
    text = text_of(briefing(plan("live-audition"), None, with_seed=False))
    errors = set(load_drill("live-audition").gross_errors) - {"far-out"}
    assert all(gross_label(error) in text for error in errors)
    assert "wrong by more than 10%, and by more than $1" in text
    assert "Taking every loser before paying" in text
