<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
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
        <source>“%1” is not a cell. Write a kind from 1 to %2, “.”, “#” or “?”, with spaces between cells.</source>
        <translation>「%1」はマスとして読めません。1〜%2 の絵柄番号、「.」「#」「?」のいずれかを空白で区切って書いてください。</translation>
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
</context>
</TS>
