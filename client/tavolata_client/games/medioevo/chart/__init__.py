"""The map on screen: an illuminated chart, and a camera over it."""

from tavolata_client.games.medioevo.chart.camera import Camera
from tavolata_client.games.medioevo.chart.chart import Chart

__all__ = ["Camera", "Chart"]
