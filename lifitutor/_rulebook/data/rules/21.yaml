title: {it: Chi annulla vince, en: The annul wins}
text:
  it: Quando due poteri sono in contrasto, ha sempre la meglio quello che annulla.
  en: When two powers conflict, the one that annuls always comes out on top.
phases: [play]
chapter: {id: answers, place: 2}
questions:
  it: |
    se due poteri si scontrano chi vince?
    quale effetto ha la precedenza in caso di conflitto?
    annulla contro distruggi, quale prevale
    l'annulla vince sempre?
    si può annullare un annulla?
    due abilità si contraddicono, quale vale
    io proteggo e lui annulla: chi ha la meglio?
    il mio potere contro il suo potere, chi ha la priorità?
    annulla batte proteggi?
    tutti e due giochiamo annulla, che succede
    abbiamo attivato due poteri opposti, come si risolve
    il suo mercenario annulla e il mio distrugge, chi la spunta
    cosa è più forte dell'annulla?
    scontro tra poteri
    posso rispondere al suo annulla con un altro annulla
    effetti in contrasto tra loro
  en: |
    which wins when two powers clash?
    two abilities conflict, which takes priority?
    does cancel always beat other effects
    can I counter a counter?
    my power protects and his negates, who wins?
    two effects contradict each other
    which is stronger, annul or destroy?
    both of us used a power and they cancel out, whose goes through
    does negate trump everything
    can a cancel be cancelled by another cancel
    power vs power
