"""The stand-in game server, over real HTTPS on loopback."""

import http.client
import itertools
import json
import os
import re
import socket
import subprocess
import sys
from argparse import ArgumentParser
from collections import Counter
from contextlib import ExitStack, closing
from urllib.parse import parse_qs, parse_qsl, urlsplit

import pytest

from helpers import GAMES, PLAIN_BOOK, ROOT, SHARED, bundled, jsonl, needs_shared, plain_book, showcase_rounds
from slotviz import play_round, to_book
from slotviz.books.sdk_terms import sdk_events
from slotviz.frontend.commands import game_options, serve
from slotviz.frontend.serve.certificate import certificate_file, server_context
from slotviz.frontend.serve.front import Front, parse_front
from slotviz.frontend.serve.server import Server
from slotviz.sources import Address
from wallet_client import UNIT, Client


@pytest.fixture
def serving():
    with ExitStack() as stack:

        def start(*words):
            parser = ArgumentParser()
            serve.arguments(parser)
            args = parser.parse_args(list(map(str, words)))
            source, script = game_options.rounds_of(args)
            dealt = []
            wallet = serve.wallet_of(args, source, script, dealt.append)
            server = stack.enter_context(
                closing(Server(wallet, parse_front(args.front) if args.front else Front(), 0))
            )
            client = Client(server.port)
            client.server, client.dealt, client.opening = server, dealt, client.post("/wallet/authenticate")
            return client

        yield start


def test_a_win_is_debited_then_credited_once(serving):
    client = serving("gem-storm", "--round", 2)
    assert (client.opening["balance"], client.opening["round"]) == (
        {"amount": 1000 * UNIT, "currency": "USD"},
        None,
    )
    reply = client.play(amount=2 * UNIT)
    assert reply["balance"]["amount"] == 998 * UNIT
    expected = {
        "amount": 2 * UNIT,
        "payout": 4_500_000,
        "payoutMultiplier": 2.25,
        "active": True,
        "mode": "BASE",
    }
    assert expected.items() <= reply["round"].items()
    assert client.play()["error"] == "ERR_VAL"
    assert client.post("/wallet/end-round")["balance"]["amount"] == 1_002_500_000
    assert client.post("/wallet/end-round")["error"] == "ERR_VAL"
    assert client.balance == 1_002_500_000


def test_a_losing_round_needs_no_ending(serving):
    loss = next(n for n in range(99) if not play_round(bundled("gem-storm"), n).payout)
    client = serving("gem-storm", "--round", loss)
    assert [client.play()["round"]["active"] for _ in "ab"] == [False, False]
    assert client.balance == 998 * UNIT


def test_an_active_round_resumes_at_its_event_and_sessions_are_apart(serving):
    client = serving("gem-storm", "--round", 428)
    played = client.play()["round"]
    assert client.post("/bet/event", event="20") == {"event": "20"}
    assert client.post("/wallet/authenticate")["round"] == played | {"event": "20"}
    other = client.post("/wallet/authenticate", sessionID="other")
    assert (other["round"], other["balance"]["amount"]) == (None, 1000 * UNIT)
    client.post("/wallet/end-round")
    assert client.post("/wallet/authenticate")["round"]["active"] is False


def test_a_mode_costs_its_price_and_terms_reach_the_game(serving):
    client = serving("gem-storm", "--currency", "eur", "--lang", "de", "--balance", 60, "--social")
    assert client.opening["config"]["jurisdiction"]["socialCasino"] is True
    assert client.opening["config"]["betModes"]["BONUS"]["costMultiplier"] == 49.5
    assert client.play(mode="BONUS", amount=2 * UNIT)["error"] == "ERR_IPB"
    assert client.play(mode="BONUS", currency="EUR")["balance"] == {"amount": 10_500_000, "currency": "EUR"}
    query = parse_qs(urlsplit(client.server.page()).query)
    assert (query["lang"], query["social"], query["rgs_url"]) == (
        ["de"],
        ["true"],
        [f"localhost:{client.port}"],
    )


def test_bad_requests_get_the_protocols_error_and_cost_nothing(serving):
    client = serving("gem-storm", "--round", "2,3")
    amounts = [
        0,
        -UNIT,
        1,
        UNIT + 1,
        UNIT + 0.5,
        10**400,
        "1000000",
        None,
        True,
        [UNIT],
        float("nan"),
        float("inf"),
    ]
    for change in [*({"amount": a} for a in amounts), {"mode": "GOLD"}, {"mode": 7}, {"currency": "EUR"}]:
        assert client.play(**change)["error"] == "ERR_VAL", change
    for session in ("nobody", None, 7, ["s"]):
        assert client.play(sessionID=session)["error"] == "ERR_IS"
    assert client.post("/wallet/authenticate", sessionID="")["error"] == "ERR_IS"
    assert client.post("/bet/event", event="0")["error"] == "ERR_VAL"
    for body in (b"", b"{", b"[]", b"\xff\xfe\xfd", b"[" * 50_000, b'{"a": "%s"}' % (b"x" * 70_000)):
        status, text, _ = client.send("POST", "/wallet/play", body)
        assert (status, json.loads(text)["error"]) == (400, "ERR_VAL")
    assert (client.balance, client.dealt) == (1000 * UNIT, [])
    assert client.play(amount=1.1 * 1e6)["round"]["amount"] == 1_100_000
    assert client.post("/bet/event", event=None)["error"] == "ERR_VAL"
    assert client.post("/bet/event", event="picked box 2") == {"event": "picked box 2"}


@pytest.mark.parametrize(
    ("words", "lowest", "default", "highest"),
    [
        ((), 0.1, 1, 1000),
        (("--currency", "JPY"), 10, 100, 150_000),
        (("--currency", "MXN"), 1, 10, 15_000),
        (("--bet-levels", "0.25,2,5"), 0.25, 0.25, 5),
        (("--bet-levels", "0.25,2,5", "--bet", 2), 0.25, 2, 5),
    ],
)
def test_bet_levels_go_by_currency_or_by_flag(serving, words, lowest, default, highest):
    client = serving("gem-storm", *words)
    config = client.opening["config"]
    assert [config[key] / UNIT for key in ("minBet", "defaultBetLevel", "maxBet")] == [
        lowest,
        default,
        highest,
    ]
    assert config["defaultBetLevel"] in config["betLevels"]
    assert all(level % config["stepBet"] == 0 for level in config["betLevels"])
    assert client.play(amount=config["minBet"] - config["stepBet"])["error"] == "ERR_VAL"
    assert client.play(amount=config["minBet"])["round"]["amount"] == config["minBet"]


def test_errors_can_be_provoked_and_cost_nothing(serving):
    client = serving("gem-storm", "--refuse", "ERR_GLE,err_loc,ERR_MAINTENANCE")
    assert [client.play()["error"] for _ in range(3)] == ["ERR_GLE", "ERR_LOC", "ERR_MAINTENANCE"]
    assert client.play()["balance"]["amount"] == 999 * UNIT
    assert (
        serving("gem-storm", "--refuse", "ERR_ATE", "--refuse-on", "authenticate").opening["error"]
        == "ERR_ATE"
    )


def test_a_mode_that_does_not_close_itself_keeps_a_loss_active(serving, write):
    loss = plain_book() | {"payoutMultiplier": 0, "events": plain_book()["events"][:1]}
    books = write("books/books_base.jsonl", jsonl(loss))
    assert serving(books).play()["round"]["active"] is False
    assert serving(books, "--keep-active", "base").play()["round"]["active"] is True
    write("books/config.json", {"bookShelfConfig": [{"name": "base", "autoEndRoundDisabled": True}]})
    client = serving(books)
    assert client.play()["round"]["active"] is True
    assert client.post("/wallet/end-round")["balance"]["amount"] == 999 * UNIT


def test_the_same_port_answers_plain_http(serving):
    with closing(http.client.HTTPConnection("localhost", serving("gem-storm").port)) as connection:
        connection.request("POST", "/wallet/balance", '{"sessionID": "s"}')
        assert json.load(connection.getresponse())["balance"]["amount"] == 1000 * UNIT


def test_a_game_is_also_hosted_in_a_folder_and_its_absolute_paths_are_named(serving, write):
    write("game/app.js", "script")
    page = write("game/index.html", '<script src="/app.js"></script><a href="//host/a"></a><img src="b.png">')
    client = serving("gem-storm", "--front", page.parent)
    assert re.fullmatch(r"/[\w-]+/v1/", client.server.hosted_path)
    assert (
        client.send("GET", f"{client.server.hosted_path}app.js")[1]
        == client.send("GET", "/app.js")[1]
        == b"script"
    )
    assert client.server.front.absolute_paths() == ["/app.js"]
    assert parse_qs(urlsplit(client.server.page()).query)["social"] == ["false"]


def test_a_folder_takes_the_games_own_parameters_and_another_first_page(serving, write):
    page = write("game/lobby.html", "page")
    address = urlsplit(serving("gem-storm", "--front", f"{page}?debug=1").server.page())
    assert (address.path, parse_qs(address.query)["debug"]) == ("/lobby.html", ["1"])


def test_base_is_the_first_mode_of_books_that_have_none_of_that_name(serving, write):
    books = write("books/books_bonus.jsonl", jsonl(plain_book()))
    assert serving(books.parent).play()["round"]["mode"] == "BASE"


def test_a_replays_address_has_no_session_and_leads_to_its_round(serving):
    client = serving("gem-storm")
    query = dict(parse_qsl(urlsplit(client.server.replay_page(Address("base", 0, 2))).query))
    assert (query["replay"], query["amount"], "sessionID" in query) == ("true", "1000000", False)
    reply = client.send("GET", "/bet/replay/{game}/{version}/{mode}/{event}".format(**query))
    assert json.loads(reply[1])["payoutMultiplier"] == 2.25


def test_rounds_come_in_order_and_then_again(serving, write):
    stops = [{"title": "a", "round": 9}, {"title": "b", "round": 1, "mode": "bonus"}]
    scenarios = write("s.yaml", {"source": "gem-storm", "scenarios": stops})
    chains = [
        n for n in range(99) if sum(e.type == "tumbleBoard" for e in play_round(bundled("orchard"), n).events)
    ]
    for words, expected in (
        (("gem-storm", "--round", "7,3", "--round", 5), [7, 3, 5, 7]),
        ((scenarios,), [9, 1, 9, 1]),
        (("gem-storm", "--scenarios", scenarios), [9, 1, 9, 1]),
        (("orchard", "--query", "tumbles"), chains[:4]),
    ):
        client = serving(*words)
        for _ in expected:
            client.spin()
        assert [dealt.round.id for dealt in client.dealt] == expected


def test_books_are_drawn_by_weight_and_go_out_as_stored(serving, write):
    books = [plain_book() | {"id": number} for number in (1, 2, 3)]
    books[1]["events"].append({"type": "ours", "z": 1.0, "a": [2**60, "é"]})
    write("b.jsonl", jsonl(*books))
    write("w.csv", "1,0,1200\n2,9,1200\n3,1,1200\n")
    index = write("index.json", {"modes": [{"name": "base", "events": "b.jsonl", "weights": "w.csv"}]})
    client = serving(index.parent)
    for _ in range(60):
        client.spin()
    drawn = Counter(dealt.round.id for dealt in client.dealt)
    assert drawn[1] == 0 < drawn[3] < drawn[2] / 3
    replay = json.loads(client.send("GET", "/bet/replay/game/1/BASE/2")[1])
    assert json.dumps(replay) == json.dumps(
        {"payoutMultiplier": 12, "costMultiplier": 1, "state": books[1]["events"]}
    )
    assert [client.send("GET", f"/bet/replay/g/1/{end}")[0] for end in ("BASE/4", "GOLD/1")] == [404, 404]


@pytest.mark.parametrize("game", GAMES)
def test_our_rounds_go_out_as_the_sdk_writes_them(game):
    for played in showcase_rounds(game):
        events = sdk_events(played)
        of = lambda kind, events=events: [event for event in events if event["type"] == kind]  # noqa: E731
        assert [event["index"] for event in events] == list(range(len(events)))
        assert all(len(reveal["anticipation"]) == len(reveal["board"]) for reveal in of("reveal"))
        assert all(1 <= event["winLevel"] <= 10 for event in of("setWin") + of("freeSpinEnd"))
        assert all("overlay" in win["meta"] for event in of("winInfo") for win in event["wins"])
        numbers = [event["amount"] for event in of("updateFreeSpin")]
        first = 0 if played.game.pays == "lines" else 1
        assert numbers == list(range(first, first + len(numbers)))
        assert len(of("freeSpinEnd")) == len(of("freeSpinTrigger"))
        assert of("tumbleBoard") == [e | {"index": o["index"]} for e, o in zip(
            of("tumbleBoard", to_book(played)["events"]), of("tumbleBoard"), strict=True
        )]  # fmt: skip


def test_levels_anticipation_and_the_multipliers_reset():
    events = sdk_events(play_round(bundled("gem-storm"), 428))
    assert [(e["amount"], e["winLevel"]) for e in events if e["type"] == "setWin"][:3] == [
        (1500, 6),
        (3392, 7),
        (200, 4),
    ]
    after_counter = [b for a, b in itertools.pairwise(events) if a["type"] == "updateFreeSpin"]
    assert {(event["type"], event["globalMult"]) for event in after_counter} == {("updateGlobalMult", 1)}
    board = "S L1 S S L2 L3 / " + " / ".join(["H1 H2 H3 H4 L4 L3"] * 4)
    assert sdk_events(play_round(bundled("gem-storm"), board=board))[0]["anticipation"] == [0, 0, 0, 0, 1, 2]


@needs_shared
def test_a_sample_book_is_served_whole(serving):
    played = serving(SHARED / "books" / "scatter", "--round", 3).spin()
    assert (played["payoutMultiplier"], len(played["state"]), played["state"][7]["winLevel"]) == (1.6, 10, 3)


def test_only_this_machines_pages_may_use_it(serving):
    client, body = serving(PLAIN_BOOK, "--front", "http://game.test:3001/x?debug=1"), '{"sessionID": "s"}'
    for headers in ({"Host": "evil.test"}, {"Host": "localhost.evil.test"}, {"Origin": "https://evil.test"}):
        assert client.send("POST", "/wallet/balance", body, **headers)[0] == 403
    for origin in ("null", "http://localhost.evil.test", "http://game.test:3002"):
        assert client.send("POST", "/wallet/balance", body, Origin=origin)[0] == 403
    for origin in ("http://localhost:5173", "http://game.test:3001"):
        assert (
            client.send("OPTIONS", "/wallet/play", Origin=origin)[2]["Access-Control-Allow-Origin"] == origin
        )
    assert client.send("GET", "/")[2]["Location"].startswith("http://game.test:3001/x?debug=1&sessionID=")
    assert {one.getsockname()[0] for one in client.server._listener.sockets} <= {"127.0.0.1", "::1"}


def test_it_serves_nothing_outside_the_games_folder(serving, write):
    secret, page = write("secret.txt", "secret"), write("game/index.html", "page")
    write("game/.env", "secret")
    write("game/app/a b.js", "script")
    if os.name != "nt":
        page.with_name("link.txt").symlink_to(secret)
        page.with_name("up").symlink_to(secret.parent)
    client = serving(PLAIN_BOOK, "--front", page.parent)
    assert client.send("GET", "/?sessionID=1")[1] == b"page"
    _, script, headers = client.send("GET", "/app/a%20b.js")
    assert (script, headers["Content-Type"]) == (b"script", "text/javascript")
    paths = "/../secret.txt /%2e%2e/secret.txt /app/..%2f..%2fsecret.txt /..%5csecret.txt /link.txt /up/secret.txt"
    for path in [*paths.split(), "/.env", "/app/", "/%00", "/" + secret.as_posix(), "/" + "a" * 5000]:
        status, text, _ = client.send("GET", path)
        assert status == 404 and b"secret" not in text, path


def test_the_certificate_is_kept_and_a_damaged_one_replaced(tmp_path, monkeypatch):
    monkeypatch.setenv("SLOTVIZ_DATA", str(tmp_path))
    made = []
    for damage in (False, True, False):
        server_context()
        made.append(certificate_file().read_bytes())
        if damage:
            (tmp_path / "localhost-key.pem").write_text("rubbish")
    assert made[0] == made[1] != made[2] and b"PRIVATE" not in made[2]
    assert os.name == "nt" or (tmp_path / "localhost-key.pem").stat().st_mode & 0o077 == 0


def test_wrong_arguments_are_refused_before_it_starts(cli, serving, tmp_path):
    assert "no round has the id '9'" in cli("serve", PLAIN_BOOK, "--round", 9).err
    assert "holds no index.html" in cli("serve", PLAIN_BOOK, "--front", tmp_path).err
    assert cli("serve", PLAIN_BOOK, "--query", "win > 99").status == 1
    assert "Choose another with --port" in cli("serve", PLAIN_BOOK, "--port", serving(PLAIN_BOOK).port).err


def test_the_command_prints_its_address_and_each_spin():
    command = [
        sys.executable,
        ROOT / "main.py",
        "serve",
        "gem-storm",
        "--round",
        "2",
        "--port",
        "0",
        "--json",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            client = Client(json.loads(process.stdout.readline())["port"])
            client.post("/wallet/authenticate")
            client.play()
            assert json.loads(process.stdout.readline()) == {"round": 2, "mode": "base", "win": 2.25}
        finally:
            process.terminate()


def test_a_bought_bonus_pays_by_the_bet_and_may_take_the_whole_balance(serving):
    played = play_round(bundled("gem-storm"), 0, mode="bonus")
    client = serving("gem-storm", "--mode", "bonus", "--round", 0, "--balance", float(played.cost))
    reply = client.play(mode="BONUS")
    assert (reply["balance"]["amount"], reply["round"]["payout"]) == (0, played.payout * UNIT)
    assert played.payout > 0


def test_replies_follow_stakes_server(serving):
    loss = next(n for n in range(99) if not play_round(bundled("gem-storm"), n).payout)
    client = serving("gem-storm", "--round", loss)
    assert client.play()["round"]["costMultiplier"] == 1
    assert client.post("/wallet/authenticate")["round"] is None
    assert client.post("/bet/event", event="1")["error"] == "ERR_VAL"
    assert client.play(mode="BONUS")["round"]["costMultiplier"] == bundled("gem-storm").modes["bonus"].cost


@pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege there")
def test_a_hidden_file_is_not_served_through_a_visible_link(serving, write):
    folder = write("game/index.html", "<p>").parent
    (folder / "settings.txt").symlink_to(write("game/.env", "secret"))
    assert serving("gem-storm", "--front", folder).send("GET", "/settings.txt")[0] == 404


@pytest.mark.skipif(os.name == "nt", reason="Windows has no limit on open files to set")
def test_it_answers_while_idle_connections_outnumber_its_file_descriptors():
    code = (
        "import resource, sys; from slotviz.cli import main\n"
        "resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))\n"
        "sys.exit(main())"
    )
    command = [sys.executable, "-c", code, "serve", "gem-storm", "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT) as process, ExitStack() as stack:
        stack.callback(process.terminate)
        port = json.loads(process.stdout.readline())["port"]
        for _ in range(300):
            stack.enter_context(socket.create_connection(("127.0.0.1", port), timeout=20))
        assert "balance" in Client(port).post("/wallet/authenticate")
