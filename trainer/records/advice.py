"""Asking for a layout, where a column that looks like a winner, a bet or a pay is not read.

Nothing here makes a column read. An answer is offered only if the file's own rows bear it out.
"""

from collections.abc import Iterable, Iterator

from trainer.language import _, listed, ngettext, sentences
from trainer.records.bet_advice import (
    ask_about_other_pays,
    ask_for_the_bets,
    bet_meanings,
    names_commission,
)
from trainer.records.cells.spellings import FLAG_FIELDS, PAY_FIELDS
from trainer.records.columns import CARD_FIELDS
from trainer.records.layout import ASK, Layout, Sort
from trainer.records.remarks import Remark
from trainer.records.sample import Sample
from trainer.records.winner_advice import ask_about_other_winners, ask_for_the_winner, winner_codes
from trainer.words import quoted

_FIELDS_OF: dict[Sort, Iterable[str]] = {
    "winner": ["winner"],
    "flag": FLAG_FIELDS,
    "bet": ["bet"],
    "pay": PAY_FIELDS,
    "cards": CARD_FIELDS,
}
_MEANINGS = {"winner": winner_codes, "bet": bet_meanings}  # of words, where the rows can show them


def advise(sample: Sample) -> None:
    """Note in a sample what is to be asked. What a layout has settled is never asked again."""
    named = sample.columns.named
    if not sample.of("winner", *FLAG_FIELDS) and "winner" not in named:
        ask_for_the_winner(sample)
    if "" not in (named.get("bet"), named.get("stake")):
        ask_for_the_bets(sample)
    if sample.columns.unnamed("winner"):
        ask_about_other_winners(sample)
    ask_about_other_pays(sample)


def advice(sample: Sample, words: dict[Sort, list[str]], further: set[str]) -> Iterator[Remark]:
    """Given the unknown words that were met, and the columns in which further bets were."""
    said, fix = [], sample.advised
    if names := [*(it.name for it in sample.asked), *sorted(further)]:
        message = ngettext(
            "The column {columns} looks like a winner, a bet or a pay, but is not read.",
            "The columns {columns} look like winners, bets or pays, but are not read.",
            len(names),
            columns=listed(map(quoted, names)),
        )
        said.append(message)
    if any(map(names_commission, further)):
        said.append(_("If commission is collected later, check by a house that marks it."))
    if further:
        fix |= Layout({f"stake:{ASK}": min(further)})
    for sort, unknown in words.items():
        columns = sample.of(*_FIELDS_OF[sort])
        message = ngettext(
            "Under {columns}, the word {words} is not known.",
            "Under {columns}, the words {words} are not known.",
            len(unknown),
            columns=listed(quoted(it.name) for it in columns),
            words=listed(map(quoted, unknown)),
        )
        said.append(message)
        meant = _MEANINGS[sort](sample, columns[0]) if sort in _MEANINGS else {}
        fix = Layout(words={sort: {it: meant.get(it, ASK) for it in unknown}}) | fix
    if said:  # a word, or a further bet, has made its own row unreadable
        yield Remark("unreadable" if sample.asked else "caution", sentences(*said), (fix,))
    elif sample.columns.has_stakes and sample.columns.lacks_pays and sample.columns.unread:
        message = _("No pay is checked, for want of a paid column.")
        yield Remark("not-checked", message, (Layout({"paid": ASK}),))
