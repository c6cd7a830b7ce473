format: 1
title:
  it: L’appello
  en: Roll call
story:
  it: >-
    Prima della partita ognuno mostra al giudice la lista delle sue carte. Il Rosso ha le sue
    preferite, e non ne fa mistero.
  en: >-
    Before the game, each player shows the judge a list of their cards. Red has favourites, and
    makes no secret of it.
rules: [42, 16]

position:
  red: {}

steps:
  - say:
      it: >-
        Un Cavaliere è forte, due sono meglio. Il Rosso presenta il Cavaliere, lo Scudiero, un altro
        Cavaliere e il Fulmine.
      en: One Knight is good, two are better. Red hands in Knight, Squire, another Knight and Bolt.
    role: mistake
    clauses: [42a]
    register: [knight, squire, knight, bolt]
    expect:
      verdict: refused
      rules: [42]

  - say:
      it: >-
        Il Rosso cambia il secondo Cavaliere con un secondo Fulmine. Le profezie non sono persone,
        ragiona: lì sarà diverso.
      en: >-
        Red trades the second Knight for a second Bolt. Prophecies are not people, Red reasons, so
        surely they are different.
    role: mistake
    clauses: [42b]
    register: [knight, squire, bolt, bolt]
    expect:
      verdict: refused
      rules: [42]

  - say:
      it: >-
        Terzo tentativo: il Cavaliere, lo Scudiero, il Fulmine e il Presagio.
      en: >-
        Third attempt: Knight, Squire, Bolt and Omen.
    role: plain
    clauses: [42a, 42b]
    register: [knight, squire, bolt, omen]
    expect:
      verdict: allowed
      rules: [42]

  - say:
      it: >-
        Tocca al Blu, che ha messo in lista anche lui un Fulmine. Il Rosso grida al doppione: ha
        ragione?
      en: >-
        Now for Blue, whose list has a Bolt in it too. Red cries “duplicate”: rightly?
    role: border
    by: blue
    register: [ogre, wolf, bolt, shield]
    expect:
      verdict: allowed
      rules: [42]
