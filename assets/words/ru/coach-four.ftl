### Model-translated from ../en/coach-four.ftl.

column-full = Столбец { $column } заполнен.
no-such-column = На этой доске нет столбца { $column }.
game-already-over = Партия уже окончена.

forecast-win = Победа за { $discs }
forecast-draw = Ничья
forecast-loss = Проигр. за { $discs }

remark = { $headline }. { $detail }
idea-win-now = Можно выиграть
idea-block = Нужна защита
idea-two-threats = Создай две угрозы
idea-stop-two-threats = Берегись ловушки
idea-not-under = Не ходи под угрозу
idea-win = Есть верная победа
idea-win-detail =
    { $columns ->
        [1]
            Выигрывает лишь один столбец, самое быстрое — за { $discs } { $discs ->
                [one] ход
                [few] хода
               *[many] ходов
            }.
        [7]
            Выигрывает любой столбец, лучший — за { $discs } { $discs ->
                [one] ход
                [few] хода
               *[many] ходов
            }.
       *[other]
            Выигрывают { $columns } { $columns ->
                [one] столбец
                [few] столбца
               *[many] столбцов
            }, лучший — за { $discs } { $discs ->
                [one] ход
                [few] хода
               *[many] ходов
            }.
    }
idea-draw = Можно удержать ничью
idea-draw-detail =
    { $columns ->
        [1] Её даёт лишь один столбец.
        [every] Её даёт любой столбец.
       *[other]
            Её дают { $columns } { $columns ->
                [one] столбец
                [few] столбца
               *[many] столбцов
            }.
    }
idea-loss = Держись
idea-loss-detail =
    При лучшей игре — проигрыш за { $discs } { $discs ->
        [one] ход
        [few] хода
       *[many] ходов
    }. Не сдавайся.

slip-win-to-draw = Была верная победа. Теперь при лучшей игре — ничья.
slip-win-to-loss = У тебя была верная победа. Теперь она у соперника.
slip-draw-to-loss = Можно было удержать ничью. Теперь у соперника верная победа.

grade-best = лучший
grade-good = хороший
grade-oversight = недосмотр
grade-mistake = ошибка
grade-blunder = зевок
graded-win =
    Победа за { $discs } { $discs ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
graded-draw = Ничья.
graded-loss =
    Проигрыш за { $discs } { $discs ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
graded-missed-win = Была победа в { $best }.
value-unknown = Неизвестно
summary-unknown = До хода { $number } включительно партию не удалось оценить за отведённое время. Зевки всё равно показаны.
refutation-unknown = Столбец { $played } не достигает цели.
graded-slower-win =
    Всё ещё победа, но за { $played } { $played ->
        [one] ход
        [few] хода
       *[many] ходов
    }, а не за { $best }.
graded-faster-loss =
    И так проигрыш, но теперь за { $played } { $played ->
        [one] ход
        [few] хода
       *[many] ходов
    }, а не за { $best }.
graded-win-to-draw =
    Ничья вместо победы за { $best } { $best ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
graded-win-to-loss = Проигрыш за { $played } вместо победы за { $best }.
graded-draw-to-loss =
    Проигрыш за { $played } { $played ->
        [one] ход
        [few] хода
       *[many] ходов
    } вместо ничьей.
better-move = Лучше: { $column }.
better-line = Лучше: { $column }, затем { $rest }.
color-accuracy =
    Точность { $color ->
        [red] красного
       *[yellow] жёлтого
    }: { $percent } %
summary-no-moves = Ходов ещё не было.
summary-no-slip = Никто не ошибся: ни один ход не изменил исход партии.
summary-win-to-draw = На ходу { $number } { color-noun } сыграл в столбец { $column } и сменил победу на ничью.
summary-win-to-loss = На ходу { $number } { color-noun } сыграл в столбец { $column } и сменил победу на проигрыш.
summary-draw-to-loss = На ходу { $number } { color-noun } сыграл в столбец { $column } и сменил ничью на проигрыш.
summary-missed-win = В теории исход не менялся, но на ходу { $number } { color-noun } сыграл в столбец { $column } и упустил победу.
summary-missed-block = В теории исход не менялся, но на ходу { $number } { color-noun } сыграл в столбец { $column } и упустил защиту.
summary-played-under = В теории исход не менялся, но на ходу { $number } { color-noun } сыграл в столбец { $column }, прямо под угрозу.
summary-missed-trap = В теории исход не менялся, но на ходу { $number } { color-noun } сыграл в столбец { $column } и не поставил ловушку.
summary-allowed-trap = В теории исход не менялся, но на ходу { $number } { color-noun } сыграл в столбец { $column } и попал в ловушку.

mover-title =
    { $who ->
        [you] Ты
       *[other] { $name }
    }
moment-missed-win =
    { mover-title } { $who ->
        [you] упускаешь
       *[other] упускает
    } победу
moment-missed-block =
    { mover-title } { $who ->
        [you] упускаешь
       *[other] упускает
    } защиту
moment-played-under =
    { mover-title } { $who ->
        [you] ходишь
       *[other] ходит
    } под угрозу
moment-missed-trap =
    { mover-title } не { $who ->
        [you] ставишь
       *[other] ставит
    } ловушку
moment-allowed-trap =
    { mover-title } { $who ->
        [you] идёшь
       *[other] идёт
    } в ловушку
moment-win-to-draw =
    { mover-title } { $who ->
        [you] теряешь
       *[other] теряет
    } победу
moment-win-to-loss =
    { mover-title } { $who ->
        [you] меняешь
       *[other] меняет
    } победу на проигрыш
moment-draw-to-loss =
    { mover-title } { $who ->
        [you] теряешь
       *[other] теряет
    } ничью
moment-quicker-loss =
    { mover-title } { $who ->
        [you] ускоряешь
       *[other] ускоряет
    } проигрыш
moment-only-winning-move =
    { mover-title } { $who ->
        [you] находишь
       *[other] находит
    } единственный выигрыш
moment-only-drawing-move =
    { mover-title } { $who ->
        [you] находишь
       *[other] находит
    } единственную защиту
praise-only-winning-move = Столбец { $column } сохраняет победу. Любой другой её упускает.
praise-only-drawing-move = Столбец { $column } держит ничью. Любой другой проигрывает.

line-direction =
    { $direction ->
        [across] по горизонтали
        [upward] по вертикали
       *[slanting] по диагонали
    }
line-length =
    { $length ->
        [3] трой
       *[4] четвёр
        [5] пятёр
        [6] шестёр
    }
in-a-line =
    { $length ->
        [3] Три
       *[4] Четыре
        [5] Пять
        [6] Шесть
    } в ряд
threat-description =
    { $parity ->
        [odd]
            У { $color ->
                [red] красного
               *[yellow] жёлтого
            } угроза: столбец { $column }, ряд { $row }, нечётный.
       *[even]
            У { $color ->
                [red] красного
               *[yellow] жёлтого
            } угроза: столбец { $column }, ряд { $row }, чётный.
    }
reason-title-four = { in-a-line }
reason-title-unblocked = Угроза не закрыта
reason-title-under = Ход под угрозу
reason-title-two-threats = Две угрозы сразу
reason-title-stacked-threats = Угрозы стопкой
reason-title-zugzwang = Некуда ходить
reason-title-deep = { $idea } — в итоге
reason-four =
    { $who ->
        [you] Ты можешь собрать { line-length }ку { line-direction }: столбец { $column }, ряд { $row }.
       *[other] { $name } может собрать { line-length }ку { line-direction }: столбец { $column }, ряд { $row }.
    }
reason-unblocked =
    { $who ->
        [you] Ты в шаге от { line-length }ки { line-direction }: столбец { $column }, ряд { $row }. Ход в столбец { $played } не закрывает эту клетку.
       *[other] { $name } в шаге от { line-length }ки { line-direction }: столбец { $column }, ряд { $row }. Ход в столбец { $played } не закрывает эту клетку.
    }
reason-under =
    { $who ->
        [you] У тебя угроза: столбец { $column }, ряд { $row }. Если под неё ляжет фишка, ты сыграешь сверху и соберёшь { line-length }ку { line-direction }.
       *[other] { $name } угрожает: столбец { $column }, ряд { $row }. Если под эту клетку ляжет фишка, { $name } сыграет сверху и соберёт { line-length }ку { line-direction }.
    }
reason-trap-open =
    { $who ->
        [you] Ты можешь пойти в столбец { $first }.
       *[other] { $name } может пойти в столбец { $first }.
    }
reason-trap-allowed =
    { $who ->
        [you] После хода в столбец { $played } ты можешь пойти в столбец { $first }.
       *[other] После хода в столбец { $played } { $name } может пойти в столбец { $first }.
    }
reason-win-open =
    { $who ->
        [you]
            Ты выигрываешь за { $discs } { $discs ->
                [one] ход
                [few] хода
               *[many] ходов
            }, начав со столбца { $first }.
       *[other]
            { $name } выигрывает за { $discs } { $discs ->
                [one] ход
                [few] хода
               *[many] ходов
            }, начав со столбца { $first }.
    }
reason-win-allowed =
    { $who ->
        [you]
            После хода в столбец { $played } ты выигрываешь за { $discs } { $discs ->
                [one] ход
                [few] хода
               *[many] ходов
            }, начав со столбца { $first }.
       *[other]
            После хода в столбец { $played } { $name } выигрывает за { $discs } { $discs ->
                [one] ход
                [few] хода
               *[many] ходов
            }, начав со столбца { $first }.
    }
reason-deep-win-open =
    { $who ->
        [you]
            Это трудно увидеть: ты выигрываешь за { $discs } { $discs ->
                [one] ход
                [few] хода
               *[many] ходов
            }, начав со столбца { $first }.
       *[other]
            Это трудно увидеть: { $name } выигрывает за { $discs } { $discs ->
                [one] ход
                [few] хода
               *[many] ходов
            }, начав со столбца { $first }.
    }
reason-deep-win-allowed =
    { $who ->
        [you]
            Это трудно увидеть: после хода в столбец { $played } ты выигрываешь за { $discs } { $discs ->
                [one] ход
                [few] хода
               *[many] ходов
            }.
       *[other]
            Это трудно увидеть: после хода в столбец { $played } { $name } выигрывает за { $discs } { $discs ->
                [one] ход
                [few] хода
               *[many] ходов
            }.
    }
reason-key-threat =
    { $turns ->
        [0] Главная угроза тогда уже на доске: столбец { $column }, ряд { $row }.
        [1] Главная угроза появится следующим ходом: столбец { $column }, ряд { $row }.
       *[other]
            Главная угроза появится через { $turns } { $turns ->
                [one] ход
                [few] хода
               *[many] ходов
            }: столбец { $column }, ряд { $row }.
    }

ending-two-threats =
    { $when ->
        [now] Тогда угроз сразу две: столбец { $column }, ряд { $row } и столбец { $other_column }, ряд { $other_row }. Закрыть можно только одну.
        [always] В конце — две угрозы сразу: столбец { $column }, ряд { $row } и столбец { $other_column }, ряд { $other_row }.
       *[best-defence] При лучшей защите в конце — две угрозы сразу: столбец { $column }, ряд { $row } и столбец { $other_column }, ряд { $other_row }.
    }
ending-stacked-threats =
    { $when ->
        [now] Тогда в столбце { $column } две угрозы стопкой. Защита в ряду { $lower } открывает ряд { $upper }.
        [always] В конце — две угрозы стопкой в столбце { $column }: защита в ряду { $lower } открывает ряд { $upper }.
       *[best-defence] При лучшей защите в конце — две угрозы стопкой в столбце { $column }: ход в ряд { $lower } открывает ряд { $upper }.
    }
ending-zugzwang =
    { $when ->
        [now]
            { $who ->
                [you] Тогда ты остаёшься без безопасных ходов и идёшь под угрозу: столбец { $column }, ряд { $row }.
               *[other] Тогда { $name } остаётся без безопасных ходов и идёт под угрозу: столбец { $column }, ряд { $row }.
            }
        [always]
            { $who ->
                [you] Ты останешься без безопасных ходов и пойдёшь под угрозу: столбец { $column }, ряд { $row }.
               *[other] { $name } останется без безопасных ходов и пойдёт под угрозу: столбец { $column }, ряд { $row }.
            }
       *[best-defence]
            { $who ->
                [you] Даже при лучшей защите ты останешься без безопасных ходов и пойдёшь под угрозу: столбец { $column }, ряд { $row }.
               *[other] Даже при лучшей защите { $name } останется без безопасных ходов и пойдёт под угрозу: столбец { $column }, ряд { $row }.
            }
    }
plan-wins =
    { $who ->
        [you] Отвечай на каждый ход фишкой сверху — и получишь клетки своего цвета. Это победа.
       *[other] Отвечая на каждый ход фишкой сверху, { $name } получает клетки своего цвета и побеждает.
    }
plan-draws =
    { $who ->
        [you] Отвечай на каждый ход фишкой сверху — и получишь клетки своего цвета. Так не проиграешь.
       *[other] Отвечая на каждый ход фишкой сверху, { $name } получает клетки своего цвета и уже не проиграет.
    }
plan-pairs = Если две клетки соединены, на ход в одну отвечают в другую.
row-rule =
    { $color ->
        [red] Это нечётный ряд: когда доска заполнится, он достанется красному.
       *[yellow] Это чётный ряд: когда доска заполнится, он достанется жёлтому.
    }

advice-block-is-not-enough = Одной защиты мало
advice-no-safe-move = Безопасных ходов нет
advice-trap = Ставь ловушку
advice-trap-coming = Ловушка уже близко
advice-make-winning-threat = Создай победную угрозу
advice-keeps-threat = Прибереги свою угрозу
advice-forces-block = Вынуди защиту
advice-makes-threat = Создай угрозу впрок
advice-stops-threat = Не дай создать угрозу
advice-builds-threat = Готовь угрозу
advice-their-threat = Следи за линией соперника
outlook-win =
    { $columns ->
        [1]
            Верную победу даёт лишь один столбец, за { $discs } { $discs ->
                [one] ход
                [few] хода
               *[many] ходов
            }.
        [7]
            Верную победу даёт любой столбец, лучший — за { $discs } { $discs ->
                [one] ход
                [few] хода
               *[many] ходов
            }.
       *[other]
            Верную победу дают { $columns } { $columns ->
                [one] столбец
                [few] столбца
               *[many] столбцов
            }, лучший — за { $discs } { $discs ->
                [one] ход
                [few] хода
               *[many] ходов
            }.
    }
outlook-loss =
    Даже при лучшей игре ты проиграешь за { $discs } { $discs ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
outlook-draw =
    { $columns ->
        [1] Ничью держит лишь один столбец.
        [every] Ничью сохраняет любой столбец.
       *[other] Ничью держит любой из { $columns } столбцов.
    }
clue-win-now = Ещё фишка — и { line-length }ка { line-direction }.
clue-block = Соперник вот-вот соберёт { line-length }ку { line-direction }.
clue-facing-two-threats = У соперника две угрозы сразу, а закрыть можно только одну.
clue-facing-stack = У соперника две угрозы, одна над другой. Закроешь нижнюю — откроешь верхнюю.
clue-no-safe-move = Любой оставшийся ход ведёт прямо под угрозу соперника.
clue-two-threats = Один ход даёт два пути к победе, а закрыть можно только один. Одна из линий идёт { line-direction }.
clue-stack = Один ход даёт две угрозы, одну над другой. Нижняя — в ряду { $row }.
clue-zugzwang = После верного хода сопернику придётся идти под твою угрозу.
clue-forcing-trap =
    Можно выиграть за { $discs } { $discs ->
        [one] ход
        [few] хода
       *[many] ходов
    }. Начни с угрозы, которую придётся закрыть, и строй { line-length }ку { line-direction } через ряд { $row }.
clue-quiet-trap =
    Можно выиграть за { $discs } { $discs ->
        [one] ход
        [few] хода
       *[many] ходов
    }. Начни с тихого хода, без прямой угрозы, и строй { line-length }ку { line-direction } через ряд { $row }.
clue-waiting-trap =
    Можно выиграть за { $discs } { $discs ->
        [one] ход
        [few] хода
       *[many] ходов
    }. Сосчитай безопасные ходы и заставь соперника пойти под угрозу в ряду { $row }.
clue-trap-coming =
    У соперника верная победа за { $discs } { $discs ->
        [one] ход
        [few] хода
       *[many] ходов
    }, с угрозой { line-direction } в ряду { $row }. Держись как можно дольше.
clue-stops-trap =
    Один неосторожный ход — и соперник выиграет за { $discs } { $discs ->
        [one] ход
        [few] хода
       *[many] ходов
    }. Взгляни на его линию { line-direction } через ряд { $row }.
clue-make-winning-threat = Можно создать угрозу { line-direction } в ряду { $row }. При лучшей игре она может решить партию.
clue-keep-winning-threat = У тебя угроза { line-direction } в ряду { $row }. При лучшей игре она может решить партию.
clue-forces-block = Можно создать угрозу { line-direction } в ряду { $row }, и её придётся сразу закрыть.
clue-makes-threat = Можно создать угрозу { line-direction } в ряду { $row }, куда фишке пока не попасть.
clue-stops-threat = У соперника две фишки на линии { line-direction }. Третья создаст угрозу в ряду { $row }, так что займи её место.
clue-not-under = У соперника угроза: столбец { $column }, ряд { $row }. Если под неё ляжет фишка, он сыграет сверху и соберёт { line-length }ку.
clue-keeps-threat = У тебя угроза: столбец { $column }, ряд { $row }. Если займёшь клетку под ней, соперник её закроет.
clue-most-lines = Ищи ход, который входит в наибольшее число твоих возможных линий из { $length } клеток. Здесь их { $lines }.
clue-long-win =
    При лучшей игре ты через { $turns } { $turns ->
        [one] ход
        [few] хода
       *[many] ходов
    } создашь решающую угрозу { line-direction } в ряду { $row }.
clue-long-loss =
    { $turns ->
        [0] При лучшей игре угроза соперника { line-direction } в ряду { $row } может решить партию.
        [1] Следующим ходом соперник может создать решающую угрозу { line-direction } в ряду { $row }.
       *[other]
            При лучшей игре соперник через { $turns } { $turns ->
                [one] ход
                [few] хода
               *[many] ходов
            } создаст решающую угрозу { line-direction } в ряду { $row }.
    }
clue-avoids-loss =
    Ошибёшься — можешь проиграть за { $discs } { $discs ->
        [one] ход
        [few] хода
       *[many] ходов
    } из-за угрозы { line-direction } в ряду { $row }.
clue-only-value = При лучшей игре любой ход ведёт к ничьей.
answer-win-now = Столбец { $best } даёт { line-length }ку { line-direction }.
answer-block = Столбец { $best } закрывает угрозу в ряду { $row }.
answer-block-is-not-enough = Столбец { $best } закрывает одну угрозу. Другую соперник может не заметить.
answer-no-safe-move = Столбец { $best } не хуже других. Соперник ещё может упустить победу.
answer-holds-out = Столбец { $best } — самая упорная защита.
answer-try = Попробуй столбец { $best }.
answer-unproved = Похоже, это лучший ход, но это не доказано.
answer-holds-draw = Столбец { $best } сохраняет ничью.
answer-wins =
    { $columns ->
        [1] Выигрывает только столбец { $best }.
       *[other] Столбец { $best } выигрывает быстрее всех.
    }
answer-stops-trap =
    Пойдёшь в столбец { $best } — и сопернику не выиграть за { $discs } { $discs ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
answer-makes-winning-threat = Столбец { $best } создаёт угрозу: столбец { $column }, ряд { $row }.
answer-keeps-winning-threat = Он сохраняет твою угрозу: столбец { $column }, ряд { $row }.
answer-forces-block = Столбец { $best } создаёт угрозу: столбец { $column }, ряд { $row }. Сопернику придётся её закрыть.
answer-makes-threat = Столбец { $best } создаёт угрозу: столбец { $column }, ряд { $row }. Сопернику нельзя будет занимать клетку под ней.
answer-stops-threat = Столбец { $best } отнимает клетку, которая дала бы сопернику угрозу: столбец { $column }, ряд { $row }.
answer-not-under = Столбец { $best } не подпускает соперника к его угрозе: столбец { $column }, ряд { $row }.
answer-keeps-threat = Столбец { $best } сохраняет твою угрозу: столбец { $column }, ряд { $row }.
answer-line = Ходы обеих сторон до этой угрозы: { $line }.
answer-long-win =
    Через { $turns } { $turns ->
        [one] ход
        [few] хода
       *[many] ходов
    } лучшей игры у тебя может быть угроза: столбец { $column }, ряд { $row }.
answer-long-loss =
    Столбец { $best } — самая упорная защита. Через { $turns } { $turns ->
        [one] ход
        [few] хода
       *[many] ходов
    } лучшей игры у соперника может быть угроза: столбец { $column }, ряд { $row }.
answer-near-win = Лучшая игра может пойти так: { $line }, и у тебя угроза: столбец { $column }, ряд { $row }.
answer-near-loss =
    { $turns ->
        [0] Столбец { $best } — самая упорная защита от угрозы: столбец { $column }, ряд { $row }.
       *[other] Столбец { $best } — самая упорная защита. Лучшая игра может пойти так: { $line }, и у соперника угроза: столбец { $column }, ряд { $row }.
    }

four-puzzle-range = Победа за { $least }–{ $most }
four-puzzle-prompt =
    Ты за { $color ->
        [red] красного
       *[yellow] жёлтого
    }. Лишь один столбец выигрывает при любой защите.
four-puzzle-prompt-at-once =
    Ты за { $color ->
        [red] красного
       *[yellow] жёлтого
    }. Лишь один столбец выигрывает сразу.
four-puzzle-praise = От этого не было защиты.
four-defence = Найди точную защиту
four-defence-prompt =
    Ты за { $color ->
        [red] красного
       *[yellow] жёлтого
    }. Все столбцы, кроме одного, проигрывают за 1–3 хода.
four-defence-praise = Любой другой столбец проигрывал.
four-retry-prompt = На ходу { $number } { color-noun } сыграл в столбец { $column }. Найди ход лучше.
four-retry-draw = Удержи ничью
four-retry-draw-praise = Этот столбец держит ничью.
four-retry-win = Сохрани победу
four-retry-win-praise = Этот столбец сохраняет победу.
four-retry-last = Продержись дольше
four-retry-last-praise = Так ты продержишься дольше.
four-retry-four = Собери { line-length }ку
four-retry-four-praise = { in-a-line }! Сначала ищи свою победу.
four-retry-block = Найди защиту
four-retry-block-praise = Угроза закрыта, но может появиться новая. После каждого хода соперника проверяй, чем он грозит.
four-retry-under = Не ходи под угрозу
four-retry-under-praise = Так до угрозы не добраться. Смотри на клетку над той, куда упадёт фишка.
four-retry-trap = Победа за 2
four-retry-escape = Сорви ловушку
four-retry-escape-praise = Теперь сопернику не выиграть за 2 хода.
puzzle-idea-four = Идея: четыре в ряд.
puzzle-idea-two-threats = Идея: две угрозы сразу. Закрыть можно было только одну.
puzzle-idea-stacked-threats = Идея: угрозы стопкой. Защита от нижней открыла верхнюю.
puzzle-idea-zugzwang = Идея: не оставить безопасных ходов. Сопернику пришлось пойти под угрозу.
refutation-loss =
    { $discs ->
        [1] После хода в столбец { $played } { color-noun } сразу выигрывает в столбце { $reply }.
       *[other]
            После хода в столбец { $played } { color-noun } идёт в столбец { $reply } и выигрывает за { $discs } { $discs ->
                [one] ход
                [few] хода
               *[many] ходов
            }.
    }
refutation-draw = После хода в столбец { $played } { color-noun } идёт в столбец { $reply } и держит ничью.
refutation-slow-win = После хода в столбец { $played } { color-noun } идёт в столбец { $reply }, и ты не успеваешь выиграть.
refutation-board-full = После хода в столбец { $played } доска полна, и никто не выиграл.
