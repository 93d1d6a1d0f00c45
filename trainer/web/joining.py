"""The ways in: a group's code, asking to return, a link for a new phone, and the desk's link.

A phone gets its token with the form, and sending the form signs that token in. So after a double
tap or a lost reply the phone is already in, and one that keeps no cookie spends no name.
"""

from collections import Counter
from secrets import token_urlsafe
from typing import NoReturn

from flask import (
    Blueprint,
    abort,
    make_response,
    redirect,
    render_template,
    request,
    session,
    url_for,
)
from flask.typing import ResponseReturnValue

from trainer.app import languages
from trainer.app.enrolment import digest_of, enrol, unclaimed, usual_group
from trainer.errors import CroupierError
from trainer.language import _
from trainer.store.openings import is_at_an_open_paper
from trainer.store.phones import place_of
from trainer.store.school import Group, Trainee, school_of
from trainer.store.trainees import LONGEST_NAME, name_key, named
from trainer.web.classroom import classroom
from trainer.web.door import Knock
from trainer.web.guards import current_phone, give_token, signed_in_phone, token_sent
from trainer.web.language import chosen_in_browser

blueprint = Blueprint("joining", __name__)

_LOOKS_AGAIN_AFTER = "2"  # seconds


@blueprint.route("/join/<code>", methods=["GET", "POST"])
def join(code: str) -> ResponseReturnValue:
    _refuse_guessing()
    room, phone = classroom(), signed_in_phone()
    school = school_of(room.db)
    groups = {it.id for it in school.groups.values() if it.id and not it.archived}
    group = room.door.group_with(code, groups | {usual_group(school)})
    if phone and group in (None, phone.trainee.group):  # scanning again is how many come back
        return _home()
    if group is None:
        _wrong_code(_("This link does not work now. Scan your class's code again."))
    return _who_are_you(school.groups[group])


@blueprint.route("/hand-over", methods=["GET", "POST"])
def hand_over() -> ResponseReturnValue:
    """A shared phone stays its owner's until the next person is in."""
    group = school_of(classroom().db).groups[current_phone().trainee.group]
    if group.archived:
        abort(403, _("This group has ended. Scan the code of your new group."))
    return _who_are_you(group)


def _who_are_you(group: Group) -> ResponseReturnValue:
    _refuse_a_sitter()
    if request.method != "POST":
        return _with_a_token(_join_page(group))
    room, digest = classroom(), _digest_sent()
    if room.joins.is_reached(_sender()):
        abort(429, _("Too many people joined from this network. Wait a minute and try again."))
    room.joins.count(_sender())
    try:
        if "trainee" in request.form:
            return _come_in_as(_picked(group), digest)
        return _come_in_by_name(group, request.form.get("name", ""), digest)
    except CroupierError as error:
        return _join_page(group, str(error)), 400


def _picked(group: Group) -> Trainee:
    trainee = school_of(classroom().db).by_id.get(request.form["trainee"])
    if trainee is None or trainee.group != group.id:
        raise CroupierError(_("That name is not on the list any more."))
    return trainee


def _come_in_by_name(group: Group, typed: str, digest: str) -> ResponseReturnValue:
    room = classroom()
    namesakes = named(school_of(room.db).members(group.id), typed)
    if len(namesakes) == 1 and (_is_signed_in_as(namesakes[0]) or _is_free(namesakes[0])):
        return _come_in_as(namesakes[0], digest)
    if namesakes:
        return _join_page(group, namesakes=namesakes), 409
    if not room.door.entrance(group.id).is_open:
        abort(403, _("The door is closed, so nobody new can join. Ask your instructor to open it."))
    if not group.open_to_others:
        abort(403, _("Your name is not on the list. Ask your instructor to add it."))
    return _welcome(enrol(room.db, typed, group.id, digest, room.now()), digest)


def _come_in_as(trainee: Trainee, digest: str) -> ResponseReturnValue:
    if _is_signed_in_as(trainee) or _is_free(trainee):
        return _welcome(trainee, digest)
    classroom().door.knock(digest, trainee, classroom().now())
    return redirect(url_for(".waiting"), 303)


def _is_free(trainee: Trainee) -> bool:
    room = classroom()
    return room.door.entrance(trainee.group).is_open and bool(unclaimed(room.db, [trainee]))


def _is_signed_in_as(trainee: Trainee) -> bool:
    phone = signed_in_phone()
    return phone is not None and phone.trainee.id == trainee.id


def _welcome(trainee: Trainee, digest: str) -> ResponseReturnValue:
    room = classroom()
    room.sign_in(trainee, digest)
    if (code := chosen_in_browser(room, request)) and not languages.language_of(room.db, trainee):
        languages.choose(room.db, trainee, code, room.now)
    return _home()


def _join_page(group: Group, refusal: str = "", namesakes: list[Trainee] | None = None) -> str:
    room, phone = classroom(), signed_in_phone()
    members, is_open = school_of(room.db).members(group.id), room.door.entrance(group.id).is_open
    free = {it.id for it in unclaimed(room.db, members)} if is_open else set()
    names = Counter(name_key(it.name) for it in members)
    return render_template(
        "join.html",
        group=group,
        holder=phone and phone.trainee,
        free=[it for it in members if it.id in free],
        taken=[it for it in members if it.id not in free],
        has_a_namesake=lambda trainee: names[name_key(trainee.name)] > 1,
        namesakes=namesakes,
        is_open=is_open,
        refusal=refusal,
        longest=LONGEST_NAME,
    )


@blueprint.get("/waiting")
def waiting() -> ResponseReturnValue:
    """Until the instructor answers."""
    if knock := _knock():
        return render_template("waiting.html", knock=knock), {"Refresh": _LOOKS_AGAIN_AFTER}
    if not signed_in_phone():
        abort(403, _("You were not let in. Ask your instructor, and scan your class's code again."))
    return _home()


@blueprint.route("/new-phone/<code>", methods=["GET", "POST"])
def take_over(code: str) -> ResponseReturnValue:
    _refuse_guessing()
    room = classroom()
    invited = room.door.invited(code, room.now())
    trainee = invited and school_of(room.db).by_id.get(invited.id)
    if not trainee and signed_in_phone():  # most likely by this very link
        return _home()
    if not trainee:
        _wrong_code(_("This link was used, or is too old. Ask your instructor for a new one."))
    if request.method == "POST":
        return _welcome(trainee, _digest_sent())
    # Opening the link does not use it up: a messaging app does that to make its preview.
    return _with_a_token(render_template("new_phone.html", name=trainee.name))


@blueprint.get("/desk/enter/<code>")
def enter_desk(code: str) -> ResponseReturnValue:
    _refuse_guessing()
    if classroom().door.is_desk_code(code):
        session["desk"] = True
    elif not session.get("desk"):
        _wrong_code(
            _("This link is from an earlier start. Open the Desk link that croupier printed.")
        )
    return redirect(url_for("class.home"), 303)


def _with_a_token(page: str) -> ResponseReturnValue:
    """A new one, unless the old one is in use: one that was signed out may have been copied."""
    response = make_response(page)
    if not (signed_in_phone() or _knock()):
        give_token(response, token_urlsafe())
    return response


def _digest_sent() -> str:
    token = token_sent()
    if not token:
        blocked = _(
            "This browser blocks cookies, so it cannot sign in. Allow cookies, or use another "
            "browser. Then scan the code again. Nothing was changed."
        )
        abort(403, blocked)
    return digest_of(token)


def _knock() -> Knock | None:
    return classroom().door.knock_of(digest_of(token_sent() or ""), classroom().now())


def _refuse_a_sitter() -> None:
    db, phone = classroom().db, signed_in_phone()
    if phone and is_at_an_open_paper(db, place_of(db, phone.trainee) or ""):
        abort(409, _("{name} is sitting an exam on this phone.", name=phone.trainee.name))


def _refuse_guessing() -> None:
    if classroom().wrong_codes.is_reached(_sender()):
        abort(429, _("Too many wrong links came from this network. Wait a minute and try again."))


def _wrong_code(words: str) -> NoReturn:
    classroom().wrong_codes.count(_sender())
    abort(403, words)


def _home() -> ResponseReturnValue:
    return redirect(url_for("phone.home"), 303)


def _sender() -> str:
    return request.remote_addr or ""
