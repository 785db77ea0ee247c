### Les tournois.

no-tournament = Il n'y a pas de tournoi dans ce salon. L'organisation peut en créer un avec `/tournament create`.
tournament-over = Le tournoi { $name } est terminé.
names-and-more =
    { $more ->
        [one] { $names } et { $more } autre
       *[other] { $names } et { $more } autres
    }

organisers-only = C'est réservé à l'organisation : il faut la permission « Gérer les événements » ou « Gérer le serveur ».
tournament-needs-server = Un tournoi se joue dans un salon de serveur.
bad-tournament-name = Un nom de tournoi compte de 1 à { $limit } caractères imprimables.
tournament-needs-clock = Un tournoi a besoin d'une cadence, comme `3d` ou `10m+5s`, sinon une seule personne pourrait bloquer toutes les autres.
bad-rounds = `rounds` attend un nombre de 1 à { $limit }.
start-out-of-range = `start` doit tomber dans les { $limit } prochains jours. Une heure sans décalage (comme `+01:00`) est lue en UTC.
bad-start = Je ne comprends pas l'heure de début { $typed }. Écris un délai, comme `2h` ou `3 days`, ou une heure avec son décalage par rapport à UTC, comme `2030-01-31 18:00 +01:00`.
tournament-under-way = Un tournoi est déjà en cours dans ce salon. Choisis un autre salon, ou annule le tournoi avec `/tournament cancel`.
tournament-open = Le tournoi est ouvert. Pour y jouer toi aussi, appuie sur **Participer**. Tu peux le lancer à tout moment avec `/tournament start`.
nothing-to-change = Indique un nouveau début avec `start`, un nombre de rondes avec `rounds`, ou les deux.
tournament-changed = J'ai modifié le tournoi { $name } et son invitation.
begun-already = Le tournoi { $name } a déjà commencé.
too-few-players = Le tournoi { $name } a besoin d'au moins { $limit } personnes. Inscriptions : { $players }.
tournament-begins =
    { $players ->
        [one] Le tournoi { $name } commence, avec { $players } personne.
       *[other] Le tournoi { $name } commence, avec { $players } personnes.
    }
not-an-entrant = Cette personne ne participe pas au tournoi { $name }.
remove-early-question = Retirer { $player } du tournoi { $name } ? Je le lui dirai dans ce salon. Cette personne pourra se réinscrire.
remove-question = Retirer { $player } du tournoi { $name } ? Je le lui dirai dans ce salon. Cette personne perdra ses parties non terminées, et ne pourra pas revenir.
entrant-removed = L'organisation a retiré { $player } du tournoi { $name }.
finish-needs-final = Le tournoi { $name } ne peut pas avoir de vainqueur avant sa finale. `/tournament cancel` y met fin sans vainqueur.
finish-needs-results = Le tournoi { $name } n'a aucune ronde terminée pour désigner un vainqueur. `/tournament cancel` y met fin sans vainqueur.
finish-rounds-question = Terminer le tournoi { $name } maintenant ? Seules les rondes terminées comptent. Les parties en cours s'arrêtent sans être classées.
finish-games-question = Terminer le tournoi { $name } maintenant ? Seules les parties terminées comptent. Les autres s'arrêtent sans être classées.
finish-would-win =
    { $count ->
        [one] { $names } gagnerait.
       *[other] Ces personnes se partageraient la victoire : { $names }.
    }
cancel-question = Annuler le tournoi { $name } ? Ses parties non terminées s'arrêtent sans être classées, et les autres restent telles quelles.
finish-instead = Pour le terminer avec un vainqueur, utilise plutôt `/tournament finish`.
named-tournament-cancelled = Le tournoi { $name } est annulé.

joined = Tu participes au tournoi { $name }. Je te mentionnerai quand tes parties commenceront.
joined-late = Tu participes au tournoi { $name } à partir de la ronde { $round }, sans point pour l'instant. Je te mentionnerai quand ta partie commencera.
joined-already = Tu participes déjà au tournoi { $name }.
too-late-to-join = Le tournoi { $name } a commencé : il est trop tard pour s'inscrire.
half-over = La moitié du tournoi { $name } est passée : il est trop tard pour s'inscrire.
tournament-full = Le tournoi { $name } est complet : il a { $limit } places.
out-for-good = Après un départ ou une exclusion, tu ne peux pas revenir dans le tournoi { $name }.
not-entered = Tu ne participes pas au tournoi { $name }.
not-left-out = Tu n'es pas à l'écart du tournoi { $name } : il n'y a rien à faire.
welcome-back = Bon retour ! Tu rejoues dans le tournoi { $name } dès la prochaine ronde.
leave-question = Quitter le tournoi { $name } ? Tu perds toutes tes parties non terminées, et tu ne pourras pas revenir.
left-tournament = Tu as quitté le tournoi { $name }.

format-both-colours = Un tournoi par groupes de huit au plus : tu affrontes chaque membre du tien deux fois, une avec chaque couleur.
format-once = Un tournoi par groupes de huit au plus : tu affrontes chaque membre du tien une fois.
format-by-rounds = Chaque ronde commence dès que la précédente est terminée.
format-all-at-once = Toutes tes parties commencent en même temps.
format-swiss =
    { $rounds ->
        [one] Un tournoi suisse en { $rounds } ronde : tu joues une partie.
       *[other] Un tournoi suisse en { $rounds } rondes : à chacune, tu affrontes une nouvelle personne, au score proche du tien.
    }
open-until = Tu peux t'inscrire jusqu'à la fin de la ronde { $round }.
first-move-limit =
    { $minutes ->
        [one] Ne t'éloigne pas : tu as { $minutes } minute pour ton premier coup dans chaque partie.
       *[other] Ne t'éloigne pas : tu as { $minutes } minutes pour ton premier coup dans chaque partie.
    }
games-each =
    { $games ->
        [one] Avec { $players } personnes, chacune joue **{ $games } partie**.
       *[other] Avec { $players } personnes, chacune joue **{ $games } parties**.
    }
games-at-most =
    { $games ->
        [one] Avec { $players } personnes, chacune joue jusqu'à **{ $games } partie**.
       *[other] Avec { $players } personnes, chacune joue jusqu'à **{ $games } parties**.
    }
finalists-games =
    { $games ->
        [one] Les vainqueurs de groupe continuent, jusqu'à { $games } partie en tout.
       *[other] Les vainqueurs de groupe continuent, jusqu'à { $games } parties en tout.
    }
takes-minutes =
    { $count ->
        [one] Compte environ **{ $count } minute**.
       *[other] Compte environ **{ $count } minutes**.
    }
takes-hours =
    { $count ->
        [one] Compte environ **{ $count } heure**.
       *[other] Compte environ **{ $count } heures**.
    }
takes-days =
    { $count ->
        [one] Compte environ **{ $count } jour**.
       *[other] Compte environ **{ $count } jours**.
    }
takes-weeks =
    { $count ->
        [one] Compte environ **{ $count } semaine**.
       *[other] Compte environ **{ $count } semaines**.
    }
takes-months = Compte environ **{ $count } mois**.
suggest-rounds = C'est long pour une seule séance. L'organisation peut le raccourcir : `/tournament change rounds:{ $rounds }`
begins-at = Le tournoi commence { $when }.
begins-by-organiser = L'organisation donnera le départ.
nobody-joined = Aucune inscription pour l'instant.
entrants =
    { $count ->
        [one] **{ $count } inscription :** { $names }
       *[other] **{ $count } inscriptions :** { $names }
    }

plan-changed = Le programme a changé.
round-of-begins = La ronde { $round } sur { $rounds } commence { $when }.
has-bye = { $player }, tu ne joues pas la ronde { $round }, car vous êtes en nombre impair. Tu marques quand même un point.
left-out = { $player }, tu n'as pas joué ton premier coup, et tu as donc perdu cette partie par forfait. Tu restes à l'écart des rondes suivantes jusqu'à ce que tu appuies sur **Me revoilà**.

tournament-starting = Le tournoi démarre.
round-begins = La ronde { $round } commence { $when }.
winners-go-through = Les vainqueurs de chaque groupe se qualifient.
tables-explained = **Classement** affiche les { $count } groupes, le tien en premier.
standings = **Classement**
final = **Finale**
group = **Groupe { $number }**
stage-and-group = **Phase { $stage }, groupe { $number }**
round-of = { $name } · ronde { $round } sur { $rounds }
after-round = { $name } · après la ronde { $round } sur { $rounds }
games-left =
    { $left ->
        [one] { $name } · { $left } partie restante
       *[other] { $name } · { $left } parties restantes
    }
group-leader = { $heading } · { $name } mène avec { $points }
row-of-leaver = { $scores } { $name } (a quitté)
row-of-absentee = { $scores } { $name } (à l'écart)
points-column = Pts
buchholz-column = Adv
key-buchholz = `Adv` = points des adversaires, pour départager
key-bye = `+` = ronde sans jouer, pour un point
key-not-played = `–` = non jouée
key-not-counted = `–` = non jouée, ou non comptée
goes-through = { $name } se qualifie.

tournament-won = 🏆 { $winner } a gagné le tournoi.
tournament-shared = 🏆 Ces personnes se partagent la victoire, à égalité aux points et à tous les départages : { $winners }.
finished-early = L'organisation l'a terminé plus tôt que prévu.
out-of-pairings = Il s'est terminé après la ronde { $round }, faute de nouveaux adversaires pour tout le monde.
tie-head-to-head = Une égalité aux points a été départagée par les parties entre les ex æquo.
tie-buchholz = Une égalité aux points a été départagée au Buchholz : les points de tous tes adversaires.
tie-sonneborn-berger = Une égalité aux points a été départagée au Sonneborn–Berger : les points des adversaires que tu as battus.
tie-seeding = Aucun résultat n'a pu départager l'égalité : la meilleure cote de départ l'a emporté ou, à défaut, l'inscription la plus ancienne.
tournament-no-winner = Le tournoi n'a pas de vainqueur : les dernières personnes en lice se sont retirées, ou aucune de leurs parties n'a été jouée.
tournament-too-few = Le tournoi est annulé. Il y avait moins de { $limit } inscriptions.
tournament-cancelled = Le tournoi est annulé.

button-join = Participer
button-leave = Quitter
button-im-back = Me revoilà
button-standings = Classement
button-remove-entrant = Retirer
button-finish-now = Terminer maintenant
button-cancel-the-tournament = Annuler le tournoi

command-tournament = Créer, rejoindre et suivre un tournoi
command-tournament-create = Inviter ce salon à un tournoi
command-tournament-join = Participer au tournoi
command-tournament-standings = Afficher le classement du tournoi
command-tournament-withdraw = Quitter le tournoi
command-tournament-change = Changer son début ou son nombre de rondes
command-tournament-start = Lancer le tournoi maintenant
command-tournament-remove = Retirer quelqu'un du tournoi
command-tournament-finish = Terminer le tournoi maintenant, avec un vainqueur
command-tournament-cancel = Annuler le tournoi, sans vainqueur
option-tournaments-name = Le nom du tournoi
option-start = Quand il commence automatiquement : 2h, 3 days ou 2030-01-31 18:00 +01:00
option-rounds = En fait un tournoi suisse de 1 à 15 rondes, d'une partie chacune. Environ 5 pour une soirée
option-entrant = La personne à retirer
