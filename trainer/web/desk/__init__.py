"""The instructor's desk: a blueprint for each area, all under /desk."""

from trainer.web.desk import (
    certificates,
    context,
    course,
    door,
    groups,
    keeping,
    laptops,
    papers,
    pit,
    results,
    table,
    the_class,
    trainee,
)

_OF_A_GROUP = [
    the_class.blueprint,
    door.blueprint,
    results.blueprint,
    table.blueprint,
    course.blueprint,
    papers.blueprint,
    laptops.blueprint,
    pit.blueprint,
]
_OF_THE_SCHOOL = [groups.blueprint, trainee.blueprint, certificates.blueprint, keeping.blueprint]
AREAS = [*_OF_A_GROUP, *_OF_THE_SCHOOL]

for area in AREAS:
    area.url_defaults(context.carry_group)
    area.before_request(context.find_group)
for area in _OF_A_GROUP:
    area.before_request(context.require_group)
