## Figures on artifacts' cards

figure-dose = 초당 피해
figure-jumps = 연쇄 횟수
figure-victims = 대상 수
figure-execute = 처형 체력 %
figure-bonus = 최대 충전 시
figure-second_damage = 후속 피해량
figure-second_count = 후속 개수
figure-second_radius = 후속 범위
figure-second_period = 후속 주기
figure-monster_speed = 몬스터 속도
figure-monster_evasion = 몬스터 회피율
figure-monster_defence = 몬스터 방어력
figure-monster_power = 몬스터 공격력
figure-extra_shots = 추가 발사
figure-area = 공격 범위
figure-fire_rate = 공격 속도
figure-ripostes = 반격 횟수
