format: 1
title:
  it: Qui non si fa credito
  en: No credit given
story:
  it: >-
    Certi poteri hanno un prezzo: carte da scartare o mercenari da sacrificare. E stasera sono tutti
    a corto di spiccioli.
  en: >-
    Some powers have a price: cards to discard or mercenaries to sacrifice. And tonight everyone is
    short of change.
rules: [17, 33]

cards:
  alchemist:
    name: {it: Alchimista, en: Alchemist}
    kind: normal
    attack: 1
    defence: 2
    art: potion
    text: "discard 2: gain 3 attack lifi"

position:
  red: {hand: [squire], field: {alchemist: 3, archer: 10}}
  blue: {field: {peasant: 20, wizard: 25}}

steps:
  - say:
      it: >-
        L’Alchimista dà 3 lifi Attacco in cambio di 2 scarti. Il Rosso ha una sola carta, e la offre
        come acconto.
      en: >-
        The Alchemist gives 3 Attack lifi in return for 2 discards. Red has just one card, and
        offers it as a deposit.
    role: mistake
    clauses: [17c]
    power: alchemist
    pay: [squire]
    expect:
      verdict: refused
      rules: [17]
      red: {hand: [squire], lifi: {}}

  - say:
      it: >-
        L’Arciere chiede meno: «scarta 1: distruggi 1 mercenario avversario». Il Rosso offre la
        stessa carta e mira al Contadino.
      en: >-
        The Archer asks for less: “discard 1: destroy 1 enemy mercenary”. Red offers the same card
        and aims at the Peasant.
    role: plain
    power: archer
    target: peasant
    pay: [squire]
    expect:
      verdict: allowed
      red: {hand: []}
      blue: {grave: [peasant]}

  - say:
      it: >-
        Il Rosso torna dall’Alchimista a mani vuote. Chi non ha niente non scarta niente, ragiona,
        quindi sarà gratis.
      en: >-
        Red goes back to the Alchemist empty-handed. With nothing to discard, Red reasons, it must
        be free.
    role: mistake
    clauses: [17b]
    power: alchemist
    expect:
      verdict: refused
      rules: [17]
      red: {lifi: {}}

  - say:
      it: Il Rosso chiude il turno.
      en: Red ends the turn.
    end_turn: true
    expect:
      verdict: allowed
      turn: blue

  - say:
      it: Il Blu apre il suo turno con il lancio dei lifi.
      en: Blue opens the turn by throwing the lifi.
    throw: [attack, attack, defence, defence]
    expect:
      verdict: allowed
      phase: play

  - say:
      it: >-
        Lo Stregone vuole vendetta: «sacrifica 1: distruggi 1 mercenario avversario». Ma al Blu, in
        campo, è rimasto solo lui.
      en: >-
        The Wizard wants revenge: “sacrifice 1: destroy 1 enemy mercenary”. But he is all that Blue
        has left on the board.
    role: border
    clauses: [17a]
    power: wizard
    target: archer
    expect:
      verdict: refused
      rules: [17]
      red: {field: {alchemist: 3, archer: 10}}
      blue: {field: {wizard: 25}}
