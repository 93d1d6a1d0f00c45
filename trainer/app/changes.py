"""A change to a table, a course or an exam: who would lose what by it, and making it."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date, datetime
from difflib import SequenceMatcher

from msgspec import Struct
from msgspec.structs import replace
from sqlite_utils import Database

from trainer.app.school import course_of
from trainer.app.shelves import InUse
from trainer.errors import CroupierError
from trainer.files import COURSES, DRILLS, HOUSES, Source
from trainer.language import _, listed, sentences
from trainer.practice.course.course_file import Course, Files, item_key, read_course
from trainer.practice.course.progress import Progress, judge
from trainer.practice.course.qualifying import difference
from trainer.practice.course.syllabus import Syllabus
from trainer.practice.plan import Plan
from trainer.reports.progress.overview import own_house
from trainer.rules.house import House
from trainer.rules.house_file import read_house
from trainer.store import facts
from trainer.store.database import IN_LIST, transaction
from trainer.store.facts import NO_GROUP
from trainer.store.kept_files import keep_files
from trainer.store.school import Group, Trainee, school_of
from trainer.store.timeline import Timeline, timeline_of
from trainer.store.trainees import decide
from trainer.store.transcript import transcript_of
from trainer.store.versions import keep_course, plan_of
from trainer.words import quoted


class Change(Struct, frozen=True):
    edits: Files = {}  # by their keys
    group: str = NO_GROUP
    course: Source | None = None  # which that group follows from now on
    house: Source | None = None  # and its table
    # Each practical item's old label, by its new one. A file cannot say, so then it is None.
    labels: Mapping[str, str] | None = None
    is_for_all: bool = False  # every open group that follows an edited file gets it


class Revision(Struct, frozen=True):
    """What a change does to one group's course."""

    group: Group
    before: Course | None  # None if it could not be read
    after: Course
    labels: Mapping[str, str]  # each item's old one, by its new one


def change_for_all(db: Database, in_use: InUse) -> Change:
    """What `use` does. A drill's file that holds one group's own edit is no news to the rest."""
    groups = (it for it in school_of(db).groups.values() if it.course)
    held = {source.text for it in groups for source in course_of(db, it.id).files.values()}
    added = [each.source for each in in_use.added]
    edits = {
        (noun, key): source
        for (noun, key), source in in_use.edits.items()
        if noun != DRILLS.noun or source in added or source.text not in held
    }
    return Change(edits, course=in_use.course.source if in_use.course else None, is_for_all=True)


def revisions(db: Database, change: Change) -> list[Revision]:
    """Of each open group that it touches. Refuses a change that leaves one with no course."""
    found = []
    for group in school_of(db).groups.values():
        is_reached = group.id == change.group or (change.is_for_all and not group.is_pinned)
        if group.archived or not is_reached:
            continue
        before = None
        with suppress(CroupierError):
            before = course_of(db, group.id)
        if after := _after(change, group, before):
            labels = _slips(before, after) if change.labels is None else change.labels
            found.append(Revision(group, before, after, labels))
    return found


def _after(change: Change, group: Group, before: Course | None) -> Course | None:
    is_chosen = group.id == change.group
    if is_chosen and change.course:
        kept = before.files if group.course and before else None
        course = read_course(change.course, kept, change.edits)
        if group.course and before and before.house_source and not course.house:
            course = course.at(before.house_source)  # a group always has a table
    elif before and (_follows(before, change.edits) or (is_chosen and change.house)):
        course = before.revised(change.edits)
    else:
        return None
    return course.at(change.house) if is_chosen and change.house else course


def _follows(course: Course, edits: Files) -> bool:
    files = [(noun, source) for (noun, _name), source in course.files.items()]
    files.append((COURSES.noun, course.source))
    if course.house_source:
        files.append((HOUSES.noun, course.house_source))
    elif any(noun == HOUSES.noun for noun, _key in edits):
        return True  # any house may be a trainee's own
    return any(edits.get((noun, it.key), it).text != it.text for noun, it in files)


def _slips(before: Course | None, after: Course) -> dict[str, str]:
    had, has = before.practical if before else (), after.practical
    gone = [item for item in had if item_key(item) not in map(item_key, has)]
    new = [item for item in has if item_key(item) not in map(item_key, had)]
    pairs = [(label, old) for label in new for old in gone if _is_a_slip(old, label)]
    is_clear = len(pairs) == len(dict(pairs)) == len({old for _label, old in pairs})
    return dict(pairs) if is_clear else {}


def _is_a_slip(old: str, new: str) -> bool:
    """As "Shufle" is of "Shuffle". "Test 1" is not of "Test 2", nor "Count" of "Cut"."""
    one, other = item_key(old).split(), item_key(new).split()
    if len(one) != len(other):
        return "".join(one) == "".join(other)
    return re.findall(r"\d+", old) == re.findall(r"\d+", new) and all(
        map(_is_one_key_out, one, other)
    )


def _is_one_key_out(word: str, other: str) -> bool:
    """With a letter missing, wrong or misplaced, where enough is left to tell."""
    same = sum(block.size for block in SequenceMatcher(None, word, other).get_matching_blocks())
    return word == other or same >= max(len(word), len(other), 4) - 1


def consequences(db: Database, change: Change, today: date) -> list[str]:
    """All that the instructor should know first, in sentences. Nothing is saved."""
    found = revisions(db, change)
    # Those of an old backup whose files these are will be judged afresh.
    sql = f"SELECT trainee FROM to_carry_over, json_each(awaits) WHERE value {IN_LIST}"
    restored = {id for (id,) in db.execute(sql, [json.dumps([key for _noun, key in change.edits])])}
    unfit = (it for each in found for it in _cannot_be_sat(each.after, change.edits))
    spoilt = (it for each in found for it in _spoilt_papers(db, each, change.edits))
    losses = (
        _loss(db, trainee, each, change.edits, today)
        for each in found
        for trainee in school_of(db).members(each.group.id)
        if restored.isdisjoint(trainee.ids)
    )
    return [*dict.fromkeys([*unfit, *spoilt]), *filter(None, losses)]


def losses_in_moving(db: Database, trainees: list[Trainee], to: Course, today: date) -> list[str]:
    """In sentences."""
    groups = {trainee.group: school_of(db).groups[trainee.group] for trainee in trainees}
    moves = {id: Revision(group, course_of(db, id), to, {}) for id, group in groups.items()}
    found = (_loss(db, trainee, moves[trainee.group], {}, today) for trainee in trainees)
    return list(filter(None, found))


def _loss(db: Database, trainee: Trainee, revision: Revision, edits: Files, today: date) -> str:
    """They are judged twice. Empty if they lose nothing."""
    if revision.before is None:
        return ""
    timeline = timeline_of(db, trainee, today)
    item_ids = timeline.school.item_ids
    house, new_house = revision.before.house, revision.after.house
    if not (house and new_house):
        own = own_house(db, timeline)
        edit = edits.get((HOUSES.noun, own.key))
        house, new_house = house or own, new_house or (read_house(edit) if edit else own)
    try:
        before = _judged(db, timeline, revision.before, house, item_ids)
        after = _judged(db, timeline, revision.after, new_house, item_ids | _item_ids(db, revision))
    except CroupierError:  # no step arises at their own table
        return ""
    undone = {key for key, _title, done in _held(after) if not done}
    steps = listed(title for key, title, done in _held(before) if done and key in undone)
    if after.ready or not before.ready:
        return steps and _("{name} loses {steps}.", name=trainee.name, steps=steps)
    if steps:
        return _("{name} stops being ready, and loses {steps}.", name=trainee.name, steps=steps)
    return _("{name} stops being ready.", name=trainee.name)


def _judged(
    db: Database, timeline: Timeline, course: Course, house: House, item_ids: dict[str, list[str]]
) -> Progress:
    syllabus = Syllabus(course, house)
    return judge(syllabus, replace(transcript_of(db, timeline, syllabus), item_ids=item_ids))


def _held(progress: Progress) -> Iterator[tuple[str, str, bool]]:
    yield from ((f"step {it.key}", it.title, it.done) for it in progress.steps)
    yield from ((f"exam {it.exam.key}", it.exam.title, bool(it.passed_in)) for it in progress.exams)
    # A pass in an item that the course no longer lists is still shown, but is of no use.
    yield from ((f"item {it.id}", it.item, it.passed and it.required) for it in progress.practical)


def _cannot_be_sat(course: Course, edits: Files) -> Iterator[str]:
    """A course with no table of its own may be followed at any."""
    edited = [read_house(it) for (noun, _key), it in edits.items() if noun == HOUSES.noun]
    for exam in course.exams:
        own = course.exam_houses.get(exam.key, course.house)
        for house in [own] if own else edited:
            try:
                Plan(exam, house, seed=0).check()
            except CroupierError as error:
                cannot = _(
                    "{exam} cannot be sat at {house}, so nobody could become ready.",
                    exam=exam.title,
                    house=house.label,
                )
                yield sentences(cannot, str(error))


def _spoilt_papers(db: Database, revision: Revision, edits: Files) -> Iterator[str]:
    """A paper that is open stays as it was dealt."""
    for opening in school_of(db).open_papers:
        if revision.before and opening.group == revision.group.id:
            plan, edit = plan_of(db, opening.paper), edits.get((HOUSES.noun, opening.paper.house))
            is_spoilt = is_outdated(plan, revision.after, read_house(edit) if edit else plan.house)
            if is_spoilt and not is_outdated(plan, revision.before, plan.house):
                exam = plan.drill.title
                yield _("{exam} is open. A pass on that paper will not count.", exam=exam)


def is_outdated(paper: Plan, course: Course, table: House) -> bool:
    """Whether the course asks for another version of its exam. `table` is for one that has none."""
    house = course.exam_houses.get(paper.drill.key) or course.house or table
    exams = (exam for exam in course.exams if exam.key == paper.drill.key)
    return any(difference(paper.drill, paper.house, exam, house) for exam in exams)


def side_effects(db: Database, change: Change) -> list[str]:
    """What the instructor may not expect, though it costs nobody anything."""
    return [sentence for each in revisions(db, change) for sentence in _marks_kept(each)]


def _marks_kept(revision: Revision) -> Iterator[str]:
    for new, old in revision.labels.items():
        yield _("{new} keeps the marks of {old}.", new=quoted(new), old=quoted(old))


def make(db: Database, found: list[Revision], now: datetime) -> list[str]:
    """Find the revisions before the files are saved, and call this after. Says what it did."""
    said: list[str] = []
    with transaction(db):
        for each in found:
            for key, ids in _item_ids(db, each).items():
                decide(db, now, *(facts.Relabelled(id, key) for id in ids))
            said += _marks_kept(each)
            if each.before and school_of(db).members(each.group.id):
                decide(db, now, facts.Superseded(each.group.id, keep_course(db, each.before)))
            if each.group.course and (version := keep_course(db, each.after)) != each.group.course:
                decide(db, now, facts.Following(each.group.id, version))
                said.append(_("The group {group} follows the change.", group=each.group.name))
        keep_files(db)
    return list(dict.fromkeys(said))


def passed_by(db: Database) -> list[str]:
    """For whoever chooses a course or a table, and may expect it to hold for everyone."""
    school = school_of(db)
    return [
        _(
            "Those in {group} keep their course and table. "
            "`croupier trainees move NAME` takes one out.",
            group=quoted(group.name),
        )
        for group in school.groups.values()
        if group.is_pinned and not group.archived and school.members(group.id)
    ]


def _item_ids(db: Database, revision: Revision) -> dict[str, list[str]]:
    """By the key of each new label: all under which the old one may have marks."""
    ids = school_of(db).item_ids
    olds = {item_key(new): item_key(old) for new, old in revision.labels.items()}
    return {new: [old, *ids.get(old, ())] for new, old in olds.items()}
