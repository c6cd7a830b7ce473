"""How long the certainty of a step takes, over every step of every bundled scenario."""

from statistics import median
from time import perf_counter

from lifitutor import certainty_of, load_scenario, run_scenario
from lifitutor._scenario.lessons import SCENARIOS


def main() -> None:
    timings = []
    for path in sorted(SCENARIOS.rglob("*.yaml")):
        for step in run_scenario(load_scenario(path)):
            started = perf_counter()
            certainty_of(step)
            timings.append(((perf_counter() - started) * 1000, path.name))
    slowest, name = max(timings)
    print(f"{len(timings)} steps")
    print(f"median   {median(ms for ms, _ in timings):6.1f} ms")
    print(f"slowest  {slowest:6.1f} ms, in {name}")


if __name__ == "__main__":
    main()
