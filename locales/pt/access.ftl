### Machine-translated from English, and not reviewed by a native speaker.

access-note = Quem entrar pode executar comandos no host do agente.
access-login-on = O login está ativado
access-password = Senha
access-password-from-settings = Ela vem de `HERMES_WEBUI_PASSWORD` ou do respectivo arquivo, então altere-a lá.
access-password-forgotten = Se você esquecê-la, execute `hermes-webui password` no servidor.
access-password-none = Nenhuma definida.
access-password-invitation = Defina uma para acessar pelo celular e para usar chaves de acesso e tokens de API.
access-password-first = Para definir a primeira, execute `hermes-webui password` no servidor.
access-change = Alterar
access-set-password = Definir senha
access-devices = Dispositivos
access-named-user = Você entrou como { $user } pelo Tailscale ou pelo seu proxy. Esses dispositivos não aparecem na lista.
access-devices-note = Entre em um celular escaneando um código.
access-this-device = Este dispositivo
access-more-devices = { $count ->
    [one] E mais { $count }, usado há mais tempo.
   *[other] E mais { $count }, usados há mais tempo.
}
access-sign-out-others = Desconectar todos os outros
access-passkeys = Chaves de acesso
access-passkeys-note = Entre com a digital, o rosto ou uma chave de segurança.
access-passkeys-off = Estão desativadas. Defina `HERMES_WEBUI_PASSKEY=1` para usá-las.
access-add-passkey = Adicionar chave
access-tokens = Tokens de API
access-tokens-note = Para scripts. Um token pode fazer tudo, exceto gerenciar logins.
access-new-token = Novo token
access-revoke = Revogar
access-other-ways = Outras formas de entrar
access-other-ways-note = São ativadas nas configurações do servidor.
access-sso = Login único
access-proxy = Seu proxy
access-proxy-note = Qualquer pessoa que ele indicar em { $header }
access-login-off = O login está desativado
access-never-used = Ainda sem uso
access-used = Último uso: { $ago }
access-by-passkey = Chave de acesso
access-by-pairing = Pareado
access-expires = { $days ->
    [0] Expira em { $days } dias
    [one] Expira em { $days } dia
   *[other] Expira em { $days } dias
}
access-end-device = Desconectar { $name }?
access-end-others = Desconectar todos os outros dispositivos?
access-end-token = Revogar { $name }?
access-end-passkey = Remover { $name }?
access-end-device-note = As páginas abertas nele param na hora, e será preciso entrar de novo.
access-end-others-note = As páginas abertas neles param na hora. Os tokens de API continuam funcionando.
access-end-token-note = Os scripts que o usam param de funcionar na hora.
access-end-passkey-note = Ela não servirá mais para entrar. Os dispositivos já conectados continuam conectados.
access-passkey-name = Dê um nome a ela, ou deixe em branco para usar o deste dispositivo.
access-continue = Continuar

password-current = Senha atual
password-new = Nova senha
password-again = Repita a nova senha
password-set-verb = Definir senha
password-minimum = Use pelo menos 8 caracteres.
password-set = Senha definida.
password-change-title = Alterar a senha
password-signs-out = Todos os outros dispositivos serão desconectados.
password-changed = Senha alterada.
password-remove-title = Remover a senha
password-removed = Senha removida.
password-last-way-in = Isso desativa o login. Qualquer pessoa na máquina do servidor poderá usar o agente, e seus outros dispositivos não.
password-differ = As duas senhas novas são diferentes.
password-too-short = Espaços no início e no fim não contam, então ela é curta demais.

token-title = Novo token de API
token-purpose = Para que serve?
token-expires = Expira
token-month = Em 30 dias
token-year = Em um ano
token-never = Nunca
token-copy-now = Copie seu token agora
token-note = Ele não será mostrado de novo. Envie-o como `Authorization: Bearer …`
token-select = Selecione para copiar

pairing-title = Parear um dispositivo
pairing-code = Código QR que conecta um dispositivo
pairing-address = O endereço que o dispositivo vai abrir
pairing-show = Mostrar código
pairing-scan = Escaneie com a câmera do dispositivo. Funciona uma só vez, para quem o vir primeiro.
pairing-expired = O código expirou.
pairing-link-copied = Link copiado. Funciona uma só vez.
pairing-done = { $name } está conectado.
pairing-unreachable = Um celular não consegue acessar { $host }. Digite o endereço do Tailscale ou do proxy deste app.
