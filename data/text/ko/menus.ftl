## Every menu

menu-back = 뒤로
menu-leaf = { $leaf } / { $leaves }
menu-fraction = { $have } / { $all }
menu-hint-keys = 방향키 이동 · Enter 선택 · Esc 뒤로
menu-hint-pad = A 선택 · B 뒤로

## Title

title-motto = 맞서면 얻고, 숨으면 잃는다.
title-continue = 이어하기 ({ $time })
title-saves = 저장된 도전 ({ $count })
title-play = 게임 시작
title-trials = 시련
title-scores = 순위표
title-replays = 리플레이
title-feats = 업적
title-codex = 도감
title-settings = 설정
title-mods = 모드
title-credits = 크레딧
title-quit = 종료
profile-nameless = 방랑자

## Credits

credits-game = 제작
credits-game-names = Project GV 기여자들
credits-art = 그림, 음악, 효과음
credits-art-names = Blender와 NumPy를 사용한 자체 스크립트
credits-engine = 엔진
credits-engine-names = Fyrox
credits-libraries = 라이브러리
credits-libraries-names = Rapier, glam, Kira, Symphonia, Fluent, GilRs, Serde, Rayon 외 여러 Rust 크레이트
credits-fonts = 글꼴
credits-fonts-names = Noto Sans, Noto Sans KR
credits-licence = 라이선스
credits-licence-names = MIT 라이선스의 오픈 소스입니다. 라이브러리와 글꼴의 라이선스는 THIRD-PARTY-NOTICES.txt에 있습니다.
credits-thanks = 플레이해 주셔서 감사합니다!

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
setup-tiers = 단계별 몬스터 강화 (누적)
setup-tier-name = { $tier }단계
setup-tier-usual = 몬스터가 강화되지 않습니다.
setup-tier-monsters = 몬스터 { $changes }.
setup-tier-hp = 체력 { $change }%
setup-tier-numbers = 수 { $change }%
setup-tier-damage = 피해 { $change }%
setup-tier-speed = 속도 { $change }%
setup-tier-next = 승리하면 { $tier }단계가 열립니다.
setup-tier-adds = 승리하면 { $tier }단계 해금: { $changes }.
setup-goal = 승리 조건: { $time }에 나타나는 { $boss } 처치
setup-no-goal = 이 전장에는 최종 보스가 없습니다. 최대한 오래 버티세요.
setup-modded-gold = { $gold } (모드)
status-locked = 아직 해금되지 않아 보조 도전으로 기록됩니다
setup-seed = 시드
setup-any-seed = 무작위
setup-daily = 일일 도전
setup-daily-about = { $date }에는 모두가 같은 영웅, 같은 시드로 겨룹니다. UTC 자정에 바뀝니다.
setup-best = 최고 기록: { $score }
setup-start = 시작
setup-unlock = { $name } 해금 · { $gold } 골드
setup-locked = { $name }: { $gold } 골드 필요
setup-needs-feat = { $name }: 업적 ‘{ $feat }’ 필요
setup-outfit = 의상 { $nth } / { $all }
setup-own-look = 평상복
trials-finished = 완료

## Suspended runs

saves-heading = 저장된 도전
saves-hint = 이어서 할 도전을 고르세요. 마지막으로 저장한 도전이 맨 위에 있습니다.
saves-empty =
    저장된 도전이 없습니다.
    일시 정지 메뉴에서 저장하고 나가면 여기에 남습니다.
saves-drop = 버리기
saves-summary = { $board } · { $time }

## Scores and replays

scores-ordinary = 일반
scores-modded = 모드
scores-helped = 보조
scores-assisted = 보조 기능
scores-older-rules = 이전 규칙 ({ $version })
scores-lifetime = 통산
scores-lifetime-modded = 모드 통산
scores-table = 순위표 { $leaf } / { $leaves }
scores-empty = 아직 기록이 없습니다.
scores-watch = 보기 ›
board-mode =
    { $tier ->
        [0] { $mode } · { $hero }
       *[other] { $mode } · { $hero } · 위험도 { $tier }
    }
board-endless = 무한 · { board-mode }
board-arena = { $board } · { $arena }
board-daily = 일일 도전 · { $date }
board-trial = 시련 · { $trial }
outcome-running = 중단
outcome-dead = 패배
outcome-failed = 실패
outcome-victory = 승리
lifetime-totals = 통산 기록
lifetime-runs = 도전
lifetime-wins = 승리
lifetime-time = 플레이 시간
lifetime-hours = { $hours }시간 { $minutes }분
lifetime-gold = 적립한 골드
lifetime-feats = 달성한 업적
lifetime-score = 최고 점수
lifetime-level = 최고 레벨
lifetime-streak = 최다 연속 완벽 회피
lifetime-sites = 이용한 명소
lifetime-contracts = 이행한 계약
lifetime-favourites = 최종 보유 아티팩트
replays-empty = 도전을 마칠 때마다 여기에 리플레이가 남습니다.
replays-folder = 친구의 리플레이를 보려면 파일을 이 폴더에 넣으세요: { $folder }
watch-time = { $now } / { $length }
watch-play = 재생
watch-pause = 멈춤
watch-leave = 나가기

## Feats

feats-journey = 여정
feats-nerve = 담력
feats-hunt = 사냥
feats-builds = 빌드
feats-heroes = 영웅
feats-world = 세계
feats-earned = 달성
feats-opens =
    { $kind ->
        [heroes] 영웅 해금
        [arenas] 전장 해금
        [outfits] 의상 해금
       *[mutations] 변이 해금
    }
feats-prize =
    { $others ->
        [0] { $name }
       *[other] { $name } 외 { $others }
    }

## Unlocks

reveal-heading =
    { $kind ->
        [heroes] 새 영웅!
        [arenas] 새 전장!
        [outfits] 새 의상!
       *[mutations] 새 변이!
    }
reveal-mutations = 새 변이 { $count }종 해금!
reveal-arena = 전장
reveal-outfit = 의상 · { $hero }
reveal-where =
    { $kind ->
        [mutations] 이제 상자와 사당, 정예 몬스터에게서 얻을 수 있습니다.
       *[other] 새 도전을 준비할 때 고를 수 있습니다.
    }
reveal-for-sale = 새 도전을 준비할 때 { $gold } 골드에 살 수 있습니다.
reveal-cause = 이 업적으로 해금
reveal-by-feat = 업적: { $feat }
reveal-continue = 계속
reveal-skip = 모두 건너뛰기

## Codex

codex-artifacts = 아티팩트
codex-combos = 조합
codex-monsters = 몬스터
codex-blessings = 축복
codex-items = 아이템
codex-mutations = 변이
codex-masteries = 숙련
codex-heroes = 영웅
codex-sites = 명소
codex-characters = 인물
codex-contracts = 계약
codex-mastery = 숙련 · { $artifact }
codex-hero = 영웅
codex-kind =
    { $kind ->
        [combo] 조합
        [rare] 희귀 공격
        [passive] 패시브
       *[attack] 공격
    } · 레벨 1 → { $levels }
codex-monster = 몬스터 · { $time }부터 출현
codex-boss = 보스 · { $time }에 출현
codex-final-boss = 최종 보스 · { $time }에 출현
codex-site = 명소
codex-secret = 숨겨진 명소
codex-trap = 함정
codex-found-in = 전장
codex-everywhere = 모든 전장
codex-nowhere = 없음
codex-rushes = 무리를 헤치고 돌진합니다
codex-keeps-distance = 거리를 유지합니다
codex-flies = 벽과 물, 함정 위를 날아다닙니다
codex-burrows = 땅속으로 다니며, 그동안은 피해를 받지 않습니다
codex-flanks = 옆으로 돌아서 다가옵니다
codex-steals = 구슬을 훔쳐 달아납니다
codex-guards = 정면에서 받는 피해의 { $share }만큼 막습니다
codex-phase = 체력 { $share }에서 { $phase }단계에 들어갑니다
codex-recharge = 재사용 대기 시간
codex-use-interact = 사용하면
codex-use-pay = { $amount } 골드를 내면
codex-use-stand = 고리 안에서 { $amount }초를 버티면
codex-use-dodges = 고리 안에서 완벽 회피를 { $amount }회 하면
codex-use-guards = 파수꾼 { $amount }마리를 물리치면
codex-trap-damage = 영웅의 최대 체력 대비 피해
codex-trap-monster-damage = 몬스터의 최대 체력 대비 피해
codex-character = 인물
codex-contract = 계약
codex-place = 장소
codex-at-start = 시작 지점 근처
codex-at-altar = 물리친 보스의 제단
codex-at-site = { $site } 옆
codex-hours = 시간
codex-hours-between = { $from }부터 { $until }까지
codex-hours-from = { $from }부터
codex-hours-any = 밤낮 없이
codex-heard = 들은 이야기 { $have } / { $all }
codex-offered-by = 의뢰인
codex-unknown = ???
codex-hint-feat = 아직 만나지 못했습니다. 업적 ‘{ $feat }’ 달성 시 해금됩니다.
codex-hint-gold = 아직 만나지 못했습니다. 새 도전을 준비할 때 { $gold } 골드로 해금하세요.
codex-hint-artifact = 아직 만나지 못했습니다. 레벨이 오를 때 카드로 나옵니다.
codex-hint-rare = 아직 만나지 못했습니다. 레벨이 오를 때 가끔 카드로 나옵니다.
codex-hint-combo = 아직 만나지 못했습니다. 조합법의 아티팩트를 아래 레벨까지 올리면 카드로 나옵니다.
codex-hint-mastery = 아직 만나지 못했습니다. 해당 아티팩트가 최고 레벨이 되면 카드로 나옵니다.
codex-hint-mutation = 아직 만나지 못했습니다. 변이는 상자와 사당, 정예 몬스터, 상인에게서 얻습니다.
codex-hint-blessing = 아직 만나지 못했습니다. 보스를 물리치면 축복을 고를 수 있습니다.
codex-hint-ware = 아직 만나지 못했습니다. 물리친 보스의 제단에서 상인이 팔기도 합니다.
codex-hint-item = 아직 만나지 못했습니다. 전장 바닥을 살펴보세요.
codex-hint-monster = 아직 만나지 못했습니다. 해당 전장에서 오래 버티면 찾아옵니다.
codex-hint-boss = 아직 만나지 못했습니다. 때가 되면 제단에서 깨어납니다.
codex-hint-site = 아직 찾지 못했습니다. 명소의 자리는 매번 바뀌니 전장을 돌아다녀 보세요.
codex-hint-secret = 아직 찾지 못했습니다. 가까이 다가가야만 모습을 드러냅니다.
codex-hint-trap = 아직 만나지 못했습니다. 발밑을 조심하세요.
codex-hint-character = 아직 만나지 못했습니다. 때와 장소를 맞춰 찾아가 말을 걸어 보세요.
codex-hint-contract = 아직 제안받지 못했습니다. 제안은 바뀌니 나중에 다시 찾아가 보세요.
codex-hint-answer = 아직 듣지 못했습니다. 어떤 키워드는 다른 이야기를 들은 뒤나 특정 전장, 늦은 시간에만 나옵니다.
codex-life-met = 만난 도전 { $count }회
codex-life-kills = 처치 { $count }
codex-life-flawless = 무피격 { $count }
codex-life-deaths = 패배 { $count }
codex-life-held = 보유한 도전 { $count }회
codex-life-damage = 입힌 피해 { $count }
codex-life-runs = 도전 { $count }
codex-life-wins = 승리 { $count }
codex-life-perfect = 완벽 회피 { $count }
codex-life-uses = 사용 { $count }회
codex-life-kept = 이행 { $count }회
codex-item =
    { $gold ->
        [0] 전장에서 획득
       *[other] { $gold } 골드에 구입
    }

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
notice-mod-warnings = 모드 경고
notice-mod-warnings-body = 모드를 적용한 채 게임을 계속하지만, 아래 부분은 제작자의 의도대로 동작하지 않을 수 있습니다.
notice-broken-arena = 전장 오류
notice-broken-arena-body = 고칠 때까지 이 전장은 목록에서 빠집니다.
notice-bad-settings = 일부 설정 오류
notice-bad-settings-body = 아래 줄은 건너뛰었습니다. 나머지 설정은 모두 적용되었습니다.
notice-edit-not-taken = 이번 도전은 그대로 진행
notice-edit-not-taken-body = 저장한 파일을 이번 도전에 적용할 수 없어 이전 내용으로 계속합니다. 다음 도전부터 적용됩니다.
notice-ended-early = 도전이 먼저 끝났습니다
notice-ended-early-body = 요청한 시간이 되기 전에 봇의 도전이 끝났습니다.
notice-ended-early-time = 종료 시각: { $time }
notice-damaged = 파일 손상
notice-damaged-body = 파일을 열 수 없어 그대로 두었습니다.
notice-set-aside = 파일 손상
notice-set-aside-body = 손상된 파일은 다른 이름으로 보관하고, 새 파일로 시작했습니다.
notice-restored = 파일 손상
notice-restored-body = 손상된 파일은 다른 이름으로 보관하고, 마지막 정상 사본을 불러왔습니다.
notice-newer = 더 새로운 버전의 파일
notice-newer-body = 파일은 그대로 두었습니다. 열려면 게임을 업데이트하세요.
notice-unreadable = 파일 읽기 실패
notice-unreadable-body = 파일은 그대로 두었습니다.
notice-unwritable = 저장 실패
notice-unwritable-body = 이전에 저장한 내용은 안전합니다. 이 폴더에 쓰기 권한이 있는지 확인하세요.
notice-disk-full = 디스크 공간 부족
notice-disk-full-body = 이전에 저장한 내용은 안전합니다. 공간을 확보하면 다시 저장됩니다.
notice-busy = 사용 중인 파일
notice-busy-body = 따로 실행 중인 게임이 이 파일을 사용하고 있습니다.

## Questions

question-restart = 다시 시작할까요?
question-restart-body = 이번 도전은 여기서 끝나며 이어서 할 수 없습니다. 점수는 지금 상태로 기록됩니다.
question-restart-no = 도전 유지
question-restart-yes = 다시 시작
question-end-run = 도전을 끝낼까요?
question-end-run-body = 점수는 지금 상태로 기록되며 이어서 할 수 없습니다. 나중에 이어서 하려면 저장 후 나가기를 고르세요.
question-end-run-no = 도전 유지
question-end-run-yes = 도전 끝내기
question-drop-run = 이 도전을 버릴까요?
question-drop-run-body = 점수 기록과 골드 적립 없이 목록에서 빠집니다. 점수와 골드를 남기려면 이어서 한 뒤 도전을 끝내세요.
question-drop-run-no = 도전 유지
question-drop-run-yes = 버리기
question-reset-controls = 조작을 초기화할까요?
question-reset-controls-body = 바꾼 키와 버튼이 모두 기본값으로 돌아갑니다.
question-reset-controls-no = 그대로 두기
question-reset-controls-yes = 초기화
question-sandbox = 이 도전을 바꿀까요?
question-sandbox-body = 보조 도전이 되어 골드가 적립되지 않고 위험도도 해금되지 않습니다. 리플레이는 여기까지만 남습니다.
question-sandbox-no = 그대로 두기
question-sandbox-yes = 바꾸기

## Pause

pause-heading = 일시 정지
pause-resume = 계속하기
pause-restart = 다시 시작
pause-settings = 설정
pause-codex = 도감
pause-feats = 업적
pause-sandbox = 샌드박스
pause-give_up = 도전 끝내기
pause-title = 저장 후 나가기
pause-unarmed = 아직 없음
pause-build = 보유 아티팩트
pause-map = 지도
pause-artifacts = 아티팩트
pause-mutations = 변이
pause-blessings = 축복
pause-stats = 영웅 능력치
pause-log = 진행 기록
log-boss-spawn = { $boss } 출현
log-boss-defeat = { $boss } 처치
log-combo = { $combo } 조합
log-site = { $site } 이용

## Results

results-heading = 지금까지의 기록
results-ended = 도전을 끝냈습니다
results-fell = 쓰러졌습니다
results-killed-by = { $monster }에게 쓰러졌습니다
results-run = 도전 기록
results-time = 시간
results-level = 레벨
results-kills = 몬스터 처치
results-bosses = 보스 처치
results-bosses-beaten = 보스 { $all }마리 중 { $have }마리 처치
results-perfect = 완벽 회피
results-dodges = { $all }회 중 { $perfect }회
results-score = 점수
results-from-kills = 처치
results-from-focus = 집중 배율
results-from-bosses = 보스
results-lost = 보스에게 뺏김
results-site-bonus = 명소 보너스 (위에 포함)
results-gained = +{ $points }
results-taken = −{ $points }
results-damage = 입힌 피해
results-other-damage = 그 외
results-again = 다시 도전
results-retry = 다시 시도
results-retry-from = { $time }부터 재시도
results-retry-caveat = 보조 도전으로 기록됩니다
results-retry-helped = { $time }부터 재시도 (보조)
results-setup = 바꿔서 도전
results-real-run = 실전 도전 시작
results-watch = 리플레이 보기
results-title = 타이틀
results-victory = 승리
results-killed-by-effect = { $effect }에 쓰러졌습니다
results-killed-by-trap = { $trap }에 걸려 쓰러졌습니다
results-night = 밤에 삼켜졌습니다
results-kills-heading = 처치 수
results-chart = 점수 변화
results-won-with = 승리 시 점수
results-totem-fell = 토템이 무너졌습니다
results-out-of-time = 시간 초과
results-rank =
    { $rank ->
        [1] 최고 기록!
       *[other] 내 순위표 { $rank }위
    }
results-best-try = 지금까지 가장 좋은 시도
results-modded = 모드 순위표에 기록
results-helped = 보조 순위표에 기록
results-assisted = 보조 순위표에 기록, 업적은 인정
results-details = 상세 기록
results-opened = 해금
results-earned = 달성한 업적
results-more = 외 { $count }개
results-no-feats = 이번에는 없습니다. 아래 업적에 도전해 보세요.
results-helped-no-feats = 보조 도전에서는 업적과 골드를 얻지 못합니다.
results-nearest = 달성이 가까운 업적
results-feats-total = { $all }개 중 { $have }개 달성
results-all-feats = 모든 업적을 달성했습니다.
results-bonuses = 보너스 목표 { $done }/{ $all } 달성
results-banked = { $gold } 골드 적립
results-tier = 위험도 { $tier } 해금
