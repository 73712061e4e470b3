from collections import Counter

import msgspec
import pytest

from tavolata.core.chance import ANY_DIE, Chance


def rolls(chance, count=20):
    return [chance.roll(6) for _ in range(count)]


def test_a_seed_fixes_every_roll():
    assert rolls(Chance.seeded(0)) == rolls(Chance.seeded(0)) != rolls(Chance.seeded(1))


def test_without_a_seed_no_two_are_alike():
    assert Chance.seeded(None).key != Chance.seeded(None).key


def test_a_saved_generator_carries_on_where_it_was():
    chance = Chance.seeded(1)
    first = rolls(chance)
    loaded = msgspec.msgpack.decode(msgspec.msgpack.encode(chance), type=Chance)
    assert rolls(loaded) == rolls(chance) != first


def test_scripted_rolls_come_first():
    chance = Chance.seeded(1)
    chance.script = {ANY_DIE: [6, 6, 1]}
    assert rolls(chance, 8) == [6, 6, 1, *rolls(Chance.seeded(1), 5)]


def test_a_scripted_face_waits_for_its_own_die():
    chance, plain = Chance.seeded(1), Chance.seeded(1)
    chance.script = {"attacker d100": [77]}
    others = [(100, ""), (100, "defender"), (4, "attacker")]
    assert [chance.roll(*other) for other in others] == [plain.roll(*other) for other in others]
    assert [chance.roll(100, "attacker") for _ in range(2)] == [77, plain.roll(100)]


@pytest.mark.parametrize("seed", range(5))
def test_scripted_cards_are_read_or_drawn_first_and_none_is_made_or_lost(seed):
    chance, row, deck = Chance.seeded(seed), list("aabcdefg"), list("aabcdefg")
    chance.script = {"row": list("caza"), "deck": list("GAB")}
    chance.shuffle(list("abc"))
    chance.shuffle(row, "row")
    chance.shuffle_deck(deck, "deck", str.upper)
    assert sorted(row) == sorted(deck) == list("aabcdefg")
    assert row[:3] == list("caa") and [deck.pop() for _ in range(3)] == list("gab")


def test_every_face_is_as_likely():
    counts = Counter(rolls(Chance.seeded(1), 6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in counts.values())


def test_every_order_is_as_likely():
    chance, counts = Chance.seeded(1), Counter()
    for _ in range(6000):
        items = ["a", "b", "c"]
        chance.shuffle(items)
        counts[tuple(items)] += 1
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())


def test_an_empty_pile_can_be_shuffled():
    pile = []
    Chance.seeded(1).shuffle(pile)
    assert pile == []
