"""The manual's examples run, and its links lead somewhere."""

import re
import shlex

import pytest

from browsers import has_browser
from docs.make_tables import up_to_date
from helpers import PLAIN_BOOK, ROOT
from slotviz.app.window import App
from slotviz.cli import parser_for
from slotviz.frontend.check.findings import RULES, STAKE_RULES

READERS_FILES = {"books", "build", "pitch.yaml", "tuned.yaml", "publish"}
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"(?:`([\w.]+)`:\n\n)?```(\w+)\n(.*?)```", re.DOTALL)


def text_of(page):
    return page.read_text(encoding="utf-8")


def anchor_of(heading):
    """As GitHub makes one."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def shell_examples(body):
    return [shlex.split(line, comments=True)[1:] for line in body.splitlines() if line.startswith("slotviz ")]


def run_shell_example(words, cli):
    """One that names the reader's own files can only have its flags checked."""
    needs_a_browser = words[0] == "test" and not has_browser()
    if needs_a_browser or any(word in READERS_FILES or word.startswith("path/to/") for word in words):
        parser_for(words[0]).parse_args(words)
        return
    result = cli(*(ROOT / word if word.startswith("examples/") else word for word in words))
    has_a_planted_fault = any("?fault=" in word for word in words)
    assert result.status == (1 if has_a_planted_fault else 0), (words, result.err)


@pytest.mark.slow
@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if re.search("```(console|sh)", text_of(page))],
    ids=lambda page: page.name,
)
def test_the_examples_run(page, cli, write, tmp_path, monkeypatch):
    """A block after `name`: is saved under that name. Lines under a command must be in its output."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(App, "run", lambda app: (app.tick(0), app.close()))  # a window shows one frame
    for name, language, body in BLOCK.findall(text_of(page)):
        if name:
            write(name, body)
        elif language == "python":
            exec(body, {})
        elif language == "sh":
            for words in shell_examples(body):
                run_shell_example(words, cli)
        for example in body.split("$ slotviz ")[1:] if language == "console" else ():
            command, *expected = example.splitlines()
            words = shlex.split(command)
            is_redirected = words[-2:-1] == [">"]
            result = cli(*(words[:-2] if is_redirected else words))
            if is_redirected:
                write(words[-1], result.out)
            warnings = re.findall(r"warning: (?!Compiling the fast kernel).*", result.err)
            assert (result.status, warnings) == (0, []), command
            assert [line for line in expected if line not in result.out] == [], result.out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target in re.findall(r'(?:\]\(|src=")([^)"]+)', text_of(page)):
        name, _, anchor = target.partition("#")
        path = page.parent / name if name else page
        assert path.exists(), target
        headings = re.findall(r"^#+ (.*)", text_of(path), re.MULTILINE) if anchor else []
        assert not anchor or anchor in [anchor_of(heading) for heading in headings], target


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_lists_that_are_made_from_the_code_are_up_to_date(page):
    assert text_of(page) == up_to_date(text_of(page)), "run python -m docs.make_tables"


def test_the_manual_lists_each_rule_of_test():
    tables = re.findall(
        r"^\| Rule \| Means \|\n.*?\n\n", text_of(ROOT / "docs/test.md"), re.MULTILINE | re.DOTALL
    )
    rows = dict(re.findall(r"^\| `([a-z-]+)` \| (.*) \|$", "".join(tables), re.MULTILINE))
    assert rows == RULES | STAKE_RULES


def test_the_readmes_gif_is_small():
    assert (ROOT / "docs/pictures/chain.gif").stat().st_size < 3_000_000


def test_the_changelog_the_command_and_the_reports_have_one_version(cli, tmp_path):
    newest = re.search(r"^## (.*)", text_of(ROOT / "CHANGELOG.md"), re.MULTILINE)[1]
    assert cli("--version").out == f"slotviz {newest}\n"
    cli("audit", PLAIN_BOOK, "--html", tmp_path / "audit.html", "--junit", tmp_path / "audit.xml")
    assert f"slotviz {newest}." in text_of(tmp_path / "audit.html")
    assert f'version="{newest}"' in text_of(tmp_path / "audit.xml")
