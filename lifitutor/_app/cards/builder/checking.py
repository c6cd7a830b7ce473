"""Whether a tree that the menus made can be played, and is read back from its own words."""

from contextlib import suppress
from functools import lru_cache

from lifitutor._effects.branch import NOTHING
from lifitutor._effects.gain import GAIN
from lifitutor._effects.playable import why_unplayable
from lifitutor._effects.protect import PROTECT
from lifitutor._game.abilities import Ability, Effect, Kind, Scope, Target, Timing, Whose
from lifitutor._game.lifi import Face
from lifitutor._game.values import replace
from lifitutor._wording import WordingError, read_wording, write_wording
from lifitutor._wording.settling import settled
from lifitutor._words import LANGUAGES, Lang

Abilities = tuple[Ability, ...]

LONGEST_WORDING = 600
BLANK = Ability(())
_GAP = Effect(NOTHING)
# While an effect is still to be picked, the rest is tried with one that is done, or one that holds.
_STAND_INS = (
    Effect(GAIN, amount=1, face=Face.ATTACK),
    Effect(PROTECT, Target(Scope.ALL, Whose.OWN)),
)


def has_gaps(abilities: Abilities) -> bool:
    return abilities != (BLANK,) and abilities != _filled(abilities, _GAP)


def _filled(abilities: Abilities, stand_in: Effect) -> Abilities:
    def filled(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
        whole = [replace(each, branches=tuple(map(filled, each.branches))) for each in effects]
        return tuple(whole or [stand_in])

    def whole(ability: Ability) -> Ability:
        if ability.timing is Timing.TO_SUMMON:
            return (
                replace(ability, discard=1) if ability == Ability((), ability.timing) else ability
            )
        return replace(ability, effects=filled(ability.effects))

    return tuple(map(whole, abilities))


@lru_cache(maxsize=2048)
def meaning_of(abilities: Abilities, kind: Kind, name: str) -> Abilities | None:
    """In the form that its words are read as, in both languages; None if there is none."""
    for whole in dict.fromkeys(_filled(abilities, each) for each in _STAND_INS):
        normal = tuple(settled(ability, kind) for ability in whole)
        if why_unplayable(normal, kind) is None and reads_back(normal, kind, name):
            return normal
    return None


def reads_back(abilities: Abilities, kind: Kind, name: str) -> bool:
    texts = (write_wording(abilities, lang) for lang in LANGUAGES)
    # The menus try trees that no text gives, and for some of those the writer has no words.
    with suppress(WordingError, LookupError, AssertionError):
        return all(
            len(text) <= LONGEST_WORDING and read_wording(text, kind, name) == abilities
            for text in texts
        )
    return False


def written(abilities: Abilities, kind: Kind, name: str, lang: Lang) -> str:
    """With dots where an effect is still to be picked."""
    if abilities == (BLANK,):
        return ""
    if not has_gaps(abilities):
        return write_wording(meaning_of(abilities, kind, name) or abilities, lang)
    return with_dots(abilities, lang)


def with_dots(abilities: Abilities, lang: Lang) -> str:
    begun = [each for each in abilities if each != Ability((), Timing.TO_SUMMON)]
    words = write_wording(_filled(tuple(begun), _GAP), lang)
    if has_gaps(tuple(begun)):
        words = words.replace(write_wording([Ability((_GAP,))], lang), "…")
    return words if len(begun) == len(abilities) else f"{words} …".strip()
