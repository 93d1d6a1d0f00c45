"""Files that the desk hands to the browser."""

from collections.abc import Iterable
from io import TextIOWrapper
from tempfile import TemporaryFile

from flask import Response, send_file

from trainer.errors import CroupierError
from trainer.reports.spreadsheet import write_csv


def send_csv(name: str, rows: Iterable[Iterable[object]]) -> Response:
    """By way of the disk, as a million answers would not fit in memory."""
    try:
        file = TemporaryFile()  # noqa: SIM115, as the response closes it
        text = TextIOWrapper(file, "utf-8-sig", "replace", newline="")
        write_csv(text, rows, "\r\n")
        text.detach()
        file.seek(0)
    except OSError as error:
        raise CroupierError(f"Cannot make {name}: {error.strerror}.") from None
    return send_file(file, "text/csv", as_attachment=True, download_name=name)
