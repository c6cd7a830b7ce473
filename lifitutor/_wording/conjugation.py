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
    "ottenere": "ottieni ottengo ottieni ottiene ottengono otteniamo ottenga otterrà",
    "possedere": "possiedi possiedo possiedi possiede possiedono possediamo possieda possiederà",
    "ridurre": "riduci riduco riduci riduce riducono riduciamo riduca ridurrà",
    "sottrarre": "sottrai sottraggo sottrai sottrae sottraggono sottraiamo sottragga sottrarrà",
}
_WITHOUT_ISC = ("scoprire", "partire", "ripartire", "proseguire", "convertire", "invertire")
_ENGLISH = {"be": "be am are is are are", "have": "have have have has have have"}


@cache
def forms(lemma: str, lang: Lang) -> tuple[tuple[str, Voice], ...]:
    """Of the forms with one voice, the usual one comes first."""
    if lang == "en":
        return _english(lemma)
    stem = lemma[:-3]
    if lemma in _IRREGULAR:
        *present, subjunctive, future = _IRREGULAR[lemma].split()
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
