format: 1
title:
  it: Piove sul bagnato
  en: It never rains but it pours
story:
  it: >-
    Il lifo Scarta carte è già una seccatura. Oggi, per giunta, esce sempre a braccetto con il
    Moltiplicatore.
  en: >-
    The Discard lifo is a nuisance on its own. Today it keeps turning up arm in arm with the
    Multiplier.
rules: [26, 5]

position:
  phase: throw
  red: {hand: [squire, knight, bolt, omen, spur]}
  blue: {hand: [peasant, ogre, shield, jinx]}

steps:
  - say:
      it: >-
        Scarta carte e Moltiplicatore per il Rosso, che ha due mercenari e tre profezie. Offre il
        Presagio e lo Sperone, due profezie.
      en: >-
        Discard and Multiplier for Red, who holds two mercenaries and three prophecies. Red offers
        Omen and Spur, both prophecies.
    role: plain
    clauses: [26a]
    throw: [attack, multiplier, defence, discard]
    then:
      - {discard: [omen, spur]}
    expect:
      verdict: allowed
      rules: [26]
      red: {hand: [squire, knight, bolt]}

  - say:
      it: Il Rosso chiude il turno.
      en: Red ends the turn.
    end_turn: true
    expect:
      verdict: allowed
      turn: blue

  - say:
      it: >-
        Stessa sorte per il Blu, che vuole dividere il danno: il Contadino da una mano, il Malocchio
        dall’altra.
      en: >-
        The same luck for Blue, who wants to spread the damage: the Peasant from one hand, Jinx from
        the other.
    role: mistake
    clauses: [26b]
    throw: [attack, multiplier, defence, discard]
    then:
      - {discard: [peasant, jinx], expect: {verdict: refused, rules: [26]}}
      - {discard: [shield, jinx]}
    expect:
      verdict: allowed
      rules: [26]
      blue: {hand: [peasant, ogre]}

  - say:
      it: Il Blu chiude il turno.
      en: Blue ends the turn.
    end_turn: true
    expect:
      verdict: allowed
      turn: red

  - say:
      it: >-
        Ancora! Il Rosso sceglie le profezie, ma gli è rimasto solo il Fulmine. Se la cava con una
        carta?
      en: Again! Red chooses prophecies, but only Bolt is left. Will one card be enough?
    role: border
    clauses: [26c]
    throw: [attack, multiplier, defence, discard]
    then:
      - {discard: [bolt, squire]}
    expect:
      verdict: allowed
      rules: [26]
      red: {hand: [knight]}
