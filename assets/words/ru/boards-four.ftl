### Model-translated from ../en/boards-four.ftl.

board-heading = Доска
board-and-start = Доска и начало
board-choice = Доска: { $board }
board-with-line = { $size }, { $length } в ряд
board-with-start =
    { $start ->
        [swap] { $board }, выбор цвета
       *[fair] { $board }, равный старт
    }
board-small = Малая
board-classic = Обычная
board-roomy = Широкая
board-large = Большая
board-five = Пять
board-columns = Столбцы
board-rows = Ряды
board-line = В ряд для победы
best-play-wins =
    { $color ->
        [red] С пустой доски при лучшей игре побеждает красный: он ходит первым.
       *[yellow] С пустой доски при лучшей игре побеждает жёлтый: он ходит вторым.
    }
best-play-draws = При лучшей игре на этой доске ничья.
best-play-unknown = Игра не знает, кто побеждает на этой доске при лучшей игре.
start-heading = Как начинается партия
start-usual = Обычно
start-swap = Выбор цвета
start-fair = Равный старт
start-usual-meaning = Красный начинает на пустой доске.
start-swap-meaning = Один игрок ставит первые три фишки, а другой выбирает цвет.
start-fair-meaning = Несколько фишек ставятся наугад так, чтобы лучшая игра вела к ничьей.
no-fair-start = На этой доске нет равного старта: его нельзя быстро доказать.
fair-start-detail = Эти фишки поставлены наугад. При лучшей игре отсюда никто не побеждает.
swap-places =
    { $who ->
        [you] Ты ставишь три фишки
       *[other] { $name } ставит три фишки
    }
swap-places-detail =
    { $who ->
        [you] Красную, жёлтую, красную. Потом ты выберешь цвет.
       *[other] Красную, жёлтую, красную. Потом { $name } выберет цвет, так что сохрани равновесие.
    }
swap-chooses =
    { $who ->
        [you] Выбери цвет
       *[other] { $name } выбирает цвет
    }
swap-chooses-detail = У красного две фишки, следующим ходит жёлтый.
take-color =
    { $color ->
        [red] Взять красный
       *[yellow] Взять жёлтый
    }
swap-done =
    { $who ->
        [you] Твой цвет — { color-noun }
       *[other] { $name }: цвет — { color-noun }
    }
swap-done-detail = { $other }. Следующим ходит жёлтый.
swap-placer = Ставит три фишки
swap-chooser = Выбирает цвет
change-places = Поменяться
