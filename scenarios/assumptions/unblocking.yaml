format: 1
title:
  it: Un blocco che si toglie, e uno che resta
  en: A block that is lifted, and one that stays
rules: [10]
cards:
  key: {name: {it: Chiave, en: Key}, kind: prophecy, text: "unblock 1 mercenary"}
  rasp: {name: {it: Lima, en: Rasp}, kind: prophecy, text: "unblock 1 mercenary"}
  lever: {name: {it: Leva, en: Lever}, kind: prophecy, text: "unblock 1 mercenary"}
  frost: {name: {it: Brina, en: Frost}, kind: prophecy, text: "always: block all mercenaries"}
position:
  red: {hand: [key, rasp, frost, lever], field: {knight: 7}, blocked: [knight]}
steps:
  - {play: key, target: knight, expect: {verdict: allowed, red: {blocked: []}}}
  - {play: rasp, expect: {verdict: burned, rules: [10]}}
  - {play: frost, expect: {red: {blocked: [knight]}}}
  - {play: lever, target: knight, expect: {verdict: allowed, red: {blocked: [knight]}}}
