"""Writing a session to the log, one committed answer at a time."""

import json
from collections.abc import Callable
from datetime import datetime
from uuid import uuid4

from msgspec import to_builtins
from sqlite_utils import Database

from trainer.practice.plan import Plan
from trainer.practice.question import Answer
from trainer.practice.session import Session, timestamp, utc_offset
from trainer.store.database import transaction
from trainer.store.reading import history_of, scope_of
from trainer.store.trainees import Trainee, name_key, remember


def local_now() -> datetime:
    return datetime.now().astimezone()


def open_session(
    db: Database, trainee: Trainee, plan: Plan, now: Callable[[], datetime] = local_now
) -> Session:
    """A session that knows this trainee's past and adds to it."""
    history = history_of(db, trainee, plan.house)
    return Session(plan, history, _Recorder(db, trainee, plan, now), now)


class _Recorder:
    def __init__(
        self, db: Database, trainee: Trainee, plan: Plan, now: Callable[[], datetime]
    ) -> None:
        self._db = db
        self._trainee = trainee
        self._key = name_key(trainee.name)
        self._plan = plan
        self._now = now
        self._id = uuid4().hex
        self._position = 0

    def begin(self) -> None:
        plan, drill, house, now = self._plan, self._plan.drill, self._plan.house, self._now()
        with transaction(self._db):
            self._position = self._last_position()
            self._insert(
                "sessions",
                id=self._id,
                name=self._trainee.name,
                name_key=self._key,
                position=self._next_position(),
                started_at=timestamp(now),
                utc_offset=utc_offset(now),
                day=now.date().isoformat(),
                drill=drill.key,
                title=drill.title,
                deal=plan.deal,
                exam=drill.is_exam,
                house=house.key,
                house_name=house.name,
                currency=house.currency,
                seed=plan.seed,
                length=plan.length,
                shortened=plan.shortened,
                extra_time=plan.extra_time,
                paper=plan.paper_id if drill.is_exam else None,
                marks=json.dumps(to_builtins(plan.marks)) if drill.is_exam else None,
                drill_file=drill.source.text,
                house_file=house.text,
            )
            remember(self._db, self._trainee)

    def add(self, answer: Answer, *, last: bool) -> None:
        with transaction(self._db):
            self._insert(
                "answers",
                id=f"{self._id}-{answer.number}",
                session=self._id,
                name_key=self._key,
                scope=scope_of(answer.skill, self._plan.house),
                position=self._next_position(),
                **answer._asdict(),
            )
            if last:  # in the same commit, so that a finished exam is never left abandoned
                self._end(finished=True)

    def stop(self) -> None:
        with transaction(self._db):
            self._end(finished=False)

    def _end(self, *, finished: bool) -> None:
        self._insert(
            "endings", session=self._id, ended_at=timestamp(self._now()), finished=finished
        )

    def _insert(self, table: str, **row: object) -> None:
        # Not `Table.insert`, which reads the schema again for every row.
        marks = ", ".join("?" * len(row))
        self._db.execute(
            f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})", [*row.values()]
        )

    def _next_position(self) -> int:
        self._position = max(self._position + 1, int(self._now().timestamp() * 1000))
        return self._position

    def _last_position(self) -> int:
        latest = """
            SELECT max(position, coalesce(
                (SELECT max(position) FROM answers WHERE session = sessions.id), 0))
            FROM sessions WHERE name_key = ? ORDER BY position DESC LIMIT 1"""
        rows = [row for key in self._trainee.keys for row in self._db.execute(latest, [key])]
        return max((row[0] for row in rows), default=0)
