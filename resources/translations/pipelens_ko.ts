<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR" sourcelanguage="en">
<context>
    <name>ObjectName</name>
    <message>
        <source>Earth</source>
        <translation>지구</translation>
    </message>
    <message>
        <source>at 2</source>
        <translation>거리 2</translation>
    </message>
    <message>
        <source>at 4</source>
        <translation>거리 4</translation>
    </message>
    <message>
        <source>at 6</source>
        <translation>거리 6</translation>
    </message>
    <message>
        <source>at 8</source>
        <translation>거리 8</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>공</translation>
    </message>
    <message>
        <source>behind</source>
        <translation>뒤쪽</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>파랑</translation>
    </message>
    <message>
        <source>box</source>
        <translation>상자</translation>
    </message>
    <message>
        <source>cube</source>
        <translation>정육면체</translation>
    </message>
    <message>
        <source>die</source>
        <translation>주사위</translation>
    </message>
    <message>
        <source>face</source>
        <translation>면</translation>
    </message>
    <message>
        <source>far cube</source>
        <translation>먼 정육면체</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>forearm</source>
        <translation>아래팔</translation>
    </message>
    <message>
        <source>from behind</source>
        <translation>뒤에서 본 모습</translation>
    </message>
    <message>
        <source>from the front</source>
        <translation>앞에서 본 모습</translation>
    </message>
    <message>
        <source>front</source>
        <translation>앞쪽</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>손</translation>
    </message>
    <message>
        <source>image</source>
        <translation>이미지</translation>
    </message>
    <message>
        <source>map</source>
        <translation>지도</translation>
    </message>
    <message>
        <source>near cube</source>
        <translation>가까운 정육면체</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>주황</translation>
    </message>
    <message>
        <source>ring</source>
        <translation>고리</translation>
    </message>
    <message>
        <source>sphere</source>
        <translation>구</translation>
    </message>
    <message>
        <source>tetrahedron</source>
        <translation>사면체</translation>
    </message>
    <message>
        <source>torus</source>
        <translation>토러스</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>삼각형</translation>
    </message>
    <message>
        <source>upper arm</source>
        <translation>위팔</translation>
    </message>
    <message>
        <source>vectors</source>
        <translation>벡터</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>%1 (see pipelens --help)</source>
        <translation>%1 (pipelens --help 참고)</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>경고: %1</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”</source>
        <translation>--%1 값은 %2 중 하나여야 합니다(입력: “%3”)</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not “%4”</source>
        <translation>--%1 값은 %2부터 %3까지의 수여야 합니다(입력: “%4”)</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation>%1에는 %2 인수가 필요합니다</translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0 up</source>
        <translation>--seed 값은 0 이상의 정수여야 합니다</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>저장할 파일입니다.</translation>
    </message>
    <message>
        <source>Lists the lessons, or prints one.</source>
        <translation>수업 목록이나 수업 하나를 출력합니다.</translation>
    </message>
    <message>
        <source>Writes a lesson&apos;s steps with their figures.</source>
        <translation>수업의 각 슬라이드를 그림과 함께 저장합니다.</translation>
    </message>
    <message>
        <source>Writes exercises to work by hand.</source>
        <translation>손으로 푸는 연습 문제를 만듭니다.</translation>
    </message>
    <message>
        <source>The same number gives the same exercises.</source>
        <translation>번호가 같으면 같은 문제가 나옵니다.</translation>
    </message>
    <message>
        <source>With the answers</source>
        <translation>정답 포함</translation>
    </message>
    <message>
        <source>Compares a student&apos;s numbers with the right ones.</source>
        <translation>학생이 구한 값을 정답과 비교합니다.</translation>
    </message>
    <message>
        <source>Prints the counts, bounds and warnings of a file.</source>
        <translation>파일의 요소 개수, 범위, 경고를 출력합니다.</translation>
    </message>
    <message>
        <source>--size takes a width and a height such as 1280x720, not “%1”</source>
        <translation>--size 값은 1280x720 같은 너비와 높이여야 합니다(입력: “%1”)</translation>
    </message>
    <message>
        <source>-o must name a file that ends in one of: %1</source>
        <translation>-o 파일 이름은 다음 중 하나로 끝나야 합니다: %1</translation>
    </message>
    <message>
        <source>%1 does not go with %2</source>
        <translation>%1 옵션은 다음과 함께 쓸 수 없습니다: %2</translation>
    </message>
    <message>
        <source>Writes a picture, an animation or a table to -o OUT.</source>
        <translation>그림, 애니메이션 또는 표를 -o OUT에 저장합니다.</translation>
    </message>
    <message>
        <source>The file to write: PNG, SVG, PDF, MP4, GIF or CSV.</source>
        <translation>저장할 파일: PNG, SVG, PDF, MP4, GIF 또는 CSV.</translation>
    </message>
    <message>
        <source>Which panels to draw.</source>
        <translation>그릴 패널입니다.</translation>
    </message>
    <message>
        <source>model, world, view, clip, ndc, screen (the default), pixels, a number from 0 to 6, all, or saved for the file&apos;s own.</source>
        <translation>model, world, view, clip, ndc, screen(기본값), pixels, 0부터 6까지의 수, all 또는 saved(파일에 저장된 단계).</translation>
    </message>
    <message>
        <source>Draws this step of a lesson, given in place of FILE.</source>
        <translation>FILE 자리에 지정한 수업에서 이 슬라이드를 그립니다.</translation>
    </message>
    <message>
        <source>The picture&apos;s size in pixels.</source>
        <translation>그림의 크기(픽셀)입니다.</translation>
    </message>
    <message>
        <source>The mesh alone as the camera sees it, on a transparent background.</source>
        <translation>카메라에 보이는 메시만 투명한 배경에 그립니다.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>배경</translation>
    </message>
    <message>
        <source>Size of lines and text</source>
        <translation>선과 글자 크기</translation>
    </message>
    <message>
        <source>Adds the stage&apos;s sentence and matrices.</source>
        <translation>단계의 설명과 행렬을 넣습니다.</translation>
    </message>
    <message>
        <source>Leaves out the titles.</source>
        <translation>제목을 뺍니다.</translation>
    </message>
    <message>
        <source>Leaves the scene out of a PNG.</source>
        <translation>PNG에 장면을 담지 않습니다.</translation>
    </message>
    <message>
        <source>A video, or numbered PNG frames.</source>
        <translation>동영상 또는 번호가 붙은 PNG 프레임입니다.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>길이(초)</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>초당 프레임</translation>
    </message>
    <message>
        <source>What a CSV file lists.</source>
        <translation>CSV 파일에 담을 내용입니다.</translation>
    </message>
    <message>
        <source>Prints every vertex at every stage, and every face&apos;s verdicts.</source>
        <translation>모든 정점의 단계별 좌표와 모든 면의 판정을 출력합니다.</translation>
    </message>
    <message>
        <source>JSON, or CSV with a row for each vertex, or CSV with a row for each face.</source>
        <translation>JSON, 정점마다 한 행인 CSV 또는 면마다 한 행인 CSV.</translation>
    </message>
    <message>
        <source>Opens the window.</source>
        <translation>창을 엽니다.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Draws with the CPU rasteriser instead of OpenGL.</source>
        <translation>OpenGL 대신 CPU 래스터라이저로 그립니다.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>이 도움말을 표시합니다.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>버전을 표시합니다.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>사용법:</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>옵션:</translation>
    </message>
    <message>
        <source>FILE is a scene, a mesh or a PNG that Pipelens exported. Each command has its own --help.</source>
        <translation>FILE은 장면, 메시 또는 Pipelens가 내보낸 PNG입니다. 명령마다 --help 옵션이 있습니다.</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file</source>
        <translation>“%1”: 명령도 파일도 아닙니다</translation>
    </message>
    <message>
        <source>“%1” is one argument too many</source>
        <translation>“%1”: 불필요한 인수입니다</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>초기화</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>Worksheet %1: answers</source>
        <translation>연습 문제지 %1: 정답</translation>
    </message>
    <message>
        <source>Worksheet %1</source>
        <translation>연습 문제지 %1</translation>
    </message>
    <message>
        <source>Column vectors, a right-handed world, OpenGL&apos;s clip space. The screen&apos;s origin is at the top left.</source>
        <translation>열 벡터, 오른손 좌표계의 월드, OpenGL의 클립 공간을 씁니다. 스크린의 원점은 왼쪽 위입니다.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>The graphics driver refused the shader.</source>
        <translation>그래픽 드라이버가 셰이더를 거부했습니다.</translation>
    </message>
    <message>
        <source>Copy the sums</source>
        <translation>계산식 복사</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>그림으로 복사</translation>
    </message>
    <message>
        <source>Copy matrix</source>
        <translation>행렬 복사</translation>
    </message>
    <message>
        <source>Copy chain</source>
        <translation>체인 복사</translation>
    </message>
    <message>
        <source>Enter a whole number from %1 to %2.</source>
        <translation>%1부터 %2까지의 정수를 입력하세요.</translation>
    </message>
    <message>
        <source>Enter a number from %1 to %2.</source>
        <translation>%1부터 %2까지의 수를 입력하세요.</translation>
    </message>
    <message>
        <source>Enter a number such as 1000 or -2.5.</source>
        <translation>1000이나 -2.5 같은 수를 입력하세요.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>그림 복사</translation>
    </message>
    <message>
        <source>Save screenshot</source>
        <translation>스크린샷 저장</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1 파일을 덮어쓰시겠습니까?</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>그림을 클립보드에 복사했습니다.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>저장했습니다: %1</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>Sheet of all stages</source>
        <translation>모든 단계 한 장에</translation>
    </message>
    <message>
        <source>The mesh alone</source>
        <translation>메시만</translation>
    </message>
    <message>
        <source>Stage animation</source>
        <translation>단계 애니메이션</translation>
    </message>
    <message>
        <source>Turntable</source>
        <translation>턴테이블</translation>
    </message>
    <message>
        <source>Vertex table</source>
        <translation>정점 표</translation>
    </message>
    <message>
        <source>Face table</source>
        <translation>면 표</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>패널</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>모두</translation>
    </message>
    <message>
        <source>CPU rasteriser</source>
        <translation>CPU 래스터라이저</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝은 색</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어두운 색</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>투명</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>너비</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>Fit the height to the figure</source>
        <translation>높이를 그림에 맞춤</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>The stage&apos;s sentence and matrices</source>
        <translation>단계의 설명과 행렬</translation>
    </message>
    <message>
        <source>Keep the scene in the picture</source>
        <translation>그림에 장면 담기</translation>
    </message>
    <message>
        <source>Dropping the picture on Pipelens brings the scene back. It names mesh and texture files, but holds neither their contents nor absolute paths.</source>
        <translation>그림을 Pipelens에 끌어다 놓으면 장면이 복원됩니다. 메시와 텍스처 파일의 이름은 담기지만, 내용과 절대 경로는 담기지 않습니다.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>수업</translation>
    </message>
    <message>
        <source>Choose a lesson…</source>
        <translation>수업 선택…</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>수업 파일 열기…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>열기…</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>수업 닫기</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>실수</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>예측</translation>
    </message>
    <message>
        <source>Capture this step</source>
        <translation>이 슬라이드 담기</translation>
    </message>
    <message>
        <source>Edit this lesson</source>
        <translation>이 수업 편집</translation>
    </message>
    <message>
        <source>Save the lesson as…</source>
        <translation>수업을 다른 이름으로 저장…</translation>
    </message>
    <message>
        <source>Handout…</source>
        <translation>유인물…</translation>
    </message>
    <message>
        <source>Worksheet…</source>
        <translation>연습 문제지…</translation>
    </message>
    <message>
        <source>Check homework…</source>
        <translation>과제 검사…</translation>
    </message>
    <message>
        <source>Your lesson has changes that are not saved.</source>
        <translation>수업에 저장하지 않은 변경 사항이 있습니다.</translation>
    </message>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>수업 제목</translation>
    </message>
    <message>
        <source>The step&apos;s title</source>
        <translation>슬라이드 제목</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>본문</translation>
    </message>
    <message>
        <source>Markdown. {front} or {vertex.ndc} quotes a figure from the scene.</source>
        <translation>Markdown입니다. {front}, {vertex.ndc}처럼 쓰면 장면의 값이 들어갑니다.</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>나중에</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Delete this step?</source>
        <translation>이 슬라이드를 삭제하시겠습니까?</translation>
    </message>
    <message>
        <source>Update the picture</source>
        <translation>그림 갱신</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>슬라이드</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>편집</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>다시</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Use a scene that shows it</source>
        <translation>실수가 드러나는 장면 사용</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>출제</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>정답 보기</translation>
    </message>
    <message>
        <source>Type it, or click in the right-hand panel.</source>
        <translation>값을 입력하거나 오른쪽 패널을 클릭하세요.</translation>
    </message>
    <message>
        <source>Which order made this picture?</source>
        <translation>어떤 순서로 만든 그림입니까?</translation>
    </message>
    <message>
        <source>The answer is not complete.</source>
        <translation>답을 다 입력하지 않았습니다.</translation>
    </message>
    <message>
        <source>✓ Right</source>
        <translation>✓ 맞음</translation>
    </message>
    <message>
        <source>✗ Not yet.</source>
        <translation>✗ 아직 아닙니다.</translation>
    </message>
    <message>
        <source>Likely mistake: %1</source>
        <translation>의심되는 실수: %1</translation>
    </message>
    <message>
        <source>Turn the object</source>
        <translation>물체 돌리기</translation>
    </message>
    <message>
        <source>Drag or press W, A, S, D to turn; with Shift, to pan. Click to select.</source>
        <translation>드래그하거나 W, A, S, D 키로 돌리고, Shift를 함께 누르면 화면을 옮깁니다. 선택하려면 클릭하세요.</translation>
    </message>
    <message>
        <source>Without OpenGL, this scene&apos;s edited shaders do not run.</source>
        <translation>OpenGL이 없으면 이 장면의 편집한 셰이더는 실행되지 않습니다.</translation>
    </message>
    <message>
        <source>The edited shader does not compile. The last good one is drawing.</source>
        <translation>편집한 셰이더가 컴파일되지 않아, 마지막으로 성공한 셰이더로 그립니다.</translation>
    </message>
    <message>
        <source>The edited shader matches the CPU&apos;s picture: %1% of the pixels agree.</source>
        <translation>편집한 셰이더가 CPU의 그림과 일치합니다. 픽셀의 %1%가 같습니다.</translation>
    </message>
    <message>
        <source>The edited shader no longer matches the CPU&apos;s picture: %1% of the pixels agree.</source>
        <translation>편집한 셰이더가 이제 CPU의 그림과 다릅니다. 픽셀의 %1%가 같습니다.</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>정점</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>면</translation>
    </message>
    <message>
        <source>Moves the near plane to the middle of the face.</source>
        <translation>근평면을 면의 한가운데로 옮깁니다.</translation>
    </message>
    <message>
        <source>Faces in = outside + culled + drawn. Cut faces are among the drawn.</source>
        <translation>입력 면 = 바깥 + 컬링 + 그리기. 잘린 면은 그리기에 포함됩니다.</translation>
    </message>
    <message>
        <source>Vertex %1 is inside.</source>
        <translation>%1번 정점은 안쪽에 있습니다.</translation>
    </message>
    <message>
        <source>Vertex %1 is outside.</source>
        <translation>%1번 정점은 바깥에 있습니다.</translation>
    </message>
    <message>
        <source>The six tests</source>
        <translation>여섯 가지 판정</translation>
    </message>
    <message>
        <source>Cut through it</source>
        <translation>면 자르기</translation>
    </message>
    <message>
        <source>The face after each plane</source>
        <translation>평면마다 자른 뒤의 면</translation>
    </message>
    <message>
        <source>After</source>
        <translation>평면</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>정점</translation>
    </message>
    <message>
        <source>New</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>면</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>바깥</translation>
    </message>
    <message>
        <source>Culled</source>
        <translation>컬링</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>그리기</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>잘림</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>고리</translation>
    </message>
    <message>
        <source>Play the three turns</source>
        <translation>세 번의 회전 재생</translation>
    </message>
    <message>
        <source>A new order changes the angles, not the object.</source>
        <translation>순서를 바꾸면 각만 바뀌고 물체는 그대로입니다.</translation>
    </message>
    <message>
        <source>Play the tween</source>
        <translation>트위닝 재생</translation>
    </message>
    <message>
        <source>Keep the orientation</source>
        <translation>방향 유지</translation>
    </message>
    <message>
        <source>Quaternion (w, x, y, z)</source>
        <translation>쿼터니언 (w, x, y, z)</translation>
    </message>
    <message>
        <source>One turn about an axis (x, y, z)</source>
        <translation>축 (x, y, z) 중심의 회전 한 번</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>물체</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>부모</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Replace the scene</source>
        <translation>장면 바꾸기</translation>
    </message>
    <message>
        <source>Robot arm</source>
        <translation>로봇 팔</translation>
    </message>
    <message>
        <source>Sun, earth and moon</source>
        <translation>태양, 지구, 달</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Translate %1</source>
        <translation>이동 %1</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation>축소확대 %1</translation>
    </message>
    <message>
        <source>Rotate %1° about %2</source>
        <translation>%2축 회전 %1°</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>행렬</translation>
    </message>
    <message>
        <source>Transforms: the top one acts first</source>
        <translation>변환: 맨 위부터 적용</translation>
    </message>
    <message>
        <source>Drag to reorder, or press Alt+Up and Alt+Down.</source>
        <translation>드래그하거나 Alt+Up, Alt+Down을 눌러 순서를 바꾸세요.</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>축소확대</translation>
    </message>
    <message>
        <source>Rotate about %1</source>
        <translation>%1축 회전</translation>
    </message>
    <message>
        <source>Euler angles</source>
        <translation>오일러 각</translation>
    </message>
    <message>
        <source>Act earlier</source>
        <translation>먼저 적용</translation>
    </message>
    <message>
        <source>Act later</source>
        <translation>나중에 적용</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>순서 변경</translation>
    </message>
    <message>
        <source>Copied as %1.</source>
        <translation>%1 형식으로 복사했습니다.</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>%1행 %2열</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>Takes rows of numbers, or a matrix in GLM, GLSL, NumPy, three.js or LaTeX.</source>
        <translation>행별로 적은 수, 또는 GLM, GLSL, NumPy, three.js, LaTeX 형식의 행렬을 받습니다.</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>전치</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>뷰포트</translation>
    </message>
    <message>
        <source>Sixteen floats of</source>
        <translation>실수 열여섯 개:</translation>
    </message>
    <message>
        <source>The vertex at every stage</source>
        <translation>단계별 정점 좌표</translation>
    </message>
    <message>
        <source>Row-major (C, NumPy)</source>
        <translation>행 우선 (C, NumPy)</translation>
    </message>
    <message>
        <source>Column-major (OpenGL, GLM)</source>
        <translation>열 우선 (OpenGL, GLM)</translation>
    </message>
    <message>
        <source>Isometric view</source>
        <translation>등각 투영</translation>
    </message>
    <message>
        <source>Flip the face</source>
        <translation>면 뒤집기</translation>
    </message>
    <message>
        <source>Reverses the winding of the selected face.</source>
        <translation>선택한 면의 정점 순서를 뒤집습니다.</translation>
    </message>
    <message>
        <source>Hidden surfaces</source>
        <translation>은면 제거</translation>
    </message>
    <message>
        <source>Nothing hidden</source>
        <translation>제거 안 함</translation>
    </message>
    <message>
        <source>Culling alone</source>
        <translation>컬링만</translation>
    </message>
    <message>
        <source>Depth sorting</source>
        <translation>깊이 정렬</translation>
    </message>
    <message>
        <source>Depth buffer</source>
        <translation>깊이 버퍼</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>삼각형</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>주사위</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>토러스</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>구</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>유리</translation>
    </message>
    <message>
        <source>Indices</source>
        <translation>인덱스</translation>
    </message>
    <message>
        <source>Cell a b over c d: %1</source>
        <translation>위 a b, 아래 c d인 칸: %1</translation>
    </message>
    <message>
        <source>%1 = %2 triangles</source>
        <translation>%1 = 삼각형 %2개</translation>
    </message>
    <message>
        <source>%1 of no area</source>
        <translation>넓이 없음 %1개</translation>
    </message>
    <message>
        <source>%1 = %2 vertices</source>
        <translation>%1 = 정점 %2개</translation>
    </message>
    <message>
        <source>Radius, angles and poles</source>
        <translation>반지름, 각, 극</translation>
    </message>
    <message>
        <source>Sphere, poles on z</source>
        <translation>구, 극이 z축</translation>
    </message>
    <message>
        <source>Sphere, poles on y</source>
        <translation>구, 극이 y축</translation>
    </message>
    <message>
        <source>Choose one of the two spheres to begin.</source>
        <translation>두 구 중 하나를 골라 시작하세요.</translation>
    </message>
    <message>
        <source>16 bits can name 65,536 vertices. The last %1 wrap round to 0.</source>
        <translation>16비트로는 정점 65,536개까지 가리킵니다. 마지막 %1개는 0부터 다시 셉니다.</translation>
    </message>
    <message>
        <source>16 bits are enough up to 255×255 segments.</source>
        <translation>분할 수 255×255까지는 16비트로 충분합니다.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>재생</translation>
    </message>
    <message>
        <source>Unroll</source>
        <translation>펼치기</translation>
    </message>
    <message>
        <source>A cell&apos;s triangles in two colours</source>
        <translation>한 칸의 삼각형을 두 색으로</translation>
    </message>
    <message>
        <source>Stored depth against distance</source>
        <translation>거리에 따라 저장되는 깊이</translation>
    </message>
    <message>
        <source>near %1</source>
        <translation>근평면 %1</translation>
    </message>
    <message>
        <source>far %1</source>
        <translation>원평면 %1</translation>
    </message>
    <message>
        <source>Smallest gap it can resolve there</source>
        <translation>그곳에서 구별할 수 있는 간격</translation>
    </message>
    <message>
        <source>Try two close planes</source>
        <translation>가까운 두 평면 보기</translation>
    </message>
    <message>
        <source>With no projection, depth is (z + 1) / 2.</source>
        <translation>투영이 없으면 깊이는 (z + 1) / 2입니다.</translation>
    </message>
    <message>
        <source>Vertex %1</source>
        <translation>정점 %1</translation>
    </message>
    <message>
        <source>The object&apos;s centre</source>
        <translation>물체의 중심</translation>
    </message>
    <message>
        <source>%1 is not between near and far.</source>
        <translation>%1: 근평면과 원평면 사이에 있지 않습니다.</translation>
    </message>
    <message>
        <source>%1: distance %2, stored depth %3, smallest gap %4.</source>
        <translation>%1: 거리 %2, 저장된 깊이 %3, 최소 간격 %4.</translation>
    </message>
    <message>
        <source>The next surface (dashed) is %1 away: they z-fight.</source>
        <translation>다음 표면(점선)과의 간격은 %1입니다. Z-파이팅이 생깁니다.</translation>
    </message>
    <message>
        <source>The next surface (dashed) is %1 away: the buffer tells them apart.</source>
        <translation>다음 표면(점선)과의 간격은 %1입니다. 버퍼가 둘을 구별합니다.</translation>
    </message>
    <message>
        <source>OpenGL calls</source>
        <translation>OpenGL 호출</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>호출</translation>
    </message>
    <message>
        <source>Vertex shader</source>
        <translation>정점 셰이더</translation>
    </message>
    <message>
        <source>Fragment shader</source>
        <translation>프래그먼트 셰이더</translation>
    </message>
    <message>
        <source>OpenGL is not in use. The CPU rasteriser makes no calls and runs no shaders.</source>
        <translation>OpenGL을 쓰고 있지 않습니다. CPU 래스터라이저는 호출도 셰이더도 쓰지 않습니다.</translation>
    </message>
    <message>
        <source>%1 more calls are not listed.</source>
        <translation>나머지 호출 %1개는 생략했습니다.</translation>
    </message>
    <message>
        <source>Click a call for its control. Calls in italics were made once, not every frame.</source>
        <translation>호출을 클릭하면 해당 설정이 나옵니다. 기울임꼴 호출은 매 프레임이 아니라 한 번만 실행됩니다.</translation>
    </message>
    <message>
        <source>Triangle %1 of face %2 (vertices %3, %4, %5)</source>
        <translation>%2번 면의 %1번 삼각형 (정점 %3, %4, %5)</translation>
    </message>
    <message>
        <source>weights %1</source>
        <translation>가중치 %1</translation>
    </message>
    <message>
        <source>corrected by 1/w: %1</source>
        <translation>1/w 보정: %1</translation>
    </message>
    <message>
        <source>Point or line %1</source>
        <translation>점 또는 선 %1</translation>
    </message>
    <message>
        <source>depth %1, not tested</source>
        <translation>깊이 %1, 테스트 안 함</translation>
    </message>
    <message>
        <source>depth %1: passes</source>
        <translation>깊이 %1: 통과</translation>
    </message>
    <message>
        <source>depth %1: fails</source>
        <translation>깊이 %1: 실패</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>색 %1</translation>
    </message>
    <message>
        <source>The pixel&apos;s history</source>
        <translation>픽셀의 기록</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>픽셀</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>정지</translation>
    </message>
    <message>
        <source>Play the triangles in order</source>
        <translation>삼각형을 차례로 재생</translation>
    </message>
    <message>
        <source>At the Pixels stage, click a pixel for its history.</source>
        <translation>픽셀 단계에서 픽셀을 클릭하면 기록이 나옵니다.</translation>
    </message>
    <message>
        <source>Nothing covers this pixel&apos;s centre.</source>
        <translation>이 픽셀의 중심을 덮는 것이 없습니다.</translation>
    </message>
    <message>
        <source>Fragments: %1. Final colour: %2.</source>
        <translation>프래그먼트: %1개. 최종 색: %2.</translation>
    </message>
    <message>
        <source>The first %1 are listed.</source>
        <translation>처음 %1개만 표시합니다.</translation>
    </message>
    <message>
        <source>Reset the shader</source>
        <translation>셰이더 초기화</translation>
    </message>
    <message>
        <source>Edit the shader</source>
        <translation>셰이더 편집</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1번째 줄: %2</translation>
    </message>
    <message>
        <source>Open an image…</source>
        <translation>이미지 열기…</translation>
    </message>
    <message>
        <source>Image: NASA Visible Earth</source>
        <translation>이미지: NASA Visible Earth</translation>
    </message>
    <message>
        <source>This build has no picture of the Earth.</source>
        <translation>이 빌드에는 지구 이미지가 없습니다.</translation>
    </message>
    <message>
        <source>%1×%2 texels</source>
        <translation>%1×%2 텍셀</translation>
    </message>
    <message>
        <source>That is too large for this GPU, so OpenGL draws it at %1×%2.</source>
        <translation>이 GPU에는 너무 커서 OpenGL은 %1×%2 크기로 그립니다.</translation>
    </message>
    <message>
        <source>Forward mapping needs a texture.</source>
        <translation>순방향 매핑에는 텍스처가 필요합니다.</translation>
    </message>
    <message>
        <source>The mesh has no texture coordinates, so they are projected.</source>
        <translation>메시에 텍스처 좌표가 없어 투영해서 만듭니다.</translation>
    </message>
    <message>
        <source>The faces on the flat texture</source>
        <translation>평평한 텍스처 위의 면</translation>
    </message>
    <message>
        <source>Transforms</source>
        <translation>변환</translation>
    </message>
    <message>
        <source>Clipping</source>
        <translation>클리핑</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>픽셀</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>깊이</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>텍스처</translation>
    </message>
    <message>
        <source>Draw call</source>
        <translation>드로우 콜</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>앞면 판정</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>속성</translation>
    </message>
    <message>
        <source>This short cut disagrees with OpenGL.</source>
        <translation>이 간이 판정은 OpenGL과 결과가 다릅니다.</translation>
    </message>
    <message>
        <source>facing</source>
        <translation>앞뒤</translation>
    </message>
    <message>
        <source>Counted from 0, in the order of the file.</source>
        <translation>파일의 순서대로 0부터 셉니다.</translation>
    </message>
    <message>
        <source>z of the face&apos;s unit normal in view space.</source>
        <translation>뷰 공간에서 면의 단위 법선의 z 성분입니다.</translation>
    </message>
    <message>
        <source>z of (p1 − p0) × (p2 − p0) in view space.</source>
        <translation>뷰 공간에서 (p1 − p0) × (p2 − p0)의 z 성분입니다.</translation>
    </message>
    <message>
        <source>What OpenGL decides, from the winding on the screen.</source>
        <translation>OpenGL이 화면에서의 정점 순서로 내리는 판정입니다.</translation>
    </message>
    <message>
        <source>Sort by %1</source>
        <translation>%1 기준 정렬</translation>
    </message>
    <message>
        <source>Faces: %1</source>
        <translation>면: %1개</translation>
    </message>
    <message>
        <source>%1 front, %2 back</source>
        <translation>앞면 %1, 뒷면 %2</translation>
    </message>
    <message>
        <source>%1 edge-on</source>
        <translation>옆으로 섬 %1</translation>
    </message>
    <message>
        <source>nz calls %1 front</source>
        <translation>nz로는 앞면 %1</translation>
    </message>
    <message>
        <source>≠ wrong: nz %1, zz %2</source>
        <translation>≠ 틀림: nz %1, zz %2</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 여는 중…</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>모든 파일</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>다른 이름으로 저장…</translation>
    </message>
    <message>
        <source>No copy can be kept in case of a crash: %1</source>
        <translation>비정상 종료에 대비한 사본을 보관할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>Pipelens ended with an unsaved scene, last changed %1.</source>
        <translation>장면을 저장하지 않은 채 Pipelens가 종료되었습니다. 마지막 변경: %1.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>복원</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… 외 %1개</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>찾기…</translation>
    </message>
    <message>
        <source>Where is %1?</source>
        <translation>%1 위치 찾기</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>메시</translation>
    </message>
    <message>
        <source>Scenes and meshes</source>
        <translation>장면과 메시</translation>
    </message>
    <message>
        <source>Add to scene</source>
        <translation>장면에 추가</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>이미지</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>장면</translation>
    </message>
    <message>
        <source>Your scene has changes that are not saved.</source>
        <translation>장면에 저장하지 않은 변경 사항이 있습니다.</translation>
    </message>
    <message>
        <source>Previous or next stage</source>
        <translation>이전 또는 다음 단계</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>클릭</translation>
    </message>
    <message>
        <source>Select a vertex or a face</source>
        <translation>정점이나 면 선택</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>드래그</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>오른쪽 드래그</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>화면 이동</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>휠</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>확대/축소</translation>
    </message>
    <message>
        <source>Turn and zoom the panel that has the focus</source>
        <translation>포커스가 있는 패널 돌리기와 확대/축소</translation>
    </message>
    <message>
        <source>Leave presenter mode</source>
        <translation>발표자 모드 끝내기</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>키보드와 마우스</translation>
    </message>
    <message>
        <source>About Pipelens</source>
        <translation>Pipelens 정보</translation>
    </message>
    <message>
        <source>See how a 3D mesh becomes pixels.</source>
        <translation>3D 메시가 픽셀이 되는 과정을 살펴보세요.</translation>
    </message>
    <message>
        <source>Built with Qt %1, GLM and tinygltf.</source>
        <translation>Qt %1, GLM, tinygltf로 만들었습니다.</translation>
    </message>
    <message>
        <source>The picture of the Earth is from NASA Visible Earth.</source>
        <translation>지구 이미지의 출처는 NASA Visible Earth입니다.</translation>
    </message>
    <message>
        <source>The Korean and Chinese translations are model-written.</source>
        <translation>한국어와 중국어 번역은 AI 모델이 작성했습니다.</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>최근 파일 열기</translation>
    </message>
    <message>
        <source>New scene</source>
        <translation>새 장면</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>도형</translation>
    </message>
    <message>
        <source>Mesh file…</source>
        <translation>메시 파일…</translation>
    </message>
    <message>
        <source>Save with meshes and textures inside…</source>
        <translation>메시와 텍스처를 포함해 저장…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>끝내기</translation>
    </message>
    <message>
        <source>Next vertex</source>
        <translation>다음 정점</translation>
    </message>
    <message>
        <source>Previous vertex</source>
        <translation>이전 정점</translation>
    </message>
    <message>
        <source>Next face</source>
        <translation>다음 면</translation>
    </message>
    <message>
        <source>Previous face</source>
        <translation>이전 면</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>선택 해제</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>고대비</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>시스템 설정</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>배치 초기화</translation>
    </message>
    <message>
        <source>Frame the picture again</source>
        <translation>그림 다시 맞추기</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>수업(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>Presenter mode</source>
        <translation>발표자 모드</translation>
    </message>
    <message>
        <source>Spotlight</source>
        <translation>스포트라이트</translation>
    </message>
    <message>
        <source>NDC z runs from −1 to 1, and y points up.</source>
        <translation>NDC의 z는 −1부터 1까지이고 y는 위를 향합니다.</translation>
    </message>
    <message>
        <source>NDC z runs from 0 to 1, which changes P&apos;s third row. Metal and WebGPU do the same.</source>
        <translation>NDC의 z는 0부터 1까지여서 P의 셋째 행이 달라집니다. Metal과 WebGPU도 같습니다.</translation>
    </message>
    <message>
        <source>NDC z runs from 0 to 1 and y points down, which changes P&apos;s second and third rows.</source>
        <translation>NDC의 z는 0부터 1까지이고 y는 아래를 향하므로 P의 둘째 행과 셋째 행이 달라집니다.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>카메라</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>Position and scale</source>
        <translation>위치와 축소확대</translation>
    </message>
    <message>
        <source>Eye, projection and API</source>
        <translation>시점, 투영, API</translation>
    </message>
    <message>
        <source>Colour and light</source>
        <translation>색과 조명</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>그리기</translation>
    </message>
    <message>
        <source>Guides</source>
        <translation>보조선</translation>
    </message>
    <message>
        <source>This cannot be drawn: %1. The last good picture stays.</source>
        <translation>그릴 수 없습니다: %1. 마지막으로 그린 그림을 유지합니다.</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>정육면체</translation>
    </message>
    <message>
        <source>Tetrahedron</source>
        <translation>사면체</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>정사각형</translation>
    </message>
    <message>
        <source>Drag to stop anywhere between two stages.</source>
        <translation>드래그하면 두 단계 사이 어디서나 멈출 수 있습니다.</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>위로</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>아래로</translation>
    </message>
    <message>
        <source>Sheet number</source>
        <translation>문제지 번호</translation>
    </message>
    <message>
        <source>Switch a transform on or off</source>
        <translation>변환 켜기/끄기</translation>
    </message>
    <message>
        <source>Turn the object, or orbit in the stages before Screen</source>
        <translation>물체 회전, 스크린 이전 단계에서는 둘러보기</translation>
    </message>
    <message>
        <source>Pipelens ended with an unsaved lesson, last changed %1.</source>
        <translation>수업을 저장하지 않은 채 Pipelens가 종료되었습니다. 마지막 변경: %1.</translation>
    </message>
    <message>
        <source>Replace this step&apos;s picture with the present one?</source>
        <translation>이 슬라이드의 그림을 지금 그림으로 바꿀까요?</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>The step does not have this picture: update it, or capture another.</source>
        <translation>이 그림은 슬라이드에 담기지 않았습니다. 그림을 갱신하거나 새로 담으세요.</translation>
    </message>
    <message>
        <source>Eight exercises on the whole course. The same number gives the same ones.</source>
        <translation>과정 전체에서 여덟 문제를 냅니다. 번호가 같으면 문제도 같습니다.</translation>
    </message>
    <message>
        <source>0, by default</source>
        <translation>0 (기본값)</translation>
    </message>
</context>
<context>
    <name>pipelens::Text</name>
    <message>
        <source>there is not enough memory</source>
        <translation>메모리가 부족합니다</translation>
    </message>
    <message>
        <source>the output cannot be written (%1)</source>
        <translation>출력을 쓸 수 없습니다(%1)</translation>
    </message>
    <message>
        <source>the last step is %1</source>
        <translation>마지막 슬라이드는 %1입니다</translation>
    </message>
    <message>
        <source>the window needs a display; the commands in pipelens --help do not</source>
        <translation>창을 열려면 디스플레이가 필요합니다(pipelens --help에 나오는 명령에는 필요 없습니다)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>this is not a regular file</source>
        <translation>일반 파일이 아닙니다</translation>
    </message>
    <message>
        <source>the file cannot be written (%1)</source>
        <translation>파일에 쓸 수 없습니다(%1)</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1번째 줄</translation>
    </message>
    <message>
        <source>The column %1 is there twice.</source>
        <translation>%1 열이 두 번 나옵니다.</translation>
    </message>
    <message>
        <source>The column “%1” was not compared.</source>
        <translation>“%1” 열은 비교하지 않았습니다.</translation>
    </message>
    <message>
        <source>There are more cells than columns. With decimal commas, separate the cells by semicolons.</source>
        <translation>셀이 열보다 많습니다. 소수점으로 쉼표를 쓴다면 셀을 세미콜론으로 구분하세요.</translation>
    </message>
    <message>
        <source>The scene has no object “%1”.</source>
        <translation>장면에 “%1” 물체가 없습니다.</translation>
    </message>
    <message>
        <source>“%1” cannot stand in the column %2.</source>
        <translation>“%1” 값은 %2 열에 올 수 없습니다.</translation>
    </message>
    <message>
        <source>Add the column %1, or give every row in order.</source>
        <translation>%1 열을 추가하거나 모든 행을 순서대로 적으세요.</translation>
    </message>
    <message>
        <source>There is no number %1: “%2” has %3, counted from 0.</source>
        <translation>%1번은 없습니다. “%2”에는 %3개가 있으며 0부터 셉니다.</translation>
    </message>
    <message>
        <source>This is a workbook. Save it as CSV.</source>
        <translation>통합 문서 파일입니다. CSV로 저장하세요.</translation>
    </message>
    <message>
        <source>No row names the columns, as in vertex,world_x,world_y,world_z.</source>
        <translation>vertex,world_x,world_y,world_z처럼 열 이름을 적은 행이 없습니다.</translation>
    </message>
    <message>
        <source>There are no numbers to compare.</source>
        <translation>비교할 값이 없습니다.</translation>
    </message>
    <message>
        <source>this must be keys and values in { }</source>
        <translation>{ } 안에 키와 값을 적어야 합니다</translation>
    </message>
    <message>
        <source>this must be a list in [ ]</source>
        <translation>[ ] 안의 목록이어야 합니다</translation>
    </message>
    <message>
        <source>unknown key “%1”; the nearest known one is “%2”</source>
        <translation>알 수 없는 키 “%1”(가장 비슷한 키: “%2”)</translation>
    </message>
    <message>
        <source>this must be true or false, without quotes</source>
        <translation>따옴표 없는 true 또는 false여야 합니다</translation>
    </message>
    <message>
        <source>this must be text in quotes</source>
        <translation>따옴표로 묶은 문자열이어야 합니다</translation>
    </message>
    <message>
        <source>this must be a number, without quotes</source>
        <translation>따옴표 없는 수여야 합니다</translation>
    </message>
    <message>
        <source>%1 is outside the limits, %2 to %3</source>
        <translation>%1 값은 허용 범위(%2부터 %3까지)를 벗어납니다</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 값은 정수가 아닙니다</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2</source>
        <translation>“%1” 값은 다음 중에 없습니다: %2</translation>
    </message>
    <message>
        <source>this must be a list of %1 in [ ]</source>
        <translation>[ ] 안에 항목이 %1개인 목록이어야 합니다</translation>
    </message>
    <message>
        <source>this is missing</source>
        <translation>이 항목이 없습니다</translation>
    </message>
    <message>
        <source>the scene has no such place</source>
        <translation>장면에 그런 항목이 없습니다</translation>
    </message>
    <message>
        <source>a closing quote is missing</source>
        <translation>닫는 따옴표가 없습니다</translation>
    </message>
    <message>
        <source>the key %1 is given twice</source>
        <translation>%1 키가 두 번 나옵니다</translation>
    </message>
    <message>
        <source>the text is not UTF-8: save the file as UTF-8</source>
        <translation>UTF-8 텍스트가 아닙니다. 파일을 UTF-8로 저장하세요</translation>
    </message>
    <message>
        <source>the file ends before its last closing brace</source>
        <translation>마지막 닫는 중괄호가 나오기 전에 파일이 끝납니다</translation>
    </message>
    <message>
        <source>this is not valid JSON near “%1”: check the commas, brackets, numbers and straight double quotes</source>
        <translation>“%1” 근처가 올바른 JSON이 아닙니다. 쉼표, 괄호, 수, 곧은 큰따옴표를 확인하세요</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>파일이 비어 있습니다</translation>
    </message>
    <message>
        <source>the file must be a JSON object, which begins with {</source>
        <translation>파일은 { 기호로 시작하는 JSON 객체여야 합니다</translation>
    </message>
    <message>
        <source>this has no effect in the step&apos;s scene</source>
        <translation>이 슬라이드의 장면에서는 효과가 없습니다</translation>
    </message>
    <message>
        <source>more than the limit of %1 characters</source>
        <translation>글자 수가 한도인 %1자를 넘습니다</translation>
    </message>
    <message>
        <source>version %1 is newer than this Pipelens reads (%2)</source>
        <translation>%1 버전은 이 Pipelens가 읽을 수 있는 버전(%2)보다 높습니다</translation>
    </message>
    <message>
        <source>more than the limit of 20 million triangles in a lesson</source>
        <translation>수업 하나의 한도인 삼각형 2천만 개를 넘습니다</translation>
    </message>
    <message>
        <source>the step&apos;s scene has no such object, vertex, face or pixel</source>
        <translation>이 슬라이드의 장면에 그런 물체, 정점, 면 또는 픽셀이 없습니다</translation>
    </message>
    <message>
        <source>%1 is not a figure of this scene</source>
        <translation>%1 값은 이 장면에 없습니다</translation>
    </message>
    <message>
        <source>a lesson has from 1 to %1 steps</source>
        <translation>수업의 슬라이드는 1개부터 %1개까지입니다</translation>
    </message>
    <message>
        <source>there is no such lesson or file; the nearest lesson is “%1”</source>
        <translation>그런 수업이나 파일이 없습니다(가장 비슷한 수업: “%1”)</translation>
    </message>
    <message>
        <source>the scene is larger than the limit of 64 MiB</source>
        <translation>장면이 한도인 64 MiB보다 큽니다</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1</source>
        <translation>파일이 한도인 %1보다 큽니다</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>그런 파일이 없습니다</translation>
    </message>
    <message>
        <source>the file cannot be read (%1)</source>
        <translation>파일을 읽을 수 없습니다(%1)</translation>
    </message>
    <message>
        <source>loading was cancelled</source>
        <translation>불러오기를 취소했습니다</translation>
    </message>
    <message>
        <source>the nodes do not form a tree</source>
        <translation>노드가 트리를 이루지 않습니다</translation>
    </message>
    <message>
        <source>skins and morph targets are not applied</source>
        <translation>스킨과 모프 타깃은 적용하지 않습니다</translation>
    </message>
    <message>
        <source>the extension %1 is not supported: export the model without it</source>
        <translation>%1 확장은 지원하지 않습니다. 이 확장 없이 모델을 내보내세요</translation>
    </message>
    <message>
        <source>only glTF version 2 can be read</source>
        <translation>glTF 버전 2만 읽을 수 있습니다</translation>
    </message>
    <message>
        <source>this reaches past the end of its data</source>
        <translation>데이터의 끝을 벗어납니다</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1)</source>
        <translation>올바른 JSON이 아닙니다(%1)</translation>
    </message>
    <message>
        <source>this is not valid glTF (%1)</source>
        <translation>올바른 glTF가 아닙니다(%1)</translation>
    </message>
    <message>
        <source>this has the wrong type for its use</source>
        <translation>용도에 맞지 않는 자료형입니다</translation>
    </message>
    <message>
        <source>this is referred to, but does not exist</source>
        <translation>참조되었지만 존재하지 않습니다</translation>
    </message>
    <message>
        <source>there are no vertices in this .%1 file</source>
        <translation>이 .%1 파일에는 정점이 없습니다</translation>
    </message>
    <message>
        <source>the contents are those of a .%1 file: rename it</source>
        <translation>내용은 .%1 파일입니다. 이름을 바꾸세요</translation>
    </message>
    <message>
        <source>the name of a mesh file must end in one of %1</source>
        <translation>메시 파일의 이름은 %1 중 하나로 끝나야 합니다</translation>
    </message>
    <message>
        <source>there is not enough memory for this mesh</source>
        <translation>이 메시를 담을 메모리가 부족합니다</translation>
    </message>
    <message>
        <source>%1 is left out: %2</source>
        <translation>%1 파일을 제외합니다: %2</translation>
    </message>
    <message>
        <source>lines, curves and faces of fewer than three corners are left out</source>
        <translation>선, 곡선, 정점이 셋 미만인 면은 제외합니다</translation>
    </message>
    <message>
        <source>the material “%1” is not defined</source>
        <translation>“%1” 재질이 정의되어 있지 않습니다</translation>
    </message>
    <message>
        <source>some faces use texture coordinates or normals that the file lacks</source>
        <translation>일부 면이 파일에 없는 텍스처 좌표나 법선을 씁니다</translation>
    </message>
    <message>
        <source>lines that begin with “%1” are left out</source>
        <translation>“%1” 키워드로 시작하는 줄은 제외합니다</translation>
    </message>
    <message>
        <source>a face uses vertex 0, but OBJ counts from 1</source>
        <translation>면이 0번 정점을 쓰지만 OBJ는 1부터 셉니다</translation>
    </message>
    <message>
        <source>only text OFF files in two or three dimensions can be read</source>
        <translation>2차원이나 3차원의 텍스트 OFF 파일만 읽을 수 있습니다</translation>
    </message>
    <message>
        <source>points without finite coordinates are left out</source>
        <translation>좌표가 유한하지 않은 점은 제외합니다</translation>
    </message>
    <message>
        <source>the property “%1” is missing</source>
        <translation>“%1” 속성이 없습니다</translation>
    </message>
    <message>
        <source>a PLY file begins with the word “ply”</source>
        <translation>PLY 파일은 “ply”로 시작해야 합니다</translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation>바이트 %1</translation>
    </message>
    <message>
        <source>the mesh has more triangles than the limit of %1</source>
        <translation>메시의 삼각형이 한도인 %1개보다 많습니다</translation>
    </message>
    <message>
        <source>the mesh has more vertices than the limit of %1</source>
        <translation>메시의 정점이 한도인 %1개보다 많습니다</translation>
    </message>
    <message>
        <source>the file ends too early</source>
        <translation>파일이 너무 일찍 끝납니다</translation>
    </message>
    <message>
        <source>there is more data than the header counts, and it is left out</source>
        <translation>헤더에 적힌 것보다 데이터가 많아 나머지는 제외합니다</translation>
    </message>
    <message>
        <source>a coordinate is not a finite number below 1e30</source>
        <translation>1e30 미만의 유한한 수가 아닌 좌표가 있습니다</translation>
    </message>
    <message>
        <source>a face uses vertex %1, but the number of vertices is %2</source>
        <translation>면이 %1번 정점을 쓰지만 정점은 %2개입니다</translation>
    </message>
    <message>
        <source>a list cannot have the length %1 here</source>
        <translation>여기서는 목록의 길이가 %1일 수 없습니다</translation>
    </message>
    <message>
        <source>the file is too short for its count of %1: it is truncated or of another type</source>
        <translation>적힌 개수(%1)에 비해 파일이 너무 짧습니다. 잘렸거나 다른 형식입니다</translation>
    </message>
    <message>
        <source>“%1” is not expected here</source>
        <translation>여기에 올 수 없는 내용입니다: “%1”</translation>
    </message>
    <message>
        <source>a facet has fewer than three corners</source>
        <translation>정점이 셋 미만인 면이 있습니다</translation>
    </message>
    <message>
        <source>“endsolid” is missing, so the file may be truncated</source>
        <translation>“endsolid”가 없어 파일이 잘렸을 수 있습니다</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <translation>수가 빠져 있습니다</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>“%1” 값은 수가 아닙니다</translation>
    </message>
    <message>
        <source>“%1” is not a usable whole number</source>
        <translation>“%1” 값은 쓸 수 있는 정수가 아닙니다</translation>
    </message>
    <message>
        <source>the scene in this picture is damaged</source>
        <translation>이 그림에 담긴 장면이 손상되었습니다</translation>
    </message>
    <message>
        <source>this is not a PNG file</source>
        <translation>PNG 파일이 아닙니다</translation>
    </message>
    <message>
        <source>this picture carries no Pipelens scene</source>
        <translation>이 그림에는 Pipelens 장면이 없습니다</translation>
    </message>
    <message>
        <source>the picture is cut short</source>
        <translation>그림이 중간에 잘렸습니다</translation>
    </message>
    <message>
        <source>a scene file must say &quot;version&quot;: 1</source>
        <translation>장면 파일에는 &quot;version&quot;: 1 항목이 있어야 합니다</translation>
    </message>
    <message>
        <source>this must be a file&apos;s contents in Base64</source>
        <translation>Base64로 인코딩한 파일 내용이어야 합니다</translation>
    </message>
    <message>
        <source>more than the limit of %1 objects</source>
        <translation>물체가 한도인 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>a mesh takes exactly one of: shape, file, positions</source>
        <translation>메시에는 shape, file, positions 중 정확히 하나가 있어야 합니다</translation>
    </message>
    <message>
        <source>%1 has no effect on this shape</source>
        <translation>%1 항목은 이 도형에 효과가 없습니다</translation>
    </message>
    <message>
        <source>more than the limit of 20 million triangles in a scene</source>
        <translation>장면 하나의 한도인 삼각형 2천만 개를 넘습니다</translation>
    </message>
    <message>
        <source>Pipelens does not open this kind of file, only: %1</source>
        <translation>Pipelens가 열 수 없는 종류의 파일입니다. 열 수 있는 종류: %1</translation>
    </message>
    <message>
        <source>an order is three of X, Y, Z or of x, y, z, with no two neighbours alike</source>
        <translation>순서는 X, Y, Z 또는 x, y, z 중 세 글자이며, 이웃한 글자는 서로 달라야 합니다</translation>
    </message>
    <message>
        <source>a face must be a list of at least three vertex numbers</source>
        <translation>면은 정점 번호가 셋 이상인 목록이어야 합니다</translation>
    </message>
    <message>
        <source>this must be a vertex number from 0 to %1</source>
        <translation>0부터 %1까지의 정점 번호여야 합니다</translation>
    </message>
    <message>
        <source>each transform takes exactly one of: %1</source>
        <translation>변환마다 다음 중 정확히 하나가 있어야 합니다: %1</translation>
    </message>
    <message>
        <source>this goes only with “%1”</source>
        <translation>“%1” 항목과 함께만 쓸 수 있습니다</translation>
    </message>
    <message>
        <source>a mesh needs at least one vertex</source>
        <translation>메시에는 정점이 하나 이상 필요합니다</translation>
    </message>
    <message>
        <source>there are %1 colours for %2 vertices</source>
        <translation>정점은 %2개인데 색은 %1개입니다</translation>
    </message>
    <message>
        <source>the scene is read from this file, so choose another name</source>
        <translation>장면이 읽어 들이는 파일이므로 다른 이름을 고르세요</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>아래쪽</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>위쪽</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>근평면</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>원평면</translation>
    </message>
    <message>
        <source>front</source>
        <translation>앞면</translation>
    </message>
    <message>
        <source>back</source>
        <translation>뒷면</translation>
    </message>
    <message>
        <source>edge-on</source>
        <translation>옆으로 섬</translation>
    </message>
    <message>
        <source>degenerate</source>
        <translation>퇴화</translation>
    </message>
    <message>
        <source>The %1 axis is reversed</source>
        <translation>%1축이 뒤집혔습니다</translation>
    </message>
    <message>
        <source>face %1</source>
        <translation>면 %1</translation>
    </message>
    <message>
        <source>new</source>
        <translation>새 정점</translation>
    </message>
    <message>
        <source>Where w ≤ 0 the face has no picture.</source>
        <translation>w ≤ 0인 곳에서는 면이 그려지지 않습니다.</translation>
    </message>
    <message>
        <source>slerp</source>
        <translation>slerp</translation>
    </message>
    <message>
        <source>angles</source>
        <translation>각</translation>
    </message>
    <message>
        <source>Slerp turns %1°; the angles turn %2°.</source>
        <translation>Slerp는 %1°, 각 보간은 %2° 돕니다.</translation>
    </message>
    <message>
        <source>Picture points: %1 transformed, %2 saved</source>
        <translation>그림의 점: %1개 변환, %2개 절약</translation>
    </message>
    <message>
        <source>One face in %1 carries a picture</source>
        <translation>면 %1개마다 하나에만 그림을 표시합니다</translation>
    </message>
    <message>
        <source>eye</source>
        <translation>시점</translation>
    </message>
    <message>
        <source>FOV %1°</source>
        <translation>시야각 %1°</translation>
    </message>
    <message>
        <source>%1° across</source>
        <translation>가로 %1°</translation>
    </message>
    <message>
        <source>near %1</source>
        <translation>근평면 %1</translation>
    </message>
    <message>
        <source>far %1</source>
        <translation>원평면 %1</translation>
    </message>
    <message>
        <source>on to far %1</source>
        <translation>원평면 %1까지 계속</translation>
    </message>
    <message>
        <source>The other order gives the same result.</source>
        <translation>반대 순서도 결과가 같습니다.</translation>
    </message>
    <message>
        <source>other order</source>
        <translation>반대 순서</translation>
    </message>
    <message>
        <source>The other order puts the object out of sight.</source>
        <translation>반대 순서에서는 물체가 시야를 벗어납니다.</translation>
    </message>
    <message>
        <source>vertex %1</source>
        <translation>정점 %1</translation>
    </message>
    <message>
        <source>Gimbal lock: only %1 counts.</source>
        <translation>짐벌 락: %1만 의미가 있습니다.</translation>
    </message>
    <message>
        <source>Near gimbal lock: little but %1 counts.</source>
        <translation>짐벌 락에 가까움: 거의 %1만 의미가 있습니다.</translation>
    </message>
    <message>
        <source>An object needs a name.</source>
        <translation>물체에는 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>Another object is already named “%1”.</source>
        <translation>이름이 “%1”인 물체가 이미 있습니다.</translation>
    </message>
    <message>
        <source>The first Euler angle.</source>
        <translation>첫째 오일러 각입니다.</translation>
    </message>
    <message>
        <source>The second Euler angle.</source>
        <translation>둘째 오일러 각입니다.</translation>
    </message>
    <message>
        <source>The third Euler angle.</source>
        <translation>셋째 오일러 각입니다.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>The object&apos;s last translation.</source>
        <translation>물체의 마지막 이동입니다.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>축소확대</translation>
    </message>
    <message>
        <source>Factors along x, y and z. A negative one mirrors.</source>
        <translation>x, y, z 방향의 배율입니다. 음수이면 거울상이 됩니다.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>끝</translation>
    </message>
    <message>
        <source>The Euler angles at which the tween ends.</source>
        <translation>트위닝이 끝날 때의 오일러 각입니다.</translation>
    </message>
    <message>
        <source>Tween</source>
        <translation>트위닝</translation>
    </message>
    <message>
        <source>How far the tween has gone.</source>
        <translation>트위닝이 진행된 정도입니다.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>색칠</translation>
    </message>
    <message>
        <source>Where the colours come from.</source>
        <translation>색을 정하는 방법입니다.</translation>
    </message>
    <message>
        <source>The mesh&apos;s own</source>
        <translation>메시의 색</translation>
    </message>
    <message>
        <source>One colour</source>
        <translation>한 가지 색</translation>
    </message>
    <message>
        <source>Per face</source>
        <translation>면마다</translation>
    </message>
    <message>
        <source>Per vertex</source>
        <translation>정점마다</translation>
    </message>
    <message>
        <source>By nz</source>
        <translation>nz 기준</translation>
    </message>
    <message>
        <source>Where nz is wrong</source>
        <translation>nz가 틀린 곳</translation>
    </message>
    <message>
        <source>Alternate triangles</source>
        <translation>삼각형마다 번갈아</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색</translation>
    </message>
    <message>
        <source>For one colour, and for meshes without their own.</source>
        <translation>한 가지 색으로 칠할 때와 메시에 색이 없을 때 씁니다.</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>조명</translation>
    </message>
    <message>
        <source>Flat uses each triangle&apos;s normal; smooth interpolates the vertices&apos; normals.</source>
        <translation>플랫은 삼각형의 법선을 쓰고, 스무드는 정점의 법선을 보간합니다.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>플랫</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>스무드</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>불투명도</translation>
    </message>
    <message>
        <source>Below 1 the object is glass.</source>
        <translation>1보다 작으면 물체가 유리처럼 비칩니다.</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>텍스처</translation>
    </message>
    <message>
        <source>The image on the mesh. Drop any image on the window to use it.</source>
        <translation>메시에 입힐 이미지입니다. 원하는 이미지를 창에 끌어다 놓으세요.</translation>
    </message>
    <message>
        <source>Checker</source>
        <translation>체크무늬</translation>
    </message>
    <message>
        <source>Latitude and longitude</source>
        <translation>위도와 경도</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>지구</translation>
    </message>
    <message>
        <source>Image file</source>
        <translation>이미지 파일</translation>
    </message>
    <message>
        <source>Flip v</source>
        <translation>v 뒤집기</translation>
    </message>
    <message>
        <source>Reads the image upside down.</source>
        <translation>이미지를 위아래로 뒤집어 읽습니다.</translation>
    </message>
    <message>
        <source>Face picture</source>
        <translation>면의 그림</translation>
    </message>
    <message>
        <source>Points on each face, turned by the same matrix.</source>
        <translation>각 면 위의 점들로, 같은 행렬로 돌립니다.</translation>
    </message>
    <message>
        <source>Pips of a die</source>
        <translation>주사위 눈</translation>
    </message>
    <message>
        <source>Letter Z</source>
        <translation>글자 Z</translation>
    </message>
    <message>
        <source>Gradient ring</source>
        <translation>그러데이션 고리</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>반지름</translation>
    </message>
    <message>
        <source>The distance from the centre.</source>
        <translation>중심으로부터의 거리입니다.</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>관</translation>
    </message>
    <message>
        <source>The radius of the torus&apos;s tube.</source>
        <translation>토러스 관의 반지름입니다.</translation>
    </message>
    <message>
        <source>Segments W</source>
        <translation>분할 수 W</translation>
    </message>
    <message>
        <source>Steps round the axis.</source>
        <translation>축 둘레의 분할 수입니다.</translation>
    </message>
    <message>
        <source>Segments H</source>
        <translation>분할 수 H</translation>
    </message>
    <message>
        <source>Steps from pole to pole, or round the tube.</source>
        <translation>극에서 극까지, 또는 관 둘레의 분할 수입니다.</translation>
    </message>
    <message>
        <source>φ start</source>
        <translation>φ 시작</translation>
    </message>
    <message>
        <source>Where the sweep begins.</source>
        <translation>범위가 시작하는 각입니다.</translation>
    </message>
    <message>
        <source>φ sweep</source>
        <translation>φ 범위</translation>
    </message>
    <message>
        <source>How far the sweep goes.</source>
        <translation>시작부터 도는 각의 크기입니다.</translation>
    </message>
    <message>
        <source>θ start</source>
        <translation>θ 시작</translation>
    </message>
    <message>
        <source>θ sweep</source>
        <translation>θ 범위</translation>
    </message>
    <message>
        <source>Pole on</source>
        <translation>극축</translation>
    </message>
    <message>
        <source>The axis through the poles.</source>
        <translation>두 극을 지나는 축입니다.</translation>
    </message>
    <message>
        <source>Keep triangles of no area</source>
        <translation>넓이가 없는 삼각형 유지</translation>
    </message>
    <message>
        <source>At each pole, one triangle of every cell has no area.</source>
        <translation>극에서는 칸마다 삼각형 하나가 넓이가 없습니다.</translation>
    </message>
    <message>
        <source>Unroll</source>
        <translation>펼치기</translation>
    </message>
    <message>
        <source>Opens the sphere into its flat map.</source>
        <translation>구를 평평한 지도로 펼칩니다.</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>시점</translation>
    </message>
    <message>
        <source>Where the camera stands, in the world.</source>
        <translation>월드에서 카메라가 있는 곳입니다.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>주시점</translation>
    </message>
    <message>
        <source>The point that the camera looks at.</source>
        <translation>카메라가 바라보는 점입니다.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>위쪽 벡터</translation>
    </message>
    <message>
        <source>The direction that is up in the picture.</source>
        <translation>그림에서 위쪽이 되는 방향입니다.</translation>
    </message>
    <message>
        <source>Use the view matrix</source>
        <translation>뷰 행렬 사용</translation>
    </message>
    <message>
        <source>Off: V is the identity.</source>
        <translation>끄면 V는 단위 행렬입니다.</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>투영</translation>
    </message>
    <message>
        <source>None makes P the identity.</source>
        <translation>‘없음’이면 P는 단위 행렬입니다.</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>원근 투영</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>직교 투영</translation>
    </message>
    <message>
        <source>FOV</source>
        <translation>시야각</translation>
    </message>
    <message>
        <source>The vertical field of view.</source>
        <translation>세로 방향의 시야각입니다.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>The full height that an orthographic camera sees.</source>
        <translation>직교 투영 카메라가 보는 전체 높이입니다.</translation>
    </message>
    <message>
        <source>Whatever is closer than this is clipped.</source>
        <translation>이보다 가까운 것은 클리핑됩니다.</translation>
    </message>
    <message>
        <source>Whatever is farther than this is clipped.</source>
        <translation>이보다 먼 것은 클리핑됩니다.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>너비</translation>
    </message>
    <message>
        <source>The viewport&apos;s size in pixels, whatever the window&apos;s.</source>
        <translation>뷰포트의 크기(픽셀)로, 창 크기와는 무관합니다.</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>Whose clip space and NDC the numbers are in. The picture stays the same.</source>
        <translation>어느 API의 클립 공간과 NDC로 값을 나타낼지 정합니다. 그림은 그대로입니다.</translation>
    </message>
    <message>
        <source>Culling</source>
        <translation>컬링</translation>
    </message>
    <message>
        <source>Which triangles are dropped, by their winding on the screen.</source>
        <translation>화면에서의 정점 순서에 따라 버릴 삼각형입니다.</translation>
    </message>
    <message>
        <source>Back faces</source>
        <translation>뒷면</translation>
    </message>
    <message>
        <source>Front faces</source>
        <translation>앞면</translation>
    </message>
    <message>
        <source>Depth test</source>
        <translation>깊이 테스트</translation>
    </message>
    <message>
        <source>Each pixel keeps its nearest fragment.</source>
        <translation>픽셀마다 가장 가까운 프래그먼트를 남깁니다.</translation>
    </message>
    <message>
        <source>Depth sorting</source>
        <translation>깊이 정렬</translation>
    </message>
    <message>
        <source>Draw the triangles from far to near, as a painter would.</source>
        <translation>화가처럼 먼 삼각형부터 가까운 삼각형 순서로 그립니다.</translation>
    </message>
    <message>
        <source>Depth buffer</source>
        <translation>깊이 버퍼</translation>
    </message>
    <message>
        <source>How depth is stored.</source>
        <translation>깊이를 저장하는 방식입니다.</translation>
    </message>
    <message>
        <source>24-bit</source>
        <translation>24비트</translation>
    </message>
    <message>
        <source>16-bit</source>
        <translation>16비트</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>부동소수점</translation>
    </message>
    <message>
        <source>Reversed-z float</source>
        <translation>역방향 z 부동소수점</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>보간</translation>
    </message>
    <message>
        <source>Affine interpolation ignores w, and bends textures.</source>
        <translation>아핀 보간은 w를 무시하므로 텍스처가 꺾입니다.</translation>
    </message>
    <message>
        <source>Perspective-correct</source>
        <translation>원근 보정</translation>
    </message>
    <message>
        <source>Affine</source>
        <translation>아핀</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>필터</translation>
    </message>
    <message>
        <source>How texels become a pixel&apos;s colour.</source>
        <translation>텍셀에서 픽셀의 색을 얻는 방법입니다.</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>최근접</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <translation>쌍선형</translation>
    </message>
    <message>
        <source>Mipmapped</source>
        <translation>밉맵</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>매핑</translation>
    </message>
    <message>
        <source>Inverse: each pixel asks for its texel. Forward: each texel is thrown at the screen.</source>
        <translation>역방향: 픽셀마다 자기 텍셀을 찾습니다. 순방향: 텍셀마다 화면에 던집니다.</translation>
    </message>
    <message>
        <source>Inverse</source>
        <translation>역방향</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>순방향</translation>
    </message>
    <message>
        <source>Draw as</source>
        <translation>방식</translation>
    </message>
    <message>
        <source>How the index list is read.</source>
        <translation>인덱스 목록을 읽는 방법입니다.</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>삼각형</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>점</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>선</translation>
    </message>
    <message>
        <source>Line strip</source>
        <translation>라인 스트립</translation>
    </message>
    <message>
        <source>Indices</source>
        <translation>인덱스</translation>
    </message>
    <message>
        <source>16-bit indices wrap round after 65,535.</source>
        <translation>16비트 인덱스는 65,535 다음에 0으로 되돌아갑니다.</translation>
    </message>
    <message>
        <source>32-bit</source>
        <translation>32비트</translation>
    </message>
    <message>
        <source>The share of the triangles that is drawn, in order.</source>
        <translation>순서대로 그릴 삼각형의 비율입니다.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열 수</translation>
    </message>
    <message>
        <source>How many pixels wide the coarse grid is.</source>
        <translation>성긴 격자의 가로 픽셀 수입니다.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>What the big pixels show.</source>
        <translation>큰 픽셀에 표시할 내용입니다.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>깊이</translation>
    </message>
    <message>
        <source>Overdraw</source>
        <translation>오버드로</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>차이</translation>
    </message>
    <message>
        <source>True edges</source>
        <translation>실제 모서리</translation>
    </message>
    <message>
        <source>The triangles&apos; exact edges over the pixels.</source>
        <translation>삼각형의 정확한 모서리를 픽셀 위에 그립니다.</translation>
    </message>
    <message>
        <source>Pixel centres</source>
        <translation>픽셀 중심</translation>
    </message>
    <message>
        <source>A pixel belongs to a triangle when its centre does.</source>
        <translation>중심이 삼각형 안에 있는 픽셀이 그 삼각형에 속합니다.</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>실수</translation>
    </message>
    <message>
        <source>Shows the wrong picture beside the right one.</source>
        <translation>틀린 그림을 맞는 그림 옆에 표시합니다.</translation>
    </message>
    <message>
        <source>Transforms multiplied in the order written</source>
        <translation>변환을 적은 순서대로 곱하기</translation>
    </message>
    <message>
        <source>A transposed matrix</source>
        <translation>전치된 행렬</translation>
    </message>
    <message>
        <source>Degrees passed as radians</source>
        <translation>도를 라디안 자리에 넘기기</translation>
    </message>
    <message>
        <source>The wrong sense of rotation</source>
        <translation>반대 방향 회전</translation>
    </message>
    <message>
        <source>The camera&apos;s pose instead of its inverse</source>
        <translation>역행렬 대신 카메라 자세 쓰기</translation>
    </message>
    <message>
        <source>No divide by w</source>
        <translation>w로 나누지 않음</translation>
    </message>
    <message>
        <source>Dividing before clipping</source>
        <translation>클리핑 전에 나누기</translation>
    </message>
    <message>
        <source>y not flipped for the screen</source>
        <translation>스크린의 y를 뒤집지 않음</translation>
    </message>
    <message>
        <source>Near and far with the wrong sign</source>
        <translation>근평면과 원평면의 부호가 틀림</translation>
    </message>
    <message>
        <source>A wrong aspect ratio</source>
        <translation>틀린 종횡비</translation>
    </message>
    <message>
        <source>Normals carried by the model matrix</source>
        <translation>법선에 모델 행렬 곱하기</translation>
    </message>
    <message>
        <source>nz as the facing test</source>
        <translation>nz로 앞면 판정하기</translation>
    </message>
    <message>
        <source>A tiny near plane</source>
        <translation>너무 가까운 근평면</translation>
    </message>
    <message>
        <source>Affine interpolation</source>
        <translation>아핀 보간</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>와이어프레임</translation>
    </message>
    <message>
        <source>The edges, projected on the CPU.</source>
        <translation>CPU에서 투영한 모서리입니다.</translation>
    </message>
    <message>
        <source>The vertices, projected on the CPU.</source>
        <translation>CPU에서 투영한 정점입니다.</translation>
    </message>
    <message>
        <source>Filled faces</source>
        <translation>면 채우기</translation>
    </message>
    <message>
        <source>QPainter fills the faces in the order of drawing, with no depth buffer.</source>
        <translation>QPainter가 깊이 버퍼 없이 그리는 순서대로 면을 채웁니다.</translation>
    </message>
    <message>
        <source>Vertex numbers</source>
        <translation>정점 번호</translation>
    </message>
    <message>
        <source>Counted from 0, in the order of the file.</source>
        <translation>파일의 순서대로 0부터 셉니다.</translation>
    </message>
    <message>
        <source>Face numbers</source>
        <translation>면 번호</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>법선</translation>
    </message>
    <message>
        <source>An arrow on each face.</source>
        <translation>면마다 화살표를 그립니다.</translation>
    </message>
    <message>
        <source>How the QPainter panel draws what culling drops.</source>
        <translation>컬링이 버린 면을 QPainter 패널에 그리는 방법입니다.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>숨김</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>점선</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>겹치기</translation>
    </message>
    <message>
        <source>Lays the CPU&apos;s wireframe on OpenGL&apos;s picture.</source>
        <translation>CPU의 와이어프레임을 OpenGL의 그림 위에 겹칩니다.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>자전</translation>
    </message>
    <message>
        <source>Keeps the object turning.</source>
        <translation>물체를 계속 돌립니다.</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>축</translation>
    </message>
    <message>
        <source>The axes of the stage&apos;s space.</source>
        <translation>이 단계 공간의 좌표축입니다.</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>격자</translation>
    </message>
    <message>
        <source>A floor under the scene.</source>
        <translation>장면 아래의 바닥입니다.</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>카메라</translation>
    </message>
    <message>
        <source>The camera and what it can see.</source>
        <translation>카메라와 카메라가 볼 수 있는 범위입니다.</translation>
    </message>
    <message>
        <source>Inset</source>
        <translation>작은 그림</translation>
    </message>
    <message>
        <source>The camera&apos;s picture in a corner.</source>
        <translation>카메라에 보이는 모습을 구석에 표시합니다.</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>도해</translation>
    </message>
    <message>
        <source>A flat drawing of the frustum in the QPainter panel, with handles to drag.</source>
        <translation>QPainter 패널에 뷰 절두체를 평면으로 그립니다. 핸들을 드래그할 수 있습니다.</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>옆에서</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>위에서</translation>
    </message>
    <message>
        <source>Object axes</source>
        <translation>물체 축</translation>
    </message>
    <message>
        <source>Each object&apos;s own x, y and z.</source>
        <translation>각 물체 자신의 x, y, z축입니다.</translation>
    </message>
    <message>
        <source>Canvas axes</source>
        <translation>캔버스 축</translation>
    </message>
    <message>
        <source>The screen&apos;s x and y, from the top left.</source>
        <translation>왼쪽 위에서 시작하는 스크린의 x, y축입니다.</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>수식</translation>
    </message>
    <message>
        <source>Shows matrices as formulas instead of numbers.</source>
        <translation>행렬을 수 대신 수식으로 표시합니다.</translation>
    </message>
    <message>
        <source>Row vectors</source>
        <translation>행 벡터</translation>
    </message>
    <message>
        <source>Puts the vector on the left, which transposes every matrix.</source>
        <translation>벡터를 왼쪽에 놓으므로 모든 행렬이 전치됩니다.</translation>
    </message>
    <message>
        <source>Ghost of the other order</source>
        <translation>반대 순서를 흐리게 표시</translation>
    </message>
    <message>
        <source>Where the object would be with its transforms reversed.</source>
        <translation>변환 순서를 뒤집었을 때 물체가 놓일 곳입니다.</translation>
    </message>
    <message>
        <source>Show the cut</source>
        <translation>잘린 곳 표시</translation>
    </message>
    <message>
        <source>Marks the new vertices of the selected face, and ghosts what is lost.</source>
        <translation>선택한 면의 새 정점을 표시하고, 잘려 나간 부분은 흐리게 그립니다.</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>평면</translation>
    </message>
    <message>
        <source>How many of the six planes have cut so far.</source>
        <translation>여섯 평면 중 지금까지 자른 평면의 수입니다.</translation>
    </message>
    <message>
        <source>Axes and arcs</source>
        <translation>축과 호</translation>
    </message>
    <message>
        <source>Space axes, body axes, the line of nodes and the three angles.</source>
        <translation>공간 축, 물체 축, 교선과 세 각입니다.</translation>
    </message>
    <message>
        <source>Gimbal rings</source>
        <translation>짐벌 고리</translation>
    </message>
    <message>
        <source>One ring for each turn.</source>
        <translation>회전마다 고리가 하나씩 있습니다.</translation>
    </message>
    <message>
        <source>Slerp and angles</source>
        <translation>Slerp와 각</translation>
    </message>
    <message>
        <source>Two ways to the same orientation, with their paths.</source>
        <translation>같은 방향에 이르는 두 방법과 그 경로입니다.</translation>
    </message>
    <message>
        <source>Edge vectors</source>
        <translation>모서리 벡터</translation>
    </message>
    <message>
        <source>The selected face&apos;s corners, two edges and normal.</source>
        <translation>선택한 면의 정점, 두 모서리와 법선입니다.</translation>
    </message>
    <message>
        <source>Edge lengths</source>
        <translation>모서리 길이</translation>
    </message>
    <message>
        <source>Measured in model space.</source>
        <translation>모델 공간에서 잰 길이입니다.</translation>
    </message>
    <message>
        <source>z into the screen</source>
        <translation>z축을 화면 안쪽으로</translation>
    </message>
    <message>
        <source>Shows nz and zz with the other sign, so that front is negative.</source>
        <translation>nz와 zz의 부호를 뒤집어 앞면을 음수로 표시합니다.</translation>
    </message>
    <message>
        <source>r, θ, φ</source>
        <translation>r, θ, φ</translation>
    </message>
    <message>
        <source>The selected vertex&apos;s radius and angles.</source>
        <translation>선택한 정점의 반지름과 각입니다.</translation>
    </message>
    <message>
        <source>Hide the far half</source>
        <translation>뒤쪽 절반 숨기기</translation>
    </message>
    <message>
        <source>Drops what is behind the object&apos;s centre: z &lt; 0.</source>
        <translation>물체의 중심보다 뒤(z &lt; 0)에 있는 것을 버립니다.</translation>
    </message>
    <message>
        <source>the eye is at the target, so the camera has no direction to look in</source>
        <translation>시점이 주시점과 같아 카메라가 바라볼 방향이 없습니다</translation>
    </message>
    <message>
        <source>up is along the line of sight, so the picture has no top</source>
        <translation>위쪽 벡터가 시선과 나란해 그림의 위쪽을 정할 수 없습니다</translation>
    </message>
    <message>
        <source>near (%1) must be less than far (%2)</source>
        <translation>근평면(%1) 값은 원평면(%2)보다 작아야 합니다</translation>
    </message>
    <message>
        <source>height (%1) must be greater than 0</source>
        <translation>높이(%1) 값은 0보다 커야 합니다</translation>
    </message>
    <message>
        <source>near (%1) must be greater than 0 under perspective</source>
        <translation>원근 투영에서 근평면(%1) 값은 0보다 커야 합니다</translation>
    </message>
    <message>
        <source>fov (%1) must be between 0° and 180°</source>
        <translation>시야각(%1) 값은 0°와 180° 사이여야 합니다</translation>
    </message>
    <message>
        <source>the axis of a rotation must not be zero</source>
        <translation>회전축은 영벡터일 수 없습니다</translation>
    </message>
    <message>
        <source>a zero scale flattens the mesh, so its normals are lost</source>
        <translation>배율이 0이면 메시가 납작해져 법선이 사라집니다</translation>
    </message>
    <message>
        <source>the matrix has no inverse: it flattens the mesh, as a zero scale does</source>
        <translation>역행렬이 없는 행렬이어서 배율이 0일 때처럼 메시가 납작해집니다</translation>
    </message>
    <message>
        <source>no object is named “%1”</source>
        <translation>이름이 “%1”인 물체가 없습니다</translation>
    </message>
    <message>
        <source>several objects are named “%1”</source>
        <translation>이름이 “%1”인 물체가 여럿입니다</translation>
    </message>
    <message>
        <source>the parents form a loop</source>
        <translation>부모 관계가 순환합니다</translation>
    </message>
    <message>
        <source>the transforms make the mesh too large or too small to compute</source>
        <translation>변환한 메시가 너무 크거나 작아 계산할 수 없습니다</translation>
    </message>
    <message>
        <source>a scene needs at least one object</source>
        <translation>장면에는 물체가 하나 이상 필요합니다</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>World</source>
        <translation>월드</translation>
    </message>
    <message>
        <source>View</source>
        <translation>뷰</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>클립</translation>
    </message>
    <message>
        <source>NDC</source>
        <translation>NDC</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>스크린</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>픽셀</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>뷰포트</translation>
    </message>
    <message>
        <source>w ≤ 0: it is not in front of the eye, so it is clipped and never divided.</source>
        <translation>w ≤ 0: 시점 앞에 있지 않으므로 클리핑되며 나눗셈은 하지 않습니다.</translation>
    </message>
    <message>
        <source>It falls outside the picture.</source>
        <translation>그림 바깥에 놓입니다.</translation>
    </message>
    <message>
        <source>It falls in column %1, row %2.</source>
        <translation>%1열 %2행에 놓입니다.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Following vertex 0 until you pick one.</source>
        <translation>정점을 고르기 전에는 0번 정점을 따라갑니다.</translation>
    </message>
    <message>
        <source>Vertex %1 of “%2”.</source>
        <translation>“%2”의 %1번 정점입니다.</translation>
    </message>
    <message>
        <source>Vertex %1.</source>
        <translation>%1번 정점입니다.</translation>
    </message>
    <message>
        <source>X, Y, Z: where the model&apos;s axes end up. O: where its origin does.</source>
        <translation>X, Y, Z: 모델의 축이 옮겨진 방향. O: 원점이 옮겨진 위치.</translation>
    </message>
    <message>
        <source>r, u, b: the camera&apos;s right, up and backward directions. e: the eye.</source>
        <translation>r, u, b: 카메라의 오른쪽, 위쪽, 뒤쪽 방향. e: 시점.</translation>
    </message>
    <message>
        <source>c = 1/tan(FOV/2), a: width over height, n: near, f: far.</source>
        <translation>c = 1/tan(FOV/2), a: 너비/높이, n: 근평면, f: 원평면.</translation>
    </message>
    <message>
        <source>h: the height seen, a: width over height, n: near, f: far.</source>
        <translation>h: 보이는 높이, a: 너비/높이, n: 근평면, f: 원평면.</translation>
    </message>
    <message>
        <source>W, H: the viewport&apos;s width and height.</source>
        <translation>W, H: 뷰포트의 너비와 높이.</translation>
    </message>
    <message>
        <source>C, R: the grid&apos;s columns and rows. W, H: the viewport&apos;s width and height.</source>
        <translation>C, R: 격자의 열 수와 행 수. W, H: 뷰포트의 너비와 높이.</translation>
    </message>
    <message>
        <source>“%1” is not a number that a matrix can hold.</source>
        <translation>“%1” 값은 행렬에 넣을 수 있는 수가 아닙니다.</translation>
    </message>
    <message>
        <source>A matrix needs 16, 12 or 9 numbers, and this text has %1.</source>
        <translation>행렬에는 수가 16, 12 또는 9개 필요한데 이 텍스트에는 %1개가 있습니다.</translation>
    </message>
    <message>
        <source>This text is too long to be a matrix.</source>
        <translation>행렬이라기에는 텍스트가 너무 깁니다.</translation>
    </message>
    <message>
        <source>These commas could separate numbers or decimals. Write decimals with a point.</source>
        <translation>쉼표가 구분 기호인지 소수점인지 알 수 없습니다. 소수점은 마침표로 쓰세요.</translation>
    </message>
    <message>
        <source>P puts the depth in front of the eye into w, and clipping keeps %1.</source>
        <translation>P는 시점 앞쪽으로의 깊이를 w에 넣고, 클리핑은 %1 범위만 남깁니다.</translation>
    </message>
    <message>
        <source>P fits the camera&apos;s box to the clip volume without changing w, and clipping keeps %1.</source>
        <translation>P는 w를 바꾸지 않고 카메라의 상자를 클립 볼륨에 맞추며, 클리핑은 %1 범위만 남깁니다.</translation>
    </message>
    <message>
        <source>With no projection P is the identity, and clipping keeps %1.</source>
        <translation>투영이 없으면 P는 단위 행렬이고, 클리핑은 %1 범위만 남깁니다.</translation>
    </message>
    <message>
        <source>With no projection P only adapts OpenGL&apos;s axes to this API, and clipping keeps %1.</source>
        <translation>투영이 없으면 P는 OpenGL의 축을 이 API에 맞출 뿐이고, 클리핑은 %1 범위만 남깁니다.</translation>
    </message>
    <message>
        <source>x, y and z run from −1 to 1</source>
        <translation>x, y, z는 −1부터 1까지입니다</translation>
    </message>
    <message>
        <source>x and y run from −1 to 1, z from 0 to 1</source>
        <translation>x와 y는 −1부터 1까지, z는 0부터 1까지입니다</translation>
    </message>
    <message>
        <source>x and y run from −1 to 1 with y down, z from 0 to 1</source>
        <translation>x와 y는 −1부터 1까지(y는 아래 방향), z는 0부터 1까지입니다</translation>
    </message>
    <message>
        <source>Dividing by w makes far things small and the frustum a box: %1.</source>
        <translation>w로 나누면 먼 것이 작아지고 뷰 절두체가 상자가 됩니다. %1.</translation>
    </message>
    <message>
        <source>Without perspective, dividing by w does not make far things small: %1.</source>
        <translation>원근 투영이 아니면 w로 나누어도 먼 것이 작아지지 않습니다. %1.</translation>
    </message>
    <message>
        <source>Each vertex starts in the mesh&apos;s own coordinates, with w = 1 so that a matrix can move it.</source>
        <translation>정점은 메시 자신의 좌표에서 시작하며, 행렬로 이동할 수 있도록 w = 1을 붙입니다.</translation>
    </message>
    <message>
        <source>The model matrix M scales, turns and moves the mesh to its place in the world.</source>
        <translation>모델 행렬 M은 메시를 축소확대하고 회전하고 이동해 월드의 제자리에 놓습니다.</translation>
    </message>
    <message>
        <source>The view matrix V moves the whole world until the eye is at the origin, looking down −z.</source>
        <translation>뷰 행렬 V는 시점이 원점에서 −z 방향을 보도록 월드 전체를 옮깁니다.</translation>
    </message>
    <message>
        <source>The view matrix is switched off, so the eye is at the world&apos;s origin, looking down −z.</source>
        <translation>뷰 행렬이 꺼져 있어 시점은 월드의 원점에서 −z 방향을 봅니다.</translation>
    </message>
    <message>
        <source>The viewport stretches NDC to %1×%2 pixels from the top left; y already points down.</source>
        <translation>뷰포트는 NDC를 왼쪽 위에서 시작하는 %1×%2 픽셀로 늘입니다. y는 이미 아래를 향합니다.</translation>
    </message>
    <message>
        <source>The viewport stretches NDC to %1×%2 pixels from the top left, turning y to point down.</source>
        <translation>뷰포트는 NDC를 왼쪽 위에서 시작하는 %1×%2 픽셀로 늘이고, y가 아래를 향하게 뒤집습니다.</translation>
    </message>
    <message>
        <source>The rasteriser colours the pixels that each point or line falls on.</source>
        <translation>래스터라이저는 점이나 선이 놓이는 픽셀을 칠합니다.</translation>
    </message>
    <message>
        <source>A triangle colours the pixels whose centres it covers, unless something nearer is already there.</source>
        <translation>삼각형은 중심이 자기 안에 있는 픽셀을 칠합니다. 더 가까운 것이 이미 있으면 칠하지 않습니다.</translation>
    </message>
    <message>
        <source>A triangle colours the pixels whose centres it covers; with no depth test, the last one drawn wins.</source>
        <translation>삼각형은 중심이 자기 안에 있는 픽셀을 칠합니다. 깊이 테스트가 없으면 마지막에 그린 것이 이깁니다.</translation>
    </message>
    <message>
        <source>Nothing is drawn: no triangle has been sent yet.</source>
        <translation>그려진 것이 없습니다. 아직 삼각형을 보내지 않았습니다.</translation>
    </message>
    <message>
        <source>Nothing is drawn: the scale is zero.</source>
        <translation>그려진 것이 없습니다. 배율이 0입니다.</translation>
    </message>
    <message>
        <source>Nothing is drawn: the object is behind the camera.</source>
        <translation>그려진 것이 없습니다. 물체가 카메라 뒤에 있습니다.</translation>
    </message>
    <message>
        <source>Nothing is drawn: the object is closer than the near plane.</source>
        <translation>그려진 것이 없습니다. 물체가 근평면보다 가깝습니다.</translation>
    </message>
    <message>
        <source>Nothing is drawn: the object is beyond the far plane.</source>
        <translation>그려진 것이 없습니다. 물체가 원평면 너머에 있습니다.</translation>
    </message>
    <message>
        <source>Nothing is drawn: the object is off to the side.</source>
        <translation>그려진 것이 없습니다. 물체가 옆으로 벗어나 있습니다.</translation>
    </message>
    <message>
        <source>Nothing is drawn: the camera is inside the object.</source>
        <translation>그려진 것이 없습니다. 카메라가 물체 안에 있습니다.</translation>
    </message>
    <message>
        <source>Nothing is drawn: every face in view is culled.</source>
        <translation>그려진 것이 없습니다. 시야 안의 면이 모두 컬링되었습니다.</translation>
    </message>
    <message>
        <source>Nothing is drawn: every face in view is edge-on.</source>
        <translation>그려진 것이 없습니다. 시야 안의 면이 모두 옆으로 서 있습니다.</translation>
    </message>
    <message>
        <source>Nothing is drawn: the object is smaller than a pixel.</source>
        <translation>그려진 것이 없습니다. 물체가 픽셀 하나보다 작습니다.</translation>
    </message>
    <message>
        <source>Draw every triangle</source>
        <translation>삼각형 모두 그리기</translation>
    </message>
    <message>
        <source>Restore the scale</source>
        <translation>배율 되돌리기</translation>
    </message>
    <message>
        <source>Turn culling off</source>
        <translation>컬링 끄기</translation>
    </message>
    <message>
        <source>Fit near and far</source>
        <translation>근평면과 원평면 맞추기</translation>
    </message>
    <message>
        <source>Aim the camera at it</source>
        <translation>카메라를 물체에 맞추기</translation>
    </message>
    <message>
        <source>A perspective camera has a vertical FOV of 90°, near %1 and far %2. The viewport is %3 × %4.</source>
        <translation>원근 투영 카메라의 세로 시야각은 90°, 근평면은 %1, 원평면은 %2입니다. 뷰포트는 %3 × %4입니다.</translation>
    </message>
    <message>
        <source>The model matrix</source>
        <translation>모델 행렬</translation>
    </message>
    <message>
        <source>Transform the cube: %1.</source>
        <translation>정육면체를 다음 순서로 변환합니다: %1.</translation>
    </message>
    <message>
        <source>Write down M. Where in the world is the vertex %1?</source>
        <translation>M을 쓰고, 정점 %1의 월드 좌표를 구하세요.</translation>
    </message>
    <message>
        <source>Order matters</source>
        <translation>변환의 순서</translation>
    </message>
    <message>
        <source>Where does each order take the vertex %1? Which one made the picture?</source>
        <translation>각 순서로 변환한 정점 %1의 위치를 구하세요. 그림은 어느 순서로 만든 것입니까?</translation>
    </message>
    <message>
        <source>The picture shows %1.</source>
        <translation>그림의 순서는 %1입니다.</translation>
    </message>
    <message>
        <source>The view matrix</source>
        <translation>뷰 행렬</translation>
    </message>
    <message>
        <source>A camera at %1 looks at %2, with y up.</source>
        <translation>%1에 있는 카메라가 %2 지점을 봅니다. 위쪽은 y 방향입니다.</translation>
    </message>
    <message>
        <source>Write down V. Where in view space is the world point %1?</source>
        <translation>V를 쓰고, 월드의 점 %1의 뷰 공간 좌표를 구하세요.</translation>
    </message>
    <message>
        <source>From view space to the screen</source>
        <translation>뷰 공간에서 스크린으로</translation>
    </message>
    <message>
        <source>Write down P. Take the view-space point %1 to clip space, NDC and the screen.</source>
        <translation>P를 쓰고, 뷰 공간의 점 %1의 클립 공간, NDC, 스크린 좌표를 구하세요.</translation>
    </message>
    <message>
        <source>Which way does it face?</source>
        <translation>앞면과 뒷면</translation>
    </message>
    <message>
        <source>A triangle&apos;s corners 0, 1 and 2 are at %1, %2 and %3 in view space.</source>
        <translation>삼각형의 0, 1, 2번 정점이 뷰 공간에서 각각 %1, %2, %3에 있습니다.</translation>
    </message>
    <message>
        <source>nz is wrong here.</source>
        <translation>여기서는 nz 판정이 틀립니다.</translation>
    </message>
    <message>
        <source>nz is right here.</source>
        <translation>여기서는 nz 판정이 맞습니다.</translation>
    </message>
    <message>
        <source>Clipping</source>
        <translation>클리핑</translation>
    </message>
    <message>
        <source>An edge runs from %1 to %2 in clip space.</source>
        <translation>클립 공간에서 모서리가 %1부터 %2까지 이어집니다.</translation>
    </message>
    <message>
        <source>Cut it at the near plane, z = −w. Give t and the new vertex.</source>
        <translation>근평면 z = −w에서 자르고, t와 새 정점을 구하세요.</translation>
    </message>
    <message>
        <source>Building a sphere</source>
        <translation>구 만들기</translation>
    </message>
    <message>
        <source>A sphere has W = %1 segments round its axis and H = %2 from pole to pole. The seam and the poles repeat their vertices, and every cell is two triangles.</source>
        <translation>구의 분할 수는 축 둘레로 W = %1, 극에서 극까지 H = %2입니다. 이음매와 극에서는 정점이 중복되며, 한 칸은 삼각형 두 개입니다.</translation>
    </message>
    <message>
        <source>Count its vertices, its triangles, and the triangles of no area.</source>
        <translation>정점, 삼각형, 넓이가 없는 삼각형의 개수를 구하세요.</translation>
    </message>
    <message>
        <source>Vertices: (W + 1)(H + 1) = %1</source>
        <translation>정점: (W + 1)(H + 1) = %1</translation>
    </message>
    <message>
        <source>Triangles: 2·W·H = %1</source>
        <translation>삼각형: 2·W·H = %1</translation>
    </message>
    <message>
        <source>Of no area: 2·W = %1</source>
        <translation>넓이 없음: 2·W = %1</translation>
    </message>
    <message>
        <source>Perspective-correct interpolation</source>
        <translation>원근 보정 보간</translation>
    </message>
    <message>
        <source>Along an edge, u runs from 0 at corner 0, where w = %1, to %2 at corner 1, where w = %3.</source>
        <translation>모서리를 따라 u가 0번 정점(w = %1)의 0에서 1번 정점(w = %3)의 %2까지 변합니다.</translation>
    </message>
    <message>
        <source>What is u half-way between them on the screen? What would affine interpolation give?</source>
        <translation>스크린에서 두 정점의 한가운데에 있는 점의 u를 구하세요. 아핀 보간으로는 얼마가 나옵니까?</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>값 없음</translation>
    </message>
    <message>
        <source>The first stage that differs is %1.</source>
        <translation>처음으로 값이 달라지는 단계는 %1입니다.</translation>
    </message>
    <message>
        <source>Line %1, %2 of “%3”: %4 is %5, but should be %6.</source>
        <translation>%1번째 줄, “%3”의 %2: %4 값이 %5인데 정답은 %6입니다.</translation>
    </message>
    <message>
        <source>Likely mistake: %1</source>
        <translation>의심되는 실수: %1</translation>
    </message>
    <message>
        <source>This gives the same numbers: %1</source>
        <translation>다음 경우에도 같은 값이 나옵니다: %1</translation>
    </message>
    <message>
        <source>No known mistake explains these numbers.</source>
        <translation>알려진 실수로는 이 값을 설명할 수 없습니다.</translation>
    </message>
    <message>
        <source>That explains this stage. Something else goes wrong later.</source>
        <translation>이 단계는 이것으로 설명됩니다. 뒤의 단계에 다른 문제가 더 있습니다.</translation>
    </message>
    <message>
        <source>Numbers that differ: %1 of %2.</source>
        <translation>다른 값: %2개 중 %1개.</translation>
    </message>
    <message>
        <source>The numbers agree, within their rounding. Compared: %1.</source>
        <translation>반올림 오차 안에서 값이 일치합니다. 비교한 값: %1개.</translation>
    </message>
    <message>
        <source>Empty cells, which were not compared: %1.</source>
        <translation>비어 있어 비교하지 않은 셀: %1개.</translation>
    </message>
    <message>
        <source>The matrix next to the vertex acts first, so the first transform belongs on the right.</source>
        <translation>정점 바로 옆의 행렬이 먼저 작용하므로, 첫 변환을 오른쪽에 놓아야 합니다.</translation>
    </message>
    <message>
        <source>Rows were read as columns: rotations run backwards, and the translation ends up in w.</source>
        <translation>행을 열로 읽었습니다. 회전은 거꾸로 돌고 이동 성분은 w로 들어갑니다.</translation>
    </message>
    <message>
        <source>sin and cos take radians: multiply degrees by π/180.</source>
        <translation>sin과 cos는 라디안을 받습니다. 도 단위의 각에는 π/180을 곱하세요.</translation>
    </message>
    <message>
        <source>A positive angle turns counter-clockwise, seen from the tip of the axis. The minus is on the wrong sine.</source>
        <translation>양의 각은 축의 끝에서 보아 반시계 방향으로 돕니다. 마이너스가 다른 쪽 sin에 붙었습니다.</translation>
    </message>
    <message>
        <source>V must undo the camera&apos;s pose, so that the eye ends up at the origin.</source>
        <translation>V는 카메라의 자세를 되돌려 시점을 원점에 놓아야 합니다.</translation>
    </message>
    <message>
        <source>P only copies the distance into w. It is the divide that makes far things small.</source>
        <translation>P는 거리를 w에 복사할 뿐입니다. 먼 것을 작게 만드는 것은 나눗셈입니다.</translation>
    </message>
    <message>
        <source>Behind the eye w is negative, and dividing by it throws a vertex to the other side.</source>
        <translation>시점 뒤에서는 w가 음수여서, w로 나누면 정점이 반대편으로 넘어갑니다.</translation>
    </message>
    <message>
        <source>Near and far are positive distances, although the camera looks down −z.</source>
        <translation>카메라는 −z 방향을 보지만, 근평면과 원평면은 양수인 거리로 줍니다.</translation>
    </message>
    <message>
        <source>The aspect ratio is width over height. Any other stretches the picture along x.</source>
        <translation>종횡비는 너비/높이입니다. 다른 값을 쓰면 그림이 x 방향으로 늘거나 줄어듭니다.</translation>
    </message>
    <message>
        <source>An uneven scale tilts normals off their surface. They need the inverse transpose.</source>
        <translation>축마다 배율이 다르면 법선이 표면에 수직이 아니게 됩니다. 법선에는 역전치 행렬을 써야 합니다.</translation>
    </message>
    <message>
        <source>Under perspective a face shows when it points at the eye, not when it points along z.</source>
        <translation>원근 투영에서 면은 z 방향이 아니라 시점을 향할 때 보입니다.</translation>
    </message>
    <message>
        <source>Nearly all depth values are spent just behind the near plane, so surfaces farther off fight.</source>
        <translation>깊이 값의 거의 전부를 근평면 바로 뒤에서 써 버려, 더 먼 표면에서 Z-파이팅이 생깁니다.</translation>
    </message>
    <message>
        <source>Equal steps on the screen are not equal steps on the surface: interpolate u/w and 1/w.</source>
        <translation>화면에서 같은 간격이 표면에서도 같은 간격은 아닙니다. u/w와 1/w을 보간하세요.</translation>
    </message>
    <message>
        <source>This scene does not show it. %1</source>
        <translation>이 장면에서는 드러나지 않습니다. %1</translation>
    </message>
    <message>
        <source>translate %1</source>
        <translation>%1만큼 이동</translation>
    </message>
    <message>
        <source>scale %1</source>
        <translation>%1배 축소확대</translation>
    </message>
    <message>
        <source>Euler angles %1</source>
        <translation>오일러 각 %1</translation>
    </message>
    <message>
        <source>the typed matrix</source>
        <translation>입력한 행렬</translation>
    </message>
    <message>
        <source>rotate %1° about %2</source>
        <translation>%2축으로 %1° 회전</translation>
    </message>
    <message>
        <source>This question needs a mesh of 1 to %1 faces.</source>
        <translation>이 문제에는 면이 1개부터 %1개까지인 메시가 필요합니다.</translation>
    </message>
    <message>
        <source>Which faces show?</source>
        <translation>어느 면이 보입니까?</translation>
    </message>
    <message>
        <source>Which order made this picture?</source>
        <translation>어떤 순서로 만든 그림입니까?</translation>
    </message>
    <message>
        <source>Vertex %1 is at %2 in the model. Where is it at the stage “%3”?</source>
        <translation>%1번 정점은 모델에서 %2에 있습니다. “%3” 단계에서는 어디에 있습니까?</translation>
    </message>
    <message>
        <source>Front faces: %1</source>
        <translation>앞면: %1</translation>
    </message>
    <message>
        <source>Nowhere: w ≤ 0.</source>
        <translation>어디에도 없습니다: w ≤ 0.</translation>
    </message>
    <message>
        <source>Those are the back faces. Front faces run counter-clockwise.</source>
        <translation>고른 면은 뒷면입니다. 앞면은 반시계 방향입니다.</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, 이어서 %2</translation>
    </message>
    <message>
        <source>the three Euler turns</source>
        <translation>세 번의 오일러 회전</translation>
    </message>
    <message>
        <source>the child&apos;s matrix on the left of its parent&apos;s</source>
        <translation>자식의 행렬을 부모 행렬의 왼쪽에 곱함</translation>
    </message>
    <message>
        <source>they act as %1</source>
        <translation>%1 순서로 적용됨</translation>
    </message>
    <message>
        <source>each transform&apos;s own</source>
        <translation>각 변환의 행렬</translation>
    </message>
    <message>
        <source>the rotation in M</source>
        <translation>M의 회전 부분</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>%1축 중심</translation>
    </message>
    <message>
        <source>the eye is added, not subtracted</source>
        <translation>시점을 빼지 않고 더함</translation>
    </message>
    <message>
        <source>its rotation is not undone</source>
        <translation>회전을 되돌리지 않음</translation>
    </message>
    <message>
        <source>the eye is subtracted after the rotation</source>
        <translation>회전한 뒤에 시점을 뺌</translation>
    </message>
    <message>
        <source>applied to y, as if the FOV were horizontal</source>
        <translation>시야각이 가로 방향인 것처럼 y에 적용함</translation>
    </message>
    <message>
        <source>near %1, far %2</source>
        <translation>근평면 %1, 원평면 %2</translation>
    </message>
    <message>
        <source>the signs in P&apos;s third row</source>
        <translation>P의 셋째 행의 부호</translation>
    </message>
    <message>
        <source>P uses the whole FOV where it needs half of it.</source>
        <translation>P에 시야각의 절반 대신 전체를 썼습니다.</translation>
    </message>
    <message>
        <source>P is left-handed: it looks down +z.</source>
        <translation>P가 왼손 좌표계여서 +z 방향을 봅니다.</translation>
    </message>
    <message>
        <source>These are %1&apos;s conventions, not the scene&apos;s.</source>
        <translation>장면의 규약이 아니라 %1의 규약을 따른 값입니다.</translation>
    </message>
    <message>
        <source>z is not divided</source>
        <translation>z를 나누지 않음</translation>
    </message>
    <message>
        <source>divided by z instead</source>
        <translation>대신 z로 나눔</translation>
    </message>
    <message>
        <source>The depth is NDC&apos;s z, not yet brought into 0…1.</source>
        <translation>깊이가 0…1 범위로 바꾸기 전인 NDC의 z입니다.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1(%2)</translation>
    </message>
    <message>
        <source>MP4 and GIF need the program ffmpeg; PNG frames do not</source>
        <translation>MP4와 GIF에는 ffmpeg 프로그램이 필요합니다(PNG 프레임에는 필요 없습니다)</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg 실행에 실패했습니다: %1</translation>
    </message>
    <message>
        <source>the name must end in one of: %1</source>
        <translation>이름은 다음 중 하나로 끝나야 합니다: %1</translation>
    </message>
    <message>
        <source>the picture is larger than the limit of %1 pixels a side</source>
        <translation>그림의 한 변이 한도인 %1픽셀보다 큽니다</translation>
    </message>
    <message>
        <source>there is not enough memory for a picture of this size</source>
        <translation>이 크기의 그림을 만들 메모리가 부족합니다</translation>
    </message>
    <message>
        <source>the export was cancelled</source>
        <translation>내보내기를 취소했습니다</translation>
    </message>
    <message>
        <source>the image is %1×%2, and the limit for a texture is %3×%4</source>
        <translation>이미지는 %1×%2인데 텍스처의 한도는 %3×%4입니다</translation>
    </message>
    <message>
        <source>this is not an image in a known format, such as PNG or JPEG</source>
        <translation>PNG나 JPEG 같은 알려진 형식의 이미지가 아닙니다</translation>
    </message>
    <message>
        <source>the image is damaged or cut short</source>
        <translation>이미지가 손상되었거나 중간에 잘렸습니다</translation>
    </message>
    <message>
        <source>CPU rasteriser</source>
        <translation>CPU 래스터라이저</translation>
    </message>
    <message>
        <source>QPainter: from the side</source>
        <translation>QPainter: 옆에서</translation>
    </message>
    <message>
        <source>QPainter: from above</source>
        <translation>QPainter: 위에서</translation>
    </message>
    <message>
        <source>%1: %2×%3 pixels</source>
        <translation>%1: %2×%3 픽셀</translation>
    </message>
    <message>
        <source>CPU depth</source>
        <translation>CPU 깊이</translation>
    </message>
    <message>
        <source>CPU overdraw</source>
        <translation>CPU 오버드로</translation>
    </message>
    <message>
        <source>Forward mapping</source>
        <translation>순방향 매핑</translation>
    </message>
    <message>
        <source>Triangle %1 of %2</source>
        <translation>삼각형 %1 / %2</translation>
    </message>
    <message>
        <source>Too many edges to show: zoom in</source>
        <translation>모서리가 너무 많습니다. 확대하세요</translation>
    </message>
    <message>
        <source>Nothing is written to the depth buffer.</source>
        <translation>깊이 버퍼에 기록된 것이 없습니다.</translation>
    </message>
    <message>
        <source>nearest %1</source>
        <translation>가장 가까운 곳 %1</translation>
    </message>
    <message>
        <source>farthest %1</source>
        <translation>가장 먼 곳 %1</translation>
    </message>
    <message>
        <source>%1 fragments for %2 pixels</source>
        <translation>픽셀 %2개에 프래그먼트 %1개</translation>
    </message>
    <message>
        <source>Forward: %1 holes, %2 repeated hits</source>
        <translation>순방향: 구멍 %1개, 중복 %2번</translation>
    </message>
    <message>
        <source>hole: no texel landed here</source>
        <translation>구멍: 텍셀이 닿지 않은 곳</translation>
    </message>
    <message>
        <source>Without OpenGL there is nothing to compare with.</source>
        <translation>OpenGL이 없어 비교할 대상이 없습니다.</translation>
    </message>
    <message>
        <source>%1% agree with OpenGL: %2 of %3 pixels</source>
        <translation>OpenGL과 %1% 일치: 픽셀 %3개 중 %2개</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>같음</translation>
    </message>
    <message>
        <source>within %1/255</source>
        <translation>%1/255 이내</translation>
    </message>
    <message>
        <source>different</source>
        <translation>다름</translation>
    </message>
    <message>
        <source>✗ Wrong: %1</source>
        <translation>✗ 틀림: %1</translation>
    </message>
    <message>
        <source>✓ Right</source>
        <translation>✓ 맞음</translation>
    </message>
    <message>
        <source>With this mistake, nothing is drawn.</source>
        <translation>이 실수를 하면 아무것도 그려지지 않습니다.</translation>
    </message>
    <message>
        <source>Where does it land?</source>
        <translation>어디에 놓입니까?</translation>
    </message>
    <message>
        <source>Ask hides a result until you reveal it.</source>
        <translation>‘출제’를 누르면 정답을 볼 때까지 결과를 숨깁니다.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>순서</translation>
    </message>
    <message>
        <source>The axes of the three turns.</source>
        <translation>세 번의 회전에 쓰는 축입니다.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>기준</translation>
    </message>
    <message>
        <source>Whether each turn carries the later turns&apos; axes along.</source>
        <translation>회전할 때 다음 회전의 축도 함께 돌릴지 정합니다.</translation>
    </message>
    <message>
        <source>Body axes (intrinsic)</source>
        <translation>물체 축 (내재적)</translation>
    </message>
    <message>
        <source>Fixed axes (extrinsic)</source>
        <translation>고정 축 (외재적)</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>각도</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>축</translation>
    </message>
    <message>
        <source>It needs a rotation.</source>
        <translation>회전이 필요합니다.</translation>
    </message>
    <message>
        <source>It needs two transforms that do not commute.</source>
        <translation>순서를 바꾸면 결과가 달라지는 변환 두 개가 필요합니다.</translation>
    </message>
    <message>
        <source>It needs a rotation or a translation.</source>
        <translation>회전이나 이동이 필요합니다.</translation>
    </message>
    <message>
        <source>It needs a camera that has been moved or turned.</source>
        <translation>이동하거나 회전한 카메라가 필요합니다.</translation>
    </message>
    <message>
        <source>It needs a perspective projection.</source>
        <translation>원근 투영이 필요합니다.</translation>
    </message>
    <message>
        <source>It needs a triangle that reaches behind the eye.</source>
        <translation>시점 뒤까지 이어지는 삼각형이 필요합니다.</translation>
    </message>
    <message>
        <source>It needs a picture whose top and bottom differ.</source>
        <translation>위아래가 서로 다른 그림이 필요합니다.</translation>
    </message>
    <message>
        <source>It needs a projection.</source>
        <translation>투영이 필요합니다.</translation>
    </message>
    <message>
        <source>It needs a projection and a viewport that is not square.</source>
        <translation>투영과 정사각형이 아닌 뷰포트가 필요합니다.</translation>
    </message>
    <message>
        <source>It needs a lit, slanted surface that is scaled unevenly.</source>
        <translation>조명을 받고 축마다 배율이 다른, 비스듬한 표면이 필요합니다.</translation>
    </message>
    <message>
        <source>It needs culling, perspective and a face seen at a slant.</source>
        <translation>컬링, 원근 투영, 그리고 비스듬히 보이는 면이 필요합니다.</translation>
    </message>
    <message>
        <source>It needs perspective, the depth test and two surfaces close together.</source>
        <translation>원근 투영, 깊이 테스트, 그리고 서로 가까운 두 표면이 필요합니다.</translation>
    </message>
    <message>
        <source>It needs perspective and a slanted face with a texture or vertex colours.</source>
        <translation>원근 투영과, 텍스처나 정점 색이 있는 비스듬한 면이 필요합니다.</translation>
    </message>
    <message>
        <source>To save time, the texels are those of mipmap %1</source>
        <translation>시간을 줄이려고 밉맵 %1의 텍셀을 씁니다</translation>
    </message>
    <message>
        <source>of a mesh&apos;s instances, only one is shown</source>
        <translation>메시의 인스턴스 가운데 하나만 표시됩니다</translation>
    </message>
    <message>
        <source>Share drawn</source>
        <translation>그린 비율</translation>
    </message>
    <message>
        <source>without OpenGL, the scene&apos;s own shaders were not run</source>
        <translation>OpenGL이 없어 장면의 셰이더를 실행하지 않았습니다</translation>
    </message>
    <message>
        <source>Several objects are named “%1”. Rename them, or give their numbers, from 0.</source>
        <translation>“%1” 이름의 물체가 여럿입니다. 이름을 바꾸거나 0부터 센 번호를 쓰세요.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>슬라이드 %1</translation>
    </message>
    <message>
        <source>Count its points</source>
        <translation>그림의 점 세기</translation>
    </message>
    <message>
        <source>How many points of the face pictures were transformed, and how many saved.</source>
        <translation>면 그림의 점을 몇 개 변환했고 몇 개 아꼈는지 보여 줍니다.</translation>
    </message>
    <message>
        <source>Find zz, the z of (p1 − p0) × (p2 − p0), and nz, the z of the unit normal. Under perspective, is it a front face? Does the sign of nz say the same?</source>
        <translation>(p1 − p0) × (p2 − p0)의 z인 zz와 단위 법선의 z인 nz를 구하세요. 원근 투영에서 앞면입니까? nz의 부호도 같은 답을 줍니까?</translation>
    </message>
    <message>
        <source>Rows of pixels count down from the top, so one step must turn y over.</source>
        <translation>픽셀의 행은 위에서 아래로 세므로, 어느 한 단계에서 y를 뒤집어야 합니다.</translation>
    </message>
    <message>
        <source>%1 texels thrown, %2 of them out of sight</source>
        <translation>던진 텍셀 %1개, 그중 %2개는 보이지 않음</translation>
    </message>
    <message>
        <source>Inverse: %1 look-ups</source>
        <translation>역방향: %1번 조회</translation>
    </message>
</context>
</TS>
