"""These functions lay out the campaign's prompt, but for its places, which are on the map."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from tavolata_client.base.translations import t
from tavolata_client.phones.blocks import Block, ChoicesBlock, LinesBlock, Sign, TextLine
from tavolata_client.phones.form import Form
from tavolata_client.phones.games.campaign.sheets import fill_technologies
from tavolata_client.phones.map import PlaqueBlock
from tavolata_client.phones.match.prompt_blocks import add_prompt
from tavolata_client.phones.match.state import PhoneMatch
from tavolata_client.prompts.medioevo.campaign.comeback import START
from tavolata_client.prompts.medioevo.campaign.council import CouncilChooser
from tavolata_client.prompts.medioevo.campaign.council_orders import HAND
from tavolata_client.prompts.medioevo.campaign.drafts import ADVICE, MAP, UNSELECT
from tavolata_client.prompts.medioevo.campaign.ledger import SOURCES, USES
from tavolata_client.prompts.medioevo.campaign.recruits import RecruitingChooser
from tavolata_client.prompts.medioevo.campaign.shop import SHOP, TECHNOLOGY, can_research
from tavolata_client.prompts.medioevo.campaign.trade import TABS
from tavolata_client.prompts.medioevo.campaign.trade_market import MARKERS, PRICES
from tavolata_client.prompts.medioevo.wording import colors_of
from tavolata_client.prompts.prompt import Option, Prompt

_FIGURES = SOURCES, USES, START, MARKERS, PRICES
"""The counters of these groups are only read."""


def add_controls(form: Form, match: PhoneMatch) -> None:
    """The Council's cards and technologies are in sheets, and its help comes after the controls."""
    chooser, first = match.prompts.chooser, len(form.blocks)
    if chooser is None:
        return
    prompt, drawn = chooser.prompt, {MAP, UNSELECT, ADVICE, *_FIGURES}
    if isinstance(chooser, RecruitingChooser):
        drawn |= {"notes", HAND, TECHNOLOGY}
    add_prompt(form, match, drawn)
    form.blocks[first:] = (_arranged(block, colors_of(match.view, match.seat)) for block in form.blocks[first:])
    if isinstance(chooser, CouncilChooser):
        tag = t("phone_map.can_research") if can_research(prompt.options) else ""
        icon = "medioevo/icons/technology"
        research = Option("technologies", t("medioevo.research.title"), picture=icon, consequence=tag)
        form.offer(research, partial(match.phone.open_sheet, partial(fill_technologies, match)))
        form.blocks.append(ChoicesBlock((research, *(match.offer(form, one) for one in prompt.in_group(ADVICE)))))
    if figures := tuple(_figures(prompt)):
        form.blocks.append(PlaqueBlock("figures", figures))
    if isinstance(chooser, RecruitingChooser) and (lines := chooser.help_lines()):
        form.blocks.append(LinesBlock(tuple(TextLine(line.words) for line in lines)))


def _arranged(block: Block, colors: str) -> Block:
    """Tabs share a row. Wares wear the player's colours, and those that can be bought come first."""
    if not isinstance(block, ChoicesBlock):
        return block
    if block.options[0].group in (TABS, "pages"):
        return ChoicesBlock(tuple(replace(tab, explanation="") for tab in block.options), "row")
    if block.options[0].group == SHOP:
        wares = sorted(block.options, key=lambda ware: bool(ware.refusal))
        return replace(block, options=tuple(replace(ware, picture=f"{ware.picture}~{colors}") for ware in wares))
    return block


def _figures(prompt: Prompt) -> Iterator[tuple[Sign, ...]]:
    for counter in prompt.counters:
        if counter.group == PRICES:
            yield (Sign(counter.label, counter.picture, f"{counter.value} {counter.consequence}"),)
        elif counter.group in _FIGURES:
            yield (Sign("", counter.picture, f"{counter.label} {counter.worded or counter.consequence}"),)
