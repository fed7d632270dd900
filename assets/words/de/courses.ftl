### Model-translated from ../en/courses.ftl.

courses = Lösen lernen
course-lesson = { $board }: { $stage }
course-stage =
    { $stage ->
        [arrows] Folgen
        [marks] Erinnern
       *[unaided] Allein
    }
course-stage-detail =
    { $stage ->
        [arrows] Ein Pfeil zeigt jeden Sprung.
        [marks] Nur die Stifte sind markiert.
       *[unaided] Löse es ohne Hilfe.
    }
course-outline =
    { $board ->
        [english] Drei, drei, sechs, sechs, sechs, L und ein Sprung.
        [french] Ein Sprung und ein Dreier. Dann rund ums Brett: drei, L, drei, L, drei, L, drei und ein Sprung.
       *[triangle] Räume die rechte Ecke, dann die linke. Dann drei in einer Reihe, die Spitze und die letzten drei.
    }

course-package-jumps =
    { $package ->
        [three] Helfer raus, hinterer Stift rein, Helfer zurück.
        [six] Ecke rein, Helfer quer, zwei Stifte längs, Ecke rein, Helfer zurück.
       *[l] Helfer raus, Ecke rein, kurzer Arm, langer Arm, Ecke rein, Helfer zurück.
    }
course-clear-marked = Leere die Löcher in den gelben Ringen.
course-fill = Fülle { $holes }.
course-alone-prompt = Jetzt ist nichts markiert. Jeder Weg zählt, wenn du keinen Tipp nimmst.
course-solved = Das Brett ist gelöst.
course-completed = Du kannst dieses Brett allein lösen.
course-helped = Das war mit Hilfe. Versuche es noch einmal ohne Tipp.

course-test = Kannst du es noch lösen?
course-test-due = Zeit, dein Gedächtnis zu testen.
course-test-in =
    { $days ->
        [one] Morgen fragen wir es wieder ab.
       *[other] In { $days } Tagen fragen wir es wieder ab.
    }
