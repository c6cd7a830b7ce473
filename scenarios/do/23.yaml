format: 1
title:
  it: Di nuovo furioso
  en: Furious again
rules: [23]

position:
  red: {hand: [pact, bolt, miracle], deck: [veto], field: {boar: 10}, spent: [boar]}

goal:
  say:
    it: >-
      Il Cinghiale ha già usato l’aggressività. Fa’ in modo di riaverlo in campo con l’aggressività
      intatta.
    en: Your Boar has used its aggression. Have it on the board with its aggression back.
  reach: {red: {in_play: [boar], spent: []}}
  given: [reviving]
  hints:
    - it: Deve passare dalla tomba, ma conta anche come ci arriva.
      en: It has to pass through the grave, but how it gets there matters too.
    - it: Distruggilo con il Fulmine, poi riportalo in vita con il Miracolo.
      en: Destroy it with Bolt, then revive it with Miracle.
  wrong:
    - move: {play: pact}
      say:
        it: Con il Patto lo sacrifichi. C’è un altro modo di mandarlo nella tomba.
        en: Pact sacrifices it. There is another way to send it to the grave.

steps:
  - play: bolt
    target: boar
    expect: {verdict: allowed}
  - play: miracle
    target: boar
    then:
      - {square: 1}
    expect: {verdict: allowed, rules: [23], red: {field: {boar: 1}, spent: []}}
