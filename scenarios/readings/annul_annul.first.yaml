format: 1
title:
  it: Un Veto contro uno Scongiuro
  en: A Veto against a Charm
rules: [21]
readings: {annul_annul: first}
position:
  red: {hand: [omen, veto], deck: [bolt, spur]}
  blue: {hand: [charm]}
steps:
  - play: omen
    then:
      - {by: blue, play: charm}
      - {play: veto, expect: {verdict: burned}}
    expect:
      verdict: annulled
      rules: [21]
      red: {hand: [], grave: [omen, veto]}
