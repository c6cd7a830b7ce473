format: 1
title:
  it: L’Arciere cade con la freccia in volo
  en: The Archer falls with his arrow in flight
rules: [14]
cards:
  dart:
    name: {it: Dardo, en: Dart}
    kind: prophecy
    text: "any time: destroy 1 mercenary"
position:
  red: {hand: [squire], field: {archer: 10}}
  blue: {hand: [dart], field: {ogre: 20}}
steps:
  - power: archer
    target: ogre
    then:
      - {by: blue, play: dart, target: archer}
    expect:
      verdict: allowed
      red: {field: {}}
      blue: {field: {}}
