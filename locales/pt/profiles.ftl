### Machine-translated from English, and not reviewed by a native speaker.

profiles-note = Cada um é um agente à parte, com seus chats, tarefas, memória, habilidades e modelo. Este navegador usa um por vez.
profiles-isolated = Este servidor se limita a um perfil.
profiles-need-dashboard = Conecte o dashboard do agente para criar outros perfis e conversar com eles.
profiles-share = O agente usa o perfil padrão para voz, logs e os servidores MCP dos chats. Um perfil sem a chave de um provedor pode receber a de outro perfil.
profile-gateway-runs-as = O gateway do agente roda como o perfil “{ $name }”, mas as alterações feitas aqui vão para o perfil padrão. Mude para “{ $name }” para gerenciar esse agente.
profile-dashboard-runs-as = O dashboard do agente roda como o perfil “{ $name }”, que aqui faz o papel do perfil padrão.
profile-shown = Perfil: { $name }
profile-new = Novo perfil
profile-use = Mudar para ele
profile-clone = Clonar “{ $name }”
profile-absent = Só os chats dele estão aqui. Eles poderão continuar quando o agente tiver este perfil.
profile-no-model = Ainda sem modelo
profile-no-gateway = O gateway dele está desligado
profile-name-note = Letras latinas, dígitos, - e _.
profile-description = Para que serve (opcional)
profile-source = Começar de
profile-source-none = Nada
profile-source-note = Um clone recebe o modelo, as chaves, a alma, a memória e as habilidades, mas não os chats nem as tarefas.
profile-delete-message = O agente exclui para sempre a memória, as habilidades, as tarefas e as chaves do perfil. Os chats ficam aqui para leitura.

personality = Personalidade
personalities-note = Um jeito de falar que você dá a um chat. O jeito do agente em todos eles é a alma dele, em Memória.
personalities-none = Ainda não há nenhuma.
personalities-need-dashboard = Conecte o dashboard do agente para ver e escrever personalidades.
personality-new = Nova personalidade
personality-use = Usar no chat
personality-of-chat = O chat aberto tem a personalidade
personality-prompt = Instruções
personality-example = Responda em no máximo duas frases e nunca use jargão.
personality-delete-message = Os chats que a têm continuam com ela.
