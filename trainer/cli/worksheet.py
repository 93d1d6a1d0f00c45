"""`croupier worksheet`."""

from contextlib import suppress
from pathlib import Path

import click

from trainer.app.groups import group_named
from trainer.app.papers import as_first_printed, keep_printed
from trainer.app.school import course_of, open_school
from trainer.cli.drill import count_option, seed_option
from trainer.cli.options import FILE, database_option, house_in_use, house_option, warn_about
from trainer.errors import CroupierError
from trainer.files import HOUSES
from trainer.language import _
from trainer.outputs import check_output, write_output
from trainer.practice.drill_file import house_for, load_drill
from trainer.practice.plan import Plan, seed_for
from trainer.store.recording import local_now
from trainer.words import printable


@click.command()
@click.argument("name", metavar="DRILL")
@seed_option
@count_option
@house_option
@click.option("--html", type=FILE, help="Write the paper here, and its key beside it.")
@click.option("--group", metavar="NAME", help="Take this group's table, and its copy of the exam.")
@database_option
def worksheet(
    name: str,
    seed: int | None,
    count: int | None,
    house: str | None,
    html: Path | None,
    group: str | None,
    db: Path,
) -> None:
    """Print a paper, and its answer key on a page of its own."""
    from trainer.reports.worksheet import as_html, as_text  # slow to import

    course = None
    if group:
        with open_school(db, create=False) as log:
            course = course_of(log, group_named(log, group).id)
    own = {each.key: each for each in course.drills} if course else {}
    drill = own.get(name.lower()) or load_drill(name)
    table = house_for(drill, house, lambda: (course and course.house) or house_in_use())
    plan = Plan(drill, table, seed_for(drill, seed), count)
    plan.check()
    files = [html, html.with_name(f"{html.stem}-key{html.suffix}")] if html else []
    for file in files:
        check_output(file)  # first, so that no paper is left with the key of another
    with suppress(CroupierError):  # a database that cannot be used is no reason to print nothing
        plan = _numbered(
            db, plan, is_from_a_file=bool(house and house.lower() not in HOUSES.paths())
        )
    warn_about(plan.house)
    if not html:
        click.echo(as_text(plan))
        return
    key = files[1]
    write_output(html, as_html(plan, key=False))
    write_output(key, as_html(plan, key=True))
    slots = {"number": plan.seed, "file": html, "key": key}
    click.echo(printable(_("Paper {number} is in {file}, and its answer key in {key}.", **slots)))


def _numbered(path: Path, plan: Plan, *, is_from_a_file: bool) -> Plan:
    """The paper that this number gave before, if the table has been edited since."""
    with open_school(path) as db:
        first = plan if is_from_a_file else as_first_printed(db, plan)
        keep_printed(db, first, local_now())
    if first.house.text != plan.house.text:
        note = _(
            "Paper {number} is as it was first printed, before the table was edited. "
            "For the table as it is now, take another number.",
            number=plan.seed,
        )
        click.echo(note, err=True)
    return first
