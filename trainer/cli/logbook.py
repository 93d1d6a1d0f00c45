"""`croupier export`, `backup`, `merge` and `restore`: a school's results, moved and kept safe."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from trainer.cli.options import FILE, database_option, files_named, group_option
from trainer.language import _
from trainer.words import printable

if TYPE_CHECKING:
    from trainer.app.logbook import MergedFile, RefusedFile

_bring_back_option = click.option(
    "--bring-back", metavar="TRAINEE", multiple=True, help="Add this one, whom you had removed."
)


@click.command()
@click.argument("name", metavar="[TRAINEE]", required=False)
@click.option("--output", type=FILE, help="Write this file, ready for Excel. Default: print.")
@group_option
@database_option
def export(name: str | None, group: str | None, output: Path | None, db: Path) -> None:
    """Write every answer, or one trainee's, as CSV."""
    from trainer.app.groups import chosen_trainees
    from trainer.app.school import open_school
    from trainer.reports.spreadsheet import save_csv, write_csv
    from trainer.store.database import protect_database, require_database
    from trainer.store.export import exported

    if output:
        protect_database(db, output)
    with (
        open_school(db, create=False) as log,
        exported(
            log, chosen_trainees(log, name, group) if name is not None or group else None
        ) as rows,
    ):
        if output:
            require_database(db)
            save_csv(output, rows)
            click.echo(_("Wrote {file}.", file=printable(str(output))), err=True)
        else:
            write_csv(sys.stdout, rows)
            sys.stdout.flush()  # so that a full disk is reported here, in plain words


@click.command()
@click.argument("file", type=click.Path(readable=False, path_type=Path))
@click.option("--trainee", "name", metavar="NAME", help="Copy only this trainee's results.")
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@database_option
def backup(file: Path, name: str | None, force: bool, db: Path) -> None:
    """Write the whole school to one file, to keep; or one trainee's results, to hand in."""
    from trainer.app import logbook
    from trainer.app.school import open_school
    from trainer.store.trainees import known_trainee

    with open_school(db, create=False) as log:
        trainee = None if name is None else known_trainee(log, name)
        click.echo(logbook.back_up(log, file, trainee, replace=force))


@click.command()
@click.argument(
    "files",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=click.Path(readable=False, path_type=Path),
)
@click.option("--join-names", is_flag=True, help="Take trainees of one name to be one person.")
@_bring_back_option
@database_option
def merge(files: tuple[Path, ...], join_names: bool, bring_back: tuple[str, ...], db: Path) -> None:
    """Add trainees' results from other computers to this database.

    A folder stands for every database in it. Files can be merged in any order and any number of
    times, and are only read. One that cannot be used adds nothing; the rest are still merged, and
    the exit status is 2.
    """
    from trainer.app import logbook
    from trainer.app.school import open_school
    from trainer.store.recording import local_now

    done = []
    with open_school(db) as log:
        paths, now = files_named(files), local_now()
        for file in logbook.merge_all(log, paths, now, bring_back, join_names=join_names):
            done.append(file)
            _say(file)
    if len(done) > 1:
        click.echo(logbook.merge_total(done))
    if not join_names and any(isinstance(it, logbook.MergedFile) and it.namesakes for it in done):
        click.echo(_("If those of one name are one person, merge again with --join-names."))
    if any(isinstance(file, logbook.RefusedFile) for file in done):
        raise click.exceptions.Exit(2)


@click.command()
@click.argument("file", type=click.Path(readable=False, path_type=Path))
@_bring_back_option
@database_option
def restore(file: Path, bring_back: tuple[str, ...], db: Path) -> None:
    """Add all of your own backup to this computer. It takes nothing away."""
    from trainer.app import logbook
    from trainer.app.school import open_school

    with open_school(db) as log:
        _say(restored := logbook.restore(log, file, file, bring_back))
    if isinstance(restored, logbook.RefusedFile):
        raise click.exceptions.Exit(2)


def _say(file: "MergedFile | RefusedFile") -> None:
    from trainer.app import logbook

    if isinstance(file, logbook.RefusedFile):
        click.echo(file.message, err=True)
    else:
        click.echo("\n  ".join([logbook.merge_heading(file), *logbook.merge_details(file)]))
        if file.merged.erased:
            click.echo(_("If you erased someone by mistake, add --bring-back NAME."))
