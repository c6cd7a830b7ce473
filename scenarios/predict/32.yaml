format: 1
title:
  it: Guerra a distanza
  en: War at a distance
rules: [32]

position:
  turn: blue
  red: {field: {knight: 3}, lifi: {attack: 1, defence: 1}}
  blue: {field: {ogre: 30}, lifi: {block_defence: 1}}

steps:
  - say:
      it: >-
        È il turno del Blu. I mercenari sono ai due capi del percorso, e non c’è battaglia in vista.
      en: >-
        It is Blue’s turn. The mercenaries are at opposite ends of the track, with no battle in
        sight.
    use: block_defence
    expect:
      verdict: allowed
      rules: [32]
      red: {lifi: {attack: 1}}

question:
  ask:
    it: Che cosa perde il Rosso?
    en: What does Red lose?
  choices:
    - say:
        it: Il lifo Difesa
        en: The Defence lifo
      claim: {red: {lifi: {attack: 1}}}
    - say:
        it: Niente, senza una battaglia
        en: Nothing, without a battle
      claim: {red: {lifi: {attack: 1, defence: 1}}}
      why:
        it: >-
          Non serve una battaglia: nel tuo turno puoi cancellare i lifi direttamente dalla tabella.
        en: "No battle is needed: in your own turn you may erase lifi straight from the table."
    - say:
        it: Il lifo Attacco
        en: The Attack lifo
      claim: {red: {lifi: {defence: 1}}}
      why:
        it: "Blocca difesa non serve a difendersi: cancella il lifo di cui porta il nome."
        en: >-
          Block Defence is not for defending yourself: it erases the lifo that it is named after.
