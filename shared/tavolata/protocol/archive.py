"""The messages about a server's stored matches. All but the fetching of a finished one are for its keeper alone."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tavolata.core.record import PackedStep
from tavolata.core.saves import Player
from tavolata.protocol.envelope import Index, Reply, Request, Text

KEEPER_FILE = "keeper.json"
MATCHES_ON_A_PAGE = 25
FETCH_PART_BYTES = 256 << 10
FETCH_PART_STEPS = 1000
IMPORT_PART_BYTES = 60 << 10


class KeeperPass(Struct):
    """What a running server leaves in its data folder. The secret is for the server with this key and no other."""

    key: str
    secret: str


class Summary(Struct):
    match: Index
    game: Text
    began: Index
    """In minutes since 1970."""
    players: list[Player]
    status: Literal["playing", "over", "abandoned", "damaged"]
    steps: Index = 0
    round: Index = 0
    scores: list[int] = []
    winners: list[int] = []
    yours: list[int] = []


class ListMatches(Request, tag="list_matches"):
    before: Index | None = None
    """Matches older than this one; the newest if None."""
    token: Text = ""
    """Whose seats to mark. A client lists under another token, so as not to be taken back to its table."""


class FetchMatch(Request, tag="fetch_match"):
    match: Index
    first: Index = 0


class ImportPart(Request, tag="import_part"):
    """Part of a file, of `size` bytes in all. The last part stores it as a match, unless the store has it."""

    size: Index
    offset: Index
    data: Annotated[bytes, Meta(min_length=1)]


class ResumeMatch(Request, tag="resume_match"):
    """Makes `token` the host of an unfinished match, with these people's seats and no others."""

    match: Index
    token: Annotated[str, Meta(min_length=16, max_length=200)]
    seats: list[Index]


class DeleteMatch(Request, tag="delete_match"):
    match: Index


class Matches(Reply, tag="matches"):
    matches: list[Summary]
    more: bool


class MatchPart(Reply, tag="match_part"):
    summary: Summary
    steps: list[PackedStep]


class Imported(Reply, tag="imported"):
    match: Index


class Resumed(Reply, tag="resumed"):
    table: Index


ArchiveRequest = ListMatches | FetchMatch | ImportPart | ResumeMatch | DeleteMatch
ArchiveReply = Matches | MatchPart | Imported | Resumed
