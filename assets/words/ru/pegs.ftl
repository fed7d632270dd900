### Model-translated from ../en/pegs.ftl.

pegs-rules = Прыгни колышком через соседа в пустую лунку за ним: перепрыгнутый уходит с доски. Оставь как можно меньше колышков. Щёлкни колышек, затем лунку или перетащи его туда.
pegs-keys-arrows = Стрелки
pegs-keys-arrows-action = От лунки к лунке
pegs-keys-enter = Enter
pegs-keys-enter-action = Взять или поставить
pegs-keys-hint-action = Совет: план и колышек, затем прыжок
choose-a-peg-first = Сначала выбери колышек, затем лунку для прыжка.

board-and-holes =
    { $board }, { $holes } { $holes ->
        [one] лунка
        [few] лунки
       *[many] лунок
    }
start-figure = Фигура «{ $figure }»
start-hole = { $board }, с { $hole }
start-position =
    { $board }, { $pegs } { $pegs ->
        [one] колышек
        [few] колышка
       *[many] колышков
    }
start-with-finish = { $start } до { $hole }
peg-count =
    { $pegs } { $pegs ->
        [one] колышек
        [few] колышка
       *[many] колышков
    }
summary-pegs-so-far =
    Ещё { $pegs } { $pegs ->
        [one] колышек
        [few] колышка
       *[many] колышков
    }
summary-computer-left =
    Компьютер оставил { $pegs } { $pegs ->
        [one] колышек
        [few] колышка
       *[many] колышков
    }
summary-name-left =
    { $name }: итог — { $pegs } { $pegs ->
        [one] колышек
        [few] колышка
       *[many] колышков
    }
summary-you-left =
    Твой итог: { $pegs } { $pegs ->
        [one] колышек
        [few] колышка
       *[many] колышков
    }

tool-start = Старт
tool-start-caption = Выбери пустую лунку. Число — лучший известный итог.
tool-finish = Финиш
tool-finish-caption = Выбери лунку финиша. Нажми снова, чтобы отменить.
tool-edit = Колышки
tool-edit-caption = Нажимай на лунки: ставь и убирай колышки.
figures-heading = Классические фигуры
figures-detail = В конце каждой — один колышек в центре.
clear = Убрать
reset = Сброс
watch = Игра двух компьютеров
watch-solving = Пусть решит компьютер
watch-random = Смотреть прыжки наугад
watching-random = Прыжки наугад
watching-random-detail = Компьютер прыгает как попало, без плана. Посмотри, сколько колышков останется.
start-from-instead = Лучше начать с { $hole }

aim-few-pegs = Оставь поменьше
aim-working = Ищем лучший итог…
aim-pegs =
    Оставь { $pegs } { $pegs ->
        [one] колышек
        [few] колышка
       *[many] колышков
    }
aim-finish = Оставь один на { $hole }
aim-possible = Это возможно.
aim-possible-from-start = У начальной позиции есть решение.
aim-not-there = С этого старта можно оставить один, но не там.
aim-not-known = Найти способ закончить там не хватило времени.
aim-finish-working = Проверяем, возможно ли это…

pegs-left-label =
    { $pegs ->
        [one] колышек
        [few] колышка
       *[many] колышков
    }
boards = Доски
take-over = Играю я
watch-computer-finish = Пусть доиграет компьютер
result-astray = Один, но не там
result-astray-detail = Закончить надо было на { $hole }.
result-solved = Решено!
result-centre = В центре!
result-central-game = Классическая партия решена!
result-whole-board = Вся доска очищена!
result-feat =
    Из { $pegs } { $pegs ->
        [one] колышка
        [few] колышков
       *[many] колышков
    } — один
result-pegs-left =
    { $pegs ->
        [one] Остался { $pegs } колышек
        [few] Осталось { $pegs } колышка
       *[many] Осталось { $pegs } колышков
    }
result-record = Это твой рекорд с этого старта.
result-stuck = Прыжков нет
result-lost-at = Подвёл прыжок { $number }, { $jump }. Разбор покажет почему.

goal-open =
    { $goal ->
        [score] Ещё можно оставить { $pegs }
       *[one] Ещё можно оставить один
    }
goal-gone =
    { $goal ->
        [hole] На { $hole } не закончить
        [score] { $pegs } уже не оставить
       *[one] Один уже не оставить
    }
goal-met = Решено
goal-met-detail = Вернись назад или прыгни иначе.
can-end-on = Ещё можно закончить на { $hole }.
can-end-on-these = Закончить можно на { $holes } (отмечено цифрой 1).
can-end-in-center = Ещё можно закончить в центре.
cannot-end-in-center = Но не в центре.
can-end-with-one = Партию ещё можно закончить одним колышком.
marks-legend = Прыжок с ✓ ведёт к победе, а с ✗ проигрывает.
working-out-why = Ищем причину…
too-hard-to-prove = Оценить эту позицию не хватило времени.
show-winning-jumps = Показать верные прыжки

suggest-jump = С { $from } на { $to }
hint-peg = Ходи колышком с { $hole }.
hint-jump = Прыгни с { $from } на { $to }.
hint-keep-going = Продолжай или спроси следующий прыжок.

last-chance = Назад до ошибки
no-last-chance = Раньше в этой партии выигрышных позиций не найдено.
looking-for-the-loss = Ищем прыжок, который подвёл.
jump-lost-the-game = { $jump } проигрывает
try-another-jump = Отсюда ещё можно выиграть. Прыгни иначе.
winnable-from-here = Здесь победа есть
winnable-from-here-detail = Неясно, есть ли она после { $jump }.

review-every-jump = Проверяем каждый прыжок.
review-no-mistake = Ошибок нет
moment-trouble-role = Где её видно
moment-trouble-caption = После прыжка { $number } · Беда
moment-cause-role = Где партия проиграна
moment-cause-caption = Прыжок { $number } · Причина
moment-proof-role = Отсюда точно проиграно
moment-proof-caption = Не позже прыжка { $number }
moment-better-role = Как надо было
moment-better-caption = Прыжок { $number } · Как лучше
moment-stranded = Колышек застрял
moment-cut-off =
    { $count ->
        [1] Колышек отрезан
        [one] Отрезан { $count } колышек
        [few] Отрезано { $count } колышка
       *[many] Отрезано { $count } колышков
    }
moment-too-few = Нужных колышков уже нет
moment-lost-by-now = Уже проиграно
moment-better-jump = { $jump } ведёт к победе
moment-began-at =
    { $proof ->
        [proved] Партия проиграна на прыжке { $number }.
       *[bound] Партия проиграна не позже прыжка { $number }.
    }
moment-fetch-earlier = Уводи колышки с краёв, пока у них есть соседи.
moment-hard-to-see = Отсюда это трудно увидеть.
moment-in-doubt = Возможно, ошибка была раньше: оценить все прыжки не хватило времени.
better-keeps-helper = Он сохраняет колышек на { $helper }, и тот помогает очистить { $holes }.
better-rescues =
    { $length ->
        [1] Он сразу очищает { $holes }.
       *[other]
            Так можно очистить { $holes } за { $length } { $length ->
                [one] прыжок
                [few] прыжка
               *[many] прыжков
            }, пока не поздно.
    }
better-package =
    { $length ->
        [1] Он завершает связку, которая очищает { $holes }.
       *[other]
            Он начинает связку из { $length } { $length ->
                [one] прыжка
                [few] прыжков
               *[many] прыжков
            }, которая очищает { $holes }.
    }
better-side =
    { $length ->
        [1] Он сначала очищает край: { $holes }.
       *[other]
            Сначала край: { $holes } можно очистить за { $length } { $length ->
                [one] прыжок
                [few] прыжка
               *[many] прыжков
            }.
    }
better-ending =
    { $length ->
        [1] Он сразу приводит к цели.
       *[other]
            Он приводит к цели за { $length } { $length ->
                [one] прыжок
                [few] прыжка
               *[many] прыжков
            }.
    }
find-better-jump = Прыгнуть лучше
show-best-try = Лучшая попытка
show-better-way = Как лучше
line-best-try = Лучшая попытка
line-rest-of-the-win = Остальные прыжки приводят к цели.

spoken-pegs = { $board }. Колышки: { $holes }.
spoken-empty-holes = { $board }. Пусто: { $holes }.
spoken-jump =
    Прыжок с { $from } на { $to }, остаётся { $pegs } { $pegs ->
        [one] колышек
        [few] колышка
       *[many] колышков
    }.
spoken-cursor-lifted = { $hole }: поднят
spoken-cursor-peg = { $hole }: колышек
spoken-cursor-empty = { $hole }: пусто
spoken-hole = Лунка { $hole }
spoken-hole-best = Лунка { $hole }, лучший итог: { $pegs }
spoken-marked-hole = Отмечено: { $hole }
spoken-jump-keeps = { $jump }: ведёт к победе
spoken-jump-loses = { $jump }: проигрывает
spoken-jump-unknown = { $jump }: неясно
spoken-jump-working = { $jump }: ещё думаем
spoken-peg-to-move = Ходит колышек: { $hole }
spoken-trouble = Беда: { $hole }
spoken-can-finish = Последний колышек может остаться на { $hole }
spoken-may-finish = Неясно, может ли последний колышек остаться на { $hole }
