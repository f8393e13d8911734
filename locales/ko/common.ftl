### Machine-translated from English, and not reviewed by a native speaker.

action-cancel = 취소
action-close = 닫기
action-copy = 복사
action-copied = 복사됨
action-copy-link = 링크 복사
action-create = 만들기
action-delete = 삭제
action-dismiss = 닫기
action-done = 완료
action-remove = 제거
action-rename = 이름 변경
action-save = 저장
action-search = 검색
action-send = 보내기
action-stop = 중지
copy-refused = 브라우저가 복사를 거부했습니다.
loading = 불러오는 중…
nothing-matches = 일치하는 항목이 없습니다.
new-chat = 새 채팅
needs-you-button = 에이전트가 확인을 기다립니다
time-left = { $time } 남음
