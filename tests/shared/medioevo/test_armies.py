from importlib.resources import files

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tavolata import TavolataError
from tavolata.medioevo.armies import PIECE_LIMITS, Army, Engines, Fleet
from tavolata.medioevo.army_parser import read_army, read_engines, read_fleet, spell
from tavolata.medioevo.numbers import read_numbers


def test_pieces_have_their_vf_and_hits():
    singles = [Army(light=1), Army(archer=1), Army(heavy=1), Army(knight=1)]
    assert [(one.vf, one.hits) for one in singles] == [(1, 1), (3, 1), (5, 2), (10, 3)]
    assert Army(light=20, archer=10, heavy=20, knight=10) == PIECE_LIMITS


def test_change_is_made_largest_first():
    assert Army.change(29) == Army(light=1, archer=1, heavy=1, knight=2)
    assert [Army.change(vf).vf for vf in range(60)] == list(range(60))


def test_barbarians_take_one_of_each_in_turn_and_the_rest_in_light_infantry():
    assert [Army.barbarian(vf) for vf in (3, 6, 12, 23)] == [Army(3), Army(3, 1), Army(4, 1, 1), Army(2, 2, 1, 1)]


@pytest.mark.parametrize(
    ("old", "new"), [("vf = 3", "vf = 0"), ("vf = 1,", "vf = 2,"), (", bombard = 3", ""), ("field = 5", "feld = 5")]
)
def test_a_fault_in_the_numbers_is_caught_on_load(old, new):
    text = files("tavolata.medioevo").joinpath("numbers.toml").read_text(encoding="utf-8")
    with pytest.raises(Exception, match=r"Expected|unknown field|no numbers|change"):
        read_numbers(text.replace(old, new))


@pytest.mark.parametrize(
    "typed",
    [
        "2k,1h",
        " 2K, 1H ",
        "2k1h",
        "k2 h1",
        "k=2; h:1",
        "2 x knight + heavy",
        "knight x2, heavy x1",
        "2 knights and 1 heavy infantry",
        "a knight, a knight & one heavy-infantry",
        "2 Cavalieri e 1 Fante Pesante",
        "2c, un fante pesante",
        "25",
        "25 VF",
    ],
)
def test_an_army_is_read_as_people_type_it(typed):
    assert read_army(typed) == Army(heavy=1, knight=2)


def test_every_piece_has_a_letter_and_an_italian_name():
    assert (
        read_army("2k,1h,4a,3l") == read_army("3 fanti leggeri, 4 arcieri, 1 pesante, 2 cavalieri") == Army(3, 4, 1, 2)
    )
    assert read_army("a") == read_army("an archer") == Army(archer=1)


def test_a_total_may_be_read_as_the_barbarian_mix():
    assert read_army("19", mixed=True) == Army(1, 1, 1, 1)


def test_engines_and_fleets_are_read_in_the_same_way():
    assert read_engines("2c,1t,1b") == read_engines("2 catapulte, un trabucco e 1 bombarda") == Engines(2, 1, 1)
    assert (read_engines("3"), read_engines("0")) == (Engines(catapult=3), Engines())
    assert read_fleet("2G 1M") == read_fleet("2 galleys and a merchant ship") == Fleet(2, 1)
    assert read_fleet("3") == read_fleet("3 galee") == Fleet(galley=3)


@pytest.mark.parametrize(
    ("read", "code", "texts"),
    [
        (read_army, "empty_army", ["", "  ", ",", "0", "0k", "0 VF"]),
        (read_army, "negative_army", ["-3", "2k,-1h", "k-2", "2k -1h", "− 4"]),
        (read_army, "unknown_army", ["2 dragons", "2.5", "1e9", "2k,7", "1 000", "3 infantry", "²", "9" * 5000, "{x}"]),
        (read_army, "huge_army", ["251", "26k", "9" * 100, "9" * 100 + "l"]),
        (read_engines, "empty_engines", [""]),
        (read_engines, "unknown_engines", ["2 cannons", "2k"]),
        (read_engines, "huge_engines", ["5", "3c,2b"]),
        (read_fleet, "empty_fleet", ["", "0"]),
        (read_fleet, "negative_fleet", ["-1g"]),
        (read_fleet, "huge_fleet", ["5g", "4m", "18"]),
    ],
)
def test_nonsense_is_refused_in_one_line_with_an_example_that_works(read, code, texts):
    for text in texts:
        with pytest.raises(TavolataError) as refusal:
            read(text)
        error = refusal.value
        assert (text[:9], error.code) == (text[:9], code)
        assert error.details["example"] in error.reason
        assert len(error.reason) < 160
        assert read(error.details["example"].split(", or ")[-1]).size


@settings(max_examples=200, deadline=None, database=None, derandomize=True)
@given(st.text("0123456789khalx ,-+.é٣{}", max_size=12) | st.text(max_size=12))
def test_any_text_is_an_army_that_can_be_spelled_back_or_is_refused(text):
    try:
        army = read_army(text)
    except TavolataError as error:
        assert error.code.endswith("_army")
    else:
        assert read_army(spell(army)) == army
