### Model-translated from ../en/screens.ftl.

play = Jugar
tab-play = Jugar
tab-learn = Aprender
tab-puzzles = Retos
tab-you = Tú
continue = Continuar
more-unfinished = Ver { $count } más
fewer-unfinished = Ver menos
a-friend = Un amigo
classic = Clásico
your-journey = Tu viaje
today-is = Hoy, { $date }
daily-of-game = Reto diario: { $game }
analyse-detail = Prueba jugadas y mira por qué sirven o no.
quit = Salir
next-opponent = Próximo rival
daily-being-made = En camino
spoken-week = Días de esta semana con un reto diario resuelto: { $days }

who-is-playing = ¿Quién juega?
who-is-playing-detail = Cada cual tiene sus partidas y su progreso.
play-as = Jugar como { $name }
add-player = Añadir jugador
switch-player = Cambiar de jugador
edit-profile = Nombre y cara
first-profile-name = Yo
face-number = Cara { $number }
profile-adult = Adulto
profile-child = Peque
profile-child-detail = Los peques empiezan con el Conejo, con dibujos, pocas palabras y sin puntos.
profile-name-taken = Otro jugador ya tiene ese nombre.
profile-not-made = No se añadió el jugador: { $cause }.

my-games = Partidas
no-games = Sin partidas
no-games-detail = Aquí se guardan todas tus partidas.
search-games = Busca en tus partidas
filter = Filtrar
only-unfinished = Sin acabar
only-won = Ganadas
only-lost = Perdidas
games-found =
    { $count ->
        [0] Ninguna partida coincide
        [one] { $count } partida
       *[other] { $count } partidas
    }
show-more-games = Ver más partidas
more-for = Más opciones: { $game }
name-game = Ponerle nombre
game-deleted = Borrada: { $game }
file-problem-headline =
    { $count ->
        [1] Problema con un archivo guardado
       *[other] Problema { $number } de { $count } con tus archivos
    }
delete = Borrar
continue-game = Continuar: { $game }
keep-it = No borrar

records = Récords
records-unaided = Sin ayuda: { $result }
records-aided = Con ayuda: { $result }
records-empty = Termina una partida y aquí verás su resultado.
records-none = aún nada
records-tally = { $wins } · { $draws } · { $losses }
records-four-note = Victorias · empates · derrotas. Ayuda: deshacer, pista o tutor.
records-on = Resultados en { $board }
step-number =
    { $way ->
        [less] { $what }: menos
       *[more] { $what }: más
    }
records-pegs-note = Mínimo de fichas. Ayuda: deshacer, pista o tutor.

setting-choice = { $setting }: { $choice }
setting-language = Idioma
language-automatic = Automático
language-automatic-detail = El del dispositivo
language-not-loaded = No se pudo cargar ese idioma.
setting-theme = Tema
theme-dark = Oscuro
theme-light = Claro
theme-high-contrast = Alto contraste
volume = Volumen { $percent } %
quieter = Bajar
louder = Subir
mute = Silencio
muted = Silencio
setting-speed = Ritmo
setting-motion = Animación
motion-full = Total
motion-reduced = Reducida
setting-size = Tamaño
size-small = Menor
size-normal = Normal
size-large = Grande
size-largest = Máximo

key-control = Ctrl
key-command = Cmd
keys-hint = H
keys-undo = { $command }+Z, { $command }+Y
keys-undo-action = Deshacer, rehacer
keys-copy = { $command }+C, { $command }+V
keys-copy-action = Copiar la partida, abrir una copiada
keys-new-game = N
keys-focus = Tab, Esc
keys-focus-action = Ir a los botones y volver
keys-mute = M, F11
keys-mute-action = Silencio, pantalla completa
got-it = Listo
