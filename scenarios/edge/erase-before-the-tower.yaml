format: 1
title:
  it: Posso cancellargli la Difesa prima di assaltare la torre?
  en: Can I erase their Defence before storming the tower?
story:
  it: >-
    Il Cavaliere è sulla torre insieme all’Oste. Prima di dichiarare l’attacco, il Rosso spende un
    Blocca difesa.
  en: >-
    The Knight shares the tower with the Innkeeper. Before declaring the attack, Red spends a Block
    Defence.
rules: [32, 7]
position:
  red: {field: {knight: 21}, lifi: {block_defence: 1}}
  blue: {field: {innkeeper: 21}, lifi: {defence: 1}}
steps:
  - use: block_defence
    expect:
      verdict: allowed
      rules: [32]
      blue: {lifi: {}}
  - attack: innkeeper
    with: knight
    then: [{occupy: false}]
    expect:
      verdict: allowed
      rules: [7]
      red: {field: {knight: 22}}
      blue: {grave: [innkeeper]}
