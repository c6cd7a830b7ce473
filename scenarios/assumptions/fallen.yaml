format: 1
title:
  it: Il Terremoto del Rosso conta anche tra i caduti del Rosso
  en: Red’s Earthquake adds to Red’s own fallen too
rules: [28]
game: {victory: [{fallen: 5}]}
position:
  red: {hand: [quake], field: {squire: 8}}
  blue: {field: {ogre: 20}}
steps:
  - {play: quake, expect: {red: {fallen: 1}, blue: {fallen: 1}}}
