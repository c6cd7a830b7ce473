format: 1
title:
  it: Strada dissestata
  en: A bumpy road
story:
  it: >-
    Le caselle speciali fanno scartare, bloccano o regalano carte. Il Rosso vorrebbe prendersi i
    regali e schivare il resto.
  en: >-
    Special squares make you discard, block you or hand out cards. Red would like to take the
    presents and dodge the rest.
rules: [11, 14]

position:
  red:
    hand: [herald, armour, veto]
    deck: [omen]
    field: {squire: 5, knight: 14, boar: 17, smith: 28}
    lifi: {forward: 3}
  blue: {hand: [peasant], field: {notary: 31}}

steps:
  - say:
      it: >-
        Con 1 e 3 lo Scudiero arriva sulla 9: «scarta 1». Il Rosso ne farebbe volentieri a meno.
      en: >-
        A roll of 1 and 3 takes the Squire to 9: “discard 1”. Red would gladly do without.
    role: plain
    clauses: [11a, 11b]
    move: squire
    dice: [1, 3]
    then:
      - {discard: [herald]}
    expect:
      verdict: allowed
      rules: [11]
      red: {hand: [armour, veto], grave: [herald]}

  - say:
      it: >-
        Un lifo Avanzamento porta il Cavaliere sulla 15, che blocca. Il Rosso conta di salvarlo con
        la Corazza: «proteggi».
      en: >-
        A Forward lifo takes the Knight to 15, which blocks. Red counts on saving him with Armour:
        “protect”.
    role: mistake
    clauses: [11b]
    use: forward
    target: knight
    then:
      - {play: armour, target: knight, against: square}
    expect:
      verdict: allowed
      rules: [11]
      red: {blocked: [knight]}

  - say:
      it: >-
        Anche la 18 blocca, e ci sta andando il Cinghiale. Stavolta il Rosso risponde con il Veto:
        «annulla».
      en: >-
        Square 18 blocks too, and the Boar is heading for it. This time Red answers with Veto:
        “annul”.
    role: border
    clauses: [11c]
    use: forward
    target: boar
    then:
      - {play: veto, against: square}
    expect:
      verdict: allowed
      rules: [11]
      red: {blocked: [knight], hand: []}

  - say:
      it: >-
        Finalmente un regalo: il Fabbro va sulla 29, «pesca 1 profezia». Ma il Notaio del Blu ha il
        potere «scarta 1: annulla».
      en: >-
        A present at last: the Smith steps onto 29, “draw 1 prophecy”. But Blue’s Notary has the
        power “discard 1: annul”.
    role: border
    clauses: [11d]
    use: forward
    target: smith
    then:
      - {by: blue, power: notary, against: square, pay: [peasant]}
    expect:
      verdict: allowed
      rules: [11]
      red: {hand: [], deck: [omen]}
