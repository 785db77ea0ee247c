### Une partie, du défi au résultat.

challenge-made = **Partie { $id }** · { $challenger } défie { $opponent } : { $game }.
starts-from-setup = Elle commence avec les pions affichés, et c'est à { $colour } de jouer.
to-play-after-pause = **À { $colour } de jouer :** { $mover }, après la pause.
to-play = **À { $colour } de jouer :** { $mover }.
to-play-by = **À { $colour } de jouer :** { $mover }, échéance { $due }.
swap-tip = Si ce premier pion te paraît fort, appuie sur **Échanger** et il est à toi.
won-by-loop = 🏆 { $winner } gagne avec { $colour } : **{ $kind }**. { $why }
won = 🏆 { $winner } gagne avec { $colour }, grâce à une chaîne d'un côté à l'autre.
drawn = **Partie nulle :** le plateau est plein, et aucun camp n'a de boucle globale.
won-by-resignation = 🏆 { $winner } gagne avec { $colour } : { $loser } a abandonné.
won-by-forfeit = { $winner } gagne par forfait, en partie non classée : { $loser } n'a joué aucun coup.
won-on-time = 🏆 { $winner } gagne avec { $colour } : { $loser } a dépassé son temps.
aborted = Partie annulée par { $player }, donc non classée.
cancelled-silent = Partie annulée, non classée : personne n'a joué pendant { $days } jours.
cancelled-unplayed = Partie annulée, non classée : le temps s'est écoulé avant que les deux camps aient joué.
called-off = Partie arrêtée d'un commun accord, donc non classée.
cancelled-by-manager = Partie annulée par les gestionnaires du serveur, et non classée.
cancelled-both-left = Partie annulée, non classée : les deux adversaires ont quitté le tournoi.
cancelled-channel-deleted = Partie annulée, non classée : son salon a été supprimé.
cancelled-untold = Partie annulée, non classée : je n'ai pas pu écrire ici pour prévenir la personne qui devait jouer.
challenge-declined = { $opponent } a refusé le défi lancé par { $challenger }.
challenge-withdrawn = Le défi lancé par { $challenger } est retiré.
challenge-expired = Le défi lancé par { $challenger } a expiré.
starts-after =
    { $moves ->
        [one] Elle commence après { $moves } coup, et c'est à { $colour } de jouer.
       *[other] Elle commence après { $moves } coups, et c'est à { $colour } de jouer.
    }
red-has-the-edge = Rouge commence, et sans échange, c'est un avantage.
red-is-chosen = Rouge commence, et sans échange, c'est un avantage. Une couleur a été choisie, donc la partie n'est pas classée.
term-colour = { $challenger } prend { $colour }
term-random-colours = Couleurs au hasard
term-turns-at-red = Rouge à tour de rôle
term-swap = échange permis
term-no-swap = sans échange
term-expiry = expire { $when }

brief-swap = { $number }. échange
brief-challenge = { $player } a défié { $other } : { $game }.
brief-start = { $player } et { $other } ont commencé.
brief-reminder = Rappel : un coup à jouer.
brief-game = Partie { $id } · { $words }
paused = { $player } et { $other } font une pause de { $days } jours au plus. Chaque camp peut y mettre fin.
looked-at-hint = { $player } a regardé un indice.
remark-in-game = **Partie { $id }** · { $words }
tournament-game-on = Ta partie de tournoi commence.
game-on = La partie commence.
swapped = { $mover } a **échangé**, et joue maintenant Rouge, avec son premier pion. L'échange rend le premier coup équitable : s'il est trop bon, le second joueur se l'approprie. Aucun pion n'a bougé, et { $other } continue avec Bleu.
bot-swapped = J'ai **échangé** : ton premier pion était si bon que je l'ai pris pour moi, comme le second joueur en a le droit. Je joue donc Rouge, **tu joues Bleu**, et c'est ton tour.
played-after-hint = { $mover } a joué **{ $cell }**, après un indice.
played = { $mover } a joué **{ $cell }**.
undone-one = Le dernier coup est annulé.
undone-two = Les deux derniers coups sont annulés.
clock-changed = Nouvelle cadence : { $clock }.
resumed = La pause est terminée.
was-away = J'étais hors ligne un moment, mais ton temps n'a pas été décompté. Si tu as joué à ce moment-là, rejoue ton coup.
undo-withdrawn = { $player } a retiré sa demande d'annuler un coup.
pause-withdrawn = { $player } a retiré sa demande de pause.
call-off-withdrawn = { $player } a retiré sa demande d'arrêter la partie.
call-off-declined = { $player } a refusé d'arrêter la partie.
undo-declined = { $player } a refusé d'annuler le coup.
pause-declined = { $player } a refusé la pause.
reminder-to-lose = ⏰ Si tu ne joues pas, tu perds au temps { $when }.
reminder-to-cancel = ⏰ Si tu ne joues pas, cette partie sera annulée { $when }.

nothing-to-answer = Aucun défi ni aucune demande n'attend ta réponse dans ce salon.
nothing-to-withdraw = Tu n'as ni défi ni demande en attente dans ce salon.
no-game-going = Tu n'as pas de partie en cours dans ce salon. `/challenge` en lance une, et `/games` liste les tiennes.
no-game-here = Il n'y a pas encore de partie dans ce salon. `/challenge` en lance une.
no-game-ended = Aucune partie ne s'est encore terminée dans ce salon.
game-is-in = La partie { $id } est dans { $channel }.
others-in-private = `/games` liste tes autres parties en privé.
no-game-going-but = Tu n'as pas de partie en cours dans ce salon. { $links }
game-elsewhere-private = La partie { $id } se joue dans un autre salon. `/games` t'en donne le lien en privé.
game-elsewhere = La partie { $id } se joue dans { $channel }. Lance la commande là-bas.
no-such-game = Je ne trouve pas la partie { $id } ici. `/games` liste les tiennes.

page-is-off = Ici, les plateaux ne s'ouvrent plus dans un navigateur. `/board` affiche celui-ci.
players-link =
    { $link }
    Toute personne qui a ce lien peut jouer à ta place dans la partie { $game } : garde-le pour toi. Il expire { $expiry }.
spectators-link =
    { $link }
    Ce lien te permet de regarder la partie { $game }. Il expire { $expiry }.
only-players-share = Seules les personnes qui ont joué la partie { $id } choisissent qui peut la voir.
share-needs-server = Seule une partie jouée sur un serveur peut être partagée. `/export` te donne sa notation.
shared = { $player } a partagé la partie { $id }. Tout le serveur peut la voir avec `/board game:{ $id }`.
unshared = { $player } a de nouveau limité la partie { $id } à son salon.

text-withheld = Je n'ai rien fait de ce message, car Discord m'en a caché le texte. Commence par me mentionner (l'**application**, pas le rôle du même nom), ou utilise `/move`.
no-move-several = Je n'ai joué aucun coup, car tu as indiqué plusieurs cases.
no-move-question = Je n'ai joué aucun coup, car cela ressemble à une question. Pour jouer, envoie juste le nom de la case.
no-move-stray = Je n'ai joué aucun coup, car je ne sais pas ce que signifie { $word }. Pour jouer, envoie juste le nom de la case. Pour le reste, vois `/help`.
no-move-yet = Je n'ai pas encore joué le coup. Pour le jouer, appuie sur le bouton, ou envoie juste le nom de la case.
still-your-move = C'est toujours à toi de jouer dans la partie { $id }.
moved-on = La partie a avancé entre-temps, donc je n'ai rien changé. Voici où elle en est.
not-a-player = Tu ne joues pas dans la partie { $id }. Lance la tienne avec `/challenge`.
no-edits =
    { $why }
    Aucun coup n'a été joué. Je ne lis pas les messages modifiés : envoie un nouveau message.
choose-a-cell = **Partie { $id }** · Choisis une case pour { $colour }. Tu verras le coup avant qu'il soit joué.
not-played-yet = Le coup **{ $name }** n'est pas encore joué.
move-form-title = Partie { $id } : à { $colour } de jouer
move-form-label = Case
move-form-example = Son nom, par exemple { $example }

busy = J'ai trop à faire pour l'instant, et rien n'a été modifié. Réessaie dans un moment.
outdated = Je ne connais plus ce bouton ou cette commande, et je n'ai rien changé. `/board` affiche ta partie avec de nouveaux boutons, et `/help` liste les commandes.
not-started = Cette partie n'a pas commencé : le défi doit encore être accepté avec `/accept`.
challenge-closed = Ce défi n'est plus ouvert. `/challenge` en lance un nouveau.
game-over = Cette partie est terminée.
not-your-turn = Ce n'est pas ton tour : c'est à { $colour } de jouer.
swap-is-off = Cette partie se joue sans échange, comme convenu.
not-your-swap = Seul le second joueur peut échanger, et seulement à la place du deuxième coup.
your-own-proposal = C'est à ton adversaire de répondre. `/game withdraw` retire ta demande.
not-your-proposal = Seule la personne qui a fait la demande peut la retirer. Tu peux refuser avec `/decline`.
nothing-proposed = Cette partie a déjà commencé, et aucune demande n'y est en attente.
request-pending = Une demande est déjà en attente dans cette partie. Commence par y répondre ou par la retirer.
asked-enough = Tu as fait { $limit } demandes depuis le dernier coup : c'est le maximum.
nothing-to-undo = Tu n'as joué aucun coup qui puisse être annulé.
no-clock-to-pause = Cette partie n'a pas de pendule à mettre en pause.
is-paused = Cette partie est en pause. `/game resume` relance la pendule.
not-paused = Cette partie n'est pas en pause.
too-late-to-abort = Les deux camps ont joué : il est trop tard pour annuler la partie. Tu peux abandonner avec `/resign`, ou demander à l'arrêter avec `/game call-off`.
in-tournament = D'autres attendent la fin d'une partie de tournoi : on ne peut ni l'annuler, ni la mettre en pause, ni l'arrêter. Tu peux abandonner avec `/resign`.
hint-in-rated-game = Les indices sont réservés aux parties non classées, et celle-ci est classée.
bad-clock = Je ne comprends pas cette cadence. Écris `3d` pour 3 jours par coup, `10m+5s` pour 10 minutes plus 5 secondes à chaque coup, ou `none` pour jouer sans pendule. Les durées vont de { $min_minutes ->
        [one] { $min_minutes } minute
       *[other] { $min_minutes } minutes
    } à { $max_days } jours.
cell-taken = La case { $cell } est déjà prise par { $player }.
off-board = Cette case n'est pas sur ce plateau.
already-over = La partie est déjà terminée.
no-swap-in = { $variant } se joue sans échange.
no-swap-now = Seul le second joueur peut échanger, juste après le premier coup.

channel-not-allowed = Les nouvelles parties ne sont pas autorisées dans ce salon. Essaie { $others }.
too-many-games = Tu as { $limit } parties et défis : c'est le maximum. Termine d'abord une partie, ou retire un défi.
too-many-challenges = Tu as lancé à cette personne { $limit } défis encore ouverts, ou restés sans suite ces dernières 24 heures : c'est le maximum. Elle peut toujours en accepter un, ou te défier.
too-many-open-challenges = Tu as lancé { $limit } défis sans adversaire précis, encore ouverts ou restés sans suite ces dernières 24 heures : c'est le maximum. Tu peux toujours défier quelqu'un en particulier.
someone-elses-challenge = Ce défi est pour quelqu'un d'autre. Lance le tien avec `/challenge`.
kb-has-no-swap = Hex KB se joue sans échange : son auteur n'autorise aucun changement des règles.
other-bot = C'est un autre bot, et il ne peut pas jouer. Choisis une personne, ou moi.
not-yourself = Tu ne peux pas jouer contre toi-même. Choisis quelqu'un d'autre, ou laisse vide pour que tout le monde puisse accepter.
person-needs-server = Pour jouer contre quelqu'un, lance ton défi là où vous discutez : dans un salon de serveur, ou dans vos MP si tu m'as ajouté à ton compte. Ici, `/challenge` tout seul lance une partie contre moi.
level-needs-bot = `level` sert aux parties contre moi. Enlève cette option, ou enlève l'adversaire.
board-or-level = { $why } Pour jouer contre moi, ajoute un niveau de 1 à 12, comme `level 3`.
from-needs-record = `from` compte les coups du fichier donné dans `record`, et il n'y en a pas.
record-on-other-board = Cette notation vient d'une partie sur un autre plateau. Enlève `board`.
record-decided = Cette partie est déjà finie. Pour partir d'un coup précédent, ajoute `from` avec un nombre inférieur à { $length }.
not-over = La partie { $id } n'est pas terminée, ou n'a jamais été jouée.
rematch-offered = La revanche a déjà été proposée : c'est la partie { $id }. `/challenge` en lance une autre.
opponent-deleted = Ton adversaire a supprimé ses données. `/challenge` lance une nouvelle partie.

the-bot = Crosscap ({ $level })
anyone = qui veut
former-player = un ancien membre
game-on-board = { $variant } sur `{ $board }`
header-before-first-move = **Partie { $id }** · { $game } · avant le coup 1
header-at-move = **Partie { $id }** · { $game } · coup { $moves }
header-players =
    { $title }
    🔴 Rouge : { $red } · 🔵 Bleu : { $blue }
near-miss-path = Les côtés de { $colour } sont reliés, mais par un chemin de Möbius : il lui faut encore une boucle de Möbius pour gagner.
near-miss-loop = { $colour } a une boucle de Möbius : pour gagner, il lui faut encore un chemin entre ses deux côtés.
term-rated = partie classée
term-unrated = partie non classée
game-has-only =
    { $count ->
        [one] Cette partie compte seulement { $count } coup.
       *[other] Cette partie compte seulement { $count } coups.
    }
outcome-resigned = { $colour } a abandonné
outcome-forfeited = { $colour } a perdu par forfait
outcome-out-of-time = { $colour } a perdu au temps
outcome-cancelled = Partie annulée
level = Niveau { $number }

which-game = Quelle partie ? Ajoute son numéro, comme `game:{ $id }`.
which-game-or-press = Quelle partie ? Appuie sur son bouton, ou ajoute son numéro, comme `game:{ $id }`.
and-more = …et { $hidden } de plus.
list-against = contre { $other }
list-players = { $player } contre { $other }
list-game = Partie { $id } · `{ $board }` · { $players } · { $state }
state-answer-and-move = attend ta réponse et ton coup
state-answer = attend ta réponse
state-unaccepted = pas encore acceptée
state-paused = en pause
state-your-move = à toi de jouer
state-their-move = à l'adversaire de jouer
state-at-move = coup { $moves }
state-over = terminée
your-games = **Tes parties**
games-out-of-reach = **Tes parties là où je ne peux pas écrire.** Suis un lien pour jouer
open-challenges = **Défis ouverts dans ce salon**
under-way = **En cours dans ce salon**
games-elsewhere = Tu as des parties dans d'autres salons. `/games` les liste en privé.
no-games-to-list = Tu n'as pas de partie en cours ici, et personne ne joue dans ce salon. `/challenge` en lance une.
state-due = **{ $state }**, échéance { $deadline }

game-menu = **Partie { $id }** · Que veux-tu faire ?
question-for-other = Cette question s'adressait à ton adversaire.
resign-question = Abandonner la partie { $id } ? Dans ce cas, { $player } perd et { $winner } gagne. Pour continuer à jouer, ignore ce message.
cancelled-unreadable = **Partie { $id }** · Annulée, non classée : je n'arrive plus à la lire.
asks-pause = { $player } demande une pause. { $other }, es-tu d'accord ?
asks-call-off = { $player } demande à arrêter la partie, qui ne serait pas classée. { $other }, es-tu d'accord ?
asks-undo-one = { $player } demande à annuler le dernier coup. { $other }, es-tu d'accord ?
asks-undo-two = { $player } demande à annuler les deux derniers coups. { $other }, es-tu d'accord ?

plan-live-clock = On ne peut pas prévoir de réponses dans une partie en temps réel.
plan-against-bot = Je joue tout de suite : inutile de prévoir tes réponses.
plan-not-found = Aucun de tes plans ne commence par { $moves }, donc je n'en ai effacé aucun. `/plan` en donne la liste.
plan-lacks-reply-on-turn = C'est ton tour : un plan, c'est donc le coup que tu comptes jouer, celui de l'adversaire, puis ta réponse, comme `b2 c2 d1`. Il doit finir par un coup à toi.
plan-lacks-reply = Un plan, c'est le coup de l'adversaire, puis ta réponse, et ainsi de suite, comme `b2 c2`. Il doit finir par un coup à toi.
plan-other-game = Un plan, ce sont des coups pour chaque camp tour à tour, après le dernier de la partie.
plan-too-long = Un plan peut prévoir { $limit } coups au plus.
plan-too-many = Tu peux avoir { $limit } plans par partie. `/plan clear` fait de la place.
no-plans = Tu n'as aucun plan. `/plan b2 c2` répond aussitôt à b2 par c2, en ton absence.
your-plans =
    {""}**Tes plans**, que personne d'autre ne voit :
    { $lines }
    Tout autre coup les efface, et l'annulation d'un coup aussi.
plan-first-step = si { $theirs }, alors **{ $reply }**
plan-next-step = puis si { $theirs }, **{ $reply }**
plan-own-step = après **{ $cell }**

no-clock = sans pendule
clock-a-move = { $time } par coup
clock-for-the-game = { $time } pour la partie
clock-with-increment = { $time } plus { $increment } par coup
days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
