### Model-translated from ../en/career.ftl.

opponents = Rivales
who-will-you-play = ¿Contra quién juegas?
two-at-this-screen = Dos jugadores
character-and-level = { $name } · { $level }
next-opponent-tag = AHORA
opponent-rating = { $name } tiene { $points } puntos en nuestra escala.
you-start = Empiezas tú
opponent-starts = Empieza { $name }
star-rules = Una estrella por ganar, dos sin ayuda, tres si además no empiezas tú.
star-rules-perfect = Empieza tú: una estrella por ganar, dos sin ayuda, tres por tres así.
rated-coach-off = La partida puntúa, salvo si deshaces o usas otra ayuda.
rated-near-dangers = La partida puntúa. El tutor solo cuenta como ayuda si llega a hablar.
rated-not = Este tutor cuenta como ayuda: la partida no puntúa.
rated-only-classic = Solo la partida clásica cuenta para tu puntuación y tus estrellas. Esta tiene sus propios resultados.

game-rated = Partida puntuada
game-not-rated = No puntúa
game-rated-if-lost = Solo puntúa si pierdes
game-rated-already = Ya puntuada
cost-rating = no puntuará
cost-rated-loss = es derrota
cost-points = resta puntos
cost-star = resta 1 estrella
cost-stars = resta estrellas
cost-help = es ayuda
forfeit-question = ¿Contarla como derrota?
forfeit-by-leaving = Tu partida puntuada se pierde en tres jugadas o menos. Si empiezas otra, puntúa como derrota.
forfeit-by-undo = Esta partida puntuada se pierde en tres jugadas o menos. Si deshaces una jugada, puntúa como derrota.
forfeit-anyway = Sí, contarla

ending-first-win = ¡Primer triunfo!
ending-new-star = ¡Una estrella!
ending-beaten = ¡Venciste a { $name }!
ending-feat = Pocos lo consiguen
ending-draw = Empate con { $name }
ending-draw-detail = Nadie completó una línea.
ending-loss = Esta vez ganó { $name }
ending-loss-detail = El repaso muestra cada jugada.
ending-aided = Con ayuda, no puntúa.
play-opponent = Retar a { $name }
next-star-unaided = Otra estrella: gana sin ayuda.
next-star-unaided-first = Otra estrella: empieza tú y gana sin ayuda.
next-star-second = Otra estrella: gana sin empezar tú ni ayuda.
next-star-three-wins = Otra estrella: empieza tú y gana 3 veces sin ayuda.
rated-as-loss-notice = Esa partida se perdía en tres jugadas o menos: puntúa como derrota.

rating-none = Aún sin puntos
rating-provisional = Unos { $points } puntos
rating-settled = { $points } puntos
rating-rose = Tus puntos suben { $change }, hasta { $points }.
rating-fell = Tus puntos bajan { $change }, hasta { $points }.
rating-stayed = Sigues con { $points } puntos.
stars-earned = { $stars } de 3 estrellas
star-count =
    { $stars ->
        [0] Sin estrellas
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }

for-you = Para ti
rated-puzzle-caption = { $difficulty } · { $rating }
first-try-counts = Solo cuenta el primer intento.
by-difficulty = Por dificultad
by-difficulty-detail = De muy fácil a diabólico
by-idea = Por idea
by-idea-detail = Practica un truco
idea-count =
    { $count ->
        [one] { $count } idea
       *[other] { $count } ideas
    }
about-four = Cuatro ya
about-four-detail = Busca la columna ganadora
about-two-threats = Dos amenazas
about-two-threats-detail = Solo se bloquea una
about-stacked = Amenazas apiladas
about-stacked-detail = Una justo sobre la otra
about-zugzwang = Sin salida
about-zugzwang-detail = Deja solo malas columnas
about-defence = La única defensa
about-defence-detail = Una columna te salva

daily-solved = ✓ Resuelto
daily-star-rules = Tres estrellas si sale a la primera y sin pistas.
streak =
    { $days ->
        [0] Aún sin racha
        [one] Racha de { $days } día
       *[other] { $days } días seguidos
    }
past-dailies = Retos pasados
past-dailies-detail = Juega los que te falten
previous-month = Mes anterior
next-month = Mes siguiente
calendar-note = Elige un día. Solo el reto de hoy suma a tu racha.
shared-daily-title = { app-title } · { $game } · { $date } de { $year }
shared-daily-streak = 🔥 { $days } días seguidos

your-mistakes = Tus errores
mistakes-due =
    { $count ->
        [0] Hoy ninguno
       *[other] { $count } por repetir
    }
no-mistakes-notice = Hoy no hay nada que repetir. Los errores de tus partidas vuelven aquí al día siguiente, como retos.
mistake-returns =
    { $days ->
        [one] Volverás a verlo mañana.
       *[other] Volverás a verlo en { $days } días.
    }
mistake-learnt = Este ya lo aprendiste, y no volverá.

rating-note = Solo partidas sin ayuda contra la máquina. Escala propia.
rating-graph-empty = Termina una partida contra la máquina y aquí empezará tu gráfica.
spoken-rating-graph = Gráfico de tus puntos. Partidas puntuadas: { $results }
fact-stars = Estrellas
stars-of = { $stars } de { $count }
fact-oversight = Error más común
habit-and-times =
    { $times ->
        [1] { $habit }, en 1 partida
       *[other] { $habit }, en { $times } partidas
    }
often-missed-win = No ver la victoria
often-missed-block = No bloquear
often-played-under = Jugar bajo una amenaza
often-missed-trap = Dejar ir una trampa
often-allowed-trap = Caer en una trampa
previous-board = Tablero anterior
next-board = Tablero siguiente
best-scores-note = Mínimo de fichas, por hueco inicial.
spoken-best-from = Tu récord desde { $hole }: { $pegs }
