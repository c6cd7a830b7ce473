"""The examples in the README and in docs/ work as they are written."""

import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from typer.main import get_command

from lifitutor import parse_scenario, run_scenario
from lifitutor._app import Visit
from lifitutor._cli import app
from lifitutor._files.card_lists import read_card_list
from lifitutor._scenario.expectations import mismatches
from lifitutor._wording import WordingError, read_wording

ROOT = Path(__file__).parent.parent
PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
FORMATS = PAGES[ROOT / "docs" / "formats.md"]
# The two commands of the README and the installation are tests/test_installation.py's, and the
# nginx block is tests/browser/test_nginx.py's.
TESTED_ELSEWHERE = ("uv run lifitutor serve", "uv run pytest", "uv tool install .")


def blocks(text, language):
    return re.findall(rf"^ *```{language}\n(.*?)^ *```", text, re.S | re.M)


def pages_with(language):
    paths = sorted(path for path, text in PAGES.items() if blocks(text, language))
    assert paths
    return pytest.mark.parametrize("page", paths, ids=lambda path: path.name)


def rows_under(heading):
    table = FORMATS[FORMATS.index(heading) :].partition("\n\n")[0].splitlines()[2:]
    return [[cell.strip() for cell in re.split(r"(?<!\\)\|", row)[1:-1]] for row in table]


def printed_by(command, folder):
    program, *arguments = shlex.split(command, comments=True)
    assert program == "lifitutor"
    command = [sys.executable, "-m", program, *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout


def test_no_block_is_in_a_language_that_nothing_runs():
    languages = {each for text in PAGES.values() for each in re.findall(r"```(\w+)", text)}
    assert languages == {"sh", "console", "pycon", "yaml", "nginx"}


@pages_with("pycon")
def test_python_examples_print_what_they_show(page):
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried and not failed


@pages_with("console")
def test_commands_print_what_they_show(page, tmp_path):
    for block in blocks(PAGES[page], "console"):
        command, _, shown = block.removeprefix("$ ").partition("\n")
        printed = printed_by(command, tmp_path)
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


@pages_with("sh")
def test_a_pages_commands_work_one_after_another(page, tmp_path):
    for line in "".join(blocks(PAGES[page], "sh")).splitlines():
        if not line.strip().startswith(TESTED_ELSEWHERE):
            assert printed_by(line, tmp_path)


@pages_with("yaml")
def test_yaml_examples_are_scenarios_that_pass_or_card_lists_that_are_understood(page):
    for block in blocks(PAGES[page], "yaml"):
        if "steps:" in block:
            played = run_scenario(parse_scenario(block))
            assert [str(fault) for step in played for fault in mismatches(step)] == []
        else:
            cards = read_card_list(block.encode(), "cards.yaml").designs
            assert [design.understood for design in cards.values()] == [True] * block.count("\n")


@pytest.mark.parametrize(
    "row", rows_under("| Part | Covers") + rows_under("| Way | Printed"), ids=lambda row: row[0]
)
def test_the_two_wordings_of_an_example_mean_the_same(row):
    assert read_wording(row[-2]) == read_wording(row[-1]) != ()


def test_the_texts_that_are_not_understood_fail_as_they_are_said_to():
    keys = []
    for row in rows_under("| The text | Such as"):
        with pytest.raises(WordingError) as caught:
            read_wording(row[1])
        keys.append(caught.value.key)
    assert keys == ["wording-ambiguous", "wording-misspelt", "wording-not-understood"]


def test_the_addresses_open():
    shown = [each for row in rows_under("| Address |") for each in re.findall("`/(.*?)`", row[0])]
    whole = [address for address in shown if "…" not in address]
    assert whole
    for address in whole:
        view = Visit("en", address).view()
        assert not view["problem"] and not view.get("notice")


def test_every_command_and_option_is_listed():
    listed = {row[0].strip("`").split()[0]: row[0] for row in rows_under("| Command | Does")}
    commands = get_command(app).commands
    assert set(listed) == set(commands)
    for name, command in commands.items():
        options = {option for each in command.params for option in each.opts if option[0] == "-"}
        everywhere = {"--lang", "--club", "--json"}
        assert options - everywhere == set(re.findall(r"--[\w-]+", listed[name])) - everywhere


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda path: path.name)
def test_links_and_the_paths_of_the_project_lead_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")(?!http)([^)"#]+)', PAGES[page]):
        assert (page.parent / link).exists(), link
    for path in re.findall(r"\b((?:_[a-z]+|tests|tools|benchmarks)/[\w/.]*[\w/])", PAGES[page]):
        assert (ROOT / path).exists() or (ROOT / "lifitutor" / path).exists() or "NAME" in path, (
            path
        )
