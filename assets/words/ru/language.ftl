### Model-translated from ../en/language.ftl.

language-name = Русский
language-origin = Перевод модели ИИ
