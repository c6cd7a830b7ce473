# What the rules speak of. Every term of the glossary that has rules is a subject, named by its
# forms; the rest is here. Subjects and concepts go by their ids in concepts.yaml or the glossary.

# Subjects too plain for the glossary, with their rules, best first.
plain:
  card: [24, 4, 5, 10, 12, 38]
  deck: [16, 42, 30, 24, 27]
  hand: [24, 38, 26, 9]
  turn: [9, 19, 36, 37, 38]
  phase: [9]
  turn_end: [38, 9]
  enemy_turn: [4, 19, 37]
  this_turn: [19]
  each_turn: [37, 36]
  each_own_turn: [36, 37]
  board: [6, 7, 13, 3, 11]
  square: [8, 6, 3, 11, 13, 22]
  numbered_dice: [9]
  dice: [9, 25]
  move: [9, 6, 7]
  draw: [27, 31, 39, 40]
  duplicate: [42]
  coin: [25]
  effect: [14, 5, 31, 34]
  respond: [4, 14, 21, 11]

# More names for a subject. A space means "and".
also_named:
  battle: [attack, defence, attack defence]
  battle_lifi: [lifo attack defence]
  block: [block mercenary]
  deck: [deck mercenary, deck prophecy]
  draw: [lifo draw]
  effect: [activate]
  lifo: [lifo throw]
  mercenary: [mercenary normal]
  phase: [phase turn, phase game]
  power: [power mercenary]
  respond: [chain]
  summon: [lifo summon]
  tower: [square tower]
  trap: [square trap]

# The rules use these words and never explain them. Whoever asks what one is gets its assumption too.
unexplained:
  aggression: aggression
  battle: battle
  battle_lifi: battle
  block: blocking
  board: board
  forward: kept_lifi
  lifi_table: kept_lifi
  lifo: lifi
  move: moving
  multiplier: multiplier
  numbered_dice: moving
  reroll: reroll

# Concepts that may stand around a subject's name without asking anything more of it.
asking: [what, mean, how, wording, onto, all, any]

# So may these words. They are not filler, since some tell the ranking something in other questions.
padding: >-
  parlami, parla, parlano, dimmi, dirmi, dire, dammi, mostrami, mostra, fammi vedere, info,
  informazioni, norma, norme, riguardo, riguarda, riguardano, riguardanti, circa, a proposito,
  relativa, relative, in merito, prevede, prevedono, valgono per, vale per, si applica, si
  applicano, esiste, esistono, elenco delle regole, elenca le regole, tutte le regole, riassunto,
  riassumi, riepilogo, definizione, descrivi, non ho capito, non capisco, capire, sai, devo sapere,
  voglio, aiuto, cerco, dove trovo, dov e la regola, del gioco, nel gioco, in questo gioco, del
  club, di base, in generale, generali, l uso, uso dei, uso delle, ruling, rulings, information,
  details, regarding, concerning, concern, concerns, related, relating, mention, mentions, apply to,
  applies to, cover, covers, govern, governs, list the rules, list of rules, all the rules, all
  rules, summary, summarise, summarize, overview, definition, explanation, describe, show me, give
  me, don t understand, dont understand, do not understand, understand, want, need to know, i need,
  help, looking for, the deal with, of the game, in the game, in this game, game rules, club, basic
  rules, basics, in general, general, for using

# With one of these words, a question wants the rules and not what we assume.
for_rules: [regola, regole, regolamento, norma, norme, sapere, sai, rule, rules, rulebook, about]
# With one of these, or ending in one of the next, it asks what a thing does.
for_purpose: [fa, fanno, serve, servono]
for_purpose_last: [do, does, for]
