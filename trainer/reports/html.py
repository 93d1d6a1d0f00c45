"""Pages as HTML, with no script and nothing to fetch."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from trainer.language import FOR_TEMPLATES, reworded
from trainer.practice.kinds.draw import THIRDS
from trainer.reports.chip_pictures import picture
from trainer.reports.page import Block, Page
from trainer.reports.progress import charts, wording
from trainer.reports.progress.scores import ENOUGH
from trainer.rules.tableau import banker_draws

TEMPLATES = Environment(
    loader=PackageLoader("trainer.reports"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    auto_reload=False,
    finalize=reworded,
)
TEMPLATES.globals.update(FOR_TEMPLATES, picture=picture)
TEMPLATES.globals.update(
    charts=charts, wording=wording, enough=ENOUGH, thirds=THIRDS, banker_draws=banker_draws
)


def render(template: str, **values: object) -> str:
    """Fill in a file from templates/. Every value stays text, unless it is `Markup`."""
    return TEMPLATES.get_template(template).render(values, page_html=page_html)


def page_html(page: Page, anchor: str = "page", *, in_class: bool = False) -> Markup:
    """A page to stand inside a document that has base.css and progress.css."""
    return Markup(render("page.html", page=page, anchor=anchor, in_class=in_class, draw=_block))


def _block(block: Block) -> Markup:
    macros = TEMPLATES.get_template("progress_blocks.html").module
    return Markup(getattr(macros, type(block).__name__)(block))
