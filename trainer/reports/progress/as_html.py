"""Progress reports as one HTML file."""

from trainer.practice.kinds.draw import THIRDS
from trainer.reports.html import render
from trainer.reports.page import Page
from trainer.reports.progress import charts, wording
from trainer.reports.progress.certificate import certificate_page
from trainer.reports.progress.class_figures import ClassReport
from trainer.reports.progress.class_page import anchor, class_page
from trainer.reports.progress.tally import ENOUGH
from trainer.reports.progress.trainee_figures import TraineeReport
from trainer.reports.progress.trainee_page import trainee_page
from trainer.rules.tableau import banker_draws


def trainee_html(report: TraineeReport) -> str:
    return _html({"trainee": trainee_page(report)})


def class_html(report: ClassReport) -> str:
    """The class's page, and then each trainee's."""
    pages = {anchor(place): trainee_page(each) for place, each in enumerate(report.trainees)}
    return _html({"class": class_page(report), **pages})


def certificate_html(report: TraineeReport) -> str:
    progress = report.progress
    return _html(
        {"certificate": certificate_page(report)},
        "certificate.html",
        day=wording.long_date(report.today),
        rows=2 * len(progress.exams) + len(progress.practical),
    )


def _html(pages: dict[str, Page], template: str = "progress.html", **more: object) -> str:
    return render(
        template,
        **more,
        pages=pages,
        charts=charts,
        wording=wording,
        enough=ENOUGH,
        thirds=THIRDS,
        banker_draws=banker_draws,
    )
