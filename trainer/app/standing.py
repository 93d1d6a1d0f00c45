"""How a trainee stands in their course. It is slow to import, and a drill starts without it."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from functools import cache

from msgspec.structs import replace
from sqlite_utils import Database

from trainer.app.school import course_of
from trainer.errors import CroupierError
from trainer.practice.coach.history import History
from trainer.practice.course.course_file import Course
from trainer.practice.course.progress import judge, new_milestones
from trainer.practice.course.qualifying import Qualifier, qualifier
from trainer.practice.course.syllabus import Syllabus
from trainer.practice.course.transcript import READY, Claim, Milestone, Transcript
from trainer.practice.drill import Drill
from trainer.reports.progress.overview import Overview, overview_of
from trainer.rules.house import House
from trainer.store.database import transaction
from trainer.store.recording import keep_milestones
from trainer.store.school import Trainee, school_of
from trainer.store.timeline import Timeline, sittings_in, timeline_in, timeline_of
from trainer.store.transcript import milestones_in, transcript_of
from trainer.store.versions import course_at


def overview(db: Database, trainee: Trainee, today: date, *, in_full: bool = False) -> Overview:
    timeline = timeline_in(db, trainee, trainee.group, today)
    return overview_of(db, timeline, course_of(db, trainee.group), in_full=in_full)


def keep_what_is_earned(
    db: Database, trainee: Trainee, today: date, house: House | None = None
) -> None:
    """In their course's house; else in this one; else in each that they have used."""
    try:
        course = course_of(db, trainee.group)
    except CroupierError:  # it must not spoil a drill; home and the report say what is wrong
        return
    timeline, only = timeline_of(db, trainee, today), course.house or house
    used = {session.house.key: session.house for session in timeline.sessions}
    for each in [only] if only else used.values():
        earned = []
        with suppress(CroupierError):  # no step arises in this house, but some may in the next
            syllabus = Syllabus(course, each)
            transcript = transcript_of(db, timeline, syllabus)
            earned = new_milestones(judge(syllabus, transcript), transcript)
        keep_milestones(db, timeline, earned)


def keep_fair_claims(db: Database, claims: Iterable[Claim], today: date) -> None:
    """Those that their course here would have given, then or since, on what their file held."""
    school = school_of(db)
    whole = cache(lambda id: timeline_of(db, school.by_id[id], today))
    present = cache(lambda group: course_of(db, group))
    with transaction(db):  # one commit, and not one for each
        for claim in claims:
            timeline, in_file = whole(claim.trainee), set(claim.sessions)
            then = timeline.only(each for each in timeline.sessions if each.id in in_file)
            group, at = then.trainee.group, datetime.fromisoformat(then.sessions[-1].at)
            with suppress(CroupierError):  # the same file can be merged again
                earlier = (course_at(db, it) for it in school.courses_since(group, at))
                if _is_held(db, then, claim.milestone) or any(
                    _would_give(db, course, then, claim.milestone)
                    for course in (present(group), *earlier)
                ):
                    keep_milestones(db, then, [claim.milestone])


def _is_held(db: Database, timeline: Timeline, claimed: Milestone) -> bool:
    """Whether it says no more than the log does. Judging takes far longer than looking."""
    said = [each for each in milestones_in(db, timeline) if each.name == claimed.name]
    return bool(said) and said[-1].reached and said[-1].house.text == claimed.house.text


def _would_give(db: Database, course: Course, timeline: Timeline, claimed: Milestone) -> bool:
    syllabus = Syllabus(course, claimed.house)
    progress = judge(syllabus, transcript_of(db, timeline, syllabus))
    if claimed.name == READY:
        return progress.finished
    return any(step.done for step in progress.steps if step.key == claimed.name)


def goes_at(db: Database, trainee: Trainee, exam: Drill, house: House, today: date) -> Qualifier:
    timeline = timeline_of(db, trainee, today)
    with suppress(CroupierError):
        course = course_of(db, trainee.group)
        for each in overview_of(db, timeline, course).progress.to_pass:
            if each.exam.key == exam.key:
                return replace(each, exam=exam)
    known = Transcript(today, History(), sittings_in(db, timeline), resits=timeline.resits)
    return qualifier(exam, house, known)
