"""Pages that stand alone in one file, with no script and nothing to fetch."""

from jinja2 import Environment, PackageLoader, StrictUndefined

_TEMPLATES = Environment(
    loader=PackageLoader("trainer.reports"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)


def render(template: str, **values: object) -> str:
    """Fill in a file from templates/. Every value stays text, unless it is `Markup`."""
    return _TEMPLATES.get_template(template).render(values)
