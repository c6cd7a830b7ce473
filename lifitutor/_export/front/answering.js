// rulebook/search/ranking.py, subjects.py and answering.py, for a browser. Python has fitted the model.

import { rulesCalled } from "./numbers.js";
import { wordsOf } from "./spelling.js";
import { countOf, readerOf, tableOf } from "./understanding.js";

const isRule = (subject) => typeof subject === "number";

function subjectsCued(gist, cues) {
  const said = new Set([...gist.senses, ...gist.implied]);
  const anySaid = (concepts) => concepts.some((concept) => said.has(concept));
  const cued = cues.filter(({ needs, without }) => needs.every(anySaid) && !anySaid(without));
  return new Set(cued.map((cue) => cue.subject));
}

function featuresOf({ stems, senses, implied }, cued, { weights, reader }) {
  const weightOf = (sense) =>
    reader.of_the_game.includes(sense) ? weights.game : sense[0] === "~" ? weights.unlisted : 1;
  return new Map([
    ...stems.map((stem) => [`=${stem}`, weights.stem]),
    ...senses.slice(1).map((next, at) => [`${senses[at]} ${next}`, weights.neighbours]),
    ...implied.map((sense) => [sense, weights.implied * weightOf(sense)]),
    ...senses.map((sense) => [sense, weightOf(sense)]),
    ...[...cued].map((subject) => [`cue:${subject}`, weights.cue]),
  ]);
}

/** Gives the function that scores every subject for a gist. */
function rankerOf(tables) {
  const { weights, ranker } = tables;
  const { subjects, columns, unit } = ranker;
  const holders = tableOf(ranker.holders);
  const examplesOf = subjects.map((_, column) => countOf(columns, (each) => each === column));
  const rarity = (feature) =>
    Math.log(1 + columns.length / (1 + (holders.get(feature)?.[0].length ?? 0))) ** weights.rarity;

  return (gist) => {
    const cued = subjectsCued(gist, tables.cues);
    const vector = [...featuresOf(gist, cued, tables)].map(([name, w]) => [name, w * rarity(name)]);
    const length = Math.hypot(...vector.map(([, weight]) => weight));
    const cosines = new Float64Array(columns.length);
    for (const [feature, weight] of vector) {
      const [rows, held] = holders.get(feature) ?? [[], []];
      rows.forEach((row, at) => (cosines[row] += ((weight / length) * held[at]) / unit));
    }
    const scores = subjects.map((subject) => weights.cue_bonus * cued.has(subject));
    cosines.forEach((cosine, row) => {
      if (!cosine) return;
      const likeness = cosine * (1 - weights.pairs + weights.pairs * cosine);
      ranker.votes[row].forEach((vote, column) => (scores[column] += (likeness * vote) / unit));
      scores[columns[row]] += (weights.kinship * cosine) / examplesOf[columns[row]];
    });
    return subjects.map((subject, column) => ({ subject, score: scores[column] }));
  };
}

function subjectsOf({ rules, asking, for_rules, for_purpose, for_purpose_last, ...tables }) {
  const [names, unexplained] = [tableOf(tables.names), tableOf(tables.unexplained)];
  const hasAny = (items, wanted) => items.some((each) => wanted.includes(each));
  function nameOf(senses) {
    const telling = [...new Set(senses)].filter((sense) => !asking.includes(sense));
    return telling.filter((sense) => sense !== "card" || telling.length === 1).sort();
  }
  return {
    rules,
    unpadded: (question) => wordsOf(question).join(" ").replace(new RegExp(tables.padding, "g"), ""),
    asksForAllRules: (gist, core) => !nameOf(core.senses).length && hasAny(gist.words, for_rules),
    onlyNamed({ senses }) {
      if (senses.includes("how") && !senses.includes("mean")) return null;
      const name = nameOf(senses);
      const isRepeated = name.some((sense) => senses.indexOf(sense) !== senses.lastIndexOf(sense));
      return isRepeated ? null : names.get(name.join(" "));
    },
    gapAsked: ({ senses, words }, subject) =>
      hasAny(senses, ["what", "mean"]) && !hasAny(words, for_rules) && unexplained.get(subject),
    asksPurpose: ({ words }) =>
      (hasAny(words, for_purpose) || for_purpose_last.includes(words.at(-1))) &&
      !hasAny(words, for_rules),
    rulesTouched({ senses }) {
      const named = new Set(nameOf(senses).flatMap((sense) => names.get(sense) ?? []));
      const listed = [...named].flatMap((subject) => rules[subject]);
      const times = (rule) => countOf(listed, (each) => each === rule);
      const most = Math.max(...listed.map(times));
      return [...new Set(listed)].filter((rule) => times(rule) === most).sort((a, b) => a - b);
    },
  };
}

function leastScore({ looksElsewhere, ours, isUnmistakable, strange, unfamiliar }, { faintest }) {
  if (looksElsewhere) return Infinity;
  if (ours) return isUnmistakable || ours >= strange ? faintest : 0.25;
  return strange ? 0.6 : unfamiliar ? 0.45 : 0.2;
}

/** Gives the function that answers a question, with the fields of Python's `Answer`. */
export function searchOf(tables) {
  const { limits, nothing } = tables;
  const [gistOf, scoresOf] = [readerOf(tables.reader), rankerOf(tables)];
  const subjects = subjectsOf(tables.subjects);
  const none = { rules: [], gaps: [], is_sure: true, term: null, no_such_rule: null, on_subject: false };
  const isAdded = (subject) => isRule(subject) && !tables.rules.includes(subject);

  function rankedFor(gist) {
    return scoresOf(gist)
      .filter(({ subject }) => subject !== nothing || !gist.ours)
      .map(({ subject, score }) => ({
        subject,
        score: score * (isAdded(subject) ? limits.added_weight : isRule(subject) ? 1 : limits.gap_handicap),
      }))
      .sort((a, b) => b.score - a.score);
  }

  function answer(question) {
    const [gist, core] = [gistOf(question), gistOf(subjects.unpadded(question))];
    if (subjects.asksForAllRules(gist, core)) return none;
    const named = subjects.onlyNamed(core);
    const term = tables.terms.includes(named) ? named : null;
    if (named && !subjects.asksPurpose(gist)) {
      const [rules, gap] = [subjects.rules[named], subjects.gapAsked(gist, named)];
      const is_sure = core.isUnmistakable || !core.unfamiliar;
      return { ...none, rules, gaps: gap ? [gap] : [], is_sure, term, on_subject: true };
    }
    const ranked = rankedFor(gist);
    const [best] = ranked;
    if (best.subject === nothing || best.score < leastScore(gist, limits)) return none;
    const isRival = ({ score }) => score >= limits.rival_share * best.score;
    const gaps = [];
    for (const each of ranked.slice(0, limits.most_gaps)) {
      if (isRule(each.subject) || !isRival(each)) break;
      if (each.subject !== nothing) gaps.push(each.subject);
    }
    const found = ranked
      .filter(({ subject, score }) => isRule(subject) && score >= limits.faintest)
      .filter((each) => !isAdded(each.subject) || isRival(each));
    let rules = found.map((each) => each.subject);
    let is_sure = best.score >= limits.sure && (gist.isUnmistakable || !gist.strange);
    const touched = gaps.length ? subjects.rulesTouched(gist) : [];
    if (gaps.length) {
      const bordering = tables.bordering[gaps[0]];
      rules = rules.filter((rule, at) => isRival(found[at]) || bordering.includes(rule));
      rules = [...new Set([...rules, ...touched])];
      if (!rules.length) rules = bordering;
      is_sure &&= !found.some(isRival);
    }
    const on_subject = touched.length > 0;
    return { ...none, rules: rules.slice(0, limits.most_rules), gaps, is_sure, term, on_subject };
  }

  return (text) => {
    const question = text.trim().slice(0, limits.longest);
    const called = rulesCalled(question, tables.numbers);
    if (!called.length) return question ? answer(question) : none;
    const exists = (number) => tables.rules.includes(number);
    const no_such_rule = called.find((number) => !exists(number)) ?? null;
    return { ...none, rules: called.filter(exists), no_such_rule };
  };
}
