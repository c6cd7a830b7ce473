format: 1
title:
  it: Meglio non rischiare
  en: Better not risk it
rules: [25]

position:
  phase: throw
  red: {hand: [armour], field: {knight: 10}, lifi: {reroll: 1}}

goal:
  say:
    it: È uscito Salta turno, e oggi la moneta ti è contraria. Non perdere nessun turno.
    en: Skip Turn has come up, and today the coin is against you. Do not lose a turn.
  reach: {turn: red, phase: play, red: {turns_to_skip: 0}}
  faces: [skip_turn, attack, forward, attack]
  reroll: defence
  hints:
    - it: Guarda che cosa hai nella tabella lifi.
      en: Look at what you have in your lifi table.
    - it: Rilancia il lifo Salta turno.
      en: Reroll the Skip Turn.
  wrong:
    - move: {pass: any}
      say:
        it: Restava solo la moneta, e avevi di meglio.
        en: That left only the coin, and you had something better.

steps:
  - throw: [skip_turn, attack, forward, attack]
    then:
      - {reroll: skip_turn, result: defence}
    expect:
      verdict: allowed
      rules: [25]
      turn: red
      phase: play
      red: {lifi: {attack: 2, defence: 1, forward: 1}}
