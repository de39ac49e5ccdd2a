"""How each event is spelt in a book, for reading and for writing."""

import dataclasses
from typing import NamedTuple

from slotviz.rounds import events as ev

FORMAT = 1

# `key:kind` for each of the event's fields, in order. A kind is a method of both FieldReader and Encoder.
# reveal, winInfo, tumbleBoard, boardMultiplierInfo and the general events need code of their own.
_SHAPES: dict[type[ev.Event], str] = {
    ev.UpdateTumbleWin: "amount:amount",
    ev.SetTumbleWin: "amount:amount",
    ev.SetWin: "amount:amount winLevel:whole",
    ev.SetTotalWin: "amount:amount",
    ev.FinalWin: "amount:amount",
    ev.WinCap: "amount:amount",
    ev.UpdateGlobalMult: "globalMult:number",
    ev.CarryMultiplier: "multiplier:number",
    ev.BonusMultiplier: "multiplier:number before:amount after:amount leftOut:amount leftOutSymbols:texts",
    ev.FreeSpinTrigger: "totalFs:whole positions:positions multiplier:number slotvizFeature:text slotvizTitle:text",
    ev.BonusTier: "tier:whole title:text multiplier:number keeps:texts",
    ev.FreeSpinRetrigger: "totalFs:whole positions:positions slotvizRule:text",
    ev.UpdateFreeSpin: "amount:whole total:whole totalWin:amount",
    ev.FreeSpinEnd: "amount:amount winLevel:whole",
    ev.EnterBonus: "reason:text",
    ev.UpdateGrid: "gridMultipliers:grid",
    ev.NewExpandingWilds: "newWilds:wilds",
    ev.UpdateExpandingWilds: "existingWilds:wilds",
    ev.NewStickySymbols: "newPrizes:prizes",
    ev.PrizeWinInfo: "totalWin:amount wins:prizes",
    ev.BetMode: "title:text cost:number",
    ev.UpdateWays: "ways:whole",
    ev.UpdateMeter: "meter:text value:whole marks:marks",
    ev.SymbolTurnsWild: "symbol:text wild:text tumbles:whole positions:positions",
    ev.Protect: "symbols:texts layers:whole removed:whole positions:positions",
    ev.LoseLayer: "positions:positions",
    ev.Collect: "symbol:text collected:whole positions:positions",
    ev.TrailReward: "at:whole spins:whole totalFs:whole factor:number multiplier:number",
    ev.PickBonus: "amount:amount others:amounts box:whole positions:positions",
}

# A studio's own event may share a name with one of these; it is read as ours only if it has our fields.
OUR_OWN = frozenset(
    kind.type
    for kind in (
        *(ev.CarryMultiplier, ev.BonusMultiplier, ev.BonusTier, ev.BetMode, ev.UpdateWays, ev.UpdateMeter),
        *(ev.SymbolTurnsWild, ev.Protect, ev.LoseLayer, ev.Collect, ev.TrailReward, ev.PickBonus),
        *(ev.ShowBanner, ev.SetBoard, ev.SetCells),
    )
)
# These are ours only in a book that slotviz wrote, whatever their fields.
ONLY_OURS = frozenset(kind.type for kind in ev.General.__subclasses__()) - OUR_OWN


class Part(NamedTuple):
    field: str
    key: str
    kind: str
    default: object


def _parts(kind: type[ev.Event], shape: str) -> list[Part]:
    pairs = (word.partition(":") for word in shape.split())
    fields = zip(dataclasses.fields(kind), pairs, strict=True)
    return [Part(field.name, key, how, field.default) for field, (key, _, how) in fields]


SHAPES = {kind: _parts(kind, shape) for kind, shape in _SHAPES.items()}
