### Model-translated from ../en/coach-four.ftl.

column-full = La colonne { $column } est pleine.
no-such-column = Cette grille n’a pas de colonne { $column }.
game-already-over = La partie est déjà finie.

forecast-win = Gagne en { $discs }
forecast-draw = Nul
forecast-loss = Perd en { $discs }

remark = { $headline }. { $detail }
idea-win-now = Tu peux gagner
idea-block = Tu dois bloquer
idea-two-threats = Crée deux menaces
idea-stop-two-threats = Attention au piège
idea-not-under = Ne joue pas sous une menace
idea-win = Tu as un coup gagnant
idea-win-detail =
    { $columns ->
        [1] Une seule colonne gagne, en { $discs } au mieux.
        [every] Toutes les colonnes gagnent, en { $discs } au mieux.
       *[other] { $columns } colonnes gagnent, en { $discs } au mieux.
    }
idea-draw = Tu peux tenir le nul
idea-draw-detail =
    { $columns ->
        [1] Une seule colonne le tient.
        [every] Toute colonne le tient.
       *[other] { $columns } colonnes le tiennent.
    }
idea-loss = Tiens bon
idea-loss-detail = Un jeu parfait te bat en { $discs } : fais durer.

slip-win-to-draw = Tu pouvais gagner. À présent, un jeu parfait mène au nul.
slip-win-to-loss = Tu pouvais forcer la victoire. À présent, c’est ton adversaire.
slip-draw-to-loss = Tu pouvais tenir le nul. Ton adversaire peut forcer la victoire.

grade-best = parfait
grade-good = bon
grade-oversight = oubli
grade-mistake = erreur
grade-blunder = gaffe
graded-win = Gagne en { $discs }.
graded-draw = Nul.
graded-loss = Perd en { $discs }.
graded-missed-win = Il y avait un gain en { $best }.
value-unknown = Inconnu
summary-unknown = Jusqu’au coup { $number }, la partie était trop profonde pour être notée à temps. Les étourderies restent signalées.
refutation-unknown = La colonne { $played } n’atteint pas le but.
graded-slower-win = Gagne encore, mais en { $played } au lieu de { $best }.
graded-faster-loss = Déjà perdu, mais en { $played } au lieu de { $best }.
graded-win-to-draw = Nul au lieu de gagner en { $best }.
graded-win-to-loss = Perd en { $played } au lieu de gagner en { $best }.
graded-draw-to-loss = Perd en { $played } au lieu de faire nul.
better-move = Mieux : { $column }.
better-line = Mieux : { $column }, puis { $rest }.
color-accuracy = Précision de { color-title } : { $percent } %
summary-no-moves = Aucun coup n’a été joué.
summary-no-slip = Aucune erreur : aucun coup n’a changé le résultat.
summary-win-to-draw = Au coup { $number }, { color-title } a changé une victoire en nul (colonne { $column }).
summary-win-to-loss = Au coup { $number }, { color-title } a changé une victoire en défaite (colonne { $column }).
summary-draw-to-loss = Au coup { $number }, { color-title } a changé un nul en défaite (colonne { $column }).
summary-missed-win = En théorie, aucun coup n’a changé le résultat, mais au coup { $number }, { color-title } a raté la victoire (colonne { $column }).
summary-missed-block = En théorie, aucun coup n’a changé le résultat, mais au coup { $number }, { color-title } n’a pas bloqué (colonne { $column }).
summary-played-under = En théorie, aucun coup n’a changé le résultat, mais au coup { $number }, { color-title } a joué sous une menace (colonne { $column }).
summary-missed-trap = En théorie, aucun coup n’a changé le résultat, mais au coup { $number }, { color-title } a raté un piège (colonne { $column }).
summary-allowed-trap = En théorie, aucun coup n’a changé le résultat, mais au coup { $number }, { color-title } a permis un piège (colonne { $column }).

mover-title =
    { $who ->
        [you] Tu
       *[other] { $name }
    }
moment-missed-win =
    { $who ->
        [you] { mover-title } as raté la victoire
       *[other] { mover-title } a raté la victoire
    }
moment-missed-block =
    { $who ->
        [you] { mover-title } n’as pas bloqué
       *[other] { mover-title } n’a pas bloqué
    }
moment-played-under =
    { $who ->
        [you] { mover-title } as joué sous une menace
       *[other] { mover-title } a joué sous une menace
    }
moment-missed-trap =
    { $who ->
        [you] { mover-title } as raté un piège
       *[other] { mover-title } a raté un piège
    }
moment-allowed-trap =
    { $who ->
        [you] { mover-title } as permis un piège
       *[other] { mover-title } a permis un piège
    }
moment-win-to-draw =
    { $who ->
        [you] { mover-title } as lâché la victoire
       *[other] { mover-title } a lâché la victoire
    }
moment-win-to-loss =
    { $who ->
        [you] { mover-title } passes de victoire à défaite
       *[other] { mover-title } passe de victoire à défaite
    }
moment-draw-to-loss =
    { $who ->
        [you] { mover-title } as lâché le nul
       *[other] { mover-title } a lâché le nul
    }
moment-quicker-loss =
    { $who ->
        [you] { mover-title } pouvais tenir plus longtemps
       *[other] { mover-title } pouvait tenir plus longtemps
    }
moment-only-winning-move =
    { $who ->
        [you] { mover-title } as trouvé le seul coup gagnant
       *[other] { mover-title } a trouvé le seul coup gagnant
    }
moment-only-drawing-move =
    { $who ->
        [you] { mover-title } as trouvé la seule défense
       *[other] { mover-title } a trouvé la seule défense
    }
praise-only-winning-move = La colonne { $column } garde la victoire. Toutes les autres la lâchent.
praise-only-drawing-move = La colonne { $column } tient le nul. Toutes les autres perdent.

line-direction =
    { $direction ->
        [across] à l’horizontale
        [upward] à la verticale
       *[slanting] en diagonale
    }
line-length =
    { $length ->
        [3] trois
       *[4] quatre
        [5] cinq
        [6] six
    }
in-a-line =
    { $length ->
        [3] Trois
       *[4] Quatre
        [5] Cinq
        [6] Six
    } alignés
threat-description =
    { $parity ->
        [odd] { color-title } a une menace colonne { $column }, rangée { $row } : rangée impaire.
       *[even] { color-title } a une menace colonne { $column }, rangée { $row } : rangée paire.
    }
reason-title-four = { in-a-line }
reason-title-unblocked = Menace non bloquée
reason-title-under = Sous une menace
reason-title-two-threats = Deux menaces à la fois
reason-title-stacked-threats = Menaces empilées
reason-title-zugzwang = Plus de coup sûr
reason-title-deep = { $idea }, à la fin
reason-four =
    { $who ->
        [you] Tu peux en aligner { line-length } { line-direction }, colonne { $column }, rangée { $row }.
       *[other] { $name } peut en aligner { line-length } { line-direction }, colonne { $column }, rangée { $row }.
    }
reason-unblocked =
    { $who ->
        [you] Tu en alignes { line-length } { line-direction } en jouant colonne { $column }, rangée { $row }. La colonne { $played } laisse cette case libre.
       *[other] { $name } en aligne { line-length } { line-direction } en jouant colonne { $column }, rangée { $row }. La colonne { $played } laisse cette case libre.
    }
reason-under =
    { $who ->
        [you] Tu as une menace colonne { $column }, rangée { $row }. Si un jeton tombe juste dessous, tu peux jouer dessus et en aligner { line-length } { line-direction }.
       *[other] { $name } a une menace colonne { $column }, rangée { $row }. Si un jeton tombe juste dessous, { $name } peut jouer dessus et en aligner { line-length } { line-direction }.
    }
reason-trap-open =
    { $who ->
        [you] Tu peux jouer colonne { $first }.
       *[other] { $name } peut jouer colonne { $first }.
    }
reason-trap-allowed =
    { $who ->
        [you] Après la colonne { $played }, tu peux jouer colonne { $first }.
       *[other] Après la colonne { $played }, { $name } peut jouer colonne { $first }.
    }
reason-win-open =
    { $who ->
        [you] Tu peux forcer la victoire en { $discs }, en jouant colonne { $first }.
       *[other] { $name } peut forcer la victoire en { $discs }, en jouant colonne { $first }.
    }
reason-win-allowed =
    { $who ->
        [you] Après la colonne { $played }, tu peux forcer la victoire en { $discs }, en jouant colonne { $first }.
       *[other] Après la colonne { $played }, { $name } peut forcer la victoire en { $discs }, en jouant colonne { $first }.
    }
reason-deep-win-open =
    { $who ->
        [you] C’est subtil : tu peux forcer la victoire en { $discs }, en jouant colonne { $first }.
       *[other] C’est subtil : { $name } peut forcer la victoire en { $discs }, en jouant colonne { $first }.
    }
reason-deep-win-allowed =
    { $who ->
        [you] C’est subtil : après la colonne { $played }, tu peux forcer la victoire en { $discs }.
       *[other] C’est subtil : après la colonne { $played }, { $name } peut forcer la victoire en { $discs }.
    }
reason-key-threat =
    { $turns ->
        [0] La menace à surveiller est alors en place, colonne { $column }, rangée { $row }.
        [1] La menace à surveiller arrive au coup suivant, colonne { $column }, rangée { $row }.
       *[other] La menace à surveiller se crée en { $turns } coups, colonne { $column }, rangée { $row }.
    }

ending-two-threats =
    { $when ->
        [now] Il y a alors deux menaces à la fois : colonne { $column }, rangée { $row } et colonne { $other_column }, rangée { $other_row }. Une seule se bloque.
        [always] Cela finit par deux menaces à la fois : colonne { $column }, rangée { $row } et colonne { $other_column }, rangée { $other_row }.
       *[best-defence] Avec la meilleure défense, cela finit par deux menaces à la fois : colonne { $column }, rangée { $row } et colonne { $other_column }, rangée { $other_row }.
    }
ending-stacked-threats =
    { $when ->
        [now] Deux menaces sont alors empilées colonne { $column }. Bloquer la rangée { $lower } ouvre la { $upper }.
        [always] Cela finit par deux menaces empilées colonne { $column } : bloquer la rangée { $lower } ouvre la { $upper }.
       *[best-defence] Avec la meilleure défense, cela finit par deux menaces empilées colonne { $column } : bloquer la rangée { $lower } ouvre la { $upper }.
    }
ending-zugzwang =
    { $when ->
        [now]
            { $who ->
                [you] Sans coup sûr, tu dois alors jouer sous une menace : colonne { $column }, rangée { $row }.
               *[other] Sans coup sûr, { $name } doit alors jouer sous une menace : colonne { $column }, rangée { $row }.
            }
        [always]
            { $who ->
                [you] À court de coups sûrs, tu devras jouer sous une menace : colonne { $column }, rangée { $row }.
               *[other] À court de coups sûrs, { $name } devra jouer sous une menace : colonne { $column }, rangée { $row }.
            }
       *[best-defence]
            { $who ->
                [you] Avec la meilleure défense, tu finis à court de coups sûrs et dois jouer sous une menace : colonne { $column }, rangée { $row }.
               *[other] Avec la meilleure défense, { $name } finit à court de coups sûrs et doit jouer sous une menace : colonne { $column }, rangée { $row }.
            }
    }
plan-wins =
    { $who ->
        [you] Réponds juste au-dessus de chaque coup : tu auras les cases de ta couleur, et tu gagneras.
       *[other] En répondant juste au-dessus de chaque coup, { $name } a les cases de sa couleur, et gagne.
    }
plan-draws =
    { $who ->
        [you] Réponds juste au-dessus de chaque coup : tu auras les cases de ta couleur, et tu ne pourras pas perdre.
       *[other] En répondant juste au-dessus de chaque coup, { $name } a les cases de sa couleur, et ne peut pas perdre.
    }
plan-pairs = Mais si deux cases sont reliées, on répond à un coup dans l’une en jouant l’autre.
row-rule =
    { $color ->
        [red] Cette rangée impaire revient à Rouge quand la grille se remplit.
       *[yellow] Cette rangée paire revient à Jaune quand la grille se remplit.
    }

advice-block-is-not-enough = Bloquer ne suffit pas
advice-no-safe-move = Plus aucun coup sûr
advice-trap = Tends un piège
advice-trap-coming = Un piège se referme
advice-make-winning-threat = Crée la menace qui gagne
advice-keeps-threat = Garde ta menace en réserve
advice-forces-block = Force à bloquer
advice-makes-threat = Crée une menace en réserve
advice-stops-threat = Empêche une menace de naître
advice-builds-threat = Prépare une menace
advice-their-threat = Surveille la ligne adverse
outlook-win =
    { $columns ->
        [1] Une seule colonne force la victoire, en { $discs } coups.
        [every] Toute colonne force la victoire, la meilleure en { $discs } coups.
       *[other] { $columns } colonnes forcent la victoire, la meilleure en { $discs } coups.
    }
outlook-loss =
    { $discs ->
        [one] Un jeu parfait te bat en { $discs } coup.
       *[other] Un jeu parfait te bat en { $discs } coups.
    }
outlook-draw =
    { $columns ->
        [1] Une seule colonne tient le nul.
        [every] Toute colonne tient le nul.
       *[other] { $columns } colonnes tiennent le nul.
    }
clue-win-now = Un jeton de plus en aligne { line-length } { line-direction }.
clue-block = Ton adversaire va en aligner { line-length } { line-direction }.
clue-facing-two-threats = Ton adversaire a deux menaces à la fois, et tu ne peux en bloquer qu’une.
clue-facing-stack = Ton adversaire a deux menaces, l’une sur l’autre. Bloquer celle du bas ouvre celle du haut.
clue-no-safe-move = Tous les coups qui restent tombent juste sous une menace adverse.
clue-two-threats = Un coup te donne deux façons de gagner, et une seule peut être bloquée. L’une est { line-direction }.
clue-stack = Un coup te donne deux menaces, l’une sur l’autre. Celle du bas est en rangée { $row }.
clue-zugzwang = Après le bon coup, ton adversaire devra jouer sous une de tes menaces.
clue-forcing-trap = Tu peux gagner en { $discs } coups. Commence par une menace qui force à bloquer, et vise une ligne de { line-length } { line-direction } passant par la rangée { $row }.
clue-quiet-trap = Tu peux gagner en { $discs } coups. Commence par un coup calme, sans rien à bloquer, et vise une ligne de { line-length } { line-direction } passant par la rangée { $row }.
clue-waiting-trap = Tu peux gagner en { $discs } coups. Compte les coups sûrs, et laisse ton adversaire jouer sous une menace en rangée { $row }.
clue-trap-coming = Ton adversaire peut forcer la victoire en { $discs } coups, avec une menace { line-direction }, rangée { $row }. Tiens le plus longtemps possible.
clue-stops-trap = Un coup distrait, et ton adversaire gagne en { $discs } coups. Regarde sa ligne { line-direction }, qui passe par la rangée { $row }.
clue-make-winning-threat = Tu peux créer une menace { line-direction }, rangée { $row }. Bien jouée, elle peut décider de la partie.
clue-keep-winning-threat = Tu as une menace { line-direction }, rangée { $row }. Bien jouée, elle peut décider de la partie.
clue-forces-block = Tu peux créer une menace { line-direction }, rangée { $row }, qui force à bloquer aussitôt.
clue-makes-threat = Tu peux créer une menace { line-direction }, rangée { $row }, encore hors de portée des jetons.
clue-stops-threat = Ton adversaire a deux jetons alignés { line-direction }. Un troisième créerait une menace en rangée { $row } : prends sa place.
clue-not-under = Ton adversaire a une menace colonne { $column }, rangée { $row }. Un jeton juste dessous lui permet de jouer dessus et d’en aligner { line-length }.
clue-keeps-threat = Tu as une menace colonne { $column }, rangée { $row }. Si tu joues juste dessous, ton adversaire peut la bloquer.
clue-most-lines =
    { $lines ->
        [one] Cherche le coup qui entre dans le plus de lignes de { line-length } encore possibles pour toi. Ici, cela fait { $lines } ligne.
       *[other] Cherche le coup qui entre dans le plus de lignes de { line-length } encore possibles pour toi. Ici, cela fait { $lines } lignes.
    }
clue-long-win =
    { $turns ->
        [one] Avec un jeu parfait, tu peux créer la menace décisive en { $turns } coup, { line-direction }, rangée { $row }.
       *[other] Avec un jeu parfait, tu peux créer la menace décisive en { $turns } coups, { line-direction }, rangée { $row }.
    }
clue-long-loss =
    { $turns ->
        [0] Bien jouée, la menace adverse { line-direction }, rangée { $row }, peut décider de la partie.
        [1] Le prochain coup adverse peut créer la menace décisive, { line-direction }, rangée { $row }.
       *[other] Avec un jeu parfait, ton adversaire peut créer la menace décisive en { $turns } coups, { line-direction }, rangée { $row }.
    }
clue-avoids-loss =
    { $discs ->
        [one] Une erreur peut te faire perdre en { $discs } coup, sur une menace { line-direction }, rangée { $row }.
       *[other] Une erreur peut te faire perdre en { $discs } coups, sur une menace { line-direction }, rangée { $row }.
    }
clue-only-value = Avec un jeu parfait, tous les coups mènent au nul.
answer-win-now = La colonne { $best } en aligne { line-length } { line-direction }.
answer-block = La colonne { $best } bloque la menace en rangée { $row }.
answer-block-is-not-enough = La colonne { $best } bloque une menace. Ton adversaire peut encore rater l’autre.
answer-no-safe-move = La colonne { $best } en vaut une autre. Ton adversaire peut encore rater la victoire.
answer-holds-out = La colonne { $best } résiste le mieux.
answer-try = Essaie la colonne { $best }.
answer-unproved = Ce coup semble le meilleur, mais ce n’est pas prouvé.
answer-holds-draw = La colonne { $best } tient le nul.
answer-wins =
    { $columns ->
        [1] Seule la colonne { $best } gagne.
       *[other] La colonne { $best } gagne le plus vite.
    }
answer-stops-trap = Si tu joues colonne { $best }, ton adversaire ne gagne pas en { $discs }.
answer-makes-winning-threat = Jouer en { $best } crée une menace colonne { $column }, rangée { $row }.
answer-keeps-winning-threat = Elle garde ta menace colonne { $column }, rangée { $row }.
answer-forces-block = Jouer en { $best } crée une menace colonne { $column }, rangée { $row }, et ton adversaire doit la bloquer.
answer-makes-threat = Jouer en { $best } crée une menace colonne { $column }, rangée { $row }. Ton adversaire doit alors éviter la case du dessous.
answer-stops-threat = Jouer en { $best } prend la case qui donnerait à ton adversaire une menace colonne { $column }, rangée { $row }.
answer-not-under = Jouer en { $best } laisse la menace colonne { $column }, rangée { $row } hors de portée de ton adversaire.
answer-keeps-threat = Jouer en { $best } garde ta menace colonne { $column }, rangée { $row }.
answer-line = Les coups des deux camps jusqu’à cette menace : { $line }.
answer-long-win =
    { $turns ->
        [one] Après { $turns } coup parfait, tu peux avoir une menace colonne { $column }, rangée { $row }.
       *[other] Après { $turns } coups parfaits, tu peux avoir une menace colonne { $column }, rangée { $row }.
    }
answer-long-loss =
    { $turns ->
        [one] La colonne { $best } résiste le mieux. Après { $turns } coup parfait, ton adversaire peut avoir une menace colonne { $column }, rangée { $row }.
       *[other] La colonne { $best } résiste le mieux. Après { $turns } coups parfaits, ton adversaire peut avoir une menace colonne { $column }, rangée { $row }.
    }
answer-near-win = Un jeu parfait peut donner { $line }, puis tu as une menace colonne { $column }, rangée { $row }.
answer-near-loss =
    { $turns ->
        [0] La colonne { $best } résiste le mieux à la menace colonne { $column }, rangée { $row }.
       *[other] La colonne { $best } résiste le mieux. Un jeu parfait peut donner { $line }, puis ton adversaire a une menace colonne { $column }, rangée { $row }.
    }

four-puzzle-range = Gagne en { $least }–{ $most }
four-puzzle-prompt = Tu joues { color-noun }. Une seule colonne gagne contre toute défense.
four-puzzle-prompt-at-once = Tu joues { color-noun }. Une seule colonne gagne tout de suite.
four-puzzle-praise = Aucune défense n’y pouvait rien.
four-defence = Trouve la seule défense
four-defence-prompt = Tu joues { color-noun }. Toutes les colonnes sauf une perdent en 3 coups au plus.
four-defence-praise = Toute autre colonne perdait.
four-retry-prompt = { color-title } a joué colonne { $column } au coup { $number }. Trouve mieux.
four-retry-draw = Tiens le nul
four-retry-draw-praise = Cette colonne tient le nul.
four-retry-win = Joue gagnant
four-retry-win-praise = Cette colonne garde la victoire.
four-retry-last = Résiste mieux
four-retry-last-praise = Cette colonne résiste mieux.
four-retry-four = Aligne-en { line-length }
four-retry-four-praise = { in-a-line } ! Cherche d’abord si tu peux gagner.
four-retry-block = Trouve où bloquer
four-retry-block-praise = Cette menace est bloquée, mais une autre peut suivre. Après chaque coup adverse, cherche ce qu’il menace.
four-retry-under = Ne joue pas sous la menace
four-retry-under-praise = La menace reste hors de portée. Regarde la case au-dessus de celle où tombe ton jeton.
four-retry-trap = Gagne en 2
four-retry-escape = Déjoue le piège
four-retry-escape-praise = Ton adversaire ne gagne plus en 2.
puzzle-idea-four = L’idée : en aligner quatre.
puzzle-idea-two-threats = L’idée : deux menaces à la fois. On ne pouvait en bloquer qu’une.
puzzle-idea-stacked-threats = L’idée : des menaces empilées. Bloquer celle du bas ouvrait celle du haut.
puzzle-idea-zugzwang = L’idée : ne laisser aucun coup sûr. Ton adversaire a dû jouer sous une menace.
refutation-loss =
    { $discs ->
        [1] Après la colonne { $played }, { color-noun } gagne aussitôt avec la { $reply }.
       *[other] Après la colonne { $played }, { color-noun } répond par la { $reply } et peut forcer la victoire en { $discs }.
    }
refutation-draw = Après la colonne { $played }, { color-noun } répond par la { $reply } et peut tenir le nul.
refutation-slow-win = Après la colonne { $played }, { color-noun } répond par la { $reply }, et tu gagnes trop tard.
refutation-board-full = Après la colonne { $played }, la grille est pleine et personne n’a gagné.
