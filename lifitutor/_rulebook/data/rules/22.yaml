title: {it: Niente trabocchetti sotto un mercenario, en: No trap under a mercenary}
text:
  it: Se su una casella c’è un mercenario, lì non si piazzano trabocchetti.
  en: If a mercenary is standing on a square, you cannot lay a trap there.
note:
  it: Questa regola ripete uno dei divieti della regola 13.
  en: This rule repeats one of the bans in rule 13.
phases: [play]
chapter: {id: squares, place: 3}
questions:
  it: |
    posso mettere un trabocchetto dove c'è già un mercenario?
    posso piazzare una trappola sotto un mercenario avversario?
    trappola su casella occupata
    si può mettere il trabocchetto nella stessa casella del mio mercenario?
    posso giocare una trappola direttamente addosso al nemico per farla scattare subito?
    la casella deve essere libera per il trabocchetto
    c'è una pedina sulla casella, ci posso mettere la trappola?
    il suo mercenario è fermo lì, gli posso mettere una trappola sotto i piedi?
    trabocchetto e mercenario nella stessa casella
    posso piazzare la trappola dove sta la mia pedina e poi spostarmi
    si può mettere un trabocchetto sopra un mercenario
  en: |
    can I place a trap under a mercenary?
    can a trap go on an occupied square?
    can I drop a trap right where an enemy is standing
    trap on the same tile as my own unit?
    does the square need to be empty to lay a trap?
    there's a mercenary on that space already, can I put a trap there
    can I trap the square his merc is on
    put a pitfall beneath an enemy unit
    someone's standing there, can I still set a trap
