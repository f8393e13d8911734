### Machine-translated from English, and not reviewed by a native speaker.

signin-submit = Entrar
signin-title = Entrar
signin-prompt = Entre para continuar.
signin-prompt-password = Digite sua senha para continuar.
signin-unlisted = O Tailscale identifica você como { $user }, que não consta em `HERMES_WEBUI_TAILSCALE_USERS`.
signin-unnamed = Este servidor deixa o Tailscale ou o proxy dele fazer seu login, e nenhum confiável identificou você. Abra-o no endereço habitual ou execute `hermes-webui password` no servidor.
signin-passkeys-off = Aqui só se entra com chaves de acesso, e elas estão desativadas. Defina `HERMES_WEBUI_PASSKEY=1` ou execute `hermes-webui password` no servidor.
signin-password = Senha
signin-or = ou
signin-passkey = Usar chave de acesso
signin-sso = Usar login único
signin-passkey-insecure = Chaves de acesso exigem HTTPS ou o nome localhost.
signin-passkey-unsupported = Este navegador não aceita chaves de acesso.
signin-passkey-exists = Este dispositivo já tem uma chave de acesso aqui.
signin-passkey-cancelled = A solicitação de chave de acesso foi cancelada ou expirou.

signin-pair-title = Parear
signin-pair-prompt = Entre com o código que você escaneou.
signin-pair-submit = Entrar neste dispositivo
signin-pair-other-way = Entrar de outra forma
signin-pair-no-code = Este link não tem código. Escolha “Parear um dispositivo” nas Configurações, em um dispositivo já conectado.

error-page-400 = Solicitação inválida
error-page-403 = Proibido
error-page-404 = Não encontrado
error-page-500 = Erro interno do servidor
error-page-title = Erro
error-page-missing = Nada por aqui
error-page-refused = Não permitido
error-page-failed = Algo deu errado
error-page-logged = A causa está no log do servidor, sob `{ $id }`.
error-page-retry = Tentar de novo
error-page-back = Voltar aos seus chats
