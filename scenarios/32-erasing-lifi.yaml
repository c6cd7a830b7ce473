format: 1
title:
  it: Guerra di gessetti
  en: A war of chalk
story:
  it: >-
    Il Blu ha messo da parte nella sua tabella un bel gruzzolo di lifi Attacco e Difesa. Il Rosso ha
    in mano il cancellino.
  en: >-
    Blue has saved up a tidy sum of Attack and Defence lifi in the table. Red is holding the duster.
rules: [32]

position:
  red: {field: {knight: 20}, lifi: {block_attack: 1, block_defence: 2, attack: 1}}
  blue: {field: {innkeeper: 20}, lifi: {attack: 2, defence: 2, block_attack: 1}}

steps:
  - say:
      it: >-
        È il turno del Rosso e nessuno sta combattendo. Può già spendere un Blocca attacco contro la
        tabella del Blu?
      en: >-
        It is Red’s turn and nobody is fighting. Can Red already spend a Block Attack against Blue’s
        table?
    role: plain
    clauses: [32a, 32c, 32d]
    use: block_attack
    expect:
      verdict: allowed
      rules: [32]
      blue: {lifi: {attack: 1, defence: 2, block_attack: 1}}

  - say:
      it: Il Rosso ci prende gusto e spende anche un Blocca difesa.
      en: Red warms to the task and spends a Block Defence as well.
    role: plain
    clauses: [32b, 32d]
    use: block_defence
    expect:
      verdict: allowed
      rules: [32]
      blue: {lifi: {attack: 1, defence: 1, block_attack: 1}}

  - say:
      it: >-
        Il Blu vuole rendere subito il favore: ha anche lui un Blocca attacco, e il Rosso ha un
        Attacco in tabella.
      en: >-
        Blue wants to return the favour at once: Blue has a Block Attack too, and Red has an Attack
        in the table.
    role: mistake
    clauses: [32c]
    by: blue
    use: block_attack
    expect:
      verdict: refused
      rules: [32]
      red: {lifi: {block_defence: 1, attack: 1}}

  - say:
      it: >-
        Il Cavaliere attacca l’Oste, e il Blu spende la sua ultima Difesa. Il Rosso ha ancora un
        Blocca difesa: serve anche a battaglia iniziata?
      en: >-
        The Knight attacks the Innkeeper, and Blue spends the last Defence. Red still has a Block
        Defence: is it any use once battle is joined?
    role: border
    clauses: [32b]
    attack: innkeeper
    with: knight
    then:
      - {by: blue, use: defence}
      - {use: block_defence}
    expect:
      verdict: allowed
      rules: [32]
      red: {lifi: {attack: 1}}
      blue: {grave: [innkeeper]}
