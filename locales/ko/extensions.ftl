### Machine-translated from English, and not reviewed by a native speaker.

extensions-authority = **확장 프로그램은 사용자가 할 수 있는 모든 일을 할 수 있습니다.** 모든 채팅을 읽고 에이전트 호스트에서 명령을 실행할 수 있으니 신뢰하는 것만 추가하세요.
extensions-reload-needed = 페이지를 새로고침하면 변경 사항이 적용됩니다.
extensions-reload = 새로고침

extensions-installed = 설치된 확장 프로그램
extensions-none = 아직 없습니다. 갤러리에서 선택하거나 직접 만든 것을 서버에서 불러오세요.
extensions-not-loaded = 불러오지 않았습니다. 진단에서 이유를 확인하세요.
extensions-off-in-manifest = 매니페스트에서 꺼져 있습니다.
extensions-configure = 설정
extensions-uninstall = 제거
extensions-uninstall-title = { $name } 확장 프로그램을 제거할까요?
extensions-uninstall-note = 서버에서 파일이 삭제됩니다. 브라우저에 저장된 데이터는 유지됩니다.
extensions-kept-here = 이 브라우저에 저장됩니다.
extensions-reset = 초기화
extensions-unsaved = 이 브라우저가 저장을 거부했습니다.
extensions-listen-failed = { $voice } 음성으로 읽지 못했습니다.
extensions-confirm-title = 계속할까요?
extensions-confirm = 확인
extensions-too-many-messages = 메시지는 한 번에 최대 { $limit }개까지 표시할 수 있습니다.

extensions-sidecar = 요청을 `{ $origin }` 주소로 전달
extensions-sidecar-note = 서버 컴퓨터에서 실행되는 프로그램인 사이드카의 주소입니다.
extensions-sidecar-moved = 사이드카 주소가 허용한 주소와 다릅니다.
extensions-sidecar-title = { $name }의 사이드카 접근을 허용할까요?
extensions-sidecar-warning = 이 페이지를 사용할 수 있는 사람은 누구나 서버 컴퓨터의 { $origin }에 요청을 보낼 수 있게 됩니다.
extensions-sidecar-allow = 허용
extensions-sidecar-check = 확인
extensions-sidecar-up = 응답합니다.
extensions-sidecar-up-here = 이 기기에서 응답합니다.
extensions-sidecar-down-here = 이 기기에서 응답하지 않습니다.

extensions-gallery = 확장 프로그램 갤러리
extensions-gallery-note = 다른 사람들이 만든 것입니다. 둘러보면 서버가 인터넷에서 목록을 가져옵니다.
extensions-gallery-overruled = `HERMES_WEBUI_EXTENSION_MANIFEST`가 설정되어 있으면 여기서 설치한 항목을 불러오지 않습니다.
extensions-gallery-empty = 갤러리에 항목이 없습니다.
extensions-browse = 둘러보기
extensions-declares = 제작자가 밝힌 사용 권한: { $permissions }
extensions-is-installed = 설치됨
extensions-no-download = 다운로드 없음
extensions-install = 설치
extensions-update = 업데이트
extensions-install-title = { $name } 확장 프로그램을 설치할까요?
extensions-install-note = 모든 기기에서 사용자의 모든 권한을 갖게 되어, 채팅을 읽고 에이전트 호스트에서 명령을 실행할 수 있습니다. 제작자가 밝힌 범위로 제한되지 않습니다.

extensions-diagnostics = 확장 프로그램 진단
extensions-counts = 불러올 스크립트: { $scripts }개. 스타일시트: { $stylesheets }개.
extensions-fault-threw = 이 페이지에서 { $source } 실행에 실패했습니다: { $error }
extensions-fault-unloaded = { $source } 항목을 불러오지 못했습니다.
extensions-fault-blocked = 페이지의 보안 정책이 { $address } 주소를 차단했습니다({ $rule }).
extensions-fault-blocked-until = 페이지의 보안 정책이 { $address } 주소를 차단했습니다. 허용하려면 해당 오리진을 { $setting }에 추가하세요.
extensions-warning-dir = 확장 프로그램 폴더가 없거나 읽을 수 없습니다. { $source } 설정을 확인하세요.
extensions-warning-manifest-unnamed = 확장 프로그램 폴더에 불러오지 않은 manifest.json이 있습니다. 불러오려면 HERMES_WEBUI_EXTENSION_MANIFEST=manifest.json으로 설정하세요.
extensions-warning-manifest-path = { $source }: 매니페스트는 확장 프로그램 폴더 안의 파일이어야 합니다.
extensions-warning-manifest-missing = { $source }: 매니페스트가 없습니다.
extensions-warning-manifest-unreadable = { $source }: 매니페스트를 읽을 수 없습니다.
extensions-warning-manifest-oversized = { $source }: 매니페스트가 64 KiB를 넘습니다.
extensions-warning-manifest-malformed = { $source }: 매니페스트가 필요한 구조의 올바른 JSON이 아닙니다.
extensions-warning-manifest-nested = { $source }: 매니페스트의 중첩이 너무 깊습니다.
extensions-warning-folder = { $source }: 갤러리에서 설치한 폴더가 아닙니다. 불러오려면 HERMES_WEBUI_EXTENSION_MANIFEST에 매니페스트를 지정하세요.
extensions-warning-gallery = { $source }: HERMES_WEBUI_EXTENSION_MANIFEST가 설정되어 있으면 갤러리에서 설치한 항목을 불러오지 않습니다.
extensions-warning-id = { $source }: 올바른 id가 없는 항목을 제외했습니다.
extensions-warning-duplicate = { $source }: id가 같은 두 번째 항목을 제외했습니다.
extensions-warning-url = { $source }: 주소가 거부되었습니다. /extensions/ 또는 /static/ 아래의 단순 경로여야 합니다.
extensions-warning-file = { $source }: 목록에 있는 파일이 존재하지 않습니다.
extensions-warning-too-many = { $source }: 스크립트와 스타일시트는 각각 처음 32개만 불러옵니다.
extensions-warning-storage = { $source }: permissions.storage.owned가 true가 아니므로 설정을 제외했습니다.
extensions-warning-field = { $source }: 설정 하나를 제외했습니다. 민감한 항목으로 표시되었거나 키, 유형, 기본값 또는 옵션이 잘못되었습니다.
extensions-warning-sidecar-type = { $source }: 유형이 loopback이 아니므로 사이드카를 제외했습니다.
extensions-warning-sidecar-origin = { $source }: 오리진이 127.0.0.1, localhost 또는 ::1의 단순 오리진이 아니므로 사이드카를 제외했습니다.
extensions-warning-sidecar-health = { $source }: health_path가 단순 경로가 아니므로 사이드카를 제외했습니다.
extensions-warning-sidecar-auth = { $source }: proxy_auth가 legacy도 token-v1도 아니므로 사이드카를 제외했습니다.
extensions-warning-csp = 오리진이 아닌 항목이 있어 { $source } 설정을 무시합니다.
extensions-warning-state = { $source } 파일을 읽을 수 없어 비어 있는 것으로 간주합니다.
