"""How each of a house's chips looks, and the key that picks it."""

from string import ascii_lowercase

from msgspec import Struct

from trainer.rules.house import House
from trainer.rules.money import Money

_DARK, _LIGHT = "#000000", "#ffffff"
_PAINTS = {
    "white": (_DARK, "#ffffff"),
    "red": (_LIGHT, "#d70000"),
    "green": (_LIGHT, "#008700"),
    "black": (_LIGHT, "#303030"),
    "purple": (_LIGHT, "#8700af"),
    "orange": (_DARK, "#ff8700"),
    "yellow": (_DARK, "#ffd700"),
    "gold": (_DARK, "#d7af00"),
    "blue": (_LIGHT, "#005fd7"),
    "pink": (_DARK, "#ff87d7"),
    "brown": (_LIGHT, "#875f00"),
}
_ANY_OTHER = (_DARK, "#b2b2b2")
_LETTERS = ascii_lowercase.replace("x", "")  # 3x25 is three chips


class ChipFace(Struct, frozen=True):
    colour: str  # as the house names it
    key: str  # a letter, which is also printed on it, so that colour is never the only clue
    ink: str
    paint: str


def chip_faces(house: House) -> dict[Money, ChipFace]:
    """By value, highest first. The lower chips are used most, so they keep their initials."""
    faces: dict[Money, ChipFace] = {}
    for value, colour in reversed(house.chips.items()):
        words = colour.replace("-", " ").split()
        ink, paint = next((_PAINTS[word] for word in words if word in _PAINTS), _ANY_OTHER)
        free = set(_LETTERS) - {face.key for face in faces.values()}
        key = next(letter for letter in colour + _LETTERS if letter in free)
        faces[value] = ChipFace(colour, key, ink, paint)
    return dict(reversed(faces.items()))
