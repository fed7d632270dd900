### Model-translated from ../en/career.ftl.

opponents = Соперники
who-will-you-play = С кем сыграешь?
two-at-this-screen = Игра вдвоём
character-and-level = { $name } · { $level }
next-opponent-tag = ДАЛЕЕ
opponent-rating = { $name }: рейтинг { $points } по нашей шкале.
you-start = Начинаешь ты
opponent-starts = { $name } начинает
star-rules = Звезда за победу, две — без помощи, три — если ещё и начинает соперник.
star-rules-perfect = За красного: звезда за победу, две — без помощи, три — за три такие.
rated-coach-off = Партия на рейтинг, если без помощи и отмены ходов.
rated-near-dangers = Партия на рейтинг. Тренер считается помощью, только если вмешается.
rated-not = Такой тренер — это помощь, поэтому партия без рейтинга.
rated-only-classic = Рейтинг и звёзды даёт только классическая игра. У этой свои результаты.

game-rated = Партия на рейтинг
game-not-rated = Без рейтинга
game-rated-if-lost = В рейтинг — лишь проигрыш
game-rated-already = Уже в рейтинге
cost-rating = без рейтинга
cost-rated-loss = это проигрыш
cost-points = минус рейтинг
cost-star = минус звезда
cost-stars = минус звёзды
cost-help = это помощь
forfeit-question = Засчитать проигрыш?
forfeit-by-leaving = В твоей партии на рейтинг до проигрыша не больше трёх ходов. Если начнёшь другую, он будет засчитан.
forfeit-by-undo = В этой партии на рейтинг до проигрыша не больше трёх ходов. Если отменишь ход, проигрыш будет засчитан.
forfeit-anyway = Да, засчитать

ending-first-win = Первая победа!
ending-new-star = Новая звезда!
ending-beaten = { $name } проигрывает тебе!
ending-feat = Такое мало кому удаётся
ending-draw = Ты и { $name }: ничья
ending-draw-detail = Никто не собрал линию.
ending-loss = { $name } побеждает
ending-loss-detail = Разбор покажет каждый ход.
ending-aided = С помощью — без рейтинга.
play-opponent = Далее: { $name }
next-star-unaided = Ещё звезда: выиграй без помощи.
next-star-unaided-first = Ещё звезда: выиграй за красного без помощи.
next-star-second = Ещё звезда: выиграй за жёлтого без помощи.
next-star-three-wins = Ещё звезда: три победы за красного без помощи.
rated-as-loss-notice = В той партии до проигрыша было не больше трёх ходов, и он идёт в рейтинг.

rating-none = Рейтинга нет
rating-provisional = Рейтинг около { $points }
rating-settled = Рейтинг { $points }
rating-rose = Рейтинг вырос на { $change }, до { $points }.
rating-fell = Рейтинг упал на { $change }, до { $points }.
rating-stayed = Рейтинг прежний: { $points }.
stars-earned = { $stars } из 3 звёзд
star-count =
    { $stars ->
        [0] Пока нет звёзд
        [one] { $stars } звезда
        [few] { $stars } звезды
       *[many] { $stars } звёзд
    }

for-you = Для тебя
rated-puzzle-caption = { $difficulty } · { $rating }
first-try-counts = В зачёт идёт первая попытка.
by-difficulty = По сложности
by-difficulty-detail = От простых к жутким
by-idea = По идеям
by-idea-detail = Отработай один приём
idea-count =
    { $count } { $count ->
        [one] идея
        [few] идеи
       *[many] идей
    }
about-four = Сразу четыре
about-four-detail = Найди победный столбец
about-two-threats = Две угрозы
about-two-threats-detail = Обе не закрыть
about-stacked = Угрозы стопкой
about-stacked-detail = Одна прямо над другой
about-zugzwang = Некуда ходить
about-zugzwang-detail = Оставь лишь плохие ходы
about-defence = Точная защита
about-defence-detail = Спасает один столбец

daily-solved = ✓ Решено
daily-star-rules = Три звезды — за решение с первой попытки без советов.
streak =
    { $days ->
        [0] Пока нет серии
        [one] { $days } день подряд
        [few] { $days } дня подряд
       *[many] { $days } дней подряд
    }
past-dailies = Архив задач
past-dailies-detail = Реши пропущенные
previous-month = Предыдущий месяц
next-month = Следующий месяц
calendar-note = Выбери любой день. В серию идёт только сегодняшняя задача.
shared-daily-title = { app-title } · { $game } · { $date } { $year }
shared-daily-streak =
    🔥 { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    } подряд

your-mistakes = Твои ошибки
mistakes-due =
    { $count ->
        [0] Сегодня нет
       *[other] Исправить: { $count }
    }
no-mistakes-notice = Сегодня исправлять нечего. Ошибка из твоей партии вернётся сюда задачей на следующий день.
mistake-returns =
    { $days ->
        [1] Эта задача вернётся завтра.
       *[other]
            Эта задача вернётся через { $days } { $days ->
                [one] день
                [few] дня
               *[many] дней
            }.
    }
mistake-learnt = Эта задача усвоена и больше не вернётся.

rating-note = По партиям с компьютером без помощи. Шкала своя.
rating-graph-empty = Доиграй партию с компьютером, и здесь начнётся твой график.
spoken-rating-graph = График твоего рейтинга. Партий на рейтинг: { $results }
fact-stars = Звёзды
stars-of = { $stars } из { $count }
fact-oversight = Частая ошибка
habit-and-times =
    { $times ->
        [1] { $habit }, в 1 партии
        [one] { $habit }, в { $times } партии
       *[other] { $habit }, в { $times } партиях
    }
often-missed-win = Упущена победа
often-missed-block = Упущена защита
often-played-under = Ход под угрозу
often-missed-trap = Упущена ловушка
often-allowed-trap = Ход в ловушку
previous-board = Предыдущая доска
next-board = Следующая доска
best-scores-note = Лучший остаток для каждой лунки старта.
spoken-best-from = Твой рекорд со старта { $hole }: { $pegs }
