title: {it: I poteri nella distruzione di massa, en: Powers in a mass destruction}
text:
  it: >-
    In una distruzione di massa, tutti i mercenari colpiti attivano il proprio potere, purché sia
    possibile farlo.
  en: >-
    In a mass destruction, all the mercenaries caught up in it activate their powers, as long as
    that is possible.
phases: [play]
related: [34]
chapter: {id: specials, place: 3}
questions:
  it: |
    con una distruzione di massa i mercenari attivano i poteri?
    se muoiono più mercenari insieme si attivano tutti gli effetti?
    una profezia distrugge tutti: scatta il se viene distrutto di ognuno?
    i mercenari coinvolti nello sterminio usano la loro abilità
    quanti poteri si attivano quando vengono distrutti tutti insieme?
    cosa succede quando c'è una distruzione di massa
    mi spazza via tutto il campo, i miei poteri partono lo stesso?
    apocalisse e muoiono tutti: gli effetti alla morte valgono per ciascuno o solo per uno
    poteri dopo distruzione totale
    mi hanno distrutto tre mercenari in un colpo, attivo tutte e tre le abilità?
    anche i mercenari avversari attivano il potere nella distruzione di massa
    una carta fa morire più mercenari in una volta: ognuno usa il suo potere?
  en: |
    do powers trigger in a mass destruction?
    after a board wipe does every mercenary get its ability?
    several units die at the same time, do all their death effects fire
    what happens when all mercenaries are destroyed at once?
    do the victims of a destroy all card still use their powers?
    everything on the board got wiped, whose abilities go off
    mass removal and on destroy effects
    three of my mercs were killed by one card, do they each trigger
