### Machine-translated from English, and not reviewed by a native speaker.

insights-note = 이곳과 다른 모든 환경에서의 에이전트 사용량입니다.
insights-period = 기간
insights-days = { $count }일
insights-none = 이 기간에는 사용량이 없습니다.
insights-estimated = 에이전트의 추정치
insights-no-prices = 에이전트에 가격 정보가 없음
insights-sessions = 대화
insights-messages = 메시지 { $count }개
insights-measure = 차트에 표시할 항목
insights-by-day = 일별
insights-table = 표로 보기
insights-day = 날짜(UTC)
insights-by-model = 모델별
insights-by-model-note = 제목 생성 같은 보조 호출을 포함합니다. 위의 합계에는 빠져 있습니다.
insights-by-job = 작업별
insights-by-tool = 도구 호출
insights-partial = 일부 수치는 최근 대화 4,000개만 집계합니다.
insights-need-dashboard = 도구 호출과 하위 에이전트의 사용량도 보려면 에이전트의 대시보드를 연결하세요.

logs-note = 일치하는 마지막 500줄입니다.
logs-note-other-profile = 일치하는 마지막 500줄입니다. 에이전트는 기본 프로필의 로그만 제공합니다.
logs-need-dashboard = 로그를 읽으려면 에이전트의 대시보드를 연결하세요.
logs-file = 로그
logs-level = 수준
logs-all-levels = 모든 수준
logs-part = 에이전트의 부분
logs-all-parts = 모든 부분
logs-filter = 필터
logs-follow = 따라가기
logs-none = 표시할 줄이 없습니다.

system-note = 에이전트와 그 컴퓨터의 상태입니다.
system-need-dashboard = 컴퓨터 상태를 보고 게이트웨이를 다시 시작하려면 에이전트의 대시보드를 연결하세요.
system-gateway = 게이트웨이
system-gateway-note = 작업을 실행하고 에이전트를 메신저에 연결합니다.
system-running = 실행 중
system-stopped = 실행 중 아님
system-stopped-note = 작업과 메신저는 게이트웨이가 실행될 때까지 기다립니다.
system-at-work =
    { $count ->
        [0] 대기 중
       *[other] 턴 { $count }개 처리 중
    }
system-connected = 연결됨
system-connecting = 연결 중
system-disconnected = 연결 안 됨
system-start = 시작
system-start-title = 게이트웨이 시작
system-start-begun = 게이트웨이를 시작하는 중입니다.
system-restart = 다시 시작
system-restart-title = 게이트웨이 다시 시작
system-restart-message = 진행 중인 작업과 응답이 중단됩니다. 메신저 연결이 잠시 끊깁니다.
system-restart-begun = 게이트웨이를 다시 시작하는 중입니다.
system-host = 에이전트의 컴퓨터
system-uptime = 가동 시간 { $time }
system-cpu = 프로세서
system-memory = RAM
system-disk = 디스크
system-gigabytes = { $used } / { $total } GB
