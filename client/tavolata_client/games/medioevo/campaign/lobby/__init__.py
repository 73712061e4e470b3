"""The campaign's lobby: a banner for each seat, the presets, the modules and the limits."""
