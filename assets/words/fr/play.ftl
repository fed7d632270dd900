### Model-translated from ../en/play.ftl.

back = ‹ Retour
back-to-menu = ‹ Menu
menu = Menu
close = Fermer
done = OK
cancel = Annuler
settings = Réglages
how-to-play = Règles
analyse = Analyser
name-placeholder = Nom
thinking = Je réfléchis…
thinking-detail = La réponse arrive.

share = Partager…
share-name = Partager
more-name = Partage, réglages et aide
new-game = Nouveau
new-game-notice = Nouvelle partie. Annuler ramène la précédente.
earlier-game-notice = Voici ta partie d’avant. Refaire ramène la nouvelle.
already-on-board-notice = Cette partie est déjà ouverte.
play-again = Rejouer
undo = Annuler
redo = Refaire
coach = Coach
coach-off = Coach : non
coach-on = Coach : oui
hint = Indice
hint-where = Où ?
pause = Pause
resume = Relancer
pause-name = Pause ou reprise
step = 1 coup
speed-slow = Lent
speed-normal = Normal
speed-fast = Rapide
moves-heading = COUPS
moves-none = Aucun.
move-in-list = Coup { $number } : { $name }

review = Bilan
review-graph = Courbe de la partie
review-working = Examen de chaque coup…
review-turning-point = Aller au tournant
review-previous = Coup précédent
review-next = Coup suivant
review-back-to-game = Retour à la partie
retry = Rejouer
retry-mistakes = Rejouer mes erreurs

share-heading = La partie en une ligne
copy = Copier
paste-another = Coller une autre
save-to-file = Enregistrer…
open-file = Ouvrir…
game-copied = La partie est copiée.
share-daily-heading = Ton défi du jour
share-daily-detail = Copier donne quelques lignes d’émojis pour tes amis. Elles montrent tes erreurs et tes indices, mais rien de la solution.
share-result = Partager le résultat
result-copied = Ton résultat est copié.
nothing-pasted = Rien n’a été collé : { $cause }.

spoken-board = Plateau de { $game }. { $pieces }
spoken-start = Le départ.
spoken-move = Coup { $number } : { $sentence }
spoken-game-over = { $last_move } Partie finie : { $result }.
