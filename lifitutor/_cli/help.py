"""`--help` in the user's language. Its words are in help.ftl, by command and parameter."""

import re
from typing import Any

from typer.core import TyperCommand, TyperGroup

from lifitutor._game.rules import RULES
from lifitutor._words import Lang, say, system_language

_ASKED_LANGUAGE = re.compile(r"--lang[ =](it|en)\b")
_OF_EVERY_COMMAND = ("lang", "club", "as_json", "help")


class Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        # `--help` is acted on before any other option has been read.
        if asked := _ASKED_LANGUAGE.search(" ".join(args)):
            ctx.meta["lang"] = asked[1]
        return super().parse_args(ctx, args)

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_help(self, str(self.name), ctx, formatter)


class Group(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_help(self, "lifitutor", ctx, formatter)
        lang = system_language()
        with formatter.section(say(lang, "help-commands")):
            formatter.write_dl([(name, _words(lang, name)) for name in self.commands])


def _write_help(command: Any, name: str, ctx: Any, formatter: Any) -> None:
    lang, parameters = ctx.meta.get("lang") or system_language(), command.get_params(ctx)
    arguments = [each for each in parameters if each.param_type_name == "argument"]
    options = [each for each in parameters if each not in arguments]
    usage = [_words(lang, "usage-command" if isinstance(command, Group) else "usage-options")]
    usage += [each.metavar if each.required else f"[{each.metavar}]" for each in arguments]
    formatter.write_usage(ctx.command_path, " ".join(usage), prefix=f"{_words(lang, 'usage')} ")
    formatter.write_paragraph()
    formatter.write_text(_words(lang, name))
    for heading, listed in (("arguments", arguments), ("options", options)):
        if listed:
            with formatter.section(_words(lang, heading)):
                formatter.write_dl([_row(name, each, lang) for each in listed])


def _row(command: str, parameter: Any, lang: Lang) -> tuple[str, str]:
    is_shared = parameter.name in _OF_EVERY_COMMAND and not parameter.required
    key = f"{'any' if is_shared else command}-{parameter.name}"
    flags = parameter.opts if parameter.param_type_name == "option" else []
    told = _words(lang, key, default=str(parameter.default))
    return " ".join(filter(None, [*flags, parameter.metavar])), told


def _words(lang: Lang, key: str, /, **args: str) -> str:
    return say(lang, f"help-{key}", last=RULES[-1], **args)
