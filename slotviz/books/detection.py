"""Telling from the evidence how a studio counts rows and payouts."""

from slotviz.books.evidence import DialectEvidence, RowLookup
from slotviz.books.sdk.dialect import Detection, Dialect, Overrides
from slotviz.words import counted

_ORDERS = ("reels", "rows")
_LOOKUPS = [RowLookup(order, shift) for order in _ORDERS for shift in (0, 1, -1)]  # the SDK's comes first
_PADDING_ROWS = 2
# Visible end rows hold a quarter of the winning cells or more. A few there may be faults in padded books.
_MOST_STRAY_SHARE_IN_END_ROWS = 0.08
# Below this chance, it is no accident that wins keep off the end rows.
_ACCIDENT = 0.02
# With nothing else to go by, reels as short as this are not padded: that would leave only two rows.
_TALLEST_UNPADDED = 4


def detect(
    evidence: DialectEvidence, given: Overrides, config_rows: tuple[int, ...] = ()
) -> tuple[Dialect, RowLookup]:
    if evidence.header and given == Overrides():
        return Dialect(findings=(Detection("dialect", "slotviz's own", "the books say so"),)), _LOOKUPS[0]
    lookup, proof = _best_lookup(evidence, given)
    padding, of_padding = _padding(evidence, given, lookup, config_rows)
    row_offset = int(padding) - lookup.shift if given.row_offset is None else given.row_offset
    of_offset = _detection("row offset", str(row_offset), "--row-offset", given.row_offset is not None, proof)
    of_order = _detection(
        "board order", f"a list of {lookup.order}", "--board-order", given.board_order is not None, proof
    )
    unit, of_unit = _payout_unit(evidence, given)
    findings = (of_padding, of_offset, of_order, of_unit)
    return Dialect(padding, row_offset, unit, lookup.order, findings=findings), lookup


def _detection(what: str, value: str, flag: str, is_set: bool, proof: str) -> Detection:
    if is_set:
        return Detection(what, value, f"set by {flag}")
    if proof:
        return Detection(what, value, proof)
    return Detection(
        what, value, f"cannot be told from this file, so assumed; set it with {flag}", certain=False
    )


def _best_lookup(evidence: DialectEvidence, given: Overrides) -> tuple[RowLookup, str]:
    """The one that alone suits most winning cells, with its proof. Or else the SDK's, with none."""
    orders = [given.board_order] if given.board_order else _ORDERS
    if given.padding is not None and given.row_offset is not None:
        lookups = [RowLookup(order, int(given.padding) - given.row_offset) for order in orders]
    else:
        lookups = [lookup for lookup in _LOOKUPS if lookup.order in orders]
    fits = {lookup: evidence.fit(lookup) for lookup in lookups}
    best_fit = max(fits.values())
    best = [lookup for lookup in lookups if fits[lookup] == best_fit]
    cells = evidence.winning_cells
    if len(best) > 1 or best_fit <= cells / 2:
        return lookups[0], ""
    return best[0], f"{best_fit:,} of {cells:,} highlighted cells then hold their symbol or a wild"


def _padding(
    evidence: DialectEvidence, given: Overrides, lookup: RowLookup, config_rows: tuple[int, ...]
) -> tuple[bool, Detection]:
    padded, proof = _padding_by_evidence(evidence, lookup, config_rows)
    if given.padding is not None:
        padded = given.padding
    return padded, _detection(
        "padding", "yes" if padded else "no", "--padding", given.padding is not None, proof
    )


def _padding_by_evidence(
    evidence: DialectEvidence, lookup: RowLookup, config_rows: tuple[int, ...]
) -> tuple[bool, str]:
    """Whether the boards are padded, and the proof. A guess has none."""
    shapes = evidence.shapes[lookup.order]
    if config_rows in shapes:
        return False, "by the rows in config_fe"
    if tuple(height + _PADDING_ROWS for height in config_rows) in shapes:
        return True, "by the rows in config_fe"
    if any(min(shape, default=0) <= _PADDING_ROWS for shape in shapes):
        return False, "a reel has fewer than three symbols"
    share_in_end_rows, chance_of_none = evidence.use_of_end_rows(lookup)
    if share_in_end_rows > _MOST_STRAY_SHARE_IN_END_ROWS:
        return False, "wins use the first and last rows"
    if chance_of_none < _ACCIDENT:
        return True, "wins keep off the first and last rows"
    if not shapes:
        return True, ""
    tallest = max(map(max, shapes))
    if len(evidence.rows_named) > tallest - _PADDING_ROWS:
        return False, "events name more rows than a padded board would show"
    return tallest > _TALLEST_UNPADDED, ""


def _payout_unit(evidence: DialectEvidence, given: Overrides) -> tuple[str, Detection]:
    in_hundredths = evidence.units["hundredths"]
    in_bets = evidence.units["bets"]
    unit = given.payout_unit or ("bets" if in_bets > in_hundredths else "hundredths")
    proof = ""
    if in_bets != in_hundredths:
        proof = f"by the totals in {counted(max(in_hundredths, in_bets), 'winning book')}"
    return unit, _detection("payout unit", unit, "--payout-unit", bool(given.payout_unit), proof)
