format: 1
title:
  it: In due alla stessa fonte
  en: Two at the same well
rules: [3]

position:
  red: {deck: [omen, bolt], field: {knight: 1, squire: 3}, lifi: {forward: 1}}
  blue: {field: {ogre: 20}}

steps:
  - move: knight
    dice: [1, 2]
    expect: {verdict: allowed}
  - say:
      it: >-
        La casella 4 ha appena fatto pescare una profezia al Rosso. Nello stesso turno ci manda un
        altro mercenario.
      en: >-
        Square 4 has just drawn Red a prophecy. In the same turn, Red sends another mercenary there.
    use: forward
    target: squire
    expect:
      verdict: allowed
      rules: [3]
      red: {field: {knight: 4, squire: 4}, hand: [omen]}

question:
  ask:
    it: Il Rosso pesca di nuovo?
    en: Does Red draw again?
  given:
    kept_lifi:
      it: Supponi che un lifo sposti di una casella.
      en: Suppose that a lifo moves a mercenary one square.
  choices:
    - say:
        it: "No: lo Scudiero ci arriva, e basta"
        en: "No: the Squire gets there, and that is all"
      claim: {red: {field: {knight: 4, squire: 4}, hand: [omen]}}
    - say:
        it: "Sì: è un altro mercenario"
        en: "Yes: it is a different mercenary"
      claim: {red: {hand: [omen, bolt]}}
      why:
        it: >-
          Hai contato una volta per mercenario. La regola conta una volta per turno, chiunque ci finisca
          sopra.
        en: >-
          You are counting once for each mercenary. The rule counts once a turn, whoever lands
          there.
    - say:
        it: "No: lo Scudiero non può nemmeno entrarci"
        en: "No: the Squire cannot even go there"
      claim: {red: {field: {knight: 4, squire: 3}}}
      why:
        it: >-
          Una casella già attivata non è chiusa: ci si può andare, solo che in quel turno non scatta
          più.
        en: >-
          A square that has gone off is not closed: you may go there, but it does not go off again
          in that turn.
