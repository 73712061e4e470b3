"""The manual's numbers are those of the data files."""

import re
from pathlib import Path

from tavolata.games import GAMES
from tavolata.medioevo.atlas import GOODS, REALMS
from tavolata.medioevo.campaign.cards import EMPIRE, EVENT_DECK, EVENTS
from tavolata.medioevo.campaign.names import EMPIRE_CARDS, FORTIFICATIONS, PACT_KINDS, SETTLEMENTS, TECHNOLOGIES
from tavolata.medioevo.campaign.numbers import CAMPAIGN
from tavolata.medioevo.numbers import ENGINES, NUMBERS

PAGE = " ".join((Path(__file__).parents[4] / "docs" / "medioevo.md").read_text(encoding="utf-8").split())
NOT_IN_THE_DATA = ["in 1265", "The d6†"]


def choice(values):
    return "{}, {} or {}".format(*values)


def prices(*wares):
    listed = ", ".join(str(CAMPAIGN.wares[ware].price) for ware in wares)
    return f"| {', '.join(wares).replace('-', ' ')} | {listed} |"


def setting_up():
    players, barbarians = GAMES["medioevo"].players, CAMPAIGN.barbarians
    yield f"From {players[0]} to {players[-1]} players"
    yield from {f"realm of {len(realm.territories)} territories" for realm in REALMS.values()}
    yield f"{CAMPAIGN.start.vf} VF, spread"
    yield f"territory, and {CAMPAIGN.start.florins} fl"
    yield f"{barbarians.territory} VF in a territory, {barbarians.centre} VF and a village on a centre"
    yield f"{barbarians.capital} VF, a village and a tower"
    yield f"kingdom gain {barbarians.rally} VF"
    yield f"passes to {barbarians.squatters} VF"


def council():
    taxes, levies, trade, galleys = CAMPAIGN.taxes, CAMPAIGN.reinforcements, CAMPAIGN.trade, CAMPAIGN.galleys
    yield f"a territory | {taxes.territory} fl | {levies.territory} VF"
    yield f"{choice(taxes.settlements)} fl more | {choice(levies.settlements)} VF more"
    yield f"| VF | {' | '.join(map(str, CAMPAIGN.capitals.values()))} |"
    yield from (prices(*SETTLEMENTS), prices(*FORTIFICATIONS), prices("cathedral"))
    yield f"{prices('captain')} you may have {choice(CAMPAIGN.captains.most)}"
    for carrier, most in (("caravan", trade.most_caravans), ("merchant-ship", NUMBERS.sea.merchants)):
        yield f"{prices(carrier)} carries {choice(trade.holds[carrier])} goods, by LT; at most {most}"
    yield "{} has {}†, {} or {} spaces".format(prices("galley"), *galleys.spaces)
    yield f"an engine {galleys.engine_spaces}; at most {NUMBERS.sea.galleys}"
    yield f"{prices(*ENGINES)} at most {NUMBERS.engines.limit} engines"


def technologies():
    technology = CAMPAIGN.technology
    yield "technology | {}, {}, {} |".format(*technology.prices)
    yield "with {1} technologies and again with {2}".format(*technology.lt_at)
    yield f"Drill: +{technology.drill_marches} march"
    yield f"Standing army: +{technology.standing_army_vf} VF"
    yield f"Guilds: +{technology.guilds_florins} fl"
    yield f"Roads: +{technology.roads_points} point"
    yield f"Banking: +{technology.banking_percent}%"
    yield f"Astronomy: +{technology.astronomy_zones} zone"
    yield f"Shipwrights: +{NUMBERS.sea.shipwrights_bonus} in"
    yield f"Crown lands: +{technology.crown_lands_florins} fl"
    yield f"cathedrals cost {technology.architecture_percent}% less"


def combat():
    marches = CAMPAIGN.marches
    yield f"more than {CAMPAIGN.table.strict_order} players left"
    yield f"You have {marches.base} + LT"
    yield f"up to {marches.points} points away"
    yield f"Entering {' or '.join(marches.rough)} costs {marches.rough_cost} points"
    yield f"galley sails {CAMPAIGN.galleys.zones} zones"
    yield f"up to level {CAMPAIGN.captains.highest_level}"
    yield f"You gain {NUMBERS.honour.conquest} PO"
    yield f"You lose {NUMBERS.honour.defeat} PO"
    yield f"at most {CAMPAIGN.skirmish.most_vf} VF, an attack by {CAMPAIGN.skirmish.ratio} times his VF"
    yield f"after {CAMPAIGN.siege.ends} Ends"


def trade_and_honour():
    trade, honour, table = CAMPAIGN.trade, CAMPAIGN.honour, CAMPAIGN.table
    yield f"caravan moves {trade.points} points"
    yield f"ship sails {trade.points} zones"
    yield f"takes {trade.demand} units"
    yield f"pays {trade.carriage} fl a unit"
    yield f"each good earns {honour.first_sale} PO"
    yield " | ".join(GOODS)
    for deal in ("buy", "sell"):
        yield " | ".join([deal, *(str(getattr(CAMPAIGN.goods[good], deal)) for good in GOODS)])
    yield f"lasts {CAMPAIGN.pacts.rounds} rounds"
    yield f"costs {honour.betrayal} PO"
    yield f"trade | {trade.pact_bonus} fl"
    yield f"({table.rounds} unless changed)"
    yield f"more than {table.most_rounds} rounds"
    yield f"{honour.cathedral} for each cathedral†, {honour.city} for each city, and {honour.lt} for each LT"


def empire_cards():
    battle = NUMBERS.battle
    yield f"{EMPIRE.copies} of each, and you may hold {EMPIRE.hand_limit}"
    yield f"Ambush | battle | +{battle.ambush_bonus} to"
    yield f"Stand fast | battle | +{battle.stand_fast_bonus} to"
    yield f"assault count {battle.sappers_walls} less"
    yield f"take {EMPIRE.thief_percent}%"
    yield f"Mercenaries | Council | {EMPIRE.mercenaries_vf} VF"
    yield f"take {EMPIRE.tax_farmer_florins} fl"
    yield f"building costs {EMPIRE.architect_percent}% less"
    yield f"Combat | {EMPIRE.forced_marches} more marches"
    yield f"Merchant | Trade | {EMPIRE.merchant_florins} fl"


def events():
    yield f"has {len(EVENT_DECK)} cards. Each lists {EVENTS.listed} territories"
    yield from (f"{kind} | {entry.copies} |" for kind, entry in EVENTS.deck.items())
    yield f"lose {EVENTS.plague_percent}%"
    yield f"land pays {EVENTS.harvest_florins} fl more"
    yield f"anywhere earns {EVENTS.fair_florins} fl"
    yield f"horde of {EVENTS.horde_vf} VF, plus {EVENTS.horde_vf_per_round} times"
    yield f"for {EVENTS.horde_battles} battles"
    yield f"d{EVENTS.revolt_die} + {EVENTS.revolt_bonus} barbarians"
    yield f"besieged pays {EVENTS.pilgrimage_florins} fl"
    yield f"rolls a d{EVENTS.tournament_die} and"
    yield f"highest gain {EVENTS.tournament_po} PO"
    yield f"honour get {EVENTS.comet_vf} VF"


def phrases():
    topics = setting_up, council, technologies, combat, trade_and_honour, empire_cards, events
    return [phrase.lower() for topic in topics for phrase in topic()]


def whole(phrase):
    return rf"(?<!\d){re.escape(phrase)}(?!\d)"


def test_the_manual_gives_the_numbers_of_the_data_files():
    assert [phrase for phrase in phrases() if not re.search(whole(phrase), PAGE.lower())] == []


def test_the_manual_has_no_number_that_goes_unchecked():
    rest = PAGE.lower()
    for phrase in phrases() + NOT_IN_THE_DATA:
        rest = re.sub(whole(phrase.lower()), "", rest, count=1)
    assert re.findall(r".{0,20}\d.{0,20}", rest) == []


def test_the_manual_lists_every_technology_card_and_pact():
    names = {*TECHNOLOGIES, *EMPIRE_CARDS, *PACT_KINDS}
    assert [name for name in names if not re.search(rf"\| {name.replace('-', '.')}(:| \|)", PAGE.lower())] == []
