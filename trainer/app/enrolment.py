"""Who is in a class, and on which phone. A trainee has one phone at a time."""

import secrets
from hashlib import sha256

from sqlite_utils import Database

from trainer.errors import CroupierError
from trainer.store.database import transaction
from trainer.store.phones import owners, set_phone
from trainer.store.trainees import Trainee, all_trainees, clean_name, name_key
from trainer.words import quoted

MOST_PHONES = 2_000


class NameTakenError(CroupierError):
    pass


def digest_of(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def members(db: Database) -> list[Trainee]:
    """Everyone in the log, and everyone who has only joined so far."""
    everyone = {*all_trainees(db), *owners(db).values()}
    return sorted(everyone, key=lambda trainee: (trainee.name.casefold(), trainee.keys))


def member_named(db: Database, typed: str) -> Trainee | None:
    """By their present name, or by a former one."""
    name, key = clean_name(typed), name_key(typed)
    return next((each for each in members(db) if key in each.keys or name == each.name), None)


def enrol(db: Database, typed: str) -> str:
    """Add a trainee under a name that nobody has. Gives the token for their phone."""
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
        return _sign_in(db, Trainee(clean_name(typed), (name_key(typed),)))


def change_phone(db: Database, trainee: Trainee) -> str:
    """Sign a trainee's old phone out. Gives the token for the new one."""
    with transaction(db):
        return _sign_in(db, trainee)


def sign_out(db: Database, trainee: Trainee) -> None:
    with transaction(db):
        set_phone(db, trainee, None)


def _sign_in(db: Database, trainee: Trainee) -> str:
    token = secrets.token_urlsafe()
    set_phone(db, trainee, digest_of(token))
    return token
