### Model-translated from ../en/four.ftl.

four-rules = Tour à tour, on lâche un jeton dans une colonne ; Rouge commence. Aligne 4 jetons à l’horizontale, à la verticale ou en diagonale et tu gagnes. D’autres grilles en demandent trois, cinq ou six. Clique sur une colonne, ou touche-la et lève le doigt.
four-rule-on-board = Aligne 4 jetons à l’horizontale, à la verticale ou en diagonale. Choisis une colonne.
four-keys-digits = 1 à 9, 0
four-keys-digits-action = Jouer cette colonne
four-keys-arrows = ← →, Entrée
four-keys-arrows-action = Choisir une colonne, et jouer
four-keys-hint-action = Indice : l’idée, puis la colonne
four-keys-threats = T
four-keys-threats-action = Voir ou cacher les menaces

who-plays = Qui joue ?
person = Humain
computer = Ordinateur
swap-colors = Inverser
colors-swapped = Les couleurs sont inversées. { $name } commence.
start = Jouer
move-order =
    { $color ->
        [red] Commence
       *[yellow] Joue en second
    }
choice-for-color = { color-title } : { $choice }
name-for-color = Nom de { color-title }

rematch = Revanche
seat-winner = Victoire
seat-waiting = Attend
seat-paused = En pause
seat-thinking = Réfléchit…
seat-your-move = À toi
play-from-here-question = Tu prends { color-noun }, qui doit jouer. Contre quel niveau ?

banner-draw = Match nul
banner-color-wins = { color-title } gagne !
banner-you-win = Tu gagnes !
banner-name-wins = { $name } gagne !
summary-players = { $red } contre { $yellow }
summary-you-won = Gagné
summary-won = { $name } a gagné
summary-drawn = Nul
summary-moves-so-far =
    { $moves ->
        [one] { $moves } coup joué
       *[other] { $moves } coups joués
    }

coach-near-dangers = Coach : dangers
coach-warnings = Coach : alertes
coach-values = Coach : valeurs
coaching-off = Non
coaching-off-meaning = Le coach ne parle que si tu demandes un indice.
coaching-near-dangers = Dangers
coaching-near-dangers-meaning = Il te prévient en cas d’oubli, ou si tu peux perdre en trois coups au plus, et dessine le danger.
coaching-warnings = Alertes
coaching-warnings-meaning = Il te prévient aussi quand un coup lâche la victoire ou le nul, même si la raison est lointaine.
coaching-values = Valeurs
coaching-values-meaning = Sous chaque colonne, le résultat avec un jeu parfait.
play-column = Joue colonne { $column }
take-back = Annuler
touch-to-block = Touche la case fléchée pour jouer plutôt là.
touch-to-block-and-lose = Touche la case fléchée pour y jouer. Cela compte comme une défaite.
play-on = Continuer
taken-back-caption = Pourquoi pas la { $column }
to-move-caption = À { color-title } de jouer
inquiry-caption = Si { color-noun } joue colonne { $column }
inquiry-draw = Nul
inquiry-draw-detail = Après ce coup, aucun camp ne peut forcer la victoire. Avec un jeu parfait, la grille se remplit.
not-proved = Pas encore connu
proved-win = { color-title } peut forcer le gain
values-unknown-detail = Une colonne marquée ? était trop profonde pour être calculée à temps.
move-unknown-detail = Ce coup était trop profond pour être calculé à temps.
think-longer = Réfléchir plus ({ $seconds } s)
values-caption-pick = Valeurs pour { color-noun }, en jeu parfait. Choisis-en une à expliquer.
ask-for-reason = Pourquoi la { $column }
value-win-in = Gagne
value-lose-in = Perd

threats = Menaces
show-threats = Montrer toutes les menaces
threats-on-notice = Les menaces sont visibles. En cours de jeu, c’est une aide.
threats-off-notice = Menaces cachées.
row-odd = impair
row-even = pair
drawing-legend =
    { $moves ->
        [1] Le jeton marqué 1 n’est pas encore joué.
       *[other] Les jetons numérotés sont les coups à venir.
    }

habit-win = Avant chaque coup, cherche une colonne qui gagne tout de suite.
habit-block = Avant chaque coup, cherche où ton adversaire pourrait gagner, et joue là d’abord.
habit-not-under = Avant de lâcher un jeton, regarde la case au-dessus : ton adversaire peut-il y gagner ?
habit-make-two-threats = Cherche un coup qui te donne deux façons de gagner à la fois.
habit-stop-two-threats = Repère les lignes qui donneraient à ton adversaire deux façons de gagner, et coupes-en une tôt.
habit-make-stack = Quand tu as une menace, essaie d’en créer une autre juste dessus ou dessous.
habit-stop-stack = Si ton adversaire peut avoir deux menaces dans une colonne, coupe tôt l’une des lignes.
habit-count = Quand les coups sûrs se font rares, compte-les. Qui n’en a plus doit jouer sous une menace.

set-up-position = Placer…
editor-title = Créer une position
editor-erase = Gomme
editor-clear = Vider la grille
editor-analyse = Analyser
editor-empty = Une grille vide
editor-help = Choisis une couleur, puis les cases de ses jetons. Rouge est le camp qui a commencé.
editor-to-move = À { color-title } de jouer
editor-won = { color-title } a gagné
editor-impossible = Position impossible
editor-floating = Le jeton colonne { $column }, rangée { $row } flotte : la case du dessous est vide.
editor-counts = Rouge en a { $red } et Jaune { $yellow }. Rouge commence : il a donc autant de jetons que Jaune, ou un de plus.
editor-yellow-began = Rouge en a { $red } et Jaune { $yellow }, mais Rouge commence. Ajoute un jeton rouge, ou inverse les couleurs si Jaune a commencé.
editor-play-after-win = { color-title } a une ligne gagnante, et des jetons ont été joués après.
editor-both-have-a-line = Les deux camps ont une ligne gagnante, mais la première finit la partie.
editor-unreachable = Le compte est bon, mais ces jetons n’ont pas pu être joués tour à tour, Rouge d’abord. Si Jaune a commencé, inverse les couleurs.

key-moments = MOMENTS CLÉS
find-better-move = Trouver mieux
show-me = Montrer
try-to-defend = Défendre
lesson-link = Leçon : { $title }
move-caption = Coup { $number }
moment-caption = Coup { $number } · { $title }
line-caption = Jeu parfait · { $shown } sur { $moves }
defence-caption = Tu défends avec { color-noun }
defence-headline = Peux-tu arrêter { color-noun } ?
defence-detail =
    { $discs ->
        [1] Choisis une colonne. L’ordinateur joue { color-noun }, et un seul jeton lui suffit.
       *[other] Choisis une colonne. L’ordinateur joue { color-noun }, et { $discs } jetons au plus lui suffisent.
    }
defence-over = Le piège s’est refermé
defence-over-detail = De là, rien n’arrête { color-noun }.
defence-decided-at = Tout s’est joué au coup { $number }.
defend-again = Autre défense
review-working-detail = Le premier moment clé s’affiche dans un instant.
review-standing = Pour { color-noun } : { $standing }
show-better-line = Bon coup
review-start = Le départ
review-start-detail = Navigue avec ← et →, ou essaie un coup sur la grille.
review-played = { color-title } en { $column } : { $grade }
percent = { $percent } %
your-accuracy = Ta précision
accuracy-of = Précision : { $name }

spoken-columns = De bas en haut. { $columns }
spoken-column =
    { $count ->
        [0] Colonne { $column } : vide.
       *[other] Colonne { $column } : { $discs }.
    }
spoken-drop = { color-title } joue colonne { $column }, rangée { $row }.
spoken-value = Colonne { $column } pour { color-noun } : { $value }
spoken-coming-move = À venir, { $number } : { color-noun } colonne { $column }, rangée { $row }
spoken-editor-disc = Colonne { $column }, rangée { $row } : { color-noun }
spoken-editor-empty = Colonne { $column }, rangée { $row } : vide
spoken-marked-cell = Case marquée : colonne { $column }, rangée { $row }
spoken-grade = Note du coup { $number } : { $grade }
spoken-speech = { $name } dit : { $words }
