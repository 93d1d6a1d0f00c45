"""The end of the migration to database 3, which needs the course that was in use.

Whoever was ready under an earlier release is put in a group that keeps that course and table.
An old backup has no files, so those whom it restores are judged again when their files come.
"""

import json
from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace
from sqlite_utils import Database

from trainer.errors import CroupierError
from trainer.files import COURSES, DRILLS, HOUSES, Source
from trainer.practice.coach.history import History
from trainer.practice.coach.mastery import mastery
from trainer.practice.course.course_file import Course, course_in_use, read_course
from trainer.practice.course.progress import judge, new_milestones, was_ready
from trainer.practice.course.syllabus import Syllabus
from trainer.practice.course.transcript import Milestone, latest_result
from trainer.practice.kinds import KINDS, skills_of
from trainer.practice.setter import Setter
from trainer.practice.stakes import StakeRange
from trainer.reports.progress.overview import own_house
from trainer.rules.house import House
from trainer.store import facts
from trainer.store.answers import history_of
from trainer.store.database import one, transaction
from trainer.store.kept_files import keep_files
from trainer.store.recording import keep_milestones, local_now
from trainer.store.school import school_of
from trainer.store.timeline import Timeline, sittings_in, timeline_of
from trainer.store.trainees import LONGEST_NAME
from trainer.store.transcript import milestones_in, transcript_of
from trainer.store.versions import digest_of, keep_course, keep_version

_GROUP = "Ready in {release}: {house}"  # a label, which the instructor can change
_OWN_COURSE = "courses/"  # awaited like a file's key, which never has a slash
# Positions among the facts: before all that an instructor decides, which a restore may bring later.
_FOR_NOW, _FILES_CAME, _FOR_GOOD = 4, 5, 6
# Each earlier release's built-in course. In 1.0 any exam would do, and accuracy was not judged.
_COURSES = {
    "1.0": """title = "Baccarat dealer"
steps = [
  {{ drill = "totals", test_out = 15 }},
  {{ drill = "player-rule", test_out = 12 }},
  {{ drill = "banker-rule", test_out = 30 }},
  {{ drill = "coup", test_out = 5, clean = 18, of = 20 }},
  {{ drill = "commission", test_out = 8 }},
  {{ drill = "payouts", test_out = 14 }},
  {{ drill = "side-bets", test_out = 20 }},
  {{ drill = "table", test_out = 3, clean = 8, of = 10 }},
]
exams = [{exam}]
accuracy = {{ answers = 50, gain = 50, keep = 50 }}
""",
    "1.1": """title = "Baccarat dealer"
steps = [
  {{ drill = "totals", test_out = 15 }},
  {{ drill = "player-rule", test_out = 12 }},
  {{ drill = "banker-rule", test_out = 30 }},
  {{ drill = "commission", test_out = 8 }},
  {{ drill = "payouts", test_out = 14 }},
  {{ drill = "side-bets", test_out = 20 }},
  {{ drill = "chips", test_out = 14 }},
  {{ drill = "calls", test_out = 10 }},
  {{ drill = "coup", test_out = 5, clean = 18, of = 20 }},
  {{ drill = "table", test_out = 3, clean = 8, of = 10 }},
  {{ drill = "irregularities", test_out = 16 }},
  {{ drill = "live-table", test_out = 4, clean = 8, of = 10 }},
]
exams = ["audition", "live-audition"]
""",
}


def carry_over(db: Database) -> None:
    """A row's `awaits` is null after an upgrade or a merge, and at first empty after a restore."""
    try:
        course = course_in_use()
    except CroupierError:  # it waits until the course's file is put right
        return
    is_built_in = COURSES.is_built_in(course.source.path)
    here = {*HOUSES.paths(), *DRILLS.paths(), *([] if is_built_in else [_OWN_COURSE])}
    rows = db.execute("SELECT trainee, release, coalesce(awaits, 'null') FROM to_carry_over")
    waiting = [(id, release, json.loads(awaits)) for id, release, awaits in rows]
    due = [(id, release, keys) for id, release, keys in waiting if not keys or here & {*keys}]
    if not due:
        return
    missing = sorted(_files_used(db) - here)
    with transaction(db):
        for id, release, awaited in due:
            is_a_guess = bool(release) and awaited is not None and is_built_in
            awaits = missing if is_a_guess else []
            if trainee := school_of(db).by_id.get(id):
                if awaited and not awaits:
                    _add(db, _FILES_CAME, facts.Placed(trainee.id, facts.NO_GROUP))
                timeline = timeline_of(db, school_of(db).by_id[id], local_now().date())
                position = _FOR_NOW if awaits else _FOR_GOOD
                with suppress(CroupierError):  # no step arises at their table
                    if not _carry(db, timeline, course, release, position, is_a_guess=is_a_guess):
                        awaits = [*awaits, _OWN_COURSE]
            db.execute("DELETE FROM to_carry_over WHERE trainee = ?", [id])
            if awaits:
                row = [id, release, json.dumps(awaits)]
                db.execute("INSERT INTO to_carry_over VALUES (?, ?, ?)", row)
        keep_files(db)


def _files_used(db: Database) -> set[str]:
    """The keys of the houses and exams. A short test has a slash, and no file."""
    exams = "SELECT drill FROM sessions WHERE exam AND drill NOT LIKE '%/%'"
    return {key for (key,) in db.execute(f"SELECT house FROM sessions UNION {exams}")}


def _carry(
    db: Database, timeline: Timeline, course: Course, release: str, at: int, *, is_a_guess: bool
) -> bool:
    """False if the course `is_a_guess`, and 1.1 gave another verdict: so it was not this one."""
    if not (release and timeline.sessions):
        return True
    house = course.house or own_house(db, timeline)
    if release in _COURSES:  # and not a handed-in file, which brings only its steps
        timeline = _count_in(db, timeline, house)
        course = _as_it_was(db, timeline, course, release)
    syllabus = Syllabus(course, house, paced=False)  # no earlier release asked for pace
    if not one(db, "SELECT plan FROM sessions WHERE row = ?", timeline.sessions[-1].row):
        keep_milestones(db, timeline, list(_mastered_in_1_0(db, timeline, syllabus)))
    transcript = transcript_of(db, timeline, syllabus)
    progress = judge(syllabus, transcript)
    # 1.0 minded no late slips, and 1.1 none that were made at another table.
    if release == "1.0" or (release == "1.1" and was_ready(transcript, house)):
        vouched_for = judge(syllabus, replace(transcript, is_vouched_for=True))
        progress = vouched_for if vouched_for.finished else progress
    if not (is_a_guess and release == "1.1"):
        # A loss can wait for their next session: a restore may yet show that it was none.
        reached = [each for each in new_milestones(progress, transcript) if each.reached]
        keep_milestones(db, timeline, reached)
    elif progress.finished != was_ready(transcript, house):
        return False
    if progress.finished and release in _COURSES and not timeline.trainee.group:
        _pin(db, timeline, course, house, release, at)
    return True


def _pin(
    db: Database, timeline: Timeline, course: Course, house: House, release: str, position: int
) -> None:
    version = keep_course(db, course.at(Source(HOUSES.own / f"{house.key}.toml", house.text)))
    group, trainee = digest_of(f"group {version}"), timeline.trainee.id
    if group not in school_of(db).groups:
        name = _GROUP.format(release=release, house=house.name)[:LONGEST_NAME].strip()
        following = facts.Following(group, version, is_pinned=True)
        _add(db, position, facts.GroupNamed(group, name), following)
    fresh = facts.Fresh(trainee, timeline.sessions[-1].id)
    _add(db, position, facts.Placed(trainee, group), fresh)


def _add(db: Database, position: int, *added: facts.Fact) -> None:
    for fact in added:
        facts.insert_fact(db, facts.new_id(), position, local_now().isoformat(), fact)


def _mastered_in_1_0(db: Database, timeline: Timeline, syllabus: Syllabus) -> Iterator[Milestone]:
    """It took any two dates for two days, and also asked cases that a table's chips rule out."""
    house = syllabus.house
    answers = history_of(db, timeline.trainee, house).in_order()
    history = History(replace(it, asked_at=f"{it.day}T12:00+00:00") for it in answers)
    every = skills_of(Setter(house, 0, StakeRange()), KINDS)
    ruled_out = [skill for skill in every if not skill.arises and history.of(skill.name)]
    for key, topic in syllabus.topics.items():
        rules = {skill.rule for skill in topic.skills}
        asked = [*topic.skills, *(skill for skill in ruled_out if skill.rule in rules)]
        if asked and all(rule.mastered for rule in mastery(asked, history, timeline.today)):
            yield Milestone(key, house, reached=True)


def _count_in(db: Database, timeline: Timeline, house: House) -> Timeline:
    """A table went by its name, so all work under that name counted, whatever the rules were."""

    def is_this_table(other: House) -> bool:
        return (other.key, other.name) == (house.key, house.name)

    version = keep_version(db, house.text)
    rows = [(version, each.row) for each in timeline.sessions if is_this_table(each.house)]
    db.conn.executemany("UPDATE sessions SET counts_in = ? WHERE row = ?", rows)
    for each in milestones_in(db, timeline):
        if is_this_table(each.house):
            until_then = timeline.only(timeline.sessions[: each.after + 1])
            keep_milestones(db, until_then, [replace(each, house=house)])
    return timeline_of(db, timeline.trainee, timeline.today)


def _as_it_was(db: Database, timeline: Timeline, course: Course, release: str) -> Course:
    if not COURSES.is_built_in(course.source.path):
        return course
    exam = latest_result(sittings_in(db, timeline))
    key = exam.drill if exam and exam.drill in DRILLS.paths() else "audition"
    text = _COURSES[release].format(exam=json.dumps(key))
    return read_course(Source(course.source.path, text))
