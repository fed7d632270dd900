### Model-translated from ../en/courses.ftl.

courses = Aprende a resolverlo
course-lesson = { $board }: { $stage }
course-stage =
    { $stage ->
        [arrows] Con guía
        [marks] Repaso
       *[unaided] Sin ayuda
    }
course-stage-detail =
    { $stage ->
        [arrows] Una flecha muestra cada salto.
        [marks] Solo las fichas están marcadas.
       *[unaided] Resuélvelo sin ayuda.
    }
course-outline =
    { $board ->
        [english] Tres, tres, seis, seis, seis, L y un salto.
        [french] Un salto y un trío. Luego, la vuelta al tablero: tres, L, tres, L, tres, L, tres y un salto.
       *[triangle] Vacía la esquina derecha y luego la izquierda. Después, tres en fila, la punta y las tres últimas.
    }

course-package-jumps =
    { $package ->
        [three] Ayudante sale, ficha lejana entra, ayudante vuelve.
        [six] Esquina entra, ayudante cruza, dos avanzan, esquina entra, ayudante vuelve.
       *[l] Ayudante sale, esquina entra, brazo corto, brazo largo, esquina entra, ayudante vuelve.
    }
course-clear-marked = Vacía los huecos con aro amarillo.
course-fill = Llena { $holes }.
course-alone-prompt = Ya no hay marcas. Vale cualquier camino, si no pides pistas.
course-solved = El tablero está resuelto.
course-completed = Ya sabes resolver este tablero sin ayuda.
course-helped = Fue con ayuda. Inténtalo otra vez sin pistas.

course-test = ¿Aún sabes resolverlo?
course-test-due = Es hora de probar tu memoria.
course-test-in =
    { $days ->
        [one] Mañana habrá una prueba de memoria.
       *[other] En { $days } días habrá una prueba de memoria.
    }
