### Model-translated from ../en/four.ftl.

four-rules = Игроки по очереди бросают фишки в столбцы, начинает красный. Побеждает тот, кто первым соберёт четыре в ряд: по горизонтали, вертикали или диагонали. На других досках может понадобиться три, пять или шесть. Щёлкни столбец или коснись его и отпусти.
four-rule-on-board = Собери четыре фишки по горизонтали, вертикали или диагонали. Выбери столбец.
four-keys-digits = 1–9, 0
four-keys-digits-action = Бросить в этот столбец
four-keys-arrows = ← →, Enter
four-keys-arrows-action = Выбрать столбец и бросить
four-keys-hint-action = Совет: идея, затем столбец
four-keys-threats = T
four-keys-threats-action = Показать или скрыть угрозы

who-plays = Кто играет?
person = Человек
computer = Компьютер
swap-colors = Сменить цвета
colors-swapped = Цвета поменялись. Начинает { $name }.
start = Начать
move-order =
    { $color ->
        [red] Ходит первым
       *[yellow] Ходит вторым
    }
choice-for-color = { color-title }: { $choice }
name-for-color =
    Имя { $color ->
        [red] красного
       *[yellow] жёлтого
    }

rematch = Реванш
seat-winner = Победа
seat-waiting = Ждёт
seat-paused = Пауза
seat-thinking = Думает…
seat-your-move = Твой ход
play-from-here-question =
    Ты за { $color ->
        [red] красного
       *[yellow] жёлтого
    }, ход твой. Против какого уровня?

banner-draw = Ничья
banner-color-wins = { color-title } выиграл!
banner-you-win = Победа!
banner-name-wins = Победа: { $name }!
summary-players = { $red } — { $yellow }
summary-you-won = Твоя победа
summary-won = Победа: { $name }
summary-drawn = Ничья
summary-moves-so-far =
    { $moves ->
        [one] Сделан { $moves } ход
        [few] Сделано { $moves } хода
       *[many] Сделано { $moves } ходов
    }

coach-near-dangers = Тренер: риски
coach-warnings = Тренер: ошибки
coach-values = Тренер: оценки
coaching-off = Выкл.
coaching-off-meaning = Тренер говорит, только если попросить совет.
coaching-near-dangers = Риски
coaching-near-dangers-meaning = Вмешивается, если ты чего-то не замечаешь или можешь проиграть за 1–3 хода, и рисует опасность.
coaching-warnings = Ошибки
coaching-warnings-meaning = Вмешивается и тогда, когда ход упускает победу или ничью, даже если это трудно увидеть.
coaching-values = Оценки
coaching-values-meaning = Под каждым столбцом — исход партии при лучшей игре.
play-column = В столбец { $column }
take-back = Отменить ход
touch-to-block = Нажми на клетку со стрелкой, чтобы пойти туда.
touch-to-block-and-lose = Нажми на клетку со стрелкой, чтобы пойти туда. Это засчитается как поражение.
play-on = Дальше
taken-back-caption = Чем плох столбец { $column }
to-move-caption =
    Ход { $color ->
        [red] красного
       *[yellow] жёлтого
    }
inquiry-caption =
    Ход { $color ->
        [red] красного
       *[yellow] жёлтого
    } в столбец { $column }
inquiry-draw = Ничья
inquiry-draw-detail = После этого хода верной победы нет ни у кого. При лучшей игре доска заполнится.
not-proved = Пока неизвестно
proved-win = { color-title } может форсировать победу
values-unknown-detail = Столбец со знаком ? не удалось просчитать за отведённое время.
move-unknown-detail = Этот ход не удалось просчитать за отведённое время.
think-longer = Подумать дольше ({ $seconds } с)
values-caption-pick =
    Оценки для { $color ->
        [red] красного
       *[yellow] жёлтого
    } при лучшей игре. Нажми и узнай почему.
ask-for-reason = Почему столбец { $column }
value-win-in = Поб.
value-lose-in = Пор.

threats = Угрозы
show-threats = Показать все угрозы на доске
threats-on-notice = Показаны все угрозы. В партии это считается помощью.
threats-off-notice = Угрозы скрыты.
row-odd = неч.
row-even = чёт.
drawing-legend =
    { $moves ->
        [1] Фишка с цифрой 1 ещё не сыграна.
       *[other] Фишки с номерами — будущие ходы.
    }

habit-win = Перед каждым ходом ищи столбец, который сразу выигрывает.
habit-block = Перед каждым ходом проверяй, где соперник может выиграть, и ходи туда раньше него.
habit-not-under = Прежде чем бросить фишку, взгляни на клетку выше: не выиграет ли там соперник?
habit-make-two-threats = Ищи ход, который даст сразу два пути к победе.
habit-stop-two-threats = Следи за линиями, которые дадут сопернику два пути к победе, и заранее закрой одну.
habit-make-stack = Есть угроза? Постарайся создать вторую прямо над ней или под ней.
habit-stop-stack = Если соперник может создать две угрозы в одном столбце, заранее закрой одну из линий.
habit-count = Когда безопасных ходов мало, считай их. У кого они кончатся, тот пойдёт под угрозу.

set-up-position = Позиция…
editor-title = Расставь позицию
editor-erase = Ластик
editor-clear = Очистить доску
editor-analyse = К анализу
editor-empty = Пустая доска
editor-help = Выбери цвет и отметь клетки с его фишками. Красный — тот, кто ходил первым.
editor-to-move =
    Ход { $color ->
        [red] красного
       *[yellow] жёлтого
    }
editor-won = { color-title } выиграл
editor-impossible = Такой партии не бывает
editor-floating = Фишка висит в воздухе: столбец { $column }, ряд { $row }. Клетка под ней пуста.
editor-counts = Красных фишек { $red }, жёлтых { $yellow }. Красный ходит первым, поэтому красных столько же или на одну больше.
editor-yellow-began = Красных фишек { $red }, жёлтых { $yellow }, но первым ходит красный. Добавь красную или смени цвета, если начинал жёлтый.
editor-play-after-win = { color-title } уже собрал линию, но фишки бросали и после этого.
editor-both-have-a-line = Выигрышные линии есть у обоих, но партия кончается на первой.
editor-unreachable = Число фишек верное, но так их не бросить по очереди, начиная с красной. Если начинал жёлтый, смени цвета.

key-moments = МОМЕНТЫ ПАРТИИ
find-better-move = Найти ход лучше
show-me = Покажи
try-to-defend = Защититься
lesson-link = Урок: { $title }
move-caption = Ход { $number }
moment-caption = Ход { $number } · { $title }
line-caption = Лучшая игра · { $shown } из { $moves }
defence-caption =
    Защита за { $color ->
        [red] красного
       *[yellow] жёлтого
    }
defence-headline =
    Остановишь { $color ->
        [red] красного
       *[yellow] жёлтого
    }?
defence-detail =
    { $discs ->
        [1]
            Выбери любой столбец. Компьютер играет за { $color ->
                [red] красного
               *[yellow] жёлтого
            }, и ему нужен всего один ход.
       *[other]
            Выбери любой столбец. Компьютер играет за { $color ->
                [red] красного
               *[yellow] жёлтого
            }, и ему нужно не больше { $discs } { $discs ->
                [one] хода
                [few] ходов
               *[many] ходов
            }.
    }
defence-over = Ловушка сработала
defence-over-detail =
    Тут { $color ->
        [red] красного
       *[yellow] жёлтого
    } уже не остановить.
defence-decided-at = Всё решилось на ходу { $number }.
defend-again = Другая защита
review-working-detail = Первый главный момент сейчас появится на доске.
review-standing =
    Для { $color ->
        [red] красного
       *[yellow] жёлтого
    }: { $standing }
show-better-line = Как лучше
review-start = Начало
review-start-detail = Листай ходы (← и →) или пробуй свои на доске.
review-played = { color-title }, { $column }: { $grade }
percent = { $percent } %
your-accuracy = Твоя точность
accuracy-of = Точность: { $name }

spoken-columns = Снизу вверх. { $columns }
spoken-column =
    { $count ->
        [0] Столбец { $column }: пусто.
       *[other] Столбец { $column }: { $discs }.
    }
spoken-drop = { color-title } ходит: столбец { $column }, ряд { $row }.
spoken-value =
    Столбец { $column } для { $color ->
        [red] красного
       *[yellow] жёлтого
    }: { $value }
spoken-coming-move = Будущий ход { $number }: { color-noun }, столбец { $column }, ряд { $row }
spoken-editor-disc = Столбец { $column }, ряд { $row }: { color-noun }
spoken-editor-empty = Столбец { $column }, ряд { $row }: пусто
spoken-marked-cell = Отмечено: столбец { $column }, ряд { $row }
spoken-grade = Ход { $number }: { $grade }
spoken-speech = { $name } говорит: { $words }
