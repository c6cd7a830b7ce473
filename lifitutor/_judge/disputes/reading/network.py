"""A small recurrent network, in plain Python because the pocket app has no numpy.

Its weights are rows of a text: a scale, and a character for each weight.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import tanh
from operator import mul

ZERO, LEVELS = ord("P"), 15  # a weight is its character's distance from this one, times the scale
_FIXED_POINT, _LANE, _MIDDLE = 1 << 16, 4, 1 << 31

Vector = Sequence[float]
Row = tuple[float, bytes]


def row_of(weights: Vector) -> str:
    scale = float(f"{max(map(abs, weights)) / LEVELS:.2g}") or 1
    return f"{scale}\t{''.join(chr(ZERO + round(each / scale)) for each in weights)}"


class Layer:
    """A row for each input, and a last one for the bias. Each row is packed into one long integer
    with a lane for each output, so that a single multiplication works on the whole of it."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self._bytes = len(rows[0][1]) * _LANE
        self._scales = [scale * _FIXED_POINT for scale, _ in rows]
        self._rows = [_packed(weights) for _, weights in rows]
        self._ones = _packed(b"\1" * len(rows[0][1]))

    def __call__(self, inputs: Vector) -> list[float]:
        factors = list(map(round, map(mul, (*inputs, 1), self._scales)))
        lanes = sum(map(mul, factors, self._rows), (_MIDDLE - ZERO * sum(factors)) * self._ones)
        outputs = memoryview(lanes.to_bytes(self._bytes, "little")).cast("I")
        return [(each - _MIDDLE) / _FIXED_POINT for each in outputs]


def _packed(weights: bytes) -> int:
    lanes = bytearray(len(weights) * _LANE)
    lanes[::_LANE] = weights
    return int.from_bytes(lanes, "little")


class Network:
    """Embeddings, a gated recurrent unit (GRU) in each direction, their maximum, and two layers."""

    def __init__(self, embeddings: Mapping[str, Row], layers: Mapping[str, Sequence[Row]]) -> None:
        self._embeddings = embeddings
        self._zeros = [0.0] * (len(layers["forward.input"]) - 1)
        self._start = [0.0] * (len(layers["forward.state"]) - 1)
        self._layers = {name: Layer(rows) for name, rows in layers.items()}

    def __call__(self, steps: Iterable[Iterable[str]]) -> list[float]:
        """Each step is its features."""
        inputs = list(map(self._embedded, steps))
        pooled = [*self._peaks("forward", inputs), *self._peaks("backward", inputs[::-1])]
        return self._layers["output"](self._layers["hidden"](pooled))

    def _embedded(self, features: Iterable[str]) -> Vector:
        rows = filter(None, map(self._embeddings.get, features))
        vectors = ([scale * (each - ZERO) for each in weights] for scale, weights in rows)
        return list(map(sum, zip(self._zeros, *vectors, strict=True)))

    def _peaks(self, direction: str, inputs: Sequence[Vector]) -> Vector:
        of_input, of_state = (self._layers[f"{direction}.{each}"] for each in ("input", "state"))
        states, size = [self._start], len(self._start)
        for each in inputs:
            said, kept = of_input(each), of_state(states[-1])
            gates = [0.5 + 0.5 * tanh((said[at] + kept[at]) / 2) for at in range(2 * size)]
            parts = (gates[:size], gates[size:], said[2 * size :], kept[2 * size :], states[-1])
            states.append(
                [
                    update * old + (1 - update) * tanh(new + reset * carried)
                    for reset, update, new, carried, old in zip(*parts, strict=True)
                ]
            )
        return list(map(max, zip(*states[1:], strict=True)))
