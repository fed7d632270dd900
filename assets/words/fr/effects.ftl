### Model-translated from ../en/effects.ftl.

advice-waits = Joue un coup d’attente
advice-joins = Appuie-toi sur un de tes jetons
advice-cuts = Gêne ton adversaire
advice-opens-lines = Garde beaucoup de lignes ouvertes

look-breaks = Cherche un coup qui coupe la ligne adverse { line-direction }.
look-undercuts = Cherche une menace à toi, plus bas que la menace adverse dans la même colonne.
look-makes-threat = Cherche un coup qui crée une menace { line-direction }, rangée { $row }.
look-stops-threat = Cherche un coup qui empêche une menace { line-direction } de naître, rangée { $row }.
look-forces-block = Cherche une menace { line-direction } qu’il faut bloquer tout de suite.
look-waits =
    { $spare ->
        [1] Ne touche pas aux menaces, et compte les cases d’attente. Il en reste une.
       *[other] Ne touche pas aux menaces, et compte les cases d’attente. Il en reste { $spare }.
    }
look-joins = Ton jeton de la rangée { $row } a la place d’en aligner { line-length } { line-direction }. Ajoutes-en un.
look-cuts = Le jeton adverse de la rangée { $row } a la place d’en aligner { line-length } { line-direction }. Entre dans cette ligne.
look-opens-lines =
    { $lines ->
        [0] Cherche un coup qui ne fait qu’attendre.
        [1] Cherche une case dans une ligne de { line-length } encore possible pour toi.
       *[other] Cherche une case qui entre dans { $lines } lignes de { line-length } encore possibles pour toi.
    }
look-shuts-lines = Cherche une case qui servirait à ton adversaire pour { $lines } lignes de { line-length }, et prends-la d’abord.

effect-blocks = Ce coup bloque la menace colonne { $column }, rangée { $row }.
effect-breaks = Ce coup coupe la ligne { line-direction } qui a gagné la partie.
effect-undercuts = Ce coup crée une menace colonne { $column }, rangée { $row }, sous la menace adverse : elle passe donc en premier.
effect-makes-threat = Ce coup crée une menace { line-direction } colonne { $column }, rangée { $row }.
effect-stops-threat = Ce coup prend la case qui donnerait à l’autre camp une menace colonne { $column }, rangée { $row }.
effect-forces-block = Ce coup force à bloquer colonne { $column }, rangée { $row }.
effect-waits = C’est un coup d’attente, qui n’ouvre aucune menace.
effect-joins = Ce coup rejoint le jeton de la colonne { $column }, rangée { $row } dans une ligne { line-direction } encore ouverte.
effect-cuts = Ce coup enlève une ligne { line-direction } au jeton adverse de la colonne { $column }, rangée { $row }.
effect-opens-lines =
    { $lines ->
        [0] Ce coup ne fait qu’attendre.
        [1] Sa case entre dans une ligne de { line-length } encore ouverte.
       *[other] Sa case entre dans { $lines } lignes de { line-length } encore ouvertes.
    }
effect-shuts-lines = Ce coup gâche { $lines } lignes de { line-length } encore possibles pour l’autre camp.
effect-more-lines = Il passe plus de lignes de { line-length } ouvertes par sa case que par la case jouée : { $lines } contre { $fewer }.
