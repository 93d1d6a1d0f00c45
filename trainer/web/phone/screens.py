"""The view on show, as a fragment of HTML."""

from functools import partial
from typing import assert_never

from flask import render_template
from msgspec.structs import replace

from trainer.app.answering import Answering
from trainer.app.views import Ask, Menu, Misses, Reading
from trainer.web.phone.felt import Felt
from trainer.web.phone.pads import other_keys, pad_for
from trainer.web.phone.visit import PhoneVisit


def draw(visit: PhoneVisit) -> str:
    view = visit.view
    render = partial(render_template, view=view, token=visit.token, at_home=visit.shows_home)
    match view:
        case Reading():
            return render("phone/reading.html", untitled=replace(view.page, title=""))
        case Menu():
            return render("phone/menu.html")
        case Ask():
            return render("phone/ask.html")
        case Misses():
            return render("phone/misses.html", misses=[(m, Felt(m.scene)) for m in view.misses])
        case Answering():
            view.shown()
            return _question(view, visit.token)
        case _:
            assert_never(view)


def _question(view: Answering, token: str) -> str:
    question, session = view.question, view.session
    return render_template(
        "phone/question.html",
        view=view,
        token=token,
        felt=Felt(question.scene),
        pad=pad_for(question.form),
        other_keys=other_keys(question.form),
        right_keys=question.form.keys_for(question.expected) if view.miss else "",
        right=session.right,
        wrong=len(session.misses),
        done=question.coup - 1 if question.coup else len(session.answers),
    )
