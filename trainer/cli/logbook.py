"""`croupier export`, `backup`, `merge` and `trainees`: a class's results, moved and kept tidy."""

import sys
from datetime import UTC, datetime
from pathlib import Path

import click
from click.core import ParameterSource

from trainer.cli.options import FILE, database_option, files_named
from trainer.errors import CroupierError
from trainer.words import printable


@click.command()
@click.argument("name", metavar="[TRAINEE]", required=False)
@click.option("--output", type=FILE, help="Write this file, ready for Excel. Default: print.")
@database_option
def export(name: str | None, output: Path | None, db: Path) -> None:
    """Write every answer, or one trainee's, as CSV."""
    from trainer.reports.spreadsheet import save_csv, write_csv
    from trainer.store.database import open_database, protect_database, require_database
    from trainer.store.export import exported
    from trainer.store.trainees import known_trainee

    if output:
        protect_database(db, output)
    with (
        open_database(db, create=False) as log,
        exported(log, None if name is None else known_trainee(log, name)) as rows,
    ):
        if output:
            require_database(db)
            save_csv(output, rows)
            click.echo(f"Wrote {printable(str(output))}.", err=True)
        else:
            write_csv(sys.stdout, rows)
            sys.stdout.flush()  # so that a full disk is reported here, in plain words


@click.command()
@click.argument("file", type=click.Path(readable=False, path_type=Path))
@click.option("--trainee", "name", metavar="NAME", help="Copy only this trainee's results.")
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@database_option
def backup(file: Path, name: str | None, force: bool, db: Path) -> None:
    """Write a copy of the database, to keep or hand in."""
    from trainer.app import logbook
    from trainer.store.database import open_database

    with open_database(db, create=False) as log:
        written = logbook.back_up(log, file, name, replace=force)
    click.echo(logbook.backup_sentence(written))
    if warning := logbook.backup_warning(written):
        click.echo(warning, err=True)


@click.command()
@click.argument(
    "files",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=click.Path(readable=False, path_type=Path),
)
@database_option
def merge(files: tuple[Path, ...], db: Path) -> None:
    """Add other computers' results to this database.

    A folder stands for every database in it. Files can be merged in any order and any number of
    times, and are only read. One that cannot be used adds nothing; the rest are still merged, and
    the exit status is 2.
    """
    from trainer.app import logbook
    from trainer.store.database import open_database

    done = []
    with open_database(db) as log:
        for file in logbook.merge_all(log, files_named(files)):
            done.append(file)
            if isinstance(file, logbook.RefusedFile):
                click.echo(file.message, err=True)
                continue
            click.echo(logbook.merge_heading(file))
            for line in logbook.merge_details(file.merged):
                click.echo(f"  {line}")
    if len(done) > 1:
        click.echo(logbook.merge_total(done))
    if any(isinstance(file, logbook.RefusedFile) for file in done):
        raise click.exceptions.Exit(2)


@click.group(invoke_without_command=True)
@database_option
@click.pass_context
def trainees(ctx: click.Context, db: Path) -> None:
    """List the trainees, or rename or remove one."""
    if ctx.invoked_subcommand:
        return
    from trainer.app import logbook
    from trainer.reports.terminal import print_page
    from trainer.store.database import open_database

    with open_database(db, create=False) as log:
        everyone = logbook.class_list(log)
    if everyone:
        print_page(logbook.class_list_page(everyone))
        click.echo(f"\nDatabase: {printable(str(db))}")
    else:
        click.echo(f"No trainees yet in {printable(str(db))}.")


@trainees.command()
@click.argument("old")
@click.argument("new")
@click.option("--yes", is_flag=True, help="Do not ask before joining two trainees.")
@database_option
def rename(old: str, new: str, yes: bool, db: Path) -> None:
    """Rename a trainee, or join a misspelt name to the right one.

    The change holds when the same files are merged again. To undo it, rename OLD to OLD.
    """
    from trainer.app import logbook
    from trainer.store.activity import activity_of
    from trainer.store.database import open_database
    from trainer.store.rename import rename_trainee

    with open_database(_database(db), create=False) as log:
        if warning := logbook.join_warning(log, old, new):
            click.echo(warning, err=True)
            # A script has nobody to answer, and a join can be undone.
            asks = not yes and sys.stdin.isatty() and sys.stdout.isatty()
            if asks and not _agrees("Join them?", "Nothing was renamed."):
                return
        trainee = rename_trainee(log, old, new, datetime.now(UTC))
        click.echo(logbook.renamed_sentence(old, activity_of(log, trainee)))


@trainees.command()
@click.argument("name")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@database_option
def remove(name: str, yes: bool, db: Path) -> None:
    """Erase a trainee and all their results, for good."""
    from trainer.app import logbook
    from trainer.store.activity import activity_of
    from trainer.store.database import open_database
    from trainer.store.remove import remove_trainee

    with open_database(_database(db), create=False) as log:
        trainee = logbook.trainee_to_erase(log, name)
        activity = activity_of(log, trainee)
        if yes or _agrees(logbook.erase_question(activity), "Nothing was erased."):
            remove_trainee(log, trainee)
            click.echo(logbook.erased_sentence(activity))


def _database(own: Path) -> Path:
    """A subcommand's `--db` if one was typed, and otherwise that of `trainees`."""
    ctx = click.get_current_context()
    typed = ctx.get_parameter_source("db") is ParameterSource.COMMANDLINE
    return Path(ctx.parent.params["db"]) if ctx.parent and not typed else own


def _agrees(question: str, if_not: str) -> bool:
    try:
        agreed = click.confirm(question, err=True)
    except click.Abort:
        click.echo(err=True)
        raise CroupierError(f"{if_not} Answer y, or add --yes.") from None
    if not agreed:
        click.echo(if_not)
    return agreed
