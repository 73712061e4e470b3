"""`tavolata simulate`: bots against bots, with no window."""

from argparse import Namespace

import msgspec
from tqdm import tqdm

from tavolata.games import find_game
from tavolata.simulation import simulate
from tavolata_client.locale import t


def run(args: Namespace) -> None:
    rules = find_game(args.game)
    rules.check(len(args.bots), rules.read_options(None))
    for level in args.bots:
        rules.bot(level)
    with tqdm(total=args.games, unit=t("cli.simulate.unit"), leave=False, delay=0.5) as bar:

        def count() -> None:
            bar.update()

        report = simulate(args.game, args.bots, args.games, args.seed, on_game=count)
    if args.json:
        print(msgspec.json.encode(report).decode())
        return
    print(t("cli.simulate.summary", **msgspec.structs.asdict(report)))
    for bot, wins, score in zip(args.bots, report.wins, report.mean_scores, strict=True):
        print(t("cli.simulate.row", bot=bot, wins=wins, share=wins / report.games, score=score))
