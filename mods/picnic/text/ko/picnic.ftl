# A message is named <kind>-<id>-name or <kind>-<id>-description. This file's own name is free.

artifacts-picnic-bee-name = 호박벌
# What English quotes as {damage}, Fluent quotes as { $damage }.
artifacts-picnic-bee-description = 통통한 벌이 몬스터를 쫓아가 { $damage }의 피해를 주고 끈적이게 합니다.
artifacts-picnic-hive-name = 분주한 벌집
artifacts-picnic-hive-description = 곰이 벌집을 찾아내자 성난 벌이 { $count }마리씩 쏟아져 나옵니다.

effects-picnic-sticky-name = 끈적임

monsters-picnic-jam-name = 잼 슬라임
monsters-picnic-jam-description = 병에서 빠져나오면서 덮개도 챙겼습니다. 닿으면 끈적입니다.

scenes-picnic-meadow-name = 소풍 들판
scenes-picnic-meadow-description = 피나무가 자라는 들판입니다. 잼이 병에서 빠져나왔습니다.
