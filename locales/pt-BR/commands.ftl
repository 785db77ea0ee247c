### Os comandos, e o que pode dar errado com eles.

file-too-large = Esse arquivo passa do limite de 1 MB.
unknown-command = Não conheço o comando { $word }. Para jogar, indique uma casa, como `b2`. `/help` explica o resto.
group-needs-word = `{ $group }` precisa de mais uma palavra: { $members }.
one-person-only = O comando { $command } só aceita uma pessoa em { $role }, e você indicou mais de uma.
stray-word = Não sei o que { $word } significa aqui. O formato é { $usage }.
commit-unconfirmed = Perdi a conexão com meu banco de dados enquanto salvava, então não sei se valeu. Confira com `/board` ou `/games` daqui a um minuto. Pode enviar a mesma jogada de novo sem risco.
apology = Desculpe, algo deu errado do meu lado. Suas partidas estão a salvo: `/board` mostra como cada uma está. Tente de novo daqui a pouco.
missing-option = Falta a opção `{ $option }`. { $about }.
slash-only = Isso só funciona como comando de barra, que posso responder só para você.
managers-only = Isso é para administradores do servidor: exige a permissão Gerenciar servidor.
done-see-game = Pronto. Veja a partida { $id } em { $channel }.
done-in-thread = A partida { $id } terá um tópico próprio. Vou marcar você lá.
too-much-work = É muito trabalho para mim em pouco tempo. Tente de novo em { $wait } s; as jogadas nunca precisam esperar.
clocks-stand-still = Estou sem conexão com o servidor desta partida, então os relógios estão parados. Tente de novo em breve.
page-of = { $title } · página { $page } de { $pages }
takes-a-person = `{ $name }` não pode ser { $echo }. Use uma menção, escolhida na lista que o `@` abre.
takes-a-flag = `{ $name }` não pode ser { $echo }. Use `yes` ou `no`.
takes-a-number = `{ $name }` não pode ser { $echo }. Use um número, como `5`.
takes-a-level = `{ $name }` não pode ser { $echo }. Use um número de 1 a 12.
takes-a-game = `{ $name }` não pode ser { $echo }. Use o número de uma partida, como `12`.
takes-a-channel = `{ $name }` não pode ser { $echo }. Use um canal.
takes-a-choice = `{ $name }` não pode ser { $echo }. Use { $choices }.
local-player = Jogador { $number }
suggested-own-board = { $name } · deste servidor
suggested-board = { $id } · { $title } · { $cells } casas
typed-nothing = um texto vazio
either = { $others } ou { $last }
as-a-sentence = { $words }.
language-name = Português (Brasil)

not-in-server = Este servidor tem meus comandos, mas eu não estou nele, então não posso postar lembretes nem avisos. Um administrador pode me adicionar: { $link }
only-a-guest = Aqui sou só um convidado, e não posso postar por conta própria. Por isso, relógios, ratings, tópicos, torneios e configurações exigem um servidor que tenha me adicionado: { $link }
answers-are-hidden = ⚠️ **A outra pessoa não consegue ver isto.** Neste canal, o Discord mostra minhas respostas só para você. Jogue por DM, ou peça a um administrador que permita Usar aplicativos externos ou me adicione: { $link }
not-in-private-thread = Não estou neste tópico privado, então não posso postar lembretes nem avisos. Para eu entrar, me mencione aqui.
lacks-permission = Sem a permissão **{ $permission }**, não posso postar lembretes nem avisos em { $channel }.
changed-nothing = Não mudei nada. { $why }
game-damaged = A partida { $id } está corrompida: { $why }. `cancel #{ $id }` a tira das listas.
thread-needs-send = Tópicos exigem a permissão Enviar mensagens em tópicos.
played-above = Não consegui usar um tópico, então a partida será aqui. { $why }
file-lost = Não consegui baixar esse arquivo do Discord. Anexe de novo.
not-an-attachment = Só leio arquivos anexados no Discord.
doctor-test = Um teste do `crosscap doctor`, que vai excluir esta mensagem.
form-too-slow = O formulário demorou demais para abrir. Aperte de novo, ou use `/move`.
thread-name = Partida { $id } · { $variant }
permission-send-in-threads = Enviar mensagens em tópicos
permission-send = Enviar mensagens
permission-view = Ver canal
board-follows = Pronto. O tabuleiro vai aparecer no canal.
already-done = Isso já foi feito.
upload-failed = ⚠️ Não consegui enviar a imagem ou o arquivo ao Discord. Peça de novo daqui a pouco.
no-files-permission = Preciso da permissão **Anexar arquivos** aqui para enviar imagens e arquivos.
no-files-limited = O Discord limitou os envios neste servidor, então não posso mandar imagens nem arquivos.
no-files-filtered = O filtro de conteúdo do Discord barrou minha imagem ou meu arquivo.
thread-wrong-channel = Este tipo de canal não tem tópicos.
thread-needs-create = Tópicos exigem a permissão Criar tópicos públicos.
thread-too-many = Este servidor já tem o máximo de tópicos abertos que o Discord permite.
thread-refused = O Discord recusou.

cannot-read-file = Não consigo ler { $file }: { $why }.
form-question = { $label }? { $example }.
terminal-has-no-threads = Um terminal não tem tópicos.
welcome =
    Crosscap no terminal. As partidas ficam salvas quando você sai com `quit`.
      challenge bot        jogue contra o computador; escolha o tabuleiro com `challenge bot klein`
      challenge, accept    duas pessoas neste teclado
      f3                   ponha uma peça; um número sozinho aperta um [botão]
      help, rules          saiba mais
file-saved = Arquivo salvo: { $path }
file-not-saved = Não foi possível salvar { $path }: { $why }
channel-numbered = canal { $number }
in-seconds = em { $seconds } s
in-minutes =
    { $minutes ->
        [one] em { $minutes } minuto
       *[other] em { $minutes } minutos
    }
in-hours =
    { $hours ->
        [one] em { $hours } hora
       *[other] em { $hours } horas
    }
in-days =
    { $days ->
        [one] em { $days } dia
       *[other] em { $days } dias
    }

command-games = Liste suas partidas, e outras para entrar ou assistir
command-help = Como jogar sua primeira partida
command-accept = Aceite um desafio ou um pedido
command-decline = Recuse um desafio ou um pedido
command-game-withdraw = Retire seu desafio ou pedido
command-challenge = Comece uma partida com um amigo, ou comigo
command-game-rematch = Jogue de novo, com as cores invertidas
command-me-reminders = Ative ou desative seus lembretes
command-me-confirm = Veja no tabuleiro a jogada digitada antes de confirmar
command-analyse = Explore uma partida ou posição sem ninguém ver
command-plan = Escolha suas respostas com antecedência
command-move = Ponha uma peça
command-swap = Fique com o Vermelho, no lugar da segunda jogada
command-leaderboard = Os melhores jogadores deste servidor
command-profile = Os ratings e o histórico de alguém
command-settings-hide-player = Tire alguém do ranking
command-settings-add-board = Adicione um tabuleiro próprio
command-settings-remove-board = Remova um tabuleiro; as partidas nele continuam
command-export = Baixe o registro de uma partida em SGF
command-game-moves = Liste as jogadas
command-game-undo = Peça para desfazer sua última jogada
command-game-pause = Peça para parar o relógio
command-game-resume = Faça o relógio voltar a correr
command-game-call-off = Peça para anular a partida, sem resultado
command-game = Desfazer, pausar, abortar, revanche e mais
command-me = Suas configurações e seus dados
command-settings = As configurações deste servidor
command-me-delete = Exclua seus dados
command-board = Mostre o tabuleiro, ou outra vista dele
command-replay = Mostre uma partida como animação
command-game-why = Veja por que o laço vencedor vence
command-hint = Veja as melhores casas e o motivo, numa partida que não vale rating
command-rules = Aprenda a vencer, com imagens
command-learn = Aprenda um jogo na prática, uma jogada por vez
command-settings-show = Mostre as configurações
command-settings-defaults = Defina o padrão de tabuleiro, relógio e tópicos
command-settings-old-boards = O que acontece com um tabuleiro quando outro mais novo é postado
command-settings-language = Escolha o idioma das partidas e dos torneios
command-settings-channel = Escolha os canais que permitem partidas
command-settings-all-channels = Permita partidas em todos os canais
command-game-share = Deixe o servidor todo ver uma partida encerrada
command-game-review = Veja os erros de uma partida encerrada, e tente de novo
command-resign = Desista de uma partida
command-game-abort = Aborte a partida antes de as duas cores jogarem
command-game-cancel = Para administradores: encerre uma partida travada, sem valer rating
command-try = Teste jogadas no tabuleiro antes de fazê-las
command-settings-daily-puzzle = Receba um quebra-cabeça por dia no servidor
command-puzzle = Encontre a jogada vencedora
command-answer = Ponha uma peça no seu quebra-cabeça

option-topic = O nome de um comando, ou commands, ou boards
option-opponent = Contra quem jogar. Deixe em branco para qualquer pessoa aceitar
option-colour = Sua cor. O Vermelho começa. Sem troca, se você escolher a cor, a partida não vale rating
option-swap = Se quem joga em segundo pode ficar com a primeira jogada
option-level = Jogue contra mim, num nível de 1 a 12
option-rated = Se a partida vale rating
option-thread = Se a partida ganha um tópico próprio
option-record = Um arquivo SGF com a posição inicial da partida, que não valerá rating
option-from = Depois de quantas jogadas do registro começar
option-wanted = Sim para ativar, não para desativar
option-moves = Jogadas a incluir, como b2 c2 d1, ou um link do hexworld ou do trmph
option-analysis-record = Um arquivo SGF para abrir
option-plans-moves = A jogada do adversário, sua resposta etc.: f7 g8 e6 d5. Deixe em branco para ver seus planos
option-cell = O nome de uma casa vazia, como b2
option-game = Cada jogo tem seus próprios ratings
option-player = De quem é o perfil, se não for o seu
option-ratings-ranked = O nome da pessoa no ranking
option-own-board = O nome do tabuleiro
option-new-board = Como os jogadores vão chamar o tabuleiro
option-file = Uma malha OBJ de uma esfera com simetria antipodal
option-move = Mostre o tabuleiro como estava depois desta jogada
option-centre = Redesenhe o tabuleiro em volta desta casa, para ver além de uma costura
option-view = Outro jeito de ver o tabuleiro
option-threads = Se cada partida ganha um tópico próprio
option-channel = O canal, com seus tópicos
option-allowed = Se novas partidas podem começar ali
option-choice = Reduzir cada um a uma linha, excluir ou manter
option-shown = Escolha não para a partida voltar a ficar só no canal dela
option-trial-moves = Casas para as duas cores, alternando, como b2 c2 d1
option-post = Se devo postar um quebra-cabeça por dia
option-daily-puzzle-channel = Onde, se não for neste canal
option-theme = O que praticar
option-puzzle-id = O ID de um quebra-cabeça, para abri-lo
option-course = Qual jogo aprender
option-line-move = Comece depois desta jogada da partida ou do registro
option-option-game = Qual partida, se houver várias
option-board = Qual tabuleiro, como icosa ou klein-12
option-clock = Tempo por jogada (3d, 10m), por partida com acréscimo (10m+5s), ou none (sem relógio)
option-language = Um idioma para o servidor todo, ou auto

choice-red = vermelho
choice-blue = azul
choice-random = sortear
choice-beginner = iniciante
choice-casual = casual
choice-strong = forte
choice-expert = especialista
choice-shrink = reduzir
choice-delete = excluir
choice-keep = manter
choice-flat = plana
choice-globe = globo
choice-turning-globe = globo girando
choice-bottle = garrafa
choice-replay = replay
choice-cut = cortar
choice-tighten = apertar o laço
choice-no-draws = sem empates
choice-across-the-seam = cruzar a costura
choice-make-a-bridge = fazer uma ponte
choice-two-threats = duas ameaças
choice-save-the-bridge = salvar a ponte
choice-block-the-loop = bloquear o laço
choice-block-the-path = bloquear o caminho
choice-mobius-pair = par de Möbius
choice-global-loop = laço global
choice-simple = simples
choice-cylinder = cilindro
choice-mobius = Möbius
choice-double-mobius = Möbius duplo
