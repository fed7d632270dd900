### Model-translated from ../en/career.ftl.

opponents = Adversaires
who-will-you-play = Qui veux-tu défier ?
two-at-this-screen = À deux ici
character-and-level = { $name } · { $level }
next-opponent-tag = SUIVANT
opponent-rating = { $name } a une cote de { $points } sur notre échelle.
you-start = Tu commences
opponent-starts = { $name } commence
star-rules = Une étoile si tu gagnes, deux sans aide, trois si en plus tu joues en second.
star-rules-perfect = Commence : une étoile si tu gagnes, deux sans aide, trois après trois fois.
rated-coach-off = Partie classée, sauf si tu annules ou te fais aider.
rated-near-dangers = Partie classée. Le coach ne compte comme une aide que s’il a parlé.
rated-not = Ce coach compte comme une aide : la partie n’est pas classée.
rated-only-classic = Seule la partie classique compte pour ton classement et tes étoiles. Celle-ci a son propre bilan.

game-rated = Partie classée
game-not-rated = Non classée
game-rated-if-lost = Classée si tu perds
game-rated-already = Déjà classée
cost-rating = non classée
cost-rated-loss = vaut défaite
cost-points = baisse ta cote
cost-star = coûte 1 étoile
cost-stars = coûte des étoiles
cost-help = c’est une aide
forfeit-question = Compter une défaite ?
forfeit-by-leaving = Ta partie classée est perdue en trois coups au plus. Si tu en commences une autre, elle compte comme une défaite.
forfeit-by-undo = Cette partie classée est perdue en trois coups au plus. Si tu annules un coup, elle compte comme une défaite.
forfeit-anyway = Oui, la compter

ending-first-win = 1re victoire !
ending-new-star = +1 étoile !
ending-beaten = Tu as battu { $name } !
ending-feat = Peu de gens y arrivent
ending-draw = Nul contre { $name }
ending-draw-detail = Personne n’a complété de ligne.
ending-loss = { $name } a gagné
ending-loss-detail = Le bilan reprend chaque coup.
ending-aided = Avec aide : partie non classée.
play-opponent = Défier { $name }
next-star-unaided = Étoile suivante : gagne sans aide.
next-star-unaided-first = Étoile suivante : commence et gagne sans aide.
next-star-second = Étoile suivante : gagne en second, sans aide.
next-star-three-wins = Étoile suivante : 3 victoires en premier, sans aide.
rated-as-loss-notice = Tu allais perdre en trois coups au plus : c’est une défaite.

rating-none = Pas de cote
rating-provisional = Cote : environ { $points }
rating-settled = Cote { $points }
rating-rose = Ta cote monte de { $change } et passe à { $points }.
rating-fell = Ta cote baisse de { $change } et passe à { $points }.
rating-stayed = Ta cote reste à { $points }.
stars-earned =
    { $stars ->
        [one] { $stars } étoile sur 3
       *[other] { $stars } étoiles sur 3
    }
star-count =
    { $stars ->
        [0] Aucune étoile
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }

for-you = Pour toi
rated-puzzle-caption = { $difficulty } · { $rating }
first-try-counts = Seul le premier essai compte.
by-difficulty = Par difficulté
by-difficulty-detail = Du tout doux à l’infernal
by-idea = Par idée
by-idea-detail = Travaille une astuce
idea-count =
    { $count ->
        [one] { $count } idée
       *[other] { $count } idées
    }
about-four = Aligne-en 4
about-four-detail = Trouve la colonne gagnante
about-two-threats = Deux menaces
about-two-threats-detail = On n’en bloque qu’une
about-stacked = Menaces empilées
about-stacked-detail = L’une juste sur l’autre
about-zugzwang = Aucun coup sûr
about-zugzwang-detail = Ne laisse aucune issue
about-defence = La seule défense
about-defence-detail = Une colonne te sauve

daily-solved = ✓ Résolu
daily-star-rules = Trois étoiles au premier essai, sans indice.
streak =
    { $days ->
        [0] Pas de série
        [one] Série de { $days } jour
       *[other] { $days } jours de suite
    }
past-dailies = Défis passés
past-dailies-detail = Rattrape les jours manqués
previous-month = Mois précédent
next-month = Mois suivant
calendar-note = Choisis un jour. Seul le défi du jour prolonge ta série.
shared-daily-title = { app-title } · { $game } · { $date } { $year }
shared-daily-streak = 🔥 { $days } jours de suite

your-mistakes = Tes erreurs
mistakes-due =
    { $count ->
        [0] Aucune
       *[other] { $count } à rejouer
    }
no-mistakes-notice = Rien à rejouer aujourd’hui. Une erreur faite en partie revient ici le lendemain, sous forme de défi.
mistake-returns =
    { $days ->
        [one] Tu reverras ce défi demain.
       *[other] Tu reverras ce défi dans { $days } jours.
    }
mistake-learnt = Tu as compris ce défi : il ne reviendra plus.

rating-note = D’après tes parties sans aide contre l’ordinateur. L’échelle est la nôtre.
rating-graph-empty = Finis une partie contre l’ordinateur, et ta courbe commencera ici.
spoken-rating-graph = Courbe de ta cote. Parties classées : { $results }
fact-stars = Étoiles
stars-of = { $stars } sur { $count }
fact-oversight = Erreur fréquente
habit-and-times =
    { $times ->
        [1] { $habit }, dans 1 partie
       *[other] { $habit }, dans { $times } parties
    }
often-missed-win = Rater la victoire
often-missed-block = Ne pas bloquer
often-played-under = Jouer sous une menace
often-missed-trap = Rater un piège
often-allowed-trap = Tomber dans un piège
previous-board = Plateau précédent
next-board = Plateau suivant
best-scores-note = Le moins de pions, par trou de départ.
spoken-best-from = Ton record depuis { $hole } : { $pegs }
