"""`slotviz tune`: write a copy of a game that meets a target RTP."""

import re
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from slotviz.analysis.simulate import runs_on_kernel
from slotviz.cli import asked, options
from slotviz.cli.console import progress, say, say_json, table, warn
from slotviz.errors import SlotvizError, extra_needed
from slotviz.files.atomic import check_can_write, write_signed
from slotviz.files.values import Invalid, number_in, parse_share
from slotviz.game.load import family_of, game_of, load_game, settings_of
from slotviz.shipping.tune.targets import BONUS_RATE, HIT_RATE, RTP, Target

if TYPE_CHECKING:
    from slotviz.shipping.tune.tuning import Result, Tuning

_USUAL_BUDGET = 2_000_000_000  # rounds: enough for a standard deviation of 25 bets
_LEAST_BUDGET = 10_000  # with fewer, a bought mode gets too few rounds to have an interval
_PLAIN_ENGINE_BUDGET = 5_000_000  # some minutes


def _odds(text: str) -> float:
    """Parses how often the bonus should come. `200`, `1 in 200` and `1/200` are the same rate."""
    rounds = re.sub(r"^\s*1\s*(in|/|:)", "", text, flags=re.IGNORECASE)
    return float(1 / number_in(1, above=True, often_large=True)(rounds))


def _hit_rate(text: str) -> float:
    share = parse_share(text)
    if share >= 1:
        raise Invalid("write a share of the rounds below 100%, such as 30%")
    return float(share)


def arguments(parser: ArgumentParser) -> None:
    options.add_game(parser)
    parser.add_argument(
        "--rtp", type=options.typed(parse_share), required=True, metavar="P", help="such as 96%%"
    )
    parser.add_argument("--bonus", type=options.typed(_odds), metavar="N", help="a bonus in one round of N")
    parser.add_argument("--hit-rate", type=options.typed(_hit_rate), metavar="P", help="such as 30%%")
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="FILE", help="the game file to write"
    )
    about = (
        "change only this: a symbol, a reel set, counts, weights or pays, or several with dots, as in free.M; "
        "give it again for more (default: counts and weights)"
    )
    parser.add_argument("--vary", action="append", default=[], metavar="NAME", help=about)
    parser.add_argument(
        "--model", action="store_true", help="write only the changes, in a file that extends GAME"
    )
    parser.add_argument(
        "--reprice", action="store_true", help="change the price of a mode that cannot be tuned at its own"
    )
    options.add_simulation(parser, f"the most to play in all (default: {_USUAL_BUDGET:,} a mode)")


def run(args: Namespace) -> int:
    with extra_needed("Tuning", "fast"):
        from slotviz.shipping.tune.bench import Bench
        from slotviz.shipping.tune.dials import dials_of
        from slotviz.shipping.tune.tuned_files import check_is_as_tuned, strip_files, tuned_files
        from slotviz.shipping.tune.tuning import Tuner, budget_weights

    if args.output.suffix.lower() not in (".yaml", ".yml"):
        raise SlotvizError(f"{args.output}: the name must end in .yaml.")
    if args.rounds and args.rounds < _LEAST_BUDGET:
        raise SlotvizError(
            f"--rounds: is for the whole tuning. Give at least {_LEAST_BUDGET:,}, or leave it out."
        )
    family = family_of(args.game)
    game = game_of(family)
    for path in (args.output, *strip_files(game, args.output).values()):
        check_can_write(path, "signed")
    wanted = {RTP: args.rtp, HIT_RATE: args.hit_rate, BONUS_RATE: args.bonus}
    targets = [Target(figure, float(value)) for figure, value in wanted.items() if value]
    vary = [name.strip() for names in args.vary for name in names.split(",") if name.strip()]
    dials = dials_of(game, settings_of(family), vary)
    for_one_mode = _USUAL_BUDGET if runs_on_kernel(game) else _PLAIN_ENGINE_BUDGET
    budget = args.rounds or round(for_one_mode * sum(budget_weights(game, dials).values()))
    with progress("Tuning", budget) as show:
        bench = Bench(budget, args.seed, asked.simulation_of(args).jobs, warn, show)
        tuning = Tuner(family, dials, bench, args.reprice).tune(targets)
    files = tuned_files(family, tuning, args.output, args.model, args.seed)
    strips = {path: text for path, text in files.items() if path != args.output}
    write_signed(args.output, files[args.output], strips)
    is_met = all(result.verdict == "met" for result in tuning.results)
    if args.json:
        say_json(
            {
                "ok": is_met,
                "file": str(args.output),
                "files": list(map(str, files)),
                "changes": [change._asdict() for change in tuning.changes],
                "results": list(map(_as_json, tuning.results)),
                "strategies": {mode: comparison.as_json() for mode, comparison in tuning.choices.items()},
                "reasons": tuning.reasons,
                "prices": tuning.prices,
                "seed": args.seed,
                "rounds_spent": round(bench.spent),
            }
        )
    else:
        _print(tuning, args.seed)
        say(f"Wrote {', '.join(map(str, reversed(files)))}")
    check_is_as_tuned(load_game(args.output), tuning)
    return 0 if is_met else 1


def _as_json(result: "Result") -> dict[str, Any]:
    estimate = result.target.figure.of(result.totals)
    return {
        "mode": result.mode,
        "figure": result.target.figure.key,
        "target": result.target.value,
        "value": estimate.value,
        "ci95": estimate.interval,
        "rounds": result.totals.rounds,
        "verdict": result.verdict,
    }


def _print(tuning: "Tuning", seed: int) -> None:
    if tuning.changes:
        rows = [
            (key, old, new, "over all the reels" if is_a_total else "")
            for key, old, new, is_a_total in tuning.changes
        ]
        table(("Changed", "From", "To", ""), rows)
    else:
        say("Nothing was changed.")
    say()
    say(f"On rounds that it was not tuned on, from round 0 of seed {seed}:")
    table(
        ("Mode", "", "Target", "Measured", "95% interval", "Rounds", ""), list(map(_row_of, tuning.results))
    )
    for mode, comparison in tuning.choices.items():
        best = comparison.title_of(comparison.best)
        say(
            f"Mode {mode} is played with the best choices: {best}. Otherwise: {comparison.others_in_words()}."
        )
    for reason in tuning.reasons:
        say(reason)


def _row_of(result: "Result") -> tuple[str, ...]:
    figure = result.target.figure
    estimate = figure.of(result.totals)
    ends = sorted(estimate.interval, reverse=figure is BONUS_RATE)  # odds read from the shortest
    return (
        result.mode,
        figure.title,
        figure.in_words(result.target.value),
        figure.in_words(estimate.value),
        " to ".join(map(figure.in_words, ends)) if estimate.value else "",
        f"{result.totals.rounds:,}",
        result.verdict,
    )
