format: 1
title:
  it: Lo Scudiero si ferma sull’ultima casella
  en: The Squire stops on the last square
rules: [9]
board:
  squares: 20
  routes: {red: [1-20], blue: [11-20, 1-10]}
game: {victory: [{arrive: 2}]}
position:
  red: {field: {squire: 18}}
steps:
  - {move: squire, dice: [3, 4], expect: {red: {field: {squire: 20}, arrived: 0}}}
