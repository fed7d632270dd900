### Model-translated from ../en/friend.ftl.

seat-friend = Amigo

play-a-friend = Con un amigo
friend-games-waiting = Amigos ({ $count })
invite-a-friend = Invitar a un amigo
invite-detail = Envía un enlace y tu amigo entra en la partida. Nadie necesita cuenta.
your-name = Tu nombre
friend-waits = ¡Te esperan!
you-move-first = Empiezas tú
friend-starts = Empieza tu amigo
paste-invitation = Pegar invitación
host-own = Este equipo será el servidor, para un amigo de tu red. Para jugar más lejos, indica un servidor en Ajustes.
host-named = La partida se guardará en { $host }
host-checking = Buscando servidor…
host-needed = Este sitio no tiene servidor para las jugadas. Indica uno en Ajustes o abre el enlace de un amigo. Cualquiera puede crear uno con «dropjump host».
host-bad = El servidor de Ajustes no es una dirección como https://example.org. Corrígelo o bórralo.
setting-host = Servidor…
host-field = Servidor para jugar con amigos
host-field-detail = Si no indicas uno, la app de escritorio hace de servidor y la página usa el suyo.
hosting-at = Servidor en { $host }
hosting-title = { app-title } · { hosting-at }
stop-hosting = Detener
hosting-stopped = Servidor detenido. Tus partidas esperan hasta que abras una.
hosting-fails = Este equipo no puede ser el servidor ({ $cause }).
friend-games = PARTIDAS CON AMIGOS
friend-game-with = Con { $name }
friend-game-unnamed = Con un amigo
friend-game-untaken = Una invitación
open-to-host = Ábrela para reactivarla
open-for-news = Ábrela y ve qué hay
forget-friend-game = Olvidar partida { $number }
forget-question = ¿Olvidar la partida?
forget-detail = No podrás volver, y tu amigo esperaría en vano. Para terminarla bien, ábrela y ríndete o cancélala.
forget = Olvidar

invitation-heading = Envía este enlace
invitation-detail = O que tu amigo escanee el código. La partida empieza cuando lo abra.
invitation-own-host = Funciona en tu red, con esta ventana abierta.
invitation-no-web = Esta copia no tiene versión web, así que tu amigo debe pegar el enlace en su propio juego.
invitation-loopback = Solo se abre en este equipo.
spoken-qr-code = Código QR del enlace
copy-link = Copiar enlace
copy-link-by-hand = Copia este enlace.
invitation-copied = Enlace copiado.
withdraw-invitation = Cancelar
own-invitation-notice = Esta invitación es tuya. Envíala a un amigo.
link-without-token = Eso no es una invitación. Copia todo el enlace que te envió tu amigo.
link-cut-short = Ese enlace está cortado o cambiado. Cópialo entero.
link-twice = Hay dos enlaces distintos en ese texto. Copia solo uno.
connecting = Conectando…
no-game-with-friend = No funcionó
try-host-again = Reintentar

seat-away = Ausente
seat-resigned = Se rindió
ask-takeback = Deshacer
resign = Rendirse
resign-question = ¿Te rindes?
resign-detail = Gana { $name }. Luego puedes pedir la revancha.
keep-playing = Seguir jugando
your-seat = Nombre…
your-seat-name = Tu nombre y tu puesto
seat-link-detail = Para seguir en otro dispositivo, abre ahí el enlace de tu puesto. No lo compartas.
copy-seat-link = Copiar mi enlace
accept = Aceptar
decline = Rechazar
friend-no-help = Con un amigo no hay pistas. El repaso se abre al terminar.
friend-no-name = Tu amigo aún no ve tu nombre. Escríbelo en Nombre…
reconnecting = Reconectando…
reconnecting-detail = El servidor no responde. Tu partida está a salvo y seguirá cuando vuelva.
friend-away = Tu amigo no está
friend-away-detail = La partida espera, días si hace falta.
takeback-asked = ¿Deshacer la jugada?
takeback-asked-detail = { $name } quiere deshacer su última jugada.
rematch-asked = ¿Revancha?
rematch-asked-detail = { $name } quiere jugar otra vez, con los colores cambiados.
offer-sent = Esperando respuesta
takeback-sent = Pediste deshacer tu última jugada.
rematch-sent = Pediste la revancha.
friend-game-over = Fin de la partida
friend-game-over-detail = Queda guardada en Partidas. En la revancha cambias de color.
friend-resigned = { $name } se rindió.
you-resigned = Te rendiste.
summary-resigned = { $name } se rindió
summary-you-resigned = Te rendiste

friend-joined = { $name } entró en la partida.
friend-went-away = { $name } no está. La partida espera.
friend-back = { $name } volvió.
friend-moved = { $name } ya jugó. Te toca.
takeback-declined = La jugada se queda.
rematch-declined = Esta vez no hay revancha.
taken-back = Jugada deshecha.
you-play-color =
    { $color ->
        [red] Llevas el rojo y juegas primero.
       *[yellow] Llevas el amarillo y juegas después.
    }

host-unreachable = No hay conexión con el servidor { $host }. ¿Está en marcha y en tu red?
host-unreachable-because = No hay conexión con el servidor { $host } ({ $cause }).
socket-refused = una página https necesita un servidor https
page-cannot-host = un navegador no acepta conexiones
host-newer = El servidor usa la versión { $theirs } del protocolo, y este juego, la { $ours }. Actualiza el juego.
host-older = El servidor usa la versión { $theirs } del protocolo, y este juego, la { $ours }. Hay que actualizar el servidor.
host-bad-message = El servidor envió algo sin sentido, así que el juego dejó de escucharlo.
refused-unreadable = El servidor no pudo leer lo que envió el juego.
refused-too-large =
    { $limit ->
        [one] El servidor no acepta mensajes de más de { $limit } byte.
       *[other] El servidor no acepta mensajes de más de { $limit } bytes.
    }
refused-name =
    { $limit ->
        [one] Este servidor acepta nombres de hasta { $limit } carácter.
       *[other] Este servidor acepta nombres de hasta { $limit } caracteres.
    }
refused-too-fast = Enviaste al servidor demasiados mensajes por segundo.
refused-connections = El servidor tiene demasiadas conexiones. Prueba luego.
refused-connections-from-address = Hay demasiadas conexiones al servidor desde tu dirección.
refused-games = El servidor tiene demasiadas partidas. Prueba luego.
refused-games-from-address = El servidor tiene demasiadas partidas de tu dirección. Termina una o cancela una invitación.
refused-unknown-game = El servidor no tiene esa partida. Se canceló o pasó demasiado tiempo.
refused-full = La partida está llena: esta invitación ya se usó. Si tienes un puesto en ella, abre el enlace de ese puesto.
refused-not-your-turn = No es tu turno.
refused-column-full = Esa columna está llena.
refused-not-now = La partida ya avanzó, así que no se hizo.
refused-disk-full = No se hizo porque el disco del servidor está lleno. Prueba luego.
refused-not-stored = No se hizo porque el servidor no puede escribir en su disco. Prueba luego.
refused-other = El servidor lo rechazó.
