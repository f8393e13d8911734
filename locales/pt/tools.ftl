### Machine-translated from English, and not reviewed by a native speaker.

tools-note = O que o agente pode fazer além de conversar.
tools-need-dashboard = Conecte o dashboard do agente para ativar e desativar conjuntos de ferramentas e adicionar servidores MCP.
toolsets = Conjuntos de ferramentas
toolsets-note = Uma alteração vale para novos chats. Tarefas e mensageiros têm listas próprias.
toolset-needs-key = Precisa de uma chave
toolset-on = Ativado
toolset-off = Desativado

mcp-servers = Servidores MCP
mcp-note = Outros programas e serviços que dão ferramentas ao agente.
mcp-add = Adicionar
mcp-add-title = Adicionar um servidor MCP
mcp-address = Endereço ou comando
mcp-address-note = Um endereço que comece com https://, ou um comando que o agente executa na própria máquina.
mcp-token = Token Bearer (opcional)
mcp-variables = Variáveis de ambiente (opcional)
mcp-variables-malformed = Escreva cada variável em uma linha, como NOME=valor.
mcp-test = Testar
mcp-testing = O agente está se conectando…
mcp-works = Funciona. Suas ferramentas:
mcp-fails = Não funciona:
mcp-delete-message = O agente esquece como acessá-lo.
mcp-reload = Recarregar
mcp-reload-note = Após uma alteração, faça o agente se conectar a eles de novo.
mcp-reloaded = O agente se conectou de novo.
mcp-other-profile = Eles servem às tarefas e aos mensageiros deste perfil. Os chats dele aqui só podem usar um servidor se o perfil padrão também o tiver.
