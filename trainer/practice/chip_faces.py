"""How each of a house's chips looks, and the key that picks it."""

import re
from collections import Counter
from string import ascii_lowercase

from msgspec import Struct

from trainer.language import N_, _, listed
from trainer.rules.chips import Stack
from trainer.rules.house import House
from trainer.rules.money import Money

_DARK, _LIGHT, _GREY = "#000000", "#ffffff", "#b2b2b2"
# By each hue's key: its ink, its paint, and its words in Spanish and Chinese.
# Translators: the colours of chips. A quarter is the chip that is worth 0.25.
_HUES = {
    N_("white"): (_DARK, "#ffffff", "blanc[oa]|白"),
    N_("red"): (_LIGHT, "#d70000", "roj[oa]|[紅红]"),
    N_("green"): (_LIGHT, "#008700", "verde|[綠绿]"),
    N_("black"): (_LIGHT, "#303030", "negr[oa]|黑"),
    N_("purple"): (_LIGHT, "#8700af", "morad[oa]|violeta|p[uú]rpura|紫"),
    N_("orange"): (_DARK, "#ff8700", "naranja|[橙橘][黃黄紅红]?"),
    N_("yellow"): (_DARK, "#ffd700", "amarill[oa]|[黃黄]"),
    N_("gold"): (_DARK, "#d7af00", "dorad[oa]|oro|金[黃黄]?"),
    N_("blue"): (_LIGHT, "#005fd7", "azul|[藍蓝]"),
    N_("pink"): (_DARK, "#ff87d7", "rosa|rosad[oa]|粉[紅红]?"),
    N_("brown"): (_LIGHT, "#875f00", "marr[oó]n|caf[eé]|棕|咖?啡"),
    N_("grey"): (_DARK, _GREY, "gray|gris|灰"),
    # Translators: the chip that is worth 0.25.
    N_("quarter"): (_DARK, _GREY, "cuarto"),
}
# Chinese has no spaces between its words, and may add 色, "colour".
_HUE = "(?<![a-z])(?:{})色?(?![a-z])".format(
    "|".join(f"(?P<{hue}>{hue}|{words})" for hue, (*_paints, words) in _HUES.items())
)
_LETTERS = ascii_lowercase.replace("x", "")  # 3x25 is three chips


class ChipFace(Struct, frozen=True):
    colour: str  # for the reader, if the house's name for it is a plain colour word
    key: str  # a letter, which is also printed on it, so that colour is never the only clue
    ink: str
    paint: str


def plain_hues(house: House) -> dict[Money, str]:
    """The hue of each chip whose name is just a colour word, and one that no other chip has."""
    found = {value: re.fullmatch(_HUE, name) for value, name in house.chips.items()}
    hues = {value: word.lastgroup for value, word in found.items() if word and word.lastgroup}
    uses = Counter(hues.values())
    return {value: hue for value, hue in hues.items() if uses[hue] == 1}


def chip_faces(house: House) -> dict[Money, ChipFace]:
    """By value, highest first. The lower chips are used most, so they keep their initials."""
    plain = plain_hues(house)
    faces: dict[Money, ChipFace] = {}
    for value, name in reversed(house.chips.items()):
        hue = (word.lastgroup or "") if (word := re.search(_HUE, name)) else ""
        ink, paint = _HUES[hue][:2] if hue else (_DARK, _GREY)
        free = set(_LETTERS) - {face.key for face in faces.values()}
        key = next(letter for letter in name + hue + _LETTERS if letter in free)
        faces[value] = ChipFace(_(hue) if value in plain else name, key, ink, paint)
    return dict(reversed(faces.items()))


def stack_words(faces: dict[Money, ChipFace], stack: Stack) -> str:
    # Translators: so many chips of one colour, as in "3 red". The colour cannot agree in number.
    piles = (_("{count} {colour}", count=n, colour=faces[chip].colour) for chip, n in stack)
    return listed(piles, "+")
