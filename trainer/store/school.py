"""The school as its facts leave it: who is who, in which group, with which marks."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Literal, TypeVar
from weakref import WeakKeyDictionary

from msgspec import Struct
from msgspec.structs import replace
from sqlite_utils import Database

from trainer.store import facts
from trainer.store.database import one
from trainer.store.facts import NO_GROUP, Entry, Paper, entries_in

RENEWAL_OPENS = timedelta(days=30)  # before a certificate's last day

F = TypeVar("F", bound=facts.OfTrainee)


class Trainee(Struct, frozen=True):
    id: str
    name: str
    joined: tuple[str, ...] = ()  # the ids of those who turned out to be this person
    staff_number: str = ""
    group: str = NO_GROUP

    @property
    def ids(self) -> tuple[str, ...]:
        return (self.id, *self.joined)


class Group(Struct, frozen=True):
    id: str
    name: str = ""
    course: str | None = None  # its version; with none, it follows the course in use
    archived: Entry | None = None
    open_to_others: bool = True
    is_pinned: bool = False


class Opening(Struct, frozen=True):
    """One paper, for those whom the instructor admits."""

    id: str
    group: str
    paper: Paper
    is_a_resit: bool
    opened_at: datetime
    is_open: bool = True


class Certificate(Struct, frozen=True):
    issued: facts.Issued
    day: date
    revoked: facts.Revoked | None = None

    def status(self, today: date) -> Literal["valid", "expired", "revoked"]:
        if self.revoked:
            return "revoked"
        return "expired" if self.issued.expires and self.issued.expires < today else "valid"

    def is_due(self, today: date) -> bool:
        """For renewal."""
        expires = self.issued.expires
        return not self.revoked and expires is not None and today >= expires - RENEWAL_OPENS


class School:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        self.groups = {NO_GROUP: Group(NO_GROUP)}
        self.openings: dict[str, Opening] = {}  # oldest first
        self.sat_alone: dict[tuple[str, str], bool] = {}  # by group and exam
        self.printed: list[Paper] = []
        self.deleted: list[tuple[datetime, facts.Deleted]] = []
        self.item_ids: dict[str, list[str]] = {}  # by the key of a new label, oldest first
        self.names: dict[str, str] = {}  # of every id, whether it was joined to another or not
        self._about: defaultdict[str, list[int]] = defaultdict(list)  # places in `entries`
        self._past: dict[str, School] = {}  # by archived group
        for place, entry in enumerate(entries):
            if isinstance(entry.fact, facts.OfTrainee):
                self._about[entry.fact.trainee].append(place)
            self._take(entry)

    def _take(self, entry: Entry) -> None:
        match fact := entry.fact:
            case facts.Named():
                self.names[fact.trainee] = fact.name
            case facts.GroupNamed():
                self._change(fact.group, name=fact.name)
            case facts.Following():
                self._change(fact.group, course=fact.course, is_pinned=fact.is_pinned)
            case facts.Archived():
                self._change(fact.group, archived=entry if fact.sessions else None)
            case facts.OpenToOthers():
                self._change(fact.group, open_to_others=fact.allowed)
            case facts.SatAlone():
                self.sat_alone[fact.group, fact.exam] = fact.allowed
            case facts.Opened():
                opening = Opening(fact.opening, fact.group, fact.paper, fact.is_a_resit, entry.at)
                self.openings.setdefault(opening.id, opening)
            case facts.Closed() if fact.opening in self.openings:
                self.openings[fact.opening] = replace(self.openings[fact.opening], is_open=False)
            case facts.Printed():
                self.printed.append(fact.paper)
            case facts.Deleted():
                self.deleted.append((entry.at, fact))
                if fact.for_good:  # the next exam of this key starts closed
                    self.sat_alone = {
                        it: to for it, to in self.sat_alone.items() if it[1] != fact.exam
                    }
            case facts.Relabelled():
                self.item_ids.setdefault(fact.key, []).append(fact.item)

    def _change(self, group: str, **changes: object) -> None:
        self.groups[group] = replace(self.groups.get(group, Group(group)), **changes)

    # Who is who

    @cached_property
    def _joined_to(self) -> dict[str, str]:
        """A trainee's file may join only those of whom the school itself has said nothing."""
        into: dict[str, str] = {}
        for entry in self.entries:
            fact = entry.fact
            if isinstance(fact, facts.Joined) and (entry.own or not self.is_own(fact.trainee)):
                into.pop(fact.trainee, None)
                # Two computers may have joined a pair each way round.
                if fact.into in self.names and _followed(into, fact.into) != fact.trainee:
                    into[fact.trainee] = fact.into
        return {id: _followed(into, id) for id in into}

    def is_own(self, id: str) -> bool:
        return any(self.entries[place].own for place in self._about.get(id, ()))

    @cached_property
    def trainees(self) -> list[Trainee]:
        """By name."""
        joined = defaultdict(list)
        for id, into in sorted(self._joined_to.items()):
            joined[into].append(id)
        found = [self._trainee(id, joined[id]) for id in self.names if id not in self._joined_to]
        return sorted(found, key=lambda it: (it.name.casefold(), it.staff_number, it.id))

    def _trainee(self, id: str, joined: list[str]) -> Trainee:
        number, group = "", NO_GROUP
        for each in (*joined, id):  # what is said of the one who stays comes last, and stands
            for place in self._about[each]:
                match self.entries[place].fact:
                    case facts.Numbered() as fact:
                        number = fact.staff_number
                    case facts.Placed() as fact if fact.group in self.groups:
                        group = fact.group
        return Trainee(id, self.names[id], tuple(joined), number, group)

    @cached_property
    def by_id(self) -> dict[str, Trainee]:
        """Also by the ids that were joined to them."""
        return {id: trainee for trainee in self.trainees for id in trainee.ids}

    def members(self, group: str) -> list[Trainee]:
        """An archived group keeps those who have moved on since."""
        then = self.as_it_stood(group)
        return [trainee for trainee in then.trainees if trainee.group == group]

    @cached_property
    def named_groups(self) -> list[Group]:
        """Oldest first. Restoring an old backup can leave an empty twin of an upgrade's group."""
        groups = [group for group in self.groups.values() if group.course]
        pinned = Counter(group.name for group in groups if group.is_pinned)
        return [it for it in groups if pinned[it.name] < 2 or self.members(it.id)]

    def as_it_stood(self, group: str) -> "School":
        """When the group was archived, if it was."""
        archived = self.groups[group].archived
        if archived is None or archived is self.entries[-1]:
            return self
        if group not in self._past:
            self._past[group] = School(self.entries[: self.entries.index(archived) + 1])
        return self._past[group]

    def courses_since(self, group: str, moment: datetime) -> Iterator[str]:
        """The versions that it has had since then, and has no longer."""
        for _id, at, _own, fact in self.entries:
            if isinstance(fact, facts.Superseded) and fact.group == group and at > moment:
                yield fact.course

    # One trainee

    def about(self, trainee: Trainee, sort: type[F]) -> Iterator[tuple[date, F]]:
        """Oldest first, each with its day."""
        for place in sorted(at for id in trainee.ids for at in self._about.get(id, ())):
            entry = self.entries[place]
            if isinstance(entry.fact, sort):
                yield entry.at.date(), entry.fact

    def extra_time(self, trainee: Trainee) -> int:
        """In percent."""
        return [0, *(fact.percent for _, fact in self.about(trainee, facts.ExtraTime))][-1]

    def language(self, trainee: Trainee) -> str | None:
        """The one that they chose, if they have."""
        return [None, *(fact.language for _, fact in self.about(trainee, facts.Reads))][-1]

    def certificates(self, trainee: Trainee) -> list[Certificate]:
        """Oldest first."""
        revoked = {fact.number: fact for _, fact in self.about(trainee, facts.Revoked)}
        issued = self.about(trainee, facts.Issued)
        return [Certificate(fact, day, revoked.get(fact.number)) for day, fact in issued]

    def handed_in_by(self, trainee: Trainee) -> set[str]:
        """The ids of the sittings."""
        latest = {fact.session: fact for _, fact in self.about(trainee, facts.HandedIn)}
        return {id for id, fact in latest.items() if not fact.is_taken_back}

    def admitted_to(self, trainee: Trainee) -> set[str]:
        """The ids of the openings."""
        latest = {fact.opening: fact for _, fact in self.about(trainee, facts.Admitted)}
        return {id for id, fact in latest.items() if not fact.is_taken_back}

    def is_admitted(self, trainee: Trainee, opening: Opening) -> bool:
        return opening.id in self.admitted_to(trainee)

    @cached_property
    def open_papers(self) -> list[Opening]:
        return [opening for opening in self.openings.values() if opening.is_open]


def _followed(into: dict[str, str], id: str) -> str:
    while id in into:
        id = into[id]
    return id


_SCHOOLS: WeakKeyDictionary[Database, tuple[int, School]] = WeakKeyDictionary()
# The last that was read, for a new connection to the same facts. A stamp is random, or else 0.
_LATEST: deque[tuple[int, School]] = deque(maxlen=1)


def school_of(db: Database) -> School:
    """It is read again only when a fact has changed, here or in another process."""
    stamp = one(db, "SELECT facts_stamp FROM this_computer")
    if db not in _SCHOOLS or _SCHOOLS[db][0] != stamp:
        same = (known for known in tuple(_LATEST) if stamp and known[0] == stamp)
        _SCHOOLS[db] = next(same, None) or (stamp, School(entries_in(db)))
        _LATEST.append(_SCHOOLS[db])
    return _SCHOOLS[db][1]
