title: {it: Sacrificare non è distruggere, en: Sacrificing is not destroying}
text:
  it: >-
    Un mercenario sacrificato non è un mercenario distrutto: sono due cose diverse. Il sacrificio
    è un gesto che compi tu.
  en: >-
    A sacrificed mercenary is not a destroyed one: they are two different things. A sacrifice is
    something that you carry out yourself.
phases: [play]
related: [34]
chapter: {id: costs, place: 4}
questions:
  it: |
    sacrificare è uguale a distruggere?
    differenza tra sacrificio e distruzione
    se sacrifico un mercenario si attiva il se viene distrutto?
    un mercenario sacrificato conta come distrutto?
    cosa vuol dire sacrificare
    chi fa il sacrificio, io o l'avversario?
    posso sacrificare un mercenario dell'avversario?
    sacrificio
    se lo sacrifico io è come se fosse morto ucciso?
    la carta dice quando viene distrutto, vale col tributo
    il sacrificio è una distruzione?
    se l'avversario mi uccide un mercenario conta come sacrificio
  en: |
    is sacrificing the same as destroying?
    does a sacrifice trigger if destroyed abilities?
    sacrifice vs destroy
    does a sacrificed unit count as killed?
    what does sacrifice mean
    who performs a sacrifice, me or my opponent?
    I tributed my merc, do I get its when destroyed bonus
    if the enemy kills my unit is that a sacrifice
    are sacrifice and kill interchangeable
