"""Reading back what the course needs, without reading the whole log."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from itertools import groupby
from typing import Any

from msgspec.structs import replace
from sqlite_utils import Database

from trainer.practice.coach.history import REMEMBERED, History
from trainer.practice.coach.sprint import plain_key
from trainer.practice.coups import DealtCoup, coups_in
from trainer.practice.course.steps import topics_to_prove
from trainer.practice.course.syllabus import Syllabus, Topic
from trainer.practice.course.transcript import (
    GLANCE,
    Certified,
    Milestone,
    PracticalMark,
    RecentAnswer,
    Sitting,
    Transcript,
    Work,
    latest_finished,
)
from trainer.practice.question import Answer
from trainer.practice.terms import counts_in
from trainer.store import facts
from trainer.store.answers import answers_of, first_proofs, history_of, latest_of_kind
from trainer.store.database import IN_LIST
from trainer.store.timeline import LoggedSession, Timeline, rows_of, sittings_in
from trainer.store.totals import time_practised
from trainer.store.versions import drill_at, house_at
from trainer.words import printable

PACE_SINCE_AN_EXAM = 30  # the latest answers of a kind that are looked at


def transcript_of(
    db: Database,
    timeline: Timeline,
    syllabus: Syllabus,
    history: History | None = None,
    *,
    every_pace: bool = False,
) -> Transcript:
    """With no `history` it reads only enough to tell which steps are done or slow.

    Then a step that is not done may be further along than it seems. `every_pace` also reads the
    coups of the steps that are done.
    """
    house = syllabus.house

    def read(depth_of: Callable[[str], int]) -> History:
        return history_of(db, timeline.trainee, house, timeline.left_out, depth_of=depth_of)

    known = _transcript(db, timeline, syllabus, history or read(lambda skill: GLANCE))
    to_prove = list(topics_to_prove(syllabus, known, verdict_only=history is None))
    if history is None and (deep := {skill.name for it in to_prove for skill in it.skills}):
        known = replace(known, history=read(lambda skill: REMEMBERED if skill in deep else GLANCE))
    tricky = (skill.name for topic in to_prove for skill in topic.skills if skill.tricky)
    overflowing = {skill for skill in tricky if len(known.history.of(skill)) == REMEMBERED}
    coups = {
        topic.terms.drill.key: _latest_coups(db, timeline.sessions, topic, syllabus)
        for topic in (syllabus.topics.values() if every_pace else to_prove)
        if not topic.skills
    }
    return replace(
        known,
        first_proofs=first_proofs(db, timeline, house, overflowing),
        clean_coups={key: [coup.clean for coup, _answers in it] for key, it in coups.items()},
        coup_answers={key: [a for _coup, some in it for a in some] for key, it in coups.items()},
        since_too_slow=dict(_since_too_slow(db, timeline, syllabus, known.sittings)),
    )


def _transcript(
    db: Database, timeline: Timeline, syllabus: Syllabus, history: History
) -> Transcript:
    school, trainee, today = timeline.school, timeline.trainee, timeline.today
    vouched = {fact.session: day for day, fact in school.about(trainee, facts.Fresh)}
    fresh = max(vouched.values(), default=date.min)
    days = {fresh, *map(date.fromisoformat, {each.day for each in timeline.sessions})} - {date.min}
    return Transcript(
        today=today,
        history=history,
        sittings=sittings_in(db, timeline),
        recent=_recent(db, timeline.sessions, syllabus),
        milestones=milestones_in(db, timeline),
        marks=[
            PracticalMark(mark.item, printable(mark.label), mark.passed, day)
            for day, mark in school.about(trainee, facts.Marked)
        ],
        item_ids=school.item_ids,
        work_today=_work_today(db, timeline),
        days=sorted(day for day in days if fresh <= day <= today),
        is_vouched_for=any(each.id in vouched for each in timeline.sessions[-1:]),
        resits=timeline.resits,
        certified=[
            Certified(
                each.issued.course,
                each.issued.exams,
                each.day,
                each.issued.sittings,
                stands=not (each.revoked or each.is_due(today)),
            )
            for each in school.certificates(trainee)
        ],
        extra_time=school.extra_time(trainee),
        begun={
            each.drill
            for each in timeline.sessions
            if (topic := syllabus.topics.get(each.drill)) and topic.counts_from(each.counts_in)
        },
    )


def _since_too_slow(
    db: Database, timeline: Timeline, syllabus: Syllabus, sittings: Sequence[Sitting]
) -> Iterator[tuple[str, list[Answer]]]:
    for exam in syllabus.course.exams:
        if sitting := latest_finished(sittings, exam.key):
            since, answers = timeline.sessions[sitting.number + 1 :], []
            for each in sitting.too_slow:
                answers += latest_of_kind(db, since, each.kind, PACE_SINCE_AN_EXAM)
            yield exam.key, answers


def milestones_in(db: Database, timeline: Timeline) -> list[Milestone]:
    """Oldest first."""
    number = {session.row: place for place, session in enumerate(timeline.sessions)}
    rows = db.execute(
        f"""SELECT session, reached, name, house, house_version FROM milestones
            WHERE session {IN_LIST}""",
        [rows_of(timeline.sessions)],
    )
    in_order: list[Any] = sorted((number[session], *rest) for session, *rest in rows)
    return [
        Milestone(name, house_at(db, key, version), bool(reached), after)
        for after, reached, name, key, version in in_order
    ]


def _work_today(db: Database, timeline: Timeline) -> list[Work]:
    today = timeline.today.isoformat()
    return [
        Work(session.drill, session.finished, time_practised(db, session, today))
        for session in timeline.sessions
        if session.day == today
    ]


def _recent(
    db: Database, sessions: Sequence[LoggedSession], syllabus: Syllabus
) -> list[RecentAnswer]:
    """The latest answers that count in this house, oldest first."""
    wanted, house = syllabus.course.accuracy.answers, syllabus.house
    sql = f"""SELECT {", ".join(RecentAnswer.__struct_fields__)} FROM answers
        WHERE session = ? ORDER BY number DESC"""
    recent: list[RecentAnswer] = []
    for session in reversed(sessions):
        answers = [RecentAnswer(*row) for row in db.execute(sql, [session.row])]
        if session.counts_in.text != house.text:
            answers = [it for it in answers if counts_in(house, session.counts_in, [it.skill])]
        recent += answers
        if len(recent) >= wanted:
            break
    return recent[:wanted][::-1]


def _latest_coups(
    db: Database, sessions: Sequence[LoggedSession], topic: Topic, syllabus: Syllabus
) -> list[tuple[DealtCoup, list[Answer]]]:
    """As many as the step looks at, oldest first.

    Any drill of the step's deal counts, unless it is another step, or gives more help.
    """
    drill = topic.terms.drill
    other_steps = syllabus.topics.keys() - {drill.key}
    coups: list[tuple[DealtCoup, list[Answer]]] = []
    for session in reversed(sessions):
        if session.deal != drill.deal or plain_key(session.drill) in other_steps:
            continue
        file = drill_at(db, session.drill, session.drill_version)
        has_more_help = file is None or not set(file.help) <= set(drill.help)
        if topic.counts_from(session.counts_in) and not has_more_help:
            answers = answers_of(db, session.row)
            by_coup = {coup: list(some) for coup, some in groupby(answers, lambda it: it.coup)}
            coups[:0] = ((it, by_coup[it.number]) for it in coups_in(answers, session.finished))
        if len(coups) >= topic.terms.of:
            break
    return coups[-topic.terms.of :]
