"""What the map and the side panel do in each phase."""
