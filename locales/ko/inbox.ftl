### Machine-translated from English, and not reviewed by a native speaker.

inbox = 받은 편지함
inbox-mark =
    { $count ->
        [0] 받은 편지함
       *[other] 받은 편지함, 새 항목 { $count }개
    }
inbox-tab-new = 새 항목
inbox-tab-earlier = 이전
inbox-tab-approvals = 승인
inbox-tab-delivery = 전달
inbox-waiting = 확인 필요
inbox-failures = 실패한 작업
inbox-messages = 메시지
inbox-replies = 답변
inbox-results = 작업 결과
inbox-count-waiting = 확인이 필요한 채팅 { $count }개
inbox-count-failures = 실패한 작업 { $count }개
inbox-count-messages = 메시지 { $count }개
inbox-count-replies = 답변 { $count }개
inbox-count-results = 결과가 있는 작업 { $count }개
inbox-more = 이 항목들을 읽으면 { $count }개가 더 표시됩니다.
inbox-message = 에이전트가 보냄
inbox-unnamed-task = 작업
inbox-read = 읽음으로 표시
inbox-read-all = 모두 읽음으로 표시
inbox-rest = 전체 읽기
inbox-earlier-runs = 이전 실행 { $count }개
inbox-empty = 확인할 것이 없습니다
inbox-empty-note = 승인, 질문, 아직 보지 않은 답변, 작업 결과가 여기에 모입니다.
inbox-earlier-note = 최근에 읽은 결과와 메시지입니다.
inbox-earlier-none = 아직 없습니다.
inbox-approvals-note = 에이전트가 실행할 수 있는 것과 요청한 내역입니다.
grants = 확인 없이 허용됨
grants-everything = 모든 명령
grants-everywhere = 모든 곳. 에이전트를 다시 시작해야 잊습니다.
grants-in-chat = 채팅:
grants-none = 없습니다. 에이전트가 매번 확인합니다.
grants-none-in-chats = 어느 채팅에도 없습니다.
grants-need-dashboard = 항상 허용된 항목을 보고 폐기하려면 에이전트의 대시보드를 연결하세요.
grants-revoked = 폐기했지만 게이트웨이와 대시보드를 다시 시작할 때까지 에이전트는 계속 허용합니다. 다음에 “항상 허용”을 누르면 되살아나므로 그 전에 다시 시작하세요.
grants-log = 기록
grants-log-none = 에이전트가 아직 요청한 것이 없습니다.
grants-asked = 요청
grants-answered = 응답
grants-older = 이전 기록 보기
delivery-note = 결과와 메시지가 여기에 도착하는 방식입니다.
delivery-on = 켜짐
delivery-off = 꺼짐
delivery-polling = 결과 확인
delivery-polling-note = 이 서버는 { $seconds }초마다 에이전트에 확인하고, 꺼져 있던 동안의 결과도 가져옵니다.
delivery-polling-off = HERMES_WEBUI_AGENT_JOBS_POLL 값이 0입니다.
delivery-plugin = 전달 플러그인
delivery-plugin-note = 결과가 즉시 도착하고, 알림은 요청한 채팅으로 돌아오며, 에이전트가 먼저 말을 걸 수 있습니다.
delivery-needs-restart = 다시 시작 필요
delivery-restart-note = 설치되었습니다. 불러오려면 에이전트의 게이트웨이와 대시보드를 다시 시작하세요.
delivery-foreign = 에이전트에 플러그인이 있지만 다른 서버의 토큰을 사용합니다. 설치하면 대신 여기로 전달합니다.
delivery-last = 마지막 전달
delivery-by-hand = 여기서 설치하려면 에이전트의 대시보드를 연결하거나, 에이전트의 컴퓨터에서 `hermes-webui plugin` 명령을 실행하세요.
delivery-address = 이 서버의 주소
delivery-address-note = 에이전트가 접속하는 주소입니다. 플러그인은 전달만 할 수 있는 전용 토큰을 받습니다.
delivery-install = 설치
delivery-update = 업데이트
delivery-updated = 플러그인이 최신 상태입니다.
delivery-turn-off = 끄기
