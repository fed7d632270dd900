### Model-translated from ../en/page.ftl.

page-subtitle = Четыре в ряд и Солитер
page-no-webgl = Этот браузер не может показать игру: в нём нет WebGL2.
page-no-webgl-advice = Включи ускорение графики в его настройках или попробуй другой браузер.
page-old-browser = В этом браузере игра не работает. Обнови его или попробуй другой.
page-no-download = Игра не загрузилась. Проверь подключение.
page-try-again = Повторить
page-graphics-lost = Браузер перестал показывать игру.
page-go-on = Играть дальше
page-crash = Что-то пошло не так, и игра остановилась.
page-start-again = Запустить снова
