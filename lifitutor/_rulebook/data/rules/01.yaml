title: {it: Niente speciali sulle torri, en: No specials on towers}
text:
  it: Non puoi posizionare un mercenario speciale su una torre.
  en: You may not place a special mercenary on a tower.
phases: [play, move]
related: [2, 7, 18]
chapter: {id: specials, place: 1}
questions:
  it: |
    posso mettere un mercenario speciale sulla torre?
    gli speciali possono stare sulle torri?
    si può evocare uno speciale su una torre
    dove non posso posizionare i mercenari speciali?
    il mio speciale finisce sulla torre, può fermarsi lì?
    uno speciale può occupare o difendere la mia torre?
    quali mercenari non possono salire sulla torre
    la torre è solo per i mercenari normali?
    ci sono caselle vietate agli speciali?
    chi può stare sopra una casella torre?
    speciale torre
    ho pescato uno speciale fortissimo, lo posso piazzare in cima alla torre x difenderla?
    xke il mio amico dice che il boss sulla torretta non ci va
    col tiro di dado il mercenario speciale arriverebbe proprio sulla torre
    sulle torri ci va qualsiasi tipo di mercenario?
    divieto mercenari speciali torri
  en: |
    can I put a special mercenary on a tower?
    are specials allowed to stand on towers
    can I summon my special straight onto a tower square?
    which mercenaries can't go on a tower?
    is there anywhere a special mercenary cannot be placed?
    can a special guard my tower
    my special would land on the tower, is that legal?
    my friend parked his special merc on the tower, is he cheating
    are towers restricted to regular units?
    may any kind of mercenary occupy a tower
