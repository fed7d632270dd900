### Model-translated from ../en/story.ftl.

grade-defence = défense
nothing-at-stake = Aucun enjeu
summary-kept-win = { color-title } pouvait forcer la victoire dès le départ, et ne l’a jamais lâchée.

story-start = Le départ
story-moves = Coups { $earlier } et { $last }
story-end = La fin

story-left-opening =
    { $who ->
        [you] Tu as quitté ton ouverture
       *[other] { $name } a quitté l’ouverture
    }
story-last-chance = La dernière chance de couper la ligne
story-blocks =
    { $who ->
        [you] Tu as dû bloquer
       *[other] { $name } a dû bloquer
    }
story-threat-at-start = Une menace attend déjà
story-threat =
    { $who ->
        [you] Tu as créé une menace en réserve
       *[other] { $name } a créé une menace en réserve
    }
story-row-threat =
    { $color ->
        [red] { mover-title } { $who ->
            [you] as
           *[other] a
        } créé une menace impaire
       *[yellow] { mover-title } { $who ->
            [you] as
           *[other] a
        } créé une menace paire
    }
story-undercuts =
    { $who ->
        [you] Tu as menacé par-dessous
       *[other] { $name } a menacé par-dessous
    }
story-held = Une menace n’a rien donné
story-no-safe-move =
    { $who ->
        [you] Tu n’avais plus de coup sûr
       *[other] { $name } n’avait plus de coup sûr
    }
story-full = La grille s’est remplie
story-unfinished = La partie s’arrête ici

story-not-the-opening = La colonne { $played } n’est pas le coup de l’ouverture.
story-opening-plays = L’ouverture joue la colonne { $best }.
story-no-harm = Ce coup n’a rien coûté.
story-avoids-it = La colonne { $best } évite cela.
story-standing-unknown = On ne sait pas qui peut forcer le gain d’ici.
story-had-slipped = { $name } avait fait une erreur au coup { $number }.
story-now-loses =
    { $who ->
        [you] Après la colonne { $played }, tu peux forcer la victoire en { $discs }.
       *[other] Après la colonne { $played }, { $name } peut forcer la victoire en { $discs }.
    }
story-missed = Il y avait une victoire en { $discs }, et la colonne { $played } l’a laissée passer.
story-left-open = Il ne manquait qu’un jeton à une ligne { line-direction }, et la colonne { $played } a laissé sa case libre.
story-went-under = La colonne { $played } a ouvert la case du dessus, rangée { $row }, où un jeton en aligne { line-length } { line-direction }.
story-gave-cell = Ce coup a offert la case du dessus, rangée { $row }, qui a servi à la ligne gagnante.
story-spoilt-threat = Ce coup est tombé juste sous la menace de son propre camp, rangée { $row }, qui pouvait alors être bloquée.
story-best-defence = Contre la meilleure défense, c’était en { $discs }.
story-keeps-win = La colonne { $best } garde la victoire.

story-line =
    { $who ->
        [you] Ta ligne gagnante allait { line-direction }, de la colonne { $column }, rangée { $row } à la colonne { $other_column }, rangée { $other_row }.
       *[other] { $name } a gagné avec une ligne { line-direction }, de la colonne { $column }, rangée { $row } à la colonne { $other_column }, rangée { $other_row }.
    }
story-chance = La dernière chance de la couper tôt était le coup { $number }, colonne { $column }.
story-chance-here = La colonne { $column } l’aurait coupée ici.
story-chance-saves = Cela aurait tenu au moins le nul.
story-chance-fails = Mais contre le meilleur jeu, cela perd aussi.
story-no-chance = Aucune de ses cases ne pouvait être prise sans danger avant qu’elle devienne une menace.

story-threat-place = Elle attend colonne { $column }, rangée { $row }, pour en aligner { line-length } { line-direction }.
story-keep-out = L’autre camp doit éviter la case du dessous.
story-second-threat = Une deuxième attend colonne { $column }, rangée { $row }.
story-above = La menace de { color-title } colonne { $column }, rangée { $row } est plus haut, et celle du bas passe en premier.
story-no-odd-threat = Rouge n’a aucune menace sur une rangée impaire à lui opposer.
story-odd-beats-even = La menace de Jaune sur une rangée paire ne fait pas le poids.
story-not-enough = Cela ne suffisait pas à gagner : la partie pouvait encore être sauvée.
story-held-detail =
    { $number ->
        [0] La menace de { color-title } colonne { $column }, rangée { $row } attendait depuis le départ, et la voilà bloquée.
       *[other] La menace de { color-title } colonne { $column }, rangée { $row } attendait depuis le coup { $number }, et la voilà bloquée.
    }

story-four = Le dernier jeton en a aligné { line-length } { line-direction }, colonne { $column }, rangée { $row }.
story-forced =
    { $count ->
        [1] Le coup { $numbers } était un blocage forcé.
       *[other] Ces coups étaient des blocages forcés : { $numbers }.
    }
story-two-threats =
    { $number ->
        [0] Dès le départ,
       *[other] Après le coup { $number },
    } deux menaces étaient ouvertes : colonne { $column }, rangée { $row } et colonne { $other_column }, rangée { $other_row }. Une seule pouvait être bloquée.
story-stacked-threats =
    { $number ->
        [0] Dès le départ,
       *[other] Après le coup { $number },
    } deux menaces étaient empilées colonne { $column }. Bloquer la rangée { $row } ouvre la rangée { $other_row }.
story-gave-up =
    { $who ->
        [you] Au coup { $number }, tu as abandonné ta menace de la colonne { $column } en jouant dessous.
       *[other] Au coup { $number }, { $name } a abandonné sa menace de la colonne { $column } en jouant dessous.
    }
story-ran-out = Au coup { $number }, chaque colonne libre menait sous une menace. La colonne { $column } a ouvert la case gagnante, rangée { $row }.
story-blocks-made = Menaces bloquées : { $red } par Rouge et { $yellow } par Jaune.
story-no-room =
    { $number ->
        [0] Dès le départ,
       *[other] Après le coup { $number },
    } aucun camp n’avait la place d’en aligner { line-length }.
story-standing =
    { $who ->
        [you] Tu peux forcer la victoire en { $discs }.
       *[other] { $name } peut forcer la victoire en { $discs }.
    }
story-standing-draw = Avec le meilleur jeu, c’est un nul.

loss-cause =
    { $cause ->
        [oversight] Un oubli
        [trap] Un piège
        [stacked_threats] Des menaces empilées
        [odd_threat] Une menace impaire
        [even_threat] Une menace paire
        [undercut] Une menace par-dessous
       *[opening] L’ouverture
    }
loss-cause-commonest =
    { $cause ->
        [oversight] Tu perds surtout sur des oublis.
        [trap] Tu perds surtout sur des pièges.
        [stacked_threats] Tu perds surtout sur des menaces empilées.
        [odd_threat] Tu perds surtout sur des menaces impaires.
        [even_threat] Tu perds surtout sur des menaces paires.
        [undercut] Tu perds surtout sur des menaces placées sous les tiennes.
       *[opening] Tu perds surtout dans l’ouverture.
    }
