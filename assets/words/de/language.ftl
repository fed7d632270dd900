### Model-translated from ../en/language.ftl.

language-name = Deutsch
language-origin = Von einem KI-Modell übersetzt
