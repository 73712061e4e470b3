"""The small maps of the chronicle and of the sea chart."""

import pytest
from pygame import FRect

from tavolata.medioevo.atlas import Area
from tavolata_client.games.medioevo.campaign.map.small_map import SmallMap
from tavolata_client.games.medioevo.chart import Chart
from tavolata_client.platform.canvas import Canvas
from tavolata_client.prompts.medioevo.wording import shield_of
from tests.shared.medioevo.campaign.positions import A, B, Campaign

OWNERS = {"essex": A, "wessex": A, "mercia": A, "gascony": A, "normandy": B, "wales": None}


@pytest.mark.parametrize("size", [(480, 270), (960, 600)])
def test_each_stretch_of_a_players_land_bears_one_shield_on_its_own_colour(open_app, monkeypatch, size):
    open_app()
    view, canvas, shields = Campaign("essex: A 2").view(), Canvas.staged(size), []
    chart, box = Chart(Area(tuple(view.lands), view.seas)), FRect(100, 100, 900, 600)
    monkeypatch.setattr(Canvas, "icon", lambda _, name, at, size, alpha: shields.append((name, at)))

    def colours_under_the_shields(owners):
        SmallMap(canvas, box, chart, view, owners).draw(canvas)
        return [canvas.surface.get_at(canvas.to_pixels(at)) for _, at in shields]

    owned, wild = colours_under_the_shields(OWNERS), colours_under_the_shields({})
    assert sorted(name for name, _ in shields) == sorted(shield_of(view, seat) for seat in (A, A, B))
    assert all(washed != bare for washed, bare in zip(owned, wild, strict=True))
