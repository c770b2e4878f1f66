<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN"><context><name>Inkfrost</name>
<message><source>  ·  %1</source><translation>  ·  %1</translation></message>
<message><source>  ·  %1 slots</source><translation>  ·  %1 个材质槽</translation></message>
<message><source>  ·  %1, shown fitted</source><translation>  ·  %1，已缩放显示</translation></message>
<message><source> (and %1 more)</source><translation>（另有 %1 个）</translation></message>
<message><source> (node %1 of %2)</source><translation>（%2 的节点 %1）</translation></message>
<message><source>%1  ·  %2 triangles</source><translation>%1  ·  %2 个三角形</translation></message>
<message><source>%1  ·  Files to write: %2 (%3)</source><translation>%1  ·  待写入文件：%2（%3）</translation></message>
<message><source>%1 (%2)</source><translation>%1（%2）</translation></message>
<message><source>%1 (changed since it was exported)</source><translation>%1（导出后被修改过）</translation></message>
<message><source>%1 (missing)</source><translation>%1（缺失）</translation></message>
<message><source>%1 (not written by Inkfrost)</source><translation>%1（不是 Inkfrost 写入的）</translation></message>
<message><source>%1 See inkfrost --help.</source><translation>%1 请参阅 inkfrost --help。</translation></message>
<message><source>%1 Slots</source><translation>%1 个材质槽</translation></message>
<message><source>%1 Variant</source><translation>%1 变体</translation></message>
<message><source>%1 already exists. Replace it?</source><translation>%1 已存在。要替换吗？</translation></message>
<message><source>%1 as the view turns</source><translation>随视角转动的%1</translation></message>
<message><source>%1 cannot be made: %2</source><translation>无法生成 %1：%2</translation></message>
<message><source>%1 could not be started: %2</source><translation>无法启动 %1：%2</translation></message>
<message><source>%1 has no input that takes %2.</source><translation>%1 没有可接收%2的输入。</translation></message>
<message><source>%1 has no mask yet. Add one in the Masks panel.</source><translation>%1 还没有遮罩。请在“遮罩”面板中添加。</translation></message>
<message><source>%1 has no output that gives %2.</source><translation>%1 没有可给出%2的输出。</translation></message>
<message><source>%1 is a variant, and holds only the values of exposed parameters. Make this change in its base, or make it independent.</source><translation>%1 是变体，只保存已公开参数的值。请在其基础材质中修改，或先使它独立。</translation></message>
<message><source>%1 is exported as %2, because another material there is called %3</source><translation>%1 导出为 %2，因为那里另有材质名为 %3</translation></message>
<message><source>%1 is no group: it has no Group Output node.</source><translation>%1 不是节点组：它没有“组输出”节点。</translation></message>
<message><source>%1 is no longer on disk. Save to keep it.</source><translation>%1 已不在磁盘上。保存即可保留。</translation></message>
<message><source>%1 is now the colour texture.</source><translation>%1 现在是颜色贴图。</translation></message>
<message><source>%1 is now the normal map.</source><translation>%1 现在是法线贴图。</translation></message>
<message><source>%1 models</source><translation>%1 个模型</translation></message>
<message><source>%1 more</source><translation>另有 %1 项</translation></message>
<message><source>%1 to %2 already exist. Replace them?</source><translation>%1 至 %2 已存在。要替换吗？</translation></message>
<message><source>%1 was not used, as its material was closed.</source><translation>未使用 %1，因为它的材质已关闭。</translation></message>
<message><source>%1 would then hold itself.</source><translation>这样 %1 会包含它自己。</translation></message>
<message><source>%1 × %2 × %3 m</source><translation>%1 × %2 × %3 米</translation></message>
<message><source>%1, in %2</source><translation>%1，位于 %2</translation></message>
<message><source>%1. %2</source><translation>%1。%2</translation></message>
<message><source>%1. Its file is unchanged until you paint on it and save.</source><translation>%1。在你绘制并保存之前，它的文件不会改变。</translation></message>
<message><source>%1. What uses it keeps its last state.</source><translation>%1。用到它的地方保持上次的状态。</translation></message>
<message><source>%1: %2</source><translation>%1：%2</translation></message>
<message><source>%1: Inkfrost does not open this kind of file. It opens materials and stages (JSON), models (OBJ, FBX, glTF, VRM, DAE, PLY, STL, Blender, USD), images, gradients and palettes.</source><translation>%1：Inkfrost 无法打开这类文件。可打开材质与舞台（JSON）、模型（OBJ、FBX、glTF、VRM、DAE、PLY、STL、Blender、USD）、图像、渐变和色板。</translation></message>
<message><source>%1: the model is no longer there</source><translation>%1：模型已不存在</translation></message>
<message><source>%1: there is not enough memory for it</source><translation>%1：内存不足</translation></message>
<message><source>%1K</source><translation>%1K</translation></message>
<message><source>%1°</source><translation>%1°</translation></message>
<message><source>&amp;About Inkfrost</source><translation>关于 Inkfrost(&amp;A)</translation></message>
<message><source>&amp;Add Mask</source><translation>添加遮罩(&amp;A)</translation></message>
<message><source>&amp;Add Row</source><translation>添加行(&amp;A)</translation></message>
<message><source>&amp;Add Stop</source><translation>添加色标(&amp;A)</translation></message>
<message><source>&amp;Adjust</source><translation>调整(&amp;A)</translation></message>
<message><source>&amp;Another Folder…</source><translation>其他文件夹(&amp;A)…</translation></message>
<message><source>&amp;Blend Rows</source><translation>行间混合(&amp;B)</translation></message>
<message><source>&amp;Browse…</source><translation>浏览(&amp;B)…</translation></message>
<message><source>&amp;Brush</source><translation>画笔(&amp;B)</translation></message>
<message><source>&amp;Clear List</source><translation>清空列表(&amp;C)</translation></message>
<message><source>&amp;Clear Paint</source><translation>清除绘制(&amp;C)</translation></message>
<message><source>&amp;Close Material</source><translation>关闭材质(&amp;C)</translation></message>
<message><source>&amp;Copy Ramp</source><translation>复制色带(&amp;C)</translation></message>
<message><source>&amp;Delete Ramp</source><translation>删除色带(&amp;D)</translation></message>
<message><source>&amp;Delete Row</source><translation>删除行(&amp;D)</translation></message>
<message><source>&amp;Delete Stop</source><translation>删除色标(&amp;D)</translation></message>
<message><source>&amp;Discard</source><translation>丢弃(&amp;D)</translation></message>
<message><source>&amp;Distribute Stops</source><translation>均匀分布色标(&amp;D)</translation></message>
<message><source>&amp;Don't Save</source><translation>不保存(&amp;D)</translation></message>
<message><source>&amp;Edit</source><translation>编辑(&amp;E)</translation></message>
<message><source>&amp;Eraser</source><translation>橡皮(&amp;E)</translation></message>
<message><source>&amp;Export</source><translation>导出(&amp;E)</translation></message>
<message><source>&amp;Export Ramp…</source><translation>导出色带(&amp;E)…</translation></message>
<message><source>&amp;File</source><translation>文件(&amp;F)</translation></message>
<message><source>&amp;Fill</source><translation>填充(&amp;F)</translation></message>
<message><source>&amp;Fill the Window</source><translation>铺满窗口(&amp;F)</translation></message>
<message><source>&amp;Find a Command…</source><translation>查找命令(&amp;F)…</translation></message>
<message><source>&amp;Folder</source><translation>文件夹(&amp;F)</translation></message>
<message><source>&amp;Help</source><translation>帮助(&amp;H)</translation></message>
<message><source>&amp;Hue, Saturation, Value…</source><translation>色相、饱和度、明度(&amp;H)…</translation></message>
<message><source>&amp;Import Ramp…</source><translation>导入色带(&amp;I)…</translation></message>
<message><source>&amp;Invert Mask</source><translation>反转遮罩(&amp;I)</translation></message>
<message><source>&amp;Keep Mine</source><translation>保留我的(&amp;K)</translation></message>
<message><source>&amp;Language</source><translation>语言 Language(&amp;L)</translation></message>
<message><source>&amp;Larger Brush</source><translation>加大画笔(&amp;L)</translation></message>
<message><source>&amp;Later</source><translation>以后再说(&amp;L)</translation></message>
<message><source>&amp;Level</source><translation>关卡(&amp;L)</translation></message>
<message><source>&amp;Masks</source><translation>遮罩(&amp;M)</translation></message>
<message><source>&amp;New Material</source><translation>新建材质(&amp;N)</translation></message>
<message><source>&amp;New Ramp</source><translation>新建色带(&amp;N)</translation></message>
<message><source>&amp;Next Material</source><translation>下一个材质(&amp;N)</translation></message>
<message><source>&amp;Nodes</source><translation>节点(&amp;N)</translation></message>
<message><source>&amp;Not Wired Yet</source><translation>暂不连线(&amp;N)</translation></message>
<message><source>&amp;Number of Rows…</source><translation>行数(&amp;N)…</translation></message>
<message><source>&amp;Open…</source><translation>打开(&amp;O)…</translation></message>
<message><source>&amp;Paint to Stops</source><translation>绘制转为色标(&amp;P)</translation></message>
<message><source>&amp;Paste Ramp</source><translation>粘贴色带(&amp;P)</translation></message>
<message><source>&amp;Previous Material</source><translation>上一个材质(&amp;P)</translation></message>
<message><source>&amp;Quit</source><translation>退出(&amp;Q)</translation></message>
<message><source>&amp;Ramp</source><translation>色带(&amp;R)</translation></message>
<message><source>&amp;Ramps</source><translation>色带(&amp;R)</translation></message>
<message><source>&amp;Recent Models</source><translation>最近的模型(&amp;R)</translation></message>
<message><source>&amp;Recover</source><translation>恢复(&amp;R)</translation></message>
<message><source>&amp;Recover Unsaved Work…</source><translation>恢复未保存的工作(&amp;R)…</translation></message>
<message><source>&amp;Redo %1</source><translation>重做(&amp;R) %1</translation></message>
<message><source>&amp;Reload</source><translation>重新载入(&amp;R)</translation></message>
<message><source>&amp;Remember this in the material</source><translation>记在材质中(&amp;R)</translation></message>
<message><source>&amp;Rename Ramp</source><translation>重命名色带(&amp;R)</translation></message>
<message><source>&amp;Replace</source><translation>替换(&amp;R)</translation></message>
<message><source>&amp;Reset Layout</source><translation>重置布局(&amp;R)</translation></message>
<message><source>&amp;Reverse</source><translation>反向(&amp;R)</translation></message>
<message><source>&amp;Save</source><translation>保存(&amp;S)</translation></message>
<message><source>&amp;Save All</source><translation>全部保存(&amp;S)</translation></message>
<message><source>&amp;Save Material</source><translation>保存材质(&amp;S)</translation></message>
<message><source>&amp;Save Stage</source><translation>保存舞台(&amp;S)</translation></message>
<message><source>&amp;Shortcuts</source><translation>快捷键(&amp;S)</translation></message>
<message><source>&amp;Show Mask</source><translation>显示遮罩(&amp;S)</translation></message>
<message><source>&amp;Smudge</source><translation>涂抹(&amp;S)</translation></message>
<message><source>&amp;Snap Stops…</source><translation>吸附色标(&amp;S)…</translation></message>
<message><source>&amp;Stops</source><translation>色标(&amp;S)</translation></message>
<message><source>&amp;Tools</source><translation>工具(&amp;T)</translation></message>
<message><source>&amp;Undo %1</source><translation>撤销(&amp;U) %1</translation></message>
<message><source>&amp;View</source><translation>视图(&amp;V)</translation></message>
<message><source>&amp;Whole Mask</source><translation>整个遮罩(&amp;W)</translation></message>
<message><source>&amp;Window</source><translation>窗口(&amp;W)</translation></message>
<message><source>0 below the threshold, 1 above.</source><translation>低于阈值为 0，高于为 1。</translation></message>
<message><source>0 in cast shadow, 1 outside.</source><translation>投影内为 0，投影外为 1。</translation></message>
<message><source>0 in the middle, 1 at the silhouette.</source><translation>中间为 0，轮廓处为 1。</translation></message>
<message><source>0 in the troughs, 1 on the crests.</source><translation>波谷为 0，波峰为 1。</translation></message>
<message><source>0 is a crisp edge; more is a dusting.</source><translation>0 是清晰的边缘；越大越像薄薄撒上的一层。</translation></message>
<message><source>0 is all base, 1 is all top.</source><translation>0 全为底色，1 全为上层色。</translation></message>
<message><source>0 is flat.</source><translation>0 为平坦。</translation></message>
<message><source>0 is grey.</source><translation>0 为灰色。</translation></message>
<message><source>0 is none at all, and 1 covers everything that faces the snow.</source><translation>0 为完全没有，1 覆盖所有迎雪的面。</translation></message>
<message><source>0 is none, 1 covers all that faces the snow, and 2 wraps right round.</source><translation>0 为没有，1 覆盖所有迎雪的面，2 完全包住。</translation></message>
<message><source>0 is only what faces it squarely, 1 is half, and 2 is everything.</source><translation>0 只包括正对它的面，1 为一半，2 为全部。</translation></message>
<message><source>0 is polished.</source><translation>0 为抛光。</translation></message>
<message><source>0 is the left end and 1 the right.</source><translation>0 为左端，1 为右端。</translation></message>
<message><source>0 leaves only one layer.</source><translation>为 0 时只有一层。</translation></message>
<message><source>0 on the back of a two-sided surface, otherwise 1.</source><translation>双面表面的背面为 0，其余为 1。</translation></message>
<message><source>0 on the face. Wire this to a lighting node's Cast Shadows, to keep the nose's and the hair's off it.</source><translation>脸上为 0。把它连到光照节点的“投影”，鼻子和头发的影子就不会落在脸上。</translation></message>
<message><source>0 on the line between patches, rising inward.</source><translation>色块交界线上为 0，向内增大。</translation></message>
<message><source>0° is +Z, and 90° is +X</source><translation>0° 为 +Z，90° 为 +X</translation></message>
<message><source>0° is level with the model, and 90° overhead</source><translation>0° 与模型齐平，90° 在正上方</translation></message>
<message><source>1 in the light, 0 in shadow.</source><translation>亮部为 1，暗部为 0。</translation></message>
<message><source>1 in the middle, 0 at the silhouette.</source><translation>中间为 1，轮廓处为 0。</translation></message>
<message><source>1 is bare metal.</source><translation>1 为纯金属。</translation></message>
<message><source>1 is bare paper and 0 is the darkest. Wire a lighting node here.</source><translation>1 为白纸，0 最暗。在此连入光照节点。</translation></message>
<message><source>1 is polished.</source><translation>1 为抛光。</translation></message>
<message><source>1 is solid. It needs Transparency to be Cut out or Blend.</source><translation>1 为不透明。需把“透明方式”设为镂空或混合。</translation></message>
<message><source>1 keeps it to the side that faces the light, −1 to the far side, and 0 runs all round.</source><translation>1 只在迎光一侧，−1 只在背光一侧，0 环绕一周。</translation></message>
<message><source>1 on the ink.</source><translation>墨线上为 1。</translation></message>
<message><source>1 where the colour is like the key.</source><translation>颜色接近键色处为 1。</translation></message>
<message><source>1 where there is snow.</source><translation>有雪处为 1。</translation></message>
<message><source>16 samples</source><translation>16 倍采样</translation></message>
<message><source>2 samples</source><translation>2 倍采样</translation></message>
<message><source>4 samples</source><translation>4 倍采样</translation></message>
<message><source>4K</source><translation>4K</translation></message>
<message><source>8 samples</source><translation>8 倍采样</translation></message>
<message><source>&lt;h3&gt;Inkfrost %1&lt;/h3&gt;&lt;p&gt;Design toon and snow materials, and take them into your game.&lt;/p&gt;&lt;p&gt;Free software under the MIT licence.&lt;br&gt;It uses Qt %2, assimp, GLM, libepoxy, meshoptimizer, nlohmann-json and stb.&lt;/p&gt;</source><translation>&lt;h3&gt;Inkfrost %1&lt;/h3&gt;&lt;p&gt;设计卡通与积雪材质，并带进你的游戏。&lt;/p&gt;&lt;p&gt;以 MIT 许可证发布的自由软件。&lt;br&gt;使用了 Qt %2、assimp、GLM、libepoxy、meshoptimizer、nlohmann-json 和 stb。&lt;/p&gt;&lt;p&gt;中文翻译由语言模型生成，未经人工审校。&lt;/p&gt;</translation></message>
<message><source>A</source><translation>A</translation></message>
<message><source>A Character</source><translation>角色</translation></message>
<message><source>A PNG of the view, at any size</source><translation>当前视图的 PNG，尺寸不限</translation></message>
<message><source>A PNG of the view, without its handles and marks.</source><translation>当前视图的 PNG，不含手柄和标记。</translation></message>
<message><source>A Snowy Prop</source><translation>积雪道具</translation></message>
<message><source>A UV's two numbers.</source><translation>UV 的两个分量。</translation></message>
<message><source>A Winter Scene</source><translation>冬日场景</translation></message>
<message><source>A band of light inside the silhouette.</source><translation>轮廓内侧的一道亮边。</translation></message>
<message><source>A bend in a wire. A wire's menu adds one.</source><translation>连线上的拐点。可从连线的菜单添加。</translation></message>
<message><source>A blended model shows only its nearest surface, and not its own inner shells.</source><translation>半透明模型只显示最近的表面，不显示自身的内层。</translation></message>
<message><source>A colour's three channels, as in a packed mask.</source><translation>颜色的三个通道，例如用于打包的遮罩。</translation></message>
<message><source>A contact sheet needs a light angle and a stage, and its pictures can span at most %1 pixels each way.</source><translation>对照图需要至少一个光照角度和一个舞台，且每个方向最多 %1 像素。</translation></message>
<message><source>A copy of its material, in a new tab, to change by itself</source><translation>在新标签页中复制它的材质，以便单独修改</translation></message>
<message><source>A crisp spot of shine from each light.</source><translation>每盏灯产生一个清晰的高光点。</translation></message>
<message><source>A directional light reaches everywhere alike. Point and spot lights fade with distance.</source><translation>平行光处处相同。点光和聚光随距离衰减。</translation></message>
<message><source>A face free of its own shadow</source><translation>不受自身投影的脸部</translation></message>
<message><source>A few lines of GLSL. Its "in" and "out" lines make its sockets.</source><translation>几行 GLSL。其中的“in”和“out”行会生成接口。</translation></message>
<message><source>A film has from 1 to %1 frames.</source><translation>影片须有 1 到 %1 帧。</translation></message>
<message><source>A floor that takes the model's shadow</source><translation>承接模型阴影的地板</translation></message>
<message><source>A folder of your own node definitions.</source><translation>存放你自己的节点定义的文件夹。</translation></message>
<message><source>A gradient from the background at the horizon to a colour overhead</source><translation>从地平线的背景色渐变到头顶的颜色</translation></message>
<message><source>A greater than B</source><translation>A 大于 B</translation></message>
<message><source>A grey value that you paint on the model. It needs no UVs.</source><translation>直接画在模型上的灰度值。不需要 UV。</translation></message>
<message><source>A group needs an output: wire one of these nodes to a node outside them.</source><translation>节点组需要一个输出：请把其中某个节点连到组外的节点。</translation></message>
<message><source>A less than B</source><translation>A 小于 B</translation></message>
<message><source>A level's snow</source><translation>关卡的积雪</translation></message>
<message><source>A level's snow is built as caps, in metres. A prop's mesh is lifted.</source><translation>关卡的雪以米为单位生成雪盖。道具则是抬高网格。</translation></message>
<message><source>A line round the model that stays closed on hard edges. Wire it to the Output.</source><translation>环绕模型的描边，在硬边处也不断开。把它连到“输出”。</translation></message>
<message><source>A linear project blends texels in linear light, which lightens sharp borders in the picture a little.</source><translation>线性项目在线性光下混合纹素，图中锐利的边界会略微变亮。</translation></message>
<message><source>A loop at 30 frames a second, in which the animation plays and the model may make one full turn.</source><translation>每秒 30 帧的循环，播放动画，模型还可转一整圈。</translation></message>
<message><source>A mask is painted on the model, and says where a highlight, a line or a shadow applies. Add one to begin.</source><translation>遮罩画在模型上，用来指定高光、线条或阴影出现的位置。先添加一个吧。</translation></message>
<message><source>A material with its shaders, outline and textures, for %1. The sample is a project.</source><translation>用于 %1 的材质，含着色器、描边和贴图。示例是一个项目。</translation></message>
<message><source>A model's file, or a built-in mesh's name.</source><translation>模型文件，或内置网格的名称。</translation></message>
<message><source>A model's own surface</source><translation>模型自带的表面</translation></message>
<message><source>A panel's keys work once you have clicked in that panel.</source><translation>在面板中点击后，该面板的快捷键才会生效。</translation></message>
<message><source>A parameter has this name already. This input will share its value.</source><translation>已有同名参数。此输入将与它共用一个值。</translation></message>
<message><source>A parameter needs a name.</source><translation>参数需要名称。</translation></message>
<message><source>A picture of a ball that fills the square. Empty, it is a plain grey one.</source><translation>一张填满方框的球体图片。留空则为纯灰色的球。</translation></message>
<message><source>A picture of the view, a film, or a sheet for review</source><translation>视图的图片、影片，或供评审的对照图</translation></message>
<message><source>A placeholder is shown instead</source><translation>改为显示占位图</translation></message>
<message><source>A plain, hard mask of what faces one way.</source><translation>朝向某个方向的面的简单硬边遮罩。</translation></message>
<message><source>A ramp, a picture, a file or a list of hex colours</source><translation>色带、图片、文件或十六进制颜色列表</translation></message>
<message><source>A running engine editor then shows each change. The sample scene is left as it is.</source><translation>正在运行的引擎编辑器会随之显示每次修改。示例场景保持不变。</translation></message>
<message><source>A second UV set, if one of the model's textures reads one.</source><translation>第二套 UV（若模型的某张贴图用到）。</translation></message>
<message><source>A see-through projection, with a glowing edge and scan lines that drift upward.</source><translation>半透明的投影像，边缘发光，扫描线向上流动。</translation></message>
<message><source>A shader with its material and textures, for a project's Assets folder, and with a model, a scene that shows it.</source><translation>放入项目 Assets 文件夹的着色器、材质和贴图；带模型时还有一个展示场景。</translation></message>
<message><source>A soft glow toward the silhouette that needs no light.</source><translation>靠近轮廓的柔和辉光，不需要灯光。</translation></message>
<message><source>A stage file.</source><translation>舞台文件。</translation></message>
<message><source>A stage holds at most %1 models.</source><translation>一个舞台最多容纳 %1 个模型。</translation></message>
<message><source>A stage names the file of each slot's material, and these are not saved:

%1

Any that have no file yet go in a folder beside the stage.</source><translation>舞台要记录每个材质槽所用材质的文件，而这些尚未保存：

%1

还没有文件的会放进舞台旁的文件夹。</translation></message>
<message><source>A stage opens on one model, and %1 came first. Drop the others once it is open.</source><translation>舞台只随一个模型打开，已先打开 %1。打开后再拖入其余模型。</translation></message>
<message><source>A third, likewise.</source><translation>第三套，同上。</translation></message>
<message><source>A usual size. The camera's height of view stays the same.</source><translation>常用尺寸。相机的垂直视野保持不变。</translation></message>
<message><source>A variant of %1. Values of its own: %2.</source><translation>%1 的变体。自有的值：%2。</translation></message>
<message><source>A vector's three numbers. Y of a position is height.</source><translation>向量的三个分量。位置的 Y 是高度。</translation></message>
<message><source>A vertex sees no cast shadow, and only the lights that the script lists.</source><translation>顶点不接收投影，只受脚本列出的灯光影响。</translation></message>
<message><source>A vertex sees the main light alone, with no cast shadow.</source><translation>顶点只受主光影响，不接收投影。</translation></message>
<message><source>A whole character on one slot. Paint its skin, hair, eyes, shade and lines in the Masks panel, and give each character a variant.</source><translation>一个材质槽搞定整个角色。在“遮罩”面板中绘制皮肤、头发、眼睛、阴影和线条，再为每个角色建一个变体。</translation></message>
<message><source>A window shows one stage, and %1 came first. These were not opened:

%2

To see another beside it, use File &gt; New Window.</source><translation>一个窗口只显示一个舞台，已先打开 %1。这些未打开：

%2

要并排查看，请用“文件 &gt; 新建窗口”。</translation></message>
<message><source>About Inkfrost</source><translation>关于 Inkfrost</translation></message>
<message><source>Across</source><translation>横向</translation></message>
<message><source>Across the texture</source><translation>沿贴图横向</translation></message>
<message><source>Across.</source><translation>横向。</translation></message>
<message><source>Add</source><translation>添加</translation></message>
<message><source>Add %1</source><translation>添加%1</translation></message>
<message><source>Add Comment</source><translation>添加注释</translation></message>
<message><source>Add Comment…</source><translation>添加注释…</translation></message>
<message><source>Add Frame</source><translation>添加框</translation></message>
<message><source>Add Frame…</source><translation>添加框…</translation></message>
<message><source>Add Group</source><translation>添加节点组</translation></message>
<message><source>Add Group…</source><translation>添加节点组…</translation></message>
<message><source>Add Heat Source</source><translation>添加热源</translation></message>
<message><source>Add Light</source><translation>添加灯光</translation></message>
<message><source>Add Mask</source><translation>添加遮罩</translation></message>
<message><source>Add Mine…</source><translation>添加我的…</translation></message>
<message><source>Add Models</source><translation>添加模型</translation></message>
<message><source>Add Models…</source><translation>添加模型…</translation></message>
<message><source>Add Node…</source><translation>添加节点…</translation></message>
<message><source>Add Reroute</source><translation>添加转接点</translation></message>
<message><source>Add Row</source><translation>添加行</translation></message>
<message><source>Add Snow</source><translation>堆雪</translation></message>
<message><source>Add Stop</source><translation>添加色标</translation></message>
<message><source>Add Texture</source><translation>添加贴图</translation></message>
<message><source>Add a Painted Mask, and choose what it drives</source><translation>添加一个绘制遮罩，并选择它控制什么</translation></message>
<message><source>Add a Weather to the scene, or call look.updateShelter, to keep snow from under roofs.</source><translation>向场景添加 Weather，或调用 look.updateShelter，屋檐下才不会积雪。</translation></message>
<message><source>Add a copy of the selected nodes.</source><translation>添加所选节点的副本。</translation></message>
<message><source>Add a copy of this ramp to the material</source><translation>向材质添加此色带的副本</translation></message>
<message><source>Add a copy of this row below it</source><translation>在此行下方添加它的副本</translation></message>
<message><source>Add a light</source><translation>添加一盏灯</translation></message>
<message><source>Add a node</source><translation>添加节点</translation></message>
<message><source>Add a ramp to this material, for a node to read</source><translation>向此材质添加色带，供节点读取</translation></message>
<message><source>Add a stop half-way to the next one</source><translation>在与下一个色标的中点添加色标</translation></message>
<message><source>Add or delete a stop</source><translation>添加或删除色标</translation></message>
<message><source>Add the Inkfrost &gt; Weather component to the scene. Without it, only a sample's mesh is sheltered.</source><translation>请向场景添加 Inkfrost &gt; Weather 组件。没有它，只有示例的网格有遮蔽。</translation></message>
<message><source>Add the nodes on the clipboard.</source><translation>添加剪贴板中的节点。</translation></message>
<message><source>Add to &amp;Shelf…</source><translation>加入收藏(&amp;S)…</translation></message>
<message><source>Add to Shelf</source><translation>加入收藏</translation></message>
<message><source>Add, move and colour stops</source><translation>添加、移动色标并为其着色</translation></message>
<message><source>Add, rename or delete this material's ramps</source><translation>添加、重命名或删除此材质的色带</translation></message>
<message><source>Adds light of the surface's own, which shows in the dark.</source><translation>加上表面自身发出的光，在暗处也可见。</translation></message>
<message><source>Adjust Colour</source><translation>调整颜色</translation></message>
<message><source>After</source><translation>之后</translation></message>
<message><source>Albedo map</source><translation>颜色贴图</translation></message>
<message><source>All files (*)</source><translation>所有文件 (*)</translation></message>
<message><source>All paint: Adjust &gt; Paint to Stops gives it stops</source><translation>全是绘制：用“调整 &gt; 绘制转为色标”可得到色标</translation></message>
<message><source>All rows</source><translation>所有行</translation></message>
<message><source>All slots</source><translation>所有材质槽</translation></message>
<message><source>All that Inkfrost opens</source><translation>Inkfrost 可打开的所有文件</translation></message>
<message><source>All the way round</source><translation>环绕一周</translation></message>
<message><source>Along</source><translation>沿着</translation></message>
<message><source>Along X.</source><translation>沿 X 轴。</translation></message>
<message><source>Along Y.</source><translation>沿 Y 轴。</translation></message>
<message><source>Along Z.</source><translation>沿 Z 轴。</translation></message>
<message><source>Along its path</source><translation>沿其路径</translation></message>
<message><source>Along the texture's width.</source><translation>沿贴图的宽度方向。</translation></message>
<message><source>Alpenglow</source><translation>高山霞光</translation></message>
<message><source>Alpha</source><translation>不透明度</translation></message>
<message><source>Alpha is worked out under the ambient light alone.</source><translation>不透明度只按环境光计算。</translation></message>
<message><source>Also draws lines along hard edges.</source><translation>同时沿硬边画线。</translation></message>
<message><source>Also export the stage as a sample scene, with the material of every slot</source><translation>同时把舞台导出为示例场景，包含每个材质槽的材质</translation></message>
<message><source>Ambient light</source><translation>环境光</translation></message>
<message><source>Amount</source><translation>数量</translation></message>
<message><source>An ES module that gives any mesh the material and its outline, lit by three's own lights. The sample is a web page.</source><translation>一个 ES 模块，可为任意网格赋予材质和描边，由 three 自己的灯光照明。示例是一个网页。</translation></message>
<message><source>An engine that blends in linear light shows light colours more, and dark ones less. Turn on the stage's Blend in linear light to see that.</source><translation>在线性光下混合的引擎会让亮色更明显、暗色更淡。打开舞台的“在线性光下混合”即可预览。</translation></message>
<message><source>An unknown kind of node.</source><translation>未知类型的节点。</translation></message>
<message><source>Angle</source><translation>角度</translation></message>
<message><source>Anime Hair</source><translation>动漫头发</translation></message>
<message><source>Anime Skin</source><translation>动漫皮肤</translation></message>
<message><source>Anime hair</source><translation>动漫头发</translation></message>
<message><source>Anime skin</source><translation>动漫皮肤</translation></message>
<message><source>Another material: %1</source><translation>另一个材质：%1</translation></message>
<message><source>Another model starts a new stage, with the same lights. The materials that are assigned to this model's slots do not carry over.</source><translation>换模型会开始一个新舞台，灯光不变。指定给当前模型各材质槽的材质不会带过去。</translation></message>
<message><source>Another parameter has this name.</source><translation>另一个参数已使用此名称。</translation></message>
<message><source>Another program has saved %1.</source><translation>另一个程序保存了 %1。</translation></message>
<message><source>Anti-aliasing</source><translation>抗锯齿</translation></message>
<message><source>Anywhere</source><translation>任意位置</translation></message>
<message><source>Apply</source><translation>应用</translation></message>
<message><source>Apply %1</source><translation>应用 %1</translation></message>
<message><source>Around</source><translation>环绕</translation></message>
<message><source>Around %1°, height %2°</source><translation>环绕 %1°，高度 %2°</translation></message>
<message><source>As Painted</source><translation>按绘制原样</translation></message>
<message><source>As a PNG strip, a gradient or a palette</source><translation>导出为 PNG 色条、渐变或色板</translation></message>
<message><source>As a share of the outline's width.</source><translation>占描边宽度的比例。</translation></message>
<message><source>As the System</source><translation>跟随系统</translation></message>
<message><source>As the view</source><translation>与视图相同</translation></message>
<message><source>Assign</source><translation>指定</translation></message>
<message><source>Assign Material</source><translation>指定材质</translation></message>
<message><source>Assign Material to %1</source><translation>为 %1 指定材质</translation></message>
<message><source>Assign an Open Material to Slot</source><translation>把已打开的材质指定给材质槽</translation></message>
<message><source>Assigned to %1</source><translation>已指定给 %1</translation></message>
<message><source>At 1, all the snow is gone</source><translation>为 1 时雪全部融化</translation></message>
<message><source>At 1, no snow lies under roofs and chins.</source><translation>为 1 时，屋檐和下巴下面没有雪。</translation></message>
<message><source>At 1, white that faces a white light is white</source><translation>为 1 时，正对白光的白色仍是白色</translation></message>
<message><source>Automatic</source><translation>自动</translation></message>
<message><source>Away from it.</source><translation>背对它的一侧。</translation></message>
<message><source>A·B, whatever the operation.</source><translation>A·B，与所选运算无关。</translation></message>
<message><source>B</source><translation>B</translation></message>
<message><source>B × sine of A</source><translation>B × A 的正弦</translation></message>
<message><source>Back</source><translation>后</translation></message>
<message><source>Back light</source><translation>背光</translation></message>
<message><source>Back only</source><translation>仅背面</translation></message>
<message><source>Background</source><translation>背景</translation></message>
<message><source>Backspace leaves it to the animation again</source><translation>按退格键可交还给动画控制</translation></message>
<message><source>Bake &amp;Curvature</source><translation>烘焙曲率(&amp;C)</translation></message>
<message><source>Bake &amp;Occlusion</source><translation>烘焙遮蔽(&amp;O)</translation></message>
<message><source>Band Ed&amp;ges</source><translation>色阶边界(&amp;G)</translation></message>
<message><source>Bands</source><translation>色阶</translation></message>
<message><source>Bands are smoothed as in the viewport, and silhouettes by the engine.</source><translation>色阶的平滑与视口相同，轮廓的平滑由引擎完成。</translation></message>
<message><source>Base</source><translation>底色</translation></message>
<message><source>Base Colour</source><translation>基础色</translation></message>
<message><source>Base map's</source><translation>同基础贴图</translation></message>
<message><source>Before</source><translation>之前</translation></message>
<message><source>Below this alpha, a cut-out has holes and a blended surface casts no shadow.</source><translation>低于此不透明度时，镂空表面出现孔洞，混合表面不投影。</translation></message>
<message><source>Beneath</source><translation>下层</translation></message>
<message><source>Between marks: pixels on screen, or thousandths of the texture.</source><translation>纹样间距：屏幕像素，或贴图的千分之一。</translation></message>
<message><source>Black Gives</source><translation>黑色对应</translation></message>
<message><source>Black ink, white paper and one screentone between them.</source><translation>黑墨、白纸，中间一层网点。</translation></message>
<message><source>Bleed</source><translation>晕染</translation></message>
<message><source>Bleed scale</source><translation>晕染密度</translation></message>
<message><source>Blend</source><translation>混合</translation></message>
<message><source>Blend Rows</source><translation>行间混合</translation></message>
<message><source>Blend in OKLab</source><translation>在 OKLab 中混合</translation></message>
<message><source>Blend in linear</source><translation>在线性空间混合</translation></message>
<message><source>Blend in linear light</source><translation>在线性光下混合</translation></message>
<message><source>Blend in sRGB</source><translation>在 sRGB 中混合</translation></message>
<message><source>Blender could not read it: %1</source><translation>Blender 无法读取它：%1</translation></message>
<message><source>Blender took more than ten minutes over it</source><translation>Blender 处理它已超过十分钟</translation></message>
<message><source>Blending</source><translation>混合</translation></message>
<message><source>Blinn-Phong</source><translation>Blinn-Phong</translation></message>
<message><source>Blizzard</source><translation>暴风雪</translation></message>
<message><source>Blobs per metre.</source><translation>每米的斑块数。</translation></message>
<message><source>Block the light</source><translation>挡住光线</translation></message>
<message><source>Blows toward</source><translation>吹向</translation></message>
<message><source>Blue</source><translation>蓝</translation></message>
<message><source>Blur Mask</source><translation>模糊遮罩</translation></message>
<message><source>Blush</source><translation>红晕</translation></message>
<message><source>Border</source><translation>边界</translation></message>
<message><source>Both of these are inputs. Drop the wire on an output, at a node's right.</source><translation>两端都是输入。请把连线放到节点右侧的输出上。</translation></message>
<message><source>Both of these are outputs. Drop the wire on an input, at a node's left.</source><translation>两端都是输出。请把连线放到节点左侧的输入上。</translation></message>
<message><source>Bounce light</source><translation>反射光</translation></message>
<message><source>Breaks the surface into patches, like brush dabs or chipped stone.</source><translation>把表面分成小块，像笔触或凿过的石头。</translation></message>
<message><source>Breakup</source><translation>打散</translation></message>
<message><source>Bright</source><translation>亮部</translation></message>
<message><source>Bright colour</source><translation>亮部颜色</translation></message>
<message><source>Brightness</source><translation>亮度</translation></message>
<message><source>Bring the next tab to the front</source><translation>切换到下一个标签页</translation></message>
<message><source>Bring the previous tab to the front</source><translation>切换到上一个标签页</translation></message>
<message><source>Bring the selection into view.</source><translation>让所选内容进入视野。</translation></message>
<message><source>Bring the whole graph into view.</source><translation>让整个节点图进入视野。</translation></message>
<message><source>Bring the whole model into view, or the selected ones</source><translation>让整个模型或所选模型进入视野</translation></message>
<message><source>Brush</source><translation>画笔</translation></message>
<message><source>Brush Snow</source><translation>刷雪</translation></message>
<message><source>Budget</source><translation>预算</translation></message>
<message><source>Built in</source><translation>内置</translation></message>
<message><source>Bump</source><translation>凹凸</translation></message>
<message><source>By its size</source><translation>按尺寸决定</translation></message>
<message><source>Call it after what it shades, such as Skin or Hair</source><translation>按它着色的对象命名，如皮肤或头发</translation></message>
<message><source>Camera</source><translation>相机</translation></message>
<message><source>Campfire</source><translation>篝火</translation></message>
<message><source>Cancel</source><translation>取消</translation></message>
<message><source>Cancel a drag or stroke</source><translation>取消拖动或笔画</translation></message>
<message><source>Caps</source><translation>雪盖</translation></message>
<message><source>Capsule</source><translation>胶囊</translation></message>
<message><source>Carved blue ice: deep in the middle, bright at the edges, and cut into glinting facets.</source><translation>雕琢的蓝冰：中间深邃，边缘明亮，切出闪光的棱面。</translation></message>
<message><source>Cast Shadows</source><translation>投影</translation></message>
<message><source>Cast shadows</source><translation>投影</translation></message>
<message><source>Casts shadows</source><translation>产生投影</translation></message>
<message><source>Cel</source><translation>赛璐璐</translation></message>
<message><source>Cells</source><translation>细胞</translation></message>
<message><source>Centre</source><translation>中心</translation></message>
<message><source>Centre Midpoint</source><translation>中点居中</translation></message>
<message><source>Centres the model and scales it to a radius of one metre. Turn this off to see it at its true size, as a game would.</source><translation>把模型居中并缩放到半径一米。关闭后按真实尺寸显示，与游戏中一致。</translation></message>
<message><source>Change</source><translation>更改</translation></message>
<message><source>Change %1</source><translation>更改%1</translation></message>
<message><source>Change Blending</source><translation>更改混合方式</translation></message>
<message><source>Change Colour Space</source><translation>更改色彩空间</translation></message>
<message><source>Change Description</source><translation>更改说明</translation></message>
<message><source>Change Interpolation</source><translation>更改插值</translation></message>
<message><source>Change Snow Direction</source><translation>更改来雪方向</translation></message>
<message><source>Change every row of the ramp, not just the current one</source><translation>更改色带的每一行，而不只是当前行</translation></message>
<message><source>Character</source><translation>角色</translation></message>
<message><source>Charred stone, split by veins of fire that glow in the dark.</source><translation>焦黑的石头，裂缝中的火光在暗处发亮。</translation></message>
<message><source>Checked by Khronos's validator, and drawn by three-vrm beside the viewport's picture.</source><translation>已通过 Khronos 验证器检查，并用 three-vrm 绘制，与视口画面对照。</translation></message>
<message><source>Checked by Khronos's validator, and loaded by three-vrm. Not run in UniVRM.</source><translation>已通过 Khronos 验证器检查，并用 three-vrm 载入。未在 UniVRM 中运行。</translation></message>
<message><source>Checked by spirv-val. Not run in Vulkan.</source><translation>已通过 spirv-val 检查。未在 Vulkan 中运行。</translation></message>
<message><source>Chip scale</source><translation>凿痕密度</translation></message>
<message><source>Chipped, cold stone with hoar frost dusted over every facet that looks up.</source><translation>凿痕累累的寒石，每个朝上的棱面都蒙着白霜。</translation></message>
<message><source>Choose Animation</source><translation>选择动画</translation></message>
<message><source>Choose Library Folder…</source><translation>选择材质库文件夹…</translation></message>
<message><source>Choose Texture…</source><translation>选择贴图…</translation></message>
<message><source>Choose a Ramp</source><translation>选择色带</translation></message>
<message><source>Choose a Texture</source><translation>选择贴图</translation></message>
<message><source>Choose a colour</source><translation>选择颜色</translation></message>
<message><source>Choose a preset and tune it, with a large viewport</source><translation>在大视口中挑选预设并调整</translation></message>
<message><source>Choose among the materials that are open in tabs</source><translation>从标签页中已打开的材质里选择</translation></message>
<message><source>Choose concept art to take colours from</source><translation>选择要取色的概念图</translation></message>
<message><source>Choose or drop…</source><translation>选择或拖入…</translation></message>
<message><source>Choose the Folder of Your Own Materials</source><translation>选择存放你自己材质的文件夹</translation></message>
<message><source>Choose the file to use. Other missing textures in its folder are relinked too.</source><translation>选择要使用的文件。同一文件夹中其他缺失的贴图也会重新链接。</translation></message>
<message><source>Choose the folder</source><translation>选择文件夹</translation></message>
<message><source>Choose the folder that holds your own materials</source><translation>选择存放你自己材质的文件夹</translation></message>
<message><source>Choose where to save it</source><translation>选择保存位置</translation></message>
<message><source>Clamp</source><translation>钳制</translation></message>
<message><source>Classic</source><translation>经典</translation></message>
<message><source>Classic Snow</source><translation>经典积雪</translation></message>
<message><source>Clear Paint</source><translation>清除绘制</translation></message>
<message><source>Clear Path</source><translation>清除路径</translation></message>
<message><source>Clear Snow</source><translation>铲雪</translation></message>
<message><source>Clear the texture</source><translation>清除贴图</translation></message>
<message><source>Click</source><translation>点击</translation></message>
<message><source>Click a band</source><translation>点击色阶</translation></message>
<message><source>Click a band on the model to recolour all of it</source><translation>点击模型上的色阶，为整个色阶换色</translation></message>
<message><source>Click a band, here or on the model, to recolour all of it.</source><translation>在这里或模型上点击色阶，为整个色阶换色。</translation></message>
<message><source>Click a part</source><translation>点击部件</translation></message>
<message><source>Click below the colours to add a stop, and drag it away to delete it. Scroll to zoom.
Arrow keys move the stop or the brush, Ctrl+arrows choose a stop, and Space paints.</source><translation>在色条下方点击以添加色标，拖离即删除。滚动可缩放。
方向键移动色标或画笔，Ctrl+方向键选择色标，空格键绘制。</translation></message>
<message><source>Click the ground</source><translation>点击地面</translation></message>
<message><source>Click the ground to lay a round for it to travel as time runs</source><translation>点击地面，铺设一条它随时间行进的环路</translation></message>
<message><source>Click the model</source><translation>点击模型</translation></message>
<message><source>Click the strip or the model to take the ramp's colour for the brush. While painting, Ctrl+click on the strip does the same.</source><translation>点击色条或模型，取色带的颜色给画笔。绘制时在色条上 Ctrl+点击也可以。</translation></message>
<message><source>Click the strip to edit it in the Ramp panel.</source><translation>点击色条，在“色带”面板中编辑。</translation></message>
<message><source>Click to fill a whole object</source><translation>点击以填充整个物体</translation></message>
<message><source>Click to fill all that is connected there</source><translation>点击以填充与该处相连的部分</translation></message>
<message><source>Click to fill as far as the seams of the model's UVs</source><translation>点击以填充到模型的 UV 接缝为止</translation></message>
<message><source>Click to fill wherever the model has a similar colour</source><translation>点击以填充模型上颜色相近的地方</translation></message>
<message><source>Close Win&amp;dow</source><translation>关闭窗口(&amp;D)</translation></message>
<message><source>Close every window</source><translation>关闭所有窗口</translation></message>
<message><source>Close the tab in front</source><translation>关闭当前标签页</translation></message>
<message><source>Close this window</source><translation>关闭此窗口</translation></message>
<message><source>Close. They stay in File &gt; Start From</source><translation>关闭。之后可在“文件 &gt; 从示例开始”中找到</translation></message>
<message><source>Cloth</source><translation>布料</translation></message>
<message><source>Cloudy randomness in three dimensions, with no seams.</source><translation>三维的云状随机纹理，没有接缝。</translation></message>
<message><source>Code</source><translation>代码</translation></message>
<message><source>Collapse</source><translation>折叠</translation></message>
<message><source>Colour</source><translation>颜色</translation></message>
<message><source>Colour Key</source><translation>颜色键</translation></message>
<message><source>Colour Stop</source><translation>色标着色</translation></message>
<message><source>Colour and alpha are in the exported values and textures.</source><translation>颜色和不透明度已包含在导出的数值和贴图中。</translation></message>
<message><source>Colour is sRGB. Choose Data for masks, widths and biases, whose numbers must arrive unchanged.</source><translation>颜色为 sRGB。遮罩、宽度、偏移等数值不能改变的内容请选“数据”。</translation></message>
<message><source>Colour merge</source><translation>颜色合并</translation></message>
<message><source>Colour space</source><translation>色彩空间</translation></message>
<message><source>Colour wash</source><translation>淡彩</translation></message>
<message><source>Colours</source><translation>颜色</translation></message>
<message><source>Combine Colour</source><translation>合成颜色</translation></message>
<message><source>Combine Vector</source><translation>合成向量</translation></message>
<message><source>Comic Halftone</source><translation>美漫网点</translation></message>
<message><source>Comic ink</source><translation>漫画墨线</translation></message>
<message><source>Compare with a Snapshot</source><translation>与快照对比</translation></message>
<message><source>Compiled by glslang. Not run in Direct3D.</source><translation>已用 glslang 编译。未在 Direct3D 中运行。</translation></message>
<message><source>Cone</source><translation>锥角</translation></message>
<message><source>Connect</source><translation>连接</translation></message>
<message><source>Constant</source><translation>恒定</translation></message>
<message><source>Cool to warm</source><translation>由冷到暖</translation></message>
<message><source>Copy Nodes</source><translation>复制节点</translation></message>
<message><source>Copy the Model's Textures</source><translation>复制模型的贴图</translation></message>
<message><source>Copy the selected nodes, for this or another window.</source><translation>复制所选节点，可用于本窗口或其他窗口。</translation></message>
<message><source>Cover</source><translation>覆盖</translation></message>
<message><source>Cross product</source><translation>叉积</translation></message>
<message><source>Ctrl+Alt+N</source><translation>Ctrl+Alt+N</translation></message>
<message><source>Ctrl+Alt+S</source><translation>Ctrl+Alt+S</translation></message>
<message><source>Ctrl+D</source><translation>Ctrl+D</translation></message>
<message><source>Ctrl+E</source><translation>Ctrl+E</translation></message>
<message><source>Ctrl+Q</source><translation>Ctrl+Q</translation></message>
<message><source>Ctrl+Shift+N</source><translation>Ctrl+Shift+N</translation></message>
<message><source>Ctrl+Shift+O</source><translation>Ctrl+Shift+O</translation></message>
<message><source>Ctrl+Shift+S</source><translation>Ctrl+Shift+S</translation></message>
<message><source>Ctrl+Shift+W</source><translation>Ctrl+Shift+W</translation></message>
<message><source>Ctrl+Shift+Z</source><translation>Ctrl+Shift+Z</translation></message>
<message><source>Ctrl+Tab</source><translation>Ctrl+Tab</translation></message>
<message><source>Ctrl+W</source><translation>Ctrl+W</translation></message>
<message><source>Ctrl+Y</source><translation>Ctrl+Y</translation></message>
<message><source>Ctrl+drag</source><translation>Ctrl+拖动</translation></message>
<message><source>Custom</source><translation>自定义</translation></message>
<message><source>Cut Nodes</source><translation>剪切节点</translation></message>
<message><source>Cut out</source><translation>镂空</translation></message>
<message><source>Cut-off</source><translation>镂空阈值</translation></message>
<message><source>Cut-out Line</source><translation>镂空描边</translation></message>
<message><source>Cuts a colour down to a few flat levels.</source><translation>把颜色减少为几个平涂的层级。</translation></message>
<message><source>D&amp;uplicate Ramp</source><translation>创建色带副本(&amp;U)</translation></message>
<message><source>Dab scale</source><translation>笔触密度</translation></message>
<message><source>Dabs of oil paint: warm light, violet shade, and no two strokes quite alike.</source><translation>油画笔触：暖光、紫影，没有两笔完全一样。</translation></message>
<message><source>Dark</source><translation>暗部</translation></message>
<message><source>Dark colour</source><translation>暗部颜色</translation></message>
<message><source>Darken</source><translation>变暗</translation></message>
<message><source>Darkens the surface where it turns away from the eye, like a loaded brush line.</source><translation>在表面转离视线处加深，像饱蘸墨的笔线。</translation></message>
<message><source>Data</source><translation>数据</translation></message>
<message><source>Data to Colour</source><translation>数据转颜色</translation></message>
<message><source>Deep Amount</source><translation>深影强度</translation></message>
<message><source>Deep Feather</source><translation>深影羽化</translation></message>
<message><source>Deep Shade</source><translation>深影</translation></message>
<message><source>Deep Threshold</source><translation>深影阈值</translation></message>
<message><source>Deep Winter</source><translation>隆冬</translation></message>
<message><source>Deep shade</source><translation>深影</translation></message>
<message><source>Deep skin</source><translation>深肤色</translation></message>
<message><source>Delete</source><translation>删除</translation></message>
<message><source>Delete %1 from your shelf? Materials that use it keep their own copy.</source><translation>要从收藏中删除 %1 吗？用到它的材质会保留各自的副本。</translation></message>
<message><source>Delete Nodes</source><translation>删除节点</translation></message>
<message><source>Delete Note</source><translation>删除注释</translation></message>
<message><source>Delete Ramp</source><translation>删除色带</translation></message>
<message><source>Delete Row</source><translation>删除行</translation></message>
<message><source>Delete Stop</source><translation>删除色标</translation></message>
<message><source>Delete the current row</source><translation>删除当前行</translation></message>
<message><source>Delete the selected stop</source><translation>删除所选色标</translation></message>
<message><source>Density</source><translation>密度</translation></message>
<message><source>Depth</source><translation>深度</translation></message>
<message><source>Depth Offset</source><translation>深度偏移</translation></message>
<message><source>Depth offset and fade</source><translation>深度偏移与淡出</translation></message>
<message><source>Description</source><translation>说明</translation></message>
<message><source>Detach</source><translation>独立</translation></message>
<message><source>Detach Variant</source><translation>使变体独立</translation></message>
<message><source>Detail</source><translation>细节</translation></message>
<message><source>Difference</source><translation>差值</translation></message>
<message><source>Dims with the lights</source><translation>随灯光变暗</translation></message>
<message><source>DirectX (green down)</source><translation>DirectX（绿色向下）</translation></message>
<message><source>Direction</source><translation>方向</translation></message>
<message><source>Direction to Colour</source><translation>方向转颜色</translation></message>
<message><source>Directional</source><translation>平行光</translation></message>
<message><source>Directional Light, like the Sun</source><translation>平行光，如太阳</translation></message>
<message><source>Disconnect</source><translation>断开</translation></message>
<message><source>Displace</source><translation>置换</translation></message>
<message><source>Distance</source><translation>距离</translation></message>
<message><source>Distribute Stops</source><translation>均匀分布色标</translation></message>
<message><source>Divide</source><translation>除</translation></message>
<message><source>Divisions</source><translation>等分数</translation></message>
<message><source>Dot Product</source><translation>点积</translation></message>
<message><source>Dot colour</source><translation>网点颜色</translation></message>
<message><source>Dot spacing</source><translation>网点间距</translation></message>
<message><source>Double-click, or drop a wire on empty space</source><translation>双击，或把连线放到空白处</translation></message>
<message><source>Drag</source><translation>拖动</translation></message>
<message><source>Drag a band's edge</source><translation>拖动色阶边界</translation></message>
<message><source>Drag a box around them</source><translation>拖出一个框圈住它们</translation></message>
<message><source>Drag a line from shadow to light. Scroll to zoom, and drag with the middle button to pan.
Arrow keys move an end of the line, and Space changes which.</source><translation>从暗部向亮部拖一条线。滚动可缩放，中键拖动可平移。
方向键移动线的一端，空格键切换端点。</translation></message>
<message><source>Drag across a band's edge to soften it</source><translation>横跨色阶边界拖动，使其柔和</translation></message>
<message><source>Drag across an edge</source><translation>横跨边界拖动</translation></message>
<message><source>Drag colour along, to soften an edge</source><translation>拖动颜色，使边界柔和</translation></message>
<message><source>Drag on the model</source><translation>在模型上拖动</translation></message>
<message><source>Drag on the stage</source><translation>在舞台上拖动</translation></message>
<message><source>Drag on the stage to heap snow up</source><translation>在舞台上拖动以堆雪</translation></message>
<message><source>Drag on the stage to level drifts, banks and what the brush did</source><translation>在舞台上拖动，抹平雪丘、雪堤和画笔的痕迹</translation></message>
<message><source>Drag on the stage to shovel snow away</source><translation>在舞台上拖动以铲雪</translation></message>
<message><source>Drag the edge between two bands, whether stops or paint make it</source><translation>拖动两个色阶之间的边界，色标或绘制形成的都可以</translation></message>
<message><source>Drag the line between light and shadow to where you want it</source><translation>把明暗交界线拖到想要的位置</translation></message>
<message><source>Drag the snowflake to where the snow comes from. Near the top it snaps to straight overhead.</source><translation>把雪花拖到来雪的方向。靠近顶部时会吸附到正上方。</translation></message>
<message><source>Drag the sun to move the first light. In the outer ring it is behind the model. Or hold Ctrl and drag anywhere in the view.</source><translation>拖动太阳以移动第一盏灯。位于外环时灯在模型背后。也可按住 Ctrl 在视图任意处拖动。</translation></message>
<message><source>Drag to orbit, and click a part to select its slot</source><translation>拖动以环绕，点击部件以选择其材质槽</translation></message>
<message><source>Drag to scrub through the animation, or click to type a time</source><translation>拖动以浏览动画，或点击输入时间</translation></message>
<message><source>Drag to see the shadow at any angle between those that you paint</source><translation>拖动以查看所绘角度之间任意角度的阴影</translation></message>
<message><source>Drag, or right-drag while painting</source><translation>拖动；绘制时用右键拖动</translation></message>
<message><source>Drag, with Shift for fine steps, or click to type.</source><translation>拖动调节，按住 Shift 微调，或点击输入。</translation></message>
<message><source>Dragging the material on gives an object a copy of its mesh, with closed edges, subdivision and masks. If a script assigned it, press Prepare Meshes in its inspector.</source><translation>把材质拖到物体上，物体会得到一份网格副本，带闭合的边、细分和遮罩。若由脚本指定材质，请在其检视面板中按 Prepare Meshes。</translation></message>
<message><source>Draw &amp;Face Shadow…</source><translation>绘制脸部阴影(&amp;F)…</translation></message>
<message><source>Draw Face Shadow</source><translation>绘制脸部阴影</translation></message>
<message><source>Draw Path</source><translation>绘制路径</translation></message>
<message><source>Draw a Path</source><translation>绘制路径</translation></message>
<message><source>Draw a titled box round the selected nodes, which moves them together.</source><translation>在所选节点周围画一个带标题的框，可带着它们一起移动。</translation></message>
<message><source>Draw it from the Masks panel.</source><translation>从“遮罩”面板绘制。</translation></message>
<message><source>Drawn Face</source><translation>手绘脸影</translation></message>
<message><source>Drawn by Inkfrost from a moved folder, with the same pixels.</source><translation>移动文件夹后由 Inkfrost 绘制，像素完全相同。</translation></message>
<message><source>Drawn by a desktop OpenGL driver, and compared with the viewport. Not run on a phone.</source><translation>由桌面 OpenGL 驱动绘制，并与视口比较。未在手机上运行。</translation></message>
<message><source>Drawn in OpenGL from its list of inputs, and compared with the viewport.</source><translation>按其输入列表在 OpenGL 中绘制，并与视口比较。</translation></message>
<message><source>Draws a line along the edge of a cut-out's holes, where an outline has no mesh to follow.</source><translation>沿镂空孔洞的边缘画线，那里没有可供描边的网格。</translation></message>
<message><source>Draws the backs of faces too.</source><translation>同时绘制面的背面。</translation></message>
<message><source>Draws the surface over what is up to this far in front of it, as eyes and brows over hair. Wire a mask here to choose where.</source><translation>把表面画在其前方此距离以内的物体之上，如眉眼透过头发。在此连入遮罩可指定位置。</translation></message>
<message><source>Drift height</source><translation>雪丘高度</translation></message>
<message><source>Drift scale</source><translation>雪丘密度</translation></message>
<message><source>Drifts</source><translation>雪丘</translation></message>
<message><source>Drifts per metre.</source><translation>每米的雪丘数。</translation></message>
<message><source>Drop or paste concept art here.
Then drag a line across it, from shadow to light, to make a ramp.</source><translation>把概念图拖到或粘贴到这里。
然后从暗部向亮部拖一条线，即可生成色带。</translation></message>
<message><source>Drop several models on the window, or press +, to build a level at its true size.</source><translation>把多个模型拖入窗口，或按 +，按真实尺寸搭建关卡。</translation></message>
<message><source>Drop to assign to %1</source><translation>松开以指定给 %1</translation></message>
<message><source>Duplicate Models</source><translation>创建模型副本</translation></message>
<message><source>Duplicate Nodes</source><translation>创建节点副本</translation></message>
<message><source>Duplicate Ramp</source><translation>创建色带副本</translation></message>
<message><source>Dusting</source><translation>薄雪</translation></message>
<message><source>E&amp;xport…</source><translation>导出(&amp;X)…</translation></message>
<message><source>Each grain's radius, as a share of the space between them.</source><translation>每个颗粒的半径，占颗粒间距的比例。</translation></message>
<message><source>Each is worked out alone, and they are added in linear light, which is exact for a linear material that adds.</source><translation>每盏灯单独计算后在线性光下相加，对只做相加的线性材质是精确的。</translation></message>
<message><source>Each keeps the value that it has now.</source><translation>各自保持当前的值。</translation></message>
<message><source>Each light after the main one is drawn alone, and added. That is right for a linear material whose nodes add and multiply light, but not for those that posterize or limit it. Outlines see the main light alone.</source><translation>主光之后的每盏灯单独绘制再相加。对节点只做光的加法和乘法的线性材质是正确的，对色调分离或限幅的则不是。描边只受主光影响。</translation></message>
<message><source>Edge</source><translation>边缘</translation></message>
<message><source>Edge Length</source><translation>边长</translation></message>
<message><source>Edge colour</source><translation>边缘颜色</translation></message>
<message><source>Edge length</source><translation>边长</translation></message>
<message><source>Edges</source><translation>边缘</translation></message>
<message><source>Edit Base</source><translation>编辑基础材质</translation></message>
<message><source>Edit Code</source><translation>编辑代码</translation></message>
<message><source>Edit Note</source><translation>编辑注释</translation></message>
<message><source>Edit Parameter</source><translation>编辑参数</translation></message>
<message><source>Edit Parameter…</source><translation>编辑参数…</translation></message>
<message><source>Edit what is inside the selected Group or Code node.</source><translation>编辑所选节点组或代码节点的内容。</translation></message>
<message><source>Effects</source><translation>效果</translation></message>
<message><source>Ember</source><translation>余烬</translation></message>
<message><source>Emission</source><translation>自发光</translation></message>
<message><source>Erase Mask</source><translation>擦除遮罩</translation></message>
<message><source>Erase Paint</source><translation>擦除绘制</translation></message>
<message><source>Erase on the Model</source><translation>在模型上擦除</translation></message>
<message><source>Esc</source><translation>Esc</translation></message>
<message><source>Everything</source><translation>全部</translation></message>
<message><source>Exact: as in the viewport.
Translated: the same code, but not compared in this engine.
Approximated: near it.
Baked: right as it is now, but no longer adjustable.
Dropped: left out.</source><translation>精确：与视口相同。
已转译：代码相同，但未在此引擎中比较。
近似：与视口接近。
已烘焙：当前效果正确，但不能再调整。
已舍弃：未导出。</translation></message>
<message><source>Expand</source><translation>展开</translation></message>
<message><source>Export</source><translation>导出</translation></message>
<message><source>Export Material &amp;JSON…</source><translation>导出材质 JSON(&amp;J)…</translation></message>
<message><source>Export Material JSON</source><translation>导出材质 JSON</translation></message>
<message><source>Export Ramp</source><translation>导出色带</translation></message>
<message><source>Export To</source><translation>导出到</translation></message>
<message><source>Export the material on every &amp;save</source><translation>每次保存时导出材质(&amp;S)</translation></message>
<message><source>Export to</source><translation>导出到</translation></message>
<message><source>Export “%1”</source><translation>导出“%1”</translation></message>
<message><source>Exported row %2 to %1</source><translation>已把第 %2 行导出到 %1</translation></message>
<message><source>Exported the ramp to %1</source><translation>已把色带导出到 %1</translation></message>
<message><source>Exported to %1</source><translation>已导出到 %1</translation></message>
<message><source>Exporting the ramp</source><translation>正在导出色带</translation></message>
<message><source>Expose</source><translation>公开</translation></message>
<message><source>Expose %1</source><translation>公开%1</translation></message>
<message><source>Expose as Parameter…</source><translation>公开为参数…</translation></message>
<message><source>Expose as a parameter</source><translation>公开为参数</translation></message>
<message><source>Exposed as “%1”.</source><translation>已公开为“%1”。</translation></message>
<message><source>Expression %1</source><translation>表情 %1</translation></message>
<message><source>Expressions and Morphs</source><translation>表情与形态键</translation></message>
<message><source>Eye&amp;dropper</source><translation>吸管(&amp;D)</translation></message>
<message><source>Eyes</source><translation>眼睛</translation></message>
<message><source>Eyes mask</source><translation>眼睛遮罩</translation></message>
<message><source>F1</source><translation>F1</translation></message>
<message><source>F11</source><translation>F11</translation></message>
<message><source>F3</source><translation>F3</translation></message>
<message><source>Face</source><translation>脸部</translation></message>
<message><source>Face Shadow</source><translation>脸部阴影</translation></message>
<message><source>Face Shadow…</source><translation>脸部阴影…</translation></message>
<message><source>Face centre</source><translation>脸部中心</translation></message>
<message><source>Face map</source><translation>脸部贴图</translation></message>
<message><source>Face radius</source><translation>脸部半径</translation></message>
<message><source>Face shadow map</source><translation>脸部阴影贴图</translation></message>
<message><source>Facet scale</source><translation>棱面密度</translation></message>
<message><source>Facing</source><translation>朝向</translation></message>
<message><source>Facts about the point being drawn.</source><translation>正在绘制的点的信息。</translation></message>
<message><source>Fade From</source><translation>淡出起点</translation></message>
<message><source>Fade from each row to the next</source><translation>从每一行渐变到下一行</translation></message>
<message><source>Feather</source><translation>羽化</translation></message>
<message><source>Feature</source><translation>功能</translation></message>
<message><source>Fewer</source><translation>收起</translation></message>
<message><source>Field of view</source><translation>视野</translation></message>
<message><source>Fill Band</source><translation>填充色阶</translation></message>
<message><source>Fill Mask</source><translation>填充遮罩</translation></message>
<message><source>Fill a &amp;Colour</source><translation>按颜色填充(&amp;C)</translation></message>
<message><source>Fill a &amp;Piece</source><translation>填充相连部分(&amp;P)</translation></message>
<message><source>Fill a &amp;UV Island</source><translation>填充 UV 岛(&amp;U)</translation></message>
<message><source>Fill a Band</source><translation>填充色阶</translation></message>
<message><source>Fill an &amp;Object</source><translation>填充物体(&amp;O)</translation></message>
<message><source>Fill the window with the panel under the pointer, or put it back</source><translation>让指针下的面板铺满窗口，或将其还原</translation></message>
<message><source>Fill with &amp;Black</source><translation>填充黑色(&amp;B)</translation></message>
<message><source>Fill with &amp;White</source><translation>填充白色(&amp;W)</translation></message>
<message><source>Fill, invert or bake all of the mask that shows</source><translation>填充、反转或烘焙遮罩的全部可见部分</translation></message>
<message><source>Filter</source><translation>过滤</translation></message>
<message><source>Find %1</source><translation>查找 %1</translation></message>
<message><source>Fine detail for the lighting, from a tangent-space normal map, or the model's own if you give none.</source><translation>光照的细节，来自切线空间法线贴图；不指定则用模型自带的。</translation></message>
<message><source>Fine ridges on the drifts.</source><translation>雪丘上的细纹。</translation></message>
<message><source>Fire</source><translation>火焰</translation></message>
<message><source>Fit changes what is measured in metres: 0.1 m of snow looks as %1 m would on the real model.</source><translation>缩放适配会改变以米计的量：0.1 米的雪看起来相当于真实模型上的 %1 米。</translation></message>
<message><source>Fit to the stage</source><translation>缩放以适配舞台</translation></message>
<message><source>Fitting stops to the paint</source><translation>正在按绘制拟合色标</translation></message>
<message><source>Flat</source><translation>平涂</translation></message>
<message><source>Flattened colours under light that falls off in equal steps.</source><translation>平涂的颜色，光照按相等的台阶衰减。</translation></message>
<message><source>Fog</source><translation>雾</translation></message>
<message><source>Fold Angle</source><translation>折角</translation></message>
<message><source>Fold the selected nodes down to their titles.</source><translation>把所选节点折叠到只剩标题。</translation></message>
<message><source>Footprints last</source><translation>脚印保留</translation></message>
<message><source>For a level at its true size: thick caps on roofs, a thinner blanket underfoot, and snow on every tier. The stage's weather drives it.</source><translation>用于真实尺寸的关卡：屋顶有厚厚的雪盖，脚下的雪较薄，每一层都有雪。由舞台的天气驱动。</translation></message>
<message><source>For a slot of eyes and brows: bright in any light, with a wet glint, and seen through the hair.</source><translation>用于眼睛和眉毛的材质槽：任何光线下都明亮，带湿润的高光，并能透过头发看到。</translation></message>
<message><source>For an offset. It follows the smooth normal, so hard edges do not tear.</source><translation>用于偏移。它沿平滑法线，硬边不会撕裂。</translation></message>
<message><source>For another material, or as a picture for another program</source><translation>供其他材质使用，或作为图片供其他程序使用</translation></message>
<message><source>For pixels.</source><translation>用于像素。</translation></message>
<message><source>Forget View</source><translation>删除视角</translation></message>
<message><source>Forget this view</source><translation>删除此视角</translation></message>
<message><source>Format</source><translation>格式</translation></message>
<message><source>Forward+, Mobile and Compatibility</source><translation>Forward+、Mobile 和 Compatibility</translation></message>
<message><source>Four-colour comic print: dots that swell into the shadows, under a heavy line.</source><translation>四色漫画印刷：网点向暗部逐渐变大，配粗重的线条。</translation></message>
<message><source>Frame All Nodes</source><translation>框显全部节点</translation></message>
<message><source>Frame Model</source><translation>框显模型</translation></message>
<message><source>Frame Selected Nodes</source><translation>框显所选节点</translation></message>
<message><source>Frames</source><translation>帧数</translation></message>
<message><source>Frays the patches' edges.</source><translation>使色块的边缘毛糙。</translation></message>
<message><source>Fresh Snow</source><translation>新雪</translation></message>
<message><source>Fresh snow</source><translation>新雪</translation></message>
<message><source>From</source><translation>从</translation></message>
<message><source>From 0 to 1 on each channel.</source><translation>每个通道从 0 到 1。</translation></message>
<message><source>From 0 to 1, mostly near the middle.</source><translation>从 0 到 1，多在中间附近。</translation></message>
<message><source>From High</source><translation>输入上限</translation></message>
<message><source>From Low</source><translation>输入下限</translation></message>
<message><source>From an image strip, a hex list, or a GIMP, Krita or Adobe gradient or palette</source><translation>来自图像色条、十六进制列表，或 GIMP、Krita、Adobe 的渐变和色板</translation></message>
<message><source>From the centre to the capsule's other end. At zero it is a ball.</source><translation>从中心到胶囊的另一端。为零时是球。</translation></message>
<message><source>From the middle of the ice on the left to its edge on the right.</source><translation>左端是冰的中心，右端是冰的边缘。</translation></message>
<message><source>From the side away from the light on the left, through the terminator in the middle, to full light on the right.</source><translation>左端是背光面，中间是明暗交界线，右端是全亮。</translation></message>
<message><source>From top to bottom. The camera moves so that the model keeps its size.</source><translation>从上到下。相机会移动，使模型大小不变。</translation></message>
<message><source>From trough to crest.</source><translation>从波谷到波峰。</translation></message>
<message><source>From −1 to 1 on each axis.</source><translation>每个轴从 −1 到 1。</translation></message>
<message><source>Front</source><translation>前</translation></message>
<message><source>Front Side</source><translation>正面</translation></message>
<message><source>Front only</source><translation>仅正面</translation></message>
<message><source>Frosted Rock</source><translation>霜岩</translation></message>
<message><source>Full HD</source><translation>全高清</translation></message>
<message><source>GIF</source><translation>GIF</translation></message>
<message><source>GIMP or Krita gradient (*.ggr)</source><translation>GIMP 或 Krita 渐变 (*.ggr)</translation></message>
<message><source>GIMP or Krita palette (*.gpl)</source><translation>GIMP 或 Krita 色板 (*.gpl)</translation></message>
<message><source>Gain</source><translation>增益</translation></message>
<message><source>Gamma</source><translation>伽马</translation></message>
<message><source>Geometry</source><translation>几何</translation></message>
<message><source>Give Slot Its Own Material</source><translation>给材质槽单独的材质</translation></message>
<message><source>Give every panel a title bar, to drag it by</source><translation>为每个面板显示标题栏，以便拖动</translation></message>
<message><source>Give it a shelter_map to keep snow from under roofs.</source><translation>给它一张 shelter_map，屋檐下才不会积雪。</translation></message>
<message><source>Give the Masks Their Files</source><translation>为遮罩指定文件</translation></message>
<message><source>Give the material a colour texture</source><translation>给材质一张颜色贴图</translation></message>
<message><source>Give the ramp several rows, for a node's Row input to choose from</source><translation>让色带有多行，供节点的“行”输入选择</translation></message>
<message><source>Give this stage a row of the sheet</source><translation>让此舞台在对照图中占一行</translation></message>
<message><source>Gives %1.</source><translation>给出%1。</translation></message>
<message><source>Glacier</source><translation>冰川</translation></message>
<message><source>Glint</source><translation>闪光</translation></message>
<message><source>Glint size</source><translation>闪光大小</translation></message>
<message><source>Glints fixed to the surface, which twinkle as the view or the light moves.</source><translation>固定在表面上的闪光，随视角或灯光移动而闪烁。</translation></message>
<message><source>Gloss</source><translation>光泽</translation></message>
<message><source>Glossy moulded plastic: soft coloured shade, a sharp window of shine and a cool back light.</source><translation>光亮的模制塑料：柔和的彩色阴影、锐利的窗形高光和冷色背光。</translation></message>
<message><source>Glow</source><translation>辉光</translation></message>
<message><source>Go back to the shadows of a smooth head</source><translation>恢复为光滑头部的阴影</translation></message>
<message><source>Go to a view that is kept with the stage</source><translation>转到随舞台保存的视角</translation></message>
<message><source>Go to the error in %1</source><translation>转到 %1 中的错误</translation></message>
<message><source>Godot hands them over one at a time, and this node does more than add the light of a second lighting node. Under one light it is exact.</source><translation>Godot 逐盏传入灯光，而此节点不只是把第二个光照节点的光相加。只有一盏灯时是精确的。</translation></message>
<message><source>Godot's own cone is used.</source><translation>使用 Godot 自己的光锥。</translation></message>
<message><source>Gold</source><translation>黄金</translation></message>
<message><source>Golden hour</source><translation>黄金时刻</translation></message>
<message><source>Gone At</source><translation>消失距离</translation></message>
<message><source>Gouache</source><translation>水粉</translation></message>
<message><source>Gradients and palettes</source><translation>渐变与色板</translation></message>
<message><source>Gradients, palettes and image strips (%1)</source><translation>渐变、色板和图像色条 (%1)</translation></message>
<message><source>Grains per metre.</source><translation>每米的颗粒数。</translation></message>
<message><source>Graphite hatching on grainy paper, inside a line drawn by an unsteady hand.</source><translation>粗纹纸上的铅笔排线，外加一圈手抖画出的线。</translation></message>
<message><source>Green</source><translation>绿</translation></message>
<message><source>Grey where it is flat, lighter on ridges, and darker in grooves</source><translation>平坦处为灰色，凸起处较亮，凹槽处较暗</translation></message>
<message><source>Ground</source><translation>地面</translation></message>
<message><source>Ground colour</source><translation>地面颜色</translation></message>
<message><source>Group</source><translation>节点组</translation></message>
<message><source>Group Nodes</source><translation>节点成组</translation></message>
<message><source>Group Nodes…</source><translation>节点成组…</translation></message>
<message><source>Group Output</source><translation>组输出</translation></message>
<message><source>Groups (*.json)</source><translation>节点组 (*.json)</translation></message>
<message><source>H</source><translation>H</translation></message>
<message><source>HSV, long way</source><translation>HSV，长路径</translation></message>
<message><source>HSV, short way</source><translation>HSV，短路径</translation></message>
<message><source>Hair</source><translation>头发</translation></message>
<message><source>Hair Highlight</source><translation>头发高光</translation></message>
<message><source>Hair mask</source><translation>头发遮罩</translation></message>
<message><source>Half-Lambert</source><translation>半兰伯特</translation></message>
<message><source>Halftone</source><translation>网点</translation></message>
<message><source>Hardness</source><translation>硬度</translation></message>
<message><source>Has its own material, %1</source><translation>有自己的材质：%1</translation></message>
<message><source>Hatching</source><translation>排线</translation></message>
<message><source>Heat</source><translation>热源</translation></message>
<message><source>Height</source><translation>高度</translation></message>
<message><source>Help</source><translation>帮助</translation></message>
<message><source>Hex list (*.hex)</source><translation>十六进制列表 (*.hex)</translation></message>
<message><source>Hide Models</source><translation>隐藏模型</translation></message>
<message><source>Hide Objects</source><translation>隐藏物体</translation></message>
<message><source>Hide all but the selected objects</source><translation>隐藏所选以外的所有物体</translation></message>
<message><source>Hide none of the model</source><translation>不隐藏模型的任何部分</translation></message>
<message><source>Higher is smaller and sharper.</source><translation>越大越小越锐利。</translation></message>
<message><source>Higher keeps it nearer the edge.</source><translation>越大越靠近边缘。</translation></message>
<message><source>Higher keeps the glow nearer the edge.</source><translation>越大辉光越靠近边缘。</translation></message>
<message><source>Highlight</source><translation>高光</translation></message>
<message><source>Holds</source><translation>内容</translation></message>
<message><source>Hologram</source><translation>全息影像</translation></message>
<message><source>How closely the stops follow the colours along the line. More detail makes more stops</source><translation>色标贴合线上颜色的程度。细节越多，色标越多</translation></message>
<message><source>How deep it lies.</source><translation>积雪的深度。</translation></message>
<message><source>How different a colour may be, and still be filled</source><translation>颜色相差多少以内仍会被填充</translation></message>
<message><source>How far a colour may be from the key, in sRGB from 0 to 1.</source><translation>颜色与键色可相差多少，按 0 到 1 的 sRGB 计。</translation></message>
<message><source>How far behind hair it still shows.</source><translation>在头发后面多远仍可见。</translation></message>
<message><source>How far each patch turns the Normal output.</source><translation>每个色块把“法线”输出偏转多少。</translation></message>
<message><source>How far it reaches in from the silhouette.</source><translation>从轮廓向内延伸多远。</translation></message>
<message><source>How far it slides for each unit of Time.</source><translation>每单位“时间”滑动多远。</translation></message>
<message><source>How far off a thing is half hidden by the background's colour. 0 is no fog.</source><translation>物体在多远处被背景色遮去一半。0 为无雾。</translation></message>
<message><source>How far one stroke goes</source><translation>一笔的作用程度</translation></message>
<message><source>How far round from the front the light is</source><translation>灯光从正面绕过去的角度</translation></message>
<message><source>How far tessellation rounds the mesh (Phong tessellation).</source><translation>曲面细分把网格变圆的程度（Phong 细分）。</translation></message>
<message><source>How far the Normal output tilts.</source><translation>“法线”输出倾斜多少。</translation></message>
<message><source>How far the heat source that was last added or dragged reaches</source><translation>最后添加或拖动的热源的作用范围</translation></message>
<message><source>How far the ink reaches in.</source><translation>墨色向内延伸多远。</translation></message>
<message><source>How far the normals turn. Wire a mask here to choose where.</source><translation>法线偏转的程度。在此连入遮罩可指定位置。</translation></message>
<message><source>How far the work is</source><translation>工作进度</translation></message>
<message><source>How far vertices move.</source><translation>顶点移动多远。</translation></message>
<message><source>How it changes with the view is lost: a matcap can only add an even light.</source><translation>随视角的变化会丢失：Matcap 只能加上均匀的光。</translation></message>
<message><source>How long tessellated edges are on screen.</source><translation>曲面细分后的边在屏幕上的长度。</translation></message>
<message><source>How long the tracks of what moves take to fill in</source><translation>移动物体的足迹多久被填平</translation></message>
<message><source>How many bands lie between shadow and full light.</source><translation>暗部与全亮之间有多少个色阶。</translation></message>
<message><source>How many equal parts the grid has</source><translation>网格分成多少等份</translation></message>
<message><source>How many even steps the light takes round the model</source><translation>灯光绕模型一周分多少步</translation></message>
<message><source>How many flat bands there are</source><translation>平涂色阶的数量</translation></message>
<message><source>How many levels each of the texture's channels keeps.</source><translation>贴图每个通道保留多少级。</translation></message>
<message><source>How many main colours to pull out of the picture</source><translation>从图片中提取多少种主色</translation></message>
<message><source>How many pictures make up the loop</source><translation>循环由多少张图片组成</translation></message>
<message><source>How many steps there are.</source><translation>台阶的数量。</translation></message>
<message><source>How many swells there are in a metre.</source><translation>每米起伏多少次。</translation></message>
<message><source>How many texels across a mask gets when it is first painted</source><translation>遮罩首次绘制时的边长（纹素）</translation></message>
<message><source>How many times the texture repeats.</source><translation>贴图重复的次数。</translation></message>
<message><source>How much it takes of the shadows that fall on it. 0 refuses them; wire a mask here to choose where.</source><translation>接收多少落在其上的投影。0 为不接收；在此连入遮罩可指定位置。</translation></message>
<message><source>How much of the brush is at full strength</source><translation>画笔中全强度部分的比例</translation></message>
<message><source>How much of the model's own colour tints the paper.</source><translation>模型自身的颜色把纸染上多少。</translation></message>
<message><source>How much paper shows, from shadow to light.</source><translation>从暗部到亮部各露出多少纸色。</translation></message>
<message><source>How much the line swells and thins, as if drawn by hand.</source><translation>线条粗细变化的程度，如同手绘。</translation></message>
<message><source>How quickly one side gives way to the next.</source><translation>从一侧过渡到另一侧的快慢。</translation></message>
<message><source>How ragged the edge is.</source><translation>边缘的毛糙程度。</translation></message>
<message><source>How sharp a fold must be to get a line.</source><translation>折角多尖才会画线。</translation></message>
<message><source>How sharp the brush's edge is</source><translation>画笔边缘的锐利程度</translation></message>
<message><source>How squarely the surface faces the eye.</source><translation>表面正对视线的程度。</translation></message>
<message><source>How strong the finer layers are.</source><translation>细节层的强度。</translation></message>
<message><source>How strongly it shows.</source><translation>显现的强度。</translation></message>
<message><source>How tall the ring is.</source><translation>光环的高度。</translation></message>
<message><source>How the colour goes from the selected stop to the next</source><translation>颜色从所选色标过渡到下一个的方式</translation></message>
<message><source>How the top colour meets the base.</source><translation>上层色与底色结合的方式。</translation></message>
<message><source>How thickly flakes fall</source><translation>雪花飘落的密度</translation></message>
<message><source>How this row's fades mix colours. OKLab looks most even, and HSV goes round the colour wheel</source><translation>此行的渐变如何混色。OKLab 看起来最均匀，HSV 沿色环变化</translation></message>
<message><source>How uneven the top is.</source><translation>顶面的起伏程度。</translation></message>
<message><source>How unsteady the hand is.</source><translation>手抖的程度。</translation></message>
<message><source>How wide the edge is. At 0 it is as crisp as the pixels allow.</source><translation>边缘的宽度。为 0 时达到像素允许的最清晰程度。</translation></message>
<message><source>How wide the edge of Lit is.</source><translation>“受光”边缘的宽度。</translation></message>
<message><source>How wide the second edge is.</source><translation>第二条边界的宽度。</translation></message>
<message><source>How wide the spot is.</source><translation>光斑的宽度。</translation></message>
<message><source>Hue</source><translation>色相</translation></message>
<message><source>Hue, in degrees</source><translation>色相（度）</translation></message>
<message><source>Ice</source><translation>冰</translation></message>
<message><source>Ice ramp</source><translation>冰色带</translation></message>
<message><source>Icicles</source><translation>冰柱</translation></message>
<message><source>If Empty</source><translation>留空时</translation></message>
<message><source>Ignore</source><translation>忽略</translation></message>
<message><source>Images</source><translation>图像</translation></message>
<message><source>Import Ramp</source><translation>导入色带</translation></message>
<message><source>Imported, but %1</source><translation>已导入，但%1</translation></message>
<message><source>Importing the ramp</source><translation>正在导入色带</translation></message>
<message><source>In hundreds of pixels from the bottom left.</source><translation>以百像素为单位，从左下角算起。</translation></message>
<message><source>In metres, moving with the object.</source><translation>以米为单位，随物体移动。</translation></message>
<message><source>In metres.</source><translation>以米为单位。</translation></message>
<message><source>In output pixels, at any distance.</source><translation>以输出像素为单位，与距离无关。</translation></message>
<message><source>In pixels</source><translation>以像素为单位</translation></message>
<message><source>In pixels of a picture 720 high.</source><translation>以高 720 的图片的像素为单位。</translation></message>
<message><source>In pixels.</source><translation>以像素为单位。</translation></message>
<message><source>In the model's own units.</source><translation>以模型自身的单位计。</translation></message>
<message><source>In the model's own units. The square should just hold the face.</source><translation>以模型自身的单位计。方框应刚好框住脸。</translation></message>
<message><source>In the units below.</source><translation>使用下面的单位。</translation></message>
<message><source>Include the &amp;model, lights and camera</source><translation>包含模型、灯光和相机(&amp;M)</translation></message>
<message><source>Ink</source><translation>墨色</translation></message>
<message><source>Ink Edge</source><translation>墨边</translation></message>
<message><source>Ink Wash</source><translation>水墨</translation></message>
<message><source>Inkfrost bundle</source><translation>Inkfrost 打包</translation></message>
<message><source>Inkfrost did not close properly. This was unsaved on %1:

%2</source><translation>Inkfrost 未正常关闭。以下内容在 %1 时尚未保存：

%2</translation></message>
<message><source>Inkfrost ramp (*.inkramp)</source><translation>Inkfrost 色带 (*.inkramp)</translation></message>
<message><source>Inner Lines</source><translation>内轮廓线</translation></message>
<message><source>Inner Width</source><translation>内线宽度</translation></message>
<message><source>Inner lines</source><translation>内轮廓线</translation></message>
<message><source>Inner lines also follow folds that the model shades smoothly, such as those of a nose.</source><translation>内轮廓线也沿模型平滑着色的折角绘制，如鼻子。</translation></message>
<message><source>Input</source><translation>输入</translation></message>
<message><source>Insert Node</source><translation>插入节点</translation></message>
<message><source>Intensity</source><translation>强度</translation></message>
<message><source>Isolate Objects</source><translation>单独显示物体</translation></message>
<message><source>It carries the flakes, and plasters snow on walls</source><translation>风会带动雪花，并把雪吹到墙上</translation></message>
<message><source>It could not be exported: %1</source><translation>无法导出：%1</translation></message>
<message><source>It fades into the background by the engine's own blending.</source><translation>它靠引擎自己的混合淡入背景。</translation></message>
<message><source>It has not been read.</source><translation>尚未读取。</translation></message>
<message><source>It has one colour, or one tint of the surface, and grows along the normals. Hidden triangles keep it closed at hard edges.</source><translation>它只有一种颜色或表面的一种色调，沿法线扩张。隐藏的三角形使它在硬边处保持闭合。</translation></message>
<message><source>It is a setting of node %1, and keeps the value that it has now.</source><translation>它是节点 %1 的设置，保持当前的值。</translation></message>
<message><source>It is averaged into the outline's one colour.</source><translation>它被平均为描边的单一颜色。</translation></message>
<message><source>It is drawn as a prop is: snow lifts the mesh and has no caps, and rims reach flat ground.</source><translation>按道具的方式绘制：雪抬高网格，没有雪盖，边缘光也会照到平地。</translation></message>
<message><source>It is listed under Parameters, and scripts and engines set it by this name.</source><translation>它会列在“参数”中，脚本和引擎用此名称设置它。</translation></message>
<message><source>It is never darker than this share of the unlit colour.</source><translation>不会暗于未受光颜色的这个比例。</translation></message>
<message><source>It is saved whole, and no longer follows its base.</source><translation>它被完整保存，不再跟随基础材质。</translation></message>
<message><source>It is stored in the vertices of the sample's mesh, for the direction that the snow has now. Other meshes lie open to the sky.</source><translation>它按当前的来雪方向存入示例网格的顶点。其他网格没有遮蔽。</translation></message>
<message><source>It is the hull alone, which is closed but thinner beside the sharp corners of a mesh.</source><translation>只有外壳：它是闭合的，但在网格的尖角旁较细。</translation></message>
<message><source>It melts a wet ring. Drag it in the viewport.</source><translation>它会融出一圈湿痕。可在视口中拖动。</translation></message>
<message><source>It stands still at one moment.</source><translation>它静止在某一时刻。</translation></message>
<message><source>It works on what light or the view gives, so it is folded into the fitted colours.</source><translation>它作用于光照或视角的结果，因此被并入拟合的颜色。</translation></message>
<message><source>Its alpha.</source><translation>它的不透明度。</translation></message>
<message><source>Its blending, emission, vertex tint, normal scale and further UV sets are not read.</source><translation>不读取其混合、自发光、顶点着色、法线强度和其他 UV 集。</translation></message>
<message><source>Its changes will be lost otherwise.</source><translation>否则它的修改会丢失。</translation></message>
<message><source>Its colour times its strength here.</source><translation>它的颜色乘以它在此处的强度。</translation></message>
<message><source>Its colour.</source><translation>它的颜色。</translation></message>
<message><source>Its colour. Wire a texture here for an emission map.</source><translation>它的颜色。在此连入贴图即为自发光贴图。</translation></message>
<message><source>Its file. Draw it from the Masks panel. Empty, the face is shaded as a smooth head.</source><translation>它的文件。从“遮罩”面板绘制。留空则按光滑的头部着色。</translation></message>
<message><source>Its file. Paint it from the Masks panel.</source><translation>它的文件。从“遮罩”面板绘制。</translation></message>
<message><source>Its name, or nothing for the usual one:</source><translation>它的名称，留空则用默认名称：</translation></message>
<message><source>Its name:</source><translation>名称：</translation></message>
<message><source>Its objects. Untick one to hide it.</source><translation>它的物体。取消勾选即可隐藏。</translation></message>
<message><source>Its result is in the exported values and textures.</source><translation>其结果已包含在导出的数值和贴图中。</translation></message>
<message><source>Its result is in the mesh's shape and its textures.</source><translation>其结果已包含在网格形状和贴图中。</translation></message>
<message><source>Its shape depends on the lights or the camera, and is worked out unlit and as the light sees it.</source><translation>它的形状取决于灯光或相机，按无光照、从灯光看去的情形计算。</translation></message>
<message><source>Its transparency, sides, emission, vertex tint, normal scale, samplers and UV sets are not read, nor are the Output node's settings for them.</source><translation>不读取其透明度、单双面、自发光、顶点着色、法线强度、采样器和 UV 集，也不读取“输出”节点的相应设置。</translation></message>
<message><source>Its true size is %1. %2</source><translation>它的真实尺寸是 %1。%2</translation></message>
<message><source>Its width is in texels, and no longer in pixels.</source><translation>它的宽度以纹素计，不再以像素计。</translation></message>
<message><source>Judge the look on another stage. The Stage panel has the details.</source><translation>在另一个舞台上检验效果。详细设置在“舞台”面板中。</translation></message>
<message><source>Keep</source><translation>保留</translation></message>
<message><source>Keep View</source><translation>保存视角</translation></message>
<message><source>Keep a copy of this material among your own</source><translation>把此材质的副本存入你自己的材质</translation></message>
<message><source>Keep a copy of this material under the name:</source><translation>用以下名称保存此材质的副本：</translation></message>
<message><source>Keep the change</source><translation>保留更改</translation></message>
<message><source>Keep the look as it is now on the left of a wipe, while you go on changing it</source><translation>把当前效果留在分隔线左侧，同时继续修改</translation></message>
<message><source>Keep the look as it is now, as a material that no longer follows its base</source><translation>保留当前效果，成为不再跟随基础材质的独立材质</translation></message>
<message><source>Keep the ramp as it was</source><translation>保持色带原样</translation></message>
<message><source>Keep the ramp that you are editing on the shelf, for any material</source><translation>收藏正在编辑的色带，供任何材质使用</translation></message>
<message><source>Keep this ramp for use in any material</source><translation>收藏此色带，供任何材质使用</translation></message>
<message><source>Keep this view under a name</source><translation>命名并保存此视角</translation></message>
<message><source>Keep to the connected piece that is touched first</source><translation>只作用于最先触及的相连部分</translation></message>
<message><source>Keeps a character readable in the dark, and from burning out in glare.</source><translation>让角色在暗处仍看得清，在强光下不过曝。</translation></message>
<message><source>Keeps the result between 0 and 1.</source><translation>把结果限制在 0 和 1 之间。</translation></message>
<message><source>Keeps the result between To Low and To High.</source><translation>把结果限制在输出下限和上限之间。</translation></message>
<message><source>Keeps the strength that the model gives its normal map. Off, only the Normal Map node's Strength counts.</source><translation>保留模型为其法线贴图设定的强度。关闭后只看“法线贴图”节点的强度。</translation></message>
<message><source>Keeps the target and the folder in the material's file, for you, your team and inkfrost export</source><translation>把目标和文件夹记在材质文件里，供你、你的团队和 inkfrost export 使用</translation></message>
<message><source>Key</source><translation>键色</translation></message>
<message><source>Lambert</source><translation>兰伯特</translation></message>
<message><source>Latest notices</source><translation>最近的通知</translation></message>
<message><source>Lay all the nodes out in columns, from left to right.</source><translation>把所有节点从左到右按列排好。</translation></message>
<message><source>Layers of finer noise. Each costs as much as the first.</source><translation>更细的噪波层数。每层的开销与第一层相同。</translation></message>
<message><source>Layout</source><translation>布局</translation></message>
<message><source>Lays one colour over another.</source><translation>把一种颜色叠在另一种之上。</translation></message>
<message><source>Leave a note among the nodes.</source><translation>在节点之间留一条注释。</translation></message>
<message><source>Leave it empty to keep what the model came with.</source><translation>留空则保留模型自带的。</translation></message>
<message><source>Length</source><translation>长度</translation></message>
<message><source>Let the animation and the material's Time node run</source><translation>运行动画和材质的“时间”节点</translation></message>
<message><source>Let the selected nodes pass their input on unchanged.</source><translation>让所选节点原样传递其输入。</translation></message>
<message><source>Level</source><translation>关卡</translation></message>
<message><source>Levels</source><translation>级数</translation></message>
<message><source>Library</source><translation>材质库</translation></message>
<message><source>Lifted</source><translation>抬高</translation></message>
<message><source>Lifts the mesh into a rounded cap.</source><translation>把网格抬成圆润的雪盖。</translation></message>
<message><source>Light</source><translation>光照</translation></message>
<message><source>Light Limits</source><translation>光照限幅</translation></message>
<message><source>Light angles</source><translation>光照角度</translation></message>
<message><source>Light colour</source><translation>灯光颜色</translation></message>
<message><source>Light direction</source><translation>灯光方向</translation></message>
<message><source>Light from all sides, which lifts the shadows</source><translation>来自四面八方的光，可提亮阴影</translation></message>
<message><source>Light that passes through the snow's edge.</source><translation>透过雪的边缘的光。</translation></message>
<message><source>Lighten</source><translation>变亮</translation></message>
<message><source>Lighting</source><translation>光照</translation></message>
<message><source>Lighting per vertex</source><translation>逐顶点光照</translation></message>
<message><source>Lights</source><translation>灯光</translation></message>
<message><source>Lights and shadows</source><translation>灯光与阴影</translation></message>
<message><source>Lights snow, with blue shadows and a glowing rim, and lays it over any look.</source><translation>为雪打光，带蓝色阴影和发亮的边缘，并叠在任何效果之上。</translation></message>
<message><source>Lights the surface through a ramp that you paint.</source><translation>通过你绘制的色带为表面打光。</translation></message>
<message><source>Line</source><translation>线条</translation></message>
<message><source>Line density</source><translation>线条密度</translation></message>
<message><source>Line spacing</source><translation>线条间距</translation></message>
<message><source>Linear</source><translation>线性</translation></message>
<message><source>Linear mixes light as most engines now do. Gamma works on sRGB numbers as they stand, as older ones did.</source><translation>“线性”像如今多数引擎那样混合光。“伽马”像旧引擎那样直接用 sRGB 数值计算。</translation></message>
<message><source>Lines that start with “in” or “out” make sockets, of type float, color, vec3 or vec2. The rest is GLSL, which can read ctx_normal, ctx_view, ctx_position, ctx_uv and ctx_time.</source><translation>以“in”或“out”开头的行生成接口，类型可为 float、color、vec3 或 vec2。其余是 GLSL，可读取 ctx_normal、ctx_view、ctx_position、ctx_uv 和 ctx_time。</translation></message>
<message><source>Lines thin past</source><translation>线条变细距离</translation></message>
<message><source>Link a group's file into this material.</source><translation>把节点组文件链接到此材质中。</translation></message>
<message><source>List the keys and the mouse's gestures</source><translation>列出按键和鼠标操作</translation></message>
<message><source>Lit</source><translation>受光</translation></message>
<message><source>Lit alpha</source><translation>受光的不透明度</translation></message>
<message><source>Loading %1</source><translation>正在载入 %1</translation></message>
<message><source>Local Position</source><translation>局部位置</translation></message>
<message><source>Locks per metre.</source><translation>每米的发束数。</translation></message>
<message><source>Look</source><translation>外观</translation></message>
<message><source>Look Around</source><translation>环顾</translation></message>
<message><source>Look From</source><translation>观察方向</translation></message>
<message><source>Look for work that a crash left behind</source><translation>查找崩溃后留下的工作</translation></message>
<message><source>Look without perspective</source><translation>不带透视地观察</translation></message>
<message><source>Looking at the folder…</source><translation>正在查看文件夹…</translation></message>
<message><source>Looseness</source><translation>松散度</translation></message>
<message><source>Lumps</source><translation>雪团</translation></message>
<message><source>Lumps per metre.</source><translation>每米的雪团数。</translation></message>
<message><source>MP4</source><translation>MP4</translation></message>
<message><source>MP4 is offered where ffmpeg is installed</source><translation>安装 ffmpeg 后可选 MP4</translation></message>
<message><source>MToon cannot draw a surface over what is in front of it.</source><translation>MToon 无法把表面画在其前方物体之上。</translation></message>
<message><source>MToon draws only the silhouette.</source><translation>MToon 只画外轮廓。</translation></message>
<message><source>MToon has no face map, so the face is shaded by its own normals.</source><translation>MToon 没有脸部贴图，脸按自身的法线着色。</translation></message>
<message><source>MToon has no screen-space patterns. Only the mean tone is kept.</source><translation>MToon 没有屏幕空间纹样，只保留平均色调。</translation></message>
<message><source>MToon has one change from shade to light. The nearest runs from N·L = %1 to %2, and its tones are about %3/255 off on average.</source><translation>MToon 只有一次明暗过渡。最接近的是从 N·L = %1 到 %2，色调平均偏差约 %3/255。</translation></message>
<message><source>MToon lights every pixel.</source><translation>MToon 逐像素计算光照。</translation></message>
<message><source>MToon's line has neither.</source><translation>MToon 的描边两者都不支持。</translation></message>
<message><source>Main Colours</source><translation>主色</translation></message>
<message><source>Main Light</source><translation>主光</translation></message>
<message><source>Main light</source><translation>主光</translation></message>
<message><source>Make &amp;Bands…</source><translation>生成色阶(&amp;B)…</translation></message>
<message><source>Make Bands</source><translation>生成色阶</translation></message>
<message><source>Make First Light</source><translation>设为第一盏灯</translation></message>
<message><source>Make colours darker or brighter</source><translation>让颜色更暗或更亮</translation></message>
<message><source>Make colours greyer or richer</source><translation>让颜色更灰或更浓</translation></message>
<message><source>Make equal bands of the picture's main colours, from dark to light</source><translation>用图片的主色由暗到亮生成等宽色阶</translation></message>
<message><source>Make the change again</source><translation>再次进行该更改</translation></message>
<message><source>Make the selected nodes one, which other materials can share.</source><translation>把所选节点合为一个，供其他材质共用。</translation></message>
<message><source>Make this the first light, which the viewport's dial moves</source><translation>设为第一盏灯，视口中的转盘移动的就是它</translation></message>
<message><source>Makes a colour from three numbers.</source><translation>用三个数合成颜色。</translation></message>
<message><source>Makes a crisp mask from any number.</source><translation>把任意数值变成清晰的遮罩。</translation></message>
<message><source>Makes a vector or a UV from numbers.</source><translation>用数值合成向量或 UV。</translation></message>
<message><source>Makes an offset for the Output node.</source><translation>为“输出”节点生成偏移。</translation></message>
<message><source>Makes its material a group, with an output of this name.</source><translation>使所在材质成为节点组，并带有此名称的输出。</translation></message>
<message><source>Manga</source><translation>日漫</translation></message>
<message><source>Many rows make a canvas that the brush paints across</source><translation>多行可组成一块供画笔涂画的画布</translation></message>
<message><source>Map Edges</source><translation>贴图边缘</translation></message>
<message><source>Map Filter</source><translation>贴图过滤</translation></message>
<message><source>Map Offset</source><translation>贴图偏移</translation></message>
<message><source>Map Tiling</source><translation>贴图平铺</translation></message>
<message><source>Map UVs</source><translation>贴图 UV</translation></message>
<message><source>Marks</source><translation>纹样</translation></message>
<message><source>Mask</source><translation>遮罩</translation></message>
<message><source>Mask &amp;Brush</source><translation>遮罩画笔(&amp;B)</translation></message>
<message><source>Mask &amp;Eraser</source><translation>遮罩橡皮(&amp;E)</translation></message>
<message><source>Mask B&amp;lur</source><translation>遮罩模糊(&amp;L)</translation></message>
<message><source>Masks</source><translation>遮罩</translation></message>
<message><source>Masks cannot be shown on this model: %1</source><translation>无法在此模型上显示遮罩：%1</translation></message>
<message><source>Matcap</source><translation>Matcap</translation></message>
<message><source>Material</source><translation>材质</translation></message>
<message><source>Materials</source><translation>材质</translation></message>
<message><source>Materials (*.json)</source><translation>材质 (*.json)</translation></message>
<message><source>Math</source><translation>运算</translation></message>
<message><source>Maths</source><translation>运算</translation></message>
<message><source>Matt fabric: soft bands that the weave roughens, a velvet sheen, and a line that wavers.</source><translation>哑光织物：被织纹打毛的柔和色阶、天鹅绒般的光泽和微颤的线条。</translation></message>
<message><source>Matte lighting cut into equal steps.</source><translation>切成相等台阶的哑光光照。</translation></message>
<message><source>Matte lighting with a smooth highlight.</source><translation>带平滑高光的哑光光照。</translation></message>
<message><source>Matte lighting, with the finished colour cut down to a few levels.</source><translation>哑光光照，最终颜色减少为几级。</translation></message>
<message><source>Maximum</source><translation>最大值</translation></message>
<message><source>Melt</source><translation>融化</translation></message>
<message><source>Melting Snow</source><translation>融雪</translation></message>
<message><source>Meshes keep their own vertices. Export with a model to get it subdivided.</source><translation>网格保持原有顶点。带模型导出可得到细分后的网格。</translation></message>
<message><source>Meshes lie open to the sky. Export with a model to have its shelter baked.</source><translation>网格没有遮蔽。带模型导出可烘焙其遮蔽。</translation></message>
<message><source>Metal colour</source><translation>金属颜色</translation></message>
<message><source>Metallic</source><translation>金属度</translation></message>
<message><source>Metres</source><translation>米</translation></message>
<message><source>Midpoint</source><translation>中点</translation></message>
<message><source>Minimap</source><translation>小地图</translation></message>
<message><source>Minimum</source><translation>最小值</translation></message>
<message><source>Mirror</source><translation>镜像</translation></message>
<message><source>Mix</source><translation>混合</translation></message>
<message><source>Mode</source><translation>模式</translation></message>
<message><source>Model</source><translation>模型</translation></message>
<message><source>Model Alpha</source><translation>模型透明度</translation></message>
<message><source>Model Colour</source><translation>模型颜色</translation></message>
<message><source>Model Glow</source><translation>模型发光</translation></message>
<message><source>Model Sides</source><translation>模型单双面</translation></message>
<message><source>Model colour</source><translation>模型颜色</translation></message>
<message><source>Model's</source><translation>同模型</translation></message>
<message><source>Models</source><translation>模型</translation></message>
<message><source>Moonlight</source><translation>月光</translation></message>
<message><source>Mouse among the nodes</source><translation>节点图中的鼠标操作</translation></message>
<message><source>Mouse in the viewport</source><translation>视口中的鼠标操作</translation></message>
<message><source>Move Band Edge</source><translation>移动色阶边界</translation></message>
<message><source>Move Band Edges</source><translation>移动色阶边界</translation></message>
<message><source>Move Heat Source</source><translation>移动热源</translation></message>
<message><source>Move Light</source><translation>移动灯光</translation></message>
<message><source>Move Midpoint</source><translation>移动中点</translation></message>
<message><source>Move Models</source><translation>移动模型</translation></message>
<message><source>Move Nodes</source><translation>移动节点</translation></message>
<message><source>Move Note</source><translation>移动注释</translation></message>
<message><source>Move Row</source><translation>移动行</translation></message>
<message><source>Move Row &amp;Up</source><translation>上移一行(&amp;U)</translation></message>
<message><source>Move Row Do&amp;wn</source><translation>下移一行(&amp;W)</translation></message>
<message><source>Move Stop</source><translation>移动色标</translation></message>
<message><source>Move each stop to the nearest line of a grid</source><translation>把每个色标移到最近的网格线上</translation></message>
<message><source>Move the camera there</source><translation>把相机移到那里</translation></message>
<message><source>Move the light</source><translation>移动灯光</translation></message>
<message><source>Move the selected nodes to the clipboard.</source><translation>把所选节点移到剪贴板。</translation></message>
<message><source>Moves each vertex, in world metres.</source><translation>移动每个顶点，以世界空间的米计。</translation></message>
<message><source>Multiplies both the snow and the bare surface.</source><translation>同时乘到雪和裸露的表面上。</translation></message>
<message><source>Multiplies every snow material's amount; past 1, its depth too</source><translation>乘到每个积雪材质的雪量上；超过 1 时也乘到深度上</translation></message>
<message><source>Multiplies its size</source><translation>缩放其大小</translation></message>
<message><source>Multiplies the colour.</source><translation>与颜色相乘。</translation></message>
<message><source>Multiplies the colour. Wire the surface here, and the line takes a darker shade of it.</source><translation>与颜色相乘。在此连入表面，线条就会取其较深的色调。</translation></message>
<message><source>Multiplies the lights, but not the ambient.</source><translation>乘到灯光上，不影响环境光。</translation></message>
<message><source>Multiplies the lights. 2 matches shaders written for Unity 4.</source><translation>乘到灯光上。2 与为 Unity 4 编写的着色器一致。</translation></message>
<message><source>Multiplies the look at the rim.</source><translation>在边缘处与效果相乘。</translation></message>
<message><source>Multiplies the model's size</source><translation>缩放模型的大小</translation></message>
<message><source>Multiplies the scale on each axis.</source><translation>分别乘到各轴的密度上。</translation></message>
<message><source>Multiplies the scale on each axis. A small number gives streaks along that axis.</source><translation>分别乘到各轴的密度上。数值小则沿该轴形成条纹。</translation></message>
<message><source>Multiplies the time.</source><translation>与时间相乘。</translation></message>
<message><source>Multiplies the width at each vertex. Wire a texture, vertex colour or noise here.</source><translation>在每个顶点与宽度相乘。可在此连入贴图、顶点色或噪波。</translation></message>
<message><source>Multiply</source><translation>相乘</translation></message>
<message><source>Mute</source><translation>禁用</translation></message>
<message><source>My materials</source><translation>我的材质</translation></message>
<message><source>My materials / %1</source><translation>我的材质 / %1</translation></message>
<message><source>Na&amp;me Row…</source><translation>命名行(&amp;M)…</translation></message>
<message><source>Name</source><translation>名称</translation></message>
<message><source>Name Row</source><translation>命名行</translation></message>
<message><source>Name on the shelf:</source><translation>收藏名称：</translation></message>
<message><source>Name the selected node, or change a note's text.</source><translation>为所选节点命名，或修改注释文字。</translation></message>
<message><source>Named views</source><translation>已命名的视角</translation></message>
<message><source>Narrow the brush by a step</source><translation>把画笔缩小一档</translation></message>
<message><source>Nearest</source><translation>最近邻</translation></message>
<message><source>Nearest Only</source><translation>仅最近表面</translation></message>
<message><source>Nearest filter</source><translation>最近邻过滤</translation></message>
<message><source>Nearest keeps the image's pixels square, for pixel art and palettes.</source><translation>“最近邻”使图像的像素保持方形，适合像素画和色板。</translation></message>
<message><source>Neither compiled nor run in Metal.</source><translation>未在 Metal 中编译或运行。</translation></message>
<message><source>Neon night</source><translation>霓虹夜</translation></message>
<message><source>Never run in its engine</source><translation>从未在其引擎中运行</translation></message>
<message><source>New &amp;Window</source><translation>新建窗口(&amp;W)</translation></message>
<message><source>New Ramp</source><translation>新建色带</translation></message>
<message><source>New Var&amp;iant</source><translation>新建变体(&amp;I)</translation></message>
<message><source>New Variant of It</source><translation>以它新建变体</translation></message>
<message><source>New material</source><translation>新建材质</translation></message>
<message><source>No Line</source><translation>无描边</translation></message>
<message><source>No command matches those words.</source><translation>没有匹配的命令。</translation></message>
<message><source>No line mask</source><translation>无描边遮罩</translation></message>
<message><source>No mask yet</source><translation>还没有遮罩</translation></message>
<message><source>No material matches.</source><translation>没有匹配的材质。</translation></message>
<message><source>No node reads this ramp yet</source><translation>还没有节点读取此色带</translation></message>
<message><source>No node that fits here matches those words.</source><translation>适合此处的节点中没有匹配的。</translation></message>
<message><source>No part of the model uses it.</source><translation>模型没有任何部分使用它。</translation></message>
<message><source>No ramp</source><translation>无色带</translation></message>
<message><source>No ramp colours the model at that place.</source><translation>模型的这个位置不由色带着色。</translation></message>
<message><source>No ramp here</source><translation>此处没有色带</translation></message>
<message><source>Node</source><translation>节点</translation></message>
<message><source>Node graph</source><translation>节点图</translation></message>
<message><source>Nodes</source><translation>节点</translation></message>
<message><source>Nodes that lie in a file of their own, and that many materials can share. Its inputs are that file's parameters.</source><translation>存放在独立文件中、可供多个材质共用的节点。它的输入就是该文件的参数。</translation></message>
<message><source>Nodes that read it keep reading it</source><translation>读取它的节点仍会读取它</translation></message>
<message><source>Noir</source><translation>黑色电影</translation></message>
<message><source>Noise</source><translation>噪波</translation></message>
<message><source>Noise Scale</source><translation>噪波密度</translation></message>
<message><source>Nor brighter than this.</source><translation>也不会亮于此值。</translation></message>
<message><source>Normal</source><translation>法线</translation></message>
<message><source>Normal Map</source><translation>法线贴图</translation></message>
<message><source>Normal Scale</source><translation>法线强度</translation></message>
<message><source>Normal map</source><translation>法线贴图</translation></message>
<message><source>Not Face</source><translation>非脸部</translation></message>
<message><source>Not all of Unity's passes know the lights and the camera, so its shadow and depth may not fit what is seen.</source><translation>Unity 并非每个通道都知道灯光和相机，因此阴影和深度可能与所见不符。</translation></message>
<message><source>Not compared in this engine.</source><translation>未在此引擎中比较。</translation></message>
<message><source>Not painted yet</source><translation>尚未绘制</translation></message>
<message><source>Not run in Unity</source><translation>未在 Unity 中运行</translation></message>
<message><source>Not run in Unity. Its HLSL is compiled and drawn against declarations written from Unity's documentation.</source><translation>未在 Unity 中运行。其 HLSL 是用按 Unity 文档编写的声明来编译和绘制的。</translation></message>
<message><source>Not saved to a file yet</source><translation>尚未保存到文件</translation></message>
<message><source>Nothing is exposed yet. Click the diamond beside any value on a node to list it here.</source><translation>还没有公开任何参数。点击节点上任一数值旁的菱形，即可把它列在这里。</translation></message>
<message><source>Nothing was written, because files are in the way.</source><translation>有文件冲突，未写入任何内容。</translation></message>
<message><source>Now</source><translation>当前</translation></message>
<message><source>Now editing the ramp “%1” of %2, which colours that place.</source><translation>现在编辑的是 %2 的色带“%1”，该处由它着色。</translation></message>
<message><source>Number</source><translation>数值</translation></message>
<message><source>Number of Rows</source><translation>行数</translation></message>
<message><source>Numbered PNGs</source><translation>PNG 序列</translation></message>
<message><source>Numbers from 0 to 1.</source><translation>0 到 1 的数值。</translation></message>
<message><source>N·L: 1 toward the light, −1 away from it.</source><translation>N·L：朝向灯光为 1，背对为 −1。</translation></message>
<message><source>Object units</source><translation>物体单位</translation></message>
<message><source>Objects</source><translation>物体</translation></message>
<message><source>Of the head, in the model's own units. At 0 the node changes nothing.</source><translation>头部的尺寸，以模型自身的单位计。为 0 时此节点不起作用。</translation></message>
<message><source>Of the snow brush. [ and ] change it.</source><translation>雪刷的大小。用 [ 和 ] 调节。</translation></message>
<message><source>Off</source><translation>关</translation></message>
<message><source>Offset</source><translation>偏移</translation></message>
<message><source>On Floors</source><translation>地面比例</translation></message>
<message><source>On floors</source><translation>地面比例</translation></message>
<message><source>On, shades multiply the surface's colour. Off, they replace it, as MToon's does.</source><translation>开启时阴影色与表面颜色相乘。关闭时像 MToon 那样替换它。</translation></message>
<message><source>One Light Bands</source><translation>单光源色阶</translation></message>
<message><source>One PNG of this view, with a column for each angle of the light and a row for each stage.</source><translation>此视图的一张 PNG，每个光照角度一列，每个舞台一行。</translation></message>
<message><source>One PNG with the pictures side by side. The size is that of each.</source><translation>图片并排的一张 PNG。尺寸指每张图片的。</translation></message>
<message><source>One colour facing the main light, and another away from it. The light's colour is ignored.</source><translation>朝向主光是一种颜色，背对是另一种。不考虑灯光的颜色。</translation></message>
<message><source>One colour toward the light and another away from it, inside a hull outline.</source><translation>迎光一种颜色，背光另一种，外加外壳描边。</translation></message>
<message><source>One colour, to use in several places.</source><translation>一种颜色，可用在多处。</translation></message>
<message><source>One direction or position, to use in several places.</source><translation>一个方向或位置，可用在多处。</translation></message>
<message><source>One full turn under the stage's lights</source><translation>在舞台灯光下转一整圈</translation></message>
<message><source>One number from 0 to 1 for each patch.</source><translation>每个色块一个 0 到 1 的数。</translation></message>
<message><source>One number, to use in several places.</source><translation>一个数值，可用在多处。</translation></message>
<message><source>One of the two.</source><translation>二者之一。</translation></message>
<message><source>One or two layers of shade, each with its own edge and colour.</source><translation>一到两层阴影，各有自己的边界和颜色。</translation></message>
<message><source>One piece</source><translation>仅一块</translation></message>
<message><source>One sum on two numbers.</source><translation>对两个数做一次运算。</translation></message>
<message><source>One sum on two vectors.</source><translation>对两个向量做一次运算。</translation></message>
<message><source>Only a ramp that no node reads can be deleted</source><translation>只能删除没有节点读取的色带</translation></message>
<message><source>Only the first light casts one, from a depth map that your program draws.</source><translation>只有第一盏灯产生投影，深度图由你的程序绘制。</translation></message>
<message><source>Only the model, with no background or ground</source><translation>只有模型，不含背景和地面</translation></message>
<message><source>Only the strongest light draws bands. The others add their colour to it.</source><translation>只有最强的灯产生色阶。其他灯把颜色加在其上。</translation></message>
<message><source>Only their morphs are kept. Export to VRM to keep all that a VRM has.</source><translation>只保留其形态键。导出为 VRM 可保留 VRM 的全部内容。</translation></message>
<message><source>Opacity</source><translation>不透明度</translation></message>
<message><source>Opacity maps, further UV sets, and turned or mirrored textures</source><translation>不透明度贴图、其他 UV 集，以及旋转或镜像的贴图</translation></message>
<message><source>Opaque</source><translation>不透明</translation></message>
<message><source>Open</source><translation>打开</translation></message>
<message><source>Open %1</source><translation>打开 %1</translation></message>
<message><source>Open &amp;Model…</source><translation>打开模型(&amp;M)…</translation></message>
<message><source>Open &amp;Recent</source><translation>打开最近的文件(&amp;R)</translation></message>
<message><source>Open &amp;Texture…</source><translation>打开贴图(&amp;T)…</translation></message>
<message><source>Open Group or Code</source><translation>打开节点组或代码</translation></message>
<message><source>Open Model…</source><translation>打开模型…</translation></message>
<message><source>Open Re&amp;ference…</source><translation>打开参考图(&amp;F)…</translation></message>
<message><source>Open Reference</source><translation>打开参考图</translation></message>
<message><source>Open Sta&amp;ge…</source><translation>打开舞台(&amp;G)…</translation></message>
<message><source>Open a material, stage, model, texture or ramp</source><translation>打开材质、舞台、模型、贴图或色带</translation></message>
<message><source>Open a model file. You can also drop one on the window.</source><translation>打开模型文件。也可以直接拖入窗口。</translation></message>
<message><source>Open a model with its slots' materials, lights and camera</source><translation>打开模型及其各材质槽的材质、灯光和相机</translation></message>
<message><source>Open in a New Tab</source><translation>在新标签页中打开</translation></message>
<message><source>Open it with a look that suits it</source><translation>用适合它的外观打开</translation></message>
<message><source>Open its material</source><translation>打开它的材质</translation></message>
<message><source>Open the base, to change it for all its variants. A shipped preset cannot be changed.</source><translation>打开基础材质，修改会作用于它的所有变体。自带的预设不能修改。</translation></message>
<message><source>OpenGL (green up)</source><translation>OpenGL（绿色向上）</translation></message>
<message><source>OpenGL for Blender, Unity and Godot; DirectX for Unreal and Substance. If bumps look like dents from above, switch.</source><translation>Blender、Unity 和 Godot 用 OpenGL；Unreal 和 Substance 用 DirectX。若顶光下凸起看着像凹陷，请切换。</translation></message>
<message><source>Opening the reference</source><translation>正在打开参考图</translation></message>
<message><source>Opens the editor.</source><translation>打开编辑器。</translation></message>
<message><source>Operation</source><translation>运算</translation></message>
<message><source>Or scroll over the strip. Drag with the middle button to pan</source><translation>也可在色条上滚动。中键拖动可平移</translation></message>
<message><source>Orbit</source><translation>环绕</translation></message>
<message><source>Orthographic</source><translation>正交</translation></message>
<message><source>Outline</source><translation>描边</translation></message>
<message><source>Outline colour</source><translation>描边颜色</translation></message>
<message><source>Outline on a blended surface</source><translation>混合表面上的描边</translation></message>
<message><source>Outline pixels</source><translation>描边像素</translation></message>
<message><source>Outline width</source><translation>描边宽度</translation></message>
<message><source>Outlines and hatching thin out beyond this distance. At 0 they never do.</source><translation>超过此距离，描边和排线逐渐变细。为 0 则不变细。</translation></message>
<message><source>Output</source><translation>输出</translation></message>
<message><source>Overcast</source><translation>阴天</translation></message>
<message><source>Overhead</source><translation>天顶</translation></message>
<message><source>Overlay</source><translation>叠加</translation></message>
<message><source>Own</source><translation>自有</translation></message>
<message><source>PBR Metallic</source><translation>PBR 金属度</translation></message>
<message><source>PBR Specular</source><translation>PBR 高光</translation></message>
<message><source>PNG strip (*.png)</source><translation>PNG 色条 (*.png)</translation></message>
<message><source>PNG strip, 16 bit (*.png)</source><translation>PNG 色条，16 位 (*.png)</translation></message>
<message><source>Paint</source><translation>绘制</translation></message>
<message><source>Paint Mask</source><translation>绘制遮罩</translation></message>
<message><source>Paint Ramp</source><translation>绘制色带</translation></message>
<message><source>Paint covers this stop: try Adjust &gt; Paint to Stops</source><translation>此色标被绘制覆盖：可试试“调整 &gt; 绘制转为色标”</translation></message>
<message><source>Paint on the Model</source><translation>在模型上绘制</translation></message>
<message><source>Paint over the stops, here or on the model</source><translation>在色标之上绘制，在这里或模型上都可以</translation></message>
<message><source>Paint ramps and masks</source><translation>绘制色带和遮罩</translation></message>
<message><source>Paint the mask black</source><translation>把遮罩涂黑</translation></message>
<message><source>Paint the mask on the model. A pen's pressure sets the strength.</source><translation>在模型上绘制遮罩。笔的压力决定强度。</translation></message>
<message><source>Paint the model's left and right alike</source><translation>左右对称地绘制模型</translation></message>
<message><source>Paint the shadow's shape at a few angles of the light</source><translation>在几个光照角度下画出阴影的形状</translation></message>
<message><source>Paint to Stops</source><translation>绘制转为色标</translation></message>
<message><source>Painted</source><translation>已绘制</translation></message>
<message><source>Painted Mask</source><translation>绘制遮罩</translation></message>
<message><source>Painted mask</source><translation>绘制的遮罩</translation></message>
<message><source>Painted masks of %1</source><translation>%1 的绘制遮罩</translation></message>
<message><source>Painterly</source><translation>油画</translation></message>
<message><source>Pan</source><translation>平移</translation></message>
<message><source>Paper</source><translation>纸色</translation></message>
<message><source>Paper with its marks.</source><translation>带纹样的纸。</translation></message>
<message><source>Parameter %1</source><translation>参数 %1</translation></message>
<message><source>Parameters</source><translation>参数</translation></message>
<message><source>Paste Nodes</source><translation>粘贴节点</translation></message>
<message><source>Paste Reference</source><translation>粘贴参考图</translation></message>
<message><source>Pastel</source><translation>粉彩</translation></message>
<message><source>Patches per metre.</source><translation>每米的色块数。</translation></message>
<message><source>Pattern</source><translation>纹样</translation></message>
<message><source>Pen lines that thicken and cross as the tone darkens.</source><translation>随色调加深而变粗、交叉的钢笔线。</translation></message>
<message><source>Pencil</source><translation>铅笔</translation></message>
<message><source>Pencil Sketch</source><translation>铅笔素描</translation></message>
<message><source>Per Vertex</source><translation>逐顶点</translation></message>
<message><source>Phong</source><translation>Phong</translation></message>
<message><source>Physically based lighting, by metalness and roughness.</source><translation>基于物理的光照，使用金属度和粗糙度。</translation></message>
<message><source>Physically based lighting, by reflection colour and smoothness.</source><translation>基于物理的光照，使用反射颜色和光滑度。</translation></message>
<message><source>Physically based lighting, set by metalness and roughness.</source><translation>基于物理的光照，由金属度和粗糙度设定。</translation></message>
<message><source>Physically based lighting, set by reflection colour and smoothness.</source><translation>基于物理的光照，由反射颜色和光滑度设定。</translation></message>
<message><source>Pick from the Model</source><translation>从模型取色</translation></message>
<message><source>Picks out one colour, such as the hair on a palette atlas.</source><translation>挑出一种颜色，如色板图集上的头发。</translation></message>
<message><source>Picture size</source><translation>图片尺寸</translation></message>
<message><source>Pictures (%1)</source><translation>图片 (%1)</translation></message>
<message><source>Pictures (*%1)</source><translation>图片 (*%1)</translation></message>
<message><source>Pixels</source><translation>像素</translation></message>
<message><source>Pixels At</source><translation>像素基准</translation></message>
<message><source>Pixels become a share of the screen's height, which three-vrm draws half as wide.</source><translation>像素换算为屏幕高度的比例，three-vrm 会画成一半宽。</translation></message>
<message><source>Pixels stay the same at any distance. Object units grow with the object's scale.</source><translation>像素在任何距离都不变。物体单位随物体的缩放而变。</translation></message>
<message><source>Place models, and direct the weather</source><translation>摆放模型，调度天气</translation></message>
<message><source>Placed models</source><translation>摆放的模型</translation></message>
<message><source>Plain matte lighting.</source><translation>简单的哑光光照。</translation></message>
<message><source>Plain matte lighting: the starting point for every other look.</source><translation>简单的哑光光照：其他所有外观的起点。</translation></message>
<message><source>Plain shaders come with no program to run one. Each material that the model uses is exported.</source><translation>纯着色器不附带运行示例的程序。模型用到的每个材质都会导出。</translation></message>
<message><source>Play Time</source><translation>播放时间</translation></message>
<message><source>Play or pause the animation (Space)</source><translation>播放或暂停动画（空格）</translation></message>
<message><source>Pocket console</source><translation>掌机</translation></message>
<message><source>Point</source><translation>点光</translation></message>
<message><source>Point Light, like a Bulb</source><translation>点光，如灯泡</translation></message>
<message><source>Point at one to try it on the model, and click to keep it.</source><translation>指向一项可在模型上试用，点击即采用。</translation></message>
<message><source>Point lights</source><translation>点光</translation></message>
<message><source>Polished metal in hard bands of sky, horizon and ground, with a white glint. It needs no reflection map.</source><translation>抛光金属，天空、地平线和地面分成硬边色阶，带白色闪光。不需要反射贴图。</translation></message>
<message><source>Pose</source><translation>姿势</translation></message>
<message><source>Position</source><translation>位置</translation></message>
<message><source>Posterize</source><translation>色调分离</translation></message>
<message><source>Posterized</source><translation>色调分离</translation></message>
<message><source>Power</source><translation>指数</translation></message>
<message><source>Prepared meshes</source><translation>预处理的网格</translation></message>
<message><source>Preparing the export…</source><translation>正在准备导出…</translation></message>
<message><source>Preparing the picture…</source><translation>正在准备画面…</translation></message>
<message><source>Preview Node</source><translation>预览节点</translation></message>
<message><source>Previewing %1: %2</source><translation>正在预览 %1：%2</translation></message>
<message><source>Printed dots that swell as the tone darkens.</source><translation>随色调加深而变大的印刷网点。</translation></message>
<message><source>Projects an image from three sides, so the mesh needs no UVs.</source><translation>从三个方向投射图像，网格不需要 UV。</translation></message>
<message><source>Pushes the surface toward shadow (below 0) or light (above). Wire a map here to paint where shadows gather.</source><translation>把表面推向暗部（小于 0）或亮部（大于 0）。在此连入贴图可画出阴影聚集的位置。</translation></message>
<message><source>Put a bend in the selected wire.</source><translation>在所选连线上加一个拐点。</translation></message>
<message><source>Put every panel back where it started</source><translation>把每个面板放回初始位置</translation></message>
<message><source>Put more model files on the stage</source><translation>把更多模型文件放上舞台</translation></message>
<message><source>Put the ramp back as it was</source><translation>把色带恢复原样</translation></message>
<message><source>R&amp;ows</source><translation>行(&amp;O)</translation></message>
<message><source>Radius</source><translation>半径</translation></message>
<message><source>Ragged edge</source><translation>毛边</translation></message>
<message><source>Ramp</source><translation>色带</translation></message>
<message><source>Ramp Lighting</source><translation>色带光照</translation></message>
<message><source>Ramp Lookup</source><translation>色带查找</translation></message>
<message><source>Ramp from Line</source><translation>由线生成色带</translation></message>
<message><source>Ramp from Main Colours</source><translation>由主色生成色带</translation></message>
<message><source>Ramp lighting over flattened colours.</source><translation>平涂颜色上的色带光照。</translation></message>
<message><source>Ramp lighting with a dark edge wherever the surface turns from the eye.</source><translation>色带光照，表面转离视线处带深色边缘。</translation></message>
<message><source>Ramp, Posterized</source><translation>色带，色调分离</translation></message>
<message><source>Ramps</source><translation>色带</translation></message>
<message><source>Range</source><translation>范围</translation></message>
<message><source>Re&amp;arrange Panels</source><translation>重新排列面板(&amp;A)</translation></message>
<message><source>Reading your shelf</source><translation>正在读取收藏</translation></message>
<message><source>Reads an image with the mesh's UVs.</source><translation>用网格的 UV 读取图像。</translation></message>
<message><source>Reads numbers as sRGB, so that 0.5 shows as mid grey in either colour space.</source><translation>把数值当作 sRGB，使 0.5 在两种色彩空间中都显示为中灰。</translation></message>
<message><source>Ready-made ramps, and your own</source><translation>现成的色带和你自己的</translation></message>
<message><source>Recent colours</source><translation>最近的颜色</translation></message>
<message><source>Recent colours: click one, or choose with the arrow keys and Space</source><translation>最近的颜色：点击，或用方向键和空格键选择</translation></message>
<message><source>Recolour a whole band</source><translation>为整个色阶换色</translation></message>
<message><source>Recover %1</source><translation>恢复 %1</translation></message>
<message><source>Recover Stage</source><translation>恢复舞台</translation></message>
<message><source>Recover Work</source><translation>恢复工作</translation></message>
<message><source>Recover your unsaved work?</source><translation>要恢复未保存的工作吗？</translation></message>
<message><source>Red</source><translation>红</translation></message>
<message><source>Redo</source><translation>重做</translation></message>
<message><source>Reference</source><translation>参考图</translation></message>
<message><source>Reference picture</source><translation>参考图片</translation></message>
<message><source>Reflect A about B</source><translation>A 关于 B 反射</translation></message>
<message><source>Reflection</source><translation>反射</translation></message>
<message><source>Relink %1</source><translation>重新链接 %1</translation></message>
<message><source>Relink Texture</source><translation>重新链接贴图</translation></message>
<message><source>Relink Texture…</source><translation>重新链接贴图…</translation></message>
<message><source>Relink…</source><translation>重新链接…</translation></message>
<message><source>Reload %1</source><translation>重新载入 %1</translation></message>
<message><source>Reloaded %1, which another program saved.</source><translation>已重新载入另一个程序保存的 %1。</translation></message>
<message><source>Remap</source><translation>重映射</translation></message>
<message><source>Remember the Export</source><translation>记住导出设置</translation></message>
<message><source>Remove Heat Source</source><translation>移除热源</translation></message>
<message><source>Remove Light</source><translation>移除灯光</translation></message>
<message><source>Remove Models</source><translation>移除模型</translation></message>
<message><source>Remove all of this row's paint, and keep its stops</source><translation>清除此行的全部绘制，保留色标</translation></message>
<message><source>Remove from Shelf</source><translation>取消收藏</translation></message>
<message><source>Remove the selected nodes, wire or note. A wire that ran through a node is joined up.</source><translation>删除所选节点、连线或注释。穿过节点的连线会被接上。</translation></message>
<message><source>Remove this light</source><translation>移除此灯</translation></message>
<message><source>Rename Material</source><translation>重命名材质</translation></message>
<message><source>Rename Node</source><translation>重命名节点</translation></message>
<message><source>Rename Ramp</source><translation>重命名色带</translation></message>
<message><source>Rename…</source><translation>重命名…</translation></message>
<message><source>Repeat</source><translation>重复</translation></message>
<message><source>Repeats per metre.</source><translation>每米重复的次数。</translation></message>
<message><source>Repeats the model's own textures this many times more.</source><translation>把模型自带的贴图再重复这么多倍。</translation></message>
<message><source>Replace</source><translation>替换</translation></message>
<message><source>Replace an imported MToon material's Shade Layers with a ramp, which you can paint.</source><translation>把导入的 MToon 材质的“阴影层”换成可绘制的色带。</translation></message>
<message><source>Replace the paint with the fewest stops that fit it</source><translation>用能拟合绘制的最少色标替换绘制</translation></message>
<message><source>Replace the selected group with copies of its nodes.</source><translation>把所选节点组替换为其中节点的副本。</translation></message>
<message><source>Replace these files?</source><translation>要替换这些文件吗？</translation></message>
<message><source>Reroute</source><translation>转接点</translation></message>
<message><source>Reset %1</source><translation>重置%1</translation></message>
<message><source>Reset to %1</source><translation>重置为 %1</translation></message>
<message><source>Reset to Base</source><translation>重置为基础值</translation></message>
<message><source>Reset to Default</source><translation>重置为默认值</translation></message>
<message><source>Reset, rename, set the range or stop exposing</source><translation>重置、重命名、设定范围或取消公开</translation></message>
<message><source>Resize Note</source><translation>调整注释大小</translation></message>
<message><source>Rest pose</source><translation>静止姿势</translation></message>
<message><source>Result</source><translation>结果</translation></message>
<message><source>Return Slot to the Shared Material</source><translation>材质槽改回共用材质</translation></message>
<message><source>Reverse Ramp</source><translation>反转色带</translation></message>
<message><source>Reverse, space out, band or recolour the ramp</source><translation>反转、均布、分阶或重新着色</translation></message>
<message><source>Right-drag</source><translation>右键拖动</translation></message>
<message><source>Right-drag with WASD</source><translation>右键拖动加 WASD</translation></message>
<message><source>Right-drag, middle-drag or Alt+drag</source><translation>右键拖动、中键拖动或 Alt+拖动</translation></message>
<message><source>Rim</source><translation>边缘</translation></message>
<message><source>Rim Glow</source><translation>边缘辉光</translation></message>
<message><source>Rim Light</source><translation>边缘光</translation></message>
<message><source>Rim Power</source><translation>边缘指数</translation></message>
<message><source>Rim Shade</source><translation>边缘阴影</translation></message>
<message><source>Rim colour</source><translation>边缘颜色</translation></message>
<message><source>Rim power</source><translation>边缘指数</translation></message>
<message><source>Rim strength</source><translation>边缘光强度</translation></message>
<message><source>Rime</source><translation>雾凇</translation></message>
<message><source>Ripples</source><translation>波纹</translation></message>
<message><source>Rises for ever.</source><translation>一直增大。</translation></message>
<message><source>Roll (Z)</source><translation>翻滚 (Z)</translation></message>
<message><source>Rotates it about its origin</source><translation>绕其原点旋转</translation></message>
<message><source>Rotates the model about the stage's %1 axis</source><translation>绕舞台的 %1 轴旋转模型</translation></message>
<message><source>Rotation</source><translation>旋转</translation></message>
<message><source>Roughness</source><translation>粗糙度</translation></message>
<message><source>Round Normals</source><translation>球化法线</translation></message>
<message><source>Rounding</source><translation>圆滑度</translation></message>
<message><source>Row</source><translation>行</translation></message>
<message><source>Rows</source><translation>行数</translation></message>
<message><source>Rub paint off the ramp, back to its stops</source><translation>擦去色带上的绘制，露出色标</translation></message>
<message><source>Rub paint off, back to the stops</source><translation>擦去绘制，露出色标</translation></message>
<message><source>Run in Godot 3.2.3 with GLES3, and compared with the viewport.</source><translation>已在 Godot 3.2.3（GLES3）中运行，并与视口比较。</translation></message>
<message><source>Run in Godot 4.6.3 with all three renderers, and compared with the viewport.</source><translation>已在 Godot 4.6.3 的三种渲染器中运行，并与视口比较。</translation></message>
<message><source>Run in three.js r188 in Chromium, and compared with the viewport pixel by pixel.</source><translation>已在 Chromium 的 three.js r188 中运行，并与视口逐像素比较。</translation></message>
<message><source>S</source><translation>S</translation></message>
<message><source>S&amp;helf…</source><translation>收藏(&amp;H)…</translation></message>
<message><source>S&amp;maller Brush</source><translation>缩小画笔(&amp;M)</translation></message>
<message><source>S&amp;tops</source><translation>色标(&amp;T)</translation></message>
<message><source>Sa&amp;ve Stage</source><translation>保存舞台(&amp;V)</translation></message>
<message><source>Sample scene</source><translation>示例场景</translation></message>
<message><source>Saturation</source><translation>饱和度</translation></message>
<message><source>Saturation from left to right, and brightness from bottom to top</source><translation>从左到右是饱和度，从下到上是亮度</translation></message>
<message><source>Saturation, in percent</source><translation>饱和度（百分比）</translation></message>
<message><source>Sav&amp;e Stage As…</source><translation>舞台另存为(&amp;E)…</translation></message>
<message><source>Save A&amp;ll</source><translation>全部保存(&amp;L)</translation></message>
<message><source>Save Before and After</source><translation>保存前后对比</translation></message>
<message><source>Save Before and After…</source><translation>保存前后对比…</translation></message>
<message><source>Save Contact Sheet</source><translation>保存对照图</translation></message>
<message><source>Save Contact Sheet…</source><translation>保存对照图…</translation></message>
<message><source>Save Material &amp;As…</source><translation>材质另存为(&amp;A)…</translation></message>
<message><source>Save Picture</source><translation>保存图片</translation></message>
<message><source>Save Pictures</source><translation>保存图片</translation></message>
<message><source>Save Picture…</source><translation>保存图片…</translation></message>
<message><source>Save Stage As</source><translation>舞台另存为</translation></message>
<message><source>Save Turnaround</source><translation>保存多视图</translation></message>
<message><source>Save Turnaround…</source><translation>保存多视图…</translation></message>
<message><source>Save Turntable or Film</source><translation>保存转台或影片</translation></message>
<message><source>Save Turntable or Film…</source><translation>保存转台或影片…</translation></message>
<message><source>Save every material that has changed, and the stage</source><translation>保存所有修改过的材质和舞台</translation></message>
<message><source>Save it under another name</source><translation>用另一个名称保存</translation></message>
<message><source>Save the material in front</source><translation>保存当前材质</translation></message>
<message><source>Save the model, its slots' materials, the lights and the camera</source><translation>保存模型、各材质槽的材质、灯光和相机</translation></message>
<message><source>Save the slots' materials too?</source><translation>同时保存各材质槽的材质吗？</translation></message>
<message><source>Save the stage before opening %1?</source><translation>打开 %1 之前保存舞台吗？</translation></message>
<message><source>Save the stage under another name</source><translation>用另一个名称保存舞台</translation></message>
<message><source>Save to Library</source><translation>存入材质库</translation></message>
<message><source>Save to Library…</source><translation>存入材质库…</translation></message>
<message><source>Save your changes before closing?</source><translation>关闭之前保存修改吗？</translation></message>
<message><source>Save “%1” As</source><translation>“%1”另存为</translation></message>
<message><source>Save “%1” before closing it?</source><translation>关闭“%1”之前保存吗？</translation></message>
<message><source>Saved %1</source><translation>已保存 %1</translation></message>
<message><source>Saved %1 to %2</source><translation>已把 %1 保存到 %2</translation></message>
<message><source>Saved as it is.</source><translation>按原样保存。</translation></message>
<message><source>Saved pictures are see-through where the viewport shows chequers</source><translation>视口中显示棋盘格的地方，在保存的图片中是透明的</translation></message>
<message><source>Saved, and exported to %1</source><translation>已保存，并导出到 %1</translation></message>
<message><source>Save…</source><translation>保存…</translation></message>
<message><source>Scale</source><translation>缩放</translation></message>
<message><source>Scale Models</source><translation>缩放模型</translation></message>
<message><source>Screen</source><translation>滤色</translation></message>
<message><source>Screen Position</source><translation>屏幕位置</translation></message>
<message><source>Scroll</source><translation>滚动</translation></message>
<message><source>Search</source><translation>搜索</translation></message>
<message><source>Search all the menus by name</source><translation>按名称搜索所有菜单</translation></message>
<message><source>Search commands</source><translation>搜索命令</translation></message>
<message><source>Search for a node to add. Double-clicking the canvas does the same.</source><translation>搜索要添加的节点。双击画布也可以。</translation></message>
<message><source>Search nodes</source><translation>搜索节点</translation></message>
<message><source>Search the names and descriptions. Enter applies the first that is found.</source><translation>搜索名称和说明。按回车应用第一个结果。</translation></message>
<message><source>Seconds, for scrolling and pulsing.</source><translation>秒数，用于滚动和脉动。</translation></message>
<message><source>Select All Nodes</source><translation>全选节点</translation></message>
<message><source>Select Copies</source><translation>选择副本</translation></message>
<message><source>Select a slot</source><translation>选择材质槽</translation></message>
<message><source>Select a slot here or on the model, or drop a preset on one. Ctrl and Shift select several.</source><translation>在这里或模型上选择材质槽，或把预设拖到槽上。按 Ctrl 和 Shift 可多选。</translation></message>
<message><source>Select every model of the same file</source><translation>选择来自同一文件的所有模型</translation></message>
<message><source>Select every node.</source><translation>选择所有节点。</translation></message>
<message><source>Select several</source><translation>多选</translation></message>
<message><source>Sepia print</source><translation>棕褐旧照</translation></message>
<message><source>Set Normal Map</source><translation>设置法线贴图</translation></message>
<message><source>Set Texture</source><translation>设置贴图</translation></message>
<message><source>Set all of it to 0</source><translation>全部设为 0</translation></message>
<message><source>Set all of it to 1</source><translation>全部设为 1</translation></message>
<message><source>Setting</source><translation>环境</translation></message>
<message><source>Several directional lights</source><translation>多盏平行光</translation></message>
<message><source>Several lights</source><translation>多盏灯</translation></message>
<message><source>Several materials</source><translation>多种材质</translation></message>
<message><source>Shade</source><translation>阴影色</translation></message>
<message><source>Shade Layers</source><translation>阴影层</translation></message>
<message><source>Shade mask</source><translation>阴影遮罩</translation></message>
<message><source>Shaded</source><translation>受光照</translation></message>
<message><source>Shaders for the surface, the outline and shadows in your own engine, with their textures and a JSON list of their inputs.</source><translation>供你自己的引擎使用的表面、描边和阴影着色器，附贴图和 JSON 格式的输入列表。</translation></message>
<message><source>Shades Tint</source><translation>阴影色相乘</translation></message>
<message><source>Shades a face by shadow shapes that you draw in the editor. It needs no UVs or slot of its own, and follows the head.</source><translation>用你在编辑器中画的阴影形状为脸着色。不需要 UV 或单独的材质槽，并跟随头部。</translation></message>
<message><source>Shades a face from a painted shadow (SDF) map, so the nose and cheeks never break up. The face looks along the object's +Z, and casts no shadow on itself.</source><translation>用绘制的阴影（SDF）贴图为脸着色，鼻子和脸颊不会破碎。脸朝向物体的 +Z，且不向自身投影。</translation></message>
<message><source>Shades part of a model as a ball or a capsule, so that hair or leaves take one clean shadow.</source><translation>把模型的一部分当作球或胶囊来着色，使头发或树叶得到整片干净的阴影。</translation></message>
<message><source>Shadow</source><translation>阴影</translation></message>
<message><source>Shadow Bias</source><translation>阴影偏向</translation></message>
<message><source>Shadow of %1</source><translation>%1 的阴影</translation></message>
<message><source>Shadows</source><translation>阴影</translation></message>
<message><source>Shape by light or view</source><translation>随灯光或视角变化的形状</translation></message>
<message><source>Shapes</source><translation>形状</translation></message>
<message><source>Shared</source><translation>共用</translation></message>
<message><source>Shared material</source><translation>共用材质</translation></message>
<message><source>Sharp Pi&amp;xels</source><translation>锐利像素(&amp;X)</translation></message>
<message><source>Sharp Pixels</source><translation>锐利像素</translation></message>
<message><source>Sharpness</source><translation>锐度</translation></message>
<message><source>Sheen</source><translation>绒光</translation></message>
<message><source>Shelter</source><translation>遮蔽</translation></message>
<message><source>Shift</source><translation>偏移</translation></message>
<message><source>Shift Colours</source><translation>偏移颜色</translation></message>
<message><source>Shift the colours of stops and paint</source><translation>偏移色标和绘制的颜色</translation></message>
<message><source>Shift+drag</source><translation>Shift+拖动</translation></message>
<message><source>Shifts hue, saturation and brightness.</source><translation>调整色相、饱和度和亮度。</translation></message>
<message><source>Shine</source><translation>高光</translation></message>
<message><source>Shine width</source><translation>高光宽度</translation></message>
<message><source>Shininess</source><translation>光泽度</translation></message>
<message><source>Shortcuts</source><translation>快捷键</translation></message>
<message><source>Show &amp;All</source><translation>显示全部(&amp;A)</translation></message>
<message><source>Show All Objects</source><translation>显示所有物体</translation></message>
<message><source>Show Its Folder</source><translation>显示所在文件夹</translation></message>
<message><source>Show Material</source><translation>显示材质</translation></message>
<message><source>Show Models</source><translation>显示模型</translation></message>
<message><source>Show Objects</source><translation>显示物体</translation></message>
<message><source>Show Through</source><translation>透出</translation></message>
<message><source>Show all the panels at once</source><translation>同时显示所有面板</translation></message>
<message><source>Show each pixel of an imported image as a flat band (nearest filtering)</source><translation>把导入图像的每个像素显示为平涂色阶（最近邻过滤）</translation></message>
<message><source>Show it among the others</source><translation>与其他模型一起显示</translation></message>
<message><source>Show model</source><translation>显示模型</translation></message>
<message><source>Show more of the graph.</source><translation>显示更多节点图。</translation></message>
<message><source>Show more of the ramp</source><translation>显示更多色带</translation></message>
<message><source>Show or hide the %1 panel</source><translation>显示或隐藏“%1”面板</translation></message>
<message><source>Show the graph larger.</source><translation>放大节点图。</translation></message>
<message><source>Show the mask itself on the model, in place of the look</source><translation>在模型上显示遮罩本身，而不是外观</translation></message>
<message><source>Show the material on a built-in model, or on your own</source><translation>在内置模型或你自己的模型上显示材质</translation></message>
<message><source>Show the material on this built-in model</source><translation>在此内置模型上显示材质</translation></message>
<message><source>Show the material on your own model</source><translation>在你自己的模型上显示材质</translation></message>
<message><source>Show the selected node's outputs in the viewport, one after another.</source><translation>在视口中依次显示所选节点的各个输出。</translation></message>
<message><source>Show the whole graph in a corner, while part of it is out of view.</source><translation>部分节点图在视野之外时，在角落显示全图。</translation></message>
<message><source>Show the whole ramp</source><translation>显示整条色带</translation></message>
<message><source>Show this output in the viewport, in place of the material</source><translation>在视口中显示此输出，而不是材质</translation></message>
<message><source>Show through</source><translation>透出</translation></message>
<message><source>Shows a direction as a normal map does.</source><translation>像法线贴图那样显示方向。</translation></message>
<message><source>Shows or hides the settings that are seldom needed</source><translation>显示或隐藏不常用的设置</translation></message>
<message><source>Shows transparency as Unity and Godot's Forward+ and Mobile do. Off, it is as in three.js and Godot's Compatibility.</source><translation>像 Unity 和 Godot 的 Forward+、Mobile 那样显示透明。关闭则与 three.js 和 Godot 的 Compatibility 相同。</translation></message>
<message><source>Side</source><translation>侧</translation></message>
<message><source>Sinks the line away from the eye, so that it stays round the figure and leaves the face.</source><translation>让线条远离视点，使它只围绕外形而不出现在脸上。</translation></message>
<message><source>Size</source><translation>大小</translation></message>
<message><source>Sizes in pixels are those of a picture this high, and grow with the real one. At 0 they are real pixels.</source><translation>像素尺寸以此高度的图片为准，并随实际图片缩放。为 0 时是真实像素。</translation></message>
<message><source>Skin</source><translation>皮肤</translation></message>
<message><source>Skin mask</source><translation>皮肤遮罩</translation></message>
<message><source>Sky</source><translation>天空</translation></message>
<message><source>Slider</source><translation>滑块</translation></message>
<message><source>Slides the model's own textures.</source><translation>滑动模型自带的贴图。</translation></message>
<message><source>Slides the ring along the strands. Wire stretched noise here to break it into locks.</source><translation>沿发丝滑动光环。在此连入拉伸的噪波可把它打散成发束。</translation></message>
<message><source>Slides the texture.</source><translation>滑动贴图。</translation></message>
<message><source>Slope Mask</source><translation>坡度遮罩</translation></message>
<message><source>Slot</source><translation>材质槽</translation></message>
<message><source>Slot: %1</source><translation>材质槽：%1</translation></message>
<message><source>Slots</source><translation>材质槽</translation></message>
<message><source>Smooth</source><translation>平滑</translation></message>
<message><source>Smooth Normal</source><translation>平滑法线</translation></message>
<message><source>Smooth Snow</source><translation>抹平积雪</translation></message>
<message><source>Smoothness</source><translation>光滑度</translation></message>
<message><source>Smooths edges. Off also makes the edges of bands hard, pixel by pixel.</source><translation>平滑边缘。关闭后色阶的边界也会变成逐像素的硬边。</translation></message>
<message><source>Smudge Ramp</source><translation>涂抹色带</translation></message>
<message><source>Smudge on the Model</source><translation>在模型上涂抹</translation></message>
<message><source>Snap A down to B</source><translation>A 向下对齐到 B</translation></message>
<message><source>Snap Stops</source><translation>吸附色标</translation></message>
<message><source>Snapshot</source><translation>快照</translation></message>
<message><source>Snow</source><translation>雪</translation></message>
<message><source>Snow Cover</source><translation>积雪覆盖</translation></message>
<message><source>Snow Shading</source><translation>积雪着色</translation></message>
<message><source>Snow colour</source><translation>雪的颜色</translation></message>
<message><source>Snow direction</source><translation>来雪方向</translation></message>
<message><source>Snow driven in from one side and plastered on in streaks, over a surface pale with cold.</source><translation>雪从一侧吹来，一道道糊在冻得发白的表面上。</translation></message>
<message><source>Snow height</source><translation>雪的高度</translation></message>
<message><source>Snow is</source><translation>积雪方式</translation></message>
<message><source>Snow lies as deep on blades and ledges as elsewhere, and does not cling to conifers.</source><translation>刀刃和窄台上的积雪与别处一样厚，雪也不会附着在针叶树上。</translation></message>
<message><source>Snow lifts each mesh, as it does a prop. There are no caps, icicles or brushed snow.</source><translation>雪像对待道具那样抬高每个网格。没有雪盖、冰柱或刷出的雪。</translation></message>
<message><source>Snow on all that faces one way, with a ramp, a rim, height and tessellation.</source><translation>朝向某个方向的面都积雪，带色带、边缘光、高度和曲面细分。</translation></message>
<message><source>Snow ramp</source><translation>雪色带</translation></message>
<message><source>Snow size</source><translation>雪量</translation></message>
<message><source>Snow's grip</source><translation>积雪的附着</translation></message>
<message><source>Snowfall</source><translation>降雪</translation></message>
<message><source>Snowfield</source><translation>雪原</translation></message>
<message><source>Soft Folds</source><translation>柔和折角</translation></message>
<message><source>Soft cel</source><translation>柔和赛璐璐</translation></message>
<message><source>Soft, deep caps that gather on top and keep out from under eaves, with blue shadows and sparkle.</source><translation>松软厚实的雪盖，积在顶部、避开檐下，带蓝色阴影和闪光。</translation></message>
<message><source>Soft, warm shade with a blush along the terminator, and a line in the surface's own colour. Takes a face shadow map.</source><translation>柔和温暖的阴影，明暗交界处泛红，线条取表面自身的颜色。可使用脸部阴影贴图。</translation></message>
<message><source>Soften the mask's edges</source><translation>柔化遮罩的边缘</translation></message>
<message><source>Softness</source><translation>柔和度</translation></message>
<message><source>Space the stops evenly</source><translation>使色标等距</translation></message>
<message><source>Spacing</source><translation>间距</translation></message>
<message><source>Spans</source><translation>跨度</translation></message>
<message><source>Sparkle</source><translation>闪光</translation></message>
<message><source>Specular</source><translation>高光</translation></message>
<message><source>Specular colour</source><translation>高光颜色</translation></message>
<message><source>Speed</source><translation>速度</translation></message>
<message><source>Spin the model under the lights</source><translation>让模型在灯光下旋转</translation></message>
<message><source>Split Colour</source><translation>分离颜色</translation></message>
<message><source>Split UV</source><translation>分离 UV</translation></message>
<message><source>Split Vector</source><translation>分离向量</translation></message>
<message><source>Splits long edges once, when the mesh is loaded, so that a wired Offset can shape a low-poly prop.</source><translation>载入网格时把长边分割一次，使连入的“偏移”能塑造低面数道具。</translation></message>
<message><source>Splits triangles on the GPU, more finely as they come nearer.</source><translation>在 GPU 上分割三角形，越近越细。</translation></message>
<message><source>Spot</source><translation>聚光</translation></message>
<message><source>Spot Light</source><translation>聚光灯</translation></message>
<message><source>Spot lights</source><translation>聚光灯</translation></message>
<message><source>Square</source><translation>正方形</translation></message>
<message><source>Stage</source><translation>舞台</translation></message>
<message><source>Stage &amp;Only</source><translation>仅舞台(&amp;O)</translation></message>
<message><source>Stage: %1</source><translation>舞台：%1</translation></message>
<message><source>Stages</source><translation>舞台</translation></message>
<message><source>Stages (*.json)</source><translation>舞台 (*.json)</translation></message>
<message><source>Stand a copy beside each</source><translation>在每个旁边放一个副本</translation></message>
<message><source>Start &amp;From</source><translation>从示例开始(&amp;F)</translation></message>
<message><source>Start Again</source><translation>重新开始</translation></message>
<message><source>Start a material in a new tab</source><translation>在新标签页中新建材质</translation></message>
<message><source>Start a material that follows the one in front, and holds only its own values</source><translation>新建一个跟随当前材质、只保存自有数值的材质</translation></message>
<message><source>Start from</source><translation>从示例开始</translation></message>
<message><source>Starts as a copy of this one, and can then be changed on its own</source><translation>起初是它的副本，之后可单独修改</translation></message>
<message><source>Steel</source><translation>钢</translation></message>
<message><source>Stepped</source><translation>阶梯</translation></message>
<message><source>Stepped Lighting</source><translation>阶梯光照</translation></message>
<message><source>Steps</source><translation>台阶数</translation></message>
<message><source>Steps in each of red, green and blue.</source><translation>红、绿、蓝各自的级数。</translation></message>
<message><source>Sticks To</source><translation>附着于</translation></message>
<message><source>Stone</source><translation>石头</translation></message>
<message><source>Stone colour</source><translation>石头颜色</translation></message>
<message><source>Stop Exposing</source><translation>取消公开</translation></message>
<message><source>Stop Exposing %1</source><translation>取消公开%1</translation></message>
<message><source>Stop any work, and close</source><translation>停止所有工作并关闭</translation></message>
<message><source>Stop loading, and keep the model that is shown</source><translation>停止载入，保留当前显示的模型</translation></message>
<message><source>Stop previewing, and show the whole material again (Esc)</source><translation>停止预览，重新显示整个材质（Esc）</translation></message>
<message><source>Stop reading the models</source><translation>停止读取模型</translation></message>
<message><source>Stop this work</source><translation>停止此项工作</translation></message>
<message><source>Stops that now stand for the paint: %1</source><translation>现在代替绘制的色标数：%1</translation></message>
<message><source>Strands</source><translation>发丝</translation></message>
<message><source>Strands Run</source><translation>发丝走向</translation></message>
<message><source>Strength</source><translation>强度</translation></message>
<message><source>Stretch</source><translation>拉伸</translation></message>
<message><source>Stretches one range of numbers onto another.</source><translation>把一个数值范围映射到另一个。</translation></message>
<message><source>Strokes per metre.</source><translation>每米的笔画数。</translation></message>
<message><source>Subdivide</source><translation>细分</translation></message>
<message><source>Subdivision</source><translation>细分</translation></message>
<message><source>Subtract</source><translation>减</translation></message>
<message><source>Sumi-e: pools of thinned ink that bleed into the paper, and a swelling brush line.</source><translation>水墨：淡墨在纸上洇开，笔线粗细有致。</translation></message>
<message><source>Surface</source><translation>表面</translation></message>
<message><source>Swap black and white</source><translation>黑白互换</translation></message>
<message><source>Swap the current row with its neighbour</source><translation>把当前行与相邻行互换</translation></message>
<message><source>Swap the shadow end and the light end</source><translation>互换暗端和亮端</translation></message>
<message><source>Swings from 0 to 1 and back, once for each unit of time.</source><translation>每单位时间从 0 到 1 再返回一次。</translation></message>
<message><source>Take a colour from anywhere on the screen</source><translation>从屏幕任意位置取色</translation></message>
<message><source>Take away the one that was last added or dragged</source><translation>移除最后添加或拖动的那个</translation></message>
<message><source>Take back the last change, wherever it was made</source><translation>撤销上一次更改，无论在哪里做的</translation></message>
<message><source>Take back the last stroke</source><translation>撤销上一笔</translation></message>
<message><source>Take the material to a game engine, or bundle it with its textures</source><translation>把材质带到游戏引擎，或与贴图一起打包</translation></message>
<message><source>Take the ramp's colour at a place for the brush</source><translation>取色带某处的颜色给画笔</translation></message>
<message><source>Take the ramp's colour for the brush</source><translation>取色带的颜色给画笔</translation></message>
<message><source>Take them off the stage</source><translation>把它们移出舞台</translation></message>
<message><source>Takes %1.</source><translation>接收%1。</translation></message>
<message><source>Takes its shading from a picture of a ball, which always faces the camera.</source><translation>从一张始终朝向相机的球体图片获取明暗。</translation></message>
<message><source>Tangent</source><translation>切线</translation></message>
<message><source>Target</source><translation>目标</translation></message>
<message><source>Tessellate</source><translation>曲面细分</translation></message>
<message><source>Tessellation</source><translation>曲面细分</translation></message>
<message><source>Tested in its engine</source><translation>已在其引擎中测试</translation></message>
<message><source>Text:</source><translation>文字：</translation></message>
<message><source>Texture</source><translation>贴图</translation></message>
<message><source>Texture filtering</source><translation>贴图过滤</translation></message>
<message><source>Textures</source><translation>贴图</translation></message>
<message><source>That colour.</source><translation>该颜色。</translation></message>
<message><source>That is not a ramp, a picture or a list of colours: %1</source><translation>这不是色带、图片或颜色列表：%1</translation></message>
<message><source>That number.</source><translation>该数值。</translation></message>
<message><source>That part has another material than %1, and so other masks.</source><translation>该部件的材质不是 %1，因此遮罩也不同。</translation></message>
<message><source>That vector.</source><translation>该向量。</translation></message>
<message><source>That would make a loop: a node cannot feed itself.</source><translation>这会形成回路：节点不能连回自己。</translation></message>
<message><source>The Library lists only the first %1 files and %2 folders in %3.</source><translation>材质库只列出 %3 中的前 %1 个文件和 %2 个文件夹。</translation></message>
<message><source>The Masks panel finds it.</source><translation>“遮罩”面板会自动找到它。</translation></message>
<message><source>The N·L at which the first layer begins.</source><translation>第一层开始处的 N·L。</translation></message>
<message><source>The N·L at which the second layer begins.</source><translation>第二层开始处的 N·L。</translation></message>
<message><source>The N·L at which they change.</source><translation>两者切换处的 N·L。</translation></message>
<message><source>The UVs</source><translation>UV</translation></message>
<message><source>The VRM's mesh is left as it is.</source><translation>VRM 的网格保持不变。</translation></message>
<message><source>The alpha of that.</source><translation>它的不透明度。</translation></message>
<message><source>The animation that it plays</source><translation>它播放的动画</translation></message>
<message><source>The animation that the model plays</source><translation>模型播放的动画</translation></message>
<message><source>The backs of faces get the look of their fronts.</source><translation>面的背面与正面外观相同。</translation></message>
<message><source>The ball's colour where it faces the same way.</source><translation>球上朝向相同处的颜色。</translation></message>
<message><source>The ball's middle, in the model's own space. It follows the joints.</source><translation>球心，位于模型自身的空间。它跟随关节。</translation></message>
<message><source>The base colour and texture that the model came with; white if it has none.</source><translation>模型自带的基础色和贴图；没有则为白色。</translation></message>
<message><source>The blend.</source><translation>混合结果。</translation></message>
<message><source>The blended image.</source><translation>混合后的图像。</translation></message>
<message><source>The blended result.</source><translation>混合后的结果。</translation></message>
<message><source>The blue channel.</source><translation>蓝色通道。</translation></message>
<message><source>The brush's width</source><translation>画笔的宽度</translation></message>
<message><source>The brush's width on screen. [ and ] change it.</source><translation>画笔在屏幕上的宽度。用 [ 和 ] 调节。</translation></message>
<message><source>The brush's width, as a share of the ramp's ([ and ])</source><translation>画笔的宽度，占色带的比例（[ 和 ]）</translation></message>
<message><source>The changed colour.</source><translation>调整后的颜色。</translation></message>
<message><source>The clipboard holds no nodes to paste (%1).</source><translation>剪贴板中没有可粘贴的节点（%1）。</translation></message>
<message><source>The colour behind the model</source><translation>模型背后的颜色</translation></message>
<message><source>The colour beneath.</source><translation>下层的颜色。</translation></message>
<message><source>The colour between the marks.</source><translation>纹样之间的颜色。</translation></message>
<message><source>The colour in hex, such as #7a5ccc</source><translation>十六进制颜色，如 #7a5ccc</translation></message>
<message><source>The colour of reflections seen head on.</source><translation>正视时反射的颜色。</translation></message>
<message><source>The colour of the floor</source><translation>地板的颜色</translation></message>
<message><source>The colour of the marks.</source><translation>纹样的颜色。</translation></message>
<message><source>The colour of this light</source><translation>此灯的颜色</translation></message>
<message><source>The colour on top.</source><translation>上层的颜色。</translation></message>
<message><source>The colour that shows those numbers.</source><translation>显示这些数值的颜色。</translation></message>
<message><source>The colour to change.</source><translation>要调整的颜色。</translation></message>
<message><source>The colour to find.</source><translation>要查找的颜色。</translation></message>
<message><source>The colour to flatten.</source><translation>要平涂化的颜色。</translation></message>
<message><source>The colour to split.</source><translation>要分离的颜色。</translation></message>
<message><source>The colour.</source><translation>颜色。</translation></message>
<message><source>The colours painted on the mesh's vertices; white if it has none.</source><translation>画在网格顶点上的颜色；没有则为白色。</translation></message>
<message><source>The costliest model's caps have %L1 triangles.</source><translation>开销最大的模型的雪盖有 %L1 个三角形。</translation></message>
<message><source>The distance at which it has faded to nothing</source><translation>完全衰减时的距离</translation></message>
<message><source>The distance at which it is gone. At 0 it never fades.</source><translation>消失时的距离。为 0 则不淡出。</translation></message>
<message><source>The distance from the camera at which the line starts to thin.</source><translation>线条开始变细时离相机的距离。</translation></message>
<message><source>The engine's main light draws the bands, whichever is strongest.</source><translation>色阶由引擎的主光产生，无论哪盏灯最强。</translation></message>
<message><source>The everyday anime look: crisp, coloured shadows, a touch of rim light and a clean line.</source><translation>常用的动画风格：清晰的彩色阴影、一点边缘光和干净的线条。</translation></message>
<message><source>The export was cancelled, and may be incomplete.</source><translation>导出已取消，可能不完整。</translation></message>
<message><source>The face and its shadow</source><translation>脸及其阴影</translation></message>
<message><source>The file has no lights, camera or ground, and hides no object.</source><translation>文件中没有灯光、相机或地面，也不隐藏任何物体。</translation></message>
<message><source>The finished colour, lighting included.</source><translation>最终颜色，已含光照。</translation></message>
<message><source>The finished look that the snow lies on.</source><translation>雪所覆盖的最终外观。</translation></message>
<message><source>The first layer's colour.</source><translation>第一层的颜色。</translation></message>
<message><source>The first number.</source><translation>第一个数。</translation></message>
<message><source>The first vector.</source><translation>第一个向量。</translation></message>
<message><source>The flattened colour.</source><translation>平涂化后的颜色。</translation></message>
<message><source>The folder that gets the files. It is made if it is not there.</source><translation>存放文件的文件夹。不存在则会创建。</translation></message>
<message><source>The full angle of its beam</source><translation>光束的完整角度</translation></message>
<message><source>The glowing look.</source><translation>发光的外观。</translation></message>
<message><source>The gradient, from shadow on the left to light on the right.</source><translation>渐变，左端为暗部，右端为亮部。</translation></message>
<message><source>The gradient.</source><translation>渐变。</translation></message>
<message><source>The graphics driver was reset, so the viewport was started again.</source><translation>显卡驱动已重置，视口已重新启动。</translation></message>
<message><source>The green channel.</source><translation>绿色通道。</translation></message>
<message><source>The grey itself, from 0 to 1.</source><translation>灰度本身，从 0 到 1。</translation></message>
<message><source>The group is kept in your Library, under this name:</source><translation>节点组将以此名称存入你的材质库：</translation></message>
<message><source>The highlight's colour.</source><translation>高光的颜色。</translation></message>
<message><source>The image file.</source><translation>图像文件。</translation></message>
<message><source>The image's alpha.</source><translation>图像的不透明度。</translation></message>
<message><source>The image's colour. Wired to a number, it gives its brightness.</source><translation>图像的颜色。连到数值时给出其亮度。</translation></message>
<message><source>The inked look.</source><translation>加墨后的外观。</translation></message>
<message><source>The last grey patches of a thaw, each in a dark, wet stain that runs down the sides.</source><translation>解冻时最后几片灰雪，每片周围都有顺着侧面流下的深色湿痕。</translation></message>
<message><source>The length of the longest, under a level's eaves</source><translation>关卡屋檐下最长冰柱的长度</translation></message>
<message><source>The light passes through a ramp, so you choose every band and its colour.</source><translation>光照经过一条色带，每个色阶及其颜色都由你决定。</translation></message>
<message><source>The light swings from the front, round by the right, to the back. Paint the shadow's shape at each angle. The other side is its mirror image.</source><translation>灯光从正面经右侧转到背后。请画出每个角度下阴影的形状。另一侧是它的镜像。</translation></message>
<message><source>The light that it adds from the stage's view is in a matcap, which turns with the camera. A dark edge is lost.</source><translation>它在舞台视角下加上的光存入随相机转动的 Matcap。深色边缘会丢失。</translation></message>
<message><source>The lighting nodes sum them as in the viewport, but the edges of bands are smoothed under the main light alone.</source><translation>光照节点像视口那样把它们相加，但只有主光的色阶边界会被平滑。</translation></message>
<message><source>The lights, the setting and the slots' materials have changes that are not saved.</source><translation>灯光、环境和各材质槽的材质有未保存的修改。</translation></message>
<message><source>The line's colour.</source><translation>线条的颜色。</translation></message>
<message><source>The lit side</source><translation>受光面</translation></message>
<message><source>The lit surface.</source><translation>受光后的表面。</translation></message>
<message><source>The look across light angles and stages, in one PNG</source><translation>不同光照角度和舞台下的外观，合为一张 PNG</translation></message>
<message><source>The look beside the snapshot, or beside the model as it came</source><translation>把外观与快照或原始模型并排</translation></message>
<message><source>The look does not follow the model's own, so these slots get new ones: %1.</source><translation>外观不依赖模型自带的，因此这些材质槽会得到新的：%1。</translation></message>
<message><source>The look of these slots is baked onto the model's own, and where those overlap, one part's look serves for all: %1.</source><translation>这些材质槽的外观烘焙到模型自带的之上，重叠处共用一个部件的外观：%1。</translation></message>
<message><source>The look to add this to.</source><translation>要叠加到其上的外观。</translation></message>
<message><source>The look with its glints.</source><translation>带闪光的外观。</translation></message>
<message><source>The look with its glow.</source><translation>带辉光的外观。</translation></message>
<message><source>The look with its highlight.</source><translation>带高光的外观。</translation></message>
<message><source>The look with its line.</source><translation>带线条的外观。</translation></message>
<message><source>The look with its rim.</source><translation>带边缘效果的外观。</translation></message>
<message><source>The look with its snow.</source><translation>带雪的外观。</translation></message>
<message><source>The look, after lighting.</source><translation>光照之后的外观。</translation></message>
<message><source>The look, within those limits.</source><translation>限幅后的外观。</translation></message>
<message><source>The main light is the scene's first directional light.</source><translation>主光是场景中的第一盏平行光。</translation></message>
<message><source>The mask %1 cannot be read. Relink it, or clear it to paint anew.</source><translation>无法读取遮罩 %1。请重新链接，或清除后重新绘制。</translation></message>
<message><source>The mask that the tools paint</source><translation>工具正在绘制的遮罩</translation></message>
<message><source>The material has no ramp of this name.</source><translation>材质中没有此名称的色带。</translation></message>
<message><source>The material still shows %1. Clear its Albedo map to see the model's own colours.</source><translation>材质仍在显示 %1。清除其“颜色贴图”即可看到模型自带的颜色。</translation></message>
<message><source>The material to open: a file, or a preset's name.</source><translation>要打开的材质：文件或预设名称。</translation></message>
<message><source>The material was saved, but could not be exported.
%1</source><translation>材质已保存，但无法导出。
%1</translation></message>
<message><source>The material with its textures, masks and groups in one folder that can be moved, for another artist or for the Inkfrost library.</source><translation>把材质及其贴图、遮罩和节点组放进一个可移动的文件夹，供其他美术或 Inkfrost 程序库使用。</translation></message>
<message><source>The material's name, in the Library and in exports</source><translation>材质的名称，用于材质库和导出</translation></message>
<message><source>The mesh's texture coordinates.</source><translation>网格的贴图坐标。</translation></message>
<message><source>The mesh's vertices are moved by it.</source><translation>网格的顶点已按它移动。</translation></message>
<message><source>The middle of the head, in the model's own space. The Masks panel finds it.</source><translation>头部的中心，位于模型自身的空间。“遮罩”面板会自动找到它。</translation></message>
<message><source>The model and its rig as one GLB file, with the nearest MToon material for each slot and snow baked into its shape and textures.</source><translation>模型及其骨骼合为一个 GLB 文件，每个材质槽使用最接近的 MToon 材质，雪烘焙进形状和贴图。</translation></message>
<message><source>The model as it turns or plays: numbered PNGs, a GIF or an MP4</source><translation>旋转或播放中的模型：PNG 序列、GIF 或 MP4</translation></message>
<message><source>The model cannot be shown. %1. Updating the graphics driver usually helps. Materials can still be edited and saved.</source><translation>无法显示模型。%1。更新显卡驱动通常能解决。仍可编辑和保存材质。</translation></message>
<message><source>The model from every side, and its face, in one PNG</source><translation>模型的各个侧面和脸部，合为一张 PNG</translation></message>
<message><source>The model is being laid out for masks. Try again in a moment.</source><translation>正在为遮罩展开模型。请稍后再试。</translation></message>
<message><source>The model shades itself and the ground</source><translation>模型向自身和地面投影</translation></message>
<message><source>The model's colour times its texture.</source><translation>模型的颜色乘以其贴图。</translation></message>
<message><source>The model's emission</source><translation>模型的自发光</translation></message>
<message><source>The model's inner shells show, unless you draw its depth first.</source><translation>除非先绘制深度，否则会露出模型的内层。</translation></message>
<message><source>The model's normal scale</source><translation>模型的法线强度</translation></message>
<message><source>The model's objects. Untick one to hide it, or double-click it to see it alone.</source><translation>模型中的物体。取消勾选可隐藏，双击可单独查看。</translation></message>
<message><source>The model's own emission, added to Colour. Automatic keeps it unless this graph has an Emission node.</source><translation>模型自带的自发光，加到“颜色”上。“自动”会保留它，除非此节点图有“自发光”节点。</translation></message>
<message><source>The model's own holes and blending. Automatic keeps them unless this material sets Transparency.</source><translation>模型自带的镂空和混合。“自动”会保留它们，除非此材质设定了“透明方式”。</translation></message>
<message><source>The model's sides</source><translation>模型的单双面</translation></message>
<message><source>The model's transparency</source><translation>模型的透明度</translation></message>
<message><source>The model, its slots' materials, the lights and the camera. File &gt; Save Stage keeps them.</source><translation>模型、各材质槽的材质、灯光和相机。用“文件 &gt; 保存舞台”保存。</translation></message>
<message><source>The most that one stroke covers. A pen's pressure scales it</source><translation>一笔最多覆盖的程度。随笔的压力变化</translation></message>
<message><source>The most triangles into which the top of one model's snow is split, in thousands</source><translation>一个模型的积雪顶面最多分成多少三角形，以千计</translation></message>
<message><source>The moved coordinates.</source><translation>变换后的坐标。</translation></message>
<message><source>The node is saved, but its definition is your own and is not copied. Open the bundle with --nodes.</source><translation>节点已保存，但它的定义是你自己的，不会被复制。请用 --nodes 打开此包。</translation></message>
<message><source>The normal map.</source><translation>法线贴图。</translation></message>
<message><source>The number to cut.</source><translation>要切分的数。</translation></message>
<message><source>The number to stretch.</source><translation>要映射的数。</translation></message>
<message><source>The number.</source><translation>数值。</translation></message>
<message><source>The offset moves only the vertices that your mesh has.</source><translation>偏移只移动你的网格已有的顶点。</translation></message>
<message><source>The parts of the model that can each be assigned a material</source><translation>模型中可以各自指定材质的部分</translation></message>
<message><source>The place on the ball, for drawing one from nodes.</source><translation>球上的位置，用于以节点绘制球。</translation></message>
<message><source>The place that it points at, in metres</source><translation>它指向的位置，以米计</translation></message>
<message><source>The ramp has no room for more rows, stops or paint.</source><translation>色带已容纳不下更多的行、色标或绘制。</translation></message>
<message><source>The ramp is on your shelf.</source><translation>色带已加入收藏。</translation></message>
<message><source>The ramp that is being edited. Its stops are in the Ramp panel</source><translation>正在编辑的色带。它的色标在“色带”面板中</translation></message>
<message><source>The ramp's colour there.</source><translation>色带在该处的颜色。</translation></message>
<message><source>The red channel.</source><translation>红色通道。</translation></message>
<message><source>The result at From High.</source><translation>输入上限对应的结果。</translation></message>
<message><source>The result at From Low.</source><translation>输入下限对应的结果。</translation></message>
<message><source>The result's length.</source><translation>结果的长度。</translation></message>
<message><source>The result.</source><translation>结果。</translation></message>
<message><source>The ring of shine that runs across strands of hair or brushed metal.</source><translation>横跨发丝或拉丝金属的一圈高光。</translation></message>
<message><source>The rows that there are now are stretched to fill them</source><translation>现有的行会被拉伸以填满它们</translation></message>
<message><source>The same VRM, with the nearest MToon material for each slot, and all else as it was.</source><translation>同一个 VRM，每个材质槽换成最接近的 MToon 材质，其余保持不变。</translation></message>
<message><source>The same code as in the viewport.</source><translation>与视口中的代码相同。</translation></message>
<message><source>The same, but rounded over hard edges.</source><translation>同上，但在硬边处圆滑过渡。</translation></message>
<message><source>The same, from 0 to 1.</source><translation>同上，从 0 到 1。</translation></message>
<message><source>The sample sets morphs, but not a VRM's expressions.</source><translation>示例会设置形态键，但不设置 VRM 的表情。</translation></message>
<message><source>The sample shows the model at rest, without its animations and morphs.</source><translation>示例显示静止的模型，不含动画和形态键。</translation></message>
<message><source>The sample's mesh is subdivided. Other meshes keep their own vertices.</source><translation>示例的网格已细分。其他网格保持原有顶点。</translation></message>
<message><source>The sample's rig</source><translation>示例的骨骼</translation></message>
<message><source>The sample's window is opaque.</source><translation>示例的窗口是不透明的。</translation></message>
<message><source>The screen</source><translation>屏幕</translation></message>
<message><source>The second layer's colour.</source><translation>第二层的颜色。</translation></message>
<message><source>The second number.</source><translation>第二个数。</translation></message>
<message><source>The second vector.</source><translation>第二个向量。</translation></message>
<message><source>The share of Thickness that lies on a level's ground, so that feet still show under deep roofs, and on a prop.</source><translation>厚度中落在关卡地面以及单个道具上的比例，这样屋顶积雪很厚时脚仍能露出。</translation></message>
<message><source>The share of that depth which lies on the ground.</source><translation>地面积雪占该深度的比例。</translation></message>
<message><source>The share of the beam over which its edge fades</source><translation>光束中边缘渐隐部分的比例</translation></message>
<message><source>The shared material is now on %1.</source><translation>共用材质现在用于 %1。</translation></message>
<message><source>The shared material, or one that is open and saved</source><translation>共用材质，或某个已打开并保存的材质</translation></message>
<message><source>The side of each square picture</source><translation>每张方形图片的边长</translation></message>
<message><source>The sky's colour straight up</source><translation>正上方天空的颜色</translation></message>
<message><source>The slider must end higher than it starts.</source><translation>滑块的终点必须大于起点。</translation></message>
<message><source>The slot whose material you choose below</source><translation>在下方为这个材质槽选择材质</translation></message>
<message><source>The snow's colour, from shadow to light.</source><translation>雪从暗部到亮部的颜色。</translation></message>
<message><source>The snow's colour.</source><translation>雪的颜色。</translation></message>
<message><source>The stage</source><translation>舞台</translation></message>
<message><source>The stage (lights, setting and slots)</source><translation>舞台（灯光、环境和材质槽）</translation></message>
<message><source>The stage as it is</source><translation>当前的舞台</translation></message>
<message><source>The stage has keys that this Inkfrost keeps but does not show: %1.</source><translation>舞台中有此版本 Inkfrost 会保留但不显示的键：%1。</translation></message>
<message><source>The stage has no light to move. Add one in the Stage panel.</source><translation>舞台上没有可移动的灯。请在“舞台”面板中添加。</translation></message>
<message><source>The stage's %1 placed models are left out of the sample.</source><translation>舞台上摆放的 %1 个模型未包含在示例中。</translation></message>
<message><source>The stage's first light, for building lighting of your own.</source><translation>舞台的第一盏灯，用于搭建你自己的光照。</translation></message>
<message><source>The stage's lights. Select one to change it.</source><translation>舞台的灯光。选择一盏即可修改。</translation></message>
<message><source>The stage's models. Untick one to hide it. You can also click them in the viewport.</source><translation>舞台上的模型。取消勾选可隐藏。也可在视口中点击它们。</translation></message>
<message><source>The stage's weather, heat, brushed snow, fog, sky, thinning lines, and the model's path and outline switch are not exported.</source><translation>不导出舞台的天气、热源、刷出的雪、雾、天空、线条变细，以及模型的路径和描边开关。</translation></message>
<message><source>The surface before it is lit.</source><translation>光照之前的表面。</translation></message>
<message><source>The surface writes depth for it, and so may hide parts of itself.</source><translation>表面为此写入深度，因此可能遮住自身的一部分。</translation></message>
<message><source>The surface's colour before lighting.</source><translation>表面在光照之前的颜色。</translation></message>
<message><source>The surface's colour: a texture if you give one, otherwise the model's own colour and texture.</source><translation>表面的颜色：指定了贴图就用贴图，否则用模型自带的颜色和贴图。</translation></message>
<message><source>The surface's normal</source><translation>表面法线</translation></message>
<message><source>The surface, dented by the noise.</source><translation>被噪波压出凹凸的表面。</translation></message>
<message><source>The surface, with each patch turned its own way.</source><translation>每个色块各自偏转的表面。</translation></message>
<message><source>The texture %1 is missing</source><translation>贴图 %1 缺失</translation></message>
<message><source>The texture is smoothed. Set its filter in the engine.</source><translation>贴图会被平滑。请在引擎中设置其过滤方式。</translation></message>
<message><source>The texture whose alpha cuts. Leave it empty for the model's own.</source><translation>用其不透明度镂空的贴图。留空则用模型自带的。</translation></message>
<message><source>The texture's alpha.</source><translation>贴图的不透明度。</translation></message>
<message><source>The tooltip that other artists see</source><translation>其他美术看到的提示文字</translation></message>
<message><source>The value where the mask is black.</source><translation>遮罩为黑色处的值。</translation></message>
<message><source>The value where the mask is white.</source><translation>遮罩为白色处的值。</translation></message>
<message><source>The vector to split.</source><translation>要分离的向量。</translation></message>
<message><source>The version and licence</source><translation>版本和许可证</translation></message>
<message><source>The vertex colour.</source><translation>顶点色。</translation></message>
<message><source>The viewport shows the last good picture</source><translation>视口显示的是最后一次正常的画面</translation></message>
<message><source>The way the drifts face.</source><translation>雪丘的朝向。</translation></message>
<message><source>The way the hair is combed.</source><translation>头发梳理的方向。</translation></message>
<message><source>The way the snow's own surface faces.</source><translation>雪自身表面的朝向。</translation></message>
<message><source>The way the surface faces.</source><translation>表面的朝向。</translation></message>
<message><source>The way the surface faces. Unwired, it is the mesh's own.</source><translation>表面的朝向。未连线时用网格自带的。</translation></message>
<message><source>The way they lie.</source><translation>它们的走向。</translation></message>
<message><source>The way they move.</source><translation>它们移动的方向。</translation></message>
<message><source>The whole graph. Click or drag to go there.</source><translation>整个节点图。点击或拖动即可前往。</translation></message>
<message><source>The whole material</source><translation>整个材质</translation></message>
<message><source>Their colour.</source><translation>它们的颜色。</translation></message>
<message><source>There is already a ramp called "%1".</source><translation>已有名为“%1”的色带。</translation></message>
<message><source>There is no band edge near that place. Drag one of the white lines.</source><translation>该处附近没有色阶边界。请拖动白线。</translation></message>
<message><source>There is no picture on the clipboard.</source><translation>剪贴板中没有图片。</translation></message>
<message><source>There is no work to recover.</source><translation>没有可恢复的工作。</translation></message>
<message><source>There is not enough memory to draw the model. Save your work, then close other programs or open a smaller model.</source><translation>内存不足，无法绘制模型。请先保存，再关闭其他程序或打开较小的模型。</translation></message>
<message><source>There is not enough memory.</source><translation>内存不足。</translation></message>
<message><source>These slots are drawn without it: %1.</source><translation>这些材质槽绘制时不含此项：%1。</translation></message>
<message><source>These triangles have no material in the file to replace.</source><translation>这些三角形在文件中没有可替换的材质。</translation></message>
<message><source>They are in %1, and what they hold now would be lost:

%2</source><translation>它们位于 %1，现有内容将会丢失：

%2</translation></message>
<message><source>They are three's own, with its shadow filter. Point and spot lights fade by their decay, unless look.editorFalloff is set, as it is in the sample.</source><translation>使用 three 自己的灯光及其阴影过滤。点光和聚光按其 decay 衰减，除非像示例那样设置了 look.editorFalloff。</translation></message>
<message><source>They come from Godot's own maps, so their edges differ.</source><translation>来自 Godot 自己的阴影贴图，因此边缘不同。</translation></message>
<message><source>They come from Godot's own maps. A lamp's shadow darkens its light instead of going through a ramp, and an outline takes none.</source><translation>来自 Godot 自己的阴影贴图。点光和聚光的阴影会压暗其光照而不经过色带，描边不接收阴影。</translation></message>
<message><source>They come from Unity's own maps. Of the directional lights, only the main one casts any.</source><translation>来自 Unity 自己的阴影贴图。平行光中只有主光产生投影。</translation></message>
<message><source>They come from Unity's own maps. Outlines and blended surfaces take none.</source><translation>来自 Unity 自己的阴影贴图。描边和混合表面不接收阴影。</translation></message>
<message><source>They lie on UVs of their own, which only a model that is exported with them has.</source><translation>它们使用专用的 UV，只有随它们一起导出的模型才有。</translation></message>
<message><source>They need a list of the mesh's sharp edges.</source><translation>它们需要网格的锐边列表。</translation></message>
<message><source>Thickness</source><translation>厚度</translation></message>
<message><source>This becomes To High.</source><translation>此值映射为输出上限。</translation></message>
<message><source>This becomes To Low.</source><translation>此值映射为输出下限。</translation></message>
<message><source>This computer offers no OpenGL, and Inkfrost needs version 4.1</source><translation>这台电脑不提供 OpenGL，而 Inkfrost 需要 4.1 版</translation></message>
<message><source>This export is written from Unity's documentation, and tested without Unity.</source><translation>此导出依据 Unity 的文档编写，测试时未使用 Unity。</translation></message>
<message><source>This is a new stage, and %1 is left as it was saved.</source><translation>这是一个新舞台，%1 保持保存时的样子。</translation></message>
<message><source>This is the one model whose slots, pose and masks the other panels edit</source><translation>其他面板编辑的就是这个模型的材质槽、姿势和遮罩</translation></message>
<message><source>This material cannot be drawn: %1</source><translation>无法绘制此材质：%1</translation></message>
<message><source>This material has no ramp to paint. Add a Ramp Lighting node, or choose a toon preset.</source><translation>此材质没有可绘制的色带。请添加“色带光照”节点，或选择卡通预设。</translation></message>
<message><source>This material has no ramp yet. Add a Ramp Lighting node to paint its light.</source><translation>此材质还没有色带。添加“色带光照”节点即可绘制光照。</translation></message>
<message><source>This model has one slot. A model with several materials has a slot for each.</source><translation>此模型只有一个材质槽。有多个材质的模型，每个材质各有一个槽。</translation></message>
<message><source>This model is too large for masks.</source><translation>此模型太大，无法使用遮罩。</translation></message>
<message><source>This row is for:</source><translation>此行用于：</translation></message>
<message><source>This target has no mesh with room for its UVs, so it reads as unpainted.</source><translation>此目标的网格没有位置存放它的 UV，因此视为未绘制。</translation></message>
<message><source>This target has no tessellation stage, so the mesh is neither split by distance nor rounded. Turn on Subdivide to give the offset more vertices.</source><translation>此目标没有曲面细分阶段，网格既不按距离细分也不变圆。打开“细分”可为偏移提供更多顶点。</translation></message>
<message><source>This variant has its own value here.</source><translation>此变体在这里有自己的值。</translation></message>
<message><source>This variant has its own value here. Click to follow the base again.</source><translation>此变体在这里有自己的值。点击可重新跟随基础材质。</translation></message>
<message><source>This version does not know that node or port.</source><translation>此版本不认识该节点或接口。</translation></message>
<message><source>Threads per metre.</source><translation>每米的纱线数。</translation></message>
<message><source>Three-Quarter</source><translation>四分之三侧</translation></message>
<message><source>Three-tone cel</source><translation>三色赛璐璐</translation></message>
<message><source>Threshold</source><translation>阈值</translation></message>
<message><source>Through the ramp</source><translation>经过色带</translation></message>
<message><source>Tidy</source><translation>整理</translation></message>
<message><source>Tiles, turns and scrolls texture coordinates.</source><translation>平铺、旋转和滚动贴图坐标。</translation></message>
<message><source>Tiling</source><translation>平铺</translation></message>
<message><source>Tilt</source><translation>倾斜</translation></message>
<message><source>Time</source><translation>时间</translation></message>
<message><source>Tint</source><translation>着色</translation></message>
<message><source>Tint by vertex colours</source><translation>按顶点色着色</translation></message>
<message><source>Tints the inside of the silhouette, which rounds out skin and cloth.</source><translation>为轮廓内侧着色，使皮肤和布料更圆润。</translation></message>
<message><source>Tip (X)</source><translation>俯仰 (X)</translation></message>
<message><source>To</source><translation>到</translation></message>
<message><source>To High</source><translation>输出上限</translation></message>
<message><source>To Low</source><translation>输出下限</translation></message>
<message><source>Tolerance</source><translation>容差</translation></message>
<message><source>Tone</source><translation>色调</translation></message>
<message><source>Tones</source><translation>色调</translation></message>
<message><source>Toon</source><translation>卡通</translation></message>
<message><source>Toon Highlight</source><translation>卡通高光</translation></message>
<message><source>Toon Metal</source><translation>卡通金属</translation></message>
<message><source>Toon snow</source><translation>卡通雪</translation></message>
<message><source>Tooniness</source><translation>卡通程度</translation></message>
<message><source>Top</source><translation>上</translation></message>
<message><source>Touch a shadow with a colour, and all that is lit as much takes that colour. [ and ] change the size.</source><translation>用某种颜色点一下阴影，受光程度相同的地方都会变成该颜色。用 [ 和 ] 调节大小。</translation></message>
<message><source>Toward the eye.</source><translation>朝向视点。</translation></message>
<message><source>Toward the light.</source><translation>朝向灯光。</translation></message>
<message><source>Toward where the snow comes from. You can drag it in the viewport.</source><translation>朝向来雪的方向。可在视口中拖动。</translation></message>
<message><source>Transform UV</source><translation>变换 UV</translation></message>
<message><source>Transparency</source><translation>透明方式</translation></message>
<message><source>Transparent background</source><translation>透明背景</translation></message>
<message><source>Triplanar Texture</source><translation>三向贴图</translation></message>
<message><source>Try the sweep</source><translation>试看扫光</translation></message>
<message><source>Turn (Y)</source><translation>转向 (Y)</translation></message>
<message><source>Turn Models</source><translation>旋转模型</translation></message>
<message><source>Turn Shading into a Ramp</source><translation>把明暗转为色带</translation></message>
<message><source>Turn every colour round the colour wheel</source><translation>让每种颜色沿色环转动</translation></message>
<message><source>Turn off the face's shadow casting in the engine.</source><translation>请在引擎中关闭脸部的投影。</translation></message>
<message><source>Turn the model</source><translation>旋转模型</translation></message>
<message><source>Turn the ramp into equal flat bands</source><translation>把色带变成等宽的平涂色阶</translation></message>
<message><source>Turn this off for tiles, so that there is no ink between them</source><translation>用于地砖时请关闭，砖之间就不会有墨线</translation></message>
<message><source>Turns about the texture's middle.</source><translation>绕贴图中心旋转。</translation></message>
<message><source>Turns any number into a colour along a ramp.</source><translation>把任意数值变成色带上的颜色。</translation></message>
<message><source>Turns the colour wheel.</source><translation>转动色环。</translation></message>
<message><source>Turns the pattern.</source><translation>旋转纹样。</translation></message>
<message><source>Turntable</source><translation>转台</translation></message>
<message><source>Twice the view</source><translation>视图的两倍</translation></message>
<message><source>Two Tone</source><translation>双色</translation></message>
<message><source>Two Tone, Per Vertex</source><translation>双色，逐顶点</translation></message>
<message><source>Two colours chosen at each vertex and blended between, inside a hull outline.</source><translation>在每个顶点从两种颜色中选一种并在其间过渡，外加外壳描边。</translation></message>
<message><source>Two layers of shade, and a ring of shine that breaks into locks.</source><translation>两层阴影，加一圈分成发束的高光。</translation></message>
<message><source>Two-sided</source><translation>双面</translation></message>
<message><source>Two-tone cel</source><translation>双色赛璐璐</translation></message>
<message><source>Type</source><translation>类型</translation></message>
<message><source>Type part of a name, or what you want to do</source><translation>输入名称的一部分，或你想做的事</translation></message>
<message><source>U</source><translation>U</translation></message>
<message><source>U as red and V as green.</source><translation>U 为红色，V 为绿色。</translation></message>
<message><source>UV</source><translation>UV</translation></message>
<message><source>UV 2</source><translation>UV 2</translation></message>
<message><source>UV 3</source><translation>UV 3</translation></message>
<message><source>UV sets and transforms</source><translation>UV 集与变换</translation></message>
<message><source>UVs</source><translation>UV</translation></message>
<message><source>Under the trees</source><translation>树荫下</translation></message>
<message><source>Underwater</source><translation>水下</translation></message>
<message><source>Undo</source><translation>撤销</translation></message>
<message><source>Undo Stroke</source><translation>撤销笔画</translation></message>
<message><source>Undo brings back %1 with its slots' materials.</source><translation>撤销可找回 %1 及其各材质槽的材质。</translation></message>
<message><source>Ungroup</source><translation>解散节点组</translation></message>
<message><source>Unit length of A + B</source><translation>A + B 归一化</translation></message>
<message><source>Units</source><translation>单位</translation></message>
<message><source>Unity (URP)</source><translation>Unity（URP）</translation></message>
<message><source>Unity (built-in pipeline)</source><translation>Unity（内置管线）</translation></message>
<message><source>Unity's own falloff is used, matched at the middle of a sample's model. A lamp is never the main light.</source><translation>使用 Unity 自己的衰减，在示例模型的中心处对齐。点光和聚光不会成为主光。</translation></message>
<message><source>Unlit</source><translation>无光照</translation></message>
<message><source>Unsaved work could not be recovered after a crash.
%1</source><translation>崩溃后无法恢复未保存的工作。
%1</translation></message>
<message><source>Untitled</source><translation>未命名</translation></message>
<message><source>Up the object</source><translation>沿物体向上</translation></message>
<message><source>Up the texture</source><translation>沿贴图纵向</translation></message>
<message><source>Up.</source><translation>纵向。</translation></message>
<message><source>Use %1 Stage</source><translation>使用“%1”舞台</translation></message>
<message><source>Use &amp;Main Colours</source><translation>使用主色(&amp;M)</translation></message>
<message><source>Use Shelf Ramp</source><translation>使用收藏的色带</translation></message>
<message><source>Use another ramp</source><translation>使用另一条色带</translation></message>
<message><source>Use the lights, background and ground of the %1 stage</source><translation>使用“%1”舞台的灯光、背景和地面</translation></message>
<message><source>Use the material of all the slots that have none of their own</source><translation>使用所有没有自己材质的槽所共用的材质</translation></message>
<message><source>Use the picture on the clipboard</source><translation>使用剪贴板中的图片</translation></message>
<message><source>Used by every slot with no material of its own</source><translation>用于每个没有自己材质的槽</translation></message>
<message><source>Uses the shared material, %1</source><translation>使用共用材质：%1</translation></message>
<message><source>V</source><translation>V</translation></message>
<message><source>VRM expressions</source><translation>VRM 表情</translation></message>
<message><source>Value</source><translation>值</translation></message>
<message><source>Value, in percent</source><translation>明度（百分比）</translation></message>
<message><source>Variant %1</source><translation>变体 %1</translation></message>
<message><source>Vector</source><translation>向量</translation></message>
<message><source>Vector Math</source><translation>向量运算</translation></message>
<message><source>Vein scale</source><translation>裂纹密度</translation></message>
<message><source>Vein width</source><translation>裂纹宽度</translation></message>
<message><source>Vertex Colour</source><translation>顶点色</translation></message>
<message><source>Vertex Mask</source><translation>顶点遮罩</translation></message>
<message><source>Vertex Tint</source><translation>顶点着色</translation></message>
<message><source>Vertex colours that tint the model's colour. Automatic keeps them unless this graph reads them itself.</source><translation>为模型颜色着色的顶点色。“自动”会保留它们，除非此节点图自己读取顶点色。</translation></message>
<message><source>View</source><translation>视线</translation></message>
<message><source>Viewport</source><translation>视口</translation></message>
<message><source>Vinyl Toy</source><translation>搪胶玩具</translation></message>
<message><source>Warm terminator</source><translation>暖色交界线</translation></message>
<message><source>Wave</source><translation>波动</translation></message>
<message><source>Weather</source><translation>天气</translation></message>
<message><source>Weather and air</source><translation>天气与大气</translation></message>
<message><source>Weave</source><translation>织纹</translation></message>
<message><source>Wet colour</source><translation>湿痕颜色</translation></message>
<message><source>What Alpha does: nothing, make holes, or show what is behind. The model's own is under Model Alpha.</source><translation>不透明度的作用：无、镂空，或透出后面的东西。模型自带的见“模型透明度”。</translation></message>
<message><source>What becomes of each part of the material, with the greatest losses first</source><translation>材质各部分导出后的情况，损失最大的排在前面</translation></message>
<message><source>What dragging on the strip does</source><translation>在色条上拖动的作用</translation></message>
<message><source>What happens</source><translation>情况</translation></message>
<message><source>What is drawn. A material has one.</source><translation>最终绘制的内容。每个材质有一个。</translation></message>
<message><source>What it gives until it is painted, and what painting starts from.</source><translation>绘制之前给出的值，也是绘制的起点。</translation></message>
<message><source>What it gives while no texture is set.</source><translation>未设置贴图时给出的值。</translation></message>
<message><source>What lies beyond the image.</source><translation>图像范围之外的内容。</translation></message>
<message><source>What lies beyond the model's own textures.</source><translation>模型自带贴图范围之外的内容。</translation></message>
<message><source>What the Parameters panel, the command line and game engines call it</source><translation>“参数”面板、命令行和游戏引擎对它的称呼</translation></message>
<message><source>What the brush and the fills paint: 0 is black, and 1 white</source><translation>画笔和填充所画的值：0 为黑，1 为白</translation></message>
<message><source>What the left button paints. The right one paints the other.</source><translation>左键画的内容。右键画另一种。</translation></message>
<message><source>What the look is for. The Library shows and searches it.</source><translation>此外观的用途。材质库会显示并搜索它。</translation></message>
<message><source>What the metal mirrors, from the ground on the left to the sky on the right.</source><translation>金属映出的景物，左端为地面，右端为天空。</translation></message>
<message><source>What to look in. Wire Base Colour here.</source><translation>在其中查找。在此连入“基础色”。</translation></message>
<message><source>What to work out per vertex.</source><translation>要逐顶点计算的内容。</translation></message>
<message><source>What to work out.</source><translation>要做的运算。</translation></message>
<message><source>What to work out. The sine is of radians.</source><translation>要做的运算。正弦以弧度计。</translation></message>
<message><source>Wheel</source><translation>滚轮</translation></message>
<message><source>Where a drag of the slider ends. Numbers beyond it can still be typed.</source><translation>拖动滑块的终点。仍可输入超出范围的数。</translation></message>
<message><source>Where it shows: wire a texture or another mask here.</source><translation>显现的位置：在此连入贴图或其他遮罩。</translation></message>
<message><source>Where it stands</source><translation>它所在的位置</translation></message>
<message><source>Where on the front of the head it counts. Wire a mask here to keep it off the hair.</source><translation>在头部正面的哪些位置生效。在此连入遮罩可避开头发。</translation></message>
<message><source>Where snow lies and how deep. Wire Cover and Normal to Snow Shading, and Offset to the Output.</source><translation>雪积在哪里、有多深。把“覆盖”和“法线”连到“积雪着色”，把“偏移”连到“输出”。</translation></message>
<message><source>Where the Face Is</source><translation>脸的位置</translation></message>
<message><source>Where the edge falls.</source><translation>边界所在的位置。</translation></message>
<message><source>Where the fade to the next stop is half done</source><translation>向下一个色标过渡到一半的位置</translation></message>
<message><source>Where the light is, in metres</source><translation>灯的位置，以米计</translation></message>
<message><source>Where the material is going</source><translation>材质的去处</translation></message>
<message><source>Where the pixel is, for patterns that belong to the paper and not to the model.</source><translation>像素的位置，用于属于纸面而不属于模型的纹样。</translation></message>
<message><source>Where the selected stop is, from shadow (0) to light (1)</source><translation>所选色标的位置，从暗部（0）到亮部（1）</translation></message>
<message><source>Where the snow is.</source><translation>有雪的位置。</translation></message>
<message><source>Where to read. Unwired, it is the mesh's own UV.</source><translation>读取的位置。未连线时用网格自带的 UV。</translation></message>
<message><source>Where to read. Unwired, the pattern sticks to the object and needs no UVs.</source><translation>读取的位置。未连线时纹样附着在物体上，不需要 UV。</translation></message>
<message><source>Whether cast shadows take the ramp's shadow colour, or leave only the ambient.</source><translation>投影是取色带的暗部颜色，还是只留下环境光。</translation></message>
<message><source>Whether each of the model's own textures has its own UV set and transform, or all lie as its base texture does.</source><translation>模型自带的贴图是各用各的 UV 集和变换，还是都与基础贴图相同。</translation></message>
<message><source>Whether the line ignores the lights, fades as they do, or is lit as a matte surface.</source><translation>线条是不受灯光影响、随灯光变暗，还是像哑光表面那样受光。</translation></message>
<message><source>Whether the marks belong to the page or to the model.</source><translation>纹样属于纸面还是属于模型。</translation></message>
<message><source>Whether the model's own textures blend between their pixels.</source><translation>模型自带的贴图是否在像素之间平滑过渡。</translation></message>
<message><source>Whether the ramp's left end is the terminator (N·L), or the point that faces away from the light (half-Lambert).</source><translation>色带左端是明暗交界线（N·L），还是完全背光的点（半兰伯特）。</translation></message>
<message><source>Which of this material's ramps to edit</source><translation>要编辑此材质的哪条色带</translation></message>
<message><source>Which row of the ramp: 0 is the first and 1 the last. Wire a mask here to give parts their own.</source><translation>使用色带的哪一行：0 为第一行，1 为最后一行。在此连入遮罩可让各部位各用一行。</translation></message>
<message><source>Which screentone each brightness gets.</source><translation>每种亮度使用哪种网点。</translation></message>
<message><source>Which side it is on: 0° in front of the model, ±180° behind</source><translation>它在哪一侧：0° 在模型正前方，±180° 在背后</translation></message>
<message><source>Which sides of the faces are drawn while Two-sided is off. Automatic keeps the model's unless this material blends.</source><translation>“双面”关闭时绘制面的哪一侧。“自动”会保留模型的设置，除非此材质使用混合。</translation></message>
<message><source>White Gives</source><translation>白色对应</translation></message>
<message><source>White gets the ring of shine, and is no part of the face.</source><translation>白色处有高光环，且不属于脸部。</translation></message>
<message><source>White has no outline.</source><translation>白色处没有描边。</translation></message>
<message><source>White in the open, and darker in folds</source><translation>开阔处为白色，褶皱里较暗</translation></message>
<message><source>White shows through hair.</source><translation>白色处可透过头发看到。</translation></message>
<message><source>White stays in shadow.</source><translation>白色处始终在阴影中。</translation></message>
<message><source>White stays lit longest, as the light swings from the front round by the object's +X. It is mirrored for the other side. Empty, the face is shaded as an upright cylinder.</source><translation>灯光从正面经物体的 +X 转过去时，白色处受光最久。另一侧取镜像。留空则把脸当作竖立的圆柱着色。</translation></message>
<message><source>White takes the ramp's Skin row.</source><translation>白色处使用色带的“Skin”行。</translation></message>
<message><source>Widen the brush by a step</source><translation>把画笔加大一档</translation></message>
<message><source>Width</source><translation>宽度</translation></message>
<message><source>Width Mask</source><translation>宽度遮罩</translation></message>
<message><source>Wind</source><translation>风</translation></message>
<message><source>Wind-blown drifts and ripples for open ground.</source><translation>用于开阔地面的风成雪丘和波纹。</translation></message>
<message><source>Wind-blown dunes for flat ground.</source><translation>用于平地的风成雪丘。</translation></message>
<message><source>Wire a Time node here to scroll.</source><translation>在此连入“时间”节点即可滚动。</translation></message>
<message><source>Wire an Outline node here.</source><translation>在此连入“描边”节点。</translation></message>
<message><source>Wire the graph</source><translation>连接节点图</translation></message>
<message><source>Wire this to a lighting node.</source><translation>把它连到光照节点。</translation></message>
<message><source>Wire this to a row, a width, a bias or any other mask.</source><translation>把它连到行、宽度、偏向或其他任何遮罩。</translation></message>
<message><source>Wire this to any lighting node, whose terminator then follows the map.</source><translation>把它连到任一光照节点，其明暗交界线就会跟随贴图。</translation></message>
<message><source>Wire this to any lighting node, whose terminator then follows the shapes.</source><translation>把它连到任一光照节点，其明暗交界线就会跟随所画的形状。</translation></message>
<message><source>Wire this to the Output to raise them.</source><translation>把它连到“输出”即可使它们隆起。</translation></message>
<message><source>Wire this to the Output.</source><translation>把它连到“输出”。</translation></message>
<message><source>Wobble</source><translation>抖动</translation></message>
<message><source>Wobble Scale</source><translation>抖动密度</translation></message>
<message><source>Work on another model, side by side</source><translation>并排处理另一个模型</translation></message>
<message><source>Works out all that feeds it once for each vertex, and blends the results across each triangle.</source><translation>对连入它的一切在每个顶点计算一次，再在三角形内插值。</translation></message>
<message><source>World Position</source><translation>世界位置</translation></message>
<message><source>World up</source><translation>世界向上</translation></message>
<message><source>Wrap A at B</source><translation>A 对 B 取余</translation></message>
<message><source>Wrap and filter modes</source><translation>环绕与过滤模式</translation></message>
<message><source>Write a copy of the material, and go on with this one</source><translation>写出材质的副本，并继续编辑当前这个</translation></message>
<message><source>Write the files. It asks before it replaces any that Inkfrost did not write.</source><translation>写入文件。替换非 Inkfrost 写入的文件之前会先询问。</translation></message>
<message><source>Writing…</source><translation>正在写入…</translation></message>
<message><source>X</source><translation>X</translation></message>
<message><source>X and Y.</source><translation>X 和 Y。</translation></message>
<message><source>X, Y and Z.</source><translation>X、Y 和 Z。</translation></message>
<message><source>X, Y and Z. Y is up.</source><translation>X、Y 和 Z。Y 向上。</translation></message>
<message><source>Y</source><translation>Y</translation></message>
<message><source>You have unsaved edits to it here. If you reload it, Undo brings them back.</source><translation>你在这里对它有未保存的修改。重新载入后，可用“撤销”找回。</translation></message>
<message><source>Your library already has %1. Replace it?</source><translation>你的材质库中已有 %1。要替换吗？</translation></message>
<message><source>Your own. Delete takes it off the shelf.</source><translation>你自己的。按 Delete 可取消收藏。</translation></message>
<message><source>Z</source><translation>Z</translation></message>
<message><source>Zoom</source><translation>缩放</translation></message>
<message><source>Zoom &amp;In</source><translation>放大(&amp;I)</translation></message>
<message><source>Zoom &amp;Out</source><translation>缩小(&amp;O)</translation></message>
<message><source>Zoom In</source><translation>放大</translation></message>
<message><source>Zoom Out</source><translation>缩小</translation></message>
<message><source>[ and ]</source><translation>[ 和 ]</translation></message>
<message><source>a UV</source><translation>UV</translation></message>
<message><source>a colour</source><translation>颜色</translation></message>
<message><source>a number</source><translation>数值</translation></message>
<message><source>a setting</source><translation>设置</translation></message>
<message><source>a vector</source><translation>向量</translation></message>
<message><source>add to the path</source><translation>添加路径点</translation></message>
<message><source>an MP4 needs ffmpeg, which is not installed. Install it, or save a GIF</source><translation>MP4 需要 ffmpeg，但未安装。请安装它，或保存为 GIF</translation></message>
<message><source>an outline</source><translation>描边</translation></message>
<message><source>and %1 more</source><translation>另有 %1 个</translation></message>
<message><source>another of the materials writes %1 too; export this one with --name</source><translation>另一个材质也会写入 %1；请用 --name 导出这一个</translation></message>
<message><source>approximated</source><translation>近似</translation></message>
<message><source>baked</source><translation>已烘焙</translation></message>
<message><source>brush the snow</source><translation>刷雪</translation></message>
<message><source>could not be saved: %1</source><translation>无法保存：%1</translation></message>
<message><source>default</source><translation>默认</translation></message>
<message><source>dropped</source><translation>已舍弃</translation></message>
<message><source>erase paint</source><translation>擦除绘制</translation></message>
<message><source>exact</source><translation>精确</translation></message>
<message><source>ffmpeg failed: %1</source><translation>ffmpeg 失败：%1</translation></message>
<message><source>fill it</source><translation>填充</translation></message>
<message><source>fill the mask</source><translation>填充遮罩</translation></message>
<message><source>fly</source><translation>飞行</translation></message>
<message><source>it is neither a model file (%1) nor a built-in mesh (%2)</source><translation>它既不是模型文件（%1），也不是内置网格（%2）</translation></message>
<message><source>it is no VRM. Export other models to gltf</source><translation>它不是 VRM。其他模型请导出为 gltf</translation></message>
<message><source>it is no binary glTF 2 file</source><translation>它不是二进制 glTF 2 文件</translation></message>
<message><source>it is open in another tab; close that first, or choose another name</source><translation>它已在另一个标签页中打开；请先关闭，或换一个名称</translation></message>
<message><source>it opens through Blender, which was not found. Install Blender, or set INKFROST_BLENDER to it, or export the model as glTF</source><translation>它需要通过 Blender 打开，但未找到 Blender。请安装 Blender，或把 INKFROST_BLENDER 指向它，或把模型导出为 glTF</translation></message>
<message><source>its material "%1" was left out: %2</source><translation>已略去其材质“%1”：%2</translation></message>
<message><source>its materials cannot be replaced: %1</source><translation>无法替换其材质：%1</translation></message>
<message><source>its rig is past the limits</source><translation>其骨骼超出限制</translation></message>
<message><source>k</source><translation>千</translation></message>
<message><source>line %1: %2</source><translation>第 %1 行：%2</translation></message>
<message><source>m</source><translation>米</translation></message>
<message><source>m/s</source><translation>米/秒</translation></message>
<message><source>move it</source><translation>移动</translation></message>
<message><source>move the light</source><translation>移动灯光</translation></message>
<message><source>nothing was written, because of %1</source><translation>因为 %1，未写入任何内容</translation></message>
<message><source>or drop your own model here</source><translation>或把你自己的模型拖到这里</translation></message>
<message><source>orbit</source><translation>环绕</translation></message>
<message><source>paint the light there</source><translation>绘制该处的光照</translation></message>
<message><source>paint the mask</source><translation>绘制遮罩</translation></message>
<message><source>pan</source><translation>平移</translation></message>
<message><source>pick the ramp's colour</source><translation>吸取色带的颜色</translation></message>
<message><source>picture</source><translation>图片</translation></message>
<message><source>put the tool down</source><translation>放下工具</translation></message>
<message><source>px</source><translation>像素</translation></message>
<message><source>reading it crashed, so it is probably damaged or cut off</source><translation>读取时崩溃，文件可能已损坏或不完整</translation></message>
<message><source>row %1 of %2</source><translation>第 %1 行，共 %2 行</translation></message>
<message><source>s</source><translation>秒</translation></message>
<message><source>select a model</source><translation>选择模型</translation></message>
<message><source>select a slot</source><translation>选择材质槽</translation></message>
<message><source>shader error in %1.glsl, line %2: %3</source><translation>%1.glsl 第 %2 行有着色器错误：%3</translation></message>
<message><source>size</source><translation>大小</translation></message>
<message><source>smudge it</source><translation>涂抹</translation></message>
<message><source>the %1 export needs a model</source><translation>%1 导出需要模型</translation></message>
<message><source>the GIF could not be made</source><translation>无法生成 GIF</translation></message>
<message><source>the GLES3 renderer</source><translation>GLES3 渲染器</translation></message>
<message><source>the editor needs a display. The commands in inkfrost --help do not.</source><translation>编辑器需要显示器。inkfrost --help 中的命令则不需要。</translation></message>
<message><source>the folder could not be made: %1</source><translation>无法创建文件夹：%1</translation></message>
<message><source>the model has too many separate or creased pieces to bake a texture for</source><translation>模型中分离或带折痕的部分太多，无法烘焙贴图</translation></message>
<message><source>the model passes GLB's limit of 4 GB</source><translation>模型超出 GLB 的 4 GB 上限</translation></message>
<message><source>the program that reads it stopped answering</source><translation>读取它的程序已无响应</translation></message>
<message><source>there is no export target called %1; there are %2</source><translation>没有名为 %1 的导出目标；可用的有 %2</translation></message>
<message><source>there is no such file</source><translation>没有这个文件</translation></message>
<message><source>this folder holds the presets that come with Inkfrost; choose another</source><translation>此文件夹存放 Inkfrost 自带的预设；请另选一个</translation></message>
<message><source>three blends sRGB numbers, and not in linear light as the stage does.</source><translation>three 混合的是 sRGB 数值，而不像此舞台那样在线性光下混合。</translation></message>
<message><source>three puts directional lights, and those that cast shadows, first. Another of the stage's lights is the sample's main one.</source><translation>three 把平行光和产生投影的灯排在前面。示例的主光是舞台上的另一盏灯。</translation></message>
<message><source>translated</source><translation>已转译</translation></message>
<message><source>unsaved</source><translation>未保存</translation></message>
<message><source>zoom</source><translation>缩放</translation></message>
<message><source>“%1” is a setting: it is fixed before drawing, so it takes no wire.</source><translation>“%1”是一项设置：它在绘制之前就已确定，不能连线。</translation></message>
<message><source>“%1” is not a number.</source><translation>“%1”不是数字。</translation></message>
<message><source>“%1” is not used here</source><translation>此处不使用“%1”</translation></message>
<message><source>“%1” is worked out for each vertex, and this wire needs pixels.</source><translation>“%1”逐顶点计算，而这条连线需要逐像素。</translation></message>
<message><source>“%1” takes %2, and this wire carries %3.</source><translation>“%1”接收%2，而这条连线传递的是%3。</translation></message></context></TS>
