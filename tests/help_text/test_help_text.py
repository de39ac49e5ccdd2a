import copy
from fractions import Fraction

import pytest

from generated import random_game
from helpers import GAMES, bundled, game_from, small_game, small_settings, theme_named
from slotviz.files.document import Section
from slotviz.files.markup import Markdown
from slotviz.game.format import GameFile
from slotviz.game.model import LABEL_KEYS
from slotviz.help_text.paytable import Units, pay_rows
from slotviz.help_text.sheet import write_sheet
from slotviz.rounds.game_info import info_of
from slotviz.timeline.show import Cast, Viewing

EVERYTHING = small_settings(
    pays="lines",
    lines=[[0, 0, 0]],
    symbols={"W": {"role": "wild"}, "S": {"role": "scatter", "pays": {3: 1}}, "x": {"values": {2: 1}}},
    multipliers={"chain": {"ladder": [1, 2]}, "positions": {"start": 2}},
    turn_wild={"into": "W", "after": {"A": 2}},
    protection={"symbols": ["A"], "after": [3]},
    free_spins={
        "symbol": "S",
        "awards": {3: 5},
        "tiers": {"3": {}},
        "trail": {"symbol": "C", "rewards": {"3": {"spins": 1}}},
    },
    pick={"symbol": "S", "prizes": {5: 1}},
    modes={"buy": {"cost": 9}},
    reels={"base": [["x", "C"]] * 3, "other": [["x"]] * 3},
)
EVERYTHING["symbols"] |= {"V": {"role": "wild"}, "y": {}}
# Another value for each rule. Changing any one of them must change the help.
# Each key with another value than in EVERYTHING, and what the help must then say.
OTHER_VALUES = {
    "grid.rows": (4, "3 reels of 4 rows"),
    "needs_natural": (True, "Wilds alone never make a win of A or B"),
    "coins_per_bet": (4, "| A | 0.25× | 1.25× |"),
    "max_win": (50, "At 50× bet a round ends"),
    "modes.buy.max_win": (40, "Its max win is 40× bet"),
    "lines": ([[0, 1, 0]], "□ ■ □"),
    "symbols.y.role": ("scatter", "never replaces S, C, M, or y"),
    "symbols.A.pays": ({3: 77}, "| A | 77× |"),
    "symbols.S.pays_at": ("each_board", "It pays on every board"),
    "symbols.W.except": (["A"], "never replaces A, S, C, or M"),
    "symbols.A.needs_natural": (True, "Wilds alone never make a win of A:"),
    "symbols.A.multiplier": (3, "A carries ×3"),
    "symbols.x.values": ({9: 1}, "x carries ×9"),
    "multipliers.cells": ("multiply", "cell multipliers in one win multiply together"),
    "multipliers.whole_win": ("multiply", "on the whole win multiply together"),
    "multipliers.chain.ladder": ([1, 5], "climbs ×1, ×5"),
    "multipliers.chain.apply": ("chain_end", "when the chain ends"),
    "multipliers.chain.persist": (True, "each board's wins. It lasts through free spins"),
    "multipliers.positions.start": (7, "is won on gets ×7"),
    "multipliers.positions.step": (7, "it gains 7"),
    "multipliers.positions.factor": (7, "it is multiplied by 7"),
    "multipliers.positions.max": (7, "up to ×7"),
    "multipliers.positions.during": ("always", "In any spin, a position"),
    "turn_wild.into": ("V", "turn into V"),
    "turn_wild.after": ({"A": 5}, "after 5 tumbles"),
    "protection.symbols": (["B"], "Every B wears"),
    "protection.after": ([4, 8], "1 layer once 4 have tumbled away and 2 layers once 8"),
    "free_spins.symbol": ("C", "C symbols on a spin's last board give free spins"),
    "free_spins.awards": ({3: 6}, "3 or more give 6"),
    "free_spins.retrigger": ({3: 1}, "3 or more give 1 more"),
    "free_spins.multiplier": (4, "total is multiplied ×4"),
    "free_spins.multiplier_excludes": (["A"], "leaves out A wins"),
    "free_spins.tiers.3.multiplier": (2, "tier 1 starts at ×2"),
    "free_spins.tiers.3.keep": (["protection"], "between spins: Armour meter"),
    "free_spins.trail.symbol": ("S", "3 S symbols collected on the trail"),
    "free_spins.trail.rewards.3.spins": (4, "give 4 more spins"),
    "free_spins.trail.rewards.3.multiplier": (4, "multiply the bonus multiplier ×4"),
    "pick.symbol": ("C", "3 or more C symbols open a pick"),
    "pick.count": (4, "4 or more S symbols open a pick"),
    "pick.boxes": (5, "a pick of 5 hidden prizes"),
    "pick.prizes": ({6: 1}, "hidden prizes: 6×"),
    "modes.buy.cost": (3, "buy costs 3× bet"),
    "modes.buy.reels": ("other", "It spins the other reels"),
    "modes.buy.free_reels": ("other", "free spins on the other reels"),
    "modes.buy.land": ({"C": 2}, "lands at least 2 C symbols"),
}
CELLS = {"symbol": "A", "reel": 1, "row": 1, "held": True, "winning": False, "full": True, "chance": 0.5}
CELLS |= {"random": 2, "spread": "2x2", "except": "A", "marked": True, "next_to": "A", "group": "reel"}
ACTIONS = {"become": ["A", "B"], "hold": False, "move": "up", "remove": True, "multiplier": "+1", "prize": 2}
ACTIONS |= {
    "set": {"a": 1},
    "add": {"a": 1},
    "draw": {"a": [1, 2]},
    "pay": {3: 1},
    "multiply": 2,
    "spins": 1,
    "start": "respin",
    "mark": True,
    "spot": 2,
    "split": 2,
    "offer": {"One": {"pay": 1}, "Two": {"pay": 2}},
}


def with_rule(**changes):
    return {"rules": [{"when": "tumble", "cells": "all", "do": "hold"} | changes]}


GROWING = {"grid": {"reels": 3, "rows": 3, "most_rows": 5}}
# These cannot change alone in that game.
OTHER_GAMES = {
    "grid.reels": ({}, {"grid": {"reels": 4, "rows": 3}, "reels": {"base": [["x"]] * 4}}),
    "grid.most_rows": ({}, GROWING),
    "rules.do.rows": (GROWING | with_rule(), GROWING | with_rule(do=["hold", {"rows": "+1"}])),
    "pays": ({}, {"pays": "cluster"}),
    "tumble": ({}, {"tumble": False}),
    "multipliers.chain.step": tuple({"multipliers": {"chain": {"step": step}}} for step in (1, 2)),
    "multipliers.chain.during": tuple(
        {"multipliers": {"chain": {"step": 1, "during": during}}, "features": {"a": {}}}
        for during in ("always", "free_spins")
    ),
    "both_ways": tuple({"pays": "ways", "both_ways": both} for both in (False, True)),
    "runs_from": ({"pays": "lines", "lines": 3}, {"pays": "lines", "lines": 3, "runs_from": "any"}),
    "left_first": tuple({"pays": "lines", "lines": 3, "both_ways": "best", "left_first": n} for n in (2, 3)),
    "grid.top.reels": tuple(
        {"grid": {"reels": 3, "rows": 3, "top": {"reels": n, "strip": ["x"]}}} for n in (1, 2)
    ),
    **{
        f"symbols.{key}": ({"symbols": {"y": usual}}, {"symbols": {"y": usual | {key: value}}})
        for usual, key, value in [
            ({"values": {2: 1}}, "free_values", {3: 1}),
            ({"values": {2: 1}}, "multiplies_itself", False),
            ({}, "prizes", {3: 1}),
            ({}, "size", 2),
            ({"size": 2}, "counts_as", "A"),
        ]
    },
    "symbols.pays_in": tuple(
        {"coins_per_bet": 2, "symbols": {"y": {"pays": {3: 1}, "pays_in": unit}}}
        for unit in ("coins", "bets")
    ),
    **{
        f"features.{key}": ({"features": {"a": {}}}, {"features": {"a": {key: value}}})
        for key, value in {"spins": 4, "respins": True, "multiplier": 2}.items()
    },
    **{
        f"rules.{key}": (with_rule(), with_rule(**{key: value}))
        for key, value in {"when": "win", "during": "base", "if": "win > 1"}.items()
    },
    **{f"rules.cells.{key}": (with_rule(), with_rule(cells={key: value})) for key, value in CELLS.items()},
    **{
        f"rules.do.{key}": (with_rule(), with_rule(do=["hold", {key: value}]))
        for key, value in ACTIONS.items()
    },
    **{
        f"rules.do.collect.{key}": (with_rule(do="collect"), with_rule(do={"collect": {key: value}}))
        for key, value in {"by": "A", "into": "A", "times": 2}.items()
    },
    "rules.cells.corners": tuple(with_rule(cells={"next_to": "A", "corners": on}) for on in (False, True)),
    "rules.do.skip": (with_rule(when="land"), with_rule(when="land", do=["hold", "skip"])),
}
# Odds, which a paytable does not give, and what the stage itself shows.
UNTOLD = {"reels", "grid.weights", "grid.top.strip", "symbols.stack", "features.reels", "rules.do.banner"}
UNTOLD |= {f"variables.{key}" for key in ("start", "max", "lasts", "during")}


def units_of(game, unit, bet=1):
    cast = Cast(info_of(game), theme_named(None), Viewing(bet))
    return Units(game, unit, cast.say, cast.game)


def help_of(game):
    page = Markdown("")
    write_sheet(page, units_of(game, "bets"), draft=True)
    return str(page)


def sections_in(annotation):
    if isinstance(annotation, type) and issubclass(annotation, Section):
        return [annotation]
    return [section for part in getattr(annotation, "__args__", ()) for section in sections_in(part)]


def rule_keys(section, prefix=""):
    for name, field in section.model_fields.items():
        inner = sections_in(field.annotation)
        if name not in LABEL_KEYS:
            yield from rule_keys(inner[0], f"{prefix}{name}.") if inner else [prefix + (field.alias or name)]


def test_every_rule_is_tried_below():
    labels = {"y", "A", "S", "W", "x", "3", "buy"}
    tried = {
        ".".join(part for part in key.split(".") if part not in labels) for key in OTHER_VALUES | OTHER_GAMES
    }
    assert set(rule_keys(GameFile)) - UNTOLD == tried


@pytest.mark.parametrize("key", OTHER_VALUES)
def test_a_rule_has_help_text(key):
    table = changed = copy.deepcopy(EVERYTHING)
    *parents, last = key.split(".")
    for parent in parents:
        table = table[parent]
    table[last], words = OTHER_VALUES[key]
    assert words in help_of(game_from(changed))
    assert words not in help_of(game_from(EVERYTHING))


@pytest.mark.parametrize("key", OTHER_GAMES)
def test_a_basic_rule_has_help_text(key):
    assert len({help_of(small_game(**changes)) for changes in OTHER_GAMES[key]}) == 2


def test_any_game_has_help():
    assert all("How wins are counted" in help_of(random_game(seed)) for seed in range(10))


@pytest.mark.parametrize(
    ("unit", "rounding", "shown"),
    [
        ("bets", "down", "0.125×"),
        ("coins", "down", "1"),
        ("currency", "half_up", "0.025"),
        ("currency", "down", "0.025"),
    ],
)
def test_units_follow_the_bet_and_the_rounding_rule(unit, rounding, shown):
    units = units_of(small_game(coins_per_bet=8, sheet={"rounding": rounding}), unit, Fraction(1, 5))
    assert pay_rows(units)[0].pays[0] == ("3", shown)
    assert {"bets": "× total bet"}.get(unit, unit) in units.legend


@pytest.mark.parametrize("game", GAMES)
def test_a_bundled_game_has_a_whole_sheet(cli, tmp_path, game):
    assert cli("sheet", game, "-o", tmp_path / "sheet.html").status == 0
    page = (tmp_path / "sheet.html").read_text(encoding="utf-8")
    assert bundled(game).sheet.game_id in page and "Paytable" in page and "DRAFT" not in page


@pytest.mark.parametrize("name", ["sheet.html", "sheet.md"])
def test_numbers_are_withheld_until_the_sheet_is_whole_and_text_stays_text(cli, write, tmp_path, name):
    title = "<script>x</script> [a](b) | *c*"
    game = write(
        "game.yaml",
        small_settings(title=title, symbols={"A": {"title": title, "pays": {3: 77}}}, sheet={"rtp": "95%"}),
    )
    result = cli("sheet", game, "-o", tmp_path / name)
    page = (tmp_path / name).read_text(encoding="utf-8")
    assert result.status == 1 and "sheet.game_id" in result.err
    assert "sheet.checked" in page and "77×" not in page and "95%" not in page
    assert cli("sheet", game, "-o", tmp_path / name, "--draft").status == 0
    page = (tmp_path / name).read_text(encoding="utf-8")
    assert "DRAFT" in page and "77×" in page and "<script>" not in page
    assert name.endswith("html") or r"\[a\](b) \| \*c\*" in page
