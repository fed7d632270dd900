### Model-translated from ../en/career.ftl.

opponents = Gegner
who-will-you-play = Gegen wen spielst du?
two-at-this-screen = Zu zweit am Gerät
character-and-level = { $name } · { $level }
next-opponent-tag = JETZT
opponent-rating = { $name } hat auf unserer eigenen Skala die Wertung { $points }.
you-start = Du beginnst
opponent-starts = { $name } beginnt
star-rules = Ein Stern für einen Sieg, zwei ohne Hilfe, drei ohne Hilfe und mit Gelb.
star-rules-perfect = Nur mit Rot: ein Stern für einen Sieg, zwei ohne Hilfe, drei für drei solche.
rated-coach-off = Die Partie wird gewertet, außer mit „Zurück“ oder anderer Hilfe.
rated-near-dangers = Die Partie wird gewertet. Der Coach zählt erst als Hilfe, wenn er sich meldet.
rated-not = Dieser Coach zählt als Hilfe: Die Partie wird nicht gewertet.
rated-only-classic = Nur das klassische Spiel zählt für Wertung und Sterne. Dieses hat eine eigene Bilanz.

game-rated = Gewertete Partie
game-not-rated = Nicht gewertet
game-rated-if-lost = Nur Niederlage zählt
game-rated-already = Schon gewertet
cost-rating = ohne Wertung
cost-rated-loss = als Niederlage
cost-points = kostet Punkte
cost-star = kostet 1 Stern
cost-stars = kostet Sterne
cost-help = zählt als Hilfe
forfeit-question = Als Niederlage werten?
forfeit-by-leaving = Deine gewertete Partie ist in höchstens drei Zügen verloren. Beginnst du eine andere, zählt sie als Niederlage.
forfeit-by-undo = Diese gewertete Partie ist in höchstens drei Zügen verloren. Nimmst du einen Zug zurück, zählt sie als Niederlage.
forfeit-anyway = Ja, werten

ending-first-win = Erster Sieg!
ending-new-star = Neuer Stern!
ending-beaten = Sieg gegen { $name }!
ending-feat = Das schaffen nur wenige
ending-draw = Remis gegen { $name }
ending-draw-detail = Niemand hat eine Linie vollendet.
ending-loss = Diesmal siegt { $name }
ending-loss-detail = Der Rückblick zeigt jeden Zug.
ending-aided = Mit Hilfe wird nicht gewertet.
play-opponent = Gegen { $name }
next-star-unaided = Nächster Stern: Sieg ohne Hilfe.
next-star-unaided-first = Nächster Stern: Sieg mit Rot, ohne Hilfe.
next-star-second = Nächster Stern: Sieg mit Gelb, ohne Hilfe.
next-star-three-wins = Nächster Stern: drei Siege mit Rot, ohne Hilfe.
rated-as-loss-notice = Du hättest in höchstens drei Zügen verloren. Das zählt als Niederlage.

rating-none = Keine Wertung
rating-provisional = Wertung etwa { $points }
rating-settled = Wertung { $points }
rating-rose = Deine Wertung steigt um { $change } auf { $points }.
rating-fell = Deine Wertung sinkt um { $change } auf { $points }.
rating-stayed = Deine Wertung bleibt bei { $points }.
stars-earned = { $stars } von 3 Sternen
star-count =
    { $stars ->
        [0] Keine Sterne
        [one] { $stars } Stern
       *[other] { $stars } Sterne
    }

for-you = Für dich
rated-puzzle-caption = { $difficulty } · { $rating }
first-try-counts = Nur der erste Versuch zählt.
by-difficulty = Nach Stufe
by-difficulty-detail = Von leicht bis teuflisch
by-idea = Nach Idee
by-idea-detail = Übe einen Trick
idea-count =
    { $count ->
        [one] { $count } Idee
       *[other] { $count } Ideen
    }
about-four = Sofort vier
about-four-detail = Finde die Siegspalte
about-two-threats = Doppeldrohung
about-two-threats-detail = Nur eine lässt sich blocken
about-stacked = Stapeldrohung
about-stacked-detail = Eine direkt über der anderen
about-zugzwang = Zugzwang
about-zugzwang-detail = Lass keinen sicheren Zug
about-defence = Die einzige Abwehr
about-defence-detail = Eine Spalte rettet dich

daily-solved = ✓ Gelöst
daily-star-rules = Drei Sterne gibt es im ersten Versuch ohne Tipp.
streak =
    { $days ->
        [0] Noch keine Serie
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
past-dailies = Frühere Rätsel
past-dailies-detail = Hol verpasste Tage nach
previous-month = Voriger Monat
next-month = Nächster Monat
calendar-note = Wähle einen Tag. Für die Serie zählt nur das Rätsel von heute.
shared-daily-title = { app-title } · { $game } · { $date } { $year }
shared-daily-streak =
    { $days ->
        [one] 🔥 { $days } Tag in Folge
       *[other] 🔥 { $days } Tage in Folge
    }

your-mistakes = Deine Fehler
mistakes-due =
    { $count ->
        [0] Heute keine
       *[other] { $count } zum Üben
    }
no-mistakes-notice = Heute gibt es nichts zu üben. Ein Fehler aus deinen Partien kommt am nächsten Tag als Rätsel wieder.
mistake-returns =
    { $days ->
        [one] Dieses Rätsel kommt morgen wieder.
       *[other] Dieses Rätsel kommt in { $days } Tagen wieder.
    }
mistake-learnt = Das hast du gelernt. Es kommt nicht wieder.

rating-note = Aus Partien gegen den Computer ohne Hilfe. Die Skala ist unsere eigene.
rating-graph-empty = Beende eine Partie gegen den Computer, dann beginnt hier deine Kurve.
spoken-rating-graph = Kurve deiner Wertung. Gewertete Partien: { $results }
fact-stars = Sterne
stars-of = { $stars } von { $count }
fact-oversight = Häufigster Fehler
habit-and-times =
    { $times ->
        [1] { $habit }, in 1 Partie
       *[other] { $habit }, in { $times } Partien
    }
often-missed-win = Sieg verpasst
often-missed-block = Block verpasst
often-played-under = Unter Drohung gespielt
often-missed-trap = Falle verpasst
often-allowed-trap = In die Falle getappt
previous-board = Voriges Brett
next-board = Nächstes Brett
best-scores-note = Wenigste übrige Stifte, je Startloch.
spoken-best-from = Dein Rekord ab { $hole }: { $pegs }
