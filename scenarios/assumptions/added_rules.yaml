format: 1
title:
  it: Il Veto non ferma una regola del club
  en: The Veto does not stop a rule of the club
rules: [14]
game:
  rules: {43: "Ogni volta che un mercenario viene evocato, il suo proprietario ottiene un lifo attacco."}
position:
  red: {hand: [squire]}
  blue: {hand: [veto]}
steps:
  - summon: squire
    then:
      - {pass: true}
      - {by: blue, play: veto, expect: {verdict: burned}}
    expect: {rules: [43], red: {lifi: {attack: 1}}}
