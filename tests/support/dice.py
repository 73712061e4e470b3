from tavolata_client.ui.dice import Throw


class WatchedThrow(Throw):
    """A throw that says where its die is."""

    def orientation(self, time):
        """The rotation matrix from the solid's own axes to the world's: x right, y away, z up."""
        return self._pose(time).orientation.copy()

    def height(self, time):
        """Return the height of the die's centre above the ground, in stage units."""
        return self._pose(time).z * self.size

    def position(self, time):
        """Where on the stage the die's centre is seen."""
        return self._center(self._pose(time), 1)
