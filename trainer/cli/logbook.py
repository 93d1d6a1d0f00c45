"""`croupier export`, `backup`, `merge` and `trainees`: a class's results, moved and kept tidy."""

import sys
from datetime import UTC, datetime
from pathlib import Path

import click
from click.core import ParameterSource

from trainer.cli.options import FILE, database_option
from trainer.errors import CroupierError
from trainer.words import counted, listed, printable, quoted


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
    from trainer.store.backup import write_backup
    from trainer.store.database import open_database, require_database
    from trainer.store.trainees import known_trainee

    with open_database(db, create=False) as log:
        require_database(db)
        trainee = None if name is None else known_trainee(log, name)
        answers = counted(write_backup(log, file, trainee, overwrite=force), "answer")
    whose = f" by {trainee.name}" if trainee else ""
    click.echo(f"Wrote {answers}{whose} to {printable(str(file))}.")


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

    Files can be merged in any order and any number of times, and are only read. One that cannot
    be used adds nothing; the rest are still merged, and the exit status is 2.
    """
    from trainer.store.database import open_database
    from trainer.store.merge import RefusedFileError, merge_file

    answers = refused = 0
    with open_database(db) as log:
        for file in files:
            try:
                merged = merge_file(log, file)
            except RefusedFileError as error:
                click.echo(error, err=True)
                refused += 1
                continue
            click.echo(f"{printable(str(file))}: {'merged' if merged.changed else 'nothing new'}.")
            for added in merged.additions:
                answers += added.answers
                click.echo(
                    f"  {added.trainee} ({'new' if added.new else 'already here'}): "
                    f"{counted(added.answers, 'answer')}, {counted(added.sessions, 'session')}"
                )
            for name, trainee in merged.joined:
                click.echo(f"  Joined {quoted(name)} to {quoted(trainee)}.")
    if len(files) > 1:
        left_out = f" {counted(refused, 'file')} could not be merged." if refused else ""
        used = counted(len(files) - refused, "file")
        click.echo(f"Added {counted(answers, 'answer')} from {used}.{left_out}")
    raise click.exceptions.Exit(2 if refused else 0)


@click.group(invoke_without_command=True)
@database_option
@click.pass_context
def trainees(ctx: click.Context, db: Path) -> None:
    """List the trainees, or rename or remove one."""
    if ctx.invoked_subcommand:
        return
    from trainer.reports.terminal import console, table
    from trainer.store.database import open_database
    from trainer.store.roll import entry_of
    from trainer.store.trainees import all_trainees

    with open_database(db, create=False) as log, log.atomic():
        entries = {trainee.name: entry_of(log, trainee) for trainee in all_trainees(log)}
    if not entries:
        click.echo(f"No trainees yet in {printable(str(db))}.")
        return
    roll = table("Trainee", ">Sessions", ">Answers", "Last session", "Other names")
    for name, entry in entries.items():
        counts = f"{entry.sessions:,}", f"{entry.answers:,}"
        roll.add_row(name, *counts, printable(entry.last_day), ", ".join(entry.other_names))
    console().print(roll)
    click.echo(f"\nDatabase: {printable(str(db))}")


@trainees.command()
@click.argument("old")
@click.argument("new")
@database_option
def rename(old: str, new: str, db: Path) -> None:
    """Rename a trainee, or join a misspelt name to the right one.

    The change holds when the same files are merged again. To undo it, rename OLD to OLD.
    """
    from trainer.store.database import open_database
    from trainer.store.rename import rename_trainee
    from trainer.store.roll import entry_of

    with open_database(_database(db), create=False) as log:
        trainee = rename_trainee(log, old, new, datetime.now(UTC))
        answers = counted(entry_of(log, trainee).answers, "answer")
    click.echo(f"{quoted(old)} is now {quoted(trainee.name)}, who has {answers}.")


@trainees.command()
@click.argument("name")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@database_option
def remove(name: str, yes: bool, db: Path) -> None:
    """Erase a trainee and all their results, for good."""
    from trainer.store.database import open_database
    from trainer.store.remove import remove_trainee
    from trainer.store.roll import entry_of
    from trainer.store.trainees import known_trainee, name_key

    with open_database(_database(db), create=False) as log:
        trainee = known_trainee(log, name)
        if name_key(name) != name_key(trainee.name):  # whoever typed it may expect less to go
            raise CroupierError(
                f"{quoted(name)} is now {quoted(trainee.name)}. Give that name to erase it all."
            )
        entry = entry_of(log, trainee)
        also = f" (also {listed(entry.other_names)})" if entry.other_names else ""
        what = f"{trainee.name}{also} and {counted(entry.answers, 'answer')}"
        if not (yes or _agrees(f"Erase {what}? This cannot be undone.")):
            click.echo("Nothing was erased.")
            return
        remove_trainee(log, trainee)
    click.echo(f"Erased {what}. Backups and handed-in files still have them.")


def _database(own: Path) -> Path:
    """A subcommand's `--db` if one was typed, and otherwise that of `trainees`."""
    ctx = click.get_current_context()
    typed = ctx.get_parameter_source("db") is ParameterSource.COMMANDLINE
    return Path(ctx.parent.params["db"]) if ctx.parent and not typed else own


def _agrees(question: str) -> bool:
    try:
        return click.confirm(question, err=True)
    except click.Abort:
        click.echo(err=True)
        raise CroupierError("Nothing was erased. Answer y, or add --yes.") from None
