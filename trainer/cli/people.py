"""`croupier trainees`, `groups` and `mark`: who is in the school, and their practical marks."""

import sys
from contextlib import suppress
from pathlib import Path

import click

from trainer.app import changes, people
from trainer.app import groups as group_work
from trainer.app.school import course_of, open_school
from trainer.cli.options import FILE, database_option, house_in_use, house_option
from trainer.errors import CroupierError
from trainer.files import COURSES, HOUSES, Source
from trainer.language import _, pgettext, sentences
from trainer.practice.course.course_file import course_in_use, read_course
from trainer.reports.terminal import print_page
from trainer.rules.money import plain_text
from trainer.store.facts import NO_GROUP
from trainer.store.kept_files import keep_files
from trainer.store.recording import local_now
from trainer.store.school import school_of
from trainer.store.trainees import all_trainees, known_trainee, name_key, remove_trainee
from trainer.words import printable


@click.group(invoke_without_command=True)
@database_option
@click.pass_context
def trainees(ctx: click.Context, db: Path) -> None:
    """List the trainees; or import, rename, move or remove them."""
    if ctx.invoked_subcommand:
        return
    with open_school(db, create=False) as log:
        if all_trainees(log):
            print_page(people.class_list_page(log))
            click.echo("\n" + _("Database: {file}", file=printable(str(db))))
        else:
            click.echo(_("No trainees yet in {file}.", file=printable(str(db))))


@trainees.command("import")
@click.argument("file", type=FILE)
@click.option("--group", metavar="NAME", help="Without it, they follow the course in use.")
@database_option
def import_names(file: Path, group: str | None, db: Path) -> None:
    """Add the names in a spreadsheet or CSV file, with their staff numbers. Twice adds nobody."""
    from trainer.app import name_lists, roster

    with open_school(db) as log:
        to = group_work.group_named(log, group) if group else school_of(log).groups[NO_GROUP]
        names = name_lists.read_file(file)
        found = roster.add_to_roster(log, to, names.people, local_now())
    for note in [*names.notes, *(each.note for each in found if each.note), roster.summary(found)]:
        click.echo(note)


@trainees.command()
@click.argument("old")
@click.argument("new")
@click.option("--yes", is_flag=True, help="Do not ask before joining two trainees.")
@database_option
def rename(old: str, new: str, yes: bool, db: Path) -> None:
    """Rename a trainee, or join them to the one whom NEW means.

    To part them again, give OLD twice: their name before the joining, or their id.
    """
    with open_school(db, create=False) as log:
        trainee, now = known_trainee(log, old), local_now()
        ids, joined = trainee.ids, people.joined_as(log, trainee)
        to_part = [id for id, name in joined.items() if name_key(old) in (id, name_key(name))]
        if to_part and name_key(old) == name_key(new) and (old == new or old != trainee.name):
            trainee = [people.part(log, id, now) for id in to_part][-1]
        elif other := people.other_meant_by(log, trainee, new):
            click.echo(people.join_warning(log, trainee, other), err=True)
            # A script has nobody to answer, and a join can be undone.
            asks = not yes and sys.stdin.isatty() and sys.stdout.isatty()
            if asks and not _agrees(_("Join them?"), _("Nothing was renamed.")):
                return
            trainee = people.join(log, trainee, other, now)
        elif new != trainee.id:
            trainee = people.rename(log, trainee, new, now)
        click.echo(people.renamed_sentence(log, old, trainee))
        for each in dict.fromkeys(school_of(log).by_id[id] for id in ids):
            for caution in people.cautions(log, each, now.date()) if each.ids != ids else ():
                click.echo(caution, err=True)


@trainees.command()
@click.argument("name", metavar="TRAINEE")
@click.option("--group", metavar="NAME", help="Without it, they follow the course in use.")
@database_option
def move(name: str, group: str | None, db: Path) -> None:
    """Move a trainee to a group. They keep all that counts there."""
    with open_school(db, create=False) as log:
        to = group_work.group_named(log, group) if group else school_of(log).groups[NO_GROUP]
        trainee, now, losses = known_trainee(log, name), local_now(), []
        with suppress(CroupierError):  # a course that cannot be read must not hold them there
            losses = changes.losses_in_moving(log, [trainee], course_of(log, to.id), now.date())
        group_work.move(log, trainee, to, now)
    if group:
        click.echo(_("{name} is now in {group}.", name=trainee.name, group=to.name))
    else:
        click.echo(_("{name} is now in no group.", name=trainee.name))
    for loss in losses:
        click.echo(loss)


@trainees.command()
@click.argument("name")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@database_option
def remove(name: str, yes: bool, db: Path) -> None:
    """Erase a trainee and all their results, for good."""
    with open_school(db, create=False) as log:
        trainee = people.trainee_to_erase(log, name)
        question, done = people.erase_words(log, trainee)
        if yes or _agrees(question, _("Nothing was erased.")):
            remove_trainee(log, trainee)
            click.echo(done)


@click.group(invoke_without_command=True)
@database_option
@click.pass_context
def groups(ctx: click.Context, db: Path) -> None:
    """List the groups; or add, archive or reopen one."""
    if ctx.invoked_subcommand:
        return
    with open_school(db, create=False) as log:
        if group_work.named_groups(log):
            print_page(group_work.groups_page(log))
        else:
            click.echo(_("There are no groups. Every trainee follows the course in use."))


@groups.command()
@click.argument("name")
@click.option("--course", metavar="NAME", help="A course's name or file. Default: the one in use.")
@house_option
@database_option
def add(name: str, course: str | None, house: str | None, db: Path) -> None:
    """Add a group. Its table is --house, else its course's, else the one in use."""
    chosen = read_course(COURSES.find(course)) if course else course_in_use()
    table = chosen.house if chosen.house and not house else house_in_use(house)
    source = Source(HOUSES.own / f"{table.key}.toml", table.text)
    with open_school(db) as log:
        group = group_work.add_group(log, name, chosen, source, local_now())
        keep_files(log)
    added = {"group": group.name, "course": chosen.title, "house": table.label}
    click.echo(_("Added {group}, which follows {course} at the {house} table.", **added))


@groups.command()
@click.argument("name")
@database_option
def archive(name: str, db: Path) -> None:
    """Keep a group's results as they stand now."""
    with open_school(db, create=False) as log:
        group_work.archive(log, group := group_work.group_named(log, name), local_now())
    click.echo(_("{group} is archived. Its results stay as they are now.", group=group.name))


@groups.command()
@click.argument("name")
@database_option
def reopen(name: str, db: Path) -> None:
    """Open an archived group again."""
    with open_school(db, create=False) as log:
        group_work.reopen(log, group := group_work.group_named(log, name), local_now())
    click.echo(_("{group} is open again.", group=group.name))


@click.command()
@click.argument("trainee")
@click.argument("item")
@click.argument("result", type=click.Choice(["pass", "fail"], case_sensitive=False))
@database_option
def mark(trainee: str, item: str, result: str, db: Path) -> None:
    """Record your own mark for a practical item, such as the shuffle."""
    with open_school(db, create=False) as log:
        who = known_trainee(log, trainee)
        marked = people.give_mark(log, who, item, local_now(), passed=result == "pass")
    if marked.passed:
        click.echo(_("{name} has passed {item}.", name=who.name, item=marked.item))
    else:
        click.echo(_("{name} has failed {item}.", name=who.name, item=marked.item))
    if not marked.required:
        click.echo(
            _("The course has no practical items, so this mark is shown but decides nothing.")
        )


def _agrees(question: str, if_not: str) -> bool:
    # Translators: every word that may be typed to agree, with spaces between.
    yes = ["y", "yes", *pgettext("typed for", "yes").lower().split()]
    try:
        typed = click.prompt(f"{question} [y/N]", "", show_default=False, err=True)
    except click.Abort:
        click.echo(err=True)
        raise CroupierError(sentences(if_not, _("Answer y, or add --yes."))) from None
    if not (agreed := plain_text(typed).strip().lower() in yes):
        click.echo(if_not)
    return agreed
