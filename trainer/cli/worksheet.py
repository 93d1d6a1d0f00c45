"""`croupier worksheet`."""

from pathlib import Path

import click

from trainer.cli.drill import count_option, seed_option
from trainer.cli.options import FILE, house_in_use, house_option, warn_about
from trainer.files import check_output, write_output
from trainer.practice.drill_file import house_for, load_drill
from trainer.practice.plan import Plan, seed_for
from trainer.words import printable


@click.command()
@click.argument("name", metavar="DRILL")
@seed_option
@count_option
@house_option
@click.option("--html", type=FILE, help="Write the paper here, and its key beside it.")
def worksheet(
    name: str, seed: int | None, count: int | None, house: str | None, html: Path | None
) -> None:
    """Print a paper, and its answer key on a page of its own."""
    from trainer.reports.worksheet import as_html, as_text

    drill = load_drill(name)
    plan = Plan(drill, house_for(drill, house, house_in_use), seed_for(drill, seed), count)
    warn_about(plan.house)
    if not html:
        click.echo(as_text(plan))
        return
    key = html.with_name(f"{html.stem}-key{html.suffix}")
    check_output(key)  # first, so that no paper is left with the key of another
    write_output(html, as_html(plan, key=False))
    write_output(key, as_html(plan, key=True))
    click.echo(printable(f"Paper {plan.seed} is in {html}, and its answer key in {key}."))
