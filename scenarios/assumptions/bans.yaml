format: 1
title:
  it: Due mercenari che si spengono i poteri a vicenda
  en: Two mercenaries that silence each other
rules: [21]
cards:
  tyrant: {name: {it: Tiranno, en: Tyrant}, kind: special, attack: 5, defence: 5, text: "I mercenari avversari non possono usare poteri."}
  despot: {name: {it: Despota, en: Despot}, kind: special, attack: 5, defence: 5, text: "I mercenari avversari non possono usare poteri."}
position:
  red: {hand: [despot], field: {smith: 2}}
  blue: {field: {tyrant: 30}}
steps:
  - {summon: despot, expect: {verdict: allowed}}
  - {power: smith, target: smith, expect: {verdict: refused}}
