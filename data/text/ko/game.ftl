# Korean. Labels are nouns; sentences end in -ㅂ니다, and requests in -세요.
# A substituted value takes a counter, or a particle that never changes (의, 에, 마다),
# since 이/가, 을/를 and 로/으로 depend on its last letter.
# The font has only the 2,350 syllables of KS X 1001, and lines wrap only at spaces.
#
#   altar     제단        elite          정예          reroll    다시 뽑기
#   arena     전장        evasion        자동 회피율   riposte   반격
#   artifact  아티팩트    Focus          집중          run       도전
#   banish    제외        helped         보조          shield    보호막
#   blessing  축복        hero           영웅          stage     단계
#   bounty    현상금      HP             체력          tier      위험도
#   champion  우두머리    mod            모드          to slay   처치
#   codex     도감        mode           게임 방식     trial     시련
#   combo     조합        multiplier     배율          ailment   상태 이상
#   contract  계약        orb            구슬          mastery   숙련
#   dodge     회피        perfect dodge  완벽 회피     mutation  변이
#   site      명소        guards         파수꾼        ford      여울
#   feat      업적        outfit         의상          keyword   낱말
#   character 인물        assist         보조 기능     retry     재도전

language-name = 한국어

## Numbers

thousands-separator = ,
clock = { $minutes }:{ $seconds }
level = Lv { $level }
seed = 시드 { $seed }
unit-plain = { $value }
unit-metres = { $value }m
unit-seconds = { $value }초
unit-degrees = { $value }°
unit-percent = { $value }%
unit-all = 전부

## HUD

hud-hint =
    이동은 { $move }. 공격은 아티팩트가 알아서 합니다.
    붉은 표시가 가득 차는 순간 { $dodge }! 완벽 회피로 점수 배율을 올리세요.
hud-stick = 스틱
hud-score = 점수
hud-draining = 보스가 점수 흡수 중
hud-multiplier = ×{ $value }
hud-no-focus = 완벽 회피로 집중을 쌓으세요
hud-focus = 집중이 점수 배율을 올립니다
hud-next-boss = 다음 보스 { $time }
hud-next-final-boss = 최종 보스 { $time }
hud-final-boss = 최종 보스전
hud-trade = 거래
hud-talk = 대화: { $name }
hud-character-comes = { $name } 등장. 지도를 보세요.
hud-character-leaves = { $name } 퇴장.
hud-feat = 업적 달성
hud-night = 체력 감소: 밤
hud-max-hp-fell = 최대 체력이 줄었습니다
hud-effect =
    { $name }{ $stacks ->
        [1] {""}
       *[other] {" "}×{ $stacks }
    }{ $seconds ->
        [0] {""}
       *[other] {" "}· { $seconds }초
    }
hud-harmful-effect = 체력 감소: { hud-effect }
hud-hp =
    { $shield ->
        [0] { $hp } / { $max }
       *[other] { $hp } / { $max }  +{ $shield }
    }
hud-ready = 준비
hud-no-mana = 회피할 마나가 부족합니다
hud-no-steps = 잠시 숨을 고르세요
hud-steps = 스텝
hud-stock = 보유
heroes-alchemist-hud-stock = 약병
hud-spares = 예비
hud-more = +{ $count }
hud-fallen = 여정은 여기까지
hud-triumph = { $boss } 격파
hud-combo = 조합 완성! { $combo }
hud-revived = 부활: { $name }
hud-perfect = 완벽 회피!
hud-riposte = 반격!
hud-altar-wakes = 제단이 깨어납니다
hud-enraged = 보스들이 격노합니다
hud-boss = { $boss }
hud-boss-far = { $boss }: 제단으로 가세요
hud-bounty = 처치하면 현상금 { $bounty }점
hud-boss-defeated = { $boss } 처치   +{ $reward }
hud-unknown-boss = !
hud-gold = { $gold } 골드
hud-contract = 완벽 회피 { $left }회 남음 · { $time }
hud-stage = { $stage }/{ $stages }  { $name }
hud-objective = { $objective }
hud-bonus-objective = 보너스: { $objective }
hud-objective-done = 완료
hud-objective-failed = 실패
hud-cue = 지금! { $dodge } 누르기
hud-contract-kept = 계약 완수
hud-contract-failed = 계약 실패
hud-finale = 최후의 결전: { $boss }
hud-wave = 새로운 무리: { $monster }
hud-tide-rising = 밀물이 듭니다. 여울에서 나오세요
hud-tide-out = 물이 빠져 여울이 열렸습니다
hud-secret-found = 숨겨진 장소 발견: { $site }
hud-site-ready = { $site }: 보상이 기다립니다
hud-site-bonus = 명소

## Sites

site-use = 사용하기
site-come-closer = 더 가까이 가세요
site-claim = 보상 받기
site-pay = { $gold } 골드 내기
site-wake-guards = 파수꾼 깨우기
site-too-poor = { $gold } 골드 필요 (소지금 { $have })
site-no-boss = 지금은 부를 보스가 없습니다
site-enter-ring = { $charge } · 고리 안에 서세요
site-needs-crowd = { $charge } · 주변에 몬스터가 부족합니다
site-charging = { $charge } · 고리 안에서 버티세요
site-dodges = 고리 안에서 완벽 회피 { $have }/{ $need }
site-guards-left = 남은 파수꾼 { $left }마리
site-recharging = { $time } 뒤에 다시 쓸 수 있습니다
site-gives-upgrade = 강화 선택
site-gives-mutation = 변이 선택
site-gives-blessing = 축복 선택
site-gives-hp = 체력 { $value }
site-gives-score = 모든 점수 { $value }
site-gives-map = 지도에 명소가 표시됨
site-gives-secret = 지도에 비밀 장소가 표시됨
site-gives-curse = 몬스터가 강해집니다
site-gives-boss = 다음 보스 즉시 출현, 점수 ×{ $value }

## Cards

cards-opening = 첫 아티팩트 선택
cards-level-up = 레벨 업!
cards-banishing = 제외할 카드 선택
cards-reroll = 다시 뽑기 ({ $left })
cards-banish = 제외 ({ $left })
cards-skip = 넘기기
cards-chest = 보물 상자: 강화 선택
cards-blessing = 축복 선택
cards-mutation = 변이 선택
cards-shop = 상인 · 소지금 { $gold } 골드
cards-ending = { $arena }에 평화가 왔습니다! 점수 { $score }점
cards-leave = 나가기
cards-sell = { $item } 판매 (+{ $gold })
card-new =
    { $kind ->
        [combo] 조합
        [rare] 신규 희귀 공격
        [passive] 신규 패시브
       *[attack] 신규 공격
    }
card-upgrade = 레벨 { $from } → { $to }
card-was = { $from } →
card-change = { $from } → { $to }
card-recipe = { $combo } 재료
card-other-recipe = 또는 { $combo }
card-affects = 적용되는 아티팩트
card-affects-none = 적용되는 아티팩트 없음
card-made-from = 조합 재료
card-progress = { $have }/{ $need }
card-gift = 선물
card-heal = 숲의 열매
card-heal-description = 체력을 { $heal }% 회복합니다.
card-gold = 골드
card-gold-description = { $gold } 골드를 얻습니다.
card-score = 영광
card-score-description = { $score }점에 배율을 곱한 점수를 얻습니다.
card-blessing = 축복
card-mutation =
    { $rarity ->
        [epic] 에픽 변이
        [rare] 희귀 변이
       *[common] 변이
    }
card-tag =
    { $held ->
        [0] { $tag }
       *[other] { $tag } · { $held }개 보유
    }
card-mastery = 숙련
card-mastery-of = 바뀌는 아티팩트
card-either = 또는
card-rules-out =
    { $rivals ->
        [1] { $mastery } 선택 불가
       *[other] 다른 숙련 선택 불가
    }
card-mastery-lost = 재료의 숙련은 사라짐
card-gain-kind =
    { $most ->
        [0] 단련 { $nth }
       *[other] 단련 { $nth } / { $most }
    }
card-gain = { $stat } { $change }
card-gain-description = { $artifact }에만 적용됩니다.
card-ware = 판매 중
card-no-room = 가방 가득 참
card-signed = 계약함
card-contract = 계약
card-contract-description = { $seconds }초 안에 완벽 회피를 { $dodges }회 하면 { $reward } 골드와 강화를 받습니다.
card-victory = 승리
card-finish = 마치기
card-finish-description = 여기서 도전을 마치고 결과를 확인합니다.
card-keep_going = 계속하기
card-keep_going-description = 보스가 돌아오고 몬스터는 빨라지며, 끝내 밤이 모든 것을 삼킵니다.

figure-damage = 피해량
figure-score = 점수
figure-shield = 보호막
figure-heal = 회복량
figure-push = 밀치기
figure-pull = 당기기
figure-count = 개수
figure-radius = 반경
figure-pierce = 관통
figure-range = 사거리
figure-angle = 각도
figure-distance = 회전 반경
figure-duration = 지속 시간
figure-hits = 타격 횟수
figure-period = 주기
figure-effect_duration = 효과 시간
figure-max_hp = 최대 체력
figure-regeneration = 초당 체력 회복
figure-max_mana = 최대 마나
figure-mana_regeneration = 초당 마나 회복
figure-speed = 이동 속도
figure-pickup_radius = 획득 범위
figure-critical_chance = 치명타 확률
figure-evasion = 자동 회피율
figure-defence = 방어력
figure-power = 모든 피해
figure-dodge_cost = 회피 소모 마나
figure-riposte_power = 반격 피해
figure-riposte_rate = 반격 충전 속도
figure-critical_damage = 치명타 피해
figure-extra_stacks = 상태 이상 중첩
figure-lifesteal = 흡혈
figure-damage_taken = 받는 피해
figure-healing = 모든 회복량
figure-xp_gain = 경험치 획득량
figure-gold_gain = 골드 획득량
figure-score_gain = 점수 획득량
figure-site_bonus = 명소 점수 보너스
figure-luck = 행운
figure-extra_cards = 카드 수
figure-dodge_distance = 회피 거리
figure-dodge_window = 완벽 회피 판정
figure-dodge_charges = 예비 회피
figure-extra_focus = 최대 집중
figure-focus_loss = 피격 시 잃는 집중

## 대화와 계약

talk-wares = 물건 보기
talk-signed = 계약은 한 번에 하나만
talk-next-contract = 새 계약까지 { $time }
talk-restock = 새 물건까지 { $time }
talk-leaves = 떠나기까지 { $time }
contract-time = 제한 시간
contract-reward = 보상
contract-price = 판돈
contract-forfeit = 실패하면
