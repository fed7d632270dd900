### Model-translated from ../en/screens.ftl.

play = Jugar
continue = Continuar
play-game = Jugar a { $game }
game-board = Tablero de { $game }
analyse-detail = Prueba jugadas y mira por qué sirven o no.
quit = Salir
game-in-play = En juego
next-opponent = Próximo rival
today = Hoy
task-of-game = { $task }, { $game }
daily-being-made = En camino
lesson-again = Repetir lección
spoken-week = Días de esta semana con un reto diario resuelto: { $days }

my-games = Partidas
no-games = Sin partidas
no-games-detail = Aquí se guardan todas tus partidas.
file-problem-headline =
    { $count ->
        [1] Problema con un archivo guardado
       *[other] Problema { $number } de { $count } con tus archivos
    }
open = Abrir
delete = Borrar
open-game = Abrir partida { $number }
continue-game = Continuar partida { $number }
review-game = Repasar partida { $number }
copy-game = Copiar partida { $number }
delete-game = Borrar partida { $number }
delete-question = ¿Borrar la partida?
delete-for-good = Borrar para siempre
keep-it = No borrar

records = Récords
records-unaided = SIN AYUDA
records-aided = CON AYUDA
records-empty = Termina una partida y aquí verás su resultado.
records-none = aún nada
records-tally = { $wins } · { $draws } · { $losses }
records-four-note = Victorias · empates · derrotas. Ayuda: deshacer, pista o tutor.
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
setting-sound = Sonido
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
