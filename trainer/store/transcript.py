"""Reading back what the course needs, without reading the whole log."""

import json
from collections.abc import Callable, Sequence

from msgspec.structs import replace
from sqlite_utils import Database

from trainer.practice.coach.history import REMEMBERED, History
from trainer.practice.coups import coups_in
from trainer.practice.course.steps import topics_to_prove
from trainer.practice.course.syllabus import Syllabus, Topic
from trainer.practice.course.transcript import GLANCE, Milestone, RecentAnswer, Transcript, Work
from trainer.practice.scope import house_scope
from trainer.practice.session import ABSENT_AFTER
from trainer.store.marks import marks_of
from trainer.store.reading import answers_of, history_of, history_to_judge
from trainer.store.sittings import sittings_in
from trainer.store.timeline import (
    OF_TRAINEE,
    LoggedSession,
    Timeline,
    is_finished,
    is_from_1_0,
)


def transcript_of(
    db: Database, timeline: Timeline, syllabus: Syllabus, *, verdict_only: bool = False
) -> Transcript:
    """With `verdict_only` it tells which steps are done, but not how far along the others are."""
    glance = _at_a_glance(db, timeline, syllabus)
    to_prove = list(topics_to_prove(syllabus, glance, verdict_only=verdict_only))
    in_full = {skill.name for topic in to_prove for skill in topic.skills}

    def depth_of(skill: str) -> int:
        return REMEMBERED if skill in in_full else GLANCE

    return replace(
        glance,
        history=_history(db, timeline, syllabus, depth_of) if in_full else glance.history,
        clean_coups={
            topic.terms.drill.key: _clean_coups(db, timeline.sessions, topic, syllabus)
            for topic in to_prove
            if not topic.skills
        },
    )


def skills_due(db: Database, timeline: Timeline, syllabus: Syllabus) -> int:
    history = history_of(db, timeline.trainee, syllabus.house, timeline.today)
    return sum(history.is_due(skill, timeline.today) for skill in syllabus.reviewable)


def _at_a_glance(db: Database, timeline: Timeline, syllabus: Syllabus) -> Transcript:
    sessions = timeline.sessions
    return Transcript(
        today=timeline.today,
        history=_history(db, timeline, syllabus, lambda _: GLANCE),
        sittings=sittings_in(db, timeline),
        clean_coups={},
        recent=_recent(db, sessions, syllabus),
        milestones=milestones_in(db, timeline),
        marks=marks_of(db, timeline.trainee, timeline.today),
        work_today=_work_today(db, timeline),
        from_1_0=bool(sessions) and is_from_1_0(db, sessions[-1]),
    )


def _history(
    db: Database, timeline: Timeline, syllabus: Syllabus, depth_of: Callable[[str], int]
) -> History:
    return history_to_judge(db, timeline.trainee, syllabus.house, timeline.today, depth_of)


def milestones_in(db: Database, timeline: Timeline) -> dict[Milestone, int]:
    """The latest of each name and scope, with the number of the session that it followed."""
    number = {session.id: place for place, session in enumerate(timeline.sessions)}
    rows = db.execute(
        f"SELECT session, reached, name, scope FROM milestones WHERE {OF_TRAINEE}",
        [json.dumps(timeline.trainee.keys)],
    )
    in_order = sorted(
        (number[session], reached, name, scope)
        for session, reached, name, scope in rows
        if session in number
    )
    latest = {(name, scope): (reached, after) for after, reached, name, scope in in_order}
    return {
        Milestone(name, scope, bool(reached)): after
        for (name, scope), (reached, after) in latest.items()
    }


def _work_today(db: Database, timeline: Timeline) -> list[Work]:
    today = timeline.today.isoformat()
    work = []
    for session in timeline.sessions:
        if session.day == today:
            answers, milliseconds = db.execute(
                "SELECT count(*), total(min(response_ms, ?)) FROM answers WHERE session = ?",
                [ABSENT_AFTER * 1000, session.id],
            ).fetchone()
            work.append(Work(session.drill, is_finished(db, session), answers, int(milliseconds)))
    return work


def _recent(
    db: Database, sessions: Sequence[LoggedSession], syllabus: Syllabus
) -> list[RecentAnswer]:
    """The latest answers on the game itself and on this house, oldest first."""
    wanted = syllabus.course.accuracy.answers
    recent: list[RecentAnswer] = []
    for session in reversed(sessions):
        rows = db.execute(
            f"""SELECT {", ".join(RecentAnswer._fields)} FROM answers
                WHERE session = ? AND +scope IN ('', ?) ORDER BY number DESC LIMIT ?""",
            [session.id, house_scope(syllabus.house), wanted - len(recent)],
        )
        recent += map(RecentAnswer._make, rows)
        if len(recent) == wanted:
            break
    return recent[::-1]


def _clean_coups(
    db: Database, sessions: Sequence[LoggedSession], topic: Topic, syllabus: Syllabus
) -> list[bool]:
    """Whether each of the last few coups was clean, oldest first.

    Any drill of the step's deal counts, unless it is another step of the course.
    """
    drill = topic.terms.drill
    other_steps = syllabus.topics.keys() - {drill.key}
    coups: list[bool] = []
    for session in reversed(sessions):
        if session.deal != drill.deal or session.drill in other_steps:
            continue
        if topic.scope in ("", session.scope):
            dealt = coups_in(answers_of(db, session.id), is_finished(db, session))
            coups = [coup.clean for coup in dealt] + coups
        if len(coups) >= topic.terms.of:
            break
    return coups
