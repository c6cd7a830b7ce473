format: 1
title:
  it: Un passo in più
  en: One step more
rules: [35]

position:
  phase: throw
  red: {field: {knight: 10}, lifi: {back: 1}}

goal:
  say:
    it: È uscito il Copiatore. Porta il Cavaliere sulla torre della casella 12 usando solo i lifi.
    en: Copy has come up. Bring the Knight to the tower at square 12 with lifi alone.
  reach: {red: {field: {knight: 12}}}
  faces: [attack, attack, copy, forward]
  given: [kept_lifi]
  hints:
    - it: Servono due passi, ed è uscito un solo Avanzamento.
      en: You need two steps, and only one Forward came up.
    - it: Copia Avanzamento, poi spendili tutti e due.
      en: Copy Forward, then spend them both.
  wrong:
    - move: {copy: any}
      say:
        it: Di quale faccia te ne servono due?
        en: Which face do you need two of?

steps:
  - throw: [attack, attack, copy, forward]
    then:
      - {copy: forward}
    expect: {verdict: allowed, rules: [35]}
  - use: forward
    target: knight
    expect: {verdict: allowed}
  - use: forward
    target: knight
    expect: {verdict: allowed, red: {field: {knight: 12}}}
