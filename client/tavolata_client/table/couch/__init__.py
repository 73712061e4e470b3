"""Several people at one screen, each with a device: joining, taking turns, and typing with a pad."""
