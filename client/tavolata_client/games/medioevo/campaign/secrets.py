"""CampaignSecrets says what is secret in a campaign, for people who share a screen."""

from collections.abc import Set

from msgspec.structs import replace

from tavolata.medioevo.campaign import decisions as ask
from tavolata.medioevo.campaign import events as ev
from tavolata.medioevo.campaign.state import PrivateState
from tavolata.medioevo.campaign.view import View
from tavolata_client.base.translations import t, translator
from tavolata_client.games.medioevo.battle import art, blind_orders
from tavolata_client.prompts.chooser import Asked
from tavolata_client.prompts.medioevo.campaign.bid import BLIND_STEPS, blind_bid
from tavolata_client.table.hot_seat.blind_choice import BlindChoice
from tavolata_client.table.hot_seat.legend import worded
from tavolata_client.table.hot_seat.secrets import Manner, Secrets


class CampaignSecrets(Secrets):
    """Turns and battles are played in the open, with purse and cards out of sight."""

    def manner(self, public: View, seat: int, decision: ask.CampaignDecision, people: Set[int]) -> Manner:
        asked = Asked(public, decision, [""] * len(public.players), translator())
        match decision:
            case ask.PlaceBid():
                note = t("sharing.bid.each")
                options = {
                    slot: worded(art.icon("florin"), f"+{step}", note, 56) for slot, step in enumerate(BLIND_STEPS)
                }
                return BlindChoice(t("sharing.bid.ask"), t("sharing.bid.hint"), options, blind_bid(asked).answer)
            case ask.CommandBattle(battle=battle, question=question) if battle in public.battles:
                enemy = public.battles[battle].seats[1 - question.side]
                return blind_orders.manner_of(asked, battle, against_a_person=enemy in people)
            case ask.TakeTurn():
                return "open"
        return "private"

    def veil(self, public: View, own: View, people: Set[int]) -> View:
        """Orders against a bot were given in the open, and so are no secret."""
        blind = any(own.seat in clash.seats and set(clash.seats) <= people for clash in own.battles.values())
        return replace(own, me=PrivateState(moves=own.me.moves), offers=(), orders=None if blind else own.orders)

    def may_be_watched(self, event: ev.CampaignEvent) -> bool:
        return event.reaches(None) or isinstance(event, ev.MoveEvent | ev.Undone | ev.InBattle)

    def is_battle(self, decision: ask.CampaignDecision) -> bool:
        return isinstance(decision, ask.CommandBattle | ask.ChooseDefence)

    def is_for_all_to_watch(self, decision: ask.CampaignDecision) -> bool:
        return isinstance(decision, ask.CommandBattle | ask.TakeTurn)

    def is_engaged(self, public: View, seat: int) -> bool:
        return any(seat in clash.seats for clash in public.battles.values())

    def is_out(self, public: View, seat: int) -> bool:
        return public.players[seat].eliminated and not public.players[seat].returning
