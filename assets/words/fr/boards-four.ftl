### Model-translated from ../en/boards-four.ftl.

board-heading = Grille
board-and-start = Grille et départ
board-choice = Grille : { $board }
board-with-line = { $size }, { line-length } alignés
board-with-start =
    { $start ->
        [swap] { $board }, échange
       *[fair] { $board }, départ égal
    }
board-small = Petite
board-classic = Classique
board-roomy = Large
board-large = Grande
board-five = Cinq
board-columns = Colonnes
board-rows = Rangées
board-line = Alignés pour gagner
best-play-wins =
    { $color ->
        [red] Sur la grille vide, Rouge, qui commence, gagne avec un jeu parfait.
       *[yellow] Sur la grille vide, Jaune, qui joue en second, gagne avec un jeu parfait.
    }
best-play-draws = Avec un jeu parfait, cette grille donne une partie nulle.
best-play-unknown = Le jeu ne sait pas qui gagne sur cette grille avec un jeu parfait.
start-heading = Comment la partie commence
start-usual = Normal
start-swap = Échange
start-fair = Départ égal
start-usual-meaning = Rouge commence sur la grille vide.
start-swap-meaning = Un joueur place les trois premiers jetons, puis l’autre choisit sa couleur.
start-fair-meaning = Quelques jetons sont placés au hasard, de sorte qu’un jeu parfait mène à la nulle.
no-fair-start = Cette grille n’a pas de départ égal, car aucun ne se prouve assez vite.
fair-start-detail = Ces jetons sont placés au hasard. Avec un jeu parfait, personne ne gagne d’ici.
swap-places =
    { $who ->
        [you] Tu places trois jetons
       *[other] { $name } place trois jetons
    }
swap-places-detail =
    { $who ->
        [you] Rouge, jaune, rouge. Puis tu choisis ta couleur.
       *[other] Rouge, jaune, rouge. Puis { $name } choisit sa couleur, alors garde l’équilibre.
    }
swap-chooses =
    { $who ->
        [you] Choisis ta couleur
       *[other] { $name } choisit sa couleur
    }
swap-chooses-detail = Rouge a deux jetons, et c’est à Jaune de jouer.
take-color =
    { $color ->
        [red] Prendre Rouge
       *[yellow] Prendre Jaune
    }
swap-done =
    { $who ->
        [you] Tu joues { color-noun }
       *[other] { $name } joue { color-noun }
    }
swap-done-detail = { $other }. C’est à Jaune de jouer.
swap-placer = Place trois jetons
swap-chooser = Choisit sa couleur
change-places = Changer de place
