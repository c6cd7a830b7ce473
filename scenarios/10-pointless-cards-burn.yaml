format: 1
title:
  it: Carte a casaccio
  en: Cards at random
story:
  it: >-
    Il Rosso gioca le profezie come vengono, senza guardare il tavolo. Il Blu lo lascia fare, e
    sorride.
  en: >-
    Red plays prophecies as they come, without looking at the table. Blue lets it happen, and
    smiles.
rules: [10, 14]

position:
  red: {hand: [miracle, veto, bolt], deck: [omen]}
  blue: {hand: [shield], field: {ogre: 20}}

steps:
  - say:
      it: >-
        Il Rosso gioca il Miracolo: «riporta in vita 1 mercenario». Dei suoi mercenari, però, non è
        ancora caduto nessuno.
      en: >-
        Red plays Miracle: “revive 1 mercenary”. None of Red’s mercenaries has fallen yet, though.
    role: plain
    clauses: [10a]
    play: miracle
    expect:
      verdict: burned
      rules: [10]
      red: {field: {}, grave: [miracle]}

  - say:
      it: >-
        Poi cala il Veto, «annulla», mentre il Blu non sta facendo niente. «Se non serve me lo
        riprendo», dice.
      en: >-
        Next comes Veto, “annul”, while Blue is doing nothing at all. “If it is no use, I will just
        take it back,” says Red.
    role: mistake
    clauses: [10a, 10b]
    play: veto
    expect:
      verdict: burned
      rules: [10]
      red: {hand: [bolt], grave: [miracle, veto]}

  - say:
      it: >-
        Con un avversario così non si sa mai: il Blu protegge l’Orco con lo Scudo.
      en: >-
        You never know with an opponent like this: Blue protects the Ogre with Shield.
    by: blue
    play: shield
    target: ogre
    expect:
      verdict: allowed
      blue: {protected: [ogre]}

  - say:
      it: >-
        Infine il Fulmine, «distruggi 1 mercenario, poi pesca 1 profezia», sull’Orco, che è
        protetto. Un’altra carta buttata?
      en: >-
        Last comes Bolt, “destroy 1 mercenary, then draw 1 prophecy”, at the Ogre, who is protected.
        Another card thrown away?
    role: border
    clauses: [14e]
    play: bolt
    target: ogre
    expect:
      verdict: allowed
      rules: [14]
      not_rules: [10]
      red: {hand: [omen]}
      blue: {field: {ogre: 20}}
