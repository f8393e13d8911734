### Machine-translated from English, and not reviewed by a native speaker.

profiles-note = 각 프로필은 채팅, 작업, 메모리, 스킬, 모델을 따로 가진 별도의 에이전트입니다. 이 브라우저는 한 번에 하나만 사용합니다.
profiles-isolated = 이 서버는 프로필 하나만 사용합니다.
profiles-need-dashboard = 다른 프로필을 만들고 대화하려면 에이전트의 대시보드를 연결하세요.
profiles-share = 에이전트는 음성, 로그, 채팅의 MCP 서버에 기본 프로필을 사용합니다. 제공자의 키가 없는 프로필에는 다른 프로필의 키가 쓰일 수 있습니다.
profile-gateway-runs-as = 에이전트의 게이트웨이는 “{ $name }” 프로필로 실행 중이지만 여기서 바꾼 내용은 기본 프로필에 적용됩니다. 그 에이전트를 관리하려면 “{ $name }” 프로필로 전환하세요.
profile-dashboard-runs-as = 에이전트의 대시보드가 “{ $name }” 프로필로 실행 중이므로 여기서는 그 프로필이 기본 프로필을 대신합니다.
profile-shown = 프로필: { $name }
profile-new = 새 프로필
profile-use = 전환
profile-clone = “{ $name }” 복제
profile-absent = 여기에는 채팅만 있습니다. 에이전트에 이 프로필이 생기면 이어갈 수 있습니다.
profile-no-model = 아직 모델 없음
profile-no-gateway = 자체 게이트웨이가 꺼져 있음
profile-name-note = 영문자, 숫자, -, _를 쓸 수 있습니다.
profile-description = 용도(선택 사항)
profile-source = 복제할 원본
profile-source-none = 없음
profile-source-note = 복제본은 모델, 키, 소울, 메모리, 스킬을 가져오며 채팅과 작업은 가져오지 않습니다.
profile-delete-message = 에이전트가 이 프로필의 메모리, 스킬, 작업, 키를 영구 삭제합니다. 채팅은 여기에 남아 읽을 수 있습니다.

personality = 성격
personalities-note = 채팅 하나에 지정하는 말투입니다. 모든 채팅에 공통된 에이전트의 모습은 메모리의 소울에서 정합니다.
personalities-none = 아직 없습니다.
personalities-need-dashboard = 성격을 보고 작성하려면 에이전트의 대시보드를 연결하세요.
personality-new = 새 성격
personality-use = 채팅에서 사용
personality-of-chat = 열린 채팅의 성격
personality-prompt = 지침
personality-example = 두 문장 이내로 답하고 전문 용어는 쓰지 마세요.
personality-delete-message = 이미 사용 중인 채팅에서는 유지됩니다.
