"""What a table offers and tells around its match, for the window and the phones alike."""
