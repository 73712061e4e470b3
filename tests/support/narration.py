"""The campaign's log must word an event in every language."""

from tavolata_client.base.translations import LANGUAGES, set_language
from tavolata_client.prompts.medioevo.campaign.log.narration import describe


def assert_told(event, view):
    texts = set()
    for language in reversed(LANGUAGES):
        set_language(language)
        texts.add(describe(event, view, lambda seat: f"Player {seat}").text)
    assert len(texts) == len(LANGUAGES)
    assert not any("None" in text or "  " in text for text in texts)
