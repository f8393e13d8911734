### Machine-translated from English, and not reviewed by a native speaker.

signin-submit = 로그인
signin-title = 로그인
signin-prompt = 계속하려면 로그인하세요.
signin-prompt-password = 계속하려면 비밀번호를 입력하세요.
signin-unlisted = Tailscale에서 확인된 { $user } 계정이 `HERMES_WEBUI_TAILSCALE_USERS`에 없습니다.
signin-unnamed = 이 서버는 Tailscale 또는 프록시를 통해 로그인하지만, 신뢰할 수 있는 곳에서 사용자 정보를 받지 못했습니다. 평소 주소로 접속하거나 서버에서 `hermes-webui password` 명령을 실행하세요.
signin-passkeys-off = 패스키로만 로그인할 수 있는데 패스키가 꺼져 있습니다. `HERMES_WEBUI_PASSKEY=1`로 설정하거나 서버에서 `hermes-webui password` 명령을 실행하세요.
signin-password = 비밀번호
signin-or = 또는
signin-passkey = 패스키 사용
signin-sso = SSO로 로그인
signin-passkey-insecure = 패스키를 사용하려면 HTTPS 또는 localhost로 접속해야 합니다.
signin-passkey-unsupported = 이 브라우저는 패스키를 지원하지 않습니다.
signin-passkey-exists = 이 기기의 패스키가 이미 등록되어 있습니다.
signin-passkey-cancelled = 패스키 요청이 취소되었거나 시간이 초과되었습니다.

signin-pair-title = 페어링
signin-pair-prompt = 스캔한 코드로 로그인하세요.
signin-pair-submit = 이 기기에서 로그인
signin-pair-other-way = 다른 방법으로 로그인
signin-pair-no-code = 이 링크에는 코드가 없습니다. 로그인한 기기의 설정에서 ‘기기 페어링’을 선택하세요.

error-page-400 = 잘못된 요청
error-page-403 = 접근 금지
error-page-404 = 찾을 수 없음
error-page-500 = 내부 서버 오류
error-page-title = 오류
error-page-missing = 여기에는 아무것도 없습니다
error-page-refused = 허용되지 않습니다
error-page-failed = 문제가 발생했습니다
error-page-logged = 원인은 서버 로그의 `{ $id }` 항목에 있습니다.
error-page-retry = 다시 시도
error-page-back = 채팅으로 돌아가기
