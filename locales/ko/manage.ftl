### Machine-translated from English, and not reviewed by a native speaker.

manage = 에이전트 관리
manage-tasks = 작업
manage-skills = 스킬
manage-memory = 메모리
manage-providers = 제공자
manage-again = 다시 시도
