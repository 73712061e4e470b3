"""Events acted out on the map, and the picture of the board kept in step with them."""
