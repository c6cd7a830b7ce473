"""Fits the model that ranks the parses of a typed dispute, and writes its weights.

    uv run --with torch python benchmarks/train_disputes.py [FILE]

Run it after a change to the lexicons or to `forms.txt`. It takes about ten minutes. The network
is also made to guess each dispute's rule and answer, which teaches it what to look for; the layer
that guesses is thrown away, so that only the engine ever answers.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random

import torch
from dispute_parses import Example, examples_of
from disputes import TUNING, labelled_in
from torch import Tensor, nn

from lifitutor._game.rules import RULES
from lifitutor._judge.disputes.reading.features import CUE, WORD
from lifitutor._judge.disputes.reading.network import row_of
from lifitutor._judge.disputes.reading.ranking import (
    LAYER,
    WEIGHTS,
    line_of,
    trait_numbers,
    traits_of,
)
from lifitutor._judge.disputes.reading.text import Parse

LEAST_SEEN, MOST_FEATURES = 8, 16  # times that a feature is seen; features of one token
EMBEDDING, STATE, HIDDEN = 64, 96, 64
PASSES, BATCH, RATE, DECAY = 26, 48, 0.005, 0.1
DROPOUT, TAG_DROPOUT, WORD_DROPOUT = 0.2, 0.06, 0.12
CUES_HIDDEN = 0.5  # of the time, or it would not learn to do without them
ANSWERS = (True, False, None)


class Training:
    def __init__(self, parses: list[Parse], examples: list[Example]) -> None:
        torch.manual_seed(0)
        self.parses, self.examples = parses, examples
        seen = Counter(name for each in examples for step in each.features for name in step)
        self.names = ["", *sorted(name for name, count in seen.items() if count >= LEAST_SEEN)]
        self.dropout = torch.tensor(
            [WORD_DROPOUT if name.startswith(WORD) else TAG_DROPOUT for name in self.names]
        )
        self.is_of_the_cues = torch.tensor([name.startswith(CUE) for name in self.names])
        self.numbers = numbers = trait_numbers(parses)
        self.traits = torch.zeros(len(numbers), len(parses))
        for index, parse in enumerate(parses):
            self.traits[[numbers[trait] for trait in traits_of(parse)], index] = 1
        self.embedding = nn.EmbeddingBag(len(self.names), EMBEDDING, mode="sum", padding_idx=0)
        nn.init.normal_(self.embedding.weight, std=0.15)
        self.gru = nn.GRU(EMBEDDING, STATE, batch_first=True, bidirectional=True)
        self.hidden, self.output = nn.Linear(2 * STATE, HIDDEN), nn.Linear(HIDDEN, len(numbers) + 1)
        self.guess = nn.Linear(2 * STATE, len(ANSWERS) + len(RULES) + 1)

    def fit(self) -> None:
        parts = nn.ModuleList([self.embedding, self.gru, self.hidden, self.output, self.guess])
        optimiser = torch.optim.AdamW(parts.parameters(), RATE, weight_decay=DECAY, fused=True)
        batches = list(self._batches())
        schedule = torch.optim.lr_scheduler.OneCycleLR(
            optimiser, RATE, len(batches), pct_start=0.15
        )
        for batch in batches:
            optimiser.zero_grad()
            (self._loss(batch) / BATCH).backward()
            nn.utils.clip_grad_norm_(parts.parameters(), 2)
            optimiser.step()
            schedule.step()

    def _batches(self) -> Iterator[list[tuple[Example, Tensor]]]:
        """Of one length each, so that nothing is padded."""
        chance, by_length = Random(0), defaultdict(list)
        row_of_name = {name: row for row, name in enumerate(self.names)}
        for each in self.examples:
            rows = [[row_of_name.get(name, 0) for name in step] for step in each.features]
            padded = [(row + [0] * MOST_FEATURES)[:MOST_FEATURES] for row in rows]
            by_length[len(rows)].append((each, torch.tensor(padded)))
        for _ in range(PASSES):
            groups = [chance.sample(group, len(group)) for group in by_length.values()]
            batches = [
                each[at : at + BATCH] for each in groups for at in range(0, len(each), BATCH)
            ]
            yield from chance.sample(batches, len(batches))

    def _loss(self, batch: list[tuple[Example, Tensor]]) -> Tensor:
        """That of an example's parses together, and of the two guesses."""
        examples, rows = [each for each, _ in batch], torch.stack([each for _, each in batch])
        is_hidden = torch.rand(len(rows)) < CUES_HIDDEN
        rows = rows * (torch.rand(rows.shape) > self.dropout[rows])
        rows = rows * ~(self.is_of_the_cues[rows] & is_hidden[:, None, None])
        inputs = self.embedding(rows.flatten(0, 1)).unflatten(0, rows.shape[:2])
        states, _ = self.gru(nn.functional.dropout(inputs, DROPOUT))
        pooled = nn.functional.dropout(states.amax(1), DROPOUT)
        outputs = self.output(self.hidden(pooled))
        shares = self._scores(outputs, examples, is_hidden).log_softmax(1)
        barred = torch.ones_like(shares, dtype=torch.bool)
        for at, each in enumerate(examples):
            barred[at, each.parses + [-1] * each.is_cued_right] = False
        loss = -shares.masked_fill(barred, -1e9).logsumexp(1).sum()
        answers = [ANSWERS.index(each.labelled.answer) for each in examples]
        rules = [next(iter(each.labelled.rules), 0) for each in examples]
        guesses = self.guess(pooled).tensor_split([len(ANSWERS)], 1)
        for guess, right in zip(guesses, (answers, rules), strict=True):
            loss = loss + nn.functional.cross_entropy(guess, torch.tensor(right), reduction="sum")
        return loss

    def _scores(self, outputs: Tensor, examples: list[Example], is_hidden: Tensor) -> Tensor:
        """Of each parse, and last of the cues'."""
        theirs = torch.zeros_like(outputs)
        for at, each in enumerate(examples):
            traits = traits_of(each.cued) if each.cued else []
            theirs[at, [-1, *(self.numbers[t] for t in traits if t in self.numbers)]] = 1
        is_absent = is_hidden | torch.tensor([each.cued is None for each in examples])
        cued = (outputs * theirs).sum(1).masked_fill(is_absent, -1e9)
        return torch.cat([outputs[:, :-1] @ self.traits, cued[:, None]], 1)

    def lines(self) -> Iterator[str]:
        yield "# Written by benchmarks/train_disputes.py."
        yield from map(line_of, self.parses)
        for name, weights in list(zip(self.names, self.embedding.weight.tolist(), strict=True))[1:]:
            yield f"{name}\t{row_of(weights)}"
        layers = {"hidden": self.hidden.parameters(), "output": self.output.parameters()}
        for direction, weights in zip(("forward", "backward"), self.gru.all_weights, strict=True):
            layers |= {f"{direction}.input": weights[::2], f"{direction}.state": weights[1::2]}
        for name, (weights, bias) in layers.items():
            yield LAYER + name
            yield from map(row_of, [*weights.T.tolist(), bias.tolist()])


if __name__ == "__main__":
    training = Training(*examples_of(labelled_in(Path(next(iter(sys.argv[1:]), TUNING)))))
    training.fit()
    WEIGHTS.write_text("".join(f"{line}\n" for line in training.lines()), "utf-8")
