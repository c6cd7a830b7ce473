"""Puts Italian pronouns in one place, so that "lo distrugge" and "distruggilo" read alike."""

from lifitutor._wording.conjugation import FINITE, Voice
from lifitutor._wording.spelling import SELF, STOP, Token, keys_of

_OBJECTS = keys_of("lo la li le ne")
_PRONOUNS = (*_OBJECTS, *keys_of("gli ti mi glielo gliela gliene glieli gliele"))
_DOUBLED = {"se": "", "me": "", "te": "~ti"}  # "se ne torna", "me lo riprendo", "te ne dà"
_GOES = keys_of("torna va ritorna tornano vanno")
_HAS = keys_of("ha hai ho hanno aveva")
_ASIDES = ("invece", "pure")
_OF = keys_of("di che del dello della dell dei degli delle")
_NOUNS = (
    ("gli", "attacchi"),
    ("le", "posizioni"),
    *(("lo", noun) for noun in ("scarto", "scambio")),
    *(("la", noun) for noun in ("conta", "porta", "sia", "prima", "somma")),
)
_AUXILIARIES = frozenset(keys_of("può puoi posso possono deve devi devo devono"))
# "Ti prendi una carta" and "segnati un lifo" say no more than the bare verb.
_FOR_ONESELF = tuple(
    """prend riprend pesc ripesc segn cerc recuper otten ottien guadagn tien teng scegl scelg rub
    guard trascriv aggiung evoc""".split()  # noqa: SIM905
)
_SPEAKERS = {"~ti": Voice.COMMAND | Voice.SECOND, "~mi": Voice.FIRST}
_COMPLETING = (*(("in", each) for each in ("vita", "mano", "gioco", "campo")), ("indietro",))


def with_pronouns_after(tokens: list[Token]) -> list[Token]:
    tokens = _with_si_first(tokens)
    for at in range(len(tokens) - 2, -1, -1):
        _move_after_its_verb(tokens, at)
    for at in range(len(tokens) - 1, 0, -1):
        key, before = tokens[at].key, tokens[at - 1].key
        is_aside = key in _ASIDES and _key_at(tokens, at + 1) not in _OF
        if is_aside and before[0] == "~" and before != SELF:
            tokens[at - 1], tokens[at] = tokens[at], tokens[at - 1]
    return _with_ne_by_its_number(_without_oneself(tokens))


def _key_at(tokens: list[Token], at: int) -> str:
    return tokens[at].key if at < len(tokens) else ""


def _with_si_first(tokens: list[Token]) -> list[Token]:
    """ "Lo si rimette" and "se ne pescano" become "si lo rimette" and "si ne pescano"."""
    for at in range(len(tokens) - 2):
        first, second, verb = tokens[at : at + 3]
        is_there = at and tokens[at - 1].key in ("resta", "rimane", "sta")  # "lì"
        if first.key in _OBJECTS[:-1] and second.key == "si" and verb.voice and not is_there:
            tokens[at : at + 2] = second, first
        elif (
            (first.key, second.key) == ("se", "ne")
            and verb.voice is Voice.THEY
            and verb.key not in (*_GOES, *_HAS, "restano", "rimangono")
        ):
            tokens[at] = first._replace(key="si")
    return tokens


def _move_after_its_verb(tokens: list[Token], at: int) -> None:
    pronoun, verb = tokens[at], tokens[at + 1]
    if pronoun.key == "l" and verb.key in _HAS:
        pronoun = pronoun._replace(key="lo")
    if verb.voice & FINITE and _key_at(tokens, at + 2)[:1] == "~" and pronoun.key in _DOUBLED:
        if pronoun.key != "se" or verb.key in _GOES:
            said, moved = _DOUBLED[pronoun.key], tokens[at + 2]
            kept = [pronoun._replace(key=said), moved] if said else [moved] * (pronoun.key == "me")
            tokens[at : at + 3] = [verb, *kept]
        return
    if pronoun.key not in _PRONOUNS or (pronoun.key, verb.key) in _NOUNS:
        return
    is_nor = pronoun.key == "ne" and at and _follows_a_negation(tokens[:at])
    if not verb.voice & FINITE or is_nor:
        return
    verbs = [verb._replace(voice=verb.voice & FINITE)]
    if verb.key in _AUXILIARIES and at + 2 < len(tokens) and tokens[at + 2].voice:
        verbs.append(tokens[at + 2])
    parts = ["gli", pronoun.key[4:]] if pronoun.key.startswith("glie") else [pronoun.key]
    after = [pronoun._replace(key=f"~{part}") for part in parts]
    tokens[at : at + 1 + len(verbs)] = [*verbs, *after]


def _follows_a_negation(before: list[Token]) -> bool:
    """Without its accent, "né" looks like the pronoun "ne"."""
    for token in reversed(before[-8:-1]):
        if token.key == "non":
            return before[-1].key not in ("non", "si", ",")
        if token.key in (STOP, ":", ";", ","):
            break
    return False


def _without_oneself(tokens: list[Token]) -> list[Token]:
    def is_idle(verb: Token, pronoun: Token) -> bool:
        voice = _SPEAKERS.get(pronoun.key)
        is_another = verb.voice & Voice.THIRD
        return bool(voice and verb.voice & voice and not is_another) and verb.key.startswith(
            _FOR_ONESELF
        )

    return [each for at, each in enumerate(tokens) if not (at and is_idle(tokens[at - 1], each))]


def _with_ne_by_its_number(tokens: list[Token]) -> list[Token]:
    """ "Riportane in vita uno" and "fagliene scartare una" end in "ne uno" and "ne una"."""
    for at in range(len(tokens) - 2, 0, -1):
        if tokens[at].key != "~ne":
            continue
        keys = tuple(token.key for token in tokens[at + 1 : at + 3])
        words = next((len(each) for each in _COMPLETING if keys[: len(each)] == each), 0)
        words += tokens[at - 1].key == "~gli" and tokens[at + 1].voice is Voice.INFINITIVE
        if _key_at(tokens, at + 1 + words) in ("uno", "una", "due", "tre", "<figure>", "fino"):
            tokens.insert(at + words, tokens.pop(at))
    return tokens
