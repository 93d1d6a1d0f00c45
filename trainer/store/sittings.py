"""Reading back a trainee's goes at exams."""

import json
from collections import Counter
from datetime import date
from pathlib import Path
from typing import NamedTuple

from msgspec.json import decode
from msgspec.structs import replace
from sqlite_utils import Database

from trainer.errors import CroupierError
from trainer.files import Source
from trainer.practice.course.sitting import Sitting
from trainer.practice.drill import Drill
from trainer.practice.drill_file import read_drill
from trainer.practice.exams import Graded, Mark, result_of
from trainer.store.openings import is_supervised
from trainer.store.timeline import IN_LIST, OF_TRAINEE, Timeline, is_finished
from trainer.store.trainees import Trainee
from trainer.words import counted

_OPENING = 10  # questions that tell two papers of one seed apart


class _Dealt(NamedTuple):
    """A session in which a trainee may have seen a paper."""

    number: int
    seed: int
    paper: str | None  # logged only for an exam


def sittings_in(db: Database, timeline: Timeline) -> list[Sitting]:
    """Oldest first."""
    attempts: Counter[str] = Counter()
    sittings: list[Sitting] = []
    for number, session in enumerate(timeline.sessions):
        if not session.exam:
            continue
        title, text, seed, paper, marks, extra_time, shortened = db.execute(
            "SELECT title, drill_file, seed, paper, marks, extra_time, shortened "
            "FROM sessions WHERE id = ?",
            [session.id],
        ).fetchone()
        file = _as_read(text)
        attempts[session.drill] += 1
        result = result_of(
            decode(marks, type=dict[str, Mark]),  # with any extra time already added
            file.fatal if file else (),
            _graded(db, session.id),
            finished=is_finished(db, session),
        )
        sitting = Sitting(
            session=session.id,
            number=number,
            drill=session.drill,
            title=title,
            file=file,
            house=session.house,
            scope=session.scope,
            seed=seed,
            paper=paper,
            day=date.fromisoformat(session.day),
            extra_time=extra_time,
            shortened=bool(shortened),
            attempt=attempts[session.drill],
            retake=False,
            result=result,
            supervised=is_supervised(db, session.id),
        )
        sittings.append(sitting)
    dealt = [_Dealt(each.number, each.seed, each.paper) for each in sittings]
    dealt += _practice_on_the_same_seeds(db, timeline, sittings)
    return [
        replace(sitting, retake=True) if _is_retake(db, timeline, sitting, dealt) else sitting
        for sitting in sittings
    ]


def _practice_on_the_same_seeds(
    db: Database, timeline: Timeline, sittings: list[Sitting]
) -> list[_Dealt]:
    """An exam's file with no marks asks the exam's questions, and shows their answers."""
    exams = [sitting for sitting in sittings if not sitting.is_test_out]
    deals = {timeline.sessions[sitting.number].deal for sitting in exams}
    numbers = {
        session.id: number
        for number, session in enumerate(timeline.sessions)
        if session.deal in deals and not session.exam
    }
    rows = db.execute(
        f"SELECT id, seed FROM sessions WHERE id {IN_LIST} AND seed {IN_LIST}",
        [json.dumps(list(numbers)), json.dumps([sitting.seed for sitting in exams])],
    )
    return [_Dealt(numbers[session], seed, None) for session, seed in rows]


def _is_retake(db: Database, timeline: Timeline, sitting: Sitting, dealt: list[_Dealt]) -> bool:
    session = timeline.sessions[sitting.number]

    def came_first(other: _Dealt) -> bool:
        earlier_position = timeline.sessions[other.number].position < session.position
        return other.number < sitting.number or (
            earlier_position and timeline.may_be_backdated(session)
        )

    return any(
        other.paper == sitting.paper
        or _open_alike(db, timeline.sessions[other.number].id, session.id)
        for other in dealt
        if (other.paper == sitting.paper or other.seed == sitting.seed) and came_first(other)
    )


def next_attempt(db: Database, trainee: Trainee, exam: Drill) -> int | None:
    """Its number, if the exam limits its attempts. Refuses a trainee who has none left."""
    if exam.attempts is None:
        return None
    [sat] = db.execute(
        f"SELECT count(*) FROM sessions WHERE {OF_TRAINEE} AND exam AND drill = ?",
        [json.dumps(trainee.keys), exam.key],
    ).fetchone()
    if sat >= exam.attempts:
        raise CroupierError(
            f"{exam.title} allows {counted(exam.attempts, 'attempt')}, and {trainee.name} has "
            "none left. Ask your instructor."
        )
    return int(sat) + 1


def _as_read(text: str) -> Drill | None:
    try:
        return read_drill(Source(Path("logged.toml"), text))
    except CroupierError:
        return None


def _graded(db: Database, session: str) -> list[Graded]:
    sql = f"SELECT {', '.join(Graded._fields)} FROM answers WHERE session = ?"
    return list(map(Graded._make, db.execute(sql, [session])))


def _open_alike(db: Database, one: str, other: str) -> bool:
    """Whether two sittings began with the same questions.

    That finds a shoe dealt for one more coup, and a paper that release 1.0 knew by its file.
    """
    alike, compared = db.execute(
        f"""SELECT sum((a.kind, a.player_cards, a.banker_cards, a.expected)
                    IS (b.kind, b.player_cards, b.banker_cards, b.expected)), count(*)
            FROM answers AS a JOIN answers AS b USING (number)
            WHERE a.session = ? AND b.session = ? AND number <= {_OPENING}""",
        [one, other],
    ).fetchone()
    return bool(compared and alike == compared)
