// rulebook/search/numbers.py, for a browser.

import { slipsBetween, wordsOf } from "./spelling.js";

export function rulesCalled(text, { marks, standard, quantity, call, only_numbers }) {
  for (const [pattern, word] of marks) text = text.replace(new RegExp(pattern, "gi"), word);
  const words = wordsOf(text)
    .join(" ")
    .replace(/\b([a-z]{2,}|[rn])(?=\d)/g, "$1 ")
    .replace(/(\d)(a|esima|st|nd|rd|th)\b/g, "$1")
    .replace(/\b(twenty|thirty|forty) (?=(one|t[wh]|f[oi]|s[ie]|ei|ni))/g, "$1")
    .split(" ")
    .map((word) => (Object.hasOwn(standard, word) ? standard[word] : word))
    .map((word) => (slipsBetween(word, "regola") === 1 ? "regola" : word));
  const line = ` ${words.join(" ")} `.replace(new RegExp(quantity, "g"), " quantity");
  const calls = line.match(only_numbers) ?? line.match(new RegExp(call, "g")) ?? [];
  return [...new Set(calls.join("").match(/\b\d{1,4}\b/g)?.map(Number))];
}
