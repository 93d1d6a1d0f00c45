"""`croupier certificate` and `certificates`: what an instructor signs."""

from pathlib import Path

import click

from trainer.app import certificates as certificate_work
from trainer.app.school import open_school
from trainer.cli.options import FILE, database_option
from trainer.language import _
from trainer.outputs import check_output, write_output
from trainer.reports.page import Page, Section
from trainer.reports.terminal import print_page
from trainer.store.recording import local_now
from trainer.store.trainees import known_trainee
from trainer.words import printable


@click.command()
@click.argument("trainee")
@click.option("--by", metavar="NAME", default="", help="Who issues it.")
@click.option("--html", type=FILE, required=True, help="The page to write, print and sign.")
@database_option
def certificate(trainee: str, by: str, html: Path, db: Path) -> None:
    """Issue a ready trainee's certificate, or print it again. Or say what is missing."""
    now = local_now()
    check_output(html)  # first, so that none is issued unseen
    with open_school(db, create=False) as log:
        try:
            handed = certificate_work.certificate_for(log, known_trainee(log, trainee), by, now)
        except certificate_work.NotReadyError as error:
            click.echo("\n  ".join([str(error), *error.missing]))
            raise click.exceptions.Exit(1) from None
        write_output(html, certificate_work.html_of(log, handed.certificate))
    click.echo("\n  ".join([certificate_work.handed_sentence(handed, now.date()), *handed.missing]))
    click.echo(
        _("Wrote {file}. Open it in a browser, print it and sign it.", file=printable(str(html)))
    )


@click.group(invoke_without_command=True)
@click.option("--search", metavar="TEXT", default="", help="Part of a name or of a number.")
@click.option("--due", is_flag=True, help="Only those that are due for renewal.")
@database_option
@click.pass_context
def certificates(ctx: click.Context, search: str, due: bool, db: Path) -> None:
    """List the certificates that were issued; or reprint or revoke one."""
    if ctx.invoked_subcommand:
        return
    today = local_now().date()
    with open_school(db, create=False) as log:
        found = [it for it in certificate_work.register(log, today, search) if it.is_due or not due]
    if found:
        print_page(Page("", [Section("", [certificate_work.register_listing(found, today)])]))
    else:
        click.echo(_("No certificate was found."))


@certificates.command()
@click.argument("number")
@click.option("--html", type=FILE, required=True, help="The page to write.")
@database_option
def reprint(number: str, html: Path, db: Path) -> None:
    """Write any certificate again, by its number."""
    with open_school(db, create=False) as log:
        entry = certificate_work.numbered(log, number, local_now().date())
        write_output(html, certificate_work.html_of(log, entry.certificate))
    click.echo(_("Wrote {file}.", file=printable(str(html))))


@certificates.command()
@click.argument("number")
@click.option("--reason", metavar="TEXT", default="", help="Why. The register shows it.")
@database_option
def revoke(number: str, reason: str, db: Path) -> None:
    """Revoke a certificate. A new one needs new passes."""
    with open_school(db, create=False) as log:
        entry = certificate_work.revoke(log, number, reason, local_now())
    number, name = entry.certificate.issued.number, entry.trainee.name
    click.echo(_("Certificate {number} of {name} was revoked.", number=number, name=name))
