// rulebook/search/spelling.py, for a browser. A test holds the two searches to the same answers.

const SHORTEST_TO_MEND = 4;
const LONG_WORD = 8;

export function wordsOf(text) {
  const plain = text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f]/g, "");
  return plain.replace(/([a-z])\1{2,}/g, "$1$1").match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** How many letters must be added, dropped, changed or swapped with a neighbour. */
export function slipsBetween(a, b) {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const [above, row] = [rows[i - 1], (rows[i] = [i])];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] !== b[j - 1]));
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      if (swapped) row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
    }
  }
  return rows[a.length][b.length];
}

export function spellerOf(commonestFirst) {
  const known = new Set(commonestFirst);
  return {
    knows: (word) => known.has(word),
    nearest(word, slips) {
      const isLong = word.length >= LONG_WORD;
      if (word.length < SHORTEST_TO_MEND || (slips > 1 && !isLong)) return undefined;
      const startsAlike = (each) => each[0] === word[0] || each.startsWith(word[1] + word[0]);
      return commonestFirst.find(
        (each) =>
          Math.abs(each.length - word.length) <= slips &&
          (startsAlike(each) || (isLong && slips === 1)) &&
          slipsBetween(word, each) === slips,
      );
    },
    completions: (start) =>
      start.length < 3 ? [] : commonestFirst.filter((word) => word.startsWith(start)),
    parted(word) {
      for (let cut = 1; cut < word.length - 3; cut++) {
        const [head, tail] = [word.slice(0, cut), word.slice(cut)];
        const mayLead = cut > 1 || "ld".includes(head);
        if (mayLead && known.has(head) && known.has(tail)) return [head, tail];
      }
      return undefined;
    },
  };
}
