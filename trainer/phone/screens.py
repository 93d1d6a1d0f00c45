"""A visit as HTML: the page that a phone opens, each screen in it, and the files that it needs."""

from collections.abc import Callable, Hashable, Iterator, MutableMapping
from functools import cache, partial
from importlib.resources import files
from typing import Any, assert_never

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from msgspec.structs import replace

from trainer.app.answering import Answering
from trainer.app.languages import note
from trainer.app.question_view import Watch, question_view
from trainer.app.views import Ask, Menu, Misses, Reading
from trainer.catalogs import languages
from trainer.language import FOR_TEMPLATES, remembered, reworded, sentences
from trainer.phone.felt import Felt, felt_of
from trainer.phone.pads import pad_for
from trainer.phone.visit import PhoneVisit
from trainer.practice.kinds.watch import OK
from trainer.reports.html import page_html

_SCRIPTS = ("phone", "transport", "kept", "entry", "picks", "dealing", "motion", "watch")
# What a browser fetches from beside the page, and the files that make up each.
FILES = {
    **{f"{name}.js": [f"phone/static/{name}.js"] for name in _SCRIPTS},
    "phone.css": [
        *(f"reports/templates/{name}.css" for name in ("base", "progress")),
        *(f"phone/static/{name}.css" for name in ("phone", "felt", "pad")),
    ],
}


@remembered(4096)
def _once(macro: Callable[..., Markup], *facts: Hashable) -> Markup:
    """Most parts of a screen were drawn before, on this phone or another.

    `macro` is of an imported template, so it knows nothing but `facts`.
    """
    return macro(*facts)


class _Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's own is a ChainMap, which each screen and each import would go through slowly.
        return {**self.globals, **(d or {})}


TEMPLATES = _Templates(
    loader=PackageLoader("trainer.phone"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    finalize=reworded,  # a page or a question may be older than its reader's language
)
TEMPLATES.globals.update(FOR_TEMPLATES, page_html=page_html, clean=OK, once=_once)


@cache
def file_text(name: str) -> str:
    return "\n".join((files("trainer") / part).read_text("utf-8") for part in FILES[name])


def page(visit: PhoneVisit) -> str:
    """The whole document. Its addresses are relative, so it can stand in any folder."""
    return _render("page.html", screen=Markup(draw(visit)), languages=languages(), note=note())


def draw(visit: PhoneVisit) -> str:
    """The view on show, as one element."""
    view = visit.view
    render = partial(_render, token=visit.token, whose=visit.whose, at_home=visit.shows_home)
    match view:
        case Reading():
            return render("reading.html", view=view, untitled=replace(view.page, title=""))
        case Menu():
            return render("menu.html", view=view)
        case Ask():
            return render("ask.html", view=view)
        case Misses():
            return render("misses.html", misses=[(m, Felt(m.scene)) for m in view.misses])
        case Answering():
            view.shown()
            shown = question_view(view)
            pad = pad_for(shown.form, shown.scene)
            return render(
                "question.html",
                view=shown,
                spent=view.waited,
                late=shown.is_exam and view.ran_out,
                felt=felt_of(shown.scene, pad.dealing.moves if pad.dealing else ()),
                steps=_steps(shown.watch) if shown.watch else [],
                pad=pad,
            )
        case _:
            assert_never(view)


def _steps(watch: Watch) -> Iterator[tuple[Felt, str]]:
    felt = None
    for step in watch.steps:
        felt = Felt(step.scene, before=felt)
        yield felt, sentences(*step.lines)


def _render(template: str, **values: object) -> str:
    return TEMPLATES.get_template(template).render(values)
