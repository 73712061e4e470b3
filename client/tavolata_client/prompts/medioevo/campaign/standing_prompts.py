"""StandingPrompts joins one seat's session to its standing orders. A window and a phone both set them through it."""

from tavolata.medioevo.campaign.answers import SetStanding, Standing
from tavolata.medioevo.campaign.view import View
from tavolata_client.base.translations import Translator
from tavolata_client.prompts.chooser import Asked
from tavolata_client.prompts.medioevo.campaign.standing_orders import StandingOrdersChooser, StandingPicks
from tavolata_client.session.seat import SeatSession


class StandingPrompts:
    """The server takes standing orders only beside a Decision, so a change is kept on disk until a view shows it."""

    def __init__(self, session: SeatSession) -> None:
        self._session = session
        self._seen: View | None = None
        self._unsent: Standing | None = None
        self._sent_with: int | None = None
        """The change has been sent beside the Decision with this id."""

    def open(self, view: View, translator: Translator) -> StandingOrdersChooser:
        """Return a chooser on its first page. Show its prompt, and pass the presses to `press`."""
        chooser = StandingOrdersChooser(Asked(view, None, (), translator))
        chooser.picks = StandingPicks(self._session.recall_unsent(Standing) or view.me.standing)
        return chooser

    def press(self, chooser: StandingOrdersChooser, option_id: str) -> None:
        """Press an option, and put whatever that changes in force. A refused one raises OptionRefused."""
        before = chooser.picks.standing
        chooser.press(option_id)
        if chooser.picks.standing != before:
            self.change_to(chooser.picks.standing)

    def change_to(self, standing: Standing) -> None:
        self._unsent, self._sent_with = standing, None
        self._session.keep_unsent(standing)

    def follow(self) -> None:
        """Send the change with each Decision until the server has it. Meanwhile the seat's view counts it in."""
        session, view = self._session, self._session.view
        if view is None:
            return
        if view is not self._seen:
            self._seen, self._unsent = view, session.recall_unsent(Standing)
            if self._sent_with is not None and view.me.standing == self._unsent:
                self._unsent = self._sent_with = None
                session.keep_unsent(None)
        if self._unsent:
            view.me.standing = self._unsent
            if session.decision and session.decision.id != self._sent_with:
                self._sent_with = session.decision.id
                session.send_aside(SetStanding(self._unsent))
