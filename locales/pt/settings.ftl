### Machine-translated from English, and not reviewed by a native speaker.

settings-groups = Grupos de configurações
settings-leave = Voltar ao chat
settings-search = Buscar configurações
settings-saved = Salvo.
settings-saved-for-all = São salvas conforme você as altera, para todos os dispositivos.
settings-appearance = Aparência
settings-chats = Chats
settings-extensions = Extensões
settings-agent = Agente
settings-access = Acesso
settings-help = Ajuda

appearance-theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Escuro
appearance-size = Tamanho do texto
size-small = Pequeno
size-default = Normal
size-large = Grande
size-xlarge = Máximo
appearance-language = Idioma
appearance-language-note = Todos, exceto o inglês, são traduções automáticas.
appearance-language-automatic = O do navegador
appearance-skin = Estilo
appearance-skin-note = Para adicionar o seu, coloque um arquivo CSS na pasta themes do servidor.
skins-default = Padrão
skins-folder-unreadable = Não é possível ler a pasta themes: { $cause }.
skins-bad-name = “{ $file }” ficou de fora. O nome de um estilo tem no máximo { $limit } letras, dígitos, espaços, hifens e sublinhados.
skins-name-taken = “{ $file }” ficou de fora porque outro estilo tem esse nome.
skins-too-large = “{ $file }” ficou de fora porque tem mais de { $limit } KiB.
skins-unreadable = “{ $file }” ficou de fora porque não pode ser lido como texto.
skins-too-many = { $limit ->
    [one] Só é lido { $limit } arquivo da pasta themes.
   *[other] Só são lidos os primeiros { $limit } arquivos da pasta themes.
}

chats-writing = Escrita e leitura
chats-send-key = Enviar mensagens com
chats-send-key-note = Em telas de toque, Enter sempre quebra a linha.
send-key-enter = Enter
send-key-ctrl = Ctrl ou ⌘ + Enter
send-key-shift = Shift + Enter
chats-send-mode = Ao enviar durante uma resposta
chats-send-mode-note = Acrescentar à resposta em andamento, esperar por ela ou pará-la.
chats-reasoning = Mostrar o raciocínio do modelo
chats-reasoning-note = Fica recolhido na linha acima de cada resposta.
chats-bot-name = Nome do agente
chats-bot-name-note = Como este app o chama. O modelo não é informado.
chats-list = Lista e exportações
chats-other-surfaces = Listar chats de outros canais
chats-other-surfaces-note = A linha de comando, mensageiros e outros apps do mesmo agente.
chats-scheduled = Listar tarefas agendadas em Todos
chats-scheduled-note = Caso contrário, as execuções só aparecem em Agendados.
chats-pin-limit = Máximo de chats fixados
chats-mask = Ocultar segredos nas exportações e na API
chats-mask-note = Nos links compartilhados, eles são sempre ocultados.
shares-title = Links compartilhados
shares-note = Qualquer pessoa que tenha um link e consiga acessar este servidor pode ler aquela cópia. Crie um pelo menu de um chat.
shares-shared = Compartilhado { $ago }
shares-stop = Parar de compartilhar
shares-stop-title = Parar de compartilhar?
shares-stop-note = O link para “{ $title }” para de funcionar na hora, e para sempre.

agent-note = O que o agente informa sobre si.
agent-profiles = Perfis
agent-profiles-note = Cada um tem seu modelo, sua memória e suas habilidades.
agent-profile-in-use = Em uso
agent-profile-skills = { $count ->
    [0] { $count } habilidades
    [one] { $count } habilidade
   *[other] { $count } habilidades
}
agent-profile-chip = Perfil
agent-tools = Ferramentas MCP
agent-tools-note = O que os servidores MCP do agente oferecem a ele.
agent-tools-none = O agente não tem ferramentas MCP.
agent-tools-unavailable = Sem conexão: { $servers }

help-keys-note = Pressione ? fora de um campo de texto.
help-show-keys = Mostrar
help-safe-mode = Modo seguro
help-safe-mode-note = Não carrega extensões nem estilos. Se algum ocultar esta página, adicione `?safe=1` ao endereço.
help-open-safe-mode = Abrir
