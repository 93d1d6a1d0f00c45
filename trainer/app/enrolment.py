"""Who is in a class, and on which phone. A trainee has one phone at a time."""

from datetime import datetime
from hashlib import sha256

from sqlite_utils import Database

from trainer.errors import CroupierError
from trainer.store.database import transaction
from trainer.store.extra_time import extra_time_of, set_extra_time
from trainer.store.phones import joined_as, phone_of, set_phone
from trainer.store.rename import rename_trainee
from trainer.store.trainees import Trainee, all_trainees, clean_name, logged_trainee, name_key
from trainer.words import quoted

MOST_PHONES = 2_000
MOST_EXTRA_TIME = 1000  # percent


class NameTakenError(CroupierError):
    pass


def digest_of(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def members(db: Database) -> list[Trainee]:
    """Everyone in the log, and everyone who has only joined so far."""
    logged = all_trainees(db)
    keys = {key for trainee in logged for key in trainee.keys}
    everyone = [*logged, *(each for key, each in joined_as(db).items() if key not in keys)]
    return sorted(everyone, key=lambda trainee: (trainee.name.casefold(), trainee.keys))


def member_named(db: Database, typed: str) -> Trainee | None:
    """By their present name, or by a former one."""
    key = name_key(typed)
    return logged_trainee(db, key, clean_name(typed)) or joined_as(db).get(key)


def enrol(db: Database, typed: str, token: str) -> None:
    """Add a trainee under a name that nobody has, on the phone that holds this token."""
    with transaction(db):
        if member_named(db, typed):
            raise NameTakenError(
                f"{quoted(clean_name(typed))} is already in this class. If that is you, ask your "
                "instructor for a link for this phone. If not, add your family name."
            )
        if db["phones"].count >= MOST_PHONES:
            raise CroupierError(
                f"This class is full: it has {MOST_PHONES:,} phones. Tell your instructor."
            )
        set_phone(db, _newcomer(typed), digest_of(token))


def change_phone(db: Database, trainee: Trainee, token: str) -> None:
    """Sign a trainee's old phone out, and sign in the one that holds this token."""
    with transaction(db):
        set_phone(db, trainee, digest_of(token))


def sign_out(db: Database, trainee: Trainee) -> None:
    with transaction(db):
        set_phone(db, trainee, None)
        if not has_begun(db, trainee):  # the name is free again, for anyone
            set_extra_time(db, trainee, 0)


def has_begun(db: Database, trainee: Trainee) -> bool:
    return trainee in all_trainees(db)


def has_phone(db: Database, trainee: Trainee) -> bool:
    return phone_of(db, trainee) is not None


def give_extra_time(db: Database, trainee: Trainee, typed: str) -> int:
    """For the exams that they begin from now on, on this computer or their phone."""
    digits = typed.strip().removesuffix("%").strip() or "0"
    if not (digits.isdecimal() and len(digits) < 10 and int(digits) <= MOST_EXTRA_TIME):
        raise CroupierError(
            f"{quoted(typed)} cannot be extra time. "
            f"Give a whole percent from 0 to {MOST_EXTRA_TIME}, such as 25."
        )
    with transaction(db):
        set_extra_time(db, trainee, int(digits))
    return int(digits)


def rename_warning(db: Database, trainee: Trainee, typed: str) -> str | None:
    """What to say before a rename that would make two trainees one."""
    other = member_named(db, typed)
    if other is None or other == trainee:
        return None
    return (
        f"{quoted(other.name)} is already in the class. "
        f"This joins {quoted(trainee.name)} and {quoted(other.name)} into one person, "
        "with the results of both. The desk cannot part them again. "
        "Only one phone stays signed in: if it is the wrong one, make a link for a new phone."
    )


def rename(db: Database, trainee: Trainee, typed: str, now: datetime) -> Trainee:
    if has_begun(db, trainee):
        return rename_trainee(db, trainee.name, typed, now)
    # The log knows nothing of them yet, so there is only their phone to move.
    with transaction(db):
        renamed = member_named(db, typed)
        if renamed is None or renamed == trainee:
            renamed = _newcomer(typed)
        digest = phone_of(db, trainee)
        extra_time = max(extra_time_of(db, trainee), extra_time_of(db, renamed))
        set_phone(db, trainee, None)
        set_extra_time(db, trainee, 0)
        set_phone(db, renamed, digest)
        set_extra_time(db, renamed, extra_time)
    return renamed


def _newcomer(typed: str) -> Trainee:
    return Trainee(clean_name(typed), (name_key(typed),))
