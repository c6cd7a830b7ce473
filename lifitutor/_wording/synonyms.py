"""Words that the grammar has no pattern for, with the word that it has for the same thing."""

from functools import cache

from lifitutor._wording.conjugation import NO_VOICE, Voice, forms
from lifitutor._wording.patterns import spellings
from lifitutor._wording.spelling import keys_of
from lifitutor._words import Lang

_VERBS: dict[Lang, dict[str, str]] = {
    "it": {
        "annullare": "invalidare vanificare sventare parare interrompere revocare nullificare",
        "arrivare": "giungere pervenire approdare sopraggiungere",
        "assegnare": "abbinare associare allegare appiccicare accoppiare vincolare",
        "attaccare": "assalire aggredire assaltare",
        "aumentare": "accrescere potenziare alzare rafforzare innalzare",
        "avanzare": "progredire procedere",
        "bandire": "estromettere espellere",
        "bloccare": """incatenare imprigionare intrappolare pietrificare stordire inchiodare
            arrestare addormentare ibernare""",
        "cancellare": "depennare barrare",
        "combattere": "duellare",
        "dare": "donare fornire attribuire elargire garantire affidare",
        "distruggere": """abbattere ammazzare annientare disintegrare polverizzare incenerire
            sterminare demolire trucidare massacrare fulminare schiacciare sopprimere giustiziare
            smantellare disarmare accoppare divorare annichilire""",
        "evocare": "convocare invocare rievocare",
        "guardare": "esaminare visionare osservare ispezionare consultare scrutare",
        "mettere": "collocare sistemare depositare appoggiare ficcare inserire deporre adagiare",
        "morire": "crepare perire soccombere schiattare",
        "ottenere": "beccare accumulare riscuotere",
        "prendere": "prelevare estrarre raccogliere pigliare acchiappare afferrare",
        "proteggere": "salvaguardare tutelare",
        "recuperare": "riavere riottenere riacquisire riguadagnare",
        "ridurre": "decrementare",
        "rigenerare": "rinnovare riattivare ristabilire",
        "rimettere": "ricollocare reinserire riposizionare",
        "riportare": "ricondurre",
        "rivelare": "svelare esibire",
        "rubare": "fregare sgraffignare scippare soffiare arraffare sfilare strappare",
        "sacrificare": "immolare",
        "sbloccare": "scongelare slegare risvegliare svegliare",
        "scambiare": "permutare barattare",
        "scartare": "cestinare",
        "scegliere": "individuare prescegliere",
        "segnare": "annotare registrare appuntare",
        "spostare": "trasportare dislocare",
        "togliere": "levare detrarre scalare decurtare",
        "trasformare": "tramutare mutare",
    },
    "en": {
        "annul": "nullify void foil",
        "block": "immobilize immobilise stun paralyze paralyse",
        "destroy": "slay smash eliminate demolish obliterate annihilate crush",
        "discard": "chuck bin ditch dump",
        "gain": "obtain earn collect acquire",
        "see": "inspect examine view check",
        "steal": "nick pinch swipe snatch",
        "take": "grab fetch",
    },
}
_WORDS: dict[Lang, dict[str, str]] = {
    "it": {"quando": "allorche allorquando", "mercenario": "merc", "casella": "cella"},
    "en": {"mercenary": "merc", "mercenaries": "mercs", "aggression": "aggressiveness"},
}
_PARTICIPLES = {
    "mettere": "mess",
    "prendere": "pres",
    "scegliere": "scelt",
    "togliere": "tolt",
    "distruggere": "distrutt",
    "proteggere": "protett",
    "morire": "mort",
    "giungere": "giunt",
    "raccogliere": "raccolt",
    "primere": "press",
    "pellere": "puls",
    "rompere": "rott",
    "porre": "post",
    "durre": "dott",
    "trarre": "tratt",
}


@cache
def synonyms(lang: Lang) -> dict[str, tuple[str, Voice]]:
    """By its key, the plain word for each, and its own voice: "annienta" is also an order."""
    found = {word: (plain, NO_VOICE) for plain, own in _WORDS[lang].items() for word in own.split()}
    for plain, verbs in _VERBS[lang].items():
        by_voice = {voice: word for word, voice in reversed(forms(plain, lang))}
        for verb in verbs.split():
            for word, same in zip(_participles(verb, lang), _participles(plain, lang), strict=True):
                found[word] = same, NO_VOICE
            for word, voice in forms(verb, lang):
                (key,), (same,) = keys_of(word), keys_of(by_voice[voice])
                found[key] = same, voice | found.get(key, ("", NO_VOICE))[1]
    return found


def _participles(verb: str, lang: Lang) -> list[str]:
    if lang == "en":
        return [f"{verb.removesuffix('e')}ed"]
    irregular = (
        verb.removesuffix(end) + s for end, s in _PARTICIPLES.items() if verb.endswith(end)
    )
    stem = next(irregular, verb[:-3] + {"a": "at", "e": "ut"}.get(verb[-3], "it"))
    return list(spellings(f"{stem}*", lang))
