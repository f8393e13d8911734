### Machine-translated from English, and not reviewed by a native speaker.

## The link to the agent's dashboard

dashboard-title = 대시보드 링크
dashboard-note = 채팅 옆에 에이전트의 대시보드를 여는 버튼을 표시합니다.
dashboard-open = 에이전트의 대시보드 열기
dashboard-shown = 링크 표시
dashboard-shown-auto = 응답하는 동안
dashboard-shown-always = 항상
dashboard-shown-never = 표시 안 함
dashboard-address = 대시보드 주소
dashboard-address-note = 브라우저에서 접속할 때의 주소입니다. 비워 두면 이 서버가 쓰는 주소를 사용합니다.

## Apps

apps-title = 휴대폰 및 데스크톱 앱
apps-note = 앱에 이 페이지의 주소를 입력하세요. iOS 앱에서는 스캔할 수도 있습니다.
apps-add = iOS 앱에 추가
apps-code = 이 서버를 iOS 앱에 추가하는 QR 코드
apps-scan = Hermes iOS 앱에서 스캔하세요. 주소와 이름만 들어 있으며 로그인되지는 않습니다.

## Hermes-Android's notification

tray-approval = 이 명령을 허용할까요? { $command } — { $reason }
tray-approval-long = 명령 전체를 보려면 채팅을 여세요: { $command }
tray-question = 에이전트의 질문: { $question }
