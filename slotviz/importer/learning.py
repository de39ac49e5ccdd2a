"""From a config, strips and rounds to a game file."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain, product
from pathlib import Path

from slotviz.books.files.publish import Config, pay_ranges
from slotviz.books.files.strips import StripSet
from slotviz.errors import SlotvizError
from slotviz.game.board import cells_of
from slotviz.game.model import Game
from slotviz.importer import observed_mechanics
from slotviz.importer.agreement import Agreement, agreement
from slotviz.importer.draft import Draft
from slotviz.importer.evidence import PaidBoard, boards_of
from slotviz.importer.strips import strips_for
from slotviz.rounds import events as ev
from slotviz.rounds.round import Round

_TRIAL_BOARDS = 400  # enough to tell the ways to pay apart, and quick to pay in each of them
_NOT_LEARNT = (ev.General, ev.NewExpandingWilds, ev.NewStickySymbols, ev.PrizeWinInfo, ev.PickBonus)


@dataclass
class Imported:
    draft: Draft
    game: Game
    boards: dict[str, list[PaidBoard]]  # by mode, of the rounds that are neither capped nor broken
    left_out: list[str]  # the events that nothing in the file makes

    def agreements(self) -> dict[str, Agreement]:
        return {mode: agreement(self.game, boards) for mode, boards in self.boards.items()}


def learn(
    config: Config, rounds: dict[str, list[Round]], strips: dict[str, StripSet], folder: Path
) -> Imported:
    """`rounds` are by mode, the base game's first."""
    if not config.path or not config.rows or not config.roles:
        raise SlotvizError(
            f"{folder}: has no config_fe*.json with a grid and symbols. Put the SDK's there, or in ../configs."
        )
    sound = {
        mode: [played for played in some if not (played.cap or played.fault)] for mode, some in rounds.items()
    }
    by_mode = {
        mode: [board for played in some for board in boards_of(played)] for mode, some in sound.items()
    }
    if not next(iter(by_mode.values())):
        raise SlotvizError(f"{folder}: its books hold no board to learn from. 'slotviz check' says why.")
    learner = _Learner(config, sound, [board for boards in by_mode.values() for board in boards])
    learner.stated()
    learner.multipliers()
    learner.free_spins()
    learner.modes(strips)
    learner.way_to_pay()
    left_out = set()
    for played in chain.from_iterable(rounds.values()):
        for event in played.events:
            if isinstance(event, _NOT_LEARNT):
                left_out.add(getattr(event, "cause", "") or event.type)
    return Imported(learner.draft, learner.draft.game(), by_mode, sorted(left_out))


class _Learner:
    def __init__(self, config: Config, rounds: dict[str, list[Round]], boards: list[PaidBoard]) -> None:
        self.config = config
        self.by_mode = rounds
        self.boards = boards
        self.rounds = [played for some in rounds.values() for played in some]
        self.draft = Draft(config.path or Path())
        self.put = self.draft.put
        self.info = self.rounds[0].game
        self.base_cap = config.caps.get(next(iter(rounds)), config.max_win)

    def stated(self) -> None:
        config = self.config
        rows = self.config.rows
        self.draft.settings = {
            "format": 1,
            "id": self.info.id,
            "title": self.info.title,
            "grid": {"reels": len(rows), "rows": rows[0] if len(set(rows)) == 1 else rows},
            "pays": "lines" if config.lines else "ways",
            "needs_natural": True,
        }
        heights = {len(cells) for paid_board in self.boards for cells in paid_board.board}
        if not config.lines and len({tuple(map(len, paid_board.board)) for paid_board in self.boards}) > 2:
            self.put(("grid", "rows"), {"min": min(heights), "max": max(heights)}, "the heights in the books")
        tumbles = sum(bool(paid_board.tumbles) for paid_board in self.boards)
        self.put(("tumble",), bool(tumbles), f"{tumbles:,} tumbles in the books")
        if self.base_cap:
            self.draft.settings["max_win"] = self.base_cap
        for name, role in config.roles.items():
            about = {"role": role != "regular" and role, "pays": pay_ranges(config.pays[name])}
            self.put(("symbols", name), {key: value for key, value in about.items() if value})
        shown = {cell.symbol for paid_board in self.boards for _, cell in cells_of(paid_board.board)}
        for name in sorted(shown - config.roles.keys()):
            self.put(("symbols", name), {}, "on boards, but not in config_fe")
        if config.lines:
            self.draft.settings |= {"lines": list(config.lines)}

    def multipliers(self) -> None:
        base, free = (observed_mechanics.values_seen(self.boards, free) for free in (False, True))
        wholes = [
            event
            for played in self.rounds
            for event in played.events
            if isinstance(event, ev.BoardMultiplierInfo)
        ]
        for name, symbol in self.draft.settings["symbols"].items():
            for key, seen in (("values", base), ("free_values", free)):
                if name in seen and symbol.get("role") != "scatter":
                    self.put(
                        ("symbols", name, key), seen[name], f"as {sum(seen[name].values()):,} of them landed"
                    )
            if symbol.get("role") == "multiplier" and ("pays" in symbol or not wholes):
                del symbol["role"]
                self.draft.guesses[f"symbols.{name}.role"] = "it never multiplies a whole win"
            elif symbol.get("role") == "multiplier" and name not in base:
                self.put(("symbols", name, "values"), free.get(name, {2: 1}), "none landed in the base game")
        if several := [whole for whole in wholes if len(whole.symbols) > 1]:
            added = sum(whole.multiplier == sum(value for _, value in whole.symbols) for whole in several)
            how = "add" if 2 * added >= len(several) else "multiply"
            self.put(("multipliers", "whole_win"), how, f"{added:,} of {len(several):,} are sums")
        if chain := observed_mechanics.chain_seen(self.boards):
            self.put(("multipliers", "chain"), chain, "the wins' globalMult, tumble by tumble")
        if positions := observed_mechanics.positions_seen(self.boards):
            self.put(("multipliers", "positions"), positions, "how updateGrid grows; max is the most seen")

    def free_spins(self) -> None:
        symbols = self.draft.settings["symbols"]
        scatters = [name for name, symbol in symbols.items() if symbol.get("role") == "scatter"]
        if not (rule := observed_mechanics.awards_seen(self.rounds, scatters)):
            return
        if "chain" not in self.draft.settings.get("multipliers", ()):
            factor = observed_mechanics.free_multiplier_seen(self.boards)
            if factor != 1:
                rule |= {"multiplier": factor}
        if rule["symbol"] not in scatters:
            self.put(("symbols", rule["symbol"], "role"), "scatter", "it triggers free spins")
        self.put(("free_spins",), rule, "the commonest award for each count seen")

    def modes(self, given: dict[str, StripSet]) -> None:
        def reveals(rounds: list[Round], free: bool) -> list[ev.Reveal]:
            changes = (change for played in rounds for change in played.history if change.before.free == free)
            return [change.event for change in changes if isinstance(change.event, ev.Reveal)]

        (_, base), *others = self.by_mode.items()
        rule = self.draft.settings.get("free_spins")
        sets = {"base": strips_for(reveals(base, False), given, "base br")}
        if rule and (free := reveals(self.rounds, True)):
            sets["free"] = strips_for(free, given, "free fr")
        for name, rounds in (pair for pair in others if pair[1]):
            mode: observed_mechanics.Settings = {"cost": self.config.costs.get(name, rounds[0].cost)}
            if self.config.caps.get(name, self.base_cap) != self.base_cap:
                mode["max_win"] = self.config.caps[name]
            strips, why = strips_for(reveals(rounds, False), given | {"base": sets["base"][0]}, name)
            if strips and strips != sets["base"][0]:
                sets[f"{name}_mode".casefold()] = strips, why
                mode["reels"] = f"{name}_mode".casefold()
            self.put(("modes", name), mode)
            if rule and all(
                any(event.type == "freeSpinTrigger" for event in played.events) for played in rounds
            ):
                fewest = int(next(iter(rule["awards"])).split("-")[0])
                if sum(rule["symbol"] in strip for strip in strips) >= fewest:
                    why = f"all {len(rounds):,} of its rounds trigger"
                    self.put(("modes", name, "land"), {rule["symbol"]: fewest}, why)
        for name, (strips, why) in sets.items():
            self.put(("reels", name), strips, why)

    def way_to_pay(self) -> None:
        """Each reading is tried on boards that pay and on boards that do not."""
        paying, idle = (
            [paid_board for paid_board in self.boards if bool(paid_board.paid) == pays]
            for pays in (True, False)
        )
        sample = [
            paid_board
            for some in (paying, idle)
            for paid_board in some[:: max(1, len(some) // _TRIAL_BOARDS)]
        ]
        kinds = Counter[str](win.kind for paid_board in paying for win in paid_board.wins)
        if self.config.lines:
            ways = ["lines"]
        else:
            ways = sorted(("ways", "anywhere", "cluster"), key=lambda kind: -kinds[kind])
        game = self.draft.game()

        def alike(reading: tuple[str, bool, str]) -> int:
            pays, natural, cells = reading
            multipliers = game.multipliers.model_copy(update={"cells": cells})
            changes: observed_mechanics.Settings = {
                "pays": pays,
                "needs_natural": natural,
                "multipliers": multipliers,
            }
            return agreement(Game.model_construct(**dict(game) | changes), sample).alike

        scores = {reading: alike(reading) for reading in product(ways, (True, False), ("add", "multiply"))}
        best = max(scores, key=scores.__getitem__)
        for place, key in enumerate([("pays",), ("needs_natural",), ("multipliers", "cells")]):
            other = max(
                (score for reading, score in scores.items() if reading[place] != best[place]), default=None
            )
            why = (
                f"{scores[best]:,} of {len(sample):,} trial boards pay alike so, and {other or 0:,} otherwise"
            )
            self.put(key, best[place], "" if other is None else why)
        self.draft.settings["reels"] = self.draft.settings.pop("reels")  # the longest part comes last
