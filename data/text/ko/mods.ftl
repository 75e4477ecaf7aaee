## Mods and the sandbox

mods-empty = 아직 모드가 없습니다. 모드는 아티팩트, 몬스터, 모델, 소리, 텍스트를 추가하거나 바꾸는 폴더입니다.
mods-folder = 모드 폴더는 여기에 넣으세요: { $folder }
mods-pending = 뒤로 가면 선택한 모드를 적용해 게임을 다시 시작합니다.
mods-warnings = 경고
mods-warning-count = 경고 { $count }개
sandbox-heading = 샌드박스 · F1
sandbox-artifact = 아티팩트
sandbox-grant = 레벨 올리기
sandbox-disarm = 아티팩트 비우기
sandbox-monster = 몬스터
sandbox-count = 수량
sandbox-spawn = 소환
sandbox-dummies = 허수아비 소환
sandbox-clear = 몬스터 제거
sandbox-skip = 1분 건너뛰기
sandbox-invulnerable = 무적
sandbox-spawning = 자동 소환
sandbox-shapes = 판정 범위
sandbox-heal = 회복
sandbox-close = 닫기
status-faults = 저장한 파일에 오류가 있습니다. 마지막 정상 콘텐츠로 계속 실행합니다.
status-reloaded = 다시 불러왔습니다
status-has-warnings = 다시 불러왔습니다. 경고는 타이틀의 모드에서 확인하세요
status-needs-restart = 씬, 레이아웃, 셰이더는 다시 시작해야 적용됩니다
