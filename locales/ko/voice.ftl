### Machine-translated from English, and not reviewed by a native speaker.

voice = 음성
voice-dictate = 받아쓰기
voice-dictate-hint = 받아쓰기: 탭하거나 누른 채 말하세요
voice-hands-free = 핸즈프리로 대화
voice-listen = 듣기

voice-opening = 마이크를 여는 중…
voice-listening = 듣는 중…
voice-listening-by-browser = 브라우저의 음성 서비스로 듣는 중…
voice-held = 손을 뗄 때까지 듣는 중…
voice-transcribing = 받아 적는 중…
voice-working = 작업 중입니다. 말하면 중단됩니다.
voice-speaking = 말하는 중…
voice-card = 에이전트가 화면에서 답변을 기다립니다. 음성으로는 답할 수 없습니다.
voice-done = 완료
voice-skip = 읽기 중지
voice-retry = 다시 시도
voice-end = 마이크 끄기

voice-nothing-heard = 아무 말도 들리지 않았습니다. 브라우저가 사용하는 마이크를 확인하세요.
voice-idle = 2분 동안 조용하여 마이크를 껐습니다.
voice-say-again = 또는 마이크를 누르고 다시 말하면 브라우저의 음성 서비스를 사용합니다.
voice-insecure = 마이크는 HTTPS 또는 localhost에서만 허용됩니다. 그 방식으로 페이지를 여세요.
voice-refused = 마이크가 차단되었습니다. 브라우저의 사이트 설정에서 허용하세요.
voice-forbidden = 프록시의 Permissions-Policy 헤더가 마이크를 금지합니다. microphone=(self)가 필요합니다.
voice-no-microphone = 마이크를 찾을 수 없습니다. 연결한 뒤 다시 시도하세요.
voice-microphone-failed = 마이크에서 소리가 들어오지 않습니다. 분리되었거나 다른 프로그램이 사용 중일 수 있습니다.
voice-no-dashboard = 에이전트의 음성에는 대시보드가 필요합니다. 시작한 뒤 HERMES_WEBUI_DASHBOARD_URL을 설정하세요.
voice-no-recognition = 이 브라우저에서는 음성 인식을 사용할 수 없습니다.
voice-no-voice = 이 브라우저에는 읽어 줄 음성이 없습니다.
voice-unplayable = 소리가 재생되지 않았습니다. 이 사이트의 소리 재생이 허용되었는지 확인하세요.
voice-nothing-to-read = 이 응답에는 읽을 문장이 없습니다.

voice-ear = 음성 인식
voice-ear-note = 자동은 에이전트를 우선합니다. 대부분의 브라우저는 음성을 제조사로 보냅니다.
voice-automatic = 자동
voice-by-agent = 에이전트
voice-by-browser = 이 브라우저
voice-pause = 말이 끝났다고 보는 침묵
voice-pause-short = 짧게
voice-pause-usual = 보통
voice-pause-long = 길게
voice-talk-over = 응답 중에 말하면 중단
voice-talk-over-note = 시끄러운 곳에서는 끄세요.
voice-engine = 응답을 읽는 음성
voice-engine-note = 자동은 확장 프로그램, 에이전트, 브라우저 순으로 사용합니다.
voice-speaker = 화자
voice-rate = 읽기 속도
