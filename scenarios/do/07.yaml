format: 1
title:
  it: All’assalto della torre
  en: Storm the tower
rules: [7]

position:
  red: {field: {knight: 21}, lifi: {attack: 2, forward: 1}}
  blue: {field: {ogre: 21}}

goal:
  say:
    it: L’Orco difende la torre del Blu. Porta il Cavaliere oltre, alla casella 22.
    en: The Ogre holds Blue’s tower. Get your Knight past it, to square 22.
  reach: {red: {field: {knight: 22}}}
  given: [aggression, battle, towers]
  hints:
    - it: >-
        Prima va sconfitto l’Orco. Attacco 4 contro difesa 4: che cos’altro ha il Cavaliere?
      en: >-
        The Ogre has to be beaten first. Attack 4 against defence 4: what else has the Knight got?
    - it: Attacca, usa l’aggressività e poi lascia la torre.
      en: Attack, use aggression, then leave the tower.
  wrong:
    - move: {use: attack}
      say:
        it: Cerca il punto che ti manca sulla carta del Cavaliere.
        en: Look for the missing point on the Knight’s own card.
    - move: {occupy: any}
      say:
        it: La meta è la casella 22, non la torre.
        en: You are making for square 22, not for the tower.

steps:
  - attack: ogre
    with: knight
    then:
      - {aggression: knight}
      - {occupy: false}
    expect: {verdict: allowed, rules: [7], red: {field: {knight: 22}}}
