"""Right but slow is not mastered: targets, sprints, shortcuts, and what follows a slow exam."""

import json
from itertools import count

import pytest

from tests.benchmarks.entry import presses
from tests.menus import open_row
from tests.reports.scripts import missing
from tests.trainees import Clock, pass_out_of, plan, sit, sit_logged, use_course
from trainer.app.home import Home
from trainer.app.people import give_extra_time
from trainer.app.school import Judge
from trainer.app.standing import overview
from trainer.app.visit import Visit
from trainer.errors import CroupierError
from trainer.practice.coach.pace import ONE_PRESS, PRESSES
from trainer.practice.coach.shortcuts import shortcut_for
from trainer.practice.coach.sprint import score_of, sprint_of
from trainer.practice.course.course_file import course_in_use
from trainer.practice.course.day import day_of
from trainer.practice.course.syllabus import Syllabus
from trainer.practice.exams import Graded, Mark, result_of
from trainer.practice.plan import Plan
from trainer.reports.progress.trainee_figures import days_to_reach, trainee_report
from trainer.reports.progress.wording import worry
from trainer.rules import load_house
from trainer.store.database import open_database
from trainer.store.recording import open_session, resume_session
from trainer.store.trainees import trainee_named

PLAYER = '{ drill = "player-rule", test_out = 12, seconds = 2 }'


class Ana:
    """A trainee on the course in use."""

    def __init__(self, db):
        self.db, self.clock, self._seeds = db, Clock(), count()

    @property
    def trainee(self):
        return trainee_named(self.db, "Ana")

    def topic(self, key):
        return Syllabus(course_in_use(), load_house()).topics[key]

    def sit(self, drill, answers, count=None):
        drill = self.topic(drill).drill if isinstance(drill, str) else drill
        answers = answers if callable(answers) else missing(seconds=answers)
        paper = Plan(drill, load_house(), next(self._seeds), count)
        return sit_logged(self.db, "Ana", paper, answers, self.clock)

    def for_two_days(self, drill, answers, count=30):
        self.sit(drill, answers, count)
        self.clock.advance(days=1)
        self.sit(drill, answers, count)

    def overview(self, in_full=True):
        return overview(self.db, self.trainee, self.clock().date(), in_full=in_full)

    @property
    def step(self):
        return self.overview().progress.steps[0]

    @property
    def paces(self):
        return trainee_report(self.db, self.overview().timeline, course_in_use()).paces

    @property
    def pace(self):
        return self.paces[self.step.key].pace

    @property
    def up_next(self):
        """After the day's review."""
        found = self.overview()
        piece = day_of(found.progress, found.transcript).up_next
        if piece.drill.key != "review":
            return piece
        self.sit(piece.drill, lambda question: (question.expected, 91), piece.count)  # untimed
        return self.up_next

    def home(self):
        visit = Visit(self.db, self.clock)
        visit.show(Home(visit, self.trainee, load_house()))
        return visit


@pytest.fixture
def ana(tmp_path):
    with open_database(tmp_path / "absent.db", create=False) as in_memory:
        yield Ana(in_memory)


def sprint(drill, **options):
    whole = plan(drill, **options)
    return Plan(sprint_of(whole.drill), whole.house, 1)


# Targets


def test_targets_follow_the_strictest_mark_of_the_exams(ana):
    targets = {key: found.pace.target_ms for key, found in ana.paces.items()}
    assert [targets[key] for key in ("totals", "commission", "calls")] == [2550, 6800, 8500]
    assert targets["irregularities"] is None


def test_a_course_with_no_timed_exam_asks_for_no_pace(ana):
    use_course('steps = ["player-rule"]')
    ana.for_two_days("player-rule", 20)
    assert (ana.step.done, ana.pace.usual_ms, ana.pace.target_ms) == (True, 20_000, None)


@pytest.mark.parametrize("step", ['"totals", seconds = 0', '"watch", seconds = 2'])
def test_a_target_that_nobody_could_reach_is_refused(step):
    use_course(f"steps = [{{ drill = {step} }}]")
    with pytest.raises(CroupierError, match="seconds"):
        course_in_use()


@pytest.mark.parametrize(("seconds", "done"), [(2, True), (2.01, False)])
def test_a_step_is_mastered_only_at_pace(ana, seconds, done):
    use_course(f"steps = [{PLAYER}]")
    ana.for_two_days("player-rule", seconds)
    assert ana.step.done is done


def test_so_is_a_step_of_whole_coups(ana):
    use_course('steps = [{ drill = "coup", clean = 3, of = 3, seconds = 2 }]')
    ana.sit("coup", lambda it: (it.expected, 3 if it.kind == "winner" else 1), 3)
    assert (ana.step.done, ana.step.behind.kind) == (False, "winner")
    ana.sit("coup", 1, 3)
    assert (ana.step.done, ana.pace.usual_ms) == (True, 1000)


def test_extra_time_scales_the_target(ana):
    use_course(f"steps = [{PLAYER}]")
    ana.for_two_days("player-rule", 2.9)
    give_extra_time(ana.db, ana.trainee, "50", ana.clock())
    assert (ana.step.done, ana.pace.target_ms) == (True, 3000)


def test_an_earned_step_outlasts_slow_answers_and_a_stricter_target(ana):
    use_course(f"steps = [{PLAYER}]")
    ana.for_two_days("player-rule", 1.5)
    ana.sit("player-rule", 9, 40)
    use_course('steps = [{ drill = "player-rule", seconds = 1 }]')
    assert (ana.step.done, ana.pace.usual_ms) == (True, 9000)


def test_neither_the_short_test_nor_the_pause_is_a_way_round(ana):
    use_course('steps = [{ drill = "irregularities", test_out = 16, seconds = 2 }]')
    ana.sit(ana.topic("irregularities").paper_to_test_out, 4)
    assert not ana.step.done
    ana.sit("irregularities", 91, 60)  # so long that none is timed
    assert not ana.step.done
    ana.sit(ana.topic("irregularities").paper_to_test_out, 2)
    assert ana.step.done


# Keys and taps


def test_the_presses_are_those_that_the_forms_take():
    counted = presses()
    assert len(counted) > 15
    for kind, (keys, taps) in counted.items():
        assert PRESSES.get(kind, ONE_PRESS) == pytest.approx((keys, taps), abs=1), kind


@pytest.mark.parametrize(("input", "passed"), [("keys", False), ("touch", True)])
def test_a_step_and_an_exam_allow_the_same_for_a_thumb(ana, input, passed):
    use_course('steps = [{ drill = "commission", seconds = 8 }]')
    for paper in (plan("commission", count=5), plan("audition")):
        session = open_session(ana.db, ana.trainee, paper, ana.clock, Judge(ana.db, ana.clock))
        session.begin()
        while question := session.question:
            session.answer(
                question.expected, 9 if question.kind == "commission" else 1, input=input
            )
    [sitting] = ana.overview().progress.sittings
    assert (sitting.result.passed, not ana.pace.is_behind) == (passed, passed)


def test_an_exam_that_was_marked_with_no_allowance_keeps_its_result():
    tapped = [Graded("total", "total.two.ace", True, 3100, input="touch")]
    assert not result_of({"total": Mark(100, 3)}, (), tapped, finished=True).passed


# Right first, then quick


def test_one_who_still_misses_is_not_hurried(ana):
    use_course(f"steps = [{PLAYER}]\nminutes_a_day = 60")
    ana.sit("player-rule", missing(*range(2, 55, 5), seconds=6), 60)
    assert (ana.up_next.drill.key, worry(ana.overview().standing)) == ("player-rule", "")
    ana.sit("player-rule", 6, 50)
    assert ana.up_next.drill.key == "sprint/player-rule"


def test_a_slow_step_does_not_block_the_next(ana):
    use_course(f'steps = [{PLAYER}, "totals"]')
    ana.sit("player-rule", 6, 50)
    assert ana.up_next.drill.key == "totals"


def test_the_desk_names_the_step_and_both_times_at_a_glance(ana):
    use_course(f"steps = [{PLAYER}]")
    ana.sit("player-rule", 4, 100)
    standing = ana.overview(in_full=False).standing
    assert standing.word == "slow"
    assert worry(standing) == "Right but slow: Player's rule at 4.0 s for a target of 2.0 s."


def test_one_slow_row_holds_the_step_and_gets_most_of_the_work(ana):
    def slow_on_four(question):
        return question.expected, 4 if question.skill.startswith("draw.banker.4.") else 1

    use_course('steps = [{ drill = "banker-rule", seconds = 2 }]\nminutes_a_day = 400')
    ana.sit("banker-rule", slow_on_four, 250)
    assert (ana.pace.usual_ms, ana.step.behind.usual_ms) == (1000, 4000)
    for drill in (sprint_of(ana.topic("banker-rule").drill), "banker-rule"):
        asked = [answer.skill for answer in ana.sit(drill, slow_on_four).answers]
        assert sum(".4." in skill for skill in asked) > len(asked) / 2
    visit = ana.home()
    open_row(visit, "Sprint: Banker's rule")
    assert "Banker 4 draws when Player's third card is 2 to 7" in str(visit.view.page)


def test_after_an_exam_failed_on_pace_comes_pace_and_only_then_the_exam(ana):
    use_course(
        'steps = [{ drill = "totals", test_out = 15 }]\nexams = ["audition"]\nminutes_a_day = 400'
    )
    pass_out_of(ana.db, clock=ana.clock)
    ana.sit(course_in_use().exams[0], lambda it: (it.expected, 5 if it.kind != "payout" else 1))
    ana.clock.advance(days=1)
    assert "Audition was failed on pace" in worry(ana.overview(in_full=False).standing)
    ana.sit(ana.up_next.drill, 3)
    worked_on = set()
    while (piece := ana.up_next).drill.key.startswith("sprint/"):
        worked_on |= {answer.kind for answer in ana.sit(piece.drill, 2).answers}
    assert (worked_on, piece.drill.key) == ({"total", "draw", "winner"}, "audition")


# Sprints


@pytest.mark.parametrize(
    ("answers", "asked", "score"),
    [(missing(seconds=2), 30, 30), (missing(1, 2, seconds=2), 25, 23), (missing(seconds=7), 9, 8)],
)
def test_a_sprint_lasts_a_minute_and_a_miss_costs_five_seconds(answers, asked, score):
    session = sit(sprint("totals"), answers)
    assert (session.finished, len(session.answers)) == (True, asked)
    assert score_of(session.answers) == score


def test_a_sprint_deals_its_last_coup_to_the_end():
    session = sit(sprint("coup"), missing(seconds=40))
    assert len(session.answers) == len(plan("coup", count=1).paper()) > 2


def test_a_sprint_resumes_with_its_clock(ana):
    use_course(f"steps = [{PLAYER}]")
    ana.sit("player-rule", 4, 60)
    referee, paper = Judge(ana.db, ana.clock), Plan(ana.up_next.drill, load_house(), 1)
    session = open_session(ana.db, ana.trainee, paper, ana.clock, referee)
    session.begin()
    for _ in range(11):
        session.answer(session.question.expected, 5)
    again = resume_session(ana.db, session.id, ana.clock, referee)
    assert again.question.scene == session.question.scene
    again.answer(again.question.expected, 5)
    assert again.finished


def test_a_sprint_is_set_against_the_target_and_earlier_runs(ana):
    use_course(f"steps = [{PLAYER}]")
    ana.sit("player-rule", 4, 60)
    ana.sit(ana.up_next.drill, 4)
    visit = ana.home()
    visit.press("enter")
    visit.press("enter")
    while visit.sessions[0].question:
        visit.view.give(visit.view.question.expected, 3)
    page = str(visit.view.page)
    assert "20 right in one minute. That is your best. Before, it was 15." in page
    assert "3.0 s, over the target of 2.0 s" in page


def test_a_sprint_from_the_command_line(croupier):
    ran = croupier("drill", "totals", "--sprint", "--plain", "--trainee", "Ana", input="?\n" * 20)
    assert "0 right in one minute." in ran.output
    [report] = json.loads(croupier("report", "--json").stdout)["trainees"]
    assert (report["answers"], report["steps"][0]["target_ms"]) == (12, 2550)
    for refused in (["audition"], ["watch"], ["totals", "--count", "3"]):
        assert croupier("drill", *refused, "--sprint").exit_code == 2


# Shortcuts and forecasts


@pytest.mark.parametrize("house", ["standard", "ez", "big-table"])
def test_every_case_but_a_remedy_has_a_shortcut(house):
    topics = Syllabus(course_in_use(), load_house(house)).topics.values()
    bare = [s.name for it in topics for s in it.skills if not shortcut_for(s.name, it.house)]
    assert {name.partition(".")[0] for name in bare} == {"remedy"}


def test_a_shortcut_follows_the_house():
    skill = "payout.main.banker.banker.tens"
    assert "a tenth" in shortcut_for(skill, load_house("standard"))
    assert "the pay is the stake" in shortcut_for(skill, load_house("ez"))


@pytest.mark.parametrize(
    ("by_day", "lag", "days"),
    [
        ([8000, 4000, 2000, 1000], 3, 2),  # it halves each day
        ([4000, 2000, 1000], 3, None),  # too few days
        ([6000, 6000, 6000, 6000], 2, None),
        ([6000, 4000, 6100, 3900, 5900, 4000], 2, None),
        ([9000, 7000, 6020, 6010, 6000], 2, None),  # it has levelled off
        ([6000, 5990, 5980, 5970], 2, None),  # too far ahead
    ],
)
def test_a_forecast_needs_a_trend(by_day, lag, days):
    assert days_to_reach(by_day, lag) == days


def test_the_report_charts_the_right_answers_by_day_and_looks_ahead(ana):
    use_course(f"steps = [{PLAYER}]")
    for seconds in (32, 16, 8, 4):
        ana.clock.advance(days=1)
        ana.sit("player-rule", missing(*range(1, 61), seconds=0.1), 60)  # quick, but wrong
        ana.sit("player-rule", seconds, 50)
    found = ana.paces["player-rule"]
    assert (found.by_day(), found.forecast) == ([32_000, 16_000, 8000, 4000], 1)
