format: 1
title:
  it: Caccia al Drago
  en: The Dragon hunt
story:
  it: >-
    Il Drago e il Basilisco sono mercenari speciali, e hanno la pelle dura. Il Rosso è deciso a
    provarle tutte.
  en: >-
    The Dragon and the Basilisk are special mercenaries, with very thick hides. Red is determined to
    try everything.
rules: [2, 10, 28]

cards:
  basilisk:
    name: {it: Basilisco, en: Basilisk}
    kind: special
    attack: 5
    defence: 3
    art: eye
  landslide:
    name: {it: Frana, en: Landslide}
    kind: prophecy
    art: cloud
    text: "any time: destroy all enemy special mercenaries"

position:
  red:
    hand: [squire, bolt, quake]
    deck: [omen]
    field: {archer: 7, giant: 11, knight: 22}
    traps: {pit: 14}
    lifi: {back: 1}
  blue: {hand: [landslide], field: {dragon: 13, basilisk: 22}}

steps:
  - say:
      it: >-
        Il Blu non aspetta e gioca la Frana: «in qualsiasi momento: distruggi tutti i mercenari
        speciali avversari». Il Gigante del Rosso è uno speciale: resiste?
      en: >-
        Blue strikes first, with Landslide: “any time: destroy all enemy special mercenaries”. Red’s
        Giant is a special: will he stand?
    role: plain
    clauses: [2b]
    by: blue
    play: landslide
    expect:
      verdict: allowed
      rules: [2]
      red: {grave: [giant]}

  - say:
      it: >-
        Il Rosso si vendica con il Fulmine, una profezia che dice «distruggi 1 mercenario». Lo punta
        sul Drago.
      en: >-
        Red hits back with Bolt, a prophecy that says “destroy 1 mercenary”, and points it at the
        Dragon.
    role: mistake
    clauses: [2c]
    play: bolt
    target: dragon
    expect:
      verdict: burned
      rules: [2, 10]
      red: {hand: [squire, quake]}
      blue: {field: {dragon: 13, basilisk: 22}}

  - say:
      it: >-
        Forse andrà meglio con un potere. L’Arciere prende la mira: «scarta 1: distruggi 1
        mercenario avversario».
      en: >-
        Perhaps a power will do better. The Archer takes aim: “discard 1: destroy 1 enemy
        mercenary”.
    role: border
    clauses: [2d]
    power: archer
    target: dragon
    pay: [squire]
    expect:
      verdict: refused
      rules: [2]
      blue: {field: {dragon: 13, basilisk: 22}}

  - say:
      it: >-
        Con un lifo Indietro, il Rosso spinge il Drago sulla Botola, il trabocchetto che distrugge
        chi ci finisce sopra.
      en: >-
        With a Back lifo, Red pushes the Dragon onto Pit, the trap that destroys whoever lands on
        it.
    role: border
    clauses: [2d]
    use: back
    target: dragon
    expect:
      verdict: allowed
      rules: [2]
      blue: {field: {dragon: 14, basilisk: 22}}

  - say:
      it: >-
        Intanto il Cavaliere passa alle maniere forti con il Basilisco: 4 in attacco contro 3 in
        difesa.
      en: >-
        Meanwhile the Knight tries brute force on the Basilisk: 4 in attack against 3 in defence.
    role: plain
    clauses: [2a]
    attack: basilisk
    with: knight
    expect:
      verdict: allowed
      rules: [2]
      blue: {grave: [landslide, basilisk]}

  - say:
      it: >-
        Per il Drago resta solo il Terremoto: «distruggi tutti i mercenari». Il Rosso ci rimetterà
        anche i suoi.
      en: >-
        For the Dragon there is only Quake left: “destroy all mercenaries”. It will cost Red the
        rest of the army.
    role: plain
    clauses: [2b]
    play: quake
    expect:
      verdict: allowed
      rules: [2]
      red: {field: {}}
      blue: {field: {}, grave: [landslide, basilisk, dragon]}
