import pytest
from typer.main import get_command
from typer.testing import CliRunner

from lifitutor._cli import app

COMMANDS = get_command(app).commands


def help_of(*arguments, **environment):
    result = CliRunner().invoke(app, [*arguments, "--help"], env=environment)
    assert result.exit_code == 0, result.exception
    return result.stdout


@pytest.mark.parametrize("name", COMMANDS)
def test_a_commands_help_is_in_the_language_asked_for_and_lists_every_option(name):
    italian, english = (help_of(name, "--lang", lang) for lang in ("it", "en"))
    assert ("Mostra questo aiuto" in italian, "Show this help" in english) == (True, True)
    options = [each for parameter in COMMANDS[name].params for each in parameter.opts]
    assert [each for each in options if each.startswith("-") and each not in italian] == []
    assert "<" not in italian and "None" not in italian


@pytest.mark.parametrize(("locale", "heading"), [("it_IT", "Comandi:"), ("en_GB", "Commands:")])
def test_the_list_of_commands_is_in_the_systems_language(locale, heading):
    shown = help_of(LANGUAGE=locale, LC_ALL=locale).partition(heading)[2]
    assert [name for name in COMMANDS if f"\n  {name} " not in shown] == []
