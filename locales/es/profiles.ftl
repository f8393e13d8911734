### Machine-translated from English, and not reviewed by a native speaker.

profiles-note = Cada uno es un agente aparte, con sus chats, tareas, memoria, habilidades y modelo. Este navegador usa uno a la vez.
profiles-isolated = Este servidor se limita a un perfil.
profiles-need-dashboard = Conecta el dashboard del agente para crear otros perfiles y hablar con ellos.
profiles-share = El agente usa su perfil por defecto para la voz, los registros y los servidores MCP de los chats. Un perfil sin la clave de un proveedor puede recibir la de otro perfil.
profile-gateway-runs-as = El gateway del agente se ejecuta como el perfil «{ $name }», pero los cambios de aquí van al perfil por defecto. Cambia a «{ $name }» para gestionar ese agente.
profile-dashboard-runs-as = El dashboard del agente se ejecuta como el perfil «{ $name }», que aquí hace las veces del perfil por defecto.
profile-shown = Perfil: { $name }
profile-new = Nuevo perfil
profile-use = Cambiar a este
profile-clone = Clonar «{ $name }»
profile-absent = Aquí solo están sus chats. Podrán continuar cuando el agente tenga este perfil.
profile-no-model = Aún sin modelo
profile-no-gateway = Su propio gateway está apagado
profile-name-note = Letras latinas, dígitos, - y _.
profile-description = Para qué sirve (opcional)
profile-source = Partir de
profile-source-none = Nada
profile-source-note = Un clon recibe el modelo, las claves, el alma, la memoria y las habilidades, pero no los chats ni las tareas.
profile-delete-message = El agente elimina para siempre su memoria, habilidades, tareas y claves. Sus chats se quedan aquí para leerlos.

personality = Personalidad
personalities-note = Una forma de hablar que le das a un chat. El carácter del agente en todos ellos es su alma, en Memoria.
personalities-none = Aún no hay ninguna.
personalities-need-dashboard = Conecta el dashboard del agente para ver y escribir personalidades.
personality-new = Nueva personalidad
personality-use = Usar en el chat
personality-of-chat = El chat abierto tiene la personalidad
personality-prompt = Instrucciones
personality-example = Responde en dos frases como máximo y no uses nunca jerga.
personality-delete-message = Los chats que la tienen la conservan.
