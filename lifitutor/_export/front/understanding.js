// rulebook/search/understanding.py, for a browser. Its tables come from the Python reader.

import { spellerOf, wordsOf } from "./spelling.js";

export const tableOf = (object) => new Map(Object.entries(object));
export const countOf = (items, holds) => items.filter(holds).length;
export const stemTo = (length, word) => word.slice(0, length).replace(/[aeio]*s?$/, "") || word;

/** Gives the function that reads a question as a gist. */
export function readerOf(tables) {
  const { filler, sure_prefix, stem_length } = tables;
  const [shorthand, companions] = [tableOf(tables.shorthand), tableOf(tables.companions)];
  const ofTheGame = new Set(tables.of_the_game);
  const tongues = tables.languages.map((each) => ({
    ...spellerOf(each.vocabulary),
    words: tableOf(each.words),
    prefixes: tableOf(each.prefixes),
    phrases: tableOf(each.phrases),
  }));
  const otherThan = (tongue) => tongues.find((each) => each !== tongue);
  const stemOf = (word) => stemTo(stem_length, word);

  function prefixOf(word, { prefixes }) {
    while (word && !prefixes.has(word)) word = word.slice(0, -1);
    return word;
  }
  const namedBy = (word, tongue) =>
    tongue.words.get(word) ?? tongue.prefixes.get(prefixOf(word, tongue));
  const senseOf = (word, tongue) =>
    namedBy(word, tongue) ??
    ((!tongue.knows(word) && namedBy(word, otherThan(tongue))) || `~${stemOf(word)}`);
  const isFamiliar = (word) =>
    tongues.some((each) => each.knows(word) || prefixOf(word, each).length >= sure_prefix);

  function tongueOf(words) {
    const [first, second] = tongues.map((tongue) => ({
      known: countOf(words, tongue.knows),
      named: countOf(words, (word) => ofTheGame.has(namedBy(word, tongue))),
    }));
    return tongues[(second.known - first.known || second.named - first.named) > 0 ? 1 : 0];
  }

  function mended(word, own, isLast) {
    if (isFamiliar(word)) return [word];
    const other = otherThan(own);
    const isOurs = (each) => ofTheGame.has(senseOf(each, own));
    const near = own.nearest(word, 1);
    if (prefixOf(word, own) && !(near && isOurs(near))) return [word];
    const endings = isLast ? [...own.completions(word), ...other.completions(word)] : [];
    const found = endings.find(isOurs) ?? endings[0] ?? near;
    if (found) return [found];
    const far = own.nearest(word, 2) ?? other.nearest(word, 1);
    return own.parted(word) ?? (far && [far]);
  }

  function joined(singly, { phrases }) {
    const senses = [];
    for (let start = 0; start < singly.length; ) {
      const runs = [4, 3, 2].map((length) => singly.slice(start, start + length));
      const run = runs.find((each) => each.length > 1 && phrases.has(each.join(" ")));
      senses.push(run ? phrases.get(run.join(" ")) : singly[start]);
      start += run?.length ?? 1;
    }
    return senses;
  }

  return (text) => {
    const typed = wordsOf(text).flatMap((word) => (shorthand.get(word) ?? word).split(" "));
    const tongue = tongueOf(typed);
    const mends = typed.map((word, at) => mended(word, tongue, at === typed.length - 1));
    const whole = mends.flatMap((mend, at) => mend ?? typed[at]);
    const words = whole.filter((word) => senseOf(word, tongue) !== filler);
    const singly = words.map((word) => senseOf(word, tongue));
    const senses = joined(singly, tongue);
    const isUnmistakable = senses.some((sense) => tables.unmistakable.includes(sense));
    return {
      senses,
      implied: [...singly, ...senses.flatMap((sense) => companions.get(sense) ?? [])],
      words: whole,
      stems: words.map(stemOf),
      strange: countOf(mends, (mend) => !mend),
      unfamiliar: countOf(typed, (word) => !isFamiliar(word)),
      ours: countOf(senses, (sense) => ofTheGame.has(sense)),
      isUnmistakable,
      looksElsewhere: senses.includes(tables.elsewhere) && !isUnmistakable,
    };
  };
}
