"""`croupier report`: how one trainee, or the class, is doing."""

from pathlib import Path

import click

from trainer.cli.dates import read_date
from trainer.cli.options import (
    FILE,
    database_option,
    echo_json,
    house_in_use,
    house_option,
    json_option,
    warn_about,
)
from trainer.files import write_output
from trainer.words import printable


@click.command()
@click.argument("trainee", required=False)
@click.option(
    "--since",
    metavar="DATE",
    help='Count from this day on: 2026-03-02, "2 March", monday or "2 weeks ago".',
)
@json_option
@click.option("--html", type=FILE, help="Write a page to print or send on.")
@database_option
@house_option
def report(
    trainee: str | None,
    since: str | None,
    as_json: bool,
    html: Path | None,
    db: Path,
    house: str | None,
) -> None:
    """Show a trainee's progress, or with no name, the whole class's."""
    from trainer.practice.course.course_file import course_in_use
    from trainer.reports.progress.class_figures import class_report
    from trainer.reports.progress.trainee_figures import trainee_report
    from trainer.store.database import open_database, require_database
    from trainer.store.recording import local_now
    from trainer.store.trainees import all_trainees, known_trainee

    today = local_now().date()
    start = None if since is None else read_date(since, today)
    named = house_in_use(house) if house else None
    course = course_in_use()
    with open_database(db, create=False) as log:
        reports = [
            trainee_report(log, each, course, today, start, house=named, in_full=as_json)
            for each in (all_trainees(log) if trainee is None else [known_trainee(log, trainee)])
        ]
    for each in reports:
        warn_about(each.house)
    whole = class_report(reports, today, start)
    if html:
        from trainer.reports.progress.as_html import class_html, trainee_html

        require_database(db)
        write_output(html, class_html(whole) if trainee is None else trainee_html(reports[0]))
        click.echo(f"Wrote {printable(str(html))}. Open it in a browser.", err=as_json)
    if as_json:
        from trainer.reports.progress.as_json import report_json

        echo_json(report_json(whole))
    elif not reports:
        click.echo(f"Nobody has practised yet in {printable(str(db))}. Start with `croupier`.")
    elif not html:
        from trainer.reports.progress.class_page import class_page
        from trainer.reports.progress.trainee_page import trainee_page
        from trainer.reports.terminal import print_page

        print_page(class_page(whole) if trainee is None else trainee_page(reports[0]))
        if trainee is None:
            click.echo("\n`croupier report NAME` shows one trainee in full.")
