"""Safe keeping: would the school's results outlive this computer?"""

from pathlib import Path

from flask import Blueprint, Response, abort, render_template, request, send_file
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import FileStorage

from trainer.app import logbook
from trainer.app.class_files import restore_class_files
from trainer.app.desk import keeping
from trainer.app.logbook import MergedFile, RefusedFile
from trainer.app.school import finish_upgrade
from trainer.app.shelves import class_house
from trainer.errors import CroupierError
from trainer.language import _, listed
from trainer.store.export import exported
from trainer.store.merge import Merged
from trainer.web.backups import THEN_EVERY, back_up
from trainer.web.classroom import classroom
from trainer.web.desk.context import go_to, on_owner
from trainer.web.desk.files import merge_upload, merged_page, name_of, send_csv, uploaded
from trainer.web.owner import slow

blueprint = Blueprint("keeping", __name__, url_prefix="/desk/keeping")

_ZIP = b"PK\x03\x04"


def backup_to_restore() -> keeping.DatedBackup | None:
    """For a slow page."""
    with classroom().reading() as db:
        return keeping.to_restore(db, classroom().backups_checked)


@blueprint.get("/")
def show() -> str:
    room = classroom()
    return render_template(
        "desk/keeping.html",
        backups=keeping.dated_backups(room.path),
        folder=keeping.backups_folder(room.path),
        trouble=room.backup_trouble,
        days=keeping.DAYS_KEPT,
        minutes=THEN_EVERY // 60,
    )


@blueprint.post("/backup")
@slow
def backup() -> Response:
    room = classroom()
    path = back_up(room)
    assert path
    room.backup_trouble = ""
    return send_file(path, "application/vnd.sqlite3", as_attachment=True)


@blueprint.get("/answers")
@slow
def answers() -> Response:
    room = classroom()
    with room.reading() as db, exported(db) as rows:
        return send_csv(f"answers-{room.now().date()}.csv", rows)


@blueprint.post("/not-now")
def not_now() -> ResponseReturnValue:
    """The offer to restore comes back at the next start."""
    classroom().backups_checked.update(keeping.dated_backups(classroom().path))
    return go_to("class.home")


@blueprint.post("/restore")
@slow
def restore() -> str:
    notes: list[str] = []
    if name := request.form.get("backup"):
        kept = {each.path.name: each.path for each in keeping.dated_backups(classroom().path)}
        path = kept.get(name) or abort(404, _("That backup is no longer kept."))
        back = request.form.getlist("bring_back")
        files = [on_owner(lambda desk: logbook.restore(desk.db, path, Path(name), back))]
    else:
        # A backup of release 1.1 is judged as it comes in, so its course must be here first.
        zips = [file for file in uploaded() if _is_a_zip(file)]
        files = [_restore_files(file, notes) for file in zips]
        files += [merge_upload(it, restore=True) for it in uploaded() if it not in zips]
    return merged_page(_("Restoring a backup"), files, notes=notes, questions=[])


def _is_a_zip(file: FileStorage) -> bool:
    start = file.stream.read(len(_ZIP))
    file.stream.seek(0)
    return start == _ZIP


def _restore_files(file: FileStorage, notes: list[str]) -> MergedFile | RefusedFile:
    name = name_of(file)
    try:
        opened = on_owner(lambda desk: restore_class_files(file.stream, name, class_house))
    except CroupierError as error:
        return RefusedFile(Path(name), str(error))
    on_owner(lambda desk: finish_upgrade(desk.db))
    if opened.kept:
        notes.append(_("This desk keeps its own copy of {files}.", files=listed(opened.kept)))
    added = tuple(each.source.path.name for each in opened.in_use.added)
    return MergedFile(Path(name), Merged(restored=True, files=added))
