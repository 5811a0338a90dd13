<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>BattleMaps</name>
    <message>
        <source>Ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>十字</translation>
    </message>
    <message>
        <source>Rhombus</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Chequers</source>
        <translation>棋盘格</translation>
    </message>
    <message>
        <source>Rice Field</source>
        <translation>田字</translation>
    </message>
    <message>
        <source>Four Islands</source>
        <translation>四岛</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>梯子</translation>
    </message>
    <message>
        <source>Big Heart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>金字塔</translation>
    </message>
    <message>
        <source>Nested Frames</source>
        <translation>回字</translation>
    </message>
    <message>
        <source>Bow Tie</source>
        <translation>领结</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>笑脸</translation>
    </message>
</context>
<context>
    <name>DealOptions</name>
    <message>
        <source>Rows of a rectangular board (9).</source>
        <translation>矩形棋盘的行数（9）。</translation>
    </message>
    <message>
        <source>Columns of a rectangular board (16).</source>
        <translation>矩形棋盘的列数（16）。</translation>
    </message>
    <message>
        <source>Deal the “?” cells of this .link file instead.</source>
        <translation>改为向此 .link 文件中的“?”格发牌。</translation>
    </message>
    <message>
        <source>Kinds of tile (one for every four tiles, at most 36).</source>
        <translation>图案种类数（每四张一种，最多 36 种）。</translation>
    </message>
    <message>
        <source>How tiles slide: %1.</source>
        <translation>牌的移动方式：%1。</translation>
    </message>
    <message>
        <source>Whether paths may go round the outside: %1.</source>
        <translation>连线能否绕过棋盘外侧：%1。</translation>
    </message>
    <message>
        <source>The same seed gives the same deal (random).</source>
        <translation>相同的种子发出相同的牌局（随机）。</translation>
    </message>
    <message>
        <source>Start from a timed preset: %1.</source>
        <translation>以限时的预设难度为基础：%1。</translation>
    </message>
    <message>
        <source>A level of the journey.</source>
        <translation>闯关中的一关。</translation>
    </message>
    <message>
        <source>The daily board of a date: YYYY-MM-DD, or “today”.</source>
        <translation>某一天的每日牌局：YYYY-MM-DD 或“today”。</translation>
    </message>
    <message>
        <source>The game with this game code.</source>
        <translation>此牌局代码对应的牌局。</translation>
    </message>
    <message>
        <source>--%1 cannot be used with --%2.</source>
        <translation>--%1 不能与 --%2 同时使用。</translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0 to 2⁶⁴ − 1, not “%1”.</source>
        <translation>--seed 须为 0 到 2⁶⁴ − 1 的整数，不能是“%1”。</translation>
    </message>
    <message>
        <source>--daily takes YYYY-MM-DD or “today”, not “%1”.</source>
        <translation>--daily 须为 YYYY-MM-DD 或“today”，不能是“%1”。</translation>
    </message>
    <message>
        <source>Game code: %1</source>
        <translation>牌局代码：%1</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>种子：%1</translation>
    </message>
</context>
<context>
    <name>Dispatcher</name>
    <message>
        <source>Link and Gomoku without a display.</source>
        <translation>无需图形界面的连连看和五子棋。</translation>
    </message>
    <message>
        <source>A command is needed: %1.</source>
        <translation>需要一个命令：%1。</translation>
    </message>
    <message>
        <source>Unknown command “%1”. The commands are: %2.</source>
        <translation>未知的命令“%1”。可用的有：%2。</translation>
    </message>
    <message>
        <source>[options]</source>
        <translation>[选项]</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>多余的参数“%1”。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
</context>
<context>
    <name>GomokuWords</name>
    <message>
        <source>the game is over</source>
        <translation>对局已结束</translation>
    </message>
    <message>
        <source>the point is occupied</source>
        <translation>该点已有棋子</translation>
    </message>
    <message>
        <source>only Renju allows a pass</source>
        <translation>只有连珠可以停一手</translation>
    </message>
    <message>
        <source>freestyle (the default), standard, renju, caro or caro-overline.</source>
        <translation>freestyle（无禁手，默认）、standard、renju（连珠）、caro 或 caro-overline。</translation>
    </message>
    <message>
        <source>The board&apos;s size, from 9 to 22. The default is 15.</source>
        <translation>棋盘路数，9 到 22。默认为 15。</translation>
    </message>
    <message>
        <source>“%1” is not a point such as h8.</source>
        <translation>“%1”不是 h8 这样的坐标。</translation>
    </message>
    <message>
        <source>%2 is off the %1×%1 board.</source>
        <translation>%2 不在 %1×%1 的棋盘上。</translation>
    </message>
    <message>
        <source>Move %1, %2, cannot be played: %3.</source>
        <translation>第 %1 手 %2 不能下：%3。</translation>
    </message>
    <message>
        <source>The text is longer than a million characters.</source>
        <translation>文本超过了一百万个字符。</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>对局已经结束。</translation>
    </message>
    <message>
        <source>Points such as h8i9g7, with -- for a pass. - reads standard input.</source>
        <translation>h8i9g7 这样的坐标，-- 表示停一手。- 表示读取标准输入。</translation>
    </message>
    <message>
        <source>Judge and solve Gomoku positions, and play matches between engines.</source>
        <translation>判定和求解五子棋局面，或让引擎对局。</translation>
    </message>
    <message>
        <source>Say who has won, or whose move it is.</source>
        <translation>说明谁赢了，或轮到谁下。</translation>
    </message>
    <message>
        <source>List Black&apos;s forbidden points in Renju.</source>
        <translation>列出连珠中黑方的禁手点。</translation>
    </message>
    <message>
        <source>Find a forced win for the colour to move.</source>
        <translation>为行棋方寻找必胜下法。</translation>
    </message>
    <message>
        <source>How long it may take. The default is 5000.</source>
        <translation>最多可用的毫秒数。默认为 5000。</translation>
    </message>
    <message>
        <source>Only wins of that kind count, and “none” says that there is none.</source>
        <translation>只找这一类胜法，“none”表示不存在。</translation>
    </message>
    <message>
        <source>How many threads search. The default is 1.</source>
        <translation>搜索用的线程数。默认为 1。</translation>
    </message>
    <message>
        <source>--%1 takes KEY=VALUE, not “%2”.</source>
        <translation>--%1 需要 KEY=VALUE，而不是“%2”。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>There is no opening in it.</source>
        <translation>其中没有开局。</translation>
    </message>
    <message>
        <source>--swap2 and --openings cannot be used together.</source>
        <translation>--swap2 和 --openings 不能同时使用。</translation>
    </message>
    <message>
        <source>Engine %1 (%2) cannot be started</source>
        <translation>引擎 %1（%2）无法启动</translation>
    </message>
    <message>
        <source>Engine %1 (%2) crashed</source>
        <translation>引擎 %1（%2）崩溃了</translation>
    </message>
    <message>
        <source>Engine %1 (%2) ran out of time</source>
        <translation>引擎 %1（%2）超时了</translation>
    </message>
    <message>
        <source>Engine %1 (%2) flooded its output</source>
        <translation>引擎 %1（%2）输出过多</translation>
    </message>
    <message>
        <source>Engine %1 (%2) moved illegally</source>
        <translation>引擎 %1（%2）下了不合规则的棋</translation>
    </message>
    <message>
        <source>Engine %1 (%2) refused the game</source>
        <translation>引擎 %1（%2）拒绝了对局</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>engine %1 wins as black</source>
        <translation>引擎 %1 执黑胜</translation>
    </message>
    <message>
        <source>engine %1 wins as white</source>
        <translation>引擎 %1 执白胜</translation>
    </message>
    <message>
        <source>[%1/%2 %3] Game %4: %5. %6</source>
        <translation>[%1/%2 %3] 第 %4 局：%5。%6</translation>
    </message>
    <message>
        <source>Play two Gomocup engines against each other.</source>
        <translation>让两个 Gomocup 引擎对局。</translation>
    </message>
    <message>
        <source>The command that starts the first engine. The score is this one&apos;s.</source>
        <translation>启动第一个引擎的命令。得分按这一方计。</translation>
    </message>
    <message>
        <source>The command that starts the second engine.</source>
        <translation>启动第二个引擎的命令。</translation>
    </message>
    <message>
        <source>One opening a line, such as h8i9g7. Each is played with both colours.</source>
        <translation>每行一个开局，如 h8i9g7。每个开局双方各执黑一次。</translation>
    </message>
    <message>
        <source>The engines open each game by Swap2.</source>
        <translation>每局由引擎按 Swap2 开局。</translation>
    </message>
    <message>
        <source>How many games. The default is two for each opening.</source>
        <translation>对局数。默认每个开局两局。</translation>
    </message>
    <message>
        <source>Time for a move. The default is 200, or 60000 with --nodes.</source>
        <translation>每手的毫秒数。默认为 200，使用 --nodes 时为 60000。</translation>
    </message>
    <message>
        <source>Nodes for a move, sent as INFO max_node.</source>
        <translation>每手的节点数，以 INFO max_node 发送。</translation>
    </message>
    <message>
        <source>How late a move may be before it loses. The default is 1000.</source>
        <translation>一手超时多少毫秒才判负。默认为 1000。</translation>
    </message>
    <message>
        <source>A game of this many moves is a draw.</source>
        <translation>下到这么多手就算和棋。</translation>
    </message>
    <message>
        <source>How many games are played at once. The default is 1.</source>
        <translation>同时进行的对局数。默认为 1。</translation>
    </message>
    <message>
        <source>Sends INFO KEY VALUE to both engines.</source>
        <translation>向两个引擎发送 INFO KEY VALUE。</translation>
    </message>
    <message>
        <source>The same, to the first engine.</source>
        <translation>同上，只发给第一个引擎。</translation>
    </message>
    <message>
        <source>The same, to the second engine.</source>
        <translation>同上，只发给第二个引擎。</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 须为 %2 到 %3 的整数，不能是“%4”。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>Try “%1 --help”.</source>
        <translation>请参阅“%1 --help”。</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>The results cannot be written.</source>
        <translation>无法写出结果。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 须为 %2 之一，不能是“%3”。</translation>
    </message>
    <message>
        <source>The output is not text. Send it to a file, with &gt; NAME.</source>
        <translation>输出的不是文本。请用 &gt; 文件名 把它写入文件。</translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message>
        <source>First Steps</source>
        <translation>初试身手</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>钻石</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Crescent Moon</source>
        <translation>新月</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>蘑菇</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>小鱼</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>踏脚石</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>小猫</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>小屋</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>茶壶</translation>
    </message>
    <message>
        <source>Old Coin</source>
        <translation>铜钱</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>灯笼</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>四合院</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>群山</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>宝塔</translation>
    </message>
    <message>
        <source>Icicles</source>
        <translation>冰凌</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>热气球</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>旗帜</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Sailing Boat</source>
        <translation>帆船</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>鲸鱼</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>沙漏</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Bow</source>
        <translation>蝴蝶结</translation>
    </message>
    <message>
        <source>City Gate</source>
        <translation>城门</translation>
    </message>
    <message>
        <source>Sweet</source>
        <translation>糖果</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>乌龟</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>松树</translation>
    </message>
    <message>
        <source>Vase</source>
        <translation>花瓶</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>闪电</translation>
    </message>
    <message>
        <source>Two Koi</source>
        <translation>双鲤</translation>
    </message>
    <message>
        <source>Cavern</source>
        <translation>溶洞</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>风车</translation>
    </message>
    <message>
        <source>Moon Gate</source>
        <translation>月洞门</translation>
    </message>
    <message>
        <source>Lattice Window</source>
        <translation>花窗</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>Lotus</source>
        <translation>莲花</translation>
    </message>
    <message>
        <source>Folding Fan</source>
        <translation>折扇</translation>
    </message>
    <message>
        <source>Swallow</source>
        <translation>燕子</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>玉兔</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>大象</translation>
    </message>
    <message>
        <source>Great Wall</source>
        <translation>长城</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>龙</translation>
    </message>
    <message>
        <source>Acorn</source>
        <translation>橡果</translation>
    </message>
    <message>
        <source>Alarm Clock</source>
        <translation>闹钟</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>船锚</translation>
    </message>
    <message>
        <source>Bamboo Shoot</source>
        <translation>竹笋</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>蝙蝠</translation>
    </message>
    <message>
        <source>Bell Tower</source>
        <translation>钟楼</translation>
    </message>
    <message>
        <source>Birdcage</source>
        <translation>鸟笼</translation>
    </message>
    <message>
        <source>Bronze Ding</source>
        <translation>铜鼎</translation>
    </message>
    <message>
        <source>Chinese Knot</source>
        <translation>中国结</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>螃蟹</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>仙鹤</translation>
    </message>
    <message>
        <source>Double Happiness</source>
        <translation>双喜</translation>
    </message>
    <message>
        <source>Dragon Palace</source>
        <translation>龙宫</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>大鼓</translation>
    </message>
    <message>
        <source>Firecrackers</source>
        <translation>鞭炮</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>萤火虫</translation>
    </message>
    <message>
        <source>Forbidden City</source>
        <translation>紫禁城</translation>
    </message>
    <message>
        <source>Heavenly Palace</source>
        <translation>天宫</translation>
    </message>
    <message>
        <source>Ice Palace</source>
        <translation>冰宫</translation>
    </message>
    <message>
        <source>Iceberg</source>
        <translation>冰山</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>冰屋</translation>
    </message>
    <message>
        <source>Jade Rabbit</source>
        <translation>玉兔</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>水母</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>风筝</translation>
    </message>
    <message>
        <source>Little Gate</source>
        <translation>小门</translation>
    </message>
    <message>
        <source>Lucky Cloud</source>
        <translation>祥云</translation>
    </message>
    <message>
        <source>Manta</source>
        <translation>魔鬼鱼</translation>
    </message>
    <message>
        <source>Maple Leaf</source>
        <translation>枫叶</translation>
    </message>
    <message>
        <source>Misty Peaks</source>
        <translation>云雾山</translation>
    </message>
    <message>
        <source>Mittens</source>
        <translation>手套</translation>
    </message>
    <message>
        <source>Opera Mask</source>
        <translation>脸谱</translation>
    </message>
    <message>
        <source>Padlock</source>
        <translation>挂锁</translation>
    </message>
    <message>
        <source>Paper Umbrella</source>
        <translation>油纸伞</translation>
    </message>
    <message>
        <source>Peach</source>
        <translation>仙桃</translation>
    </message>
    <message>
        <source>Pearl</source>
        <translation>珍珠</translation>
    </message>
    <message>
        <source>Peekaboo</source>
        <translation>躲猫猫</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>凤凰</translation>
    </message>
    <message>
        <source>Sluice</source>
        <translation>水闸</translation>
    </message>
    <message>
        <source>Snowball</source>
        <translation>雪球</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>雪花</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>雪人</translation>
    </message>
    <message>
        <source>Starfish</source>
        <translation>海星</translation>
    </message>
    <message>
        <source>Sundial</source>
        <translation>日晷</translation>
    </message>
    <message>
        <source>Sunken Ship</source>
        <translation>沉船</translation>
    </message>
    <message>
        <source>Treasure Chest</source>
        <translation>宝箱</translation>
    </message>
    <message>
        <source>Twin Towers</source>
        <translation>双塔</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>瀑布</translation>
    </message>
</context>
<context>
    <name>LinkCommands</name>
    <message>
        <source>A .link board, or - for standard input.</source>
        <translation>.link 棋盘文件，- 表示标准输入。</translation>
    </message>
    <message>
        <source>Milliseconds to search for (%1).</source>
        <translation>搜索的毫秒数（%1）。</translation>
    </message>
    <message>
        <source>Write the moves that clear the board here.</source>
        <translation>把消完棋盘的步骤写入此文件。</translation>
    </message>
    <message>
        <source>Link: deal, solve and play boards.</source>
        <translation>连连看：发牌、求解、游玩。</translation>
    </message>
    <message>
        <source>Print a board that can be cleared.</source>
        <translation>输出一个能消完的棋盘。</translation>
    </message>
    <message>
        <source>Print every pair that can be linked.</source>
        <translation>输出所有能连上的牌对。</translation>
    </message>
    <message>
        <source>Print “solvable” and the moves, or “unsolvable”, or “unknown”.</source>
        <translation>输出“solvable”及步骤，或“unsolvable”，或“unknown”。</translation>
    </message>
    <message>
        <source>Print “safe MOVE”, “unproven MOVE” or “lost”.</source>
        <translation>输出“safe MOVE”、“unproven MOVE”或“lost”。</translation>
    </message>
    <message>
        <source>Play in the terminal.</source>
        <translation>在终端中游玩。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>无法写入文件：%1</translation>
    </message>
    <message>
        <source>The board is already clear.</source>
        <translation>棋盘已经消完了。</translation>
    </message>
    <message>
        <source>The moves come from standard input, so the layout must be a file.</source>
        <translation>操作要从标准输入读取，所以布局必须是文件。</translation>
    </message>
</context>
<context>
    <name>LinkFile</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>The file is larger than 1 MiB, which is too large for a Link board.</source>
        <translation>文件超过 1 MiB，不可能是连连看棋盘。</translation>
    </message>
    <message>
        <source>The file is not in UTF-8. Save it as UTF-8 in a text editor.</source>
        <translation>这个文件不是 UTF-8 编码。请用文本编辑器将它另存为 UTF-8。</translation>
    </message>
</context>
<context>
    <name>LinkText</name>
    <message>
        <source>No shift</source>
        <translation>不移动</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>Split up and down</source>
        <translation>上下分离</translation>
    </message>
    <message>
        <source>Split left and right</source>
        <translation>左右分离</translation>
    </message>
    <message>
        <source>Gather from top and bottom</source>
        <translation>上下集中</translation>
    </message>
    <message>
        <source>Gather from the sides</source>
        <translation>左右集中</translation>
    </message>
    <message>
        <source>Top left, bottom right</source>
        <translation>上左下右</translation>
    </message>
    <message>
        <source>Left down, right up</source>
        <translation>左下右上</translation>
    </message>
    <message>
        <source>Outward</source>
        <translation>向外扩散</translation>
    </message>
    <message>
        <source>Inward</source>
        <translation>向内集中</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>The board has no rows.</source>
        <translation>棋盘没有任何一行。</translation>
    </message>
    <message>
        <source>Too many rows. A board is at most %1×%1.</source>
        <translation>行数过多。棋盘最大为 %1×%1。</translation>
    </message>
    <message>
        <source>Too many columns. A board is at most %1×%1.</source>
        <translation>列数过多。棋盘最大为 %1×%1。</translation>
    </message>
    <message>
        <source>This row has a length of %1, but the first row has %2.</source>
        <translation>这一行有 %1 格，而第一行有 %2 格。</translation>
    </message>
    <message>
        <source>Kind %1 has an odd number of tiles (%2).</source>
        <translation>图案 %1 的牌数是奇数（%2）。</translation>
    </message>
    <message>
        <source>“?” belongs in a layout. Deal the layout to get a board.</source>
        <translation>“?”只能用于布局。请先按布局发牌，得到棋盘。</translation>
    </message>
    <message>
        <source>Unknown key “%1”.</source>
        <translation>未知的键“%1”。</translation>
    </message>
    <message>
        <source>The key “%1” is given twice.</source>
        <translation>键“%1”出现了两次。</translation>
    </message>
    <message>
        <source>Unknown shift “%1”. The shifts are: %2.</source>
        <translation>未知的移动方式“%1”。可用的有：%2。</translation>
    </message>
    <message>
        <source>Unknown edge “%1”. The edges are: %2.</source>
        <translation>未知的边界“%1”。可用的有：%2。</translation>
    </message>
    <message>
        <source>“%1” takes a whole number from 0 to %2.</source>
        <translation>“%1”须为 0 到 %2 的整数。</translation>
    </message>
    <message>
        <source>“%1” takes “yes” or “no”.</source>
        <translation>“%1”须为“yes”或“no”。</translation>
    </message>
    <message>
        <source>The file is of version “%1”, and this Lian reads only up to version %2.</source>
        <translation>文件版本为“%1”，而此版本的 Lian 最高只能读取版本 %2。</translation>
    </message>
    <message>
        <source>The layout has no tiles.</source>
        <translation>布局中没有牌。</translation>
    </message>
    <message>
        <source>The number of tiles is odd (%1), so one would be left over.</source>
        <translation>牌数是奇数（%1），会剩下一张。</translation>
    </message>
    <message>
        <source>Too many kinds. These tiles have room for at most %1.</source>
        <translation>图案种类过多。这些牌最多只能有 %1 种。</translation>
    </message>
    <message>
        <source>Too few tiles are dealt to partner the fixed tiles that have no twin (%1).</source>
        <translation>待发的牌太少，不够与落单的固定牌（%1 张）配对。</translation>
    </message>
    <message>
        <source>The tile in row %1, column %2 would slide at once under this shift. Hold it with a wall, or fill the gap.</source>
        <translation>在这种移动方式下，第 %1 行第 %2 列的牌会立刻滑动。请用墙挡住它，或填上空位。</translation>
    </message>
    <message>
        <source>Walls cut the tile in row %1, column %2 off from every other tile.</source>
        <translation>第 %1 行第 %2 列的牌被墙隔开，连不到任何其他牌。</translation>
    </message>
    <message>
        <source>No deal of this layout can be cleared.</source>
        <translation>这个布局无论怎样发牌都无法消完。</translation>
    </message>
    <message>
        <source>No deal that can be cleared was found. Try fewer walls or fixed tiles.</source>
        <translation>没有找到能消完的牌局。请减少墙或固定牌。</translation>
    </message>
    <message>
        <source>A game code has only digits, hyphens and letters other than U.</source>
        <translation>牌局代码只含数字、连字符和 U 以外的字母。</translation>
    </message>
    <message>
        <source>This is not a game code. Check it for a wrong or missing character.</source>
        <translation>这不是有效的牌局代码。请检查是否有输错或遗漏的字符。</translation>
    </message>
    <message>
        <source>This game code is mistyped, or is from a newer version of Lian.</source>
        <translation>这个牌局代码输入有误，或来自更新版本的 Lian。</translation>
    </message>
    <message>
        <source>The combo earns a hint!</source>
        <translation>连击奖励：提示 +1！</translation>
    </message>
    <message>
        <source>The combo earns a shuffle!</source>
        <translation>连击奖励：洗牌 +1！</translation>
    </message>
    <message>
        <source>The combo earns a bomb!</source>
        <translation>连击奖励：炸弹 +1！</translation>
    </message>
    <message>
        <source>Link the two keys</source>
        <translation>连起两把钥匙</translation>
    </message>
    <message>
        <source>Ice to break: %1</source>
        <translation>还有 %1 块冰</translation>
    </message>
    <message>
        <source>Starred pairs to collect: %1</source>
        <translation>还要收集 %1 对星标牌</translation>
    </message>
    <message>
        <source>Reach a combo of %1</source>
        <translation>达到 %1 连击</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) left</source>
        <translation>
            <numerusform>还剩 %n 对</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>清空牌阵</translation>
    </message>
    <message>
        <source>Break all the ice</source>
        <translation>敲碎所有的冰</translation>
    </message>
    <message>
        <source>Collect the starred tiles</source>
        <translation>收集带星的牌</translation>
    </message>
    <message>
        <source>Reach a combo</source>
        <translation>达到连击数</translation>
    </message>
    <message>
        <source>“%1” is not a cell. Write a kind from 1 to %2, “.”, “#”, “?”, “K” or “L”, with spaces between cells. A tile may end in “*”, “~” or “+”.</source>
        <translation>“%1”不是有效的格子。请写 1 到 %2 的种类号，或“.”“#”“?”“K”“L”，格子之间用空格隔开。牌的后面可以加“*”“~”或“+”。</translation>
    </message>
    <message>
        <source>“%1” has two suffixes, and a tile can have only one.</source>
        <translation>“%1”有两个后缀，而一张牌只能有一个。</translation>
    </message>
    <message>
        <source>Unknown goal “%1”. The goals are: %2. The last two take a number.</source>
        <translation>未知的目标“%1”。可用的目标有：%2。最后两种需要加一个数字。</translation>
    </message>
    <message>
        <source>There is a lock, but no keys to open it.</source>
        <translation>有锁，却没有能打开它的钥匙。</translation>
    </message>
    <message>
        <source>There must be exactly two keys, not %1.</source>
        <translation>钥匙必须恰好是两把，而不是 %1 把。</translation>
    </message>
    <message>
        <source>The ice in row %1, column %2 could never break: no tile beside it can go first.</source>
        <translation>第 %1 行第 %2 列的冰永远不会碎：它旁边没有能先消除的牌。</translation>
    </message>
    <message>
        <source>The layout lacks the keys, the ice or the tiles that its goal needs.</source>
        <translation>布局中缺少目标所需的钥匙、冰或牌。</translation>
    </message>
</context>
<context>
    <name>OpeningCommand</name>
    <message>
        <source>Say who acts next in an opening, with which colour, and what the task is.</source>
        <translation>说明开局中下一步轮到谁、执什么颜色、要做什么。</translation>
    </message>
    <message>
        <source>Words such as “h8 h9 j10 white g7 n=2 black offer:g6,i7 pick:i7”. - reads standard input.</source>
        <translation>形如“h8 h9 j10 white g7 n=2 black offer:g6,i7 pick:i7”的一串词。- 表示读取标准输入。</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>%1 之一。</translation>
    </message>
    <message>
        <source>--opening is required. It takes one of %1.</source>
        <translation>必须给出 --opening，取值为 %1 之一。</translation>
    </message>
    <message>
        <source>That opening is for Renju on 15×15.</source>
        <translation>该开局规则只用于 15×15 的连珠。</translation>
    </message>
    <message>
        <source>That opening needs a board with a centre.</source>
        <translation>该开局规则需要有天元的棋盘。</translation>
    </message>
    <message>
        <source>Action %1, “%2”, is illegal: %3</source>
        <translation>第 %1 步“%2”不合法：%3</translation>
    </message>
    <message>
        <source>it is no point of the board, colour, number, offer or pick.</source>
        <translation>它不是棋盘上的点、颜色、打点数、打点或选点。</translation>
    </message>
    <message>
        <source>the game is over.</source>
        <translation>对局已结束。</translation>
    </message>
    <message>
        <source>the stone is outside its zone.</source>
        <translation>棋子不在规定区域内。</translation>
    </message>
    <message>
        <source>the point is occupied.</source>
        <translation>该点已有棋子。</translation>
    </message>
    <message>
        <source>nobody may pass here.</source>
        <translation>此时不能停一手。</translation>
    </message>
    <message>
        <source>that number of fifth moves is not allowed.</source>
        <translation>不允许这个打点数。</translation>
    </message>
    <message>
        <source>two of the offers are the same, or symmetric.</source>
        <translation>有两个打点相同或对称。</translation>
    </message>
    <message>
        <source>that point was not offered.</source>
        <translation>该点不是打点。</translation>
    </message>
    <message>
        <source>the opening asks for something else here.</source>
        <translation>开局规则此时要求的是别的操作。</translation>
    </message>
</context>
<context>
    <name>Phrase</name>
    <message>
        <source>en</source>
        <extracomment>Not a word: the key of this language&apos;s texts in the lessons&apos; files.</extracomment>
        <translation>zh_CN</translation>
    </message>
</context>
<context>
    <name>PuzzleCommands</name>
    <message>
        <source>Find forced wins in the engine’s own games, and print them easiest first.</source>
        <translation>从引擎的自战对局中寻找必胜局面，由易到难输出。</translation>
    </message>
    <message>
        <source>How many puzzles. The default is 240.</source>
        <translation>习题数量。默认为 240。</translation>
    </message>
    <message>
        <source>Decides the games. The default is 1.</source>
        <translation>决定对局的随机种子。默认为 1。</translation>
    </message>
    <message>
        <source>List or make Gomoku puzzles.</source>
        <translation>列出或生成五子棋残局。</translation>
    </message>
    <message>
        <source>Print the puzzle course as a table, easiest first.</source>
        <translation>以表格输出残局课程，由易到难。</translation>
    </message>
</context>
<context>
    <name>RecordCommands</name>
    <message>
        <source>Convert Gomoku records.</source>
        <translation>转换五子棋棋谱。</translation>
    </message>
    <message>
        <source>Print a record in another format.</source>
        <translation>以另一种格式输出棋谱。</translation>
    </message>
    <message>
        <source>The file’s encoding, such as GB18030, Big5 or Shift_JIS.</source>
        <translation>文件的编码，如 GB18030、Big5 或 Shift_JIS。</translation>
    </message>
    <message>
        <source>Which of the file’s games, counted from 1.</source>
        <translation>文件中的第几局，从 1 算起。</translation>
    </message>
    <message>
        <source>The rule, if the file names none: %1.</source>
        <translation>文件未注明规则时采用的规则：%1。</translation>
    </message>
    <message>
        <source>The board’s size, for moves as text. The default is 15.</source>
        <translation>棋盘大小，用于文本形式的着法。默认为 15。</translation>
    </message>
    <message>
        <source>The encoding “%1” is unknown. Try one of %2.</source>
        <translation>未知的编码“%1”。请试试：%2。</translation>
    </message>
    <message numerus="yes">
        <source>The file has only %n game(s).</source>
        <translation>
            <numerusform>文件中只有 %n 局棋。</numerusform>
        </translation>
    </message>
    <message>
        <source>--to is required. It takes one of %1.</source>
        <translation>必须指定 --to，可选值：%1。</translation>
    </message>
    <message>
        <source>The moves follow a set-up position, which only SGF keeps.</source>
        <translation>这些着法始于摆好的局面，只有 SGF 能保存该局面。</translation>
    </message>
    <message>
        <source>A Gomoku record, such as an SGF, .psq, .lib or .rif file, or moves as text. - reads standard input.</source>
        <translation>五子棋棋谱，如 SGF、.psq、.lib、.rif 文件或文本形式的着法。- 表示从标准输入读取。</translation>
    </message>
    <message>
        <source>pos for the main line as points, sgf, psq or lib.</source>
        <translation>pos（主线的坐标）、sgf、psq 或 lib。</translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Byte %1: %2</source>
        <translation>第 %1 字节：%2</translation>
    </message>
    <message>
        <source>There is no game or move in it.</source>
        <translation>其中没有棋局或着法。</translation>
    </message>
    <message>
        <source>The record breaks off before its end.</source>
        <translation>棋谱未写完就中断了。</translation>
    </message>
    <message>
        <source>“%1” is not a point on the board.</source>
        <translation>“%1”不是棋盘上的点。</translation>
    </message>
    <message>
        <source>The board’s size is “%1”. It must be square, from 9 to 22.</source>
        <translation>棋盘大小为“%1”。棋盘必须是 9 到 22 路的正方形。</translation>
    </message>
    <message>
        <source>The record is larger than %1 MiB, the limit for its format.</source>
        <translation>棋谱超过了该格式 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The file has more than %1 moves.</source>
        <translation>文件中的着法超过 %1 手。</translation>
    </message>
    <message>
        <source>The file has more than %1 games.</source>
        <translation>文件中的棋局超过 %1 局。</translation>
    </message>
    <message>
        <source>Variations are nested more than %1 deep.</source>
        <translation>变化的嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>Game %1: %2</source>
        <translation>第 %1 局：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) had to be cut short.</source>
        <translation>
            <numerusform>另有 %n 个变化被截断。</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 (%2) and what follows it were dropped: %3.</source>
        <translation>第 %1 手（%2）及其后续已略去：%3。</translation>
    </message>
    <message>
        <source>the point is occupied</source>
        <translation>该点已有棋子</translation>
    </message>
    <message>
        <source>the point is off the board</source>
        <translation>该点在棋盘之外</translation>
    </message>
    <message>
        <source>the game was already over</source>
        <translation>对局已经结束</translation>
    </message>
    <message>
        <source>only Renju allows a pass</source>
        <translation>只有连珠规则允许停一手</translation>
    </message>
    <message>
        <source>it was the other colour’s turn</source>
        <translation>当时轮到另一方</translation>
    </message>
    <message>
        <source>Stones can be set up only at the start. A line that sets them up later was dropped from move %1.</source>
        <translation>只能在开局前摆子。有一个中途摆子的变化，已从第 %1 手起略去。</translation>
    </message>
    <message>
        <source>The Result tag and the result after the moves disagree, so neither was taken.</source>
        <translation>Result 标签与着法之后的结果不一致，因此两者均未采用。</translation>
    </message>
    <message>
        <source>A player’s entry is missing or broken, so the name was left empty.</source>
        <translation>有棋手的条目缺失或损坏，因此姓名留空。</translation>
    </message>
    <message>
        <source>Some text is not valid %1, so names and comments may look wrong. Choose the encoding that the file was written in.</source>
        <translation>部分文字不是有效的 %1，姓名和注释可能显示为乱码。请选择文件实际使用的编码。</translation>
    </message>
    <message>
        <source>The encoding “%1” is not available, so the text was read as UTF-8.</source>
        <translation>无法使用编码“%1”，已按 UTF-8 读取。</translation>
    </message>
    <message>
        <source>The end code is missing, so the record may have been cut short.</source>
        <translation>缺少结束代码，棋谱可能不完整。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>A .psq file cannot hold passes or a set-up position. Use SGF.</source>
        <translation>.psq 文件无法保存停一手或摆好的局面。请使用 SGF。</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>Black wins by resignation</source>
        <translation>白方认输，黑方胜</translation>
    </message>
    <message>
        <source>White wins by resignation</source>
        <translation>黑方认输，白方胜</translation>
    </message>
    <message>
        <source>Black wins on time</source>
        <translation>白方超时，黑方胜</translation>
    </message>
    <message>
        <source>White wins on time</source>
        <translation>黑方超时，白方胜</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>黑方胜</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>白方胜</translation>
    </message>
    <message>
        <source>The file says that it is in %1, but it is valid UTF-8 too. If names and comments look wrong, choose the encoding.</source>
        <translation>文件声明的编码是 %1，但它也是有效的 UTF-8。如果姓名和注释显示为乱码，请选择编码。</translation>
    </message>
    <message>
        <source>Lian would not be able to open it again. %1</source>
        <translation>这样保存后 Lian 将无法再打开它。%1</translation>
    </message>
    <message>
        <source>the other games</source>
        <translation>其他对局</translation>
    </message>
    <message>
        <source>the variations</source>
        <translation>变化分支</translation>
    </message>
    <message>
        <source>the comments</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>the event</source>
        <translation>赛事</translation>
    </message>
    <message>
        <source>the date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>the result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>It holds other games too.</source>
        <translation>其中还有其他对局。</translation>
    </message>
    <message>
        <source>It has moves that Lian could not read.</source>
        <translation>其中有 Lian 未能读入的着法。</translation>
    </message>
    <message>
        <source>It has notes around the game.</source>
        <translation>棋谱之外还有附注。</translation>
    </message>
    <message>
        <source>It has details that Lian does not keep.</source>
        <translation>其中有 Lian 不保留的细节。</translation>
    </message>
    <message>
        <source>Lian would drop or change these SGF properties: %1.</source>
        <translation>Lian 会丢弃或改动这些 SGF 属性：%1。</translation>
    </message>
    <message>
        <source>Lian saves text as UTF-8, and this file may be in another encoding.</source>
        <translation>Lian 以 UTF-8 保存文字，而这个文件可能使用了其他编码。</translation>
    </message>
    <message>
        <source>“%1” does not belong in a Gomoku record. Lian reads SGF, .psq, .lib, .pos, .sav, .rif, .rec, PlayOK&apos;s games and moves such as h8i9g7.</source>
        <translation>“%1”不是五子棋棋谱的内容。Lian 可读取 SGF、.psq、.lib、.pos、.sav、.rif、.rec、PlayOK 的对局以及 h8i9g7 这样的着法。</translation>
    </message>
    <message>
        <source>The XML is broken: %1</source>
        <translation>XML 有错误：%1</translation>
    </message>
    <message>
        <source>This address does not hold the moves, and Lian fetches nothing. Save the game from the site, and open that file.</source>
        <translation>这个网址里没有着法，而 Lian 不会联网获取。请从网站保存对局，再打开那个文件。</translation>
    </message>
    <message>
        <source>that is not a point</source>
        <translation>这不是棋盘上的点</translation>
    </message>
    <message>
        <source>Game %1 could not be read whole. %2</source>
        <translation>第 %1 局未能完整读取。%2</translation>
    </message>
    <message numerus="yes">
        <source>Nor could %n more game(s).</source>
        <translation>
            <numerusform>另有 %n 局也是如此。</numerusform>
        </translation>
    </message>
    <message>
        <source>the opening rule</source>
        <translation>开局规则</translation>
    </message>
    <message>
        <source>the rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>labels and other properties</source>
        <translation>标记和其他属性</translation>
    </message>
    <message>
        <source>A .lib file holds only a 15×15 board that starts empty, with Black to move.</source>
        <translation>.lib 文件只能保存从空盘开始、黑方先行的 15×15 棋谱。</translation>
    </message>
    <message>
        <source>%1 cannot hold all the characters of “%2”. Choose another encoding.</source>
        <translation>%1 无法表示“%2”中的全部字符。请选择其他编码。</translation>
    </message>
    <message>
        <source>the players’ names</source>
        <translation>棋手姓名</translation>
    </message>
    <message>
        <source>SGF’s other properties</source>
        <translation>SGF 的其他属性</translation>
    </message>
    <message>
        <source>A .%1 file has no place for these: %2.</source>
        <extracomment>Between the items of a list.</extracomment>
        <translation>.%1 文件无法保存这些内容：%2。</translation>
    </message>
</context>
<context>
    <name>ReviewCommand</name>
    <message>
        <source>Judge each move of a game, and say where it was lost.</source>
        <translation>评判一局棋的每一手，指出输在何处。</translation>
    </message>
    <message numerus="yes">
        <source>Reviewing %n move(s) under the rule “%1”…</source>
        <translation>
            <numerusform>正在按“%1”规则复盘 %n 手棋…</numerusform>
        </translation>
    </message>
    <message>
        <source>The longest win, in moves, that the player could see. The default is 3.</source>
        <translation>棋手能看出的最长杀棋步数。默认为 3。</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>课程：%1</translation>
    </message>
</context>
<context>
    <name>ReviewText</name>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>好棋</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>缓手</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>严重失误</translation>
    </message>
    <message>
        <source>Missed win</source>
        <translation>漏杀</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>This stone was placed before the colours were chosen, so it is not judged.</source>
        <translation>这一子摆在选定黑白之前，不作评判。</translation>
    </message>
    <message>
        <source>%1 already had a forced win.</source>
        <translation>此时%1已经必胜。</translation>
    </message>
    <message>
        <source>%1 is a forbidden point, so Black loses.</source>
        <translation>%1 是禁手点，黑方判负。</translation>
    </message>
    <message>
        <source>This leaves %1’s four unblocked: %2 makes five.</source>
        <translation>没有挡住%1的四：对方下 %2 即成五。</translation>
    </message>
    <message>
        <source>This leaves %1’s open three unanswered: %2 makes an open four.</source>
        <translation>没有防住%1的活三：对方下 %2 即成活四。</translation>
    </message>
    <message>
        <source>This spends a four too early and gives %1 another stone. %2 was stronger.</source>
        <translation>冲四过早，反让%1多了一子。%2 更好。</translation>
    </message>
    <message>
        <source>This stops %1’s open three, but %2 is the better place to stop it.</source>
        <translation>这手挡住了%1的活三，但挡在 %2 更好。</translation>
    </message>
    <message>
        <source>This lets %1 take the key point, %2.</source>
        <translation>这手让%1抢到了要点 %2。</translation>
    </message>
    <message>
        <source>This is too far from the other stones. %1 was stronger.</source>
        <translation>这手离其他棋子太远。%1 更好。</translation>
    </message>
    <message>
        <source>%1 was stronger: it leaves %2 a winning chance of %3%, against %4% now.</source>
        <translation>%1 更好：%2的胜率可达 %3%，而现在是 %4%。</translation>
    </message>
    <message>
        <source>The position was already all but lost.</source>
        <translation>此时局面已几乎无法挽回。</translation>
    </message>
    <message>
        <source>a threat to win by fours</source>
        <translation>做杀</translation>
    </message>
    <message>
        <source>an open three</source>
        <translation>活三</translation>
    </message>
    <message>
        <source>a four</source>
        <translation>冲四</translation>
    </message>
    <message>
        <source>two open threes</source>
        <translation>双活三</translation>
    </message>
    <message>
        <source>a four and an open three</source>
        <translation>四三</translation>
    </message>
    <message>
        <source>two fours</source>
        <translation>双四</translation>
    </message>
    <message>
        <source>an open four</source>
        <translation>活四</translation>
    </message>
    <message>
        <source>five</source>
        <translation>五连</translation>
    </message>
    <message>
        <source>Open four</source>
        <translation>活四</translation>
    </message>
    <message>
        <source>Four-three</source>
        <translation>四三</translation>
    </message>
    <message>
        <source>Double three</source>
        <translation>双活三</translation>
    </message>
    <message>
        <source>Double four</source>
        <translation>双四</translation>
    </message>
    <message>
        <source>Win by fours</source>
        <translation>连续冲四胜</translation>
    </message>
    <message>
        <source>Win by threats</source>
        <translation>连续进攻胜</translation>
    </message>
    <message>
        <source>Quiet threat</source>
        <translation>做杀</translation>
    </message>
    <message>
        <source>Foul trap</source>
        <translation>抓禁手</translation>
    </message>
    <message>
        <source>Blocking a three</source>
        <translation>挡活三</translation>
    </message>
    <message>
        <source>Stopping a double threat</source>
        <translation>防四三、防双三</translation>
    </message>
    <message>
        <source>Stopping a win by fours</source>
        <translation>防连续冲四</translation>
    </message>
    <message>
        <source>Defending with a four</source>
        <translation>以冲四防守</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>连珠（有禁手）</translation>
    </message>
    <message>
        <source>Blocking a four</source>
        <translation>挡冲四</translation>
    </message>
    <message>
        <source>The initiative</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>Saving threats</source>
        <translation>保留先手</translation>
    </message>
    <message>
        <source>Good shape</source>
        <translation>好形</translation>
    </message>
    <message>
        <source>Fouls</source>
        <translation>禁手</translation>
    </message>
    <message>
        <source>Four with both ends free can be blocked at only one of them.</source>
        <translation>活四两头都空着，对方只能挡一头。</translation>
    </message>
    <message>
        <source>The four must be blocked, and then the three becomes an open four.</source>
        <translation>对方必须挡冲四，活三随后就变成活四。</translation>
    </message>
    <message>
        <source>One stone cannot block two open threes.</source>
        <translation>一颗子挡不住两个活三。</translation>
    </message>
    <message>
        <source>One stone cannot block two fours.</source>
        <translation>一颗子挡不住两个四。</translation>
    </message>
    <message>
        <source>Each four forces its answer, until one comes with a second threat.</source>
        <translation>每次冲四对方都非挡不可，直到冲出双重威胁。</translation>
    </message>
    <message>
        <source>Threes and fours leave no time for anything but blocking.</source>
        <translation>活三、冲四接连不断，对方只能一直挡。</translation>
    </message>
    <message>
        <source>The first move makes no three or four, but prepares a win by fours.</source>
        <translation>第一步不是活三也不是冲四，却准备好了连续冲四取胜。</translation>
    </message>
    <message>
        <source>Black is forced to block on a forbidden point, and may not.</source>
        <translation>逼黑方去挡禁手点，而黑方不能下在那里。</translation>
    </message>
    <message>
        <source>Of the ways to block, choose the one that also stops the next threat.</source>
        <translation>几种挡法之中，要选同时能防住后续手段的那一种。</translation>
    </message>
    <message>
        <source>Spoil one of the two lines before they meet.</source>
        <translation>趁两条线还没汇合，先破坏其中一条。</translation>
    </message>
    <message>
        <source>Take away a point that the run of fours needs.</source>
        <translation>抢先占住对方连续冲四要用的点。</translation>
    </message>
    <message>
        <source>A four must be answered, so it puts a stone in the way without losing a turn.</source>
        <translation>冲四对方必须应，所以既能挡住去路，又不丢先手。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <extracomment>%1 is a threat, such as &quot;an open four&quot;, and %2 a point.</extracomment>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>an attack from %1 that Black cannot block, as %2 is forbidden</source>
        <translation>从 %1 开始的进攻（%2 是禁手点，黑方无法挡）</translation>
    </message>
    <message>
        <source>a run of fours from %1, ending in %2 at %3</source>
        <translation>从 %1 开始的连续冲四（最后在 %3 形成%2）</translation>
    </message>
    <message>
        <source>a run of threats, from %1 at %2 to %3 at %4</source>
        <translation>连续进攻（从 %2 的%1，到 %4 的%3）</translation>
    </message>
    <message>
        <source>a long attack that starts at %1</source>
        <translation>从 %1 开始的一长串进攻</translation>
    </message>
    <message>
        <source>an attack that starts quietly at %1, and ends in %2 at %3</source>
        <translation>从 %1 做棋开始的进攻（最后在 %3 形成%2）</translation>
    </message>
    <message>
        <source>This lets %1 win with %2.</source>
        <translation>这步棋之后%1有杀棋：%2。</translation>
    </message>
    <message>
        <source>%1 could have won with %2.</source>
        <translation>%1本来有杀棋：%2。</translation>
    </message>
    <message>
        <source>This still wins, but there was a quicker way: %1.</source>
        <translation>这样仍然能赢，但有更快的下法：%1。</translation>
    </message>
    <message>
        <source>This spends an open three too early and gives %1 another stone. %2 was stronger.</source>
        <translation>这个活三用得太早，还让%1多了一颗子。%2 更好。</translation>
    </message>
    <message>
        <source>This stops %1’s win by fours, but %2 is the better place to stop it.</source>
        <translation>这步防住了%1的连续冲四，但防在 %2 更好。</translation>
    </message>
    <message>
        <source>%1 could have taken the initiative with %2 at %3.</source>
        <translation>%1本可以在 %3 用%2抢到先手。</translation>
    </message>
    <message>
        <source>This lets %1 take the initiative with %2 at %3.</source>
        <translation>这步棋让%1在 %3 用%2抢到先手。</translation>
    </message>
    <message>
        <source>%1 was stronger: it takes the point where %2 can make %3.</source>
        <translation>%1 更好：它抢占了%2能下出%3的点。</translation>
    </message>
    <message numerus="yes">
        <source>%1 was stronger: it makes %n open two(s) to attack from.</source>
        <translation>
            <numerusform>%1 更好：它做出 %n 个活二，便于进攻。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was stronger: it takes the point where %2 can make %n open two(s).</source>
        <translation>
            <numerusform>%1 更好：它抢占了%2能做出 %n 个活二的点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Where %1 went wrong: move %2</source>
        <translation>%1输在哪里：第 %2 手</translation>
    </message>
    <message>
        <source>Playing %1 instead would have stopped it.</source>
        <translation>改下 %1 就能防住。</translation>
    </message>
    <message>
        <source>Playing %1 instead would have stopped it, though the game was already hard to save.</source>
        <translation>改下 %1 能防住这一手，不过局面已经很难挽回了。</translation>
    </message>
    <message>
        <source>At move %1, %2 could have won with %3.</source>
        <translation>第 %1 手时，%2本来有杀棋：%3。</translation>
    </message>
    <message>
        <source>%1 blocks at %2.</source>
        <translation>%1挡在 %2。</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>%1下 %2。</translation>
    </message>
    <message>
        <source>%1 blocks at %2, and makes %3.</source>
        <translation>%1挡在 %2，同时形成%3。</translation>
    </message>
    <message>
        <source>%1 plays %2, and makes %3.</source>
        <translation>%1下 %2，形成%3。</translation>
    </message>
    <message>
        <source>You can make five.</source>
        <translation>你可以连成五子。</translation>
    </message>
    <message>
        <source>Your opponent has a four. Block it.</source>
        <translation>对方有四，快挡住。</translation>
    </message>
    <message>
        <source>Turn a three into a four with both ends free.</source>
        <translation>把活三变成两头都空着的活四。</translation>
    </message>
    <message>
        <source>Find a point that makes two threats at once.</source>
        <translation>找一个能同时做出两个威胁的点。</translation>
    </message>
    <message>
        <source>Make one four after another, until one comes with a second threat.</source>
        <translation>连续冲四，直到冲出双重威胁。</translation>
    </message>
    <message>
        <source>You are in danger. Start with a four, which must be answered.</source>
        <translation>你很危险。先冲一个对方必须应的四。</translation>
    </message>
    <message>
        <source>Your opponent has an open three. Block it where that helps you most.</source>
        <translation>对方有活三。挡在对你最有利的地方。</translation>
    </message>
    <message>
        <source>Your opponent is preparing to win. Get in the way.</source>
        <translation>对方已经做好了杀棋，要去阻止。</translation>
    </message>
    <message>
        <source>Make a four, to add a stone with gain of time.</source>
        <translation>冲一个四，先手多得一颗子。</translation>
    </message>
    <message>
        <source>Make an open three that leads to more threats.</source>
        <translation>做一个还有后续手段的活三。</translation>
    </message>
    <message>
        <source>Make a quiet move that prepares a win by fours.</source>
        <translation>做杀：下一步不声不响、却准备冲四取胜的棋。</translation>
    </message>
    <message>
        <source>Take a point where your opponent could make a threat.</source>
        <translation>抢占对方能制造威胁的点。</translation>
    </message>
    <message>
        <source>Build up: play where several of your lines meet.</source>
        <translation>做棋：下在自己几条线交汇的地方。</translation>
    </message>
    <message>
        <source>By move %1, shown here, nothing stops %2 from winning with %3.</source>
        <translation>到了图中的第 %1 手，%2的杀棋已经挡不住了：%3。</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>五连</translation>
    </message>
    <message>
        <source>Open three</source>
        <translation>活三</translation>
    </message>
    <message>
        <source>Where %1 went wrong</source>
        <translation>%1输在哪里</translation>
    </message>
    <message>
        <source>The time to defend was move %2: %1 was the better end to block the open three.</source>
        <translation>该防守的是第 %2 手：在 %1 挡活三更好。</translation>
    </message>
    <message>
        <source>The time to defend was move %2: %1 was the better defence.</source>
        <translation>该防守的是第 %2 手：下 %1 更好。</translation>
    </message>
    <message>
        <source>Black cannot block: %1 is forbidden.</source>
        <translation>黑方不能挡：%1 是禁手点。</translation>
    </message>
    <message>
        <source>Your opponent has two ways to make five. Take a move back, and stop it sooner.</source>
        <translation>对方有两个成五点，已经挡不住了。悔棋，早一步防守吧。</translation>
    </message>
</context>
<context>
    <name>TerminalGame</name>
    <message>
        <source>Time is up. Score: %1</source>
        <translation>时间到。得分：%1</translation>
    </message>
    <message>
        <source>Time bonus: %1</source>
        <translation>时间奖励：%1</translation>
    </message>
    <message>
        <source>You win! The board is cleared. Score: %1</source>
        <translation>全部消完，你赢了！得分：%1</translation>
    </message>
    <message>
        <source>Combo ×%1: %2 points.</source>
        <translation>连击 ×%1：%2 分。</translation>
    </message>
    <message>
        <source>No pair can be linked. Type “shuffle” or “undo”.</source>
        <translation>没有能连的牌了。请输入“shuffle”洗牌或“undo”撤销。</translation>
    </message>
    <message>
        <source>No pair can be linked. Type “undo”.</source>
        <translation>没有能连的牌了。请输入“undo”撤销。</translation>
    </message>
    <message>
        <source>This board can no longer be cleared. Type “undo” or “shuffle”.</source>
        <translation>这个局面已经无法消完。请输入“undo”撤销或“shuffle”洗牌。</translation>
    </message>
    <message>
        <source>%1 can be linked, but there was no time to prove it safe.</source>
        <translation>%1 可以连上，但来不及证明这一步是安全的。</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>No shuffle of these tiles could be cleared.</source>
        <translation>这些牌无论怎样洗牌都无法消完。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的操作。</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>得分 %1</translation>
    </message>
    <message>
        <source>Pairs %1</source>
        <translation>剩余 %1 对</translation>
    </message>
    <message>
        <source>Hints %1</source>
        <translation>提示 %1</translation>
    </message>
    <message>
        <source>Shuffles %1</source>
        <translation>洗牌 %1</translation>
    </message>
    <message>
        <source>Bombs %1</source>
        <translation>炸弹 %1</translation>
    </message>
    <message>
        <source>Time %1 s</source>
        <translation>时间 %1 秒</translation>
    </message>
    <message>
        <source>Shift: %1</source>
        <translation>移动：%1</translation>
    </message>
    <message>
        <source>Closed edge</source>
        <translation>封闭边界</translation>
    </message>
    <message>
        <source>Link two equal tiles by a path with at most two turns. Type each as row,column: 1,2 3,4</source>
        <translation>用最多转两次弯的线连接两张相同的牌。每张牌按“行,列”输入：1,2 3,4</translation>
    </message>
    <message>
        <source>Or type hint, shuffle, bomb ROW,COLUMN, undo or quit. The first letter is enough.</source>
        <translation>也可输入 hint（提示）、shuffle（洗牌）、bomb 行,列（炸弹）、undo（撤销）或 quit（退出），只输首字母即可。</translation>
    </message>
    <message>
        <source>There is no tile there.</source>
        <translation>那里没有牌。</translation>
    </message>
    <message>
        <source>That is the same tile twice.</source>
        <translation>这是同一张牌。</translation>
    </message>
    <message>
        <source>Those tiles are different.</source>
        <translation>这两张牌不一样。</translation>
    </message>
    <message>
        <source>No path with at most two turns joins those tiles.</source>
        <translation>这两张牌之间没有最多转两次弯的连线。</translation>
    </message>
    <message>
        <source>You have none of those left.</source>
        <translation>这种道具已经用完了。</translation>
    </message>
    <message>
        <source>The board is clear, but the goal was missed. Score: %1</source>
        <translation>牌阵已清空，但没有达成目标。得分：%1</translation>
    </message>
    <message>
        <source>You win! The goal is reached. Score: %1</source>
        <translation>你赢了！目标达成。得分：%1</translation>
    </message>
    <message>
        <source>The bomb spares keys. Drop it on another tile.</source>
        <translation>炸弹炸不掉钥匙。请把它放在别的牌上。</translation>
    </message>
    <message>
        <source>The clocks add %1 s.</source>
        <translation>时钟加了 %1 秒。</translation>
    </message>
    <message>
        <source>Goal: every tile up to %1</source>
        <translation>目标：%1 及之前的各种牌</translation>
    </message>
    <message>
        <source>* is ice, which breaks when a tile beside it goes. + is a clock. Link the keys § to open the locks ▒. ? is face down: type look ROW,COLUMN.</source>
        <translation>* 是冰，旁边的牌消除后就会碎。+ 是时钟。连起钥匙 § 可打开锁 ▒。? 是暗牌：输入 look 行,列 可以查看。</translation>
    </message>
    <message>
        <source>A tile in ice cannot be picked. Remove one beside it first.</source>
        <translation>冻住的牌不能选。请先消除它旁边的牌。</translation>
    </message>
</context>
</TS>
