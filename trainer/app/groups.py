"""Groups: each has its own course and table, and keeps its results when it is archived."""

from datetime import datetime

from sqlite_utils import Database

from trainer.errors import CroupierError
from trainer.files import Source
from trainer.language import _, figure, listed, sentences
from trainer.practice.course.course_file import Course
from trainer.practice.course.syllabus import Syllabus
from trainer.reports.page import Page, Section, plain_listing
from trainer.store import facts
from trainer.store.database import transaction
from trainer.store.openings import close_opening
from trainer.store.school import Group, Trainee, school_of
from trainer.store.timeline import timeline_of
from trainer.store.trainees import clean_name, decide, known_trainee, name_key, named
from trainer.store.versions import course_at, keep_course, keep_version
from trainer.words import quoted


def named_groups(db: Database) -> list[Group]:
    """Oldest first."""
    return school_of(db).named_groups


def group_named(db: Database, typed: str) -> Group:
    groups = named_groups(db)
    # The newest, as two schools that were restored into one may share a name.
    for group in reversed(groups):
        if typed == group.id or name_key(typed) == name_key(group.name):
            return group
    there_are = _("There are {groups}.", groups=listed(quoted(it.name) for it in groups[-10:]))
    raise CroupierError(
        sentences(
            _("No group named {typed}.", typed=quoted(typed)),
            there_are if groups else _("`croupier groups add` makes one."),
        )
    )


def chosen_trainees(db: Database, name: str | None, group: str | None) -> list[Trainee]:
    """The one named, or a group's, or the one named if they are in that group."""
    school = school_of(db)
    members = school.members(group_named(db, group).id) if group else school.trainees
    if name is None:
        return members
    ids = {each.id for each in (named(members, name) if group else ())}
    trainee = known_trainee(db, ids.pop() if len(ids) == 1 else name)
    if found := [each for each in members if each.id in trainee.ids]:
        return found
    raise CroupierError(
        _("{name} is not in {group}.", name=trainee.name, group=quoted(group or ""))
    )


def add_group(db: Database, typed: str, course: Course, table: Source, now: datetime) -> Group:
    """Its table is this one, whatever the course's file says."""
    course, id = course.at(table), facts.new_id()
    assert course.house
    Syllabus(course, course.house)  # it refuses a table at which nothing can be taught
    with transaction(db):
        name = _free_name(db, typed)
        decide(db, now, facts.GroupNamed(id, name), facts.Following(id, keep_course(db, course)))
    return school_of(db).groups[id]


def rename_group(db: Database, group: Group, typed: str, now: datetime) -> None:
    with transaction(db):
        decide(db, now, facts.GroupNamed(group.id, _free_name(db, typed, group)))


def _free_name(db: Database, typed: str, own: Group | None = None) -> str:
    if any(it != own and name_key(it.name) == name_key(typed) for it in named_groups(db)):
        raise CroupierError(
            _("There is already a group named {typed}. Choose another name.", typed=quoted(typed))
        )
    return clean_name(typed)


def archive(db: Database, group: Group, now: datetime) -> None:
    """Its results stay as they stand now, whatever is edited, merged or practised later."""
    if group.archived:
        return
    with transaction(db):
        school = school_of(db)
        for opening in school.open_papers:
            if opening.group == group.id:
                close_opening(db, opening, now)
        timelines = (timeline_of(db, each, now.date()) for each in school.members(group.id))
        sessions = " ".join(session.id for each in timelines for session in each.sessions)
        decide(db, now, facts.Archived(group.id, keep_version(db, sessions)))


def reopen(db: Database, group: Group, now: datetime) -> None:
    decide(db, now, facts.Archived(group.id, None))


def move(db: Database, trainee: Trainee, group: Group, now: datetime) -> Trainee:
    """They keep all that counts there."""
    check_open(group)
    decide(db, now, facts.Placed(trainee.id, group.id))
    return school_of(db).by_id[trainee.id]


def check_open(group: Group) -> None:
    if group.archived:
        raise CroupierError(
            _("{group} is archived, so it cannot change. Open it again first.", group=group.name)
        )


def groups_page(db: Database) -> Page:
    rows = []
    for group in named_groups(db):
        course = course_at(db, group.course or "")
        members = figure(len(school_of(db).members(group.id)))
        state = _("archived") if group.archived else _("open")
        rows.append(
            [group.name, course.title, course.house.label if course.house else "", members, state]
        )
    headings = [_("Group"), _("Course"), _("Table"), f">{_('Trainees')}", _("State")]
    return Page("", [Section("", [plain_listing(headings, rows)])])
