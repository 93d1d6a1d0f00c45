"""The class's table, course and exams, packed for a memory stick."""

from collections.abc import Collection, Iterator
from io import BytesIO, StringIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from trainer.app.class_files import CLASS_FILES
from trainer.app.desk import Desk
from trainer.app.desk.toml_draft import Draft, put
from trainer.app.shelves import readable_drills
from trainer.errors import CroupierError
from trainer.files import DRILLS, HOUSES, Source
from trainer.language import _
from trainer.practice.course.course_file import Course
from trainer.practice.drill import Drill
from trainer.practice.drill_file import own_house_file
from trainer.reports.spreadsheet import write_csv
from trainer.store.class_list import CLASS_LIST, rows_of
from trainer.words import quoted


def extras(desk: Desk) -> list[Drill]:
    """The instructor's own drills and exams, other than those that the course needs."""
    needed = {drill.key for drill in desk.course.drills}
    return [drill for drill in readable_drills() if _is_own(drill) and drill.key not in needed]


def packed(desk: Desk, chosen: Collection[str]) -> bytes:
    """A zip of the table, the course and all that it names, the chosen extras, and who is who."""
    course = desk.course
    drills = [*filter(_is_own, course.drills), *(it for it in extras(desk) if it.key in chosen)]
    texts: dict[str, str] = {}
    for source in _sources(course, desk.table_file, drills):
        if texts.setdefault(source.key, source.text) != source.text:
            raise CroupierError(
                _(
                    "Two of your files are called {name}, so they cannot share a "
                    "folder. Save one of them under another name.",
                    name=quoted(source.key),
                )
            )
    how = _(
        "Start croupier, and choose “Open my instructor's files” on its home screen. "
        "Then give it this folder, or the memory stick that it is on."
    )
    write_csv(names := StringIO(), rows_of(desk.members), "\r\n")
    archive = BytesIO()
    with ZipFile(archive, "w", ZIP_DEFLATED) as files:
        files.writestr(f"{CLASS_FILES}/Read me.txt", how)
        files.writestr(f"{CLASS_FILES}/{CLASS_LIST}", names.getvalue().encode("utf-8-sig"))
        for key, text in texts.items():
            files.writestr(f"{CLASS_FILES}/{key}.toml", text)
    return archive.getvalue()


def _sources(course: Course, house: Source, drills: list[Drill]) -> Iterator[Source]:
    """Each names the others by their keys: a path on this computer means nothing on a laptop."""
    yield _for_this_table(course, house)
    houses = [house]
    for drill in drills:
        draft = Draft(drill.source.text)
        if drill.house:
            houses.append(own_house_file(drill))
            draft.put(["house"], houses[-1].key)
        yield Source(drill.source.path, draft.text)
    yield from (each for each in houses if not HOUSES.is_built_in(each.path))


def _for_this_table(course: Course, house: Source) -> Source:
    draft = Draft(course.source.text)
    draft.put(["house"], house.key)
    draft.put(["exams"], [exam.key for exam in course.exams])
    entries = draft.get("steps")
    for place, step in enumerate(course.steps):
        if isinstance(entries[place], str):
            entries[place] = step.drill.key
        else:
            put(entries[place], "drill", step.drill.key)
    return Source(Path(f"{course.key}.toml"), draft.text)


def _is_own(drill: Drill) -> bool:
    return not DRILLS.is_built_in(drill.source.path)
