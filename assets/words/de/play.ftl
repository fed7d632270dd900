### Model-translated from ../en/play.ftl.

back = ‹ Zurück
back-to-menu = ‹ Menü
menu = Menü
close = Schließen
done = Fertig
cancel = Abbruch
settings = Optionen
how-to-play = Anleitung
analyse = Analyse
name-placeholder = Name
thinking = Einen Moment …
thinking-detail = Die Antwort kommt gleich.

share = Teilen …
share-name = Teilen
more-name = Teilen, Optionen und Hilfe
new-game = Neustart
new-game-notice = Neue Partie. „Zurück“ holt die letzte wieder.
earlier-game-notice = Das ist deine vorige Partie. „Vor“ führt zur neuen.
already-on-board-notice = Diese Partie ist schon auf dem Brett.
play-again = Nochmal
undo = Zurück
redo = Vor
coach = Coach
coach-off = Coach: aus
coach-on = Coach: an
hint = Tipp
hint-where = Wo?
pause = Pause
resume = Weiter
pause-name = Pause oder weiter
step = Schritt
speed-slow = Ruhig
speed-normal = Normal
speed-fast = Flott
moves-heading = ZÜGE
moves-none = Noch keine.
move-in-list = Zug { $number }: { $name }

review = Rückblick
review-graph = Kurve der Partie
review-working = Jeder Zug wird geprüft …
review-turning-point = Zum Wendepunkt
review-previous = Voriger Zug
review-next = Nächster Zug
review-back-to-game = Zurück zur Partie
retry = Üben
retry-mistakes = Aus Fehlern lernen

share-heading = Die Partie als eine Zeile
copy = Kopieren
paste-another = Andere einfügen
save-to-file = Speichern unter …
open-file = Datei öffnen …
game-copied = Die Partie ist kopiert.
share-daily-heading = So lief das Tagesrätsel
share-daily-detail = „Kopieren“ liefert ein paar Zeilen Emojis für Freunde. Sie zeigen deine Fehler und Tipps, aber nichts von der Lösung.
share-result = Ergebnis teilen
result-copied = Dein Ergebnis ist kopiert.
nothing-pasted = Nichts eingefügt: { $cause }.

spoken-board = Brett für { $game }. { $pieces }
spoken-start = Der Start.
spoken-move = Zug { $number }: { $sentence }
spoken-game-over = { $last_move } Partie vorbei: { $result }.
