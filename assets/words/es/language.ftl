### Model-translated from ../en/language.ftl.

language-name = Español
language-origin = Traducido por un modelo de IA
