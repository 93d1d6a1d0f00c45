"""The instructor's desk: a blueprint for each area, all under /desk."""

from trainer.web.desk import (
    course,
    door,
    keeping,
    laptops,
    papers,
    pit,
    results,
    table,
    the_class,
    trainee,
)

AREAS = [
    the_class.blueprint,
    door.blueprint,
    trainee.blueprint,
    results.blueprint,
    table.blueprint,
    course.blueprint,
    papers.blueprint,
    laptops.blueprint,
    pit.blueprint,
    keeping.blueprint,
]
