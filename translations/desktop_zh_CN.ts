<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AnalysisDialogs</name>
    <message>
        <source>New Analysis Board</source>
        <translation>新建分析棋盘</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>棋盘路数</translation>
    </message>
    <message>
        <source>Game Information</source>
        <translation>对局信息</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Play On from Here</source>
        <translation>从此处续下</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>赛事</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Analysis Settings</source>
        <translation>分析设置</translation>
    </message>
    <message>
        <source>Add Engine…</source>
        <translation>添加引擎…</translation>
    </message>
    <message>
        <source>Choose a Gomocup Engine</source>
        <translation>选择 Gomocup 引擎</translation>
    </message>
    <message>
        <source>Think until the position changes</source>
        <translation>持续思考，直到局面改变</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Best moves</source>
        <translation>候选点数</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>An outside engine gives several moves, and leaves points out, only if it speaks Yixin’s protocol.</source>
        <translation>外部引擎须支持弈心协议，才能给出多个候选点和屏蔽选点。</translation>
    </message>
</context>
<context>
    <name>BattleRows</name>
    <message>
        <source>Rivals</source>
        <translation>对手人数</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>对手水平</translation>
    </message>
    <message>
        <source>A different one each time</source>
        <translation>每局随机</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>With items</source>
        <translation>使用道具</translation>
    </message>
    <message>
        <source>In two teams (with 3 or 5 rivals)</source>
        <translation>分成两队（对手为 3 或 5 人时）</translation>
    </message>
</context>
<context>
    <name>BattleText</name>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>洗牌</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>护盾</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜子</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>障碍</translation>
    </message>
    <message>
        <source>Blindfold</source>
        <translation>蒙眼</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>冰冻</translation>
    </message>
    <message>
        <source>Shows a pair.</source>
        <translation>指出一对牌。</translation>
    </message>
    <message>
        <source>Deals your tiles again.</source>
        <translation>重排你的牌。</translation>
    </message>
    <message>
        <source>Clears every pair in a square.</source>
        <translation>消除一个方块区域内所有成对的牌。</translation>
    </message>
    <message>
        <source>Stops the next attack.</source>
        <translation>挡住下一次攻击。</translation>
    </message>
    <message>
        <source>Flips the board from left to right.</source>
        <translation>把牌阵左右翻转。</translation>
    </message>
    <message>
        <source>Adds a pair of tiles.</source>
        <translation>增加一对牌。</translation>
    </message>
    <message>
        <source>Covers the faces for a few seconds.</source>
        <translation>盖住牌面几秒钟。</translation>
    </message>
    <message>
        <source>Stops all moves for a few seconds.</source>
        <translation>几秒钟内不能操作。</translation>
    </message>
    <message>
        <source>Beginners</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Casual players</source>
        <translation>休闲玩家</translation>
    </message>
    <message>
        <source>Keen players</source>
        <translation>熟手</translation>
    </message>
    <message>
        <source>Strong players</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Champions</source>
        <translation>冠军</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>第一名</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>第二名</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>第三名</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>第四名</translation>
    </message>
    <message>
        <source>5th</source>
        <translation>第五名</translation>
    </message>
    <message>
        <source>6th</source>
        <translation>第六名</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>%1 队</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>队友</translation>
    </message>
</context>
<context>
    <name>CalendarDialog</name>
    <message>
        <source>Daily Boards</source>
        <translation>每日一局</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Not cleared yet. Any day can be caught up on.</source>
        <translation>这一天还没完成。以前的日子都可以补上。</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A format for QLocale::toString(): the month and its year.</extracomment>
        <translation>yyyy年M月</translation>
    </message>
</context>
<context>
    <name>Cast</name>
    <message>
        <source>Hopper</source>
        <translation>呱呱</translation>
    </message>
    <message>
        <source>Ginger</source>
        <translation>小狸</translation>
    </message>
    <message>
        <source>Truffle</source>
        <translation>胖嘟</translation>
    </message>
    <message>
        <source>Pip</source>
        <translation>叽叽</translation>
    </message>
    <message>
        <source>Inky</source>
        <translation>八宝</translation>
    </message>
    <message>
        <source>Rory</source>
        <translation>威威</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>白白</translation>
    </message>
    <message>
        <source>Waddles</source>
        <translation>摇摇</translation>
    </message>
    <message>
        <source>Hoot</source>
        <translation>咕咕</translation>
    </message>
    <message>
        <source>Mango</source>
        <translation>桃桃</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Analysis &amp;Board</source>
        <translation>分析棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;First Move</source>
        <translation>回到开头(&amp;F)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Move</source>
        <translation>上一手(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next Move</source>
        <translation>下一手(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Last Move</source>
        <translation>跳到结尾(&amp;L)</translation>
    </message>
    <message>
        <source>Previous Variation</source>
        <translation>上一个变化</translation>
    </message>
    <message>
        <source>Next Variation</source>
        <translation>下一个变化</translation>
    </message>
    <message>
        <source>Make &amp;Main Line</source>
        <translation>设为主线(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Delete from Here</source>
        <translation>删除此手及之后(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Set Up Position</source>
        <translation>摆放局面(&amp;S)</translation>
    </message>
    <message>
        <source>Set Up</source>
        <translation>摆棋</translation>
    </message>
    <message>
        <source>Game &amp;Information…</source>
        <translation>对局信息(&amp;I)…</translation>
    </message>
    <message>
        <source>Live &amp;Analysis</source>
        <translation>实时分析(&amp;A)</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>&amp;Play On from Here…</source>
        <translation>从此处续下(&amp;P)…</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>续下</translation>
    </message>
    <message>
        <source>&amp;Level Editor</source>
        <translation>关卡编辑器(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>新游戏(&amp;N)…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重来(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Sa&amp;ve As…</source>
        <translation>另存为(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Show S&amp;olution</source>
        <translation>演示解法(&amp;O)</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Resi&amp;gn</source>
        <translation>认输(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>静音(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Pass</source>
        <translation>停一手(&amp;P)</translation>
    </message>
    <message>
        <source>Offer a &amp;Draw</source>
        <translation>提和(&amp;D)</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>提和</translation>
    </message>
    <message>
        <source>&amp;Play Gomoku</source>
        <translation>下五子棋(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Two Players</source>
        <translation>双人对弈(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Review Game</source>
        <translation>复盘本局(&amp;R)</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>&amp;Copy Moves</source>
        <translation>复制着法(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Export Diagram…</source>
        <translation>导出棋图(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法说明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Lian</source>
        <translation>关于 Lian(&amp;A)</translation>
    </message>
    <message>
        <source>Game &amp;History…</source>
        <translation>历史对局(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Journey</source>
        <translation>闯关(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Shuffle</source>
        <translation>洗牌(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Bomb</source>
        <translation>炸弹(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Play Link</source>
        <translation>玩连连看(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Daily Board</source>
        <translation>每日一局(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Enter Game Code…</source>
        <translation>输入牌局代码(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Copy Game Code</source>
        <translation>复制牌局代码(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Host Game…</source>
        <translation>创建联机(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Join Game…</source>
        <translation>加入联机(&amp;J)…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>残局练习(&amp;Z)</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一题</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>S&amp;cores</source>
        <translation>成绩(&amp;C)</translation>
    </message>
    <message>
        <source>Daily C&amp;alendar…</source>
        <translation>每日一局日历(&amp;A)…</translation>
    </message>
    <message>
        <source>Tw&amp;o Players</source>
        <translation>双人轮流(&amp;O)</translation>
    </message>
    <message>
        <source>P&amp;layers…</source>
        <translation>切换玩家(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学棋(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Open Problems…</source>
        <translation>打开题目文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Analysis &amp;Settings…</source>
        <translation>分析设置(&amp;S)…</translation>
    </message>
    <message>
        <source>Win by &amp;Fours (VCF)</source>
        <translation>连续冲四胜 VCF(&amp;F)</translation>
    </message>
    <message>
        <source>VCF</source>
        <translation>VCF</translation>
    </message>
    <message>
        <source>&amp;Win by Threats (VCT)</source>
        <translation>连续进攻胜 VCT(&amp;W)</translation>
    </message>
    <message>
        <source>VCT</source>
        <translation>VCT</translation>
    </message>
    <message>
        <source>Map the &amp;Defences</source>
        <translation>计算所有防点(&amp;D)</translation>
    </message>
    <message>
        <source>Most &amp;Even Move</source>
        <translation>最平衡的一手(&amp;E)</translation>
    </message>
    <message>
        <source>Copy Branc&amp;h</source>
        <translation>复制分支(&amp;H)</translation>
    </message>
    <message>
        <source>Paste &amp;Branch</source>
        <translation>粘贴分支(&amp;B)</translation>
    </message>
    <message>
        <source>Merge a Boo&amp;k…</source>
        <translation>合并棋谱库(&amp;K)…</translation>
    </message>
    <message>
        <source>Save as a &amp;RenLib Book…</source>
        <translation>另存为 RenLib 棋谱库(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>旋转(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Mirror Left to Right</source>
        <translation>左右翻转(&amp;M)</translation>
    </message>
    <message>
        <source>Mirror &amp;Top to Bottom</source>
        <translation>上下翻转(&amp;T)</translation>
    </message>
    <message>
        <source>Shift &amp;Left</source>
        <translation>左移(&amp;L)</translation>
    </message>
    <message>
        <source>Shift R&amp;ight</source>
        <translation>右移(&amp;I)</translation>
    </message>
    <message>
        <source>Shift &amp;Up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>Shift &amp;Down</source>
        <translation>下移(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Games in This File…</source>
        <translation>本文件中的对局(&amp;G)…</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局列表</translation>
    </message>
    <message>
        <source>&amp;Previous Game</source>
        <translation>上一局(&amp;P)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Game</source>
        <translation>下一局(&amp;X)</translation>
    </message>
    <message>
        <source>Next &amp;Tab</source>
        <translation>下一个标签页(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>关闭标签页(&amp;C)</translation>
    </message>
    <message>
        <source>Mark a &amp;Point…</source>
        <translation>标记一个点(&amp;P)…</translation>
    </message>
    <message>
        <source>Se&amp;arch the Comments…</source>
        <translation>搜索注释(&amp;A)…</translation>
    </message>
    <message>
        <source>Shie&amp;ld</source>
        <translation>护盾(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Attack the Leader</source>
        <translation>攻击领先者(&amp;A)</translation>
    </message>
    <message>
        <source>Ho&amp;me</source>
        <translation>主页(&amp;M)</translation>
    </message>
    <message>
        <source>Past&amp;e Moves or an Invitation</source>
        <translation>粘贴着法或邀请(&amp;E)</translation>
    </message>
    <message>
        <source>Analyse T&amp;his Position</source>
        <translation>分析当前局面(&amp;H)</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Play Link and Gomoku.</source>
        <translation>玩连连看和五子棋。</translation>
    </message>
    <message>
        <source>Go straight to a game.</source>
        <translation>直接进入一款游戏。</translation>
    </message>
    <message>
        <source>Use this language, this time only.</source>
        <translation>仅本次使用该语言。</translation>
    </message>
    <message>
        <source>Host a network game: Gomoku, or a race with --game link.</source>
        <translation>创建联机对局：五子棋；加 --game link 则为连连看竞速。</translation>
    </message>
    <message>
        <source>Host Link by turns on one board.</source>
        <translation>创建同一牌局上轮流进行的连连看。</translation>
    </message>
    <message>
        <source>Join the network game at this address.</source>
        <translation>加入该地址的联机对局。</translation>
    </message>
    <message>
        <source>Host on this one of the computer&apos;s addresses.</source>
        <translation>只在本机的这个地址上监听。</translation>
    </message>
    <message>
        <source>The port to host on or to join.</source>
        <translation>用于创建或加入的端口。</translation>
    </message>
    <message>
        <source>The join code to ask for or to give.</source>
        <translation>要求对方输入或自己提供的加入码。</translation>
    </message>
    <message>
        <source>The name that the other player sees.</source>
        <translation>对方看到的名字。</translation>
    </message>
    <message>
        <source>--%1 takes one of these: %2</source>
        <translation>--%1 只接受以下取值：%2</translation>
    </message>
    <message>
        <source>--port takes a number from 1 to 65535.</source>
        <translation>--port 只接受 1 到 65535 之间的数字。</translation>
    </message>
    <message>
        <source>%1 is not an address.</source>
        <translation>%1 不是有效的地址。</translation>
    </message>
    <message>
        <source>Give only one of these: a file, --host or --join.</source>
        <translation>文件、--host 和 --join 只能指定其中一个。</translation>
    </message>
    <message>
        <source>A file or a lian:// invitation to open.</source>
        <translation>要打开的文件或 lian:// 邀请。</translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins in %n move(s)</source>
        <translation>
            <numerusform>%1 %n 步取胜</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to the Record</source>
        <translation>加入棋谱</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Play moves for both sides, open a record, or paste moves such as h8 i9 g7.</source>
        <translation>可以替双方落子、打开棋谱，或粘贴 h8 i9 g7 这样的着法。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>No move leaves a game to play</source>
        <translation>没有哪一手能保持均势</translation>
    </message>
    <message>
        <source>The most even move: %1</source>
        <translation>最平衡的一手：%1</translation>
    </message>
    <message>
        <source>For %1 after it: %2</source>
        <translation>此后%1的形势：%2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1 for %2: none</source>
        <translation>%2没有 %1</translation>
    </message>
    <message>
        <source>It is proved that no run of fours wins.</source>
        <translation>已证明连续冲四不能取胜。</translation>
    </message>
    <message>
        <source>It is proved that no run of threes and fours wins.</source>
        <translation>已证明连续活三、冲四不能取胜。</translation>
    </message>
    <message>
        <source>%1 for %2: not found</source>
        <translation>未找到%2的 %1</translation>
    </message>
    <message>
        <source>There may still be one that is too long to find.</source>
        <translation>仍可能存在更长的杀法。</translation>
    </message>
    <message>
        <source>If %1 were to move:</source>
        <translation>假如轮到%1：</translation>
    </message>
    <message>
        <source>Try for %1</source>
        <translation>为%1计算</translation>
    </message>
    <message>
        <source>No threat found</source>
        <translation>未发现威胁</translation>
    </message>
    <message>
        <source>%1 has no quick forced win to defend against.</source>
        <translation>%1没有需要防守的速胜手段。</translation>
    </message>
    <message>
        <source>%1 threatens %2.</source>
        <translation>%1威胁 %2。</translation>
    </message>
    <message>
        <source>No defence</source>
        <translation>无法防守</translation>
    </message>
    <message>
        <source>Every move is proved to lose.</source>
        <translation>已证明每一手都必败。</translation>
    </message>
    <message numerus="yes">
        <source>%n defence(s)</source>
        <translation>
            <numerusform>%n 个防点</numerusform>
        </translation>
    </message>
    <message>
        <source>Every move that is not marked is proved to lose.</source>
        <translation>未标出的点均已证明必败。</translation>
    </message>
    <message>
        <source>The engine has stopped</source>
        <translation>引擎已停止</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>已屏蔽</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>Add the Best Line</source>
        <translation>加入最佳变化</translation>
    </message>
    <message>
        <source>A right click labels a point.</source>
        <translation>右键单击可标记一个点。</translation>
    </message>
    <message>
        <source>The record has this position in another order or orientation too.</source>
        <translation>棋谱中还有次序或方向不同的同一局面。</translation>
    </message>
    <message>
        <source>Go There</source>
        <translation>转到该处</translation>
    </message>
</context>
<context>
    <name>DiagramDialog</name>
    <message>
        <source>Export Diagram</source>
        <translation>导出棋图</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>黑白</translation>
    </message>
    <message>
        <source>Move numbers</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Labels and shapes</source>
        <translation>文字和图形标记</translation>
    </message>
    <message>
        <source>Crop to the stones</source>
        <translation>只保留有棋子的部分</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>图注</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>DocumentFile</name>
    <message>
        <source>Lian cannot write the format that the name “%1” stands for.</source>
        <translation>Lian 无法写出“%1”这个文件名所表示的格式。</translation>
    </message>
    <message>
        <source>There is already a file named “%1”.</source>
        <translation>已经有一个名为“%1”的文件。</translation>
    </message>
    <message>
        <source>Lian cannot tell whether “%1” is still the file that was opened.</source>
        <translation>Lian 无法确定“%1”是否还是当初打开的那个文件。</translation>
    </message>
    <message>
        <source>“%1” has been changed since Lian opened or saved it.</source>
        <translation>“%1”在 Lian 打开或保存之后被改动过。</translation>
    </message>
    <message>
        <source>Saving over “%1” would lose some of it. %2</source>
        <translation>覆盖“%1”会丢失其中一部分内容。%2</translation>
    </message>
</context>
<context>
    <name>Faces</name>
    <message>
        <source>east wind, south wind, west wind, north wind, red dragon, green dragon, white dragon, spring, summer, autumn, winter, plum, orchid, chrysanthemum, bamboo</source>
        <translation>东风, 南风, 西风, 北风, 红中, 发财, 白板, 春, 夏, 秋, 冬, 梅, 兰, 菊, 竹</translation>
    </message>
    <message>
        <source>%1 of circles, %1 of bamboo, %1 of characters</source>
        <translation>%1筒, %1条, %1万</translation>
    </message>
    <message>
        <source>circle, triangle, square, star, heart, cross, crescent, diamond, hourglass, arrow, dome, lightning, crown, corner</source>
        <translation>圆形, 三角形, 正方形, 星形, 心形, 十字, 月牙, 菱形, 沙漏, 箭头, 半圆, 闪电, 王冠, 直角</translation>
    </message>
    <message>
        <source>solid %1, hollow %1, striped %1</source>
        <translation>实心%1, 空心%1, 条纹%1</translation>
    </message>
    <message>
        <source>panda, frog, fox, pig, whale, chick, ladybird, butterfly, octopus, lion, rabbit, turtle, penguin, owl, cow, unicorn, crab, bee, monkey, elephant, fish, hen, snail, zebra, cat, koala, parrot, snake, giraffe, dog, bat, dolphin, hedgehog, peacock, horse, caterpillar, camel, tiger, swan, sheep, duck, dinosaur, bear, mouse, dragon, lobster, pufferfish, shark, crocodile, ant, squid, shell, eagle, gorilla</source>
        <translation>熊猫, 青蛙, 狐狸, 猪, 鲸鱼, 小鸡, 瓢虫, 蝴蝶, 章鱼, 狮子, 兔子, 乌龟, 企鹅, 猫头鹰, 奶牛, 独角兽, 螃蟹, 蜜蜂, 猴子, 大象, 热带鱼, 母鸡, 蜗牛, 斑马, 猫, 考拉, 鹦鹉, 蛇, 长颈鹿, 狗, 蝙蝠, 海豚, 刺猬, 孔雀, 马, 毛毛虫, 骆驼, 老虎, 天鹅, 绵羊, 鸭子, 恐龙, 熊, 老鼠, 龙, 龙虾, 河豚, 鲨鱼, 鳄鱼, 蚂蚁, 鱿鱼, 海螺, 鹰, 大猩猩</translation>
    </message>
    <message>
        <source>apple, banana, grapes, watermelon, carrot, broccoli, doughnut, hamburger, rice ball, strawberry, pineapple, aubergine, pizza, ice cream, kiwi, mushroom, corn, cherries, cheese, lollipop, avocado, sushi, chips, pretzel, fried egg, chocolate, peach, noodles, dango, coconut, drumstick, cake, lemon, hot dog, tea, dumpling, prawn, croissant, cupcake, taco, peanuts, popcorn, orange, cucumber, sweet, lunch box, milk, honey, steak, sweet potato, mooncake, shaved ice</source>
        <translation>苹果, 香蕉, 葡萄, 西瓜, 胡萝卜, 西兰花, 甜甜圈, 汉堡, 饭团, 草莓, 菠萝, 茄子, 披萨, 冰淇淋, 猕猴桃, 蘑菇, 玉米, 樱桃, 奶酪, 棒棒糖, 牛油果, 寿司, 薯条, 碱水结, 煎蛋, 巧克力, 桃子, 面条, 团子, 椰子, 鸡腿, 蛋糕, 柠檬, 热狗, 茶, 饺子, 炸虾, 牛角包, 纸杯蛋糕, 塔可, 花生, 爆米花, 橘子, 黄瓜, 糖果, 盒饭, 牛奶, 蜂蜜, 牛排, 红薯, 月饼, 刨冰</translation>
    </message>
    <message>
        <source>balloon, teddy bear, present, paints, guitar, drum, trumpet, piano, die, jigsaw, dartboard, bowling, basketball, football, tennis, table tennis, trophy, crown, gem, bell, bow, top hat, glasses, satchel, books, key, light bulb, alarm clock, camera, game pad, robot, ghost, pumpkin, fir tree, snowman, lantern, red envelope, magnet, telescope, microphone, socks, shoe, rainbow, sunflower, cactus, clover, moon, star</source>
        <translation>气球, 玩具熊, 礼物, 调色板, 吉他, 鼓, 小号, 钢琴, 骰子, 拼图, 飞镖靶, 保龄球, 篮球, 足球, 网球, 乒乓球, 奖杯, 王冠, 宝石, 铃铛, 蝴蝶结, 礼帽, 眼镜, 书包, 书, 钥匙, 灯泡, 闹钟, 相机, 手柄, 机器人, 幽灵, 南瓜灯, 圣诞树, 雪人, 灯笼, 红包, 磁铁, 望远镜, 话筒, 袜子, 鞋, 彩虹, 向日葵, 仙人掌, 四叶草, 月亮, 星星</translation>
    </message>
    <message>
        <source>car, taxi, bus, police car, ambulance, fire engine, tractor, bicycle, moped, steam engine, fast train, tram, helicopter, rocket, flying saucer, sailing boat, speedboat, ship, canoe, anchor, traffic lights, road works, fuel pump, tower, statue, castle, Japanese castle, big wheel, roller coaster, merry-go-round, circus, fountain, tent, volcano, mountain, palm, house, school, bridge, globe, compass, suitcase, ticket, stone head, scooter, lorry, cable car, wave</source>
        <translation>小汽车, 出租车, 公交车, 警车, 救护车, 消防车, 拖拉机, 自行车, 摩托车, 蒸汽火车, 高铁, 电车, 直升机, 火箭, 飞碟, 帆船, 快艇, 轮船, 独木舟, 锚, 红绿灯, 路障, 加油站, 铁塔, 雕像, 城堡, 日本城, 摩天轮, 过山车, 旋转木马, 马戏团, 喷泉, 帐篷, 火山, 雪山, 椰子树, 房子, 学校, 大桥, 地球, 指南针, 行李箱, 车票, 石像, 滑板车, 卡车, 缆车, 海浪</translation>
    </message>
</context>
<context>
    <name>FileLock</name>
    <message>
        <source>another copy of Lian is using the file</source>
        <translation>另一个 Lian 正在使用该文件</translation>
    </message>
</context>
<context>
    <name>GomokuDisplay</name>
    <message>
        <source>Gomoku board</source>
        <translation>五子棋棋盘</translation>
    </message>
</context>
<context>
    <name>GomokuText</name>
    <message>
        <source>pass</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>先手方</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>后手方</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>轮到%1</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1胜</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>%1 made five in a row.</source>
        <translation>%1连成五子。</translation>
    </message>
    <message>
        <source>Black played on a forbidden point.</source>
        <translation>黑方下了禁手。</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1认输。</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1超时。</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>棋盘已满。</translation>
    </message>
    <message>
        <source>Both sides passed.</source>
        <translation>双方都停了一手。</translation>
    </message>
    <message>
        <source>%1 passed.</source>
        <translation>%1停了一手。</translation>
    </message>
    <message>
        <source>The first player took %1.</source>
        <translation>先手方选择了%1。</translation>
    </message>
    <message>
        <source>The second player took %1.</source>
        <translation>后手方选择了%1。</translation>
    </message>
    <message>
        <source>The second player adds two stones.</source>
        <translation>后手方再摆两子。</translation>
    </message>
    <message>
        <source>Hint: play %1.</source>
        <translation>提示：下在 %1。</translation>
    </message>
    <message>
        <source>Hint: take %1.</source>
        <translation>提示：选择%1。</translation>
    </message>
    <message>
        <source>Hint: add two stones.</source>
        <translation>提示：再摆两子。</translation>
    </message>
    <message>
        <source>Hint: pass.</source>
        <translation>提示：停一手。</translation>
    </message>
    <message>
        <source>Black may not play there: it makes an overline, six or more in a row.</source>
        <translation>此处是长连禁手：黑方不能连成六子或更多。</translation>
    </message>
    <message>
        <source>Black may not play there: it makes two fours at once.</source>
        <translation>此处是四四禁手：黑方不能一子同时形成两个四。</translation>
    </message>
    <message>
        <source>Black may not play there: it makes two open threes at once.</source>
        <translation>此处是三三禁手：黑方不能一子同时形成两个活三。</translation>
    </message>
    <message>
        <source>%1&apos;s line is longer than five. Under this rule only exactly five win.</source>
        <translation>%1形成了长连。本规则下只有恰好五子才算胜。</translation>
    </message>
    <message>
        <source>%1&apos;s five is blocked at both ends, so it does not win in Caro.</source>
        <translation>%1的五连两端被堵，在 Caro 规则下不算胜。</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>双方同意和棋。</translation>
    </message>
    <message>
        <source>Black will offer fifth moves.</source>
        <translation>黑方将给出第五手打点。</translation>
    </message>
    <message>
        <source>Fifth moves declared: %1.</source>
        <translation>打点数：%1。</translation>
    </message>
    <message>
        <source>Black offers %1.</source>
        <translation>黑方打点 %1。</translation>
    </message>
    <message>
        <source>Hint: offer fifth moves.</source>
        <translation>提示：选择打点。</translation>
    </message>
    <message>
        <source>Hint: declare %1.</source>
        <translation>提示：声明 %1 打。</translation>
    </message>
    <message>
        <source>Hint: offer %1.</source>
        <translation>提示：打点 %1。</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Game History</source>
        <translation>历史对局</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>要删除这一局吗？</translation>
    </message>
    <message>
        <source>It will be gone from the history for good.</source>
        <translation>它将从历史对局中永久删除。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Every game of Gomoku that you finish will be here.</source>
        <translation>下完的每一局五子棋都会保存在这里。</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>有辅助</translation>
    </message>
</context>
<context>
    <name>LearnText</name>
    <message>
        <source>Daily Puzzle</source>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>Second Chances</source>
        <translation>错题重练</translation>
    </message>
    <message>
        <source>Retry My Mistakes</source>
        <translation>失误重练</translation>
    </message>
    <message>
        <source>Puzzles: %1</source>
        <translation>残局练习：%1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>残局练习</translation>
    </message>
    <message numerus="yes">
        <source>A lesson of %n step(s), played on the board.</source>
        <translation>
            <numerusform>一节课，共 %n 题，在棋盘上边下边学。</numerusform>
        </translation>
    </message>
    <message>
        <source>One a day keeps your streak going.</source>
        <translation>每天一题，连续天数就不会断。</translation>
    </message>
    <message numerus="yes">
        <source>%n position(s) that you got wrong before.</source>
        <translation>
            <numerusform>%n 个你之前下错的局面。</numerusform>
        </translation>
    </message>
    <message>
        <source>This theme gives you the most trouble.</source>
        <translation>这是你最容易错的主题。</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) near your rating.</source>
        <translation>
            <numerusform>%n 道适合你水平的题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>第 %1 手</translation>
    </message>
    <message>
        <source>Problem %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>Win in %1</source>
        <translation>取胜（%1 步）</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>防守</translation>
    </message>
    <message>
        <source>You are %1</source>
        <translation>你是%1</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins in %n move(s)</source>
        <translation>
            <numerusform>%1 %n 步取胜</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 must defend</source>
        <translation>%1必须防守</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Your four was blocked, and the threat is still there.</source>
        <translation>你的冲四被挡住了，对方的威胁还在。</translation>
    </message>
    <message>
        <source>Good. Keep going until you have five.</source>
        <translation>很好。继续，直到连成五子。</translation>
    </message>
    <message>
        <source>Good: %1. Keep going until you have five.</source>
        <translation>很好：%1。继续，直到连成五子。</translation>
    </message>
    <message>
        <source>Keep making threats until you have five. Any way that wins will do.</source>
        <translation>连续进攻，直到连成五子。任何能取胜的下法都算对。</translation>
    </message>
    <message>
        <source>%1 threatens to win. Find a move that holds.</source>
        <translation>%1马上就有杀棋。请找出能守住的一步。</translation>
    </message>
    <message>
        <source>Find a better move.</source>
        <translation>请找一步更好的棋。</translation>
    </message>
    <message>
        <source>In the game it was %1.</source>
        <translation>实战下的是 %1。</translation>
    </message>
    <message>
        <source>%1 is not good enough.</source>
        <translation>%1 还不够好。</translation>
    </message>
    <message>
        <source>%1 is allowed. Look for the point that is not.</source>
        <translation>%1 不是禁手。请找不能下的那个点。</translation>
    </message>
    <message>
        <source>%1 does not make %2.</source>
        <translation>下 %1 不能形成%2。</translation>
    </message>
    <message>
        <source>%1 loses.</source>
        <translation>下 %1 会输。</translation>
    </message>
    <message>
        <source>The idea: %1</source>
        <translation>要点：%1</translation>
    </message>
    <message>
        <source>Black could not block, as %1 is forbidden. Now make five.</source>
        <translation>%1 是禁手点，黑方不能挡。现在连成五子吧。</translation>
    </message>
    <message>
        <source>After %1 the solver finds no forced win.</source>
        <translation>下 %1 之后就算不出杀棋了。</translation>
    </message>
</context>
<context>
    <name>LevelOptionsModel</name>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>外圈</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>计时</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Shuffles</source>
        <translation>洗牌</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
</context>
<context>
    <name>LineModel</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n 个变化</numerusform>
        </translation>
    </message>
    <message>
        <source>note</source>
        <translation>有注释</translation>
    </message>
</context>
<context>
    <name>LinkDisplay</name>
    <message>
        <source>Link board</source>
        <translation>连连看牌阵</translation>
    </message>
</context>
<context>
    <name>LinkMessages</name>
    <message>
        <source>Back to the Editor</source>
        <translation>返回编辑器</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>洗牌</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Back to a Winnable Board</source>
        <translation>退回到有解的局面</translation>
    </message>
    <message>
        <source>Use a Bomb</source>
        <translation>使用炸弹</translation>
    </message>
    <message>
        <source>Choose a target</source>
        <translation>请选择目标</translation>
    </message>
    <message>
        <source>Shuffling…</source>
        <translation>正在洗牌…</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Link the marked tiles, at row %1, column %2 and row %3, column %4. The board can still be cleared after that.</source>
        <translation>点标出的两张牌（第 %1 行第 %2 列、第 %3 行第 %4 列）。消掉后仍然能过关。</translation>
    </message>
    <message>
        <source>Showing the solution</source>
        <translation>正在演示解法</translation>
    </message>
    <message>
        <source>Stop and Play On</source>
        <translation>停止演示，自己来</translation>
    </message>
    <message>
        <source>This board is lost</source>
        <translation>本局已经无解</translation>
    </message>
    <message>
        <source>Some pairs can be linked, but no order clears it.</source>
        <translation>虽然还有牌可连，但无论按什么顺序都无法全部消除。</translation>
    </message>
    <message>
        <source>Too hard to tell</source>
        <translation>暂时无法判断</translation>
    </message>
    <message>
        <source>Lian could not work out in time whether this board can be cleared. No hint was spent.</source>
        <translation>Lian 未能及时算出本局是否有解。没有消耗提示次数。</translation>
    </message>
    <message>
        <source>No shuffle helps</source>
        <translation>洗牌也无济于事</translation>
    </message>
    <message>
        <source>The walls leave no way to clear these tiles.</source>
        <translation>墙挡住了去路，这些牌无法全部消除。</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>无牌可连</translation>
    </message>
    <message>
        <source>No two tiles can be linked.</source>
        <translation>没有任何两张牌可以相连。</translation>
    </message>
    <message>
        <source>Click two equal tiles. They go if a line with at most two turns can join them through empty space.</source>
        <translation>点两张一样的牌。只要能从空位连起来，最多拐两个弯，它们就会消掉。</translation>
    </message>
    <message>
        <source>One star for clearing the board, one for using no hint or undo, and one for finishing within %1.</source>
        <translation>过关得一星，不用提示和撤销得一星，在 %1 内完成再得一星。</translation>
    </message>
    <message>
        <source>Quick pairs build a combo. Right-click a tile to see its twins.</source>
        <translation>快速连消可形成连击。右键点击一张牌可查看相同的牌。</translation>
    </message>
    <message>
        <source>The red tiles will go. Esc cancels.</source>
        <translation>变红的牌会被炸掉。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Click two equal tiles to link them.</source>
        <translation>点两张一样的牌，把它们连起来。</translation>
    </message>
    <message>
        <source>The path may turn a corner.</source>
        <translation>连线可以拐一个弯。</translation>
    </message>
    <message>
        <source>It may turn twice, even round the outside, but no more.</source>
        <translation>最多拐两个弯，从外面绕也可以。</translation>
    </message>
    <message>
        <source>Now clear the rest. Quick pairs build a combo!</source>
        <translation>把剩下的都消掉吧。连得快就有连击！</translation>
    </message>
    <message>
        <source>Spend a Life to Shuffle</source>
        <translation>用一条命洗牌</translation>
    </message>
    <message>
        <source>A life is spent on a shuffle</source>
        <translation>用掉一条命，重新洗牌</translation>
    </message>
    <message>
        <source>Lives left: %1</source>
        <translation>还剩 %1 条命</translation>
    </message>
    <message>
        <source>This board cannot be cleared</source>
        <translation>这个牌阵已无法清空</translation>
    </message>
    <message>
        <source>The goal may still be within reach.</source>
        <translation>但目标也许还能达成。</translation>
    </message>
    <message>
        <source>Your goal: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>A dead end costs a life. There is no undo.</source>
        <translation>每遇一次死局少一条命。不能撤销。</translation>
    </message>
    <message>
        <source>Too few pairs are left for the combo</source>
        <translation>剩下的牌已不够凑成连击</translation>
    </message>
</context>
<context>
    <name>LinkResults</name>
    <message>
        <source>Pairs</source>
        <translation>消除</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>连击</translation>
    </message>
    <message>
        <source>Time bonus</source>
        <translation>时间奖励</translation>
    </message>
    <message>
        <source>Assisted by a hint or an undo.</source>
        <translation>本局使用了提示或撤销。</translation>
    </message>
    <message>
        <source>Cleared in %1</source>
        <translation>用时 %1</translation>
    </message>
    <message>
        <source>Your best score yet!</source>
        <translation>刷新了你的最高分！</translation>
    </message>
    <message>
        <source>Unlocked: %1</source>
        <translation>已解锁：%1</translation>
    </message>
    <message>
        <source>Journey complete!</source>
        <translation>闯关完成！</translation>
    </message>
    <message>
        <source>Board cleared!</source>
        <translation>全部消除！</translation>
    </message>
    <message>
        <source>One more star: use no hint or undo.</source>
        <translation>不用提示和撤销，可再得一颗星。</translation>
    </message>
    <message>
        <source>One more star: finish within %1. You took %2.</source>
        <translation>在 %1 内完成，可再得一颗星。这次用了 %2。</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Use It Now</source>
        <translation>马上换上</translation>
    </message>
    <message>
        <source>Replay Level</source>
        <translation>再闯本关</translation>
    </message>
    <message>
        <source>That is the solution</source>
        <translation>解法演示完毕</translation>
    </message>
    <message>
        <source>No score is kept for it.</source>
        <translation>本局不计成绩。</translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>就差一点！</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>时间到</translation>
    </message>
    <message numerus="yes">
        <source>Time ran out with %n pair(s) to go.</source>
        <translation>
            <numerusform>时间到了，还差 %n 对。</numerusform>
        </translation>
    </message>
    <message>
        <source>Skip Level</source>
        <translation>跳过本关</translation>
    </message>
    <message>
        <source>This Board Again</source>
        <translation>重玩这副牌</translation>
    </message>
    <message>
        <source>Level Map</source>
        <translation>关卡地图</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>Back to the Editor</source>
        <translation>返回编辑器</translation>
    </message>
    <message>
        <source>A New Board</source>
        <translation>换一副新牌</translation>
    </message>
    <message>
        <source>Chapter complete!</source>
        <translation>本章通关！</translation>
    </message>
    <message>
        <source>In Use</source>
        <translation>已换上</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) left</source>
        <translation>
            <numerusform>还剩 %n 对</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier boards</source>
        <translation>之前各关</translation>
    </message>
    <message>
        <source>One more life, and one more hint</source>
        <translation>生命 +1，提示 +1</translation>
    </message>
    <message>
        <source>Board %1 cleared!</source>
        <translation>第 %1 关通过！</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一关：%1</translation>
    </message>
    <message>
        <source>Next Board</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Take a Break</source>
        <translation>休息一下</translation>
    </message>
    <message>
        <source>The marathon is over</source>
        <translation>马拉松结束</translation>
    </message>
    <message>
        <source>A dead end, and no life left.</source>
        <translation>遇到死局，生命也用完了。</translation>
    </message>
    <message>
        <source>Run Again</source>
        <translation>再跑一次</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>目标达成！</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>还差一点</translation>
    </message>
    <message>
        <source>The board is clear, but the goal was a combo of %1. Spot several pairs before you begin.</source>
        <translation>牌阵清空了，但目标是 %1 连击。试试先看好几对再动手。</translation>
    </message>
    <message>
        <source>Round again, with less time</source>
        <translation>再来一圈，时间更紧</translation>
    </message>
    <message>
        <source>All eleven boards cleared!</source>
        <translation>十一关全部通过！</translation>
    </message>
    <message>
        <source>Boards cleared: %1</source>
        <translation>通过关数：%1</translation>
    </message>
</context>
<context>
    <name>LinkTitles</name>
    <message>
        <source>Daily board</source>
        <translation>每日一局</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Shift: %1</source>
        <translation>移动：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n kind(s)</source>
        <translation>
            <numerusform>%n 种</numerusform>
        </translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Two by turns</source>
        <translation>双人轮流</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>已连续 %n 天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n 分</numerusform>
        </translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>有辅助</translation>
    </message>
    <message>
        <source>Game code %1</source>
        <translation>牌局代码 %1</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>第 %1 关</translation>
    </message>
</context>
<context>
    <name>LowTimeWarning</name>
    <message>
        <source>Time is running out.</source>
        <translation>时间快到了。</translation>
    </message>
</context>
<context>
    <name>MenuTable</name>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>最近打开(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>操作(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Link</source>
        <translation>连连看(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Tiles</source>
        <translation>牌面(&amp;T)</translation>
    </message>
    <message>
        <source>Show &amp;Whether the Board Can Be Cleared</source>
        <translation>显示是否有解(&amp;W)</translation>
    </message>
    <message>
        <source>G&amp;omoku</source>
        <translation>五子棋(&amp;O)</translation>
    </message>
    <message>
        <source>Boa&amp;rd</source>
        <translation>棋盘(&amp;R)</translation>
    </message>
    <message>
        <source>Show &amp;Move Numbers</source>
        <translation>显示手数(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Confirm Moves by a Second Click</source>
        <translation>再次点击确认落子(&amp;C)</translation>
    </message>
    <message>
        <source>A&amp;nalysis</source>
        <translation>分析(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>配色(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>动画(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>音量(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Scenery</source>
        <translation>风景(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Gentle Mode</source>
        <translation>轻松模式(&amp;G)</translation>
    </message>
    <message>
        <source>Mu&amp;sic</source>
        <translation>音乐(&amp;S)</translation>
    </message>
    <message>
        <source>Co&amp;ach</source>
        <translation>教练(&amp;A)</translation>
    </message>
    <message>
        <source>Coach &amp;Draws Threes and Fours</source>
        <translation>教练标出活三和冲四(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>棋谱(&amp;R)</translation>
    </message>
    <message>
        <source>Turn and Shi&amp;ft</source>
        <translation>旋转和平移(&amp;F)</translation>
    </message>
    <message>
        <source>Go T&amp;o</source>
        <translation>转到(&amp;O)</translation>
    </message>
</context>
<context>
    <name>NetworkText</name>
    <message>
        <source>Link race</source>
        <translation>连连看竞速</translation>
    </message>
    <message>
        <source>Link by turns</source>
        <translation>连连看轮流</translation>
    </message>
    <message>
        <source>Your opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>You go first.</source>
        <translation>你先行。</translation>
    </message>
    <message>
        <source>You go second.</source>
        <translation>你后行。</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>不计时</translation>
    </message>
    <message>
        <source>%1 min each, plus %2 s a move</source>
        <translation>每方 %1 分钟，每手加 %2 秒</translation>
    </message>
    <message>
        <source>Take-backs: %1</source>
        <translation>悔棋：%1</translation>
    </message>
    <message>
        <source>You each get the same deal. The first to clear it wins, or whoever has fewer pairs left when the time is up.</source>
        <translation>双方拿到相同的牌局，先全部消除者胜；时间到时，剩余对数少者胜。</translation>
    </message>
    <message>
        <source>You take turns on one board. The sooner you link a pair, the more it scores, and the higher score wins.</source>
        <translation>双方在同一牌局上轮流消除。消得越快得分越高，总分高者胜。</translation>
    </message>
    <message>
        <source>The other computer has a newer version of Lian. Update yours to play.</source>
        <translation>对方的 Lian 版本较新，请先更新你的 Lian。</translation>
    </message>
    <message>
        <source>The other computer has an older version of Lian, and needs to update.</source>
        <translation>对方的 Lian 版本较旧，需要先更新。</translation>
    </message>
    <message>
        <source>That is not the join code. It is on the host&apos;s screen.</source>
        <translation>加入码不对。加入码显示在房主的屏幕上。</translation>
    </message>
    <message>
        <source>The host has had too many wrong codes. Wait ten seconds, and try again.</source>
        <translation>错误的加入码太多了，请等十秒再试。</translation>
    </message>
    <message>
        <source>The connection was closed after a message that made no sense. Is it Lian at the other end?</source>
        <translation>收到无法理解的消息，连接已关闭。对方运行的是 Lian 吗？</translation>
    </message>
    <message>
        <source>The connection was closed after far too many messages.</source>
        <translation>消息过多，连接已关闭。</translation>
    </message>
    <message>
        <source>The connection was closed after a move that was illegal or out of turn.</source>
        <translation>出现了不合规则或抢先的着法，连接已关闭。</translation>
    </message>
    <message>
        <source>Nobody answers at %1. Check the address, that the other player has chosen Host Game, and that their firewall lets Lian through.</source>
        <translation>%1 没有应答。请检查地址是否正确、对方是否已选择“创建联机”，以及对方的防火墙是否放行 Lian。</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>连接已断开。</translation>
    </message>
    <message>
        <source>That port is in use. Close the other copy of Lian that is hosting, or choose another port.</source>
        <translation>该端口已被占用。请关闭另一个正在等待联机的 Lian，或换一个端口。</translation>
    </message>
    <message>
        <source>Lian cannot listen there (%1). Try a port above 1024, and an address that is this computer&apos;s own.</source>
        <translation>Lian 无法在该处监听（%1）。请使用大于 1024 的端口和本机自己的地址。</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>与 %2 的%1</translation>
    </message>
    <message>
        <source>%1 did not come back.</source>
        <translation>%1 没有回来。</translation>
    </message>
    <message>
        <source>No encrypted connection could be made. The other computer may have an older version of Lian, and need to update.</source>
        <translation>无法建立加密连接。对方的 Lian 可能是旧版本，需要更新。</translation>
    </message>
    <message>
        <source>The computer that answers is not hosting the game that you were invited to. Nothing was sent to it. Ask for a new invitation.</source>
        <translation>应答的电脑上并不是邀请你的那一局。没有向它发送任何内容。请对方重新发一份邀请。</translation>
    </message>
    <message>
        <source>Lian has no usable key to encrypt the game with. Either OpenSSL is missing, or the saved game is damaged.</source>
        <translation>没有可用来加密这局游戏的密钥。可能是缺少 OpenSSL，或存档已损坏。</translation>
    </message>
    <message>
        <source>Link battle</source>
        <translation>连连看对战</translation>
    </message>
    <message>
        <source>With items</source>
        <translation>使用道具</translation>
    </message>
    <message>
        <source>With items, but no attacks</source>
        <translation>有道具，无攻击</translation>
    </message>
    <message>
        <source>In two teams</source>
        <translation>分成两队</translation>
    </message>
    <message>
        <source>No items</source>
        <translation>无道具</translation>
    </message>
    <message>
        <source>All get the same deal, and the first to clear it wins. Computers (%1) take the seats that stay empty.</source>
        <translation>大家的牌阵相同，先清空的获胜。空着的座位由电脑（%1）补上。</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>你正在观战。</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>你好！</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>加油！</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>漂亮！</translation>
    </message>
    <message>
        <source>One moment, please.</source>
        <translation>请稍等。</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>哎呀！</translation>
    </message>
    <message>
        <source>One more game?</source>
        <translation>再来一局？</translation>
    </message>
    <message>
        <source>Thanks for the game!</source>
        <translation>多谢指教！</translation>
    </message>
    <message>
        <source>Goodbye!</source>
        <translation>再见！</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>房主已关闭房间。</translation>
    </message>
    <message>
        <source>The room has closed, or its invitation has changed. Ask for a new one.</source>
        <translation>房间已关闭，或邀请已更换。请向对方要一份新的邀请。</translation>
    </message>
    <message>
        <source>That room is full.</source>
        <translation>房间已满。</translation>
    </message>
    <message>
        <source>The other computer has too many players or rooms, in all or from your network. Try again later.</source>
        <translation>对方电脑上的玩家或房间太多（总数，或来自你所在网络的数量）。请稍后再试。</translation>
    </message>
    <message>
        <source>That is a player&apos;s computer, and not a server.</source>
        <translation>那是玩家的电脑，不是服务器。</translation>
    </message>
    <message>
        <source>The room&apos;s owner has removed you.</source>
        <translation>房主已将你请出房间。</translation>
    </message>
    <message>
        <source>The server at %1 does not answer.</source>
        <translation>服务器 %1 没有响应。</translation>
    </message>
    <message>
        <source>This computer does not trust the certificate of %1, so nothing was sent to it. If the server made its own, its address must end in # and a fingerprint.</source>
        <translation>本机不信任 %1 的证书，因此没有向它发送任何内容。如果证书是服务器自己生成的，地址末尾必须带有 # 和指纹。</translation>
    </message>
    <message>
        <source>The computer at %1 is not the server that this address or invitation names, so nothing was sent to it. Ask for a new one.</source>
        <translation>%1 上的电脑不是该地址或邀请所指的服务器，因此没有向它发送任何内容。请重新索取。</translation>
    </message>
</context>
<context>
    <name>OpeningText</name>
    <message>
        <source>Free</source>
        <translation>自由开局</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>一手交换</translation>
    </message>
    <message>
        <source>Swap2</source>
        <translation>Swap2</translation>
    </message>
    <message>
        <source>Pro</source>
        <translation>Pro 开局</translation>
    </message>
    <message>
        <source>Long Pro</source>
        <translation>Long Pro 开局</translation>
    </message>
    <message>
        <source>RIF</source>
        <translation>五手两打</translation>
    </message>
    <message>
        <source>Yamaguchi</source>
        <translation>五手N打（山口）</translation>
    </message>
    <message>
        <source>Soosyrv-8</source>
        <translation>索索夫-8</translation>
    </message>
    <message>
        <source>Taraguchi-10</source>
        <translation>塔拉山口-10</translation>
    </message>
    <message>
        <source>Black simply begins, which is an advantage.</source>
        <translation>黑方直接先行，因而占优。</translation>
    </message>
    <message>
        <source>One player places a stone, and the other chooses a colour.</source>
        <translation>一方先下一子，另一方选择颜色。</translation>
    </message>
    <message>
        <source>One player places three stones. The other chooses a colour, or adds two.</source>
        <translation>一方先摆三子，另一方选择颜色，或再摆两子。</translation>
    </message>
    <message>
        <source>Black’s second stone goes outside the central 5×5.</source>
        <translation>黑方第二子须下在中央 5×5 之外。</translation>
    </message>
    <message>
        <source>Black’s second stone goes outside the central 7×7.</source>
        <translation>黑方第二子须下在中央 7×7 之外。</translation>
    </message>
    <message>
        <source>Renju. After three stones White may swap, and Black offers two fifth moves.</source>
        <translation>连珠。三手可交换，黑方第五手给出两个打点。</translation>
    </message>
    <message>
        <source>Renju. As RIF, but Black declares how many fifth moves there will be.</source>
        <translation>连珠。同五手两打，但由黑方声明打点数。</translation>
    </message>
    <message>
        <source>Renju. Each side may swap once, and there are up to eight fifth moves.</source>
        <translation>连珠。双方各可交换一次，最多八个打点。</translation>
    </message>
    <message>
        <source>Renju. A swap is possible after each of five stones, or Black offers ten fifth moves.</source>
        <translation>连珠。前五手每手之后都可交换，或由黑方给出十个打点。</translation>
    </message>
    <message>
        <source>Kansei</source>
        <translation>寒星</translation>
    </message>
    <message>
        <source>Keigetsu</source>
        <translation>溪月</translation>
    </message>
    <message>
        <source>Sosei</source>
        <translation>疏星</translation>
    </message>
    <message>
        <source>Kagetsu</source>
        <translation>花月</translation>
    </message>
    <message>
        <source>Zangetsu</source>
        <translation>残月</translation>
    </message>
    <message>
        <source>Ugetsu</source>
        <translation>雨月</translation>
    </message>
    <message>
        <source>Kinsei</source>
        <translation>金星</translation>
    </message>
    <message>
        <source>Shogetsu</source>
        <translation>松月</translation>
    </message>
    <message>
        <source>Kyugetsu</source>
        <translation>丘月</translation>
    </message>
    <message>
        <source>Shingetsu</source>
        <translation>新月</translation>
    </message>
    <message>
        <source>Zuisei</source>
        <translation>瑞星</translation>
    </message>
    <message>
        <source>Sangetsu</source>
        <translation>山月</translation>
    </message>
    <message>
        <source>Yusei</source>
        <translation>游星</translation>
    </message>
    <message>
        <source>Chosei</source>
        <translation>长星</translation>
    </message>
    <message>
        <source>Kyogetsu</source>
        <translation>峡月</translation>
    </message>
    <message>
        <source>Kosei</source>
        <translation>恒星</translation>
    </message>
    <message>
        <source>Suigetsu</source>
        <translation>水月</translation>
    </message>
    <message>
        <source>Ryusei</source>
        <translation>流星</translation>
    </message>
    <message>
        <source>Ungetsu</source>
        <translation>云月</translation>
    </message>
    <message>
        <source>Hogetsu</source>
        <translation>浦月</translation>
    </message>
    <message>
        <source>Rangetsu</source>
        <translation>岚月</translation>
    </message>
    <message>
        <source>Gingetsu</source>
        <translation>银月</translation>
    </message>
    <message>
        <source>Myojo</source>
        <translation>明星</translation>
    </message>
    <message>
        <source>Shagetsu</source>
        <translation>斜月</translation>
    </message>
    <message>
        <source>Meigetsu</source>
        <translation>名月</translation>
    </message>
    <message>
        <source>Suisei</source>
        <translation>彗星</translation>
    </message>
    <message>
        <source>%1 to choose</source>
        <translation>%1选择</translation>
    </message>
    <message>
        <source>%1 to declare</source>
        <translation>%1声明打点数</translation>
    </message>
    <message>
        <source>%1 to offer</source>
        <translation>%1打点</translation>
    </message>
    <message>
        <source>%1 to pick</source>
        <translation>%1选点</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>轮到%1</translation>
    </message>
    <message>
        <source>How many fifth moves must Black offer? White keeps the one that is worst for Black, so more is better for White. Your opponent then chooses a colour.</source>
        <translation>黑方第五手要给出几个打点？白方会留下对黑方最不利的一个，所以打点越多对白方越有利。随后由对手选择颜色。</translation>
    </message>
    <message>
        <source>Click offer %1 of %2 for Black’s fifth stone. White keeps one, so they should all be good. No two may be symmetric.</source>
        <translation>请点出黑方第五手的第 %1 个打点（共 %2 个）。白方只留其一，所以每个都应是好点。打点不能互相对称。</translation>
    </message>
    <message>
        <source>Click the lettered point that is worst for Black. Black’s fifth stone goes there, and then it is your move.</source>
        <translation>请点击标有字母的点中对黑方最不利的一个。黑方第五手就落在那里，然后轮到你。</translation>
    </message>
    <message>
        <source>Place stone %1, a black one.</source>
        <translation>请下第 %1 手（黑子）。</translation>
    </message>
    <message>
        <source>Place stone %1, a white one.</source>
        <translation>请下第 %1 手（白子）。</translation>
    </message>
    <message>
        <source>It goes in the centre.</source>
        <translation>须下在天元。</translation>
    </message>
    <message>
        <source>It goes outside the central %1×%1.</source>
        <translation>须下在中央 %1×%1 之外。</translation>
    </message>
    <message>
        <source>It goes in the central %1×%1.</source>
        <translation>须下在中央 %1×%1 之内。</translation>
    </message>
    <message>
        <source>After stone %1 your opponent may take either colour, so keep it fair.</source>
        <translation>第 %1 手之后对手可任选颜色，所以要保持均衡。</translation>
    </message>
    <message>
        <source>Keep your colour, or swap.</source>
        <translation>保持现在的颜色，或者交换。</translation>
    </message>
    <message>
        <source>%1 places the next stone.</source>
        <translation>下一手由%1落子。</translation>
    </message>
    <message numerus="yes">
        <source>Black will offer %n fifth move(s), and White will pick.</source>
        <translation>
            <numerusform>黑方将给出 %n 个第五手打点，由白方选择。</numerusform>
        </translation>
    </message>
    <message>
        <source>Or stay Black for good, and offer %1 fifth moves for White to pick from.</source>
        <translation>也可以确定执黑，给出 %1 个第五手打点由白方选择。</translation>
    </message>
    <message>
        <source>Or add two stones, and let your opponent choose.</source>
        <translation>也可以再摆两子，让对手选择。</translation>
    </message>
    <message>
        <source>The stone must go in the blue zone.</source>
        <translation>这一手必须下在蓝色区域内。</translation>
    </message>
    <message>
        <source>Pick one of the lettered points.</source>
        <translation>请从标有字母的点中选一个。</translation>
    </message>
    <message>
        <source>That is offer %1 already. Undo takes it back.</source>
        <translation>这里已经是打点 %1。悔棋可以收回。</translation>
    </message>
    <message>
        <source>%1 is the same move as offer %2, by symmetry. Offer another.</source>
        <translation>%1 与打点 %2 对称，算同一手。请另选一点。</translation>
    </message>
    <message>
        <source>The first player swapped after stone %1.</source>
        <translation>先手方在第 %1 手后交换。</translation>
    </message>
    <message>
        <source>The second player swapped after stone %1.</source>
        <translation>后手方在第 %1 手后交换。</translation>
    </message>
    <message>
        <source>Fifth moves declared: %1.</source>
        <translation>打点数：%1。</translation>
    </message>
    <message>
        <source>Not picked: %1.</source>
        <translation>未选中的打点：%1。</translation>
    </message>
    <message>
        <source>Your opponent did not swap: you are still %1.</source>
        <translation>对手没有交换：你仍是%1。</translation>
    </message>
    <message>
        <source>Your opponent swapped: you are now %1.</source>
        <translation>对手交换了：你现在是%1。</translation>
    </message>
</context>
<context>
    <name>PlayerDialog</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Gentle mode: large tiles, small boards and no clock</source>
        <translation>轻松模式：牌更大，数量更少，不计时</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
</context>
<context>
    <name>PlayerSpec</name>
    <message>
        <source>Beginner</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>初学</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>业余</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>中级</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大师</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>%1 级</translation>
    </message>
    <message>
        <source>Adaptive · about level %1</source>
        <translation>自适应 · 约 %1 级</translation>
    </message>
    <message>
        <source>Full Strength</source>
        <translation>全力</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
</context>
<context>
    <name>Prizes</name>
    <message>
        <source>%1 tiles</source>
        <translation>“%1”牌面</translation>
    </message>
    <message>
        <source>%1 scenery</source>
        <translation>“%1”风景</translation>
    </message>
    <message>
        <source>%1 board for Gomoku</source>
        <translation>五子棋“%1”棋盘</translation>
    </message>
</context>
<context>
    <name>ProblemFile</name>
    <message>
        <source>It has more than %L1 problems.</source>
        <translation>其中的题目超过 %L1 道。</translation>
    </message>
    <message>
        <source>It has no position to solve.</source>
        <translation>其中没有可以解的局面。</translation>
    </message>
</context>
<context>
    <name>ResultsModel</name>
    <message>
        <source>Best</source>
        <translation>最高分</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>有辅助</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n 关</numerusform>
        </translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
</context>
<context>
    <name>ReviewNotes</name>
    <message>
        <source>Better: %1</source>
        <translation>更好的下法：%1</translation>
    </message>
    <message>
        <source>Go to Move %1</source>
        <translation>看第 %1 手</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>课程：%1</translation>
    </message>
    <message>
        <source>Show What Follows</source>
        <translation>看后续变化</translation>
    </message>
    <message>
        <source>Show the Win</source>
        <translation>看怎么赢</translation>
    </message>
    <message>
        <source>Show the Better Move</source>
        <translation>看更好的下法</translation>
    </message>
    <message>
        <source>Instead of %1</source>
        <translation>如果不下 %1</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>%1 之后</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>回到实战</translation>
    </message>
    <message>
        <source>The time to defend</source>
        <translation>该防守的时候</translation>
    </message>
</context>
<context>
    <name>RoomNews</name>
    <message>
        <source>Waiting for %1 to answer…</source>
        <translation>等待 %1 答复…</translation>
    </message>
    <message>
        <source>%1 declined.</source>
        <translation>%1 拒绝了。</translation>
    </message>
    <message>
        <source>The game cannot go on</source>
        <translation>对局无法继续</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>%1 has not come back</source>
        <translation>%1 还没有回来</translation>
    </message>
    <message>
        <source>You can go on waiting, or call the game off.</source>
        <translation>你可以继续等待，或取消本局。</translation>
    </message>
    <message>
        <source>Call It Off</source>
        <translation>取消本局</translation>
    </message>
    <message>
        <source>You can go on waiting, claim the win, or call the game off.</source>
        <translation>你可以继续等待、判自己获胜，或者取消本局。</translation>
    </message>
    <message>
        <source>Claim the Win</source>
        <translation>判我获胜</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>正在重新连接…</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>%1 请求悔棋。</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 提议和棋。</translation>
    </message>
    <message>
        <source>%1 would like a rematch.</source>
        <translation>%1 想再来一局。</translation>
    </message>
    <message>
        <source>Do you agree?</source>
        <translation>你同意吗？</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>同意</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>The room has not come back</source>
        <translation>房间还没有恢复</translation>
    </message>
    <message>
        <source>Waiting for %1 to come back…</source>
        <translation>等待 %1 回来……</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>回房间</translation>
    </message>
    <message>
        <source>%1 did not come back.</source>
        <translation>%1 没有回来。</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 已离开。</translation>
    </message>
    <message>
        <source>No time is lost meanwhile. After two minutes you may end the game.</source>
        <translation>等待期间不计时。两分钟后你可以结束对局。</translation>
    </message>
    <message>
        <source>No time is lost meanwhile. Whoever stays away for two minutes loses.</source>
        <translation>等待期间不计时。离开满两分钟者判负。</translation>
    </message>
    <message>
        <source>Both players have been away, so neither loses by waiting.</source>
        <translation>双方都曾离线，所以谁也不会因等待而判负。</translation>
    </message>
    <message>
        <source>Not Ready</source>
        <translation>取消准备</translation>
    </message>
</context>
<context>
    <name>RosterDialog</name>
    <message>
        <source>Who is playing?</source>
        <translation>谁来玩？</translation>
    </message>
    <message>
        <source>New Player</source>
        <translation>新玩家</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>修改…</translation>
    </message>
    <message>
        <source>Bring Back %1</source>
        <translation>恢复“%1”</translation>
    </message>
    <message>
        <source>Each player has their own games, stars, scores and settings.</source>
        <translation>每位玩家都有自己的对局、星星、成绩和设置。</translation>
    </message>
    <message>
        <source>Playing now</source>
        <translation>正在玩</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>删除“%1”？</translation>
    </message>
    <message>
        <source>Their games, stars and scores go with them. You can bring them back from the list of players.</source>
        <translation>这位玩家的对局、星星和成绩会一起删除。之后可以在玩家列表里恢复。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Delete %1…</source>
        <translation>删除“%1”…</translation>
    </message>
</context>
<context>
    <name>RuleRows</name>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Take-backs</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>棋盘路数</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>不计时</translation>
    </message>
    <message>
        <source> min each</source>
        <translation> 分钟/方</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>计时</translation>
    </message>
    <message>
        <source> s a move</source>
        <translation> 秒/手</translation>
    </message>
    <message>
        <source>Increment</source>
        <translation>每手加时</translation>
    </message>
    <message>
        <source>This opening needs an odd number of lines.</source>
        <translation>这种开局规则需要奇数路的棋盘。</translation>
    </message>
    <message>
        <source>Tournaments use 15 lines each way.</source>
        <translation>比赛使用 15 路棋盘。</translation>
    </message>
    <message>
        <source>How many times a move may be taken back.</source>
        <translation>可以悔棋的次数。</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses.</source>
        <translation>超时者判负。</translation>
    </message>
</context>
<context>
    <name>ScoresDialog</name>
    <message>
        <source>Scores</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Clear a board, and your result will be here.</source>
        <translation>完成一局后，成绩会显示在这里。</translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message>
        <source>Keep rooms in which Lian&apos;s players meet over the internet.</source>
        <translation>提供房间，让 Lian 的玩家通过互联网对局。</translation>
    </message>
    <message>
        <source>Listen on this one of the computer&apos;s addresses.</source>
        <translation>只在本机的这个地址上监听。</translation>
    </message>
    <message>
        <source>The port to listen on, or 0 for any free one.</source>
        <translation>监听的端口；0 表示任一空闲端口。</translation>
    </message>
    <message>
        <source>Keep the rooms and the key in this folder.</source>
        <translation>把房间和密钥保存在这个文件夹。</translation>
    </message>
    <message>
        <source>Use this certificate, which the players&apos; systems must trust.</source>
        <translation>使用这份证书；玩家的系统必须信任它。</translation>
    </message>
    <message>
        <source>The certificate&apos;s private key.</source>
        <translation>证书的私钥。</translation>
    </message>
    <message>
        <source>%1 is not an option.</source>
        <translation>%1 不是有效的选项。</translation>
    </message>
    <message>
        <source>--port takes a number from 0 to 65535.</source>
        <translation>--port 需要 0 到 65535 之间的数字。</translation>
    </message>
    <message>
        <source>%1 is not an address.</source>
        <translation>%1 不是有效的地址。</translation>
    </message>
    <message>
        <source>Give --cert and --key together.</source>
        <translation>--cert 和 --key 必须同时给出。</translation>
    </message>
    <message>
        <source>Cannot write in the folder %1.</source>
        <translation>无法写入文件夹 %1。</translation>
    </message>
    <message>
        <source>Another server is using the folder %1.</source>
        <translation>另一个服务器正在使用文件夹 %1。</translation>
    </message>
    <message>
        <source>There is no certificate with its own key in %1. They must be in PEM, and the key must be RSA or EC, with no password.</source>
        <translation>%1 中没有相互匹配的证书和密钥。两者必须是 PEM 格式，密钥必须是不带密码的 RSA 或 EC 密钥。</translation>
    </message>
    <message>
        <source>Cannot listen on port %1: %2</source>
        <translation>无法监听端口 %1：%2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
</context>
<context>
    <name>TalliesModel</name>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>辅助获胜</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>和</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
</context>
<context>
    <name>Teaching</name>
    <message>
        <source>%1/%2: %3</source>
        <extracomment>A step of a line: its number, the number of steps, and a sentence.</extracomment>
        <translation>%1/%2：%3</translation>
    </message>
    <message>
        <source>Show Again</source>
        <translation>再看一遍</translation>
    </message>
    <message>
        <source>Look inside the blue frame. Another hint shows the move.</source>
        <translation>在蓝框里找。再点一次提示会给出答案。</translation>
    </message>
    <message>
        <source>Another hint shows where.</source>
        <translation>再点一次提示会指出范围。</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>确定下这里吗？</translation>
    </message>
    <message>
        <source>Think Again</source>
        <translation>再想想</translation>
    </message>
    <message>
        <source>Play It Anyway</source>
        <translation>就下这里</translation>
    </message>
    <message>
        <source>Show the Next Stone</source>
        <translation>看下一子</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Link</source>
        <translation>连连看</translation>
    </message>
    <message>
        <source>Gomoku</source>
        <translation>五子棋</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>跟随系统</translation>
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
        <source>Kaya</source>
        <translation>榧木</translation>
    </message>
    <message>
        <source>Walnut</source>
        <translation>胡桃木</translation>
    </message>
    <message>
        <source>Celadon</source>
        <translation>青瓷</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>动物</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>美食</translation>
    </message>
    <message>
        <source>Mahjong</source>
        <translation>麻将</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>图形</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>限时</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>不限时</translation>
    </message>
    <message>
        <source>Open edge</source>
        <translation>可绕外圈</translation>
    </message>
    <message>
        <source>Closed edge</source>
        <translation>不可绕外圈</translation>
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
        <source>Freestyle</source>
        <translation>无禁手</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>连珠（有禁手）</translation>
    </message>
    <message>
        <source>Caro</source>
        <translation>Caro</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>三次</translation>
    </message>
    <message>
        <source>None</source>
        <translation>不允许</translation>
    </message>
    <message>
        <source>Five or more in a row win.</source>
        <translation>连成五子或更多即胜。</translation>
    </message>
    <message>
        <source>Exactly five in a row win.</source>
        <translation>恰好连成五子才算胜。</translation>
    </message>
    <message>
        <source>Black may not make a double three, a double four or an overline.</source>
        <translation>黑方有三三、四四和长连禁手。</translation>
    </message>
    <message>
        <source>Exactly five win, unless both ends are blocked.</source>
        <translation>恰好五子且两端未同时被堵才算胜。</translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>无法打开 %1。%2</translation>
    </message>
    <message>
        <source>Caro 6+</source>
        <translation>Caro 6+</translation>
    </message>
    <message>
        <source>Six or more win, and so do five unless both ends are blocked.</source>
        <translation>六子或更多即胜；五子且两端未同时被堵也算胜。</translation>
    </message>
    <message>
        <source>Peach</source>
        <translation>桃花</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>青花</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <translation>翠竹</translation>
    </message>
    <message>
        <source>Toys</source>
        <translation>玩具</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>旅行</translation>
    </message>
    <message>
        <source>Rainbow Meadow</source>
        <translation>彩虹草原</translation>
    </message>
    <message>
        <source>Lantern Village</source>
        <translation>灯笼水乡</translation>
    </message>
    <message>
        <source>Snowy Peaks</source>
        <translation>皑皑雪山</translation>
    </message>
    <message>
        <source>Golden Dunes</source>
        <translation>金色沙漠</translation>
    </message>
    <message>
        <source>Lotus Lake</source>
        <translation>荷花湖</translation>
    </message>
    <message>
        <source>Great Wall</source>
        <translation>长城</translation>
    </message>
    <message>
        <source>One</source>
        <translation>单人</translation>
    </message>
    <message>
        <source>Two, by turns</source>
        <translation>双人轮流</translation>
    </message>
    <message>
        <source>Against Levels 1 and 2</source>
        <translation>对 1、2 级时</translation>
    </message>
    <message>
        <source>Against Every Level</source>
        <translation>对所有级别</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Aurora Shore</source>
        <translation>极光海岸</translation>
    </message>
    <message>
        <source>Palace Garden</source>
        <translation>御花园</translation>
    </message>
    <message>
        <source>Bamboo Grove</source>
        <translation>幽幽竹林</translation>
    </message>
    <message>
        <source>Maple Valley</source>
        <translation>红叶山谷</translation>
    </message>
    <message>
        <source>Coral Sea</source>
        <translation>珊瑚海</translation>
    </message>
    <message>
        <source>Above the Clouds</source>
        <translation>云端天宫</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>马拉松</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>对战</translation>
    </message>
</context>
<context>
    <name>lian::AnalysisController</name>
    <message>
        <source>The rule was not changed: some move in the record would be illegal under it.</source>
        <translation>规则未更改：棋谱中有的着法在该规则下不合法。</translation>
    </message>
    <message>
        <source>The record was not shifted: a stone or a mark would leave the board, or a move would become illegal.</source>
        <translation>棋谱未平移：会有棋子或标记移出棋盘，或有着法变得不合法。</translation>
    </message>
    <message>
        <source>The branch’s first move cannot be played here.</source>
        <translation>该分支的第一手不能下在这里。</translation>
    </message>
    <message>
        <source>Nothing was merged: that file has nothing new, or starts from another board.</source>
        <translation>没有合并任何内容：该文件没有新的内容，或者起始局面不同。</translation>
    </message>
</context>
<context>
    <name>lian::AnalysisPage</name>
    <message>
        <source>&amp;New Board…</source>
        <translation>新棋盘(&amp;N)…</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>The arrow keys step through the game. With Shift they move the cursor.</source>
        <translation>方向键用于前进和后退；按住 Shift 则移动光标。</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>A click turns a point black, then white, then empty. The moves of the record are replaced; Undo brings them back.</source>
        <translation>点击可依次放黑子、白子或清空。棋谱中的着法会被替换，撤销即可恢复。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Let %1 Move</source>
        <translation>改为%1先下</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Setting up stones replaces the moves.</source>
        <translation>摆子会替换现有的着法。</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>为这一手写注释</translation>
    </message>
</context>
<context>
    <name>lian::BattleCommentary</name>
    <message>
        <source>%1 is on your team</source>
        <translation>%1是你的队友</translation>
    </message>
    <message>
        <source>%1 is out</source>
        <translation>%1已出局</translation>
    </message>
    <message>
        <source>%1 is safe for a few seconds</source>
        <translation>%1还有几秒的保护时间</translation>
    </message>
    <message>
        <source>You are out</source>
        <translation>你出局了</translation>
    </message>
    <message>
        <source>Your team plays on.</source>
        <translation>你的队友还在继续。</translation>
    </message>
    <message>
        <source>%1 is sending you: %2</source>
        <translation>%1正向你扔来：%2</translation>
    </message>
    <message>
        <source>%1 hit you: %2</source>
        <translation>%1击中了你：%2</translation>
    </message>
    <message>
        <source>Raise your shield!</source>
        <translation>快举起护盾！</translation>
    </message>
    <message>
        <source>Choose a target</source>
        <translation>请选择目标</translation>
    </message>
    <message>
        <source>The red tiles will go. Esc cancels.</source>
        <translation>变红的牌会被炸掉。按 Esc 取消。</translation>
    </message>
    <message>
        <source>The combo earns: %1</source>
        <translation>连击奖励：%1</translation>
    </message>
    <message>
        <source>Click a rival to send it, or its button for the leader.</source>
        <translation>点一位对手就扔给他，点它的按钮则扔给领先者。</translation>
    </message>
    <message>
        <source>Your shield is up</source>
        <translation>护盾已举起</translation>
    </message>
    <message>
        <source>Sent to %1: %2</source>
        <translation>已扔给%1：%2</translation>
    </message>
    <message>
        <source>Your shield stopped %1’s attack</source>
        <translation>你的护盾挡住了%1的攻击</translation>
    </message>
    <message>
        <source>%1’s shield stopped your attack</source>
        <translation>%1的护盾挡住了你的攻击</translation>
    </message>
    <message>
        <source>Your attack must wait: a rival who has just been hit is safe.</source>
        <translation>稍等再攻击：刚被击中的对手暂时受保护。</translation>
    </message>
    <message>
        <source>Ready… %1</source>
        <translation>准备…… %1</translation>
    </message>
    <message>
        <source>The first to clear the board wins for their team.</source>
        <translation>谁先清空牌阵，谁的队伍就获胜。</translation>
    </message>
    <message>
        <source>Clear your board first.</source>
        <translation>抢先清空你的牌阵。</translation>
    </message>
    <message>
        <source>Each pair refills your time bar.</source>
        <translation>每消一对，时间条就会加满。</translation>
    </message>
    <message>
        <source>Five quick pairs earn an item.</source>
        <translation>五连击可得一个道具。</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1胜</translation>
    </message>
    <message>
        <source>%1’s team wins</source>
        <translation>%1的队伍获胜</translation>
    </message>
    <message>
        <source>Your team wins!</source>
        <translation>你的队伍赢了！</translation>
    </message>
    <message>
        <source>The other team wins</source>
        <translation>对方队伍获胜</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>出局</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>已清空</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) left</source>
        <translation>
            <numerusform>还剩 %n 对</numerusform>
        </translation>
    </message>
    <message>
        <source>You are watching. Click another board to make it the large one.</source>
        <translation>你正在观战。点击其他棋盘可将它放大。</translation>
    </message>
    <message>
        <source>The others play on. A player is out when their time bar is empty.</source>
        <translation>其他人还在继续。时间条走完就会出局。</translation>
    </message>
</context>
<context>
    <name>lian::BattleFlow</name>
    <message numerus="yes">
        <source>%n pair(s) left</source>
        <translation>
            <numerusform>还剩 %n 对</numerusform>
        </translation>
    </message>
    <message>
        <source>See the Result</source>
        <translation>查看结果</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Other Rivals…</source>
        <translation>换一批对手…</translation>
    </message>
</context>
<context>
    <name>lian::BoardPage</name>
    <message>
        <source>Resign this game?</source>
        <translation>要认输吗？</translation>
    </message>
    <message>
        <source>It will count as a loss.</source>
        <translation>这一局算你输。</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
</context>
<context>
    <name>lian::CandidatesCard</name>
    <message>
        <source>Move</source>
        <translation>着点</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>棋谱</translation>
    </message>
    <message>
        <source>Next moves</source>
        <translation>下一手</translation>
    </message>
    <message>
        <source>The record’s next moves, and the engine’s, will be listed here.</source>
        <translation>棋谱和引擎的下一手会列在这里。</translation>
    </message>
    <message>
        <source>wins in %1</source>
        <translation>%1 步胜</translation>
    </message>
    <message>
        <source>loses in %1</source>
        <translation>%1 步负</translation>
    </message>
    <message>
        <source>W%1</source>
        <extracomment>On a point of the board: wins, or loses, in that many moves. Keep it to one character.</extracomment>
        <translation>胜%1</translation>
    </message>
    <message>
        <source>L%1</source>
        <translation>负%1</translation>
    </message>
</context>
<context>
    <name>lian::CheckTiles</name>
    <message>
        <source>These tiles identify the host&apos;s computer.</source>
        <translation>这排牌用来辨认房主的电脑。</translation>
    </message>
</context>
<context>
    <name>lian::ClockGauge</name>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
</context>
<context>
    <name>lian::CommandSet</name>
    <message>
        <source>%1 %2</source>
        <extracomment>A command and what it applies to, as in &quot;Undo Shuffle&quot;.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 (%2 left)</source>
        <translation>%1（剩 %2 次）</translation>
    </message>
</context>
<context>
    <name>lian::CommentBox</name>
    <message>
        <source>[This comment is too long to show whole or to edit. All of it is kept.]</source>
        <translation>［这条注释太长，无法完整显示或编辑，但会完整保留。］</translation>
    </message>
</context>
<context>
    <name>lian::DataFolder</name>
    <message>
        <source>%1 is in the way</source>
        <translation>无法移走 %1</translation>
    </message>
    <message>
        <source>%1 would be too large</source>
        <translation>%1 会过大</translation>
    </message>
</context>
<context>
    <name>lian::Demo</name>
    <message>
        <source>New: the tiles slide</source>
        <translation>新玩法：牌会移动</translation>
    </message>
    <message>
        <source>After each pair the others close the gap. Shift: %1</source>
        <translation>每消掉一对，其余的牌就会移动（%1）。</translation>
    </message>
    <message>
        <source>New: a fence</source>
        <translation>新玩法：围栏</translation>
    </message>
    <message>
        <source>No path can run round the outside.</source>
        <translation>连线不能从外面绕过去。</translation>
    </message>
    <message>
        <source>New: walls</source>
        <translation>新玩法：墙</translation>
    </message>
    <message>
        <source>A wall never goes. Paths must find a way round it.</source>
        <translation>墙是消不掉的，连线要绕开它。</translation>
    </message>
    <message>
        <source>The bomb</source>
        <translation>道具：炸弹</translation>
    </message>
    <message>
        <source>Drop it on a tile, and every pair in its square goes. Quick pairs earn you more.</source>
        <translation>把它丢在一张牌上，方框里成对的牌都会消掉。连击可以赢得更多炸弹。</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>道具：提示</translation>
    </message>
    <message>
        <source>It marks a pair that is safe to take. Using one costs a star.</source>
        <translation>它会标出一对可以放心消掉的牌。用了提示会少一颗星。</translation>
    </message>
    <message>
        <source>The shuffle</source>
        <translation>道具：洗牌</translation>
    </message>
    <message>
        <source>It deals the tiles again, so that they can be cleared. It costs no star.</source>
        <translation>把剩下的牌重新排列，保证能消完。不会扣星。</translation>
    </message>
    <message>
        <source>Got It</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>New: ice</source>
        <translation>新玩法：冰块</translation>
    </message>
    <message>
        <source>A tile in ice cannot be picked. Remove a tile beside it, and the ice breaks.</source>
        <translation>冻住的牌不能选。消除它旁边的牌，冰就会碎。</translation>
    </message>
    <message>
        <source>New: keys and locks</source>
        <translation>新玩法：钥匙和锁</translation>
    </message>
    <message>
        <source>Link the two keys, and every lock opens.</source>
        <translation>连起两把钥匙，所有的锁都会打开。</translation>
    </message>
    <message>
        <source>New: hidden faces</source>
        <translation>新玩法：暗牌</translation>
    </message>
    <message>
        <source>Click one to peek. It turns up for good when a tile beside it goes.</source>
        <translation>点一下可以偷看。旁边的牌消除后，它就会翻开。</translation>
    </message>
    <message>
        <source>New: clocks</source>
        <translation>新玩法：时钟</translation>
    </message>
    <message>
        <source>Each tile with a clock gives you ten more seconds.</source>
        <translation>每消除一张带时钟的牌，就多十秒。</translation>
    </message>
</context>
<context>
    <name>lian::DrillPage</name>
    <message>
        <source>solved</source>
        <translation>已解</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>答对了！</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Back to the Review</source>
        <translation>返回复盘</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>你的等级分：%1</translation>
    </message>
    <message>
        <source>Not this one</source>
        <translation>不是这里</translation>
    </message>
    <message>
        <source>Working out this problem…</source>
        <translation>正在计算这道题…</translation>
    </message>
    <message>
        <source>The solver finds no forced win here, and no threat that can be met.</source>
        <translation>这个局面没有算出杀棋，也没有能防住的威胁。</translation>
    </message>
    <message>
        <source>Try It Yourself</source>
        <translation>自己试一试</translation>
    </message>
    <message>
        <source>Lesson finished!</source>
        <translation>这一课学完了！</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>已连续 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 at the first try</source>
        <translation>%2 道中有 %1 道一次做对</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Practise This</source>
        <translation>做练习题</translation>
    </message>
    <message>
        <source>More Puzzles</source>
        <translation>再来几题</translation>
    </message>
    <message>
        <source>Back to Learn</source>
        <translation>回到学棋</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>未解出</translation>
    </message>
    <message>
        <source>solved late</source>
        <translation>最终解出</translation>
    </message>
</context>
<context>
    <name>lian::EditorPage</name>
    <message>
        <source>&amp;New Level</source>
        <translation>新关卡(&amp;N)</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>牌</translation>
    </message>
    <message>
        <source>Level Editor</source>
        <translation>关卡编辑器</translation>
    </message>
    <message>
        <source>This level has changes that are not in a file.</source>
        <translation>此关卡的修改尚未保存到文件。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n 张牌</numerusform>
        </translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>选项…</translation>
    </message>
    <message>
        <source>Click or drag to draw tiles and walls. The right button rubs out.</source>
        <translation>点击或拖动来摆放牌和墙，右键可擦除。</translation>
    </message>
    <message>
        <source>Cannot be dealt yet</source>
        <translation>还不能发牌</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>可以开玩了</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>冰块</translation>
    </message>
    <message>
        <source>Face Down</source>
        <translation>暗牌</translation>
    </message>
    <message>
        <source>Clock Tile</source>
        <translation>时钟牌</translation>
    </message>
</context>
<context>
    <name>lian::FinalePanel</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lian::GameCodeDialog</name>
    <message>
        <source>Enter a Game Code</source>
        <translation>输入牌局代码</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Game code</source>
        <translation>牌局代码</translation>
    </message>
    <message>
        <source>A code deals the same board on every computer.</source>
        <translation>同一个代码在任何电脑上都会发出相同的牌局。</translation>
    </message>
</context>
<context>
    <name>lian::GameFlow</name>
    <message>
        <source>Res&amp;ume</source>
        <translation>继续(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Give up the game in progress?</source>
        <translation>要放弃进行中的这一局吗？</translation>
    </message>
    <message>
        <source>This game has not been finished, and will be discarded:</source>
        <translation>这一局还没玩完，放弃后就不能继续了：</translation>
    </message>
    <message>
        <source>Discard Game</source>
        <translation>放弃本局</translation>
    </message>
</context>
<context>
    <name>lian::GamePicker</name>
    <message>
        <source>Choose a Game</source>
        <translation>选择对局</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Find a player, an event or a date</source>
        <translation>查找棋手、赛事或日期</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Event</source>
        <translation>赛事</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>手数</translation>
    </message>
</context>
<context>
    <name>lian::GomokuController</name>
    <message>
        <source>Pass</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>打点</translation>
    </message>
</context>
<context>
    <name>lian::GomokuFlow</name>
    <message>
        <source>Two players</source>
        <translation>双人对弈</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 手</numerusform>
        </translation>
    </message>
    <message>
        <source>The engine has stopped</source>
        <translation>引擎已停止</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Let Lian Take Over</source>
        <translation>让 Lian 接手</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>You keep winning at this level. Ready for the next?</source>
        <translation>你在这一级连胜了，要不要挑战下一级？</translation>
    </message>
    <message>
        <source>This level is a hard one. An easier game may be more fun.</source>
        <translation>这一级有点难，降一级也许更有趣。</translation>
    </message>
    <message>
        <source>Play Level %1</source>
        <translation>挑战 %1 级</translation>
    </message>
    <message>
        <source>Your first win at this level!</source>
        <translation>首次战胜这一级！</translation>
    </message>
    <message>
        <source>%1 wins in a row!</source>
        <translation>%1 连胜！</translation>
    </message>
</context>
<context>
    <name>lian::GomokuModel</name>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>black stone</source>
        <translation>黑子</translation>
    </message>
    <message>
        <source>white stone</source>
        <translation>白子</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>最后一手</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>禁手</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>move %1 of the line</source>
        <translation>变化的第 %1 手</translation>
    </message>
    <message>
        <source>labelled %1</source>
        <translation>标记为 %1</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>圆圈</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>叉号</translation>
    </message>
    <message>
        <source>main line</source>
        <translation>主线</translation>
    </message>
    <message>
        <source>variation</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>in the hint’s area</source>
        <translation>在提示范围内</translation>
    </message>
    <message>
        <source>in an open three</source>
        <translation>属于活三</translation>
    </message>
    <message>
        <source>in a four</source>
        <translation>属于四</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>可落子</translation>
    </message>
    <message>
        <source>known from another line</source>
        <translation>见于其他变化</translation>
    </message>
</context>
<context>
    <name>lian::GomokuPage</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>Gomoku has a word of its own for taking a move back.</extracomment>
        <translation>悔棋(&amp;U)</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>棋谱</translation>
    </message>
    <message>
        <source>The moves will be listed here.</source>
        <translation>每一手棋都会列在这里。</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>%1 passed. Another pass is a draw.</source>
        <translation>%1停了一手。再停一手即为和棋。</translation>
    </message>
    <message>
        <source>Take Black</source>
        <translation>执黑</translation>
    </message>
    <message>
        <source>Take White</source>
        <translation>执白</translation>
    </message>
    <message>
        <source>Add Two Stones</source>
        <translation>再摆两子</translation>
    </message>
    <message>
        <source>Waiting for your opponent…</source>
        <translation>等待对手落子…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Click the point again to play it.</source>
        <translation>再点一次以确认落子。</translation>
    </message>
    <message>
        <source>Looking for a good move…</source>
        <translation>正在寻找好棋…</translation>
    </message>
    <message>
        <source>Click an intersection to place a stone. Get five in a row, across, down or diagonally, before your opponent does.</source>
        <translation>点击交叉点落子。抢先在横、竖或斜线上连成五子即获胜。</translation>
    </message>
    <message>
        <source>It is your turn.</source>
        <translation>轮到你了。</translation>
    </message>
    <message>
        <source>Your longest row had %1 stones.</source>
        <translation>你最多连成了 %1 子。</translation>
    </message>
    <message>
        <source>The review shows where the game turned.</source>
        <translation>复盘一下，看看转折在哪一步。</translation>
    </message>
    <message>
        <source>You had help, so the game is marked as assisted.</source>
        <translation>这局用到了帮助，记为“有辅助”。</translation>
    </message>
    <message numerus="yes">
        <source>Coach: you can win in %n move(s). Can you find it?</source>
        <translation>
            <numerusform>教练：你可以 %n 步取胜。找得到吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>offer %1</source>
        <translation>打点 %1</translation>
    </message>
    <message>
        <source>%1 for now</source>
        <translation>暂为%1</translation>
    </message>
    <message>
        <source>Offer Fifth Moves</source>
        <translation>给出打点</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>%1 (No Swap)</source>
        <translation>%1（不交换）</translation>
    </message>
    <message>
        <source>%1 (Swap)</source>
        <translation>%1（交换）</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>你正在观战。</translation>
    </message>
    <message>
        <source>It is your turn. A dashed band marks an open three, and a red one a four. If it is your opponent&apos;s, block it.</source>
        <translation>轮到你了。虚线框是活三，红框是四。如果是对方的，就要挡住。</translation>
    </message>
</context>
<context>
    <name>lian::GridView</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Click the board or press Space to go on</source>
        <translation>点击此处或按空格键继续</translation>
    </message>
</context>
<context>
    <name>lian::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Link equal tiles</source>
        <translation>连接相同的牌</translation>
    </message>
    <message>
        <source>Two equal tiles go when a path through empty cells joins them with at most two turns. The path may run round the outside, unless the edge is closed. Clear the board to win.</source>
        <translation>两张相同的牌若能用一条穿过空位、拐弯不超过两次的线相连，即可消除。除非外圈封闭，连线可以绕到牌阵外面。消除所有的牌即获胜。</translation>
    </message>
    <message>
        <source>Order matters</source>
        <translation>顺序很重要</translation>
    </message>
    <message>
        <source>Every deal can be cleared, but a careless pair can spoil it. Walls block paths, and in some games the tiles slide after each pair.</source>
        <translation>每一局都有解，但随手消除可能走进死局。墙会挡住连线；在有些牌局中，每消除一对，其余的牌都会移动。</translation>
    </message>
    <message>
        <source>Hint, Shuffle and Bomb</source>
        <translation>提示、洗牌和炸弹</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>A pair scores 10, and up to five times that if each follows the last within three seconds. In a timed game each pair gives back two seconds, and the time left at the end is a bonus.</source>
        <translation>每对 10 分；若每次都在三秒内接着消除，最高可得五倍。限时模式下每对返还两秒，结束时剩余的时间会折算成奖励分。</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>五子连珠</translation>
    </message>
    <message>
        <source>Threes and fours</source>
        <translation>活三与冲四</translation>
    </message>
    <message>
        <source>A four must be blocked at once. So must an open three, or it becomes an open four, which cannot be stopped. You win by making two such threats with one stone.</source>
        <translation>冲四必须立刻挡住。活三也一样，否则它会变成挡不住的活四。一子同时造出两个这样的威胁，就能取胜。</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>连珠（有禁手）</translation>
    </message>
    <message>
        <source>To offset the first move, Black may not make two open threes, two fours or an overline. These forbidden points are marked with a cross. White has no limits, and either side may pass.</source>
        <translation>为抵消先手优势，黑方不得下出三三、四四或长连，这些禁手点会用叉号标出。白方没有限制。双方都可以停一手。</translation>
    </message>
    <message>
        <source>Swap openings</source>
        <translation>交换开局</translation>
    </message>
    <message>
        <source>In the swap opening the first player places one stone, and the second chooses a colour. In Swap2 the first places three; the second chooses, or adds two more and lets the first choose.</source>
        <translation>一手交换：先手方摆一子，后手方选择执黑或执白。Swap2：先手方摆三子，后手方可以直接选择，也可以再摆两子，交由先手方选择。</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>键盘</translation>
    </message>
    <message>
        <source>The arrow keys move over the board, and Space or Enter plays. In Link, Shift+Space shows a tile&apos;s twins and Esc drops the selection. H gives a hint, P pauses, and Tab moves to the buttons.</source>
        <translation>方向键移动光标，空格或回车键选牌、落子。在连连看中，Shift+空格显示相同的牌，Esc 取消选择。H 是提示，P 是暂停，Tab 可移到按钮上。</translation>
    </message>
    <message>
        <source>Black and White take turns, Black first. Five in a row wins: across, down or diagonally. Under the standard rule six do not count. In Caro neither do five that are blocked at both ends; in Caro 6+ six always do.</source>
        <translation>黑先白后，轮流落子。在横、竖或斜线上连成五子即胜。标准规则下长连不算胜；Caro 规则下，两端都被堵住的五连也不算；Caro 6+ 规则下，长连总是算胜。</translation>
    </message>
    <message>
        <source>About Lian</source>
        <translation>关于 Lian</translation>
    </message>
    <message>
        <source>Lian %1: Link and Gomoku.

Free software under the MIT licence. It uses Qt %2 under the LGPL, version 3. The translations are model-made.</source>
        <translation>Lian %1：连连看与五子棋。

本程序是采用 MIT 许可证的自由软件，依照 LGPL 第 3 版使用 Qt %2。译文由模型生成。</translation>
    </message>
    <message>
        <source>A hint shows a pair that keeps the board winnable. A shuffle deals the tiles again so that they can be cleared. A bomb removes every pair within two cells, path or no path. Every fifth pair of a combo earns an item. A result is marked as assisted after a hint or an undo.</source>
        <translation>提示会标出一对消掉后仍有解的牌。洗牌会重新排列剩下的牌，保证能消完。炸弹会消掉两格以内所有成对的牌，不管能否连通。每连击五对奖励一个道具。用过提示或撤销的成绩会标为“有辅助”。</translation>
    </message>
    <message>
        <source>Tournament openings</source>
        <translation>比赛开局规则</translation>
    </message>
    <message>
        <source>New Game › More has the openings that tournaments use. The board shades where each stone may go, and the panel says what to do.</source>
        <translation>“新游戏 › 更多”中有比赛使用的开局规则。棋盘会标出每一手可下的区域，旁边的面板会说明该做什么。</translation>
    </message>
    <message>
        <source>Special tiles</source>
        <translation>特殊的牌</translation>
    </message>
    <message>
        <source>Ice breaks, and a hidden face turns up, when a tile beside it goes. A clock gives ten seconds. Link the two keys, and every lock opens.</source>
        <translation>旁边的牌消除后，冰块会碎，暗牌会翻开。时钟加十秒。连起两把钥匙，所有的锁都会打开。</translation>
    </message>
    <message>
        <source>Marathon and battle</source>
        <translation>马拉松和对战</translation>
    </message>
    <message>
        <source>Both are under More Games. In a marathon a dead end costs a life, and each board earns one. In a battle the first to clear the deal wins. Each pair refills your time bar, and combos earn items to use or to throw.</source>
        <translation>两者都在“更多玩法”里。马拉松中死局扣一条命，过一关加一条命。对战中先清空牌阵的一方获胜：每消一对时间条就会加满，连击可得道具，或自用，或扔给对手。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
</context>
<context>
    <name>lian::HostDialog</name>
    <message>
        <source>Host a Game</source>
        <translation>创建联机对局</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>在这台电脑上</translation>
    </message>
    <message>
        <source>On a server</source>
        <translation>在服务器上</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>The server&apos;s address</source>
        <translation>服务器的地址</translation>
    </message>
    <message>
        <source>Paste the server&apos;s whole address, from lian:// to its end. Whoever runs it has that.</source>
        <translation>请粘贴服务器的完整地址，从 lian:// 到末尾。可向运行服务器的人索取。</translation>
    </message>
</context>
<context>
    <name>lian::Household</name>
    <message>
        <source>Another player cannot take over until everything is saved.</source>
        <translation>还有内容没能保存，暂时不能切换玩家。</translation>
    </message>
</context>
<context>
    <name>lian::JoinDialog</name>
    <message>
        <source>Join a Game</source>
        <translation>加入联机对局</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Games on your network</source>
        <translation>局域网中的对局</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Looking for games on your network…</source>
        <translation>正在查找局域网中的对局…</translation>
    </message>
    <message>
        <source>Join code</source>
        <translation>加入码</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>That is not an address. It looks like 192.168.1.20, my-computer:47815 or [fd00::2]:47815.</source>
        <translation>这不是有效的地址。地址形如 192.168.1.20、my-computer:47815 或 [fd00::2]:47815。</translation>
    </message>
    <message>
        <source>That is not a whole invitation. Copy it again, from lian:// to its end.</source>
        <translation>这份邀请不完整。请从 lian:// 到末尾重新复制一次。</translation>
    </message>
    <message>
        <source>Paste an invitation. Or pick a game or type its address, and then the code from the host&apos;s screen.</source>
        <translation>粘贴邀请；或者选择一局、输入它的地址，再输入房主屏幕上的加入码。</translation>
    </message>
    <message>
        <source>That is a server&apos;s address, and names no room. To make one there, choose Host Game.</source>
        <translation>这是服务器的地址，没有指明房间。要在那里开房间，请选择“创建联机”。</translation>
    </message>
    <message>
        <source>This invitation leads to a game on the computer at %1.</source>
        <translation>这份邀请通往电脑 %1 上的对局。</translation>
    </message>
    <message>
        <source>This invitation leads to a private room on the server %1.</source>
        <translation>这份邀请通往服务器 %1 上的私人房间。</translation>
    </message>
</context>
<context>
    <name>lian::JourneyMap</name>
    <message>
        <source>Chapter %1</source>
        <translation>第 %1 章</translation>
    </message>
</context>
<context>
    <name>lian::JourneyPage</name>
    <message>
        <source>Journey</source>
        <translation>闯关</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>已得 %1 / %2 颗星</translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) to unlock:</source>
        <translation>
            <numerusform>再得 %n 颗星即可解锁：</numerusform>
        </translation>
    </message>
    <message>
        <source>Everything is unlocked!</source>
        <translation>全部解锁了！</translation>
    </message>
    <message>
        <source>Skip Level %1</source>
        <translation>跳过第 %1 关</translation>
    </message>
</context>
<context>
    <name>lian::LearnPage</name>
    <message>
        <source>Open Problems</source>
        <translation>打开题目文件</translation>
    </message>
    <message>
        <source>Gomoku records</source>
        <translation>五子棋棋谱</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>残局练习</translation>
    </message>
    <message>
        <source>Near your rating</source>
        <translation>适合你的水平</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>按主题练习</translation>
    </message>
    <message>
        <source>Practise one idea</source>
        <translation>专练一种手段</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>已连续 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>Second Chances</source>
        <translation>错题重练</translation>
    </message>
    <message numerus="yes">
        <source>%n due today</source>
        <translation>
            <numerusform>今天有 %n 道</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已学完</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n 题</numerusform>
        </translation>
    </message>
    <message>
        <source>Your puzzle rating: %1</source>
        <translation>你的解题等级分：%1</translation>
    </message>
    <message>
        <source>Lessons: %1 of %2</source>
        <translation>课程：%1 / %2</translation>
    </message>
    <message>
        <source>Puzzles: %L1 of %L2</source>
        <translation>残局：%L1 / %L2</translation>
    </message>
    <message>
        <source>Weakest theme: %1</source>
        <translation>最弱的主题：%1</translation>
    </message>
    <message>
        <source>Learn Gomoku</source>
        <translation>学五子棋</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>做对 %1 / %2</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>今天还没解出</translation>
    </message>
    <message numerus="yes">
        <source>%n to come on later days</source>
        <translation>
            <numerusform>之后几天还有 %n 道</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to repeat</source>
        <translation>还没有错题</translation>
    </message>
</context>
<context>
    <name>lian::LevelButton</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the level before it first.</source>
        <translation>请先通过前一关。</translation>
    </message>
</context>
<context>
    <name>lian::LevelEditor</name>
    <message>
        <source>Drawing</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
</context>
<context>
    <name>lian::LevelOptionsDialog</name>
    <message>
        <source>Level Options</source>
        <translation>关卡选项</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>外圈</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Shuffles</source>
        <translation>洗牌</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Pairs in it</source>
        <translation>连击对数</translation>
    </message>
    <message>
        <source>Starred kinds</source>
        <translation>星标种类数</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
</context>
<context>
    <name>lian::LinkBar</name>
    <message numerus="yes">
        <source>%n pair(s) left</source>
        <translation>
            <numerusform>还剩 %n 对</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n 分</numerusform>
        </translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Your opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Can be cleared</source>
        <translation>仍然有解</translation>
    </message>
    <message>
        <source>Cannot be cleared</source>
        <translation>已经无解</translation>
    </message>
    <message>
        <source>Too hard to tell</source>
        <translation>暂时无法判断</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在判断…</translation>
    </message>
</context>
<context>
    <name>lian::LinkFlow</name>
    <message>
        <source>Dealing…</source>
        <translation>正在发牌…</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>复制成绩</translation>
    </message>
</context>
<context>
    <name>lian::LinkModel</name>
    <message>
        <source>tile</source>
        <translation>牌</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>已选中</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>twin</source>
        <translation>相同的牌</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>in ice</source>
        <translation>已冻住</translation>
    </message>
    <message>
        <source>face down</source>
        <translation>暗牌</translation>
    </message>
    <message>
        <source>with a clock</source>
        <translation>带时钟</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>带星</translation>
    </message>
</context>
<context>
    <name>lian::LinkPage</name>
    <message numerus="yes">
        <source>%n pair(s) left</source>
        <translation>
            <numerusform>还剩 %n 对</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Selected.</source>
        <translation>已选中。</translation>
    </message>
    <message>
        <source>Shuffled.</source>
        <translation>已洗牌。</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n 分</numerusform>
        </translation>
    </message>
    <message>
        <source>No path</source>
        <translation>连不通</translation>
    </message>
    <message>
        <source>Clear your board first. A dead end is shuffled for you.</source>
        <translation>抢先消除所有的牌。无牌可连时会自动洗牌。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>轮到 %1</translation>
    </message>
    <message>
        <source>The sooner you link a pair, the more it scores.</source>
        <translation>消得越快，得分越高。</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 获胜</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>时间到</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 认输。</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>你认输了。</translation>
    </message>
    <message>
        <source>Good!</source>
        <translation>不错！</translation>
    </message>
    <message>
        <source>Great!</source>
        <translation>真棒！</translation>
    </message>
    <message>
        <source>Amazing!</source>
        <translation>太厉害了！</translation>
    </message>
    <message>
        <source>Unstoppable!</source>
        <translation>势不可挡！</translation>
    </message>
    <message>
        <source>That way needs %1 turns, and two is the most.</source>
        <translation>这样要拐 %1 个弯，最多只能拐两个。</translation>
    </message>
    <message>
        <source>Those two are shut off from each other.</source>
        <translation>这两张牌之间被挡住了。</translation>
    </message>
    <message>
        <source>A straight path scores 10, one turn 20, and two turns 30.</source>
        <translation>直线得 10 分，拐一个弯得 20 分，拐两个弯得 30 分。</translation>
    </message>
    <message>
        <source>It costs this level&apos;s second star.</source>
        <translation>本关会少一颗星。</translation>
    </message>
    <message>
        <source>The result will count as assisted.</source>
        <translation>成绩会标为“有辅助”。</translation>
    </message>
    <message>
        <source>Shows a safe pair, and ends the combo.</source>
        <translation>标出一对可以放心消掉的牌，连击会中断。</translation>
    </message>
    <message>
        <source>Deals the tiles again, and ends the combo.</source>
        <translation>重新排列剩下的牌，连击会中断。</translation>
    </message>
    <message>
        <source>Clears every pair in a square, and ends the combo.</source>
        <translation>消掉方框里所有成对的牌，连击会中断。</translation>
    </message>
    <message>
        <source>The ice breaks.</source>
        <translation>冰碎了。</translation>
    </message>
    <message>
        <source>A tile turns face up.</source>
        <translation>一张暗牌翻开了。</translation>
    </message>
    <message>
        <source>The locks open.</source>
        <translation>锁打开了。</translation>
    </message>
    <message>
        <source>You gain time.</source>
        <translation>时间增加了。</translation>
    </message>
    <message>
        <source>In ice</source>
        <translation>冻住了</translation>
    </message>
    <message>
        <source>Remove a tile beside it first.</source>
        <translation>请先消除它旁边的牌。</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>A dead end costs one. So does a click here, which shuffles the tiles.</source>
        <translation>每遇一次死局少一条。点这里洗牌也要用掉一条。</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>开始！</translation>
    </message>
    <message>
        <source>Look out: %1</source>
        <translation>小心：%1</translation>
    </message>
    <message>
        <source>You are watching. The large board is %1’s.</source>
        <translation>你正在观战。大牌阵是%1的。</translation>
    </message>
</context>
<context>
    <name>lian::LinkView</name>
    <message>
        <source>+%1 s</source>
        <translation>+%1 秒</translation>
    </message>
</context>
<context>
    <name>lian::LobbyPage</name>
    <message>
        <source>Join code</source>
        <translation>加入码</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cannot host the game</source>
        <translation>无法创建对局</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Waiting for a guest…</source>
        <translation>等待对方加入…</translation>
    </message>
    <message>
        <source>On the other computer, choose Join Game and enter the code.</source>
        <translation>请在另一台电脑上选择“加入联机”并输入加入码。</translation>
    </message>
    <message>
        <source>%1 invites you</source>
        <translation>%1 邀请你对战</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>同意</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Cannot join the game</source>
        <translation>无法加入对局</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>正在重新连接…</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Network Game</source>
        <translation>联机对局</translation>
    </message>
    <message>
        <source>The game cannot go on</source>
        <translation>对局无法继续</translation>
    </message>
    <message>
        <source>Discard Game</source>
        <translation>放弃本局</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Copy Invitation</source>
        <translation>复制邀请</translation>
    </message>
    <message>
        <source>Change the Game</source>
        <translation>更改玩法</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Waiting until all are ready…</source>
        <translation>等待大家准备……</translation>
    </message>
    <message>
        <source>Not Ready</source>
        <translation>取消准备</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Copy the invitation, and send it privately to those who are to come.</source>
        <translation>复制邀请，私下发给要来的人。</translation>
    </message>
    <message>
        <source>Change the Game…</source>
        <translation>更改玩法…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>The game goes on when the room is back. If you cancel, it stays on the start page.</source>
        <translation>房间恢复后对局就会继续。如果取消，这一局仍会留在主页。</translation>
    </message>
    <message>
        <source>Its room is no longer at %1.</source>
        <translation>它的房间已不在 %1。</translation>
    </message>
    <message>
        <source>You are no longer in the room</source>
        <translation>你已不在房间里</translation>
    </message>
    <message>
        <source>Does the host see the same tiles?</source>
        <translation>房主那边也是这排牌吗？</translation>
    </message>
    <message>
        <source>If they differ, another computer has answered at %1. During a game the host finds them under Room.</source>
        <translation>如果不一样，说明在 %1 应答的是另一台电脑。对局中，房主可以在“房间”里看到这排牌。</translation>
    </message>
    <message>
        <source>Same Tiles</source>
        <translation>一样</translation>
    </message>
</context>
<context>
    <name>lian::LocalBattle</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
</context>
<context>
    <name>lian::LocalLink</name>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>消除</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>洗牌</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
</context>
<context>
    <name>lian::MainWindow</name>
    <message>
        <source>A saved file is damaged. It has been kept as %1</source>
        <translation>有一个存档已损坏，现保留为 %1</translation>
    </message>
    <message>
        <source>A saved file is from a newer version of Lian. It has been kept as %1</source>
        <translation>有一个存档来自更新版本的 Lian，现保留为 %1</translation>
    </message>
    <message>
        <source>A saved file could not be read. It has been kept as %1</source>
        <translation>有一个存档无法读取，现保留为 %1</translation>
    </message>
    <message>
        <source>Lian cannot save to %1 (%2). You can play on, and it will keep trying.</source>
        <translation>Lian 无法保存到 %1（%2）。你可以继续玩，Lian 会不断重试。</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>不保存就退出吗？</translation>
    </message>
    <message>
        <source>Your latest moves and results could not be saved in %1 (%2). They will be lost if you quit now.</source>
        <translation>最近的进度和成绩未能保存到 %1（%2）。现在退出会丢失它们。</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>仍然退出</translation>
    </message>
</context>
<context>
    <name>lian::MoveListCard</name>
    <message>
        <source>Moves</source>
        <translation>棋谱</translation>
    </message>
    <message>
        <source>The moves will be listed here.</source>
        <translation>每一手棋都会列在这里。</translation>
    </message>
</context>
<context>
    <name>lian::NetworkFlow</name>
    <message>
        <source>Leave this game?</source>
        <translation>要离开这一局吗？</translation>
    </message>
    <message>
        <source>It will count as a loss.</source>
        <translation>这一局算你输。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Give up the unfinished network game?</source>
        <translation>要放弃未完成的联机对局吗？</translation>
    </message>
    <message>
        <source>Discard Game</source>
        <translation>放弃本局</translation>
    </message>
    <message>
        <source>Call this game off?</source>
        <translation>要取消本局吗？</translation>
    </message>
    <message>
        <source>It will have no result.</source>
        <translation>本局将不计胜负。</translation>
    </message>
    <message>
        <source>Call It Off</source>
        <translation>取消本局</translation>
    </message>
    <message>
        <source>The Room</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Copy Invitation</source>
        <translation>复制邀请</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>The room is on this computer, so it closes for everybody.</source>
        <translation>房间开在这台电脑上，你离开后大家都会退出。</translation>
    </message>
    <message>
        <source>Leave the room to review the game?</source>
        <translation>要离开房间去复盘吗？</translation>
    </message>
    <message>
        <source>To come back you will need the invitation or the code.</source>
        <translation>再次进入需要邀请或加入码。</translation>
    </message>
</context>
<context>
    <name>lian::NewGomokuDialog</name>
    <message>
        <source>New Game of Gomoku</source>
        <translation>新的五子棋对局</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Add Engine…</source>
        <translation>添加引擎…</translation>
    </message>
    <message>
        <source>Remove Engine</source>
        <translation>移除引擎</translation>
    </message>
    <message>
        <source> s a move</source>
        <translation> 秒/手</translation>
    </message>
    <message>
        <source>Engine time</source>
        <translation>引擎用时</translation>
    </message>
    <message>
        <source>%1 (you won %2, lost %3)</source>
        <translation>%1（你 %2 胜 %3 负）</translation>
    </message>
    <message>
        <source>Choose a Gomocup Engine</source>
        <translation>选择 Gomocup 引擎</translation>
    </message>
    <message>
        <source>No extra stones</source>
        <translation>不让子</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>让子</translation>
    </message>
    <message>
        <source>The adaptive opponent follows your results, so that you win about half your games.</source>
        <translation>自适应对手会根据你的战绩调整棋力，让你大约赢一半。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>你执</translation>
    </message>
    <message>
        <source>A coach shows threats and warns me</source>
        <translation>教练标出威胁并提醒我</translation>
    </message>
    <message>
        <source>Black starts with this many stones, and moves first. Give Black to the weaker player.</source>
        <translation>黑方开局就有这么多棋子，并且先行。请让较弱的一方执黑。</translation>
    </message>
    <message>
        <source>Strict play</source>
        <translation>严格禁手</translation>
    </message>
    <message>
        <source>Forbidden points are not marked, and to play one loses.</source>
        <translation>不标出禁手点，下出禁手即判负。</translation>
    </message>
    <message>
        <source>Your seat</source>
        <translation>你的座位</translation>
    </message>
    <message>
        <source>Give it to a program, to watch two of them play.</source>
        <translation>让给程序，就能观看两个程序对弈。</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Any program that speaks the Gomocup protocol can play.</source>
        <translation>任何支持 Gomocup 协议的程序都可以对弈。</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>A friend at this screen</source>
        <translation>同屏的朋友</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Black begins, but the opening may swap the colours.</source>
        <translation>黑方先行，但开局时可能交换颜色。</translation>
    </message>
    <message>
        <source>Black moves first.</source>
        <translation>黑方先行。</translation>
    </message>
</context>
<context>
    <name>lian::NewLinkDialog</name>
    <message>
        <source>New Game of Link</source>
        <translation>新的连连看游戏</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>计时</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>外圈</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Shuffles</source>
        <translation>洗牌</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Every deal can be cleared. A shift slides the tiles after each pair; a closed edge keeps paths inside the board.</source>
        <translation>每一局都有解。“移动”指每消除一对后其余的牌如何滑动；“不可绕外圈”时连线不能超出牌阵。</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Eleven boards, each sliding in its own way, on a few lives. A dead end costs a life, and each board that you clear earns one. How far can you get?</source>
        <translation>带着几条命连过十一关，每关的牌各有各的移动方式。死局扣一条命，过一关加一条命。看你能走多远？</translation>
    </message>
    <message>
        <source>Race on the same deal, and be the first to clear it.</source>
        <translation>大家玩同一副牌，看谁先清空。</translation>
    </message>
    <message>
        <source>Combos earn items, to help you or to throw at a rival.</source>
        <translation>连击可得道具，或帮自己，或扔给对手。</translation>
    </message>
    <message>
        <source>Nobody can attack.</source>
        <translation>本局不能互相攻击。</translation>
    </message>
</context>
<context>
    <name>lian::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
</context>
<context>
    <name>lian::ProgramPlayer</name>
    <message>
        <source>%1 could not be started.</source>
        <translation>无法启动 %1。</translation>
    </message>
    <message>
        <source>%1 quit unexpectedly.</source>
        <translation>%1 意外退出。</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1 没有及时应答。</translation>
    </message>
    <message>
        <source>%1 wrote far too much, and was stopped.</source>
        <translation>%1 输出过多，已被停止。</translation>
    </message>
    <message>
        <source>%1 made an illegal move.</source>
        <translation>%1 下了一手不合规则的棋。</translation>
    </message>
    <message>
        <source>%1 does not play this rule, board size or opening.</source>
        <translation>%1 不支持此规则、棋盘大小或开局。</translation>
    </message>
</context>
<context>
    <name>lian::RecordDocument</name>
    <message>
        <source>Move</source>
        <translation>落子</translation>
    </message>
    <message>
        <source>Main Line</source>
        <translation>设为主线</translation>
    </message>
    <message>
        <source>Deletion</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Game Information</source>
        <translation>对局信息</translation>
    </message>
    <message>
        <source>Set-Up</source>
        <translation>摆棋</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Turn or Shift</source>
        <translation>旋转或平移</translation>
    </message>
    <message>
        <source>Added Lines</source>
        <translation>加入变化</translation>
    </message>
</context>
<context>
    <name>lian::RecordFlow</name>
    <message>
        <source>Clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>The analysis board has changes that are not in a file.</source>
        <translation>分析棋盘上的修改尚未保存到文件。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>Choose an Encoding…</source>
        <translation>选择编码…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Choose an Encoding</source>
        <translation>选择编码</translation>
    </message>
    <message>
        <source>The file names no rule, so it is shown as %1.</source>
        <translation>文件没有写明规则，现按“%1”显示。</translation>
    </message>
    <message>
        <source>Choose a Rule…</source>
        <translation>选择规则…</translation>
    </message>
    <message>
        <source>Rule for Files That Name None</source>
        <translation>未写明规则的文件使用的规则</translation>
    </message>
    <message>
        <source>Reading the clipboard…</source>
        <translation>正在读取剪贴板…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>windows-1252</source>
        <extracomment>Not a word: the encoding that RenLib expects in this language.</extracomment>
        <translation>GB18030</translation>
    </message>
    <message>
        <source>Encoding of the Comments</source>
        <translation>注释的编码</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
</context>
<context>
    <name>lian::RecordTabs</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>lian::RecordTools</name>
    <message>
        <source>Merge a Book</source>
        <translation>合并棋谱库</translation>
    </message>
    <message>
        <source>Gomoku records</source>
        <translation>五子棋棋谱</translation>
    </message>
    <message>
        <source>Open that file first, and choose its encoding.</source>
        <translation>请先打开该文件，并选择它的编码。</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>标记为 %1</translation>
    </message>
    <message>
        <source>Other Label…</source>
        <translation>其他文字…</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆圈</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>叉</translation>
    </message>
    <message>
        <source>Remove the Mark</source>
        <translation>清除标记</translation>
    </message>
    <message>
        <source>Number the Moves from Here</source>
        <translation>从这一手起标手数</translation>
    </message>
    <message>
        <source>Number Them from the Start</source>
        <translation>从第一手起标手数</translation>
    </message>
    <message>
        <source>Add This Line</source>
        <translation>加入这个变化</translation>
    </message>
    <message>
        <source>Analyse This Point Again</source>
        <translation>恢复分析此点</translation>
    </message>
    <message>
        <source>Leave Out of the Analysis</source>
        <translation>分析时屏蔽此点</translation>
    </message>
    <message>
        <source>Label for %1</source>
        <translation>%1 的文字标记</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Search the Comments</source>
        <translation>搜索注释</translation>
    </message>
    <message>
        <source>Go There</source>
        <translation>转到该处</translation>
    </message>
    <message>
        <source>Words to find</source>
        <translation>要查找的文字</translation>
    </message>
    <message>
        <source>Start of the record</source>
        <translation>棋谱开头</translation>
    </message>
    <message>
        <source>These are the first %1.</source>
        <translation>这是前 %1 条。</translation>
    </message>
    <message numerus="yes">
        <source>%n comment(s)</source>
        <translation>
            <numerusform>%n 条注释</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lian::ReviewCard</name>
    <message>
        <source>Graph of Black&apos;s winning chance</source>
        <translation>黑方胜率图</translation>
    </message>
    <message>
        <source>Accuracy: Black %1, White %2</source>
        <translation>准确率：黑方 %1，白方 %2</translation>
    </message>
    <message>
        <source>Reviewed %1 of %2</source>
        <translation>已复盘 %1 / %2 手</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Retry Mistakes</source>
        <translation>失误重练</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>输在哪里</translation>
    </message>
</context>
<context>
    <name>lian::RivalCard</name>
    <message>
        <source>Out</source>
        <translation>出局</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) left</source>
        <translation>
            <numerusform>还剩 %n 对</numerusform>
        </translation>
    </message>
    <message>
        <source>%1&apos;s board</source>
        <translation>%1 的牌阵</translation>
    </message>
</context>
<context>
    <name>lian::RoomBar</name>
    <message>
        <source>Type a message</source>
        <translation>输入消息</translation>
    </message>
    <message>
        <source>Mute Typed Chat</source>
        <translation>屏蔽文字聊天</translation>
    </message>
    <message>
        <source>Room (%1)</source>
        <translation>房间（%1）</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>常用语</translation>
    </message>
    <message>
        <source>%1 has come in.</source>
        <translation>%1 进入了房间。</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 已离开。</translation>
    </message>
    <message>
        <source>The room is now %1’s.</source>
        <translation>%1 成为了房主。</translation>
    </message>
</context>
<context>
    <name>lian::RoomCard</name>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜局</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>%1 队</translation>
    </message>
    <message>
        <source>(computer)</source>
        <translation>（电脑）</translation>
    </message>
    <message>
        <source>(empty seat)</source>
        <translation>（空位）</translation>
    </message>
    <message>
        <source>owner</source>
        <translation>房主</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>观战</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>对局中</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>已准备</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>未准备</translation>
    </message>
    <message>
        <source>Who is in the room</source>
        <translation>房间里的人</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Nobody has said anything yet.</source>
        <translation>还没有人说话。</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>请出…</translation>
    </message>
    <message>
        <source>Watch Instead</source>
        <translation>改为观战</translation>
    </message>
    <message>
        <source>Take the Seat</source>
        <translation>坐下</translation>
    </message>
    <message>
        <source>Remove %1 from the room?</source>
        <translation>把 %1 请出房间？</translation>
    </message>
    <message>
        <source>The invitation changes, so that they cannot come back with it. Everybody else stays.</source>
        <translation>邀请会随之更换，对方无法再用它回来。其他人不受影响。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>请出</translation>
    </message>
    <message>
        <source>you</source>
        <translation>你</translation>
    </message>
</context>
<context>
    <name>lian::RoomFiles</name>
    <message>
        <source>A room&apos;s file cannot be read, and is kept as %1</source>
        <translation>有一个房间的文件无法读取，已保留为 %1</translation>
    </message>
    <message>
        <source>Rooms cannot be saved, and would be lost in a restart: %1</source>
        <translation>无法保存房间，重启后房间会丢失：%1</translation>
    </message>
    <message>
        <source>Rooms are being saved again.</source>
        <translation>房间又可以保存了。</translation>
    </message>
</context>
<context>
    <name>lian::Router</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Gomoku records and Link levels</source>
        <translation>五子棋棋谱和连连看关卡</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Finish the network game first.</source>
        <translation>请先结束联机对局。</translation>
    </message>
</context>
<context>
    <name>lian::SaveFlow</name>
    <message>
        <source>Save your changes?</source>
        <translation>要保存修改吗？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard Changes</source>
        <translation>放弃修改</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Use That Name</source>
        <translation>用这个名字保存</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>仍然保存</translation>
    </message>
    <message>
        <source>Save under another name?</source>
        <translation>要换个名字保存吗？</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>%1 could not be written, and is as it was: %2</source>
        <translation>无法写入 %1，原文件保持不变：%2</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>SGF records</source>
        <translation>SGF 棋谱</translation>
    </message>
    <message>
        <source>Piskvork records</source>
        <translation>Piskvork 棋谱</translation>
    </message>
    <message>
        <source>Link levels</source>
        <translation>连连看关卡</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>Lian can save to “%1” instead, in the same folder.</source>
        <translation>可以改为保存到同一文件夹中的“%1”。</translation>
    </message>
    <message>
        <source>RenLib books</source>
        <translation>RenLib 棋谱库</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF 文档</translation>
    </message>
</context>
<context>
    <name>lian::ScoreGauge</name>
    <message>
        <source>Combo %1</source>
        <translation>%1 连击</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
</context>
<context>
    <name>lian::Settings</name>
    <message>
        <source>the settings could not be written whole</source>
        <translation>设置未能完整写入</translation>
    </message>
</context>
<context>
    <name>lian::StartPage</name>
    <message>
        <source>Two classic games of making connections</source>
        <translation>两款关于“连”的经典游戏</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>闯关</translation>
    </message>
    <message>
        <source>Daily Board</source>
        <translation>每日一局</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>双人对弈</translation>
    </message>
    <message>
        <source>New Game…</source>
        <translation>新游戏…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Host Game…</source>
        <translation>创建联机…</translation>
    </message>
    <message>
        <source>Join Game…</source>
        <translation>加入联机…</translation>
    </message>
    <message>
        <source>Unfinished network game: %1</source>
        <translation>未完成的联机对局：%1</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>谁来玩？</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>New today</source>
        <translation>今天还没玩</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学棋</translation>
    </message>
    <message>
        <source>More Games…</source>
        <translation>更多玩法…</translation>
    </message>
    <message>
        <source>Join equal tiles by a path of at most two turns: alone, in a marathon or in a battle. Every deal can be won.</source>
        <translation>连起两张一样的牌，最多拐两个弯。每局都有解，还有马拉松和对战。</translation>
    </message>
    <message>
        <source>Get five in a row, against a friend or nine levels of computer.</source>
        <translation>抢先连成五子。可与朋友对弈，或挑战九个级别的电脑。</translation>
    </message>
</context>
<context>
    <name>lian::TermsDialog</name>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Your guest</source>
        <translation>对方</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>先手方</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>外圈</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Computers of that strength take the seats that stay empty.</source>
        <translation>空着的座位由这一水平的电脑补上。</translation>
    </message>
</context>
<context>
    <name>lian::TreeView</name>
    <message>
        <source>Tree of variations</source>
        <translation>变化树</translation>
    </message>
</context>
<context>
    <name>lian::gomocup::Analyser</name>
    <message>
        <source>The engine did not answer in time.</source>
        <translation>引擎没有及时应答。</translation>
    </message>
    <message>
        <source>The engine quit unexpectedly.</source>
        <translation>引擎意外退出。</translation>
    </message>
    <message>
        <source>The engine wrote far too much, and was stopped.</source>
        <translation>引擎输出过多，已被停止。</translation>
    </message>
    <message>
        <source>The engine could not be started: %1</source>
        <translation>无法启动引擎：%1</translation>
    </message>
    <message>
        <source>The engine does not play this rule or board size.</source>
        <translation>引擎不支持这种规则或棋盘大小。</translation>
    </message>
</context>
<context>
    <name>lian::net::RemoteLink</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
</context>
</TS>
