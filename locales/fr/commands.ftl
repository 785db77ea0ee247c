### Les commandes, et ce qui peut mal se passer.

file-too-large = Ce fichier dépasse la limite de 1 Mo.
unknown-command = Je ne connais pas la commande { $word }. Pour jouer, indique une case, comme `b2`. Pour le reste, vois `/help`.
group-needs-word = Il faut un mot de plus après `{ $group }` : { $members }.
one-person-only = La commande { $command } ne prend qu'une personne pour l'option { $role }, et tu en as nommé plusieurs.
stray-word = Je ne sais pas ce que signifie { $word } ici. La commande s'écrit ainsi : { $usage }.
commit-unconfirmed = J'ai perdu le contact avec ma base de données pendant l'enregistrement, et je ne sais pas s'il a réussi. Vérifie dans une minute avec `/board` ou `/games`. Tu peux renvoyer le même coup sans risque.
apology = Pardon, quelque chose a mal tourné de mon côté. Tes parties sont intactes : `/board` montre où en est chacune. Réessaie dans un instant.
missing-option = Il manque `{ $option }`. { $about }.
slash-only = Cela ne marche qu'en commande slash, à laquelle je peux répondre en privé.
managers-only = C'est réservé aux gestionnaires du serveur : il faut la permission « Gérer le serveur ».
done-see-game = C'est fait. La partie { $id } est dans { $channel }.
done-in-thread = La partie { $id } aura son propre fil. Je t'y mentionnerai.
too-much-work = Cela me fait beaucoup de travail en peu de temps. Réessaie dans { $wait } s ; les coups, eux, passent toujours.
clocks-stand-still = Je n'ai pas de connexion au serveur de cette partie pour l'instant, donc les pendules sont arrêtées. Réessaie bientôt.
page-of = { $title } · page { $page } sur { $pages }
takes-a-person = `{ $name }` n'accepte pas { $echo }. Il faut une mention, choisie dans la liste qui s'ouvre avec `@`.
takes-a-flag = `{ $name }` n'accepte pas { $echo }. Il faut `yes` ou `no`.
takes-a-number = `{ $name }` n'accepte pas { $echo }. Il faut un nombre, comme `5`.
takes-a-level = `{ $name }` n'accepte pas { $echo }. Il faut un nombre de 1 à 12.
takes-a-game = `{ $name }` n'accepte pas { $echo }. Il faut un numéro de partie, comme `12`.
takes-a-channel = `{ $name }` n'accepte pas { $echo }. Il faut un salon.
takes-a-choice = `{ $name }` n'accepte pas { $echo }. Il faut { $choices }.
local-player = Joueur { $number }
suggested-own-board = { $name } · propre à ce serveur
suggested-board = { $id } · { $title } · { $cells } cases
typed-nothing = (vide)
either = { $others } ou { $last }
as-a-sentence = { $words }.
language-name = Français

not-in-server = Ce serveur a mes commandes, mais je n'en suis pas membre : je ne peux publier ni rappels ni annonces. Les gestionnaires peuvent m'ajouter : { $link }
only-a-guest = Je ne suis ici qu'en visite, et ne peux rien publier de moi-même. Pour les pendules, les cotes, les fils, les tournois et les paramètres, il faut un serveur qui m'a ajouté : { $link }
answers-are-hidden = ⚠️ **Ton adversaire ne voit pas ceci.** Dans ce salon, Discord ne montre mes réponses qu'à toi. Joue en MP, ou demande aux gestionnaires d'autoriser « Utiliser des applications externes » ou de m'ajouter : { $link }
not-in-private-thread = Je ne suis pas dans ce fil privé : je ne peux y publier ni rappels ni annonces. Pour m'y faire entrer, mentionne-moi ici.
lacks-permission = Sans la permission **{ $permission }**, je ne peux publier ni rappels ni annonces dans { $channel }.
changed-nothing = Je n'ai rien changé. { $why }
game-damaged = La partie { $id } est endommagée : { $why }. `cancel #{ $id }` la retire des listes.
thread-needs-send = Pour les fils, il faut la permission « Envoyer des messages dans les fils ».
played-above = Je n'ai pas pu utiliser de fil, donc la partie se joue ici. { $why }
file-lost = Je n'ai pas pu récupérer ce fichier sur Discord. Joins-le à nouveau.
not-an-attachment = Je ne lis que les fichiers joints dans Discord.
doctor-test = Un test de `crosscap doctor`, qui le supprimera ensuite.
form-too-slow = Le formulaire a mis trop de temps à s'ouvrir. Appuie à nouveau, ou utilise `/move`.
thread-name = Partie { $id } · { $variant }
permission-send-in-threads = Envoyer des messages dans les fils
permission-send = Envoyer des messages
permission-view = Voir le salon
board-follows = C'est fait. Le plateau arrive dans le salon.
already-done = C'est déjà fait.
upload-failed = ⚠️ Je n'ai pas pu envoyer l'image ou le fichier sur Discord. Redemande dans un instant.
no-files-permission = Il me faut ici la permission **Joindre des fichiers** pour envoyer des images et des fichiers.
no-files-limited = Discord a limité les envois sur ce serveur : je ne peux envoyer ni images ni fichiers.
no-files-filtered = Le filtre de contenu de Discord a bloqué mon image ou mon fichier.
thread-wrong-channel = Ce type de salon n'a pas de fils.
thread-needs-create = Pour les fils, il faut la permission « Créer des fils publics ».
thread-too-many = Ce serveur a atteint la limite de fils ouverts fixée par Discord.
thread-refused = Discord a refusé.

cannot-read-file = Je ne peux pas lire { $file } : { $why }.
form-question = { $label } ? { $example }.
terminal-has-no-threads = Un terminal n'en a pas.
welcome =
    Crosscap dans le terminal. Les parties sont conservées quand tu sors avec `quit`.
      challenge bot        jouer contre l'ordinateur ; avec un plateau : `challenge bot klein`
      challenge, accept    jouer à deux sur ce clavier
      f3                   poser un pion ; un nombre seul appuie sur un [bouton]
      help, rules          en savoir plus
file-saved = Fichier enregistré : { $path }
file-not-saved = Impossible d'enregistrer { $path } : { $why }
channel-numbered = salon { $number }
in-seconds = dans { $seconds } s
in-minutes =
    { $minutes ->
        [one] dans { $minutes } minute
       *[other] dans { $minutes } minutes
    }
in-hours =
    { $hours ->
        [one] dans { $hours } heure
       *[other] dans { $hours } heures
    }
in-days =
    { $days ->
        [one] dans { $days } jour
       *[other] dans { $days } jours
    }

command-games = Voir tes parties, et d'autres à rejoindre ou à regarder
command-help = Comment jouer ta première partie
command-accept = Accepter un défi ou une demande
command-decline = Refuser un défi ou une demande
command-game-withdraw = Renoncer à ton défi ou à ta demande
command-challenge = Lancer une partie contre quelqu'un, ou contre moi
command-game-rematch = Rejouer en inversant les couleurs
command-me-reminders = Activer ou désactiver tes rappels
command-me-confirm = Voir un coup tapé sur le plateau avant qu'il soit joué
command-analyse = Explorer une partie ou une position en privé
command-plan = Choisir tes réponses à l'avance
command-move = Poser un pion
command-swap = Prendre Rouge au lieu de jouer le deuxième coup
command-leaderboard = Le classement de ce serveur
command-profile = Les cotes et les résultats d'une personne
command-settings-hide-player = Retirer quelqu'un du classement
command-settings-add-board = Ajouter un plateau personnalisé
command-settings-remove-board = Retirer un plateau ; ses parties continuent
command-export = Obtenir la notation d'une partie en SGF
command-game-moves = Voir la liste des coups
command-game-undo = Demander à annuler ton dernier coup
command-game-pause = Demander une pause de la pendule
command-game-resume = Relancer la pendule
command-game-call-off = Demander à arrêter la partie sans résultat
command-game = Annuler un coup ou la partie, pause, revanche et plus
command-me = Tes paramètres et tes données
command-settings = Les paramètres de ce serveur
command-me-delete = Supprimer tes données
command-board = Afficher le plateau, ou une autre vue de celui-ci
command-replay = Revoir une partie en animation
command-game-why = Voir pourquoi la boucle gagnante l'emporte
command-hint = Voir les meilleures cases et pourquoi, en partie non classée
command-rules = Apprendre à gagner, en images
command-learn = Apprendre un jeu en jouant, coup par coup
command-settings-show = Afficher les paramètres
command-settings-defaults = Régler le plateau, la cadence et les fils par défaut
command-settings-old-boards = Ce que devient un plateau quand un plus récent est publié
command-settings-language = Choisir la langue des parties et des tournois
command-settings-channel = Choisir les salons où l'on peut jouer
command-settings-all-channels = Autoriser les parties dans tous les salons
command-game-share = Rendre une partie terminée visible de tout le serveur
command-game-review = Voir les erreurs d'une partie terminée, et chercher mieux
command-resign = Abandonner une partie
command-game-abort = Annuler la partie avant que les deux camps aient joué
command-game-cancel = Pour les gestionnaires : annuler une partie bloquée, sans la classer
command-try = Voir des coups sur le plateau avant de les jouer
command-settings-daily-puzzle = Faire publier un problème chaque jour
command-puzzle = Trouver le coup gagnant
command-answer = Poser un pion dans ton problème

option-topic = Le nom d'une commande, ou commands, ou boards
option-opponent = Ton adversaire. Laisse vide pour que tout le monde puisse accepter
option-colour = Ta couleur. Rouge commence. Sans échange, choisir rend la partie non classée
option-swap = Permettre ou non au second joueur de s'approprier le premier coup
option-level = Jouer contre moi, à un niveau de 1 à 12
option-rated = Faire compter ou non la partie pour les cotes
option-thread = Créer ou non un fil pour la partie
option-record = Un fichier SGF dont la position sert de départ à la partie, non classée
option-from = Commencer après ce nombre de coups de la notation
option-wanted = Oui pour activer, non pour désactiver
option-moves = Des coups à ajouter, comme b2 c2 d1, ou un lien hexworld ou trmph
option-analysis-record = Un fichier SGF à ouvrir
option-plans-moves = Son coup, ta réponse, et ainsi de suite : f7 g8 e6 d5. Laisse vide pour voir tes plans
option-cell = Le nom d'une case vide, comme b2
option-game = Chaque jeu a ses propres cotes
option-player = La personne dont tu veux le profil, si ce n'est pas toi
option-ratings-ranked = Son nom au classement
option-own-board = Le nom du plateau
option-new-board = Le nom à donner au plateau
option-file = Un maillage OBJ d'une sphère à symétrie antipodale
option-move = Afficher le plateau tel qu'il était après ce coup
option-centre = Redessiner le plateau autour de cette case, pour voir au-delà d'une couture
option-view = Une autre façon de voir le plateau
option-threads = Créer ou non un fil pour chaque partie
option-channel = Le salon, avec ses fils
option-allowed = Autoriser ou non les nouvelles parties dans ce salon
option-choice = Réduire chacun à une ligne, le supprimer ou le garder
option-shown = Non pour la limiter de nouveau à son salon
option-trial-moves = Des cases pour chaque camp tour à tour, comme b2 c2 d1
option-post = Publier ou non un problème chaque jour
option-daily-puzzle-channel = Le salon où publier, si ce n'est pas celui-ci
option-theme = Le thème à travailler
option-puzzle-id = L'identifiant d'un problème, pour ouvrir celui-là
option-course = Le jeu à apprendre
option-line-move = Commencer après ce coup de la partie ou de la notation
option-option-game = La partie, s'il y en a plusieurs
option-board = Le plateau, comme icosa ou klein-12
option-clock = Le temps par coup (3d, 10m), le temps par partie avec incrément (10m+5s), ou none
option-language = Une seule langue pour tout le serveur, ou auto

choice-red = rouge
choice-blue = bleu
choice-random = au hasard
choice-beginner = débutant
choice-casual = amateur
choice-strong = fort
choice-expert = expert
choice-shrink = réduire
choice-delete = supprimer
choice-keep = garder
choice-flat = à plat
choice-globe = globe
choice-turning-globe = globe tournant
choice-bottle = bouteille
choice-replay = revoir
choice-cut = découpe
choice-tighten = tendre la boucle
choice-no-draws = pas de nulle
choice-across-the-seam = franchir la couture
choice-make-a-bridge = faire un pont
choice-two-threats = deux menaces
choice-save-the-bridge = sauver le pont
choice-block-the-loop = bloquer la boucle
choice-block-the-path = bloquer le chemin
choice-mobius-pair = paire de Möbius
choice-global-loop = boucle globale
choice-simple = simple
choice-cylinder = cylindre
choice-mobius = Möbius
choice-double-mobius = double Möbius
