## Attack artifacts

artifacts-shark_shot-name = 상어탄
artifacts-shark_shot-description = 상어가 가장 가까운 몬스터에게 날아가 { $damage }의 피해를 줍니다.
artifacts-mole_quake-name = 두더지 지진
artifacts-mole_quake-description = 반경 { $radius }의 땅에서 가시가 솟아 몬스터를 밀쳐 냅니다.
artifacts-tiger_claw-name = 호랑이 발톱
artifacts-tiger_claw-description = 가장 가까운 몬스터 쪽을 넓게 할퀴어 { $damage }의 피해를 줍니다.
artifacts-acorn_bombardment-name = 도토리 폭격
artifacts-acorn_bombardment-description = 몬스터가 몰린 곳에 도토리가 떨어져 터지며 { $damage }의 피해를 줍니다.
artifacts-rhino_charge-name = 코뿔소 돌진
artifacts-rhino_charge-description = 코뿔소 정령이 { $range } 돌진하며 길을 뚫습니다.
artifacts-eel_spark-name = 뱀장어 번개
artifacts-eel_spark-description = 번개가 { $damage }의 피해를 주고 몬스터 { $jumps }마리에게 더 옮겨 갑니다.
artifacts-crow_feathers-name = 까마귀 깃털
artifacts-crow_feathers-description = 칼날 { $count }개가 { $duration } 동안 주위를 맴돕니다.
artifacts-toad_flask-name = 두꺼비 독병
artifacts-toad_flask-description = { $radius } 안의 몬스터를 { $victims }마리까지 중독시켜 { $effect_duration } 동안 초당 { $dose }의 피해를 줍니다.
artifacts-beaver_tower-name = 비버 화살탑
artifacts-beaver_tower-description = 가장 가까운 몬스터를 쏘아 { $damage }의 피해를 주는 탑을 세웁니다.
artifacts-hedgehog_quills-name = 고슴도치 가시
artifacts-hedgehog_quills-description = 가시 { $count }개가 사방으로 날아가 각각 { $damage }의 피해를 줍니다.
artifacts-owl_judgement-name = 부엉이 달빛 심판
artifacts-owl_judgement-description = 달빛이 { $radius } 안의 모든 몬스터에게 피해를 주고 둔화시킵니다.
artifacts-dragonfly_interceptor-name = 잠자리 요격기
artifacts-dragonfly_interceptor-description = 멀리 있는 몬스터 { $hits }마리를 사냥하고 돌아옵니다. 원거리형부터 노립니다.
artifacts-mantis_blades-name = 사마귀 쌍검
artifacts-mantis_blades-description = 빠르게 베어 게이지를 모은 뒤 강력한 일격(피해 최대 { $bonus })을 날립니다.
artifacts-fox_fire-name = 여우불
artifacts-fox_fire-description = 유도 불꽃 { $count }개가 초당 { $dose }의 화상을 입힙니다. 대상이 죽으면 불이 번집니다.
artifacts-firefly_ray-name = 반딧불 광선
artifacts-firefly_ray-description = 관통 광선이 가장 강한 몬스터를 { $duration } 동안 따라갑니다.

## Passive artifacts

artifacts-cheetah_paw-name = 치타 발
artifacts-cheetah_paw-description = 더 빨리 달립니다.
artifacts-turtle_shell-name = 거북 등껍질
artifacts-turtle_shell-description = { $period }마다 다시 차오르는 { $shield }의 보호막을 얻습니다.
artifacts-squirrel_pouch-name = 다람쥐 볼주머니
artifacts-squirrel_pouch-description = 더 멀리 있는 구슬도 끌어옵니다.
artifacts-rabbit_foot-name = 토끼 발
artifacts-rabbit_foot-description = 회피 직후 잠시 빨라지지만, 회피에 마나가 더 듭니다.
artifacts-bear_heart-name = 곰의 심장
artifacts-bear_heart-description = 체력이 늘고 상처가 저절로 아뭅니다.
artifacts-crane_breath-name = 두루미 숨결
artifacts-crane_breath-description = 마나가 늘고 빨리 차올라 더 자주 회피할 수 있습니다.

## Combos

artifacts-crow_storm-name = 까마귀 폭풍
artifacts-crow_storm-description = 까마귀 떼가 { $radius } 안의 몬스터를 찢으며 중심으로 끌어당기고, { $count }마리는 가장 강한 몬스터를 덮칩니다.
artifacts-leviathan_tide-name = 심해의 해일
artifacts-leviathan_tide-description = 상어 { $count }마리가 몬스터를 꿰뚫고, 물 때마다 연쇄 번개를 일으킵니다.
artifacts-stampede-name = 대돌진
artifacts-stampede-description = { $count }마리의 무리가 화면을 가로지르며 가시를 남깁니다.
artifacts-mountain_king-name = 산군
artifacts-mountain_king-description = 사방을 베어 체력 { $execute }% 미만인 몬스터를 처형하고, 기를 모아 포효로 기절시킵니다.
artifacts-thorn_fortress-name = 가시 요새
artifacts-thorn_fortress-description = 탑이 가시 { $count }개를 사방으로 쏘고, 곁에 있으면 { $shield }의 보호막을 줍니다.
artifacts-nine_tails-name = 구미호
artifacts-nine_tails-description = 유도 불꽃 { $count }개가 독과 화상을 입히고, 회피할 때마다 불길이 남습니다.
artifacts-sky_armada-name = 창공 함대
artifacts-sky_armada-description = { $count }기 편대가 몬스터가 가장 몰린 곳에 폭격과 사격을 퍼붓습니다.
artifacts-pufferfish-name = 복어탄
artifacts-pufferfish-description = 느린 복어가 { $damage }의 피해를 주고 터지며 가시 { $count }개를 뿌립니다.
artifacts-oak_meteor-name = 참나무 유성
artifacts-oak_meteor-description = 거대한 도토리가 { $damage }의 피해를 주어 기절시키고 충격파를 일으킵니다.
artifacts-thunder_tiger-name = 천둥 호랑이
artifacts-thunder_tiger-description = 할퀴어 { $damage }의 피해를 주고, 맞힐 때마다 번개가 튀어 { $second_damage }의 피해를 줍니다.

## Blessings

effects-blessing_bark-name = 나무껍질의 축복
effects-blessing_bark-description = 받는 피해가 줄고, 제자리에 서 있으면 더 줄어듭니다.
effects-blessing_echo-name = 메아리의 축복
effects-blessing_echo-description = 발밑의 고리가 찼을 때 완벽하게 회피해 반격하면 모든 공격 아티팩트가 두 번 발동합니다.
effects-blessing_feather-name = 깃털의 축복
effects-blessing_feather-description = 회피에 드는 마나가 줄고, 반격하면 마나를 조금 돌려받습니다.
effects-blessing_keen-name = 혜안의 축복
effects-blessing_keen-description = 치명타가 더 자주 터집니다. 다치지 않은 몬스터에게는 더욱 그렇습니다.
effects-blessing_might-name = 힘의 축복
effects-blessing_might-description = 집중이 쌓일수록 공격이 강해집니다.
effects-blessing_mist-name = 안개의 축복
effects-blessing_mist-description = 가끔 공격이 몸을 그대로 통과하고, 그때마다 집중을 얻습니다.
effects-blessing_reach-name = 확장의 축복
effects-blessing_reach-description = 공격 범위가 넓어지고, 몬스터가 몰려들수록 더 넓어집니다.
effects-blessing_spring-name = 샘물의 축복
effects-blessing_spring-description = 상처가 저절로 아물고, 깊을수록 빨리 아뭅니다.
effects-blessing_tempo-name = 박자의 축복
effects-blessing_tempo-description = 아티팩트가 더 자주 발동하고, 보스가 살아 있으면 더욱 빨라집니다.
effects-blessing_vigour-name = 활력의 축복
effects-blessing_vigour-description = 최대 체력이 늘고, 체력이 거의 가득하면 공격이 강해집니다.
effects-blessing_volley-name = 다발의 축복
effects-blessing_volley-description = 탄환·광선·번개가 하나씩 늘고, 베기는 뒤로 한 번 더 나갑니다. 고리와 장판은 그대로입니다.
effects-blessing_wind-name = 바람의 축복
effects-blessing_wind-description = 더 빨리 달리고, 완벽 회피하면 순풍을 탑니다.

## Elites' affixes

effects-armoured-name = 철갑
effects-splitting-name = 분열
effects-swift-name = 신속
effects-toxic-name = 맹독

## Other effects

effects-burn-name = 화상
effects-chill-name = 냉기
effects-cleanse-name = 정화
effects-coiled-name = 똬리
effects-freed_wolf-name = 풀려난 늑대
effects-freeze-name = 빙결
effects-frostbite-name = 동상
effects-fury-name = 분노
effects-haste-name = 가속
effects-heavy_heart-name = 무거운 마음
effects-jolt-name = 감전
effects-last_life-name = 마지막 목숨
effects-miasma-name = 독기
effects-poison-name = 중독
effects-regrowth-name = 재생
effects-scorch-name = 불길
effects-slow-name = 둔화
effects-stun-name = 기절
effects-tailwind-name = 순풍
effects-uncoil-name = 똬리 풀기
effects-venom-name = 독액
effects-well_fed-name = 포만감

## Heroes

heroes-ranger-name = 순찰자
heroes-ranger-description = 한결같이 숲을 지키는 파수꾼입니다.
heroes-ranger-rule = 카드를 세 장이 아닌 네 장 중에서 고릅니다.
heroes-ranger-dodge-description = 구르기: 몬스터와 공격을 뚫고 몸을 날립니다.
heroes-ranger-dodge-hint = 붉은 표시가 가득 차기 직전에 { $dodge }! 공격을 뚫고 구르세요.
heroes-guardian-name = 수호자
heroes-guardian-description = 느리지만 강인하고 단단합니다.
heroes-guardian-rule = 보호막 1마다 피해가 { $power } 늘어납니다.
heroes-guardian-dodge-description = 쳐내기: 완벽하면 공격자를 기절시키고, 투사체를 되돌리고, 보호막을 얻습니다.
heroes-guardian-dodge-hint = 붉은 표시 안에 서 있다가, 공격이 닿는 순간 { $dodge }! 공격을 쳐내세요.
heroes-dancer-name = 무희
heroes-dancer-description = 연약하지만 날렵하고 마나가 넉넉합니다.
heroes-dancer-rule = 집중을 세 번 더 쌓고 중첩마다 피해가 { $power } 늘지만, 맞으면 모두 잃습니다.
heroes-dancer-dodge-description = 스텝: 짧고 가벼운 회피를 세 번 잇고, 잠시 숨을 고릅니다.
heroes-dancer-dodge-hint = 공격이 닿기 직전마다 { $dodge }! 세 번까지 이어서 피할 수 있습니다.
heroes-wrestler-name = 레슬러
heroes-wrestler-description = 난전 한복판에서 가장 신이 납니다.
heroes-wrestler-rule = 가까운 몬스터마다 피해가 { $power } 늘고 받는 피해가 줄어듭니다.
heroes-wrestler-dodge-description = 잡기: 달려들어 처음 닿은 몬스터를 메쳐 체력의 { $max_hp_damage }만큼 깎습니다.
heroes-wrestler-dodge-hint = 몬스터를 향해 { $dodge }! 붙잡아 메칩니다. 공격이 닿기 직전이 가장 좋습니다.
heroes-trickster-name = 재주꾼
heroes-trickster-description = 공격이 닿는 곳에는 언제나 없습니다.
heroes-trickster-rule = 등을 보인 몬스터에게는 항상 치명타가 터집니다.
heroes-trickster-dodge-description = 속임수: 순간 이동하며, { $duration } 동안 공격을 끄는 분신을 남깁니다.
heroes-trickster-dodge-hint = 공격이 닿기 직전에 { $dodge }! 몬스터들이 분신에게 달려듭니다.
heroes-alchemist-name = 연금술사
heroes-alchemist-description = 지나간 자리마다 엉망으로 만들어 놓습니다.
heroes-alchemist-rule = 화상과 중독이 한 번 더 중첩되고, 죽은 몬스터에게서 번집니다.
heroes-alchemist-dodge-description = 도약: 약병 { $stock }개 중 하나를 떨어뜨려 태우고 중독시킵니다. 약병은 다시 찹니다.
heroes-alchemist-dodge-hint = 공격이 닿기 직전에 { $dodge }! 뛰어오르며 약병을 남깁니다.

## Items

items-amber-name = 호박석
items-amber-description = 태곳적 무언가가 갇혀 있습니다. 변이를 하나 고를 수 있습니다.
items-attack_potion-name = 공격 물약
items-attack_potion-description = 잠시 동안 공격이 훨씬 강해집니다.
items-bomb-name = 폭탄
items-bomb-description = 화면 안의 일반 몬스터를 모두 처치합니다.
items-bark_salve-name = 나무껍질 연고
items-bark_salve-description = 보호막을 얻습니다.
items-frost_jar-name = 겨울 단지
items-frost_jar-description = 주변의 몬스터를 얼립니다.
items-nettle_tea-name = 쐐기풀 차
items-nettle_tea-description = 마나를 회복하고 반격을 바로 준비합니다.
items-wolf_whistle-name = 늑대 호루라기
items-wolf_whistle-description = 4분 동안 함께 싸우는 늑대를 부릅니다.
items-charm-name = 부적
items-charm-description = 다음에 받는 공격을 한 번 막아 줍니다.
items-coins-name = 동전
items-coins-description = 골드를 조금 얻습니다.
items-food-name = 과일 바구니
items-food-description = 체력을 조금 회복합니다.
items-healing_potion-name = 회복 물약
items-healing_potion-description = 체력을 절반 회복합니다. 크게 다치면 자동으로 마십니다.
items-magnet-name = 자석
items-magnet-description = 모든 구슬을 끌어옵니다.

## Modes

modes-standard-name = 기본
modes-standard-description = 버틸수록 몬스터가 불어납니다.
modes-swarm-name = 대군
modes-swarm-description = 작고 약한 몬스터가 수천 마리씩 몰려옵니다.

## Monsters

monsters-slime-name = 슬라임
monsters-slime-description = 납작하게 움츠렸다가 달려듭니다. 떼로 모이면 길을 막습니다.
monsters-darting_slime-name = 날쌘 슬라임
monsters-darting_slime-description = 작고 빠르며 멀리서도 달려듭니다.
monsters-great_slime-name = 왕슬라임
monsters-great_slime-description = 쓰러지면 슬라임 여러 마리로 갈라집니다.
monsters-iron_slime-name = 무쇠 슬라임
monsters-iron_slime-description = 느리지만 묵직하고 단단합니다.
monsters-beholder-name = 비홀더
monsters-beholder-description = 빠르게 다가와 부풀다 터집니다. 다른 몬스터도 폭발에 휘말립니다.
monsters-frost_beholder-name = 서리 비홀더
monsters-frost_beholder-description = 넓게 터지며 닿은 상대를 냉기로 느리게 만듭니다.
monsters-venom_beholder-name = 맹독 비홀더
monsters-venom_beholder-description = 터지면서 독 웅덩이를 남깁니다.
monsters-cactus-name = 선인장
monsters-cactus-description = 거리를 두고 가시를 던집니다. 두 번에 한 번은 이동 방향을 내다보고 노립니다.
monsters-mortar_cactus-name = 박격포 선인장
monsters-mortar_cactus-description = 영웅이 선 자리로 가시를 쏘아 올립니다.
monsters-spread_cactus-name = 가시투성이 선인장
monsters-spread_cactus-description = 가시 세 개를 한꺼번에 던집니다.
monsters-boar-name = 멧돼지
monsters-boar-description = 앞발로 땅을 긁다가 돌진합니다. 나무에 부딪히면 휘청거립니다.
monsters-elder_cap-name = 장로 버섯
monsters-elder_cap-description = 포자를 뿌려 주변 몬스터를 치유하니 먼저 쓰러뜨려야 합니다.
monsters-grub-name = 굼벵이
monsters-grub-description = 땅속으로 안전하게 다가와 발밑에서 솟구칩니다. 그때만 피해를 줄 수 있습니다.
monsters-raccoon-name = 너구리
monsters-raccoon-description = 구슬을 훔쳐 달아납니다. 잡으면 두 배로 돌려받습니다.
monsters-sporeling-name = 꼬마 버섯
monsters-sporeling-description = 혼자 다니는 법이 없고, 갓으로 들이받습니다.
monsters-thornhound-name = 가시 사냥개
monsters-thornhound-description = 무리가 넓게 돌아 양옆에서 좁혀 옵니다.
monsters-wasp-name = 말벌
monsters-wasp-description = 나무와 벽, 물 위를 날아와 멀리서부터 침을 찌릅니다.
monsters-bog_crab-name = 늪게
monsters-bog_crab-description = 커다란 집게로 정면 공격을 막습니다. 집게를 휘두른 직후가 빈틈입니다.
monsters-bog_hag-name = 늪 마녀
monsters-bog_hag-description = 진흙에서 거머리를 불러내고, 달인 약을 내던집니다.
monsters-drowned-name = 물귀신
monsters-drowned-description = 이미 한 번 죽은 몸입니다. 처음 쓰러질 때는 다시 일어납니다.
monsters-leech-name = 거머리
monsters-leech-description = 물리면 발이 무거워집니다.
monsters-lurker-name = 진흙 아가리
monsters-lurker-description = 진흙에 물결이 일면 곧 아가리가 덮칩니다. 올라왔을 때만 피해를 줄 수 있습니다.
monsters-mosquito-name = 모기
monsters-mosquito-description = 떼를 지어 물을 건너고, 옆에서 파고듭니다.
monsters-wisp-name = 도깨비불
monsters-wisp-description = 검은 물 위를 떠다니며 느리고 커다란 불덩이를 뱉습니다.
monsters-bone_hound-name = 해골 사냥개
monsters-bone_hound-description = 무리가 넓게 돌아 양옆에서 좁혀 옵니다.
monsters-cultist-name = 광신도
monsters-cultist-description = 주변 몬스터를 보호하고, 벽 너머에서도 저주를 내립니다.
monsters-frost_imp-name = 서리 임프
monsters-frost_imp-description = 작고 날쌔며, 덮친 상대를 냉기로 느리게 만듭니다.
monsters-gargoyle-name = 가고일
monsters-gargoyle-description = 어떤 벽으로도 막을 수 없습니다. 허공에 멈췄다가 내리꽂힙니다.
monsters-goblin_archer-name = 고블린 궁수
monsters-goblin_archer-description = 가늘고 빠른 화살을 쏩니다. 화살은 벽에 막힙니다.
monsters-shield_knight-name = 방패 기사
monsters-shield_knight-description = 방패를 뚫기 어렵습니다. 달려들기를 기다렸다가 비틀거릴 때 치세요.
monsters-skeleton-name = 해골 병사
monsters-skeleton-description = 아직도 성을 지키는 수비대입니다. 칼을 크게 휘두릅니다.

## Bosses

bosses-golem-name = 골렘
bosses-golem-description = 성질 사나운 이끼투성이 바윗덩이입니다. 돌진하다 나무에 부딪히면 휘청거립니다.
bosses-golem-banner = 골렘이 깨어납니다
bosses-elder_treant-name = 고대 트렌트
bosses-elder_treant-description = 좀처럼 걷지 않습니다. 싸움은 숲이 대신합니다.
bosses-elder_treant-banner = 고대 트렌트가 몸을 일으킵니다
bosses-elder_treant-phase-2-banner = 고대 트렌트가 묘목들을 불러냅니다
bosses-beholder_queen-name = 비홀더 여왕
bosses-beholder_queen-description = 사방을 한눈에 보며, 한자리에 머무는 법이 없습니다.
bosses-beholder_queen-banner = 비홀더 여왕이 눈을 뜹니다
bosses-beholder_queen-phase-2-banner = 비홀더 여왕이 모든 눈을 뜹니다
bosses-obsidian_golem-name = 흑요석 골렘
bosses-obsidian_golem-description = 검은 유리로 된 몸이 칼날처럼 쪼개지고, 땅에 균열을 남깁니다.
bosses-obsidian_golem-banner = 흑요석 골렘이 깨어납니다
bosses-obsidian_golem-phase-2-banner = 흑요석 골렘이 산산이 쪼개집니다
bosses-mountain_golem-name = 태산 골렘
bosses-mountain_golem-description = 마지막 골렘입니다. 갈라지고 불타오르며, 패턴을 둘씩 몰아칩니다.
bosses-mountain_golem-banner = 산이 통째로 깨어납니다
bosses-mountain_golem-phase-2-banner = 산이 갈라집니다
bosses-mountain_golem-phase-3-banner = 산이 불을 뿜습니다
bosses-mire_golem-name = 수렁 골렘
bosses-mire_golem-description = 진흙과 잔해가 뭉친 덩어리입니다. 던지는 것마다 독을 남깁니다.
bosses-mire_golem-banner = 수렁 골렘이 몸을 일으킵니다
bosses-mire_golem-phase-2-banner = 수렁 골렘이 거머리를 쏟아 냅니다
bosses-toad_king-name = 두꺼비 왕
bosses-toad_king-description = 뛰어넘지 못할 물이 없고, 혀는 보기보다 깁니다.
bosses-toad_king-banner = 두꺼비 왕이 행차합니다
bosses-toad_king-phase-2-banner = 두꺼비 왕이 독으로 부풀어 오릅니다
bosses-rotten_treant-name = 썩은 버드나무
bosses-rotten_treant-description = 사방으로 뻗은 뿌리에 물귀신들이 매달려 있습니다.
bosses-rotten_treant-banner = 썩은 버드나무가 꿈틀거립니다
bosses-rotten_treant-phase-2-banner = 썩은 버드나무가 망자들을 풀어놓습니다
bosses-venom_queen-name = 맹독 여왕
bosses-venom_queen-description = 여왕이 나타나는 곳마다 땅이 썩어 들어갑니다.
bosses-venom_queen-banner = 맹독 여왕이 눈을 뜹니다
bosses-venom_queen-phase-2-banner = 맹독 여왕이 독주머니를 터뜨립니다
bosses-hydra-name = 히드라
bosses-hydra-description = 상처를 입을 때마다 머리가 둘씩 늘고, 머리마다 물어뜯습니다.
bosses-hydra-banner = 검은 물에서 히드라가 솟아오릅니다
bosses-hydra-phase-2-banner = 히드라의 머리가 둘 더 돋아납니다
bosses-hydra-phase-3-banner = 히드라의 머리가 일곱이 되었습니다
bosses-frost_golem-name = 서리 골렘
bosses-frost_golem-description = 무너진 망루가 걸어 다닙니다. 내리친 자리는 얼어붙습니다.
bosses-frost_golem-banner = 서리 골렘이 눈을 털고 일어섭니다
bosses-frost_golem-phase-2-banner = 서리 골렘이 우박을 부릅니다
bosses-frost_queen-name = 서리 여왕
bosses-frost_queen-description = 고리는 느리게 퍼지지만, 여왕이 남긴 빙판 탓에 빠져나가기 어렵습니다.
bosses-frost_queen-banner = 서리 여왕이 눈을 뜹니다
bosses-frost_queen-phase-2-banner = 서리 여왕이 신하들을 부릅니다
bosses-warden-name = 마지막 성주
bosses-warden-description = 성채의 주인은 갑옷이 부서질 때까지 방패를 놓지 않습니다.
bosses-warden-banner = 마지막 성주가 검을 듭니다
bosses-warden-phase-2-banner = 마지막 성주가 속박에서 풀려납니다
bosses-rime_treant-name = 상고대 소나무
bosses-rime_treant-description = 안뜰에서 가장 오래된 나무입니다. 솔잎을 날리고 눈을 쏟아 냅니다.
bosses-rime_treant-banner = 상고대 소나무의 껍질이 갈라집니다
bosses-rime_treant-phase-2-banner = 상고대 소나무가 눈을 쏟아 냅니다
bosses-dragon-name = 겨울 용
bosses-dragon-description = 이 땅에 눈을 몰고 온 용입니다. 얼음을 두르고 싸우다가, 끝내 벗어 던집니다.
bosses-dragon-banner = 겨울 용이 둥지로 돌아옵니다
bosses-dragon-phase-2-banner = 용이 얼음 갑옷을 두릅니다
bosses-dragon-phase-3-banner = 얼음 갑옷이 터져 나갑니다

## Events

events-beholder_rush-name = 비홀더 떼가 몰려옵니다
events-closing_ring-name = 포위망이 좁혀 옵니다
events-elite_pack-name = 정예 무리가 쫓아옵니다
events-firing_line-name = 사격 대열이 늘어섭니다
events-slime_stampede-name = 몬스터 떼 폭주!
events-boar_sounder-name = 멧돼지 떼가 덤불을 뚫고 나옵니다
events-fairy_circle-name = 사방에서 버섯이 돋아납니다
events-raccoon_raid-name = 너구리 떼가 구슬을 노립니다
events-wasp_nest-name = 말벌 집이 떨어졌습니다
events-drowned_crew-name = 물귀신 선원들이 뭍에 오릅니다
events-leech_tide-name = 진흙이 거머리로 들끓습니다
events-mosquito_cloud-name = 모기떼가 구름처럼 지나갑니다
events-wisp_lights-name = 물 위로 불빛이 모여듭니다
events-archer_volley-name = 궁수들이 자리를 잡습니다
events-gargoyle_flight-name = 가고일들이 날아오릅니다
events-garrison-name = 수비대가 몰려나옵니다
events-shield_wall-name = 방패 벽이 다가옵니다
