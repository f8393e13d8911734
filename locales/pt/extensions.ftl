### Machine-translated from English, and not reviewed by a native speaker.

extensions-authority = **Uma extensão pode fazer tudo o que você pode:** ler todos os chats e executar comandos no host do agente. Adicione só aquelas em que você confia.
extensions-reload-needed = A alteração vale quando a página for recarregada.
extensions-reload = Recarregar

extensions-installed = Extensões instaladas
extensions-none = Nenhuma ainda. Escolha na galeria ou faça o servidor carregar as suas.
extensions-not-loaded = Não está carregada. O diagnóstico diz por quê.
extensions-off-in-manifest = O manifesto dela a desativa.
extensions-configure = Configurar
extensions-uninstall = Desinstalar
extensions-uninstall-title = Desinstalar { $name }?
extensions-uninstall-note = Os arquivos dela são excluídos do servidor. O que ela guardou nos navegadores permanece.
extensions-kept-here = Ficam guardadas neste navegador.
extensions-reset = Redefinir
extensions-unsaved = Este navegador não permitiu guardar isso.
extensions-listen-failed = { $voice } não conseguiu ler isso em voz alta.
extensions-confirm-title = Tem certeza?
extensions-confirm = Confirmar
extensions-too-many-messages = { $limit ->
    [one] É possível mostrar no máximo { $limit } mensagem por vez.
   *[other] É possível mostrar no máximo { $limit } mensagens por vez.
}

extensions-sidecar = Repassar as solicitações dela para `{ $origin }`
extensions-sidecar-note = É o sidecar dela, um programa na máquina do servidor.
extensions-sidecar-moved = O sidecar dela tem um endereço diferente do que você permitiu.
extensions-sidecar-title = Permitir que { $name } acesse o próprio sidecar?
extensions-sidecar-warning = Qualquer pessoa que possa usar esta página poderá enviar solicitações para { $origin } na máquina do servidor.
extensions-sidecar-allow = Permitir
extensions-sidecar-check = Testar
extensions-sidecar-up = Ele responde.
extensions-sidecar-up-here = Ele responde neste dispositivo.
extensions-sidecar-down-here = Ele não responde neste dispositivo.

extensions-gallery = Galeria de extensões
extensions-gallery-note = Escritas por outras pessoas. Ao explorar, o servidor baixa a lista da internet.
extensions-gallery-overruled = O que for instalado daqui não é carregado enquanto `HERMES_WEBUI_EXTENSION_MANIFEST` estiver definida.
extensions-gallery-empty = A galeria está vazia.
extensions-browse = Explorar
extensions-declares = Segundo o autor, ela usa: { $permissions }
extensions-is-installed = Instalada
extensions-no-download = Sem download
extensions-install = Instalar
extensions-update = Atualizar
extensions-install-title = Instalar { $name }?
extensions-install-note = Ela terá todas as suas permissões, em todos os dispositivos: poderá ler seus chats e executar comandos no host do agente. Nada a obriga a se limitar ao que o autor diz.

extensions-diagnostics = Diagnóstico das extensões
extensions-counts = Scripts a carregar: { $scripts }. Folhas de estilo: { $stylesheets }.
extensions-fault-threw = { $source } falhou nesta página: { $error }
extensions-fault-unloaded = Não foi possível carregar { $source }.
extensions-fault-blocked = A política de segurança da página bloqueou { $address } ({ $rule }).
extensions-fault-blocked-until = A política de segurança da página bloqueou { $address }. Para permitir, adicione a origem a { $setting }.
extensions-warning-dir = A pasta de extensões não existe ou não pode ser lida. Verifique { $source }.
extensions-warning-manifest-unnamed = A pasta de extensões tem um manifest.json que não está carregado. Para carregá-lo, defina HERMES_WEBUI_EXTENSION_MANIFEST=manifest.json.
extensions-warning-manifest-path = { $source }: o manifesto deve ser um arquivo dentro da pasta de extensões.
extensions-warning-manifest-missing = { $source }: o manifesto não existe.
extensions-warning-manifest-unreadable = { $source }: o manifesto não pode ser lido.
extensions-warning-manifest-oversized = { $source }: o manifesto tem mais de 64 KiB.
extensions-warning-manifest-malformed = { $source }: o manifesto não é um JSON válido com a estrutura esperada.
extensions-warning-manifest-nested = { $source }: o manifesto tem níveis de aninhamento demais.
extensions-warning-folder = { $source }: esta pasta não foi instalada pela galeria. Para carregá-la, indique o manifesto dela em HERMES_WEBUI_EXTENSION_MANIFEST.
extensions-warning-gallery = { $source }: o que foi instalado pela galeria não é carregado enquanto HERMES_WEBUI_EXTENSION_MANIFEST estiver definida.
extensions-warning-id = { $source }: uma entrada ficou de fora porque não tem um id válido.
extensions-warning-duplicate = { $source }: uma segunda entrada com este id ficou de fora.
extensions-warning-url = { $source }: um endereço foi recusado. Deve ser um caminho simples dentro de /extensions/ ou /static/.
extensions-warning-file = { $source }: um arquivo da lista não existe.
extensions-warning-too-many = { $source }: só são carregados os primeiros 32 scripts e as primeiras 32 folhas de estilo.
extensions-warning-storage = { $source }: as configurações ficaram de fora porque permissions.storage.owned não é true.
extensions-warning-field = { $source }: uma configuração ficou de fora. Ela está marcada como sensível ou tem chave, tipo, padrão ou opção inválidos.
extensions-warning-sidecar-type = { $source }: o sidecar ficou de fora porque o tipo não é loopback.
extensions-warning-sidecar-origin = { $source }: o sidecar ficou de fora porque a origem não é uma origem simples em 127.0.0.1, localhost ou ::1.
extensions-warning-sidecar-health = { $source }: o sidecar ficou de fora porque health_path não é um caminho simples.
extensions-warning-sidecar-auth = { $source }: o sidecar ficou de fora porque proxy_auth não é legacy nem token-v1.
extensions-warning-csp = { $source } foi ignorada porque um dos itens não é uma origem.
extensions-warning-state = Não é possível ler { $source }, então conta como vazio.
