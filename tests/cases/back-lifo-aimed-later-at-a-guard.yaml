title: A guard that is named after the Back lifo is spent is refused too
rules: [7, 41]
position:
  red: {field: {knight: 21}, lifi: {back: 1}}
  blue: {field: {ogre: 21}}
steps:
  - use: back
    then: [{target: [blue.ogre], expect: {verdict: refused}}]
    expect: {rules: [7], blue: {field: {ogre: 21}}}
