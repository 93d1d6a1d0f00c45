"""Everything that a signed-in trainee sees."""

from flask import Blueprint, render_template

from trainer.web.guards import current_phone

blueprint = Blueprint("phone", __name__)


@blueprint.get("/")
def home() -> str:
    title = current_phone().trainee.name
    return render_template("error.html", title=title, lines=["You are in."], can_go_home=False)
