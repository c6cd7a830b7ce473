title: {it: Le fasi del turno, en: The phases of a turn}
text:
  it: >-
    Per prima cosa lanci i lifi, poi li annoti e controlli i mantenimenti delle carte e i blocchi
    dei mercenari. Quindi evochi o giochi carte, tiri i dadi numerati e fai avanzare il mercenario
    che hai scelto; dopo, se è possibile, ingaggi battaglia. Infine chiudi il turno e scarti le
    carte di troppo, così da averne al massimo 4 in ciascuna delle due mani.
  en: >-
    First you throw the lifi, then you write them down and check the upkeep of cards and any
    blocks on mercenaries. Next you summon or play cards, then roll the numbered dice to move your
    chosen mercenary forward; after that you do battle, if you can. Last, you end the turn and
    discard what is over, leaving at most 4 cards in each of your two hands.
phases: [throw, upkeep, play, move, battle, end]
related: [18, 24, 25, 36, 37, 38]
chapter: {id: turn, place: 1}
questions:
  it: |
    quali sono le fasi del turno?
    in che ordine si fanno le cose in un turno
    come si svolge un turno?
    cosa faccio per primo quando tocca a me?
    si tirano prima i lifi o i dadi numerati?
    posso evocare dopo aver mosso?
    prima si muove o prima si combatte
    cosa viene dopo il lancio dei lifi?
    quando si tirano i dadi per muovere?
    quando si controllano i mantenimenti e i blocchi
    in che fase si evoca e quando si attacca?
    cosa posso fare nel mio turno
    quando devo trascrivere i lifi?
    come inizia il turno
    come si gioca?
    mi spieghi il turno passo passo
    dopo aver combattuto posso ancora giocare un mercenario?
    tocca a me, da dove comincio
    le carte si giocano prima o dopo il movimento?
    qual è l'ultima fase del turno
    ho tirato i lifi, e adesso?
    posso attaccare prima di muovere
    sequenza di gioco
    cos'è la fase di mantenimento
    cosa si fa a ogni turno
    dadi
    turno
  en: |
    what are the phases of a turn?
    what's the turn order
    what do I do first on my turn?
    do I roll the lifi before or after playing cards?
    can I summon after moving?
    does battle come before movement
    when do I roll the numbered dice?
    walk me through the steps of a turn
    when is upkeep checked?
    how does a turn work
    what comes after the battle?
    how do you play?
    its my go, what am I supposed to do
    turn structure
    can I fight first and move afterwards
    at what point in the turn do I summon
    which dice get rolled first?
    do I have to write down the lifi
    what happens first in every turn
    lifo
