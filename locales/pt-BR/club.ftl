### Ratings e configurações.

board-name-taken = Já existe um tabuleiro chamado `{ $name }`. Remova-o primeiro, ou escolha outro nome.
too-many-boards = Um servidor pode ter até { $limit } tabuleiros próprios. Remova um primeiro.
board-already-here = Esse tabuleiro já está aqui, com o nome `{ $name }`.
board-added = Tabuleiro adicionado, com { $cells } casas. Para jogar nele: `/challenge board:{ $name }`.
bad-board-name = O nome de um tabuleiro tem até 24 caracteres, entre letras, dígitos e hifens. Ele começa com duas letras, e não com o nome de um tabuleiro que já vem no bot.
no-own-board = Este servidor não adicionou nenhum tabuleiro chamado { $name }. `/settings show` lista os dele.
every-channel = todos os canais
settings =
    {""}**Configurações**
    Tabuleiro padrão: `{ $board }`
    Relógio padrão: { $clock }
    Um tópico para cada partida: { $threads }
    Novas partidas permitidas em: { $channels }
    Tabuleiros antigos: { $old }
    Idioma: { $language }
    Quebra-cabeça do dia: { $daily }
    Tabuleiros próprios: { $own }
any-language = o de cada desafio
no-daily-channel = nenhum
no-own-boards = nenhum
too-many-channels = A lista aceita até { $limit } canais. `/settings all-channels` libera todos.
channel-list-empty = Tenho uma lista dos canais que permitem partidas. Ela está vazia, o que libera todos. Permita os que você quer: isso fecha todos os outros.
last-channel = Assim não sobraria nenhum canal para partidas. Permita um primeiro, o que fecha todos os outros.
threads-on = sim
threads-off = não

confirm-on = Quando você digitar uma jogada, vou mostrá-la antes e esperar você apertar **Jogar**.
confirm-off = Quando você digitar uma jogada, vou fazê-la na hora.
delete-question = Excluir seus dados, em todos os servidores? Você desiste das partidas em andamento, sai dos torneios, e seus ratings são excluídos. As partidas encerradas ficam para seus adversários, sem o seu nome. Não dá para desfazer.
data-deleted = Seus dados foram excluídos.
reminders-on = Vou enviar um lembrete antes de o seu tempo acabar.
reminders-off = Não envio mais lembretes, em nenhum servidor. Ainda vou marcar você quando for a sua vez.

rating-changes = Ratings: { $changes }
score-leader = No confronto direto, { $player } lidera por { $won } a { $lost }.
score-level = O placar está empatado em { $won } a { $won }.
score-you-lead = Você lidera por { $won } a { $lost }.
score-you-trail = Você está atrás no placar: { $won } a { $lost }.
leaderboard-empty = Ninguém aqui terminou uma partida desse jogo valendo rating ainda.
leaderboard-title-unsure = **Ranking: { $variant }** · ? indica um rating ainda incerto
leaderboard-title = **Ranking: { $variant }**
nobody-ranked-so = Ninguém nos rankings deste servidor se chama { $name }. Escolha alguém da lista.
several-ranked-so = Várias pessoas se chamam { $name }. Escolha uma da lista, ou informe o ID de usuário.
player-hidden = { $player } saiu dos rankings. Seu rating fica guardado, e basta uma partida valendo rating para voltar.
bots-have-no-profile = Bots não têm perfil: partidas contra mim não valem rating.
profile-gone = Essa pessoa não tem mais perfil aqui.
highest-level = **Maior nível vencido:** { $levels }
profile-puzzle-rating = **Rating de quebra-cabeças:** { $rating }
recent-games = **Partidas recentes**
no-finished-games = Ainda não há partidas encerradas aqui.
profile-title = **Perfil** de { $player }
no-rating = sem rating
tally = **{ $variant }:** venceu { $won }, perdeu { $lost } · { $rating }
tally-with-draws = **{ $variant }:** venceu { $won }, perdeu { $lost }, empatou { $drawn } · { $rating }
wins-by-type = **Vitórias por tipo de laço:** { $wins }
recent-win = Partida { $id } · `{ $board }` · venceu { $other }
recent-loss = Partida { $id } · `{ $board }` · perdeu para { $other }
recent-draw = Partida { $id } · `{ $board }` · empatou com { $other }
rating-after-games =
    { $games ->
        [one] { $rating }{ $doubt } após { $games } partida valendo rating
       *[other] { $rating }{ $doubt } após { $games } partidas valendo rating
    }
trophies-counted = 🏆 **Torneios vencidos:** { $count }
trophies-named = 🏆 **Torneios vencidos:** { $names }
trophies-named-and-more = 🏆 **Torneios vencidos:** { $names } e mais { $more }
