format: 1
title:
  it: Posso spingerlo nel trabocchetto con un Indietro?
  en: Can I push them into a trap with a Back?
story:
  it: >-
    L’Orco ha scavalcato la Botola e si è fermato un passo più in là. Il Rosso ha un lifo Indietro
    in tabella.
  en: >-
    The Ogre has stepped over the Pit and stopped just beyond it. Red has a Back lifo in the table.
rules: [41, 13]
position:
  red: {traps: {pit: 20}, lifi: {back: 1}}
  blue: {field: {ogre: 19}}
steps:
  - use: back
    target: ogre
    expect:
      verdict: allowed
      rules: [13, 41]
      red: {traps: {}, grave: [pit]}
      blue: {field: {}, grave: [ogre]}
