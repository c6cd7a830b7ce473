format: 1
title:
  it: "Copio una Pesca: posso pescare da tutti e due i mazzi?"
  en: "I copy a Draw: can I draw from both decks?"
story:
  it: Escono Pesca, Copiatore e Attacco. Il Rosso vorrebbe un mercenario e una profezia.
  en: Draw, Copy and Attack come up. Red would like a mercenary and a prophecy.
rules: [35, 27]
position:
  phase: throw
  red: {deck: [knight, bolt]}
steps:
  - throw: [draw, copy, attack]
    then:
      - {copy: draw}
      - {draw: [mercenary, prophecy]}
    expect:
      verdict: allowed
      rules: [27, 35]
      red: {hand: [knight, bolt], lifi: {attack: 1}}
