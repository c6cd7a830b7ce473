"""The gender and number of an Italian name, guessed from its words."""

import re
from typing import NamedTuple


class Gender(NamedTuple):
    feminine: bool
    plural: bool = False


MASCULINE, FEMININE = Gender(False), Gender(True)
MASCULINE_PLURAL, FEMININE_PLURAL = Gender(False, True), Gender(True, True)

# Nouns whose ending says nothing, or says otherwise.
_NOUNS = {
    MASCULINE: """
        abate anatema apostata aroma arpione asceta assioma atleta auriga automa bastione boia bove
        brindisi bue caffè calice camaleonte camerata campione cane cardine carnefice cataclisma
        centurione ciclope clima cobra codice colle complice confine conte cratere crimine cuore
        dente despota diadema dilemma doge dogma dramma duca duce emblema enigma eremita eroe esule
        fantasma fante fiore fiume folle frate fulmine fuorilegge geometra gerarca germe giudice
        giullare gorilla gregge indice lacchè lampione latte lume magma male mare martire mese
        miasma miele monarca monte ninja nomade ordine orefice orizzonte ospite oste padre paese
        panda pane papa pascià patriarca pesce pianeta piede pilota pirata podestà poeta ponte
        pontefice prete principe problema profeta puma re rinoceronte rudere sacerdote sale samurai
        sangue scisma scorpione scriba seme sire sisma sole sosia spione stemma stratagemma stratega
        termine tsunami turbine tè vate verme vertice viceré visconte vortice yeti zombi zombie
    """,
    FEMININE: """
        amazzone ape apocalisse arte ascesi auto base botte canzone carne catastrofe cattedrale
        cenere chiave corrente corte crisi croce dinamo driade eclisse eclissi eco estasi estate
        falange falce fame febbre fede fenice fine folgore fonte fornace foto frode gente gorgone
        grandine gru ipnosi lapide legge lepre libido lince lite luce madre mano mantide mente
        metamorfosi moglie morte moto nave nemesi neve notte nube oasi origine pace palude paralisi
        parete pece pelle peste piramide polvere prigione quiete radice radio ragione rete ruggine
        rupe salute scure serpe sete sfinge siepe sorgente sorte spirale stagione strage tenzone
        tigre torre valle vergine veste virago voce volpe
    """,
    FEMININE_PLURAL: """
        acque ali anime armi arti catene ceneri chiavi fauci fiamme forbici frecce lacrime lame luci
        manette mani mura navi nozze nubi ombre ossa porte radici redini reti rovine sabbie scorte
        spade spine stelle tenebre torri uova voci
    """,
}
_KNOWN = {noun: gender for gender, nouns in _NOUNS.items() for noun in nouns.split()}
_ENDINGS = [
    (re.compile(ending), gender)
    for ending, gender in {
        r".*ista|(?:ammazza|caccia|guarda|mangia|porta|ruba|salva|spacca|succhia|taglia|volta)"
        r"(?!trice$)\w{4,}": MASCULINE,
        r".*(?:[zsgnv]ione|trice|[gd]ine|ie|tà|tù|a)": FEMININE,
        r".*(?:o|iere|ore|one|[ae]nte|[ai]le|ame|ese|[^aeiouàèéìòù])": MASCULINE,
        r".*i": MASCULINE_PLURAL,
    }.items()
]
# They end alike for both genders, so the next word tells.
_ADJECTIVES = re.compile("gran|grande|dolce|forte|triste|nobile|feroce|potente|terribile|giovane")
# What begins with one of these is a sentence or a phrase, which takes no article.
_NO_NOUN = re.compile(
    r"""a[dil]?|all[aeo]?|agli|addio|altolà|anche|ancora|avanti|basta|cento|che|chi|ci|col|come|con
    |contro|d|da[il]?|dall[aeo]?|de[il]|dell[aeo]?|dentro|di|dietro|dopo|dove|due|e|ecco|fra|fuori
    |giù|in|indietro|io|ma|mai|meglio|meno|mi|mille|molto|ne[il]?|nell[aeo]?|nessun[ao]?|niente|non?
    |nulla|o|ogni|oltre|otto|per|più|poco|qua|quando|quattro|quest[aeio]?|qui|se|sei|sempre|senza
    |sette|si|sopra|sotto|su[il]?|sull[aeo]?|the|ti|tra|tre|troppo|tu|tutt[aeio]|verso|via|zero""",
    re.VERBOSE,
)
# Their endings go with either gender, or either number.
_EITHER = re.compile(r".*(?:ista|[ae]nte|ese|ice|ie|[^aeiouàèéìòù])")
_TITLES = {
    **dict.fromkeys(("don", "fra", "lord", "mastro", "messer", "san", "ser", "sir"), MASCULINE),
    **dict.fromkeys(("lady", "madama", "monna", "suor"), FEMININE),
}
_PROPER = {
    **dict.fromkeys(("arlecchino", "caronte", "cerbero", "merlino", "pulcinella"), MASCULINE),
    **dict.fromkeys(("circe", "colombina", "morgana"), FEMININE),
}
_WORD = re.compile(r"[^\W\d_]+")


def guessed_gender(name: str) -> Gender | None:
    """None where the name does not tell, or is no noun."""
    words = _WORD.findall(name.casefold())
    is_a_saying = name.endswith(("!", "?")) or "o" in words or len(set(words)) < len(words)
    if is_a_saying or not name[:1].isalpha() or _NO_NOUN.fullmatch(words[0]):
        return None
    if len(words) > 1 and _ADJECTIVES.fullmatch(words[0]):
        del words[0]
    first, *others = words
    if first in _KNOWN:
        return _KNOWN[first]
    by_ending = next((gender for ending, gender in _ENDINGS if ending.fullmatch(first)), None)
    is_an_adjective = len(others) == 1 and others[0] not in _KNOWN  # not as in “Nave fantasma”
    return _by_adjective(first, others[0], by_ending) if is_an_adjective else by_ending


def proper_gender(name: str) -> Gender | None:
    """Of a person's name, which takes no article: “Ser Baldo”, “Isotta la Rossa”."""
    first, *others = _WORD.findall(name.casefold()) or [""]
    if len(others) == 2 and others[0] in ("il", "lo", "la"):
        return FEMININE if others[0] == "la" else MASCULINE
    return _TITLES.get(first) if others else _PROPER.get(first)


def _by_adjective(noun: str, adjective: str, by_ending: Gender | None) -> Gender | None:
    """“Arpista cieca”, “Istrice corazzato”, “Arpie affamate”, “Goblin predoni”."""
    if not (by_ending is None or _EITHER.fullmatch(noun)):
        return by_ending
    if noun.endswith("e") and re.search("(?:[aiu]t|os|ic|ar|er)e$", adjective):
        return FEMININE_PLURAL
    if adjective.endswith("i") and by_ending == MASCULINE:
        return MASCULINE_PLURAL
    return {"o": MASCULINE, "a": FEMININE}.get(adjective[-1], by_ending)
