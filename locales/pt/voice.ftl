### Machine-translated from English, and not reviewed by a native speaker.

voice = Voz
voice-dictate = Ditar
voice-dictate-hint = Ditar: toque ou segure enquanto fala
voice-hands-free = Conversar sem usar as mãos
voice-listen = Ouvir

voice-opening = Abrindo o microfone…
voice-listening = Ouvindo…
voice-listening-by-browser = Ouvindo, pelo serviço de voz deste navegador…
voice-held = Ouvindo até você soltar…
voice-transcribing = Transcrevendo…
voice-working = Trabalhando. Fale para interromper.
voice-speaking = Falando…
voice-card = O agente precisa da sua resposta na tela. Não é possível dá-la por voz.
voice-done = Pronto
voice-skip = Parar de ler
voice-retry = Tentar novamente
voice-end = Desligar o microfone

voice-nothing-heard = Nenhuma palavra foi ouvida. Verifique qual microfone o navegador usa.
voice-idle = O microfone foi desligado após dois minutos de silêncio.
voice-say-again = Ou pressione o microfone e repita, para usar o serviço de voz deste navegador.
voice-insecure = Os navegadores só permitem o microfone por HTTPS ou em localhost. Abra a página dessa forma.
voice-refused = O microfone está bloqueado. Permita-o nas configurações do navegador para este site.
voice-forbidden = O cabeçalho Permissions-Policy de um proxy proíbe o microfone. Ele precisa de microphone=(self).
voice-no-microphone = Nenhum microfone encontrado. Conecte um e tente de novo.
voice-microphone-failed = O microfone não dá som. Pode estar desconectado ou em uso por outro programa.
voice-no-dashboard = A voz do agente precisa do dashboard dele. Inicie-o e defina HERMES_WEBUI_DASHBOARD_URL.
voice-no-recognition = Este navegador não tem reconhecimento de voz que funcione.
voice-no-voice = Este navegador não tem voz para ler.
voice-unplayable = O navegador não reproduziu o som. Verifique se este site pode reproduzir som.
voice-nothing-to-read = Esta resposta não tem texto para ler.

voice-ear = Reconhecimento de voz
voice-ear-note = Automático prefere o agente. A maioria dos navegadores envia o que você diz ao fabricante.
voice-automatic = Automático
voice-by-agent = O agente
voice-by-browser = Este navegador
voice-pause = Pausa que encerra a sua fala
voice-pause-short = Curta
voice-pause-usual = Média
voice-pause-long = Longa
voice-talk-over = Falar durante uma resposta a interrompe
voice-talk-over-note = Desative em um ambiente barulhento.
voice-engine = Voz que lê as respostas
voice-engine-note = Automático usa a de uma extensão, depois a do agente e depois a do navegador.
voice-speaker = Locutor
voice-rate = Velocidade de leitura
