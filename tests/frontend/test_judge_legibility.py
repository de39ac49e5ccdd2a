"""Texts that cannot be read. Each case adds texts to a right trace, whose page is 640 by 480."""

import pytest
from retouched import Retouched, on_cell
from traces import LOSS, WIN

from slotviz.frontend.browser.trace import Box, NodeLook

ASIDE = Box(570, 200, 100, 20)  # clear of the board and the meters


def with_two_texts(box=ASIDE, strings=(30, "OVER", 60), **shown):
    return Retouched(WIN).text(ASIDE, 10, "UNDER", 50).text(box, *strings, style="other", **shown)


def test_an_overlap_is_pictured_while_both_texts_are_there():
    finding = with_two_texts(ASIDE._replace(x=560)).finding()
    assert (finding.message, finding.frame, finding.step) == ("'OVER' is printed over 'UNDER'.", 40, 2)
    assert finding.marks == (Box(565, 200, 110, 20),)


@pytest.mark.parametrize(
    ("changes", "overlaps"),
    [
        ({"strings": (42, "OVER", 60)}, True),
        ({"strings": (43, "OVER", 60)}, False),  # they share fewer than eight frames
        ({"strings": (30, "OVER", 38)}, True),
        ({"strings": (30, "OVER", 37)}, False),
        ({"strings": (30, "UNDER", 60)}, False),  # an outline or a shadow
        ({"alpha": 0.65}, True),
        ({"alpha": 0.55}, False),
        ({"box": ASIDE._replace(y=210)}, True),
        ({"box": ASIDE._replace(y=211)}, False),  # only the space between their lines is shared
        ({"box": ASIDE._replace(width=10)}, True),
    ],
)
def test_texts_overlap_only_when_both_are_clear_and_stay(changes, overlaps):
    assert bool(with_two_texts(**changes).found()) is overlaps


def test_a_text_whose_figure_changes_stays_one_text():
    counting = (30, "SPIN 1", 34, "SPIN 2", 38, "SPIN 3", 42)
    assert with_two_texts(strings=counting).finding().message == "'SPIN 2' is printed over 'UNDER'."


@pytest.mark.parametrize(("step", "overlaps"), [(2, True), (6, False)])
def test_a_text_that_flies_past_another_is_no_overlap(step, overlaps):
    scene = Retouched(WIN).text(ASIDE, 10, "UNDER", 50)
    for hop in range(3):
        box = ASIDE._replace(x=ASIDE.x - hop * step)
        scene.showing(
            NodeLook(("a",), text="OVER", style="other"), 20 + 4 * hop, 24 + 4 * hop, box, node=9999
        )
    assert bool(scene.found()) is overlaps


@pytest.mark.parametrize(
    ("since", "found"), [(0, []), (5, ["'OVER' is printed over the lettering logo.png."])]
)
def test_lettering_counts_as_a_text_unless_it_is_scenery(since, found):
    scene = Retouched(LOSS).showing(NodeLook(("picture logo.png",), lettering=True), since, 40, ASIDE)
    assert [message for _, message in scene.text(ASIDE, 10, "OVER", 30).found()] == found


@pytest.mark.parametrize(
    ("strings", "width", "overlaps"),
    [(("BIG", "WIN"), 90, False), (("BIG", "WIN"), 95, True), (("1 UP", "2 UP"), 95, False)],
)
def test_on_the_board_a_text_may_lie_over_a_symbols_own(strings, width, overlaps):
    scene = Retouched(LOSS).text(on_cell(2, 2, width), 10, strings[0], 30)
    assert bool(scene.text(on_cell(2, 2, 200), 10, strings[1], 30, style="other").found()) is overlaps


@pytest.mark.parametrize(
    ("place", "size", "share"),
    [
        ({"x": 595}, 20, None),
        ({"x": 620}, 20, "30%"),
        ({"x": 20}, 0, "30%"),
        ({"x": 685}, 20, None),  # it has been put away
        ({"y": 480}, 20, "50%"),
        ({"y": 480}, 0, None),  # the page scrolls down to it
        ({"y": 480, "x": 590}, 0, None),
        ({"y": 480, "x": 610}, 0, "60%"),
        ({"y": 0}, 0, "50%"),
    ],
)
def test_a_text_that_the_screens_edge_cuts(place, size, share):
    findings = Retouched(LOSS).text(ASIDE._replace(**place), 10, "HELLO", 30, size=size).judged().findings
    assert [(one.message, one.frame) for one in findings] == (
        [(f"{share} of 'HELLO' is off the screen.", 20)] if share else []
    )


@pytest.mark.parametrize(
    ("string", "look", "told"),
    [
        ("$NaN", {}, ("error", "A text reads '$NaN'.", "$NaN", True)),
        ("€ UP", {"missing": "€", "own_font": True}, ("error", "The font of '€ UP' has no €.", " UP", False)),
        (
            "€ UP",
            {"missing": "€"},
            ("warning", "No font of the game or of this machine has the € in '€ UP'.", " UP", False),
        ),
    ],
)
def test_a_broken_string_is_told_once_if_it_stays(string, look, told):
    scene = (
        Retouched(LOSS)
        .text(ASIDE, 10, string, 20, **look)
        .text(ASIDE._replace(y=300), 20, string, 30, **look)
    )
    finding = scene.finding()
    assert (finding.severity, finding.message, finding.shown, finding.is_certain) == told
    assert finding.frame == 14 and Retouched(LOSS).text(ASIDE, 10, string, 12, **look).passes()


@pytest.mark.parametrize(("veil", "overlaps"), [(0.3, True), (0.5, False)])
def test_a_text_behind_a_panel_is_background(veil, overlaps):
    scene = Retouched(LOSS).showing(NodeLook(("a",), text="UNDER", style="other"), 10, 30, ASIDE, veil=veil)
    assert bool(scene.text(ASIDE, 10, "OVER", 30).found()) is overlaps
