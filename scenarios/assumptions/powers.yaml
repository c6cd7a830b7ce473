format: 1
title:
  it: Il Fabbro batte due volte
  en: The Smith strikes twice
rules: [17]
position:
  red: {field: {smith: 5}}
steps:
  - power: smith
    target: smith
    expect:
      verdict: allowed
  - power: smith
    target: smith
    expect:
      verdict: refused
