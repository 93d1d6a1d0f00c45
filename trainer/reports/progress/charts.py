"""Accuracy and speed by day, as SVG to stand inside a page."""

from collections.abc import Sequence
from math import ceil
from typing import Any

import pygal
from markupsafe import Markup

from trainer.reports.progress.scores import Day
from trainer.reports.progress.tally import ENOUGH, Tally

MOST_DAYS = 30
_DATES_SHOWN = 5


def accuracy_chart(days: Sequence[Day]) -> Markup:
    percents = [each.tally.percent for each in days]
    least = min((percent for percent in percents if percent is not None), default=0)
    labels = range(50, 101, 10) if least >= 50 else range(0, 101, 20)
    return _chart(days, labels, "%", [percents])


def speed_chart(days: Sequence[Day]) -> Markup:
    lines = [[_seconds(each.cards) for each in days], [_seconds(each.bets) for each in days]]
    most = max((seconds for line in lines for seconds in line if seconds), default=1)
    step = ceil(most / 5)
    return _chart(days, range(0, ceil(most) + step, step), " s", lines)


def _seconds(tally: Tally) -> float | None:
    return tally.median_ms / 1000 if tally.median_ms and tally.timed >= ENOUGH else None


def _chart(
    days: Sequence[Day], labels: range, unit: str, lines: Sequence[Sequence[float | None]]
) -> Markup:
    # The page styles every chart once, so pygal's own style sheets stay out.
    chart = pygal.Line(
        css=[],
        js=[],
        disable_xml_declaration=True,
        width=480,
        height=170,
        margin=8,
        margin_right=20,
        dots_size=3,
        show_legend=False,
        show_minor_x_labels=False,
        truncate_label=-1,
        range=(labels[0], labels[-1]),
        y_labels=list(labels),
        value_formatter=lambda value: f"{value:g}{unit}",
        x_labels=[f"{each.day.day} {each.day:%b}" for each in days],
        x_labels_major_count=_DATES_SHOWN,
        no_data_text="Too few answers",
    )
    for line in lines:
        chart.add("", line)
    chart.add_xml_filter(_bare)
    return Markup(chart.render())


def _bare(svg: Any) -> Any:
    """Without pygal's script, the data kept for it, and an id that differs with every run."""
    for parent in list(svg.iter()):
        parent[:] = [part for part in parent if part.tag not in ("defs", "desc", "title")]
    del svg.attrib["id"]
    return svg
