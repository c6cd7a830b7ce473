format: 1
title:
  it: Una Pesca raddoppiata e due mazzi
  en: A doubled Draw and two decks
story:
  it: Il Rosso chiede una carta per mazzo, anche se quello delle profezie è finito.
  en: Red asks for one card from each deck, though the prophecy deck has run out.
rules: [27]
readings: {multiplied_draw: split}
position:
  phase: throw
  red: {deck: [squire, knight]}
steps:
  - throw: [draw, multiplier]
    then: [{draw: [mercenary, prophecy], expect: {verdict: allowed}}]
    expect:
      verdict: allowed
      rules: [27]
      red: {hand: [squire], deck: [knight]}
