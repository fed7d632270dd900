### Model-translated from ../en/play.ftl.

back = ‹ Назад
back-to-menu = ‹ Меню
menu = Меню
close = Закрыть
done = Готово
cancel = Отмена
settings = Настройки
how-to-play = Как играть
analyse = Анализ
name-placeholder = Имя
thinking = Ещё думаем…
thinking-detail = Скоро будет ответ.

share = Обмен…
share-name = Поделиться
more-name = Обмен, настройки и справка
new-game = Заново
new-game-notice = Новая партия. «Отмена» вернёт прежнюю.
earlier-game-notice = Это твоя прежняя партия. «Вперёд» вернёт новую.
already-on-board-notice = Эта партия уже на доске, новых ходов нет.
play-again = Ещё раз
undo = Отмена
redo = Вперёд
coach = Тренер
coach-off = Тренер: нет
coach-on = Тренер: да
hint = Совет
hint-where = Куда?
pause = Пауза
resume = Дальше
pause-name = Пауза или продолжение
step = Шаг
speed-slow = Плавно
speed-normal = Обычно
speed-fast = Быстро
moves-heading = ХОДЫ
moves-none = Пока нет.
move-in-list = Ход { $number }: { $name }

review = Разбор
review-graph = График партии
review-working = Проверяем каждый ход…
review-turning-point = К переломному ходу
review-previous = Предыдущий ход
review-next = Следующий ход
review-back-to-game = Назад к партии
retry = Ошибки
retry-mistakes = Исправить мои ошибки

share-heading = Партия одной строкой
copy = Копия
paste-another = Вставить другую
save-to-file = Записать в файл…
open-file = Открыть файл…
game-copied = Партия скопирована.
share-daily-heading = Итог задачи дня
share-daily-detail = «Копия» даёт несколько строк эмодзи для друзей. В них видны твои ошибки и взятые советы, но не решение.
share-result = Поделиться итогом
result-copied = Результат скопирован.
nothing-pasted = Ничего не вставлено: { $cause }.

spoken-board = Доска игры «{ $game }». { $pieces }
spoken-start = Начало.
spoken-move = Ход { $number }: { $sentence }
spoken-game-over = { $last_move } Партия окончена. { $result }.
