### Model-translated from ../en/play.ftl.

back = ‹ Atrás
back-to-menu = ‹ Menú
menu = Menú
close = Cerrar
done = Listo
cancel = Cancelar
settings = Ajustes
how-to-play = Cómo jugar
analyse = Analizar
name-placeholder = Nombre
thinking = Sigo pensando…
thinking-detail = La respuesta ya viene.

share = Enviar…
share-name = Compartir
more-name = Compartir, ajustes y ayuda
new-game = Nueva
new-game-notice = Nueva partida. Deshacer trae la anterior.
earlier-game-notice = Esta es tu partida anterior. Rehacer vuelve a la nueva.
already-on-board-notice = Es la partida del tablero, sin jugadas nuevas.
play-again = Otra vez
undo = Deshacer
redo = Rehacer
coach = Tutor
coach-off = Tutor: no
coach-on = Tutor: sí
hint = Pista
hint-where = ¿Dónde?
pause = Pausa
resume = Seguir
pause-name = Pausar o seguir
step = Paso
speed-slow = Lento
speed-normal = Normal
speed-fast = Rápido
moves-heading = JUGADAS
moves-none = Aún no hay.
move-in-list = Jugada { $number }: { $name }

review = Repaso
review-graph = Gráfico de la partida
review-working = Mirando cada jugada…
review-turning-point = Ir al momento decisivo
review-previous = Jugada anterior
review-next = Jugada siguiente
review-back-to-game = Volver a la partida
retry = Repetir
retry-mistakes = Corregir mis errores

share-heading = La partida en una línea
copy = Copiar
paste-another = Pegar otra
save-to-file = Guardar archivo…
open-file = Abrir archivo…
game-copied = Partida copiada.
share-daily-heading = Así fue el reto diario
share-daily-detail = Copiar te da unas líneas de emojis para tus amigos. Muestran tus errores y pistas, pero nada de la solución.
share-result = Enviar resultado
result-copied = Resultado copiado.
nothing-pasted = No se pegó nada: { $cause }.

spoken-board = Tablero de { $game }. { $pieces }
spoken-start = El inicio.
spoken-move = Jugada { $number }: { $sentence }
spoken-game-over = { $last_move } Fin de la partida: { $result }.
