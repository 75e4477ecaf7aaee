## First Steps

trials-first_steps-name = 첫걸음
trials-first_steps-description = 이동하고, 성장하고, 아슬아슬하게 피하는 법을 배웁니다.
trials-first_steps-stage-1-name = 걸음마
trials-first_steps-stage-1-hint = 이동은 { $move }. 빛의 고리 안으로 들어가세요.
trials-first_steps-stage-1-objective-1 = 빛에 도달
trials-first_steps-stage-2-name = 싸움은 아티팩트에게
trials-first_steps-stage-2-hint = 상어탄은 자동으로 발사됩니다. 몬스터가 떨어뜨린 구슬을 주우세요.
trials-first_steps-stage-2-objective-1 = 구슬 수집
trials-first_steps-stage-3-name = 성장
trials-first_steps-stage-3-hint = 레벨이 오르면 카드가 나옵니다. 새 아티팩트를 얻거나 가진 것을 강화하세요.
trials-first_steps-stage-3-objective-1 = 카드 선택
trials-first_steps-stage-3-objective-2 = 슬라임에게 써 보기
trials-first_steps-stage-4-name = 회피
trials-first_steps-stage-4-hint = 회피는 { $dodge }. 회피 중에는 공격에 맞지 않지만 마나가 듭니다.
trials-first_steps-stage-4-objective-1 = 회피
trials-first_steps-stage-5-name = 완벽 회피
trials-first_steps-stage-5-hint = 가만히 서서 슬라임을 기다리세요. 시간이 느려지면 { $dodge }!
trials-first_steps-stage-5-objective-1 = 맞기 직전에 회피
trials-first_steps-stage-6-name = 맞서면 얻는다
trials-first_steps-stage-6-hint = 완벽 회피는 점수 배율을 올립니다. 발밑의 고리가 가득 차 있으면 모든 공격도 발동합니다. 이번에는 도움을 줄입니다. { $dodge }!
trials-first_steps-stage-6-objective-1 = 맞기 직전에 회피
trials-first_steps-stage-7-name = 골렘
trials-first_steps-stage-7-hint = 보스가 살아 있는 동안 점수가 줄어듭니다. 바닥의 표시에서 벗어나거나, 가득 차는 순간 회피하세요.
trials-first_steps-stage-7-objective-1 = 골렘 처치
trials-first_steps-stage-7-objective-2 = 골렘의 공격 완벽 회피

## Totem Watch

trials-totem_watch-name = 토템 수호
trials-totem_watch-description = 몬스터 떼가 노리는 것은 숲의 토템입니다. 그 앞을 막아서세요.
trials-totem_watch-stage-1-name = 동쪽에서, 서쪽에서
trials-totem_watch-stage-1-hint = 토템에 닿기 전에 막아 내세요. { $dodge } 키는 제자리에서 쳐냅니다.
trials-totem_watch-stage-1-objective-1 = 토템 보호
trials-totem_watch-stage-1-objective-2 = 습격 격퇴
trials-totem_watch-stage-2-name = 멀리서 날아드는 가시
trials-totem_watch-stage-2-hint = 선인장은 지진이 닿지 않는 곳에서 공격합니다. 나가서 처치하고 서둘러 돌아오세요.
trials-totem_watch-stage-2-objective-1 = 토템 보호
trials-totem_watch-stage-2-objective-2 = 선인장 소탕
trials-totem_watch-stage-2-objective-3 = 완벽 회피
trials-totem_watch-stage-3-name = 어둠 속의 눈
trials-totem_watch-stage-3-hint = 비홀더는 토템을, 무쇠 슬라임은 화살탑을 덮칩니다. 끝까지 버티세요.
trials-totem_watch-stage-3-objective-1 = 토템 보호
trials-totem_watch-stage-3-objective-2 = 버티기
trials-totem_watch-stage-3-objective-3 = 토템 체력 절반 넘게 유지
trials-totem_watch-stage-4-name = 고대 트렌트
trials-totem_watch-stage-4-hint = 트렌트는 영웅을, 부하들은 토템을 노립니다. 양쪽에 닿는 자리에서 싸우세요.
trials-totem_watch-stage-4-objective-1 = 토템 보호
trials-totem_watch-stage-4-objective-2 = 고대 트렌트 처치
trials-totem_watch-stage-4-objective-3 = 토템 체력 절반 넘게 유지

## Wild Hunt

trials-wild_hunt-name = 거친 사냥
trials-wild_hunt-description = 제한 시간 안에 늪의 우두머리 셋을 사냥하고 여왕까지 쓰러뜨리세요.
trials-wild_hunt-stage-1-name = 추적
trials-wild_hunt-stage-1-hint = 화살표를 따라가세요. 회피({ $dodge })할 때마다 잠시 빨라집니다.
trials-wild_hunt-stage-1-objective-1 = 신속의 우두머리 처치
trials-wild_hunt-stage-1-objective-2 = 빠르게 처치
trials-wild_hunt-stage-2-name = 가시 정원
trials-wild_hunt-stage-2-hint = 선인장이 두 번째 우두머리를 지킵니다. 날아오는 가시도 완벽 회피할 수 있습니다.
trials-wild_hunt-stage-2-objective-1 = 철갑의 우두머리 처치
trials-wild_hunt-stage-2-objective-2 = 완벽 회피
trials-wild_hunt-stage-3-name = 무리의 어미
trials-wild_hunt-stage-3-hint = 마지막 우두머리는 죽으면서 분열합니다. 계속 움직이세요.
trials-wild_hunt-stage-3-objective-1 = 분열의 우두머리 처치
trials-wild_hunt-stage-3-objective-2 = 몬스터 떼 소탕
trials-wild_hunt-stage-4-name = 쫓기는 사냥꾼
trials-wild_hunt-stage-4-hint = 온 늪이 뒤쫓아 옵니다. 샘으로 달리세요!
trials-wild_hunt-stage-4-objective-1 = 샘에 도달
trials-wild_hunt-stage-5-name = 비홀더 여왕
trials-wild_hunt-stage-5-hint = 샘이 체력을 회복해 줍니다. 여왕의 탄막에는 틈이 있지만, 완벽 회피가 더 이득입니다.
trials-wild_hunt-stage-5-objective-1 = 비홀더 여왕 처치
trials-wild_hunt-stage-5-objective-2 = 완벽 회피
