"""Play matches through prompts alone, as a phone would, with no window."""

import msgspec

from tavolata import Answer, load_match
from tavolata_client.base.translations import Translator
from tavolata_client.prompts.chooser import Asked
from tavolata_client.prompts.prompt import Prompt

NAMES = ("Ada", "Bruno", "Chiara", "Dario", "Elena", "Fabio", "Gina", "Hugo", "Ines", "Jacopo")
MOST_PRESSES = 5000


def asked(match, seat, language="en"):
    return Asked(match.view(seat), match.pending()[seat], NAMES[: match.players], Translator(language))


def enabled(prompt):
    return [option.id for option in prompt.options if not option.refusal]


def press_at_random(chooser, chance):
    """Press enabled options, and sometimes take back, until there is an answer."""
    for _ in range(MOST_PRESSES):
        prompt = chooser.prompt
        assert prompt.question and enabled(prompt), f"a dead end: {prompt}"
        assert msgspec.msgpack.decode(msgspec.msgpack.encode(prompt), type=Prompt) == prompt
        assert msgspec.msgpack.decode(msgspec.msgpack.encode(chooser.picks), type=type(chooser.picks)) == chooser.picks
        if prompt.can_take_back and chance.random() < 0.05:
            chooser.take_back()
        elif isinstance(outcome := chooser.press(chance.choice(enabled(prompt))), Answer):
            return outcome
    raise AssertionError(f"no answer to {chooser.decision} in {MOST_PRESSES} presses")


def reachable_answers(chooser, same=lambda picks: picks):
    """Find every answer that some run of presses gives. `same` folds together picks that lead to the same answers."""
    start, answers = chooser.picks, []
    waiting, seen = [start], {same(start)}
    while waiting:
        chooser.picks = picks = waiting.pop()
        for option_id in enabled(chooser.prompt):
            chooser.picks = picks
            if isinstance(outcome := chooser.press(option_id), Answer):
                answers.append(outcome)
            elif same(chooser.picks) not in seen:
                seen.add(same(chooser.picks))
                waiting.append(chooser.picks)
    chooser.picks = start
    return answers


def copy_of(match):
    return load_match(match.save())
