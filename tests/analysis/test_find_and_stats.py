import re
import statistics

import pytest

from helpers import (
    DATA,
    GAMES,
    bundled,
    events_of,
    forced,
    jsonl,
    small_game,
    small_settings,
    theme_named,
    timeline_of,
)
from slotviz import play_round, to_book
from slotviz.analysis import find
from slotviz.cli import stats as stats_command
from slotviz.sources import Address, SourceSpec, open_source


def wins_in(played):
    return [win for event in events_of(played, "winInfo") for win in event.wins]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("query", "test"),
    [
        ("win > 2 and not (win >= 5 or capped)", lambda r: 2 < r.payout < 5),
        (
            "win == 0.2 or win >= 50x and free_spins",
            lambda r: r.payout * 5 == 1 or (r.payout >= 50 and events_of(r, "freeSpinEnd")),
        ),
        ("H2 == 9", lambda r: any((win.symbol, win.count) == ("H2", 9) for win in wins_in(r))),
        ("ruby >= 9", lambda r: any(win.symbol == "H2" and win.count >= 9 for win in wins_in(r))),
        ("wins >= 2", lambda r: any(len(event.wins) >= 2 for event in events_of(r, "winInfo"))),
        (
            "multiplier >= 10",
            lambda r: any(event.multiplier >= 10 for event in events_of(r, "boardMultiplierInfo")),
        ),
        (
            "freeSpinTrigger AND retrigger == false",
            lambda r: events_of(r, "freeSpinEnd") and not events_of(r, "freeSpinRetrigger"),
        ),
    ],
)
def test_find_agrees_with_reading_the_rounds(cli, query, test):
    expected = [number for number in range(100, 2200) if test(play_round(bundled("gem-storm"), number))]
    found = cli("find", "gem-storm", query, "--start", 100, "--rounds", 2100, "--limit", 9999, "--json").json
    assert expected
    assert [match["round"] for match in found["matches"]] == expected


@pytest.mark.slow
def test_matches_are_in_round_order_whatever_the_workers(cli):
    one, many = (
        cli("find", "gem-storm", "tumbles >= 10", "--limit", 30, "--jobs", jobs, "--json").json
        for jobs in (1, 4)
    )
    rounds = [match["round"] for match in one["matches"]]
    assert one == many
    assert rounds == sorted(rounds) and rounds[-1] > 300_000


@pytest.mark.slow
def test_the_plain_engine_keeps_order_across_processes(cli, write):
    wide = write(
        "wide.yaml",
        small_settings(grid={"reels": 9, "rows": 1}, tumble=False, reels={"base": [list("Axxx")] * 9}),
    )
    one, two = (
        cli("find", wide, "A >= 6", "--rounds", 5000, "--limit", 999, "--jobs", jobs, "--json")
        for jobs in (1, 2)
    )
    assert "plain engine" in two.err
    assert one.json == two.json and one.json["matches"][-1]["round"] > 4000


def test_no_match_says_how_many_were_tried(cli):
    result = cli("find", "fish-ways", "tumbles > 0", "--rounds", 500)
    assert (result.status, result.out.splitlines()[0]) == (1, "No match in 500 rounds.")


@pytest.mark.parametrize(
    ("query", "message"),
    [
        (
            "win > 1 and tumbels >= 6",
            "Did you mean 'tumbles'?\n  win > 1 and tumbels >= 6\n              ^^^^^^^",
        ),
        ("(win > 1", "Add ')'"),
        ("win >", "a number is needed"),
        ("win > 1 capped", "Join conditions"),
        ("__import__('os').system('echo')", "not a field"),
        ("(" * 500 + "win", "nested deeper"),
    ],
)
def test_a_mistyped_query(cli, query, message):
    result = cli("find", "gem-storm", query)
    assert result.status == 2
    assert message in result.err


@pytest.mark.parametrize(
    ("query", "title"),
    [
        ("tumbles >= 3 and win > 1", "Tumble 3"),
        ("win >= 15", "Big win"),
        ("freeSpinTrigger", "10 free spins"),
        ("H2 >= 9", "Ruby"),
    ],
)
def test_a_match_opens_at_the_step_that_matters(cli, query, title):
    bounded = f"({query}) and win < 30"
    number = cli("find", "gem-storm", bounded, "--rounds", 2000, "--limit", 1, "--json").json["matches"][0][
        "round"
    ]
    source = open_source(SourceSpec("gem-storm"))
    timeline = timeline_of(source.round(Address(round=number)))
    assert (
        title
        in timeline.steps[
            find.step_that_matters(timeline, find.query_for(source, Address(), query))
        ].words.title
    )


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_preset_finds_a_round(cli, game):
    # This waits for the kernel. A search would keep a second core busy on the plain engine meanwhile.
    assert cli("stats", game, "--rounds", 3000).status == 0
    for query in find.presets(open_source(SourceSpec(game)), Address(), theme_named(None)).values():
        assert cli("find", game, query, "--rounds", 10_000_000, "--limit", 1).status == 0, query


@pytest.mark.slow
@pytest.mark.parametrize("rounds", [800, 4000])  # by the plain engine, and by the kernel
def test_stats_agree_with_the_rounds(cli, rounds):
    game = bundled("three-pigs")
    wins = [float(play_round(game, number, seed=5).payout) for number in range(50, 50 + rounds)]
    stats = cli("stats", "three-pigs", "--rounds", rounds, "--start", 50, "--seed", 5, "--json").json
    assert (stats["rtp"], stats["std_dev"]) == pytest.approx((statistics.mean(wins), statistics.pstdev(wins)))
    assert stats["rtp_ci95"][1] - stats["rtp"] == pytest.approx(1.96 * statistics.stdev(wins) / rounds**0.5)
    assert stats["hit_rate"] == sum(map(bool, wins)) / rounds
    assert stats["largest_win"] == {"win": max(wins), "round": 50 + wins.index(max(wins))}
    for split in ("rtp_by_part", "rtp_by_symbol"):
        assert sum(stats[split].values()) == pytest.approx(stats["rtp"])
    assert "other" not in stats["rtp_by_part"]
    assert sum(bar["share"] for bar in stats["win_sizes"]) == pytest.approx(1)
    nothing, small, *_ = (wins[bar["round"] - 50] for bar in stats["win_sizes"][:2])
    assert nothing == 0 < small < 1


def test_stats_warn_when_the_stated_rtp_is_outside(cli, write):
    result = cli("stats", write("game.yaml", small_settings(sheet={"rtp": "96%"})), "--rounds", 100)
    assert "96.00%, lies outside" in result.err


def test_ctrl_c_prints_what_there_is(cli, monkeypatch):
    measure = stats_command.measure

    def interrupted(source, scope):
        yield next(measure(source, scope))
        raise KeyboardInterrupt

    monkeypatch.setattr(stats_command, "measure", interrupted)
    result = cli("stats", "gem-storm", "--rounds", 2000, "--json")
    assert (result.status, result.json["rounds"], result.json["finished"]) == (130, 1000, False)


PAYS_TWO = "B B B / x x x / x x x"


def test_the_largest_win_is_one_that_can_be_dealt(cli, write):
    game = small_game(tumble=False)
    books = [
        to_book(forced(game, board, number=n)) for n, board in enumerate(("A A A / A x x / x x x", PAYS_TWO))
    ]
    write("set/books.jsonl", jsonl(*books))
    write("set/weights.csv", "0,0,500\n1,7,200\n")
    index = write(
        "set/index.json", {"modes": [{"name": "base", "events": "books.jsonl", "weights": "weights.csv"}]}
    )
    assert cli("stats", index.parent, "--json").json["largest_win"] == {"win": 2, "round": 1}


@pytest.mark.slow
def test_a_prize_is_its_rules_and_not_the_symbols_under_it(cli):
    by_payer = cli("stats", "coin-vault", "--rounds", 5000, "--json").json["rtp_by_symbol"]
    assert by_payer["Magnet pull"] > 0
    assert "C" not in by_payer
    assert cli("find", "coin-vault", "C >= 1", "--rounds", 5000).status == 1


@pytest.mark.slow
def test_the_interval_is_wide_while_a_listed_prize_is_unseen(cli):
    result = cli("stats", DATA / "maths" / "jackpot.yaml", "--rounds", 2_000_000, "--json")
    low, high = result.json["rtp_ci95"]
    assert low < 0.858 < high
    assert high - low > 0.1


@pytest.mark.slow
def test_check_states_the_rtp_with_the_best_choices(cli):
    facts = cli("check", DATA / "maths" / "offer-gap.yaml").out
    assert re.search(r"best choices: 10[67]\.\d% \(Big\)", facts)
