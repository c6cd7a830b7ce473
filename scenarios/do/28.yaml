format: 1
title:
  it: Uscire col botto
  en: Out with a bang
rules: [28]

position:
  red: {hand: [poison, pact, quake], deck: [veto], field: {punch: 10, gunner: 11}}
  blue: {hand: [wolf], field: {ogre: 20}}

goal:
  say:
    it: Pesca una profezia e costringi il Blu a scartare il Lupo.
    en: Draw a prophecy and make Blue discard the Wolf.
  reach: {red: {hand: [veto]}, blue: {grave: [wolf]}}
  given: [triggers]
  hints:
    - it: Leggi i poteri di Pulcinella e del Bombardiere.
      en: Read the powers of Punch and the Gunner.
    - it: >-
        Gioca il Terremoto: li distrugge insieme.
      en: >-
        Play Quake: it destroys them together.
  wrong:
    - move: {play: pact}
      say:
        it: I loro poteri dicono «se viene distrutto».
        en: Their powers say “if destroyed”.

steps:
  - play: quake
    expect:
      verdict: allowed
      rules: [28]
      red: {hand: [poison, pact, veto]}
      blue: {grave: [ogre, wolf]}
