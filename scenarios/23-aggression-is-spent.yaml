format: 1
title:
  it: La furia del Cinghiale
  en: The Boar’s fury
story:
  it: >-
    L’aggressività è un bonus da battaglia stampato sulla carta: il Cinghiale ha +2, il Lupo +1.
    Nessuno dei due è tipo da risparmiarsi.
  en: >-
    Aggression is a battle bonus printed on the card: the Boar has +2, the Wolf +1. Neither is the
    sort to hold back.
rules: [23, 29]

position:
  turn: blue
  phase: battle
  red: {hand: [miracle], field: {boar: 20}}
  blue: {hand: [ransom], field: {wolf: 20, ogre: 20}}

steps:
  - say:
      it: Il Lupo attacca il Cinghiale, 3 contro 3. Tutti e due tirano fuori l’aggressività.
      en: The Wolf attacks the Boar, 3 against 3. Both of them call on their aggression.
    role: plain
    clauses: [23a]
    attack: boar
    with: wolf
    then:
      - {aggression: wolf}
      - {by: red, aggression: boar}
    expect:
      verdict: allowed
      rules: [23]
      red: {spent: [boar]}
      blue: {grave: [wolf], spent: [wolf]}

  - say:
      it: >-
        Con il Riscatto, il Blu riprende il Lupo dalla tomba e lo rimette in mano. Avrà ritrovato la
        grinta?
      en: >-
        With Ransom, Blue takes the Wolf out of the grave and back into the hand. Has he got his
        bite back?
    role: border
    clauses: [23c]
    play: ransom
    target: wolf
    expect:
      verdict: allowed
      rules: [23]
      blue: {hand: [wolf], spent: [wolf]}

  - say:
      it: Il Blu chiude il turno.
      en: Blue ends the turn.
    end_turn: true
    expect:
      verdict: allowed
      turn: red

  - say:
      it: Il Rosso apre il suo turno con il lancio dei lifi.
      en: Red opens the turn by throwing the lifi.
    throw: [attack, attack, defence, defence]
    expect:
      verdict: allowed
      phase: play

  - say:
      it: >-
        Turno nuovo, rabbia nuova, pensa il Rosso. Manda il Cinghiale contro l’Orco, 3 contro 4,
        contando su quel +2.
      en: >-
        New turn, new fury, thinks Red, and sends the Boar at the Ogre, 3 against 4, counting on
        that +2.
    role: mistake
    clauses: [23a, 23c]
    attack: ogre
    with: boar
    then:
      - {aggression: boar, expect: {verdict: refused, rules: [23]}}
    expect:
      verdict: allowed
      rules: [23]
      red: {grave: [boar], spent: [boar]}

  - say:
      it: >-
        Il Rosso gioca il Miracolo, «riporta in vita 1 mercenario», sul Cinghiale appena distrutto.
        Di che umore tornerà?
      en: >-
        Red plays Miracle, “revive 1 mercenary”, on the Boar who has just been destroyed. What mood
        will he come back in?
    role: border
    clauses: [23b]
    play: miracle
    target: boar
    expect:
      verdict: allowed
      rules: [23]
      red: {field: {boar: 1}, spent: []}
