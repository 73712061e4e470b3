"""What every request and reply has in common."""

from typing import Annotated

from msgspec import Meta, Struct

from tavolata.protocol.limits import MAX_TEXT_LENGTH

Text = Annotated[str, Meta(max_length=MAX_TEXT_LENGTH)]
Index = Annotated[int, Meta(ge=0, lt=1 << 31)]


class Request(Struct, kw_only=True, tag_field="type"):
    ref: Index | None = None
    """Echoed in the Done or Refused that settles this request."""


class Reply(Struct, tag_field="type"):
    pass
