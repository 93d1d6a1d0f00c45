"""Starting a group at the desk, and making one of a class that had none."""

from datetime import date

from sqlite_utils import Database

from trainer.app import changes, groups
from trainer.app.desk import Desk
from trainer.app.desk.editor import new_key
from trainer.app.desk.toml_draft import Draft
from trainer.errors import CroupierError
from trainer.files import COURSES, Source
from trainer.language import _
from trainer.practice.course.course_file import read_course
from trainer.store import facts
from trainer.store.database import transaction
from trainer.store.kept_files import keep_files
from trainer.store.school import Group


def start_group(like: Desk, name: str) -> Group:
    """With a copy of that group's course, in which only supervised sittings qualify.

    It shares that group's table only until one of them changes it.
    """
    old, db = like.course, like.db
    draft = Draft(old.source.text)
    draft.put(["house"], None)
    draft.put(["supervised"], True)
    source = Source(COURSES.own / f"{new_key(like, COURSES, name)}.toml", draft.text)
    with transaction(db):
        course = read_course(source, old.files)
        group = groups.add_group(db, name, course, like.table_file, like.now())
        COURSES.add(source)
        keep_files(db)
    return group


def losses_in_grouping(db: Database, today: date) -> list[str]:
    """A group has one table, where a class may have left the choice to each trainee."""
    desk = Desk(db)
    return changes.losses_in_moving(db, desk.members, desk.course.at(desk.table_file), today)


def group_the_class(desk: Desk, name: str) -> Group:
    """Its course stays as it is, and so does all that the instructor has allowed."""
    school, db = desk.school, desk.db
    if any(opening.group == desk.group for opening in school.open_papers):
        raise CroupierError(_("An exam is open. Close it first."))
    with transaction(db):
        group = groups.add_group(db, name, desk.course, desk.table_file, desk.now())
        desk.decide(*(facts.Placed(trainee.id, group.id) for trainee in desk.members))
        for (old, exam), allowed in school.sat_alone.items():
            if old == desk.group:
                desk.decide(facts.SatAlone(group.id, exam, allowed))
        if not school.groups[desk.group].open_to_others:
            desk.decide(facts.OpenToOthers(group.id, False))
    return group
