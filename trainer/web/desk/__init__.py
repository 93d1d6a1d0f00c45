"""The instructor's desk: a blueprint for each area, all under /desk."""

from trainer.web.desk import door, results, the_class, trainee

AREAS = [
    the_class.blueprint,
    door.blueprint,
    trainee.blueprint,
    results.blueprint,
]
