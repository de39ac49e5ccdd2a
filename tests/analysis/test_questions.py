"""Sessions, the RTP of each option, and the largest win."""

import pytest

from helpers import bundled
from slotviz import play_round


def test_sessions_agree_with_their_rounds_played_one_by_one(cli):
    sessions = cli("stats", "fish-ways", "--rounds", 1000, "--session", 25, "--json").json["sessions"]
    wins = [play_round(bundled("fish-ways"), number).payout for number in range(1000)]
    play_sessions = [wins[first : first + 25] for first in range(0, 1000, 25)]
    assert sessions["count"] == 40
    assert sessions["chance_ahead"] == pytest.approx(sum(sum(one) > 25 for one in play_sessions) / 40)
    marks = ["".join("w" if win else "-" for win in one) for one in play_sessions]
    assert sessions["longest_dry_run"]["longest"] == max(len(run) for one in marks for run in one.split("w"))
    ends = []
    for example in sessions["examples"].values():
        ends.append(example["balance"][-1])
        assert ends[-1] == pytest.approx(float(sum(wins[number] for number in example["rounds"]) - 25))
    assert ends[0] < ends[1] < ends[2]


@pytest.mark.slow
def test_each_option_has_the_rtp_of_a_game_that_always_takes_it(cli, tmp_path):
    def game(name, action):
        path = tmp_path / f"{name}.yaml"
        path.write_text(f"extends: fish-ways\nrules: [{{name: Gift, when: paid, do: {action}}}]\n")
        return cli("stats", path, "--rounds", 4000, "--json").json

    small, large = game("both", "{offer: {Small: {pay: 1}, Large: {pay: 50}}}")["options"]
    for option, pay in ((small, 1), (large, 50)):
        low, high = option["rtp_ci95"]
        assert low < game(option["option"], f"{{pay: {pay}}}")["rtp"] < high
    assert small["rtp_ci95"][1] < large["rtp_ci95"][0]


def test_a_search_that_finds_nothing_names_its_largest_win(cli):
    found = cli("find", "fish-ways", "win > 99999", "--rounds", 500, "--json").json
    wins = [play_round(bundled("fish-ways"), number).payout for number in range(500)]
    assert found["largest"] == {"round": wins.index(max(wins)), "win": pytest.approx(float(max(wins)))}


def test_the_max_win_is_looked_for_in_the_bought_bonus(cli, tmp_path):
    game = tmp_path / "low.yaml"
    game.write_text("extends: gem-storm\nmax_win: 150\n")
    found = cli("find", game, "capped", "--rounds", 40, "--json").json
    assert not found["matches"]
    assert [match["win"] for match in found["in_bought_modes"].values()] == [150]
