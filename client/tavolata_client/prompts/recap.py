"""A recap tells a player what a bot did with their seat."""

from tavolata_client.base.translations import t
from tavolata_client.prompts.narrator import Narrator
from tavolata_client.session.absences import Absence
from tavolata_client.session.match import MatchSession


def recap_lines(session: MatchSession, narrator: Narrator, absence: Absence, *, secrets: bool) -> list[str]:
    """There are no lines for a player who was merely away, and missed no move of their own."""
    told: list[str] = []
    if absence.view is not None and (absence.moved or absence.missed):
        view = session.read_view(absence.view)
        events = [event for _, step in sorted(absence.steps.items()) for event in session.read_events(step)]
        told += narrator.recap(events, view, absence.seat)
        told += narrator.secret_recap(view) if secrets and absence.moved else ()
    if told or (absence.cause == "away" and not absence.moved):
        return told
    return [t("recap.unseen" if absence.moved else "recap.no_move", name=session.name(absence.seat))]
