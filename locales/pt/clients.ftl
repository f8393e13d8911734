### Machine-translated from English, and not reviewed by a native speaker.

## The link to the agent's dashboard

dashboard-title = Link do dashboard
dashboard-note = Um botão ao lado dos chats que abre o dashboard do agente.
dashboard-open = Abrir o dashboard do agente
dashboard-shown = Mostrar o link
dashboard-shown-auto = Enquanto ele responder
dashboard-shown-always = Sempre
dashboard-shown-never = Nunca
dashboard-address = O endereço do dashboard
dashboard-address-note = Como o seu navegador chega a ele. Deixe vazio para usar o endereço que este servidor tem.

## Apps

apps-title = Apps de celular e desktop
apps-note = Informe ao app o endereço desta página. O app para iOS também pode escaneá-lo.
apps-add = Adicionar ao app para iOS
apps-code = Código QR que adiciona este servidor ao app para iOS
apps-scan = Escaneie no app Hermes para iOS. Ele contém só o endereço e um nome, e não conecta ninguém.

## Hermes-Android's notification

tray-approval = Permitir este comando? { $command } — { $reason }
tray-approval-long = Abra o chat para ler o comando inteiro: { $command }
tray-question = O agente pergunta: { $question }
