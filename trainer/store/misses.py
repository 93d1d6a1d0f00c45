"""All that it takes to show a miss again, packed small: its scene, and its messages as recipes.

A message's key is stored once, in `messages`, and a miss holds its digest.
"""

import zlib
from base64 import b85encode
from functools import lru_cache, partial
from hashlib import sha256

from msgspec import MsgspecError, Raw, json
from sqlite_utils import Database

from trainer.language import recipe_of, worded
from trainer.store.database import one

# What most misses share. Stored misses rest on it, so it never changes.
_COMMON = (
    b'"owed":"paid":["holder":"in_hand":"matters":false,"as_chips":true,"in_shoe":"discards":'
    b'{"type":"layout","seats":[{"number":1,"taken":false},{"number":2,"taken":true,"stakes":{"'
    b'{"type":"rack"},{"type":"stack","stack":[[{"type":"limits","bets":["{"type":"note","text":"'
    b'{"type":"stake","bet":"banker","amount":00},{"type":"terms"}],'
    b'[[{"type":"cards","coup":{"player":[{"rank":"A","suit":"s"},{"rank":"K","suit":"h"}],'
    b'"banker":[{"rank":"Q","suit":"d"},{"rank":"T","suit":"c"}]},"asked_about":"player"}],'
    b'{"say":["l",["and",{"say":["n","{"say":["p","{"say":["s",{"say":["_","'
    b'",{"slots":{"amount":"$"hand":"side":"card":"total":",{"slots":{}}]},{"say":["_","'
)
_LARGEST = 200_000  # bytes unpacked; a full table's has under 10,000


def pack(db: Database, scene: str | None, *words: str) -> bytes:
    """Call it inside a transaction."""
    digests: dict[str, str] = {}
    recipes = recipe_of(list(words), lambda key: digests.setdefault(key, _digest_of(key)))
    keep = "INSERT OR IGNORE INTO main.messages (key, digest) VALUES (?, ?)"
    db.conn.executemany(keep, digests.items())
    packer = zlib.compressobj(wbits=-15, zdict=_COMMON)
    return packer.compress(json.encode([Raw(scene or "null"), *recipes])) + packer.flush()


def unpack(db: Database, packed: bytes) -> tuple[str | None, str, str, str]:
    """The scene as JSON, the prompt, what was said and the reason, in the reader's language."""
    key_at = partial(one, db, "SELECT key FROM main.messages WHERE digest = ?")
    try:
        text = zlib.decompressobj(wbits=-15, zdict=_COMMON).decompress(packed, _LARGEST)
        scene, *recipes = json.decode(text)
        prompt, said, reason = (it or "" for it in worded(recipes, key_at))
        return scene and json.encode(scene).decode(), str(prompt), str(said), str(reason)
    except (zlib.error, MsgspecError, LookupError, TypeError, ValueError, RecursionError):
        return None, "", "", ""  # it came in a file that was edited


@lru_cache(maxsize=4096)
def _digest_of(key: str) -> str:
    return b85encode(sha256(key.encode()).digest()[:6]).decode()
