"""`croupier report`, `gradebook` and `export`: how one trainee, or the class, is doing."""

import sys
from collections.abc import Iterable
from pathlib import Path

import click

from trainer.app.groups import chosen_trainees
from trainer.app.results import gradebook_csv
from trainer.app.school import open_school, timelines
from trainer.cli.dates import read_date
from trainer.cli.options import (
    FILE,
    database_option,
    echo_json,
    group_option,
    house_in_use,
    house_option,
    json_option,
    warn_about,
)
from trainer.language import _
from trainer.outputs import write_output
from trainer.reports.progress.as_json import report_json
from trainer.reports.progress.class_figures import class_report
from trainer.reports.progress.class_page import class_page
from trainer.reports.progress.trainee_figures import trainee_report
from trainer.reports.progress.trainee_page import trainee_page
from trainer.reports.spreadsheet import save_csv, write_csv
from trainer.store.database import protect_database, require_database
from trainer.store.export import exported
from trainer.store.recording import local_now
from trainer.words import printable

output_option = click.option(
    "--output", type=FILE, help="Write this file, ready for Excel. Default: print."
)


@click.command()
@click.argument("trainee", required=False)
@click.option(
    "--since",
    metavar="DATE",
    help='Count from this day on: 2026-03-02, "2 March", monday or "2 weeks ago".',
)
@json_option
@click.option("--html", type=FILE, help="Write a page to print or send on.")
@group_option
@database_option
@house_option
def report(
    trainee: str | None,
    since: str | None,
    as_json: bool,
    html: Path | None,
    group: str | None,
    db: Path,
    house: str | None,
) -> None:
    """Show a trainee's progress, or with no name, the whole class's."""
    today = local_now().date()
    start = None if since is None else read_date(since, today)
    named = house_in_use(house) if house else None
    with open_school(db, create=False) as log:
        reports = [
            trainee_report(log, timeline, course, start, house=named, in_full=as_json)
            for timeline, course in timelines(log, chosen_trainees(log, trainee, group), today)
        ]
    for each in reports:
        warn_about(each.house)
    whole = class_report(reports, today, start)
    if html:
        from trainer.reports.progress.as_html import class_html, trainee_html  # slow to import

        require_database(db)
        write_output(html, class_html(whole) if trainee is None else trainee_html(reports[0]))
        click.echo(_("Wrote {file}. Open it in a browser.", file=printable(str(html))), err=as_json)
    if as_json:
        echo_json(report_json(whole))
    elif not reports:
        click.echo(
            _("Nobody has practised yet in {file}. Start with `croupier`.", file=printable(str(db)))
        )
    elif not html:
        from trainer.reports.terminal import print_page  # slow to import

        print_page(class_page(whole) if trainee is None else trainee_page(reports[0]))
        if trainee is None:
            click.echo("\n" + _("`croupier report NAME` shows one trainee in full."))


@click.command()
@output_option
@group_option
@database_option
def gradebook(output: Path | None, group: str | None, db: Path) -> None:
    """Write the gradebook as CSV: a header, then one row for each trainee."""
    with open_school(db, create=False) as log:
        rows = list(gradebook_csv(log, chosen_trainees(log, None, group), local_now().date()))
    _write(rows, output, db)


@click.command()
@click.argument("name", metavar="[TRAINEE]", required=False)
@output_option
@group_option
@database_option
def export(name: str | None, group: str | None, output: Path | None, db: Path) -> None:
    """Write every answer, or one trainee's, as CSV."""
    if output:
        protect_database(db, output)
    with open_school(db, create=False) as log:
        chosen = chosen_trainees(log, name, group) if name is not None or group else None
        with exported(log, chosen) as rows:
            _write(rows, output, db)


def _write(rows: Iterable[Iterable[object]], output: Path | None, db: Path) -> None:
    if output:
        require_database(db)
        save_csv(output, rows)
        click.echo(_("Wrote {file}.", file=printable(str(output))), err=True)
    else:
        write_csv(sys.stdout, rows)
        sys.stdout.flush()  # so that a full disk is reported here, in plain words
