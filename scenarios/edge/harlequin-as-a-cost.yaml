format: 1
title:
  it: "Il potere è annullato: Arlecchino scartato pesca lo stesso?"
  en: "The power is annulled: does the discarded Harlequin still draw?"
story:
  it: Il Rosso scarta Arlecchino per far tirare l’Arciere. Il Blu risponde con lo Scongiuro.
  en: Red discards Harlequin to make the Archer shoot. Blue answers with the Charm.
rules: [20, 5, 14]
position:
  red: {hand: [harlequin], deck: [bolt], field: {archer: 5}}
  blue: {hand: [charm], field: {ogre: 20}}
steps:
  - power: archer
    target: ogre
    pay: [harlequin]
    then: [{by: blue, play: charm}]
    expect:
      verdict: annulled
      rules: [14, 20]
      red: {hand: [bolt]}
      blue: {field: {ogre: 20}}
