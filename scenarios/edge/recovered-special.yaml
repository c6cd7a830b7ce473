format: 1
title:
  it: "Riprendo in mano il Drago: torna con l’aggressività?"
  en: "I recover the Dragon: does it come with its aggression?"
story:
  it: >-
    Il Drago è stato distrutto dopo aver usato l’aggressività. Il Blu paga il Riscatto e lo evoca di
    nuovo.
  en: >-
    The Dragon was destroyed after using its aggression. Blue pays the Ransom and summons it again.
rules: [29, 23]
position:
  turn: blue
  blue: {hand: [ransom], grave: [dragon], spent: [dragon]}
steps:
  - play: ransom
    target: dragon
    expect:
      verdict: allowed
      rules: [23, 29]
      blue: {hand: [dragon], spent: [dragon]}
  - summon: dragon
    expect:
      verdict: allowed
      blue: {field: {dragon: 32}, spent: [dragon]}
