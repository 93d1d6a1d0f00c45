"""Which phone is whose, and when it was out of touch. A trainee has one phone at a time."""

from datetime import datetime, timedelta
from hashlib import sha256

from sqlite_utils import Database

from trainer.app.answering import Answering
from trainer.errors import CroupierError
from trainer.language import _, figure
from trainer.store import facts
from trainer.store.database import transaction
from trainer.store.phones import ids_in_use, set_phone
from trainer.store.school import School, Trainee, school_of
from trainer.store.trainees import clean_name, decide, enrolling

MOST_PHONES = 2_000


def digest_of(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def usual_group(school: School) -> str:
    """The one open group, if nobody is outside it. Else the class of those who are in none."""
    groups = [it.id for it in school.named_groups if not it.archived]
    is_the_only = len(groups) == 1 and not school.members(facts.NO_GROUP)
    return groups[0] if is_the_only else facts.NO_GROUP


def unclaimed(db: Database, trainees: list[Trainee]) -> list[Trainee]:
    """Those who are only a name on the roster: whoever picks one gains nothing by it."""
    school, in_use = school_of(db), ids_in_use(db)

    def has_anything(trainee: Trainee) -> bool:
        sorts = (facts.Marked, facts.Issued, facts.Admitted)
        return any(next(school.about(trainee, sort), None) for sort in sorts)

    return [it for it in trainees if in_use.isdisjoint(it.ids) and not has_anything(it)]


def enrol(db: Database, typed: str, group: str, digest: str, now: datetime) -> Trainee:
    """Add a trainee, on this phone."""
    trainee = Trainee(facts.new_id(), clean_name(typed), group=group)
    with transaction(db):
        if db["phones"].count >= MOST_PHONES:
            full = _(
                "This class is full: it has {most} phones. Tell your instructor.",
                most=figure(MOST_PHONES),
            )
            raise CroupierError(full)
        decide(db, now, *enrolling(trainee))
        set_phone(db, trainee, digest)
    return trainee


def keep_gap(
    db: Database, trainee: Trainee, view: Answering, silence: timedelta, now: datetime
) -> None:
    seconds = round(silence.total_seconds())
    decide(db, now, facts.Gap(trainee.id, view.session.id, view.number, seconds))


def gaps_in(school: School, trainee: Trainee, session: str) -> list[facts.Gap]:
    """Of one supervised sitting, oldest first."""
    return [gap for _day, gap in school.about(trainee, facts.Gap) if gap.session == session]
