format: 1
title:
  it: Il primo giorno di guerra
  en: The first day of the war
story:
  it: >-
    Il Rosso guida una compagnia di ventura, il Blu un villaggio stufo di subirla. Tocca al Rosso:
    seguiamo il suo turno da cima a fondo.
  en: >-
    Red leads a company of fortune, Blue a village that has had enough of it. Red is to play: let us
    follow one whole turn.
rules: [9, 24, 38]

position:
  phase: throw
  red: {hand: [knight, bolt, veto, armour, omen, spur], field: {boar: 15}, blocked: [boar]}
  blue: {field: {peasant: 8}}

steps:
  - say:
      it: >-
        Il Rosso ha fretta: il turno è appena cominciato e vuole già evocare il Cavaliere, cioè
        metterlo in campo dalla mano. Può?
      en: >-
        Red is in a hurry: the turn has barely begun and Red already wants to summon the Knight,
        that is, put him on the board from the hand. Is that allowed?
    role: mistake
    clauses: [9g]
    summon: knight
    expect:
      verdict: refused
      rules: [9]
      phase: throw
      red: {field: {boar: 15}}

  - say:
      it: >-
        Il Rosso lancia i lifi, dadi che hanno simboli al posto dei numeri. Intanto il suo Cinghiale
        è sotto blocco dal turno scorso.
      en: >-
        Red throws the lifi, dice with symbols instead of numbers. Meanwhile Red’s Boar has been
        blocked since last turn.
    role: plain
    clauses: [9a, 9b]
    throw: [attack, attack, defence, defence]
    expect:
      verdict: allowed
      rules: [9]
      phase: play
      red: {lifi: {attack: 2, defence: 2}, blocked: [boar]}

  - say:
      it: Il Cavaliere scalpita ancora in mano. Il Rosso riprova a evocarlo.
      en: The Knight is still champing at the bit. Red tries summoning him again.
    role: plain
    clauses: [9c]
    summon: knight
    expect:
      verdict: allowed
      red: {field: {boar: 15, knight: 1}}

  - say:
      it: >-
        Il Rosso prende i dadi numerati e fa 3 e 4. Sceglie il Cavaliere, che ha un Contadino sette
        caselle più avanti.
      en: >-
        Red picks up the numbered dice and rolls 3 and 4. Red chooses the Knight, who has a Peasant
        seven squares ahead of him.
    role: plain
    clauses: [9d]
    move: knight
    dice: [3, 4]
    expect:
      verdict: allowed
      phase: battle
      red: {field: {boar: 15, knight: 8}}

  - say:
      it: >-
        Spada contro forcone: il Cavaliere ha 4 in attacco, il Contadino 2 in difesa. Il Rosso dà
        battaglia.
      en: >-
        Sword against pitchfork: the Knight has 4 in attack, the Peasant 2 in defence. Red gives
        battle.
    role: plain
    clauses: [9e]
    attack: peasant
    with: knight
    expect:
      verdict: allowed
      phase: end
      blue: {grave: [peasant]}

  - say:
      it: >-
        Soddisfatto, il Rosso chiude il turno. In mano ha ancora cinque profezie, le carte che si
        giocano per il loro effetto.
      en: >-
        Well pleased, Red ends the turn. Five prophecies, the cards played for their effect, are
        still in Red’s hand.
    role: border
    clauses: [9f]
    end_turn: true
    then:
      - {discard: [spur]}
    expect:
      verdict: allowed
      rules: [24, 38]
      turn: blue
      phase: throw
      red: {hand: [bolt, veto, armour, omen]}
