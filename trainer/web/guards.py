"""What every request must pass. A new route is closed without anyone having to remember."""

from flask import Response, abort, g, request, session
from werkzeug import Request

from trainer.language import _
from trainer.store.connection import plain_errors
from trainer.web.classroom import Classroom, classroom
from trainer.web.language import read_as, read_as_the_browser
from trainer.web.limits import LARGEST_UPLOAD
from trainer.web.network import LOOPBACK, is_this_computer
from trainer.web.phones import Phone

# Those of `joining` check a code of their own. The others hold nothing of the class.
OPEN_TO_ALL = {
    "static",
    "stylesheet",
    "pocket.site",
    "joining.join",
    "joining.take_over",
    "joining.enter_desk",
    "joining.waiting",
}

UNSAVED = "croupier.unsaved"  # in the environ: why the commit of its batch failed
FAILED = "croupier.failed"  # in the environ: what was raised outside Flask

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src {styles}; img-src 'self' data:; "
    "connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'"
)
HEADERS = {  # of every response that has none of its own
    "Content-Security-Policy": _POLICY.format(styles="'self'"),
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    # Not no-referrer, under which a browser hides the Origin of our own forms.
    "Referrer-Policy": "same-origin",
}
_A_YEAR = 365 * 24 * 60 * 60


def check_request() -> None:
    room = classroom()
    _check_sender(room, request)
    if is_for_the_desk() and not _is_private():
        abort(403, _("The desk opens only on the computer that runs the class, or over HTTPS."))
    if UNSAVED in request.environ and request.endpoint not in ("static", "stylesheet"):
        room.phones.forget_visit(token_sent() or "")  # it is ahead of the log
        raise request.environ[UNSAVED]
    if request.endpoint in OPEN_TO_ALL or request.routing_exception:
        pass
    elif is_for_the_desk():
        _require_desk()
    else:  # the page itself may be a slow one
        g.phone = room.owner.do(lambda: _require_phone(room, request))
    _check_size(request)
    if FAILED in request.environ:
        raise request.environ[FAILED]


def check_phones_request(room: Classroom, sent: Request) -> Phone:
    """For one that does not go through Flask. A new guard for phones is called here too."""
    _check_sender(room, sent)
    phone = _require_phone(room, sent)
    _check_size(sent)
    return phone


def _check_sender(room: Classroom, sent: Request) -> None:
    read_as_the_browser(room, sent)
    if not room.network.answers_to(sent.host):
        abort(400, _("This is not the address of the class. Use the link from your instructor."))
    if sent.method not in ("GET", "HEAD") and _is_from_another_site(room, sent):
        abort(403, _("This was sent by another site, so nothing was done."))


def _check_size(sent: Request) -> None:
    if (sent.content_length or 0) > (sent.max_content_length or 0):
        abort(413)


def is_of_the_desk(path: str) -> bool:
    return path.lstrip("/").partition("/")[0] == "desk"


def is_for_the_desk() -> bool:
    return is_of_the_desk(request.path)


def _is_private() -> bool:
    """Whether nobody on the room's network can read this request. A proxy asks from loopback."""
    is_local = request.remote_addr == LOOPBACK and is_this_computer(request.host)
    return request.is_secure or (is_local and "X-Forwarded-For" not in request.headers)


def _is_from_another_site(room: Classroom, sent: Request) -> bool:
    # Browsers send Sec-Fetch-Site only over HTTPS and to localhost, but Origin with every POST.
    # What sends neither is no browser, and has no cookie but its own to misuse.
    if sent.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none"):
        return True
    origin = sent.headers.get("Origin")
    own = (f"http://{sent.host}", room.network.url)
    return origin is not None and origin not in own


def _require_desk() -> None:
    if not session.get("desk"):
        abort(403, _("This is the instructor's desk. Open the Desk link that croupier printed."))
    request.max_content_length = LARGEST_UPLOAD


def _require_phone(room: Classroom, sent: Request) -> Phone:
    phone = _phone_of(room, sent)
    if phone is None:
        abort(401, _("This phone is not signed in. Scan your class's code, and tap your name."))
    read_as(room, phone.trainee)
    return phone


def _phone_of(room: Classroom, sent: Request) -> Phone | None:
    token = sent.cookies.get(_phone_cookie(room))
    with plain_errors(room.path):
        return room.phones.with_token(token, room.now()) if token else None


def signed_in_phone() -> Phone | None:
    return _phone_of(classroom(), request)


def token_sent() -> str | None:
    return request.cookies.get(_phone_cookie(classroom()))


def current_phone() -> Phone:
    """For any route outside the desk: the guard has already found it."""
    phone: Phone = g.phone
    return phone


def give_token(response: Response, token: str) -> None:
    name, secure = _phone_cookie(classroom()), request.is_secure
    # Lax, because a trainee arrives from the camera or a message, which count as other sites.
    response.set_cookie(name, token, max_age=_A_YEAR, secure=secure, httponly=True, samesite="Lax")


def _phone_cookie(room: Classroom) -> str:
    return f"phone-{room.door.id}"


def content_policy(styles: str) -> str:
    return _POLICY.format(styles=styles)


def add_headers(response: Response) -> Response:
    headers = response.headers
    own = {name for name, _value in headers}
    headers.extend(each for each in HEADERS.items() if each[0] not in own)
    return response
