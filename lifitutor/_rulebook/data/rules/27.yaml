title: {it: Due lifi Pesca insieme, en: Two Draw lifi at once}
text:
  it: >-
    Se nello stesso lancio ti escono due lifi Pesca, puoi prendere una carta dal mazzo dei
    mercenari e una da quello delle profezie. È una possibilità, non un obbligo.
  en: >-
    If one throw gives you two Draw lifi, you may take one card from the mercenary deck and one
    from the prophecy deck. You do not have to.
phases: [throw, upkeep]
related: [30, 31, 35, 40]
chapter: {id: lifi, place: 3}
questions:
  it: |
    mi escono due lifi pesca, cosa faccio?
    con due pescate posso pescare da entrambi i mazzi?
    doppia pesca: una carta per mazzo
    posso pescare un mercenario e una profezia con due lifi?
    due simboli pesca nello stesso lancio, devo pescare dallo stesso mazzo?
    da quale mazzo pesco se escono 2 pesca
    posso dividere le pescate tra i due mazzi?
    sono uscite due pescate, una profezia e un mercenario si può?
    pesca pesca
    con un doppio lifo pescata sono obbligato a prendere da tutti e due i mazzi
    due dadi con la pesca, scelgo io i mazzi?
  en: |
    I rolled two draw lifi, can I take one from each deck?
    double draw, which decks?
    can I draw a mercenary and a prophecy with two draw faces
    do both draws have to come from the same deck?
    two draw symbols in one roll
    can I split my draws between the decks?
    got draw twice on the dice, one of each?
    pair of draw lifi
    may I draw from both decks in the same throw
