"""Recipes for the effects. Their tunes keep to the white keys, as all three loops do, so they fit any of them."""
