"""Shares work out among processes, and shows how far it is."""

import os
import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from rich.console import Console
from rich.progress import track

MOST_JOBS = 61  # what Windows allows

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_BATCHES_A_JOB, _LARGEST_BATCH = 20, 10


def shared_out(
    work: Callable[[_Item], _Result], items: Sequence[_Item], jobs: int | None, label: str | None
) -> Iterable[_Result]:
    """In their order. With no `jobs` it uses every core, and with no `label` it shows no bar."""
    console, results = Console(stderr=True), _results(work, items, jobs or _cores())
    if label and console.is_jupyter:
        return _with_a_widget(results, len(items), label)
    if label and console.is_terminal:
        return track(results, label, len(items), console=console, transient=True)
    return results


def _with_a_widget(results: Iterator[_Result], count: int, label: str) -> Iterator[_Result]:
    """Rich's own bar draws from a thread, which breaks a notebook run from a script."""
    from IPython.display import display
    from ipywidgets import IntProgress

    bar = IntProgress(max=count, description=label, style={"description_width": "auto"})
    display(bar)  # type: ignore[no-untyped-call]
    try:
        for done, result in enumerate(results, start=1):
            if done % max(count // 100, 1) == 0:
                bar.value = done
            yield result
    finally:
        bar.close()


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


def _results(
    work: Callable[[_Item], _Result], items: Sequence[_Item], jobs: int
) -> Iterator[_Result]:
    if (jobs := min(jobs, len(items))) <= 1:
        yield from map(work, items)
        return
    # Ctrl-C reaches every process, and only this one should answer it.
    deaf = (signal.SIGINT, signal.SIG_IGN)
    workers = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=deaf)
    batch = max(min(len(items) // (jobs * _BATCHES_A_JOB), _LARGEST_BATCH), 1)
    try:
        yield from workers.map(work, items, chunksize=batch)
    finally:
        workers.shutdown(cancel_futures=True)
