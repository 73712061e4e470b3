"""Galaxy on screen."""
