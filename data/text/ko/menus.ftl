## Every menu

menu-back = 뒤로
menu-leaf = { $leaf } / { $leaves }
menu-hint-keys = 방향키 이동 · Enter 선택 · Esc 뒤로
menu-hint-pad = A 선택 · B 뒤로

## Title

title-motto = 맞서면 얻고, 숨으면 잃는다.
title-continue = 이어하기 ({ $time })
title-play = 게임 시작
title-trials = 시련
title-scores = 순위표
title-replays = 리플레이
title-codex = 도감
title-settings = 설정
title-mods = 모드
title-quit = 종료
profile-nameless = 방랑자

## A new run

setup-heading = 새 도전
setup-signature = 대표 아티팩트
setup-mode = 게임 방식
setup-arena = 전장
setup-danger = 위험도
setup-tier =
    { $tier ->
        [0] { $open ->
            [0] 승리 시 해금
           *[other] 없음
        }
       *[other] { $tier }단계, 점수 +{ $bonus }%
    }
setup-seed = 시드
setup-any-seed = 무작위
setup-daily = 일일 도전
setup-daily-about = { $date }에는 모두가 같은 영웅, 같은 시드로 겨룹니다. UTC 자정에 바뀝니다.
setup-best = 최고 기록: { $score }
setup-start = 시작
setup-unlock = { $name } 해금 · { $gold } 골드
setup-locked = { $name }: { $gold } 골드 필요
trials-finished = 완료

## Scores and replays

scores-ordinary = 일반
scores-modded = 모드
scores-helped = 보조
scores-lifetime = 통산
scores-table = 순위표 { $leaf } / { $leaves }
scores-empty = 아직 기록이 없습니다.
scores-watch = 보기 ›
board-mode =
    { $tier ->
        [0] { $mode } · { $hero }
       *[other] { $mode } · { $hero } · 위험도 { $tier }
    }
board-endless = 무한 · { board-mode }
board-daily = 일일 도전 · { $date }
board-trial = 시련 · { $trial }
outcome-running = 중단
outcome-dead = 패배
outcome-victory = 승리
lifetime-totals = 통산 기록
lifetime-runs = 도전
lifetime-wins = 승리
lifetime-time = 플레이 시간
lifetime-hours = { $hours }시간 { $minutes }분
lifetime-gold = 적립한 골드
lifetime-favourites = 최종 보유 아티팩트
replays-empty = 도전을 마칠 때마다 여기에 리플레이가 남습니다.
replays-folder = 친구의 리플레이를 보려면 파일을 이 폴더에 넣으세요: { $folder }
watch-time = { $now } / { $length }
watch-play = 재생
watch-pause = 멈춤
watch-leave = 나가기

## Codex

codex-artifacts = 아티팩트
codex-combos = 조합
codex-monsters = 몬스터
codex-blessings = 축복
codex-items = 아이템
codex-kind =
    { $kind ->
        [combo] 조합
        [rare] 희귀 공격
        [passive] 패시브
       *[attack] 공격
    } · 레벨 1 → { $levels }
codex-monster = 몬스터 · { $time }부터 출현
codex-boss = 보스 · { $time }에 출현
codex-item =
    { $gold ->
        [0] 전장에서 획득
       *[other] { $gold } 골드에 구입
    }

## Settings

settings-general = 일반
settings-picture = 화면
settings-sound = 소리
settings-controls = 조작
settings-help = 변경 사항은 바로 적용되고 저장됩니다.
setting-on = 켬
setting-off = 끔
setting-language = 언어
setting-language-help = 게임에 표시되는 언어입니다.
setting-ui_scale = UI 크기
setting-ui_scale-help = HUD와 메뉴의 크기를 조절합니다.
setting-potion_threshold = 물약 자동 사용
setting-potion_threshold-help = 체력이 이보다 낮아지면 가방의 회복 물약을 자동으로 마십니다. 0%로 두면 직접 사용해야 합니다.
setting-swap_sticks = 좌우 스틱 바꾸기
setting-swap_sticks-help = 패드의 오른쪽 스틱으로 이동하고 왼쪽 스틱으로 조준합니다.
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
setting-quality-help = 낮음은 그래픽 카드 없이도 실행됩니다. 높음은 블룸, 계단 현상 제거, 부드러운 그림자를 적용합니다.
setting-level =
    { $level ->
        [low] 낮음
        [medium] 보통
        [high] 높음
       *[other] 자동
    }
setting-shake = 화면 흔들림
setting-shake-help = 강한 타격에 화면이 흔들리는 정도입니다.
setting-flashes = 섬광 효과
setting-flashes-help = 공격이 맞으면 몬스터와 화면이 번쩍입니다.
setting-damage_numbers = 피해량 표시
setting-damage_numbers-help = 입힌 피해를 숫자로 표시합니다.
setting-effect_opacity = 내 공격 불투명도
setting-effect_opacity-help = 내 공격 효과를 흐리게 합니다. 위험 표시는 항상 선명하게 보입니다.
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
settings-controls-help = 칸을 고른 뒤 원하는 키나 버튼을 누르세요. 마우스만 쓸 때는 오른쪽 버튼을 누른 채 이동하고 클릭으로 회피합니다. 왼쪽 버튼을 누르고 있으면 조준합니다.
control-up = 위
control-down = 아래
control-left = 왼쪽
control-right = 오른쪽
control-dodge = 회피
control-item1 = 아이템 1
control-item2 = 아이템 2
control-item3 = 아이템 3
control-pause = 일시 정지
control-choose = 카드 선택
control-reroll = 새로고침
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

## Mods and the sandbox

mods-empty = 아직 모드가 없습니다. 모드는 아티팩트, 몬스터, 모델, 소리, 텍스트를 추가하거나 바꾸는 폴더입니다.
mods-folder = 모드 폴더는 여기에 넣으세요: { $folder }
mods-pending = 뒤로 가면 선택한 모드를 적용해 게임을 다시 시작합니다.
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
status-needs-restart = 씬, 레이아웃, 셰이더는 다시 시작해야 적용됩니다

## Notices

notice-close = 닫기
notice-more = … 외 { $count }건. check 명령으로 모두 볼 수 있습니다.
notice-tutorial = 숲은 처음이신가요?
notice-tutorial-body = 2분이면 이동과 카드 선택, 완벽 회피까지 익힐 수 있습니다. 튜토리얼은 시련 메뉴에서 언제든 할 수 있습니다.
notice-accept = 튜토리얼 시작
notice-skip = 건너뛰기
notice-crash = 게임 오류 발생
notice-crash-body = 불편을 드려 죄송합니다. 아래 폴더에 오류 기록을 남겼습니다. 버그를 제보할 때 폴더를 함께 보내 주세요.
notice-refusal = 실행할 수 없습니다
notice-refusal-body = 이유는 다음과 같습니다.
notice-broken-data = 게임 데이터 오류
notice-broken-data-body = 도전을 시작할 수 없습니다. 파일을 고쳐 저장하면 게임이 자동으로 다시 시작됩니다.
notice-broken-mods = 모드 오류
notice-broken-mods-body = 모드 없이 게임을 시작했습니다. 파일을 고치거나 모드 메뉴에서 해당 모드를 끄세요.
notice-broken-arena = 전장 오류
notice-broken-arena-body = 고칠 때까지 이 전장은 목록에서 빠집니다.
notice-damaged = 파일 손상
notice-damaged-body = 파일을 열 수 없어 그대로 두었습니다.
notice-set-aside = 파일 손상
notice-set-aside-body = 손상된 파일은 다른 이름으로 보관하고, 새 파일로 시작했습니다.
notice-restored = 파일 손상
notice-restored-body = 손상된 파일은 다른 이름으로 보관하고, 마지막 정상 사본을 불러왔습니다.
notice-newer = 더 새로운 버전의 파일
notice-newer-body = 파일은 그대로 두었습니다. 열려면 게임을 업데이트하세요.
notice-other-rules = 규칙이 다른 리플레이
notice-other-rules-body = 기록은 유효하지만, 녹화한 버전의 게임에서만 재생할 수 있습니다.
notice-unreadable = 파일 읽기 실패
notice-unreadable-body = 파일은 그대로 두었습니다.
notice-unwritable = 저장 실패
notice-unwritable-body = 이전에 저장한 내용은 안전합니다. 이 폴더에 쓰기 권한이 있는지 확인하세요.
notice-disk-full = 디스크 공간 부족
notice-disk-full-body = 이전에 저장한 내용은 안전합니다. 공간을 확보하면 다시 저장됩니다.
notice-busy = 사용 중인 파일
notice-busy-body = 따로 실행 중인 게임이 이 파일을 사용하고 있습니다.
