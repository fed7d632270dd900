### Model-translated from ../en/boards-four.ftl.

board-heading = Brett
board-and-start = Brett und Beginn
board-choice = Brett: { $board }
board-with-line = { $size }, { in-a-line }
board-with-start =
    { $start ->
        [swap] { $board }, Farbwahl
       *[fair] { $board }, fairer Start
    }
board-small = Klein
board-classic = Klassisch
board-roomy = Breit
board-large = Groß
board-five = Fünf
board-columns = Spalten
board-rows = Reihen
board-line = In einer Linie zum Sieg
best-play-wins =
    { $color ->
        [red] Vom leeren Brett gewinnt bei bestem Spiel Rot, das beginnt.
       *[yellow] Vom leeren Brett gewinnt bei bestem Spiel Gelb, das nachzieht.
    }
best-play-draws = Bei bestem Spiel endet dieses Brett unentschieden.
best-play-unknown = Das Spiel weiß nicht, wer auf diesem Brett bei bestem Spiel gewinnt.
start-heading = Wie die Partie beginnt
start-usual = Normal
start-swap = Farbwahl
start-fair = Fairer Start
start-usual-meaning = Rot beginnt auf dem leeren Brett.
start-swap-meaning = Eine Seite setzt die ersten drei Steine, dann wählt die andere ihre Farbe.
start-fair-meaning = Einige Steine werden ausgelost, so dass bestes Spiel unentschieden endet.
no-fair-start = Für dieses Brett gibt es keinen fairen Start, weil sich keiner schnell beweisen lässt.
fair-start-detail = Diese Steine sind ausgelost. Bei bestem Spiel gewinnt von hier niemand.
swap-places =
    { $who ->
        [you] Du setzt drei Steine
       *[other] { $name } setzt drei Steine
    }
swap-places-detail =
    { $who ->
        [you] Rot, Gelb, Rot. Dann wählst du deine Farbe.
       *[other] Rot, Gelb, Rot. Dann wählt { $name } die Farbe, also halte es ausgeglichen.
    }
swap-chooses =
    { $who ->
        [you] Wähle deine Farbe
       *[other] { $name } wählt die Farbe
    }
swap-chooses-detail = Rot hat zwei Steine, und Gelb ist am Zug.
take-color =
    { $color ->
        [red] Rot nehmen
       *[yellow] Gelb nehmen
    }
swap-done =
    { $who ->
        [you] Du spielst { color-noun }
       *[other] { $name } spielt { color-noun }
    }
swap-done-detail = { $other }. Gelb ist am Zug.
swap-placer = Setzt drei Steine
swap-chooser = Wählt die Farbe
change-places = Plätze tauschen
