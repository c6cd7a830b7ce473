title:
  it: Mazzo finito, si gioca ancora
  en: An empty deck is no defeat
text:
  it: >-
    Restare senza carte nel mazzo dei mercenari non ti fa perdere. Vai avanti con i mercenari che
    hai, e puoi ancora recuperarne dalla tomba o giocare profezie.
  en: >-
    Running out of cards in your mercenary deck does not lose you the game. You go on with the
    mercenaries you have, and may still recover some from the grave or play prophecies.
phases: [upkeep, play]
chapter: {id: decks, place: 4}
questions:
  it: |
    se finisco il mazzo ho perso?
    cosa succede quando finiscono i mercenari nel mazzo?
    mazzo mercenari esaurito, la partita continua
    non ho più mercenari da pescare, che faccio?
    si perde se si resta senza carte?
    ho pescato l'ultima carta del mazzo, e adesso
    come vado avanti con il mazzo vuoto?
    ho terminato i mercenari, è finita la partita?
    senza più mazzo posso recuperare dalla tomba e continuare a giocare?
    ho finito le carte, ho perso?
    non posso più pescare perché il mazzo è a zero
    chi esaurisce i mercenari viene eliminato dalla partita?
    mi sono morti tutti e il mazzo mercenari è vuoto, come continuo
    fine del mazzo
  en: |
    do I lose if my deck runs out?
    what happens when I have no mercenaries left to draw?
    my mercenary deck is empty, is it game over
    can you lose by decking out?
    I'm out of cards, can I keep playing?
    I drew the last card of my deck, now what
    no more mercenaries in the deck
    ran out of mercs, am I out of the game
    can't draw because there's no deck left
    is milling the opponent a way to win
    what do I do once the mercenary pile is used up
