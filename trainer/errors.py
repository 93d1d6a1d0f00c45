"""The one error that users see."""


class CroupierError(Exception):
    """Input that cannot be used. The message says where, what was found and what would work."""
