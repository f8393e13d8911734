### Machine-translated from English, and not reviewed by a native speaker.

tools-note = 에이전트가 대화 외에 할 수 있는 일입니다.
tools-need-dashboard = 도구 모음을 켜고 끄거나 MCP 서버를 추가하려면 에이전트의 대시보드를 연결하세요.
toolsets = 도구 모음
toolsets-note = 변경 사항은 새 채팅에 적용됩니다. 작업과 메신저에는 별도의 목록이 있습니다.
toolset-needs-key = 키 필요
toolset-on = 켜짐
toolset-off = 꺼짐

mcp-servers = MCP 서버
mcp-note = 에이전트에 도구를 제공하는 다른 프로그램과 서비스입니다.
mcp-add = 추가
mcp-add-title = MCP 서버 추가
mcp-address = 주소 또는 명령
mcp-address-note = https://로 시작하는 주소 또는 에이전트가 자신의 컴퓨터에서 실행하는 명령입니다.
mcp-token = Bearer 토큰(선택 사항)
mcp-variables = 환경 변수(선택 사항)
mcp-variables-malformed = 변수를 한 줄에 하나씩 NAME=value 형식으로 쓰세요.
mcp-test = 테스트
mcp-testing = 에이전트가 연결하는 중…
mcp-works = 작동합니다. 도구:
mcp-fails = 작동하지 않습니다:
mcp-delete-message = 에이전트가 이 서버의 연결 정보를 잊습니다.
mcp-reload = 다시 불러오기
mcp-reload-note = 변경한 뒤에는 에이전트가 다시 연결하게 하세요.
mcp-reloaded = 에이전트가 다시 연결했습니다.
mcp-other-profile = 이 프로필의 작업과 메신저에서 쓰입니다. 여기의 채팅은 기본 프로필에도 있는 서버만 사용할 수 있습니다.
