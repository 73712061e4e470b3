"""Errors that a player or a program is meant to see."""


class TavolataError(Exception):
    """A refusal: `code` is stable, `reason` is English, and `details` let a client word it in its own language."""

    def __init__(self, code: str, reason: str, **details: str | int) -> None:
        super().__init__(code, reason)
        self.code = code
        self.reason = reason
        self.details = details

    def __str__(self) -> str:
        return self.reason


class IllegalAnswer(TavolataError):
    """The rules do not allow this answer now. The match is unchanged."""


class BadOptions(TavolataError, ValueError):
    """No such game or bot, or a match cannot be played with these players and options."""


class BadSave(TavolataError, ValueError):
    """The bytes are not a match that this version can open."""
