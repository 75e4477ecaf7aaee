## Settings

settings-general = 일반
settings-picture = 화면
settings-sound = 소리
settings-controls = 조작
settings-assists = 보조 기능
settings-assists-help = 보조 기능을 켜면 점수는 보조 순위표에 기록됩니다. 업적과 해금, 골드는 그대로 얻습니다.
settings-help = 변경 사항은 바로 적용되고 저장됩니다.
setting-on = 켬
setting-off = 끔
setting-language = 언어
setting-language-help = 게임에 표시되는 언어입니다.
setting-ui_scale = UI 크기
setting-ui_scale-help = HUD와 메뉴의 크기를 조절합니다.
setting-minimap = 미니맵
setting-minimap-help = 전투 화면 왼쪽 위의 작은 지도입니다. 큰 지도는 일시 정지 화면에서 언제든 볼 수 있습니다.
setting-potion_threshold = 물약 자동 사용
setting-potion_threshold-help = 체력이 이보다 낮아지면 가방의 회복 물약을 자동으로 마십니다. 0%로 두면 직접 사용해야 합니다.
setting-game_speed = 게임 속도
setting-game_speed-help = 전투 전체를 느리게 해 반응할 시간을 늘립니다.
setting-perfect_window = 완벽 회피 판정
setting-perfect_window-help = 완벽 회피로 인정되는 시간을 늘립니다.
setting-damage_taken = 받는 피해
setting-damage_taken-help = 공격과 함정, 상태 이상의 피해를 줄입니다.
setting-swap_sticks = 좌우 스틱 바꾸기
setting-swap_sticks-help = 패드의 오른쪽 스틱으로 이동하고 왼쪽 스틱으로 조준합니다.
setting-stick_dead_zone = 스틱 데드존
setting-stick_dead_zone-help = 스틱을 이만큼 기울여야 움직입니다. 손을 떼도 조금씩 움직이면 값을 높이세요.
setting-full_screen = 전체 화면
setting-full_screen-help = 테두리 없이 화면을 가득 채웁니다.
setting-frame_cap = 프레임 제한
setting-frame_cap-help = 모니터 주사율보다 낮게 제한하면 전력을 아낄 수 있습니다. 게임 속도는 달라지지 않습니다.
setting-frames =
    { $frames ->
        [0] 수직 동기화
       *[other] 최대 { $frames }
    }
setting-quality = 그래픽 품질
setting-quality-help = 자동은 그래픽 카드가 버거울 때 품질을 낮춥니다. 낮음은 그래픽 카드 없이도 실행됩니다. 높음은 블룸, 계단 현상 제거, 부드러운 그림자를 적용합니다.
setting-level =
    { $level ->
        [low] 낮음
        [medium] 보통
        [high] 높음
       *[other] 자동
    }
setting-level-at-most = 자동 (최대 { $name })
status-quality-lowered = 그래픽 드라이버가 이 품질을 지원하지 않아 품질을 낮췄습니다.
setting-shake = 화면 흔들림
setting-shake-help = 강한 타격에 화면이 흔들리는 정도입니다.
setting-flashes = 섬광 효과
setting-flashes-help = 공격이 맞으면 몬스터와 화면이 번쩍입니다.
setting-damage_numbers = 피해량 표시
setting-damage_numbers-help = 입힌 피해를 숫자로 표시합니다.
setting-effect_opacity = 내 공격 불투명도
setting-effect_opacity-help = 내 공격 효과를 흐리게 합니다. 위험 표시는 항상 선명하게 보입니다.
setting-high_contrast = 고대비 위험 표시
setting-high_contrast-help = 공격이 닿을 곳을 줄무늬와 굵은 흑백 테두리로 표시합니다.
setting-scanlines = CRT 주사선
setting-scanlines-help = 옛날 브라운관 TV 느낌을 냅니다.
setting-master_volume = 전체 음량
setting-master_volume-help = 모든 소리의 크기입니다.
setting-music_volume = 음악
setting-music_volume-help = 배경 음악의 크기입니다.
setting-effects_volume = 효과음
setting-effects_volume-help = 경고음을 포함한 전투 소리의 크기입니다.
setting-interface_volume = 메뉴음
setting-interface_volume-help = 메뉴에서 나는 소리의 크기입니다.
settings-key = 키
settings-other-key = 보조 키
settings-button = 패드
settings-press = 입력 대기…
settings-reset = 조작 초기화
settings-controls-help = 칸을 골라 바꾸고, Backspace로 비웁니다. 마우스만 쓸 때는 오른쪽 버튼을 누른 채 이동하고 클릭으로 회피합니다. 왼쪽 버튼을 누르고 있으면 조준합니다.
settings-press-help = 키, 마우스 버튼 또는 패드 버튼을 누르세요. 마우스 왼쪽 버튼은 이 칸을 다시 클릭하면 됩니다. 다른 곳을 클릭하면 취소됩니다.
settings-clash = 이미 쓰던 입력입니다: { $key }
settings-swapped = ‘{ $control }’ 변경됨: { $key }
settings-unbound = ‘{ $control }’ 해제됨: 새로 지정하세요.
control-up = 위
control-down = 아래
control-left = 왼쪽
control-right = 오른쪽
control-dodge = 회피
control-interact = 상호작용
control-item1 = 아이템 1
control-item2 = 아이템 2
control-item3 = 아이템 3
control-pause = 일시 정지
control-choose = 카드 선택
control-reroll = 다시 뽑기
control-banish = 제외
control-skip = 넘기기
control-card1 = 카드 1
control-card2 = 카드 2
control-card3 = 카드 3
control-card4 = 카드 4
control-card5 = 카드 5

## Typing

entry-name = 내 이름
entry-name-help = 순위표와 리플레이에 표시됩니다. 직접 입력하거나 아래 자판을 사용하세요.
entry-seed = 시드
entry-seed-help = 시드가 같으면 전장, 몬스터, 카드도 같습니다. 비워 두면 무작위로 정해집니다.
entry-shift = Shift
entry-script = ABC / 한글
entry-space = 띄우기
entry-erase = 지우기
entry-done = 확인
entry-cancel = 취소
