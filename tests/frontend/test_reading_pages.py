"""The parts of `slotviz test` that need no browser."""

from fractions import Fraction

import pytest

from browsers import EXAMPLE, LANTERNS, needs_browser
from slotviz.frontend.browser.gestures import SCREENS
from slotviz.frontend.check.money import Money
from slotviz.frontend.check.plan import Shard, plan_of
from slotviz.frontend.check.texts import numerals_in
from slotviz.sources import Address, SourceSpec, open_source


@pytest.mark.parametrize(
    ("text", "currency", "amount"),
    [
        ("$1,234.50", "USD", "1234.5"),
        ("WIN: 1.234,50 €", "EUR", "1234.5"),
        ("1\u202f234,50 ₽", "RUB", "1234.5"),
        ("₹1,23,456.00", "INR", "123456"),
        ("¥1,235", "JPY", "1234.5"),
        ("10.00 SC", "XSC", "10"),
        ("SC 10.00", "XSC", "10"),
        ("+$0.12", "USD", "0.125"),
        ("$2", "USD", "2"),
        ("$1.2K", "USD", "1234"),
        ("١٢٫٥٠", "AED", "12.5"),
    ],
)
def test_an_amount_is_read_however_it_is_written(text, currency, amount):
    money = Money(currency, "en")
    [numeral] = numerals_in(text)
    assert money.is_shown(numeral, Fraction(amount)) and not money.is_foreign(numeral)
    assert not money.is_shown(numeral, Fraction(amount) * Fraction(12, 10))


def test_a_dropped_place_another_currency_and_a_clock_are_no_amounts():
    assert not Money("USD", "en").is_shown(numerals_in("$2")[0], Fraction(24, 10))
    assert [
        Money("EUR", "de").is_foreign(numerals_in(text)[0]) for text in ("$2.00", "2,00 USD", "WIN 2,00")
    ] == [True, True, False]
    assert numerals_in("12:05 PM") == ()
    assert [(one.value, one.has_times) for one in numerals_in("$1.50 X 3")] == [(1.5, False), (3, True)]


def test_shards_share_out_every_round_once():
    source = open_source(SourceSpec(str(LANTERNS)))
    choices = [(source, Address("base", 0, number)) for number in range(9)]
    rounds = {SCREENS["desktop"]: choices, SCREENS["phone"]: choices}
    shares = [
        [(screen.name, address.round) for screen, own in plan.rounds.items() for _, address in own]
        for plan in (plan_of(rounds, Shard(number, 3)) for number in (1, 2, 3))
    ]
    assert all(shares) and sorted(one for share in shares for one in share) == [
        (name, n) for name in ("desktop", "phone") for n in range(9)
    ]


@needs_browser
def test_wrong_arguments_and_settings_are_refused_before_a_browser_starts(cli, write, tmp_path):
    write("notes/todo.txt", "mine")
    for words, said in (
        (["--shard", "3/2"], "from 1 to N"),
        (["--skip", "wrong-amont"], "Did you mean 'wrong-amount'"),
        (["--update"], "--baseline"),
        (["--baseline", tmp_path / "notes"], "may hold your edits"),
        (["--save", write("mine/run.json", {"my": "own"}).parent], "is not a run that"),
        (["--baseline", write("run/run.json", "[]").parent], "is not a run that"),
        (
            ["--settings", write("a.yaml", {"symbols": {"H9": "x.png"}})],
            "a.yaml:2: symbols.H9: is not a symbol",
        ),
        (["--settings", write("b.yaml", {"gestures": {"spin": "50;50"}})], "is no key or click"),
        (["--settings", write("c.yaml", {"sizes": {"1x1": {"board": [1, 2]}}})], "needs four numbers"),
    ):
        result = cli("test", LANTERNS, "--front", EXAMPLE, "--round", 0, *words)
        assert (result.status, said in result.err) == (2, True), result.err
