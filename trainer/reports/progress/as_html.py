"""Progress reports as one HTML file."""

from trainer.reports.html import render
from trainer.reports.page import Page
from trainer.reports.progress.certificate import certificate_page, extra_rows
from trainer.reports.progress.class_figures import ClassReport
from trainer.reports.progress.class_page import anchor, class_page
from trainer.reports.progress.trainee_figures import TraineeReport
from trainer.reports.progress.trainee_page import trainee_page
from trainer.rules.house import House
from trainer.store.school import Certificate


def trainee_html(report: TraineeReport) -> str:
    return render("progress.html", pages={"trainee": trainee_page(report)})


def class_html(report: ClassReport) -> str:
    return render("progress.html", pages=class_pages(report))


def class_pages(report: ClassReport) -> dict[str, Page]:
    """The class's page, and then each trainee's, by anchor."""
    pages = {anchor(place): trainee_page(each) for place, each in enumerate(report.trainees)}
    return {"class": class_page(report), **pages}


def certificate_html(certificate: Certificate, house: House) -> str:
    page, rows = certificate_page(certificate, house), extra_rows(certificate, house)
    return render("certificate.html", pages={"certificate": page}, rows=rows)
