### Model-translated from ../en/platform.ftl.

app-title = Drop & Jump

startup-no-display = il n’y a pas d’écran où ouvrir la fenêtre
startup-no-adapter = aucune carte graphique utilisable trouvée
startup-advice = Les deux jeux marchent aussi dans le terminal : `dropjump four` et `dropjump pegs`.

sound-off = Son coupé. M le remet.
sound-on = Son activé.

not-saving = Non enregistré
saving-fails = La partie continue, sans être enregistrée : { $cause }.
saving-works-again = L’enregistrement remarche, rien n’est perdu.
open-dialog-title = Ouvrir une partie
save-dialog-title = Enregistrer la partie
no-file-dialog = Ce bureau n’a pas de sélecteur de fichiers. Copie-colle la partie, ou dépose son fichier ici.
file-not-opened = { $file } n’a pas été ouvert : { $cause }.
file-not-saved = { $file } n’est pas enregistré : { $cause }.
file-saved = Partie enregistrée sous { $file }.

bad-link = Ce lien n’a aucune partie à ouvrir : { $cause }.
link-copied = Le lien de la partie est copié.
copy-by-hand = Copie ce lien pour partager la partie.
copy-result-by-hand = Copie ton résultat ici.
paste-by-hand = Colle ici une partie ou son lien.
file-unreadable = le navigateur n’a pas pu le lire
storage-full = le navigateur n’a plus de place
storage-refused = le navigateur refuse tout enregistrement

graphics-lost = Le jeu a dû fermer : la carte graphique a été réinitialisée ou débranchée. Relance-le pour reprendre à ton dernier coup.
graphics-out-of-memory = Le jeu a dû fermer : la carte graphique a manqué de mémoire. Relance-le pour reprendre à ton dernier coup.
graphics-failed = Le jeu a dû fermer : le pilote graphique a signalé une erreur. Relance-le pour reprendre à ton dernier coup.
