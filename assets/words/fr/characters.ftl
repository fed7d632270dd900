### Model-translated from ../en/characters.ftl.

says-hello =
    { $level ->
        [random] Ça roule ? On y va !
        [gentle] Coucou ! Tu joues avec moi ?
        [beginner] Piou ! Je me suis entraîné.
        [easy] Saute, elle est bonne !
        [medium] Bienvenue. Gare où tu marches.
        [hard] Assieds-toi. J’ai tout mon temps.
        [expert] Bonsoir. Commençons, veux-tu ?
       *[perfect] C’est quand tu veux.
    }
says-opening =
    { $level ->
        [random] Am, stram, gram… celle-là !
        [gentle] J’adore le bruit qu’ils font !
        [beginner] C’est comme ça qu’on fait ?
        [easy] Un bond après l’autre.
        [medium] Un début à pas de loup. J’aime.
        [hard] Bonne maison, bonnes fondations.
        [expert] J’ai lu des livres là-dessus.
       *[perfect] Chaque jeton a sa place.
    }
says-middle =
    { $level ->
        [random] Pas de plan. Que du hasard !
        [gentle] Regarde comme ça monte !
        [beginner] Que de jetons à regarder !
        [easy] La mare se remplit.
        [medium] Un renard ne dit pas ses plans.
        [hard] Lentement, mais sûrement.
        [expert] Hou hou ! Voilà de quoi méditer.
       *[perfect] D’ici, je vois bien des chemins.
    }
says-late =
    { $level ->
        [random] Et ça roule toujours !
        [gentle] Que c’est long ! Pause carotte ?
        [beginner] Mes petites ailes fatiguent.
        [easy] Plus beaucoup de nénuphars.
        [medium] Pas facile de t’attraper.
        [hard] L’hiver est long, cette année.
        [expert] Nous avons veillé bien tard.
       *[perfect] Les dernières cases sont limpides.
    }
says-blocked =
    { $level ->
        [random] Oups, c’était ta place ?
        [gentle] Oh ! Je t’ai barré la route ?
        [beginner] Piou ! Celui-là, je l’ai vu !
        [easy] Coâ. Pas là !
        [medium] Bien tenté.
        [hard] Pas dans ma forêt.
        [expert] Je l’avais vu venir.
       *[perfect] Cette voie est fermée.
    }
says-thwarted =
    { $level ->
        [random] J’allais gagner ? Ha !
        [gentle] Oh, tu as trouvé ma cachette !
        [beginner] Oh non, c’était ma place !
        [easy] Plouf ! Tu m’as arrêté.
        [medium] Quel œil de lynx !
        [hard] Grmpf. Bien bloqué.
        [expert] Voilà qui est sage.
       *[perfect] Exact.
    }
says-won =
    { $level ->
        [random] Coup de chance !
        [gentle] J’ai réussi ! On rejoue ?
        [beginner] Piou piou ! Tous à la suite !
        [easy] Coâ ! Celle-ci est pour moi.
        [medium] Je te tiens ! On remet ça ?
        [hard] Beau combat. Reviens vite.
        [expert] Belle partie. Revoyons-la.
       *[perfect] Belle lutte. Défie-moi encore.
    }
says-lost =
    { $level ->
        [random] Tu gagnes ! On relance ?
        [gentle] Tu as gagné ! Hourra pour toi !
        [beginner] Qu’est-ce que tu joues bien !
        [easy] Tu m’as doublé d’un bond !
        [medium] Ta ruse bat la mienne ! Bravo.
        [hard] Tu as plus de force qu’un ours.
        [expert] Tu m’as appris quelque chose.
       *[perfect] Sans défaut. Je m’incline.
    }
says-draw =
    { $level ->
        [random] Tout est plein ! Quel hasard !
        [gentle] On a tout rempli ensemble !
        [beginner] Pas de gagnant ? Encore, encore !
        [easy] La mare est pleine. Match nul !
        [medium] Aucun piège n’a pris.
        [hard] À forces égales. Match nul.
        [expert] Une partie bien équilibrée.
       *[perfect] Un équilibre parfait.
    }
