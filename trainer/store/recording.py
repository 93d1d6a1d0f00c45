"""Writing a session to the log, one committed answer at a time."""

import json
from collections.abc import Callable
from datetime import date, datetime
from pathlib import Path
from uuid import uuid4

from msgspec import DecodeError, Struct, to_builtins
from msgspec.json import decode, encode
from sqlite_utils import Database

from trainer.errors import CroupierError
from trainer.files import Source
from trainer.practice.drill import Drill
from trainer.practice.plan import Plan
from trainer.practice.question import Answer
from trainer.practice.scope import scope_of
from trainer.practice.session import Session, timestamp, utc_offset
from trainer.rules.house import House
from trainer.rules.house_file import read_house
from trainer.rules.record import Record
from trainer.store.database import transaction
from trainer.store.openings import supervise
from trainer.store.reading import answers_of, has_ended, history_of
from trainer.store.sittings import next_attempt
from trainer.store.timeline import is_caught_up
from trainer.store.trainees import Trainee, name_key, remember, trainee_named


def local_now() -> datetime:
    return datetime.now().astimezone()


def open_session(
    db: Database, trainee: Trainee, plan: Plan, now: Callable[[], datetime] = local_now
) -> Session:
    """A session that knows this trainee's past and adds to it."""
    history = history_of(db, trainee, plan.house, now().date())
    recorder = _Recorder(db, trainee, plan, now, uuid4().hex, name_key(trainee.name))
    return Session(plan, history, recorder, now)


def resume_session(
    db: Database, session_id: str, now: Callable[[], datetime] = local_now
) -> Session:
    """A session as it stood after its last saved answer, from the log alone.

    If it has not ended, it takes further answers, in this or any other process.
    """
    row = next(db.query("SELECT * FROM sessions WHERE id = ?", [session_id]), None)
    try:
        kept = decode(row["plan"] if row and row["plan"] else "", type=_KeptPlan, dec_hook=_path)
    except DecodeError:
        raise CroupierError("This session cannot go on: another release began it.") from None
    assert row
    house = read_house(Source(Path(f"{row['house']}.toml"), row["house_file"]))
    plan = Plan(kept.drill, house, row["seed"], kept.count, row["extra_time"], kept.records)
    if kept.misses_of:
        earlier = resume_session(db, kept.misses_of, now)
        plan = earlier.plan.again(earlier.misses, earlier.id)
    trainee = trainee_named(db, row["name"])
    day = date.fromisoformat(row["day"])
    history = history_of(db, trainee, house, day, before=row["position"])
    recorder = _Recorder(db, trainee, plan, now, session_id, row["name_key"])
    session = Session(plan, history, recorder, now, day)
    session.resume(answers_of(db, session_id), ended=has_ended(db, session_id))
    return session


class _KeptPlan(Struct, omit_defaults=True):
    """What it takes to rebuild a plan, beyond the session's other columns."""

    drill: Drill
    count: int | None = None
    records: tuple[Record, ...] = ()
    misses_of: str | None = None


def _kept(plan: Plan) -> str:
    kept = _KeptPlan(plan.drill, plan.count, plan.records, plan.misses_of)
    return encode(kept, enc_hook=lambda path: path.name).decode()  # no folder is handed in


def _path(_: type, name: str) -> Path:
    return Path(name)


class _Recorder:
    def __init__(
        self,
        db: Database,
        trainee: Trainee,
        plan: Plan,
        now: Callable[[], datetime],
        id: str,
        key: str,
    ) -> None:
        self._db = db
        self._trainee = trainee
        self._key = key
        self._plan = plan
        self._now = now
        self.id = id
        self._position = 0

    def begin(self) -> None:
        plan, drill, house, now = self._plan, self._plan.drill, self._plan.house, self._now()
        if not is_caught_up(self._db, self._trainee):
            self._keep_what_is_earned(None)
        with transaction(self._db):
            next_attempt(self._db, self._trainee, drill)
            self._insert(
                "sessions",
                id=self.id,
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
                length=plan.count,
                shortened=plan.shortened,
                extra_time=plan.extra_time,
                paper=plan.paper_id if drill.is_exam else None,
                marks=json.dumps(to_builtins(plan.marks)) if drill.is_exam else None,
                drill_file=drill.source.text,
                house_file=house.text,
                plan=_kept(plan),
            )
            if plan.opening:
                supervise(self._db, self.id, plan.opening, self._trainee)
            remember(self._db, self._trainee)

    def add(self, answer: Answer, *, last: bool) -> None:
        with transaction(self._db):
            self._insert(
                "answers",
                id=f"{self.id}-{answer.number}",
                session=self.id,
                name_key=self._key,
                scope=scope_of(answer.skill, self._plan.house),
                position=self._next_position(),
                **answer._asdict(),
            )
            if last:  # in the same commit, so that a finished exam is never left abandoned
                self._end(finished=True)
        if last:
            self._keep_what_is_earned(self._plan.house)

    def stop(self) -> None:
        with transaction(self._db):
            self._end(finished=False)
        self._keep_what_is_earned(self._plan.house)

    def _keep_what_is_earned(self, house: House | None) -> None:
        from trainer.store.milestones import record_milestones  # a drill starts sooner without it

        record_milestones(self._db, self._trainee, self._now().date(), house)

    def _end(self, *, finished: bool) -> None:
        self._insert("endings", session=self.id, ended_at=timestamp(self._now()), finished=finished)

    def _insert(self, table: str, **row: object) -> None:
        # Not `Table.insert`, which reads the schema again for every row.
        marks = ", ".join("?" * len(row))
        self._db.execute(
            f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})", [*row.values()]
        )

    def _next_position(self) -> int:
        self._position = self._position or self._last_position()
        self._position = max(self._position + 1, int(self._now().timestamp() * 1000))
        return self._position

    def _last_position(self) -> int:
        latest = """
            SELECT max(position, coalesce(
                (SELECT max(position) FROM answers WHERE session = sessions.id), 0))
            FROM sessions WHERE name_key = ? ORDER BY position DESC LIMIT 1"""
        rows = [row for key in self._trainee.keys for row in self._db.execute(latest, [key])]
        return max((row[0] for row in rows), default=0)
