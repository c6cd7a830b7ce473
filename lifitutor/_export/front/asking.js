// The Ask screen's view, put together from the pieces in asking.py.

import { searchOf } from "./answering.js";
import { rulesCalled } from "./numbers.js";
import { loadPart, partIn } from "./parts.js";
import { wordsOf } from "./spelling.js";
import { stemTo } from "./understanding.js";

let searchModel;

/** A text's words as stems and concepts, each with how much it tells. See club/finding.py. */
function tellingWords(text, { languages, filler, of_the_game, stem_length }) {
  const namedIn = (word, { words, prefixes }) => {
    if (Object.hasOwn(words, word)) return words[word];
    while (word && !Object.hasOwn(prefixes, word)) word = word.slice(0, -1);
    return prefixes[word] ?? [];
  };
  const weights = new Map();
  for (const word of wordsOf(text)) {
    const named = languages.flatMap((language) => namedIn(word, language));
    const weight = !named.length ? 4 : named.some((each) => of_the_game.includes(each)) ? 2 : 1;
    const senses = [`~${stemTo(stem_length, word)}`, ...named];
    if (!named.includes(filler)) weights.set(`${senses}`, { senses, weight });
  }
  return [...weights.values()];
}

/** The club's added rules that the question calls or resembles, and whether they lead. */
function addedFor(question, answer, rules, { numbers, reader, limits }) {
  const called = rulesCalled(question, numbers);
  if (called.length) {
    const added = rules.filter(({ number }) => called.includes(number));
    return { added, added_lead: added.length > 0 && !answer.rules.length };
  }
  const asked = tellingWords(question, reader);
  const total = (words) => words.reduce((sum, { weight }) => sum + weight, 0);
  const withShare = (rule) => {
    const present = new Set(tellingWords(rule.text, reader).flatMap(({ senses }) => senses));
    const shared = asked.filter(({ senses }) => senses.some((sense) => present.has(sense)));
    return { ...rule, share: total(shared) / total(asked) };
  };
  const ranked = answer.rules.flatMap((number) => rules.filter((rule) => rule.number === number));
  const isBest = ranked.length > 0 && ranked[0].number === answer.rules[0];
  const hasOurs = answer.rules.length > ranked.length;
  const alike = rules.map(withShare).filter(({ share }) => share >= limits.listed);
  alike.sort((a, b) => b.share - a.share);
  const needed = hasOurs || answer.gaps.length ? limits.leading : limits.listed;
  const isKeyword = asked.length === 1 && hasOurs && answer.is_sure;
  const found = isBest ? [...ranked, ...alike] : [...alike, ...ranked];
  const added = [...new Map(found.map((rule) => [rule.number, rule])).values()];
  const added_lead = isBest || (alike[0]?.share >= needed && !isKeyword);
  return { added: added.slice(0, limits.most_added), added_lead };
}

function headlineOf({ rules, is_sure, on_subject }, gaps, { added, added_lead }) {
  if (added_lead) return "added";
  if (gaps[0]?.symbol === "club") return "decided";
  if (gaps.length && on_subject) return is_sure && !added.length ? "open" : "maybe_open";
  if (gaps.length) return is_sure && !added.length ? "silent" : "maybe_silent";
  if (on_subject && is_sure) return "on_subject";
  return !rules.length ? "nothing" : is_sure ? "found" : "maybe_found";
}

export async function askedView(typed, lang) {
  const pieces = await partIn(lang, "ask");
  const { blank, words } = pieces;
  const tables = typed.trim() && (await loadPart("search"));
  const question = tables ? typed.slice(0, tables.limits.longest) : typed;
  const address = `?${new URLSearchParams({ page: "ask", ...(question && { q: question }), lang })}`;
  if (!tables) return { ...blank, question, address };

  const answer = (searchModel ??= searchOf(tables))(question);
  const club = addedFor(question, answer, pieces.added, tables);
  const rules = answer.rules.flatMap((number) => pieces.rules[number] ?? []);
  const gaps = answer.gaps.map((id) => pieces.gaps[id]);
  const top = club.added_lead ? club.added[0] : (gaps[0] ?? rules[0]);
  const heading = words[headlineOf(answer, gaps, club)];
  const number = answer.no_such_rule;
  const isMissing = number !== null && !club.added.some((rule) => rule.number === number);
  const missing = isMissing ? words.no_such_rule.replace("#", number) : null;
  const titles = answer.on_subject ? ["said", "more_on_subject"] : ["nearest", "others"];
  const spoken = [heading, missing, top?.kicker ?? top?.label, top?.title];
  return {
    ...blank,
    ...club,
    question,
    address,
    heading,
    announcement: spoken.filter(Boolean).join(". "),
    remark: missing ?? (top ? null : words.try_again),
    examples: top ? null : blank.examples,
    gaps,
    ours: gaps.length && gaps.every((gap) => gap.symbol === "assumed") ? words.ours : null,
    best: gaps.length ? null : rules[0],
    others: gaps.length ? rules : rules.slice(1),
    others_title: words[titles[gaps.length ? 0 : 1]],
    term: pieces.terms[answer.term],
  };
}
