"""The instructor's desk: a blueprint for each area, all under /desk."""

from trainer.web.desk import the_class

AREAS = [
    the_class.blueprint,
]
