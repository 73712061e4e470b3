"""`tavolata simulate`: bots against bots, with no window."""

from argparse import Namespace

import msgspec
from tqdm import tqdm

from tavolata.games import find_game
from tavolata.simulation import simulate
from tavolata_client.locale import t


def run(args: Namespace) -> None:
    rules = find_game(args.game)
    options = {name: value for name in ("modules", "rounds") if (value := getattr(args, name)) is not None}
    rules.check(len(args.bots), rules.read_options(options))
    for level in args.bots:
        rules.bot(level)
    with tqdm(total=args.games, unit=t("cli.simulate.unit"), leave=False, delay=0.5) as bar:

        def count() -> None:
            bar.update()

        report = simulate(args.game, args.bots, args.games, args.seed, options, on_game=count)
    if args.json:
        print(msgspec.json.encode(report).decode())
        return
    figures = msgspec.structs.asdict(report)
    print(t("cli.simulate.summary", **figures))
    print(t("cli.simulate.length", **figures))
    for bot, wins, score in zip(args.bots, report.wins, report.mean_scores, strict=True):
        print(t("cli.simulate.row", bot=bot, wins=wins, share=wins / report.games, score=score))
