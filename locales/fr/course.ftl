### Le cours. Chaque étape a un titre pour son image, une consigne et une conclusion.

course-menu =
    {""}**Apprends en jouant**
    À chaque étape, une idée et un coup à trouver. Compte environ cinq minutes par jeu.
course-progress = { $game } · { $done }/{ $steps }
lesson-title = **{ $title }** · { $game } · étape { $step } sur { $steps }
lesson-how = Choisis une case, ou tape `/answer` suivi de son nom.
lesson-right = ✅ Bien joué : **{ $cell }**.
lesson-try-again = Essaie un autre coup.
course-ended = Le cours est terminé. Essaie maintenant une partie courte contre moi, au niveau le plus facile.
learn-tip = Tu découvres ce jeu ? Appuie sur **Apprendre** pour voir comment gagner, en cinq minutes.

wrong-swap = ❌ L'échange ne sert à rien ici.
wrong-no-side = ❌ **{ $cell }** ne touche aucun des deux bords rouges du trou.
wrong-same-side = ❌ **{ $cell }** touche bien { $stone }, mais du même côté du plateau. Regarde les cases sombres près de { $stone } : elles portent le nom des cases d'en face.
wrong-no-touch = ❌ **{ $cell }** ne touche pas { $stone }. Regarde les cases sombres près de { $stone } : elles portent le nom des cases d'en face.
wrong-bridge-too-near = ❌ **{ $cell }** touche { $stone }. Un pont va un pas plus loin.
wrong-no-bridge = ❌ Pour un pont, il faut deux cases vides qui touchent à la fois **{ $cell }** et { $stone }.
wrong-cut = ❌ { $opponent } prend la dernière case entre { $one } et { $other }, et tes pions restent séparés.
wrong-no-ring = ❌ Après **{ $cell }**, l'anneau n'est toujours pas fermé.
wrong-no-path = ❌ Après **{ $cell }**, tes côtés ne sont toujours pas reliés.
wrong-gap = ❌ Après **{ $cell }**, il reste un vide dans ta chaîne.
wrong-only-a-path = ❌ Après **{ $cell }**, tu n'as toujours qu'un chemin de Möbius, sans boucle.
wrong-only-a-loop = ❌ Après **{ $cell }**, tu as une boucle de Möbius, mais pas de chemin.
wrong-ring-shrinks = ❌ **{ $cell }** ne ferme qu'un anneau, qui pourrait se réduire à un point.
wrong-no-block = ❌ **{ $cell }** n'arrête pas { $opponent }, qui gagne tout de suite.
wrong-one-threat = ❌ **{ $cell }** ne menace de gagner qu'en { $threat }, et { $opponent } bloque cette case.
wrong-no-threat = ❌ Après **{ $cell }**, tu ne pourrais pas gagner au coup suivant.
wrong-loses = ❌ Après **{ $cell }**, { $opponent } peut gagner à coup sûr. Les pions numérotés montrent le début.

lesson-rim-title = Franchir le bord
lesson-rim = Quand tu sors par le bord, tu rentres à l'opposé. Joue, de l'autre côté du plateau, une case qui touche **f3**.
lesson-rim-done = Des pions qui se touchent forment une chaîne, même à travers le bord. Les cases sombres autour du plateau montrent où mène chaque pas.

lesson-loop-title = Fermer une boucle
lesson-loop = Tu gagnes avec une chaîne qui traverse le plateau et revient à son départ en franchissant le bord. Relie les bouts **b3** et **f3** avec un seul pion.
lesson-loop-done = C'est une boucle globale. Le premier camp qui en forme une gagne.

lesson-ring-title = Un anneau ne gagne pas
lesson-ring = Certaines boucles ne gagnent pas. Ferme l'anneau autour du pion bleu, pour voir.
lesson-ring-done = Personne n'a gagné. Cet anneau ne franchit jamais le bord : comme un élastique que rien ne retient, il pourrait se réduire à un point.

lesson-twice-title = Deux fois, ça ne gagne pas
lesson-twice = Cette chaîne franchit le bord de f1 à b6. Ferme-la en le franchissant dans l'autre sens, de **b6** à **d1**.
lesson-twice-done = Toujours pas de victoire : elle est sortie puis revenue, et ce n'est qu'un anneau autour du pion bleu. Franchir le bord un nombre pair de fois ne gagne jamais.

lesson-thrice-title = Trois fois, ça gagne
lesson-thrice = Cette chaîne franchit le bord trois fois : de b6 à e1, de d1 à d6 et de e5 à b3. Comble le dernier vide, entre **b4** et **b6**.
lesson-thrice-done = Un nombre impair de passages gagne : un, trois ou cinq.

lesson-bridge-title = Le pont
lesson-bridge = Deux pions forment un pont quand deux cases vides les touchent tous les deux, comme ici les cases dorées. Fais un autre pont depuis **d3**.
lesson-bridge-done = Un pont va plus loin qu'un pion posé au contact, et il est tout aussi sûr.

lesson-save-title = Sauver le pont
lesson-save = Bleu a pris une case de ton pont. Relie **b4** et **d3** avant que Bleu ne les sépare.
lesson-save-done = Un pont ne peut pas être coupé : si l'une de ses cases est prise, prends l'autre.

lesson-rim-bridge-title = Un pont à travers le bord
lesson-rim-bridge = {""}**e2** et **b6** semblent éloignés, mais ils forment un pont à travers le bord. Bleu en a pris une case : sauve ce pont.
lesson-rim-bridge-done = Le bord n'est pas un mur. Tout ce qui marche au milieu marche aussi à travers le bord.

lesson-block-title = Bloquer
lesson-block = La chaîne de Bleu franchit le bord, et il ne lui manque qu'un pion. Bloque-la.
lesson-block-done = Avant chaque coup, regarde quelle menace crée le dernier pion, y compris à travers le bord.

lesson-two-threats-title = Deux menaces
lesson-two-threats = Depuis **d5**, il y a plusieurs façons de rejoindre ta longue chaîne en franchissant le bord. Trouve le coup qui menace de gagner à plusieurs endroits à la fois.
lesson-two-threats-done = Bleu ne peut bloquer qu'une menace, donc tu gagnes au coup suivant.

lesson-weak-title = Cases faibles
lesson-weak = La plupart des cases en touchent six autres, mais les dorées n'en touchent que cinq. Ici, commencer sur l'une d'elles fait perdre : choisis une case plus forte.
lesson-weak-done = Chaque plateau a quelques cases faibles : ses coins ou ses pentagones. Un pion y a moins de façons de continuer.

lesson-swap-title = L'échange
lesson-swap = Cette fois tu joues Bleu, et Rouge a commencé sur la case forte **c3**. Au lieu de jouer ton premier coup, tu peux échanger : tu deviens Rouge, et ce pion est à toi.
lesson-swap-done = Quand tu commences, choisis donc une case modeste : si elle est forte, on te la prendra.

lesson-sides-title = Tes côtés
lesson-sides = Tu joues Rouge, et tes deux côtés sont les bords rouges du trou. Joue une case qui touche l'un d'eux.
lesson-sides-done = Ton but : une chaîne de pions d'un côté rouge à l'autre. Une telle chaîne s'appelle un chemin.

lesson-straight-seam-title = La couture directe
lesson-straight-seam = Quand tu sors par la droite, tu rentres par la gauche, à la même hauteur : ces bords sont joints par une couture. Joue à gauche une case qui touche **h4**.
lesson-straight-seam-done = Les cases sombres autour du plateau montrent où mène chaque pas.

lesson-mirrored-seam-title = La couture miroir
lesson-mirrored-seam = Quand tu sors par le haut, tu rentres par le bas : les cases sombres au-dessus de **b1** disent où. Joue en bas une case qui touche **b1**.
lesson-mirrored-seam-done = En bas, les couleurs sont dans l'ordre contraire : cette couture inverse la gauche et la droite, comme un miroir. Compte toujours combien de fois un chemin la franchit.

lesson-simple-title = Une victoire simple
lesson-simple = {""}**e1** touche l'un de tes côtés, et **b4** touche l'autre. Termine le chemin entre les deux.
lesson-simple-done = Un chemin qui ne franchit aucune couture est dit simple, et gagne tout de suite.

lesson-cylinder-title = Une victoire par cylindre
lesson-cylinder = Fais maintenant le tour dans l'autre sens, par la couture directe. Termine le chemin de **g4** à **b4**.
lesson-cylinder-done = Ce chemin fait un tour, comme un élastique autour d'un cylindre. Il ne passe jamais par le miroir, et gagne tout de suite.

lesson-there-and-back-title = Aller-retour
lesson-there-and-back = Ce chemin sort par le haut en f1 et rentre en g8. Fais-le repasser par la même couture, de **f8** à **a1**.
lesson-there-and-back-done = Deux passages par le miroir s'annulent, donc ce chemin gagne. Il a l'air simple, mais il a fait tout le tour du plateau : c'est un cylindre.

lesson-mobius-path-title = Un chemin de Möbius ne suffit pas
lesson-mobius-path = Ce chemin franchit la couture miroir une seule fois, de e1 à a8. Termine-le entre **a8** et **b6**, pour voir.
lesson-mobius-path-done = Tes côtés sont reliés, mais tu n'as pas gagné ! Un chemin qui franchit la couture miroir un nombre impair de fois est un chemin de Möbius, et il lui faut de l'aide.

lesson-mobius-loop-title = Ajouter la boucle
lesson-mobius-loop = Cette aide, c'est une boucle de Möbius : une chaîne fermée, n'importe où, qui franchit elle aussi la couture miroir un nombre impair de fois. Ferme celle de droite.
lesson-mobius-loop-done = Un chemin de Möbius et une boucle de Möbius gagnent ensemble, peu importe lequel tu termines en premier.

lesson-own-side-title = Une boucle par ton côté
lesson-own-side = Ton côté compte comme un de tes pions : il relie donc **b4** à **c6**. Tu as déjà un chemin de Möbius. Ferme maintenant la boucle de gauche, entre **b3** et **c1**.
lesson-own-side-done = Une boucle qui passe par un de tes côtés demande moins de pions.

lesson-double-mobius-title = Double Möbius
lesson-double-mobius = Ce chemin est sorti une fois par le haut, de f1 à g8, puis il est remonté jusqu'à **h1**. Sors encore par le haut pour atteindre **e7**.
lesson-double-mobius-done = Deux passages par le miroir remettent tout à l'endroit : ce chemin gagne donc sans boucle.

lesson-stop-the-loop-title = Bloquer la boucle
lesson-stop-the-loop = Un chemin de Möbius relie les côtés de Bleu, mais la partie n'est pas perdue. Bloque la boucle de Möbius dont Bleu a besoin.
lesson-stop-the-loop-done = Tant que Bleu n'a pas de boucle, ton propre chemin peut encore passer, et gagner.

lesson-portal-title = Le portail
lesson-portal = Sur ce plateau, tes côtés sont le haut et le bas, et les deux anneaux verts sont les six mêmes cases. Relie **c1** et **g5** avec un seul pion.
lesson-portal-done = Un pion posé dans le portail apparaît dans les deux anneaux : une chaîne qui entre par l'un ressort par l'autre.

lesson-portal-path-title = Par le portail
lesson-portal-path = Le portail est le miroir de ce plateau, et ton chemin y passe une fois. Prolonge-le de **c4** jusqu'au côté du bas.
lesson-portal-path-done = Un seul passage par le miroir donne un chemin de Möbius : il te faut encore une boucle. Un chemin qui évite le portail, ou qui y passe deux fois, gagne seul.

lesson-portal-loop-title = Une boucle par le portail
lesson-portal-loop = Ici, une boucle de Möbius traverse le plateau d'un anneau à l'autre. Ferme celle qui va de b3 à b3, entre **b6** et **d6**.
lesson-portal-loop-done = Le chemin et la boucle gagnent ensemble, comme sur l'autre plateau.

lesson-join-title = Relier tes côtés
lesson-join = Tu joues Rouge, et tu gagnes avec une chaîne de pions qui relie le haut et le bas. Comble le vide entre **c2** et **c4**.
lesson-join-done = Bleu cherche à relier la gauche et la droite, et un seul des deux camps peut réussir.

lesson-hex-bridge-title = Le pont
lesson-hex-bridge = Deux pions forment un pont quand deux cases vides les touchent tous les deux, comme ici les cases dorées. Fais un autre pont depuis **c3**.
lesson-hex-bridge-done = Un pont va plus loin qu'un pion posé au contact, et il est tout aussi sûr.

lesson-hex-save-title = Sauver le pont
lesson-hex-save = Bleu a pris une case de ton pont. Relie **c2** et **b4** avant que Bleu ne les sépare.
lesson-hex-save-done = Un pont ne peut pas être coupé : si l'une de ses cases est prise, prends l'autre.

lesson-edge-title = Le bord
lesson-edge = {""}**c4** est à une rangée de ton côté, et avait deux façons de l'atteindre. Bleu en a bloqué une : termine ta chaîne.
lesson-edge-done = Un pion sur la deuxième rangée forme un pont avec son côté : c'est comme s'il y était déjà.

lesson-afar-title = Bloquer de loin
lesson-afar = Bleu file vers la droite, et contournerait tout pion qui touche **b4**. Bloque plus loin sur sa rangée.
lesson-afar-done = Bloquer à distance te laisse le temps de répondre d'un côté comme de l'autre.

lesson-hex-swap-title = L'échange
lesson-hex-swap = Cette fois tu joues Bleu, et Rouge a commencé sur la case forte **c3**. Au lieu de jouer ton premier coup, tu peux échanger : tu deviens Rouge, et ce pion est à toi.
lesson-hex-swap-done = Quand tu commences, choisis donc une case modeste : si elle est forte, on te la prendra.
