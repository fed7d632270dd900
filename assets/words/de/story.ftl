### Model-translated from ../en/story.ftl.

grade-defence = Abwehr
nothing-at-stake = Nichts stand auf dem Spiel
summary-kept-win = { color-title } konnte den Sieg von Anfang an erzwingen und gab ihn nie her.

story-start = Der Start
story-moves = Züge { $earlier } und { $last }
story-end = Das Ende

story-left-opening =
    { $who ->
        [you] Du verlässt deine Eröffnung
       *[other] { $name } verlässt die Eröffnung
    }
story-last-chance = Die letzte Chance gegen die Linie
story-blocks =
    { $who ->
        [you] Du musst blocken
       *[other] { $name } muss blocken
    }
story-threat-at-start = Eine Drohung wartet schon
story-threat =
    { $who ->
        [you] Du baust eine Drohung für später
       *[other] { $name } baut eine Drohung für später
    }
story-row-threat =
    { $color ->
        [red] { mover-title } { $who ->
            [you] baust
           *[other] baut
        } eine Drohung in ungerader Reihe
       *[yellow] { mover-title } { $who ->
            [you] baust
           *[other] baut
        } eine Drohung in gerader Reihe
    }
story-undercuts =
    { $who ->
        [you] Du untergräbst eine Drohung
       *[other] { $name } untergräbt eine Drohung
    }
story-held = Eine Drohung verpufft
story-no-safe-move =
    { $who ->
        [you] Du hast keinen sicheren Zug mehr
       *[other] { $name } hat keinen sicheren Zug mehr
    }
story-full = Das Brett ist voll
story-unfinished = Hier hört die Partie auf

story-not-the-opening = Spalte { $played } ist nicht der Zug der Eröffnung.
story-opening-plays = Die Eröffnung spielt Spalte { $best }.
story-no-harm = Dieser Zug hat nicht geschadet.
story-avoids-it = Spalte { $best } vermeidet das.
story-standing-unknown = Wer von hier den Sieg erzwingen kann, ist unbekannt.
story-had-slipped = { $name } hatte in Zug { $number } einen Fehler gemacht.
story-now-loses =
    { $who ->
        [you] Nach Spalte { $played } kannst du den Sieg in { $discs } erzwingen.
       *[other] Nach Spalte { $played } kann { $name } den Sieg in { $discs } erzwingen.
    }
story-missed = Ein Sieg in { $discs } war möglich, und Spalte { $played } ließ ihn aus.
story-left-open = Einer { line-direction }en Linie fehlte nur ein Stein, und Spalte { $played } ließ ihr Feld offen.
story-went-under = Spalte { $played } öffnete das Feld darüber, in Reihe { $row }. Dort bildet ein Stein einen { line-direction }en { line-length }.
story-gave-cell = Der Zug gab das Feld darüber her, in Reihe { $row }. Es wurde Teil der Siegerlinie.
story-spoilt-threat = Der Zug ging direkt unter die eigene Drohung in Reihe { $row }, die dann geblockt werden konnte.
story-best-defence = Gegen die beste Abwehr wäre es ein Sieg in { $discs } gewesen.
story-keeps-win = Spalte { $best } hält den Sieg fest.

story-line =
    { $who ->
        [you] Deine Siegerlinie lief { line-direction }, von Spalte { $column }, Reihe { $row } bis Spalte { $other_column }, Reihe { $other_row }.
       *[other] { $name } gewann mit einer { line-direction }en Linie, von Spalte { $column }, Reihe { $row } bis Spalte { $other_column }, Reihe { $other_row }.
    }
story-chance = Die letzte Chance, sie früh zu unterbrechen, war Zug { $number }, in Spalte { $column }.
story-chance-here = Spalte { $column } hätte sie hier unterbrochen.
story-chance-saves = Das hätte mindestens das Remis gehalten.
story-chance-fails = Aber gegen bestes Spiel verliert auch das.
story-no-chance = Keines ihrer Felder war sicher zu besetzen, bevor sie zur Drohung wurde.

story-threat-place = Sie wartet in Spalte { $column }, Reihe { $row } auf einen { line-direction }en { line-length }.
story-keep-out = Die Gegenseite muss das Feld darunter meiden.
story-second-threat = Eine zweite wartet in Spalte { $column }, Reihe { $row }.
story-above = Die Drohung von { color-title } in Spalte { $column }, Reihe { $row } liegt höher, und die tiefere kommt zuerst dran.
story-no-odd-threat = Rot hat keine Drohung in ungerader Reihe dagegenzusetzen.
story-odd-beats-even = Die Drohung von Gelb in gerader Reihe kommt dagegen nicht an.
story-not-enough = Das allein gewann noch nicht: Die Partie war noch zu retten.
story-held-detail =
    { $number ->
        [0] Die Drohung von { color-title } in Spalte { $column }, Reihe { $row } wartete von Anfang an und wurde jetzt geblockt.
       *[other] Die Drohung von { color-title } in Spalte { $column }, Reihe { $row } wartete seit Zug { $number } und wurde jetzt geblockt.
    }

story-four = Der letzte Stein bildete einen { line-direction }en { line-length } in Spalte { $column }, Reihe { $row }.
story-forced =
    { $count ->
        [1] Zug { $numbers } war ein erzwungener Block.
       *[other] Diese Züge waren erzwungene Blocks: { $numbers }.
    }
story-two-threats =
    { $number ->
        [0] Von Anfang an
       *[other] Nach Zug { $number }
    } waren zwei Drohungen offen: Spalte { $column }, Reihe { $row } und Spalte { $other_column }, Reihe { $other_row }. Nur eine war zu blocken.
story-stacked-threats =
    { $number ->
        [0] Von Anfang an
       *[other] Nach Zug { $number }
    } lagen in Spalte { $column } zwei Drohungen übereinander. Der Block in Reihe { $row } öffnet Reihe { $other_row }.
story-gave-up =
    { $who ->
        [you] In Zug { $number } hast du unter deine Drohung in Spalte { $column } gespielt und sie so aufgegeben.
       *[other] In Zug { $number } hat { $name } unter die eigene Drohung in Spalte { $column } gespielt und sie so aufgegeben.
    }
story-ran-out = In Zug { $number } führte jede freie Spalte unter eine Drohung. Spalte { $column } öffnete das Siegfeld in Reihe { $row }.
story-blocks-made = Geblockte Drohungen: { $red } durch Rot und { $yellow } durch Gelb.
story-no-room =
    { $number ->
        [0] Von Anfang an
       *[other] Nach Zug { $number }
    } hatte keine Seite mehr Platz für einen { line-length }.
story-standing =
    { $who ->
        [you] Du kannst den Sieg in { $discs } erzwingen.
       *[other] { $name } kann den Sieg in { $discs } erzwingen.
    }
story-standing-draw = Bei bestem Spiel ist es ein Remis.

loss-cause =
    { $cause ->
        [oversight] Ein Versehen
        [trap] Eine Falle
        [stacked_threats] Stapeldrohungen
        [odd_threat] Eine ungerade Drohung
        [even_threat] Eine gerade Drohung
        [undercut] Eine untergrabene Drohung
       *[opening] Die Eröffnung
    }
loss-cause-commonest =
    { $cause ->
        [oversight] Du verlierst meist durch Versehen.
        [trap] Du verlierst meist durch Fallen.
        [stacked_threats] Du verlierst meist durch Stapeldrohungen.
        [odd_threat] Du verlierst meist durch ungerade Drohungen.
        [even_threat] Du verlierst meist durch gerade Drohungen.
        [undercut] Du verlierst meist, wenn deine Drohung untergraben wird.
       *[opening] Du verlierst meist in der Eröffnung.
    }
