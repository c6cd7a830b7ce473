"""Side remarks that change nothing. `assembly/remarks.py` checks that each fits its card."""

from lifitutor._wording.grammar.rules import fixed
from lifitutor._wording.phrases import Remark

# By what they are about.
for _about, _it, _en in (
    ("", "se possibile|a (sua/loro) volta|se (puoi/può/possono) far ~lo", "if (able/possible)"),
    (
        "",
        "in <any> (modo/maniera)|per <any> (motivo/ragione)|quante volte (vuoi/voglio/si vuole)",
        "in any way|for any reason|too|as well|as (often/many times) as you (like/want)",
    ),
    (
        "if_any",
        "se (ce/) (ha/hai/ho) (~ne/~lo)|se (ce ne/ce) (sono ~ne/sono)",
        "if (any/(they/you) have any)",
    ),
    ("played", "([potere]/) [giocare] (questa (carta/)/~la)", "(you may/) play this (card/)"),
    ("destroy", "senza (combattere/battaglia)", "without (fighting/a fight)"),
    ("battle", "anche se (perde/vince/ha (vinto/perso))", "even if (it/he/she) (wins/loses/won)"),
    ("annul", "e [bruciare] <it>|e [mandare/mettere] <it> (<in>/<to>) <grave>", "and burn it"),
    (
        "yours",
        "sotto il <yours> controllo|dalla <yours> parte|e [usare] <it> come <yours>",
        "under your control|on your side",
    ),
    (
        "holds",
        "(per (monitorarla/monitorarlo/monitorarle)/) (usa/usare/[segnare/contare] (<it>/) "
        "con/tieni il conto con) (le/una/delle/i/) (fisches/fiches/fische/fiche/segnalini) (per "
        "(contar <it>/contare i turni/tenere il conto/ricordar <it>)/)",
        "use (chips/counters)|mark it with a chip",
    ),
    (
        "anyones",
        "(anche/compres(i/o/e)/inclus(i/o/e)) (i (tuoi/miei)/le (tue/mie))|"
        "(tuoi/miei) e avversari|(tuo/mio) o avversario|anche se [essere] (dei/) <yours>|"
        "di (entrambi i/tutti i/qualsiasi) giocator(i/e)",
        "(including/even) (yours/mine/your own)|(yours/mine) (too/included)|yours or {opponent} 's",
    ),
    ("kinds", "normal(e/i) (o/e) special(e/i)", "normal (or/and) special"),
    (
        "extreme",
        "(a/in caso di) parità (,/) [scegliere] (tu/io)|"
        "a <yours> scelta (,/) (a/in caso di) parità",
        "(you choose/your choice) (on/in) a tie|if tied (,/) you choose",
    ),
    (
        "halves",
        "(arrotonda/arrotondando/arrotondat*/) per difetto",
        "(rounded/rounding/round) down",
    ),
    (
        "reroll",
        "(([dovere]/a/) [tenere/accettare]/vale/conta) il (secondo/nuovo) risultato",
        "(you must/) keep the (second/new) result",
    ),
    (
        "fight",
        "ovunque (si trovino/siano)|anche se sono (lontani/su caselle diverse)",
        "wherever they are",
    ),
    (
        "take_control",
        "(poi/) ([restituire] (~gli/) <it>/[tornare] al (suo/) proprietario)",
        "then (give it back/return it)",
    ),
    (
        "both",
        "(a cominciare/a partire/partendo/cominciando) da (te/me/chi (ha giocato/gioca) questa"
        " carta)|"
        "(cominci/inizi) tu|prima tu",
        "starting with you|you first",
    ),
    (
        "anyones",
        "sia (i tuoi/i miei) (che/sia) quelli (avversari/<of> {opponent})|da (chiunque/entrambi)|"
        "di chiunque (sia/siano)",
        "by anyone|whoever owns (it/them)",
    ),
    (
        "steal_lifi gain",
        "e [segnare/aggiungere/mettere] (~li/~lo) (<in>/<to>/<on>) <yours> (tabella/)",
        "and [add] (it/them) to (yours/your table)",
    ),
    (
        "kinds",
        "(special(i/e) (compres*/inclus*))|(anche/compres*/inclus*) (gli/quelli/se) special(i/e)",
        "(including/even) specials|specials (too/included)",
    ),
    (
        "extreme",
        "(se/in caso di) (sono pari/pareggio) (,/) [scegliere] (tu/io)|"
        "[scegliere] (tu/io) (a/in caso di) parità",
        "if two or more are tied (,/) you choose (one/)",
    ),
    (
        "fight",
        "indipendentemente dalla distanza|a qualsiasi distanza (siano/si trovino/)",
        "(regardless of/at any) distance",
    ),
    (
        "summon",
        "senza (usare/spendere/bisogno <of>/) (il/un/) lifo (di/) evocazione",
        "without (a/the) summon lifo",
    ),
    ("steal_lifi erase", "[scegliere/decidere] (tu/io) (quale/quali)", "you (pick/choose) which"),
    ("its_owners", "sotto il controllo <of> {owner}", "under <his> <owner> 's control"),
    ("turns", "con {number} (fisches/fiches)", ""),
    (
        "grave",
        "(invece (di/che)/anziché) ((andare/finire/metter <it>/mandar <it>/essere"
        " (mandat*/mess*))/) (<in>/<to>) "
        "<grave>|non [andare/finire] (<in>/<to>) <grave> (ma/e/:/,)",
        "instead of ((putting/sending) <it>/going/) (in/to/into) the <grave>",
    ),
):
    fixed("segment", Remark(_about), _it, _en)


fixed("segment", Remark("destroy"), "(insieme/assieme) a (lui/lei)|con (lui/lei)", "with <it>", 2)
