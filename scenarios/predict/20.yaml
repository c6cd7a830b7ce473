format: 1
title:
  it: Due scarti in un colpo
  en: Two discards at a stroke
rules: [20]

position:
  phase: throw
  red: {hand: [gunner, harlequin], deck: [omen], field: {knight: 10}}
  blue: {hand: [shield]}

steps:
  - say:
      it: "Il Rosso deve scartare tutta la mano: il Bombardiere e Arlecchino."
      en: "Red must discard the whole hand: Gunner and Harlequin."
    throw: [attack, multiplier, defence, discard]
    expect:
      verdict: allowed
      rules: [20]
      red: {hand: [omen]}
      blue: {hand: [shield]}

question:
  ask:
    it: Quali poteri si attivano?
    en: Whose powers go off?
  given:
    multiplier:
      it: Supponi che il Moltiplicatore raddoppi lo scarto.
      en: Suppose that the Multiplier doubles the discard.
  choices:
    - say:
        it: "Solo Arlecchino: il Rosso pesca"
        en: "Only Harlequin’s: Red draws"
      claim: {red: {hand: [omen]}, blue: {hand: [shield]}}
    - say:
        it: "Entrambi: il Rosso pesca, il Blu scarta"
        en: "Both: Red draws, Blue discards"
      claim: {red: {hand: [omen]}, blue: {hand: []}}
      why:
        it: >-
          Finire nella tomba non vuol dire essere distrutto: dalla mano, «se viene distrutto» non si
          attiva.
        en: >-
          Going to the grave is not being destroyed: from the hand, “if destroyed” does not go off.
    - say:
        it: Nessuno dei due
        en: Neither
      claim: {red: {hand: []}, blue: {hand: [shield]}}
      why:
        it: "Hai dimenticato l’eccezione: «se viene scartato» funziona proprio dalla mano."
        en: "You forget the exception: “if discarded” works precisely from the hand."
