## Arenas

arenas-forest-name = 숲
arenas-forest-description = 완만한 빈터와 여울진 개울, 둥근 폐허가 있습니다. 처음 배우기 좋은 곳입니다.
arenas-forest-ending = 산은 다시 몸을 누이고 한낱 언덕이 됩니다. 참나무 사이로 해가 떠오르고, 새들이 빈터로 돌아옵니다.
arenas-swamp-name = 늪
arenas-swamp-description = 검은 물 위로 섬과 널다리가 이어집니다. 웅덩이에는 독이 있고, 밀물이 여울을 막습니다.
arenas-swamp-ending = 마지막 머리가 가라앉자 검은 물이 맑아집니다. 아침 안개 속에서 물귀신들은 노를 내려놓고, 등불이 하나둘 꺼집니다.
arenas-citadel-name = 성채
arenas-citadel-description = 안뜰과 성문, 성벽이 눈에 묻힌 폐허입니다. 빙판은 미끄럽고, 함정은 누구도 봐주지 않습니다.
arenas-citadel-ending = 용이 쓰러지고 눈이 그칩니다. 백 년 만에 성벽에서 눈 녹은 물이 떨어지고, 성주의 오랜 파수도 끝이 납니다.

## Sites

sites-cage-name = 짐승 우리
sites-cage-description = 자물쇠 곁을 지켜 늑대를 풀어 주세요. 늑대가 4분 동안 함께 싸웁니다.
sites-cursed_idol-name = 저주받은 우상
sites-cursed_idol-description = 당장 변이를 얻고 점수가 크게 오릅니다. 대신 몬스터가 끝까지 더 많고 강해집니다.
sites-fairy_ring-name = 요정의 고리
sites-fairy_ring-description = 작은 누군가가 살고 있습니다. 문을 두드리는 이에게 선물을 줍니다.
sites-guarded_chest-name = 파수꾼의 상자
sites-guarded_chest-description = 파수꾼을 물리치면 강화와 골드를 얻고 점수가 오릅니다.
sites-kings_sword-name = 왕의 검
sites-kings_sword-description = 흔들림 없는 자만이 얼음에서 뽑을 수 있습니다. 고리 안에서 완벽 회피를 5회 하세요.
sites-nerve_shrine-name = 담력의 사당
sites-nerve_shrine-description = 고리 안에서 완벽 회피를 3회 하면 축복을 얻고 점수가 오릅니다.
sites-paid_chest-name = 금박 상자
sites-paid_chest-description = 골드를 넣어야 열립니다. 안에는 강화가 들어 있습니다.
sites-shrine-name = 야수의 사당
sites-shrine-description = 몬스터에 맞서 고리를 지키세요. 모든 구슬을 끌어오고, 얻는 점수가 끝까지 오릅니다.
sites-spring-name = 샘
sites-spring-description = 체력을 절반 회복하고 중독을 풉니다. 3분 뒤에 다시 차오릅니다.
sites-sunken_bell-name = 가라앉은 종
sites-sunken_bell-description = 종을 울리면 선원들이 누군지 보러 옵니다. 그들은 변이를 지키고 있습니다.
sites-war_horn-name = 전쟁 뿔피리
sites-war_horn-description = 다음 보스를 곧바로 불러냅니다. 그 보스의 점수는 1.5배가 됩니다.

## Traps

traps-spike_trap-name = 가시 함정
traps-spike_trap-description = 쇠가시가 일정한 박자로 솟습니다. 뒤쫓아 오는 몬스터도 꿰뚫습니다.
