format: 1
title:
  it: Bombardiere e Pulcinella cadono insieme
  en: The Gunner and Punch fall together
rules: [28]
position:
  red: {hand: [quake], field: {gunner: 5}}
  blue: {deck: [jinx], field: {punch: 25}}
steps:
  - play: quake
    expect:
      verdict: allowed
      rules: [28]
      blue: {hand: [jinx], grave: [punch]}
