"""Taking one's progress from the classroom, and going on from it on a device of one's own."""

import re
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from sqlite_utils import Database

from trainer.app.school import course_of, finish_upgrade
from trainer.app.shelves import class_house
from trainer.app.standing import keep_fair_claims, keep_what_is_earned
from trainer.app.views import Reading
from trainer.app.visit import Visit
from trainer.files import HOUSES
from trainer.language import _, ngettext
from trainer.reports.page import short_page
from trainer.store.facts import Joined, Placed
from trainer.store.merge import merge_file
from trainer.store.progress_file import owner_of_file, write_progress
from trainer.store.school import Trainee, school_of
from trainer.store.trainees import decide


def file_stem(trainee: Trainee, now: datetime) -> str:
    name = re.sub(r"\W+", "-", trainee.name).strip("-") or "results"
    return f"{name}-{now.date()}"


def save_progress(db: Database, trainee: Trainee, folder: Path, now: datetime) -> Path:
    course = course_of(db, trainee.group)
    if not trainee.group and (table := class_house()) != course.house:
        course = course.at(HOUSES.find(table.key))
    path = folder / f"{file_stem(trainee, now)}.db"
    write_progress(db, path, trainee, course, now)
    return path


def open_progress(
    visit: Visit,
    trainee: Trainee,
    path: Path,
    then: Callable[[Trainee], None],
    *,
    is_their_own: bool = True,
) -> None:
    """`then` is given who they now are. A device that others use takes only the practice."""
    shown = Path(path.name)
    owner = owner_of_file(path, shown)
    go_on = partial(_go_on, visit, trainee, owner, path, then, is_their_own=is_their_own)
    if set(owner.ids) & set(trainee.ids) or not is_their_own:
        go_on()
        return
    page = short_page(
        _("Is this you?"),
        _("This file holds the progress of {name}.", name=owner.name),
        _("If that is you, your practice here is joined to it. If not, go back."),
    )
    visit.show(Reading(page, (visit.onward(_("Yes, that is me"), go_on),)))


def _go_on(
    visit: Visit,
    trainee: Trainee,
    owner: Trainee,
    path: Path,
    then: Callable[[Trainee], None],
    *,
    is_their_own: bool,
) -> None:
    db, now = visit.db, visit.now()
    merged = merge_file(db, path, Path(path.name), own=is_their_own, bring_back=owner.ids)
    finish_upgrade(db)
    keep_fair_claims(db, merged.claims, now.date())
    people = school_of(db).by_id
    if is_their_own:
        here, there = people[trainee.id], people[owner.id]
        if here != there:
            decide(db, now, Joined(here.id, there.id))
        # They may have left the group since, by opening other files.
        if owner.group and owner.group != there.group and (merged.changed or not there.group):
            decide(db, now, Placed(there.id, owner.group))
    if person := school_of(db).by_id.get(owner.id):
        keep_what_is_earned(db, person, now.date())
        then(person)
    added = sum(each.answers for each in merged.additions)
    lines = [ngettext("{count} answer was added.", "{count} answers were added.", added)]
    if not is_their_own:
        lines.append(_("Others use this computer, so the class's marks and course are left out."))
    visit.tell(_("Progress of {name}", name=owner.name), *lines)
