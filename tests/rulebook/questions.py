"""Model-written questions that the search must answer alike in Python and in a browser."""

from lifitutor._rulebook import rulebook
from lifitutor._words import LANGUAGES

RULE_NUMBERS = [
    ("14", (14,)),
    ("la 14", (14,)),
    ("regola 4", (4,)),
    ("regola: 14", (14,)),
    ("cosa dice la 14?", (14,)),
    ("cosa dice la regola 4?", (4,)),
    ("what is rule 4", (4,)),
    ("r14", (14,)),
    ("#7", (7,)),
    ("does #7 hold for specials?", (7,)),
    ("rule no. 7", (7,)),
    ("regola n° 7", (7,)),
    ("regloa n. 21", (21,)),
    ("regola ventitré", (23,)),
    ("rule twenty-one", (21,)),
    ("regole 13 e 22", (13, 22)),
    ("regole 13, 22 e la 7 sulle torri", (13, 22, 7)),
    ("vale la regola 13 o 22?", (13, 22)),
    ("la 13 o la 22?", (13, 22)),
    ("36 vs 37", (36, 37)),
    ("differenza tra le regole 36 e 37", (36, 37)),
    ("differenza tra la 36 e la regola 37", (36, 37)),
    ("does rule 13 cover towers?", (13,)),
    ("regola 7 torre", (7,)),
    ("regola 22 trabocchetti", (22,)),
    ("regola 4: carte profezia", (4,)),
    ("regola n. 4 carte profezia", (4,)),
    ("la regola 4 dice che posso?", (4,)),
    ("la regola 24 dice 4 carte o 8?", (24,)),
    ("la regola 24 dice 4 o 8?", (24,)),
    ("la regola 24 è 4 o 8?", (24,)),
    ("regola 24, 4 o 8?", (24,)),
    ("rule 8 and 3 mercenaries on square 6", (8,)),
]

QUANTITIES = [
    ("la regola dice 4 carte in mano o 8?", 24),
    ("la regola dice quattro carte in mano o otto?", 24),
    ("does the rule say 4 cards in hand or 8?", 24),
    ("the rule is four cards per hand, right?", 24),
    ("la regola delle 4 carte in mano", 24),
    ("regola 4 carte in mano", 24),
    ("regola 4 o 8 carte in mano", 24),
    ("rule 4-card hand limit", 24),
    ("regola 4 in mano", 24),
    ("4/4", 24),
    ("4 o 8", 24),
    ("la regola è 4 o 8?", 24),
    ("2 pesca", 27),
    ("la regola dice 2 lifi pesca", 27),
    ("regola due mercenari sulla stessa casella", 8),
    ("is there a rule two mercenaries can share a square", 8),
    ("regola 1 volta per turno casella speciale", 3),
    ("do the rules say one summon per turn?", 18),
    ("rules: 2 copies of a card in a deck?", 42),
]

# These are too bare to have one right answer.
BARE_QUANTITIES = [
    "four or eight?",
    "what's the rule, 4 or 8?",
    "la regola dice 4?",
    "the rule says 6",
    "di regola 4",
    "casella 6",
    "casella n. 6",
    "square #6",
    "regola casella 6",
    "la regola del 6",
    "regola 6 col dado",
    "rule 2 dice",
    "regola 3 turni",
    "regola 40 carte nel mazzo",
    "regola se esce 6",
    "le regole dicono che sei bloccato",
]

SUBJECTS_NAMED = [
    ("what are the rules for traps", {13, 22}),
    ("regole sui trabocchetti", {13, 22}),
    ("which rules apply to trap cards in this game?", {13, 22}),
    ("qual è la regola della torre", {1, 6, 7, 13}),
    ("how do towers work", {1, 6, 7, 13}),
    ("come funzionao le tori", {1, 6, 7, 13}),
    ("regole della casella torre", {1, 6, 7, 13}),
    ("what are the rules for special squares", {3, 11, 13}),
    ("come funzionano le caselle speciali?", {3, 11, 13}),
    ("what are the rules for aggression", {23}),
    ("qual è la regola dell'aggressività", {23}),
    ("lifi", {9, 25, 26, 27, 32, 35, 39, 40, 41}),
    ("non ho capito i lifi", {9, 25, 26, 27, 32, 35, 39, 40, 41}),
    ("regole del cimitero", {10, 15, 23, 29, 30}),
    ("what are the rules for decks", {16, 24, 27, 30, 42}),
    ("casella 6", {3, 6, 8, 11, 13, 22}),
]

# The rules speak of the subject, but not of the point. Each has its gap, and rules that must show.
OPEN_POINTS = [
    ("cos'è l'aggressività", "aggression", {23}),
    ("how does combat work?", "battle", {2, 6, 7, 9}),
    ("how is a battle counted?", "battle", {6, 7}),
    ("what happens if a battle is tied?", "battle_tie", {6, 7}),
    ("a cosa servono le torri", "towers", {1, 6, 7, 13}),
    ("quante torri ci sono", "board", {1, 6, 7, 13}),
    ("what do the special squares do?", "board", {3, 11, 13}),
    ("are traps placed face down?", "traps", {13, 22}),
]

UNSPOKEN = [
    ("come si vince", "winning"),
    ("what are the rules for winning", "winning"),
    ("regola del pareggio", "battle_tie"),
    ("how many cards do I start with", "setup"),
    ("in quanti si gioca?", "piles"),
]

# Each names a subject and asks for its rules.
ASKING_FOR_RULES = {
    "it": [
        "{}",
        "regole su {}",
        "qual è la regola di {}?",
        "cosa dice il regolamento riguardo a {}",
        "ci sono regole per {}?",
        "parlami di {}",
        "vorrei informazioni su {}",
        "dimmi tutto su {}",
        "mostrami le norme che riguardano {}",
    ],
    "en": [
        "{}",
        "{} rules",
        "what are the rules for {}",
        "what do the rules say about {}?",
        "is there any rule on {}?",
        "tell me about {}",
        "show me all the rules regarding {}",
        "I need info on {}",
    ],
}
# Each names a subject and asks what it is.
ASKING_FOR_MEANING = {
    "it": ["cos'è {}?", "che cosa sono {}", "come funziona {}", "spiegami {}", "cosa vuol dire {}"],
    "en": ["what is {}?", "how do {} work", "explain {}", "what does {} mean?", "{} explained"],
}


def on_every_term(phrasings):
    """A question, with the term that it names, for each form of each term that has rules."""
    return [
        (phrasing.format(form), term)
        for term in rulebook().glossary.values()
        for lang in LANGUAGES
        for form in term.forms[lang]
        for phrasing in phrasings[lang]
        if term.rules
    ]
