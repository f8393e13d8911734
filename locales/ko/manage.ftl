### Machine-translated from English, and not reviewed by a native speaker.

manage = 에이전트 관리
manage-tasks = 작업
manage-skills = 스킬
manage-memory = 메모리
manage-providers = 제공자
manage-again = 다시 시도
manage-tools = 도구
manage-personalities = 성격
manage-insights = 통계
manage-logs = 로그
manage-system = 시스템
manage-name = 이름
manage-edit-named = “{ $name }” 편집
manage-delete-named = “{ $name }” 삭제
agent-manage = 관리
