"""The reference is written here as data, which the window and the phones each draw."""
