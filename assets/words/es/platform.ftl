### Model-translated from ../en/platform.ftl.

app-title = Drop & Jump

startup-no-display = no hay pantalla donde abrir la ventana
startup-no-adapter = no se encontró un adaptador gráfico válido
startup-advice = Los dos juegos también funcionan en la terminal: `dropjump four` y `dropjump pegs`.

sound-off = Sin sonido. M lo vuelve a activar.
sound-on = Con sonido.

not-saving = No se guarda
saving-fails = La partida sigue, pero no se guarda: { $cause }.
saving-works-again = Ya se guarda de nuevo, y no se perdió nada.
open-dialog-title = Abrir partida
save-dialog-title = Guardar partida
no-file-dialog = Este escritorio no tiene selector de archivos. Copia y pega la partida, o suelta aquí su archivo.
file-not-opened = No se abrió { $file }: { $cause }.
file-not-saved = No se guardó { $file }: { $cause }.
file-saved = Partida guardada como { $file }.

bad-link = Este enlace no tiene una partida válida: { $cause }.
link-copied = Enlace a la partida copiado.
copy-by-hand = Copia este enlace y comparte la partida.
copy-result-by-hand = Copia tu resultado de aquí.
paste-by-hand = Pega aquí una partida o su enlace.
file-unreadable = el navegador no pudo leerlo
storage-full = el navegador no tiene espacio
storage-refused = el navegador no permite guardar nada

graphics-lost = El juego se cerró porque la tarjeta gráfica se reinició o se desconectó. Ábrelo de nuevo para seguir desde tu última jugada.
graphics-out-of-memory = El juego se cerró porque la tarjeta gráfica se quedó sin memoria. Ábrelo de nuevo para seguir desde tu última jugada.
graphics-failed = El juego se cerró por un error del controlador gráfico. Ábrelo de nuevo para seguir desde tu última jugada.
