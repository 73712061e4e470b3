"""The messages about a server's stored matches."""

from tavolata.protocol.envelope import Index, Reply, Request


class ListMatches(Request, tag="list_matches"):
    before: Index | None = None


class Matches(Reply, tag="matches"):
    pass


ArchiveRequest = ListMatches
ArchiveReply = Matches
