<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>BattleMaps</name>
    <message>
        <source>Ring</source>
        <translation>圓環</translation>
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
        <translation>棋盤格</translation>
    </message>
    <message>
        <source>Rice Field</source>
        <translation>田字</translation>
    </message>
    <message>
        <source>Four Islands</source>
        <translation>四島</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>梯子</translation>
    </message>
    <message>
        <source>Big Heart</source>
        <translation>愛心</translation>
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
        <translation>領結</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>笑臉</translation>
    </message>
</context>
<context>
    <name>DealOptions</name>
    <message>
        <source>Rows of a rectangular board (9).</source>
        <translation>矩形盤面的列數（9）。</translation>
    </message>
    <message>
        <source>Columns of a rectangular board (16).</source>
        <translation>矩形盤面的欄數（16）。</translation>
    </message>
    <message>
        <source>Deal the “?” cells of this .link file instead.</source>
        <translation>改為向此 .link 檔案中的「?」格發牌。</translation>
    </message>
    <message>
        <source>Kinds of tile (one for every four tiles, at most 36).</source>
        <translation>圖案種類數（每四張一種，最多 36 種）。</translation>
    </message>
    <message>
        <source>How tiles slide: %1.</source>
        <translation>牌的移動方式：%1。</translation>
    </message>
    <message>
        <source>Whether paths may go round the outside: %1.</source>
        <translation>連線能否繞過盤面外側：%1。</translation>
    </message>
    <message>
        <source>The same seed gives the same deal (random).</source>
        <translation>相同的種子發出相同的牌局（隨機）。</translation>
    </message>
    <message>
        <source>Start from a timed preset: %1.</source>
        <translation>以限時的預設難度為基礎：%1。</translation>
    </message>
    <message>
        <source>A level of the journey.</source>
        <translation>闖關中的一關。</translation>
    </message>
    <message>
        <source>The daily board of a date: YYYY-MM-DD, or “today”.</source>
        <translation>某一天的每日牌局：YYYY-MM-DD 或「today」。</translation>
    </message>
    <message>
        <source>The game with this game code.</source>
        <translation>此牌局代碼對應的牌局。</translation>
    </message>
    <message>
        <source>--%1 cannot be used with --%2.</source>
        <translation>--%1 不能與 --%2 同時使用。</translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0 to 2⁶⁴ − 1, not “%1”.</source>
        <translation>--seed 須為 0 到 2⁶⁴ − 1 的整數，不能是「%1」。</translation>
    </message>
    <message>
        <source>--daily takes YYYY-MM-DD or “today”, not “%1”.</source>
        <translation>--daily 須為 YYYY-MM-DD 或「today」，不能是「%1」。</translation>
    </message>
    <message>
        <source>Game code: %1</source>
        <translation>牌局代碼：%1</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>種子：%1</translation>
    </message>
</context>
<context>
    <name>Dispatcher</name>
    <message>
        <source>Link and Gomoku without a display.</source>
        <translation>不需圖形介面的連連看與五子棋。</translation>
    </message>
    <message>
        <source>A command is needed: %1.</source>
        <translation>需要一個指令：%1。</translation>
    </message>
    <message>
        <source>Unknown command “%1”. The commands are: %2.</source>
        <translation>未知的指令「%1」。可用的有：%2。</translation>
    </message>
    <message>
        <source>[options]</source>
        <translation>[選項]</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>多餘的引數「%1」。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>顯示此說明。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>顯示版本。</translation>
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
        <translation>對局已結束</translation>
    </message>
    <message>
        <source>the point is occupied</source>
        <translation>該點已有棋子</translation>
    </message>
    <message>
        <source>only Renju allows a pass</source>
        <translation>只有連珠可以停一手</translation>
    </message>
    <message>
        <source>freestyle (the default), standard, renju, caro or caro-overline.</source>
        <translation>freestyle（無禁手，預設）、standard、renju（連珠）、caro 或 caro-overline。</translation>
    </message>
    <message>
        <source>The board&apos;s size, from 9 to 22. The default is 15.</source>
        <translation>棋盤路數，9 到 22。預設為 15。</translation>
    </message>
    <message>
        <source>“%1” is not a point such as h8.</source>
        <translation>「%1」不是 h8 這樣的座標。</translation>
    </message>
    <message>
        <source>%2 is off the %1×%1 board.</source>
        <translation>%2 不在 %1×%1 的棋盤上。</translation>
    </message>
    <message>
        <source>Move %1, %2, cannot be played: %3.</source>
        <translation>第 %1 手 %2 不能下：%3。</translation>
    </message>
    <message>
        <source>The text is longer than a million characters.</source>
        <translation>文字超過了一百萬個字元。</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>對局已經結束。</translation>
    </message>
    <message>
        <source>Points such as h8i9g7, with -- for a pass. - reads standard input.</source>
        <translation>h8i9g7 這樣的座標，-- 表示停一手。- 表示讀取標準輸入。</translation>
    </message>
    <message>
        <source>Judge and solve Gomoku positions, and play matches between engines.</source>
        <translation>判定和求解五子棋局面，或讓引擎對局。</translation>
    </message>
    <message>
        <source>Say who has won, or whose move it is.</source>
        <translation>說明誰贏了，或輪到誰下。</translation>
    </message>
    <message>
        <source>List Black&apos;s forbidden points in Renju.</source>
        <translation>列出連珠中黑方的禁手點。</translation>
    </message>
    <message>
        <source>Find a forced win for the colour to move.</source>
        <translation>為行棋方尋找必勝下法。</translation>
    </message>
    <message>
        <source>How long it may take. The default is 5000.</source>
        <translation>最多可用的毫秒數。預設為 5000。</translation>
    </message>
    <message>
        <source>Only wins of that kind count, and “none” says that there is none.</source>
        <translation>只找這一類勝法，「none」表示不存在。</translation>
    </message>
    <message>
        <source>How many threads search. The default is 1.</source>
        <translation>搜尋用的執行緒數。預設為 1。</translation>
    </message>
    <message>
        <source>--%1 takes KEY=VALUE, not “%2”.</source>
        <translation>--%1 需要 KEY=VALUE，而不是「%2」。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>There is no opening in it.</source>
        <translation>其中沒有開局。</translation>
    </message>
    <message>
        <source>--swap2 and --openings cannot be used together.</source>
        <translation>--swap2 和 --openings 不能同時使用。</translation>
    </message>
    <message>
        <source>Engine %1 (%2) cannot be started</source>
        <translation>引擎 %1（%2）無法啟動</translation>
    </message>
    <message>
        <source>Engine %1 (%2) crashed</source>
        <translation>引擎 %1（%2）崩潰了</translation>
    </message>
    <message>
        <source>Engine %1 (%2) ran out of time</source>
        <translation>引擎 %1（%2）超時了</translation>
    </message>
    <message>
        <source>Engine %1 (%2) flooded its output</source>
        <translation>引擎 %1（%2）輸出過多</translation>
    </message>
    <message>
        <source>Engine %1 (%2) moved illegally</source>
        <translation>引擎 %1（%2）下了不合規則的棋</translation>
    </message>
    <message>
        <source>Engine %1 (%2) refused the game</source>
        <translation>引擎 %1（%2）拒絕了對局</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>engine %1 wins as black</source>
        <translation>引擎 %1 執黑勝</translation>
    </message>
    <message>
        <source>engine %1 wins as white</source>
        <translation>引擎 %1 執白勝</translation>
    </message>
    <message>
        <source>[%1/%2 %3] Game %4: %5. %6</source>
        <translation>[%1/%2 %3] 第 %4 局：%5。%6</translation>
    </message>
    <message>
        <source>Play two Gomocup engines against each other.</source>
        <translation>讓兩個 Gomocup 引擎對局。</translation>
    </message>
    <message>
        <source>The command that starts the first engine. The score is this one&apos;s.</source>
        <translation>啟動第一個引擎的命令。得分按這一方計。</translation>
    </message>
    <message>
        <source>The command that starts the second engine.</source>
        <translation>啟動第二個引擎的命令。</translation>
    </message>
    <message>
        <source>One opening a line, such as h8i9g7. Each is played with both colours.</source>
        <translation>每行一個開局，如 h8i9g7。每個開局雙方各執黑一次。</translation>
    </message>
    <message>
        <source>The engines open each game by Swap2.</source>
        <translation>每局由引擎按 Swap2 開局。</translation>
    </message>
    <message>
        <source>How many games. The default is two for each opening.</source>
        <translation>對局數。預設每個開局兩局。</translation>
    </message>
    <message>
        <source>Time for a move. The default is 200, or 60000 with --nodes.</source>
        <translation>每手的毫秒數。預設為 200，使用 --nodes 時為 60000。</translation>
    </message>
    <message>
        <source>Nodes for a move, sent as INFO max_node.</source>
        <translation>每手的節點數，以 INFO max_node 傳送。</translation>
    </message>
    <message>
        <source>How late a move may be before it loses. The default is 1000.</source>
        <translation>一手超時多少毫秒才判負。預設為 1000。</translation>
    </message>
    <message>
        <source>A game of this many moves is a draw.</source>
        <translation>下到這麼多手就算和棋。</translation>
    </message>
    <message>
        <source>How many games are played at once. The default is 1.</source>
        <translation>同時進行的對局數。預設為 1。</translation>
    </message>
    <message>
        <source>Sends INFO KEY VALUE to both engines.</source>
        <translation>向兩個引擎傳送 INFO KEY VALUE。</translation>
    </message>
    <message>
        <source>The same, to the first engine.</source>
        <translation>同上，只發給第一個引擎。</translation>
    </message>
    <message>
        <source>The same, to the second engine.</source>
        <translation>同上，只發給第二個引擎。</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 須為 %2 到 %3 的整數，不能是「%4」。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>無法讀取檔案：%1</translation>
    </message>
    <message>
        <source>Try “%1 --help”.</source>
        <translation>請參閱「%1 --help」。</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>標準輸入</translation>
    </message>
    <message>
        <source>The results cannot be written.</source>
        <translation>無法寫出結果。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 須為 %2 之一，不能是「%3」。</translation>
    </message>
    <message>
        <source>The output is not text. Send it to a file, with &gt; NAME.</source>
        <translation>輸出的不是文字。請用 &gt; 檔名 把它寫入檔案。</translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message>
        <source>First Steps</source>
        <translation>初試身手</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>鑽石</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>愛心</translation>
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
        <translation>小魚</translation>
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
        <translation>踏腳石</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>小貓</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>小屋</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>茶壺</translation>
    </message>
    <message>
        <source>Old Coin</source>
        <translation>銅錢</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>燈籠</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>貓熊</translation>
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
        <translation>寶塔</translation>
    </message>
    <message>
        <source>Icicles</source>
        <translation>冰柱</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>熱氣球</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>旗幟</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭頭</translation>
    </message>
    <message>
        <source>Sailing Boat</source>
        <translation>帆船</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>鯨魚</translation>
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
        <translation>蝴蝶結</translation>
    </message>
    <message>
        <source>City Gate</source>
        <translation>城門</translation>
    </message>
    <message>
        <source>Sweet</source>
        <translation>糖果</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>烏龜</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>松樹</translation>
    </message>
    <message>
        <source>Vase</source>
        <translation>花瓶</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>閃電</translation>
    </message>
    <message>
        <source>Two Koi</source>
        <translation>雙鯉</translation>
    </message>
    <message>
        <source>Cavern</source>
        <translation>鐘乳石洞</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>風車</translation>
    </message>
    <message>
        <source>Moon Gate</source>
        <translation>月洞門</translation>
    </message>
    <message>
        <source>Lattice Window</source>
        <translation>花窗</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太陽</translation>
    </message>
    <message>
        <source>Lotus</source>
        <translation>蓮花</translation>
    </message>
    <message>
        <source>Folding Fan</source>
        <translation>摺扇</translation>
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
        <translation>貓頭鷹</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>大象</translation>
    </message>
    <message>
        <source>Great Wall</source>
        <translation>長城</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宮</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>龍</translation>
    </message>
    <message>
        <source>Acorn</source>
        <translation>橡果</translation>
    </message>
    <message>
        <source>Alarm Clock</source>
        <translation>鬧鐘</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>船錨</translation>
    </message>
    <message>
        <source>Bamboo Shoot</source>
        <translation>竹筍</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>蝙蝠</translation>
    </message>
    <message>
        <source>Bell Tower</source>
        <translation>鐘樓</translation>
    </message>
    <message>
        <source>Birdcage</source>
        <translation>鳥籠</translation>
    </message>
    <message>
        <source>Bronze Ding</source>
        <translation>銅鼎</translation>
    </message>
    <message>
        <source>Chinese Knot</source>
        <translation>中國結</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>螃蟹</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>仙鶴</translation>
    </message>
    <message>
        <source>Double Happiness</source>
        <translation>雙喜</translation>
    </message>
    <message>
        <source>Dragon Palace</source>
        <translation>龍宮</translation>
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
        <translation>螢火蟲</translation>
    </message>
    <message>
        <source>Forbidden City</source>
        <translation>紫禁城</translation>
    </message>
    <message>
        <source>Heavenly Palace</source>
        <translation>天宮</translation>
    </message>
    <message>
        <source>Ice Palace</source>
        <translation>冰宮</translation>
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
        <translation>風箏</translation>
    </message>
    <message>
        <source>Little Gate</source>
        <translation>小門</translation>
    </message>
    <message>
        <source>Lucky Cloud</source>
        <translation>祥雲</translation>
    </message>
    <message>
        <source>Manta</source>
        <translation>魔鬼魚</translation>
    </message>
    <message>
        <source>Maple Leaf</source>
        <translation>楓葉</translation>
    </message>
    <message>
        <source>Misty Peaks</source>
        <translation>雲霧山</translation>
    </message>
    <message>
        <source>Mittens</source>
        <translation>手套</translation>
    </message>
    <message>
        <source>Opera Mask</source>
        <translation>臉譜</translation>
    </message>
    <message>
        <source>Padlock</source>
        <translation>掛鎖</translation>
    </message>
    <message>
        <source>Paper Umbrella</source>
        <translation>油紙傘</translation>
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
        <translation>躲貓貓</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>企鵝</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>鳳凰</translation>
    </message>
    <message>
        <source>Sluice</source>
        <translation>水閘</translation>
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
        <translation>寶箱</translation>
    </message>
    <message>
        <source>Twin Towers</source>
        <translation>雙塔</translation>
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
        <translation>.link 盤面檔案，- 表示標準輸入。</translation>
    </message>
    <message>
        <source>Milliseconds to search for (%1).</source>
        <translation>搜尋的毫秒數（%1）。</translation>
    </message>
    <message>
        <source>Write the moves that clear the board here.</source>
        <translation>把消完盤面的步驟寫入此檔案。</translation>
    </message>
    <message>
        <source>Link: deal, solve and play boards.</source>
        <translation>連連看：發牌、求解、遊玩。</translation>
    </message>
    <message>
        <source>Print a board that can be cleared.</source>
        <translation>輸出一個能消完的盤面。</translation>
    </message>
    <message>
        <source>Print every pair that can be linked.</source>
        <translation>輸出所有能連上的牌對。</translation>
    </message>
    <message>
        <source>Print “solvable” and the moves, or “unsolvable”, or “unknown”.</source>
        <translation>輸出「solvable」及步驟，或「unsolvable」，或「unknown」。</translation>
    </message>
    <message>
        <source>Print “safe MOVE”, “unproven MOVE” or “lost”.</source>
        <translation>輸出「safe MOVE」、「unproven MOVE」或「lost」。</translation>
    </message>
    <message>
        <source>Play in the terminal.</source>
        <translation>在終端機中遊玩。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>無法寫入檔案：%1</translation>
    </message>
    <message>
        <source>The board is already clear.</source>
        <translation>盤面已經消完了。</translation>
    </message>
    <message>
        <source>The moves come from standard input, so the layout must be a file.</source>
        <translation>操作要從標準輸入讀取，所以佈局必須是檔案。</translation>
    </message>
</context>
<context>
    <name>LinkFile</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>無法讀取檔案：%1</translation>
    </message>
    <message>
        <source>The file is larger than 1 MiB, which is too large for a Link board.</source>
        <translation>檔案超過 1 MiB，不可能是連連看盤面。</translation>
    </message>
    <message>
        <source>The file is not in UTF-8. Save it as UTF-8 in a text editor.</source>
        <translation>這個檔案不是 UTF-8 編碼。請用文字編輯器將它另存為 UTF-8。</translation>
    </message>
</context>
<context>
    <name>LinkText</name>
    <message>
        <source>No shift</source>
        <translation>不移動</translation>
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
        <translation>上下分離</translation>
    </message>
    <message>
        <source>Split left and right</source>
        <translation>左右分離</translation>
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
        <translation>向外擴散</translation>
    </message>
    <message>
        <source>Inward</source>
        <translation>向內集中</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>The board has no rows.</source>
        <translation>盤面沒有任何一列。</translation>
    </message>
    <message>
        <source>Too many rows. A board is at most %1×%1.</source>
        <translation>列數過多。盤面最大為 %1×%1。</translation>
    </message>
    <message>
        <source>Too many columns. A board is at most %1×%1.</source>
        <translation>欄數過多。盤面最大為 %1×%1。</translation>
    </message>
    <message>
        <source>This row has a length of %1, but the first row has %2.</source>
        <translation>這一列有 %1 格，而第一列有 %2 格。</translation>
    </message>
    <message>
        <source>Kind %1 has an odd number of tiles (%2).</source>
        <translation>圖案 %1 的牌數是奇數（%2）。</translation>
    </message>
    <message>
        <source>“?” belongs in a layout. Deal the layout to get a board.</source>
        <translation>「?」只能用於佈局。請先依佈局發牌，取得盤面。</translation>
    </message>
    <message>
        <source>Unknown key “%1”.</source>
        <translation>未知的鍵「%1」。</translation>
    </message>
    <message>
        <source>The key “%1” is given twice.</source>
        <translation>鍵「%1」出現了兩次。</translation>
    </message>
    <message>
        <source>Unknown shift “%1”. The shifts are: %2.</source>
        <translation>未知的移動方式「%1」。可用的有：%2。</translation>
    </message>
    <message>
        <source>Unknown edge “%1”. The edges are: %2.</source>
        <translation>未知的邊界「%1」。可用的有：%2。</translation>
    </message>
    <message>
        <source>“%1” takes a whole number from 0 to %2.</source>
        <translation>「%1」須為 0 到 %2 的整數。</translation>
    </message>
    <message>
        <source>“%1” takes “yes” or “no”.</source>
        <translation>「%1」須為「yes」或「no」。</translation>
    </message>
    <message>
        <source>The file is of version “%1”, and this Lian reads only up to version %2.</source>
        <translation>檔案版本為「%1」，而此版本的 Lian 最高只能讀取版本 %2。</translation>
    </message>
    <message>
        <source>The layout has no tiles.</source>
        <translation>佈局中沒有牌。</translation>
    </message>
    <message>
        <source>The number of tiles is odd (%1), so one would be left over.</source>
        <translation>牌數是奇數（%1），會剩下一張。</translation>
    </message>
    <message>
        <source>Too many kinds. These tiles have room for at most %1.</source>
        <translation>圖案種類過多。這些牌最多只能有 %1 種。</translation>
    </message>
    <message>
        <source>Too few tiles are dealt to partner the fixed tiles that have no twin (%1).</source>
        <translation>待發的牌太少，不夠與落單的固定牌（%1 張）配對。</translation>
    </message>
    <message>
        <source>The tile in row %1, column %2 would slide at once under this shift. Hold it with a wall, or fill the gap.</source>
        <translation>在這種移動方式下，第 %1 列第 %2 欄的牌會立刻滑動。請用牆擋住它，或填上空位。</translation>
    </message>
    <message>
        <source>Walls cut the tile in row %1, column %2 off from every other tile.</source>
        <translation>第 %1 列第 %2 欄的牌被牆隔開，連不到任何其他牌。</translation>
    </message>
    <message>
        <source>No deal of this layout can be cleared.</source>
        <translation>這個佈局無論怎樣發牌都無法消完。</translation>
    </message>
    <message>
        <source>No deal that can be cleared was found. Try fewer walls or fixed tiles.</source>
        <translation>找不到能消完的牌局。請減少牆或固定牌。</translation>
    </message>
    <message>
        <source>A game code has only digits, hyphens and letters other than U.</source>
        <translation>牌局代碼只含數字、連字號和 U 以外的字母。</translation>
    </message>
    <message>
        <source>This is not a game code. Check it for a wrong or missing character.</source>
        <translation>這不是有效的牌局代碼。請檢查是否有打錯或遺漏的字元。</translation>
    </message>
    <message>
        <source>This game code is mistyped, or is from a newer version of Lian.</source>
        <translation>這個牌局代碼輸入有誤，或來自較新版本的 Lian。</translation>
    </message>
    <message>
        <source>The combo earns a hint!</source>
        <translation>連擊獎勵：提示 +1！</translation>
    </message>
    <message>
        <source>The combo earns a shuffle!</source>
        <translation>連擊獎勵：洗牌 +1！</translation>
    </message>
    <message>
        <source>The combo earns a bomb!</source>
        <translation>連擊獎勵：炸彈 +1！</translation>
    </message>
    <message>
        <source>Link the two keys</source>
        <translation>連起兩把鑰匙</translation>
    </message>
    <message>
        <source>Ice to break: %1</source>
        <translation>還有 %1 塊冰</translation>
    </message>
    <message>
        <source>Starred pairs to collect: %1</source>
        <translation>還要收集 %1 對星標牌</translation>
    </message>
    <message>
        <source>Reach a combo of %1</source>
        <translation>達到 %1 連擊</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) left</source>
        <translation>
            <numerusform>還剩 %n 對</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>清空牌陣</translation>
    </message>
    <message>
        <source>Break all the ice</source>
        <translation>敲碎所有的冰</translation>
    </message>
    <message>
        <source>Collect the starred tiles</source>
        <translation>收集帶星的牌</translation>
    </message>
    <message>
        <source>Reach a combo</source>
        <translation>達到連擊數</translation>
    </message>
    <message>
        <source>“%1” is not a cell. Write a kind from 1 to %2, “.”, “#”, “?”, “K” or “L”, with spaces between cells. A tile may end in “*”, “~” or “+”.</source>
        <translation>「%1」不是有效的格子。請寫 1 到 %2 的種類號，或「.」「#」「?」「K」「L」，格子之間用空格隔開。牌的後面可以加「*」「~」或「+」。</translation>
    </message>
    <message>
        <source>“%1” has two suffixes, and a tile can have only one.</source>
        <translation>「%1」有兩個字尾，而一張牌只能有一個。</translation>
    </message>
    <message>
        <source>Unknown goal “%1”. The goals are: %2. The last two take a number.</source>
        <translation>未知的目標「%1」。可用的目標有：%2。最後兩種需要加一個數字。</translation>
    </message>
    <message>
        <source>There is a lock, but no keys to open it.</source>
        <translation>有鎖，卻沒有能開啟它的鑰匙。</translation>
    </message>
    <message>
        <source>There must be exactly two keys, not %1.</source>
        <translation>鑰匙必須恰好是兩把，而不是 %1 把。</translation>
    </message>
    <message>
        <source>The ice in row %1, column %2 could never break: no tile beside it can go first.</source>
        <translation>第 %1 行第 %2 列的冰永遠不會碎：它旁邊沒有能先消除的牌。</translation>
    </message>
    <message>
        <source>The layout lacks the keys, the ice or the tiles that its goal needs.</source>
        <translation>佈局中缺少目標所需的鑰匙、冰或牌。</translation>
    </message>
</context>
<context>
    <name>OpeningCommand</name>
    <message>
        <source>Say who acts next in an opening, with which colour, and what the task is.</source>
        <translation>說明開局中下一步輪到誰、執什麼顏色、要做什麼。</translation>
    </message>
    <message>
        <source>Words such as “h8 h9 j10 white g7 n=2 black offer:g6,i7 pick:i7”. - reads standard input.</source>
        <translation>形如「h8 h9 j10 white g7 n=2 black offer:g6,i7 pick:i7」的一串詞。- 表示讀取標準輸入。</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>%1 之一。</translation>
    </message>
    <message>
        <source>--opening is required. It takes one of %1.</source>
        <translation>必須給出 --opening，取值為 %1 之一。</translation>
    </message>
    <message>
        <source>That opening is for Renju on 15×15.</source>
        <translation>該開局規則只用於 15×15 的連珠。</translation>
    </message>
    <message>
        <source>That opening needs a board with a centre.</source>
        <translation>該開局規則需要有天元的棋盤。</translation>
    </message>
    <message>
        <source>Action %1, “%2”, is illegal: %3</source>
        <translation>第 %1 步「%2」不合法：%3</translation>
    </message>
    <message>
        <source>it is no point of the board, colour, number, offer or pick.</source>
        <translation>它不是棋盤上的點、顏色、打點數、打點或選點。</translation>
    </message>
    <message>
        <source>the game is over.</source>
        <translation>對局已結束。</translation>
    </message>
    <message>
        <source>the stone is outside its zone.</source>
        <translation>棋子不在規定區域內。</translation>
    </message>
    <message>
        <source>the point is occupied.</source>
        <translation>該點已有棋子。</translation>
    </message>
    <message>
        <source>nobody may pass here.</source>
        <translation>此時不能停一手。</translation>
    </message>
    <message>
        <source>that number of fifth moves is not allowed.</source>
        <translation>不允許這個打點數。</translation>
    </message>
    <message>
        <source>two of the offers are the same, or symmetric.</source>
        <translation>有兩個打點相同或對稱。</translation>
    </message>
    <message>
        <source>that point was not offered.</source>
        <translation>該點不是打點。</translation>
    </message>
    <message>
        <source>the opening asks for something else here.</source>
        <translation>開局規則此時要求的是別的操作。</translation>
    </message>
</context>
<context>
    <name>Phrase</name>
    <message>
        <source>en</source>
        <extracomment>Not a word: the key of this language&apos;s texts in the lessons&apos; files.</extracomment>
        <translation>zh_TW</translation>
    </message>
</context>
<context>
    <name>PuzzleCommands</name>
    <message>
        <source>Find forced wins in the engine’s own games, and print them easiest first.</source>
        <translation>從引擎的自戰對局中尋找必勝局面，由易到難輸出。</translation>
    </message>
    <message>
        <source>How many puzzles. The default is 240.</source>
        <translation>習題數量。預設為 240。</translation>
    </message>
    <message>
        <source>Decides the games. The default is 1.</source>
        <translation>決定對局的亂數種子。預設為 1。</translation>
    </message>
    <message>
        <source>List or make Gomoku puzzles.</source>
        <translation>列出或生成五子棋殘局。</translation>
    </message>
    <message>
        <source>Print the puzzle course as a table, easiest first.</source>
        <translation>以表格輸出殘局課程，由易到難。</translation>
    </message>
</context>
<context>
    <name>RecordCommands</name>
    <message>
        <source>Convert Gomoku records.</source>
        <translation>轉換五子棋棋譜。</translation>
    </message>
    <message>
        <source>Print a record in another format.</source>
        <translation>以另一種格式輸出棋譜。</translation>
    </message>
    <message>
        <source>The file’s encoding, such as GB18030, Big5 or Shift_JIS.</source>
        <translation>檔案的編碼，如 GB18030、Big5 或 Shift_JIS。</translation>
    </message>
    <message>
        <source>Which of the file’s games, counted from 1.</source>
        <translation>檔案中的第幾局，從 1 算起。</translation>
    </message>
    <message>
        <source>The rule, if the file names none: %1.</source>
        <translation>檔案未註明規則時採用的規則：%1。</translation>
    </message>
    <message>
        <source>The board’s size, for moves as text. The default is 15.</source>
        <translation>棋盤大小，用於文字形式的著手。預設為 15。</translation>
    </message>
    <message>
        <source>The encoding “%1” is unknown. Try one of %2.</source>
        <translation>未知的編碼「%1」。請試試：%2。</translation>
    </message>
    <message numerus="yes">
        <source>The file has only %n game(s).</source>
        <translation>
            <numerusform>檔案中只有 %n 局棋。</numerusform>
        </translation>
    </message>
    <message>
        <source>--to is required. It takes one of %1.</source>
        <translation>必須指定 --to，可選值：%1。</translation>
    </message>
    <message>
        <source>The moves follow a set-up position, which only SGF keeps.</source>
        <translation>這些著手始於擺好的局面，只有 SGF 能儲存該局面。</translation>
    </message>
    <message>
        <source>A Gomoku record, such as an SGF, .psq, .lib or .rif file, or moves as text. - reads standard input.</source>
        <translation>五子棋棋譜，如 SGF、.psq、.lib、.rif 檔案或文字形式的著手。- 表示從標準輸入讀取。</translation>
    </message>
    <message>
        <source>pos for the main line as points, sgf, psq or lib.</source>
        <translation>pos（主線的座標）、sgf、psq 或 lib。</translation>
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
        <translation>第 %1 位元組：%2</translation>
    </message>
    <message>
        <source>There is no game or move in it.</source>
        <translation>其中沒有棋局或著手。</translation>
    </message>
    <message>
        <source>The record breaks off before its end.</source>
        <translation>棋譜未寫完就中斷了。</translation>
    </message>
    <message>
        <source>“%1” is not a point on the board.</source>
        <translation>「%1」不是棋盤上的點。</translation>
    </message>
    <message>
        <source>The board’s size is “%1”. It must be square, from 9 to 22.</source>
        <translation>棋盤大小為「%1」。棋盤必須是 9 到 22 路的正方形。</translation>
    </message>
    <message>
        <source>The record is larger than %1 MiB, the limit for its format.</source>
        <translation>棋譜超過了該格式 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The file has more than %1 moves.</source>
        <translation>檔案中的著手超過 %1 手。</translation>
    </message>
    <message>
        <source>The file has more than %1 games.</source>
        <translation>檔案中的棋局超過 %1 局。</translation>
    </message>
    <message>
        <source>Variations are nested more than %1 deep.</source>
        <translation>變化的巢狀結構超過 %1 層。</translation>
    </message>
    <message>
        <source>Game %1: %2</source>
        <translation>第 %1 局：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) had to be cut short.</source>
        <translation>
            <numerusform>另有 %n 個變化被截斷。</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 (%2) and what follows it were dropped: %3.</source>
        <translation>第 %1 手（%2）及其後續已略去：%3。</translation>
    </message>
    <message>
        <source>the point is occupied</source>
        <translation>該點已有棋子</translation>
    </message>
    <message>
        <source>the point is off the board</source>
        <translation>該點在棋盤之外</translation>
    </message>
    <message>
        <source>the game was already over</source>
        <translation>對局已經結束</translation>
    </message>
    <message>
        <source>only Renju allows a pass</source>
        <translation>只有連珠規則允許停一手</translation>
    </message>
    <message>
        <source>it was the other colour’s turn</source>
        <translation>當時輪到另一方</translation>
    </message>
    <message>
        <source>Stones can be set up only at the start. A line that sets them up later was dropped from move %1.</source>
        <translation>只能在開局前擺子。有一個中途擺子的變化，已從第 %1 手起略去。</translation>
    </message>
    <message>
        <source>The Result tag and the result after the moves disagree, so neither was taken.</source>
        <translation>Result 標籤與著法之後的結果不一致，因此兩者均未採用。</translation>
    </message>
    <message>
        <source>A player’s entry is missing or broken, so the name was left empty.</source>
        <translation>有棋手的條目缺少或損壞，因此姓名留空。</translation>
    </message>
    <message>
        <source>Some text is not valid %1, so names and comments may look wrong. Choose the encoding that the file was written in.</source>
        <translation>部分文字不是有效的 %1，姓名和註解可能顯示為亂碼。請選擇檔案實際使用的編碼。</translation>
    </message>
    <message>
        <source>The encoding “%1” is not available, so the text was read as UTF-8.</source>
        <translation>無法使用編碼「%1」，已按 UTF-8 讀取。</translation>
    </message>
    <message>
        <source>The end code is missing, so the record may have been cut short.</source>
        <translation>缺少結束代碼，棋譜可能不完整。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>無法讀取檔案：%1</translation>
    </message>
    <message>
        <source>A .psq file cannot hold passes or a set-up position. Use SGF.</source>
        <translation>.psq 檔案無法儲存停一手或擺好的局面。請使用 SGF。</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>Black wins by resignation</source>
        <translation>白方認輸，黑方勝</translation>
    </message>
    <message>
        <source>White wins by resignation</source>
        <translation>黑方認輸，白方勝</translation>
    </message>
    <message>
        <source>Black wins on time</source>
        <translation>白方逾時，黑方勝</translation>
    </message>
    <message>
        <source>White wins on time</source>
        <translation>黑方逾時，白方勝</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>黑方勝</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>白方勝</translation>
    </message>
    <message>
        <source>The file says that it is in %1, but it is valid UTF-8 too. If names and comments look wrong, choose the encoding.</source>
        <translation>檔案宣告的編碼是 %1，但它也是有效的 UTF-8。如果姓名和註解顯示為亂碼，請選擇編碼。</translation>
    </message>
    <message>
        <source>Lian would not be able to open it again. %1</source>
        <translation>這樣儲存後 Lian 將無法再開啟它。%1</translation>
    </message>
    <message>
        <source>the other games</source>
        <translation>其他對局</translation>
    </message>
    <message>
        <source>the variations</source>
        <translation>變化分支</translation>
    </message>
    <message>
        <source>the comments</source>
        <translation>註解</translation>
    </message>
    <message>
        <source>the event</source>
        <translation>賽事</translation>
    </message>
    <message>
        <source>the date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>the result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>It holds other games too.</source>
        <translation>其中還有其他對局。</translation>
    </message>
    <message>
        <source>It has moves that Lian could not read.</source>
        <translation>其中有 Lian 未能讀入的著法。</translation>
    </message>
    <message>
        <source>It has notes around the game.</source>
        <translation>棋譜之外還有附註。</translation>
    </message>
    <message>
        <source>It has details that Lian does not keep.</source>
        <translation>其中有 Lian 不保留的細節。</translation>
    </message>
    <message>
        <source>Lian would drop or change these SGF properties: %1.</source>
        <translation>Lian 會捨棄或改動這些 SGF 屬性：%1。</translation>
    </message>
    <message>
        <source>Lian saves text as UTF-8, and this file may be in another encoding.</source>
        <translation>Lian 以 UTF-8 儲存文字，而這個檔案可能使用了其他編碼。</translation>
    </message>
    <message>
        <source>“%1” does not belong in a Gomoku record. Lian reads SGF, .psq, .lib, .pos, .sav, .rif, .rec, PlayOK&apos;s games and moves such as h8i9g7.</source>
        <translation>「%1」不是五子棋棋譜的內容。Lian 可讀取 SGF、.psq、.lib、.pos、.sav、.rif、.rec、PlayOK 的對局以及 h8i9g7 這樣的著手。</translation>
    </message>
    <message>
        <source>The XML is broken: %1</source>
        <translation>XML 有錯誤：%1</translation>
    </message>
    <message>
        <source>This address does not hold the moves, and Lian fetches nothing. Save the game from the site, and open that file.</source>
        <translation>這個網址裡沒有著手，而 Lian 不會連線取得。請從網站儲存對局，再開啟那個檔案。</translation>
    </message>
    <message>
        <source>that is not a point</source>
        <translation>這不是棋盤上的點</translation>
    </message>
    <message>
        <source>Game %1 could not be read whole. %2</source>
        <translation>第 %1 局未能完整讀取。%2</translation>
    </message>
    <message numerus="yes">
        <source>Nor could %n more game(s).</source>
        <translation>
            <numerusform>另有 %n 局也是如此。</numerusform>
        </translation>
    </message>
    <message>
        <source>the opening rule</source>
        <translation>開局規則</translation>
    </message>
    <message>
        <source>the rule</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>labels and other properties</source>
        <translation>標記和其他屬性</translation>
    </message>
    <message>
        <source>A .lib file holds only a 15×15 board that starts empty, with Black to move.</source>
        <translation>.lib 檔案只能儲存從空盤開始、黑方先行的 15×15 棋譜。</translation>
    </message>
    <message>
        <source>%1 cannot hold all the characters of “%2”. Choose another encoding.</source>
        <translation>%1 無法表示「%2」中的全部字元。請選擇其他編碼。</translation>
    </message>
    <message>
        <source>the players’ names</source>
        <translation>棋手姓名</translation>
    </message>
    <message>
        <source>SGF’s other properties</source>
        <translation>SGF 的其他屬性</translation>
    </message>
    <message>
        <source>A .%1 file has no place for these: %2.</source>
        <extracomment>Between the items of a list.</extracomment>
        <translation>.%1 檔案無法儲存這些內容：%2。</translation>
    </message>
</context>
<context>
    <name>ReviewCommand</name>
    <message>
        <source>Judge each move of a game, and say where it was lost.</source>
        <translation>評判一局棋的每一手，指出輸在何處。</translation>
    </message>
    <message numerus="yes">
        <source>Reviewing %n move(s) under the rule “%1”…</source>
        <translation>
            <numerusform>正在按「%1」規則覆盤 %n 手棋…</numerusform>
        </translation>
    </message>
    <message>
        <source>The longest win, in moves, that the player could see. The default is 3.</source>
        <translation>棋手能看出的最長殺棋步數。預設為 3。</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>課程：%1</translation>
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
        <translation>緩手</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失誤</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>嚴重失誤</translation>
    </message>
    <message>
        <source>Missed win</source>
        <translation>漏殺</translation>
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
        <translation>這一子擺在選定黑白之前，不作評判。</translation>
    </message>
    <message>
        <source>%1 already had a forced win.</source>
        <translation>此時%1已經必勝。</translation>
    </message>
    <message>
        <source>%1 is a forbidden point, so Black loses.</source>
        <translation>%1 是禁手點，黑方判負。</translation>
    </message>
    <message>
        <source>This leaves %1’s four unblocked: %2 makes five.</source>
        <translation>沒有擋住%1的四：對方下 %2 即成五。</translation>
    </message>
    <message>
        <source>This leaves %1’s open three unanswered: %2 makes an open four.</source>
        <translation>沒有防住%1的活三：對方下 %2 即成活四。</translation>
    </message>
    <message>
        <source>This spends a four too early and gives %1 another stone. %2 was stronger.</source>
        <translation>衝四過早，反讓%1多了一子。%2 更好。</translation>
    </message>
    <message>
        <source>This stops %1’s open three, but %2 is the better place to stop it.</source>
        <translation>這手擋住了%1的活三，但擋在 %2 更好。</translation>
    </message>
    <message>
        <source>This lets %1 take the key point, %2.</source>
        <translation>這手讓%1搶到了要點 %2。</translation>
    </message>
    <message>
        <source>This is too far from the other stones. %1 was stronger.</source>
        <translation>這手離其他棋子太遠。%1 更好。</translation>
    </message>
    <message>
        <source>%1 was stronger: it leaves %2 a winning chance of %3%, against %4% now.</source>
        <translation>%1 更好：%2的勝率可達 %3%，而現在是 %4%。</translation>
    </message>
    <message>
        <source>The position was already all but lost.</source>
        <translation>此時局面已幾乎無法挽回。</translation>
    </message>
    <message>
        <source>a threat to win by fours</source>
        <translation>做殺</translation>
    </message>
    <message>
        <source>an open three</source>
        <translation>活三</translation>
    </message>
    <message>
        <source>a four</source>
        <translation>衝四</translation>
    </message>
    <message>
        <source>two open threes</source>
        <translation>雙活三</translation>
    </message>
    <message>
        <source>a four and an open three</source>
        <translation>四三</translation>
    </message>
    <message>
        <source>two fours</source>
        <translation>雙四</translation>
    </message>
    <message>
        <source>an open four</source>
        <translation>活四</translation>
    </message>
    <message>
        <source>five</source>
        <translation>五連</translation>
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
        <translation>雙活三</translation>
    </message>
    <message>
        <source>Double four</source>
        <translation>雙四</translation>
    </message>
    <message>
        <source>Win by fours</source>
        <translation>連續衝四勝</translation>
    </message>
    <message>
        <source>Win by threats</source>
        <translation>連續進攻勝</translation>
    </message>
    <message>
        <source>Quiet threat</source>
        <translation>做殺</translation>
    </message>
    <message>
        <source>Foul trap</source>
        <translation>抓禁手</translation>
    </message>
    <message>
        <source>Blocking a three</source>
        <translation>擋活三</translation>
    </message>
    <message>
        <source>Stopping a double threat</source>
        <translation>防四三、防雙三</translation>
    </message>
    <message>
        <source>Stopping a win by fours</source>
        <translation>防連續衝四</translation>
    </message>
    <message>
        <source>Defending with a four</source>
        <translation>以衝四防守</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>連珠（有禁手）</translation>
    </message>
    <message>
        <source>Blocking a four</source>
        <translation>擋衝四</translation>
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
        <translation>活四兩頭都空著，對方只能擋一頭。</translation>
    </message>
    <message>
        <source>The four must be blocked, and then the three becomes an open four.</source>
        <translation>對方必須擋衝四，活三隨後就變成活四。</translation>
    </message>
    <message>
        <source>One stone cannot block two open threes.</source>
        <translation>一顆子擋不住兩個活三。</translation>
    </message>
    <message>
        <source>One stone cannot block two fours.</source>
        <translation>一顆子擋不住兩個四。</translation>
    </message>
    <message>
        <source>Each four forces its answer, until one comes with a second threat.</source>
        <translation>每次衝四對方都非擋不可，直到衝出雙重威脅。</translation>
    </message>
    <message>
        <source>Threes and fours leave no time for anything but blocking.</source>
        <translation>活三、衝四接連不斷，對方只能一直擋。</translation>
    </message>
    <message>
        <source>The first move makes no three or four, but prepares a win by fours.</source>
        <translation>第一步不是活三也不是衝四，卻準備好了連續衝四取勝。</translation>
    </message>
    <message>
        <source>Black is forced to block on a forbidden point, and may not.</source>
        <translation>逼黑方去擋禁手點，而黑方不能下在那裡。</translation>
    </message>
    <message>
        <source>Of the ways to block, choose the one that also stops the next threat.</source>
        <translation>幾種擋法之中，要選同時能防住後續手段的那一種。</translation>
    </message>
    <message>
        <source>Spoil one of the two lines before they meet.</source>
        <translation>趁兩條線還沒匯合，先破壞其中一條。</translation>
    </message>
    <message>
        <source>Take away a point that the run of fours needs.</source>
        <translation>搶先佔住對方連續衝四要用的點。</translation>
    </message>
    <message>
        <source>A four must be answered, so it puts a stone in the way without losing a turn.</source>
        <translation>衝四對方必須應，所以既能擋住去路，又不丟先手。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <extracomment>%1 is a threat, such as &quot;an open four&quot;, and %2 a point.</extracomment>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>an attack from %1 that Black cannot block, as %2 is forbidden</source>
        <translation>從 %1 開始的進攻（%2 是禁手點，黑方無法擋）</translation>
    </message>
    <message>
        <source>a run of fours from %1, ending in %2 at %3</source>
        <translation>從 %1 開始的連續衝四（最後在 %3 形成%2）</translation>
    </message>
    <message>
        <source>a run of threats, from %1 at %2 to %3 at %4</source>
        <translation>連續進攻（從 %2 的%1，到 %4 的%3）</translation>
    </message>
    <message>
        <source>a long attack that starts at %1</source>
        <translation>從 %1 開始的一長串進攻</translation>
    </message>
    <message>
        <source>an attack that starts quietly at %1, and ends in %2 at %3</source>
        <translation>從 %1 做棋開始的進攻（最後在 %3 形成%2）</translation>
    </message>
    <message>
        <source>This lets %1 win with %2.</source>
        <translation>這步棋之後%1有殺棋：%2。</translation>
    </message>
    <message>
        <source>%1 could have won with %2.</source>
        <translation>%1本來有殺棋：%2。</translation>
    </message>
    <message>
        <source>This still wins, but there was a quicker way: %1.</source>
        <translation>這樣仍然能贏，但有更快的下法：%1。</translation>
    </message>
    <message>
        <source>This spends an open three too early and gives %1 another stone. %2 was stronger.</source>
        <translation>這個活三用得太早，還讓%1多了一顆子。%2 更好。</translation>
    </message>
    <message>
        <source>This stops %1’s win by fours, but %2 is the better place to stop it.</source>
        <translation>這步防住了%1的連續衝四，但防在 %2 更好。</translation>
    </message>
    <message>
        <source>%1 could have taken the initiative with %2 at %3.</source>
        <translation>%1本可以在 %3 用%2搶到先手。</translation>
    </message>
    <message>
        <source>This lets %1 take the initiative with %2 at %3.</source>
        <translation>這步棋讓%1在 %3 用%2搶到先手。</translation>
    </message>
    <message>
        <source>%1 was stronger: it takes the point where %2 can make %3.</source>
        <translation>%1 更好：它搶佔了%2能下出%3的點。</translation>
    </message>
    <message numerus="yes">
        <source>%1 was stronger: it makes %n open two(s) to attack from.</source>
        <translation>
            <numerusform>%1 更好：它做出 %n 個活二，便於進攻。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was stronger: it takes the point where %2 can make %n open two(s).</source>
        <translation>
            <numerusform>%1 更好：它搶佔了%2能做出 %n 個活二的點。</numerusform>
        </translation>
    </message>
    <message>
        <source>Where %1 went wrong: move %2</source>
        <translation>%1輸在哪裡：第 %2 手</translation>
    </message>
    <message>
        <source>Playing %1 instead would have stopped it.</source>
        <translation>改下 %1 就能防住。</translation>
    </message>
    <message>
        <source>Playing %1 instead would have stopped it, though the game was already hard to save.</source>
        <translation>改下 %1 能防住這一手，不過局面已經很難挽回了。</translation>
    </message>
    <message>
        <source>At move %1, %2 could have won with %3.</source>
        <translation>第 %1 手時，%2本來有殺棋：%3。</translation>
    </message>
    <message>
        <source>%1 blocks at %2.</source>
        <translation>%1擋在 %2。</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>%1下 %2。</translation>
    </message>
    <message>
        <source>%1 blocks at %2, and makes %3.</source>
        <translation>%1擋在 %2，同時形成%3。</translation>
    </message>
    <message>
        <source>%1 plays %2, and makes %3.</source>
        <translation>%1下 %2，形成%3。</translation>
    </message>
    <message>
        <source>You can make five.</source>
        <translation>你可以連成五子。</translation>
    </message>
    <message>
        <source>Your opponent has a four. Block it.</source>
        <translation>對方有四，快擋住。</translation>
    </message>
    <message>
        <source>Turn a three into a four with both ends free.</source>
        <translation>把活三變成兩頭都空著的活四。</translation>
    </message>
    <message>
        <source>Find a point that makes two threats at once.</source>
        <translation>找一個能同時做出兩個威脅的點。</translation>
    </message>
    <message>
        <source>Make one four after another, until one comes with a second threat.</source>
        <translation>連續衝四，直到衝出雙重威脅。</translation>
    </message>
    <message>
        <source>You are in danger. Start with a four, which must be answered.</source>
        <translation>你很危險。先衝一個對方必須應的四。</translation>
    </message>
    <message>
        <source>Your opponent has an open three. Block it where that helps you most.</source>
        <translation>對方有活三。擋在對你最有利的地方。</translation>
    </message>
    <message>
        <source>Your opponent is preparing to win. Get in the way.</source>
        <translation>對方已經做好了殺棋，要去阻止。</translation>
    </message>
    <message>
        <source>Make a four, to add a stone with gain of time.</source>
        <translation>衝一個四，先手多得一顆子。</translation>
    </message>
    <message>
        <source>Make an open three that leads to more threats.</source>
        <translation>做一個還有後續手段的活三。</translation>
    </message>
    <message>
        <source>Make a quiet move that prepares a win by fours.</source>
        <translation>做殺：下一步不聲不響、卻準備衝四取勝的棋。</translation>
    </message>
    <message>
        <source>Take a point where your opponent could make a threat.</source>
        <translation>搶佔對方能製造威脅的點。</translation>
    </message>
    <message>
        <source>Build up: play where several of your lines meet.</source>
        <translation>做棋：下在自己幾條線交匯的地方。</translation>
    </message>
    <message>
        <source>By move %1, shown here, nothing stops %2 from winning with %3.</source>
        <translation>到了圖中的第 %1 手，%2的殺棋已經擋不住了：%3。</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>五連</translation>
    </message>
    <message>
        <source>Open three</source>
        <translation>活三</translation>
    </message>
    <message>
        <source>Where %1 went wrong</source>
        <translation>%1輸在哪裡</translation>
    </message>
    <message>
        <source>The time to defend was move %2: %1 was the better end to block the open three.</source>
        <translation>該防守的是第 %2 手：在 %1 擋活三更好。</translation>
    </message>
    <message>
        <source>The time to defend was move %2: %1 was the better defence.</source>
        <translation>該防守的是第 %2 手：下 %1 更好。</translation>
    </message>
    <message>
        <source>Black cannot block: %1 is forbidden.</source>
        <translation>黑方不能擋：%1 是禁手點。</translation>
    </message>
    <message>
        <source>Your opponent has two ways to make five. Take a move back, and stop it sooner.</source>
        <translation>對方有兩個成五點，已經擋不住了。悔棋，早一步防守吧。</translation>
    </message>
</context>
<context>
    <name>TerminalGame</name>
    <message>
        <source>Time is up. Score: %1</source>
        <translation>時間到。得分：%1</translation>
    </message>
    <message>
        <source>Time bonus: %1</source>
        <translation>時間獎勵：%1</translation>
    </message>
    <message>
        <source>You win! The board is cleared. Score: %1</source>
        <translation>全部消完，你贏了！得分：%1</translation>
    </message>
    <message>
        <source>Combo ×%1: %2 points.</source>
        <translation>連擊 ×%1：%2 分。</translation>
    </message>
    <message>
        <source>No pair can be linked. Type “shuffle” or “undo”.</source>
        <translation>沒有能連的牌了。請輸入「shuffle」洗牌或「undo」復原。</translation>
    </message>
    <message>
        <source>No pair can be linked. Type “undo”.</source>
        <translation>沒有能連的牌了。請輸入「undo」復原。</translation>
    </message>
    <message>
        <source>This board can no longer be cleared. Type “undo” or “shuffle”.</source>
        <translation>這個局面已經無法消完。請輸入「undo」復原或「shuffle」洗牌。</translation>
    </message>
    <message>
        <source>%1 can be linked, but there was no time to prove it safe.</source>
        <translation>%1 可以連上，但來不及證明這一步是安全的。</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>No shuffle of these tiles could be cleared.</source>
        <translation>這些牌無論怎樣洗牌都無法消完。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>沒有可復原的操作。</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>得分 %1</translation>
    </message>
    <message>
        <source>Pairs %1</source>
        <translation>剩餘 %1 對</translation>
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
        <translation>炸彈 %1</translation>
    </message>
    <message>
        <source>Time %1 s</source>
        <translation>時間 %1 秒</translation>
    </message>
    <message>
        <source>Shift: %1</source>
        <translation>移動：%1</translation>
    </message>
    <message>
        <source>Closed edge</source>
        <translation>封閉邊界</translation>
    </message>
    <message>
        <source>Link two equal tiles by a path with at most two turns. Type each as row,column: 1,2 3,4</source>
        <translation>用最多轉兩次彎的線連接兩張相同的牌。每張牌依「列,欄」輸入：1,2 3,4</translation>
    </message>
    <message>
        <source>Or type hint, shuffle, bomb ROW,COLUMN, undo or quit. The first letter is enough.</source>
        <translation>也可輸入 hint（提示）、shuffle（洗牌）、bomb 列,欄（炸彈）、undo（復原）或 quit（結束），只輸入首字母即可。</translation>
    </message>
    <message>
        <source>There is no tile there.</source>
        <translation>那裡沒有牌。</translation>
    </message>
    <message>
        <source>That is the same tile twice.</source>
        <translation>這是同一張牌。</translation>
    </message>
    <message>
        <source>Those tiles are different.</source>
        <translation>這兩張牌不一樣。</translation>
    </message>
    <message>
        <source>No path with at most two turns joins those tiles.</source>
        <translation>這兩張牌之間沒有最多轉兩次彎的連線。</translation>
    </message>
    <message>
        <source>You have none of those left.</source>
        <translation>這種道具已經用完了。</translation>
    </message>
    <message>
        <source>The board is clear, but the goal was missed. Score: %1</source>
        <translation>牌陣已清空，但沒有達成目標。得分：%1</translation>
    </message>
    <message>
        <source>You win! The goal is reached. Score: %1</source>
        <translation>你贏了！目標達成。得分：%1</translation>
    </message>
    <message>
        <source>The bomb spares keys. Drop it on another tile.</source>
        <translation>炸彈炸不掉鑰匙。請把它放在別的牌上。</translation>
    </message>
    <message>
        <source>The clocks add %1 s.</source>
        <translation>時鐘加了 %1 秒。</translation>
    </message>
    <message>
        <source>Goal: every tile up to %1</source>
        <translation>目標：%1 及之前的各種牌</translation>
    </message>
    <message>
        <source>* is ice, which breaks when a tile beside it goes. + is a clock. Link the keys § to open the locks ▒. ? is face down: type look ROW,COLUMN.</source>
        <translation>* 是冰，旁邊的牌消除後就會碎。+ 是時鐘。連起鑰匙 § 可開啟鎖 ▒。? 是暗牌：輸入 look 行,列 可以檢視。</translation>
    </message>
    <message>
        <source>A tile in ice cannot be picked. Remove one beside it first.</source>
        <translation>凍住的牌不能選。請先消除它旁邊的牌。</translation>
    </message>
</context>
</TS>
