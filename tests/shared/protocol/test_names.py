import pytest

from tavolata import TavolataError
from tavolata.protocol.names import clean_name


@pytest.mark.parametrize(
    ("typed", "kept"), [("  Ann \n Lee ", "Ann Lee"), ("Zoe\u0308", "Zoë"), ("A\0n\u200bn", "Ann"), ("小明", "小明")]
)
def test_a_name_keeps_what_can_be_drawn(typed, kept):
    assert clean_name(typed) == kept


@pytest.mark.parametrize(("typed", "code"), [("", "empty_name"), ("\u0308 ", "empty_name"), ("x" * 21, "long_name")])
def test_a_name_is_visible_and_short(typed, code):
    with pytest.raises(TavolataError) as raised:
        clean_name(typed)
    assert raised.value.code == code
