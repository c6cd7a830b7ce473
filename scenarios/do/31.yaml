format: 1
title:
  it: Dopo di te
  en: After you
rules: [31]

cards:
  censor:
    name: {it: Censore, en: Censor}
    kind: normal
    attack: 1
    defence: 2
    art: book
    text: "always: opponent cannot play prophecies"

position:
  phase: end
  red: {hand: [toast, pact], deck: [omen], field: {censor: 3}}
  blue: {hand: [toast], deck: [shield]}

goal:
  say:
    it: >-
      Fai in modo che peschiate entrambi, ma Blu per primo. Anche Blu ha un Brindisi, e nel suo
      turno proverà a giocarlo.
    en: >-
      See that you both draw, but Blue first. Blue has a Toast too, and will try to play it in its
      turn.
  # No state tells who drew first. With Red's Toast still in hand, it can only have been Blue.
  reach: {red: {hand: [toast, omen]}, blue: {hand: [shield]}}
  opponent:
    - {play: toast}
  hints:
    - it: Pesca per primo chi attiva la carta. Che cosa impedisce a Blu di giocare la sua?
      en: Whoever activates the card draws first. What stops Blue from playing its own?
    - it: Sacrifica il Censore con Patto, chiudi il turno e lascia che brindi Blu.
      en: Sacrifice the Censor with Pact, end your turn, and let Blue raise the glass.
  wrong:
    - move: {play: red.toast}
      say:
        it: Il Brindisi è tuo, quindi la prima carta tocca a te.
        en: The Toast is yours, so the first card is yours too.
    - move: {end_turn: any}
      say:
        it: Finché il tuo Censore è in campo, Blu non può brindare.
        en: While your Censor is in play, Blue cannot raise its glass.

steps:
  - play: pact
    pay: [censor]
    expect: {verdict: allowed, red: {field: {}}}
  - end_turn: true
    expect: {verdict: allowed}
  - play: toast
    expect: {verdict: allowed, rules: [31], draws: [blue, red]}
