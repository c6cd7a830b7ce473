"""The rulebook's texts as they hold in one game, which may have its own numbers and rules."""

import re

from lifitutor._files.added_rules import rule_abilities
from lifitutor._files.game import LONGEST_RULE, MOST_RULES_READ
from lifitutor._files.game_set import starter_setup
from lifitutor._game.game import HAND_LIMIT, Formula, Game
from lifitutor._game.house_rules import HOUSE_RULES
from lifitutor._game.rules import RULES
from lifitutor._game.setup import Setup
from lifitutor._game.sides import BLUE, RED
from lifitutor._game.values import replace
from lifitutor._rulebook.entries import AssumptionText
from lifitutor._rulebook.game_words import battle_words, victory_words
from lifitutor._rulebook.loading import rulebook
from lifitutor._wording import WordingError
from lifitutor._words import LANGUAGES, ExplainedError, Lang, Message, Text, say

_PHASES_RULE, _HAND_RULE = 9, 24


def title_of_rule(number: int, lang: Lang) -> str:
    if number in RULES:
        return rulebook().rules[number].title[lang]
    return say(lang, "rulebook-added-title")


def rule_text(game: Game, number: int, lang: Lang) -> str:
    """A rule that the game rewords leads with those words, and one that it adds has no others."""
    own = game.text_of(number)
    if number not in RULES:
        return own or ""
    ours = _restatement(game, number, lang)
    return say(lang, "rulebook-reworded", text=own.removesuffix("."), ours=ours) if own else ours


def _restatement(game: Game, number: int, lang: Lang) -> str:
    text, limit = rulebook().rules[number].text[lang], game.hand_limit
    if limit == HAND_LIMIT or number not in (_PHASES_RULE, _HAND_RULE):
        return text
    if number == _HAND_RULE:
        return say(lang, "rulebook-hand-limit", count=limit)
    return text.replace(str(HAND_LIMIT), str(limit))


def why_text(text: str) -> Message:
    """Why the engine does not follow an added rule."""
    if len(text) > LONGEST_RULE:
        return Message("rulebook-too-long", {"limit": LONGEST_RULE})
    try:
        rule_abilities(text)
    except WordingError as error:
        return Message("rulebook-unread", {"cause": error.message})
    except ExplainedError as error:
        return error.message
    return Message("rulebook-too-many", {"limit": MOST_RULES_READ})


def can_arise(setup: Setup, assumption: str) -> bool:
    """Some gaps open only in a game that differs from ours."""
    game, board = setup.game, setup.board
    needs = {
        "arriving": game.victory and game.victory.arrive,
        "fallen": game.victory and game.victory.fallen,
        "off_route": set(board.route(RED)) != set(board.route(BLUE)),
        "added_rules": any(rule.is_followed for rule in game.rules),
        "reworded_rule": game.reworded,
    }
    return bool(needs.get(assumption, True))


def bears_on(setup: Setup, switch: str) -> bool:
    """Not a house rule whose place the game has taken, or whose gap it does not have."""
    about = HOUSE_RULES[switch].assumption if switch in HOUSE_RULES else None
    return about is None or (about not in setup.game.supplied and can_arise(setup, about))


def assumption_in(setup: Setup, about: str) -> AssumptionText:
    """With the game's own battle, victory, numbers and dice in place of ours."""
    ours, game = rulebook().assumptions[about], setup.game
    if about == "winning" and game.victory:
        return replace(ours, text=_in_both(victory_words(game.victory)))
    if about == "battle" and game.battle:
        return replace(ours, text=_in_both(battle_words(game.battle)))
    if not (opening := _opening(setup, about)):
        return ours
    text = Text(*(f"{opening.say(lang)} {_rest(ours.text[lang])}".strip() for lang in LANGUAGES))
    if about not in ("setup", "moving", "aggression"):  # whose questions name what was replaced
        return replace(ours, text=text)
    return replace(ours, text=text, question=_in_both(Message(f"rulebook-{about}-question")))


def _opening(setup: Setup, about: str) -> Message | None:
    """In place of the assumption's first sentence, which has the numbers of our own game."""
    usual, dice = starter_setup(), setup.dice
    match about:
        case "setup" if setup.opening_hand != usual.opening_hand:
            return Message("rulebook-setup", {"count": setup.opening_hand})
        case "turn_limit" if setup.turn_limit != usual.turn_limit:
            return Message("rulebook-turn_limit", {"count": setup.turn_limit})
        case "moving" if dice.numbered != usual.dice.numbered:
            sides = dice.numbered if len(set(dice.numbered)) > 1 else dice.numbered[:1]
            return Message("rulebook-moving", {"count": len(dice.numbered), "sides": sides})
        case "lifi" if dice.lifi != usual.dice.lifi:
            return Message("rulebook-lifi", {"count": len(dice.lifi)})
        case "aggression" if (users := _users_of_aggression(setup.game.battle)) != "both":
            return Message("rulebook-aggression", {"users": users})
    return None


def _users_of_aggression(formula: Formula | None) -> str:
    formula = formula or Formula()
    if "aggression" in formula.attacker:
        return "both" if "aggression" in formula.defender else "attacker"
    return "defender" if "aggression" in formula.defender else "nobody"


def _rest(text: str) -> str:
    return re.sub(r"^.*?\.( |$)", "", text, count=1)


def _in_both(message: Message) -> Text:
    return Text(*map(message.say, LANGUAGES))
