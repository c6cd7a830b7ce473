format: 1
title:
  it: Testa o croce
  en: Heads or tails
story:
  it: >-
    Salta turno è la faccia dei lifi che nessuno vuole vedere. Stasera esce a ogni lancio, e ognuno
    si arrangia come può.
  en: >-
    Skip Turn is the lifo face that nobody wants to see. Tonight it comes up on every throw, and
    each player copes as best they can.
rules: [25, 14]

position:
  phase: throw
  red: {hand: [veto]}
  blue: {hand: [shield], field: {ogre: 20}}

steps:
  - say:
      it: >-
        Al Rosso esce Salta turno. Prende una moneta e dice «testa»: ed è testa.
      en: Red throws Skip Turn, picks up a coin and calls heads. Heads it is.
    role: plain
    clauses: [25b]
    throw: [skip_turn, attack, defence, defence]
    then:
      - {toss: won}
    expect:
      verdict: allowed
      rules: [25]
      turn: red
      phase: play

  - say:
      it: Il Rosso chiude il turno.
      en: Red ends the turn.
    end_turn: true
    expect:
      verdict: allowed
      turn: blue

  - say:
      it: >-
        Salta turno anche per il Blu, che spera di ripararsi giocando lo Scudo, «proteggi»,
        sull’Orco. Con le monete, si sa, non ha fortuna.
      en: >-
        Skip Turn for Blue too, who hopes to take cover by playing Shield, “protect”, on the Ogre.
        Blue never has any luck with coins.
    role: mistake
    clauses: [25a]
    throw: [skip_turn, attack, defence, defence]
    then:
      - {play: shield, target: ogre}
      - {toss: lost}
    expect:
      verdict: allowed
      rules: [25]
      turn: red
      phase: throw
      blue: {grave: [shield]}

  - say:
      it: >-
        Di nuovo Salta turno. Il Rosso non vuole sfidare due volte la sorte e gli gioca contro il
        Veto: «annulla».
      en: >-
        Skip Turn again. Unwilling to tempt fate twice, Red plays Veto against it: “annul”.
    role: border
    clauses: [25c]
    throw: [skip_turn, attack, defence, defence]
    then:
      - {play: veto, target: skip_turn}
    expect:
      verdict: allowed
      rules: [25]
      turn: red
      phase: play
      red: {grave: [veto]}

  - say:
      it: Il Rosso chiude il turno.
      en: Red ends the turn.
    end_turn: true
    expect:
      verdict: allowed
      turn: blue

  - say:
      it: >-
        Il Blu non ha più carte, ma accanto a Salta turno gli è uscito un Ritira dado. Può servire?
      en: Blue has no cards left, but a Reroll has come up beside the Skip Turn. Is it any help?
    role: border
    clauses: [25d]
    throw: [skip_turn, reroll, defence, attack]
    then:
      - {reroll: skip_turn, result: forward}
    expect:
      verdict: allowed
      rules: [25]
      turn: blue
      phase: play
      blue: {lifi: {forward: 1, defence: 1, attack: 1}}
