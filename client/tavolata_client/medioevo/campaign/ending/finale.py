"""The campaign's ceremony."""

from functools import partial

from tavolata.medioevo.campaign.review import placings
from tavolata.medioevo.campaign.view import View
from tavolata_client.ceremony.ceremony import Ceremony
from tavolata_client.ceremony.pageant import Pageant, Player
from tavolata_client.medioevo import palette
from tavolata_client.medioevo.battle import art
from tavolata_client.medioevo.campaign import wording
from tavolata_client.medioevo.campaign.ending.chronicle import Chronicle
from tavolata_client.medioevo.campaign.ending.verdict import verdict_of
from tavolata_client.medioevo.chart import Chart
from tavolata_client.medioevo.pageantry import ICONS, dim_hall, with_pictures
from tavolata_client.screens.scene import Scene
from tavolata_client.ui.widgets import Action

_FIGURES = ("lands", "conquests", "battles_won", "felled", "taxes", "goods_sold", "buildings", "technologies")
_AWARDS = (
    "betrayals",
    "conquests",
    "defences",
    "goods_sold",
    "buildings",
    "lucky",
    "unlucky",
    "technologies",
    "pacts",
    "felled",
    "taxes",
)


class Finale(Ceremony):
    def __init__(self, scene: Scene, view: View, chart: Chart, see_map: Action) -> None:
        assert view.result is not None
        players = [
            Player(scene.name(seat), wording.livery_of(view, seat).bright, wording.number(score))
            for seat, score in enumerate(view.result.scores)
        ]
        pageant = Pageant(
            players=players,
            placings=placings(view, view.result.winners),
            winners=view.result.winners,
            verdict=partial(verdict_of, view, view.result, lambda seat: players[seat].name),
            unit=art.icon("honour"),
            figures=_FIGURES,
            awards=with_pictures(*_AWARDS),
            icons=ICONS,
            luck="dice",
            face="medioevo",
            skin=palette.SKIN,
            draw_backdrop=dim_hall(),
            draw_badge=scene.draw_badge,
        )
        super().__init__(scene, pageant, Chronicle(scene, view, chart), ("medioevo.panel.see_map", see_map))
