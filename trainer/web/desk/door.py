"""Letting a group in: the code for the projector, the room's network, and those who knock."""

from collections import Counter
from typing import NamedTuple

from flask import Blueprint, flash, g, render_template, request
from flask.typing import ResponseReturnValue

from trainer.errors import CroupierError
from trainer.language import _, ngettext
from trainer.store.database import transaction
from trainer.store.school import Trainee, school_of
from trainer.web.classroom import classroom
from trainer.web.desk.context import go_to
from trainer.web.door import Knock
from trainer.web.network import room_networks
from trainer.web.responses import qr_code

blueprint = Blueprint("door", __name__, url_prefix="/desk/class")


class Waiting(NamedTuple):
    knock: Knock
    trainee: Trainee  # as they are now
    doubt: str  # why the instructor should look before letting them in


@blueprint.get("/code")
def code() -> str:
    """For the whole room to see, so it shows no name and no result."""
    room = classroom()
    origin = request.args.get("at")
    if origin not in room.network.origins:
        origin = room.network.best_origin
    link = room.join_link(g.group.id, origin)
    others = [it for it in room_networks() if it.address != room.network.in_room]
    return render_template(
        "class/code.html", room=room, origin=origin, link=link, qr=qr_code(link), others=others
    )


@blueprint.post("/open-to-room")
def open_to_room() -> ResponseReturnValue:
    try:
        classroom().network.open_to_room(request.args.get("address"))
    except CroupierError as error:
        flash(str(error), "bad")
        return go_to("class.home")
    return go_to(".code")


@blueprint.post("/open-door")
def open_door() -> ResponseReturnValue:
    classroom().door.set_open(g.group.id, True)
    return go_to(".code")


@blueprint.post("/close-door")
def close_door() -> ResponseReturnValue:
    classroom().door.set_open(g.group.id, False)
    flash(_("The door is closed. Nobody new can join. Those who have joined carry on."))
    return go_to("class.home")


@blueprint.post("/change-code")
def change_code() -> ResponseReturnValue:
    classroom().door.change_code(g.group.id)
    flash(_("The code is changed. The old one does not work now. Those who have joined carry on."))
    return go_to("class.home")


# Those who ask to return


@blueprint.app_template_global()
def waiting_at_the_door() -> list[Waiting]:
    """For a page in any thread."""
    return classroom().owner.do(_waiting)


def _waiting() -> list[Waiting]:
    room = classroom()
    known, now = school_of(room.db).by_id, room.now()
    knocks = [(it, known[it.trainee.id]) for it in room.door.knocks(now) if it.trainee.id in known]
    askers = Counter(trainee.id for _knock, trainee in knocks)
    here = room.phones.of((trainee for _knock, trainee in knocks), now)

    def doubt(trainee: Trainee) -> str:
        if askers[trainee.id] > 1:
            return _("More than one phone asks for this name. Check the number.")
        return _("Another phone is using this name now.") if trainee.id in here else ""

    # In the order in which they came, so that no row moves under the instructor's finger.
    return [Waiting(knock, it, doubt(it)) for knock, it in knocks if it.group == g.group.id]


@blueprint.get("/waiting")
def waiting() -> str:
    return render_template("class/waiting.html")


@blueprint.post("/let-in")
def let_in() -> ResponseReturnValue:
    """Only those whom the page showed: someone may have knocked since."""
    room, ticked = classroom(), request.form.getlist("knock")
    chosen = {it.trainee: it.knock for it in _waiting() if it.knock.id in ticked}
    with transaction(room.db):
        for trainee, knock in chosen.items():
            room.sign_in(trainee, knock.digest)
    flash(ngettext("{count} trainee is let in.", "{count} trainees are let in.", len(chosen)))
    return go_to("class.home")


@blueprint.post("/turn-away")
def turn_away() -> ResponseReturnValue:
    for each in _waiting():
        if each.knock.id in request.form.getlist("knock"):
            classroom().door.turn_away(each.knock.digest)
    return go_to("class.home")
