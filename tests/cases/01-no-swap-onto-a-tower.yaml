format: 1
title: No swap or placing leaves a special on a tower
rules: [1]
cards:
  trick: {kind: prophecy, text: "Un tuo mercenario e uno avversario si scambiano di casella."}
  ruse: {kind: prophecy, text: "Un tuo mercenario e uno avversario si scambiano di casella."}
  portal: {kind: prophecy, text: "Sposta un tuo mercenario su una tua torre libera."}
position:
  red: {hand: [trick, ruse, portal], field: {giant: 8, squire: 2}}
  blue: {field: {wolf: 21}}
steps:
  - {play: trick, target: giant, expect: {rules: [1], red: {field: {giant: 8, squire: 2}}, blue: {field: {wolf: 21}}}}
  - {play: portal, target: giant, expect: {rules: [1], red: {field: {giant: 8, squire: 2}}}}
  - {play: ruse, target: squire, expect: {red: {field: {giant: 8, squire: 21}}, blue: {field: {wolf: 2}}}}
