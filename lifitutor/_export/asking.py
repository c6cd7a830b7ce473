"""What the exported search needs: the fitted model, and the pieces that answers are made of."""

from lifitutor._app.ask.screen import Ask, FoundRule, FoundTerm, rule_view, term_view
from lifitutor._app.common.views import Json, Labels, Note, View
from lifitutor._app.rulebook.added import AddedRule, added_view
from lifitutor._app.rulings.notes import assumption_note
from lifitutor._club.finding import LEADING, LISTED, MOST_ADDED_RULES, added_rules
from lifitutor._club.model import Club
from lifitutor._export.parts import sent
from lifitutor._rulebook import rulebook
from lifitutor._rulebook.search import LONGEST_QUESTION, answering, ranking
from lifitutor._rulebook.search.cues import cues
from lifitutor._rulebook.search.examples import NOTHING
from lifitutor._rulebook.search.numbers import number_tables
from lifitutor._words import Lang, say

_WORDS = (
    *("found", "maybe_found", "silent", "maybe_silent", "nothing"),
    *("on_subject", "open", "maybe_open", "more_on_subject", "said"),
    *("try_again", "ours", "nearest", "others"),
)


class AnswerPieces(View):
    blank: Json
    rules: dict[str, FoundRule]
    gaps: dict[str, Note]
    terms: dict[str, FoundTerm]
    added: list[AddedRule]
    words: Labels


def search_tables(club: Club) -> Json:
    book = rulebook()
    return answering.index_tables(added_rules(club)) | {
        "numbers": number_tables(),
        "nothing": NOTHING,
        "rules": list(book.rules),
        "terms": list(book.glossary),
        "bordering": {id: list(assumption.rules) for id, assumption in book.assumptions.items()},
        "cues": [
            {"subject": c.subject, "needs": [*map(sorted, c.needs)], "without": sorted(c.without)}
            for c in cues()
        ],
        "weights": {
            "game": ranking.GAME_WEIGHT,
            "unlisted": ranking.UNLISTED_WEIGHT,
            "implied": ranking.IMPLIED_WEIGHT,
            "stem": ranking.STEM_WEIGHT,
            "neighbours": ranking.NEIGHBOURS_WEIGHT,
            "cue": ranking.CUE_WEIGHT,
            "cue_bonus": ranking.CUE_BONUS,
            "rarity": ranking.RARITY_POWER,
            "pairs": ranking.PAIRS_SHARE,
            "kinship": ranking.KINSHIP_WEIGHT,
        },
        "limits": {
            "longest": LONGEST_QUESTION,
            "most_rules": answering.MOST_RULES,
            "most_gaps": answering.MOST_GAPS,
            "faintest": answering.FAINTEST,
            "sure": answering.SURE,
            "gap_handicap": answering.GAP_HANDICAP,
            "added_weight": answering.ADDED_WEIGHT,
            "rival_share": answering.RIVAL_SHARE,
            "most_added": MOST_ADDED_RULES,
            "listed": LISTED,
            "leading": LEADING,
        },
    }


def answer_pieces(club: Club, lang: Lang) -> AnswerPieces:
    book = rulebook()
    return AnswerPieces(
        blank=sent(club, Ask(), lang),
        rules={str(n): rule_view(club, n, lang) for n in book.rules},
        gaps={id: assumption_note(club, id, lang) for id in book.assumptions},
        terms={id: term_view(term, lang) for id, term in book.glossary.items()},
        added=[added_view(club, number, lang) for number, _ in added_rules(club)],
        words={key: say(lang, f"ask-{key}") for key in _WORDS}
        | {
            "no_such_rule": say(lang, "ask-no_such_rule", given="#", last=len(book.rules)),
            "added": say(lang, "casebook-ask-added"),
            "decided": say(lang, "casebook-ask-decided"),
        },
    )
