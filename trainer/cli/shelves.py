"""`croupier drills`, `houses`, `courses` and `use`."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from trainer.cli.options import FILE, database_option, expanded, house_in_use, warn_about
from trainer.errors import CroupierError
from trainer.files import COURSES, DRILLS, HOUSES, Shelf, Source, read_source
from trainer.language import N_, _, sentences
from trainer.outputs import write_output
from trainer.practice.course.course_file import read_course
from trainer.practice.drill_file import read_drill
from trainer.rules.house_file import read_house
from trainer.words import printable

if TYPE_CHECKING:
    from trainer.app.shelves import InUse

_HEADINGS = {"house": N_("House"), "drill": N_("Drill"), "course": N_("Course")}
_ADDED = {
    "house": N_("Added the house {key}."),
    "drill": N_("Added the drill {key}."),
    "course": N_("Added the course {key}."),
}
_IN_PLACE_OF = {
    "built-in": N_("It takes the place of the built-in one, until you delete it from {folder}."),
    "own": N_("It takes the place of your earlier copy."),
}

output_option = click.option("--output", type=FILE, help="Write the file here. Default: print it.")


@click.command()
@click.argument("name", required=False)
@output_option
def drills(name: str | None, output: Path | None) -> None:
    """List the drills, or print one to copy and edit."""

    def describe(source: Source) -> tuple[str, str]:
        drill = read_drill(source)
        title = _("{title} (exam)", title=drill.title) if drill.is_exam else drill.title
        return title, drill.about

    _show(DRILLS, name, output, describe)


@click.command()
@click.argument("name", required=False)
@output_option
def houses(name: str | None, output: Path | None) -> None:
    """List the houses, or print one to copy and edit."""

    def describe(source: Source) -> tuple[str, str]:
        house = read_house(source)
        return house.label, house.in_short

    _show(HOUSES, name, output, describe)
    if not name:
        key = house_in_use().key
        click.echo("\n" + _("In use: {key}. `croupier use HOUSE` chooses another.", key=key))


@click.command()
@click.argument("name", required=False)
@output_option
def courses(name: str | None, output: Path | None) -> None:
    """List the courses, or print one to copy and edit."""

    def describe(source: Source) -> tuple[str, str]:
        course = read_course(source)
        return course.title, course.about

    _show(COURSES, name, output, describe)
    if not name:
        key = printable(COURSES.chosen())
        click.echo("\n" + _("In use: {key}. `croupier use COURSE` chooses another.", key=key))


@click.command()
@click.argument("names", metavar="NAME_FILE_OR_FOLDER...", nargs=-1, required=True)
@database_option
def use(names: tuple[str, ...], db: Path) -> None:
    """Choose your house or course; add an instructor's files, or a folder of them."""
    from trainer.app import shelves
    from trainer.store.class_list import list_in

    sources = shelves.sources_named(expanded(names))
    now = shelves.to_use(sources, house_in_use)
    lists = [list_in(Path(name)) for name in expanded(names) if os.path.isdir(name)]  # noqa: PTH112
    effects = _in_the_school(db, now, next(filter(None, lists), None))
    for house in now.houses_checked:
        warn_about(house)
    said = {warning for house in now.houses_checked for warning in house.warnings}
    for warning in (it for source in sources for it in source.warnings if it not in said):
        click.echo(warning, err=True)
    for added in now.added:
        replaced = added.in_place_of and _(
            _IN_PLACE_OF[added.in_place_of], folder=_place(added.shelf.own)
        )
        click.echo(sentences(_(_ADDED[added.shelf.noun], key=added.key), replaced or ""))
    if now.house:
        click.echo(_("Your house is now {house}.", house=now.house.label))
    if now.course:
        click.echo(_("Your course is now {course}.", course=now.course.title))
    elif now.house and (set_house := shelves.house_of_the_course()) not in (None, now.house.label):
        click.echo(_("The steps of your course stay in its own house, {house}.", house=set_house))
    for effect in effects:
        click.echo(effect)


def _in_the_school(path: Path, now: "InUse", class_list: str | None) -> list[str]:
    """Take the files into use, and say whom that affects."""
    from trainer.app import changes, shelves
    from trainer.app.class_files import join_the_class_list
    from trainer.app.school import open_school
    from trainer.store.class_list import keep_class_list
    from trainer.store.recording import local_now
    from trainer.store.timeline import deletion_of
    from trainer.store.trainees import decide

    with open_school(path, create=False) as db:
        change = changes.change_for_all(db, now)
        revisions = changes.revisions(db, change)
        said = changes.consequences(db, change, local_now().date())
        decide(db, local_now(), *(deletion_of(db, key) for key in shelves.written_anew(db, now)))
        shelves.use(now)
        if class_list:
            keep_class_list(class_list)
            join_the_class_list(db, local_now())
        return [*changes.make(db, revisions, local_now()), *said, *changes.passed_by(db)]


def _show(
    shelf: Shelf,
    name: str | None,
    output: Path | None,
    describe: Callable[[Source], tuple[str, str]],
) -> None:
    if name and output:
        write_output(output, shelf.find(name).text)
        click.echo(_("Wrote {file}.", file=_place(output)), err=True)
    elif output:
        raise CroupierError(
            _(
                "--output writes one file. Name it: croupier {command} NAME --output FILE",
                command=f"{shelf.noun}s",
            )
        )
    elif name:
        lines = shelf.find(name).text.rstrip("\n").split("\n")
        # As UTF-8, because a Windows code page would spoil the file that this is saved to.
        click.echo("\n".join(map(printable, lines)).encode())
    else:
        _list(shelf, describe)


def _list(shelf: Shelf, describe: Callable[[Source], tuple[str, str]]) -> None:
    from trainer.reports.terminal import console, table

    listing = table(_(_HEADINGS[shelf.noun]), _("Title"), _("About"))
    listing.columns[0].no_wrap = True
    for key, path in shelf.paths().items():
        try:
            source = read_source(path)
            title, about = describe(source)
            about = sentences(about, *source.warnings)
        except CroupierError as error:
            title, about = _("Cannot be read"), str(error)
        listing.add_row(printable(key) + ("" if shelf.is_built_in(path) else " *"), title, about)
    console().print(listing)
    if any(not shelf.is_built_in(path) for path in shelf.paths().values()):
        click.echo("\n* " + _("Your own, in {folder}", folder=_place(shelf.own)))


def _place(path: Path) -> str:
    return printable(str(path))
