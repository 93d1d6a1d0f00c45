"""`croupier drills`, `houses` and `use`."""

from collections.abc import Callable
from pathlib import Path

import click

from trainer.cli.options import house_in_use, warn_about
from trainer.errors import CroupierError
from trainer.files import DRILLS, HOUSES, Shelf, Source, choose_house, read_source
from trainer.practice.drill import Drill
from trainer.practice.drill_file import house_for, own_house_file, read_drill
from trainer.practice.plan import Plan
from trainer.rules.house import House
from trainer.rules.house_file import read_house
from trainer.toml_table import TomlTable, top_keys
from trainer.words import printable, quoted


@click.command()
@click.argument("name", required=False)
def drills(name: str | None) -> None:
    """List the drills, or print one to copy and edit."""

    def describe(source: Source) -> tuple[str, str]:
        drill = read_drill(source)
        return drill.title + " (exam)" * drill.is_exam, drill.about

    _show(DRILLS, name, describe)


@click.command()
@click.argument("name", required=False)
def houses(name: str | None) -> None:
    """List the houses, or print one to copy and edit."""

    def describe(source: Source) -> tuple[str, str]:
        house = read_house(source)
        return house.name, house.in_short

    _show(HOUSES, name, describe)
    if not name:
        click.echo(f"\nIn use: {house_in_use().key}. `croupier use HOUSE` chooses another.")


@click.command()
@click.argument("names", metavar="HOUSE_OR_FILE...", nargs=-1, required=True)
def use(names: tuple[str, ...]) -> None:
    """Choose your house; add an instructor's house and drill files."""
    sources = [HOUSES.find(name) for name in names]
    # Check every file before copying any, so that a bad one changes nothing.
    new_houses = [(source, read_house(source)) for source in sources if not _is_drill(source)]
    new_drills = [read_drill(source) for source in sources if _is_drill(source)]
    usual = new_houses[-1][1] if new_houses else house_in_use()
    for _, house in new_houses:
        warn_about(house)
    for drill in new_drills:
        _check(drill, usual)
    named = {source.key for source, _ in new_houses}
    brought = [own_house_file(drill) for drill in new_drills if drill.house]
    for source in brought:
        if source.key not in named:
            _refuse_to_displace(source)
    additions = [
        *_one_for_each_key(HOUSES, [*brought, *(source for source, _ in new_houses)]),
        *_one_for_each_key(DRILLS, [drill.source for drill in new_drills]),
    ]

    for shelf, source in additions:
        _add(shelf, source)
    if new_houses:
        choose_house(usual.key)
        click.echo(f"Your house is now {usual.name}.")


def _check(drill: Drill, usual: House) -> None:
    house = house_for(drill, None, lambda: usual)
    warn_about(house)
    Plan(drill, house, seed=0).check()


def _refuse_to_displace(source: Source) -> None:
    """A drill may bring a newer copy of a house, but must not swap the rules under another."""
    if path := HOUSES.paths().get(source.key):
        name = TomlTable.parse(read_source(path)).raw("name")
        if name != TomlTable.parse(source).raw("name"):
            raise CroupierError(
                f"{_place(source.path)}: your house {quoted(source.key)} is another table, "
                f"{quoted(str(name))}. Give this file another name, or name it after "
                "`croupier use` too, to replace that house."
            )


def _one_for_each_key(shelf: Shelf, sources: list[Source]) -> list[tuple[Shelf, Source]]:
    found: dict[str, Source] = {}
    for source in sources:
        if (first := found.setdefault(source.key, source)).text != source.text:
            raise CroupierError(
                f"{_place(first.path)} and {_place(source.path)} differ, and would both be the "
                f"{shelf.noun} {quoted(source.key)}. Give one of them another name."
            )
    return [(shelf, source) for source in found.values()]


def _is_drill(source: Source) -> bool:
    keys = top_keys(source)
    return "bets" not in keys and ("title" in keys or "skills" in keys)


def _add(shelf: Shelf, source: Source) -> None:
    if shelf.is_built_in(source.path) or source.path.parent == shelf.own:
        return
    old = shelf.paths().get(source.key)
    shelf.add(source)
    if old and shelf.is_built_in(old):
        note = f", in place of the built-in one until you delete it from {_place(shelf.own)}"
    else:
        note = ", in place of your earlier copy" if old else ""
    click.echo(f"Added the {shelf.noun} {source.key}{note}.")


def _show(shelf: Shelf, name: str | None, describe: Callable[[Source], tuple[str, str]]) -> None:
    if name:
        lines = shelf.find(name).text.rstrip("\n").split("\n")
        # As UTF-8, because a Windows code page would spoil the file that this is saved to.
        click.echo("\n".join(map(printable, lines)).encode())
        return
    from trainer.reports.terminal import console, table

    listing = table(shelf.noun.title(), "Title", "About")
    listing.columns[0].no_wrap = True
    for key, path in shelf.paths().items():
        try:
            title, about = describe(read_source(path))
        except CroupierError as error:
            title, about = "Cannot be read", str(error)
        listing.add_row(printable(key) + ("" if shelf.is_built_in(path) else " *"), title, about)
    console().print(listing)
    if any(not shelf.is_built_in(path) for path in shelf.paths().values()):
        click.echo(f"\n* Your own, in {_place(shelf.own)}")


def _place(path: Path) -> str:
    return printable(str(path))
