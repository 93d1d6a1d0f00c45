"""Each threshold of the verdict, from both sides. The transcripts are written out, with no log."""

from datetime import UTC, date, datetime, timedelta
from functools import cache
from pathlib import Path

import pytest
from msgspec.structs import replace

from trainer.files import Source
from trainer.practice.coach.history import History, PastAnswer
from trainer.practice.coach.mastery import mastery
from trainer.practice.course.course_file import read_course
from trainer.practice.course.progress import Practical, judge, new_milestones
from trainer.practice.course.qualifying import qualifier
from trainer.practice.course.steps import topics_to_prove
from trainer.practice.course.syllabus import Syllabus
from trainer.practice.course.transcript import (
    READY,
    Milestone,
    PracticalMark,
    RecentAnswer,
    Sitting,
    Transcript,
)
from trainer.practice.drill_file import load_drill
from trainer.practice.exams import ExamResult, Graded, Mark, result_of
from trainer.practice.question import Answer, Skill
from trainer.practice.stakes import StakeRange
from trainer.rules import load_house

TODAY, EVENING = date(2026, 3, 3), datetime(2026, 3, 2, 20, tzinfo=UTC)
HERE, ELSEWHERE = load_house("standard"), load_house("ez")
COURSE = """title = "Short"
steps = ["player-rule", { drill = "table", clean = 8, of = 10 }]
exams = ["audition"]
practical = ["Shuffle"]
accuracy = { answers = 50, gain = 98, keep = 96 }
"""
RULE, TABLE = Milestone("player-rule", HERE, True), Milestone("table", HERE, True)
WAS_READY = Milestone(READY, HERE, True)
FIVE = "draw.player.5"


@cache
def syllabus(course=COURSE):
    return Syllabus(read_course(Source(Path("short.toml"), course)), load_house("standard"))


def answers(skill, results, hours=0, **more):
    """`results` has + for each right answer and - for each miss, given so long after EVENING."""
    at = EVENING + timedelta(hours=hours)
    facts = dict.fromkeys(Answer._fields, "") | {
        "timed": True,
        "response_ms": 900,
        "input": "keys",
        "slow": False,
        **more,
    }
    facts |= {"kind": skill.partition(".")[0]}
    facts |= {"skill": skill, "asked_at": at.isoformat(), "day": at.date().isoformat()}
    return [PastAnswer.of(Answer(**facts | {"correct": result == "+"})) for result in results]


def recent(results, skill=FIVE):
    return [RecentAnswer(skill, result == "+", True, 1000) for result in results]


def sitting(word="passed", **changes):
    usual = {"drill": "audition", "file": syllabus().course.exams[0], "attempt": 1}
    usual |= {"house": HERE, "counts_in": HERE, "ending": "finished"}
    usual |= {"number": 5, "seed": 1, "shortened": False, "retake": False, "extra_time": 0}
    usual |= {"session": "", "paper": "", "day": TODAY}
    return Sitting(**usual | changes, result=ExamResult(word, [], [], []))


def mark(item, passed):
    return PracticalMark(item.lower(), item, passed, TODAY)


def transcript(history=(), **changes):
    """Of someone who is just ready, but for the changes."""
    usual = {"sittings": [sitting()], "milestones": [RULE, TABLE], "clean_coups": {}}
    usual |= {"recent": recent("-" + "+" * 49), "marks": [mark("Shuffle", True)]}
    usual |= {"today": TODAY}
    return Transcript(history=History(history), **usual | changes)


def progress(history=(), **changes):
    return judge(syllabus(), transcript(history, **changes))


# Mastery


def rule_a(*given):
    """The first rule of a step of three. It has one skill, which is tricky."""
    skills = [Skill(name, name, name, None, tricky=name == "a") for name in "abc"]
    history = History(answer for some in given for answer in some)
    return mastery(skills, history, TODAY)[0]


OTHERS = answers("b", "+" * 20) + answers("c", "+" * 20)
NINE, NEXT_DAY = answers("a", "+" * 9), answers("a", "+", hours=6)


@pytest.mark.parametrize(
    ("given", "mastered"),
    [
        ([OTHERS, NINE, NEXT_DAY], True),
        ([OTHERS[1:], NINE, NEXT_DAY], False),  # 49 answers
        ([answers("b", "-" * 5), OTHERS[5:], NINE, NEXT_DAY], True),
        ([answers("b", "-" * 6), OTHERS[6:], NINE, NEXT_DAY], False),
        ([answers("a", "-" * 6), OTHERS, NINE, NEXT_DAY], True),  # those misses are too old
        ([OTHERS, answers("a", "-" + "+" * 8), NEXT_DAY], True),
        ([OTHERS, answers("a", "--" + "+" * 7), NEXT_DAY], False),
        ([OTHERS, answers("a", "--" + "+" * 8), NEXT_DAY], True),
        ([OTHERS, NINE, NEXT_DAY, answers("a", "-", hours=6)], False),
        ([OTHERS, NINE[:1], NEXT_DAY * 9], True),
        ([OTHERS, NINE, answers("a", "+", hours=5.9)], False),
        ([OTHERS, NINE, answers("a", "+", hours=-7)], False),  # hours apart, on one date
        ([OTHERS, NINE, answers("a", "+", hours=6, slow=True)], False),
        ([OTHERS, NINE, answers("a", "+", hours=6, timed=False)], False),
        ([OTHERS, answers("a", "-"), NEXT_DAY * 9], False),
        ([OTHERS, answers("a", "+" * 10, slow=True)], False),
    ],
)
def test_what_masters_a_rule(given, mastered):
    assert rule_a(*given).mastered is mastered


def test_a_case_never_seen_keeps_its_rule_from_being_mastered():
    skills = [Skill(name, "one", "One", None) for name in "abcd"]
    [rule] = mastery(skills, History(OTHERS + NINE + NEXT_DAY), TODAY)
    assert not rule.mastered


def test_a_rule_rests_only_on_the_day_that_it_was_first_proved():
    assert rule_a(OTHERS, NEXT_DAY * 10).rests
    assert not rule_a(OTHERS, answers("a", "+" * 10)).rests
    assert not rule_a(NEXT_DAY * 10).rests
    assert rule_a(OTHERS, answers("a", "+" * 9, hours=3), NEXT_DAY).rests


# Steps


def test_a_case_that_a_step_teaches_reopens_that_step_alone():
    totals = syllabus(COURSE.replace("player-rule", "totals"))
    case = totals.topics["totals"].skills[0].name
    earned = [Milestone("totals", HERE, True), TABLE]
    found = transcript(answers(case, "---"), recent=recent("-", case), milestones=earned)
    assert [step.state for step in judge(totals, found).steps] == ["reopened", "mastered"]


def test_a_step_needs_every_one_of_its_rules():
    totals = syllabus(COURSE.replace("player-rule", "totals"))
    skills = totals.topics["totals"].skills

    def step(*days):
        given = [
            each for hours, some in days for s in some for each in answers(s.name, "+" * 5, hours)
        ]
        return judge(totals, transcript(given)).steps[0]

    one_rule = [skill for skill in skills if skill.rule == skills[0].rule]
    assert step((0, skills), (6, skills)).done
    assert not step((0, skills), (6, one_rule)).done
    assert not step((0, skills), (6, one_rule)).rests
    assert step((6, skills)).rests
    assert not progress(milestones=[]).steps[1].rests  # coups never wait for another day


def test_a_wrong_method_reopens_a_step_where_as_many_slips_do_not():
    def state(method):
        names = [f"draw.player.{total}" for total in range(6)]
        facts = {"kind": "draw", "methods_tested": "always-stand", "methods_matched": method}
        given = [answers(name, "-", **facts)[0] for name in names]
        return progress(given + answers("total.pair", "-")).steps[0].state

    assert (state("always-stand"), state("")) == ("reopened", "mastered")


@pytest.mark.parametrize(
    ("results", "state"),
    [
        ("---", "reopened"),
        ("-+--", "reopened"),
        ("++--", "mastered"),
        ("-+-+-", "mastered"),
        ("---+", "mastered"),
    ],
)
def test_three_misses_in_four_reopen_a_step(results, state):
    assert [step.state for step in progress(answers(FIVE, results)).steps] == [state, "mastered"]


@pytest.mark.parametrize(
    ("skill", "lately", "state"),
    [
        ("burn.card", True, "reopened"),
        ("burn.card", False, "mastered"),
        ("buy-in.any", True, "mastered"),  # the table never asks it
    ],
)
def test_whole_coups_answer_for_what_only_they_ask(skill, lately, state):
    latest = recent("-", skill if lately else FIVE)
    found = progress(answers(skill, "---"), recent=latest, clean_coups={"table": [True] * 10})
    assert found.steps[1].state == state


@pytest.mark.parametrize(
    ("coups", "state", "sound"),
    [
        ("", "new", False),
        ("+" * 8, "mastered", True),
        ("--" + "+" * 8, "mastered", True),
        ("+---" + "+" * 7, "learning", True),
        ("+" * 7, "learning", False),
        ("-" * 8 + "++", "learning", True),
        ("-" * 9 + "+", "learning", False),
    ],
)
def test_what_clean_coups_earn(coups, state, sound):
    step = progress(milestones=[], clean_coups={"table": [c == "+" for c in coups]}).steps[1]
    assert (step.state, step.sound) == (state, sound)


@pytest.mark.parametrize(
    ("misses", "unseen", "sound"), [(10, 0, True), (11, 0, False), (0, 1, False)]
)
def test_the_next_step_opens_on_four_in_five_with_every_case_seen(misses, unseen, sound):
    names = [skill.name for skill in syllabus().topics["player-rule"].skills][unseen:]
    results = "-" * misses + "+" * (50 - misses)
    given = [answers(names[n % len(names)], result)[0] for n, result in enumerate(results)]
    assert progress(given, milestones=[]).steps[0].sound is sound


@pytest.mark.parametrize(
    ("paper", "state"),
    [
        ({"number": 4}, "tested-out"),
        ({"number": 3}, "reopened"),
        ({"word": "failed"}, "reopened"),
        ({"counts_in": ELSEWHERE}, "reopened"),
        ({"drill": "table"}, "reopened"),
    ],
)
def test_a_test_out_counts_if_passed_in_the_house_since_the_step_reopened(paper, state):
    sat = sitting(**{"drill": "test-out/table", **paper})
    reopened = [replace(TABLE, reached=False, after=3)]
    step = progress(sittings=[sitting(), sat], milestones=reopened).steps[1]
    assert (step.state, step.sound) == (state, True)


def test_a_test_out_on_the_cards_counts_in_any_house_and_as_the_first_session():
    sat = sitting(drill="test-out/player-rule", counts_in=ELSEWHERE, number=0)
    assert progress(sittings=[sat], milestones=[]).steps[0].done


def test_a_step_is_read_in_full_unless_a_glance_decides_it():
    def to_prove(history=(), verdict_only=False, **changes):
        found = transcript(history, **changes)
        topics = topics_to_prove(syllabus(), found, verdict_only=verdict_only)
        return [topic.drill.key for topic in topics]

    skills = syllabus().topics["player-rule"].skills
    all_right = [answers(skill.name, "+")[0] for skill in skills]
    assert to_prove() == []
    assert to_prove(answers(FIVE, "---")) == ["player-rule"]
    assert to_prove(milestones=[]) == ["player-rule", "table"]
    assert to_prove(all_right[1:], True, milestones=[]) == ["table"]
    assert to_prove(all_right, True, milestones=[]) == ["player-rule", "table"]


# Ready


@pytest.mark.parametrize(
    ("changes", "ready"),
    [
        ({}, True),
        ({"milestones": [RULE]}, False),
        ({"milestones": [RULE, replace(TABLE, house=ELSEWHERE)]}, False),
        ({"sittings": []}, False),
        ({"marks": []}, False),
        ({"marks": [mark("Shuffle", passed) for passed in (True, False)]}, False),
        (
            {"marks": [mark(item, item != "Fan") for item in ("Shuffle", "Fan")]},
            True,
        ),
        ({"recent": recent("+" * 49)}, False),
        ({"recent": recent("--" + "+" * 48)}, False),
        ({"recent": recent("--" + "+" * 48), "milestones": [RULE, TABLE, WAS_READY]}, True),
        ({"recent": recent("---" + "+" * 47), "milestones": [RULE, TABLE, WAS_READY]}, False),
    ],
)
def test_what_makes_a_trainee_ready(changes, ready):
    assert progress(**changes).ready is ready


def test_ready_needs_every_exam():
    found = progress()
    unsat = qualifier(load_drill("live-audition"), HERE, transcript())
    found = replace(found, exams=(*found.exams, unsat))
    assert (found.ready, found.done) == (False, (3, 4))
    assert progress().done == (3, 3)


def test_ready_needs_every_practical_item():
    found = progress()
    assert not replace(
        found, practical=(*found.practical, Practical("fan", "Fan", True, None))
    ).ready


def test_a_milestone_is_written_only_when_something_is_gained_or_lost():
    def new(history=(), **changes):
        return new_milestones(progress(history, **changes), transcript(history, **changes))

    was_ready = [RULE, TABLE, WAS_READY]
    assert new() == [WAS_READY]
    assert new(milestones=[]) == new(milestones=was_ready) == []
    assert new(milestones=[], clean_coups={"table": [True] * 8}) == [TABLE]
    lost = new(answers(FIVE, "---"), milestones=was_ready)
    assert lost == [replace(RULE, reached=False), replace(WAS_READY, reached=False)]


# Exams


def audition(*sittings, **terms):
    exam = replace(syllabus().course.exams[0], **terms)
    return qualifier(exam, HERE, transcript(sittings=sittings))


@pytest.mark.parametrize(
    ("changes", "qualifies"),
    [
        ({}, True),
        ({"word": "failed"}, False),
        ({"word": "abandoned"}, False),
        ({"shortened": True}, False),
        ({"retake": True}, False),
        ({"counts_in": ELSEWHERE}, False),
        ({"drill": "quiz"}, False),
        ({"file": None}, False),
    ],
)
def test_which_sitting_qualifies(changes, qualifies):
    assert bool(audition(sitting(**changes), attempts=2).passed_in) is qualifies


@pytest.mark.parametrize(("fails", "qualifies"), [(1, True), (2, False)])
def test_a_pass_qualifies_only_within_the_attempts(fails, qualifies):
    assert (
        bool(audition(*[sitting("failed")] * fails, sitting(), attempts=2).passed_in) is qualifies
    )


@pytest.mark.parametrize(
    ("sat", "qualifies"),
    [
        ({}, True),
        ({"deal": "shoe"}, False),
        ({"count": 69}, False),
        ({"skills": {"total": 1}}, False),
        ({"stakes": StakeRange(stacks=True)}, False),
        ({"busy": 1}, False),
        ({"time_limit": 29}, True),
        ({"time_limit": 31}, False),
        ({"time_limit": None}, False),
        ({"fatal": ()}, False),
        ({"fatal": ("winner", "draw")}, True),
        ({"marks": {"total": Mark(91, 2), "draw": Mark(100, 9)}}, True),
        ({"marks": {"total": Mark(89, 3), "draw": Mark(100, None)}}, False),
        ({"marks": {"total": Mark(90, 4), "draw": Mark(100, None)}}, False),
        ({"marks": {"total": Mark(90, None), "draw": Mark(100, None)}}, False),
        ({"marks": {"total": Mark(90, 3)}}, False),
    ],
)
def test_the_file_that_was_sat_must_be_no_easier_than_the_courses(sat, qualifies):
    marks = {"total": Mark(90, 3), "draw": Mark(100, None)}
    terms = {"count": 70, "time_limit": 30, "fatal": ("winner",), "marks": marks}
    file = replace(audition(**terms).exam, **sat)
    assert bool(audition(sitting(file=file), **terms).passed_in) is qualifies


@pytest.mark.parametrize(
    ("terms", "left", "can_sit"),
    [
        ({}, None, True),
        ({"attempts": 3}, 1, True),
        ({"attempts": 2}, 0, False),
        ({"attempts": 1}, 0, False),
        ({"seed": 1}, None, False),
        ({"seed": 2}, None, True),
        ({"seed": "ask"}, None, False),
    ],
)
def test_what_is_left_after_two_attempts(terms, left, can_sit):
    exam = audition(sitting("failed"), sitting("failed"), **terms)
    assert (exam.attempts_left, exam.has_a_new_paper) == (left, can_sit)


@pytest.mark.parametrize(
    ("mark", "asked", "misses", "milliseconds", "word"),
    [
        (Mark(90, 3), 10, 1, 3000, "passed"),
        (Mark(90, 3), 10, 2, 3000, "failed"),
        (Mark(90, 3), 999, 100, 3000, "failed"),
        (Mark(90, 3), 10, 0, 3001, "failed"),
        (Mark(90, None), 10, 0, 60_000, "passed"),
        (Mark(99.9, None), 1000, 1, 1, "passed"),  # in floats, 0.1% of 1,000 is under 1
    ],
)
def test_an_exam_is_passed_at_its_marks_exactly(mark, asked, misses, milliseconds, word):
    given = [Graded("total", "total.any", n >= misses, milliseconds) for n in range(asked)]
    given[-1] = replace(given[-1], response_ms=90_000)  # one long think does not move a median
    given.append(Graded("winner", "winner.tie", False, 1))  # a kind with no mark
    assert result_of({"total": mark}, (), given, finished=True).word == word
    assert result_of({"total": mark}, (), given, finished=False).word == "abandoned"


@pytest.mark.parametrize(
    ("fatal", "word"),
    [
        ("call", "failed"),
        ("action.natural", "failed"),
        ("action.nat", "passed"),
        ("total", "passed"),
    ],
)
def test_one_fatal_miss_fails_an_exam(fatal, word):
    given = [Graded("call", "action.natural", False, 1), Graded("total", "total.any", True, 1)]
    assert result_of({}, [fatal], given, finished=True).word == word
