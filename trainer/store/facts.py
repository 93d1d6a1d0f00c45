"""All that a school decides, as facts that are only ever added.

The log keeps each as JSON under its tag: a released tag or field never changes. Where two facts
are about the same thing, the later one stands.
"""

from datetime import date, datetime
from typing import NamedTuple
from uuid import uuid4

from msgspec import Raw, Struct, json
from sqlite_utils import Database

from trainer.store.database import one, transaction

NO_GROUP = ""  # the class of a school that has no need of groups


class _Fact(Struct, frozen=True, omit_defaults=True, gc=False):
    pass


class OfTrainee(_Fact, frozen=True):
    trainee: str


class Named(OfTrainee, frozen=True, tag="named"):
    """The first makes a trainee."""

    name: str


class Numbered(OfTrainee, frozen=True, tag="numbered"):
    staff_number: str


class Reads(OfTrainee, frozen=True, tag="reads"):
    language: str


class Joined(OfTrainee, frozen=True, tag="joined"):
    """That two trainees are one person. With no `into`, that this one is apart again."""

    into: str | None


class Namesakes(OfTrainee, frozen=True, tag="namesakes"):
    """That two trainees of one name are two people, so that nobody asks again."""

    other: str


class Placed(OfTrainee, frozen=True, tag="placed"):
    group: str


class ExtraTime(OfTrainee, frozen=True, tag="extra-time"):
    percent: int


class HandedIn(OfTrainee, frozen=True, tag="handed-in"):
    """That a sitting came in their file, so that its terms need not be the school's."""

    session: str
    is_taken_back: bool = False  # a restore has shown that it was the school's own


class BroughtBack(OfTrainee, frozen=True, tag="brought-back"):
    """After they were erased. It tells a later backup from an older one."""


class Marked(OfTrainee, frozen=True, tag="marked"):
    item: str  # its id
    label: str
    passed: bool


class Admitted(OfTrainee, frozen=True, tag="admitted"):
    """That the instructor sees them in the room, sitting this paper."""

    opening: str
    is_taken_back: bool = False


class Gap(OfTrainee, frozen=True, tag="gap"):
    """That nothing was heard from their phone for a while, in a supervised sitting."""

    session: str
    question: int
    seconds: int


class Interrupted(OfTrainee, frozen=True, tag="interrupted"):
    """That an upgrade came during this sitting. It uses an attempt only if they end it."""

    session: str


class Fresh(OfTrainee, frozen=True, tag="fresh"):
    """That they were ready, after this session: no slip or break until then counts."""

    session: str


class Issued(OfTrainee, frozen=True, tag="issued"):
    """A certificate."""

    number: str
    name: str
    by: str
    expires: date | None  # its last valid day
    course: str  # the key,
    version: str  # and the version
    exams: tuple[str, ...]
    sittings: tuple[str, ...]  # the sessions of all that had been sat by then
    evidence: Raw  # all that its page says


class Revoked(OfTrainee, frozen=True, tag="revoked"):
    number: str
    reason: str


class GroupNamed(_Fact, frozen=True, tag="group-named"):
    """The first makes a group."""

    group: str
    name: str


class Following(_Fact, frozen=True, tag="following"):
    group: str
    course: str  # its version, which holds the table
    is_pinned: bool = False  # edits that are made for others pass it by


class Superseded(_Fact, frozen=True, tag="superseded"):
    """The course that a group had until now, by which a laptop may have earned a step."""

    group: str
    course: str  # its version


class Archived(_Fact, frozen=True, tag="archived"):
    """With no `sessions`, that the group is open again."""

    group: str
    sessions: str | None  # a version that lists those which its trainees had by then


class OpenToOthers(_Fact, frozen=True, tag="open-to-others"):
    """Whether someone who is not on the roster may join."""

    group: str
    allowed: bool


class SatAlone(_Fact, frozen=True, tag="sat-alone"):
    """Whether a phone may start an exam that is not open."""

    group: str
    exam: str
    allowed: bool


class Paper(Struct, frozen=True):
    """All that decides its questions."""

    exam: str  # the key,
    exam_version: str  # and the version
    house: str
    house_version: str
    seed: int


class Opened(_Fact, frozen=True, tag="opened"):
    opening: str
    group: str
    paper: Paper
    is_a_resit: bool = False


class Closed(_Fact, frozen=True, tag="closed"):
    opening: str


class Printed(_Fact, frozen=True, tag="printed"):
    paper: Paper


class Deleted(_Fact, frozen=True, tag="deleted"):
    """Of the school's own exam file."""

    exam: str
    for_good: bool  # no built-in exam comes back in its place, so a later one of this key is new
    sittings: tuple[str, ...]  # the sessions of all that were known by then
    computer: str


class Relabelled(_Fact, frozen=True, tag="relabelled"):
    item: str  # a practical item's id
    key: str  # of its new label


Fact = (
    Named
    | Numbered
    | Reads
    | Joined
    | Namesakes
    | Placed
    | ExtraTime
    | HandedIn
    | BroughtBack
    | Marked
    | Admitted
    | Gap
    | Interrupted
    | Fresh
    | Issued
    | Revoked
    | GroupNamed
    | Following
    | Superseded
    | Archived
    | OpenToOthers
    | SatAlone
    | Opened
    | Closed
    | Printed
    | Deleted
    | Relabelled
)

_DECODER: json.Decoder[Fact] = json.Decoder(Fact)


class Entry(NamedTuple):
    """A fact in the log."""

    id: str
    at: datetime  # local time
    own: bool  # this school wrote it; any other came in a trainee's file
    fact: Fact


def new_id() -> str:
    return uuid4().hex[:16]


def add_facts(db: Database, now: datetime, *facts: Fact) -> None:
    with transaction(db):
        # Never before the last, so that a clock put back cannot reorder what was decided.
        last = one(db, "SELECT coalesce(max(position), 0) FROM facts WHERE own")
        for position, fact in enumerate(facts, max(last + 1, int(now.timestamp() * 1000))):
            insert_fact(db, new_id(), position, now.isoformat(timespec="milliseconds"), fact)


def insert_fact(
    db: Database, id: str, position: int, at: str, fact: Fact, *, own: bool = True
) -> None:
    trainee = fact.trainee if isinstance(fact, OfTrainee) else None
    row = [id, position, at, own, trainee, json.encode(fact).decode()]
    db.execute("INSERT OR IGNORE INTO main.facts VALUES (?, ?, ?, ?, ?, ?)", row)


def entries_in(db: Database, schema: str = "main") -> list[Entry]:
    """In the order in which they take effect: the school's own word comes last, and so stands."""
    rows = db.execute(f"SELECT id, at, own, fact FROM {schema}.facts ORDER BY own, position, id")
    return [
        Entry(id, datetime.fromisoformat(at), bool(own), _DECODER.decode(fact))
        for id, at, own, fact in rows.fetchall()
    ]
