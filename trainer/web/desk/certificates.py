"""The register: who holds a certificate, and who is due for a new one?"""

from flask import Blueprint, abort, flash, render_template, request
from flask.typing import ResponseReturnValue

from trainer.app import certificates
from trainer.catalogs import language_for
from trainer.errors import CroupierError
from trainer.language import _, language, reading_in, sentences
from trainer.web.classroom import classroom
from trainer.web.desk.context import desk, done, go_to, reading, trainee_at
from trainer.web.owner import slow
from trainer.web.responses import standalone

blueprint = Blueprint("certificates", __name__, url_prefix="/desk/certificates")

_MOST_SHOWN = 200


@blueprint.get("/")
@slow
def register() -> str:
    search, only_due = request.args.get("search", ""), "due" in request.args
    with reading() as here:
        found = certificates.register(here.db, here.today, search)
    due = [entry for entry in found if entry.is_due]
    entries = due if only_due else found
    return render_template(
        "desk/certificates.html",
        entries=entries[:_MOST_SHOWN],
        more=max(len(entries) - _MOST_SHOWN, 0),
        due=len(due),
        search=search,
        only_due=only_due,
        status_of=lambda entry: certificates.status_of(entry, here.today),
    )


@blueprint.post("/")
def issue() -> ResponseReturnValue:
    here, trainee = desk(), trainee_at(request.args["id"])
    try:
        if not (by := request.form["by"].strip()):
            raise CroupierError(_("Write the name of the person who issues it."))
        handed = certificates.certificate_for(here.db, trainee, by, here.now())
    except CroupierError as error:
        missing = error.missing if isinstance(error, certificates.NotReadyError) else []
        flash(sentences(str(error), *missing), "bad")
        return go_to("trainee.page", id=trainee.id)
    said = sentences(certificates.handed_sentence(handed, here.today), *handed.missing)
    return done(said, ".show", number=handed.certificate.issued.number)


@blueprint.get("/<number>")
def show(number: str) -> str:
    entry = _entry(number)
    status = certificates.status_of(entry, desk().today)
    longest = certificates.LONGEST_REASON
    return render_template("desk/certificate.html", entry=entry, status=status, longest=longest)


@blueprint.get("/<number>/print")
def reprint(number: str) -> ResponseReturnValue:
    certificate = _entry(number).certificate
    with reading_in(language_for(request.args.get("language", "")) or language()):
        return standalone(certificates.html_of(classroom().db, certificate))


@blueprint.post("/<number>/revoke")
def revoke(number: str) -> ResponseReturnValue:
    if reason := request.form["reason"].strip():
        certificates.revoke(desk().db, number, reason, desk().now())
        flash(_("The certificate is revoked."), "good")
    else:
        flash(_("Write why you revoke it."), "bad")
    return go_to(".show", number=number)


def _entry(number: str) -> certificates.Entry:
    try:
        return certificates.numbered(desk().db, number, desk().today)
    except CroupierError as error:
        abort(404, str(error))
