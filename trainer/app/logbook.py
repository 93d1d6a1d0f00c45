"""Keeping a school's results: merging, backing up and restoring, and what is said of each."""

import os
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path

from msgspec import Struct
from sqlite_utils import Database

from trainer.app.people import cautions, join_namesakes, namesakes
from trainer.app.school import finish_upgrade
from trainer.app.standing import keep_fair_claims, keep_what_is_earned, overview
from trainer.errors import CroupierError
from trainer.files import file_error, same_file
from trainer.language import N_, _, listed, ngettext, sentences
from trainer.reports.page import Page, Section, Words, paragraphs
from trainer.store.backup import write_backup
from trainer.store.connection import trouble_with
from trainer.store.database import is_a_log, one, path_of, require_database
from trainer.store.facts import NO_GROUP, Placed
from trainer.store.kept_files import keep_files
from trainer.store.merge import Addition, Merged, RefusedFileError, merge_file
from trainer.store.recording import local_now
from trainer.store.school import Trainee, school_of
from trainer.store.trainees import decide
from trainer.words import printable, quoted


class MergedFile(Struct, frozen=True):
    path: Path
    merged: Merged
    joined: Sequence[Trainee] = ()  # with their namesakes
    namesakes: Sequence[tuple[Trainee, Trainee]] = ()  # who were left apart
    notes: Sequence[str] = ()


class RefusedFile(Struct, frozen=True):
    path: Path
    message: str


def merge_all(
    db: Database,
    paths: Iterable[Path],
    now: datetime,
    bring_back: Collection[str],
    *,
    join_names: bool,
) -> Iterator[MergedFile | RefusedFile]:
    """Merge files, and the files in folders, one by one. A bad one does not stop the rest."""
    for path in paths:
        try:
            # `Path.is_dir` would raise where the merge has better words.
            files = _logs_in(db, path) if os.path.isdir(path) else [path]  # noqa: PTH112
        except CroupierError as error:
            yield RefusedFile(path, str(error))
            continue
        for file in files:
            yield merge_one(db, file, file, now, join_names=join_names, bring_back=bring_back)


def _logs_in(db: Database, folder: Path) -> list[Path]:
    """The files to merge from a folder: every .db, and any log that is called something else."""
    try:
        files = [path for path in folder.iterdir() if path.is_file()]
    except OSError as error:
        raise file_error(folder, "read", error) from None
    logs = []
    for file in sorted(files, key=lambda file: file.name.casefold()):
        # macOS leaves "._" files on memory sticks, and a backup that is killed leaves ".partial".
        if file.name.startswith("._") or file.suffix == ".partial" or same_file(file, path_of(db)):
            continue
        if file.name.lower() == "thumbs.db":  # Windows' own
            continue
        if file.suffix.lower() == ".db" or is_a_log(file):
            logs.append(file)
    if not logs:
        words = N_("{file}: this folder has no files to merge. Folders inside it are not searched.")
        raise trouble_with(folder, words)
    return logs


def merge_one(
    db: Database,
    path: Path,
    shown: Path,
    now: datetime,
    *,
    join_names: bool = False,
    bring_back: Collection[str] = (),
    group: str = NO_GROUP,
) -> MergedFile | RefusedFile:
    """Those who are new to the school go into `group`."""
    try:
        merged = merge_file(db, path, shown, bring_back=bring_back)
    except RefusedFileError as error:
        return RefusedFile(shown, str(error))
    new = [added.trainee for added in merged.additions if added.new and group]
    decide(db, now, *(Placed(trainee.id, group) for trainee in new))
    finish_upgrade(db)
    keep_files(db)
    joined = join_namesakes(db, merged.trainees, now) if join_names else []
    keep_fair_claims(db, merged.claims, now.date())
    known = school_of(db).by_id
    grown = [known[it.trainee.id] for it in merged.additions if it.sessions and not it.new]
    for trainee in grown:  # two files may earn a step that neither does alone
        keep_what_is_earned(db, trainee, now.date())
    notes = [it for who in dict.fromkeys([*grown, *joined]) for it in cautions(db, who, now.date())]
    notes += _not_counted(db, merged, now.date())
    people = (known[each.id] for each in merged.trainees)
    return MergedFile(shown, merged, joined, namesakes(db, people), notes)


def _not_counted(db: Database, merged: Merged, today: date) -> Iterator[str]:
    """The steps and passes that their own computer showed them, and that they lack here."""
    known = school_of(db).by_id
    for who in dict.fromkeys(known[it.trainee.id] for it in merged.additions):
        claimed = {it.milestone.name for it in merged.claims if it.trainee in who.ids}
        with suppress(CroupierError):  # the reports say what is wrong with the course
            progress = overview(db, who, today).progress
            titles = [it.title for it in progress.steps if it.key in claimed and not it.done]
            titles += [
                each.exam.title
                for each in progress.exams
                if not each.passed_in
                and any(it.handed_in and it.result.passed for it in each.sittings)
            ]
            if titles:
                yield _(
                    "{name} passed these, but not on your course's terms: {steps}.",
                    name=who.name,
                    steps=listed(titles),
                )


def restore(
    db: Database, path: Path, shown: Path, bring_back: Collection[str] = ()
) -> MergedFile | RefusedFile:
    """Add all of the school's own backup. It takes nothing away, and can be done again."""
    try:
        merged = merge_file(db, path, shown, restore=True, bring_back=bring_back)
    except RefusedFileError as error:
        return RefusedFile(shown, str(error))
    finish_upgrade(db)
    keep_fair_claims(db, merged.claims, local_now().date())  # one trainee's file is only merged
    # As when a class joined again under its names, after the database was lost.
    in_it = {id for each in merged.trainees for id in each.ids}
    others = (each for each in school_of(db).trainees if in_it.isdisjoint(each.ids))
    lacks = _("Its table or its exams are not here. Add the class's files too.")
    notes = [lacks] if one(db, "SELECT 1 FROM to_carry_over") else []
    return MergedFile(shown, merged, namesakes=namesakes(db, others), notes=notes)


def back_up(
    db: Database, path: Path, trainee: Trainee | None = None, *, replace: bool = False
) -> str:
    """Write a copy of the whole school, or of one trainee's part, and say so."""
    require_database(path_of(db))
    if trainee is None:
        with suppress(CroupierError):  # a database that is read-only keeps the files that it has
            keep_files(db)
    answers, file = write_backup(db, path, trainee, overwrite=replace), printable(str(path))
    if trainee is None:
        return ngettext(
            "Wrote {count} answer to {file}.",
            "Wrote {count} answers to {file}.",
            answers,
            file=file,
        )
    return ngettext(
        "Wrote {count} answer by {name} to {file}.",
        "Wrote {count} answers by {name} to {file}.",
        answers,
        name=trainee.name,
        file=file,
    )


def merge_heading(file: MergedFile) -> str:
    name = printable(str(file.path))
    if not (file.merged.changed or file.joined or file.merged.files):
        return _("{file}: nothing new.", file=name)
    if file.merged.restored:
        return _("{file}: restored.", file=name)
    return _("{file}: merged.", file=name)


def merge_details(file: MergedFile) -> list[str]:
    """Who gained what, every change to who is who, and what was left out."""
    lines = [_addition(added) for added in file.merged.additions]
    lines += [
        _("{old} is now {new}.", old=quoted(old), new=quoted(new))
        for old, new in file.merged.renamed
    ]
    lines += [_("Joined the trainees named {name}.", name=quoted(it.name)) for it in file.joined]
    lines += dict.fromkeys(
        _("More than one trainee is named {name}. They are kept apart.", name=quoted(one.name))
        for one, _other in file.namesakes
    )
    if file.merged.files:
        lines.append(_("Put back: {files}.", files=listed(map(printable, file.merged.files))))
    if names := listed(trainee.name for trainee in file.merged.erased):
        lines.append(_("Left out, because you erased them: {names}.", names=names))
    if names := listed(trainee.name for trainee in file.merged.erased_there):
        lines.append(_("Erased before this backup was made, but still here: {names}.", names=names))
    return [*lines, *file.notes, *_left_out(file.merged)]


def _addition(added: Addition) -> str:
    slots = {
        "name": added.trainee.name,
        "answers": _answers(added.answers),
        "sessions": ngettext("{count} session", "{count} sessions", added.sessions),
    }
    if added.new:
        return _("{name} (new): {answers}, {sessions}", **slots)
    return _("{name} (already here): {answers}, {sessions}", **slots)


def _answers(count: int) -> str:
    return ngettext("{count} answer", "{count} answers", count)


def _left_out(merged: Merged) -> Iterator[str]:
    counts = Counter(merged.left_out)
    named = {
        "marks": ngettext("{count} practical mark", "{count} practical marks", counts["marks"]),
        "grants": ngettext(
            "{count} grant of extra time", "{count} grants of extra time", counts["grants"]
        ),
        "certificates": ngettext(
            "{count} certificate", "{count} certificates", counts["certificates"]
        ),
        "groups": ngettext("{count} group", "{count} groups", counts["groups"]),
        "supervised": ngettext(
            "that {count} sitting was supervised",
            "that {count} sittings were supervised",
            counts["supervised"],
        ),
    }
    if things := [words for sort, words in named.items() if counts[sort]]:
        yield sentences(
            _("Left out, as only the school can say so: {things}.", things=listed(things)),
            _("If this is your own backup, restore it.") if merged.is_whole else "",
        )
    if counts["answers"]:
        yield ngettext(
            "Left out {count} answer that would add to a supervised sitting.",
            "Left out {count} answers that would add to a supervised sitting.",
            counts["answers"],
        )


def merge_page(files: Sequence[MergedFile | RefusedFile]) -> Page:
    """What was refused comes first."""
    refused = [Words(it.message, tone="bad") for it in files if isinstance(it, RefusedFile)]
    merged = [
        paragraphs("", merge_heading(file), *merge_details(file))
        for file in files
        if isinstance(file, MergedFile)
    ]
    total = Words(merge_total(files), tone="warn" if refused else "good")
    return Page("", [Section("", [total, *refused]), *merged])


def merge_total(files: Sequence[MergedFile | RefusedFile]) -> str:
    merges = [file.merged for file in files if isinstance(file, MergedFile)]
    answers = _answers(sum(added.answers for merged in merges for added in merged.additions))
    added = ngettext(
        "Added {answers} from {count} file.",
        "Added {answers} from {count} files.",
        len(merges),
        answers=answers,
    )
    refused = len(files) - len(merges)
    rest = ngettext(
        "{count} file could not be merged.", "{count} files could not be merged.", refused
    )
    return sentences(added, rest if refused else "")
