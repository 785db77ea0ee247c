### L'aide, les règles et les problèmes.

daily-on = Je publierai un problème dans { $channel } chaque jour à minuit UTC, et celui d'aujourd'hui tout de suite si ce serveur ne l'a pas encore eu.
daily-off = Je ne publierai pas de problème du jour.
daily-puzzle =
    {""}**Problème du jour** · { $variant } sur `{ $board }`
    {""}**{ $colour } joue et gagne.** Personne d'autre ne voit tes coups.
puzzles-only-on = Il n'y a de problèmes que sur { $boards }.
no-such-theme = Aucun problème sur `{ $board }` n'a ce thème. Choisis { $themes }.
no-such-puzzle = Je n'ai pas de problème nommé { $id }. `/puzzle` t'en donne un autre.
puzzle-look-here = Cherche parmi les cases dorées. Après un indice, le problème ne compte plus pour ta cote.
puzzle-earlier-position = Ce bouton valait pour une position précédente.
puzzle-solved = **{ $played }** gagne. Résolu !
puzzle-right = Bien joué : **{ $played }**. Je réponds **{ $reply }**.
puzzle-wrong = **{ $played }** laisse filer la victoire. Voici pourquoi :
puzzle-unclear = Je n'arrive pas à prouver que **{ $played }** gagne ou perd, donc ce coup ne compte pas. Trouves-en un plus sûr.
puzzle-solution = Voici comment gagner :
puzzle-not-begun = Tu n'as ni problème ni leçon en cours. Lance `/puzzle` ou `/learn` pour commencer.
puzzle-already-solved = Tu as résolu ce problème. `/puzzle` te donne le suivant.
puzzle-task = **{ $colour } joue et gagne.** Choisis une case, ou tape `/answer` suivi de son nom.
puzzle-rating = Ta cote aux problèmes : { $before } → **{ $after }**
puzzle-title = **Problème { $id }** · { $variant } sur `{ $board }`
idea-across-the-seam = Les bords sont recollés : une chaîne peut sortir d'un côté et rentrer par un autre.
idea-make-a-bridge = Un pont, c'est deux pions avec deux cases vides entre eux. Il ne peut pas être coupé : si une case est prise, tu prends l'autre.
idea-two-threats = Menace de gagner à deux endroits à la fois : un seul peut être bloqué.
idea-save-the-bridge = Quand l'une des deux cases d'un pont est prise, prends l'autre.
idea-block-the-loop = Quand il ne manque qu'un pion à une boucle, commence par la bloquer là.
idea-block-the-path = Quand il ne manque qu'un pion à un chemin, commence par le bloquer là.
idea-mobius-pair = Un chemin de Möbius et une boucle de Möbius ne gagnent qu'ensemble. Si tu as l'un, forme l'autre.
idea-global-loop = Ferme une boucle qui fait tout le tour du plateau.
idea-simple = Relie tes deux côtés.
to-play-and-win = { $colour } joue et gagne

introduction =
    Rouge et Bleu posent tour à tour un pion sur une case vide. Les bords du plateau sont recollés : une chaîne peut sortir d'un côté et rentrer par un autre.

    {""}**Ta première partie**
    1. Apprends en cinq minutes avec `/learn`. Puis défie quelqu'un avec `/challenge`, ou défie-moi : `/challenge level:1`.
    2. À ton tour, appuie sur **Jouer un coup** et choisis une case, ou tape `/move b2`.
    3. Je publie le plateau et je mentionne la personne qui doit jouer. Tu peux mettre plusieurs jours à répondre si tu veux.

    {""}**Trois jeux**, selon le plateau choisi : `/challenge board:klein`
    `icosa` · Projective Hex. Forme une boucle qui sort par le bord et rentre à l'opposé.
    `klein` · Hex KB. Relie tes deux côtés du trou, et gare au miroir.
    `hex` · Hex classique. Relie tes deux côtés.

    `/try b2` donne l'aperçu d'un coup, `/games` liste tes parties, et `/puzzle` te propose une position à gagner.
help-command =
    { $usage }
    { $about }.

    { $options }
help-option = `{ $name }` { $about }.
help-option-with-choices = `{ $name }` { $about } : { $choices }.
help-commands =
    { $lines }

    Elles marchent aussi en texte, si tu me mentionnes d'abord : `move b2`, ou juste `b2`.
help-family = `{ $name }` · { $game } · { $title } · tailles { $sizes }, par défaut { $usual }
help-boards =
    {""}**Plateaux**
    { $lines }

    Plus le plateau est petit, plus la partie est rapide : `/challenge board:icosa-2`.

rules-page = **{ $variant } : { $title }** · { $page } sur { $pages }
tour-rim-title = Franchir le bord
tour-rim = Sors par le bord, n'importe où, et tu rentres à l'opposé. Les cases sombres tout autour montrent où tu arrives, et les flèches identiques montrent quelles portions du bord sont recollées.
tour-rim-icosa = Chaque case verte est dessinée deux fois, mais c'est une seule case.
tour-rim-line-1 = Une seule chaîne continue
tour-rim-projex = Chaque case du bord touche les deux qui lui font face, à l'autre bout du plateau.
tour-rim-triangle = Une case verte est dessinée deux fois, mais c'est une seule case : chaque coin est aussi le milieu du côté opposé.
tour-global-loop-title = Une boucle globale gagne
tour-global-loop = Suis la chaîne de Rouge : elle traverse le plateau, sort par le bord et rentre à son point de départ. C'est une boucle globale, et elle gagne. Franchir le bord trois ou cinq fois marche aussi. Un seul camp peut former une telle boucle, et un plateau plein en contient toujours une : il n'y a donc pas de partie nulle.
tour-global-loop-icosa = Ici, les deux cases vertes g9 sont une seule case.
tour-twice-title = Deux passages ne gagnent pas
tour-twice = Cette boucle est fermée, mais elle franchit le bord deux fois : un aller, un retour. Elle ne fait qu'entourer un morceau du plateau, et pourrait se réduire à un point. Un nombre pair de passages ne gagne jamais.
tour-twice-line-1 = Franchit le bord deux fois : ne gagne pas
tour-seams-title = Franchir les coutures
tour-seams = Sors par la droite, et tu rentres par la gauche. Sors par le haut, et tu rentres par le bas, sur une case de la même couleur.
tour-seams-klein = Ainsi b1 mène à e10, et les cases sombres tout autour montrent où tu arrives. En bas, les couleurs sont dans l'ordre inverse, car sortir par le haut te retourne comme un miroir. Un monde recollé ainsi s'appelle une bouteille de Klein.
tour-seams-line-1 = Rouge : sort en haut en b1, rentre en e10
tour-seams-line-2 = Bleu : sort à droite, rentre à gauche
tour-portal-title = Par le portail
tour-portal = Les deux anneaux verts sont les six mêmes cases, dessinées deux fois.
tour-seams-portal = Un pion posé là apparaît dans les deux : une chaîne qui entre par un anneau repart de l'autre, en miroir. Un monde recollé ainsi s'appelle une bouteille de Klein.
tour-seams-line-3 = Une seule chaîne, par le portail
tour-simple-title = Une victoire simple
tour-simple = Une chaîne qui relie tes deux côtés s'appelle un chemin. Dans sa forme la plus simple, il gagne tout de suite. Tes côtés comptent comme des pions à toi.
tour-simple-hex = Sur un plateau plein, un camp et un seul a toujours un chemin : il n'y a donc pas de partie nulle.
tour-cylinder-title = Une victoire par cylindre
tour-cylinder = Ce chemin aussi gagne tout de suite. Découpée le long de son tracé, la bouteille s'ouvrirait en un tube.
tour-cylinder-klein = Le chemin fait un tour de gauche à droite.
tour-cylinder-portal = Il passe entre les deux anneaux du portail.
tour-mobius-path-title = Un chemin de Möbius ne suffit pas
tour-mobius-path = Ce chemin relie les côtés de Rouge, mais il arrive en miroir. C'est un chemin de Möbius : il n'empêche pas Bleu de former aussi un chemin, donc il ne gagne pas seul.
tour-mobius-path-klein = Il franchit une fois le bord du haut ; tout nombre impair de fois revient au même.
tour-mobius-path-portal = Il passe une fois par le portail ; tout nombre impair de fois revient au même.
tour-mobius-loop-title = Une boucle de Möbius non plus
tour-mobius-loop = Une boucle de Möbius est une chaîne fermée de pions qui revient en miroir. Elle peut se trouver n'importe où, et passer par un de tes côtés. Sans chemin, elle ne gagne pas.
tour-mobius-title = Ensemble, ils gagnent
tour-mobius = Un chemin de Möbius et une boucle de Möbius de la même couleur gagnent ensemble, peu importe lequel est terminé en dernier. Ils peuvent être séparés, ou avoir une case en commun.
tour-double-mobius-title = Une victoire par double Möbius
tour-double-mobius = Deux passages par le miroir remettent tout à l'endroit : ce chemin gagne donc seul. Découpée le long de son tracé, la bouteille donnerait deux rubans de Möbius.
tour-double-mobius-klein = Le chemin franchit deux fois le bord du haut, dans le même sens.
tour-double-mobius-portal = Il passe deux fois par le portail, dans le même sens.
tour-no-swap = Un type de chaîne ne gagne qu'avec une seconde chaîne ; les pages suivantes montrent lequel. Hex KB est un jeu de Mark Steere, et se joue sans échange.
tour-swap = Commencer est un gros avantage. Le second joueur peut donc échanger : au lieu de jouer un coup, il prend Rouge et son premier pion.
tour-turns = Rouge et Bleu posent tour à tour un pion sur une case vide, et Rouge commence. Les pions ne bougent jamais, et ceux dont les cases se touchent forment une chaîne.
tour-goal-title = Comment jouer
