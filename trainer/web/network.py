"""Where the server can be reached."""

from collections.abc import Callable
from ipaddress import IPv4Address
from urllib.parse import urlsplit

import ifaddr

from trainer.errors import CroupierError
from trainer.words import quoted

LOOPBACK = "127.0.0.1"
NOT_ENCRYPTED = (
    "The class runs on plain HTTP, so others on the same Wi-Fi can read what phones send. "
    "Use a network that you trust."
)


def room_addresses() -> list[str]:
    """This computer's addresses on its networks, the likeliest to be the room's Wi-Fi first."""
    found = {
        IPv4Address(each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if each.is_IPv4
    }
    usable = [each for each in found if not (each.is_loopback or each.is_link_local)]
    return [str(each) for each in sorted(usable, key=_unlikeliness)]


def _unlikeliness(address: IPv4Address) -> tuple[bool, bool, bool, IPv4Address]:
    # Virtual machines and containers make networks on which this computer is number 1.
    is_own_network = address.packed[-1] == 1
    return is_own_network, not address.is_private, address.packed[0] != 192, address


def read_url(typed: str) -> str:
    """The address that a school's proxy answers at, as a browser would write it."""
    refusal = CroupierError(
        f"--url {quoted(typed)} is not the address of a whole site. "
        "Give one such as https://class.example.org, with no path."
    )
    try:
        parts = urlsplit(typed.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise refusal from None
    usual_port = {"http": 80, "https": 443}.get(parts.scheme)
    has_more = parts.path.strip("/") or parts.query or parts.fragment or parts.username
    if not host or " " in host or not usual_port or has_more:
        raise refusal
    origin = f"{parts.scheme}://[{host}]" if ":" in host else f"{parts.scheme}://{host}"
    return origin if port in (None, usual_port) else f"{origin}:{port}"


class Network:
    def __init__(self, url: str | None = None) -> None:
        self.url = url
        self.port = 80
        self.in_room: list[str] = []  # the addresses, other than loopback, that are listened on
        self.listen: Callable[[str], None] = lambda address: None  # a running server sets this

    def open_to_room(self) -> None:
        """Listen on each of this computer's networks. Do it again after a change of Wi-Fi."""
        opened = []
        trouble = CroupierError("This computer is on no network. Connect it to the room's Wi-Fi.")
        for address in room_addresses():
            try:
                self.listen(address)
            except CroupierError as error:  # an adapter that is unplugged may keep its address
                trouble = error
            else:
                opened.append(address)
        self.in_room = opened
        if not opened:
            raise trouble

    @property
    def local_origin(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    @property
    def origins(self) -> list[str]:
        """Where a phone can reach the class, the best first."""
        in_room = [f"http://{address}:{self.port}" for address in self.in_room]
        return [self.url, *in_room] if self.url else in_room

    @property
    def best_origin(self) -> str:
        return self.origins[0] if self.origins else self.local_origin

    def answers_to(self, host: str) -> bool:
        """Any other name may be a stranger's, pointed at this computer to read its pages."""
        names = {urlsplit(origin).hostname for origin in self.origins}
        return _name_in(host) in {LOOPBACK, "localhost", *names}

    def is_secure(self, host: str) -> bool:
        """Whether a request for this host came through the school's HTTPS."""
        return self.url == f"https://{host.lower()}"


def _name_in(host: str) -> str | None:
    try:
        return urlsplit(f"//{host}").hostname
    except ValueError:
        return None
