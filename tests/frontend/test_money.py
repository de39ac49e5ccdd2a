"""Reading amounts from a page's texts."""

from fractions import Fraction

import pytest

from slotviz.frontend.check.money import Money
from slotviz.frontend.check.texts import numerals_in, words_before


def numeral(text):
    (found,) = numerals_in(text)
    return found


@pytest.mark.parametrize(
    ("text", "values", "currency", "form"),
    [
        ("WIN $1,234.50", ["1234.5"], "$", "money"),
        ("1.234,50 €", ["1234.5"], "€", "money"),
        ("1 234,50", ["1234.5"], "", "money"),
        ("1.200", ["1200", "1.2"], "", "plain"),
        ("0.125", ["0.125"], "", "money"),
        ("1,000,000", ["1000000"], "", "plain"),
        ("+ 5 SC", ["5"], "SC", "money"),
        ("WIN 5", ["5"], "", "plain"),
        ("1.2K", ["1200"], "", "plain"),
        ("3 Multipliers", ["3"], "", "plain"),
        ("×2.50", ["2.5"], "", "times"),
        ("12x", ["12"], "", "times"),
        ("5 xp", ["5"], "", "plain"),
        ("Max 5", ["5"], "", "plain"),
    ],
)
def test_a_number_is_read_in_each_way_that_it_may_be_meant(text, values, currency, form):
    found = numeral(text)
    assert [value for value, _ in found.readings] == [Fraction(value) for value in values]
    assert (found.currency, found.form) == (currency, form)


def test_a_sum_a_clock_and_a_label():
    assert [found.has_times for found in numerals_in("2.00 x 3")] == [False, True]
    assert numerals_in("12:45") == ()
    assert [words_before("BET 1.00 TOTAL WIN USD 2.00", number) for number in (0, 1)] == ["BET", "TOTAL WIN"]


@pytest.mark.parametrize(
    ("currency", "text", "amount", "is_shown", "is_exact"),
    [
        ("USD", "$1.25", "1.25", True, True),
        ("USD", "$1.25", "1.255", True, False),
        ("USD", "$1.25", "1.26", False, False),
        ("USD", "$1.2550", "1.25509", True, True),
        ("USD", "$1.2550", "1.2551", False, False),
        ("USD", "$1", "1.25", False, False),
        ("USD", "$0.0000", "0.00001", True, False),
        ("USD", "$1.2K", "1250", True, False),
        ("JPY", "¥12", "12.9", True, False),
        ("JPY", "¥12", "13", False, False),
    ],
)
def test_an_amount_may_be_rounded_only_to_the_smallest_coin(currency, text, amount, is_shown, is_exact):
    money = Money(currency, "en")
    found = numeral(text)
    assert (money.is_shown(found, Fraction(amount)), money.is_exact(found, Fraction(amount))) == (
        is_shown,
        is_exact,
    )


@pytest.mark.parametrize(
    ("currency", "text", "is_foreign"),
    [
        ("USD", "$1", False),
        ("USD", "1.00", False),
        ("USD", "ABC 1", False),
        ("USD", "€1", True),
        ("USD", "1 EUR", True),
        ("JPY", "￥1", False),
        ("RUB", "1 ₽", False),
        ("XSC", "1 SC", False),
        ("XSC", "1 GC", True),
    ],
)
def test_another_currency_is_noticed(currency, text, is_foreign):
    assert Money(currency, "en").is_foreign(numeral(text)) == is_foreign


def test_the_decimals_of_a_wallet():
    assert [Money(code, "en").wallet_places for code in ("USD", "JPY", "KWD")] == [{2}, {0}, {2, 3}]
    assert Money("USD", "en").write(Fraction(2, 1000)) == "$0.002"


@pytest.mark.parametrize(
    ("currency", "amount", "written"),
    [
        ("JPY", "5", "¥5"),
        ("JPY", "0.5", "¥0.50"),
        ("USD", "0.07", "$0.07"),
        ("USD", "1/3", "$0.3333"),
        ("USD", "0.00002", "$0.00002"),
    ],
)
def test_a_win_is_written_with_the_decimals_that_it_needs(currency, amount, written):
    assert Money(currency, "en").write(Fraction(amount)) == written
