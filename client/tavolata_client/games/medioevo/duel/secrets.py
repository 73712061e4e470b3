"""DuelSecrets say what is secret in a duel, for people who share a screen."""

from collections.abc import Set

from msgspec.structs import replace

from tavolata.medioevo.duel.decisions import DuelDecision, Muster
from tavolata.medioevo.duel.view import View
from tavolata_client.base.translations import translator
from tavolata_client.games.medioevo.battle import blind_orders
from tavolata_client.prompts.chooser import Asked
from tavolata_client.table.hot_seat.secrets import Manner, Secrets


class DuelSecrets(Secrets):
    def manner(self, public: View, seat: int, decision: DuelDecision, people: Set[int]) -> Manner:
        if isinstance(decision, Muster):
            return "private"
        asked = Asked(public, decision, ("", ""), translator())
        return blind_orders.manner_of(asked, "bout", against_a_person=1 - seat in people)

    def veil(self, public: View, own: View, people: Set[int]) -> View:
        return replace(public, seat=own.seat)

    def is_battle(self, decision: DuelDecision) -> bool:
        return not isinstance(decision, Muster)
