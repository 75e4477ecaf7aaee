## Tags. One without a message is shown as it is written. A dot in a tag is `_` here.

tag-burn = 화염
tag-poison = 독
tag-frost = 서리
tag-shock = 전기
tag-companion = 동료
tag-shield = 보호막
tag-riposte = 반격
tag-burning = 화상
tag-poisoned = 중독
tag-slowed = 둔화
tag-stunned = 기절
tag-coiled = 똬리
tag-ranged = 원거리
tag-ooze = 점액
tag-plant = 식물
tag-stone = 바위
tag-aberration = 이형
list-and = { $first }, { $second }
list-or = { $first } 또는 { $second }

## When an attack fires

when-timer = { $period }마다
when-hit = 이 공격 적중 시
when-kill = 이 공격으로 처치 시
when-during = 지속 중 { $period }마다
when-end = 끝나는 자리에서
when-dodge = 회피 시
when-dodging = 회피하는 내내
when-perfect_dodge = 완벽 회피 시
when-full_gauge = 게이지가 가득 차면
when-start = 즉시
when-always = 상시
when-dodge_end = 회피가 끝날 때
when-riposte = 반격 시
when-dodged_blow = 완벽 회피한 타격마다
when-dodged_shot = 완벽 회피한 투사체마다
when-grab = 붙잡았을 때
when-hurt = 피격 시
when-evade = 자동 회피 시
when-shield_break = 보호막이 깨질 때
when-about_to_die = 쓰러질 때
when-any_hit = 공격 적중 시
when-critical_hit = 치명타 적중 시
when-any_kill = 처치 시
when-level_up = 레벨 업 시
when-pickup = 아이템 획득 시
when-orb = 구슬 획득 시

## Conditions, by their keys

if-tags = { $value } 상태일 때
if-unless = { $value } 상태가 아닐 때
if-hp_below = 체력이 { $value } 이하일 때
if-hp_above = 체력이 { $value } 이상일 때
if-shielded =
    { $value ->
        [no] 보호막이 없을 때
       *[yes] 보호막이 있을 때
    }
if-moving =
    { $value ->
        [no] 멈춰 있을 때
       *[yes] 이동 중일 때
    }
if-still_for = { $value } 동안 멈춰 있으면
if-min_focus = 집중이 { $value } 이상일 때
if-max_focus = 집중이 { $value } 이하일 때
if-min_gold = 골드가 { $value } 이상일 때
if-boss_alive =
    { $value ->
        [no] 보스가 없을 때
       *[yes] 보스가 살아 있을 때
    }
if-after = { $value }부터
if-before = { $value }까지
if-source_tags = { $value } 계열 공격에만
if-victim_tags = { $value } 몬스터 대상
if-victim_hp_below = 체력 { $value } 이하인 대상
if-victim_hp_above = 체력 { $value } 이상인 대상
if-victim_is_elite =
    { $value ->
        [no] 보스와 정예 제외
       *[yes] 보스와 정예 대상
    }
if-victim_faces_away =
    { $value ->
        [no] 마주 보는 대상
       *[yes] 등을 보인 대상
    }
if-within = { $value } 안의 대상
if-beyond = { $value } 밖의 대상

## What a value scales by

per-focus = 집중 1중첩마다
per-missing_hp = 잃은 체력 1%마다
per-shield = 보호막 1마다
per-gold = 보유 골드 1마다
per-level = 영웅 레벨마다
per-stillness = 멈춰 있던 1초마다
per-nearby = 주변 몬스터마다
per-companions = 동료와 탑마다
per-ailments = 대상의 상태 이상마다
per-stacks = { $name } 1중첩마다
per-stat = { $name } 1마다
per-at-most = { $per } (최대 { $most })

## Outcomes that have no number

does-spreads_ailments = 상태 이상 전파
does-clears_focus = 집중을 모두 잃음
does-resets_timers = 모든 아티팩트 즉시 준비
does-readies_riposte = 반격 즉시 준비
does-summons = 몬스터 소환
does-casts = { $name } 발동
does-drops = { $name } 떨어뜨림

## Figures that are named after what they belong to

term-dose = { $name } 초당 피해
term-effect_duration = { $name } 지속 시간
term-respawn = 재소환 시간
term-refill = 1개 충전 시간
term-shield = 보호막 최대
