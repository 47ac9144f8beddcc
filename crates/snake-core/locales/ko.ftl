### Korean. Written by a language model.
### Address: polite haeyo-che in sentences, nouns in labels and goals. No particle that depends on
### the final sound follows an argument: a colon or a fixed noun stands between.
### Glossary: snake 뱀 (the game: 스네이크), fruit 과일, twist 변형, rule 규칙, rival 라이벌, bot 봇,
### autopilot and pilot 자동 조종, ghost 고스트, replay 리플레이, maker 제작자, mark 과제, star 별,
### move 걸음 (칸 in speeds), turn 회전, round 라운드, match 매치, seat 자리, host 방장, lobby 대기실, plate 발판,
### gate 관문, door 문, key of a door 열쇠, patrol 경비, beat 순찰로, party 파티, daily 일일 도전,
### streak 연속, level 레벨, board 보드, segment 마디, cell 칸, shed skin 허물, look 스킨,
### piece 요소, score table 순위표, best 최고 기록.

language-name = 한국어

## Everywhere

back = 뒤로
cancel = 취소
quit = 종료
menu = 메뉴
page-of = { $page }/{ $pages } 페이지

## Language

language = 언어
language-automatic = 자동
language-chosen = 사용 중

## Menus

list = { $first }, { $next }
sentences = { $first } { $next }
game-title = 스네이크
state-ready = 준비
score = 점수
best = 최고
start = 시작
swipe-to-start = 밀어서 시작
home-keys = 오른쪽 키나 Enter로 시작
home-play = 플레이
campaign = 캠페인
daily = 일일 도전
party = 파티
online = 온라인
home-host-or-join = 방 만들기·참가
home-join-again = 다시 참가
create = 만들기
home-draw = 레벨 그리기
continue = 이어하기
board-and-twists = 보드와 변형
records = 기록
options = 설정
home-host = 방 만들기
home-host-help = 친구들이 각자의 기기로 참가해요
home-join = 방 참가하기
home-join-help = 방장 화면의 주소와 코드로 참가해요
home-continue-round = { $round }라운드 이어하기
home-continue-score = { $score }점 이어하기
home-daily-best = 최고 { $score }, { $streak }일 연속
home-daily-new = 새 도전
home-daily-streak = 새 도전, { $streak }일 연속
home-daily-no-score = 점수 없음, { $streak }일 연속
players-count = { $count }인
rivals-count = 라이벌 { $count }
home-saved-daily = 일일 도전 { $date }
home-saved-race = 대결, { $score }점
board-tiny = 초소형
board-small = 소형
board-classic = 클래식
board-large = 대형
board-huge = 초대형
board-fit = 화면 가득
board = 보드
board-open-help = { $size } 크기의 빈 보드
open-boards = 빈 보드
your-levels = 내 레벨
levels = 레벨
board-refused = 고를 수 없어요: { $cause }.
create-new = 새 레벨
create-remove-or-restore = 레벨 삭제 또는 복원
create-copy = 복사해서 만들기
create-remove-title = 레벨 삭제
create-remove = 삭제하기
create-restore = 복원하기
create-removed = 삭제한 레벨
draft-title = 저장 안 된 레벨
draft-question = 그리던 ‘{ $title }’ 레벨이 저장되지 않았어요.
draft-carry-on = 계속 편집
draft-discard = 버리기
draft-later = 나중에
stars-of = 별 { $stars }/{ $all }
map-title = 캠페인: 별 { $stars }/{ $all }
map-next-look = 별 { $stars }개 보상: { $look } 스킨
map-kept-stars = 별 { $kept }개는 지도에서 빠진 레벨에서 얻었어요
ending = 엔딩
ending-help = 지금까지의 성적
map-world-shut = { $world }: 별 { $stars }개 필요
map-earn = 별을 { $count }개 더 모으세요
full-stop = { $sentence }.
map-maker = 제작자: { $result }.
race-best = 내 기록과 대결
race-best-help = 같은 과일 배치로 고스트와 겨뤄요
race-best-none = 먼저 이 규칙으로 기록을 세우세요
party-help = 세 라운드를 먼저 이기면 매치 승리
party-too-few = 플레이어나 라이벌을 추가하세요
people = 이름과 색상
people-too-few = 여럿이 할 때 쓸 수 있어요
online-game = 게임 설정
allow-autopilot = 자동 조종 허용
allow-autopilot-help = 참가자가 뱀을 자동 조종에 맡길 수 있어요
no-rivals = 라이벌이 없어요
rules-on = { $count }개 켬
twists = 변형
more-rules = 세부 규칙
player-number = 플레이어 { $number }
type-name = 이름 입력
colour-number = 색상 { $number }
speed-help = 1초에 { $speed }칸 이동
bots = 봇
bots-help = --bot으로 지정한 봇 중 몇 개를 쓸지 정해요
seats = 자리
seats-help = 플레이할 사람 수
tour-levels = 레벨 순회
tour-levels-help = 라운드마다 레벨이 바뀌어요
value-skipped = 건너뛰었어요: { $cause }.
unfit-length = 길이({ $value })가 { $board } 보드에 맞지 않아요. { $least }~{ $most } 사이로 정하세요
unfit-obstacles = 장애물 수({ $value })가 { $board } 보드에 맞지 않아요. { $least }~{ $most } 사이로 정하세요
unfit-snakes = 뱀 { $count }마리는 너무 많아요. 최대 { $most }마리이니 라이벌을 줄이세요
unfit-start = { $board } 보드에는 { $length }마디 뱀 { $count }마리를 놓을 공간이 없어요. 보드를 키우거나 길이 또는 상대 수를 줄이세요
unfit-players = 플레이어가 0명이에요. 플레이어나 봇을 추가하세요
format-outlast = 끝까지 살아남거나 먼저 20점을 얻으면 승리
format-brawl = 2분 승부. 죽으면 과일이 되었다가 부활해요
format-shrink = 한 마리만 남을 때까지 가장자리가 좁혀 와요
format-trails = 과일이 없고, 꼬리는 제자리에 남아요
rule-wrap = 경계 통과
rule-wrap-help = 가장자리가 반대편과 이어져요
rule-no-self-collision = 몸 통과
rule-no-self-collision-help = 자기 몸을 지나갈 수 있어요
rule-invincible = 무적
rule-invincible-help = 죽지 않고 후진도 돼요. 기록은 남지 않아요
rule-accelerate = 가속
rule-accelerate-help = 점수가 오를수록 빨라져요
rule-bonus = 보너스 과일
rule-bonus-help = 가끔 5점짜리 별이 잠깐 나타나요
rule-growing-walls = 늘어나는 벽
rule-growing-walls-help = 먹을 때마다 벽이 생겨요
rule-portals = 포털
rule-portals-help = 두 칸이 서로 이어져요
rule-poison = 독
rule-poison-help = 먹으면 3점과 3마디를 잃어요
rule-same-fruit = 과일 고정
rule-same-fruit-help = 시드가 같으면 어느 길로 가도 과일 위치가 같아요
rule-moving-fruit = 움직이는 과일
rule-moving-fruit-help = 과일이 떠다니며 튕겨요. 길목을 노리세요
rule-swap-ends = 앞뒤 전환
rule-swap-ends-help = 과일을 먹으면 꼬리가 머리가 돼요
rule-shedding = 허물벗기
rule-shedding-help = 과일 4개마다 몸의 뒤쪽 절반이 벽으로 남아요
rule-length = 시작 길이
rule-length-help = 시작할 때의 마디 수
rule-food = 과일 수
rule-food-help = 보드에 한 번에 놓이는 과일 수
rule-obstacles = 장애물
rule-obstacles-help = 시작할 때 무작위로 놓이는 벽
rule-players = 플레이어
rule-players-help = 키보드나 패드로 직접 조종하는 뱀
rule-rivals = 라이벌
rule-rivals-help = 컴퓨터가 조종하는 뱀
rule-goal = 목표
rule-goal-help = 승리 점수. 0이면 보드를 다 채울 때까지
rule-speed = 속도
rule-speed-help = 1초에 가는 칸 수: 0.5~1000 또는 slow, normal, fast
rule-difficulty = 난이도
rule-difficulty-help = 라이벌의 실력
rule-rules = 기본 규칙
rule-rules-help = Battlesnake는 체력이 있고, 박치기는 긴 뱀이 이겨요
rule-format = 모드
rule-format-help = 라운드 진행 방식과 승리 조건
choice-auto = 자동
choice-easy = 쉬움
choice-normal = 보통
choice-hard = 어려움
choice-expert = 고수
choice-classic = 클래식
choice-battlesnake = Battlesnake
choice-outlast = 서바이벌
choice-brawl = 난투
choice-shrink = 축소
choice-trails = 궤적
choice-meadow = 초원
choice-candy = 사탕
choice-paper = 종이
choice-midnight = 한밤
choice-lcd = LCD
choice-contrast = 고대비
choice-dunes = 사막
choice-lagoon = 산호섬
choice-glacier = 빙하
choice-temple = 신전
choice-ember = 화산
choice-neon = 네온
choice-red = 빨강
choice-orange = 주황
choice-yellow = 노랑
choice-green = 초록
choice-teal = 청록
choice-cyan = 하늘
choice-blue = 파랑
choice-purple = 보라
choice-pink = 분홍
choice-brown = 갈색
choice-white = 하양
choice-black = 검정
choice-stripes = 줄무늬
choice-coral = 산호
choice-rainbow = 무지개
choice-gold = 황금
quit-game = 게임 종료
theme = 테마
own-look = 뱀 스킨
own-look-help = 캠페인에서 별을 모으면 스킨이 늘어나요
volume = 음량
volume-off = 소리가 꺼져 있어요
no-sound-device = 소리 장치를 찾지 못했어요
name = 이름
name-help = 기록과 온라인 친구에게 표시돼요
keys = 키 설정
sound = 소리
sound-help = 먹을 때, 부딪힐 때, 이길 때의 효과음
auto-restart = 자동 재시작
auto-restart-help = 죽으면 바로 새 게임을 시작해요
autopilot = 자동 조종
autopilot-help = 컴퓨터가 대신 해요. 기록은 남지 않아요
show-path = 경로 표시
show-path-help = 자동 조종이 가려는 길을 보여 줘요
reduced-motion = 동작 줄이기
reduced-motion-help = 뱀만 움직여요
ascii = ASCII만 사용
ascii-help = 블록 문자가 안 나오는 터미널용
fullscreen = 전체 화면
fullscreen-help = 게임을 화면 가득 표시해요
touch-pad = 화면 패드
touch-pad-help = 화살표를 눌러서도 조종할 수 있어요
vibration = 진동
vibration-help = 먹거나 부딪힐 때 진동해요
player = 플레이어
name-cut = 이름은 { $limit }자까지라서 이렇게 줄였어요: { $name }
name-empty = 이름을 한 글자 이상 입력하세요
your-name = 내 이름
name-limit = 최대 { $limit }자
name-save = 저장
key-press = 새 키를 누르세요
key-swapped = 키가 겹쳐서 ‘{ $action }’ 키를 바꿨어요: { $key }
spelling-help = 위·아래: 글자, 오른쪽: 추가, 왼쪽: 삭제, A: 완료
keys-more = 키 더 보기
keys-reset = 모든 키 초기화
keys-usual = 이미 기본 설정이에요
key-help = 선택한 뒤 새 키를 누르세요
key-up = 위
key-down = 아래
key-left = 왼쪽
key-right = 오른쪽
action-pause = 시작, 일시정지
restart = 재시작
faster = 빠르게
slower = 느리게
action-continue = 이어하기, 복사
action-watch = 리플레이 보기
action-rename = 기록에 이름 넣기
action-step-back = 한 걸음 뒤로
action-step-on = 한 걸음 앞으로
action-dash = 대시(꾹)
action-race = 고스트와 대결
action-gif = GIF 저장
action-of-player = { $action } ({ $number }P)
key-space = Space
key-refused = 쓸 수 없는 키예요. 다른 키를 누르세요
key-arrows = 방향키
key-keypad = 숫자패드
steer-no-keys = 키는 설정에서 볼 수 있어요
steer-with = 조종: { $keys }
steer-with-any = 조종: { $keys } 또는 { $last }
key-missing = ‘{ $action }’ 키가 없어요. 설정 > 키 설정에서 지정하세요
either = { $one } 또는 { $other }
key-does = { $key } { $does }
records-none = 아직 기록이 없어요
unfinished = 하던 게임
records-campaign-help = 레벨별 최고 기록
records-daily-help = 날짜별 최고 기록
records-last = 지난 게임 보기
cleared-tables = 비운 순위표
cleared-tables-help = 골라서 복원해요
open-file = 파일 열기
open-file-help = 리플레이 또는 레벨
unfinished-none = 하던 게임이 없어요
unfinished-limit = { $most }개를 넘으면 가장 적게 진행한 게임이 끝나요
records-stars-watch = 별 { $count }개. 선택하면 재생해요
records-no-replay = 리플레이가 없어요
stars-count = 별 { $count }개
table-restore = 기록 { $count }개 복원
records-replay-gone = 리플레이가 사라졌어요
records-stepped = 멈춰 가며 한 게임. 선택하면 재생해요
records-watch = 선택하면 재생해요
moves-count = { $count }걸음
table-race = 최고 기록과 대결
table-clear = 순위표 비우기
table-clear-question = 이 순위표를 비울까요?
table-clear-help = { $table }. ‘기록’에서 복원할 수 있어요.
table-clear-yes = 비우기
daily-date = 일일 도전 { $date }
party-of = { $count }인 파티
twists-count = 변형 { $count }개
export = 데이터 내보내기
export-help = 모든 진행 상황을 파일 하나에 담아요
import = 데이터 가져오기
import-help = 지금의 진행 상황에 더해져요
import-none = 다운로드나 문서 폴더에 데이터 파일이 없어요
import-other = 다른 파일
import-other-help = 경로를 입력하거나 붙여 넣으세요
import-empty = 먼저 파일 경로를 입력하거나 붙여 넣으세요
import-file = 파일
import-example = 예: ~/Desktop/snake.zip
import-button = 가져오기
import-failed = { $path } 파일을 가져올 수 없어요: { $cause }
export-failed = 내보내지 못했어요: { $cause }
export-done = { $place }에 내보냈어요
copied = 복사했어요
no-clipboard = 여기서는 클립보드를 쓸 수 없어요
pad-disconnected = 패드 연결이 끊겼어요
warnings-at-exit = { $warning } (외 { $more }건, 종료할 때 표시)
warnings-more = { $warning } (외 { $more }건)

## Play

too-small = 화면이 작음
keys-back = Esc 뒤로
keys-move = 방향키 이동
keys-choose = Enter 선택
keys-quit = { $key } 종료
new-best = 신기록!
not-counting = 기록 안 됨
slowed-to = { $pace } 속도
tap-to-start = 탭해서 시작
enter-to-start = Enter로 시작
steer-to-start = 움직이면 시작
state-get-ready = 준비하세요
state-paused = 일시정지
state-match-over = 매치 종료
game-over = 게임 오버
state-round-over = 라운드 종료
state-not-counted = 기록 안 됨
state-slowed = 감속 중
state-playing = 게임 중
state-watching = 관전 중
does-speed = 속도
does-pause = 멈춤
roll-call = 키를 눌러 내 뱀을 찾아보세요
keys-pause = Esc 멈춤
does-take-over = 직접 조종
does-path = 경로
does-concede = 기권
does-restart = 재시작
does-dash = 대시
does-autopilot = 자동 조종
keys-editor = Esc 편집기
state-won = 승리
state-back-soon = 곧 부활
state-crashed = 충돌
figure-move = 걸음
figure-length = 길이
figure-speed = 속도
seconds-short = { $seconds }초
figure-time = 시간
name-and-wins = { $name } ({ $wins })
figure-rounds = 승수
figure-round = 라운드
figure-lead = 리드
figure-health = 체력
figure-bonus = 보너스
figure-missed = 실패
figure-time-star = 별 제한
figure-moves-left = 남은 걸음
figure-star = 별
figure-fruit = 과일
figure-keys-left = 남은 열쇠
figure-may-eat = 과일 한도
figure-turns-left = 남은 회전
figure-clockwise = 시계 방향
figure-yes = 유지
figure-no = 실패
figure-trips-left = 남은 포털
figure-crossings-left = 남은 통과
figure-ahead = 점수 차
goal-beat-rival = 라이벌보다 먼저 { $points }점 얻기
goal-beat-rivals = 가장 먼저 { $points }점 얻기
goal-score = { $points }점 얻기
goal-fruit = 과일 모두 먹기
goal-exit = 출구로 나가기
goal-score-exit = { $points }점 얻고 출구로 나가기
goal-survive = { $seconds }초 버티기
goal-outlast-rival = 라이벌보다 오래 버티기
goal-outlast-rivals = 끝까지 살아남기
figure-exit = 출구
figure-exit-open = 열림
figure-exit-at = { $points }점
figure-rivals = 라이벌
star-seconds = { $count }초 안에 클리어
star-moves = { $count }걸음 안에 클리어
star-keys = 열쇠 { $count }개 남기기
star-few-fruits =
    { $count ->
        [0] 과일 먹지 않기
       *[other] 과일 { $count }개 이하로 먹기
    }
star-turns =
    { $count ->
        [0] 회전하지 않기
        [1] 한 번만 회전하기
       *[other] { $count }번 이하로 회전하기
    }
star-clockwise = 시계 방향으로만 회전하기
star-portals =
    { $count ->
        [0] 포털 쓰지 않기
        [1] 포털 한 번만 쓰기
       *[other] 포털 { $count }번 이하로 쓰기
    }
star-edges =
    { $count ->
        [0] 가장자리 넘지 않기
        [1] 가장자리 한 번만 넘기
       *[other] 가장자리 { $count }번 이하로 넘기
    }
star-lead = { $count }점 차 이상으로 이기기
star-full-speed = 원래 속도로 { $task }
daily-moving = { $board } + 움직이는 과일
daily-bonus-walls = { $board } + 보너스 과일·늘어나는 벽
daily-swap = { $board } + 앞뒤 전환
daily-portals-poison = { $board } + 포털·독
daily-shedding = { $board } + 허물벗기
daily-bonus-moving = { $board } + 보너스 과일·움직이는 과일
daily-walls = { $board } + 늘어나는 벽
daily-portals-swap = { $board } + 포털·앞뒤 전환
daily-bonus-poison = { $board } + 보너스 과일·독
daily-moving-shedding = { $board } + 움직이는 과일·허물벗기
daily-walls-portals = { $board } + 늘어나는 벽·포털
daily-bonus-swap = { $board } + 보너스 과일·앞뒤 전환
daily-poison-shedding = { $board } + 독·허물벗기
daily-aim-survive = { $seconds }초 버티며 최대한 많이 먹기
daily-aim-score = 최소 걸음으로 { $points }점 얻기
daily-survive = { $title }, { $seconds }초 버티기
daily-score = { $title }, { $points }점 얻기
daily-title = 일일 도전: { $title }
campaign-title = { $place }: { $title }
goal-outlast-others = 끝까지 살아남기
goal-outlast-or-score = 끝까지 살아남거나 { $points }점 얻기
match-aim = { $goal }. { $rounds }선승제.
round-number = { $round }라운드
maker-to-beat = 깨야 할 제작자 기록: { $result }
maker-proof = 클리어할 수 있는 레벨이에요. 제작자 기록: { $result }
maker-race = 제작자 기록({ $result })과 대결
ghost-won-in = { $result } 만에 클리어한 고스트와 대결
ghost-scored = { $score }점을 얻은 고스트와 대결
swipe-to-steer = 밀어서 조종
player-controls = { $name }: { $controls }
player-tag = { $name } { $controls }
controls-swipes = 밀기
controls-pad = 패드 { $number }
controls-none = 키 부족
roll-call-answer = { $name } 등장!
got-it = 알겠어요
ok = 확인
resume = 계속
next = 다음
go-on = 계속
next-level = 다음 레벨
try-again = 다시 시도
again = 다시
next-round = 다음 라운드
play-again = 한 판 더
pause = 멈춤
concede = 기권
to-editor = 편집기
no-ghost = 고스트 끔
race-maker = 제작자와 대결
help = 도움말
take-over = 직접 조종
race-it = 대결
watch-replay = 리플레이
full-speed = 원래 속도
show-me = 공략 보기
daily-best = 내 최고 기록: { $moves }걸음에 { $score }점
share = 공유
copy = 복사
uncounted-piloted = 자동 조종을 써서 이 게임은 기록되지 않아요
uncounted-invincible = 무적 게임은 기록되지 않아요
uncounted-trial = 테스트 플레이는 기록되지 않아요
uncounted-rules = 규칙 변경: 별은 1개까지, 최고 기록 제외
slowed-no-star = { $pace } 속도: 시간 과제와 최고 기록 제외
slowed-no-best = { $pace } 속도: 최고 기록 제외
was-slowed-no-star = 감속 사용: 시간 과제와 최고 기록 제외
was-slowed-no-best = 감속 사용: 최고 기록 제외
uncounted-stars = 별은 캠페인에서만 저장돼요
lesson-fruit = 배치된 과일
lesson-fruit-help = 미리 놓인 과일이에요. 먹으면 다시 생기지 않아요.
lesson-exits = 출구
lesson-exits-help = 들어가면 클리어! 점수를 채워야 열리는 출구도 있어요.
lesson-keys = 열쇠와 문
lesson-keys-help = 열쇠를 주우면 같은 모양의 문이 열리고 다시 닫히지 않아요.
lesson-plates = 발판과 관문
lesson-plates-help = 몸이나 허물이 발판 위에 있는 동안 관문이 열려요.
lesson-patrols = 경비
lesson-patrols-help = 경비가 몸에 닿는 건 괜찮지만 머리에 닿으면 죽어요.
lesson-portals = 포털
lesson-portals-help = 들어가면 짝이 되는 포털에서 같은 방향으로 나와요.
lesson-wrap = 경계 통과
lesson-wrap-help = 가장자리로 나가면 반대편에서 들어와요.
lesson-accelerate = 가속
lesson-accelerate-help = 먹을수록 빨라져요.
lesson-bonus = 보너스 과일
lesson-bonus-help = 별은 5점이지만 금방 사라져요.
lesson-growing-walls = 늘어나는 벽
lesson-growing-walls-help = 과일을 먹을 때마다 어딘가에 벽이 생겨요.
lesson-poison = 독
lesson-poison-help = 피해 가세요. 먹으면 3점과 3마디를 잃어요.
lesson-moving-fruit = 움직이는 과일
lesson-moving-fruit-help = 과일이 떠다니며 튕겨요. 앞질러 가서 길목을 노리세요.
lesson-swap-ends = 앞뒤 전환
lesson-swap-ends-help = 과일을 먹으면 꼬리가 머리가 되어 막다른 길에서도 나올 수 있어요.
lesson-shedding = 허물벗기
lesson-shedding-help = 과일 4개마다 몸의 뒤쪽 절반이 한동안 벽으로 남아요.
lesson-obstacles = 장애물
lesson-obstacles-help = 벽이 여기저기 무작위로 놓여요.
lesson-rivals = 라이벌
lesson-rivals-help = 라이벌도 과일을 노려요. 다른 뱀에 부딪힌 쪽이 탈락해요.
lesson-shrink = 좁혀 오는 가장자리
lesson-shrink-help = 표시된 테두리는 곧 벽이 돼요. 머리를 안쪽에 두세요.
lesson-trails = 궤적
lesson-trails-help = 꼬리가 움직이지 않아 지나온 칸이 모두 벽이 돼요.
lesson-brawl = 난투
lesson-brawl-help = 부딪힌 뱀은 과일이 되었다가 곧 부활해요.
no-save = 저장된 게임이 없어서 새로 시작해요.
save-gone = 그 게임은 이제 남아 있지 않아 새로 시작해요.
bots-missing-flag = 봇 대신 라이벌이 나와요. --bot으로 다시 지정하세요
bots-missing = 이 게임에는 봇 대신 라이벌이 나와요
plain-game = 기본 게임으로 시작해요: { $cause }.
ghost-solo-only = 고스트 대결은 일반 1인 게임에서만 할 수 있어요
ghost-refused = 고스트 없음: { $cause }
ghost-none = 아직 고스트가 없어요. 먼저 이 규칙으로 기록을 세우세요
ghost-gone = 고스트 없음: 이 기록들의 리플레이가 사라졌어요
ghost-next-best = 최고 기록의 리플레이가 없어 남은 것 중 최고와 겨뤄요
you = 나
end-time = 시간이 다 됐어요.
end-points = 점수로 승부를 가려요.
end-draw = 무승부예요.
end-living = 살아 있어야 이길 수 있어요.
end-fruit-points = 과일이 다 떨어져 점수로 승부를 가려요.
end-fruit-draw = 과일이 다 떨어져 무승부예요.
end-full-points = 보드가 가득 차 점수로 승부를 가려요.
end-full-draw = 보드가 가득 차 무승부예요.
feat-exit =
    { $who ->
        [you] 출구에 도착했어요.
       *[other] { $name }: 출구에 도착했어요.
    }
feat-survived =
    { $who ->
        [you] 살아남았어요.
       *[other] { $name }: 살아남았어요.
    }
feat-filled =
    { $who ->
        [you] 보드를 가득 채웠어요.
       *[other] { $name }: 보드를 가득 채웠어요.
    }
feat-grew =
    { $who ->
        [you] 보드를 채울 만큼 자랐어요.
       *[other] { $name }: 보드를 채울 만큼 자랐어요.
    }
feat-goal =
    { $who ->
        [you] 목표를 달성했어요.
       *[other] { $name }: 목표를 달성했어요.
    }
feat-scored =
    { $who ->
        [you] { $score }점을 얻었어요.
       *[other] { $name }: { $score }점을 얻었어요.
    }
death-wall =
    { $who ->
        [you] 벽에 부딪혔어요.
       *[other] { $name }: 벽에 부딪혔어요.
    }
death-portal =
    { $who ->
        [you] 포털 너머의 벽에 부딪혔어요.
       *[other] { $name }: 포털 너머의 벽에 부딪혔어요.
    }
death-new-wall =
    { $who ->
        [you] 새로 생긴 벽에 부딪혔어요.
       *[other] { $name }: 새로 생긴 벽에 부딪혔어요.
    }
death-edge =
    { $who ->
        [you] 좁혀 오는 가장자리에 부딪혔어요.
       *[other] { $name }: 좁혀 오는 가장자리에 부딪혔어요.
    }
death-door =
    { $who ->
        [you] 잠긴 문에 부딪혔어요.
       *[other] { $name }: 잠긴 문에 부딪혔어요.
    }
death-gate =
    { $who ->
        [you] 닫힌 관문에 부딪혔어요.
       *[other] { $name }: 닫힌 관문에 부딪혔어요.
    }
death-skin =
    { $who ->
        [you] 허물에 부딪혔어요.
       *[other] { $name }: 허물에 부딪혔어요.
    }
death-patrol =
    { $who ->
        [you] 경비에게 잡혔어요.
       *[other] { $name }: 경비에게 잡혔어요.
    }
death-own-trail =
    { $who ->
        [you] 내 궤적에 부딪혔어요.
       *[other] { $name }: 자기 궤적에 부딪혔어요.
    }
death-itself =
    { $who ->
        [you] 내 몸을 물었어요.
       *[other] { $name }: 자기 몸을 물었어요.
    }
death-trail =
    { $who ->
        [you] 다른 뱀의 궤적에 부딪혔어요.
       *[other] { $name }: 다른 뱀의 궤적에 부딪혔어요.
    }
death-snake =
    { $who ->
        [you] 다른 뱀에 부딪혔어요.
       *[other] { $name }: 다른 뱀에 부딪혔어요.
    }
death-wreck =
    { $who ->
        [you] 쓰러진 뱀에 부딪혔어요.
       *[other] { $name }: 쓰러진 뱀에 부딪혔어요.
    }
death-duel =
    { $who ->
        [you] 박치기에서 졌어요.
       *[other] { $name }: 박치기에서 졌어요.
    }
death-head-on =
    { $who ->
        [you] 정면으로 충돌했어요.
       *[other] { $name }: 정면으로 충돌했어요.
    }
death-hunger =
    { $who ->
        [you] 굶어서 쓰러졌어요.
       *[other] { $name }: 굶어서 쓰러졌어요.
    }
death-hazard =
    { $who ->
        [you] 위험 지대에서 체력이 바닥났어요.
       *[other] { $name }: 위험 지대에서 체력이 바닥났어요.
    }
advice-portal = 포털에서는 들어간 방향 그대로 나와요.
advice-new-wall = 과일을 먹을 때마다 벽이 하나씩 생겨요.
advice-edge = 표시된 칸이 막히기 전에 벗어나세요.
advice-door = 같은 모양의 열쇠부터 주우세요.
advice-skin = 허물은 부서질 때까지 벽이에요.
advice-patrol = 머리만 피하면 돼요.
advice-wreck = 쓰러진 뱀도 잠시 길을 막아요.
advice-duel = 박치기는 나보다 짧은 뱀하고만 하세요.
advice-hunger = 체력은 걸음마다 줄고, 먹으면 회복돼요.
advice-hazard = 머리가 닿지 않게 하거나, 과일을 먹으며 지나가세요.
advice-gate-room = 발판은 다른 방에 있어요.
advice-gate-cross = 같은 모양의 발판을 밟고, 꼬리가 벗어나기 전에 관문까지 가세요.
advice-gate-shed = 발판 위에 허물을 벗어 두면 계속 열려 있어요.
advice-gate-grow = 발판에서 관문까지 닿으려면 { $needed }마디가 필요해요.
round-nobody = 이번 라운드는 승자 없음
match-won =
    { $who ->
        [you] 매치 승리!
       *[other] { $name } 매치 승리!
    }
round-won =
    { $who ->
        [you] 라운드 승리
       *[other] { $name } 라운드 승리
    }
rounds-won = { $name }: { $wins }승
speed-gentle = 초저속
speed-slow = 저속
speed-normal = 보통
speed-brisk = 쾌속
speed-fast = 고속
speed-fierce = 초고속
speed-wild = 폭주
speed-other = { $speed }칸/초
points-count = { $count }점
unit-seconds = 초
tenths = { $whole }.{ $tenths }
end-conceded =
    { $who ->
        [you] 기권했어요.
       *[other] { $name }: 기권했어요.
    }
matches-won = 이긴 매치: { $winners }
result-unfinished = 게임이 여기서 중단됐어요
result-replay-end = 리플레이 끝
result-cleared = 레벨 클리어!
result-won = 승리!
ghost-never-won = 고스트가 못 깬 판을 깼어요!
ghost-tie = 고스트와 비겼어요
ghost-beaten-points = 고스트를 { $count }점 차로 이겼어요!
ghost-beaten-moves = 고스트를 { $count }걸음 차로 이겼어요!
ghost-beaten-time = 고스트를 { $time } 차로 이겼어요!
ghost-wins-points = 고스트에게 { $count }점 차로 졌어요
ghost-wins-moves = 고스트에게 { $count }걸음 차로 졌어요
ghost-wins-time = 고스트에게 { $time } 차로 졌어요
result-score = 점수 { $result }
result-score-best = 점수 { $result }, 최고 { $best }
result-score-record = 점수 { $result }, 이전 최고 { $best }
result-time = 시간 { $result }
result-time-best = 시간 { $result }, 최고 { $best }
result-time-record = 시간 { $result }, 이전 최고 { $best }
result-stepped = 일시정지가 많아 ‘멈춰 가며 한 게임’으로 표시돼요
daily-attempt = 오늘 { $attempts }번째 도전, { $streak }일 연속
daily-attempt-on = { $date }의 { $attempts }번째 도전, { $streak }일 연속
maker-beaten = 제작자 기록({ $result })을 깼어요!
world-open = { $world } 월드가 열렸어요!
new-look = 설정에 새 스킨이 생겼어요: { $look }!
world-opens-at = { $world } 월드는 별 { $stars }개를 모으면 열려요
last-game = 지난 게임: { $cause } { $score }점.
ending-levels = 레벨 { $cleared }/{ $all }
ending-time = 최고 기록 합계 { $time }
ending-mishaps = 그동안의 실수 { $count }번
ending-makers = 깬 제작자 기록 { $count }개
ending-all-help = 설정에 황금 스킨이 생겼어요. 이제 레벨마다 제작자 기록에 도전해 보세요.
ending-all = 별을 다 모았어요!
ending-some-help = 별을 다 모으면 왕관과 황금 뱀을 얻고 제작자 기록에 도전할 수 있어요.
ending-some = 해냈어요!
state-end = 끝

## Replays

replay = 리플레이
replay-end = 끝
replay-showing = 공략 재생
replay-seed = 시드
replay-seed-is = 시드 { $seed }
replay-seed-slowed = 시드 { $seed }, 감속
replay-watch-again = 다시 보기
replay-save-gif = GIF 저장
replay-download = 다운로드
replay-one-way = 이렇게도 깰 수 있어요
replay-your-turn = 직접 하기
replay-tag = { $name } 길이 { $length }
replay-tag-health = { $name } 길이 { $length }, 체력 { $health }
replay-hint-seek = 방향키 탐색
replay-hint-step = { $one } 또는 { $other } 한 걸음
replay-hint-speed = { $one } 또는 { $other } 속도
replay-hint-gif = { $key } GIF
replay-gif-saving = GIF 저장 중...
replay-gif-saved = 저장했어요: { $file }
replay-gif-failed = GIF를 저장하지 못했어요: { $cause }
replay-newer = 최신 버전의 snake에서 만든 형식({ $version })이에요. 열려면 snake를 업데이트하세요

## Levels

world-meadow = 초원
world-dunes = 사막
world-lagoon = 산호섬
world-glacier = 빙하
world-temple = 신전
world-ember = 화산
world-neon = 네온
world-place = { $world } { $number }
world-board = 보드 { $number }

level-garden = 정원
hint-garden = 과일을 향해 가세요. 벽과 꼬리를 조심하세요!
level-orchard = 과수원
hint-orchard = 나무를 조심하세요. 나무 사이 길은 뚫려 있어요.
level-brackets = 대괄호
hint-brackets = 괄호 안에서는 구석에 닿기 전에 방향을 트세요.
level-crossroads = 교차로
hint-crossroads = 네 들판이 가운데와 가장자리에서 만나요.
level-courtyard = 안마당
hint-courtyard = 입구 넷과 우물 하나가 있는 마당이에요.
level-wormholes = 웜홀
hint-wormholes = 벽은 포털로만 넘을 수 있어요. 들어간 방향 그대로 나와요.
level-slalom = 지그재그
hint-slalom = 아래로, 위로, 아래로, 위로.
level-apartments = 아파트
hint-apartments = 방이 여섯 개예요. 들어가기 전에 나올 길부터 봐 두세요.
level-pinwheel = 바람개비
hint-pinwheel = 모두 한 방향으로 돌아요.
level-islands = 다도해
hint-islands = 포털이 섬들을 고리처럼 이어요. 가까운 쪽으로 도세요.
level-coil = 똬리
hint-coil = 들어가기는 쉬워요. 나올 길 한 줄은 비워 두세요.
level-labyrinth = 미궁
hint-labyrinth = 모든 길은 어딘가로 통하지만 넓은 길은 드물어요.
level-breadcrumbs = 빵 부스러기
hint-breadcrumbs = 부스러기를 따라 출구로 가세요. 몇 개는 길 밖으로 굴러갔어요.
level-over-the-edge = 경계 너머
hint-over-the-edge = 가장자리로 나가면 반대편에서 들어와요.
level-big-apple = 왕사과
hint-big-apple = 고리를 따라 도세요. 몸이 금세 길어지니 조심하세요.
level-latchkey = 열려라 참깨
hint-latchkey = 열쇠를 주우면 같은 모양의 문이 열려요.
level-elbow-room = 숨 쉴 틈
hint-elbow-room = 벽이 모두 문이에요. 방이 비좁아지기 전에 여세요.
level-mirage = 신기루
hint-mirage = 골짜기는 가장자리 너머로 이어져요. 가까워 보여도 먼 길이에요.
level-pyramid = 피라미드
hint-pyramid = 꼭대기까지 열쇠는 네 개. 마지막 하나는 지하에 있어요.
level-minnows = 송사리 떼
hint-minnows = 과일이 헤엄쳐요. 앞질러 가서 길목을 노리세요.
level-aquarium = 수족관
hint-aquarium = 열쇠를 주우면 수조 속 과일이 풀려나요. 하나씩 여세요.
level-rapids = 급류
hint-rapids = 강은 가장자리 너머로 이어져요. 먹을수록 빨라져요.
level-whale = 고래
hint-whale = 입으로 들어가 꼬리에서 열쇠를 줍고 숨구멍으로 나오세요.
level-crevasses = 크레바스
hint-crevasses = 먹으면 꼬리가 머리가 되니 막다른 길의 과일도 안전해요.
level-pendulum = 시계추
hint-pendulum = 먹을 때마다 앞뒤가 바뀌어요. 다음에 갈 쪽에 꼬리를 두세요.
level-thin-ice = 살얼음판
hint-thin-ice = 과일 4개마다 몸의 절반을 허물로 벗어요. 허물은 한동안 벽이 돼요.
level-snowflake = 눈송이
hint-snowflake = 세 갈래는 잠겨 있어요. 막다른 길에는 과일이 있을 때만 들어가세요.
level-threshold = 문턱
hint-threshold = 발판을 밟고 있는 동안 관문이 열려요. 먹고 길어지면 더 멀리 닿아요.
level-offering = 제물
hint-offering = 출발점의 발판이 모든 관문을 열어요. 마지막 관문에 닿을 때까지 옆방에서 몸을 키우세요.
level-old-skin = 묵은 허물
hint-old-skin = 과일 4개마다 뒤쪽 절반을 허물로 벗어요. 발판 위에 벗어 두면 관문이 계속 열려 있어요.
level-turnstiles = 개찰구
hint-turnstiles = 열쇠를 찾으세요. 관문은 발판이 있는 방에서만 열려요.
level-sanctum = 성소
hint-sanctum = 이중 관문은 두 종류의 발판을 함께 밟고 있어야 열려요.
level-sentries = 파수꾼
hint-sentries = 경비는 머리만 피하면 돼요. 몸에는 닿아도 괜찮아요.
level-carousel = 회전목마
hint-carousel = 경비 두 줄이 서로 반대로 돌아요. 지나가자마자 건너세요.
level-heatwave = 불볕더위
hint-heatwave = 밀려오는 경비를 뚫고 열쇠를 주워 출구로 돌아오세요.
level-anvil = 모루
hint-anvil = 순찰로 안쪽의 발판을 밟으면 열쇠 방이 열려요.
level-eruption = 대폭발
hint-eruption = 가장자리가 좁혀 오니 바깥쪽 과일부터 먹으세요.
level-duel = 결투
hint-duel = 라이벌보다 내게 더 가까운 과일을 노리세요.
level-light-cycles = 빛의 질주
hint-light-cycles = 꼬리가 움직이지 않아요. 라이벌보다 넓은 땅을 차지하세요.
level-arcade = 오락실
hint-arcade = 미로의 과일을 다 먹으세요. 경비는 정해진 길만 돌고, 가장자리는 이어져 있어요.
level-heist = 금고 털이
hint-heist = 한번 연 금고에는 누구나 들어가요. 내가 가장 가까울 때 여세요.
level-ouroboros = 우로보로스
hint-ouroboros = 시계 방향으로 세상을 돌아 열쇠를 주우세요. 가운데가 열려요.

piece-fruit = 과일
piece-exit = 출구
piece-key = 열쇠
piece-door = 문
piece-plate = 발판
piece-gate = 관문
piece-patrol = 경비

flaw-no-start = 빈칸이 없어요. 뱀이 출발할 곳에 @ 기호를 넣으세요.
flaw-portal-ends = { $letter } 포털은 끝이 2개여야 하는데 그림에 { $ends }개 있어요.
flaw-portals-touch = 포털 둘이 붙어 있어요. 한 칸 띄우세요.
flaw-doomed = 여기서 출발하면 부딪힐 수밖에 없어요. 몸이 놓일 자리와 돌 공간을 만드세요.
flaw-crowded = 이 레벨의 길이, 장애물, 라이벌 설정으로는 뱀이 다 들어가지 않아요. 값을 줄이세요.
flaw-unpaired =
    { $piece ->
        [key] 이 열쇠에 맞는 문이 없어요. 문을 그리세요.
        [door] 이 문에 맞는 열쇠가 없어요. 열쇠를 그리세요.
        [plate] 이 발판에 맞는 관문이 없어요. 관문을 그리세요.
       *[gate] 이 관문에 맞는 발판이 없어요. 발판을 그리세요.
    }
flaw-nothing-to-reach =
    { $piece ->
        [fruit] 이 목표에는 뱀이 닿을 수 있는 과일이 필요해요. 하나 그리세요.
       *[exit] 이 목표에는 뱀이 닿을 수 있는 출구가 필요해요. 하나 그리세요.
    }
flaw-many-pieces = 과일, 열쇠, 문 등은 레벨당 { $most }개까지 놓을 수 있어요.
flaw-many-patrols = 경비는 레벨당 { $most }명까지 놓을 수 있어요.
flaw-long-beat = 이 경비의 순찰로가 너무 길어요. 5000걸음 안에 한 바퀴 돌게 하세요.
flaw-walled-off =
    { $piece ->
        [fruit] 이 과일은 벽에 갇혀 있어요. 길을 내거나 옮기세요.
        [exit] 이 출구는 벽에 갇혀 있어요. 길을 내거나 옮기세요.
        [key] 이 열쇠는 벽에 갇혀 있어요. 길을 내거나 옮기세요.
       *[plate] 이 발판은 벽에 갇혀 있어요. 길을 내거나 옮기세요.
    }
flaw-behind-own =
    { $piece ->
        [key] 이 열쇠는 짝이 되는 문 뒤에 있어요. 뱀 쪽으로 옮기세요.
       *[plate] 이 발판은 짝이 되는 관문 뒤에 있어요. 뱀 쪽으로 옮기세요.
    }
flaw-in-circle =
    { $piece ->
        [key] 이 열쇠가 있어야 열리는 문이나 관문 뒤에 열쇠가 있어요. 뱀 쪽으로 옮기세요.
       *[plate] 이 발판이 있어야 열리는 문이나 관문 뒤에 발판이 있어요. 뱀 쪽으로 옮기세요.
    }
flaw-far-gate = 발판에서 이 관문까지 { $needed }마디가 필요한데 뱀은 { $longest }마디까지만 자라요. 발판을 가까이 옮기거나 관문 앞에 과일을 더 놓으세요.
flaw-in-dead-end =
    { $piece ->
        [fruit] 이 과일이 있는 막다른 길에서는 나올 수 없어요. 길을 넓히세요.
        [key] 이 열쇠가 있는 막다른 길에서는 나올 수 없어요. 길을 넓히세요.
       *[plate] 이 발판이 있는 막다른 길에서는 나올 수 없어요. 길을 넓히세요.
    }
flaw-no-way =
    { $piece ->
        [fruit] 이 과일로는 어느 길로 가도 부딪혀요. 돌 공간을 만드세요.
       *[exit] 이 출구로는 어느 길로 가도 부딪혀요. 돌 공간을 만드세요.
    }
flaw-standing-patrol = 이 경비가 계속 길을 막고 있어요. 순찰로를 그리거나 경비를 옮기세요.
flaw-patrol-at-start = 여기서 출발하면 경비를 피할 수 없어요. 피할 공간을 만드세요.
flaw-patrols-in-way =
    { $piece ->
        [fruit] 경비 때문에 이 과일까지 갈 수 없어요. 피할 공간을 만드세요.
       *[exit] 경비 때문에 이 출구까지 갈 수 없어요. 피할 공간을 만드세요.
    }
flaw-no-room = 목표는 { $needed }점인데 공간이 좁아 { $most }점까지만 얻을 수 있어요. 목표를 낮추거나 공간을 넓히세요.

remark-start-walled-off = { $number }번 출발점은 벽에 갇혀 있어 그 뱀은 다른 곳에서 출발해요.
remark-start-doomed = { $number }번 출발점은 충돌을 피할 수 없어 그 뱀은 다른 곳에서 출발해요.
remark-unreachable = 갈 수 없는 곳이 { $count }칸 있어요.
remark-dead-ends = 막다른 길이 { $count }칸 있어요.
remark-fillable = 뱀으로 다 채울 수 있어요.
remark-fill-unknown = 뱀으로 다 채울 수 있는지는 알 수 없어요.
remark-fill-dead-ends = 다 채울 수 없어요: 막다른 길이 { $count }곳 있어요.
remark-fill-colours = 다 채울 수 없어요: 체크무늬의 한 색이 { $count }칸 더 많아요.
remark-fill-narrows = 다 채울 수 없어요: 좁은 길 때문에 { $count }칸이 남아요.

## The editor

editor-wall = 벽
editor-line = 직선
editor-rectangle = 사각형
editor-fill = 채우기
editor-start = 출발점
editor-portal = 포털
editor-pieces = 요소
editor-mirror = 대칭
editor-mirror-off = 끔
editor-mirror-across = 좌우
editor-mirror-down = 상하
editor-mirror-both = 모두
editor-details = 제목, 크기, 목표
editor-undo = 실행 취소
editor-redo = 다시 실행
editor-play-rivals = 라이벌과 대결
editor-autopilot = 자동 조종
editor-download = 다운로드
editor-play = 플레이
editor-save = 저장
editor-share = 공유
editor-leave = 나가기

editor-cell = 칸
editor-size = 크기
editor-unsaved = 저장 안 됨
editor-saved = 저장됨
editor-untitled = 제목 없음
copy-of = { $title } 사본

editor-key-stretch = 방향키 늘이기
editor-key-finish = Space 완료
editor-key-cancel = Esc 취소
editor-key-move = 방향키·마우스 이동
editor-key-tools = Tab 도구
editor-key-leap = Home End [ ] 점프
editor-key-leave = Q 나가기
editor-key-type = 직접 입력 또는 방향키
editor-key-draw = Space 그리기
editor-key-rub-out = Space 지우기
editor-key-line = Space 직선 시작
editor-key-corner = Space 꼭짓점 찍기
editor-key-unfill = Space 이어진 벽 모두 지우기
editor-key-fill = Space 벽으로 채우기
editor-key-turn = Space 출발 방향 돌리기
editor-key-start = Space 출발점 놓기
editor-key-unportal = Space 포털 지우기
editor-key-portal = Space 한쪽 끝 놓기
editor-key-lead = Space 순찰로 잇기
editor-key-beat = Space 순찰로 시작
editor-key-shape = Space 다음 모양
editor-key-piece = Space 놓기, K 다음 요소

editor-prove = 직접 깨서 검증하세요.
editor-won-points = { $count }점으로 클리어.
editor-won-time = { $time } 만에 클리어.
editor-misses-one = 과제 하나를 달성하지 못했어요.
editor-misses-both = 과제를 둘 다 달성하지 못했어요.
editor-win-kept = 클리어 기록이 레벨에 함께 저장돼요.
editor-win-piloted = 자동 조종을 써서 이번 클리어는 저장되지 않아요.
editor-win-other-rules = 이번 클리어는 저장되지 않아요. 레벨의 라이벌과 규칙을 그대로 쓰는 ‘플레이’로 하세요.
editor-win-too-long = 너무 길어서 저장할 수 없어요. 최대 { $most }걸음이에요.
editor-win-fewer-marks = 과제를 더 많이 달성한 이전 기록을 유지해요.
editor-win-no-better = 더 나은 기록이 아니라서 이전 기록을 유지해요.
editor-win-stale = 파일에 저장된 플레이로는 이제 클리어할 수 없어요.
editor-win-gone = 레벨이 바뀌어 클리어 기록이 사라졌어요.
editor-star = 별 { $number }
editor-mark-none = 없음
editor-mark-no-goal = 목표가 있는 레벨만 별을 줘요.
editor-mark-no-win = 먼저 클리어하면 과제를 고를 수 있어요.
editor-mark-choose = 내 기록으로 달성한 과제를 고르세요.
editor-mark-met = 내 기록으로 달성한 과제예요.
editor-mark-missed = 내 기록으로는 달성하지 못한 과제예요.
editor-mark-about = { $mark }. { $advice }

editor-title = 제목
editor-author = 제작자
editor-hint = 힌트
editor-hint-about = 시작 전에 보여 줄 조언 한 줄
editor-width = 너비
editor-height = 높이
editor-goal = 목표
editor-goal-none = 없음
editor-goal-score = 점수
editor-goal-fruit = 모든 과일
editor-goal-exit = 출구
editor-goal-survive = 버티기
editor-goal-outlast = 서바이벌
editor-goal-about = 보드가 가득 찰 때까지 플레이해요
editor-points = 점수
editor-seconds = 시간(초)
editor-no-number = 이 목표에는 숫자가 필요 없어요
editor-length = 길이
editor-any = 자유
editor-bad-size = 크기는 40x30처럼 너비x높이로 쓰세요. 각각 { $least }~{ $most } 사이여야 해요.
editor-bad-goal = 목표에는 1~{ $most } 사이의 정수를 쓰세요.

editor-first-start = 1번 출발점은 꼭 필요해요. ‘출발점’ 도구로 옮길 수 있어요.
editor-taken = 이미 무언가 놓인 칸이에요. ‘벽’ 도구로 지울 수 있어요.
editor-no-letter = 새 포털에 쓸 글자가 남아 있지 않아요.
editor-letter-taken = 그 요소의 글자를 포털이 쓰고 있어요. 포털을 지웠다가 나중에 다시 놓으세요.
editor-no-undo = 취소할 작업이 없어요.
editor-no-redo = 다시 실행할 작업이 없어요.
editor-file-mistake = 파일 오류: { $mistake }.
editor-unplayable = 아직 플레이할 수 없어요. { $flaw }
editor-no-trial = 이대로는 플레이할 수 없어요: { $cause }

editor-saved-as = { $file } 파일로 저장했어요.
editor-saved-in = { $folder }에 { $file } 파일로 저장했어요.
editor-saved-unplayable = 저장했지만 아직 플레이할 수는 없어요.
editor-no-draft = 임시 저장이 안 되고 있으니 자주 저장하세요({ $cause }).
editor-ask-save = 나가기 전에 저장할까요?
editor-has-changes = ‘{ $title }’에 저장하지 않은 변경 사항이 있어요.
editor-discard = 버리기
editor-keep-editing = 계속 편집
editor-not-saved = 저장 실패
editor-changed-on-disk = 다른 곳에서 { $file } 파일을 바꿨어요.
editor-save-failed = { $cause }.
editor-still-here = 그린 내용은 그대로 있어요.
editor-save-as-new = 새 레벨로 저장
editor-overwrite = 덮어쓰기
editor-no-files = 이 프로그램은 레벨 파일을 저장하지 않아요

## Playing online

online-address = 주소
online-address-about = 초대장을 통째로 붙여 넣어도 돼요
online-listen = 수신 주소
online-listen-about = 0.0.0.0은 이 컴퓨터의 모든 주소예요
online-code = 코드
online-code-about = 친구가 들어올 때 쓰는 암호
online-name-about = 다른 사람에게 보일 이름
online-watch = 관전만 하기
online-watch-guest = 자리를 차지하지 않아요
online-watch-host = 다 함께 보는 큰 화면용
online-join = 참가
online-open = 대기실 열기
online-open-about = 게임은 대기실에서 골라요
online-who = 이름을 알려 주세요
online-mistake = { $field }: { $advice }.
online-bad-listen = IP 주소와 포트를 입력하세요. 예: 0.0.0.0:{ $port }
online-bad-address = 컴퓨터 이름이나 IP 주소와 포트를 입력하세요. 예: 192.168.1.20:{ $port } 또는 [::1]:{ $port }
online-bad-port = 포트에는 0~65535 사이의 정수를 쓰세요
online-bad-code = 영문자와 숫자로 { $most }자 이내의 한 단어를 쓰세요

online-lobby = 대기실
online-ready = 준비
online-start = 바로 시작
online-nobody = 아직 아무도 안 왔어요
online-change = 게임 설정
online-colour = 색상
online-remove-somebody = 참가자 강퇴
online-person = { $name }: { $labels }
online-is-host = 방장
online-ms = { $ms } ms
online-is-away = 끊김
online-is-ready = 준비됨
online-is-not-ready = 준비 중
online-is-piloted = 자동
online-is-cramped = 화면이 작음
online-watchers = { $count }명 관전 중.
online-queue = 자리 대기: { $names }.
online-waiting-for = { $names } 님의 재접속을 기다리는 중이에요.
online-waiting-more = { $count }명 더 기다리는 중이에요.
online-starting = { $seconds }초 뒤에 시작해요.
online-next-seat = 방이 꽉 찼어요. 자리가 나면 바로 들어가요
online-place = 방이 꽉 찼어요. 대기 순서는 { $place }번째예요
online-rivals = 라이벌 { $count } ({ $difficulty })

online-copy-invitation = 초대장 복사
online-copy-link = 링크 복사
online-next-address = 다음 주소
online-next-address-about = 친구가 이 주소로 접속하지 못할 때
online-address-of = { $place }/{ $count }
online-no-phones = 휴대폰용은 --features web 옵션으로 빌드하세요.
online-no-network = 이 컴퓨터는 네트워크에 연결되어 있지 않아요. 친구들과 같은 Wi-Fi나 핫스폿에 연결하세요.
online-loopback = 아무도 접속하지 않았어요. 방화벽과 상관없이 { $ip }에는 이 컴퓨터만 접속할 수 있어요. 친구에게 터널을 열어 주거나 수신 주소를 0.0.0.0으로 바꾸세요.
online-firewall = 아무도 접속하지 않았어요. 친구들이 같은 Wi-Fi에 있는지, 방화벽이 TCP { $port }번 포트에서 snake를 허용하는지 확인하세요.
online-firewall-or-address = 아무도 접속하지 않았어요. 친구들이 같은 Wi-Fi에 있는지, 방화벽이 TCP { $port }번 포트에서 snake를 허용하는지 확인하거나 다른 주소를 써 보세요.

online-goes-on = 게임은 계속 진행돼요.
online-goes-on-piloted = 게임은 계속되고, 내 뱀은 자동 조종이 맡아요.
online-goes-on-unsteered = 게임은 계속되고, 내 뱀은 아무도 조종하지 않아요.
online-piloted = 내 뱀은 자동 조종이 맡아요.
online-unsteered = 내 뱀은 조종 없이 계속 가요.
online-not-allowed = 방장이 허용하지 않았어요
online-no-autopilot = 방장이 자동 조종을 허용하지 않았어요
online-end-match = 매치 끝내기
online-remove = { $name } 강퇴
online-leave = 나가기
online-stop = 방 닫기
online-stop-title = 방을 닫을까요?
online-stop-about = 모두의 게임이 끝나요.
online-carry-on = 계속하기
online-rematch = 재대결

online-ping = 핑
online-score-away = { $name } 끊김
online-no-signal = 신호 없음
online-play-next = 다음 판 참가
online-no-seat = 자리 대기 중
online-you = { $name } (나)
online-hint-menu = Esc 메뉴
online-hint-take-over = { $key } 직접 조종
online-hint-held = 방향을 틀기 전까지는 자동 조종이 맡아요
online-hint-next-match = 다음 매치부터 참가해요

online-joined = { $name } 님이 들어왔어요
online-queued = { $name } 님이 자리를 기다려요
online-seated = { $name } 님이 자리에 앉았어요
online-away = { $name } 님 연결 끊김: 자리는 잠시 유지돼요
online-left = { $name } 님이 나갔어요
online-dropped = { $name } 님 연결 끊김: 자동 조종이 대신해요
online-returned = { $name } 님이 돌아왔어요
online-removed = { $name } 님이 강퇴됐어요
online-too-many = 지금 { $count }명이 있어요. 먼저 한 명을 강퇴하세요
online-too-long = 온라인 게임은 모두 합쳐 { $most }마디 미만이어야 해요. 길이를 줄이세요
online-grew-too-long = 뱀이 너무 길어 전송할 수 없어서 매치가 끝났어요

online-connecting = 연결 중
online-reconnecting = 다시 연결 중
online-not-connected = 연결 안 됨
online-over = 게임이 끝났어요
online-wait = 관전하며 대기
online-play-alone = 혼자 하기
online-host-left = 방장이 나갔어요.
online-lost = 방장과 연결이 끊겼어요. 다시 참가하면 자리를 되찾을 수 있어요.
online-malformed = 방장이 알 수 없는 데이터를 보냈어요. 서로 같은 버전의 snake인지 확인하세요.
online-you-removed = 방에서 강퇴됐어요. 방장에게 새 방을 만들어 달라고 하세요.
online-replaced = 다른 탭이나 창에서 다시 참가했어요. 그쪽에서 계속하세요.
online-cannot-join = { $address }에 참가할 수 없어요: { $cause }
online-cannot-host = 방을 만들 수 없어요: { $cause }
online-no-answer = 응답이 없어요. 주소가 맞는지, 방장의 방화벽이 막고 있지 않은지 확인하세요.
online-hung-up = 응답 없이 연결이 끊겼어요. 주소가 맞는지, 방이 열려 있는지 확인하세요.
online-other-program = snake가 아닌 프로그램이 응답했어요. 주소와 포트를 확인하세요.
online-version = snake의 프로토콜 버전이 달라요(방장 { $theirs }, 나 { $ours }). 오래된 쪽을 업데이트하세요.
online-wrong-code = 코드가 틀렸어요. 대기실에 표시된 코드를 방장에게 물어보세요.
online-guesses = 틀린 코드가 너무 많이 입력됐어요. 잠시 뒤에 다시 참가하세요.
online-full = 방이 꽉 찼어요. 자리를 기다리거나 방장에게 늘려 달라고 하세요.
online-full-of-watchers = 관전석까지 꽉 찼어요. 나중에 다시 시도하세요.
online-which-seat = 그 이름으로 맡아 둔 자리가 여러 개예요. 대기실에 표시됐던 번호를 이름에 붙이세요. 가장 먼저 온 사람이 1이에요.
online-unknown-name = `{ $name }` 이름을 찾을 수 없어요. 철자를 확인하거나 IP 주소를 쓰세요.
online-refused = 그곳에는 열린 방이 없어요. 포트가 맞는지, `snake host`가 실행 중인지 확인하세요.
online-unreachable = { $error }. 주소와 내 네트워크를 확인하세요.
online-port-taken = { $port }번 포트는 사용 중이에요. 다른 포트를 쓰거나, 0을 넣어 자동으로 고르세요(--listen ADDRESS:PORT).
online-port-forbidden = { $port }번 포트는 쓸 수 없어요. 1023보다 큰 포트를 쓰세요(--listen ADDRESS:PORT).
online-foreign-ip = 이 컴퓨터의 주소가 아니에요: { $ip }. 이 컴퓨터의 주소나 0.0.0.0을 쓰세요(--listen ADDRESS:PORT).
online-cannot-listen = { $address }: { $error }. 다른 수신 주소를 쓰세요(--listen ADDRESS:PORT).

## Stored things

saved-round = { $round }라운드
saved-score = { $score }점
saved-match =
    { $moves ->
        [0] { $title }, { $round }라운드
       *[other] { $title }, { $round }라운드 { $moves }걸음째
    }
saved-game =
    { $moves ->
        [0] { $title }, { $score }점
       *[other] { $title }, { $moves }걸음에 { $score }점
    }
saved-piloted = { $game }, 자동 조종 사용
saved-entered = 하던 게임이 { $most }개를 넘어 가장 적게 진행한 게임을 끝내고 순위표에 올렸어요: { $game }.
saved-ended = 하던 게임이 { $most }개를 넘어 가장 적게 진행한 게임을 끝냈어요: { $game }.
saved-too-long = { $most }걸음이 넘는 게임은 너무 길어 저장할 수 없어요.
store-daily-line = 스네이크 일일 도전 { $date }: { $moves }걸음에 { $score }점 { $bar } { $challenge }

store-cleared = 비웠어요. ‘기록’에서 복원할 수 있어요
store-not-cleared = 비우지 못했어요: { $cause }
store-table-back = 순위표를 복원했어요
store-table-not-back = 순위표를 복원하지 못했어요: { $cause }
store-removed = ‘{ $title }’ 레벨을 삭제했어요. 아래에서 고르면 복원돼요
store-not-removed = ‘{ $title }’ 레벨을 삭제하지 못했어요: { $cause }
store-level-back = ‘{ $title }’ 레벨을 복원했어요
store-level-not-back = ‘{ $title }’ 레벨을 복원하지 못했어요: { $cause }

store-missing = { $place } 파일이 없어요
store-bad-replay = { $place } 파일을 읽을 수 없어요: { $cause }
store-bad-draft = { $place }의 { $number }번 임시 저장본이 손상됐어요({ $cause }). 그대로 남겨 둘게요.
store-damaged-in-browser = { $place } 파일을 읽을 수 없어 그대로 두었어요({ $cause }). 새로 만들려면 이 사이트의 데이터를 지워야 하는데, 그러면 진행 상황이 모두 사라져요.
store-damaged = { $place } 파일을 읽을 수 없어 그대로 두었어요({ $cause }). 새로 만들려면 다른 곳으로 옮기세요.
store-unusable = { $place }에 접근할 수 없어 새 내용이 저장되지 않아요({ $cause }).
store-no-recording = 리플레이를 저장하지 못했어요: { $cause }
store-no-settings = 설정이 저장되지 않고 있어요: { $cause }
store-mend = { $warning } 나가기 전에 해결하거나 ‘기록’에서 데이터를 내보내세요.

cause-unreadable = { $place } 파일을 읽을 수 없어요({ $cause })
cause-gone = 그 레벨은 이제 없어요
cause-no-progress = 진행 데이터 파일이 아니에요. ‘데이터 내보내기’로 만든 파일을 고르세요
cause-damaged = 파일이 잘렸거나 손상됐어요. 다시 복사하거나 내보내세요
cause-too-large = 한도인 { $most } MiB를 넘어요
cause-many-files = 들어 있는 파일이 한도인 { $most }개를 넘어요
cause-unpacks-large = 압축을 풀면 한도인 { $most } MiB를 넘어요
cause-bad-part = 안에 든 { $file } 파일을 읽을 수 없어요({ $cause })
cause-part = 안에 든 { $file }
cause-partly-in = { $cause }. 일부만 가져왔을 수 있으니 해결한 뒤 다시 가져오세요
cause-unwritable = { $place } 또는 같은 폴더의 파일에 쓸 수 없어요({ $cause })
cause-not-regular = 일반 파일이 아니에요
cause-not-a-file = 파일이 아니에요
cause-read-only = 읽기 전용이에요
cause-no-home = 홈 폴더가 없어요. HOME을 설정하세요

import-nothing = 새로 가져올 내용이 없어요
import-done = 가져왔어요: { $list }
import-list = { $list }, { $next }
import-bests = 최고 기록 { $count }개
import-scores = 순위표 기록 { $count }개
import-cleared-scores = 비운 기록 { $count }개
import-days = 일일 도전 { $count }일
import-saves = 하던 게임 { $count }개
import-levels = 레벨 { $count }개

## The terminal

terminal-too-small = 이 보드에는 { $need } 크기의 터미널이 필요해요(현재 { $size }). 터미널을 키우거나 더 작은 보드를 고르세요.
terminal-new-best = 신기록
terminal-best-was = 이전 { $best }
terminal-best = 최고 { $best }
terminal-points = { $count }점
terminal-locked = 잠김

## The window

window-new-best = 신기록
window-was = 이전 { $best }
window-best = 최고
window-points = { $points }점
window-too-small = 이 보드에는 더 큰 창이 필요해요. 창을 키우거나 더 작은 보드를 고르세요.

## The page

page-title = 스네이크
page-loading = 스네이크를 불러오는 중
page-needs = 이 브라우저에서는 스네이크를 실행할 수 없어요. WebAssembly가 켜진 Safari 16.4(iOS 16.4), Chrome 111, Firefox 121 이상이 필요해요.
page-stopped = 게임이 멈췄어요
page-not-loaded = 불러오지 못했어요.
page-still-kept = 기록과 마지막으로 저장한 게임은 남아 있어요.
page-reload = 새로고침

page-board = 보드
page-up = 위
page-right = 오른쪽
page-down = 아래
page-left = 왼쪽
page-seek = 리플레이 재생 위치
page-previous = { $label }: 이전
page-next = { $label }: 다음
page-star-earned = 별 획득
page-star-not-earned = 별 미획득
page-stars = 별 { $all }개 중 { $count }개
page-rounds-won = 필요한 { $all }승 중 { $count }승

page-best = 최고
page-was = 이전
page-small-screen = { $board } 보드에는 더 큰 화면이 필요해요.
page-small-window = { $board } 보드에는 더 큰 창이 필요해요.

page-copy = 복사해 주세요
page-copy-field = 복사할 내용
page-done = 완료
page-link-copied = 링크를 복사했어요. 친구에게 보내 보세요.
page-result-copied = 결과와 링크를 복사했어요. 친구에게 보내 보세요.
page-not-shared = 공유하지 않았어요.
page-not-exported = 내보내지 않았어요.
page-downloading = { $file } 다운로드 중
page-game-too-large = 이 게임은 링크에 담기엔 너무 커요. 다운로드해서 파일로 보내세요.
page-level-too-large = 이 레벨은 링크에 담기엔 너무 커요. 다운로드해서 파일로 보내세요.
page-from-safari = Safari에서 플레이한 적이 있나요? 그쪽 ‘기록’에서 데이터를 내보낸 뒤 여기서 가져오세요.

page-bad-link = 이 링크를 열 수 없어요: { $cause }.
page-link-long = 한도인 { $count }자를 넘어요
page-link-damaged = 링크가 잘렸거나 손상됐어요. 다시 보내 달라고 하세요
page-link-large = 내용이 { $size } MiB를 넘어요
page-bad-file = { $file } 파일을 열 수 없어요: { $cause }.
page-bad-import = { $file } 파일을 가져올 수 없어요: { $cause }.
page-unreadable = { $file } 항목은 파일로 읽을 수 없어요.
page-file-large = 한도인 { $size } MiB를 넘어요
page-file-unknown = 리플레이도 레벨도 아니에요. .replay 또는 .nsnake 파일을 고르세요
page-level-large = 레벨은 최대 { $size } MiB예요
page-level-not-kept = 이 레벨은 저장되지 않았어요: { $cause }
page-level-gone = 그 레벨은 이제 없어요
page-no-level = 그런 레벨은 없어요
page-address-mistake = 주소의 { $setting } 부분: { $cause }
page-address-unused = 주소의 설정을 적용하지 않았어요: { $cause }
page-settings-unreadable = 설정을 읽을 수 없어요: { $cause }
page-setting-unused = { $setting } 설정을 적용하지 않았어요: { $cause }
page-storage-full = 이 사이트의 브라우저 저장 공간이 가득 찼어요
page-storage-refused = 브라우저가 이 사이트의 저장을 막고 있어요. 게임을 저장하려면 허용해 주세요
page-stored-file = 브라우저의 { $file }
page-folder = 이 브라우저
page-no-answer = 방장이 응답하지 않아요
