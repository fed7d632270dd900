### Model-translated from ../en/four.ftl.

four-rules = Werft abwechselnd einen Stein in eine Spalte, Rot beginnt. Wer zuerst vier in einer Linie hat, waagerecht, senkrecht oder schräg, gewinnt. Andere Bretter können drei, fünf oder sechs verlangen. Klicke oder tippe auf eine Spalte.
four-rule-on-board = Bring vier Steine in eine Linie: waagerecht, senkrecht oder schräg. Wähle eine Spalte.
four-keys-digits = 1 bis 9, 0
four-keys-digits-action = In diese Spalte werfen
four-keys-arrows = ← →, Enter
four-keys-arrows-action = Spalte wählen, einwerfen
four-keys-hint-action = Tipp: erst die Idee, dann die Spalte
four-keys-threats = T
four-keys-threats-action = Alle Drohungen an oder aus

who-plays = Wer spielt?
person = Mensch
computer = Computer
swap-colors = Farbtausch
colors-swapped = Die Farben sind getauscht. { $name } zieht zuerst.
start = Start
move-order =
    { $color ->
        [red] Zieht zuerst
       *[yellow] Zieht danach
    }
choice-for-color = { color-title }: { $choice }
name-for-color = Name für { color-title }

rematch = Revanche
seat-winner = Sieg
seat-waiting = Wartet
seat-paused = Pause
seat-thinking = Überlegt …
seat-your-move = Dein Zug
play-from-here-question = Du spielst { color-noun } und bist am Zug. Gegen welche Stufe?

banner-draw = Remis
banner-color-wins = { color-title } siegt!
banner-you-win = Du siegst!
banner-name-wins = { $name } siegt!
summary-players = { $red } – { $yellow }
summary-you-won = Gewonnen
summary-won = { $name } siegt
summary-drawn = Remis
summary-moves-so-far =
    { $moves ->
        [one] Bisher { $moves } Zug
       *[other] Bisher { $moves } Züge
    }

coach-near-dangers = Coach: nahe Gefahr
coach-warnings = Coach: Warnungen
coach-values = Coach: Werte
coaching-off = Aus
coaching-off-meaning = Der Coach spricht nur, wenn du einen Tipp willst.
coaching-near-dangers = Nahe Gefahr
coaching-near-dangers-meaning = Er meldet sich, wenn du etwas übersiehst oder binnen drei Zügen verlieren kannst, und zeigt die Gefahr.
coaching-warnings = Warnungen
coaching-warnings-meaning = Er meldet sich auch, wenn ein Zug den Sieg oder das Remis vergibt, egal wie tief der Grund liegt.
coaching-values = Werte
coaching-values-meaning = Unter jeder Spalte steht, wie es bei bestem Spiel endet.
play-column = Spiel Spalte { $column }
take-back = Zurücknehmen
touch-to-block = Tippe auf das Feld mit dem Pfeil, um stattdessen dort zu spielen.
touch-to-block-and-lose = Tippe auf das Feld mit dem Pfeil, um stattdessen dort zu spielen. Das zählt als Niederlage.
play-on = Weiter
taken-back-caption = Warum nicht Spalte { $column }
to-move-caption = { color-title } am Zug
inquiry-caption = Wenn { color-noun } Spalte { $column } spielt
inquiry-draw = Remis
inquiry-draw-detail = Nach diesem Zug kann niemand den Sieg erzwingen. Bei bestem Spiel wird das Brett voll.
not-proved = Noch unbekannt
proved-win = { color-title } kann den Sieg erzwingen
values-unknown-detail = Eine Spalte mit ? war zu tief, um sie in der Zeit zu berechnen.
move-unknown-detail = Dieser Zug war zu tief, um ihn in der Zeit zu berechnen.
think-longer = Länger rechnen ({ $seconds } s)
values-caption-pick = Werte für { color-noun } bei bestem Spiel. Wähle einen für den Grund.
ask-for-reason = Warum Spalte { $column }
value-win-in = Sieg in
value-lose-in = Verl. in

threats = Drohungen
show-threats = Alle Drohungen auf dem Brett zeigen
threats-on-notice = Alle Drohungen sind sichtbar. In Partien zählt das als Hilfe.
threats-off-notice = Drohungen sind aus.
row-odd = unger.
row-even = ger.
drawing-legend =
    { $moves ->
        [1] Der Stein mit der 1 ist noch nicht gespielt.
       *[other] Die Steine mit Zahl sind die nächsten Züge.
    }

habit-win = Suche vor jedem Zug eine Spalte, die sofort gewinnt.
habit-block = Frag dich vor jedem Zug, wo die Gegenseite gleich gewinnen kann, und spiel zuerst dort.
habit-not-under = Schau vor dem Wurf auf das Feld darüber: Könnte die Gegenseite dort gewinnen?
habit-make-two-threats = Suche einen Zug, der dir gleich zwei Wege zum Sieg gibt.
habit-stop-two-threats = Achte auf Linien, die der Gegenseite zwei Wege zum Sieg geben, und störe früh eine davon.
habit-make-stack = Hast du eine Drohung, bau möglichst eine zweite direkt darüber oder darunter.
habit-stop-stack = Könnte die Gegenseite zweimal in einer Spalte drohen, störe früh eine der Linien.
habit-count = Werden sichere Züge knapp, zähle sie. Wer keinen mehr hat, muss unter eine Drohung spielen.

set-up-position = Aufbau …
editor-title = Stellung aufbauen
editor-erase = Löschen
editor-clear = Brett leeren
editor-analyse = Analysieren
editor-empty = Ein leeres Brett
editor-help = Wähle eine Farbe und dann die Felder für ihre Steine. Rot ist, wer begonnen hat.
editor-to-move = { color-title } ist am Zug
editor-won = { color-title } hat gesiegt
editor-impossible = So sieht keine Partie aus
editor-floating = Der Stein in Spalte { $column }, Reihe { $row } schwebt: Das Feld darunter ist leer.
editor-counts = Rot hat { $red } und Gelb hat { $yellow }. Rot beginnt, hat also so viele Steine wie Gelb oder einen mehr.
editor-yellow-began = Rot hat { $red } und Gelb hat { $yellow }, aber Rot beginnt. Setze einen roten Stein dazu oder tausche die Farben, falls Gelb begann.
editor-play-after-win = { color-title } hat eine Gewinnlinie, und danach fielen noch Steine.
editor-both-have-a-line = Beide Seiten haben eine Gewinnlinie, aber die erste beendet die Partie.
editor-unreachable = Die Anzahl stimmt, aber so können die Steine nicht abwechselnd gefallen sein, wenn Rot begann. Falls Gelb begann, tausche die Farben.

key-moments = KERNMOMENTE
find-better-move = Besseren Zug finden
show-me = Zeigen
try-to-defend = Selbst abwehren
lesson-link = Lektion: { $title }
move-caption = Zug { $number }
moment-caption = Zug { $number } · { $title }
line-caption = Bestes Spiel · { $shown }/{ $moves }
defence-caption = Du wehrst mit { color-noun } ab
defence-headline = Kannst du { color-noun } stoppen?
defence-detail =
    { $discs ->
        [1] Wähle eine Spalte. Der Computer spielt { color-noun } und braucht nur noch einen Stein.
       *[other] Wähle eine Spalte. Der Computer spielt { color-noun } und braucht höchstens noch { $discs } Steine.
    }
defence-over = Die Falle ist zu
defence-over-detail = Ab dort ist { color-noun } nicht zu stoppen.
defence-decided-at = Zug { $number } hat entschieden.
defend-again = Anders abwehren
review-working-detail = Gleich steht der erste Kernmoment auf dem Brett.
review-standing = Für { color-noun }: { $standing }
show-better-line = Besserer Weg
review-start = Der Start
review-start-detail = Blättere mit ← und → oder probiere einen Zug aus.
review-played = { color-title } auf { $column }: { $grade }
percent = { $percent } %
your-accuracy = Deine Genauigkeit
accuracy-of = Genauigkeit: { $name }

spoken-columns = Von unten. { $columns }
spoken-column =
    { $count ->
        [0] Spalte { $column }: leer.
       *[other] Spalte { $column }: { $discs }.
    }
spoken-drop = { color-title } spielt Spalte { $column }, Reihe { $row }.
spoken-value = Spalte { $column } für { color-noun }: { $value }
spoken-coming-move = Es folgt, { $number }: { color-noun } in Spalte { $column }, Reihe { $row }
spoken-editor-disc = Spalte { $column }, Reihe { $row }: { color-noun }
spoken-editor-empty = Spalte { $column }, Reihe { $row }: leer
spoken-marked-cell = Markiert: Spalte { $column }, Reihe { $row }
spoken-grade = Urteil zu Zug { $number }: { $grade }
spoken-speech = { $name } sagt: { $words }
