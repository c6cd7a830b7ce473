format: 1
title:
  it: Il Re chiede il suo prezzo anche a una carta
  en: The King asks his price of a card too
rules: [17, 18]
cards:
  king: {name: {it: Re dei ratti, en: Rat King}, kind: special, attack: 5, defence: 5, text: "Per entrare in gioco richiede lo scarto di 1 carta."}
  horn: {name: {it: Corno, en: Horn}, kind: prophecy, text: "Evoca un mercenario dal tuo mazzo."}
position:
  red: {hand: [horn, omen], deck: [king]}
steps:
  - {play: horn, expect: {red: {field: {king: 1}, hand: [], grave: [omen, horn]}}}
