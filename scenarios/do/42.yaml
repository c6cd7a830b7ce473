format: 1
title:
  it: Il controllo dei mazzi
  en: The deck check
rules: [42]

position:
  phase: end

goal:
  say:
    it: Presenta al giudice una lista che possa accettare.
    en: Show the judge a deck list that can be accepted.
  reach: {red: {registered: [knight, bolt]}}
  also:
    - {register: [knight, boar, knight, bolt]}
    - {register: [knight, bolt, veto, bolt]}
    - {register: [knight, squire, peasant, bolt]}
  hints:
    - it: Cerca i nomi che si ripetono, tra i mercenari e tra le profezie.
      en: Look for a name that comes twice, among the mercenaries and among the prophecies.
    - it: Lo Scudiero e il Contadino hanno gli stessi valori, ma sono due carte diverse.
      en: The Squire and the Peasant have the same numbers, but they are different cards.
  wrong:
    - move: {register: any}
      say:
        it: Rileggi la lista un nome alla volta.
        en: Read the list again, one name at a time.

steps:
  - register: [knight, squire, peasant, bolt]
    expect: {verdict: allowed, rules: [42]}
