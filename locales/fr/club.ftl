### Cotes et paramètres.

board-name-taken = Un plateau s'appelle déjà `{ $name }`. Retire-le d'abord, ou choisis un autre nom.
too-many-boards = Un serveur peut avoir { $limit } plateaux personnalisés. Retires-en un d'abord.
board-already-here = Ce plateau est déjà là, sous le nom `{ $name }`.
board-added = Plateau ajouté, avec { $cells } cases. Pour y jouer : `/challenge board:{ $name }`.
bad-board-name = Un nom de plateau compte au plus 24 lettres, chiffres et tirets. Il commence par deux lettres, et pas par le nom d'un plateau intégré.
no-own-board = Ce serveur n'a ajouté aucun plateau nommé { $name }. `/settings show` donne la liste des siens.
every-channel = tous les salons
settings =
    {""}**Paramètres**
    Plateau par défaut : `{ $board }`
    Cadence par défaut : { $clock }
    Un fil par partie : { $threads }
    Nouvelles parties autorisées dans : { $channels }
    Anciens plateaux : { $old }
    Langue : { $language }
    Problème du jour : { $daily }
    Plateaux personnalisés : { $own }
any-language = celle de chaque défi
no-daily-channel = aucun
no-own-boards = aucun
too-many-channels = La liste contient au plus { $limit } salons. `/settings all-channels` les ouvre tous.
channel-list-empty = Je tiens une liste des salons où l'on peut jouer. Elle est vide, donc ils sont tous ouverts. Autorise ceux que tu veux : cela fermera tous les autres.
last-channel = Il ne resterait aucun salon pour jouer. Autorises-en un d'abord : cela fermera tous les autres.
threads-on = oui
threads-off = non

confirm-on = Quand tu taperas un coup, je le montrerai d'abord, et j'attendrai que tu appuies sur **Jouer**.
confirm-off = Quand tu taperas un coup, je le jouerai tout de suite.
delete-question = Supprimer tes données, sur tous les serveurs ? Tu abandonnes tes parties en cours, tu quittes tes tournois, et tes cotes sont supprimées. Tes adversaires gardent les parties terminées, sans ton nom. C'est irréversible.
data-deleted = Tes données sont supprimées.
reminders-on = Je t'enverrai un rappel avant la fin de ton temps.
reminders-off = Plus de rappels, sur aucun serveur. Je te mentionnerai toujours quand ce sera ton tour.

rating-changes = Cotes : { $changes }
score-leader = Dans ce duel, { $player } mène { $won }–{ $lost }.
score-level = Le score est à égalité, { $won }–{ $won }.
score-you-lead = Tu mènes { $won }–{ $lost }.
score-you-trail = Tu as du retard : { $won }–{ $lost }.
leaderboard-empty = Personne ici n'a encore terminé de partie classée à ce jeu.
leaderboard-title-unsure = **Classement : { $variant }** · « ? » signale une cote encore incertaine
leaderboard-title = **Classement : { $variant }**
nobody-ranked-so = Personne ne s'appelle { $name } dans les classements de ce serveur. Choisis quelqu'un dans la liste.
several-ranked-so = Plusieurs personnes s'appellent { $name }. Choisis-en une dans la liste, ou donne son identifiant Discord.
player-hidden = { $player } ne figure plus aux classements. Sa cote est conservée, et une partie classée l'y fera revenir.
bots-have-no-profile = Les bots n'ont pas de profil : les parties contre moi ne sont pas classées.
profile-gone = Cette personne n'a plus de profil ici.
highest-level = **Plus haut niveau battu :** { $levels }
profile-puzzle-rating = **Cote aux problèmes :** { $rating }
recent-games = **Parties récentes**
no-finished-games = Pas encore de partie terminée ici.
profile-title = **Profil** · { $player }
no-rating = sans cote
tally =
    {""}**{ $variant } :** { $won ->
        [one] { $won } victoire
       *[other] { $won } victoires
    }, { $lost ->
        [one] { $lost } défaite
       *[other] { $lost } défaites
    } · { $rating }
tally-with-draws =
    {""}**{ $variant } :** { $won ->
        [one] { $won } victoire
       *[other] { $won } victoires
    }, { $lost ->
        [one] { $lost } défaite
       *[other] { $lost } défaites
    }, { $drawn ->
        [one] { $drawn } nulle
       *[other] { $drawn } nulles
    } · { $rating }
wins-by-type = **Victoires par type de boucle :** { $wins }
recent-win = Partie { $id } · `{ $board }` · victoire contre { $other }
recent-loss = Partie { $id } · `{ $board }` · défaite contre { $other }
recent-draw = Partie { $id } · `{ $board }` · nulle contre { $other }
rating-after-games =
    { $games ->
        [one] { $rating }{ $doubt } après { $games } partie classée
       *[other] { $rating }{ $doubt } après { $games } parties classées
    }
trophies-counted = 🏆 **Tournois gagnés :** { $count }
trophies-named = 🏆 **Tournois gagnés :** { $names }
trophies-named-and-more =
    { $more ->
        [one] 🏆 **Tournois gagnés :** { $names } et { $more } autre
       *[other] 🏆 **Tournois gagnés :** { $names } et { $more } autres
    }
