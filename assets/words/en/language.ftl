### How the list in Settings shows this language, in its own words.

language-name = English
language-origin = The original
