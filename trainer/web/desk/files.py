"""Files that are dropped on the desk, and those that it hands out.

A dropped file's name is only ever shown, and chooses no path.
"""

from collections.abc import Iterable
from io import TextIOWrapper
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory, TemporaryFile

from flask import Response, render_template, request, send_file
from werkzeug.datastructures import FileStorage

from trainer.app import logbook
from trainer.app.logbook import MergedFile, RefusedFile
from trainer.errors import CroupierError
from trainer.files import file_error, in_words
from trainer.language import _
from trainer.reports.spreadsheet import write_csv
from trainer.store.facts import NO_GROUP
from trainer.web.desk.context import on_owner
from trainer.words import printable

_LONGEST_NAME = 100


def uploaded() -> list[FileStorage]:
    files = [file for file in request.files.getlist("files") if file.filename]
    if not files:
        raise CroupierError(_("No file came. Go back and choose one."))
    return files


def name_of(file: FileStorage) -> str:
    return printable(PureWindowsPath(file.filename or "").name)[-_LONGEST_NAME:] or _("The file")


def merge_upload(
    file: FileStorage, group: str = NO_GROUP, *, restore: bool = False
) -> MergedFile | RefusedFile:
    shown, back = Path(name_of(file)), request.form.getlist("bring_back")
    with TemporaryDirectory() as folder:
        path = Path(folder) / "upload.db"
        try:
            file.save(path)
        except OSError as error:
            return RefusedFile(shown, str(file_error(shown, "keep", error)))
        if restore:
            return on_owner(lambda desk: logbook.restore(desk.db, path, shown, back))
        return on_owner(
            lambda desk: logbook.merge_one(
                desk.db, path, shown, desk.now(), bring_back=back, group=group
            )
        )


def merged_page(title: str, files: list[MergedFile | RefusedFile], **shown: object) -> str:
    merges = (file.merged for file in files if isinstance(file, MergedFile))
    erased = {trainee.id: trainee for merged in merges for trainee in merged.erased}
    page = logbook.merge_page(files)
    return render_template(
        "desk/merged.html", title=title, page=page, erased=erased.values(), **shown
    )


def send_csv(name: str, rows: Iterable[Iterable[object]]) -> Response:
    """By way of the disk, as a million answers would not fit in memory."""
    try:
        file = TemporaryFile()  # noqa: SIM115, as the response closes it
        text = TextIOWrapper(file, "utf-8-sig", "replace", newline="")
        write_csv(text, rows, "\r\n")
        text.detach()
        file.seek(0)
    except OSError as error:
        cannot = _("Cannot make {file}: {cause}.", file=name, cause=in_words(error))
        raise CroupierError(cannot) from None
    return send_file(file, "text/csv", as_attachment=True, download_name=name)
