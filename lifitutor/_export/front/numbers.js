// rulebook/search/numbers.py, for a browser.

function rulesCalled(text, { spelt, rule_words, any_rule, around }) {
  const words = wordsOf(text.replace(/\b4\s*\/\s*4\b/g, "limit").replace(/#\s*(?=\d)/g, " rule "))
    .join(" ")
    .replace(/\b([a-z]{2,}|[rn])(?=\d)/g, "$1 ")
    .replace(/(\d)(a|esima|st|nd|rd|th)\b/g, "$1")
    .replace(/\b(twenty|thirty|forty) (?=(one|t[wh]|f[oi]|s[ie]|ei|ni))/g, "$1")
    .split(" ");
  const numberOf = (word) =>
    /^\d{1,4}$/.test(word) ? Number(word) : Object.hasOwn(spelt, word) ? spelt[word] : null;
  let expecting = words.every((word) => numberOf(word) !== null || around.includes(word));
  const called = new Set();
  words.forEach((word, at) => {
    if (numberOf(word) !== null) {
      if (expecting) called.add(numberOf(word));
    } else if (rule_words.includes(word) || slipsBetween(word, "regola") === 1) {
      expecting = !any_rule.includes(words[at - 1]);
    } else if (!around.includes(word)) expecting = false;
  });
  return [...called];
}
