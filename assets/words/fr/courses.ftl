### Model-translated from ../en/courses.ftl.

courses = Apprends à le résoudre
course-lesson = { $board } : { $stage }
course-stage =
    { $stage ->
        [arrows] Guidé
        [marks] Révision
       *[unaided] Sans aide
    }
course-stage-detail =
    { $stage ->
        [arrows] Une flèche montre chaque saut.
        [marks] Seuls les pions sont marqués.
       *[unaided] Résous-le sans aide.
    }
course-outline =
    { $board ->
        [english] Trois, trois, six, six, six, L, et un saut.
        [french] Un saut et un trio. Puis le tour du plateau : trois, L, trois, L, trois, L, trois, et un saut.
       *[triangle] Vide le coin droit, puis le gauche. Ensuite, trois à la file, le sommet, et les trois derniers.
    }

course-package-jumps =
    { $package ->
        [three] Le relais part, le pion du bout rentre, le relais revient.
        [six] Le coin rentre, le relais traverse, deux pions longent, le coin rentre, le relais revient.
       *[l] Le relais part, le coin rentre, petit bras, grand bras, le coin rentre, le relais revient.
    }
course-clear-marked = Vide les trous cerclés de jaune.
course-fill = Remplis { $holes }.
course-alone-prompt = Plus de marques. Toute solution compte, si tu ne prends pas d’indice.
course-solved = Le plateau est résolu.
course-completed = Tu sais résoudre ce plateau sans aide.
course-helped = C’était avec de l’aide. Réessaie sans indice.

course-test = Sais-tu encore le résoudre ?
course-test-due = C’est le moment de tester ta mémoire.
course-test-in =
    { $days ->
        [one] Un test de mémoire t’attend demain.
       *[other] Un test de mémoire t’attend dans { $days } jours.
    }
