<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>BattleMaps</name>
    <message>
        <source>Ring</source>
        <translation>リング</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>十字</translation>
    </message>
    <message>
        <source>Rhombus</source>
        <translation>ひし形</translation>
    </message>
    <message>
        <source>Chequers</source>
        <translation>市松</translation>
    </message>
    <message>
        <source>Rice Field</source>
        <translation>田んぼ</translation>
    </message>
    <message>
        <source>Four Islands</source>
        <translation>四つの島</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>はしご</translation>
    </message>
    <message>
        <source>Big Heart</source>
        <translation>大きなハート</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>ピラミッド</translation>
    </message>
    <message>
        <source>Nested Frames</source>
        <translation>回の字</translation>
    </message>
    <message>
        <source>Bow Tie</source>
        <translation>蝶ネクタイ</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>笑顔</translation>
    </message>
</context>
<context>
    <name>DealOptions</name>
    <message>
        <source>Rows of a rectangular board (9).</source>
        <translation>長方形の盤面の行数（9）。</translation>
    </message>
    <message>
        <source>Columns of a rectangular board (16).</source>
        <translation>長方形の盤面の列数（16）。</translation>
    </message>
    <message>
        <source>Deal the “?” cells of this .link file instead.</source>
        <translation>代わりに、この .link ファイルの「?」のマスに配ります。</translation>
    </message>
    <message>
        <source>Kinds of tile (one for every four tiles, at most 36).</source>
        <translation>絵柄の種類数（4 枚につき 1 種類、最大 36）。</translation>
    </message>
    <message>
        <source>How tiles slide: %1.</source>
        <translation>牌の移動方式：%1。</translation>
    </message>
    <message>
        <source>Whether paths may go round the outside: %1.</source>
        <translation>盤面の外側を通れるかどうか：%1。</translation>
    </message>
    <message>
        <source>The same seed gives the same deal (random).</source>
        <translation>同じシードなら同じ配牌になります（ランダム）。</translation>
    </message>
    <message>
        <source>Start from a timed preset: %1.</source>
        <translation>制限時間つきの難易度を基にします：%1。</translation>
    </message>
    <message>
        <source>A level of the journey.</source>
        <translation>旅のステージ。</translation>
    </message>
    <message>
        <source>The daily board of a date: YYYY-MM-DD, or “today”.</source>
        <translation>指定した日のデイリー盤面：YYYY-MM-DD または「today」。</translation>
    </message>
    <message>
        <source>The game with this game code.</source>
        <translation>このゲームコードのゲーム。</translation>
    </message>
    <message>
        <source>--%1 cannot be used with --%2.</source>
        <translation>--%1 と --%2 は同時に使えません。</translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0 to 2⁶⁴ − 1, not “%1”.</source>
        <translation>--seed には 0〜2⁶⁴ − 1 の整数を指定してください（「%1」は使えません）。</translation>
    </message>
    <message>
        <source>--daily takes YYYY-MM-DD or “today”, not “%1”.</source>
        <translation>--daily には YYYY-MM-DD か「today」を指定してください（「%1」は使えません）。</translation>
    </message>
    <message>
        <source>Game code: %1</source>
        <translation>ゲームコード：%1</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>シード：%1</translation>
    </message>
</context>
<context>
    <name>Dispatcher</name>
    <message>
        <source>Link and Gomoku without a display.</source>
        <translation>画面なしで使える四川省と五目並べ。</translation>
    </message>
    <message>
        <source>A command is needed: %1.</source>
        <translation>コマンドを指定してください：%1。</translation>
    </message>
    <message>
        <source>Unknown command “%1”. The commands are: %2.</source>
        <translation>「%1」は不明なコマンドです。使えるのは %2 です。</translation>
    </message>
    <message>
        <source>[options]</source>
        <translation>[オプション]</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 が指定されていません。</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>余分な引数「%1」があります。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>使い方：%1</translation>
    </message>
</context>
<context>
    <name>GomokuWords</name>
    <message>
        <source>the game is over</source>
        <translation>対局は終わっています</translation>
    </message>
    <message>
        <source>the point is occupied</source>
        <translation>その点には石があります</translation>
    </message>
    <message>
        <source>only Renju allows a pass</source>
        <translation>パスできるのは連珠だけです</translation>
    </message>
    <message>
        <source>freestyle (the default), standard, renju, caro or caro-overline.</source>
        <translation>freestyle（自由、既定）、standard、renju（連珠）、caro、caro-overline のいずれか。</translation>
    </message>
    <message>
        <source>The board&apos;s size, from 9 to 22. The default is 15.</source>
        <translation>盤の大きさ（9〜22）。既定は 15。</translation>
    </message>
    <message>
        <source>“%1” is not a point such as h8.</source>
        <translation>「%1」は h8 のような座標ではありません。</translation>
    </message>
    <message>
        <source>%2 is off the %1×%1 board.</source>
        <translation>%2 は %1×%1 の盤の外です。</translation>
    </message>
    <message>
        <source>Move %1, %2, cannot be played: %3.</source>
        <translation>%1 手目の %2 は打てません：%3。</translation>
    </message>
    <message>
        <source>The text is longer than a million characters.</source>
        <translation>テキストが 100 万文字を超えています。</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>対局はすでに終わっています。</translation>
    </message>
    <message>
        <source>Points such as h8i9g7, with -- for a pass. - reads standard input.</source>
        <translation>h8i9g7 のような座標。-- はパス。- なら標準入力を読みます。</translation>
    </message>
    <message>
        <source>Judge and solve Gomoku positions, and play matches between engines.</source>
        <translation>五目並べの局面の判定と求解、エンジン同士の対局。</translation>
    </message>
    <message>
        <source>Say who has won, or whose move it is.</source>
        <translation>勝者または手番を示します。</translation>
    </message>
    <message>
        <source>List Black&apos;s forbidden points in Renju.</source>
        <translation>連珠の黒の禁点を一覧にします。</translation>
    </message>
    <message>
        <source>Find a forced win for the colour to move.</source>
        <translation>手番の側の必勝手順を探します。</translation>
    </message>
    <message>
        <source>How long it may take. The default is 5000.</source>
        <translation>使ってよい時間（ミリ秒）。既定は 5000。</translation>
    </message>
    <message>
        <source>Only wins of that kind count, and “none” says that there is none.</source>
        <translation>その種類の勝ちだけを探します。「none」は存在しないことを表します。</translation>
    </message>
    <message>
        <source>How many threads search. The default is 1.</source>
        <translation>探索するスレッド数。既定は 1。</translation>
    </message>
    <message>
        <source>--%1 takes KEY=VALUE, not “%2”.</source>
        <translation>--%1 には「%2」ではなく KEY=VALUE を指定します。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目：%2</translation>
    </message>
    <message>
        <source>There is no opening in it.</source>
        <translation>開局が一つもありません。</translation>
    </message>
    <message>
        <source>--swap2 and --openings cannot be used together.</source>
        <translation>--swap2 と --openings は同時に使えません。</translation>
    </message>
    <message>
        <source>Engine %1 (%2) cannot be started</source>
        <translation>エンジン %1（%2）を起動できません</translation>
    </message>
    <message>
        <source>Engine %1 (%2) crashed</source>
        <translation>エンジン %1（%2）が異常終了しました</translation>
    </message>
    <message>
        <source>Engine %1 (%2) ran out of time</source>
        <translation>エンジン %1（%2）が時間切れになりました</translation>
    </message>
    <message>
        <source>Engine %1 (%2) flooded its output</source>
        <translation>エンジン %1（%2）の出力が多すぎます</translation>
    </message>
    <message>
        <source>Engine %1 (%2) moved illegally</source>
        <translation>エンジン %1（%2）が反則の手を打ちました</translation>
    </message>
    <message>
        <source>Engine %1 (%2) refused the game</source>
        <translation>エンジン %1（%2）が対局を断りました</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>engine %1 wins as black</source>
        <translation>エンジン %1 の黒番勝ち</translation>
    </message>
    <message>
        <source>engine %1 wins as white</source>
        <translation>エンジン %1 の白番勝ち</translation>
    </message>
    <message>
        <source>[%1/%2 %3] Game %4: %5. %6</source>
        <translation>[%1/%2 %3] 第 %4 局：%5。%6</translation>
    </message>
    <message>
        <source>Play two Gomocup engines against each other.</source>
        <translation>二つの Gomocup エンジンを対局させます。</translation>
    </message>
    <message>
        <source>The command that starts the first engine. The score is this one&apos;s.</source>
        <translation>一つ目のエンジンを起動するコマンド。成績はこちら側のものです。</translation>
    </message>
    <message>
        <source>The command that starts the second engine.</source>
        <translation>二つ目のエンジンを起動するコマンド。</translation>
    </message>
    <message>
        <source>One opening a line, such as h8i9g7. Each is played with both colours.</source>
        <translation>1 行に一つの開局（h8i9g7 など）。それぞれ黒白を入れ替えて打ちます。</translation>
    </message>
    <message>
        <source>The engines open each game by Swap2.</source>
        <translation>各局をエンジンが Swap2 で始めます。</translation>
    </message>
    <message>
        <source>How many games. The default is two for each opening.</source>
        <translation>対局数。既定は開局ごとに 2 局。</translation>
    </message>
    <message>
        <source>Time for a move. The default is 200, or 60000 with --nodes.</source>
        <translation>1 手の時間（ミリ秒）。既定は 200、--nodes を付けると 60000。</translation>
    </message>
    <message>
        <source>Nodes for a move, sent as INFO max_node.</source>
        <translation>1 手のノード数。INFO max_node として送ります。</translation>
    </message>
    <message>
        <source>How late a move may be before it loses. The default is 1000.</source>
        <translation>負けになるまでに許す遅れ（ミリ秒）。既定は 1000。</translation>
    </message>
    <message>
        <source>A game of this many moves is a draw.</source>
        <translation>この手数に達した対局は引き分けです。</translation>
    </message>
    <message>
        <source>How many games are played at once. The default is 1.</source>
        <translation>同時に行う対局数。既定は 1。</translation>
    </message>
    <message>
        <source>Sends INFO KEY VALUE to both engines.</source>
        <translation>両方のエンジンに INFO KEY VALUE を送ります。</translation>
    </message>
    <message>
        <source>The same, to the first engine.</source>
        <translation>同じものを一つ目のエンジンに送ります。</translation>
    </message>
    <message>
        <source>The same, to the second engine.</source>
        <translation>同じものを二つ目のエンジンに送ります。</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 には %2〜%3 の整数を指定してください（「%4」は使えません）。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>ファイルを読み込めません：%1</translation>
    </message>
    <message>
        <source>Try “%1 --help”.</source>
        <translation>「%1 --help」を参照してください。</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>標準入力</translation>
    </message>
    <message>
        <source>The results cannot be written.</source>
        <translation>結果を出力できません。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 には %2 のいずれかを指定してください（「%3」は使えません）。</translation>
    </message>
    <message>
        <source>The output is not text. Send it to a file, with &gt; NAME.</source>
        <translation>出力はテキストではありません。&gt; ファイル名 でファイルに書き出してください。</translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message>
        <source>First Steps</source>
        <translation>はじめの一歩</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>ダイヤモンド</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>ハート</translation>
    </message>
    <message>
        <source>Crescent Moon</source>
        <translation>三日月</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>きのこ</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>さかな</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>ちょうちょ</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>飛び石</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>ねこ</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>小さな家</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>急須</translation>
    </message>
    <message>
        <source>Old Coin</source>
        <translation>古銭</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>ちょうちん</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>パンダ</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>中庭</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>山なみ</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>五重塔</translation>
    </message>
    <message>
        <source>Icicles</source>
        <translation>つらら</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>気球</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>旗</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>矢印</translation>
    </message>
    <message>
        <source>Sailing Boat</source>
        <translation>帆かけ舟</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>くじら</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>砂時計</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Bow</source>
        <translation>リボン</translation>
    </message>
    <message>
        <source>City Gate</source>
        <translation>城門</translation>
    </message>
    <message>
        <source>Sweet</source>
        <translation>キャンディ</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>かめ</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>もみの木</translation>
    </message>
    <message>
        <source>Vase</source>
        <translation>花びん</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>いなずま</translation>
    </message>
    <message>
        <source>Two Koi</source>
        <translation>二匹の鯉</translation>
    </message>
    <message>
        <source>Cavern</source>
        <translation>鍾乳洞</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>かざぐるま</translation>
    </message>
    <message>
        <source>Moon Gate</source>
        <translation>円窓</translation>
    </message>
    <message>
        <source>Lattice Window</source>
        <translation>格子窓</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太陽</translation>
    </message>
    <message>
        <source>Lotus</source>
        <translation>はすの花</translation>
    </message>
    <message>
        <source>Folding Fan</source>
        <translation>扇</translation>
    </message>
    <message>
        <source>Swallow</source>
        <translation>つばめ</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>うさぎ</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>ふくろう</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>ぞう</translation>
    </message>
    <message>
        <source>Great Wall</source>
        <translation>万里の長城</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷路</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>龍</translation>
    </message>
    <message>
        <source>Acorn</source>
        <translation>どんぐり</translation>
    </message>
    <message>
        <source>Alarm Clock</source>
        <translation>目覚まし時計</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>いかり</translation>
    </message>
    <message>
        <source>Bamboo Shoot</source>
        <translation>たけのこ</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>こうもり</translation>
    </message>
    <message>
        <source>Bell Tower</source>
        <translation>鐘楼</translation>
    </message>
    <message>
        <source>Birdcage</source>
        <translation>鳥かご</translation>
    </message>
    <message>
        <source>Bronze Ding</source>
        <translation>鼎</translation>
    </message>
    <message>
        <source>Chinese Knot</source>
        <translation>中国結び</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>かに</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>鶴</translation>
    </message>
    <message>
        <source>Double Happiness</source>
        <translation>双喜</translation>
    </message>
    <message>
        <source>Dragon Palace</source>
        <translation>竜宮城</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>太鼓</translation>
    </message>
    <message>
        <source>Firecrackers</source>
        <translation>爆竹</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>ほたる</translation>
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
        <translation>氷の宮殿</translation>
    </message>
    <message>
        <source>Iceberg</source>
        <translation>氷山</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>かまくら</translation>
    </message>
    <message>
        <source>Jade Rabbit</source>
        <translation>玉兎</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>くらげ</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>凧</translation>
    </message>
    <message>
        <source>Little Gate</source>
        <translation>小さな門</translation>
    </message>
    <message>
        <source>Lucky Cloud</source>
        <translation>瑞雲</translation>
    </message>
    <message>
        <source>Manta</source>
        <translation>マンタ</translation>
    </message>
    <message>
        <source>Maple Leaf</source>
        <translation>もみじ</translation>
    </message>
    <message>
        <source>Misty Peaks</source>
        <translation>霧の峰</translation>
    </message>
    <message>
        <source>Mittens</source>
        <translation>ミトン</translation>
    </message>
    <message>
        <source>Opera Mask</source>
        <translation>隈取り</translation>
    </message>
    <message>
        <source>Padlock</source>
        <translation>南京錠</translation>
    </message>
    <message>
        <source>Paper Umbrella</source>
        <translation>和傘</translation>
    </message>
    <message>
        <source>Peach</source>
        <translation>桃</translation>
    </message>
    <message>
        <source>Pearl</source>
        <translation>真珠</translation>
    </message>
    <message>
        <source>Peekaboo</source>
        <translation>いないいないばあ</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>ペンギン</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>鳳凰</translation>
    </message>
    <message>
        <source>Sluice</source>
        <translation>水門</translation>
    </message>
    <message>
        <source>Snowball</source>
        <translation>雪玉</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>雪の結晶</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>雪だるま</translation>
    </message>
    <message>
        <source>Starfish</source>
        <translation>ひとで</translation>
    </message>
    <message>
        <source>Sundial</source>
        <translation>日時計</translation>
    </message>
    <message>
        <source>Sunken Ship</source>
        <translation>沈没船</translation>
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
        <translation>滝</translation>
    </message>
</context>
<context>
    <name>LinkCommands</name>
    <message>
        <source>A .link board, or - for standard input.</source>
        <translation>.link 形式の盤面。- は標準入力。</translation>
    </message>
    <message>
        <source>Milliseconds to search for (%1).</source>
        <translation>探索するミリ秒数（%1）。</translation>
    </message>
    <message>
        <source>Write the moves that clear the board here.</source>
        <translation>クリア手順をこのファイルに書き出します。</translation>
    </message>
    <message>
        <source>Link: deal, solve and play boards.</source>
        <translation>四川省：配牌、解答、プレイ。</translation>
    </message>
    <message>
        <source>Print a board that can be cleared.</source>
        <translation>クリアできる盤面を出力します。</translation>
    </message>
    <message>
        <source>Print every pair that can be linked.</source>
        <translation>つなげられるペアをすべて出力します。</translation>
    </message>
    <message>
        <source>Print “solvable” and the moves, or “unsolvable”, or “unknown”.</source>
        <translation>「solvable」と手順、「unsolvable」、「unknown」のいずれかを出力します。</translation>
    </message>
    <message>
        <source>Print “safe MOVE”, “unproven MOVE” or “lost”.</source>
        <translation>「safe MOVE」「unproven MOVE」「lost」のいずれかを出力します。</translation>
    </message>
    <message>
        <source>Play in the terminal.</source>
        <translation>端末でプレイします。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>ファイルに書き込めません：%1</translation>
    </message>
    <message>
        <source>The board is already clear.</source>
        <translation>盤面はすでにクリアされています。</translation>
    </message>
    <message>
        <source>The moves come from standard input, so the layout must be a file.</source>
        <translation>手は標準入力から読むため、レイアウトはファイルで指定してください。</translation>
    </message>
</context>
<context>
    <name>LinkFile</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>ファイルを読み込めません：%1</translation>
    </message>
    <message>
        <source>The file is larger than 1 MiB, which is too large for a Link board.</source>
        <translation>ファイルが 1 MiB を超えており、盤面としては大きすぎます。</translation>
    </message>
    <message>
        <source>The file is not in UTF-8. Save it as UTF-8 in a text editor.</source>
        <translation>このファイルは UTF-8 ではありません。テキストエディターで UTF-8 として保存してください。</translation>
    </message>
</context>
<context>
    <name>LinkText</name>
    <message>
        <source>No shift</source>
        <translation>移動なし</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下へ</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左へ</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右へ</translation>
    </message>
    <message>
        <source>Split up and down</source>
        <translation>上下に分かれる</translation>
    </message>
    <message>
        <source>Split left and right</source>
        <translation>左右に分かれる</translation>
    </message>
    <message>
        <source>Gather from top and bottom</source>
        <translation>上下から集まる</translation>
    </message>
    <message>
        <source>Gather from the sides</source>
        <translation>左右から集まる</translation>
    </message>
    <message>
        <source>Top left, bottom right</source>
        <translation>上は左へ、下は右へ</translation>
    </message>
    <message>
        <source>Left down, right up</source>
        <translation>左は下へ、右は上へ</translation>
    </message>
    <message>
        <source>Outward</source>
        <translation>外側へ</translation>
    </message>
    <message>
        <source>Inward</source>
        <translation>内側へ</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目：%2</translation>
    </message>
    <message>
        <source>The board has no rows.</source>
        <translation>盤面に行がありません。</translation>
    </message>
    <message>
        <source>Too many rows. A board is at most %1×%1.</source>
        <translation>行が多すぎます。盤面は最大 %1×%1 です。</translation>
    </message>
    <message>
        <source>Too many columns. A board is at most %1×%1.</source>
        <translation>列が多すぎます。盤面は最大 %1×%1 です。</translation>
    </message>
    <message>
        <source>This row has a length of %1, but the first row has %2.</source>
        <translation>この行は %1 マスですが、最初の行は %2 マスです。</translation>
    </message>
    <message>
        <source>Kind %1 has an odd number of tiles (%2).</source>
        <translation>絵柄 %1 の牌が奇数枚（%2）です。</translation>
    </message>
    <message>
        <source>“?” belongs in a layout. Deal the layout to get a board.</source>
        <translation>「?」はレイアウト専用です。レイアウトから配牌して盤面を作ってください。</translation>
    </message>
    <message>
        <source>Unknown key “%1”.</source>
        <translation>「%1」は不明なキーです。</translation>
    </message>
    <message>
        <source>The key “%1” is given twice.</source>
        <translation>キー「%1」が 2 回指定されています。</translation>
    </message>
    <message>
        <source>Unknown shift “%1”. The shifts are: %2.</source>
        <translation>「%1」は不明な移動方式です。使えるのは %2 です。</translation>
    </message>
    <message>
        <source>Unknown edge “%1”. The edges are: %2.</source>
        <translation>「%1」は不明な外周設定です。使えるのは %2 です。</translation>
    </message>
    <message>
        <source>“%1” takes a whole number from 0 to %2.</source>
        <translation>「%1」には 0〜%2 の整数を指定してください。</translation>
    </message>
    <message>
        <source>“%1” takes “yes” or “no”.</source>
        <translation>「%1」には「yes」か「no」を指定してください。</translation>
    </message>
    <message>
        <source>The file is of version “%1”, and this Lian reads only up to version %2.</source>
        <translation>ファイルのバージョンは「%1」ですが、この Lian が読めるのはバージョン %2 までです。</translation>
    </message>
    <message>
        <source>The layout has no tiles.</source>
        <translation>レイアウトに牌がありません。</translation>
    </message>
    <message>
        <source>The number of tiles is odd (%1), so one would be left over.</source>
        <translation>牌が奇数枚（%1）なので、1 枚余ってしまいます。</translation>
    </message>
    <message>
        <source>Too many kinds. These tiles have room for at most %1.</source>
        <translation>絵柄が多すぎます。この枚数では最大 %1 種類です。</translation>
    </message>
    <message>
        <source>Too few tiles are dealt to partner the fixed tiles that have no twin (%1).</source>
        <translation>配る牌が少なく、相手のいない固定牌（%1 枚）と組にできません。</translation>
    </message>
    <message>
        <source>The tile in row %1, column %2 would slide at once under this shift. Hold it with a wall, or fill the gap.</source>
        <translation>この移動方式では %1 行 %2 列の牌がすぐに動いてしまいます。壁で支えるか、すき間を埋めてください。</translation>
    </message>
    <message>
        <source>Walls cut the tile in row %1, column %2 off from every other tile.</source>
        <translation>%1 行 %2 列の牌は壁に阻まれ、どの牌ともつながりません。</translation>
    </message>
    <message>
        <source>No deal of this layout can be cleared.</source>
        <translation>このレイアウトはどう配ってもクリアできません。</translation>
    </message>
    <message>
        <source>No deal that can be cleared was found. Try fewer walls or fixed tiles.</source>
        <translation>クリアできる配牌が見つかりませんでした。壁や固定牌を減らしてください。</translation>
    </message>
    <message>
        <source>A game code has only digits, hyphens and letters other than U.</source>
        <translation>ゲームコードに使えるのは数字、ハイフン、U 以外の英字だけです。</translation>
    </message>
    <message>
        <source>This is not a game code. Check it for a wrong or missing character.</source>
        <translation>ゲームコードが正しくありません。文字の間違いや抜けがないか確認してください。</translation>
    </message>
    <message>
        <source>This game code is mistyped, or is from a newer version of Lian.</source>
        <translation>このゲームコードは入力ミスか、新しいバージョンの Lian のものです。</translation>
    </message>
    <message>
        <source>The combo earns a hint!</source>
        <translation>コンボでヒント +1！</translation>
    </message>
    <message>
        <source>The combo earns a shuffle!</source>
        <translation>コンボでシャッフル +1！</translation>
    </message>
    <message>
        <source>The combo earns a bomb!</source>
        <translation>コンボで爆弾 +1！</translation>
    </message>
    <message>
        <source>Link the two keys</source>
        <translation>二つの鍵をつなぐ</translation>
    </message>
    <message>
        <source>Ice to break: %1</source>
        <translation>残りの氷：%1</translation>
    </message>
    <message>
        <source>Starred pairs to collect: %1</source>
        <translation>星付きの牌：あと %1 組</translation>
    </message>
    <message>
        <source>Reach a combo of %1</source>
        <translation>%1 コンボを達成する</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) left</source>
        <translation>
            <numerusform>残り %n 組</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>すべての牌を消す</translation>
    </message>
    <message>
        <source>Break all the ice</source>
        <translation>氷をすべて割る</translation>
    </message>
    <message>
        <source>Collect the starred tiles</source>
        <translation>星付きの牌を集める</translation>
    </message>
    <message>
        <source>Reach a combo</source>
        <translation>コンボを達成する</translation>
    </message>
    <message>
        <source>“%1” is not a cell. Write a kind from 1 to %2, “.”, “#”, “?”, “K” or “L”, with spaces between cells. A tile may end in “*”, “~” or “+”.</source>
        <translation>「%1」はマスではありません。1 から %2 の種類番号、「.」「#」「?」「K」「L」のいずれかを空白で区切って書いてください。牌の後には「*」「~」「+」を付けられます。</translation>
    </message>
    <message>
        <source>“%1” has two suffixes, and a tile can have only one.</source>
        <translation>「%1」には接尾記号が二つあります。牌に付けられるのは一つだけです。</translation>
    </message>
    <message>
        <source>Unknown goal “%1”. The goals are: %2. The last two take a number.</source>
        <translation>「%1」という目標はありません。目標は %2 です。最後の二つには数を付けます。</translation>
    </message>
    <message>
        <source>There is a lock, but no keys to open it.</source>
        <translation>錠がありますが、開ける鍵がありません。</translation>
    </message>
    <message>
        <source>There must be exactly two keys, not %1.</source>
        <translation>鍵はちょうど二つ必要ですが、%1 個あります。</translation>
    </message>
    <message>
        <source>The ice in row %1, column %2 could never break: no tile beside it can go first.</source>
        <translation>%1 行 %2 列の氷は割れません。隣に先に消せる牌がありません。</translation>
    </message>
    <message>
        <source>The layout lacks the keys, the ice or the tiles that its goal needs.</source>
        <translation>目標に必要な鍵、氷、または牌が配置にありません。</translation>
    </message>
</context>
<context>
    <name>OpeningCommand</name>
    <message>
        <source>Say who acts next in an opening, with which colour, and what the task is.</source>
        <translation>開局で次に誰が、どちらの色で、何をするかを表示します。</translation>
    </message>
    <message>
        <source>Words such as “h8 h9 j10 white g7 n=2 black offer:g6,i7 pick:i7”. - reads standard input.</source>
        <translation>「h8 h9 j10 white g7 n=2 black offer:g6,i7 pick:i7」のような語の列。- は標準入力を読みます。</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>%1 のいずれか。</translation>
    </message>
    <message>
        <source>--opening is required. It takes one of %1.</source>
        <translation>--opening が必要です。%1 のいずれかを指定します。</translation>
    </message>
    <message>
        <source>That opening is for Renju on 15×15.</source>
        <translation>その開局規定は 15×15 の連珠用です。</translation>
    </message>
    <message>
        <source>That opening needs a board with a centre.</source>
        <translation>その開局規定には天元のある盤が必要です。</translation>
    </message>
    <message>
        <source>Action %1, “%2”, is illegal: %3</source>
        <translation>%1 番目の「%2」は不正です：%3</translation>
    </message>
    <message>
        <source>it is no point of the board, colour, number, offer or pick.</source>
        <translation>盤上の点、色、題数、提示、選択のいずれでもありません。</translation>
    </message>
    <message>
        <source>the game is over.</source>
        <translation>対局は終わっています。</translation>
    </message>
    <message>
        <source>the stone is outside its zone.</source>
        <translation>石が決められた範囲の外です。</translation>
    </message>
    <message>
        <source>the point is occupied.</source>
        <translation>その点には石があります。</translation>
    </message>
    <message>
        <source>nobody may pass here.</source>
        <translation>ここではパスできません。</translation>
    </message>
    <message>
        <source>that number of fifth moves is not allowed.</source>
        <translation>その題数は認められません。</translation>
    </message>
    <message>
        <source>two of the offers are the same, or symmetric.</source>
        <translation>提示のうち二つが同じか対称です。</translation>
    </message>
    <message>
        <source>that point was not offered.</source>
        <translation>その点は提示されていません。</translation>
    </message>
    <message>
        <source>the opening asks for something else here.</source>
        <translation>開局規定がここで求めているのは別の操作です。</translation>
    </message>
</context>
<context>
    <name>Phrase</name>
    <message>
        <source>en</source>
        <extracomment>Not a word: the key of this language&apos;s texts in the lessons&apos; files.</extracomment>
        <translation>ja</translation>
    </message>
</context>
<context>
    <name>PuzzleCommands</name>
    <message>
        <source>Find forced wins in the engine’s own games, and print them easiest first.</source>
        <translation>エンジンの自己対局から追い詰めを探し、易しい順に出力します。</translation>
    </message>
    <message>
        <source>How many puzzles. The default is 240.</source>
        <translation>問題の数。既定は 240 です。</translation>
    </message>
    <message>
        <source>Decides the games. The default is 1.</source>
        <translation>対局を決めるシード。既定は 1 です。</translation>
    </message>
    <message>
        <source>List or make Gomoku puzzles.</source>
        <translation>五目並べの問題を一覧または作成します。</translation>
    </message>
    <message>
        <source>Print the puzzle course as a table, easiest first.</source>
        <translation>問題コースを、易しい順に表で出力します。</translation>
    </message>
</context>
<context>
    <name>RecordCommands</name>
    <message>
        <source>Convert Gomoku records.</source>
        <translation>五目並べの棋譜を変換します。</translation>
    </message>
    <message>
        <source>Print a record in another format.</source>
        <translation>棋譜を別の形式で出力します。</translation>
    </message>
    <message>
        <source>The file’s encoding, such as GB18030, Big5 or Shift_JIS.</source>
        <translation>ファイルの文字コード（GB18030、Big5、Shift_JIS など）。</translation>
    </message>
    <message>
        <source>Which of the file’s games, counted from 1.</source>
        <translation>ファイル内の何局目か（1 から数えます）。</translation>
    </message>
    <message>
        <source>The rule, if the file names none: %1.</source>
        <translation>ファイルにルールの指定がないときのルール：%1。</translation>
    </message>
    <message>
        <source>The board’s size, for moves as text. The default is 15.</source>
        <translation>手順のテキストに使う盤の大きさ。既定は 15 です。</translation>
    </message>
    <message>
        <source>The encoding “%1” is unknown. Try one of %2.</source>
        <translation>文字コード「%1」は不明です。%2 のいずれかをお試しください。</translation>
    </message>
    <message numerus="yes">
        <source>The file has only %n game(s).</source>
        <translation>
            <numerusform>ファイルには %n 局しかありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>--to is required. It takes one of %1.</source>
        <translation>--to は必須です。%1 のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>The moves follow a set-up position, which only SGF keeps.</source>
        <translation>この手順は配置した局面から始まります。その局面を保存できるのは SGF だけです。</translation>
    </message>
    <message>
        <source>A Gomoku record, such as an SGF, .psq, .lib or .rif file, or moves as text. - reads standard input.</source>
        <translation>五目並べの棋譜。SGF、.psq、.lib、.rif などのファイルか、手順のテキスト。- は標準入力を読みます。</translation>
    </message>
    <message>
        <source>pos for the main line as points, sgf, psq or lib.</source>
        <translation>pos（本譜の座標）、sgf、psq、lib のいずれか。</translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目：%2</translation>
    </message>
    <message>
        <source>Byte %1: %2</source>
        <translation>%1 バイト目：%2</translation>
    </message>
    <message>
        <source>There is no game or move in it.</source>
        <translation>棋譜も手順も含まれていません。</translation>
    </message>
    <message>
        <source>The record breaks off before its end.</source>
        <translation>棋譜が途中で切れています。</translation>
    </message>
    <message>
        <source>“%1” is not a point on the board.</source>
        <translation>「%1」は盤上の点ではありません。</translation>
    </message>
    <message>
        <source>The board’s size is “%1”. It must be square, from 9 to 22.</source>
        <translation>盤の大きさが「%1」です。9 路から 22 路の正方形にしてください。</translation>
    </message>
    <message>
        <source>The record is larger than %1 MiB, the limit for its format.</source>
        <translation>棋譜がこの形式の上限 %1 MiB を超えています。</translation>
    </message>
    <message>
        <source>The file has more than %1 moves.</source>
        <translation>ファイルの手数が %1 を超えています。</translation>
    </message>
    <message>
        <source>The file has more than %1 games.</source>
        <translation>ファイルの対局数が %1 を超えています。</translation>
    </message>
    <message>
        <source>Variations are nested more than %1 deep.</source>
        <translation>変化の入れ子が %1 段を超えています。</translation>
    </message>
    <message>
        <source>Game %1: %2</source>
        <translation>第 %1 局：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) had to be cut short.</source>
        <translation>
            <numerusform>ほかに %n 個の手順を途中で打ち切りました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 (%2) and what follows it were dropped: %3.</source>
        <translation>%1 手目（%2）以降を省きました：%3。</translation>
    </message>
    <message>
        <source>the point is occupied</source>
        <translation>その点にはすでに石があります</translation>
    </message>
    <message>
        <source>the point is off the board</source>
        <translation>その点は盤の外です</translation>
    </message>
    <message>
        <source>the game was already over</source>
        <translation>対局はすでに終わっています</translation>
    </message>
    <message>
        <source>only Renju allows a pass</source>
        <translation>パスできるのは連珠だけです</translation>
    </message>
    <message>
        <source>it was the other colour’s turn</source>
        <translation>相手の手番でした</translation>
    </message>
    <message>
        <source>Stones can be set up only at the start. A line that sets them up later was dropped from move %1.</source>
        <translation>石を配置できるのは開始時だけです。途中で配置する手順は %1 手目から省きました。</translation>
    </message>
    <message>
        <source>The Result tag and the result after the moves disagree, so neither was taken.</source>
        <translation>Result タグと手順の後の結果が一致しないため、どちらも採用しませんでした。</translation>
    </message>
    <message>
        <source>A player’s entry is missing or broken, so the name was left empty.</source>
        <translation>対局者の項目がないか壊れているため、名前を空欄にしました。</translation>
    </message>
    <message>
        <source>Some text is not valid %1, so names and comments may look wrong. Choose the encoding that the file was written in.</source>
        <translation>一部の文字が %1 として正しくないため、名前やコメントが文字化けすることがあります。ファイルの文字コードを選んでください。</translation>
    </message>
    <message>
        <source>The encoding “%1” is not available, so the text was read as UTF-8.</source>
        <translation>文字コード「%1」は使えないため、UTF-8 として読みました。</translation>
    </message>
    <message>
        <source>The end code is missing, so the record may have been cut short.</source>
        <translation>終了コードがないため、棋譜が途中で切れている可能性があります。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>ファイルを読み込めません：%1</translation>
    </message>
    <message>
        <source>A .psq file cannot hold passes or a set-up position. Use SGF.</source>
        <translation>.psq にはパスや配置した局面を保存できません。SGF を使ってください。</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>Black wins by resignation</source>
        <translation>黒の勝ち（投了）</translation>
    </message>
    <message>
        <source>White wins by resignation</source>
        <translation>白の勝ち（投了）</translation>
    </message>
    <message>
        <source>Black wins on time</source>
        <translation>黒の勝ち（時間切れ）</translation>
    </message>
    <message>
        <source>White wins on time</source>
        <translation>白の勝ち（時間切れ）</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>黒の勝ち</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>白の勝ち</translation>
    </message>
    <message>
        <source>The file says that it is in %1, but it is valid UTF-8 too. If names and comments look wrong, choose the encoding.</source>
        <translation>ファイルには %1 と書かれていますが、UTF-8 としても正しく読めます。名前やコメントが文字化けしていたら、文字コードを選んでください。</translation>
    </message>
    <message>
        <source>Lian would not be able to open it again. %1</source>
        <translation>保存しても Lian で開き直せなくなります。%1</translation>
    </message>
    <message>
        <source>the other games</source>
        <translation>ほかの対局</translation>
    </message>
    <message>
        <source>the variations</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>the comments</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>the event</source>
        <translation>大会名</translation>
    </message>
    <message>
        <source>the date</source>
        <translation>日付</translation>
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
        <translation>ほかの対局も入っています。</translation>
    </message>
    <message>
        <source>It has moves that Lian could not read.</source>
        <translation>Lian が読み込めなかった手があります。</translation>
    </message>
    <message>
        <source>It has notes around the game.</source>
        <translation>棋譜の外にメモがあります。</translation>
    </message>
    <message>
        <source>It has details that Lian does not keep.</source>
        <translation>Lian が保持しない情報があります。</translation>
    </message>
    <message>
        <source>Lian would drop or change these SGF properties: %1.</source>
        <translation>次の SGF プロパティが削除または変更されます：%1。</translation>
    </message>
    <message>
        <source>Lian saves text as UTF-8, and this file may be in another encoding.</source>
        <translation>Lian は文字を UTF-8 で保存しますが、このファイルは別の文字コードの可能性があります。</translation>
    </message>
    <message>
        <source>“%1” does not belong in a Gomoku record. Lian reads SGF, .psq, .lib, .pos, .sav, .rif, .rec, PlayOK&apos;s games and moves such as h8i9g7.</source>
        <translation>「%1」は五目並べの棋譜の内容ではありません。Lian が読めるのは SGF、.psq、.lib、.pos、.sav、.rif、.rec、PlayOK の対局と、h8i9g7 のような手順です。</translation>
    </message>
    <message>
        <source>The XML is broken: %1</source>
        <translation>XML が壊れています: %1</translation>
    </message>
    <message>
        <source>This address does not hold the moves, and Lian fetches nothing. Save the game from the site, and open that file.</source>
        <translation>このアドレスには手順が含まれておらず、Lian は何もダウンロードしません。サイトから棋譜を保存し、そのファイルを開いてください。</translation>
    </message>
    <message>
        <source>that is not a point</source>
        <translation>それは盤上の点ではありません</translation>
    </message>
    <message>
        <source>Game %1 could not be read whole. %2</source>
        <translation>第 %1 局は最後まで読めませんでした。%2</translation>
    </message>
    <message numerus="yes">
        <source>Nor could %n more game(s).</source>
        <translation>
            <numerusform>ほかに %n 局も同様です。</numerusform>
        </translation>
    </message>
    <message>
        <source>the opening rule</source>
        <translation>開局ルール</translation>
    </message>
    <message>
        <source>the rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>labels and other properties</source>
        <translation>ラベルなどのプロパティ</translation>
    </message>
    <message>
        <source>A .lib file holds only a 15×15 board that starts empty, with Black to move.</source>
        <translation>.lib ファイルに保存できるのは、空の 15×15 の盤から黒が打ち始める棋譜だけです。</translation>
    </message>
    <message>
        <source>%1 cannot hold all the characters of “%2”. Choose another encoding.</source>
        <translation>%1 では「%2」の文字をすべては表せません。別の文字コードを選んでください。</translation>
    </message>
    <message>
        <source>the players’ names</source>
        <translation>対局者名</translation>
    </message>
    <message>
        <source>SGF’s other properties</source>
        <translation>SGF のその他の属性</translation>
    </message>
    <message>
        <source>A .%1 file has no place for these: %2.</source>
        <extracomment>Between the items of a list.</extracomment>
        <translation>.%1 ファイルには次のものを保存できません：%2。</translation>
    </message>
</context>
<context>
    <name>ReviewCommand</name>
    <message>
        <source>Judge each move of a game, and say where it was lost.</source>
        <translation>対局の各手を評価し、敗着を示します。</translation>
    </message>
    <message numerus="yes">
        <source>Reviewing %n move(s) under the rule “%1”…</source>
        <translation>
            <numerusform>ルール「%1」で %n 手を検討しています…</numerusform>
        </translation>
    </message>
    <message>
        <source>The longest win, in moves, that the player could see. The default is 3.</source>
        <translation>対局者に読める最長の勝ち筋の手数。既定は 3 です。</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>レッスン：%1</translation>
    </message>
</context>
<context>
    <name>ReviewText</name>
    <message>
        <source>Best</source>
        <translation>最善手</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>好手</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>疑問手</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>悪手</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>大悪手</translation>
    </message>
    <message>
        <source>Missed win</source>
        <translation>勝ち逃し</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>This stone was placed before the colours were chosen, so it is not judged.</source>
        <translation>色を決める前に置かれた石なので、評価しません。</translation>
    </message>
    <message>
        <source>%1 already had a forced win.</source>
        <translation>すでに%1の勝ちが決まっています。</translation>
    </message>
    <message>
        <source>%1 is a forbidden point, so Black loses.</source>
        <translation>%1 は禁手なので、黒の負けです。</translation>
    </message>
    <message>
        <source>This leaves %1’s four unblocked: %2 makes five.</source>
        <translation>%1の四を止めていません。%2 で五連になります。</translation>
    </message>
    <message>
        <source>This leaves %1’s open three unanswered: %2 makes an open four.</source>
        <translation>%1の活三を止めていません。%2 で達四になります。</translation>
    </message>
    <message>
        <source>This spends a four too early and gives %1 another stone. %2 was stronger.</source>
        <translation>四を打つのが早すぎ、%1の石を増やしています。%2 が勝りました。</translation>
    </message>
    <message>
        <source>This stops %1’s open three, but %2 is the better place to stop it.</source>
        <translation>%1の活三は止まりますが、%2 に止めるほうが勝ります。</translation>
    </message>
    <message>
        <source>This lets %1 take the key point, %2.</source>
        <translation>%1に急所の %2 を取られます。</translation>
    </message>
    <message>
        <source>This is too far from the other stones. %1 was stronger.</source>
        <translation>ほかの石から離れすぎています。%1 が勝りました。</translation>
    </message>
    <message>
        <source>%1 was stronger: it leaves %2 a winning chance of %3%, against %4% now.</source>
        <translation>%1 が勝りました。%2の勝率は %3% でしたが、今は %4% です。</translation>
    </message>
    <message>
        <source>The position was already all but lost.</source>
        <translation>すでにほぼ負けの局面です。</translation>
    </message>
    <message>
        <source>a threat to win by fours</source>
        <translation>ミセ手</translation>
    </message>
    <message>
        <source>an open three</source>
        <translation>三</translation>
    </message>
    <message>
        <source>a four</source>
        <translation>四</translation>
    </message>
    <message>
        <source>two open threes</source>
        <translation>三三</translation>
    </message>
    <message>
        <source>a four and an open three</source>
        <translation>四三</translation>
    </message>
    <message>
        <source>two fours</source>
        <translation>四四</translation>
    </message>
    <message>
        <source>an open four</source>
        <translation>達四</translation>
    </message>
    <message>
        <source>five</source>
        <translation>五</translation>
    </message>
    <message>
        <source>Open four</source>
        <translation>達四</translation>
    </message>
    <message>
        <source>Four-three</source>
        <translation>四三</translation>
    </message>
    <message>
        <source>Double three</source>
        <translation>三三</translation>
    </message>
    <message>
        <source>Double four</source>
        <translation>四四</translation>
    </message>
    <message>
        <source>Win by fours</source>
        <translation>四追い</translation>
    </message>
    <message>
        <source>Win by threats</source>
        <translation>追い勝ち</translation>
    </message>
    <message>
        <source>Quiet threat</source>
        <translation>ミセ手</translation>
    </message>
    <message>
        <source>Foul trap</source>
        <translation>禁手にはめる</translation>
    </message>
    <message>
        <source>Blocking a three</source>
        <translation>三の止め方</translation>
    </message>
    <message>
        <source>Stopping a double threat</source>
        <translation>両狙いを防ぐ</translation>
    </message>
    <message>
        <source>Stopping a win by fours</source>
        <translation>四追いを防ぐ</translation>
    </message>
    <message>
        <source>Defending with a four</source>
        <translation>四で受ける</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>連珠</translation>
    </message>
    <message>
        <source>Blocking a four</source>
        <translation>四の止め方</translation>
    </message>
    <message>
        <source>The initiative</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>Saving threats</source>
        <translation>追い手の温存</translation>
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
        <translation>両端の空いた四は、片方しか止められません。</translation>
    </message>
    <message>
        <source>The four must be blocked, and then the three becomes an open four.</source>
        <translation>四を止めるしかなく、その後で三が達四になります。</translation>
    </message>
    <message>
        <source>One stone cannot block two open threes.</source>
        <translation>一手で二つの三は止められません。</translation>
    </message>
    <message>
        <source>One stone cannot block two fours.</source>
        <translation>一手で二つの四は止められません。</translation>
    </message>
    <message>
        <source>Each four forces its answer, until one comes with a second threat.</source>
        <translation>四で応手を強制し続け、最後は両狙いで決めます。</translation>
    </message>
    <message>
        <source>Threes and fours leave no time for anything but blocking.</source>
        <translation>三と四が続けば、相手は止めるしかありません。</translation>
    </message>
    <message>
        <source>The first move makes no three or four, but prepares a win by fours.</source>
        <translation>初手は三でも四でもなく、四追いを用意する手です。</translation>
    </message>
    <message>
        <source>Black is forced to block on a forbidden point, and may not.</source>
        <translation>黒は禁点で止めるしかなく、そこには打てません。</translation>
    </message>
    <message>
        <source>Of the ways to block, choose the one that also stops the next threat.</source>
        <translation>止め方の中から、次の攻めも防げるものを選びます。</translation>
    </message>
    <message>
        <source>Spoil one of the two lines before they meet.</source>
        <translation>二つの列が交わる前に、片方を壊します。</translation>
    </message>
    <message>
        <source>Take away a point that the run of fours needs.</source>
        <translation>四追いに必要な点を先に取ります。</translation>
    </message>
    <message>
        <source>A four must be answered, so it puts a stone in the way without losing a turn.</source>
        <translation>四には応手が要るので、手番を失わずに道をふさげます。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <extracomment>%1 is a threat, such as &quot;an open four&quot;, and %2 a point.</extracomment>
        <translation>%2 の%1</translation>
    </message>
    <message>
        <source>an attack from %1 that Black cannot block, as %2 is forbidden</source>
        <translation>%1 からの攻め（%2 は禁点で黒は止められません）</translation>
    </message>
    <message>
        <source>a run of fours from %1, ending in %2 at %3</source>
        <translation>%1 からの四追い（最後は %3 の%2）</translation>
    </message>
    <message>
        <source>a run of threats, from %1 at %2 to %3 at %4</source>
        <translation>追い手の連続（%2 の%1から %4 の%3まで）</translation>
    </message>
    <message>
        <source>a long attack that starts at %1</source>
        <translation>%1 から始まる長い攻め</translation>
    </message>
    <message>
        <source>an attack that starts quietly at %1, and ends in %2 at %3</source>
        <translation>%1 の呼手から始まる攻め（最後は %3 の%2）</translation>
    </message>
    <message>
        <source>This lets %1 win with %2.</source>
        <translation>この手では、%1に %2 で勝たれます。</translation>
    </message>
    <message>
        <source>%1 could have won with %2.</source>
        <translation>%1は %2 で勝てました。</translation>
    </message>
    <message>
        <source>This still wins, but there was a quicker way: %1.</source>
        <translation>これでも勝ちですが、もっと早い手がありました：%1。</translation>
    </message>
    <message>
        <source>This spends an open three too early and gives %1 another stone. %2 was stronger.</source>
        <translation>三を使うのが早すぎ、%1に石を与えます。%2 のほうが強い手でした。</translation>
    </message>
    <message>
        <source>This stops %1’s win by fours, but %2 is the better place to stop it.</source>
        <translation>%1の四追いは防げますが、%2 で防ぐほうがよい手です。</translation>
    </message>
    <message>
        <source>%1 could have taken the initiative with %2 at %3.</source>
        <translation>%1は %3 の%2で先手を取れました。</translation>
    </message>
    <message>
        <source>This lets %1 take the initiative with %2 at %3.</source>
        <translation>この手では、%1に %3 の%2で先手を取られます。</translation>
    </message>
    <message>
        <source>%1 was stronger: it takes the point where %2 can make %3.</source>
        <translation>%1 のほうが強い手でした。%2が%3を作れる点を先に取れます。</translation>
    </message>
    <message numerus="yes">
        <source>%1 was stronger: it makes %n open two(s) to attack from.</source>
        <translation>
            <numerusform>%1 のほうが強い手でした。攻めの元になる連が %n 本できます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was stronger: it takes the point where %2 can make %n open two(s).</source>
        <translation>
            <numerusform>%1 のほうが強い手でした。%2が連を %n 本作れる点を先に取れます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Where %1 went wrong: move %2</source>
        <translation>%1の敗因：%2 手目</translation>
    </message>
    <message>
        <source>Playing %1 instead would have stopped it.</source>
        <translation>代わりに %1 に打てば防げました。</translation>
    </message>
    <message>
        <source>Playing %1 instead would have stopped it, though the game was already hard to save.</source>
        <translation>代わりに %1 に打てば防げましたが、すでに苦しい局面でした。</translation>
    </message>
    <message>
        <source>At move %1, %2 could have won with %3.</source>
        <translation>%1 手目では、%2は %3 で勝てました。</translation>
    </message>
    <message>
        <source>%1 blocks at %2.</source>
        <translation>%1は %2 で止めます。</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>%1は %2 に打ちます。</translation>
    </message>
    <message>
        <source>%1 blocks at %2, and makes %3.</source>
        <translation>%1は %2 で止め、%3になります。</translation>
    </message>
    <message>
        <source>%1 plays %2, and makes %3.</source>
        <translation>%1は %2 に打ち、%3になります。</translation>
    </message>
    <message>
        <source>You can make five.</source>
        <translation>五を作れます。</translation>
    </message>
    <message>
        <source>Your opponent has a four. Block it.</source>
        <translation>相手に四があります。止めましょう。</translation>
    </message>
    <message>
        <source>Turn a three into a four with both ends free.</source>
        <translation>三を、両端の空いた達四にしましょう。</translation>
    </message>
    <message>
        <source>Find a point that makes two threats at once.</source>
        <translation>二つの狙いが同時にできる点を探しましょう。</translation>
    </message>
    <message>
        <source>Make one four after another, until one comes with a second threat.</source>
        <translation>両狙いになるまで、四を続けましょう。</translation>
    </message>
    <message>
        <source>You are in danger. Start with a four, which must be answered.</source>
        <translation>危ない局面です。応手の要る四から始めましょう。</translation>
    </message>
    <message>
        <source>Your opponent has an open three. Block it where that helps you most.</source>
        <translation>相手に三があります。いちばん得になる所で止めましょう。</translation>
    </message>
    <message>
        <source>Your opponent is preparing to win. Get in the way.</source>
        <translation>相手は勝ちを狙っています。防ぎましょう。</translation>
    </message>
    <message>
        <source>Make a four, to add a stone with gain of time.</source>
        <translation>四を打って、先手で石を増やしましょう。</translation>
    </message>
    <message>
        <source>Make an open three that leads to more threats.</source>
        <translation>次の攻めにつながる三を作りましょう。</translation>
    </message>
    <message>
        <source>Make a quiet move that prepares a win by fours.</source>
        <translation>四追いを用意するミセ手を打ちましょう。</translation>
    </message>
    <message>
        <source>Take a point where your opponent could make a threat.</source>
        <translation>相手が追い手を作れる点を先に取りましょう。</translation>
    </message>
    <message>
        <source>Build up: play where several of your lines meet.</source>
        <translation>形を作りましょう。自分の線が集まる所がよい点です。</translation>
    </message>
    <message>
        <source>By move %1, shown here, nothing stops %2 from winning with %3.</source>
        <translation>図の %1 手目では、%2の %3 をもう止められません。</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>五</translation>
    </message>
    <message>
        <source>Open three</source>
        <translation>三</translation>
    </message>
    <message>
        <source>Where %1 went wrong</source>
        <translation>%1の敗因</translation>
    </message>
    <message>
        <source>The time to defend was move %2: %1 was the better end to block the open three.</source>
        <translation>受けるべきは %2 手目でした。三は %1 で止めるほうがよい手です。</translation>
    </message>
    <message>
        <source>The time to defend was move %2: %1 was the better defence.</source>
        <translation>受けるべきは %2 手目でした。%1 のほうがよい受けです。</translation>
    </message>
    <message>
        <source>Black cannot block: %1 is forbidden.</source>
        <translation>黒は止められません。%1 は禁点です。</translation>
    </message>
    <message>
        <source>Your opponent has two ways to make five. Take a move back, and stop it sooner.</source>
        <translation>相手には五になる点が二つあります。一手戻して、早めに止めましょう。</translation>
    </message>
</context>
<context>
    <name>TerminalGame</name>
    <message>
        <source>Time is up. Score: %1</source>
        <translation>時間切れです。スコア：%1</translation>
    </message>
    <message>
        <source>Time bonus: %1</source>
        <translation>タイムボーナス：%1</translation>
    </message>
    <message>
        <source>You win! The board is cleared. Score: %1</source>
        <translation>クリア！ スコア：%1</translation>
    </message>
    <message>
        <source>Combo ×%1: %2 points.</source>
        <translation>コンボ ×%1：%2 点。</translation>
    </message>
    <message>
        <source>No pair can be linked. Type “shuffle” or “undo”.</source>
        <translation>つなげられるペアがありません。「shuffle」か「undo」を入力してください。</translation>
    </message>
    <message>
        <source>No pair can be linked. Type “undo”.</source>
        <translation>つなげられるペアがありません。「undo」を入力してください。</translation>
    </message>
    <message>
        <source>This board can no longer be cleared. Type “undo” or “shuffle”.</source>
        <translation>この盤面はもうクリアできません。「undo」か「shuffle」を入力してください。</translation>
    </message>
    <message>
        <source>%1 can be linked, but there was no time to prove it safe.</source>
        <translation>%1 はつなげられますが、安全かどうかは時間内に確認できませんでした。</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>ヒント：%1</translation>
    </message>
    <message>
        <source>No shuffle of these tiles could be cleared.</source>
        <translation>この牌はどうシャッフルしてもクリアできません。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>元に戻せる操作はありません。</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>スコア %1</translation>
    </message>
    <message>
        <source>Pairs %1</source>
        <translation>残り %1 ペア</translation>
    </message>
    <message>
        <source>Hints %1</source>
        <translation>ヒント %1</translation>
    </message>
    <message>
        <source>Shuffles %1</source>
        <translation>シャッフル %1</translation>
    </message>
    <message>
        <source>Bombs %1</source>
        <translation>爆弾 %1</translation>
    </message>
    <message>
        <source>Time %1 s</source>
        <translation>残り %1 秒</translation>
    </message>
    <message>
        <source>Shift: %1</source>
        <translation>移動：%1</translation>
    </message>
    <message>
        <source>Closed edge</source>
        <translation>外周なし</translation>
    </message>
    <message>
        <source>Link two equal tiles by a path with at most two turns. Type each as row,column: 1,2 3,4</source>
        <translation>同じ牌 2 枚を、曲がり角 2 回以内の線でつなぎます。「行,列」で入力してください：1,2 3,4</translation>
    </message>
    <message>
        <source>Or type hint, shuffle, bomb ROW,COLUMN, undo or quit. The first letter is enough.</source>
        <translation>hint（ヒント）、shuffle（シャッフル）、bomb 行,列（爆弾）、undo（元に戻す）、quit（終了）も使えます。頭文字だけでもかまいません。</translation>
    </message>
    <message>
        <source>There is no tile there.</source>
        <translation>そこに牌はありません。</translation>
    </message>
    <message>
        <source>That is the same tile twice.</source>
        <translation>同じ牌を 2 回指定しています。</translation>
    </message>
    <message>
        <source>Those tiles are different.</source>
        <translation>その 2 枚は絵柄が違います。</translation>
    </message>
    <message>
        <source>No path with at most two turns joins those tiles.</source>
        <translation>その 2 枚は曲がり角 2 回以内ではつながりません。</translation>
    </message>
    <message>
        <source>You have none of those left.</source>
        <translation>そのアイテムはもう残っていません。</translation>
    </message>
    <message>
        <source>The board is clear, but the goal was missed. Score: %1</source>
        <translation>牌はすべて消えましたが、目標には届きませんでした。得点：%1</translation>
    </message>
    <message>
        <source>You win! The goal is reached. Score: %1</source>
        <translation>勝ちです！目標を達成しました。得点：%1</translation>
    </message>
    <message>
        <source>The bomb spares keys. Drop it on another tile.</source>
        <translation>爆弾で鍵は消せません。別の牌に落としてください。</translation>
    </message>
    <message>
        <source>The clocks add %1 s.</source>
        <translation>時計で %1 秒増えました。</translation>
    </message>
    <message>
        <source>Goal: every tile up to %1</source>
        <translation>目標：%1 までのすべての牌</translation>
    </message>
    <message>
        <source>* is ice, which breaks when a tile beside it goes. + is a clock. Link the keys § to open the locks ▒. ? is face down: type look ROW,COLUMN.</source>
        <translation>* は氷で、隣の牌が消えると割れます。+ は時計です。鍵 § をつなぐと錠 ▒ が開きます。? は伏せ牌で、look 行,列 で見られます。</translation>
    </message>
    <message>
        <source>A tile in ice cannot be picked. Remove one beside it first.</source>
        <translation>凍った牌は選べません。先に隣の牌を消してください。</translation>
    </message>
</context>
</TS>
