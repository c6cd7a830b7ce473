"""The forms of a verb, and whose voice each can be."""

from enum import Flag, auto
from functools import cache

from lifitutor._words import Lang


class Voice(Flag):
    COMMAND = auto()
    FIRST = auto()
    SECOND = auto()
    THIRD = auto()
    THEY = auto()
    WE = auto()  # or "you two"
    INFINITIVE = auto()
    GERUND = auto()


NO_VOICE = Voice(0)
FINITE = Voice.FIRST | Voice.SECOND | Voice.THIRD | Voice.THEY | Voice.WE
_ORDER = (Voice.COMMAND, Voice.FIRST, Voice.SECOND, Voice.THIRD, Voice.THEY, Voice.WE)
# Command, I, you, it, they, we; then any subjunctive and future.
_IRREGULAR = {
    "essere": "sii sono sei è sono siamo sia sarà",
    "avere": "abbi ho hai ha hanno abbiamo abbia avrà",
    "fare": "fai faccio fai fa fanno facciamo faccia farà",
    "dare": "dai do dai dà danno diamo dia darà",
    "stare": "stai sto stai sta stanno stiamo stia starà",
    "andare": "vai vado vai va vanno andiamo vada andrà",
    "potere": "puoi posso puoi può possono possiamo possa potrà",
    "dovere": "devi devo devi deve devono dobbiamo debba dovrà",
    "volere": "vuoi voglio vuoi vuole vogliono vogliamo voglia vorrà",
    "valere": "vali valgo vali vale valgono valiamo valga varrà",
    "venire": "vieni vengo vieni viene vengono veniamo venga verrà",
    "uscire": "esci esco esci esce escono usciamo esca uscirà",
    "morire": "muori muoio muori muore muoiono moriamo muoia morirà",
    "salire": "sali salgo sali sale salgono saliamo salga salirà",
    "rimanere": "rimani rimango rimani rimane rimangono rimaniamo rimanga rimarrà",
    "scegliere": "scegli scelgo scegli sceglie scelgono scegliamo scelga sceglierà",
    "togliere": "togli tolgo togli toglie tolgono togliamo tolga toglierà",
    "tenere": "tieni tengo tieni tiene tengono teniamo tenga terrà",
    "possedere": "possiedi possiedo possiedi possiede possiedono possediamo possieda possiederà",
    "durre": "duci duco duci duce ducono duciamo duca durrà",
    "trarre": "trai traggo trai trae traggono traiamo tragga trarrà",
    "porre": "poni pongo poni pone pongono poniamo ponga porrà",
    "cogliere": "cogli colgo cogli coglie colgono cogliamo colga coglierà",
    "ridare": "ridai ridò ridai ridà ridanno ridiamo ridia ridarà",
    "riavere": "riabbi riho riai rià rianno riabbiamo riabbia riavrà",
}
# These are conjugated alike after any prefix.
_ROOTS = ("durre", "trarre", "porre", "cogliere", "scegliere", "tenere", "venire")
_WITHOUT_ISC = ("scoprire", "partire", "ripartire", "proseguire", "convertire", "invertire")
_ENGLISH = {"be": "be am are is are are", "have": "have have have has have have"}


@cache
def forms(lemma: str, lang: Lang) -> tuple[tuple[str, Voice], ...]:
    """Of the forms with one voice, the usual one comes first."""
    if lang == "en":
        return _english(lemma)
    stem = lemma[:-3]
    root = next((each for each in _ROOTS if lemma.endswith(each)), lemma)
    if root in _IRREGULAR:
        prefix = lemma.removesuffix(root)
        *present, subjunctive, future = (prefix + each for each in _IRREGULAR[root].split())
    else:
        *present, subjunctive, future = _regular(lemma, stem)
    ending = "ando" if lemma.endswith("are") else "endo"
    # "Scarti" is far more often "you discard" than a subjunctive.
    subjunctives = [] if subjunctive in present else [(subjunctive, Voice.THIRD)]
    return (
        *zip(present, _ORDER, strict=True),
        *subjunctives,
        (f"{subjunctive}no", Voice.THEY),
        (f"{lemma[:-2]}te", Voice.WE),
        (future, Voice.THIRD),
        (f"{future[:-1]}ò", Voice.FIRST),
        (f"{future[:-1]}ai", Voice.SECOND),
        (f"{future[:-1]}anno", Voice.THEY),
        (lemma, Voice.INFINITIVE),
        (lemma[:-1], Voice.INFINITIVE),
        ("facendo" if lemma == "fare" else stem + ending, Voice.GERUND),
    )


def _regular(lemma: str, stem: str) -> list[str]:
    if lemma.endswith("are"):
        hard = f"{stem}h" if stem.endswith(("c", "g")) else stem
        you = stem if stem.endswith("i") else f"{hard}i"
        future = f"{hard[:-1] if stem.endswith(('ci', 'gi')) else hard}erà"
        return [f"{stem}a", f"{stem}o", you, f"{stem}a", f"{stem}ano", f"{you}amo", you, future]
    root = f"{stem}isc" if lemma.endswith("ire") and lemma not in _WITHOUT_ISC else stem
    root = root[:-2] + "uov" if root.endswith("mov") else root
    present = [f"{root}i", f"{root}o", f"{root}i", f"{root}e", f"{root}ono", f"{stem}iamo"]
    return [*present, f"{root}a", f"{lemma[:-1]}à"]


def _english(lemma: str) -> tuple[tuple[str, Voice], ...]:
    third = f"{lemma}es" if lemma.endswith(("s", "sh", "ch", "o")) else f"{lemma}s"
    if lemma.endswith("y") and lemma[-2] not in "aeiou":
        third = f"{lemma[:-1]}ies"
    present = _ENGLISH.get(lemma, f"{lemma} {lemma} {lemma} {third} {lemma} {lemma}").split()
    gerund = f"{lemma.removesuffix('e') if len(lemma) > 2 else lemma}ing"
    voices = (Voice.COMMAND, Voice.SECOND, Voice.SECOND, Voice.THIRD, Voice.THEY, Voice.THEY)
    return (*zip(present, voices, strict=True), (lemma, Voice.INFINITIVE), (gerund, Voice.GERUND))


def form(lemma: str, voice: Voice, lang: Lang) -> str:
    return next(word for word, its in forms(lemma, lang) if its is voice)


def futures(lemma: str) -> dict[str, str]:
    """Of an Italian verb, the present for each form of the future."""
    ends = ("rà", "rò", "rai", "ranno")
    return {
        word: form(lemma, voice, "it")
        for word, voice in forms(lemma, "it")[len(_ORDER) :]
        if word.endswith(ends) and word not in (lemma, lemma[:-1])
    }
