### Model-translated from ../en/names.ftl.

game-four = Cuatro en línea
game-pegs = Solitario Senku

color-noun =
    { $color ->
        [red] rojo
       *[yellow] amarillo
    }
color-title =
    { $color ->
        [red] Rojo
       *[yellow] Amarillo
    }

seat-you = Tú
seat-numbered = Jugador { $number }

level-random = Al azar
level-gentle = Suave
level-beginner = Inicial
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-expert = Experto
level-perfect = Perfecto
character-random = Dado
character-gentle = Conejo
character-beginner = Pollito
character-easy = Rana
character-medium = Zorro
character-hard = Oso
character-expert = Búho
character-perfect = Gema

level-description-random = Suelta sus fichas donde sea.
level-description-gentle = Para los más pequeños: no suele ver las amenazas.
level-description-beginner = Gana si puede y te bloquea, pero no tiene plan.
level-description-easy = Juega con cabeza, pero cae en trampas.
level-description-medium = Ve las trampas simples y tiende las suyas.
level-description-hard = Planea a fondo y castiga los errores.
level-description-expert = Sabe de aperturas y rara vez deja ir una victoria.
level-description-perfect = Nunca falla. Si empieza, gana.
level-strongest = Máximo
level-description-no-book = Calcula a fondo y rara vez deja escapar una victoria.
level-description-strongest = No falla en cuanto ve el final de la partida.

board-french = Francés
board-wiegleb = Wiegleb
board-asymmetric = Asimétrico
board-english = Inglés
board-diamond = Rombo
board-triangle = Triángulo
board-triangle21 = Triángulo 21
board-triangle28 = Triángulo 28
board-square36 = Cuadrado 36
board-hexagon37 = Hexágono
board-custom = Propio
board-custom-triangular = Propio triangular
figure-cross = Cruz
figure-plus = Suma
figure-fireplace = Chimenea
figure-pyramid = Pirámide
figure-arrow = Flecha
figure-diamond = Rombo

difficulty-1 = Muy fácil
difficulty-2 = Fácil
difficulty-3 = Medio
difficulty-4 = Difícil
difficulty-5 = Diabólico

date-day = { $day } de { month-name }
date-today = hoy
date-yesterday = ayer
date-moment = { $day } { month-short } { $year }, { $time }
date-with-weekday = { weekday-name } { $day } de { month-name }
date-month = { month-name } de { $year }
weekday-name =
    { $weekday ->
        [1] lunes
        [2] martes
        [3] miércoles
        [4] jueves
        [5] viernes
        [6] sábado
       *[7] domingo
    }
weekday-initial =
    { $weekday ->
        [1] L
        [2] M
        [3] M
        [4] J
        [5] V
        [6] S
       *[7] D
    }
month-name =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
month-short =
    { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }
