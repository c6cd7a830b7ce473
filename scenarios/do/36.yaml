format: 1
title:
  it: Chi semina raccoglie
  en: Sow now, reap later
rules: [36]

position:
  phase: end
  red: {hand: [banner]}

goal:
  say:
    it: Ottieni un lifo Attacco entro il tuo prossimo mantenimento. Dal lancio non ne usciranno.
    en: Gain an Attack lifo by your next upkeep. The throw will not bring you one.
  reach: {red: {lifi: {attack: 1}}}
  faces: [defence, back, defence, forward]
  opponent:
    - {throw: [attack, attack, defence, defence]}
    - {end_turn: true}
  given: [lasting]
  hints:
    - it: >-
        Lo Stendardo dice «ogni turno tuo»: quando comincia a rendere?
      en: >-
        Banner says “each of your turns”: when does it begin to pay?
    - it: Gioca lo Stendardo adesso, poi chiudi il turno.
      en: Play Banner now, then end your turn.
  wrong:
    - move: {end_turn: any}
      say:
        it: Lo Stendardo doveva essere già in tavola.
        en: Banner had to be on the table already.

steps:
  - play: banner
    expect: {verdict: allowed, rules: [36]}
  - end_turn: true
    expect: {verdict: allowed}
  - throw: [attack, attack, defence, defence]
    expect: {verdict: allowed}
  - end_turn: true
    expect: {verdict: allowed}
  - throw: [defence, back, defence, forward]
    expect:
      verdict: allowed
      rules: [36]
      red: {lifi: {attack: 1, back: 1, defence: 2, forward: 1}}
