format: 1
title:
  it: Il Tamburino sotto il Terremoto
  en: The Drummer in a Quake
rules: [28]
readings: {mass_powers: any}
position:
  red: {hand: [quake], field: {drummer: 5}}
steps:
  - play: quake
    expect:
      verdict: allowed
      rules: [28]
      red: {grave: [quake, drummer], lifi: {forward: 1}}
