"""One trainee's sessions, in the order in which they were sat, and their goes at exams."""

import json
from collections import Counter
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from typing import Literal, NamedTuple

from msgspec import MsgspecError, Struct, convert
from msgspec.json import decode
from msgspec.structs import replace
from sqlite_utils import Database

from trainer.practice.course.transcript import Sitting
from trainer.practice.drill import Drill
from trainer.practice.exams import TEST_OUT, Graded, Mark, result_of
from trainer.rules.house import House
from trainer.store import facts
from trainer.store.database import IN_LIST, one
from trainer.store.school import School, Trainee, school_of
from trainer.store.trainees import OF_TRAINEE, ids_of
from trainer.store.versions import drill_at, house_at, text_at

_OPENING = 10  # questions that tell two papers of one seed apart

# The three ways of being asked, which are never added into one score.
Strand = Literal["practice", "shoes", "exams"]


class LoggedSession(Struct, frozen=True, gc=False):
    row: int
    id: str
    computer: str
    at: str  # by its computer's clock: UTC, ISO 8601
    day: str
    drill: str
    drill_version: str
    deal: str
    exam: bool
    seed: int
    ending: str | None
    opening: str | None  # if it was supervised
    house: House
    counts_in: House

    @property
    def finished(self) -> bool:
        return self.ending == "finished"

    @property
    def strand(self) -> Strand:
        if self.exam:
            return "exams"
        return "practice" if self.deal in ("adaptive", "paper") else "shoes"


class Timeline(Struct, frozen=True):
    """All that is known of a trainee on one day."""

    school: School
    trainee: Trainee
    today: date
    sessions: list[LoggedSession]  # oldest first
    left_out: tuple[int, ...] = ()  # the rows of any other sessions of theirs

    def is_believed(self, day: str) -> bool:
        """A date that is still to come is a wrong clock's."""
        return day <= _tomorrow(self.today)

    def only(self, kept: Iterable[LoggedSession]) -> "Timeline":
        sessions = list(kept)
        left_out = {each.row for each in self.sessions} - {each.row for each in sessions}
        return replace(self, sessions=sessions, left_out=(*self.left_out, *sorted(left_out)))

    @property
    def resits(self) -> list[str]:
        """The exam's key of each that is open for them, and not yet begun."""
        to_sit = self.school.admitted_to(self.trainee) - {each.opening for each in self.sessions}
        return [
            it.paper.exam for it in self.school.open_papers if it.is_a_resit and it.id in to_sit
        ]

    def without_open_papers(self) -> "Timeline":
        """As the trainee may see it: others may still sit the same paper."""
        still_open = {opening.id for opening in self.school.open_papers}
        return self.only(each for each in self.sessions if each.opening not in still_open)


def timeline_of(db: Database, trainee: Trainee, today: date) -> Timeline:
    rows = db.execute(
        f"""SELECT row, id, computer, started_at, day, drill, drill_version, deal, exam, seed,
                ending, opening, house, house_version, counts_in
            FROM sessions LEFT JOIN endings ON endings.session = row
                LEFT JOIN supervised ON supervised.session = row
            WHERE {OF_TRAINEE} ORDER BY position, id""",
        [ids_of(trainee)],
    ).fetchall()
    houses = {
        found: (house_at(db, found[0], found[1]), house_at(db, found[0], found[2]))
        for found in {row[-3:] for row in rows}
    }
    sessions = [LoggedSession(*(row[:-3] + houses[row[-3:]])) for row in rows]
    return Timeline(school_of(db), trainee, today, _in_order(sessions, today))


def timeline_in(db: Database, trainee: Trainee, group: str, today: date) -> Timeline:
    """As a group has it. For one that is archived, that is as it stood then."""
    school = school_of(db)
    archived = school.groups[group].archived
    if archived is None:
        return timeline_of(db, trainee, today)
    assert isinstance(archived.fact, facts.Archived)
    kept = set(text_at(db, archived.fact.sessions or "").split())
    timeline = timeline_of(db, trainee, archived.at.date())
    then = timeline.only(each for each in timeline.sessions if each.id in kept)
    return replace(then, school=school.as_it_stood(group))


def _in_order(sessions: list[LoggedSession], today: date) -> list[LoggedSession]:
    """One computer's sessions keep their order, whatever its clock said. Others go by the clock."""
    latest: dict[str, str] = {}
    moments, last_day = {}, _tomorrow(today)
    for session in sessions:
        at = session.at if session.day <= last_day else ""
        moments[session.row] = latest[session.computer] = max(
            at, latest.get(session.computer) or at or max(latest.values(), default="")
        )
    return sorted(sessions, key=lambda session: moments[session.row])


def _tomorrow(today: date) -> str:
    return (today + timedelta(days=1)).isoformat()  # another time zone may be a day ahead


def rows_of(sessions: Iterable[LoggedSession]) -> str:
    return json.dumps([session.row for session in sessions])


# Exams


class _Dealt(NamedTuple):
    paper: str
    marks: str  # with any extra time already added
    extra_time: int
    shortened: int
    plan: str | None


def sittings_in(db: Database, timeline: Timeline) -> list[Sitting]:
    """Oldest first."""
    exams = rows_of(session for session in timeline.sessions if session.exam)
    rows = db.execute(
        f"SELECT row, {', '.join(_Dealt._fields)} FROM sessions WHERE row {IN_LIST}", [exams]
    )
    dealt = {row: _Dealt(*rest) for row, *rest in rows}
    school, who = timeline.school, timeline.trainee
    admitted = school.admitted_to(who)
    resits = {id for id in admitted if id in school.openings and school.openings[id].is_a_resit}
    interrupted = {it.session for _day, it in school.about(who, facts.Interrupted)}
    handed_in = school.handed_in_by(who)
    granted = max((it.percent for _day, it in school.about(who, facts.ExtraTime)), default=0)
    attempts: Counter[tuple[str, bool]] = Counter()
    sittings: list[Sitting] = []
    for number, session in enumerate(timeline.sessions):
        if session.row not in dealt:
            continue
        paper, marks, extra_time, shortened, plan = dealt[session.row]
        file = drill_at(db, session.drill, session.drill_version)
        if file and plan and session.drill.startswith(TEST_OUT):
            file = _as_set(file, plan)
        deleted = any(_went_with(session, *each) for each in school.deleted)
        attempts[session.drill, deleted] += 1
        result = result_of(
            decode(marks, type=dict[str, Mark]),
            file.fatal if file else (),
            _graded(db, session),
            finished=session.finished,
        )
        retake = any(earlier.paper == paper for earlier in sittings) or any(
            earlier.seed == session.seed and _open_alike(db, earlier, session)
            for earlier in timeline.sessions[:number]  # practice on its file shows its answers
        )
        sitting = Sitting(
            session=session.id,
            number=number,
            drill=session.drill,
            file=file,
            house=session.house,
            counts_in=session.counts_in,
            seed=session.seed,
            paper=paper,
            day=date.fromisoformat(session.day),
            extra_time=extra_time,
            shortened=bool(shortened),
            attempt=attempts[session.drill, deleted],
            retake=retake,
            result=result,
            ending=session.ending,
            supervised=session.opening in admitted,
            is_a_resit=session.opening in resits,
            interrupted=session.id in interrupted and session.ending in (None, "stopped"),
            lacks_a_grant=session.id in handed_in and extra_time > granted,
            handed_in=session.id in handed_in,
            deleted=deleted,
        )
        sittings.append(sitting)
    return sittings


class _ShortTest(Struct):
    count: int
    marks: dict[str, Mark]


def _as_set(step: Drill, plan: str) -> Drill | None:
    """A short test is made from its step's file, with a length and marks from the course."""
    try:
        terms = convert(decode(plan)["drill"], _ShortTest)
    except (MsgspecError, LookupError, TypeError):
        return None
    return replace(step, count=terms.count, marks=terms.marks)


def deletion_of(db: Database, exam: str, *, for_good: bool = True) -> facts.Deleted:
    sat = db.execute("SELECT id FROM sessions WHERE drill = ?", [exam])
    computer = one(db, "SELECT id FROM this_computer")
    return facts.Deleted(exam, for_good, tuple(id for (id,) in sat), computer)


def _went_with(session: LoggedSession, at: datetime, deletion: facts.Deleted) -> bool:
    """Only for one that was handed in afterwards is there nothing to go by but the clocks."""
    if not deletion.for_good or deletion.exam != session.drill:
        return False
    is_older = session.computer != deletion.computer and datetime.fromisoformat(session.at) < at
    return is_older or session.id in deletion.sittings


def _graded(db: Database, session: LoggedSession) -> list[Graded]:
    sql = f"""SELECT {", ".join(Graded.__struct_fields__)} FROM answers
        WHERE session = ? ORDER BY number"""
    return [Graded(*row) for row in db.execute(sql, [session.row])]


def _open_alike(db: Database, first: LoggedSession, other: LoggedSession) -> bool:
    """Whether two sessions began with the same questions, as a shoe dealt for longer does."""
    alike, compared = db.execute(
        f"""SELECT sum((a.kind, a.player_cards, a.banker_cards, a.stake)
                    IS (b.kind, b.player_cards, b.banker_cards, b.stake)), count(*)
            FROM answers AS a JOIN answers AS b USING (number)
            WHERE a.session = ? AND b.session = ? AND number <= {_OPENING}""",
        [first.row, other.row],
    ).fetchone()
    return bool(compared and alike == compared)
