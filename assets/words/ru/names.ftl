### Model-translated from ../en/names.ftl.

game-four = Четыре в ряд
game-pegs = Солитер

color-noun =
    { $color ->
        [red] красный
       *[yellow] жёлтый
    }
color-title =
    { $color ->
        [red] Красный
       *[yellow] Жёлтый
    }

seat-you = Ты
seat-numbered = Игрок { $number }

level-random = Наугад
level-gentle = Добрый
level-beginner = Новичок
level-easy = Легко
level-medium = Средне
level-hard = Сложно
level-expert = Эксперт
level-perfect = Идеал
character-random = Кубик
character-gentle = Кролик
character-beginner = Птенец
character-easy = Лягушка
character-medium = Лиса
character-hard = Мишка
character-expert = Сова
character-perfect = Алмаз

level-description-random = Бросает фишки куда попало.
level-description-gentle = Для малышей: часто не замечает угроз.
level-description-beginner = Видит свою и твою четвёрку, но играет без плана.
level-description-easy = Играет разумно, но попадает в ловушки.
level-description-medium = Видит простые ловушки и ставит свои.
level-description-hard = Считает далеко и не прощает ошибок.
level-description-expert = Знает дебюты и редко упускает победу.
level-description-perfect = Не ошибается. Если начинает — побеждает.
level-strongest = Сильнее всех
level-description-no-book = Считает глубоко и редко упускает победу.
level-description-strongest = Не ошибается, как только видит партию до конца.

board-french = Французская
board-wiegleb = Виглеб
board-asymmetric = Асимметрия
board-english = Английская
board-diamond = Ромб
board-triangle = Треугольник
board-triangle21 = Треугольник 21
board-triangle28 = Треугольник 28
board-square36 = Квадрат 36
board-hexagon37 = Гексагон
board-custom = Своя
board-custom-triangular = Своя треугольная
figure-cross = Крест
figure-plus = Плюс
figure-fireplace = Камин
figure-pyramid = Пирамида
figure-arrow = Стрела
figure-diamond = Ромб

difficulty-1 = Разминка
difficulty-2 = Легко
difficulty-3 = Средне
difficulty-4 = Сложно
difficulty-5 = Жуть

date-day =
    { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    }
date-today = сегодня
date-yesterday = вчера
date-moment = { $day } { month-short } { $year }, { $time }
date-with-weekday = { weekday-name }, { date-day }
date-month = { month-name } { $year }
weekday-name =
    { $weekday ->
        [1] Понедельник
        [2] Вторник
        [3] Среда
        [4] Четверг
        [5] Пятница
        [6] Суббота
       *[7] Воскресенье
    }
weekday-initial =
    { $weekday ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Вс
    }
month-name =
    { $month ->
        [1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
       *[12] Декабрь
    }
month-short =
    { $month ->
        [1] янв.
        [2] февр.
        [3] мар.
        [4] апр.
        [5] мая
        [6] июн.
        [7] июл.
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[12] дек.
    }
