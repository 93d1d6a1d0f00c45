"""The layouts that the desk has saved, and finding the one that was made for a file."""

import re
import unicodedata
from contextlib import suppress
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from trainer.errors import CroupierError
from trainer.files import LARGEST_TOML, Source, delete_file, names_from, read_source
from trainer.language import _
from trainer.records.formats.opening import Upload, open_sheets
from trainer.records.formats.sheet import HEADER_WITHIN
from trainer.records.layout import LAYOUTS, Layout, read_layout
from trainer.records.verification import Verification
from trainer.words import quoted

LONGEST_NAME = 40


def saved() -> dict[str, Layout]:
    """Those that can be read, by name, the latest first."""
    layouts = []
    for name, path in LAYOUTS.paths().items():
        with suppress(CroupierError, OSError):
            layouts.append((path.stat().st_mtime, name, read_layout(read_source(path))))
    return {name: layout for _time, name, layout in sorted(layouts, reverse=True)}


def saved_for(file: Upload, plain: Verification) -> tuple[str, Layout] | None:
    """`plain` is what the file gives with no layout."""
    headers = [columns.header for _place, columns in plain.headers]
    is_unicode = not any(
        fix.encoding for it in (*plain.cautions, *plain.unreadable[:1]) for fix in it.fixes
    )
    for name, layout in saved().items():
        # Two sources may share their headers. Cards that can be read as ranks are not numbered.
        if plain.coups and layout.numbered_cards:
            continue
        is_plain = not (layout.separator or layout.card_key or layout.sheet)
        if (is_plain and any(map(layout.is_for, headers))) or _shows_its_header(file, layout):
            return name, replace(layout, encoding=None) if is_unicode else layout
    return None


def _shows_its_header(file: Upload, layout: Layout) -> bool:
    """Some files have to be opened in the layout's own way first."""
    if layout.headers and (layout.encoding or layout.separator or layout.card_key or layout.sheet):
        with suppress(CroupierError):
            tops = (islice(it.rows(), HEADER_WITHIN) for it in open_sheets(file, layout)[0])
            return any(
                isinstance(it[1], list) and layout.is_for(it[1]) for top in tops for it in top
            )
    return False


def new_name(file: Upload) -> str:
    first, taken = _key(Path(file.name).stem)[: LONGEST_NAME - 4] or "layout", LAYOUTS.paths()
    return next(name for name in names_from(first) if name not in taken)


def save(typed: str, layout: Layout, *, in_place_of: str) -> str:
    """Gives the name that it is saved under, which is never that of another source's layout."""
    if not (name := _key(typed)):
        raise CroupierError(_("A layout's name needs a letter or a number."))
    if name != in_place_of and name in LAYOUTS.paths():
        raise CroupierError(
            _("There is already a layout named {name}. Choose another name.", name=quoted(name))
        )
    if len((text := layout.toml).encode(errors="replace")) > LARGEST_TOML:
        raise CroupierError(_("This file has too many columns for a layout to be saved."))
    LAYOUTS.add(Source(Path(f"{name}.toml"), text))
    return name


def delete(name: str) -> None:
    if path := LAYOUTS.paths().get(name):
        delete_file(path)


def _key(name: str) -> str:
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).lower())
    return "-".join(words)[:LONGEST_NAME].strip("-")
