from pathlib import Path

import pytest

from slotviz.files.yaml_edit import edited, with_settings
from slotviz.files.yaml_tree import parse_yaml

PATH = Path("game.yaml")
COST = ("modes", "bonus", "cost")


@pytest.mark.parametrize(
    ("text", "settings", "expected"),
    [
        (
            "# Игра 🎰\nreels:\n  base: {A:   3,  B: 4}  # ряд\n",
            {("reels", "base"): {"A": "3", "B": "15"}},
            "# Игра 🎰\nreels:\n  base: {A:   3,  B: 15}  # ряд\n",
        ),
        (
            "Modes:\n    bonus:\n        Cost: '100' # dear\n",
            {COST: "88"},
            "Modes:\n    bonus:\n        Cost: 88 # dear\n",
        ),
        ("modes: {bonus: {title: Buy,}}", {COST: "88"}, "modes: {bonus: {title: Buy, cost: 88,}}"),
        ("modes: {bonus: {}}", {COST: "88"}, "modes: {bonus: {cost: 88}}"),
        ("modes:\n  bonus:\nx: 1\n", {COST: "88"}, "modes:\n  bonus: {cost: 88}\nx: 1\n"),
        (
            "modes:\n  bonus:\n    land:\n      S: 4  # four\n\n# next\nx: 1",
            {COST: "88"},
            "modes:\n  bonus:\n    land:\n      S: 4  # four\n    cost: 88\n\n# next\nx: 1",
        ),
        ("text: |\n  two\n  lines\n", {COST: "88"}, "text: |\n  two\n  lines\nmodes:\n  bonus: {cost: 88}\n"),
        ("w: {2: 0,5, 3: 1,5}", {("w", "3"): "2.5"}, "w: {2: 0,5, 3: 2.5}"),
        ("a: &r {A: 1, B: 2}\nb: *r\n", {("a", "A"): "5"}, "a: &r {A: 5, B: 2}\nb: {A: 1, B: 2}\n"),
        ("a: &r {A: 1, B: 2}\nb: *r\n", {("b", "A"): "5"}, "a: &r {A: 1, B: 2}\nb: {A: 5, B: 2}\n"),
        ("a: &r {A: 1}\nb: *r\n", {("a", "A"): "5", ("b", "A"): "5"}, "a: &r {A: 5}\nb: *r\n"),
        ("a: &r {A: 1, B: 2}\nb: {<<: *r}\n", {("a", "A"): "5"}, "a: &r {A: 5, B: 2}\nb: {A: 1, <<: *r}\n"),
        (
            "r:\n- [A, B]  # one\n- [B, A]\n",
            {("r",): [["A", "A", "B"], ["B", "A"]]},
            "r:\n- [A, A, B]  # one\n- [B, A]\n",
        ),
        ("a: 1\n", {("a",): "x: y, #z"}, "a: 'x: y, #z'\n"),
    ],
)
def test_only_the_changed_values_are_touched(text, settings, expected):
    result = edited(text, PATH, settings)
    assert result == expected
    assert parse_yaml(result, PATH) == with_settings(parse_yaml(text, PATH), settings)
