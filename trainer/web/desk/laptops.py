"""Laptops: how do trainees with no phone get the class's files, and hand in their results?"""

from io import BytesIO

from flask import Blueprint, Response, g, render_template, request, send_file

from trainer.app.class_files import CLASS_FILES
from trainer.app.desk import stick
from trainer.app.logbook import MergedFile
from trainer.language import _, listed
from trainer.store.facts import NO_GROUP
from trainer.web.classroom import classroom
from trainer.web.desk.context import reading
from trainer.web.desk.files import merge_upload, merged_page, uploaded
from trainer.web.desk.trainee import questions_about
from trainer.web.owner import slow

blueprint = Blueprint("laptops", __name__, url_prefix="/desk/laptops")


@blueprint.get("/")
@slow
def show() -> str:
    with reading() as desk:
        return render_template(
            "desk/laptops.html", pocket=classroom().pocket_link, extras=stick.extras(desk)
        )


@blueprint.get("/class-files")
@slow
def class_files() -> Response:
    with reading() as desk:
        archive = BytesIO(stick.packed(desk, request.args.getlist("with")))
    return send_file(archive, as_attachment=True, download_name=f"{CLASS_FILES}.zip")


@blueprint.post("/")
@slow
def hand_in() -> str:
    group = NO_GROUP if g.group.archived else g.group.id
    files = [merge_upload(file, group) for file in uploaded()]
    merges = [file.merged for file in files if isinstance(file, MergedFile)]
    new = listed(added.trainee.name for it in merges for added in it.additions if added.new)
    notes = [_("New to {group}: {names}.", group=g.group.name, names=new)] if new and group else []
    with reading() as desk:
        questions = questions_about(desk, [it for merged in merges for it in merged.trainees])
    return merged_page(_("Handed-in results"), files, notes=notes, questions=questions)
