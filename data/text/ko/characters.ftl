# Characters and contracts. Each character has a manner of its own: the badger is blunt, the merchant
# glib, and the owl formal.

## Marl

characters-badger_scout-name = 말 영감
characters-badger_scout-description = 낮에 정찰을 도는 늙은 오소리입니다. 해가 지는 6:00까지 시작 지점 근처에 있습니다.
characters-badger_scout-greeting-1 = 여기서 노닥거리는 동안 저놈이 자네 이름값을 갉아먹고 있어.
characters-badger_scout-greeting-2 = 몰골이 내 무릎 같구먼. 어딘가 샘이 있을 테니 가서 찾아봐.
characters-badger_scout-greeting-3 = 쓰러지는 게 여기까지 울리더군. 그렇게만 하면 해 뜨는 걸 볼지도 몰라.
characters-badger_scout-greeting-4 = 좋은 아침. 어제랑 똑같은 아침이지만, 자네는 기억 못 하겠지.
characters-badger_scout-morning-keyword = 오늘 아침
characters-badger_scout-morning-answer = 이 아침만 백 년째야. 해 뜨고, 놈들 몰려오고, 밤이 되면 또 그 굴뚝새가 울지. 눈치챈 건 우리 셋뿐이고.
characters-badger_scout-three-keyword = 우리 셋
characters-badger_scout-three-answer = 낮에는 나. 큰 놈이 죽은 자리에는 봇짐장수 턱. 그리고 이유를 아는 오시아가 있는데, 해 지기 전엔 안 일어나.
characters-badger_scout-dodging-keyword = 회피
characters-badger_scout-dodging-answer = 다들 너무 일찍 피해. 붉은 게 끝까지 차면 그때 움직여. 하루가 딱 거기서 닳아 있어서, 쑥 빠져나가진다네.
characters-badger_scout-nerve-keyword = 담력
characters-badger_scout-nerve-answer = 느꼈구먼. 하지만 슬라임한테 배울 건 거기까지야. 이빨 달린 놈 앞에 가서 서 봐.
characters-badger_scout-altars-keyword = 제단
characters-badger_scout-altars-answer = 3분마다 하나씩 깨어나. 거기서 기어 나온 놈은 자네 공적을 먹고 사니까, 숨지 말고 달려들어.
characters-badger_scout-golem-keyword = 골렘
characters-badger_scout-golem-answer = 멈출 줄을 몰라. 돌진할 때 나무를 등지고 섰다가 옆으로 비켜.
characters-badger_scout-glades-keyword = 숲
characters-badger_scout-glades-answer = 저 언덕은 내가 어릴 땐 없었어. 그리고 버섯이 둥글게 난 데가 있거든, 문부터 두드리게.
characters-badger_scout-tide-keyword = 밀물
characters-badger_scout-tide-answer = 물소리가 커지면 여울에서 나와. 여기서 나룻배가 종을 울리며 가라앉았는데, 사공들이 아직 일을 안 놨어.
characters-badger_scout-traps-keyword = 함정
characters-badger_scout-traps-answer = 가시 함정은 누가 이겼는지 못 들었어. 놈들을 그 위로 몰아. 나도 여기서 복무했지. 저거 내가 기름칠했네.
characters-badger_scout-warden-keyword = 성주
characters-badger_scout-warden-answer = 길을 살피고 새벽까지 돌아오라 하셨지. 그러니 난 아직 안 늦었어. 만나거든 벽에 돌진하시게 두고, 빨리 끝내 드리게.
characters-badger_scout-dusk-keyword = 해 질 녘
characters-badger_scout-dusk-answer = 자네 시계로 여섯이면 난 들어가. 밤은 삼만 번쯤 봤는데 나아지질 않더군. 남은 빵이나 가져가게.

## Tuck

characters-merchant-name = 턱
characters-merchant-description = 너구리 봇짐장수입니다. 보스를 처치한 제단에 자리를 펴고, 제단이 다시 깨어나면 떠납니다.
characters-merchant-greeting-1 = 물건에 피 떨어져요! 다행히 거기 딱 맞는 걸 팔고 있지요.
characters-merchant-greeting-2 = 오시는 소리 들었습니다. 짤랑짤랑. 제가 제일 좋아하는 손님이죠.
characters-merchant-greeting-3 = 손은 보이는 데 두세요. 두 분 다요.
characters-merchant-greeting-4 = 솜씨 좋으시네요. 제단이 아직 따끈해요. 자, 뭘 드릴까요?
characters-merchant-pitch-keyword = 왜 여기서?
characters-merchant-pitch-answer = 뭔가 막 죽은 자리만큼 안전한 데가 없거든요. 다시 웅웅거리기 시작하면 전 이미 딴 데 있죠.
characters-merchant-stock-keyword = 물건
characters-merchant-stock-answer = 1분마다 바뀝니다. 놈들이 흘린 걸 사촌들이 주워 오거든요. 마음에 안 들면 한바탕하고 다시 오세요.
characters-merchant-cousins-keyword = 사촌들
characters-merchant-cousins-answer = 구슬 들고 튀는 애들요? 모르는 사이입니다. 그래도 한 대 치면 훔친 것보다 많이 뱉어요.
characters-merchant-gold-keyword = 골드
characters-merchant-gold-answer = 쓰세요! 주운 동전은 내일이면 다 손님 금고에 있어요. 제 주머니에 든 것까지요. 오늘이 좋은 점은 그거 하나죠.
characters-merchant-map-keyword = 지도
characters-merchant-map-answer = 사당, 상자, 샘까지 전부 제가 직접 그렸습니다. 잼 자국은 무시하세요.
characters-merchant-morning-keyword = 똑같은 하루
characters-merchant-morning-answer = 말 영감이 떠들었군요. 네, 그 물약 하나를 삼만 번 팔았죠. 영감한텐 비밀인데, 화요일 하루랑 다 바꿔도 좋아요.
characters-merchant-amber-keyword = 호박석
characters-merchant-amber-answer = 새 꼬리 잘 어울리시네요. 끼리끼리 모이는 법이라, 같은 종류를 둘 가지면 셋째는 알아서 찾아옵니다.
characters-merchant-idol-keyword = 우상
characters-merchant-idol-answer = 만지셨군요. 놈들이 다 커진 걸 보니 알겠네요. 전 주인한테도 제가 팔았습니다.
characters-merchant-owl-keyword = 오시아
characters-merchant-owl-answer = 손님 시계로 열, 담력의 사당 옆이요. 숨은 건 다 알아요. 저한테 등잔 기름값이 구십 년 치 밀렸고요.
characters-merchant-debt-keyword = 외상값
characters-merchant-debt-answer = 그 얘길 했어요? 지쳤나 보네요. 기름은 선물이었다고 전해 줘요. 아니, 하지 마요. 자, 이거나 드세요.

## Ossia

characters-owl_scholar-name = 오시아
characters-owl_scholar-description = 올빼미 학자입니다. 10:00에 나와 담력의 사당 옆에서 책을 읽습니다.
characters-owl_scholar-greeting-1 = 해가 떴는데도 아직 계시는군요. 새 책을 시작해야겠습니다.
characters-owl_scholar-greeting-2 = 때가 거의 되었습니다. 어서 물으시지요. 저도 구경하고 싶으니까요.
characters-owl_scholar-greeting-3 = 어두워질 때까지 버티셨군요. 각주에 올려 드리지요. 불빛은 가리지 마십시오.
characters-owl_scholar-book-keyword = 그 책
characters-owl_scholar-book-answer = 오늘의 역사입니다. 사백 권인데 줄거리가 빈약하지요. 달라지는 것은 당신이 처음입니다.
characters-owl_scholar-why-keyword = 왜 오늘인가
characters-owl_scholar-why-answer = 겨울 용은 겨울이 그렇듯 해빙과 함께 죽을 몸이었습니다. 마지막 밤에 성채로 날아가, 새벽을 얼려 버렸지요.
characters-owl_scholar-altars-keyword = 제단
characters-owl_scholar-altars-answer = 용감한 일이 잊히지 않도록 우리가 세웠습니다. 모든 것을 잊는 하루 속에서 굶주렸고, 이제는 사냥을 하지요.
characters-owl_scholar-keepers-keyword = “우리”라니?
characters-owl_scholar-keepers-answer = 그날 밤 성문을 지킨 것이 저였습니다. 늙고 겁먹은 것이 들여보내 달라더군요. 그 뒤로 줄곧 쓰고만 있습니다.
characters-owl_scholar-artifacts-keyword = 아티팩트
characters-owl_scholar-artifacts-answer = 같은 하루를 견디지 못한 짐승들입니다. 부적과 호박석 속에서 잠들었지요. 여기서 나가려고 당신 편에서 싸웁니다.
characters-owl_scholar-dawn-keyword = 새벽
characters-owl_scholar-dawn-answer = 마지막 놈을 쓰러뜨리면 이 땅은 진짜 하루를 얻습니다. 그러고는 다시 얼지요. 백 년이 밀렸으니, 부디 계속 오십시오.
characters-owl_scholar-secret-keyword = 비밀
characters-owl_scholar-secret-answer = 땅마다 턱조차 값을 못 매긴 것이 하나씩 숨어 있습니다. 자, 지도에 표시했습니다. 모서리는 접지 마십시오.
characters-owl_scholar-mountain-keyword = 태산
characters-owl_scholar-mountain-answer = 그저 마저 자고 싶을 뿐입니다. 먼저 갈라지고 다음엔 타오르며, 두 번씩 칩니다. 둘째 일격에 쓸 회피를 남기십시오.
characters-owl_scholar-hydra-keyword = 히드라
characters-owl_scholar-hydra-answer = 원래는 장어였습니다. 백 년 동안 밤마다 두 동강이 나고도, 한 번도 아물 틈이 없었지요.
characters-owl_scholar-dragon-keyword = 겨울 용
characters-owl_scholar-dragon-answer = 얼음을 깨면 얼마나 작은지 보일 겁니다. 빠르게, 그리고 다정하게 하십시오. 아주 오래 겁에 질려 있었으니까요.
characters-owl_scholar-marl-keyword = 말 영감
characters-owl_scholar-marl-answer = 자기가 자리를 지켰다면 성문이 버텼으리라 믿지요. 저는 그리 믿게 두었습니다. 진짜 아침이 오면 말할 생각입니다.

## Contracts

contracts-nerve-name = 담력 시험
contracts-nerve-description = 완벽 회피를 5회 하세요.
contracts-cull-name = 솎아 내기
contracts-cull-description = 몬스터를 200마리 처치하세요.
contracts-trophy-name = 전리품
contracts-trophy-description = 정예를 2마리 처치하세요.
contracts-pilgrim-name = 순찰
contracts-pilgrim-description = 명소를 두 번 이용하세요.
contracts-harvest-name = 이삭줍기
contracts-harvest-description = 구슬로 경험치를 60 모으세요.
contracts-riposte-name = 마지막 한마디
contracts-riposte-description = 반격을 6회 하세요.
contracts-untouched-name = 취급 주의
contracts-untouched-description = 한 번도 맞지 마세요.
contracts-giant-name = 선주문
contracts-giant-description = 시간 안에 다음 보스를 처치하세요.
contracts-rooted-name = 부동심
contracts-rooted-description = 회피하지도, 맞지도 마세요.
contracts-focus-name = 맑은 정신
contracts-focus-description = 집중을 5중첩까지 모으세요. 2중첩 이하일 때만 맺을 수 있습니다.
