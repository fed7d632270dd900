### Model-translated from ../en/characters.ftl.

says-hello =
    { $level ->
        [random] ¡A rodar!
        [gentle] ¡Hola! ¿Juegas conmigo?
        [beginner] ¡Pío! He estado practicando.
        [easy] ¡Al agua, que está buena!
        [medium] Adelante. Mira dónde pisas.
        [hard] Siéntate. No tengo prisa.
        [expert] Buenas noches. ¿Empezamos?
       *[perfect] Cuando quieras.
    }
says-opening =
    { $level ->
        [random] Pito, pito, gorgorito… ¡esa!
        [gentle] ¡Me encanta cómo suenan!
        [beginner] ¿Se hace así?
        [easy] Saltito a saltito.
        [medium] Un inicio tranquilo. Me gusta.
        [hard] La casa, por los cimientos.
        [expert] He leído sobre partidas así.
       *[perfect] Cada ficha tiene su lugar.
    }
says-middle =
    { $level ->
        [random] Sin plan. ¡Pura suerte!
        [gentle] ¡Mira qué alto va quedando!
        [beginner] ¡Cuántas fichas que mirar!
        [easy] La charca se va llenando.
        [medium] Un zorro no cuenta sus planes.
        [hard] Sin prisa, pero sin pausa.
        [expert] ¡Uhú! Hay mucho que pensar.
       *[perfect] Desde aquí veo muchos caminos.
    }
says-late =
    { $level ->
        [random] ¡Y sigo rodando!
        [gentle] ¡Qué larga! ¿Una zanahoria?
        [beginner] Se me cansan las alitas.
        [easy] Quedan pocos nenúfares.
        [medium] No es fácil atraparte.
        [hard] Qué invierno tan largo.
        [expert] Se nos ha hecho de madrugada.
       *[perfect] Al final, todo es cristalino.
    }
says-blocked =
    { $level ->
        [random] Uy, ¿ese era tu sitio?
        [gentle] ¡Ay! ¿Me puse en medio?
        [beginner] ¡Pío! ¡Esa la vi!
        [easy] Croac. ¡Ahí no!
        [medium] Buen intento.
        [hard] En mi bosque, no.
        [expert] Lo veía venir.
       *[perfect] Ese camino está cerrado.
    }
says-thwarted =
    { $level ->
        [random] ¿Casi gano? ¡Ja!
        [gentle] ¡Oh, encontraste mi sitio!
        [beginner] ¡Ay, ahí iba yo!
        [easy] ¡Chof! Me frenaste.
        [medium] ¡Qué vista de lince!
        [hard] Grrr. Buen bloqueo.
        [expert] Sabia decisión.
       *[perfect] Correcto.
    }
says-won =
    { $level ->
        [random] ¡Qué buena tirada!
        [gentle] ¡Lo logré! ¿Jugamos otra?
        [beginner] ¡Pío, pío! ¡Todas en línea!
        [easy] ¡Croac! Esta es mía.
        [medium] ¡Te atrapé! ¿Otra?
        [hard] Buena pelea. Vuelve pronto.
        [expert] Bonita partida. Repasémosla.
       *[perfect] Bien luchado. Rétame otra vez.
    }
says-lost =
    { $level ->
        [random] ¡Ganaste! ¿Otra tirada?
        [gentle] ¡Ganaste! ¡Hurra por ti!
        [beginner] ¡Qué bien se te da!
        [easy] ¡Me pasaste de un salto!
        [medium] ¡Me ganaste en astucia! Bravo.
        [hard] Eres más fuerte que un oso.
        [expert] Me has enseñado algo.
       *[perfect] Impecable. Me inclino ante ti.
    }
says-draw =
    { $level ->
        [random] ¡Lleno! ¡Qué casualidad!
        [gentle] ¡Lo llenamos todo en equipo!
        [beginner] ¿Nadie ganó? ¡Otra, otra!
        [easy] La charca está llena. ¡Empate!
        [medium] Nadie cayó en la trampa.
        [hard] Fuerza contra fuerza. Empate.
        [expert] Una partida muy equilibrada.
       *[perfect] Un equilibrio perfecto.
    }
