"""`kaijulab simulate`."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from kaijulab.bots import simulate
from kaijulab.cli.output import Commands, write
from kaijulab.engine import SetupError
from kaijulab.engine.game import check_seed
from kaijulab.engine.setup import convert
from kaijulab.engine.words import cite
from kaijulab.games import rules_of

_INTERRUPTED = 130


def add(commands: Commands) -> None:
    command = commands.add_parser("simulate", help="play many games between bots")
    option = command.add_argument
    option("game", metavar="GAME")
    bots = "greedy, random, search or search:BUDGET for each seat (default: greedy greedy)"
    option("--seats", nargs="+", default=["greedy", "greedy"], metavar="BOT", help=bots)
    option("--games", type=int, default=100, help="how many to play (default: 100)")
    option("--seed", type=int, help="repeats an earlier run")
    option("--rotate", action="store_true", help="move the bots one seat along after each game")
    option("--by", choices=["seat", "bot", "went_first"], help="what a row of the summary is")
    option("--workers", type=int, default=-1, help="processes to use (default: one per core)")
    option("--option", action="append", default=[], metavar="NAME[=VALUE]", help="a game option")
    option("--pack", type=Path, metavar="PACK.toml", help="cards of your own")
    option("-o", "--output", type=Path, metavar="OUT.csv", help="write a row per game and seat")
    option("--chart", type=Path, metavar="OUT.html", help="write the win rates as an offline page")
    option("--replay", type=int, metavar="N", help="write game N, from 0, as GAME-SEED-N.kaiju")
    command.set_defaults(run=run)


def run(given: Namespace) -> int:
    rules, seed = rules_of(given.game), check_seed(given.seed)
    pairs = [text.partition("=") for text in given.option]
    options: dict[str, Any] = {
        n.strip(): value.strip() if sign else True for n, sign, value in pairs
    }
    # What can be refused is refused before the games, which may take hours.
    convert(options, rules.options_type, f"{rules.title} option")
    if given.replay is not None and not 0 <= given.replay < given.games:
        raise SetupError(f"--replay must be from 0 to {given.games - 1}, not {given.replay}.")
    for path in filter(None, [given.output, given.chart]):
        if path.is_dir() or not path.parent.is_dir():
            raise SetupError(f"{cite(path)} cannot be written: name a file in an existing folder.")

    how = {"workers": given.workers, "rotate": given.rotate, "pack": given.pack}
    results = simulate(rules.name, given.seats, given.games, seed, **how, **options)
    played = results["game"].nunique()
    if played:
        share, number = "{:.1%}".format, "{:.1f}".format
        forms = dict.fromkeys(["win_rate", "low", "high"], share)
        print(f"{rules.title}, seed {seed}. The 95% interval of a win rate is from low to high.")
        summary = results.summary(given.by).reset_index()
        print(summary.to_string(index=False, formatters=forms, float_format=number))
        if given.output:
            write(given.output, results.to_csv(index=False))
        if given.chart:
            write(given.chart, results.chart(given.by).to_html())
        if given.replay is not None:
            log = results.replay(given.replay).to_text()
            write(Path(f"{rules.name}-{seed}-{given.replay}.kaiju"), log)
    return 0 if played == given.games else _INTERRUPTED
