"""`croupier verify`: check files of recorded coups."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from trainer.catalogs import ENGLISH
from trainer.cli.options import (
    FILE,
    PATH,
    column_option,
    echo_json,
    files_named,
    house_in_use,
    house_option,
    json_option,
    layout_option,
)
from trainer.errors import CroupierError
from trainer.language import _, figure, ngettext, sentences, switch_to
from trainer.records.formats.opening import STANDARD_INPUT
from trainer.records.layout import Layout, load_layout, read_field
from trainer.records.verifying import ShowProgress, verify_files
from trainer.reports.findings import findings_json, findings_page, findings_rows, left_out, refusal
from trainer.reports.layout_advice import shows_a_layout
from trainer.reports.spreadsheet import check_csv_output, save_csv
from trainer.reports.terminal import console, print_page
from trainer.rules import House, Record
from trainer.words import printable, quoted

# What a long file has said is remembered, and Python would look through it again and again.
_OBJECTS_BETWEEN_COLLECTIONS = 1_000_000


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, type=PATH)
@layout_option
@column_option
@click.option("--encoding", metavar="NAME", help="The text's encoding, if it is an unusual one.")
@click.option("--sheet", metavar="NAME", help="One sheet of a workbook. Default: all.")
@click.option("--separator", metavar="TEXT", help="What stands between cells, if it is unusual.")
@click.option(
    "--zero", type=click.Choice(["card", "padding"]), help="What a 0 in a third card's place is."
)
@click.option("--decimal", type=click.Choice(["point", "comma"]), help="The mark before decimals.")
@click.option("--output", type=FILE, help="Write every finding to this CSV file.")
@house_option
@json_option
def verify(
    files: tuple[Path, ...],
    layout: str | None,
    columns: tuple[str, ...],
    output: Path | None,
    house: str | None,
    as_json: bool,
    **layout_keys: Any,
) -> None:
    """Check recorded coups: the draw, the calls and the pay.

    A FILE is CSV, TSV, a workbook, JSON or JSON Lines; - is standard input. It needs a column for
    each hand's cards, and whatever else it records is checked too:

    \b
      player,banker,winner,bet,stake,paid
      Kh 2d 5c,4s Qh 4d,Banker,Banker,35,33.25

    The exit status is 1 if there are faults, and 2 if anything could not be read.
    """
    if as_json:
        switch_to(ENGLISH)
    if not files and sys.stdin.isatty():
        raise CroupierError(_("Name a file of hands, as in `croupier verify hands.csv`."))
    paths = files_named(files) or [STANDARD_INPUT]
    if output:
        check_csv_output(output, paths)
    rules = house_in_use(house)
    reading = _layout(layout, columns) | Layout(**layout_keys)
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    with _progress() as progress:
        found = verify_files(paths, rules, reading, progress)
    if found.is_refused:
        raise CroupierError(refusal(found))
    if output:
        save_csv(output, findings_rows(found))
    if as_json:
        echo_json(findings_json(found))
    else:
        print_page(findings_page(rules, found))
        if output:
            click.echo(_("Every finding is in {file}.", file=printable(str(output))))
        elif more := left_out(found):
            click.echo(
                _(
                    "{count} more not shown. Add --output findings.csv to get them all.",
                    count=figure(more),
                )
            )
    raise click.exceptions.Exit(2 if found.unreadable else 1 if found.faults else 0)


def records_to_drill(
    path: Path, house: House, layout: str | None, columns: tuple[str, ...]
) -> tuple[Record, ...]:
    """The coups of `drill --from`, which are read as `verify` reads them."""
    records: list[Record] = []
    found = verify_files([path], house, _layout(layout, columns), keep=records)
    if found.is_refused:
        raise CroupierError(refusal(found))
    name, rows = printable(path.name), [it for it in found.unreadable if not shows_a_layout(it)]
    for question in filter(shows_a_layout, found.unreadable):
        click.echo(f"{name}: {question.message}", err=True)
    if rows:
        warning = ngettext(
            "{file}: left out {count} unreadable row, from line {line}.",
            "{file}: left out {count} unreadable rows, from line {line}.",
            len(rows),
            file=name,
            line=rows[0].place.line or 1,
        )
        click.echo(sentences(warning, _("`croupier verify` says why.")), err=True)
    if not records:
        raise CroupierError(_("{file} has no coup to drill on.", file=quoted(path.name)))
    return tuple(records)


def _layout(name: str | None, columns: tuple[str, ...]) -> Layout:
    """The layout named, with the header that each `--column` gives a field."""
    named = {}
    for text in columns:
        field, equals, header = text.partition("=")
        if not equals:
            message = _(
                '--column {text} needs a field and a header, as in player="Punto cards".',
                text=quoted(text),
            )
            raise CroupierError(message)
        named[read_field(field)] = header.strip()
    return (load_layout(name) if name else Layout()) | Layout(named)


@contextmanager
def _progress() -> Iterator[ShowProgress]:
    """A bar on a terminal, which shows only once a file has proved long."""
    if not sys.stderr.isatty():
        yield lambda name, done: None
        return
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

    errors = console(stderr=True)
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
    bar = Progress(*columns, console=errors, transient=True, auto_refresh=False)
    task = bar.add_task("", total=1)

    def show(name: str, done: float) -> None:
        if errors.is_interactive:
            bar.update(task, description=printable(name), completed=done, refresh=True)
            bar.start()

    try:
        yield show
    finally:
        if bar.live.is_started:
            bar.stop()
