### Model-translated from ../en/platform.ftl.

app-title = Drop & Jump

startup-no-display = es gibt keinen Bildschirm für das Fenster
startup-no-adapter = keine nutzbare Grafikkarte gefunden
startup-advice = Beide Spiele laufen auch im Terminal: `dropjump four` und `dropjump pegs`.

sound-off = Ton ist aus. M schaltet ihn wieder an.
sound-on = Ton ist an.

not-saving = Ungespeichert
saving-fails = Die Partie läuft weiter, wird aber nicht gespeichert: { $cause }.
saving-works-again = Speichern klappt wieder, nichts ging verloren.
open-dialog-title = Partie öffnen
save-dialog-title = Partie speichern
no-file-dialog = Hier gibt es keinen Dateidialog. Kopiere die Partie und füge sie ein, oder zieh ihre Datei hierher.
file-not-opened = { $file } wurde nicht geöffnet: { $cause }.
file-not-saved = { $file } wurde nicht gespeichert: { $cause }.
file-saved = Partie als { $file } gespeichert.

bad-link = Dieser Link enthält keine lesbare Partie: { $cause }.
link-copied = Der Link zur Partie ist kopiert.
copy-by-hand = Kopiere den Link, um die Partie zu teilen.
copy-result-by-hand = Kopiere hier dein Ergebnis.
paste-by-hand = Füge hier eine Partie oder ihren Link ein.
file-unreadable = Der Browser konnte sie nicht lesen
storage-full = Der Browser hat keinen Platz mehr
storage-refused = Der Browser erlaubt kein Speichern

graphics-lost = Das Spiel musste schließen, weil die Grafikkarte zurückgesetzt oder getrennt wurde. Starte es neu, dann geht es beim letzten Zug weiter.
graphics-out-of-memory = Das Spiel musste schließen, weil der Grafikspeicher voll war. Starte es neu, dann geht es beim letzten Zug weiter.
graphics-failed = Das Spiel musste schließen, weil der Grafiktreiber einen Fehler meldete. Starte es neu, dann geht es beim letzten Zug weiter.
