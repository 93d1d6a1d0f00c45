"""Houses, drills and courses as they were when they were used. Each is stored once."""

from functools import lru_cache
from hashlib import sha256

from msgspec import Struct, json
from msgspec.structs import replace
from sqlite_utils import Database

from trainer.errors import CroupierError
from trainer.files import COURSES, DRILLS, HOUSES, SHELVES, Shelf, Source
from trainer.language import remembered
from trainer.practice.course.course_file import Course, read_course
from trainer.practice.drill import Drill
from trainer.practice.drill_file import read_drill
from trainer.practice.plan import Plan
from trainer.rules.house import House
from trainer.rules.house_file import load_house, read_house
from trainer.store.database import one
from trainer.store.facts import Paper
from trainer.words import printable

_TEXTS: dict[str, str] = {}  # a digest means one text, whichever database it is in


def digest_of(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:16]


def keep_version(db: Database, text: str) -> str:
    """Call it inside a transaction. Gives the digest."""
    digest = digest_of(text)
    db.execute("INSERT OR IGNORE INTO main.versions VALUES (?, ?)", [digest, text])
    return digest


def text_at(db: Database, version: str) -> str:
    if version not in _TEXTS:
        text = one(db, "SELECT text FROM main.versions WHERE digest = ?", version)
        if text is None:
            return ""
        _TEXTS[version] = text
    return _TEXTS[version]


def house_at(db: Database, key: str, version: str) -> House:
    return _house(key, text_at(db, version))


@lru_cache(maxsize=256)
def _house(key: str, text: str) -> House:
    try:
        return read_house(_source(HOUSES, key, text))
    except CroupierError:  # an edited file must not keep the rest of a report from being read
        key = printable(key)
        return replace(load_house(), key=key, name=key, text=text, bets={}, chips={})


def drill_at(db: Database, key: str, version: str) -> Drill | None:
    """None if this release cannot read it."""
    try:
        return read_drill(_source(DRILLS, key.replace("/", "-"), text_at(db, version)))
    except CroupierError:
        return None


def keep_paper(db: Database, plan: Plan) -> Paper:
    exam, house = keep_version(db, plan.drill.source.text), keep_version(db, plan.house.text)
    return Paper(plan.drill.key, exam, plan.house.key, house, plan.seed)


def plan_of(db: Database, paper: Paper, opening: str | None = None) -> Plan:
    exam = read_drill(_source(DRILLS, paper.exam, text_at(db, paper.exam_version)))
    return Plan(exam, house_at(db, paper.house, paper.house_version), paper.seed, opening=opening)


class _File(Struct, frozen=True, array_like=True):
    noun: str
    key: str
    is_built_in: bool
    text: str


class _KeptCourse(Struct, frozen=True):
    """A course with every file that it names, so that it can be read with no other."""

    course: _File
    house: _File | None
    named: list[tuple[str, _File]]


def keep_course(db: Database, course: Course) -> str:
    def kept(noun: str, source: Source) -> _File:
        return _File(noun, source.key, _SHELF[noun].is_built_in(source.path), source.text)

    house = kept(HOUSES.noun, course.house_source) if course.house_source else None
    named = [(name, kept(noun, source)) for (noun, name), source in course.files.items()]
    version = _KeptCourse(kept(COURSES.noun, course.source), house, named)
    return keep_version(db, json.encode(version).decode())


def course_at(db: Database, version: str) -> Course:
    return _course(text_at(db, version))


@remembered(256)
def _course(text: str) -> Course:
    def source(file: _File) -> Source:
        return _source(_SHELF[file.noun], file.key, file.text, is_built_in=file.is_built_in)

    kept = json.decode(text, type=_KeptCourse)
    known = {(file.noun, name): source(file) for name, file in kept.named}
    course = read_course(source(kept.course), known)
    return course.at(source(kept.house)) if kept.house else course


_SHELF = {shelf.noun: shelf for shelf in SHELVES}


def _source(shelf: Shelf, key: str, text: str, *, is_built_in: bool = False) -> Source:
    return Source((shelf.built_in if is_built_in else shelf.own) / f"{key}.toml", text)
