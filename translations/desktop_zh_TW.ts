<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>AnalysisDialogs</name>
    <message>
        <source>New Analysis Board</source>
        <translation>新增分析棋盤</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>棋盤路數</translation>
    </message>
    <message>
        <source>Game Information</source>
        <translation>對局資訊</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>套用</translation>
    </message>
    <message>
        <source>Play On from Here</source>
        <translation>從此處續下</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>對手</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>賽事</translation>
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
        <translation>結果</translation>
    </message>
    <message>
        <source>Analysis Settings</source>
        <translation>分析設定</translation>
    </message>
    <message>
        <source>Add Engine…</source>
        <translation>加入引擎…</translation>
    </message>
    <message>
        <source>Choose a Gomocup Engine</source>
        <translation>選擇 Gomocup 引擎</translation>
    </message>
    <message>
        <source>Think until the position changes</source>
        <translation>持續思考，直到局面改變</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Best moves</source>
        <translation>候選點數</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>執行緒</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>記憶體</translation>
    </message>
    <message>
        <source>An outside engine gives several moves, and leaves points out, only if it speaks Yixin’s protocol.</source>
        <translation>外部引擎須支援弈心協議，才能給出多個候選點和遮蔽選點。</translation>
    </message>
</context>
<context>
    <name>BattleRows</name>
    <message>
        <source>Rivals</source>
        <translation>對手人數</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>對手水平</translation>
    </message>
    <message>
        <source>A different one each time</source>
        <translation>每局隨機</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地圖</translation>
    </message>
    <message>
        <source>With items</source>
        <translation>使用道具</translation>
    </message>
    <message>
        <source>In two teams (with 3 or 5 rivals)</source>
        <translation>分成兩隊（對手為 3 或 5 人時）</translation>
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
        <translation>炸彈</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>護盾</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>鏡子</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>障礙</translation>
    </message>
    <message>
        <source>Blindfold</source>
        <translation>矇眼</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>冰凍</translation>
    </message>
    <message>
        <source>Shows a pair.</source>
        <translation>指出一對牌。</translation>
    </message>
    <message>
        <source>Deals your tiles again.</source>
        <translation>重排你的牌。</translation>
    </message>
    <message>
        <source>Clears every pair in a square.</source>
        <translation>消除一個方塊區域內所有成對的牌。</translation>
    </message>
    <message>
        <source>Stops the next attack.</source>
        <translation>擋住下一次攻擊。</translation>
    </message>
    <message>
        <source>Flips the board from left to right.</source>
        <translation>把牌陣左右翻轉。</translation>
    </message>
    <message>
        <source>Adds a pair of tiles.</source>
        <translation>增加一對牌。</translation>
    </message>
    <message>
        <source>Covers the faces for a few seconds.</source>
        <translation>蓋住牌面幾秒鐘。</translation>
    </message>
    <message>
        <source>Stops all moves for a few seconds.</source>
        <translation>幾秒鐘內不能操作。</translation>
    </message>
    <message>
        <source>Beginners</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Casual players</source>
        <translation>休閒玩家</translation>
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
        <translation>冠軍</translation>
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
        <translation>%1 隊</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>隊友</translation>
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
        <translation>開始</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>複製成績</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>上個月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下個月</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已複製</translation>
    </message>
    <message>
        <source>Not cleared yet. Any day can be caught up on.</source>
        <translation>這一天還沒完成。以前的日子都可以補上。</translation>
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
        <translation>嘰嘰</translation>
    </message>
    <message>
        <source>Inky</source>
        <translation>八寶</translation>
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
        <translation>搖搖</translation>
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
        <translation>分析棋盤(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;First Move</source>
        <translation>回到開頭(&amp;F)</translation>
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
        <translation>跳到結尾(&amp;L)</translation>
    </message>
    <message>
        <source>Previous Variation</source>
        <translation>上一個變化</translation>
    </message>
    <message>
        <source>Next Variation</source>
        <translation>下一個變化</translation>
    </message>
    <message>
        <source>Make &amp;Main Line</source>
        <translation>設為主線(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Delete from Here</source>
        <translation>刪除此手及之後(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Set Up Position</source>
        <translation>擺放局面(&amp;S)</translation>
    </message>
    <message>
        <source>Set Up</source>
        <translation>擺棋</translation>
    </message>
    <message>
        <source>Game &amp;Information…</source>
        <translation>對局資訊(&amp;I)…</translation>
    </message>
    <message>
        <source>Live &amp;Analysis</source>
        <translation>即時分析(&amp;A)</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>&amp;Play On from Here…</source>
        <translation>從此處續下(&amp;P)…</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>續下</translation>
    </message>
    <message>
        <source>&amp;Level Editor</source>
        <translation>關卡編輯器(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>新遊戲(&amp;N)…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重來(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暫停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>儲存(&amp;S)</translation>
    </message>
    <message>
        <source>Sa&amp;ve As…</source>
        <translation>另存新檔(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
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
        <translation>示範解法(&amp;O)</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Resi&amp;gn</source>
        <translation>認輸(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>靜音(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全螢幕(&amp;F)</translation>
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
        <translation>雙人對弈(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Review Game</source>
        <translation>覆盤本局(&amp;R)</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>&amp;Copy Moves</source>
        <translation>複製著法(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Export Diagram…</source>
        <translation>匯出棋圖(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Lian</source>
        <translation>關於 Lian(&amp;A)</translation>
    </message>
    <message>
        <source>Game &amp;History…</source>
        <translation>歷史對局(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Journey</source>
        <translation>闖關(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Shuffle</source>
        <translation>洗牌(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Bomb</source>
        <translation>炸彈(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Play Link</source>
        <translation>玩連連看(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Daily Board</source>
        <translation>每日一局(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Enter Game Code…</source>
        <translation>輸入牌局代碼(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Copy Game Code</source>
        <translation>複製牌局代碼(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Host Game…</source>
        <translation>建立連線(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Join Game…</source>
        <translation>加入連線(&amp;J)…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨棄</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>殘局練習(&amp;Z)</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一題</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一題</translation>
    </message>
    <message>
        <source>S&amp;cores</source>
        <translation>成績(&amp;C)</translation>
    </message>
    <message>
        <source>Daily C&amp;alendar…</source>
        <translation>每日一局日曆(&amp;A)…</translation>
    </message>
    <message>
        <source>Tw&amp;o Players</source>
        <translation>雙人輪流(&amp;O)</translation>
    </message>
    <message>
        <source>P&amp;layers…</source>
        <translation>切換玩家(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>學棋(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Open Problems…</source>
        <translation>開啟題目檔案(&amp;O)…</translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>開啟檔案</translation>
    </message>
    <message>
        <source>Analysis &amp;Settings…</source>
        <translation>分析設定(&amp;S)…</translation>
    </message>
    <message>
        <source>Win by &amp;Fours (VCF)</source>
        <translation>連續衝四勝 VCF(&amp;F)</translation>
    </message>
    <message>
        <source>VCF</source>
        <translation>VCF</translation>
    </message>
    <message>
        <source>&amp;Win by Threats (VCT)</source>
        <translation>連續進攻勝 VCT(&amp;W)</translation>
    </message>
    <message>
        <source>VCT</source>
        <translation>VCT</translation>
    </message>
    <message>
        <source>Map the &amp;Defences</source>
        <translation>計算所有防點(&amp;D)</translation>
    </message>
    <message>
        <source>Most &amp;Even Move</source>
        <translation>最平衡的一手(&amp;E)</translation>
    </message>
    <message>
        <source>Copy Branc&amp;h</source>
        <translation>複製分支(&amp;H)</translation>
    </message>
    <message>
        <source>Paste &amp;Branch</source>
        <translation>貼上分支(&amp;B)</translation>
    </message>
    <message>
        <source>Merge a Boo&amp;k…</source>
        <translation>合併棋譜庫(&amp;K)…</translation>
    </message>
    <message>
        <source>Save as a &amp;RenLib Book…</source>
        <translation>另存為 RenLib 棋譜庫(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>旋轉(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Mirror Left to Right</source>
        <translation>左右翻轉(&amp;M)</translation>
    </message>
    <message>
        <source>Mirror &amp;Top to Bottom</source>
        <translation>上下翻轉(&amp;T)</translation>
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
        <translation>本檔案中的對局(&amp;G)…</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>對局列表</translation>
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
        <translation>下一個標籤頁(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>關閉標籤頁(&amp;C)</translation>
    </message>
    <message>
        <source>Mark a &amp;Point…</source>
        <translation>標記一個點(&amp;P)…</translation>
    </message>
    <message>
        <source>Se&amp;arch the Comments…</source>
        <translation>搜尋註釋(&amp;A)…</translation>
    </message>
    <message>
        <source>Shie&amp;ld</source>
        <translation>護盾(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Attack the Leader</source>
        <translation>攻擊領先者(&amp;A)</translation>
    </message>
    <message>
        <source>Ho&amp;me</source>
        <translation>主頁(&amp;M)</translation>
    </message>
    <message>
        <source>Past&amp;e Moves or an Invitation</source>
        <translation>貼上著法或邀請(&amp;E)</translation>
    </message>
    <message>
        <source>Analyse T&amp;his Position</source>
        <translation>分析當前局面(&amp;H)</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Play Link and Gomoku.</source>
        <translation>玩連連看和五子棋。</translation>
    </message>
    <message>
        <source>Go straight to a game.</source>
        <translation>直接進入一款遊戲。</translation>
    </message>
    <message>
        <source>Use this language, this time only.</source>
        <translation>僅本次使用該語言。</translation>
    </message>
    <message>
        <source>Host a network game: Gomoku, or a race with --game link.</source>
        <translation>建立連線對局：五子棋；加 --game link 則為連連看競速。</translation>
    </message>
    <message>
        <source>Host Link by turns on one board.</source>
        <translation>建立同一牌局上輪流進行的連連看。</translation>
    </message>
    <message>
        <source>Join the network game at this address.</source>
        <translation>加入該位址的連線對局。</translation>
    </message>
    <message>
        <source>Host on this one of the computer&apos;s addresses.</source>
        <translation>只在本機的這個位址上監聽。</translation>
    </message>
    <message>
        <source>The port to host on or to join.</source>
        <translation>用於建立或加入的連接埠。</translation>
    </message>
    <message>
        <source>The join code to ask for or to give.</source>
        <translation>要求對方輸入或自己提供的加入碼。</translation>
    </message>
    <message>
        <source>The name that the other player sees.</source>
        <translation>對方看到的名字。</translation>
    </message>
    <message>
        <source>--%1 takes one of these: %2</source>
        <translation>--%1 只接受以下的值：%2</translation>
    </message>
    <message>
        <source>--port takes a number from 1 to 65535.</source>
        <translation>--port 只接受 1 到 65535 之間的數字。</translation>
    </message>
    <message>
        <source>%1 is not an address.</source>
        <translation>%1 不是有效的位址。</translation>
    </message>
    <message>
        <source>Give only one of these: a file, --host or --join.</source>
        <translation>檔案、--host 和 --join 只能指定其中一個。</translation>
    </message>
    <message>
        <source>A file or a lian:// invitation to open.</source>
        <translation>要開啟的檔案或 lian:// 邀請。</translation>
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
            <numerusform>%1 %n 步取勝</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to the Record</source>
        <translation>加入棋譜</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Play moves for both sides, open a record, or paste moves such as h8 i9 g7.</source>
        <translation>可以替雙方落子、開啟棋譜，或貼上 h8 i9 g7 這樣的著法。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在計算…</translation>
    </message>
    <message>
        <source>No move leaves a game to play</source>
        <translation>沒有哪一手能保持均勢</translation>
    </message>
    <message>
        <source>The most even move: %1</source>
        <translation>最平衡的一手：%1</translation>
    </message>
    <message>
        <source>For %1 after it: %2</source>
        <translation>此後%1的形勢：%2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>%1 for %2: none</source>
        <translation>%2沒有 %1</translation>
    </message>
    <message>
        <source>It is proved that no run of fours wins.</source>
        <translation>已證明連續衝四不能取勝。</translation>
    </message>
    <message>
        <source>It is proved that no run of threes and fours wins.</source>
        <translation>已證明連續活三、衝四不能取勝。</translation>
    </message>
    <message>
        <source>%1 for %2: not found</source>
        <translation>未找到%2的 %1</translation>
    </message>
    <message>
        <source>There may still be one that is too long to find.</source>
        <translation>仍可能存在更長的殺法。</translation>
    </message>
    <message>
        <source>If %1 were to move:</source>
        <translation>假如輪到%1：</translation>
    </message>
    <message>
        <source>Try for %1</source>
        <translation>為%1計算</translation>
    </message>
    <message>
        <source>No threat found</source>
        <translation>未發現威脅</translation>
    </message>
    <message>
        <source>%1 has no quick forced win to defend against.</source>
        <translation>%1沒有需要防守的速勝手段。</translation>
    </message>
    <message>
        <source>%1 threatens %2.</source>
        <translation>%1威脅 %2。</translation>
    </message>
    <message>
        <source>No defence</source>
        <translation>無法防守</translation>
    </message>
    <message>
        <source>Every move is proved to lose.</source>
        <translation>已證明每一手都必敗。</translation>
    </message>
    <message numerus="yes">
        <source>%n defence(s)</source>
        <translation>
            <numerusform>%n 個防點</numerusform>
        </translation>
    </message>
    <message>
        <source>Every move that is not marked is proved to lose.</source>
        <translation>未標出的點均已證明必敗。</translation>
    </message>
    <message>
        <source>The engine has stopped</source>
        <translation>引擎已停止</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>已遮蔽</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>Add the Best Line</source>
        <translation>加入最佳變化</translation>
    </message>
    <message>
        <source>A right click labels a point.</source>
        <translation>右鍵單擊可標記一個點。</translation>
    </message>
    <message>
        <source>The record has this position in another order or orientation too.</source>
        <translation>棋譜中還有次序或方向不同的同一局面。</translation>
    </message>
    <message>
        <source>Go There</source>
        <translation>轉到該處</translation>
    </message>
</context>
<context>
    <name>DiagramDialog</name>
    <message>
        <source>Export Diagram</source>
        <translation>匯出棋圖</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>儲存…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>黑白</translation>
    </message>
    <message>
        <source>Move numbers</source>
        <translation>手數</translation>
    </message>
    <message>
        <source>Labels and shapes</source>
        <translation>文字和圖形標記</translation>
    </message>
    <message>
        <source>Crop to the stones</source>
        <translation>只保留有棋子的部分</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>圖注</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已複製</translation>
    </message>
</context>
<context>
    <name>DocumentFile</name>
    <message>
        <source>Lian cannot write the format that the name “%1” stands for.</source>
        <translation>Lian 無法寫出「%1」這個檔名所表示的格式。</translation>
    </message>
    <message>
        <source>There is already a file named “%1”.</source>
        <translation>已經有一個名為「%1」的檔案。</translation>
    </message>
    <message>
        <source>Lian cannot tell whether “%1” is still the file that was opened.</source>
        <translation>Lian 無法確定「%1」是否還是當初開啟的那個檔案。</translation>
    </message>
    <message>
        <source>“%1” has been changed since Lian opened or saved it.</source>
        <translation>「%1」在 Lian 開啟或儲存之後被改動過。</translation>
    </message>
    <message>
        <source>Saving over “%1” would lose some of it. %2</source>
        <translation>覆寫「%1」會遺失其中一部分內容。%2</translation>
    </message>
</context>
<context>
    <name>Faces</name>
    <message>
        <source>east wind, south wind, west wind, north wind, red dragon, green dragon, white dragon, spring, summer, autumn, winter, plum, orchid, chrysanthemum, bamboo</source>
        <translation>東風, 南風, 西風, 北風, 紅中, 青發, 白板, 春, 夏, 秋, 冬, 梅, 蘭, 菊, 竹</translation>
    </message>
    <message>
        <source>%1 of circles, %1 of bamboo, %1 of characters</source>
        <translation>%1筒, %1條, %1萬</translation>
    </message>
    <message>
        <source>circle, triangle, square, star, heart, cross, crescent, diamond, hourglass, arrow, dome, lightning, crown, corner</source>
        <translation>圓形, 三角形, 正方形, 星形, 心形, 十字, 月牙, 菱形, 沙漏, 箭頭, 半圓, 閃電, 王冠, 直角</translation>
    </message>
    <message>
        <source>solid %1, hollow %1, striped %1</source>
        <translation>實心%1, 空心%1, 條紋%1</translation>
    </message>
    <message>
        <source>panda, frog, fox, pig, whale, chick, ladybird, butterfly, octopus, lion, rabbit, turtle, penguin, owl, cow, unicorn, crab, bee, monkey, elephant, fish, hen, snail, zebra, cat, koala, parrot, snake, giraffe, dog, bat, dolphin, hedgehog, peacock, horse, caterpillar, camel, tiger, swan, sheep, duck, dinosaur, bear, mouse, dragon, lobster, pufferfish, shark, crocodile, ant, squid, shell, eagle, gorilla</source>
        <translation>貓熊, 青蛙, 狐狸, 豬, 鯨魚, 小雞, 瓢蟲, 蝴蝶, 章魚, 獅子, 兔子, 烏龜, 企鵝, 貓頭鷹, 乳牛, 獨角獸, 螃蟹, 蜜蜂, 猴子, 大象, 熱帶魚, 母雞, 蝸牛, 斑馬, 貓, 無尾熊, 鸚鵡, 蛇, 長頸鹿, 狗, 蝙蝠, 海豚, 刺蝟, 孔雀, 馬, 毛毛蟲, 駱駝, 老虎, 天鵝, 綿羊, 鴨子, 恐龍, 熊, 老鼠, 龍, 龍蝦, 河豚, 鯊魚, 鱷魚, 螞蟻, 魷魚, 海螺, 老鷹, 大猩猩</translation>
    </message>
    <message>
        <source>apple, banana, grapes, watermelon, carrot, broccoli, doughnut, hamburger, rice ball, strawberry, pineapple, aubergine, pizza, ice cream, kiwi, mushroom, corn, cherries, cheese, lollipop, avocado, sushi, chips, pretzel, fried egg, chocolate, peach, noodles, dango, coconut, drumstick, cake, lemon, hot dog, tea, dumpling, prawn, croissant, cupcake, taco, peanuts, popcorn, orange, cucumber, sweet, lunch box, milk, honey, steak, sweet potato, mooncake, shaved ice</source>
        <translation>蘋果, 香蕉, 葡萄, 西瓜, 胡蘿蔔, 花椰菜, 甜甜圈, 漢堡, 飯糰, 草莓, 鳳梨, 茄子, 披薩, 冰淇淋, 奇異果, 蘑菇, 玉米, 櫻桃, 起司, 棒棒糖, 酪梨, 壽司, 薯條, 蝴蝶餅, 荷包蛋, 巧克力, 桃子, 麵, 糰子, 椰子, 雞腿, 蛋糕, 檸檬, 熱狗, 茶, 餃子, 炸蝦, 可頌, 杯子蛋糕, 塔可, 花生, 爆米花, 橘子, 黃瓜, 糖果, 便當, 牛奶, 蜂蜜, 牛排, 地瓜, 月餅, 剉冰</translation>
    </message>
    <message>
        <source>balloon, teddy bear, present, paints, guitar, drum, trumpet, piano, die, jigsaw, dartboard, bowling, basketball, football, tennis, table tennis, trophy, crown, gem, bell, bow, top hat, glasses, satchel, books, key, light bulb, alarm clock, camera, game pad, robot, ghost, pumpkin, fir tree, snowman, lantern, red envelope, magnet, telescope, microphone, socks, shoe, rainbow, sunflower, cactus, clover, moon, star</source>
        <translation>氣球, 玩具熊, 禮物, 調色盤, 吉他, 鼓, 小號, 鋼琴, 骰子, 拼圖, 飛鏢靶, 保齡球, 籃球, 足球, 網球, 桌球, 獎盃, 王冠, 寶石, 鈴鐺, 蝴蝶結, 禮帽, 眼鏡, 書包, 書, 鑰匙, 燈泡, 鬧鐘, 相機, 手把, 機器人, 幽靈, 南瓜燈, 聖誕樹, 雪人, 燈籠, 紅包, 磁鐵, 望遠鏡, 麥克風, 襪子, 鞋, 彩虹, 向日葵, 仙人掌, 幸運草, 月亮, 星星</translation>
    </message>
    <message>
        <source>car, taxi, bus, police car, ambulance, fire engine, tractor, bicycle, moped, steam engine, fast train, tram, helicopter, rocket, flying saucer, sailing boat, speedboat, ship, canoe, anchor, traffic lights, road works, fuel pump, tower, statue, castle, Japanese castle, big wheel, roller coaster, merry-go-round, circus, fountain, tent, volcano, mountain, palm, house, school, bridge, globe, compass, suitcase, ticket, stone head, scooter, lorry, cable car, wave</source>
        <translation>汽車, 計程車, 公車, 警車, 救護車, 消防車, 拖拉機, 腳踏車, 機車, 蒸汽火車, 高鐵, 電車, 直升機, 火箭, 飛碟, 帆船, 快艇, 輪船, 獨木舟, 錨, 紅綠燈, 路障, 加油站, 鐵塔, 雕像, 城堡, 日本城, 摩天輪, 雲霄飛車, 旋轉木馬, 馬戲團, 噴泉, 帳篷, 火山, 雪山, 椰子樹, 房子, 學校, 大橋, 地球, 指南針, 行李箱, 車票, 石像, 滑板車, 卡車, 纜車, 海浪</translation>
    </message>
</context>
<context>
    <name>FileLock</name>
    <message>
        <source>another copy of Lian is using the file</source>
        <translation>另一個 Lian 正在使用該檔案</translation>
    </message>
</context>
<context>
    <name>GomokuDisplay</name>
    <message>
        <source>Gomoku board</source>
        <translation>五子棋棋盤</translation>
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
        <translation>後手方</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>輪到%1</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1勝</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>%1 made five in a row.</source>
        <translation>%1連成五子。</translation>
    </message>
    <message>
        <source>Black played on a forbidden point.</source>
        <translation>黑方下了禁手。</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1認輸。</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1超時。</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>棋盤已滿。</translation>
    </message>
    <message>
        <source>Both sides passed.</source>
        <translation>雙方都停了一手。</translation>
    </message>
    <message>
        <source>%1 passed.</source>
        <translation>%1停了一手。</translation>
    </message>
    <message>
        <source>The first player took %1.</source>
        <translation>先手方選擇了%1。</translation>
    </message>
    <message>
        <source>The second player took %1.</source>
        <translation>後手方選擇了%1。</translation>
    </message>
    <message>
        <source>The second player adds two stones.</source>
        <translation>後手方再擺兩子。</translation>
    </message>
    <message>
        <source>Hint: play %1.</source>
        <translation>提示：下在 %1。</translation>
    </message>
    <message>
        <source>Hint: take %1.</source>
        <translation>提示：選擇%1。</translation>
    </message>
    <message>
        <source>Hint: add two stones.</source>
        <translation>提示：再擺兩子。</translation>
    </message>
    <message>
        <source>Hint: pass.</source>
        <translation>提示：停一手。</translation>
    </message>
    <message>
        <source>Black may not play there: it makes an overline, six or more in a row.</source>
        <translation>此處是長連禁手：黑方不能連成六子或更多。</translation>
    </message>
    <message>
        <source>Black may not play there: it makes two fours at once.</source>
        <translation>此處是四四禁手：黑方不能一子同時形成兩個四。</translation>
    </message>
    <message>
        <source>Black may not play there: it makes two open threes at once.</source>
        <translation>此處是三三禁手：黑方不能一子同時形成兩個活三。</translation>
    </message>
    <message>
        <source>%1&apos;s line is longer than five. Under this rule only exactly five win.</source>
        <translation>%1形成了長連。本規則下只有恰好五子才算勝。</translation>
    </message>
    <message>
        <source>%1&apos;s five is blocked at both ends, so it does not win in Caro.</source>
        <translation>%1的五連兩端被堵，在 Caro 規則下不算勝。</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>雙方同意和棋。</translation>
    </message>
    <message>
        <source>Black will offer fifth moves.</source>
        <translation>黑方將給出第五手打點。</translation>
    </message>
    <message>
        <source>Fifth moves declared: %1.</source>
        <translation>打點數：%1。</translation>
    </message>
    <message>
        <source>Black offers %1.</source>
        <translation>黑方打點 %1。</translation>
    </message>
    <message>
        <source>Hint: offer fifth moves.</source>
        <translation>提示：選擇打點。</translation>
    </message>
    <message>
        <source>Hint: declare %1.</source>
        <translation>提示：宣告 %1 打。</translation>
    </message>
    <message>
        <source>Hint: offer %1.</source>
        <translation>提示：打點 %1。</translation>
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
        <translation>規則</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Game History</source>
        <translation>歷史對局</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>要刪除這一局嗎？</translation>
    </message>
    <message>
        <source>It will be gone from the history for good.</source>
        <translation>它將從歷史對局中永久刪除。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在載入…</translation>
    </message>
    <message>
        <source>Every game of Gomoku that you finish will be here.</source>
        <translation>下完的每一局五子棋都會保存在這裡。</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>有輔助</translation>
    </message>
</context>
<context>
    <name>LearnText</name>
    <message>
        <source>Daily Puzzle</source>
        <translation>每日一題</translation>
    </message>
    <message>
        <source>Second Chances</source>
        <translation>錯題重練</translation>
    </message>
    <message>
        <source>Retry My Mistakes</source>
        <translation>失誤重練</translation>
    </message>
    <message>
        <source>Puzzles: %1</source>
        <translation>殘局練習：%1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>殘局練習</translation>
    </message>
    <message numerus="yes">
        <source>A lesson of %n step(s), played on the board.</source>
        <translation>
            <numerusform>一節課，共 %n 題，在棋盤上邊下邊學。</numerusform>
        </translation>
    </message>
    <message>
        <source>One a day keeps your streak going.</source>
        <translation>每天一題，連續天數就不會斷。</translation>
    </message>
    <message numerus="yes">
        <source>%n position(s) that you got wrong before.</source>
        <translation>
            <numerusform>%n 個你之前下錯的局面。</numerusform>
        </translation>
    </message>
    <message>
        <source>This theme gives you the most trouble.</source>
        <translation>這是你最容易錯的主題。</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) near your rating.</source>
        <translation>
            <numerusform>%n 道適合你水平的題。</numerusform>
        </translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 題</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>第 %1 手</translation>
    </message>
    <message>
        <source>Problem %1</source>
        <translation>第 %1 題</translation>
    </message>
    <message>
        <source>Win in %1</source>
        <translation>取勝（%1 步）</translation>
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
            <numerusform>%1 %n 步取勝</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 must defend</source>
        <translation>%1必須防守</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Your four was blocked, and the threat is still there.</source>
        <translation>你的衝四被擋住了，對方的威脅還在。</translation>
    </message>
    <message>
        <source>Good. Keep going until you have five.</source>
        <translation>很好。繼續，直到連成五子。</translation>
    </message>
    <message>
        <source>Good: %1. Keep going until you have five.</source>
        <translation>很好：%1。繼續，直到連成五子。</translation>
    </message>
    <message>
        <source>Keep making threats until you have five. Any way that wins will do.</source>
        <translation>連續進攻，直到連成五子。任何能取勝的下法都算對。</translation>
    </message>
    <message>
        <source>%1 threatens to win. Find a move that holds.</source>
        <translation>%1馬上就有殺棋。請找出能守住的一步。</translation>
    </message>
    <message>
        <source>Find a better move.</source>
        <translation>請找一步更好的棋。</translation>
    </message>
    <message>
        <source>In the game it was %1.</source>
        <translation>實戰下的是 %1。</translation>
    </message>
    <message>
        <source>%1 is not good enough.</source>
        <translation>%1 還不夠好。</translation>
    </message>
    <message>
        <source>%1 is allowed. Look for the point that is not.</source>
        <translation>%1 不是禁手。請找不能下的那個點。</translation>
    </message>
    <message>
        <source>%1 does not make %2.</source>
        <translation>下 %1 不能形成%2。</translation>
    </message>
    <message>
        <source>%1 loses.</source>
        <translation>下 %1 會輸。</translation>
    </message>
    <message>
        <source>The idea: %1</source>
        <translation>要點：%1</translation>
    </message>
    <message>
        <source>Black could not block, as %1 is forbidden. Now make five.</source>
        <translation>%1 是禁手點，黑方不能擋。現在連成五子吧。</translation>
    </message>
    <message>
        <source>After %1 the solver finds no forced win.</source>
        <translation>下 %1 之後就算不出殺棋了。</translation>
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
        <translation>移動</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>外圈</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>計時</translation>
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
        <translation>炸彈</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
</context>
<context>
    <name>LineModel</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n 個變化</numerusform>
        </translation>
    </message>
    <message>
        <source>note</source>
        <translation>有註解</translation>
    </message>
</context>
<context>
    <name>LinkDisplay</name>
    <message>
        <source>Link board</source>
        <translation>連連看牌陣</translation>
    </message>
</context>
<context>
    <name>LinkMessages</name>
    <message>
        <source>Back to the Editor</source>
        <translation>返回編輯器</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>洗牌</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Back to a Winnable Board</source>
        <translation>退回到有解的局面</translation>
    </message>
    <message>
        <source>Use a Bomb</source>
        <translation>使用炸彈</translation>
    </message>
    <message>
        <source>Choose a target</source>
        <translation>請選擇目標</translation>
    </message>
    <message>
        <source>Shuffling…</source>
        <translation>正在洗牌…</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在計算…</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Link the marked tiles, at row %1, column %2 and row %3, column %4. The board can still be cleared after that.</source>
        <translation>點標出的兩張牌（第 %1 行第 %2 列、第 %3 行第 %4 列）。消掉後仍然能過關。</translation>
    </message>
    <message>
        <source>Showing the solution</source>
        <translation>正在示範解法</translation>
    </message>
    <message>
        <source>Stop and Play On</source>
        <translation>停止示範，自己來</translation>
    </message>
    <message>
        <source>This board is lost</source>
        <translation>本局已經無解</translation>
    </message>
    <message>
        <source>Some pairs can be linked, but no order clears it.</source>
        <translation>雖然還有牌可連，但無論按什麼順序都無法全部消除。</translation>
    </message>
    <message>
        <source>Too hard to tell</source>
        <translation>暫時無法判斷</translation>
    </message>
    <message>
        <source>Lian could not work out in time whether this board can be cleared. No hint was spent.</source>
        <translation>Lian 未能及時算出本局是否有解。沒有消耗提示次數。</translation>
    </message>
    <message>
        <source>No shuffle helps</source>
        <translation>洗牌也無濟於事</translation>
    </message>
    <message>
        <source>The walls leave no way to clear these tiles.</source>
        <translation>牆擋住了去路，這些牌無法全部消除。</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>無牌可連</translation>
    </message>
    <message>
        <source>No two tiles can be linked.</source>
        <translation>沒有任何兩張牌可以相連。</translation>
    </message>
    <message>
        <source>Click two equal tiles. They go if a line with at most two turns can join them through empty space.</source>
        <translation>點兩張一樣的牌。只要能從空位連起來，最多拐兩個彎，它們就會消掉。</translation>
    </message>
    <message>
        <source>One star for clearing the board, one for using no hint or undo, and one for finishing within %1.</source>
        <translation>過關得一星，不用提示和復原得一星，在 %1 內完成再得一星。</translation>
    </message>
    <message>
        <source>Quick pairs build a combo. Right-click a tile to see its twins.</source>
        <translation>快速連消可形成連擊。在牌上按右鍵可查看相同的牌。</translation>
    </message>
    <message>
        <source>The red tiles will go. Esc cancels.</source>
        <translation>變紅的牌會被炸掉。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Click two equal tiles to link them.</source>
        <translation>點兩張一樣的牌，把它們連起來。</translation>
    </message>
    <message>
        <source>The path may turn a corner.</source>
        <translation>連線可以轉一個彎。</translation>
    </message>
    <message>
        <source>It may turn twice, even round the outside, but no more.</source>
        <translation>最多轉兩個彎，從外面繞也可以。</translation>
    </message>
    <message>
        <source>Now clear the rest. Quick pairs build a combo!</source>
        <translation>把剩下的都消掉吧。連得快就有連擊！</translation>
    </message>
    <message>
        <source>Spend a Life to Shuffle</source>
        <translation>用一條命洗牌</translation>
    </message>
    <message>
        <source>A life is spent on a shuffle</source>
        <translation>用掉一條命，重新洗牌</translation>
    </message>
    <message>
        <source>Lives left: %1</source>
        <translation>還剩 %1 條命</translation>
    </message>
    <message>
        <source>This board cannot be cleared</source>
        <translation>這個牌陣已無法清空</translation>
    </message>
    <message>
        <source>The goal may still be within reach.</source>
        <translation>但目標也許還能達成。</translation>
    </message>
    <message>
        <source>Your goal: %1</source>
        <translation>目標：%1</translation>
    </message>
    <message>
        <source>A dead end costs a life. There is no undo.</source>
        <translation>每遇一次死局少一條命。不能撤銷。</translation>
    </message>
    <message>
        <source>Too few pairs are left for the combo</source>
        <translation>剩下的牌已不夠湊成連擊</translation>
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
        <translation>連擊</translation>
    </message>
    <message>
        <source>Time bonus</source>
        <translation>時間獎勵</translation>
    </message>
    <message>
        <source>Assisted by a hint or an undo.</source>
        <translation>本局使用了提示或復原。</translation>
    </message>
    <message>
        <source>Cleared in %1</source>
        <translation>用時 %1</translation>
    </message>
    <message>
        <source>Your best score yet!</source>
        <translation>刷新了你的最高分！</translation>
    </message>
    <message>
        <source>Unlocked: %1</source>
        <translation>已解鎖：%1</translation>
    </message>
    <message>
        <source>Journey complete!</source>
        <translation>闖關完成！</translation>
    </message>
    <message>
        <source>Board cleared!</source>
        <translation>全部消除！</translation>
    </message>
    <message>
        <source>One more star: use no hint or undo.</source>
        <translation>不用提示和復原，可再得一顆星。</translation>
    </message>
    <message>
        <source>One more star: finish within %1. You took %2.</source>
        <translation>在 %1 內完成，可再得一顆星。這次用了 %2。</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>下一關</translation>
    </message>
    <message>
        <source>Use It Now</source>
        <translation>馬上換上</translation>
    </message>
    <message>
        <source>Replay Level</source>
        <translation>再闖本關</translation>
    </message>
    <message>
        <source>That is the solution</source>
        <translation>解法示範完畢</translation>
    </message>
    <message>
        <source>No score is kept for it.</source>
        <translation>本局不計成績。</translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>就差一點！</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>時間到</translation>
    </message>
    <message numerus="yes">
        <source>Time ran out with %n pair(s) to go.</source>
        <translation>
            <numerusform>時間到了，還差 %n 對。</numerusform>
        </translation>
    </message>
    <message>
        <source>Skip Level</source>
        <translation>跳過本關</translation>
    </message>
    <message>
        <source>This Board Again</source>
        <translation>重玩這副牌</translation>
    </message>
    <message>
        <source>Level Map</source>
        <translation>關卡地圖</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日曆</translation>
    </message>
    <message>
        <source>Back to the Editor</source>
        <translation>返回編輯器</translation>
    </message>
    <message>
        <source>A New Board</source>
        <translation>換一副新牌</translation>
    </message>
    <message>
        <source>Chapter complete!</source>
        <translation>本章過關！</translation>
    </message>
    <message>
        <source>In Use</source>
        <translation>已換上</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) left</source>
        <translation>
            <numerusform>還剩 %n 對</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier boards</source>
        <translation>之前各關</translation>
    </message>
    <message>
        <source>One more life, and one more hint</source>
        <translation>生命 +1，提示 +1</translation>
    </message>
    <message>
        <source>Board %1 cleared!</source>
        <translation>第 %1 關透過！</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一關：%1</translation>
    </message>
    <message>
        <source>Next Board</source>
        <translation>下一關</translation>
    </message>
    <message>
        <source>Take a Break</source>
        <translation>休息一下</translation>
    </message>
    <message>
        <source>The marathon is over</source>
        <translation>馬拉松結束</translation>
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
        <translation>目標達成！</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>還差一點</translation>
    </message>
    <message>
        <source>The board is clear, but the goal was a combo of %1. Spot several pairs before you begin.</source>
        <translation>牌陣清空了，但目標是 %1 連擊。試試先看好幾對再動手。</translation>
    </message>
    <message>
        <source>Round again, with less time</source>
        <translation>再來一圈，時間更緊</translation>
    </message>
    <message>
        <source>All eleven boards cleared!</source>
        <translation>十一關全部透過！</translation>
    </message>
    <message>
        <source>Boards cleared: %1</source>
        <translation>透過關數：%1</translation>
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
        <translation>試玩</translation>
    </message>
    <message>
        <source>Shift: %1</source>
        <translation>移動：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n kind(s)</source>
        <translation>
            <numerusform>%n 種</numerusform>
        </translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 關</translation>
    </message>
    <message>
        <source>Two by turns</source>
        <translation>雙人輪流</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>已連續 %n 天</numerusform>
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
        <translation>有輔助</translation>
    </message>
    <message>
        <source>Game code %1</source>
        <translation>牌局代碼 %1</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>第 %1 關</translation>
    </message>
</context>
<context>
    <name>LowTimeWarning</name>
    <message>
        <source>Time is running out.</source>
        <translation>時間快到了。</translation>
    </message>
</context>
<context>
    <name>MenuTable</name>
    <message>
        <source>&amp;Game</source>
        <translation>遊戲(&amp;G)</translation>
    </message>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>最近開啟(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>操作(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Link</source>
        <translation>連連看(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Tiles</source>
        <translation>牌面(&amp;T)</translation>
    </message>
    <message>
        <source>Show &amp;Whether the Board Can Be Cleared</source>
        <translation>顯示是否有解(&amp;W)</translation>
    </message>
    <message>
        <source>G&amp;omoku</source>
        <translation>五子棋(&amp;O)</translation>
    </message>
    <message>
        <source>Boa&amp;rd</source>
        <translation>棋盤(&amp;R)</translation>
    </message>
    <message>
        <source>Show &amp;Move Numbers</source>
        <translation>顯示手數(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Confirm Moves by a Second Click</source>
        <translation>再次點選確認落子(&amp;C)</translation>
    </message>
    <message>
        <source>A&amp;nalysis</source>
        <translation>分析(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>設定(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>語言 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>配色(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>動畫(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>音量(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Scenery</source>
        <translation>風景(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Gentle Mode</source>
        <translation>輕鬆模式(&amp;G)</translation>
    </message>
    <message>
        <source>Mu&amp;sic</source>
        <translation>音樂(&amp;S)</translation>
    </message>
    <message>
        <source>Co&amp;ach</source>
        <translation>教練(&amp;A)</translation>
    </message>
    <message>
        <source>Coach &amp;Draws Threes and Fours</source>
        <translation>教練標出活三和衝四(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>棋譜(&amp;R)</translation>
    </message>
    <message>
        <source>Turn and Shi&amp;ft</source>
        <translation>旋轉和平移(&amp;F)</translation>
    </message>
    <message>
        <source>Go T&amp;o</source>
        <translation>轉到(&amp;O)</translation>
    </message>
</context>
<context>
    <name>NetworkText</name>
    <message>
        <source>Link race</source>
        <translation>連連看競速</translation>
    </message>
    <message>
        <source>Link by turns</source>
        <translation>連連看輪流</translation>
    </message>
    <message>
        <source>Your opponent</source>
        <translation>對手</translation>
    </message>
    <message>
        <source>You go first.</source>
        <translation>你先行。</translation>
    </message>
    <message>
        <source>You go second.</source>
        <translation>你後行。</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>不計時</translation>
    </message>
    <message>
        <source>%1 min each, plus %2 s a move</source>
        <translation>每方 %1 分鐘，每手加 %2 秒</translation>
    </message>
    <message>
        <source>Take-backs: %1</source>
        <translation>悔棋：%1</translation>
    </message>
    <message>
        <source>You each get the same deal. The first to clear it wins, or whoever has fewer pairs left when the time is up.</source>
        <translation>雙方拿到相同的牌局，先全部消除者勝；時間到時，剩餘對數少者勝。</translation>
    </message>
    <message>
        <source>You take turns on one board. The sooner you link a pair, the more it scores, and the higher score wins.</source>
        <translation>雙方在同一牌局上輪流消除。消得越快得分越高，總分高者勝。</translation>
    </message>
    <message>
        <source>The other computer has a newer version of Lian. Update yours to play.</source>
        <translation>對方的 Lian 版本較新，請先更新你的 Lian。</translation>
    </message>
    <message>
        <source>The other computer has an older version of Lian, and needs to update.</source>
        <translation>對方的 Lian 版本較舊，需要先更新。</translation>
    </message>
    <message>
        <source>That is not the join code. It is on the host&apos;s screen.</source>
        <translation>加入碼不對。加入碼顯示在房主的螢幕上。</translation>
    </message>
    <message>
        <source>The host has had too many wrong codes. Wait ten seconds, and try again.</source>
        <translation>錯誤的加入碼太多了，請等十秒再試。</translation>
    </message>
    <message>
        <source>The connection was closed after a message that made no sense. Is it Lian at the other end?</source>
        <translation>收到無法理解的訊息，連線已關閉。對方執行的是 Lian 嗎？</translation>
    </message>
    <message>
        <source>The connection was closed after far too many messages.</source>
        <translation>訊息過多，連線已關閉。</translation>
    </message>
    <message>
        <source>The connection was closed after a move that was illegal or out of turn.</source>
        <translation>出現了不合規則或搶先的著法，連線已關閉。</translation>
    </message>
    <message>
        <source>Nobody answers at %1. Check the address, that the other player has chosen Host Game, and that their firewall lets Lian through.</source>
        <translation>%1 沒有回應。請檢查位址是否正確、對方是否已選擇「建立連線」，以及對方的防火牆是否允許 Lian。</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>連線已中斷。</translation>
    </message>
    <message>
        <source>That port is in use. Close the other copy of Lian that is hosting, or choose another port.</source>
        <translation>該連接埠已被占用。請關閉另一個正在等待連線的 Lian，或換一個連接埠。</translation>
    </message>
    <message>
        <source>Lian cannot listen there (%1). Try a port above 1024, and an address that is this computer&apos;s own.</source>
        <translation>Lian 無法在該處監聽（%1）。請使用大於 1024 的連接埠和本機自己的位址。</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>與 %2 的%1</translation>
    </message>
    <message>
        <source>%1 did not come back.</source>
        <translation>%1 沒有回來。</translation>
    </message>
    <message>
        <source>No encrypted connection could be made. The other computer may have an older version of Lian, and need to update.</source>
        <translation>無法建立加密連線。對方的 Lian 可能是舊版本，需要更新。</translation>
    </message>
    <message>
        <source>The computer that answers is not hosting the game that you were invited to. Nothing was sent to it. Ask for a new invitation.</source>
        <translation>應答的電腦上並不是邀請你的那一局。沒有向它傳送任何內容。請對方重新發一份邀請。</translation>
    </message>
    <message>
        <source>Lian has no usable key to encrypt the game with. Either OpenSSL is missing, or the saved game is damaged.</source>
        <translation>沒有可用來加密這局遊戲的金鑰。可能是缺少 OpenSSL，或存檔已損壞。</translation>
    </message>
    <message>
        <source>Link battle</source>
        <translation>連連看對戰</translation>
    </message>
    <message>
        <source>With items</source>
        <translation>使用道具</translation>
    </message>
    <message>
        <source>With items, but no attacks</source>
        <translation>有道具，無攻擊</translation>
    </message>
    <message>
        <source>In two teams</source>
        <translation>分成兩隊</translation>
    </message>
    <message>
        <source>No items</source>
        <translation>無道具</translation>
    </message>
    <message>
        <source>All get the same deal, and the first to clear it wins. Computers (%1) take the seats that stay empty.</source>
        <translation>大家的牌陣相同，先清空的獲勝。空著的座位由電腦（%1）補上。</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>你正在觀戰。</translation>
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
        <translation>請稍等。</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>哎呀！</translation>
    </message>
    <message>
        <source>One more game?</source>
        <translation>再來一局？</translation>
    </message>
    <message>
        <source>Thanks for the game!</source>
        <translation>多謝指教！</translation>
    </message>
    <message>
        <source>Goodbye!</source>
        <translation>再見！</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>房主已關閉房間。</translation>
    </message>
    <message>
        <source>The room has closed, or its invitation has changed. Ask for a new one.</source>
        <translation>房間已關閉，或邀請已更換。請向對方要一份新的邀請。</translation>
    </message>
    <message>
        <source>That room is full.</source>
        <translation>房間已滿。</translation>
    </message>
    <message>
        <source>The other computer has too many players or rooms, in all or from your network. Try again later.</source>
        <translation>對方電腦上的玩家或房間太多（總數，或來自你所在網路的數量）。請稍後再試。</translation>
    </message>
    <message>
        <source>That is a player&apos;s computer, and not a server.</source>
        <translation>那是玩家的電腦，不是伺服器。</translation>
    </message>
    <message>
        <source>The room&apos;s owner has removed you.</source>
        <translation>房主已將你請出房間。</translation>
    </message>
    <message>
        <source>The server at %1 does not answer.</source>
        <translation>伺服器 %1 沒有響應。</translation>
    </message>
    <message>
        <source>This computer does not trust the certificate of %1, so nothing was sent to it. If the server made its own, its address must end in # and a fingerprint.</source>
        <translation>本機不信任 %1 的證書，因此沒有向它傳送任何內容。如果證書是伺服器自己生成的，地址末尾必須帶有 # 和指紋。</translation>
    </message>
    <message>
        <source>The computer at %1 is not the server that this address or invitation names, so nothing was sent to it. Ask for a new one.</source>
        <translation>%1 上的電腦不是該地址或邀請所指的伺服器，因此沒有向它傳送任何內容。請重新索取。</translation>
    </message>
</context>
<context>
    <name>OpeningText</name>
    <message>
        <source>Free</source>
        <translation>自由開局</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>一手交換</translation>
    </message>
    <message>
        <source>Swap2</source>
        <translation>Swap2</translation>
    </message>
    <message>
        <source>Pro</source>
        <translation>Pro 開局</translation>
    </message>
    <message>
        <source>Long Pro</source>
        <translation>Long Pro 開局</translation>
    </message>
    <message>
        <source>RIF</source>
        <translation>五手兩打</translation>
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
        <translation>黑方直接先行，因而佔優。</translation>
    </message>
    <message>
        <source>One player places a stone, and the other chooses a colour.</source>
        <translation>一方先下一子，另一方選擇顏色。</translation>
    </message>
    <message>
        <source>One player places three stones. The other chooses a colour, or adds two.</source>
        <translation>一方先擺三子，另一方選擇顏色，或再擺兩子。</translation>
    </message>
    <message>
        <source>Black’s second stone goes outside the central 5×5.</source>
        <translation>黑方第二子須下在中央 5×5 之外。</translation>
    </message>
    <message>
        <source>Black’s second stone goes outside the central 7×7.</source>
        <translation>黑方第二子須下在中央 7×7 之外。</translation>
    </message>
    <message>
        <source>Renju. After three stones White may swap, and Black offers two fifth moves.</source>
        <translation>連珠。三手可交換，黑方第五手給出兩個打點。</translation>
    </message>
    <message>
        <source>Renju. As RIF, but Black declares how many fifth moves there will be.</source>
        <translation>連珠。同五手兩打，但由黑方宣告打點數。</translation>
    </message>
    <message>
        <source>Renju. Each side may swap once, and there are up to eight fifth moves.</source>
        <translation>連珠。雙方各可交換一次，最多八個打點。</translation>
    </message>
    <message>
        <source>Renju. A swap is possible after each of five stones, or Black offers ten fifth moves.</source>
        <translation>連珠。前五手每手之後都可交換，或由黑方給出十個打點。</translation>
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
        <translation>殘月</translation>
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
        <translation>遊星</translation>
    </message>
    <message>
        <source>Chosei</source>
        <translation>長星</translation>
    </message>
    <message>
        <source>Kyogetsu</source>
        <translation>峽月</translation>
    </message>
    <message>
        <source>Kosei</source>
        <translation>恆星</translation>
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
        <translation>雲月</translation>
    </message>
    <message>
        <source>Hogetsu</source>
        <translation>浦月</translation>
    </message>
    <message>
        <source>Rangetsu</source>
        <translation>嵐月</translation>
    </message>
    <message>
        <source>Gingetsu</source>
        <translation>銀月</translation>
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
        <translation>%1選擇</translation>
    </message>
    <message>
        <source>%1 to declare</source>
        <translation>%1宣告打點數</translation>
    </message>
    <message>
        <source>%1 to offer</source>
        <translation>%1打點</translation>
    </message>
    <message>
        <source>%1 to pick</source>
        <translation>%1選點</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>輪到%1</translation>
    </message>
    <message>
        <source>How many fifth moves must Black offer? White keeps the one that is worst for Black, so more is better for White. Your opponent then chooses a colour.</source>
        <translation>黑方第五手要給出幾個打點？白方會留下對黑方最不利的一個，所以打點越多對白方越有利。隨後由對手選擇顏色。</translation>
    </message>
    <message>
        <source>Click offer %1 of %2 for Black’s fifth stone. White keeps one, so they should all be good. No two may be symmetric.</source>
        <translation>請點出黑方第五手的第 %1 個打點（共 %2 個）。白方只留其一，所以每個都應是好點。打點不能互相對稱。</translation>
    </message>
    <message>
        <source>Click the lettered point that is worst for Black. Black’s fifth stone goes there, and then it is your move.</source>
        <translation>請點選標有字母的點中對黑方最不利的一個。黑方第五手就落在那裡，然後輪到你。</translation>
    </message>
    <message>
        <source>Place stone %1, a black one.</source>
        <translation>請下第 %1 手（黑子）。</translation>
    </message>
    <message>
        <source>Place stone %1, a white one.</source>
        <translation>請下第 %1 手（白子）。</translation>
    </message>
    <message>
        <source>It goes in the centre.</source>
        <translation>須下在天元。</translation>
    </message>
    <message>
        <source>It goes outside the central %1×%1.</source>
        <translation>須下在中央 %1×%1 之外。</translation>
    </message>
    <message>
        <source>It goes in the central %1×%1.</source>
        <translation>須下在中央 %1×%1 之內。</translation>
    </message>
    <message>
        <source>After stone %1 your opponent may take either colour, so keep it fair.</source>
        <translation>第 %1 手之後對手可任選顏色，所以要保持均衡。</translation>
    </message>
    <message>
        <source>Keep your colour, or swap.</source>
        <translation>保持現在的顏色，或者交換。</translation>
    </message>
    <message>
        <source>%1 places the next stone.</source>
        <translation>下一手由%1落子。</translation>
    </message>
    <message numerus="yes">
        <source>Black will offer %n fifth move(s), and White will pick.</source>
        <translation>
            <numerusform>黑方將給出 %n 個第五手打點，由白方選擇。</numerusform>
        </translation>
    </message>
    <message>
        <source>Or stay Black for good, and offer %1 fifth moves for White to pick from.</source>
        <translation>也可以確定執黑，給出 %1 個第五手打點由白方選擇。</translation>
    </message>
    <message>
        <source>Or add two stones, and let your opponent choose.</source>
        <translation>也可以再擺兩子，讓對手選擇。</translation>
    </message>
    <message>
        <source>The stone must go in the blue zone.</source>
        <translation>這一手必須下在藍色區域內。</translation>
    </message>
    <message>
        <source>Pick one of the lettered points.</source>
        <translation>請從標有字母的點中選一個。</translation>
    </message>
    <message>
        <source>That is offer %1 already. Undo takes it back.</source>
        <translation>這裡已經是打點 %1。悔棋可以收回。</translation>
    </message>
    <message>
        <source>%1 is the same move as offer %2, by symmetry. Offer another.</source>
        <translation>%1 與打點 %2 對稱，算同一手。請另選一點。</translation>
    </message>
    <message>
        <source>The first player swapped after stone %1.</source>
        <translation>先手方在第 %1 手後交換。</translation>
    </message>
    <message>
        <source>The second player swapped after stone %1.</source>
        <translation>後手方在第 %1 手後交換。</translation>
    </message>
    <message>
        <source>Fifth moves declared: %1.</source>
        <translation>打點數：%1。</translation>
    </message>
    <message>
        <source>Not picked: %1.</source>
        <translation>未選中的打點：%1。</translation>
    </message>
    <message>
        <source>Your opponent did not swap: you are still %1.</source>
        <translation>對手沒有交換：你仍是%1。</translation>
    </message>
    <message>
        <source>Your opponent swapped: you are now %1.</source>
        <translation>對手交換了：你現在是%1。</translation>
    </message>
</context>
<context>
    <name>PlayerDialog</name>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Gentle mode: large tiles, small boards and no clock</source>
        <translation>輕鬆模式：牌更大，數量更少，不計時</translation>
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
        <translation>入門</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>初學</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>業餘</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高級</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>專家</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大師</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>%1 級</translation>
    </message>
    <message>
        <source>Adaptive · about level %1</source>
        <translation>自適應 · 約 %1 級</translation>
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
        <translation>「%1」牌面</translation>
    </message>
    <message>
        <source>%1 scenery</source>
        <translation>「%1」風景</translation>
    </message>
    <message>
        <source>%1 board for Gomoku</source>
        <translation>五子棋「%1」棋盤</translation>
    </message>
</context>
<context>
    <name>ProblemFile</name>
    <message>
        <source>It has more than %L1 problems.</source>
        <translation>其中的題目超過 %L1 道。</translation>
    </message>
    <message>
        <source>It has no position to solve.</source>
        <translation>其中沒有可以解的局面。</translation>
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
        <translation>用時</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>有輔助</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n 關</numerusform>
        </translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>備註</translation>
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
        <translation>課程：%1</translation>
    </message>
    <message>
        <source>Show What Follows</source>
        <translation>看後續變化</translation>
    </message>
    <message>
        <source>Show the Win</source>
        <translation>看怎麼贏</translation>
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
        <translation>%1 之後</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>回到實戰</translation>
    </message>
    <message>
        <source>The time to defend</source>
        <translation>該防守的時候</translation>
    </message>
</context>
<context>
    <name>RoomNews</name>
    <message>
        <source>Waiting for %1 to answer…</source>
        <translation>等待 %1 回覆…</translation>
    </message>
    <message>
        <source>%1 declined.</source>
        <translation>%1 拒絕了。</translation>
    </message>
    <message>
        <source>The game cannot go on</source>
        <translation>對局無法繼續</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>離開</translation>
    </message>
    <message>
        <source>%1 has not come back</source>
        <translation>%1 還沒有回來</translation>
    </message>
    <message>
        <source>You can go on waiting, or call the game off.</source>
        <translation>你可以繼續等待，或取消本局。</translation>
    </message>
    <message>
        <source>Call It Off</source>
        <translation>取消本局</translation>
    </message>
    <message>
        <source>You can go on waiting, claim the win, or call the game off.</source>
        <translation>你可以繼續等待、判自己獲勝，或者取消本局。</translation>
    </message>
    <message>
        <source>Claim the Win</source>
        <translation>判我獲勝</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>正在重新連線…</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>%1 請求悔棋。</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 提議和棋。</translation>
    </message>
    <message>
        <source>%1 would like a rematch.</source>
        <translation>%1 想再來一局。</translation>
    </message>
    <message>
        <source>Do you agree?</source>
        <translation>你同意嗎？</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>同意</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒絕</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再來一局</translation>
    </message>
    <message>
        <source>The room has not come back</source>
        <translation>房間還沒有恢復</translation>
    </message>
    <message>
        <source>Waiting for %1 to come back…</source>
        <translation>等待 %1 回來……</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>回房間</translation>
    </message>
    <message>
        <source>%1 did not come back.</source>
        <translation>%1 沒有回來。</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 已離開。</translation>
    </message>
    <message>
        <source>No time is lost meanwhile. After two minutes you may end the game.</source>
        <translation>等待期間不計時。兩分鐘後你可以結束對局。</translation>
    </message>
    <message>
        <source>No time is lost meanwhile. Whoever stays away for two minutes loses.</source>
        <translation>等待期間不計時。離開滿兩分鐘者判負。</translation>
    </message>
    <message>
        <source>Both players have been away, so neither loses by waiting.</source>
        <translation>雙方都曾離線，所以誰也不會因等待而判負。</translation>
    </message>
    <message>
        <source>Not Ready</source>
        <translation>取消準備</translation>
    </message>
</context>
<context>
    <name>RosterDialog</name>
    <message>
        <source>Who is playing?</source>
        <translation>誰來玩？</translation>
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
        <translation>還原「%1」</translation>
    </message>
    <message>
        <source>Each player has their own games, stars, scores and settings.</source>
        <translation>每位玩家都有自己的對局、星星、成績和設定。</translation>
    </message>
    <message>
        <source>Playing now</source>
        <translation>正在玩</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>刪除「%1」？</translation>
    </message>
    <message>
        <source>Their games, stars and scores go with them. You can bring them back from the list of players.</source>
        <translation>這位玩家的對局、星星和成績會一起刪除。之後可以在玩家清單裡還原。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Delete %1…</source>
        <translation>刪除「%1」…</translation>
    </message>
</context>
<context>
    <name>RuleRows</name>
    <message>
        <source>Rule</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>開局</translation>
    </message>
    <message>
        <source>Take-backs</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>棋盤路數</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>不計時</translation>
    </message>
    <message>
        <source> min each</source>
        <translation> 分鐘/方</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>計時</translation>
    </message>
    <message>
        <source> s a move</source>
        <translation> 秒/手</translation>
    </message>
    <message>
        <source>Increment</source>
        <translation>每手加時</translation>
    </message>
    <message>
        <source>This opening needs an odd number of lines.</source>
        <translation>這種開局規則需要奇數路的棋盤。</translation>
    </message>
    <message>
        <source>Tournaments use 15 lines each way.</source>
        <translation>比賽使用 15 路棋盤。</translation>
    </message>
    <message>
        <source>How many times a move may be taken back.</source>
        <translation>可以悔棋的次數。</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses.</source>
        <translation>超時者判負。</translation>
    </message>
</context>
<context>
    <name>ScoresDialog</name>
    <message>
        <source>Scores</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Clear a board, and your result will be here.</source>
        <translation>完成一局後，成績會顯示在這裡。</translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message>
        <source>Keep rooms in which Lian&apos;s players meet over the internet.</source>
        <translation>提供房間，讓 Lian 的玩家透過網際網路對局。</translation>
    </message>
    <message>
        <source>Listen on this one of the computer&apos;s addresses.</source>
        <translation>只在本機的這個地址上監聽。</translation>
    </message>
    <message>
        <source>The port to listen on, or 0 for any free one.</source>
        <translation>監聽的埠；0 表示任一空閒埠。</translation>
    </message>
    <message>
        <source>Keep the rooms and the key in this folder.</source>
        <translation>把房間和金鑰儲存在這個資料夾。</translation>
    </message>
    <message>
        <source>Use this certificate, which the players&apos; systems must trust.</source>
        <translation>使用這份證書；玩家的系統必須信任它。</translation>
    </message>
    <message>
        <source>The certificate&apos;s private key.</source>
        <translation>證書的私鑰。</translation>
    </message>
    <message>
        <source>%1 is not an option.</source>
        <translation>%1 不是有效的選項。</translation>
    </message>
    <message>
        <source>--port takes a number from 0 to 65535.</source>
        <translation>--port 需要 0 到 65535 之間的數字。</translation>
    </message>
    <message>
        <source>%1 is not an address.</source>
        <translation>%1 不是有效的位址。</translation>
    </message>
    <message>
        <source>Give --cert and --key together.</source>
        <translation>--cert 和 --key 必須同時給出。</translation>
    </message>
    <message>
        <source>Cannot write in the folder %1.</source>
        <translation>無法寫入資料夾 %1。</translation>
    </message>
    <message>
        <source>Another server is using the folder %1.</source>
        <translation>另一個伺服器正在使用資料夾 %1。</translation>
    </message>
    <message>
        <source>There is no certificate with its own key in %1. They must be in PEM, and the key must be RSA or EC, with no password.</source>
        <translation>%1 中沒有相互匹配的證書和金鑰。兩者必須是 PEM 格式，金鑰必須是不帶密碼的 RSA 或 EC 金鑰。</translation>
    </message>
    <message>
        <source>Cannot listen on port %1: %2</source>
        <translation>無法監聽埠 %1：%2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>無法寫入 %1：%2</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>無法讀取 %1：%2</translation>
    </message>
</context>
<context>
    <name>TalliesModel</name>
    <message>
        <source>Opponent</source>
        <translation>對手</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>輔助獲勝</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>和</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負</translation>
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
        <translation>在藍框裡找。再點一次提示會給出答案。</translation>
    </message>
    <message>
        <source>Another hint shows where.</source>
        <translation>再點一次提示會指出範圍。</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>確定下這裡嗎？</translation>
    </message>
    <message>
        <source>Think Again</source>
        <translation>再想想</translation>
    </message>
    <message>
        <source>Play It Anyway</source>
        <translation>就下這裡</translation>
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
        <translation>連連看</translation>
    </message>
    <message>
        <source>Gomoku</source>
        <translation>五子棋</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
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
        <translation>高對比</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>動物</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>美食</translation>
    </message>
    <message>
        <source>Mahjong</source>
        <translation>麻將</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>圖形</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>簡單</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困難</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自訂</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>限時</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>不限時</translation>
    </message>
    <message>
        <source>Open edge</source>
        <translation>可繞外圈</translation>
    </message>
    <message>
        <source>Closed edge</source>
        <translation>不可繞外圈</translation>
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
        <translation>無禁手</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>連珠（有禁手）</translation>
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
        <translation>不允許</translation>
    </message>
    <message>
        <source>Five or more in a row win.</source>
        <translation>連成五子或更多即勝。</translation>
    </message>
    <message>
        <source>Exactly five in a row win.</source>
        <translation>恰好連成五子才算勝。</translation>
    </message>
    <message>
        <source>Black may not make a double three, a double four or an overline.</source>
        <translation>黑方有三三、四四和長連禁手。</translation>
    </message>
    <message>
        <source>Exactly five win, unless both ends are blocked.</source>
        <translation>恰好五子且兩端未同時被堵才算勝。</translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>無法開啟 %1。%2</translation>
    </message>
    <message>
        <source>Caro 6+</source>
        <translation>Caro 6+</translation>
    </message>
    <message>
        <source>Six or more win, and so do five unless both ends are blocked.</source>
        <translation>六子或更多即勝；五子且兩端未同時被堵也算勝。</translation>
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
        <translation>燈籠水鄉</translation>
    </message>
    <message>
        <source>Snowy Peaks</source>
        <translation>皚皚雪山</translation>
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
        <translation>長城</translation>
    </message>
    <message>
        <source>One</source>
        <translation>單人</translation>
    </message>
    <message>
        <source>Two, by turns</source>
        <translation>雙人輪流</translation>
    </message>
    <message>
        <source>Against Levels 1 and 2</source>
        <translation>對 1、2 級時</translation>
    </message>
    <message>
        <source>Against Every Level</source>
        <translation>對所有級別</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Aurora Shore</source>
        <translation>極光海岸</translation>
    </message>
    <message>
        <source>Palace Garden</source>
        <translation>御花園</translation>
    </message>
    <message>
        <source>Bamboo Grove</source>
        <translation>幽幽竹林</translation>
    </message>
    <message>
        <source>Maple Valley</source>
        <translation>紅葉山谷</translation>
    </message>
    <message>
        <source>Coral Sea</source>
        <translation>珊瑚海</translation>
    </message>
    <message>
        <source>Above the Clouds</source>
        <translation>雲端天宮</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>經典</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>馬拉松</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>對戰</translation>
    </message>
</context>
<context>
    <name>lian::AnalysisController</name>
    <message>
        <source>The rule was not changed: some move in the record would be illegal under it.</source>
        <translation>規則未變更：棋譜中有的著法在該規則下不合法。</translation>
    </message>
    <message>
        <source>The record was not shifted: a stone or a mark would leave the board, or a move would become illegal.</source>
        <translation>棋譜未平移：會有棋子或標記移出棋盤，或有著法變得不合法。</translation>
    </message>
    <message>
        <source>The branch’s first move cannot be played here.</source>
        <translation>該分支的第一手不能下在這裡。</translation>
    </message>
    <message>
        <source>Nothing was merged: that file has nothing new, or starts from another board.</source>
        <translation>沒有合併任何內容：該檔案沒有新的內容，或者起始局面不同。</translation>
    </message>
</context>
<context>
    <name>lian::AnalysisPage</name>
    <message>
        <source>&amp;New Board…</source>
        <translation>新棋盤(&amp;N)…</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>The arrow keys step through the game. With Shift they move the cursor.</source>
        <translation>方向鍵用於前進和後退；按住 Shift 則移動游標。</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未儲存</translation>
    </message>
    <message>
        <source>A click turns a point black, then white, then empty. The moves of the record are replaced; Undo brings them back.</source>
        <translation>點選可依序放黑子、白子或清空。棋譜中的著法會被取代，復原即可恢復。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Let %1 Move</source>
        <translation>改為%1先下</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在載入…</translation>
    </message>
    <message>
        <source>Setting up stones replaces the moves.</source>
        <translation>擺子會取代現有的著法。</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>為這一手寫註解</translation>
    </message>
</context>
<context>
    <name>lian::BattleCommentary</name>
    <message>
        <source>%1 is on your team</source>
        <translation>%1是你的隊友</translation>
    </message>
    <message>
        <source>%1 is out</source>
        <translation>%1已出局</translation>
    </message>
    <message>
        <source>%1 is safe for a few seconds</source>
        <translation>%1還有幾秒的保護時間</translation>
    </message>
    <message>
        <source>You are out</source>
        <translation>你出局了</translation>
    </message>
    <message>
        <source>Your team plays on.</source>
        <translation>你的隊友還在繼續。</translation>
    </message>
    <message>
        <source>%1 is sending you: %2</source>
        <translation>%1正向你扔來：%2</translation>
    </message>
    <message>
        <source>%1 hit you: %2</source>
        <translation>%1擊中了你：%2</translation>
    </message>
    <message>
        <source>Raise your shield!</source>
        <translation>快舉起護盾！</translation>
    </message>
    <message>
        <source>Choose a target</source>
        <translation>請選擇目標</translation>
    </message>
    <message>
        <source>The red tiles will go. Esc cancels.</source>
        <translation>變紅的牌會被炸掉。按 Esc 取消。</translation>
    </message>
    <message>
        <source>The combo earns: %1</source>
        <translation>連擊獎勵：%1</translation>
    </message>
    <message>
        <source>Click a rival to send it, or its button for the leader.</source>
        <translation>點一位對手就扔給他，點它的按鈕則扔給領先者。</translation>
    </message>
    <message>
        <source>Your shield is up</source>
        <translation>護盾已舉起</translation>
    </message>
    <message>
        <source>Sent to %1: %2</source>
        <translation>已扔給%1：%2</translation>
    </message>
    <message>
        <source>Your shield stopped %1’s attack</source>
        <translation>你的護盾擋住了%1的攻擊</translation>
    </message>
    <message>
        <source>%1’s shield stopped your attack</source>
        <translation>%1的護盾擋住了你的攻擊</translation>
    </message>
    <message>
        <source>Your attack must wait: a rival who has just been hit is safe.</source>
        <translation>稍等再攻擊：剛被擊中的對手暫時受保護。</translation>
    </message>
    <message>
        <source>Ready… %1</source>
        <translation>準備…… %1</translation>
    </message>
    <message>
        <source>The first to clear the board wins for their team.</source>
        <translation>誰先清空牌陣，誰的隊伍就獲勝。</translation>
    </message>
    <message>
        <source>Clear your board first.</source>
        <translation>搶先清空你的牌陣。</translation>
    </message>
    <message>
        <source>Each pair refills your time bar.</source>
        <translation>每消一對，時間條就會加滿。</translation>
    </message>
    <message>
        <source>Five quick pairs earn an item.</source>
        <translation>五連擊可得一個道具。</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你贏了！</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1勝</translation>
    </message>
    <message>
        <source>%1’s team wins</source>
        <translation>%1的隊伍獲勝</translation>
    </message>
    <message>
        <source>Your team wins!</source>
        <translation>你的隊伍贏了！</translation>
    </message>
    <message>
        <source>The other team wins</source>
        <translation>對方隊伍獲勝</translation>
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
            <numerusform>還剩 %n 對</numerusform>
        </translation>
    </message>
    <message>
        <source>You are watching. Click another board to make it the large one.</source>
        <translation>你正在觀戰。點選其他棋盤可將它放大。</translation>
    </message>
    <message>
        <source>The others play on. A player is out when their time bar is empty.</source>
        <translation>其他人還在繼續。時間條走完就會出局。</translation>
    </message>
</context>
<context>
    <name>lian::BattleFlow</name>
    <message numerus="yes">
        <source>%n pair(s) left</source>
        <translation>
            <numerusform>還剩 %n 對</numerusform>
        </translation>
    </message>
    <message>
        <source>See the Result</source>
        <translation>檢視結果</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再來一局</translation>
    </message>
    <message>
        <source>Other Rivals…</source>
        <translation>換一批對手…</translation>
    </message>
</context>
<context>
    <name>lian::BoardPage</name>
    <message>
        <source>Resign this game?</source>
        <translation>要認輸嗎？</translation>
    </message>
    <message>
        <source>It will count as a loss.</source>
        <translation>這一局算你輸。</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>認輸</translation>
    </message>
</context>
<context>
    <name>lian::CandidatesCard</name>
    <message>
        <source>Move</source>
        <translation>著點</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>Next moves</source>
        <translation>下一手</translation>
    </message>
    <message>
        <source>The record’s next moves, and the engine’s, will be listed here.</source>
        <translation>棋譜和引擎的下一手會列在這裡。</translation>
    </message>
    <message>
        <source>wins in %1</source>
        <translation>%1 步勝</translation>
    </message>
    <message>
        <source>loses in %1</source>
        <translation>%1 步負</translation>
    </message>
    <message>
        <source>W%1</source>
        <extracomment>On a point of the board: wins, or loses, in that many moves. Keep it to one character.</extracomment>
        <translation>勝%1</translation>
    </message>
    <message>
        <source>L%1</source>
        <translation>負%1</translation>
    </message>
</context>
<context>
    <name>lian::CheckTiles</name>
    <message>
        <source>These tiles identify the host&apos;s computer.</source>
        <translation>這排牌用來辨認房主的電腦。</translation>
    </message>
</context>
<context>
    <name>lian::ClockGauge</name>
    <message>
        <source>Time left</source>
        <translation>剩餘時間</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用時</translation>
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
        <translation>［這則註解太長，無法完整顯示或編輯，但會完整保留。］</translation>
    </message>
</context>
<context>
    <name>lian::DataFolder</name>
    <message>
        <source>%1 is in the way</source>
        <translation>無法移走 %1</translation>
    </message>
    <message>
        <source>%1 would be too large</source>
        <translation>%1 會過大</translation>
    </message>
</context>
<context>
    <name>lian::Demo</name>
    <message>
        <source>New: the tiles slide</source>
        <translation>新玩法：牌會移動</translation>
    </message>
    <message>
        <source>After each pair the others close the gap. Shift: %1</source>
        <translation>每消掉一對，其餘的牌就會移動（%1）。</translation>
    </message>
    <message>
        <source>New: a fence</source>
        <translation>新玩法：圍欄</translation>
    </message>
    <message>
        <source>No path can run round the outside.</source>
        <translation>連線不能從外面繞過去。</translation>
    </message>
    <message>
        <source>New: walls</source>
        <translation>新玩法：牆</translation>
    </message>
    <message>
        <source>A wall never goes. Paths must find a way round it.</source>
        <translation>牆是消不掉的，連線要繞開它。</translation>
    </message>
    <message>
        <source>The bomb</source>
        <translation>道具：炸彈</translation>
    </message>
    <message>
        <source>Drop it on a tile, and every pair in its square goes. Quick pairs earn you more.</source>
        <translation>把它丟在一張牌上，方框裡成對的牌都會消掉。連擊可以贏得更多炸彈。</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>道具：提示</translation>
    </message>
    <message>
        <source>It marks a pair that is safe to take. Using one costs a star.</source>
        <translation>它會標出一對可以放心消掉的牌。用了提示會少一顆星。</translation>
    </message>
    <message>
        <source>The shuffle</source>
        <translation>道具：洗牌</translation>
    </message>
    <message>
        <source>It deals the tiles again, so that they can be cleared. It costs no star.</source>
        <translation>把剩下的牌重新排列，保證能消完。不會扣星。</translation>
    </message>
    <message>
        <source>Got It</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>New: ice</source>
        <translation>新玩法：冰塊</translation>
    </message>
    <message>
        <source>A tile in ice cannot be picked. Remove a tile beside it, and the ice breaks.</source>
        <translation>凍住的牌不能選。消除它旁邊的牌，冰就會碎。</translation>
    </message>
    <message>
        <source>New: keys and locks</source>
        <translation>新玩法：鑰匙和鎖</translation>
    </message>
    <message>
        <source>Link the two keys, and every lock opens.</source>
        <translation>連起兩把鑰匙，所有的鎖都會開啟。</translation>
    </message>
    <message>
        <source>New: hidden faces</source>
        <translation>新玩法：暗牌</translation>
    </message>
    <message>
        <source>Click one to peek. It turns up for good when a tile beside it goes.</source>
        <translation>點一下可以偷看。旁邊的牌消除後，它就會翻開。</translation>
    </message>
    <message>
        <source>New: clocks</source>
        <translation>新玩法：時鐘</translation>
    </message>
    <message>
        <source>Each tile with a clock gives you ten more seconds.</source>
        <translation>每消除一張帶時鐘的牌，就多十秒。</translation>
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
        <translation>答對了！</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重試</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一題</translation>
    </message>
    <message>
        <source>Back to the Review</source>
        <translation>返回覆盤</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>你的等級分：%1</translation>
    </message>
    <message>
        <source>Not this one</source>
        <translation>不是這裡</translation>
    </message>
    <message>
        <source>Working out this problem…</source>
        <translation>正在計算這道題…</translation>
    </message>
    <message>
        <source>The solver finds no forced win here, and no threat that can be met.</source>
        <translation>這個局面沒有算出殺棋，也沒有能防住的威脅。</translation>
    </message>
    <message>
        <source>Try It Yourself</source>
        <translation>自己試一試</translation>
    </message>
    <message>
        <source>Lesson finished!</source>
        <translation>這一課學完了！</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>已連續 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 at the first try</source>
        <translation>%2 道中有 %1 道一次做對</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>下一課</translation>
    </message>
    <message>
        <source>Practise This</source>
        <translation>做練習題</translation>
    </message>
    <message>
        <source>More Puzzles</source>
        <translation>再來幾題</translation>
    </message>
    <message>
        <source>Back to Learn</source>
        <translation>回到學棋</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>未解出</translation>
    </message>
    <message>
        <source>solved late</source>
        <translation>最終解出</translation>
    </message>
</context>
<context>
    <name>lian::EditorPage</name>
    <message>
        <source>&amp;New Level</source>
        <translation>新關卡(&amp;N)</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>牆</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>牌</translation>
    </message>
    <message>
        <source>Level Editor</source>
        <translation>關卡編輯器</translation>
    </message>
    <message>
        <source>This level has changes that are not in a file.</source>
        <translation>此關卡的變更尚未儲存到檔案。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未儲存</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n 張牌</numerusform>
        </translation>
    </message>
    <message>
        <source>Options</source>
        <translation>選項</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>選項…</translation>
    </message>
    <message>
        <source>Click or drag to draw tiles and walls. The right button rubs out.</source>
        <translation>點選或拖曳來擺放牌和牆，右鍵可擦除。</translation>
    </message>
    <message>
        <source>Cannot be dealt yet</source>
        <translation>還不能發牌</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>可以開玩了</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>試玩</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>鑰匙</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>鎖</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>冰塊</translation>
    </message>
    <message>
        <source>Face Down</source>
        <translation>暗牌</translation>
    </message>
    <message>
        <source>Clock Tile</source>
        <translation>時鐘牌</translation>
    </message>
</context>
<context>
    <name>lian::FinalePanel</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 顆星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lian::GameCodeDialog</name>
    <message>
        <source>Enter a Game Code</source>
        <translation>輸入牌局代碼</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Game code</source>
        <translation>牌局代碼</translation>
    </message>
    <message>
        <source>A code deals the same board on every computer.</source>
        <translation>同一個代碼在任何電腦上都會發出相同的牌局。</translation>
    </message>
</context>
<context>
    <name>lian::GameFlow</name>
    <message>
        <source>Res&amp;ume</source>
        <translation>繼續(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暫停(&amp;P)</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Give up the game in progress?</source>
        <translation>要放棄進行中的這一局嗎？</translation>
    </message>
    <message>
        <source>This game has not been finished, and will be discarded:</source>
        <translation>這一局還沒玩完，放棄後就不能繼續了：</translation>
    </message>
    <message>
        <source>Discard Game</source>
        <translation>放棄本局</translation>
    </message>
</context>
<context>
    <name>lian::GamePicker</name>
    <message>
        <source>Choose a Game</source>
        <translation>選擇對局</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Find a player, an event or a date</source>
        <translation>尋找棋手、賽事或日期</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Event</source>
        <translation>賽事</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>手數</translation>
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
        <translation>選擇</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>打點</translation>
    </message>
</context>
<context>
    <name>lian::GomokuFlow</name>
    <message>
        <source>Two players</source>
        <translation>雙人對弈</translation>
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
        <translation>重試</translation>
    </message>
    <message>
        <source>Let Lian Take Over</source>
        <translation>讓 Lian 接手</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再來一局</translation>
    </message>
    <message>
        <source>You keep winning at this level. Ready for the next?</source>
        <translation>你在這一級連勝了，要不要挑戰下一級？</translation>
    </message>
    <message>
        <source>This level is a hard one. An easier game may be more fun.</source>
        <translation>這一級有點難，降一級也許更有趣。</translation>
    </message>
    <message>
        <source>Play Level %1</source>
        <translation>挑戰 %1 級</translation>
    </message>
    <message>
        <source>Your first win at this level!</source>
        <translation>首次戰勝這一級！</translation>
    </message>
    <message>
        <source>%1 wins in a row!</source>
        <translation>%1 連勝！</translation>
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
        <translation>最後一手</translation>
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
        <translation>變化的第 %1 手</translation>
    </message>
    <message>
        <source>labelled %1</source>
        <translation>標記為 %1</translation>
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
        <translation>圓圈</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>叉號</translation>
    </message>
    <message>
        <source>main line</source>
        <translation>主線</translation>
    </message>
    <message>
        <source>variation</source>
        <translation>變化</translation>
    </message>
    <message>
        <source>in the hint’s area</source>
        <translation>在提示範圍內</translation>
    </message>
    <message>
        <source>in an open three</source>
        <translation>屬於活三</translation>
    </message>
    <message>
        <source>in a four</source>
        <translation>屬於四</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>可落子</translation>
    </message>
    <message>
        <source>known from another line</source>
        <translation>見於其他變化</translation>
    </message>
</context>
<context>
    <name>lian::GomokuPage</name>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>Gomoku has a word of its own for taking a move back.</extracomment>
        <translation>悔棋(&amp;U)</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>The moves will be listed here.</source>
        <translation>每一手棋都會列在這裡。</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你贏了！</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>%1 passed. Another pass is a draw.</source>
        <translation>%1停了一手。再停一手即為和棋。</translation>
    </message>
    <message>
        <source>Take Black</source>
        <translation>執黑</translation>
    </message>
    <message>
        <source>Take White</source>
        <translation>執白</translation>
    </message>
    <message>
        <source>Add Two Stones</source>
        <translation>再擺兩子</translation>
    </message>
    <message>
        <source>Waiting for your opponent…</source>
        <translation>等待對手落子…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Click the point again to play it.</source>
        <translation>再點一次以確認落子。</translation>
    </message>
    <message>
        <source>Looking for a good move…</source>
        <translation>正在尋找好棋…</translation>
    </message>
    <message>
        <source>Click an intersection to place a stone. Get five in a row, across, down or diagonally, before your opponent does.</source>
        <translation>點選交叉點落子。搶先在橫、直或斜線上連成五子即獲勝。</translation>
    </message>
    <message>
        <source>It is your turn.</source>
        <translation>輪到你了。</translation>
    </message>
    <message>
        <source>Your longest row had %1 stones.</source>
        <translation>你最多連成了 %1 子。</translation>
    </message>
    <message>
        <source>The review shows where the game turned.</source>
        <translation>覆盤一下，看看轉折在哪一步。</translation>
    </message>
    <message>
        <source>You had help, so the game is marked as assisted.</source>
        <translation>這局用到了幫助，記為「有輔助」。</translation>
    </message>
    <message numerus="yes">
        <source>Coach: you can win in %n move(s). Can you find it?</source>
        <translation>
            <numerusform>教練：你可以 %n 步取勝。找得到嗎？</numerusform>
        </translation>
    </message>
    <message>
        <source>offer %1</source>
        <translation>打點 %1</translation>
    </message>
    <message>
        <source>%1 for now</source>
        <translation>暫為%1</translation>
    </message>
    <message>
        <source>Offer Fifth Moves</source>
        <translation>給出打點</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>輪到你了</translation>
    </message>
    <message>
        <source>%1 (No Swap)</source>
        <translation>%1（不交換）</translation>
    </message>
    <message>
        <source>%1 (Swap)</source>
        <translation>%1（交換）</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>你正在觀戰。</translation>
    </message>
    <message>
        <source>It is your turn. A dashed band marks an open three, and a red one a four. If it is your opponent&apos;s, block it.</source>
        <translation>輪到你了。虛線框是活三，紅框是四。如果是對方的，就要擋住。</translation>
    </message>
</context>
<context>
    <name>lian::GridView</name>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>Click the board or press Space to go on</source>
        <translation>點選此處或按空白鍵繼續</translation>
    </message>
</context>
<context>
    <name>lian::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>玩法說明</translation>
    </message>
    <message>
        <source>Link equal tiles</source>
        <translation>連接相同的牌</translation>
    </message>
    <message>
        <source>Two equal tiles go when a path through empty cells joins them with at most two turns. The path may run round the outside, unless the edge is closed. Clear the board to win.</source>
        <translation>兩張相同的牌若能用一條穿過空位、轉彎不超過兩次的線相連，即可消除。除非外圈封閉，連線可以繞到牌陣外面。消除所有的牌即獲勝。</translation>
    </message>
    <message>
        <source>Order matters</source>
        <translation>順序很重要</translation>
    </message>
    <message>
        <source>Every deal can be cleared, but a careless pair can spoil it. Walls block paths, and in some games the tiles slide after each pair.</source>
        <translation>每一局都有解，但隨手消除可能走進死局。牆會擋住連線；在有些牌局中，每消除一對，其餘的牌都會移動。</translation>
    </message>
    <message>
        <source>Hint, Shuffle and Bomb</source>
        <translation>提示、洗牌和炸彈</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>A pair scores 10, and up to five times that if each follows the last within three seconds. In a timed game each pair gives back two seconds, and the time left at the end is a bonus.</source>
        <translation>每對 10 分；若每次都在三秒內接著消除，最高可得五倍。限時模式下每對返還兩秒，結束時剩餘的時間會折算成獎勵分。</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>五子連珠</translation>
    </message>
    <message>
        <source>Threes and fours</source>
        <translation>活三與衝四</translation>
    </message>
    <message>
        <source>A four must be blocked at once. So must an open three, or it becomes an open four, which cannot be stopped. You win by making two such threats with one stone.</source>
        <translation>衝四必須立刻擋住。活三也一樣，否則它會變成擋不住的活四。一子同時造出兩個這樣的威脅，就能取勝。</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>連珠（有禁手）</translation>
    </message>
    <message>
        <source>To offset the first move, Black may not make two open threes, two fours or an overline. These forbidden points are marked with a cross. White has no limits, and either side may pass.</source>
        <translation>為抵消先手優勢，黑方不得下出三三、四四或長連，這些禁手點會用叉號標出。白方沒有限制。雙方都可以停一手。</translation>
    </message>
    <message>
        <source>Swap openings</source>
        <translation>交換開局</translation>
    </message>
    <message>
        <source>In the swap opening the first player places one stone, and the second chooses a colour. In Swap2 the first places three; the second chooses, or adds two more and lets the first choose.</source>
        <translation>一手交換：先手方擺一子，後手方選擇執黑或執白。Swap2：先手方擺三子，後手方可以直接選擇，也可以再擺兩子，交由先手方選擇。</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>鍵盤</translation>
    </message>
    <message>
        <source>The arrow keys move over the board, and Space or Enter plays. In Link, Shift+Space shows a tile&apos;s twins and Esc drops the selection. H gives a hint, P pauses, and Tab moves to the buttons.</source>
        <translation>方向鍵移動游標，空白鍵或 Enter 選牌、落子。在連連看中，Shift+空白鍵顯示相同的牌，Esc 取消選取。H 是提示，P 是暫停，Tab 可移到按鈕上。</translation>
    </message>
    <message>
        <source>Black and White take turns, Black first. Five in a row wins: across, down or diagonally. Under the standard rule six do not count. In Caro neither do five that are blocked at both ends; in Caro 6+ six always do.</source>
        <translation>黑先白後，輪流落子。在橫、直或斜線上連成五子即勝。標準規則下長連不算勝；Caro 規則下，兩端都被堵住的五連也不算；Caro 6+ 規則下，長連一律算勝。</translation>
    </message>
    <message>
        <source>About Lian</source>
        <translation>關於 Lian</translation>
    </message>
    <message>
        <source>Lian %1: Link and Gomoku.

Free software under the MIT licence. It uses Qt %2 under the LGPL, version 3. The translations are model-made.</source>
        <translation>Lian %1：連連看與五子棋。

本程式是採用 MIT 授權條款的自由軟體，依照 LGPL 第 3 版使用 Qt %2。譯文由模型產生。</translation>
    </message>
    <message>
        <source>A hint shows a pair that keeps the board winnable. A shuffle deals the tiles again so that they can be cleared. A bomb removes every pair within two cells, path or no path. Every fifth pair of a combo earns an item. A result is marked as assisted after a hint or an undo.</source>
        <translation>提示會標出一對消掉後仍有解的牌。洗牌會重新排列剩下的牌，保證能消完。炸彈會消掉兩格以內所有成對的牌，不管能否連通。每連擊五對獎勵一個道具。用過提示或復原的成績會標為「有輔助」。</translation>
    </message>
    <message>
        <source>Tournament openings</source>
        <translation>比賽開局規則</translation>
    </message>
    <message>
        <source>New Game › More has the openings that tournaments use. The board shades where each stone may go, and the panel says what to do.</source>
        <translation>「新遊戲 › 更多」中有比賽使用的開局規則。棋盤會標出每一手可下的區域，旁邊的面板會說明該做什麼。</translation>
    </message>
    <message>
        <source>Special tiles</source>
        <translation>特殊的牌</translation>
    </message>
    <message>
        <source>Ice breaks, and a hidden face turns up, when a tile beside it goes. A clock gives ten seconds. Link the two keys, and every lock opens.</source>
        <translation>旁邊的牌消除後，冰塊會碎，暗牌會翻開。時鐘加十秒。連起兩把鑰匙，所有的鎖都會開啟。</translation>
    </message>
    <message>
        <source>Marathon and battle</source>
        <translation>馬拉松和對戰</translation>
    </message>
    <message>
        <source>Both are under More Games. In a marathon a dead end costs a life, and each board earns one. In a battle the first to clear the deal wins. Each pair refills your time bar, and combos earn items to use or to throw.</source>
        <translation>兩者都在「更多玩法」裡。馬拉松中死局扣一條命，過一關加一條命。對戰中先清空牌陣的一方獲勝：每消一對時間條就會加滿，連擊可得道具，或自用，或扔給對手。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
</context>
<context>
    <name>lian::HostDialog</name>
    <message>
        <source>Host a Game</source>
        <translation>建立連線對局</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>建立</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>連接埠</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>在這臺電腦上</translation>
    </message>
    <message>
        <source>On a server</source>
        <translation>在伺服器上</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>房間</translation>
    </message>
    <message>
        <source>The server&apos;s address</source>
        <translation>伺服器的地址</translation>
    </message>
    <message>
        <source>Paste the server&apos;s whole address, from lian:// to its end. Whoever runs it has that.</source>
        <translation>請貼上伺服器的完整地址，從 lian:// 到末尾。可向執行伺服器的人索取。</translation>
    </message>
</context>
<context>
    <name>lian::Household</name>
    <message>
        <source>Another player cannot take over until everything is saved.</source>
        <translation>還有內容沒能儲存，暫時不能切換玩家。</translation>
    </message>
</context>
<context>
    <name>lian::JoinDialog</name>
    <message>
        <source>Join a Game</source>
        <translation>加入連線對局</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Games on your network</source>
        <translation>區域網路中的對局</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>位址</translation>
    </message>
    <message>
        <source>Looking for games on your network…</source>
        <translation>正在尋找區域網路中的對局…</translation>
    </message>
    <message>
        <source>Join code</source>
        <translation>加入碼</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>That is not an address. It looks like 192.168.1.20, my-computer:47815 or [fd00::2]:47815.</source>
        <translation>這不是有效的位址。位址形如 192.168.1.20、my-computer:47815 或 [fd00::2]:47815。</translation>
    </message>
    <message>
        <source>That is not a whole invitation. Copy it again, from lian:// to its end.</source>
        <translation>這份邀請不完整。請從 lian:// 到末尾重新複製一次。</translation>
    </message>
    <message>
        <source>Paste an invitation. Or pick a game or type its address, and then the code from the host&apos;s screen.</source>
        <translation>貼上邀請；或者選擇一局、輸入它的地址，再輸入房主螢幕上的加入碼。</translation>
    </message>
    <message>
        <source>That is a server&apos;s address, and names no room. To make one there, choose Host Game.</source>
        <translation>這是伺服器的地址，沒有指明房間。要在那裡開房間，請選擇「建立聯機」。</translation>
    </message>
    <message>
        <source>This invitation leads to a game on the computer at %1.</source>
        <translation>這份邀請通往電腦 %1 上的對局。</translation>
    </message>
    <message>
        <source>This invitation leads to a private room on the server %1.</source>
        <translation>這份邀請通往伺服器 %1 上的私人房間。</translation>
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
        <translation>闖關</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>已得 %1 / %2 顆星</translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) to unlock:</source>
        <translation>
            <numerusform>再得 %n 顆星即可解鎖：</numerusform>
        </translation>
    </message>
    <message>
        <source>Everything is unlocked!</source>
        <translation>全部解鎖了！</translation>
    </message>
    <message>
        <source>Skip Level %1</source>
        <translation>跳過第 %1 關</translation>
    </message>
</context>
<context>
    <name>lian::LearnPage</name>
    <message>
        <source>Open Problems</source>
        <translation>開啟題目檔案</translation>
    </message>
    <message>
        <source>Gomoku records</source>
        <translation>五子棋棋譜</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>殘局練習</translation>
    </message>
    <message>
        <source>Near your rating</source>
        <translation>適合你的水平</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>按主題練習</translation>
    </message>
    <message>
        <source>Practise one idea</source>
        <translation>專練一種手段</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>已連續 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>每日一題</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>Second Chances</source>
        <translation>錯題重練</translation>
    </message>
    <message numerus="yes">
        <source>%n due today</source>
        <translation>
            <numerusform>今天有 %n 道</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已學完</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n 題</numerusform>
        </translation>
    </message>
    <message>
        <source>Your puzzle rating: %1</source>
        <translation>你的解題等級分：%1</translation>
    </message>
    <message>
        <source>Lessons: %1 of %2</source>
        <translation>課程：%1 / %2</translation>
    </message>
    <message>
        <source>Puzzles: %L1 of %L2</source>
        <translation>殘局：%L1 / %L2</translation>
    </message>
    <message>
        <source>Weakest theme: %1</source>
        <translation>最弱的主題：%1</translation>
    </message>
    <message>
        <source>Learn Gomoku</source>
        <translation>學五子棋</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>做對 %1 / %2</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>今天還沒解出</translation>
    </message>
    <message numerus="yes">
        <source>%n to come on later days</source>
        <translation>
            <numerusform>之後幾天還有 %n 道</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to repeat</source>
        <translation>還沒有錯題</translation>
    </message>
</context>
<context>
    <name>lian::LevelButton</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 顆星</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the level before it first.</source>
        <translation>請先透過前一關。</translation>
    </message>
</context>
<context>
    <name>lian::LevelEditor</name>
    <message>
        <source>Drawing</source>
        <translation>繪製</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>選項</translation>
    </message>
</context>
<context>
    <name>lian::LevelOptionsDialog</name>
    <message>
        <source>Level Options</source>
        <translation>關卡選項</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>套用</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>外圈</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>列數</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>欄數</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒數</translation>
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
        <translation>炸彈</translation>
    </message>
    <message>
        <source>Pairs in it</source>
        <translation>連擊對數</translation>
    </message>
    <message>
        <source>Starred kinds</source>
        <translation>星標種類數</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
</context>
<context>
    <name>lian::LinkBar</name>
    <message numerus="yes">
        <source>%n pair(s) left</source>
        <translation>
            <numerusform>還剩 %n 對</numerusform>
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
        <translation>對手</translation>
    </message>
    <message>
        <source>Can be cleared</source>
        <translation>仍然有解</translation>
    </message>
    <message>
        <source>Cannot be cleared</source>
        <translation>已經無解</translation>
    </message>
    <message>
        <source>Too hard to tell</source>
        <translation>暫時無法判斷</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在判斷…</translation>
    </message>
</context>
<context>
    <name>lian::LinkFlow</name>
    <message>
        <source>Dealing…</source>
        <translation>正在發牌…</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已複製</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>複製成績</translation>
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
        <translation>牆</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>已選取</translation>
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
        <translation>第 %1 列第 %2 欄</translation>
    </message>
    <message>
        <source>key</source>
        <translation>鑰匙</translation>
    </message>
    <message>
        <source>lock</source>
        <translation>鎖</translation>
    </message>
    <message>
        <source>in ice</source>
        <translation>已凍住</translation>
    </message>
    <message>
        <source>face down</source>
        <translation>暗牌</translation>
    </message>
    <message>
        <source>with a clock</source>
        <translation>帶時鐘</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>帶星</translation>
    </message>
</context>
<context>
    <name>lian::LinkPage</name>
    <message numerus="yes">
        <source>%n pair(s) left</source>
        <translation>
            <numerusform>還剩 %n 對</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>Selected.</source>
        <translation>已選取。</translation>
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
        <translation>連不通</translation>
    </message>
    <message>
        <source>Clear your board first. A dead end is shuffled for you.</source>
        <translation>搶先消除所有的牌。無牌可連時會自動洗牌。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>輪到你了</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>輪到 %1</translation>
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
        <translation>你贏了！</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 獲勝</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>時間到</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 認輸。</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>你認輸了。</translation>
    </message>
    <message>
        <source>Good!</source>
        <translation>不錯！</translation>
    </message>
    <message>
        <source>Great!</source>
        <translation>真棒！</translation>
    </message>
    <message>
        <source>Amazing!</source>
        <translation>太厲害了！</translation>
    </message>
    <message>
        <source>Unstoppable!</source>
        <translation>勢不可擋！</translation>
    </message>
    <message>
        <source>That way needs %1 turns, and two is the most.</source>
        <translation>這樣要轉 %1 個彎，最多只能轉兩個。</translation>
    </message>
    <message>
        <source>Those two are shut off from each other.</source>
        <translation>這兩張牌之間被擋住了。</translation>
    </message>
    <message>
        <source>A straight path scores 10, one turn 20, and two turns 30.</source>
        <translation>直線得 10 分，轉一個彎得 20 分，轉兩個彎得 30 分。</translation>
    </message>
    <message>
        <source>It costs this level&apos;s second star.</source>
        <translation>本關會少一顆星。</translation>
    </message>
    <message>
        <source>The result will count as assisted.</source>
        <translation>成績會標為「有輔助」。</translation>
    </message>
    <message>
        <source>Shows a safe pair, and ends the combo.</source>
        <translation>標出一對可以放心消掉的牌，連擊會中斷。</translation>
    </message>
    <message>
        <source>Deals the tiles again, and ends the combo.</source>
        <translation>重新排列剩下的牌，連擊會中斷。</translation>
    </message>
    <message>
        <source>Clears every pair in a square, and ends the combo.</source>
        <translation>消掉方框裡所有成對的牌，連擊會中斷。</translation>
    </message>
    <message>
        <source>The ice breaks.</source>
        <translation>冰碎了。</translation>
    </message>
    <message>
        <source>A tile turns face up.</source>
        <translation>一張暗牌翻開了。</translation>
    </message>
    <message>
        <source>The locks open.</source>
        <translation>鎖打開了。</translation>
    </message>
    <message>
        <source>You gain time.</source>
        <translation>時間增加了。</translation>
    </message>
    <message>
        <source>In ice</source>
        <translation>凍住了</translation>
    </message>
    <message>
        <source>Remove a tile beside it first.</source>
        <translation>請先消除它旁邊的牌。</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>A dead end costs one. So does a click here, which shuffles the tiles.</source>
        <translation>每遇一次死局少一條。點這裡洗牌也要用掉一條。</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>開始！</translation>
    </message>
    <message>
        <source>Look out: %1</source>
        <translation>小心：%1</translation>
    </message>
    <message>
        <source>You are watching. The large board is %1’s.</source>
        <translation>你正在觀戰。大牌陣是%1的。</translation>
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
        <translation>加入碼</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>位址</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cannot host the game</source>
        <translation>無法建立對局</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重試</translation>
    </message>
    <message>
        <source>Waiting for a guest…</source>
        <translation>等待對方加入…</translation>
    </message>
    <message>
        <source>On the other computer, choose Join Game and enter the code.</source>
        <translation>請在另一台電腦上選擇「加入連線」並輸入加入碼。</translation>
    </message>
    <message>
        <source>%1 invites you</source>
        <translation>%1 邀請你對戰</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>同意</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒絕</translation>
    </message>
    <message>
        <source>Cannot join the game</source>
        <translation>無法加入對局</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>正在重新連線…</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在連線…</translation>
    </message>
    <message>
        <source>Network Game</source>
        <translation>連線對局</translation>
    </message>
    <message>
        <source>The game cannot go on</source>
        <translation>對局無法繼續</translation>
    </message>
    <message>
        <source>Discard Game</source>
        <translation>放棄本局</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已複製</translation>
    </message>
    <message>
        <source>Copy Invitation</source>
        <translation>複製邀請</translation>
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
        <translation>等待大家準備……</translation>
    </message>
    <message>
        <source>Not Ready</source>
        <translation>取消準備</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>離開</translation>
    </message>
    <message>
        <source>Copy the invitation, and send it privately to those who are to come.</source>
        <translation>複製邀請，私下發給要來的人。</translation>
    </message>
    <message>
        <source>Change the Game…</source>
        <translation>更改玩法…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>The game goes on when the room is back. If you cancel, it stays on the start page.</source>
        <translation>房間恢復後對局就會繼續。如果取消，這一局仍會留在主頁。</translation>
    </message>
    <message>
        <source>Its room is no longer at %1.</source>
        <translation>它的房間已不在 %1。</translation>
    </message>
    <message>
        <source>You are no longer in the room</source>
        <translation>你已不在房間裡</translation>
    </message>
    <message>
        <source>Does the host see the same tiles?</source>
        <translation>房主那邊也是這排牌嗎？</translation>
    </message>
    <message>
        <source>If they differ, another computer has answered at %1. During a game the host finds them under Room.</source>
        <translation>如果不一樣，說明在 %1 應答的是另一臺電腦。對局中，房主可以在「房間」裡看到這排牌。</translation>
    </message>
    <message>
        <source>Same Tiles</source>
        <translation>一樣</translation>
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
        <translation>炸彈</translation>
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
        <translation>有一個存檔已損毀，現保留為 %1</translation>
    </message>
    <message>
        <source>A saved file is from a newer version of Lian. It has been kept as %1</source>
        <translation>有一個存檔來自較新版本的 Lian，現保留為 %1</translation>
    </message>
    <message>
        <source>A saved file could not be read. It has been kept as %1</source>
        <translation>有一個存檔無法讀取，現保留為 %1</translation>
    </message>
    <message>
        <source>Lian cannot save to %1 (%2). You can play on, and it will keep trying.</source>
        <translation>Lian 無法儲存到 %1（%2）。你可以繼續玩，Lian 會不斷重試。</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>不儲存就結束嗎？</translation>
    </message>
    <message>
        <source>Your latest moves and results could not be saved in %1 (%2). They will be lost if you quit now.</source>
        <translation>最近的進度和成績未能儲存到 %1（%2）。現在結束會遺失它們。</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>仍要結束</translation>
    </message>
</context>
<context>
    <name>lian::MoveListCard</name>
    <message>
        <source>Moves</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>The moves will be listed here.</source>
        <translation>每一手棋都會列在這裡。</translation>
    </message>
</context>
<context>
    <name>lian::NetworkFlow</name>
    <message>
        <source>Leave this game?</source>
        <translation>要離開這一局嗎？</translation>
    </message>
    <message>
        <source>It will count as a loss.</source>
        <translation>這一局算你輸。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>離開</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Give up the unfinished network game?</source>
        <translation>要捨棄未完成的連線對局嗎？</translation>
    </message>
    <message>
        <source>Discard Game</source>
        <translation>放棄本局</translation>
    </message>
    <message>
        <source>Call this game off?</source>
        <translation>要取消本局嗎？</translation>
    </message>
    <message>
        <source>It will have no result.</source>
        <translation>本局將不計勝負。</translation>
    </message>
    <message>
        <source>Call It Off</source>
        <translation>取消本局</translation>
    </message>
    <message>
        <source>The Room</source>
        <translation>房間</translation>
    </message>
    <message>
        <source>Copy Invitation</source>
        <translation>複製邀請</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已複製</translation>
    </message>
    <message>
        <source>The room is on this computer, so it closes for everybody.</source>
        <translation>房間開在這臺電腦上，你離開後大家都會退出。</translation>
    </message>
    <message>
        <source>Leave the room to review the game?</source>
        <translation>要離開房間去覆盤嗎？</translation>
    </message>
    <message>
        <source>To come back you will need the invitation or the code.</source>
        <translation>再次進入需要邀請或加入碼。</translation>
    </message>
</context>
<context>
    <name>lian::NewGomokuDialog</name>
    <message>
        <source>New Game of Gomoku</source>
        <translation>新的五子棋對局</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Add Engine…</source>
        <translation>加入引擎…</translation>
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
        <translation>引擎用時</translation>
    </message>
    <message>
        <source>%1 (you won %2, lost %3)</source>
        <translation>%1（你 %2 勝 %3 負）</translation>
    </message>
    <message>
        <source>Choose a Gomocup Engine</source>
        <translation>選擇 Gomocup 引擎</translation>
    </message>
    <message>
        <source>No extra stones</source>
        <translation>不讓子</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>讓子</translation>
    </message>
    <message>
        <source>The adaptive opponent follows your results, so that you win about half your games.</source>
        <translation>自適應對手會根據你的戰績調整棋力，讓你大約贏一半。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>對手</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>你執</translation>
    </message>
    <message>
        <source>A coach shows threats and warns me</source>
        <translation>教練標出威脅並提醒我</translation>
    </message>
    <message>
        <source>Black starts with this many stones, and moves first. Give Black to the weaker player.</source>
        <translation>黑方開局就有這麼多棋子，並且先行。請讓較弱的一方執黑。</translation>
    </message>
    <message>
        <source>Strict play</source>
        <translation>嚴格禁手</translation>
    </message>
    <message>
        <source>Forbidden points are not marked, and to play one loses.</source>
        <translation>不標出禁手點，下出禁手即判負。</translation>
    </message>
    <message>
        <source>Your seat</source>
        <translation>你的座位</translation>
    </message>
    <message>
        <source>Give it to a program, to watch two of them play.</source>
        <translation>讓給程式，就能觀看兩個程式對弈。</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Any program that speaks the Gomocup protocol can play.</source>
        <translation>任何支援 Gomocup 協議的程式都可以對弈。</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>電腦</translation>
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
        <translation>黑方先行，但開局時可能交換顏色。</translation>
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
        <translation>新的連連看遊戲</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>計時</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>外圈</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>列數</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>欄數</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒數</translation>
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
        <translation>炸彈</translation>
    </message>
    <message>
        <source>Every deal can be cleared. A shift slides the tiles after each pair; a closed edge keeps paths inside the board.</source>
        <translation>每一局都有解。「移動」指每消除一對後其餘的牌如何滑動；「不可繞外圈」時連線不能超出牌陣。</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>人數</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Eleven boards, each sliding in its own way, on a few lives. A dead end costs a life, and each board that you clear earns one. How far can you get?</source>
        <translation>帶著幾條命連過十一關，每關的牌各有各的移動方式。死局扣一條命，過一關加一條命。看你能走多遠？</translation>
    </message>
    <message>
        <source>Race on the same deal, and be the first to clear it.</source>
        <translation>大家玩同一副牌，看誰先清空。</translation>
    </message>
    <message>
        <source>Combos earn items, to help you or to throw at a rival.</source>
        <translation>連擊可得道具，或幫自己，或扔給對手。</translation>
    </message>
    <message>
        <source>Nobody can attack.</source>
        <translation>本局不能互相攻擊。</translation>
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
        <translation>無法啟動 %1。</translation>
    </message>
    <message>
        <source>%1 quit unexpectedly.</source>
        <translation>%1 意外結束。</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1 沒有及時回應。</translation>
    </message>
    <message>
        <source>%1 wrote far too much, and was stopped.</source>
        <translation>%1 輸出過多，已被停止。</translation>
    </message>
    <message>
        <source>%1 made an illegal move.</source>
        <translation>%1 下了一手不合規則的棋。</translation>
    </message>
    <message>
        <source>%1 does not play this rule, board size or opening.</source>
        <translation>%1 不支援此規則、棋盤大小或開局。</translation>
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
        <translation>設為主線</translation>
    </message>
    <message>
        <source>Deletion</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>註解</translation>
    </message>
    <message>
        <source>Game Information</source>
        <translation>對局資訊</translation>
    </message>
    <message>
        <source>Set-Up</source>
        <translation>擺棋</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>標記</translation>
    </message>
    <message>
        <source>Turn or Shift</source>
        <translation>旋轉或平移</translation>
    </message>
    <message>
        <source>Added Lines</source>
        <translation>加入變化</translation>
    </message>
</context>
<context>
    <name>lian::RecordFlow</name>
    <message>
        <source>Clipboard</source>
        <translation>剪貼簿</translation>
    </message>
    <message>
        <source>The analysis board has changes that are not in a file.</source>
        <translation>分析棋盤上的變更尚未儲存到檔案。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>Choose an Encoding…</source>
        <translation>選擇編碼…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Choose an Encoding</source>
        <translation>選擇編碼</translation>
    </message>
    <message>
        <source>The file names no rule, so it is shown as %1.</source>
        <translation>檔案沒有寫明規則，現以「%1」顯示。</translation>
    </message>
    <message>
        <source>Choose a Rule…</source>
        <translation>選擇規則…</translation>
    </message>
    <message>
        <source>Rule for Files That Name None</source>
        <translation>未寫明規則的檔案使用的規則</translation>
    </message>
    <message>
        <source>Reading the clipboard…</source>
        <translation>正在讀取剪貼簿…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在開啟 %1…</translation>
    </message>
    <message>
        <source>windows-1252</source>
        <extracomment>Not a word: the encoding that RenLib expects in this language.</extracomment>
        <translation>Big5</translation>
    </message>
    <message>
        <source>Encoding of the Comments</source>
        <translation>註釋的編碼</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>儲存…</translation>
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
        <translation>合併棋譜庫</translation>
    </message>
    <message>
        <source>Gomoku records</source>
        <translation>五子棋棋譜</translation>
    </message>
    <message>
        <source>Open that file first, and choose its encoding.</source>
        <translation>請先開啟該檔案，並選擇它的編碼。</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>標記為 %1</translation>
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
        <translation>方塊</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圓圈</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>叉</translation>
    </message>
    <message>
        <source>Remove the Mark</source>
        <translation>清除標記</translation>
    </message>
    <message>
        <source>Number the Moves from Here</source>
        <translation>從這一手起標手數</translation>
    </message>
    <message>
        <source>Number Them from the Start</source>
        <translation>從第一手起標手數</translation>
    </message>
    <message>
        <source>Add This Line</source>
        <translation>加入這個變化</translation>
    </message>
    <message>
        <source>Analyse This Point Again</source>
        <translation>恢復分析此點</translation>
    </message>
    <message>
        <source>Leave Out of the Analysis</source>
        <translation>分析時遮蔽此點</translation>
    </message>
    <message>
        <source>Label for %1</source>
        <translation>%1 的文字標記</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>套用</translation>
    </message>
    <message>
        <source>Search the Comments</source>
        <translation>搜尋註釋</translation>
    </message>
    <message>
        <source>Go There</source>
        <translation>轉到該處</translation>
    </message>
    <message>
        <source>Words to find</source>
        <translation>要查詢的文字</translation>
    </message>
    <message>
        <source>Start of the record</source>
        <translation>棋譜開頭</translation>
    </message>
    <message>
        <source>These are the first %1.</source>
        <translation>這是前 %1 條。</translation>
    </message>
    <message numerus="yes">
        <source>%n comment(s)</source>
        <translation>
            <numerusform>%n 條註釋</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lian::ReviewCard</name>
    <message>
        <source>Graph of Black&apos;s winning chance</source>
        <translation>黑方勝率圖</translation>
    </message>
    <message>
        <source>Accuracy: Black %1, White %2</source>
        <translation>準確率：黑方 %1，白方 %2</translation>
    </message>
    <message>
        <source>Reviewed %1 of %2</source>
        <translation>已覆盤 %1 / %2 手</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Retry Mistakes</source>
        <translation>失誤重練</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>輸在哪裡</translation>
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
            <numerusform>還剩 %n 對</numerusform>
        </translation>
    </message>
    <message>
        <source>%1&apos;s board</source>
        <translation>%1 的牌陣</translation>
    </message>
</context>
<context>
    <name>lian::RoomBar</name>
    <message>
        <source>Type a message</source>
        <translation>輸入訊息</translation>
    </message>
    <message>
        <source>Mute Typed Chat</source>
        <translation>遮蔽文字聊天</translation>
    </message>
    <message>
        <source>Room (%1)</source>
        <translation>房間（%1）</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>常用語</translation>
    </message>
    <message>
        <source>%1 has come in.</source>
        <translation>%1 進入了房間。</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 已離開。</translation>
    </message>
    <message>
        <source>The room is now %1’s.</source>
        <translation>%1 成為了房主。</translation>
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
        <translation>狀態</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>勝局</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>%1 隊</translation>
    </message>
    <message>
        <source>(computer)</source>
        <translation>（電腦）</translation>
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
        <translation>離線</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>觀戰</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>對局中</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>已準備</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>未準備</translation>
    </message>
    <message>
        <source>Who is in the room</source>
        <translation>房間裡的人</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Nobody has said anything yet.</source>
        <translation>還沒有人說話。</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>請出…</translation>
    </message>
    <message>
        <source>Watch Instead</source>
        <translation>改為觀戰</translation>
    </message>
    <message>
        <source>Take the Seat</source>
        <translation>坐下</translation>
    </message>
    <message>
        <source>Remove %1 from the room?</source>
        <translation>把 %1 請出房間？</translation>
    </message>
    <message>
        <source>The invitation changes, so that they cannot come back with it. Everybody else stays.</source>
        <translation>邀請會隨之更換，對方無法再用它回來。其他人不受影響。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>請出</translation>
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
        <translation>有一個房間的檔案無法讀取，已保留為 %1</translation>
    </message>
    <message>
        <source>Rooms cannot be saved, and would be lost in a restart: %1</source>
        <translation>無法儲存房間，重啟後房間會丟失：%1</translation>
    </message>
    <message>
        <source>Rooms are being saved again.</source>
        <translation>房間又可以儲存了。</translation>
    </message>
</context>
<context>
    <name>lian::Router</name>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Gomoku records and Link levels</source>
        <translation>五子棋棋譜和連連看關卡</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有檔案</translation>
    </message>
    <message>
        <source>Finish the network game first.</source>
        <translation>請先結束連線對局。</translation>
    </message>
</context>
<context>
    <name>lian::SaveFlow</name>
    <message>
        <source>Save your changes?</source>
        <translation>要儲存變更嗎？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Discard Changes</source>
        <translation>捨棄變更</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存新檔</translation>
    </message>
    <message>
        <source>Use That Name</source>
        <translation>用這個名稱儲存</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>覆寫</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>仍要儲存</translation>
    </message>
    <message>
        <source>Save under another name?</source>
        <translation>要換個名稱儲存嗎？</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未儲存</translation>
    </message>
    <message>
        <source>%1 could not be written, and is as it was: %2</source>
        <translation>無法寫入 %1，原檔案保持不變：%2</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重試</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存新檔…</translation>
    </message>
    <message>
        <source>SGF records</source>
        <translation>SGF 棋譜</translation>
    </message>
    <message>
        <source>Piskvork records</source>
        <translation>Piskvork 棋譜</translation>
    </message>
    <message>
        <source>Link levels</source>
        <translation>連連看關卡</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG 圖片</translation>
    </message>
    <message>
        <source>Lian can save to “%1” instead, in the same folder.</source>
        <translation>可以改為儲存到同一資料夾中的「%1」。</translation>
    </message>
    <message>
        <source>RenLib books</source>
        <translation>RenLib 棋譜庫</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF 文件</translation>
    </message>
</context>
<context>
    <name>lian::ScoreGauge</name>
    <message>
        <source>Combo %1</source>
        <translation>%1 連擊</translation>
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
        <translation>設定未能完整寫入</translation>
    </message>
</context>
<context>
    <name>lian::StartPage</name>
    <message>
        <source>Two classic games of making connections</source>
        <translation>兩款關於「連」的經典遊戲</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>闖關</translation>
    </message>
    <message>
        <source>Daily Board</source>
        <translation>每日一局</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>雙人對弈</translation>
    </message>
    <message>
        <source>New Game…</source>
        <translation>新遊戲…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Host Game…</source>
        <translation>建立連線…</translation>
    </message>
    <message>
        <source>Join Game…</source>
        <translation>加入連線…</translation>
    </message>
    <message>
        <source>Unfinished network game: %1</source>
        <translation>未完成的連線對局：%1</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨棄</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 顆星</numerusform>
        </translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>誰來玩？</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>進行中</translation>
    </message>
    <message>
        <source>New today</source>
        <translation>今天還沒玩</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>學棋</translation>
    </message>
    <message>
        <source>More Games…</source>
        <translation>更多玩法…</translation>
    </message>
    <message>
        <source>Join equal tiles by a path of at most two turns: alone, in a marathon or in a battle. Every deal can be won.</source>
        <translation>連起兩張一樣的牌，最多拐兩個彎。每局都有解，還有馬拉松和對戰。</translation>
    </message>
    <message>
        <source>Get five in a row, against a friend or nine levels of computer.</source>
        <translation>搶先連成五子。可與朋友對弈，或挑戰九個級別的電腦。</translation>
    </message>
</context>
<context>
    <name>lian::TermsDialog</name>
    <message>
        <source>Game</source>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Your guest</source>
        <translation>對方</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>先手方</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>外圈</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Computers of that strength take the seats that stay empty.</source>
        <translation>空著的座位由這一水平的電腦補上。</translation>
    </message>
</context>
<context>
    <name>lian::TreeView</name>
    <message>
        <source>Tree of variations</source>
        <translation>變化樹</translation>
    </message>
</context>
<context>
    <name>lian::gomocup::Analyser</name>
    <message>
        <source>The engine did not answer in time.</source>
        <translation>引擎沒有及時應答。</translation>
    </message>
    <message>
        <source>The engine quit unexpectedly.</source>
        <translation>引擎意外退出。</translation>
    </message>
    <message>
        <source>The engine wrote far too much, and was stopped.</source>
        <translation>引擎輸出過多，已被停止。</translation>
    </message>
    <message>
        <source>The engine could not be started: %1</source>
        <translation>無法啟動引擎：%1</translation>
    </message>
    <message>
        <source>The engine does not play this rule or board size.</source>
        <translation>引擎不支援這種規則或棋盤大小。</translation>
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
