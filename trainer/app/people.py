"""Who is who: renaming, joining and parting trainees, their marks and grants, and erasing one."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date, datetime
from itertools import combinations

from sqlite_utils import Database

from trainer.app.groups import check_open
from trainer.app.school import course_of
from trainer.app.standing import keep_what_is_earned, overview
from trainer.errors import CroupierError
from trainer.language import _, figure, listed, ngettext, sentences
from trainer.practice.course.course_file import LONGEST_ITEM, item_key
from trainer.practice.course.progress import Practical
from trainer.practice.course.transcript import READY
from trainer.reports.page import Page, Section, plain_listing
from trainer.reports.progress.scores import grouped
from trainer.store import facts
from trainer.store.database import transaction
from trainer.store.kept_files import keep_files
from trainer.store.school import Trainee, school_of
from trainer.store.timeline import timeline_of
from trainer.store.totals import activity_of
from trainer.store.trainees import (
    clean_name,
    decide,
    former_names,
    known_trainee,
    name_key,
    named,
)
from trainer.store.transcript import milestones_in
from trainer.words import printable, quoted

MOST_EXTRA_TIME = 1000  # percent


def rename(db: Database, trainee: Trainee, typed: str, now: datetime) -> Trainee:
    """Only the label changes, even if someone else has that name."""
    decide(db, now, facts.Named(trainee.id, clean_name(typed)))
    return school_of(db).by_id[trainee.id]


def join(db: Database, trainee: Trainee, into: Trainee, now: datetime) -> Trainee:
    """One person, with the results of both and the name of `into`."""
    decide(db, now, facts.Joined(trainee.id, into.id))
    joined = school_of(db).by_id[into.id]
    keep_what_is_earned(db, joined, now.date())
    return joined


def part(db: Database, id: str, now: datetime) -> Trainee:
    """Undo a joining. Answers given since then stay with the one whom they were joined to."""
    decide(db, now, facts.Joined(id, None))
    return school_of(db).by_id[id]


def cautions(db: Database, trainee: Trainee, today: date) -> Iterator[str]:
    """For when their results have grown or shrunk, by a merge, a joining or a parting."""
    timeline = timeline_of(db, trainee, today)
    if any(each.name == READY and each.reached for each in milestones_in(db, timeline)):
        with suppress(CroupierError):  # the reports say what is wrong with the course
            if not overview(db, trainee, today).progress.finished:
                yield _("{name} was ready, and is not now.", name=trainee.name)
    theirs = {session.id for session in timeline.sessions}
    for each in timeline.school.certificates(trainee):
        if not (each.revoked or theirs.issuperset(each.issued.sittings)):
            yield _(
                "Certificate {number} was issued with another trainee's exams. "
                "Check it, and revoke it if it is wrong.",
                number=each.issued.number,
            )


def joined_as(db: Database, trainee: Trainee) -> dict[str, str]:
    """The names of those who were joined to them and could be parted, by id."""
    school = school_of(db)

    def was_someone(alone: Trainee) -> bool:
        """Any other id is only a former name."""
        said = (school.about(alone, sort) for sort in (facts.Placed, facts.Numbered, facts.Marked))
        return any(map(list, said)) or bool(activity_of(db, alone).sessions)

    return {id: school.names[id] for id in trainee.joined if was_someone(Trainee(id, ""))}


def namesakes(db: Database, among: Iterable[Trainee]) -> list[tuple[Trainee, Trainee]]:
    """Pairs who may be one person, with at least one of these in each. The one to keep is first."""
    school, wanted = school_of(db), {trainee.id for trainee in among}
    known_first = sorted(school.trainees, key=lambda it: not (it.group or it.staff_number))
    known_first.sort(key=lambda it: not school.is_own(it.id))

    def are_two(one: Trainee, other: Trainee) -> bool:
        said = (fact.other for _day, fact in school.about(one, facts.Namesakes))
        numbers = {one.staff_number, other.staff_number} - {""}
        return len(numbers) > 1 or not set(other.ids).isdisjoint(said)

    return [
        (one, other)
        for alike in grouped((name_key(each.name), each) for each in known_first).values()
        for one, other in combinations(alike, 2)
        if {one.id, other.id} & wanted and not (are_two(one, other) or are_two(other, one))
    ]


def keep_apart(db: Database, one: Trainee, other: Trainee, now: datetime) -> None:
    decide(db, now, facts.Namesakes(one.id, other.id))


def join_namesakes(db: Database, among: Iterable[Trainee], now: datetime) -> list[Trainee]:
    """Those who were joined. Not one who could be either of two with staff numbers."""
    pairs, joined = namesakes(db, among), {}
    for other, ones in grouped((other, one) for one, other in pairs).items():
        by_id = school_of(db).by_id
        if len({one.staff_number for one in ones} - {""}) < 2 and by_id[other.id].id == other.id:
            into = join(db, other, by_id[ones[0].id], now)
            joined[into.id] = into
    return list(joined.values())


def join_warning(db: Database, trainee: Trainee, other: Trainee) -> str:
    return ngettext(
        "{other} is already a trainee, with {count} answer. "
        "This joins {name} and {other} into one person. It can be undone.",
        "{other} is already a trainee, with {count} answers. "
        "This joins {name} and {other} into one person. It can be undone.",
        activity_of(db, other).answers,
        name=quoted(trainee.name),
        other=quoted(other.name),
    )


def other_meant_by(db: Database, trainee: Trainee, typed: str) -> Trainee | None:
    """By a present name or an id. Refuses a name that several others have."""
    school = school_of(db)
    found = [school.by_id[typed]] if typed in school.by_id else named(school.trainees, typed)
    others = [each for each in found if each.id != trainee.id]
    return known_trainee(db, typed) if others[1:] else next(iter(others), None)


def renamed_sentence(db: Database, old: str, now: Trainee) -> str:
    return ngettext(
        "{old} is now {new}, who has {count} answer.",
        "{old} is now {new}, who has {count} answers.",
        activity_of(db, now).answers,
        old=quoted(old),
        new=quoted(now.name),
    )


def class_list_page(db: Database) -> Page:
    school, rows = school_of(db), []
    uses = Counter(name_key(each.name) for each in school.trainees)
    for each in school.trainees:
        done = activity_of(db, each)
        rows.append(
            {
                _("Trainee"): each.name,
                _("Id"): each.id if uses[name_key(each.name)] > 1 else "",
                _("Staff number"): each.staff_number,
                _("Group"): school.groups[each.group].name,
                f">{_('Sessions')}": figure(done.sessions),
                f">{_('Answers')}": figure(done.answers),
                _("Last session"): printable(done.last_day),
                _("Other names"): ", ".join(former_names(school, each)),
            }
        )
    headings = [heading for heading in rows[0] if any(row[heading] for row in rows)]
    cells = ([row[heading] for heading in headings] for row in rows)
    return Page("", [Section("", [plain_listing(headings, cells)])])


# The instructor's word


def give_mark(
    db: Database, trainee: Trainee, typed: str, now: datetime, *, passed: bool
) -> Practical:
    check_open(school_of(db).groups[trainee.group])
    with transaction(db):
        id, label = _item_named(db, trainee, typed, now)
        decide(db, now, facts.Marked(trainee.id, id, label, passed))
        keep_files(db)
    keep_what_is_earned(db, trainee, now.date())  # it may be the last thing that was missing
    return next(it for it in overview(db, trainee, now.date()).progress.practical if it.id == id)


def _item_named(db: Database, trainee: Trainee, typed: str, now: datetime) -> tuple[str, str]:
    """A course that lists its items takes no other, so that a slip of the keys loses no mark."""
    course = course_of(db, trainee.group)
    for each in overview(db, trainee, now.date()).progress.practical:
        if item_key(each.item) == item_key(typed) and (each.required or not course.practical):
            return each.id, each.item
    if course.practical:
        raise CroupierError(
            _(
                "{course} has no practical item {typed}. It has {items}.",
                course=quoted(course.title),
                typed=quoted(typed),
                items=listed(map(quoted, course.practical)),
            )
        )
    item = " ".join(typed.split())
    if not item_key(item) or len(item) > LONGEST_ITEM or printable(item) != item:
        raise CroupierError(
            _(
                "{typed} cannot be a practical item. Use 1 to {most} printable characters.",
                typed=quoted(typed),
                most=LONGEST_ITEM,
            )
        )
    return item_key(item), item


def give_extra_time(db: Database, trainee: Trainee, typed: str, now: datetime) -> int:
    """For the exams that they begin from now on, on this computer or their phone."""
    digits = typed.strip().removesuffix("%").strip() or "0"
    if not (digits.isdecimal() and len(digits) < 10 and int(digits) <= MOST_EXTRA_TIME):
        raise CroupierError(
            _(
                "{typed} cannot be extra time. Give a whole percent from 0 to {most}, such as 25.",
                typed=quoted(typed),
                most=MOST_EXTRA_TIME,
            )
        )
    decide(db, now, facts.ExtraTime(trainee.id, int(digits)))
    return int(digits)


# Erasing


def trainee_to_erase(db: Database, typed: str) -> Trainee:
    """Refuses a former name: whoever typed it may expect less to go."""
    trainee = known_trainee(db, typed)
    if name_key(typed) in map(name_key, former_names(school_of(db), trainee)):
        raise CroupierError(
            _(
                "{typed} is now {name}. Give that name to erase it all.",
                typed=quoted(typed),
                name=quoted(trainee.name),
            )
        )
    return trainee


def erase_words(db: Database, trainee: Trainee) -> tuple[str, str]:
    """What to ask before, and what to say after."""
    school, answers = school_of(db), activity_of(db, trainee).answers
    name = trainee.name
    if others := former_names(school, trainee):
        name = _("{name} (also {others})", name=name, others=listed(others))
    numbers = listed(each.issued.number for each in school.certificates(trainee))
    before = sentences(
        ngettext(
            "Erase {name} and {count} answer?",
            "Erase {name} and {count} answers?",
            answers,
            name=name,
        ),
        numbers and _("Their certificates go too: {numbers}.", numbers=numbers),
        _("This cannot be undone."),
    )
    after = sentences(
        ngettext(
            "Erased {name} and {count} answer.",
            "Erased {name} and {count} answers.",
            answers,
            name=name,
        ),
        _("Backups and handed-in files still have them."),
    )
    return before, after
