"""A house's bets by the names that people give them: `Banco`, `PP`, `Panda`, `Lucky Six`."""

from trainer.errors import CroupierError
from trainer.records.cells.calls import WINNERS
from trainer.records.cells.spellings import BET_NAMES, RANK_NAMES, squeezed, words_of
from trainer.records.options import NO_OPTIONS, Options
from trainer.rules import House
from trainer.rules.coup import SIDES

_DIGITS = {name: rank for rank, name in RANK_NAMES.items() if rank.isdigit()}
_MOST_WORDS = 6


def read_bet(house: House, text: str, options: Options = NO_OPTIONS) -> str:
    """The key of the bet that some text names."""
    if key := find_bet(house, text):
        return key
    try:
        return house.bet(text).key
    except CroupierError as unknown:
        advice = options.advice("house", "--house names another house.")
        raise CroupierError(f"{unknown} {advice}") from None


def find_bet(house: House, text: str) -> str | None:
    """The key of the one bet that some text can name, in full or cut short."""
    if text in house.bets:
        return text
    spelt = squeezed(text)
    if spelt and any(
        spelt in (squeezed(key), squeezed(bet.name)) for key, bet in house.bets.items()
    ):
        try:
            return house.bet(text).key  # which tells "Tie 1-0" from "Tie 10"
        except CroupierError:
            pass  # it differs by an accent
    if winner := WINNERS.get(spelt):
        return winner if winner in house.bets else None
    typed = _words(BET_NAMES.get(spelt, text))
    if len(spelt) < 2 or len(typed) > _MOST_WORDS:
        return None
    keys = [
        key
        for key, bet in house.bets.items()
        if not bet.is_main and any(_is_short_for(typed, _words(name)) for name in (key, bet.name))
    ]
    return keys[0] if len(keys) == 1 else None


def _words(text: str) -> list[str]:
    """With each hand's name in full, so that the P of `P pair` never starts `perfect`."""
    words = [_DIGITS.get(word, word) for word in words_of(text) if word != "bet"]
    return [WINNERS[word] if WINNERS.get(word) in SIDES else word for word in words]


def _is_short_for(typed: list[str], name: list[str]) -> bool:
    """Whether words are a name's initials (`DBP`), or start its words, the first among them."""
    if len(name) > _MOST_WORDS:
        return False
    initials = "".join(word if word.isdigit() else word[0] for word in name)
    letters = "".join(word[0] if word in SIDES else word for word in typed)
    if name[1:] and sorted(letters) == sorted(initials):
        return True
    left = list(name)
    for word in typed:
        starts = (it for it in left if it == word or (it.isalpha() and it.startswith(word)))
        if not (match := next(starts, None)):
            return False
        left.remove(match)
    return bool(name) and name[0] not in left
