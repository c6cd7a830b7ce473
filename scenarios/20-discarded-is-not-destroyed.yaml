format: 1
title:
  it: Uscite di scena
  en: Exits
story:
  it: >-
    Il Bombardiere, Arlecchino e Pulcinella hanno tutti una battuta pronta per quando se ne vanno.
    Ma la diranno davvero?
  en: The Gunner, Harlequin and Punch each have a parting line ready. But will they get to say it?
rules: [20, 5]

position:
  red: {hand: [gunner, harlequin, bolt], deck: [pact, omen, spur], field: {archer: 10, innkeeper: 7}}
  blue: {hand: [ogre], deck: [shield], field: {wolf: 20, punch: 23}}

steps:
  - say:
      it: >-
        Per colpire il Lupo, l’Arciere chiede uno scarto. Il Rosso paga con il Bombardiere: «se
        viene distrutto: l’avversario scarta 1». Sempre nella tomba finisce, no?
      en: >-
        To shoot the Wolf, the Archer needs a discard. Red pays with the Gunner: “if destroyed:
        opponent discards 1”. It is the same grave either way, surely?
    role: mistake
    clauses: [20a]
    power: archer
    target: wolf
    pay: [gunner]
    expect:
      verdict: allowed
      rules: [20]
      red: {grave: [gunner]}
      blue: {hand: [ogre]}

  - say:
      it: >-
        L’Oste fa pescare e poi scartare. Il Rosso scarta Arlecchino: «se viene scartato: pesca 1
        profezia».
      en: >-
        The Innkeeper makes Red draw, then discard. Red discards Harlequin: “if discarded: draw 1
        prophecy”.
    role: plain
    clauses: [20b]
    power: innkeeper
    then:
      - {discard: [harlequin]}
    expect:
      verdict: allowed
      rules: [20]
      red: {hand: [bolt, pact, omen]}

  - say:
      it: >-
        Il Blu ha in campo Pulcinella, che dice «se viene distrutto: pesca 1 profezia». Il Rosso gli
        scaglia contro il Fulmine.
      en: >-
        Blue’s Punch says “if destroyed: draw 1 prophecy”, and he is on the board. Red hurls Bolt at
        him.
    role: border
    play: bolt
    target: punch
    expect:
      verdict: allowed
      not_rules: [20]
      blue: {hand: [ogre, shield], grave: [wolf, punch]}
