format: 1
title:
  it: "Un mazzo è finito: posso fare un mucchio solo?"
  en: "One deck has run out: can I make a single pile?"
story:
  it: >-
    Il Blu gioca l’Oroscopo con il mazzo dei mercenari vuoto. Per fare ordine, propone poi di unire
    i mazzi e le tombe.
  en: >-
    Blue plays the Horoscope with an empty mercenary deck, then offers to tidy up by merging the
    decks and the graves.
rules: [16, 15, 30]
position:
  turn: blue
  blue: {hand: [horoscope], deck: [jinx, fog], grave: [wolf]}
steps:
  - play: horoscope
    expect:
      verdict: allowed
      rules: [30]
      blue: {hand: [jinx], grave: [wolf, horoscope]}
  - mix: decks
    expect:
      verdict: refused
      rules: [16]
  - mix: graves
    expect:
      verdict: refused
      rules: [15]
