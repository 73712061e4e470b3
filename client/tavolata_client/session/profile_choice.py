"""Which of this machine's profiles a window is at one server, so that nobody is shown another's hand."""

from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from tavolata.protocol.addresses import Address
from tavolata.protocol.messages import AnyReply, AtTable, Tables
from tavolata_client.session.identity import Bookmark, Identity, Profile, free_profiles, same_name


class Holder(NamedTuple):
    """A profile that has a seat at the server."""

    profile: Profile
    seat: Bookmark


class ProfileChoice:
    def __init__(
        self, folder: Path, name: str, address: Address, table: int | None, *, certain: bool, wants_old_seat: bool
    ) -> None:
        """The name is `certain` if it was given for this window. One from the settings may be anybody's."""
        # Until the server has shown its key, the profile that was at that table serves to find it.
        profiles, place = free_profiles(folder), (*address, table)
        there = (one.path for one in profiles for mark in one.bookmarks if (mark.host, mark.port, mark.table) == place)
        self.identity = Identity(folder, name, only=next(there, None))
        self.table = table
        """The one to name in the next Hello."""
        self.doubts: list[Holder] = []
        """The player must say which of these they are, if any."""
        self.settled = False
        self._folder, self._name, self._wanted = folder, name, table
        self._certain, self._wants_old_seat = certain, wants_old_seat
        self._familiar = any(same_name(one.name, name) for one in profiles)
        self._key = ""
        self._holders: list[Holder] = []
        self._inquiring = False
        self._inquired: set[Path] = set()

    def settle(self, key: str, replies: list[AnyReply]) -> bool:
        """Call it with every poll's replies, once the server has shown its key.

        True if they are not for the player's eyes, and the link must be made anew.
        """
        if key != self._key:
            self._key, self.settled, self._inquiring, self._inquired = key, False, False, set()
        if self.settled:
            for reply in replies:
                self._drop_ended(reply)
            return False
        if not self._inquiring:
            return self._choose()
        news = next((reply for reply in replies if isinstance(reply, AtTable | Tables)), None)
        if news is None:
            return False
        if isinstance(news, AtTable) and news.yours and news.yours[0] < len(news.table.seats):
            self.identity.christen(news.table.seats[news.yours[0]].name)
        self._inquiring = False
        self._inquired.add(self.identity.profile.path)
        self._choose()
        return True

    def answer(self, holder: Holder | None) -> None:
        """None is for someone who has none of those seats."""
        self._become(holder, avoiding=self.doubts)
        self.doubts = []

    def _drop_ended(self, news: AnyReply) -> None:
        """Once a match has ended, nobody need be asked about the seats that other profiles had in it."""
        for holder in list(self._holders):
            if isinstance(news, Tables):
                ended = not any(map(holder.seat.holds_at, news.tables))
            else:
                table = news.table if isinstance(news, AtTable) else None
                ended = table is not None and table.id == holder.seat.table and not holder.seat.holds_at(table)
            if ended and holder.profile.path != self.identity.profile.path:
                self._holders.remove(holder)
                if any(profile.path == holder.profile.path for profile in free_profiles(self._folder)):
                    with closing(Identity(self._folder, only=holder.profile.path)) as other:
                        other.drop_bookmark(holder.seat)

    def _choose(self) -> bool:
        before = self.identity, self.table
        profiles = sorted([self.identity.profile, *free_profiles(self._folder)], key=lambda one: one.path)
        self._holders = [Holder(one, mark) for one in profiles for mark in one.bookmarks if mark.key == self._key]
        wanted = {one.profile.path: one for one in self._holders if self._wanted in (None, one.seat.table)}
        holders = list(wanted.values())
        mine = [holder for holder in holders if holder.seat.is_held_by(self._name)]
        if self._certain and len(mine) == 1:
            self._become(mine[0])
        elif stranger := self._stranger(profiles, wanted):
            self._open(only=stranger)
            self._inquiring, self.table = True, wanted[stranger].seat.table if stranger in wanted else None
        elif len(mine) == 1 and (len(holders) == 1 or not self._wants_old_seat):
            self._become(mine[0])
        elif holders and self._wants_old_seat and (mine or not (self._certain and self._familiar)):
            self.doubts = holders
        else:
            self._become(None, avoiding=[one for one in self._holders if not one.seat.is_held_by(self._name)])
        return bool(self.doubts) or before != (self.identity, self.table)

    def _stranger(self, profiles: list[Profile], holders: dict[Path, Holder]) -> Path | None:
        """A profile of version 1 has no names in it, so the server is asked whose seat it holds."""
        unknown = [path for path, holder in holders.items() if not holder.seat.players]
        if not any(same_name(profile.name, self._name) for profile in profiles):
            unknown += [profile.path for profile in profiles if not profile.name]
        return next((path for path in unknown if path not in self._inquired), None)

    def _become(self, holder: Holder | None, avoiding: list[Holder] | None = None) -> None:
        if holder:
            self._open(only=holder.profile.path)
        else:
            self._open(avoiding=[one.profile.path for one in avoiding or ()])
            if not self.identity.bookmarks:
                self.identity.christen(self._name)
        self.table, self.settled = self._wanted, True

    def _open(self, only: Path | None = None, avoiding: list[Path] | None = None) -> None:
        held = self.identity.profile
        suits = held.path == only if only else same_name(held.name, self._name) and held.path not in (avoiding or ())
        if not suits:
            self.identity.close()
            self.identity = Identity(self._folder, self._name, only=only, avoiding=avoiding or ())
