### Model-translated from ../en/story.ftl.

grade-defence = защита
nothing-at-stake = Терять было нечего
summary-kept-win = { color-title } мог выиграть с самого начала и ни разу не упустил победу.

story-start = Начало
story-moves = Ходы { $earlier } и { $last }
story-end = Конец

story-left-opening =
    { $who ->
        [you] Ты отходишь от своего дебюта
       *[other] { $name } отходит от дебюта
    }
story-last-chance = Последний шанс сломать линию
story-blocks =
    { $who ->
        [you] Ты защищаешься поневоле
       *[other] { $name } защищается поневоле
    }
story-threat-at-start = Угроза уже ждёт
story-threat =
    { $who ->
        [you] Ты создаёшь угрозу впрок
       *[other] { $name } создаёт угрозу впрок
    }
story-row-threat =
    { $color ->
        [red] { mover-title } { $who ->
            [you] создаёшь
           *[other] создаёт
        } угрозу в нечётном ряду
       *[yellow] { mover-title } { $who ->
            [you] создаёшь
           *[other] создаёт
        } угрозу в чётном ряду
    }
story-undercuts =
    { $who ->
        [you] Ты подрезаешь угрозу
       *[other] { $name } подрезает угрозу
    }
story-held = Угроза не сработала
story-no-safe-move =
    { $who ->
        [you] У тебя кончились безопасные ходы
       *[other] { $name } остаётся без безопасных ходов
    }
story-full = Доска заполнилась
story-unfinished = Здесь партия обрывается

story-not-the-opening = Столбец { $played } — не ход из дебюта.
story-opening-plays = В дебюте здесь играют столбец { $best }.
story-no-harm = Этот ход не навредил.
story-avoids-it = Столбец { $best } позволяет этого избежать.
story-standing-unknown = Неизвестно, кто может здесь форсировать победу.
story-had-slipped = На ходу { $number } была ошибка соперника ({ $name }).
story-now-loses =
    { $who ->
        [you] После хода в столбец { $played } ты выигрываешь за { $discs } { $discs ->
            [one] ход
            [few] хода
           *[many] ходов
        }.
       *[other] После хода в столбец { $played } { $name } выигрывает за { $discs } { $discs ->
            [one] ход
            [few] хода
           *[many] ходов
        }.
    }
story-missed = Была победа за { $discs } { $discs ->
        [one] ход
        [few] хода
       *[many] ходов
    }, но столбец { $played } её упускает.
story-left-open = Линии { line-direction } не хватало одной фишки, а ход в столбец { $played } оставил её клетку открытой.
story-went-under = Ход в столбец { $played } открыл клетку сверху, в ряду { $row }: там одна фишка собирает { line-length }ку { line-direction }.
story-gave-cell = Этот ход отдал клетку сверху, в ряду { $row }, и она вошла в победную линию.
story-spoilt-threat = Этот ход лёг прямо под свою же угрозу в ряду { $row }, и её стало можно закрыть.
story-best-defence = При лучшей защите на это ушло бы { $discs } { $discs ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
story-keeps-win = Столбец { $best } сохраняет выигрыш.

story-line =
    { $who ->
        [you] Твоя победная линия шла { line-direction }: от столбца { $column }, ряда { $row } до столбца { $other_column }, ряда { $other_row }.
       *[other] { $name } побеждает линией { line-direction }: от столбца { $column }, ряда { $row } до столбца { $other_column }, ряда { $other_row }.
    }
story-chance = Последний шанс сломать её заранее — ход { $number }, столбец { $column }.
story-chance-here = Здесь её сломал бы столбец { $column }.
story-chance-saves = Это сохранило бы хотя бы ничью.
story-chance-fails = Но против лучшей игры это тоже проигрывает.
story-no-chance = Пока она не стала угрозой, ни одну её клетку нельзя было занять безопасно.

story-threat-place = Она ждёт в столбце { $column }, в ряду { $row }, и даст { line-length }ку { line-direction }.
story-keep-out = Другой стороне нельзя занимать клетку под ней.
story-second-threat = Ждёт и вторая: столбец { $column }, ряд { $row }.
story-above = { color-title } тоже угрожает: столбец { $column }, ряд { $row }. Но это выше, а нижняя угроза сработает раньше.
story-no-odd-threat = У красного нет в ответ угрозы в нечётном ряду.
story-odd-beats-even = Угроза жёлтого в чётном ряду с ней не справится.
story-not-enough = Одного этого для победы мало: партию ещё можно было спасти.
story-held-detail =
    { $number ->
        [0] { color-title } угрожал с самого начала: столбец { $column }, ряд { $row }. Теперь угроза закрыта.
       *[other] { color-title } угрожал с хода { $number }: столбец { $column }, ряд { $row }. Теперь угроза закрыта.
    }

story-four = Последняя фишка собрала { line-length }ку { line-direction }: столбец { $column }, ряд { $row }.
story-forced =
    { $count ->
        [1] Ход { $numbers } был вынужденной защитой.
       *[other] Эти ходы были вынужденной защитой: { $numbers }.
    }
story-two-threats =
    { $number ->
        [0] С самого начала
       *[other] После хода { $number }
    } были открыты две угрозы: столбец { $column }, ряд { $row } и столбец { $other_column }, ряд { $other_row }. Закрыть можно было только одну.
story-stacked-threats =
    { $number ->
        [0] С самого начала
       *[other] После хода { $number }
    } в столбце { $column } стояли две угрозы стопкой. Защита в ряду { $row } открывает ряд { $other_row }.
story-gave-up =
    { $who ->
        [you] На ходу { $number } ты ходишь под свою угрозу в столбце { $column } и теряешь её.
       *[other] На ходу { $number } { $name } ходит под свою угрозу в столбце { $column } и теряет её.
    }
story-ran-out = На ходу { $number } каждый свободный столбец вёл под угрозу. Столбец { $column } открыл победную клетку в ряду { $row }.
story-blocks-made = Закрыто угроз: красным — { $red }, жёлтым — { $yellow }.
story-no-room =
    { $number ->
        [0] С самого начала
       *[other] После хода { $number }
    } ни у кого не было места для { line-length }ки.
story-standing =
    { $who ->
        [you] Ты выигрываешь за { $discs } { $discs ->
            [one] ход
            [few] хода
           *[many] ходов
        }.
       *[other] { $name } выигрывает за { $discs } { $discs ->
            [one] ход
            [few] хода
           *[many] ходов
        }.
    }
story-standing-draw = При лучшей игре будет ничья.

loss-cause =
    { $cause ->
        [oversight] Недосмотр
        [trap] Ловушка
        [stacked_threats] Угрозы стопкой
        [odd_threat] Нечётная угроза
        [even_threat] Чётная угроза
        [undercut] Подрезанная угроза
       *[opening] Дебют
    }
loss-cause-commonest =
    { $cause ->
        [oversight] Чаще всего ты проигрываешь из-за недосмотров.
        [trap] Чаще всего ты проигрываешь из-за ловушек.
        [stacked_threats] Чаще всего ты проигрываешь из-за угроз стопкой.
        [odd_threat] Чаще всего ты проигрываешь из-за нечётных угроз.
        [even_threat] Чаще всего ты проигрываешь из-за чётных угроз.
        [undercut] Чаще всего ты проигрываешь, когда твою угрозу подрезают.
       *[opening] Чаще всего ты проигрываешь в дебюте.
    }
