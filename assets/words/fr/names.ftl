### Model-translated from ../en/names.ftl.

game-four = Puissance 4
game-pegs = Solitaire

color-noun =
    { $color ->
        [red] Rouge
       *[yellow] Jaune
    }
color-title =
    { $color ->
        [red] Rouge
       *[yellow] Jaune
    }

seat-you = Toi
seat-numbered = Joueur { $number }

level-random = Hasard
level-gentle = Gentil
level-beginner = Débutant
level-easy = Facile
level-medium = Moyen
level-hard = Fort
level-expert = Expert
level-perfect = Parfait
character-random = Dé
character-gentle = Lapin
character-beginner = Poussin
character-easy = Crapaud
character-medium = Renard
character-hard = Ours
character-expert = Hibou
character-perfect = Joyau

level-description-random = Lâche ses jetons au hasard.
level-description-gentle = Pour les petits : il rate souvent une menace.
level-description-beginner = Gagne s’il peut et te bloque, mais sans plan.
level-description-easy = Joue bien, mais tombe dans les pièges.
level-description-medium = Voit les pièges simples, et tend les siens.
level-description-hard = Voit loin, et punit les erreurs.
level-description-expert = Connaît ses ouvertures, lâche rarement la victoire.
level-description-perfect = Infaillible. S’il commence, il gagne.
level-strongest = Le plus fort
level-description-no-book = Calcule loin, et laisse rarement filer un gain.
level-description-strongest = Ne se trompe plus dès qu’il voit la fin de la partie.

board-french = Français
board-wiegleb = Wiegleb
board-asymmetric = Asymétrique
board-english = Anglais
board-diamond = Losange
board-triangle = Triangle
board-triangle21 = Triangle 21
board-triangle28 = Triangle 28
board-square36 = Carré 36
board-hexagon37 = Hexagone
board-custom = Perso
board-custom-triangular = Perso triangulaire
figure-cross = Croix
figure-plus = Plus
figure-fireplace = Cheminée
figure-pyramid = Pyramide
figure-arrow = Flèche
figure-diamond = Losange

difficulty-1 = Tout doux
difficulty-2 = Facile
difficulty-3 = Moyen
difficulty-4 = Dur
difficulty-5 = Infernal

date-day =
    { $day ->
        [1] 1er { month-name }
       *[other] { $day } { month-name }
    }
date-today = aujourd’hui
date-yesterday = hier
date-moment =
    { $day ->
        [1] 1er { month-short } { $year }, { $time }
       *[other] { $day } { month-short } { $year }, { $time }
    }
date-with-weekday = { weekday-name } { date-day }
date-month = { month-name } { $year }
weekday-name =
    { $weekday ->
        [1] Lundi
        [2] Mardi
        [3] Mercredi
        [4] Jeudi
        [5] Vendredi
        [6] Samedi
       *[7] Dimanche
    }
weekday-initial =
    { $weekday ->
        [1] L
        [2] M
        [3] M
        [4] J
        [5] V
        [6] S
       *[7] D
    }
month-name =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
month-short =
    { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }
