format: 1
title:
  it: Una carta di troppo
  en: One card too many
story:
  it: >-
    Il limite è di quattro profezie in mano, e ci sono già arrivati tutti e due. Ma il Rosso ha una
    gran voglia di pescare.
  en: >-
    The limit is four prophecies in hand, and both players have reached it. But Red is itching to
    draw.
rules: [38, 24]

position:
  red: {hand: [omen, toast, bolt, veto], deck: [armour, spur, quake]}
  blue: {hand: [shield, charm, poison, jinx], deck: [flood]}

steps:
  - say:
      it: >-
        Il Rosso gioca il Presagio: «pesca 2 profezie». Ne avrebbe cinque: che succede alla quinta?
      en: >-
        Red plays Omen: “draw 2 prophecies”. That would make five: what happens to the fifth?
    role: plain
    clauses: [38b]
    play: omen
    expect:
      verdict: allowed
      rules: [38]
      red: {hand: [toast, bolt, veto, armour, spur]}

  - say:
      it: >-
        «Prima scarta, poi giochi!» protesta il Blu. Il Rosso fa finta di niente e gioca il
        Brindisi, che fa pescare una profezia a entrambi.
      en: >-
        “Discard first, then play!” protests Blue. Red takes no notice and plays Toast, which makes
        both players draw a prophecy.
    role: mistake
    clauses: [38b]
    play: toast
    expect:
      verdict: allowed
      rules: [38]
      red: {hand: [bolt, veto, armour, spur, quake]}
      blue: {hand: [shield, charm, poison, jinx, flood]}

  - say:
      it: >-
        Il Rosso dichiara finito il turno. Ora hanno cinque profezie a testa: a chi tocca scartare?
      en: >-
        Red declares the turn over. They now hold five prophecies each: who has to discard?
    role: border
    clauses: [38a, 38b]
    end_turn: true
    then:
      - {discard: [spur]}
    expect:
      verdict: allowed
      rules: [38]
      red: {hand: [bolt, veto, armour, quake]}
      blue: {hand: [shield, charm, poison, jinx, flood]}

  - say:
      it: Il Blu apre il suo turno con il lancio dei lifi.
      en: Blue opens the turn by throwing the lifi.
    throw: [attack, attack, defence, defence]
    expect:
      verdict: allowed
      blue: {grave: []}

  - say:
      it: Il Blu non gioca nulla e dichiara finito il turno, sempre con le sue cinque profezie.
      en: Blue plays nothing and declares the turn over, still holding those five prophecies.
    role: plain
    clauses: [38a]
    end_turn: true
    then:
      - {discard: [jinx]}
    expect:
      verdict: allowed
      rules: [38]
      blue: {hand: [shield, charm, poison, flood], grave: [jinx]}
