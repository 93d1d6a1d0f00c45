"""`croupier mark` and `certificate`: the record that an instructor signs."""

from pathlib import Path

import click

from trainer.cli.options import FILE, database_option
from trainer.files import write_output
from trainer.words import printable


@click.command()
@click.argument("trainee")
@click.argument("item")
@click.argument("result", type=click.Choice(["pass", "fail"], case_sensitive=False))
@database_option
def mark(trainee: str, item: str, result: str, db: Path) -> None:
    """Record your own mark for a practical item, such as the shuffle."""
    from trainer.app.record import give_mark
    from trainer.store.database import open_database
    from trainer.store.recording import local_now
    from trainer.store.trainees import known_trainee

    with open_database(db, create=False) as log:
        who = known_trainee(log, trainee)
        marked = give_mark(log, who, item, local_now(), passed=result == "pass")
    click.echo(f"{who.name} has {'passed' if marked.passed else 'failed'} {marked.item}.")
    if not marked.required:
        click.echo("The course has no practical items, so this mark is shown but decides nothing.")


@click.command()
@click.argument("trainee")
@click.option("--html", type=FILE, required=True, help="The page to write, print and sign.")
@database_option
def certificate(trainee: str, html: Path, db: Path) -> None:
    """Write a ready trainee's record, for you to sign. For anyone else, say what is missing."""
    from trainer.app.record import NotReadyError, certificate_for
    from trainer.store.database import open_database
    from trainer.store.recording import local_now
    from trainer.store.trainees import known_trainee

    with open_database(db, create=False) as log:
        try:
            page = certificate_for(log, known_trainee(log, trainee), local_now().date())
        except NotReadyError as error:
            click.echo(error)
            for sentence in error.missing:
                click.echo(f"  {sentence}")
            raise click.exceptions.Exit(1) from None
    write_output(html, page)
    click.echo(f"Wrote {printable(str(html))}. Open it in a browser, print it and sign it.")
