<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ObjectName</name>
    <message>
        <source>Earth</source>
        <translation>地球</translation>
    </message>
    <message>
        <source>at 2</source>
        <translation>距离 2</translation>
    </message>
    <message>
        <source>at 4</source>
        <translation>距离 4</translation>
    </message>
    <message>
        <source>at 6</source>
        <translation>距离 6</translation>
    </message>
    <message>
        <source>at 8</source>
        <translation>距离 8</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>球</translation>
    </message>
    <message>
        <source>behind</source>
        <translation>后面的</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>box</source>
        <translation>盒子</translation>
    </message>
    <message>
        <source>cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>die</source>
        <translation>骰子</translation>
    </message>
    <message>
        <source>face</source>
        <translation>面</translation>
    </message>
    <message>
        <source>far cube</source>
        <translation>远处的立方体</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>forearm</source>
        <translation>前臂</translation>
    </message>
    <message>
        <source>from behind</source>
        <translation>从后面看</translation>
    </message>
    <message>
        <source>from the front</source>
        <translation>从前面看</translation>
    </message>
    <message>
        <source>front</source>
        <translation>前面的</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>手</translation>
    </message>
    <message>
        <source>image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>near cube</source>
        <translation>近处的立方体</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>tetrahedron</source>
        <translation>四面体</translation>
    </message>
    <message>
        <source>torus</source>
        <translation>圆环体</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>upper arm</source>
        <translation>上臂</translation>
    </message>
    <message>
        <source>vectors</source>
        <translation>矢量</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>%1 (see pipelens --help)</source>
        <translation>%1（参见 pipelens --help）</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”</source>
        <translation>--%1 应为 %2 之一，不能是“%3”</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not “%4”</source>
        <translation>--%1 应为 %2 到 %3 之间的数，不能是“%4”</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation>%1 需要 %2</translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0 up</source>
        <translation>--seed 应为不小于 0 的整数</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>要写入的文件。</translation>
    </message>
    <message>
        <source>Lists the lessons, or prints one.</source>
        <translation>列出所有课程，或输出其中一课。</translation>
    </message>
    <message>
        <source>Writes a lesson&apos;s steps with their figures.</source>
        <translation>导出课程的各个步骤及插图。</translation>
    </message>
    <message>
        <source>Writes exercises to work by hand.</source>
        <translation>生成供手算的练习题。</translation>
    </message>
    <message>
        <source>The same number gives the same exercises.</source>
        <translation>编号相同，题目就相同。</translation>
    </message>
    <message>
        <source>With the answers</source>
        <translation>附答案</translation>
    </message>
    <message>
        <source>Compares a student&apos;s numbers with the right ones.</source>
        <translation>将学生算出的数值与正确值比较。</translation>
    </message>
    <message>
        <source>Prints the counts, bounds and warnings of a file.</source>
        <translation>输出文件的元素数量、范围和警告。</translation>
    </message>
    <message>
        <source>--size takes a width and a height such as 1280x720, not “%1”</source>
        <translation>--size 应为宽和高，如 1280x720，不能是“%1”</translation>
    </message>
    <message>
        <source>-o must name a file that ends in one of: %1</source>
        <translation>-o 的文件名必须以下列之一结尾：%1</translation>
    </message>
    <message>
        <source>%1 does not go with %2</source>
        <translation>%1 不能与 %2 一起使用</translation>
    </message>
    <message>
        <source>Writes a picture, an animation or a table to -o OUT.</source>
        <translation>将图片、动画或表格写入 -o OUT。</translation>
    </message>
    <message>
        <source>The file to write: PNG, SVG, PDF, MP4, GIF or CSV.</source>
        <translation>要写入的文件：PNG、SVG、PDF、MP4、GIF 或 CSV。</translation>
    </message>
    <message>
        <source>Which panels to draw.</source>
        <translation>要绘制的面板。</translation>
    </message>
    <message>
        <source>model, world, view, clip, ndc, screen (the default), pixels, a number from 0 to 6, all, or saved for the file&apos;s own.</source>
        <translation>model、world、view、clip、ndc、screen（默认）、pixels、0 到 6 之间的数、all 或 saved（文件中保存的阶段）。</translation>
    </message>
    <message>
        <source>Draws this step of a lesson, given in place of FILE.</source>
        <translation>绘制课程的这一步骤，课程写在 FILE 的位置。</translation>
    </message>
    <message>
        <source>The picture&apos;s size in pixels.</source>
        <translation>图片的像素尺寸。</translation>
    </message>
    <message>
        <source>The mesh alone as the camera sees it, on a transparent background.</source>
        <translation>只绘制相机看到的网格，背景透明。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Size of lines and text</source>
        <translation>线条和文字大小</translation>
    </message>
    <message>
        <source>Adds the stage&apos;s sentence and matrices.</source>
        <translation>加上该阶段的说明和矩阵。</translation>
    </message>
    <message>
        <source>Leaves out the titles.</source>
        <translation>不加标题。</translation>
    </message>
    <message>
        <source>Leaves the scene out of a PNG.</source>
        <translation>不在 PNG 中保存场景。</translation>
    </message>
    <message>
        <source>A video, or numbered PNG frames.</source>
        <translation>视频，或带编号的 PNG 帧。</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>What a CSV file lists.</source>
        <translation>CSV 文件列出的内容。</translation>
    </message>
    <message>
        <source>Prints every vertex at every stage, and every face&apos;s verdicts.</source>
        <translation>输出每个顶点在各阶段的坐标，以及每个面的判断结果。</translation>
    </message>
    <message>
        <source>JSON, or CSV with a row for each vertex, or CSV with a row for each face.</source>
        <translation>JSON、每个顶点一行的 CSV，或每个面一行的 CSV。</translation>
    </message>
    <message>
        <source>Opens the window.</source>
        <translation>打开窗口。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Draws with the CPU rasteriser instead of OpenGL.</source>
        <translation>用 CPU 光栅器代替 OpenGL 绘制。</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>用法：</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>FILE is a scene, a mesh or a PNG that Pipelens exported. Each command has its own --help.</source>
        <translation>FILE 可以是场景、网格或 Pipelens 导出的 PNG。每个命令都有自己的 --help。</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file</source>
        <translation>“%1”既不是命令，也不是文件</translation>
    </message>
    <message>
        <source>“%1” is one argument too many</source>
        <translation>“%1”是多余的参数</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Worksheet %1: answers</source>
        <translation>练习卷 %1：答案</translation>
    </message>
    <message>
        <source>Worksheet %1</source>
        <translation>练习卷 %1</translation>
    </message>
    <message>
        <source>Column vectors, a right-handed world, OpenGL&apos;s clip space. The screen&apos;s origin is at the top left.</source>
        <translation>采用列向量、右手世界坐标系和 OpenGL 的裁剪空间。屏幕原点在左上角。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>The graphics driver refused the shader.</source>
        <translation>显卡驱动程序拒绝了该着色器。</translation>
    </message>
    <message>
        <source>Copy the sums</source>
        <translation>复制算式</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>复制为图片</translation>
    </message>
    <message>
        <source>Copy matrix</source>
        <translation>复制矩阵</translation>
    </message>
    <message>
        <source>Copy chain</source>
        <translation>复制矩阵链</translation>
    </message>
    <message>
        <source>Enter a whole number from %1 to %2.</source>
        <translation>请输入 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>Enter a number from %1 to %2.</source>
        <translation>请输入 %1 到 %2 之间的数。</translation>
    </message>
    <message>
        <source>Enter a number such as 1000 or -2.5.</source>
        <translation>请输入一个数，如 1000 或 -2.5。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Save screenshot</source>
        <translation>保存截图</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>要替换 %1 吗？</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Sheet of all stages</source>
        <translation>所有阶段总览</translation>
    </message>
    <message>
        <source>The mesh alone</source>
        <translation>仅网格</translation>
    </message>
    <message>
        <source>Stage animation</source>
        <translation>阶段动画</translation>
    </message>
    <message>
        <source>Turntable</source>
        <translation>转台动画</translation>
    </message>
    <message>
        <source>Vertex table</source>
        <translation>顶点表</translation>
    </message>
    <message>
        <source>Face table</source>
        <translation>面表</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>CPU rasteriser</source>
        <translation>CPU 光栅器</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Fit the height to the figure</source>
        <translation>高度适应内容</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>The stage&apos;s sentence and matrices</source>
        <translation>阶段的说明和矩阵</translation>
    </message>
    <message>
        <source>Keep the scene in the picture</source>
        <translation>在图片中保存场景</translation>
    </message>
    <message>
        <source>Dropping the picture on Pipelens brings the scene back. It names mesh and texture files, but holds neither their contents nor absolute paths.</source>
        <translation>把图片拖到 Pipelens 中即可恢复场景。图片会记录网格和纹理的文件名，但不含文件内容和绝对路径。</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Choose a lesson…</source>
        <translation>选择课程…</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>打开课程文件…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>关闭课程</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Capture this step</source>
        <translation>记录此步骤</translation>
    </message>
    <message>
        <source>Edit this lesson</source>
        <translation>编辑此课程</translation>
    </message>
    <message>
        <source>Save the lesson as…</source>
        <translation>课程另存为…</translation>
    </message>
    <message>
        <source>Handout…</source>
        <translation>讲义…</translation>
    </message>
    <message>
        <source>Worksheet…</source>
        <translation>练习卷…</translation>
    </message>
    <message>
        <source>Check homework…</source>
        <translation>检查作业…</translation>
    </message>
    <message>
        <source>Your lesson has changes that are not saved.</source>
        <translation>课程有尚未保存的更改。</translation>
    </message>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>课程标题</translation>
    </message>
    <message>
        <source>The step&apos;s title</source>
        <translation>步骤标题</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Markdown. {front} or {vertex.ndc} quotes a figure from the scene.</source>
        <translation>支持 Markdown。用 {front} 或 {vertex.ndc} 可引用场景中的数值。</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>延后</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete this step?</source>
        <translation>要删除此步骤吗？</translation>
    </message>
    <message>
        <source>Update the picture</source>
        <translation>更新画面</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重播</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Use a scene that shows it</source>
        <translation>换用能体现它的场景</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>Type it, or click in the right-hand panel.</source>
        <translation>输入答案，或在右侧面板中点击。</translation>
    </message>
    <message>
        <source>Which order made this picture?</source>
        <translation>这幅画面是哪种顺序得到的？</translation>
    </message>
    <message>
        <source>The answer is not complete.</source>
        <translation>答案不完整。</translation>
    </message>
    <message>
        <source>✓ Right</source>
        <translation>✓ 正确</translation>
    </message>
    <message>
        <source>✗ Not yet.</source>
        <translation>✗ 还不对。</translation>
    </message>
    <message>
        <source>Likely mistake: %1</source>
        <translation>可能的错误：%1</translation>
    </message>
    <message>
        <source>Turn the object</source>
        <translation>转动物体</translation>
    </message>
    <message>
        <source>Drag or press W, A, S, D to turn; with Shift, to pan. Click to select.</source>
        <translation>拖动或按 W、A、S、D 可转动，同时按住 Shift 可平移。点击可选择。</translation>
    </message>
    <message>
        <source>Without OpenGL, this scene&apos;s edited shaders do not run.</source>
        <translation>没有 OpenGL，此场景中编辑过的着色器不会运行。</translation>
    </message>
    <message>
        <source>The edited shader does not compile. The last good one is drawing.</source>
        <translation>编辑后的着色器无法编译，正在用上一个可用的版本绘制。</translation>
    </message>
    <message>
        <source>The edited shader matches the CPU&apos;s picture: %1% of the pixels agree.</source>
        <translation>编辑后的着色器与 CPU 的画面一致：%1% 的像素相同。</translation>
    </message>
    <message>
        <source>The edited shader no longer matches the CPU&apos;s picture: %1% of the pixels agree.</source>
        <translation>编辑后的着色器与 CPU 的画面不再一致：%1% 的像素相同。</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>面</translation>
    </message>
    <message>
        <source>Moves the near plane to the middle of the face.</source>
        <translation>把近平面移到这个面的中间。</translation>
    </message>
    <message>
        <source>Faces in = outside + culled + drawn. Cut faces are among the drawn.</source>
        <translation>输入的面 = 在外 + 剔除 + 绘制。被裁的面计入绘制。</translation>
    </message>
    <message>
        <source>Vertex %1 is inside.</source>
        <translation>顶点 %1 在内部。</translation>
    </message>
    <message>
        <source>Vertex %1 is outside.</source>
        <translation>顶点 %1 在外部。</translation>
    </message>
    <message>
        <source>The six tests</source>
        <translation>六次判断</translation>
    </message>
    <message>
        <source>Cut through it</source>
        <translation>从中间切开</translation>
    </message>
    <message>
        <source>The face after each plane</source>
        <translation>经各平面裁剪后的面</translation>
    </message>
    <message>
        <source>After</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>顶点数</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>面</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>在外</translation>
    </message>
    <message>
        <source>Culled</source>
        <translation>剔除</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>被裁</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Play the three turns</source>
        <translation>播放三次旋转</translation>
    </message>
    <message>
        <source>A new order changes the angles, not the object.</source>
        <translation>更换顺序只改变角度，物体不动。</translation>
    </message>
    <message>
        <source>Play the tween</source>
        <translation>播放补间</translation>
    </message>
    <message>
        <source>Keep the orientation</source>
        <translation>保持朝向</translation>
    </message>
    <message>
        <source>Quaternion (w, x, y, z)</source>
        <translation>四元数 (w, x, y, z)</translation>
    </message>
    <message>
        <source>One turn about an axis (x, y, z)</source>
        <translation>绕轴 (x, y, z) 的一次旋转</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>父物体</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Replace the scene</source>
        <translation>替换场景</translation>
    </message>
    <message>
        <source>Robot arm</source>
        <translation>机械臂</translation>
    </message>
    <message>
        <source>Sun, earth and moon</source>
        <translation>太阳、地球和月球</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Translate %1</source>
        <translation>平移 %1</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation>缩放 %1</translation>
    </message>
    <message>
        <source>Rotate %1° about %2</source>
        <translation>绕 %2 旋转 %1°</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Transforms: the top one acts first</source>
        <translation>变换：最上面的先起作用</translation>
    </message>
    <message>
        <source>Drag to reorder, or press Alt+Up and Alt+Down.</source>
        <translation>拖动或按 Alt+Up、Alt+Down 调整顺序。</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Rotate about %1</source>
        <translation>绕 %1 轴旋转</translation>
    </message>
    <message>
        <source>Euler angles</source>
        <translation>欧拉角</translation>
    </message>
    <message>
        <source>Act earlier</source>
        <translation>提前</translation>
    </message>
    <message>
        <source>Act later</source>
        <translation>延后</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>调整顺序</translation>
    </message>
    <message>
        <source>Copied as %1.</source>
        <translation>已复制为 %1 格式。</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Takes rows of numbers, or a matrix in GLM, GLSL, NumPy, three.js or LaTeX.</source>
        <translation>接受逐行排列的数字，或 GLM、GLSL、NumPy、three.js、LaTeX 格式的矩阵。</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>转置</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>视口</translation>
    </message>
    <message>
        <source>Sixteen floats of</source>
        <translation>十六个浮点数：</translation>
    </message>
    <message>
        <source>The vertex at every stage</source>
        <translation>各阶段的顶点坐标</translation>
    </message>
    <message>
        <source>Row-major (C, NumPy)</source>
        <translation>行主序（C、NumPy）</translation>
    </message>
    <message>
        <source>Column-major (OpenGL, GLM)</source>
        <translation>列主序（OpenGL、GLM）</translation>
    </message>
    <message>
        <source>Isometric view</source>
        <translation>等轴测视图</translation>
    </message>
    <message>
        <source>Flip the face</source>
        <translation>翻转此面</translation>
    </message>
    <message>
        <source>Reverses the winding of the selected face.</source>
        <translation>反转所选面的环绕顺序。</translation>
    </message>
    <message>
        <source>Hidden surfaces</source>
        <translation>隐藏面消除</translation>
    </message>
    <message>
        <source>Nothing hidden</source>
        <translation>不消除</translation>
    </message>
    <message>
        <source>Culling alone</source>
        <translation>只做剔除</translation>
    </message>
    <message>
        <source>Depth sorting</source>
        <translation>深度排序</translation>
    </message>
    <message>
        <source>Depth buffer</source>
        <translation>深度缓冲区</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>骰子</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>圆环体</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>玻璃</translation>
    </message>
    <message>
        <source>Indices</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Cell a b over c d: %1</source>
        <translation>上 a b、下 c d 的格：%1</translation>
    </message>
    <message>
        <source>%1 = %2 triangles</source>
        <translation>%1 = %2 个三角形</translation>
    </message>
    <message>
        <source>%1 of no area</source>
        <translation>%1 个面积为零</translation>
    </message>
    <message>
        <source>%1 = %2 vertices</source>
        <translation>%1 = %2 个顶点</translation>
    </message>
    <message>
        <source>Radius, angles and poles</source>
        <translation>半径、角度和极点</translation>
    </message>
    <message>
        <source>Sphere, poles on z</source>
        <translation>球，极点在 z 轴</translation>
    </message>
    <message>
        <source>Sphere, poles on y</source>
        <translation>球，极点在 y 轴</translation>
    </message>
    <message>
        <source>Choose one of the two spheres to begin.</source>
        <translation>请先选择两种球之一。</translation>
    </message>
    <message>
        <source>16 bits can name 65,536 vertices. The last %1 wrap round to 0.</source>
        <translation>16 位只能表示 65,536 个顶点。最后 %1 个会回绕到 0。</translation>
    </message>
    <message>
        <source>16 bits are enough up to 255×255 segments.</source>
        <translation>分段数不超过 255×255 时，16 位就够用。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Unroll</source>
        <translation>展开</translation>
    </message>
    <message>
        <source>A cell&apos;s triangles in two colours</source>
        <translation>用两种颜色区分每格的三角形</translation>
    </message>
    <message>
        <source>Stored depth against distance</source>
        <translation>存储的深度随距离的变化</translation>
    </message>
    <message>
        <source>near %1</source>
        <translation>近平面 %1</translation>
    </message>
    <message>
        <source>far %1</source>
        <translation>远平面 %1</translation>
    </message>
    <message>
        <source>Smallest gap it can resolve there</source>
        <translation>该处能分辨的最小间隔</translation>
    </message>
    <message>
        <source>Try two close planes</source>
        <translation>试试两个贴近的平面</translation>
    </message>
    <message>
        <source>With no projection, depth is (z + 1) / 2.</source>
        <translation>没有投影时，深度为 (z + 1) / 2。</translation>
    </message>
    <message>
        <source>Vertex %1</source>
        <translation>顶点 %1</translation>
    </message>
    <message>
        <source>The object&apos;s centre</source>
        <translation>物体中心</translation>
    </message>
    <message>
        <source>%1 is not between near and far.</source>
        <translation>%1：不在近平面与远平面之间。</translation>
    </message>
    <message>
        <source>%1: distance %2, stored depth %3, smallest gap %4.</source>
        <translation>%1：距离 %2，存储的深度 %3，最小间隔 %4。</translation>
    </message>
    <message>
        <source>The next surface (dashed) is %1 away: they z-fight.</source>
        <translation>下一个表面（虚线）相距 %1：会发生深度冲突。</translation>
    </message>
    <message>
        <source>The next surface (dashed) is %1 away: the buffer tells them apart.</source>
        <translation>下一个表面（虚线）相距 %1：缓冲区能分辨两者。</translation>
    </message>
    <message>
        <source>OpenGL calls</source>
        <translation>OpenGL 调用</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Vertex shader</source>
        <translation>顶点着色器</translation>
    </message>
    <message>
        <source>Fragment shader</source>
        <translation>片元着色器</translation>
    </message>
    <message>
        <source>OpenGL is not in use. The CPU rasteriser makes no calls and runs no shaders.</source>
        <translation>当前未使用 OpenGL。CPU 光栅器不发出调用，也不运行着色器。</translation>
    </message>
    <message>
        <source>%1 more calls are not listed.</source>
        <translation>另有 %1 个调用未列出。</translation>
    </message>
    <message>
        <source>Click a call for its control. Calls in italics were made once, not every frame.</source>
        <translation>点击调用可查看对应的控件。斜体的调用只执行一次，而不是每帧都执行。</translation>
    </message>
    <message>
        <source>Triangle %1 of face %2 (vertices %3, %4, %5)</source>
        <translation>面 %2 的三角形 %1（顶点 %3、%4、%5）</translation>
    </message>
    <message>
        <source>weights %1</source>
        <translation>权重 %1</translation>
    </message>
    <message>
        <source>corrected by 1/w: %1</source>
        <translation>经 1/w 校正：%1</translation>
    </message>
    <message>
        <source>Point or line %1</source>
        <translation>点或线 %1</translation>
    </message>
    <message>
        <source>depth %1, not tested</source>
        <translation>深度 %1，未测试</translation>
    </message>
    <message>
        <source>depth %1: passes</source>
        <translation>深度 %1：通过</translation>
    </message>
    <message>
        <source>depth %1: fails</source>
        <translation>深度 %1：未通过</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>颜色 %1</translation>
    </message>
    <message>
        <source>The pixel&apos;s history</source>
        <translation>像素的经历</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Play the triangles in order</source>
        <translation>按顺序播放三角形</translation>
    </message>
    <message>
        <source>At the Pixels stage, click a pixel for its history.</source>
        <translation>在像素阶段点击一个像素，可查看它的经历。</translation>
    </message>
    <message>
        <source>Nothing covers this pixel&apos;s centre.</source>
        <translation>没有图元覆盖此像素的中心。</translation>
    </message>
    <message>
        <source>Fragments: %1. Final colour: %2.</source>
        <translation>片元：%1 个。最终颜色：%2。</translation>
    </message>
    <message>
        <source>The first %1 are listed.</source>
        <translation>仅列出前 %1 个。</translation>
    </message>
    <message>
        <source>Reset the shader</source>
        <translation>重置着色器</translation>
    </message>
    <message>
        <source>Edit the shader</source>
        <translation>编辑着色器</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Open an image…</source>
        <translation>打开图像…</translation>
    </message>
    <message>
        <source>Image: NASA Visible Earth</source>
        <translation>图像：NASA Visible Earth</translation>
    </message>
    <message>
        <source>This build has no picture of the Earth.</source>
        <translation>此版本不含地球图像。</translation>
    </message>
    <message>
        <source>%1×%2 texels</source>
        <translation>%1×%2 纹素</translation>
    </message>
    <message>
        <source>That is too large for this GPU, so OpenGL draws it at %1×%2.</source>
        <translation>这超出了此 GPU 的上限，OpenGL 将按 %1×%2 绘制。</translation>
    </message>
    <message>
        <source>Forward mapping needs a texture.</source>
        <translation>正向映射需要纹理。</translation>
    </message>
    <message>
        <source>The mesh has no texture coordinates, so they are projected.</source>
        <translation>网格没有纹理坐标，因此通过投影生成。</translation>
    </message>
    <message>
        <source>The faces on the flat texture</source>
        <translation>平面纹理上的各个面</translation>
    </message>
    <message>
        <source>Transforms</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>Clipping</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Draw call</source>
        <translation>绘制调用</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>This short cut disagrees with OpenGL.</source>
        <translation>这一捷径的结果与 OpenGL 不一致。</translation>
    </message>
    <message>
        <source>facing</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Counted from 0, in the order of the file.</source>
        <translation>按文件中的顺序，从 0 开始编号。</translation>
    </message>
    <message>
        <source>z of the face&apos;s unit normal in view space.</source>
        <translation>观察空间中，面的单位法线的 z 分量。</translation>
    </message>
    <message>
        <source>z of (p1 − p0) × (p2 − p0) in view space.</source>
        <translation>观察空间中，(p1 − p0) × (p2 − p0) 的 z 分量。</translation>
    </message>
    <message>
        <source>What OpenGL decides, from the winding on the screen.</source>
        <translation>OpenGL 根据屏幕上的环绕顺序作出的判断。</translation>
    </message>
    <message>
        <source>Sort by %1</source>
        <translation>排序依据：%1</translation>
    </message>
    <message>
        <source>Faces: %1</source>
        <translation>面：%1 个</translation>
    </message>
    <message>
        <source>%1 front, %2 back</source>
        <translation>正面 %1，背面 %2</translation>
    </message>
    <message>
        <source>%1 edge-on</source>
        <translation>侧对 %1</translation>
    </message>
    <message>
        <source>nz calls %1 front</source>
        <translation>按 nz 正面 %1</translation>
    </message>
    <message>
        <source>≠ wrong: nz %1, zz %2</source>
        <translation>≠ 误判：nz %1，zz %2</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>No copy can be kept in case of a crash: %1</source>
        <translation>无法保留用于崩溃恢复的副本：%1</translation>
    </message>
    <message>
        <source>Pipelens ended with an unsaved scene, last changed %1.</source>
        <translation>Pipelens 退出时有场景尚未保存，最后修改于 %1。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>…另有 %1 项</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>Where is %1?</source>
        <translation>%1 在哪里？</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Scenes and meshes</source>
        <translation>场景和网格</translation>
    </message>
    <message>
        <source>Add to scene</source>
        <translation>添加到场景</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Your scene has changes that are not saved.</source>
        <translation>场景有尚未保存的更改。</translation>
    </message>
    <message>
        <source>Previous or next stage</source>
        <translation>上一阶段或下一阶段</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>点击</translation>
    </message>
    <message>
        <source>Select a vertex or a face</source>
        <translation>选择顶点或面</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>右键拖动</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移画面</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放画面</translation>
    </message>
    <message>
        <source>Turn and zoom the panel that has the focus</source>
        <translation>转动和缩放当前焦点所在的面板</translation>
    </message>
    <message>
        <source>Leave presenter mode</source>
        <translation>退出演示模式</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>键盘和鼠标</translation>
    </message>
    <message>
        <source>About Pipelens</source>
        <translation>关于 Pipelens</translation>
    </message>
    <message>
        <source>See how a 3D mesh becomes pixels.</source>
        <translation>看看 3D 网格如何变成像素。</translation>
    </message>
    <message>
        <source>Built with Qt %1, GLM and tinygltf.</source>
        <translation>使用 Qt %1、GLM 和 tinygltf 构建。</translation>
    </message>
    <message>
        <source>The picture of the Earth is from NASA Visible Earth.</source>
        <translation>地球图像来自 NASA Visible Earth。</translation>
    </message>
    <message>
        <source>The Korean and Chinese translations are model-written.</source>
        <translation>韩文和中文翻译由 AI 模型撰写。</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>New scene</source>
        <translation>新建场景</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Mesh file…</source>
        <translation>网格文件…</translation>
    </message>
    <message>
        <source>Save with meshes and textures inside…</source>
        <translation>连同网格和纹理一起保存…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Next vertex</source>
        <translation>下一个顶点</translation>
    </message>
    <message>
        <source>Previous vertex</source>
        <translation>上一个顶点</translation>
    </message>
    <message>
        <source>Next face</source>
        <translation>下一个面</translation>
    </message>
    <message>
        <source>Previous face</source>
        <translation>上一个面</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>Frame the picture again</source>
        <translation>重新取景</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Presenter mode</source>
        <translation>演示模式</translation>
    </message>
    <message>
        <source>Spotlight</source>
        <translation>聚光灯</translation>
    </message>
    <message>
        <source>NDC z runs from −1 to 1, and y points up.</source>
        <translation>NDC 的 z 从 −1 到 1，y 向上。</translation>
    </message>
    <message>
        <source>NDC z runs from 0 to 1, which changes P&apos;s third row. Metal and WebGPU do the same.</source>
        <translation>NDC 的 z 从 0 到 1，因此 P 的第三行不同。Metal 和 WebGPU 也是如此。</translation>
    </message>
    <message>
        <source>NDC z runs from 0 to 1 and y points down, which changes P&apos;s second and third rows.</source>
        <translation>NDC 的 z 从 0 到 1，y 向下，因此 P 的第二、三行不同。</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Position and scale</source>
        <translation>位置和缩放</translation>
    </message>
    <message>
        <source>Eye, projection and API</source>
        <translation>视点、投影和 API</translation>
    </message>
    <message>
        <source>Colour and light</source>
        <translation>颜色和光照</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Guides</source>
        <translation>辅助线</translation>
    </message>
    <message>
        <source>This cannot be drawn: %1. The last good picture stays.</source>
        <translation>无法绘制：%1。保留上一幅有效的画面。</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>Tetrahedron</source>
        <translation>四面体</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Drag to stop anywhere between two stages.</source>
        <translation>拖动可停在两个阶段之间的任意位置。</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Sheet number</source>
        <translation>练习卷编号</translation>
    </message>
    <message>
        <source>Switch a transform on or off</source>
        <translation>启用或停用变换</translation>
    </message>
    <message>
        <source>Turn the object, or orbit in the stages before Screen</source>
        <translation>旋转物体；在屏幕之前的阶段则环绕观察</translation>
    </message>
    <message>
        <source>Pipelens ended with an unsaved lesson, last changed %1.</source>
        <translation>Pipelens 退出时有课程尚未保存，最后修改于 %1。</translation>
    </message>
    <message>
        <source>Replace this step&apos;s picture with the present one?</source>
        <translation>用当前画面替换此步骤的画面吗？</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>The step does not have this picture: update it, or capture another.</source>
        <translation>这一步还没有这个画面：请更新画面，或记录为新步骤。</translation>
    </message>
    <message>
        <source>Eight exercises on the whole course. The same number gives the same ones.</source>
        <translation>涵盖整个课程的八道练习。编号相同，题目也相同。</translation>
    </message>
    <message>
        <source>0, by default</source>
        <translation>0（默认）</translation>
    </message>
</context>
<context>
    <name>pipelens::Text</name>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>the output cannot be written (%1)</source>
        <translation>无法写入输出（%1）</translation>
    </message>
    <message>
        <source>the last step is %1</source>
        <translation>最后一步是第 %1 步</translation>
    </message>
    <message>
        <source>the window needs a display; the commands in pipelens --help do not</source>
        <translation>窗口需要显示器；pipelens --help 中的命令则不需要</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>this is not a regular file</source>
        <translation>这不是普通文件</translation>
    </message>
    <message>
        <source>the file cannot be written (%1)</source>
        <translation>无法写入文件（%1）</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>The column %1 is there twice.</source>
        <translation>%1 列出现了两次。</translation>
    </message>
    <message>
        <source>The column “%1” was not compared.</source>
        <translation>未比较“%1”列。</translation>
    </message>
    <message>
        <source>There are more cells than columns. With decimal commas, separate the cells by semicolons.</source>
        <translation>单元格比列多。如果用逗号作小数点，请用分号分隔单元格。</translation>
    </message>
    <message>
        <source>The scene has no object “%1”.</source>
        <translation>场景中没有物体“%1”。</translation>
    </message>
    <message>
        <source>“%1” cannot stand in the column %2.</source>
        <translation>“%1”不能填在 %2 列中。</translation>
    </message>
    <message>
        <source>Add the column %1, or give every row in order.</source>
        <translation>请添加 %1 列，或按顺序给出所有行。</translation>
    </message>
    <message>
        <source>There is no number %1: “%2” has %3, counted from 0.</source>
        <translation>没有 %1 号：“%2”共有 %3 个，从 0 开始编号。</translation>
    </message>
    <message>
        <source>This is a workbook. Save it as CSV.</source>
        <translation>这是工作簿，请另存为 CSV。</translation>
    </message>
    <message>
        <source>No row names the columns, as in vertex,world_x,world_y,world_z.</source>
        <translation>缺少列名所在的行，如 vertex,world_x,world_y,world_z。</translation>
    </message>
    <message>
        <source>There are no numbers to compare.</source>
        <translation>没有可比较的数值。</translation>
    </message>
    <message>
        <source>this must be keys and values in { }</source>
        <translation>此处应为 { } 中的键和值</translation>
    </message>
    <message>
        <source>this must be a list in [ ]</source>
        <translation>此处应为 [ ] 中的列表</translation>
    </message>
    <message>
        <source>unknown key “%1”; the nearest known one is “%2”</source>
        <translation>未知的键“%1”；最接近的已知键是“%2”</translation>
    </message>
    <message>
        <source>this must be true or false, without quotes</source>
        <translation>此处应为 true 或 false，不加引号</translation>
    </message>
    <message>
        <source>this must be text in quotes</source>
        <translation>此处应为加引号的文本</translation>
    </message>
    <message>
        <source>this must be a number, without quotes</source>
        <translation>此处应为数字，不加引号</translation>
    </message>
    <message>
        <source>%1 is outside the limits, %2 to %3</source>
        <translation>%1 超出了 %2 到 %3 的范围</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 不是整数</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2</source>
        <translation>“%1”不是下列之一：%2</translation>
    </message>
    <message>
        <source>this must be a list of %1 in [ ]</source>
        <translation>此处应为 [ ] 中含 %1 项的列表</translation>
    </message>
    <message>
        <source>this is missing</source>
        <translation>缺少此项</translation>
    </message>
    <message>
        <source>the scene has no such place</source>
        <translation>场景中没有这一项</translation>
    </message>
    <message>
        <source>a closing quote is missing</source>
        <translation>缺少右引号</translation>
    </message>
    <message>
        <source>the key %1 is given twice</source>
        <translation>键 %1 出现了两次</translation>
    </message>
    <message>
        <source>the text is not UTF-8: save the file as UTF-8</source>
        <translation>文本不是 UTF-8 编码：请将文件保存为 UTF-8</translation>
    </message>
    <message>
        <source>the file ends before its last closing brace</source>
        <translation>文件在最后一个右花括号之前就结束了</translation>
    </message>
    <message>
        <source>this is not valid JSON near “%1”: check the commas, brackets, numbers and straight double quotes</source>
        <translation>“%1”附近不是有效的 JSON：请检查逗号、括号、数字和半角双引号</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>the file must be a JSON object, which begins with {</source>
        <translation>文件必须是以 { 开头的 JSON 对象</translation>
    </message>
    <message>
        <source>this has no effect in the step&apos;s scene</source>
        <translation>此项对该步骤的场景不起作用</translation>
    </message>
    <message>
        <source>more than the limit of %1 characters</source>
        <translation>超过了 %1 个字符的上限</translation>
    </message>
    <message>
        <source>version %1 is newer than this Pipelens reads (%2)</source>
        <translation>版本 %1 高于此 Pipelens 能读取的版本（%2）</translation>
    </message>
    <message>
        <source>more than the limit of 20 million triangles in a lesson</source>
        <translation>超过了每个课程 2000 万个三角形的上限</translation>
    </message>
    <message>
        <source>the step&apos;s scene has no such object, vertex, face or pixel</source>
        <translation>该步骤的场景中没有这个物体、顶点、面或像素</translation>
    </message>
    <message>
        <source>%1 is not a figure of this scene</source>
        <translation>%1 不是此场景中的数值</translation>
    </message>
    <message>
        <source>a lesson has from 1 to %1 steps</source>
        <translation>课程应有 1 到 %1 个步骤</translation>
    </message>
    <message>
        <source>there is no such lesson or file; the nearest lesson is “%1”</source>
        <translation>没有这个课程或文件；最接近的课程是“%1”</translation>
    </message>
    <message>
        <source>the scene is larger than the limit of 64 MiB</source>
        <translation>场景超过了 64 MiB 的上限</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1</source>
        <translation>文件超过了 %1 的上限</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>the file cannot be read (%1)</source>
        <translation>无法读取文件（%1）</translation>
    </message>
    <message>
        <source>loading was cancelled</source>
        <translation>加载已取消</translation>
    </message>
    <message>
        <source>the nodes do not form a tree</source>
        <translation>节点不构成树</translation>
    </message>
    <message>
        <source>skins and morph targets are not applied</source>
        <translation>未应用蒙皮和变形目标</translation>
    </message>
    <message>
        <source>the extension %1 is not supported: export the model without it</source>
        <translation>不支持扩展 %1：导出模型时请不要使用它</translation>
    </message>
    <message>
        <source>only glTF version 2 can be read</source>
        <translation>只能读取 glTF 第 2 版</translation>
    </message>
    <message>
        <source>this reaches past the end of its data</source>
        <translation>此项超出了其数据的末尾</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1)</source>
        <translation>不是有效的 JSON（%1）</translation>
    </message>
    <message>
        <source>this is not valid glTF (%1)</source>
        <translation>不是有效的 glTF（%1）</translation>
    </message>
    <message>
        <source>this has the wrong type for its use</source>
        <translation>此项的类型与用途不符</translation>
    </message>
    <message>
        <source>this is referred to, but does not exist</source>
        <translation>此项被引用，但并不存在</translation>
    </message>
    <message>
        <source>there are no vertices in this .%1 file</source>
        <translation>此 .%1 文件中没有顶点</translation>
    </message>
    <message>
        <source>the contents are those of a .%1 file: rename it</source>
        <translation>内容属于 .%1 文件：请重命名</translation>
    </message>
    <message>
        <source>the name of a mesh file must end in one of %1</source>
        <translation>网格文件名必须以 %1 之一结尾</translation>
    </message>
    <message>
        <source>there is not enough memory for this mesh</source>
        <translation>内存不足，无法容纳此网格</translation>
    </message>
    <message>
        <source>%1 is left out: %2</source>
        <translation>已略去 %1：%2</translation>
    </message>
    <message>
        <source>lines, curves and faces of fewer than three corners are left out</source>
        <translation>已略去线、曲线和少于三个顶点的面</translation>
    </message>
    <message>
        <source>the material “%1” is not defined</source>
        <translation>材质“%1”未定义</translation>
    </message>
    <message>
        <source>some faces use texture coordinates or normals that the file lacks</source>
        <translation>有些面使用了文件中不存在的纹理坐标或法线</translation>
    </message>
    <message>
        <source>lines that begin with “%1” are left out</source>
        <translation>已略去以“%1”开头的行</translation>
    </message>
    <message>
        <source>a face uses vertex 0, but OBJ counts from 1</source>
        <translation>有一个面使用了顶点 0，但 OBJ 从 1 开始编号</translation>
    </message>
    <message>
        <source>only text OFF files in two or three dimensions can be read</source>
        <translation>只能读取二维或三维的文本 OFF 文件</translation>
    </message>
    <message>
        <source>points without finite coordinates are left out</source>
        <translation>已略去坐标不是有限值的点</translation>
    </message>
    <message>
        <source>the property “%1” is missing</source>
        <translation>缺少属性“%1”</translation>
    </message>
    <message>
        <source>a PLY file begins with the word “ply”</source>
        <translation>PLY 文件应以“ply”开头</translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation>字节 %1</translation>
    </message>
    <message>
        <source>the mesh has more triangles than the limit of %1</source>
        <translation>网格的三角形数超过了上限 %1</translation>
    </message>
    <message>
        <source>the mesh has more vertices than the limit of %1</source>
        <translation>网格的顶点数超过了上限 %1</translation>
    </message>
    <message>
        <source>the file ends too early</source>
        <translation>文件过早结束</translation>
    </message>
    <message>
        <source>there is more data than the header counts, and it is left out</source>
        <translation>数据多于文件头声明的数量，多余部分已略去</translation>
    </message>
    <message>
        <source>a coordinate is not a finite number below 1e30</source>
        <translation>有坐标不是小于 1e30 的有限数</translation>
    </message>
    <message>
        <source>a face uses vertex %1, but the number of vertices is %2</source>
        <translation>有一个面使用了顶点 %1，但顶点数为 %2</translation>
    </message>
    <message>
        <source>a list cannot have the length %1 here</source>
        <translation>此处列表的长度不能为 %1</translation>
    </message>
    <message>
        <source>the file is too short for its count of %1: it is truncated or of another type</source>
        <translation>文件太短，与声明的数量 %1 不符：文件被截断或属于其他类型</translation>
    </message>
    <message>
        <source>“%1” is not expected here</source>
        <translation>此处不应出现“%1”</translation>
    </message>
    <message>
        <source>a facet has fewer than three corners</source>
        <translation>有一个面少于三个顶点</translation>
    </message>
    <message>
        <source>“endsolid” is missing, so the file may be truncated</source>
        <translation>缺少“endsolid”，文件可能被截断</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <translation>缺少一个数</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>“%1”不是数字</translation>
    </message>
    <message>
        <source>“%1” is not a usable whole number</source>
        <translation>“%1”不是可用的整数</translation>
    </message>
    <message>
        <source>the scene in this picture is damaged</source>
        <translation>此图片中的场景已损坏</translation>
    </message>
    <message>
        <source>this is not a PNG file</source>
        <translation>这不是 PNG 文件</translation>
    </message>
    <message>
        <source>this picture carries no Pipelens scene</source>
        <translation>此图片不含 Pipelens 场景</translation>
    </message>
    <message>
        <source>the picture is cut short</source>
        <translation>图片不完整</translation>
    </message>
    <message>
        <source>a scene file must say &quot;version&quot;: 1</source>
        <translation>场景文件必须写明 &quot;version&quot;: 1</translation>
    </message>
    <message>
        <source>this must be a file&apos;s contents in Base64</source>
        <translation>此处应为 Base64 编码的文件内容</translation>
    </message>
    <message>
        <source>more than the limit of %1 objects</source>
        <translation>超过了 %1 个物体的上限</translation>
    </message>
    <message>
        <source>a mesh takes exactly one of: shape, file, positions</source>
        <translation>网格必须有且只有 shape、file、positions 之一</translation>
    </message>
    <message>
        <source>%1 has no effect on this shape</source>
        <translation>%1 对此形状不起作用</translation>
    </message>
    <message>
        <source>more than the limit of 20 million triangles in a scene</source>
        <translation>超过了每个场景 2000 万个三角形的上限</translation>
    </message>
    <message>
        <source>Pipelens does not open this kind of file, only: %1</source>
        <translation>Pipelens 无法打开此类文件，只支持：%1</translation>
    </message>
    <message>
        <source>an order is three of X, Y, Z or of x, y, z, with no two neighbours alike</source>
        <translation>顺序由 X、Y、Z 或 x、y、z 中的三个字母组成，相邻字母不能相同</translation>
    </message>
    <message>
        <source>a face must be a list of at least three vertex numbers</source>
        <translation>面必须是至少含三个顶点编号的列表</translation>
    </message>
    <message>
        <source>this must be a vertex number from 0 to %1</source>
        <translation>此处应为 0 到 %1 之间的顶点编号</translation>
    </message>
    <message>
        <source>each transform takes exactly one of: %1</source>
        <translation>每个变换必须有且只有下列之一：%1</translation>
    </message>
    <message>
        <source>this goes only with “%1”</source>
        <translation>此项只能与“%1”一起使用</translation>
    </message>
    <message>
        <source>a mesh needs at least one vertex</source>
        <translation>网格至少需要一个顶点</translation>
    </message>
    <message>
        <source>there are %1 colours for %2 vertices</source>
        <translation>有 %2 个顶点，却有 %1 个颜色</translation>
    </message>
    <message>
        <source>the scene is read from this file, so choose another name</source>
        <translation>场景要从此文件读取数据，请换一个名称</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>近平面</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>远平面</translation>
    </message>
    <message>
        <source>front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>back</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>edge-on</source>
        <translation>侧对</translation>
    </message>
    <message>
        <source>degenerate</source>
        <translation>退化</translation>
    </message>
    <message>
        <source>The %1 axis is reversed</source>
        <translation>%1 轴已反向</translation>
    </message>
    <message>
        <source>face %1</source>
        <translation>面 %1</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Where w ≤ 0 the face has no picture.</source>
        <translation>在 w ≤ 0 处，这个面不成像。</translation>
    </message>
    <message>
        <source>slerp</source>
        <translation>slerp</translation>
    </message>
    <message>
        <source>angles</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Slerp turns %1°; the angles turn %2°.</source>
        <translation>Slerp 转过 %1°，角度插值转过 %2°。</translation>
    </message>
    <message>
        <source>Picture points: %1 transformed, %2 saved</source>
        <translation>图案的点：变换 %1 个，省下 %2 个</translation>
    </message>
    <message>
        <source>One face in %1 carries a picture</source>
        <translation>每 %1 个面中有一个带图案</translation>
    </message>
    <message>
        <source>eye</source>
        <translation>视点</translation>
    </message>
    <message>
        <source>FOV %1°</source>
        <translation>视场角 %1°</translation>
    </message>
    <message>
        <source>%1° across</source>
        <translation>水平 %1°</translation>
    </message>
    <message>
        <source>near %1</source>
        <translation>近平面 %1</translation>
    </message>
    <message>
        <source>far %1</source>
        <translation>远平面 %1</translation>
    </message>
    <message>
        <source>on to far %1</source>
        <translation>延伸至远平面 %1</translation>
    </message>
    <message>
        <source>The other order gives the same result.</source>
        <translation>相反顺序的结果相同。</translation>
    </message>
    <message>
        <source>other order</source>
        <translation>相反顺序</translation>
    </message>
    <message>
        <source>The other order puts the object out of sight.</source>
        <translation>按相反顺序，物体会移出视野。</translation>
    </message>
    <message>
        <source>vertex %1</source>
        <translation>顶点 %1</translation>
    </message>
    <message>
        <source>Gimbal lock: only %1 counts.</source>
        <translation>万向节死锁：起作用的只有 %1。</translation>
    </message>
    <message>
        <source>Near gimbal lock: little but %1 counts.</source>
        <translation>接近万向节死锁：起作用的几乎只有 %1。</translation>
    </message>
    <message>
        <source>An object needs a name.</source>
        <translation>物体必须有名字。</translation>
    </message>
    <message>
        <source>Another object is already named “%1”.</source>
        <translation>已有另一个物体名为“%1”。</translation>
    </message>
    <message>
        <source>The first Euler angle.</source>
        <translation>第一个欧拉角。</translation>
    </message>
    <message>
        <source>The second Euler angle.</source>
        <translation>第二个欧拉角。</translation>
    </message>
    <message>
        <source>The third Euler angle.</source>
        <translation>第三个欧拉角。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>The object&apos;s last translation.</source>
        <translation>物体的最后一次平移。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Factors along x, y and z. A negative one mirrors.</source>
        <translation>沿 x、y、z 的倍数。负值产生镜像。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>The Euler angles at which the tween ends.</source>
        <translation>补间结束时的欧拉角。</translation>
    </message>
    <message>
        <source>Tween</source>
        <translation>补间</translation>
    </message>
    <message>
        <source>How far the tween has gone.</source>
        <translation>补间的进度。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Where the colours come from.</source>
        <translation>颜色的来源。</translation>
    </message>
    <message>
        <source>The mesh&apos;s own</source>
        <translation>网格自带</translation>
    </message>
    <message>
        <source>One colour</source>
        <translation>单一颜色</translation>
    </message>
    <message>
        <source>Per face</source>
        <translation>逐面</translation>
    </message>
    <message>
        <source>Per vertex</source>
        <translation>逐顶点</translation>
    </message>
    <message>
        <source>By nz</source>
        <translation>按 nz</translation>
    </message>
    <message>
        <source>Where nz is wrong</source>
        <translation>nz 误判之处</translation>
    </message>
    <message>
        <source>Alternate triangles</source>
        <translation>三角形交替</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>For one colour, and for meshes without their own.</source>
        <translation>用于单一颜色，以及没有自带颜色的网格。</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>光照</translation>
    </message>
    <message>
        <source>Flat uses each triangle&apos;s normal; smooth interpolates the vertices&apos; normals.</source>
        <translation>平直使用每个三角形的法线；平滑对顶点法线插值。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平直</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Below 1 the object is glass.</source>
        <translation>小于 1 时，物体像玻璃一样透明。</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>The image on the mesh. Drop any image on the window to use it.</source>
        <translation>贴在网格上的图像。把任意图像拖到窗口里即可使用。</translation>
    </message>
    <message>
        <source>Checker</source>
        <translation>棋盘格</translation>
    </message>
    <message>
        <source>Latitude and longitude</source>
        <translation>经纬线</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>地球</translation>
    </message>
    <message>
        <source>Image file</source>
        <translation>图像文件</translation>
    </message>
    <message>
        <source>Flip v</source>
        <translation>翻转 v</translation>
    </message>
    <message>
        <source>Reads the image upside down.</source>
        <translation>上下颠倒地读取图像。</translation>
    </message>
    <message>
        <source>Face picture</source>
        <translation>面上图案</translation>
    </message>
    <message>
        <source>Points on each face, turned by the same matrix.</source>
        <translation>每个面上的点，由同一个矩阵转动。</translation>
    </message>
    <message>
        <source>Pips of a die</source>
        <translation>骰子点</translation>
    </message>
    <message>
        <source>Letter Z</source>
        <translation>字母 Z</translation>
    </message>
    <message>
        <source>Gradient ring</source>
        <translation>渐变圆环</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>The distance from the centre.</source>
        <translation>到中心的距离。</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>管半径</translation>
    </message>
    <message>
        <source>The radius of the torus&apos;s tube.</source>
        <translation>圆环体的管半径。</translation>
    </message>
    <message>
        <source>Segments W</source>
        <translation>分段数 W</translation>
    </message>
    <message>
        <source>Steps round the axis.</source>
        <translation>绕轴一周的分段数。</translation>
    </message>
    <message>
        <source>Segments H</source>
        <translation>分段数 H</translation>
    </message>
    <message>
        <source>Steps from pole to pole, or round the tube.</source>
        <translation>两极之间或绕管一周的分段数。</translation>
    </message>
    <message>
        <source>φ start</source>
        <translation>φ 起点</translation>
    </message>
    <message>
        <source>Where the sweep begins.</source>
        <translation>范围的起始角度。</translation>
    </message>
    <message>
        <source>φ sweep</source>
        <translation>φ 范围</translation>
    </message>
    <message>
        <source>How far the sweep goes.</source>
        <translation>扫过的角度。</translation>
    </message>
    <message>
        <source>θ start</source>
        <translation>θ 起点</translation>
    </message>
    <message>
        <source>θ sweep</source>
        <translation>θ 范围</translation>
    </message>
    <message>
        <source>Pole on</source>
        <translation>极轴</translation>
    </message>
    <message>
        <source>The axis through the poles.</source>
        <translation>穿过两个极点的轴。</translation>
    </message>
    <message>
        <source>Keep triangles of no area</source>
        <translation>保留面积为零的三角形</translation>
    </message>
    <message>
        <source>At each pole, one triangle of every cell has no area.</source>
        <translation>在极点处，每格都有一个三角形面积为零。</translation>
    </message>
    <message>
        <source>Unroll</source>
        <translation>展开</translation>
    </message>
    <message>
        <source>Opens the sphere into its flat map.</source>
        <translation>把球面展开成平面地图。</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>视点</translation>
    </message>
    <message>
        <source>Where the camera stands, in the world.</source>
        <translation>相机在世界中的位置。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标点</translation>
    </message>
    <message>
        <source>The point that the camera looks at.</source>
        <translation>相机看向的点。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上方向</translation>
    </message>
    <message>
        <source>The direction that is up in the picture.</source>
        <translation>画面中朝上的方向。</translation>
    </message>
    <message>
        <source>Use the view matrix</source>
        <translation>使用观察矩阵</translation>
    </message>
    <message>
        <source>Off: V is the identity.</source>
        <translation>关闭时 V 为单位矩阵。</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>None makes P the identity.</source>
        <translation>选“无”时 P 为单位矩阵。</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>透视投影</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>正交投影</translation>
    </message>
    <message>
        <source>FOV</source>
        <translation>视场角</translation>
    </message>
    <message>
        <source>The vertical field of view.</source>
        <translation>垂直方向的视场角。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>The full height that an orthographic camera sees.</source>
        <translation>正交相机看到的总高度。</translation>
    </message>
    <message>
        <source>Whatever is closer than this is clipped.</source>
        <translation>比这更近的部分会被裁掉。</translation>
    </message>
    <message>
        <source>Whatever is farther than this is clipped.</source>
        <translation>比这更远的部分会被裁掉。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The viewport&apos;s size in pixels, whatever the window&apos;s.</source>
        <translation>视口的像素尺寸，与窗口大小无关。</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>Whose clip space and NDC the numbers are in. The picture stays the same.</source>
        <translation>数值采用哪种 API 的裁剪空间和 NDC。画面保持不变。</translation>
    </message>
    <message>
        <source>Culling</source>
        <translation>剔除</translation>
    </message>
    <message>
        <source>Which triangles are dropped, by their winding on the screen.</source>
        <translation>根据屏幕上的环绕顺序，丢弃哪些三角形。</translation>
    </message>
    <message>
        <source>Back faces</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>Front faces</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>Depth test</source>
        <translation>深度测试</translation>
    </message>
    <message>
        <source>Each pixel keeps its nearest fragment.</source>
        <translation>每个像素保留最近的片元。</translation>
    </message>
    <message>
        <source>Depth sorting</source>
        <translation>深度排序</translation>
    </message>
    <message>
        <source>Draw the triangles from far to near, as a painter would.</source>
        <translation>像画家那样由远及近地绘制三角形。</translation>
    </message>
    <message>
        <source>Depth buffer</source>
        <translation>深度缓冲区</translation>
    </message>
    <message>
        <source>How depth is stored.</source>
        <translation>深度的存储方式。</translation>
    </message>
    <message>
        <source>24-bit</source>
        <translation>24 位</translation>
    </message>
    <message>
        <source>16-bit</source>
        <translation>16 位</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>浮点</translation>
    </message>
    <message>
        <source>Reversed-z float</source>
        <translation>反向 z 浮点</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>插值</translation>
    </message>
    <message>
        <source>Affine interpolation ignores w, and bends textures.</source>
        <translation>仿射插值忽略 w，会使纹理弯折。</translation>
    </message>
    <message>
        <source>Perspective-correct</source>
        <translation>透视校正</translation>
    </message>
    <message>
        <source>Affine</source>
        <translation>仿射</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>过滤</translation>
    </message>
    <message>
        <source>How texels become a pixel&apos;s colour.</source>
        <translation>如何由纹素得到像素的颜色。</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <translation>双线性</translation>
    </message>
    <message>
        <source>Mipmapped</source>
        <translation>多级渐远</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Inverse: each pixel asks for its texel. Forward: each texel is thrown at the screen.</source>
        <translation>逆向：每个像素去找自己的纹素。正向：把每个纹素投到屏幕上。</translation>
    </message>
    <message>
        <source>Inverse</source>
        <translation>逆向</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>正向</translation>
    </message>
    <message>
        <source>Draw as</source>
        <translation>绘制为</translation>
    </message>
    <message>
        <source>How the index list is read.</source>
        <translation>索引表的读取方式。</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>线段</translation>
    </message>
    <message>
        <source>Line strip</source>
        <translation>线带</translation>
    </message>
    <message>
        <source>Indices</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>16-bit indices wrap round after 65,535.</source>
        <translation>16 位索引超过 65,535 后会回绕。</translation>
    </message>
    <message>
        <source>32-bit</source>
        <translation>32 位</translation>
    </message>
    <message>
        <source>The share of the triangles that is drawn, in order.</source>
        <translation>按顺序绘制的三角形所占的比例。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>How many pixels wide the coarse grid is.</source>
        <translation>粗栅格横向的像素数。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>What the big pixels show.</source>
        <translation>大像素显示的内容。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Overdraw</source>
        <translation>过度绘制</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>True edges</source>
        <translation>真实的边</translation>
    </message>
    <message>
        <source>The triangles&apos; exact edges over the pixels.</source>
        <translation>在像素上叠加三角形精确的边。</translation>
    </message>
    <message>
        <source>Pixel centres</source>
        <translation>像素中心</translation>
    </message>
    <message>
        <source>A pixel belongs to a triangle when its centre does.</source>
        <translation>像素的中心在三角形内，它就属于这个三角形。</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Shows the wrong picture beside the right one.</source>
        <translation>并排显示错误的画面和正确的画面。</translation>
    </message>
    <message>
        <source>Transforms multiplied in the order written</source>
        <translation>变换按书写顺序相乘</translation>
    </message>
    <message>
        <source>A transposed matrix</source>
        <translation>矩阵被转置</translation>
    </message>
    <message>
        <source>Degrees passed as radians</source>
        <translation>把角度当作弧度</translation>
    </message>
    <message>
        <source>The wrong sense of rotation</source>
        <translation>旋转方向反了</translation>
    </message>
    <message>
        <source>The camera&apos;s pose instead of its inverse</source>
        <translation>直接使用相机位姿而不求逆</translation>
    </message>
    <message>
        <source>No divide by w</source>
        <translation>没有除以 w</translation>
    </message>
    <message>
        <source>Dividing before clipping</source>
        <translation>先除后裁剪</translation>
    </message>
    <message>
        <source>y not flipped for the screen</source>
        <translation>没有为屏幕翻转 y</translation>
    </message>
    <message>
        <source>Near and far with the wrong sign</source>
        <translation>远近平面的符号有误</translation>
    </message>
    <message>
        <source>A wrong aspect ratio</source>
        <translation>宽高比有误</translation>
    </message>
    <message>
        <source>Normals carried by the model matrix</source>
        <translation>用模型矩阵变换法线</translation>
    </message>
    <message>
        <source>nz as the facing test</source>
        <translation>用 nz 判断朝向</translation>
    </message>
    <message>
        <source>A tiny near plane</source>
        <translation>近平面过近</translation>
    </message>
    <message>
        <source>Affine interpolation</source>
        <translation>仿射插值</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>线框</translation>
    </message>
    <message>
        <source>The edges, projected on the CPU.</source>
        <translation>由 CPU 投影的边。</translation>
    </message>
    <message>
        <source>The vertices, projected on the CPU.</source>
        <translation>由 CPU 投影的顶点。</translation>
    </message>
    <message>
        <source>Filled faces</source>
        <translation>填充面</translation>
    </message>
    <message>
        <source>QPainter fills the faces in the order of drawing, with no depth buffer.</source>
        <translation>QPainter 按绘制顺序填充各个面，不使用深度缓冲区。</translation>
    </message>
    <message>
        <source>Vertex numbers</source>
        <translation>顶点编号</translation>
    </message>
    <message>
        <source>Counted from 0, in the order of the file.</source>
        <translation>按文件中的顺序，从 0 开始编号。</translation>
    </message>
    <message>
        <source>Face numbers</source>
        <translation>面编号</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>An arrow on each face.</source>
        <translation>每个面上画一个箭头。</translation>
    </message>
    <message>
        <source>How the QPainter panel draws what culling drops.</source>
        <translation>QPainter 面板如何绘制被剔除的面。</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>虚线</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Lays the CPU&apos;s wireframe on OpenGL&apos;s picture.</source>
        <translation>把 CPU 的线框叠加在 OpenGL 的画面上。</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>自转</translation>
    </message>
    <message>
        <source>Keeps the object turning.</source>
        <translation>让物体持续转动。</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>坐标轴</translation>
    </message>
    <message>
        <source>The axes of the stage&apos;s space.</source>
        <translation>当前阶段所在空间的坐标轴。</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>栅格</translation>
    </message>
    <message>
        <source>A floor under the scene.</source>
        <translation>场景下方的地面。</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>The camera and what it can see.</source>
        <translation>相机及其可见范围。</translation>
    </message>
    <message>
        <source>Inset</source>
        <translation>小图</translation>
    </message>
    <message>
        <source>The camera&apos;s picture in a corner.</source>
        <translation>在角落显示相机的画面。</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>示意图</translation>
    </message>
    <message>
        <source>A flat drawing of the frustum in the QPainter panel, with handles to drag.</source>
        <translation>在 QPainter 面板中显示视锥体的平面图，带有可拖动的控制点。</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>侧视</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>Object axes</source>
        <translation>物体轴</translation>
    </message>
    <message>
        <source>Each object&apos;s own x, y and z.</source>
        <translation>每个物体自身的 x、y、z 轴。</translation>
    </message>
    <message>
        <source>Canvas axes</source>
        <translation>画布轴</translation>
    </message>
    <message>
        <source>The screen&apos;s x and y, from the top left.</source>
        <translation>屏幕的 x、y 轴，从左上角开始。</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Shows matrices as formulas instead of numbers.</source>
        <translation>用公式而不是数值显示矩阵。</translation>
    </message>
    <message>
        <source>Row vectors</source>
        <translation>行向量</translation>
    </message>
    <message>
        <source>Puts the vector on the left, which transposes every matrix.</source>
        <translation>把向量写在左边，每个矩阵随之转置。</translation>
    </message>
    <message>
        <source>Ghost of the other order</source>
        <translation>相反顺序的虚影</translation>
    </message>
    <message>
        <source>Where the object would be with its transforms reversed.</source>
        <translation>变换顺序颠倒后物体所在的位置。</translation>
    </message>
    <message>
        <source>Show the cut</source>
        <translation>显示裁剪</translation>
    </message>
    <message>
        <source>Marks the new vertices of the selected face, and ghosts what is lost.</source>
        <translation>标出所选面的新顶点，并用虚影显示被裁掉的部分。</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>平面数</translation>
    </message>
    <message>
        <source>How many of the six planes have cut so far.</source>
        <translation>六个平面中已有几个完成了裁剪。</translation>
    </message>
    <message>
        <source>Axes and arcs</source>
        <translation>坐标轴和圆弧</translation>
    </message>
    <message>
        <source>Space axes, body axes, the line of nodes and the three angles.</source>
        <translation>空间轴、本体轴、节线和三个角。</translation>
    </message>
    <message>
        <source>Gimbal rings</source>
        <translation>万向节环</translation>
    </message>
    <message>
        <source>One ring for each turn.</source>
        <translation>每次旋转对应一个环。</translation>
    </message>
    <message>
        <source>Slerp and angles</source>
        <translation>Slerp 与角度</translation>
    </message>
    <message>
        <source>Two ways to the same orientation, with their paths.</source>
        <translation>到达同一朝向的两种方法及其路径。</translation>
    </message>
    <message>
        <source>Edge vectors</source>
        <translation>边向量</translation>
    </message>
    <message>
        <source>The selected face&apos;s corners, two edges and normal.</source>
        <translation>所选面的顶点、两条边和法线。</translation>
    </message>
    <message>
        <source>Edge lengths</source>
        <translation>边长</translation>
    </message>
    <message>
        <source>Measured in model space.</source>
        <translation>在模型空间中测量。</translation>
    </message>
    <message>
        <source>z into the screen</source>
        <translation>z 轴指向屏幕里面</translation>
    </message>
    <message>
        <source>Shows nz and zz with the other sign, so that front is negative.</source>
        <translation>以相反的符号显示 nz 和 zz，使正面为负。</translation>
    </message>
    <message>
        <source>r, θ, φ</source>
        <translation>r、θ、φ</translation>
    </message>
    <message>
        <source>The selected vertex&apos;s radius and angles.</source>
        <translation>所选顶点的半径和角度。</translation>
    </message>
    <message>
        <source>Hide the far half</source>
        <translation>隐藏远处的一半</translation>
    </message>
    <message>
        <source>Drops what is behind the object&apos;s centre: z &lt; 0.</source>
        <translation>丢弃物体中心后方的部分：z &lt; 0。</translation>
    </message>
    <message>
        <source>the eye is at the target, so the camera has no direction to look in</source>
        <translation>视点与目标点重合，相机没有观察方向</translation>
    </message>
    <message>
        <source>up is along the line of sight, so the picture has no top</source>
        <translation>上方向与视线平行，无法确定画面的上方</translation>
    </message>
    <message>
        <source>near (%1) must be less than far (%2)</source>
        <translation>近平面（%1）必须小于远平面（%2）</translation>
    </message>
    <message>
        <source>height (%1) must be greater than 0</source>
        <translation>高度（%1）必须大于 0</translation>
    </message>
    <message>
        <source>near (%1) must be greater than 0 under perspective</source>
        <translation>透视投影下，近平面（%1）必须大于 0</translation>
    </message>
    <message>
        <source>fov (%1) must be between 0° and 180°</source>
        <translation>视场角（%1）必须介于 0° 与 180° 之间</translation>
    </message>
    <message>
        <source>the axis of a rotation must not be zero</source>
        <translation>旋转轴不能是零向量</translation>
    </message>
    <message>
        <source>a zero scale flattens the mesh, so its normals are lost</source>
        <translation>缩放为零会压扁网格，使法线丢失</translation>
    </message>
    <message>
        <source>the matrix has no inverse: it flattens the mesh, as a zero scale does</source>
        <translation>矩阵不可逆：它会像零缩放那样压扁网格</translation>
    </message>
    <message>
        <source>no object is named “%1”</source>
        <translation>没有名为“%1”的物体</translation>
    </message>
    <message>
        <source>several objects are named “%1”</source>
        <translation>有多个物体名为“%1”</translation>
    </message>
    <message>
        <source>the parents form a loop</source>
        <translation>父子关系形成了循环</translation>
    </message>
    <message>
        <source>the transforms make the mesh too large or too small to compute</source>
        <translation>变换后的网格过大或过小，无法计算</translation>
    </message>
    <message>
        <source>a scene needs at least one object</source>
        <translation>场景至少需要一个物体</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>View</source>
        <translation>观察</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>NDC</source>
        <translation>NDC</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>屏幕</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>视口</translation>
    </message>
    <message>
        <source>w ≤ 0: it is not in front of the eye, so it is clipped and never divided.</source>
        <translation>w ≤ 0：它不在视点前方，因此被裁掉，不做除法。</translation>
    </message>
    <message>
        <source>It falls outside the picture.</source>
        <translation>它落在画面之外。</translation>
    </message>
    <message>
        <source>It falls in column %1, row %2.</source>
        <translation>它落在第 %1 列、第 %2 行。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Following vertex 0 until you pick one.</source>
        <translation>未选择顶点时跟踪顶点 0。</translation>
    </message>
    <message>
        <source>Vertex %1 of “%2”.</source>
        <translation>“%2”的顶点 %1。</translation>
    </message>
    <message>
        <source>Vertex %1.</source>
        <translation>顶点 %1。</translation>
    </message>
    <message>
        <source>X, Y, Z: where the model&apos;s axes end up. O: where its origin does.</source>
        <translation>X、Y、Z：模型各轴变换后的方向。O：原点变换后的位置。</translation>
    </message>
    <message>
        <source>r, u, b: the camera&apos;s right, up and backward directions. e: the eye.</source>
        <translation>r、u、b：相机的右、上、后方向。e：视点。</translation>
    </message>
    <message>
        <source>c = 1/tan(FOV/2), a: width over height, n: near, f: far.</source>
        <translation>c = 1/tan(FOV/2)，a：宽高比，n：近平面，f：远平面。</translation>
    </message>
    <message>
        <source>h: the height seen, a: width over height, n: near, f: far.</source>
        <translation>h：可见高度，a：宽高比，n：近平面，f：远平面。</translation>
    </message>
    <message>
        <source>W, H: the viewport&apos;s width and height.</source>
        <translation>W、H：视口的宽和高。</translation>
    </message>
    <message>
        <source>C, R: the grid&apos;s columns and rows. W, H: the viewport&apos;s width and height.</source>
        <translation>C、R：栅格的列数和行数。W、H：视口的宽和高。</translation>
    </message>
    <message>
        <source>“%1” is not a number that a matrix can hold.</source>
        <translation>“%1”不是矩阵能容纳的数。</translation>
    </message>
    <message>
        <source>A matrix needs 16, 12 or 9 numbers, and this text has %1.</source>
        <translation>矩阵需要 16、12 或 9 个数，而这段文本有 %1 个。</translation>
    </message>
    <message>
        <source>This text is too long to be a matrix.</source>
        <translation>这段文本太长，不可能是矩阵。</translation>
    </message>
    <message>
        <source>These commas could separate numbers or decimals. Write decimals with a point.</source>
        <translation>无法判断这些逗号是分隔符还是小数点。小数点请用“.”。</translation>
    </message>
    <message>
        <source>P puts the depth in front of the eye into w, and clipping keeps %1.</source>
        <translation>P 把视点前方的深度放入 w，裁剪保留 %1 的部分。</translation>
    </message>
    <message>
        <source>P fits the camera&apos;s box to the clip volume without changing w, and clipping keeps %1.</source>
        <translation>P 把相机的盒子映射到裁剪体而不改变 w，裁剪保留 %1 的部分。</translation>
    </message>
    <message>
        <source>With no projection P is the identity, and clipping keeps %1.</source>
        <translation>没有投影时 P 是单位矩阵，裁剪保留 %1 的部分。</translation>
    </message>
    <message>
        <source>With no projection P only adapts OpenGL&apos;s axes to this API, and clipping keeps %1.</source>
        <translation>没有投影时 P 只把 OpenGL 的坐标轴转换到此 API，裁剪保留 %1 的部分。</translation>
    </message>
    <message>
        <source>x, y and z run from −1 to 1</source>
        <translation>x、y、z 都从 −1 到 1</translation>
    </message>
    <message>
        <source>x and y run from −1 to 1, z from 0 to 1</source>
        <translation>x 和 y 从 −1 到 1，z 从 0 到 1</translation>
    </message>
    <message>
        <source>x and y run from −1 to 1 with y down, z from 0 to 1</source>
        <translation>x 和 y 从 −1 到 1 且 y 向下，z 从 0 到 1</translation>
    </message>
    <message>
        <source>Dividing by w makes far things small and the frustum a box: %1.</source>
        <translation>除以 w 使远处的物体变小，视锥体变成盒子：%1。</translation>
    </message>
    <message>
        <source>Without perspective, dividing by w does not make far things small: %1.</source>
        <translation>没有透视时，除以 w 不会使远处的物体变小：%1。</translation>
    </message>
    <message>
        <source>Each vertex starts in the mesh&apos;s own coordinates, with w = 1 so that a matrix can move it.</source>
        <translation>每个顶点从网格自身的坐标开始，取 w = 1，以便用矩阵平移。</translation>
    </message>
    <message>
        <source>The model matrix M scales, turns and moves the mesh to its place in the world.</source>
        <translation>模型矩阵 M 对网格做缩放、旋转和平移，把它放到世界中的位置。</translation>
    </message>
    <message>
        <source>The view matrix V moves the whole world until the eye is at the origin, looking down −z.</source>
        <translation>观察矩阵 V 移动整个世界，使视点位于原点，看向 −z。</translation>
    </message>
    <message>
        <source>The view matrix is switched off, so the eye is at the world&apos;s origin, looking down −z.</source>
        <translation>观察矩阵已关闭，所以视点位于世界原点，看向 −z。</translation>
    </message>
    <message>
        <source>The viewport stretches NDC to %1×%2 pixels from the top left; y already points down.</source>
        <translation>视口把 NDC 拉伸到 %1×%2 像素，原点在左上角；y 本来就向下。</translation>
    </message>
    <message>
        <source>The viewport stretches NDC to %1×%2 pixels from the top left, turning y to point down.</source>
        <translation>视口把 NDC 拉伸到 %1×%2 像素，原点在左上角，并把 y 翻转为向下。</translation>
    </message>
    <message>
        <source>The rasteriser colours the pixels that each point or line falls on.</source>
        <translation>光栅器为每个点或每条线所落的像素着色。</translation>
    </message>
    <message>
        <source>A triangle colours the pixels whose centres it covers, unless something nearer is already there.</source>
        <translation>三角形为中心被它覆盖的像素着色，除非那里已有更近的东西。</translation>
    </message>
    <message>
        <source>A triangle colours the pixels whose centres it covers; with no depth test, the last one drawn wins.</source>
        <translation>三角形为中心被它覆盖的像素着色；没有深度测试时，最后绘制的胜出。</translation>
    </message>
    <message>
        <source>Nothing is drawn: no triangle has been sent yet.</source>
        <translation>画面为空：还没有提交任何三角形。</translation>
    </message>
    <message>
        <source>Nothing is drawn: the scale is zero.</source>
        <translation>画面为空：缩放为零。</translation>
    </message>
    <message>
        <source>Nothing is drawn: the object is behind the camera.</source>
        <translation>画面为空：物体在相机后面。</translation>
    </message>
    <message>
        <source>Nothing is drawn: the object is closer than the near plane.</source>
        <translation>画面为空：物体比近平面还近。</translation>
    </message>
    <message>
        <source>Nothing is drawn: the object is beyond the far plane.</source>
        <translation>画面为空：物体在远平面之外。</translation>
    </message>
    <message>
        <source>Nothing is drawn: the object is off to the side.</source>
        <translation>画面为空：物体偏到了视野之外。</translation>
    </message>
    <message>
        <source>Nothing is drawn: the camera is inside the object.</source>
        <translation>画面为空：相机在物体内部。</translation>
    </message>
    <message>
        <source>Nothing is drawn: every face in view is culled.</source>
        <translation>画面为空：视野内的面都被剔除了。</translation>
    </message>
    <message>
        <source>Nothing is drawn: every face in view is edge-on.</source>
        <translation>画面为空：视野内的面都侧对相机。</translation>
    </message>
    <message>
        <source>Nothing is drawn: the object is smaller than a pixel.</source>
        <translation>画面为空：物体比一个像素还小。</translation>
    </message>
    <message>
        <source>Draw every triangle</source>
        <translation>绘制所有三角形</translation>
    </message>
    <message>
        <source>Restore the scale</source>
        <translation>恢复缩放</translation>
    </message>
    <message>
        <source>Turn culling off</source>
        <translation>关闭剔除</translation>
    </message>
    <message>
        <source>Fit near and far</source>
        <translation>调整远近平面</translation>
    </message>
    <message>
        <source>Aim the camera at it</source>
        <translation>让相机对准它</translation>
    </message>
    <message>
        <source>A perspective camera has a vertical FOV of 90°, near %1 and far %2. The viewport is %3 × %4.</source>
        <translation>一台透视相机的垂直视场角为 90°，近平面为 %1，远平面为 %2。视口为 %3 × %4。</translation>
    </message>
    <message>
        <source>The model matrix</source>
        <translation>模型矩阵</translation>
    </message>
    <message>
        <source>Transform the cube: %1.</source>
        <translation>对立方体做如下变换：%1。</translation>
    </message>
    <message>
        <source>Write down M. Where in the world is the vertex %1?</source>
        <translation>写出 M。顶点 %1 在世界中位于何处？</translation>
    </message>
    <message>
        <source>Order matters</source>
        <translation>变换的顺序</translation>
    </message>
    <message>
        <source>Where does each order take the vertex %1? Which one made the picture?</source>
        <translation>两种顺序分别把顶点 %1 变换到何处？图中是哪一种？</translation>
    </message>
    <message>
        <source>The picture shows %1.</source>
        <translation>图中是 %1。</translation>
    </message>
    <message>
        <source>The view matrix</source>
        <translation>观察矩阵</translation>
    </message>
    <message>
        <source>A camera at %1 looks at %2, with y up.</source>
        <translation>相机位于 %1，看向 %2，上方向为 y。</translation>
    </message>
    <message>
        <source>Write down V. Where in view space is the world point %1?</source>
        <translation>写出 V。世界中的点 %1 在观察空间中位于何处？</translation>
    </message>
    <message>
        <source>From view space to the screen</source>
        <translation>从观察空间到屏幕</translation>
    </message>
    <message>
        <source>Write down P. Take the view-space point %1 to clip space, NDC and the screen.</source>
        <translation>写出 P。把观察空间中的点 %1 依次变换到裁剪空间、NDC 和屏幕。</translation>
    </message>
    <message>
        <source>Which way does it face?</source>
        <translation>它朝向哪边？</translation>
    </message>
    <message>
        <source>A triangle&apos;s corners 0, 1 and 2 are at %1, %2 and %3 in view space.</source>
        <translation>三角形的顶点 0、1、2 在观察空间中分别位于 %1、%2 和 %3。</translation>
    </message>
    <message>
        <source>nz is wrong here.</source>
        <translation>此处 nz 的判断是错的。</translation>
    </message>
    <message>
        <source>nz is right here.</source>
        <translation>此处 nz 的判断是对的。</translation>
    </message>
    <message>
        <source>Clipping</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>An edge runs from %1 to %2 in clip space.</source>
        <translation>在裁剪空间中，一条边从 %1 到 %2。</translation>
    </message>
    <message>
        <source>Cut it at the near plane, z = −w. Give t and the new vertex.</source>
        <translation>在近平面 z = −w 处裁剪它，求 t 和新顶点。</translation>
    </message>
    <message>
        <source>Building a sphere</source>
        <translation>构造球面</translation>
    </message>
    <message>
        <source>A sphere has W = %1 segments round its axis and H = %2 from pole to pole. The seam and the poles repeat their vertices, and every cell is two triangles.</source>
        <translation>一个球绕轴分成 W = %1 段，两极之间分成 H = %2 段。接缝和极点处的顶点是重复的，每格有两个三角形。</translation>
    </message>
    <message>
        <source>Count its vertices, its triangles, and the triangles of no area.</source>
        <translation>求顶点数、三角形数和面积为零的三角形数。</translation>
    </message>
    <message>
        <source>Vertices: (W + 1)(H + 1) = %1</source>
        <translation>顶点：(W + 1)(H + 1) = %1</translation>
    </message>
    <message>
        <source>Triangles: 2·W·H = %1</source>
        <translation>三角形：2·W·H = %1</translation>
    </message>
    <message>
        <source>Of no area: 2·W = %1</source>
        <translation>面积为零：2·W = %1</translation>
    </message>
    <message>
        <source>Perspective-correct interpolation</source>
        <translation>透视校正插值</translation>
    </message>
    <message>
        <source>Along an edge, u runs from 0 at corner 0, where w = %1, to %2 at corner 1, where w = %3.</source>
        <translation>沿一条边，u 从顶点 0（w = %1）处的 0 变到顶点 1（w = %3）处的 %2。</translation>
    </message>
    <message>
        <source>What is u half-way between them on the screen? What would affine interpolation give?</source>
        <translation>在屏幕上两点的中点处，u 是多少？仿射插值会得到多少？</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>无值</translation>
    </message>
    <message>
        <source>The first stage that differs is %1.</source>
        <translation>最先出现差异的阶段：%1。</translation>
    </message>
    <message>
        <source>Line %1, %2 of “%3”: %4 is %5, but should be %6.</source>
        <translation>第 %1 行，“%3”的%2：%4 为 %5，应为 %6。</translation>
    </message>
    <message>
        <source>Likely mistake: %1</source>
        <translation>可能的错误：%1</translation>
    </message>
    <message>
        <source>This gives the same numbers: %1</source>
        <translation>以下情况也会得到相同的数值：%1</translation>
    </message>
    <message>
        <source>No known mistake explains these numbers.</source>
        <translation>已知的错误都无法解释这些数值。</translation>
    </message>
    <message>
        <source>That explains this stage. Something else goes wrong later.</source>
        <translation>这能解释此阶段，但后面还有别的错误。</translation>
    </message>
    <message>
        <source>Numbers that differ: %1 of %2.</source>
        <translation>不一致的数值：%2 个中有 %1 个。</translation>
    </message>
    <message>
        <source>The numbers agree, within their rounding. Compared: %1.</source>
        <translation>数值在舍入误差内一致。共比较 %1 个。</translation>
    </message>
    <message>
        <source>Empty cells, which were not compared: %1.</source>
        <translation>未比较的空单元格：%1 个。</translation>
    </message>
    <message>
        <source>The matrix next to the vertex acts first, so the first transform belongs on the right.</source>
        <translation>紧挨顶点的矩阵先起作用，所以第一个变换应写在右边。</translation>
    </message>
    <message>
        <source>Rows were read as columns: rotations run backwards, and the translation ends up in w.</source>
        <translation>行被当成了列：旋转方向反了，平移量落到了 w 中。</translation>
    </message>
    <message>
        <source>sin and cos take radians: multiply degrees by π/180.</source>
        <translation>sin 和 cos 的参数是弧度：角度要乘以 π/180。</translation>
    </message>
    <message>
        <source>A positive angle turns counter-clockwise, seen from the tip of the axis. The minus is on the wrong sine.</source>
        <translation>从轴的正端看，正角是逆时针旋转。负号放到了另一个 sin 上。</translation>
    </message>
    <message>
        <source>V must undo the camera&apos;s pose, so that the eye ends up at the origin.</source>
        <translation>V 必须抵消相机的位姿，使视点落在原点。</translation>
    </message>
    <message>
        <source>P only copies the distance into w. It is the divide that makes far things small.</source>
        <translation>P 只是把距离复制到 w 中。使远处物体变小的是除法。</translation>
    </message>
    <message>
        <source>Behind the eye w is negative, and dividing by it throws a vertex to the other side.</source>
        <translation>视点后面的 w 为负，除以它会把顶点甩到另一侧。</translation>
    </message>
    <message>
        <source>Near and far are positive distances, although the camera looks down −z.</source>
        <translation>虽然相机看向 −z，近、远平面给的却是正的距离。</translation>
    </message>
    <message>
        <source>The aspect ratio is width over height. Any other stretches the picture along x.</source>
        <translation>宽高比是宽除以高。用其他值会使画面沿 x 方向变形。</translation>
    </message>
    <message>
        <source>An uneven scale tilts normals off their surface. They need the inverse transpose.</source>
        <translation>非均匀缩放会使法线不再垂直于表面。法线要用逆转置矩阵变换。</translation>
    </message>
    <message>
        <source>Under perspective a face shows when it points at the eye, not when it points along z.</source>
        <translation>在透视下，面是否可见取决于它是否朝向视点，而不是是否朝向 z。</translation>
    </message>
    <message>
        <source>Nearly all depth values are spent just behind the near plane, so surfaces farther off fight.</source>
        <translation>几乎所有深度值都花在了紧靠近平面的地方，更远的表面就会发生深度冲突。</translation>
    </message>
    <message>
        <source>Equal steps on the screen are not equal steps on the surface: interpolate u/w and 1/w.</source>
        <translation>屏幕上相等的步长，在表面上并不相等：应当对 u/w 和 1/w 插值。</translation>
    </message>
    <message>
        <source>This scene does not show it. %1</source>
        <translation>此场景体现不出这个错误。%1</translation>
    </message>
    <message>
        <source>translate %1</source>
        <translation>平移 %1</translation>
    </message>
    <message>
        <source>scale %1</source>
        <translation>缩放 %1</translation>
    </message>
    <message>
        <source>Euler angles %1</source>
        <translation>欧拉角 %1</translation>
    </message>
    <message>
        <source>the typed matrix</source>
        <translation>输入的矩阵</translation>
    </message>
    <message>
        <source>rotate %1° about %2</source>
        <translation>绕 %2 旋转 %1°</translation>
    </message>
    <message>
        <source>This question needs a mesh of 1 to %1 faces.</source>
        <translation>此问题需要一个有 1 到 %1 个面的网格。</translation>
    </message>
    <message>
        <source>Which faces show?</source>
        <translation>哪些面可见？</translation>
    </message>
    <message>
        <source>Which order made this picture?</source>
        <translation>这幅画面是哪种顺序得到的？</translation>
    </message>
    <message>
        <source>Vertex %1 is at %2 in the model. Where is it at the stage “%3”?</source>
        <translation>顶点 %1 在模型中位于 %2。它在“%3”阶段位于何处？</translation>
    </message>
    <message>
        <source>Front faces: %1</source>
        <translation>正面：%1</translation>
    </message>
    <message>
        <source>Nowhere: w ≤ 0.</source>
        <translation>不存在：w ≤ 0。</translation>
    </message>
    <message>
        <source>Those are the back faces. Front faces run counter-clockwise.</source>
        <translation>这些是背面。正面是逆时针的。</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1，再%2</translation>
    </message>
    <message>
        <source>the three Euler turns</source>
        <translation>三次欧拉旋转</translation>
    </message>
    <message>
        <source>the child&apos;s matrix on the left of its parent&apos;s</source>
        <translation>子物体的矩阵乘在了父物体的左边</translation>
    </message>
    <message>
        <source>they act as %1</source>
        <translation>作用顺序为 %1</translation>
    </message>
    <message>
        <source>each transform&apos;s own</source>
        <translation>每个变换自身的矩阵</translation>
    </message>
    <message>
        <source>the rotation in M</source>
        <translation>M 中的旋转部分</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>绕 %1 轴</translation>
    </message>
    <message>
        <source>the eye is added, not subtracted</source>
        <translation>加上了视点，而不是减去</translation>
    </message>
    <message>
        <source>its rotation is not undone</source>
        <translation>没有抵消其旋转</translation>
    </message>
    <message>
        <source>the eye is subtracted after the rotation</source>
        <translation>旋转之后才减去视点</translation>
    </message>
    <message>
        <source>applied to y, as if the FOV were horizontal</source>
        <translation>用在了 y 上，相当于把视场角当作水平方向的</translation>
    </message>
    <message>
        <source>near %1, far %2</source>
        <translation>近平面 %1，远平面 %2</translation>
    </message>
    <message>
        <source>the signs in P&apos;s third row</source>
        <translation>P 第三行的符号</translation>
    </message>
    <message>
        <source>P uses the whole FOV where it needs half of it.</source>
        <translation>P 在应当用半个视场角的地方用了整个视场角。</translation>
    </message>
    <message>
        <source>P is left-handed: it looks down +z.</source>
        <translation>P 用的是左手坐标系：它看向 +z。</translation>
    </message>
    <message>
        <source>These are %1&apos;s conventions, not the scene&apos;s.</source>
        <translation>这是 %1 的约定，不是此场景的约定。</translation>
    </message>
    <message>
        <source>z is not divided</source>
        <translation>z 没有做除法</translation>
    </message>
    <message>
        <source>divided by z instead</source>
        <translation>误除以 z</translation>
    </message>
    <message>
        <source>The depth is NDC&apos;s z, not yet brought into 0…1.</source>
        <translation>深度是 NDC 的 z，尚未映射到 0…1。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>MP4 and GIF need the program ffmpeg; PNG frames do not</source>
        <translation>MP4 和 GIF 需要 ffmpeg 程序；PNG 帧则不需要</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg 运行失败：%1</translation>
    </message>
    <message>
        <source>the name must end in one of: %1</source>
        <translation>文件名必须以下列之一结尾：%1</translation>
    </message>
    <message>
        <source>the picture is larger than the limit of %1 pixels a side</source>
        <translation>图片超过了每边 %1 像素的上限</translation>
    </message>
    <message>
        <source>there is not enough memory for a picture of this size</source>
        <translation>内存不足，无法生成这么大的图片</translation>
    </message>
    <message>
        <source>the export was cancelled</source>
        <translation>导出已取消</translation>
    </message>
    <message>
        <source>the image is %1×%2, and the limit for a texture is %3×%4</source>
        <translation>图像为 %1×%2，而纹理的上限是 %3×%4</translation>
    </message>
    <message>
        <source>this is not an image in a known format, such as PNG or JPEG</source>
        <translation>这不是 PNG、JPEG 等已知格式的图像</translation>
    </message>
    <message>
        <source>the image is damaged or cut short</source>
        <translation>图像已损坏或不完整</translation>
    </message>
    <message>
        <source>CPU rasteriser</source>
        <translation>CPU 光栅器</translation>
    </message>
    <message>
        <source>QPainter: from the side</source>
        <translation>QPainter：侧视</translation>
    </message>
    <message>
        <source>QPainter: from above</source>
        <translation>QPainter：俯视</translation>
    </message>
    <message>
        <source>%1: %2×%3 pixels</source>
        <translation>%1：%2×%3 像素</translation>
    </message>
    <message>
        <source>CPU depth</source>
        <translation>CPU 深度</translation>
    </message>
    <message>
        <source>CPU overdraw</source>
        <translation>CPU 过度绘制</translation>
    </message>
    <message>
        <source>Forward mapping</source>
        <translation>正向映射</translation>
    </message>
    <message>
        <source>Triangle %1 of %2</source>
        <translation>三角形 %1 / %2</translation>
    </message>
    <message>
        <source>Too many edges to show: zoom in</source>
        <translation>边太多，无法显示：请放大</translation>
    </message>
    <message>
        <source>Nothing is written to the depth buffer.</source>
        <translation>没有内容写入深度缓冲区。</translation>
    </message>
    <message>
        <source>nearest %1</source>
        <translation>最近 %1</translation>
    </message>
    <message>
        <source>farthest %1</source>
        <translation>最远 %1</translation>
    </message>
    <message>
        <source>%1 fragments for %2 pixels</source>
        <translation>%2 个像素，%1 个片元</translation>
    </message>
    <message>
        <source>Forward: %1 holes, %2 repeated hits</source>
        <translation>正向：%1 个空洞，%2 次重复命中</translation>
    </message>
    <message>
        <source>hole: no texel landed here</source>
        <translation>空洞：没有纹素落在这里</translation>
    </message>
    <message>
        <source>Without OpenGL there is nothing to compare with.</source>
        <translation>没有 OpenGL，无从比较。</translation>
    </message>
    <message>
        <source>%1% agree with OpenGL: %2 of %3 pixels</source>
        <translation>%1% 与 OpenGL 一致：%2 / %3 像素</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>within %1/255</source>
        <translation>相差 %1/255 以内</translation>
    </message>
    <message>
        <source>different</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>✗ Wrong: %1</source>
        <translation>✗ 错误：%1</translation>
    </message>
    <message>
        <source>✓ Right</source>
        <translation>✓ 正确</translation>
    </message>
    <message>
        <source>With this mistake, nothing is drawn.</source>
        <translation>犯了这个错误，什么也画不出来。</translation>
    </message>
    <message>
        <source>Where does it land?</source>
        <translation>它落在哪里？</translation>
    </message>
    <message>
        <source>Ask hides a result until you reveal it.</source>
        <translation>“提问”会隐藏结果，直到你揭晓。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>The axes of the three turns.</source>
        <translation>三次旋转所绕的轴。</translation>
    </message>
    <message>
        <source>About</source>
        <translation>绕</translation>
    </message>
    <message>
        <source>Whether each turn carries the later turns&apos; axes along.</source>
        <translation>每次旋转是否带动后续旋转的轴。</translation>
    </message>
    <message>
        <source>Body axes (intrinsic)</source>
        <translation>本体轴（内旋）</translation>
    </message>
    <message>
        <source>Fixed axes (extrinsic)</source>
        <translation>固定轴（外旋）</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>It needs a rotation.</source>
        <translation>需要有旋转。</translation>
    </message>
    <message>
        <source>It needs two transforms that do not commute.</source>
        <translation>需要两个不可交换的变换。</translation>
    </message>
    <message>
        <source>It needs a rotation or a translation.</source>
        <translation>需要有旋转或平移。</translation>
    </message>
    <message>
        <source>It needs a camera that has been moved or turned.</source>
        <translation>需要移动或转动过的相机。</translation>
    </message>
    <message>
        <source>It needs a perspective projection.</source>
        <translation>需要透视投影。</translation>
    </message>
    <message>
        <source>It needs a triangle that reaches behind the eye.</source>
        <translation>需要一个延伸到视点后面的三角形。</translation>
    </message>
    <message>
        <source>It needs a picture whose top and bottom differ.</source>
        <translation>需要上下不对称的画面。</translation>
    </message>
    <message>
        <source>It needs a projection.</source>
        <translation>需要有投影。</translation>
    </message>
    <message>
        <source>It needs a projection and a viewport that is not square.</source>
        <translation>需要有投影，且视口不是正方形。</translation>
    </message>
    <message>
        <source>It needs a lit, slanted surface that is scaled unevenly.</source>
        <translation>需要一个有光照、经过非均匀缩放的倾斜表面。</translation>
    </message>
    <message>
        <source>It needs culling, perspective and a face seen at a slant.</source>
        <translation>需要剔除、透视投影和一个斜对视点的面。</translation>
    </message>
    <message>
        <source>It needs perspective, the depth test and two surfaces close together.</source>
        <translation>需要透视投影、深度测试和两个贴近的表面。</translation>
    </message>
    <message>
        <source>It needs perspective and a slanted face with a texture or vertex colours.</source>
        <translation>需要透视投影和一个带纹理或顶点颜色的倾斜面。</translation>
    </message>
    <message>
        <source>To save time, the texels are those of mipmap %1</source>
        <translation>为节省时间，使用第 %1 级纹理的纹素</translation>
    </message>
    <message>
        <source>of a mesh&apos;s instances, only one is shown</source>
        <translation>网格的多个实例中只显示一个</translation>
    </message>
    <message>
        <source>Share drawn</source>
        <translation>绘制比例</translation>
    </message>
    <message>
        <source>without OpenGL, the scene&apos;s own shaders were not run</source>
        <translation>没有 OpenGL，未运行场景自带的着色器</translation>
    </message>
    <message>
        <source>Several objects are named “%1”. Rename them, or give their numbers, from 0.</source>
        <translation>有多个物体名为“%1”。请重命名，或给出它们从 0 开始的编号。</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Count its points</source>
        <translation>统计图案的点</translation>
    </message>
    <message>
        <source>How many points of the face pictures were transformed, and how many saved.</source>
        <translation>面上图案的点变换了多少，省下了多少。</translation>
    </message>
    <message>
        <source>Find zz, the z of (p1 − p0) × (p2 − p0), and nz, the z of the unit normal. Under perspective, is it a front face? Does the sign of nz say the same?</source>
        <translation>求 (p1 − p0) × (p2 − p0) 的 z 分量 zz，以及单位法线的 z 分量 nz。在透视下它是正面吗？nz 的符号给出同样的结论吗？</translation>
    </message>
    <message>
        <source>Rows of pixels count down from the top, so one step must turn y over.</source>
        <translation>像素的行是从上往下数的，所以必须有一步翻转 y。</translation>
    </message>
    <message>
        <source>%1 texels thrown, %2 of them out of sight</source>
        <translation>投出 %1 个纹素，其中 %2 个不可见</translation>
    </message>
    <message>
        <source>Inverse: %1 look-ups</source>
        <translation>逆向：查找 %1 次</translation>
    </message>
</context>
</TS>
