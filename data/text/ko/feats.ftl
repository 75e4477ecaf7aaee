# Feats and outfits.


## Journey

feats-apprentice-name = 견습생
feats-apprentice-description = 시련 첫걸음을 마치세요.
feats-first_morning-name = 첫 아침
feats-first_morning-description = 결과와 상관없이 도전을 한 번 마치세요.
feats-the_same_morning-name = 똑같은 아침
feats-the_same_morning-description = 도전을 두 번 마치세요. 명소의 자리는 매번 바뀝니다.
feats-back_on_your_feet-name = 다시 일어서기
feats-back_on_your_feet-description = 도전을 세 번 마치세요. 쓴 골드까지 모두 저금됩니다.
feats-creature_of_habit-name = 습관의 동물
feats-creature_of_habit-description = 도전을 네 번 마치세요. 다른 아티팩트로 시작해 보세요.
feats-from_the_ashes-name = 잿더미에서
feats-from_the_ashes-description = 도전을 다섯 번 마치세요. 설정의 보조 기능을 써도 업적은 얻습니다.
feats-see_the_dusk-name = 해 질 녘
feats-see_the_dusk-description = 6:00까지 버티세요.
feats-under_the_moon-name = 달빛 아래
feats-under_the_moon-description = 12:00까지 버티세요.
feats-first_dawn-name = 첫 새벽
feats-first_dawn-description = 숲에서 승리하세요.
feats-clear_water-name = 맑은 물
feats-clear_water-description = 늪에서 승리하세요.
feats-the_thaw-name = 해빙
feats-the_thaw-description = 성채에서 승리하세요.
feats-common_ground-name = 모두의 아침
feats-common_ground-description = 모두가 같은 지도를 쓰는 일일 도전에서 6:00까지 버티세요.
feats-sterner_stuff-name = 더 단단하게
feats-sterner_stuff-description = 위험도 1 이상에서 승리하세요.
feats-tried_by_fire-name = 불로 단련되어
feats-tried_by_fire-description = 위험도 2 이상에서 승리하세요.
feats-the_worst_of_it-name = 최악의 하루
feats-the_worst_of_it-description = 위험도 5에서 승리하세요.
feats-overtime-name = 연장전
feats-overtime-description = 18:00까지 버티세요. 승리한 뒤에도 계속할 수 있습니다.
feats-tried_and_true-name = 시련을 넘어
feats-tried_and_true-description = 서로 다른 시련 세 개를 마치세요.
feats-a_month_of_dawns-name = 서른 번의 새벽
feats-a_month_of_dawns-description = 서른 번 승리하세요.

## Nerve

feats-by_a_whisker-name = 간발의 차
feats-by_a_whisker-description = 완벽 회피를 하세요. 붉은 표시가 다 차는 순간에 피하면 됩니다.
feats-in_the_zone-name = 몰입
feats-in_the_zone-description = 집중을 5중첩 모으세요. 슬라임은 3중첩까지만 줍니다.
feats-never_there-name = 거기 없었다
feats-never_there-description = 한 번도 맞지 않고 완벽 회피를 25회 이어 가세요.
feats-answer_back-name = 말대꾸
feats-answer_back-description = 한 도전에서 반격을 40회 하세요. 발밑의 고리가 찼을 때 완벽 회피를 하면 됩니다.
feats-thread_the_needle-name = 바늘구멍
feats-thread_the_needle-description = 한 도전에서 투사체 25개를 완벽 회피하세요.
feats-not_a_scratch-name = 털끝 하나
feats-not_a_scratch-description = 골렘이 일어난 뒤로 한 번도 맞지 않고 처치하세요.
feats-glass_heart-name = 유리 심장
feats-glass_heart-description = 4분 동안 한 번도 맞지 마세요.
feats-flat_footed-name = 제자리걸음
feats-flat_footed-description = 회피를 한 번도 하지 않고 첫 보스를 처치하세요.
feats-clean_hands-name = 깨끗한 손
feats-clean_hands-description = 한 도전에서 보스 셋을 각각 한 번도 맞지 않고 처치하세요.
feats-ghost_story-name = 유령 이야기
feats-ghost_story-description = 한 번도 맞지 않고 완벽 회피를 75회 이어 가세요.
feats-second_nature-name = 제2의 천성
feats-second_nature-description = 모든 도전을 합쳐 완벽 회피를 5,000회 하세요.

## Hunt

feats-stone_breaker-name = 바위 깨기
feats-stone_breaker-description = 보스를 처치하세요. 보스가 살아 있는 동안 점수가 줄어듭니다.
feats-no_time_to_lose-name = 지체 없이
feats-no_time_to_lose-description = 3:00이 되기 전에 보스를 처치하세요. 전쟁 뿔피리로 일찍 부를 수 있습니다.
feats-big_game-name = 큰 사냥감
feats-big_game-description = 한 도전에서 정예를 15마리 처치하세요.
feats-the_long_road-name = 머나먼 길
feats-the_long_road-description = 모든 도전을 합쳐 보스를 20번 처치하세요.
feats-stop_thief-name = 도둑 잡아라
feats-stop_thief-description = 모든 도전을 합쳐 너구리를 50마리 잡으세요. 훔친 것보다 많이 돌려줍니다.
feats-swatter-name = 파리채
feats-swatter-description = 모든 도전을 합쳐 곤충을 40,000마리 처치하세요. 늪에 득실거립니다.
feats-laid_to_rest-name = 영면
feats-laid_to_rest-description = 모든 도전을 합쳐 언데드를 50,000마리 처치하세요.
feats-against_the_tide-name = 대군에 맞서
feats-against_the_tide-description = 대군 방식의 한 도전에서 몬스터를 15,000마리 처치하세요.
feats-naturalist-name = 박물학자
feats-naturalist-description = 서로 다른 몬스터와 보스 40종을 처치하세요.
feats-undisputed-name = 통합 챔피언
feats-undisputed-description = 서로 다른 보스 15종을 처치하세요.
feats-dawnbringer-name = 새벽을 여는 자
feats-dawnbringer-description = 모든 도전을 합쳐 몬스터를 백만 마리 처치하세요.

## Builds

feats-better_together-name = 함께라면
feats-better_together-description = 조합을 만드세요. 카드 아래쪽에 조합법이 있습니다.
feats-perfect_storm-name = 완벽한 폭풍
feats-perfect_storm-description = 조합 세 개를 한꺼번에 가지세요.
feats-the_whole_book-name = 조합 대전
feats-the_whole_book-description = 서로 다른 조합 열 가지를 각각 가진 채 도전을 마치세요.
feats-journeyman-name = 숙련공
feats-journeyman-description = 숙련을 하나 고르세요. 최고 레벨의 공격에 나옵니다.
feats-polymath-name = 팔방미인
feats-polymath-description = 모두 합쳐 서로 다른 숙련 30가지를 가진 채 도전을 마치세요.
feats-bad_blood-name = 나쁜 피
feats-bad_blood-description = 독 변이 세 개를 한꺼번에 가지세요.
feats-trial_and_error-name = 시행착오
feats-trial_and_error-description = 모두 합쳐 서로 다른 변이 20가지를 가진 채 도전을 마치세요.
feats-slow_burn-name = 타오르는 몸
feats-slow_burn-description = 화염 변이 세 개를 한꺼번에 가지세요.
feats-menagerie-name = 동물 식구
feats-menagerie-description = 동료 변이 세 개를 한꺼번에 가지세요.
feats-chimera-name = 키메라
feats-chimera-description = 변이 열두 개를 한꺼번에 가지세요.
feats-not_today-name = 오늘은 아니야
feats-not_today-description = 죽었다가 되살아나세요.
feats-plain_fare-name = 소박한 차림
feats-plain_fare-description = 조합 없이 한 도전에서 보스 셋을 처치하세요.

## Heroes

feats-spoilt_for_choice-name = 고르는 재미
feats-spoilt_for_choice-description = 순찰자로 레벨 30에 오르세요.
feats-return_to_sender-name = 반송
feats-return_to_sender-description = 수호자로 한 도전에서 투사체 40개를 쳐 내세요.
feats-encore-name = 앙코르
feats-encore-description = 무희로 집중을 8중첩 모으세요.
feats-main_event-name = 메인 이벤트
feats-main_event-description = 레슬러로 한 도전에서 몬스터 100마리를 메치세요.
feats-smoke_and_mirrors-name = 눈속임
feats-smoke_and_mirrors-description = 재주꾼으로 보스가 일어난 뒤 한 번도 맞지 않고 처치하세요.
feats-field_work-name = 현장 조사
feats-field_work-description = 연금술사로 몬스터 30마리에 둘러싸이세요.
feats-many_faces-name = 여섯 얼굴
feats-many_faces-description = 서로 다른 영웅 여섯으로 승리하세요.

## World

feats-small_talk-name = 말 붙이기
feats-small_talk-description = 인물에게 낱말 하나를 물어보세요. 시작 지점 근처에 한 명 있습니다.
feats-worth_the_walk-name = 걸은 보람
feats-worth_the_walk-description = 한 도전에서 명소를 세 번 이용하세요. 본 명소는 지도에 나옵니다.
feats-word_of_honour-name = 약속은 약속
feats-word_of_honour-description = 계약을 하나 완수하세요.
feats-in_demand-name = 믿을 만한 사람
feats-in_demand-description = 한 도전에서 계약을 여섯 번 완수하세요.
feats-the_small_print-name = 깨알 글씨
feats-the_small_print-description = 서로 다른 계약 열 가지를 완수하세요.
feats-night_school-name = 야학
feats-night_school-description = 올빼미에게 무엇이든 물어보세요. 밤에만 나옵니다.
feats-the_whole_story-name = 이야기의 전말
feats-the_whole_story-description = 서로 다른 대답 30가지를 들으세요. 한 인물의 말이 다른 인물의 낱말을 엽니다.
feats-off_the_map-name = 지도 밖으로
feats-off_the_map-description = 비밀 명소를 찾아 이용하세요.
feats-no_stone_unturned-name = 샅샅이
feats-no_stone_unturned-description = 세 전장의 비밀 명소를 모두 이용하세요.
feats-heavy_purse-name = 두둑한 주머니
feats-heavy_purse-description = 한 도전에서 750 골드를 버세요.

## Outfits

outfits-ranger_autumn-name = 가을 망토
outfits-ranger_autumn-description = 단 하루치 낙엽으로 지었습니다.
outfits-ranger_dawn-name = 첫 햇살
outfits-ranger_dawn-description = 수탉보다 자주 해를 불러온 이를 위한 옷입니다.
outfits-guardian_moss-name = 묵은 이끼
outfits-guardian_moss-description = 아주 오랫동안 한자리를 지켰습니다.
outfits-guardian_gilded-name = 금빛 갑옷
outfits-guardian_gilded-description = 성주의 의장 갑옷입니다. 찌그러진 자국도 그대로입니다.
outfits-dancer_lotus-name = 연꽃
outfits-dancer_lotus-description = 늪에서 나온 것 중 유일하게 깨끗합니다.
outfits-dancer_midnight-name = 한밤
outfits-dancer_midnight-description = 너무 늦게까지 춤을 춰서 밤하늘이 묻었습니다.
outfits-wrestler_tiger-name = 호랑이 가면
outfits-wrestler_tiger-description = 호랑이는 비겼다고 주장합니다.
outfits-wrestler_champion-name = 챔피언
outfits-wrestler_champion-description = 도전자 열다섯, 재시합 요청은 없었습니다.
outfits-trickster_harlequin-name = 어릿광대
outfits-trickster_harlequin-description = 방울을 저렇게 달고도 발소리가 없습니다.
outfits-trickster_ninetails-name = 구미호
outfits-trickster_ninetails-description = 여덟 개는 미끼입니다.
outfits-alchemist_bogwitch-name = 늪 마녀 옷
outfits-alchemist_bogwitch-description = 더는 입을 일 없는 마녀에게 빌렸습니다.
outfits-alchemist_starlight-name = 별빛
outfits-alchemist_starlight-description = 마지막 별 하나까지 계산한 조합법입니다.
