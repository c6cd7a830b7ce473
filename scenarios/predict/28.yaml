format: 1
title:
  it: Tutti sott’acqua
  en: All under water
rules: [28]

position:
  turn: blue
  red: {field: {gunner: 14}}
  blue: {hand: [flood, jinx], deck: [shield], field: {punch: 20}}

steps:
  - play: flood
    then: [{discard: [jinx]}]
    expect:
      verdict: allowed
      rules: [28]
      blue: {deck: [], grave: [flood, punch, jinx]}

question:
  ask:
    it: Quali poteri si attivano?
    en: Whose powers go off?
  given:
    triggers:
      it: Supponi che, se si attivano più poteri, cominci chi è di turno.
      en: Suppose that, if several powers go off, the player in turn goes first.
  choices:
    - say:
        it: "Entrambi: il Blu pesca e scarta"
        en: "Both: Blue draws and discards"
      claim: {blue: {deck: [], grave: [flood, punch, jinx]}}
    - say:
        it: "Solo il Bombardiere: il Blu scarta"
        en: "Only the Gunner’s: Blue discards"
      claim: {blue: {deck: [shield], grave: [flood, punch, jinx]}}
      why:
        it: >-
          Chi provoca la distruzione non perde i poteri dei suoi: si attiva ogni mercenario
          coinvolto.
        en: >-
          Whoever causes the destruction does not forfeit their own powers: every mercenary caught
          in it goes off.
    - say:
        it: "Solo Pulcinella: il Blu pesca"
        en: "Only Punch’s: Blue draws"
      claim: {blue: {deck: [], grave: [flood, punch]}}
      why:
        it: "Non conta di chi è il turno: si attivano anche i mercenari dell’avversario."
        en: "Whose turn it is does not matter: the opponent’s mercenaries go off too."
    - say:
        it: "Nessuno: cadono tutti insieme"
        en: "Neither: they all fall together"
      claim: {blue: {deck: [shield], grave: [flood, punch]}}
      why:
        it: "Cadere insieme non spegne i poteri: ognuno attiva il suo, se è possibile."
        en: "Falling together silences nobody: each uses its power, if it can."
