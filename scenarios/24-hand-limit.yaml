format: 1
title:
  it: A piene mani
  en: Hands full
story:
  it: >-
    Ogni giocatore ha due mani di carte: i mercenari e le profezie. Il Rosso e il Blu, da bravi
    accumulatori, non butterebbero via niente.
  en: >-
    Each player holds two hands of cards: mercenaries and prophecies. Red and Blue are hoarders, and
    would never throw anything away.
rules: [24, 38]

position:
  red: {hand: [squire, knight, boar, smith, bolt, veto, armour, spur], deck: [omen]}
  blue: {hand: [peasant, ogre, wolf, dragon, shield], deck: [notary]}

steps:
  - say:
      it: >-
        Il Rosso chiude il turno con otto carte: quattro mercenari e quattro profezie. Sono troppe?
      en: >-
        Red ends the turn with eight cards: four mercenaries and four prophecies. Is that too many?
    role: plain
    clauses: [24c]
    end_turn: true
    expect:
      verdict: allowed
      rules: [24]
      red: {hand: [squire, knight, boar, smith, bolt, veto, armour, spur], grave: []}

  - say:
      it: Tra i lifi del Blu esce un Pesca. Il Blu sceglie il mazzo dei mercenari.
      en: Blue’s lifi include a Draw. Blue picks the mercenary deck.
    throw: [draw, attack, defence, defence]
    then:
      - {draw: [mercenary]}
    expect:
      verdict: allowed
      blue: {hand: [peasant, ogre, wolf, dragon, notary, shield]}

  - say:
      it: >-
        Il Blu ha cinque mercenari e una profezia. Sei carte sono meno delle otto del Rosso, pensa,
        e chiude il turno tranquillo.
      en: >-
        Blue has five mercenaries and one prophecy. Six cards are fewer than Red’s eight, thinks
        Blue, and calmly ends the turn.
    role: mistake
    clauses: [24a, 24c]
    end_turn: true
    then:
      - {discard: [peasant]}
    expect:
      verdict: allowed
      rules: [24]
      blue: {hand: [ogre, wolf, dragon, notary, shield], grave: [peasant]}

  - say:
      it: Esce un Pesca anche al Rosso, che ha già quattro profezie. Può prenderne una quinta?
      en: Red throws a Draw too, with four prophecies already in hand. Can Red take a fifth?
    role: border
    clauses: [38b]
    throw: [draw, attack, defence, defence]
    then:
      - {draw: [prophecy]}
    expect:
      verdict: allowed
      rules: [38]
      red: {hand: [squire, knight, boar, smith, bolt, veto, armour, spur, omen]}

  - say:
      it: >-
        Il Rosso chiude il turno. Alle sue cinque profezie tiene molto: piuttosto, offre lo
        Scudiero.
      en: >-
        Red ends the turn. Those five prophecies are precious, so Red offers up the Squire instead.
    role: mistake
    clauses: [24b, 24c]
    end_turn: true
    then:
      - {discard: [squire], expect: {verdict: refused, rules: [24]}}
      - {discard: [spur]}
    expect:
      verdict: allowed
      rules: [24]
      red: {hand: [squire, knight, boar, smith, bolt, veto, armour, omen], grave: [spur]}
