"""`croupier backup`, `merge` and `restore`: a school's results, moved and kept safe."""

from pathlib import Path

import click

from trainer.app import logbook
from trainer.app.logbook import MergedFile, RefusedFile
from trainer.app.school import open_school
from trainer.cli.options import PATH, database_option, files_named
from trainer.language import _
from trainer.store.recording import local_now
from trainer.store.trainees import known_trainee

_bring_back_option = click.option(
    "--bring-back", metavar="TRAINEE", multiple=True, help="Add this one, whom you had removed."
)


@click.command()
@click.argument("file", type=PATH)
@click.option("--trainee", "name", metavar="NAME", help="Copy only this trainee's results.")
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@database_option
def backup(file: Path, name: str | None, force: bool, db: Path) -> None:
    """Write the whole school to one file, to keep; or one trainee's results, to hand in."""
    with open_school(db, create=False) as log:
        trainee = None if name is None else known_trainee(log, name)
        click.echo(logbook.back_up(log, file, trainee, replace=force))


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=PATH)
@click.option("--join-names", is_flag=True, help="Take trainees of one name to be one person.")
@_bring_back_option
@database_option
def merge(files: tuple[Path, ...], join_names: bool, bring_back: tuple[str, ...], db: Path) -> None:
    """Add trainees' results from other computers to this database.

    A folder stands for every database in it. Files can be merged in any order and any number of
    times, and are only read. One that cannot be used adds nothing; the rest are still merged, and
    the exit status is 2.
    """
    done = []
    with open_school(db) as log:
        paths, now = files_named(files), local_now()
        for file in logbook.merge_all(log, paths, now, bring_back, join_names=join_names):
            done.append(file)
            _say(file)
    if len(done) > 1:
        click.echo(logbook.merge_total(done))
    if not join_names and any(isinstance(it, MergedFile) and it.namesakes for it in done):
        click.echo(_("If those of one name are one person, merge again with --join-names."))
    if any(isinstance(file, RefusedFile) for file in done):
        raise click.exceptions.Exit(2)


@click.command()
@click.argument("file", type=PATH)
@_bring_back_option
@database_option
def restore(file: Path, bring_back: tuple[str, ...], db: Path) -> None:
    """Add all of your own backup to this computer. It takes nothing away."""
    with open_school(db) as log:
        _say(restored := logbook.restore(log, file, file, bring_back))
    if isinstance(restored, RefusedFile):
        raise click.exceptions.Exit(2)


def _say(file: MergedFile | RefusedFile) -> None:
    if isinstance(file, RefusedFile):
        click.echo(file.message, err=True)
    else:
        click.echo("\n  ".join([logbook.merge_heading(file), *logbook.merge_details(file)]))
        if file.merged.erased:
            click.echo(_("If you erased someone by mistake, add --bring-back NAME."))
