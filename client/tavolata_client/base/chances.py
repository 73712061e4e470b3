"""The wording of a chance, for every screen and command."""

from tavolata_client.base.translations import decimal


def percent(chance: float, places: int = 0) -> str:
    """Never rounded to 0% or 100%, which are kept for what is certain."""
    least, form = 10.0 ** -(places + 2), f".{places}%"
    if 0 < chance < least:
        return "<" + decimal(least, form)
    return ">" + decimal(1 - least, form) if 1 - least < chance < 1 else decimal(chance, form)
