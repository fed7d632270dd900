### Model-translated from ../en/characters.ftl.

says-hello =
    { $level ->
        [random] Die Würfel rollen!
        [gentle] Hallo! Spielst du mit mir?
        [beginner] Piep! Ich hab fleißig geübt.
        [easy] Hüpf rein, das Wasser ist warm!
        [medium] Willkommen. Tritt vorsichtig auf.
        [hard] Setz dich. Ich habe Zeit.
        [expert] Guten Abend. Wollen wir?
       *[perfect] Ich bin bereit, wenn du es bist.
    }
says-opening =
    { $level ->
        [random] Ene, mene, muh … die da!
        [gentle] Die klackern so schön!
        [beginner] Macht man das so?
        [easy] Ein Hüpfer nach dem anderen.
        [medium] Ein leiser Anfang. Das mag ich.
        [hard] Ein Haus braucht festen Grund.
        [expert] Von solchen Partien las ich schon.
       *[perfect] Jeder Stein hat seinen Platz.
    }
says-middle =
    { $level ->
        [random] Kein Plan. Nur Glück!
        [gentle] Guck mal, wie hoch das wird!
        [beginner] So viele Steine auf einmal!
        [easy] Der Teich füllt sich.
        [medium] Ein Fuchs verrät nie seinen Plan.
        [hard] Eile mit Weile.
        [expert] Schuhu! Viel zu bedenken.
       *[perfect] Ich sehe von hier viele Wege.
    }
says-late =
    { $level ->
        [random] Ich rolle immer noch!
        [gentle] So ein langes Spiel! Möhrenpause?
        [beginner] Meine Flügelchen sind müde.
        [easy] Kaum noch Seerosen frei.
        [medium] Du bist schwer zu fangen.
        [hard] Ein langer Winter ist das.
        [expert] Nun ist es tiefe Nacht geworden.
       *[perfect] Die letzten Felder sind glasklar.
    }
says-blocked =
    { $level ->
        [random] Hoppla, war das dein Platz?
        [gentle] Oh! Bin ich dir im Weg?
        [beginner] Piep! Das hab ich gesehen!
        [easy] Quak. Da nicht!
        [medium] Netter Versuch.
        [hard] Nicht in meinem Wald.
        [expert] Das sah ich kommen.
       *[perfect] Dieser Weg ist versperrt.
    }
says-thwarted =
    { $level ->
        [random] Hätte ich fast gewonnen? Ha!
        [gentle] Oh, du hast mein Versteck entdeckt!
        [beginner] Och, da wollte ich hin!
        [easy] Platsch! Du hast mich gestoppt.
        [medium] Scharfe Augen!
        [hard] Brumm. Gut geblockt.
        [expert] Sehr weise.
       *[perfect] Korrekt.
    }
says-won =
    { $level ->
        [random] Glückswurf!
        [gentle] Geschafft! Spielen wir nochmal?
        [beginner] Piep, piep! Alle in einer Reihe!
        [easy] Quak! Die geht an mich.
        [medium] Hab dich! Noch eine Runde?
        [hard] Gut gekämpft. Komm bald wieder.
        [expert] Feine Partie. Sehen wir sie uns an.
       *[perfect] Stark gespielt. Versuch es erneut.
    }
says-lost =
    { $level ->
        [random] Du gewinnst! Nochmal würfeln?
        [gentle] Du hast gewonnen! Hurra!
        [beginner] Du kannst das aber gut!
        [easy] Du bist mir davongehüpft!
        [medium] Ausgefuchst! Gut gespielt.
        [hard] Du bist stärker als ein Bär.
        [expert] Du hast mich etwas gelehrt.
       *[perfect] Lupenrein. Ich verneige mich.
    }
says-draw =
    { $level ->
        [random] Alles voll! So ein Zufall!
        [gentle] Wir haben zusammen alles gefüllt!
        [beginner] Keiner gewinnt? Nochmal, nochmal!
        [easy] Der Teich ist voll. Remis!
        [medium] Niemand ging in die Falle.
        [hard] Beide bärenstark. Remis.
        [expert] Eine ausgewogene Partie.
       *[perfect] Vollkommenes Gleichgewicht.
    }
