"""`lifitutor edges`"""

from lifitutor._cli.terminal import complain, show, show_json
from lifitutor._club.model import Club
from lifitutor._judge.edges.report import edge_data, edge_lines, remarks_on
from lifitutor._judge.edges.search import find_edges
from lifitutor._laboratory.workers import shared_out
from lifitutor._words import Lang, say


def show_edges(
    club: Club, cards: list[str] | None, jobs: int | None, as_json: bool, lang: Lang
) -> None:
    label = say(lang, "edge-searching")
    edges = find_edges(club, cards, lambda work, items: shared_out(work, items, jobs, label))
    if as_json:
        for remark in remarks_on(edges, lang):
            complain(remark)
        cases = [edge_data(club, each, lang) for each in edges.found]
        show_json({"cases": cases, "sampled": edges.tried < edges.pairs, "unread": edges.unread})
        return
    for number, edge in enumerate(edges.found, start=1):
        show(*edge_lines(club, edge, number, lang), "")
    loops = sum(each.is_a_loop for each in edges.found)
    told = {"count": len(edges.found), "examined": edges.cards, "games": edges.games}
    show(say(lang, "edge-found", loops=loops, **told), *remarks_on(edges, lang))
