### Model-translated from ../en/effects.ftl.

advice-waits = Сделай выжидательный ход
advice-joins = Строй от своей фишки
advice-cuts = Помешай сопернику
advice-opens-lines = Держи больше линий открытыми

look-breaks = Ищи ход, который ломает линию соперника { line-direction }.
look-undercuts = Ищи свою угрозу в том же столбце, что у соперника, но ниже.
look-makes-threat = Ищи ход, который создаёт угрозу { line-direction } в ряду { $row }.
look-stops-threat = Ищи ход, который не даст создать угрозу { line-direction } в ряду { $row }.
look-forces-block = Ищи угрозу { line-direction }, которую придётся сразу закрыть.
look-waits = Не трогай угрозы и сосчитай клетки, где можно выжидать. Их осталось: { $spare }.
look-joins = У твоей фишки в ряду { $row } есть место для { line-length }ки { line-direction }. Добавь к ней ещё одну.
look-cuts = У фишки соперника в ряду { $row } есть место для { line-length }ки { line-direction }. Встань на эту линию.
look-opens-lines =
    { $lines ->
        [0] Ищи ход, который просто выжидает.
        [1] Ищи клетку, которая входит в твою возможную { line-length }ку.
       *[other] Ищи клетку, которая входит в несколько твоих возможных линий. Здесь их { $lines }.
    }
look-shuts-lines = Займи клетку, которая нужна сопернику для нескольких линий из { $length } клеток. Здесь их { $lines }.

effect-blocks = Этот ход закрывает угрозу: столбец { $column }, ряд { $row }.
effect-breaks = Этот ход ломает линию { line-direction }, которая выиграла партию.
effect-undercuts = Этот ход создаёт угрозу: столбец { $column }, ряд { $row }. Она ниже чужой и сработает раньше.
effect-makes-threat = Этот ход создаёт угрозу { line-direction }: столбец { $column }, ряд { $row }.
effect-stops-threat = Этот ход отнимает клетку, которая дала бы другой стороне угрозу: столбец { $column }, ряд { $row }.
effect-forces-block = Этот ход вынуждает защиту: столбец { $column }, ряд { $row }.
effect-waits = Это выжидательный ход: он не открывает ни одной угрозы.
effect-joins = Этот ход строит открытую линию { line-direction } со своей фишкой: столбец { $column }, ряд { $row }.
effect-cuts = Этот ход отрезает линию { line-direction } у чужой фишки: столбец { $column }, ряд { $row }.
effect-opens-lines =
    { $lines ->
        [0] Этот ход просто выжидает.
        [1] Эта клетка входит в одну возможную { line-length }ку.
       *[other] Возможных линий через эту клетку: { $lines }.
    }
effect-shuts-lines = Этот ход портит другой стороне возможные { line-length }ки. Их здесь { $lines }.
effect-more-lines = Через эту клетку проходит больше возможных линий из { $length } клеток, чем через сыгранную: { $lines } против { $fewer }.
