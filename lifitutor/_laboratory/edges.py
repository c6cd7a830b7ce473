"""`lt.edges`"""

import warnings
from collections.abc import Iterable

import pandas as pd

from lifitutor._dashboards.club import ClubPath
from lifitutor._dashboards.language import language
from lifitutor._files.documents import Document
from lifitutor._judge.edges.report import edge_data, remarks_on
from lifitutor._judge.edges.search import find_edges
from lifitutor._laboratory.arguments import club_at, ids_in, jobs_in
from lifitutor._laboratory.workers import shared_out
from lifitutor._scenario.loading import scenario_of
from lifitutor._words import say

_COLUMNS = (
    *("about", "cards", "rules", "depends_on", "assumes"),
    *("loop", "per_game", "alike", "scenario"),
)


def edges(
    cards: Iterable[str] | None = None,
    *,
    club: ClubPath = None,
    jobs: int | None = None,
    progress: bool = True,
) -> pd.DataFrame:
    """A row for each case that the text does not settle, among these `cards` or all the club's."""
    now, lang, jobs = club_at(club), language(), jobs_in(jobs)
    label = say(lang, "edge-searching") if progress else None
    only = None if cards is None else ids_in("cards", cards)
    found = find_edges(now, only, lambda work, items: shared_out(work, items, jobs, label))
    for remark in remarks_on(found, lang):
        warnings.warn(remark, stacklevel=2)
    rows = [edge_data(now, each, lang) for each in found.found]
    for row in rows:
        row["scenario"] = scenario_of(Document("edge", row["scenario"]), box=now.box)
    return pd.DataFrame(rows, columns=_COLUMNS)
