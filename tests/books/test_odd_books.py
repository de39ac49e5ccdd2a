import math
import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import DATA, GAMES, plain_book, showcase_rounds, texts_at, timeline_of
from slotviz.books.decode import from_book
from slotviz.books.sdk.dialect import Dialect
from slotviz.rounds.game_info import GameInfo
from slotviz.rounds.round import Round
from slotviz.sources import Address, SourceSpec, open_source

NUMBER = r"\d[\d,]*(?:\.\d+)?"
EQUATION = re.compile(rf"(?<![\w.,])({NUMBER}(?: [×+] {NUMBER})+) ([=≈]) ×?({NUMBER})")


def book(name):
    return next((DATA / "books").glob(f"{name}-*.json"))


def timeline_for(name, infer=True):
    return timeline_of(open_source(SourceSpec(str(book(name)), infer=infer)).round(Address()))


def decoded(raw):
    return from_book(raw, Dialect(), Round(0, (), 0, GameInfo("a", "a", "a")))


def why(timeline):
    return [line for step in timeline.steps for reason in step.words.reasons for line in reason.lines]


def findings(cli, path, *flags):
    report = cli("audit", path, "--skip", "presentation", "--json", *flags).json
    return [(one["rule"], one["severity"]) for one in report["findings"]]


def check_equations(lines):
    """Returns how many there are."""
    equations = [found for line in lines for found in EQUATION.findall(line)]
    for left, sign, right in equations:
        terms = (term.split(" × ") for term in left.replace(",", "").split(" + "))
        gap = sum(math.prod(map(Fraction, term)) for term in terms) - Fraction(right.replace(",", ""))
        assert gap == 0 if sign == "=" else abs(gap) < 0.02, (left, sign, right)
    return len(equations)


@pytest.mark.parametrize(
    ("name", "pays"),
    [("05", 3), ("05b", 3), ("07", 400), ("08", 12), ("09", 0.4), ("09b", 0.4), ("14", 3), ("16", 3)],
)
def test_a_round_plays_on_to_its_total_with_no_error(cli, name, pays):
    timeline = timeline_for(name)
    assert float(timeline.frame(timeline.duration).win) == pays
    assert max(timeline.frame(timeline.duration * n / 200).win for n in range(200)) <= timeline.round.payout
    assert all(texts_at(timeline, t, (480, 270)) for t in timeline.rests)
    assert [rule for rule, severity in findings(cli, book(name)) if severity == "error"] == []
    assert cli("spin", book(name), "--json").status == 0


def test_what_each_shows():
    assert [step.kind for step in timeline_for("05").steps[:3]] == ["reveal", "unknown", "unknown"]
    assert [[cell.symbol for cell in reel] for reel in timeline_for("09").steps[0].after.board] == [
        ["ASH"]
    ] * 3 + [["OAK"]]
    nameless = timeline_for("14").frame(timeline_for("14").rest(1))
    assert ([badge.text for badge in nameless.badges], any(one.highlight for one in nameless.sprites)) == (
        ["3×"],
        False,
    )
    assert [reel[0].symbol for reel in timeline_for("16").steps[2].after.board] == [""] * 3


def test_the_audit_still_reports_real_faults(cli, write):
    assert findings(cli, book("04")) == findings(cli, book("04b")) == [("wrong-symbol", "error")] * 2
    assert cli("audit", book("01"), "--no-infer", "--strict", "--skip", "presentation").status == 1
    assert ("odd-event", "warning") in findings(cli, book("05b"), "--no-infer")
    off = plain_book()
    off["events"].insert(1, {"type": "freeSpinTrigger", "totalFs": 0, "positions": [{"reel": 40, "row": 1}]})
    assert (decoded(off).fault, ("off-board", "error") in findings(cli, write("off.json", off))) == (
        None,
        True,
    )


def test_wins_past_a_payout_that_is_no_cap_are_a_fault(cli, write):
    short = write("short.json", book("07").read_text().replace("40000", "39730"))
    assert "error" in {severity for _, severity in findings(cli, short)}


def test_an_unknown_event_lights_its_cells_and_tells_its_values():
    timeline = timeline_for("08", infer=False)
    frame = timeline.frame(timeline.rest(1))
    assert sorted(sprite.cell.symbol for sprite in frame.sprites if sprite.highlight) == [
        "COIN",
        "COIN",
        "NET",
    ]
    assert (frame.caption, frame.banner, frame.shade, frame.dim) == ("Gather: total 12, 3 cells", None, 0, 0)


def test_no_factor_is_invented():
    lines = why(timeline_for("06"))
    assert {"Multiplier ×3: 2 × 3 = 6", "6 × 11 = 66"} <= set(lines)
    assert not any("0.375" in line for line in lines)
    assert "2 + 3 + 8 = ×13" in why(timeline_for("06b"))
    assert "50 × 9, which the book pays as 400" in why(timeline_for("07"))


@pytest.mark.parametrize("game", GAMES)
def test_every_equation_of_a_bundled_game_is_true(game):
    checked = check_equations(line for played in showcase_rounds(game) for line in why(timeline_of(played)))
    assert checked or game in ("star-wilds", "tomb-book")  # they multiply nothing


small, hundredths = st.integers(0, 9), st.integers(0, 3000)


@given(
    hundredths,
    hundredths,
    small,
    small,
    small,
    small,
    st.sampled_from(["lineIndex", "ways", "x"]),
    st.booleans(),
)
def test_every_equation_is_true_whatever_a_book_claims(base, paid, line, chain, cell, whole, kind, honest):
    raw, paid = plain_book(), base * max(1, line) * max(1, chain) if honest else paid
    reveal, wins = raw["events"][:2]
    meta = {"winWithoutMult": base, "lineMultiplier": line, "globalMult": chain, kind: 7}
    wins["wins"][0] |= {"win": paid, "meta": meta}
    scaled = {
        "type": "boardMultiplierInfo",
        "multInfo": {"positions": [{"reel": reel, "row": 1, "multiplier": cell + reel} for reel in (0, 1)]},
        "winInfo": {"tumbleWin": paid, "boardMult": whole, "totalWin": paid * whole if honest else base},
    }
    prizes = {"type": "prizeWinInfo", "totalWin": paid, "wins": [{"reel": 0, "row": 1, "prize": base}] * 2}
    timeline = timeline_of(decoded(raw | {"events": [reveal, wins, scaled, prizes]}))
    assert check_equations(why(timeline)) or not honest
    for step in timeline.steps[1:3]:
        (first, *_), (last, *_) = (timeline.frame(step.start + t).badges for t in (0.85, step.rests[0]))
        check_equations([f"{first.text} ≈ {last.text}"])


def test_reels_slow_down_as_the_book_says():
    raw = plain_book()
    reels = len(raw["events"][0]["board"])
    for anticipation in ([0] * reels, [0] * (reels - 2) + [1, 2]):
        raw["events"][0]["anticipation"] = anticipation
        assert timeline_of(decoded(raw)).steps[0].teased == [bool(level) for level in anticipation]
