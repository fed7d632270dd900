### Model-translated from ../en/language.ftl.

language-name = Français
language-origin = Traduit par un modèle d’IA
