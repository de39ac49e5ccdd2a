"""Text is read as it was saved."""

import json

import pytest

from helpers import plain_book, small_settings
from slotviz import load_game


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        ("Süße Früchte", "cp1252"),
        ("Señor Piñata", "cp1252"),
        ("Золото партии", "cp1251"),
        ("Joker™", "utf-8"),
        ("Mega® x×2", "utf-8"),
        ("Süße Früchte", "utf-16-be"),
    ],
)
def test_a_title_is_read_as_it_was_saved(write, title, encoding):
    plain = write("plain.yaml", small_settings()).read_text(encoding="utf-8")
    assert load_game(write("game.yaml", f"title: {title}\n{plain}".encode(encoding))).title == title


def test_a_letter_that_is_cut_by_the_first_megabyte_does_not_change_the_encoding(cli, write):
    for shift in ("", " "):
        books = [plain_book() | {"id": f"раунд{number}", "note": "я" * 300_000} for number in range(3)]
        text = shift + "\n".join(json.dumps(book, ensure_ascii=False) for book in books)
        assert cli("spin", write(f"a{len(shift)}.jsonl", text.encode()), "--round", "раунд2").status == 0


def test_a_title_that_fits_both_code_pages_is_shown_in_both(cli, write):
    plain = write("plain.yaml", small_settings()).read_text(encoding="utf-8")
    warnings = cli("check", write("game.yaml", f"title: Maçã\n{plain}".encode("cp1252"))).err
    assert "Maçã" in warnings
    assert "Maзг" in warnings
