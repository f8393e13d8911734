### Machine-translated from English, and not reviewed by a native speaker.

## The link to the agent's dashboard

dashboard-title = Enlace al dashboard
dashboard-note = Un botón junto a los chats que abre el dashboard del agente.
dashboard-open = Abrir el dashboard del agente
dashboard-shown = Mostrar el enlace
dashboard-shown-auto = Mientras responda
dashboard-shown-always = Siempre
dashboard-shown-never = Nunca
dashboard-address = La dirección del dashboard
dashboard-address-note = Tal como llega a él tu navegador. Déjala vacía para usar la dirección que tiene este servidor.

## Apps

apps-title = Apps de móvil y escritorio
apps-note = Dale a la app la dirección de esta página. La app de iOS también puede escanearla.
apps-add = Añadir a la app de iOS
apps-code = Código QR que añade este servidor a la app de iOS
apps-scan = Escanéalo en la app de Hermes para iOS. Solo contiene la dirección y un nombre, y no inicia ninguna sesión.

## Hermes-Android's notification

tray-approval = ¿Permitir este comando? { $command } — { $reason }
tray-approval-long = Abre el chat para leer todo el comando: { $command }
tray-question = El agente pregunta: { $question }
