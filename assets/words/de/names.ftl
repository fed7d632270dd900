### Model-translated from ../en/names.ftl.

game-four = Vier gewinnt
game-pegs = Solitär

color-noun =
    { $color ->
        [red] Rot
       *[yellow] Gelb
    }
color-title =
    { $color ->
        [red] Rot
       *[yellow] Gelb
    }

seat-you = Du
seat-numbered = Spieler { $number }

level-random = Zufall
level-gentle = Sanft
level-beginner = Anfänger
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-expert = Profi
level-perfect = Perfekt
character-random = Würfel
character-gentle = Hase
character-beginner = Küken
character-easy = Frosch
character-medium = Fuchs
character-hard = Bär
character-expert = Eule
character-perfect = Juwel

level-description-random = Wirft die Steine irgendwohin.
level-description-gentle = Für kleine Kinder: übersieht oft eine Drohung.
level-description-beginner = Nutzt Siege und blockt deine, aber ohne Plan.
level-description-easy = Spielt vernünftig, tappt aber in Fallen.
level-description-medium = Sieht einfache Fallen und stellt eigene.
level-description-hard = Plant weit voraus und bestraft Fehler.
level-description-expert = Kennt Eröffnungen und vergibt selten einen Sieg.
level-description-perfect = Irrt nie. Gewinnt mit Rot immer.
level-strongest = Stärkste Stufe
level-description-no-book = Rechnet tief und lässt selten einen Sieg aus.
level-description-strongest = Irrt nie, sobald es bis zum Ende der Partie sieht.

board-french = Französisch
board-wiegleb = Wiegleb
board-asymmetric = Asymmetrisch
board-english = Englisch
board-diamond = Raute
board-triangle = Dreieck
board-triangle21 = Dreieck 21
board-triangle28 = Dreieck 28
board-square36 = Quadrat 36
board-hexagon37 = Sechseck
board-custom = Eigenbau
board-custom-triangular = Eigenbau, dreieckig
figure-cross = Kreuz
figure-plus = Plus
figure-fireplace = Kamin
figure-pyramid = Pyramide
figure-arrow = Pfeil
figure-diamond = Raute

difficulty-1 = Einstieg
difficulty-2 = Leicht
difficulty-3 = Mittel
difficulty-4 = Schwer
difficulty-5 = Teuflisch

date-day = { $day }. { month-name }
date-today = heute
date-yesterday = gestern
date-moment = { $day }. { month-short } { $year }, { $time }
date-with-weekday = { weekday-name }, { $day }. { month-name }
date-month = { month-name } { $year }
weekday-name =
    { $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }
weekday-initial =
    { $weekday ->
        [1] M
        [2] D
        [3] M
        [4] D
        [5] F
        [6] S
       *[7] S
    }
month-name =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
month-short =
    { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sep.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    }
