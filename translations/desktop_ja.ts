<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>AnalysisDialogs</name>
    <message>
        <source>New Analysis Board</source>
        <translation>新しい検討盤</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>路数</translation>
    </message>
    <message>
        <source>Game Information</source>
        <translation>対局情報</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Play On from Here</source>
        <translation>ここから対局</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>大会</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Analysis Settings</source>
        <translation>解析の設定</translation>
    </message>
    <message>
        <source>Add Engine…</source>
        <translation>エンジンを追加…</translation>
    </message>
    <message>
        <source>Choose a Gomocup Engine</source>
        <translation>Gomocup エンジンの選択</translation>
    </message>
    <message>
        <source>Think until the position changes</source>
        <translation>局面が変わるまで考え続ける</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>Best moves</source>
        <translation>候補手の数</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>スレッド</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>An outside engine gives several moves, and leaves points out, only if it speaks Yixin’s protocol.</source>
        <translation>外部エンジンで複数の候補手や点の除外を使うには、Yixin プロトコルへの対応が必要です。</translation>
    </message>
</context>
<context>
    <name>BattleRows</name>
    <message>
        <source>Rivals</source>
        <translation>相手の人数</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>A different one each time</source>
        <translation>毎回おまかせ</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>With items</source>
        <translation>アイテムあり</translation>
    </message>
    <message>
        <source>In two teams (with 3 or 5 rivals)</source>
        <translation>二チームに分かれる（相手が 3 人か 5 人のとき）</translation>
    </message>
</context>
<context>
    <name>BattleText</name>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>シャッフル</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>爆弾</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>盾</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>鏡</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>おじゃま</translation>
    </message>
    <message>
        <source>Blindfold</source>
        <translation>目隠し</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>凍結</translation>
    </message>
    <message>
        <source>Shows a pair.</source>
        <translation>一組を教えます。</translation>
    </message>
    <message>
        <source>Deals your tiles again.</source>
        <translation>自分の牌を配り直します。</translation>
    </message>
    <message>
        <source>Clears every pair in a square.</source>
        <translation>四角い範囲の組をすべて消します。</translation>
    </message>
    <message>
        <source>Stops the next attack.</source>
        <translation>次の攻撃を防ぎます。</translation>
    </message>
    <message>
        <source>Flips the board from left to right.</source>
        <translation>盤を左右に反転します。</translation>
    </message>
    <message>
        <source>Adds a pair of tiles.</source>
        <translation>牌を一組増やします。</translation>
    </message>
    <message>
        <source>Covers the faces for a few seconds.</source>
        <translation>数秒間、牌の絵を隠します。</translation>
    </message>
    <message>
        <source>Stops all moves for a few seconds.</source>
        <translation>数秒間、操作できなくします。</translation>
    </message>
    <message>
        <source>Beginners</source>
        <translation>初心者</translation>
    </message>
    <message>
        <source>Casual players</source>
        <translation>気軽な相手</translation>
    </message>
    <message>
        <source>Keen players</source>
        <translation>慣れた相手</translation>
    </message>
    <message>
        <source>Strong players</source>
        <translation>強い相手</translation>
    </message>
    <message>
        <source>Champions</source>
        <translation>チャンピオン</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1位</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2位</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3位</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4位</translation>
    </message>
    <message>
        <source>5th</source>
        <translation>5位</translation>
    </message>
    <message>
        <source>6th</source>
        <translation>6位</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>チーム %1</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>仲間</translation>
    </message>
</context>
<context>
    <name>CalendarDialog</name>
    <message>
        <source>Daily Boards</source>
        <translation>毎日の一局</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>前の月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>次の月</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
    <message>
        <source>Not cleared yet. Any day can be caught up on.</source>
        <translation>まだクリアしていません。過ぎた日もあとから遊べます。</translation>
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
        <translation>ケロ</translation>
    </message>
    <message>
        <source>Ginger</source>
        <translation>コン</translation>
    </message>
    <message>
        <source>Truffle</source>
        <translation>ブータ</translation>
    </message>
    <message>
        <source>Pip</source>
        <translation>ピヨ</translation>
    </message>
    <message>
        <source>Inky</source>
        <translation>タコハチ</translation>
    </message>
    <message>
        <source>Rory</source>
        <translation>レオ</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>ミミ</translation>
    </message>
    <message>
        <source>Waddles</source>
        <translation>ペンタ</translation>
    </message>
    <message>
        <source>Hoot</source>
        <translation>ホーホー</translation>
    </message>
    <message>
        <source>Mango</source>
        <translation>モンタ</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Analysis &amp;Board</source>
        <translation>検討盤(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;First Move</source>
        <translation>最初へ(&amp;F)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Move</source>
        <translation>前の手(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next Move</source>
        <translation>次の手(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Last Move</source>
        <translation>最後へ(&amp;L)</translation>
    </message>
    <message>
        <source>Previous Variation</source>
        <translation>前の変化</translation>
    </message>
    <message>
        <source>Next Variation</source>
        <translation>次の変化</translation>
    </message>
    <message>
        <source>Make &amp;Main Line</source>
        <translation>本譜にする(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Delete from Here</source>
        <translation>この手以降を削除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Set Up Position</source>
        <translation>局面を編集(&amp;S)</translation>
    </message>
    <message>
        <source>Set Up</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Game &amp;Information…</source>
        <translation>対局情報(&amp;I)…</translation>
    </message>
    <message>
        <source>Live &amp;Analysis</source>
        <translation>リアルタイム解析(&amp;A)</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>&amp;Play On from Here…</source>
        <translation>ここから対局(&amp;P)…</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>続きを対局</translation>
    </message>
    <message>
        <source>&amp;Level Editor</source>
        <translation>ステージエディター(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>新しいゲーム(&amp;N)…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>最初から(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Sa&amp;ve As…</source>
        <translation>名前を付けて保存(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>進める(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>ヒント(&amp;H)</translation>
    </message>
    <message>
        <source>Show S&amp;olution</source>
        <translation>解答を見る(&amp;O)</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Resi&amp;gn</source>
        <translation>投了(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>ミュート(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全画面(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Pass</source>
        <translation>パス(&amp;P)</translation>
    </message>
    <message>
        <source>Offer a &amp;Draw</source>
        <translation>引き分けを提案(&amp;D)</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>&amp;Play Gomoku</source>
        <translation>五目並べで遊ぶ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Two Players</source>
        <translation>二人で対局(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Review Game</source>
        <translation>対局を振り返る(&amp;R)</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>&amp;Copy Moves</source>
        <translation>手順をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Export Diagram…</source>
        <translation>盤面図を書き出す(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>遊び方(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Lian</source>
        <translation>Lian について(&amp;A)</translation>
    </message>
    <message>
        <source>Game &amp;History…</source>
        <translation>対局履歴(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Journey</source>
        <translation>ステージモード(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Shuffle</source>
        <translation>シャッフル(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Bomb</source>
        <translation>爆弾(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Play Link</source>
        <translation>四川省で遊ぶ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Daily Board</source>
        <translation>今日の一局(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Enter Game Code…</source>
        <translation>ゲームコードを入力(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Copy Game Code</source>
        <translation>ゲームコードをコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Host Game…</source>
        <translation>対戦を開く(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Join Game…</source>
        <translation>対戦に参加(&amp;J)…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>詰め五目(&amp;Z)</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>前の問題</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次の問題</translation>
    </message>
    <message>
        <source>S&amp;cores</source>
        <translation>成績(&amp;C)</translation>
    </message>
    <message>
        <source>Daily C&amp;alendar…</source>
        <translation>カレンダー(&amp;A)…</translation>
    </message>
    <message>
        <source>Tw&amp;o Players</source>
        <translation>ふたりで交互に(&amp;O)</translation>
    </message>
    <message>
        <source>P&amp;layers…</source>
        <translation>プレイヤー(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学ぶ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Open Problems…</source>
        <translation>問題ファイルを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>Analysis &amp;Settings…</source>
        <translation>解析の設定(&amp;S)…</translation>
    </message>
    <message>
        <source>Win by &amp;Fours (VCF)</source>
        <translation>四追い勝ち VCF(&amp;F)</translation>
    </message>
    <message>
        <source>VCF</source>
        <translation>VCF</translation>
    </message>
    <message>
        <source>&amp;Win by Threats (VCT)</source>
        <translation>追い詰め VCT(&amp;W)</translation>
    </message>
    <message>
        <source>VCT</source>
        <translation>VCT</translation>
    </message>
    <message>
        <source>Map the &amp;Defences</source>
        <translation>受けをすべて調べる(&amp;D)</translation>
    </message>
    <message>
        <source>Most &amp;Even Move</source>
        <translation>最も互角な手(&amp;E)</translation>
    </message>
    <message>
        <source>Copy Branc&amp;h</source>
        <translation>分岐をコピー(&amp;H)</translation>
    </message>
    <message>
        <source>Paste &amp;Branch</source>
        <translation>分岐を貼り付け(&amp;B)</translation>
    </message>
    <message>
        <source>Merge a Boo&amp;k…</source>
        <translation>定石ファイルを統合(&amp;K)…</translation>
    </message>
    <message>
        <source>Save as a &amp;RenLib Book…</source>
        <translation>RenLib 形式で保存(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>回転(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Mirror Left to Right</source>
        <translation>左右反転(&amp;M)</translation>
    </message>
    <message>
        <source>Mirror &amp;Top to Bottom</source>
        <translation>上下反転(&amp;T)</translation>
    </message>
    <message>
        <source>Shift &amp;Left</source>
        <translation>左へ移動(&amp;L)</translation>
    </message>
    <message>
        <source>Shift R&amp;ight</source>
        <translation>右へ移動(&amp;I)</translation>
    </message>
    <message>
        <source>Shift &amp;Up</source>
        <translation>上へ移動(&amp;U)</translation>
    </message>
    <message>
        <source>Shift &amp;Down</source>
        <translation>下へ移動(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Games in This File…</source>
        <translation>このファイルの対局(&amp;G)…</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>対局一覧</translation>
    </message>
    <message>
        <source>&amp;Previous Game</source>
        <translation>前の対局(&amp;P)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Game</source>
        <translation>次の対局(&amp;X)</translation>
    </message>
    <message>
        <source>Next &amp;Tab</source>
        <translation>次のタブ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>タブを閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>Mark a &amp;Point…</source>
        <translation>点に印を付ける(&amp;P)…</translation>
    </message>
    <message>
        <source>Se&amp;arch the Comments…</source>
        <translation>コメントを検索(&amp;A)…</translation>
    </message>
    <message>
        <source>Shie&amp;ld</source>
        <translation>盾(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Attack the Leader</source>
        <translation>首位を攻撃(&amp;A)</translation>
    </message>
    <message>
        <source>Ho&amp;me</source>
        <translation>ホーム(&amp;M)</translation>
    </message>
    <message>
        <source>Past&amp;e Moves or an Invitation</source>
        <translation>手順または招待を貼り付け(&amp;E)</translation>
    </message>
    <message>
        <source>Analyse T&amp;his Position</source>
        <translation>この局面を解析(&amp;H)</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Play Link and Gomoku.</source>
        <translation>四川省と五目並べで遊びます。</translation>
    </message>
    <message>
        <source>Go straight to a game.</source>
        <translation>すぐにゲームを始めます。</translation>
    </message>
    <message>
        <source>Use this language, this time only.</source>
        <translation>今回だけこの言語を使います。</translation>
    </message>
    <message>
        <source>Host a network game: Gomoku, or a race with --game link.</source>
        <translation>ネット対戦を開きます。五目並べ、または --game link で四川省の競争になります。</translation>
    </message>
    <message>
        <source>Host Link by turns on one board.</source>
        <translation>一つの盤で交互に取る四川省を開きます。</translation>
    </message>
    <message>
        <source>Join the network game at this address.</source>
        <translation>このアドレスのネット対戦に参加します。</translation>
    </message>
    <message>
        <source>Host on this one of the computer&apos;s addresses.</source>
        <translation>このコンピューターの、このアドレスだけで待ち受けます。</translation>
    </message>
    <message>
        <source>The port to host on or to join.</source>
        <translation>待ち受け、または接続するポート。</translation>
    </message>
    <message>
        <source>The join code to ask for or to give.</source>
        <translation>相手に求める、または相手に伝える参加コード。</translation>
    </message>
    <message>
        <source>The name that the other player sees.</source>
        <translation>相手に表示される名前。</translation>
    </message>
    <message>
        <source>--%1 takes one of these: %2</source>
        <translation>--%1 には次のいずれかを指定します：%2</translation>
    </message>
    <message>
        <source>--port takes a number from 1 to 65535.</source>
        <translation>--port には 1 から 65535 の数を指定します。</translation>
    </message>
    <message>
        <source>%1 is not an address.</source>
        <translation>%1 はアドレスではありません。</translation>
    </message>
    <message>
        <source>Give only one of these: a file, --host or --join.</source>
        <translation>ファイル、--host、--join はどれか一つだけ指定してください。</translation>
    </message>
    <message>
        <source>A file or a lian:// invitation to open.</source>
        <translation>開くファイル、または lian:// の招待。</translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message>
        <source>Stop</source>
        <translation>中止</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins in %n move(s)</source>
        <translation>
            <numerusform>%1の %n 手勝ち</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to the Record</source>
        <translation>棋譜に追加</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>Play moves for both sides, open a record, or paste moves such as h8 i9 g7.</source>
        <translation>両方の手を並べるか、棋譜を開くか、h8 i9 g7 のような手順を貼り付けてください。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>探索中…</translation>
    </message>
    <message>
        <source>No move leaves a game to play</source>
        <translation>互角になる手はありません</translation>
    </message>
    <message>
        <source>The most even move: %1</source>
        <translation>最も互角な手：%1</translation>
    </message>
    <message>
        <source>For %1 after it: %2</source>
        <translation>その後の%1の形勢：%2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>%1 for %2: none</source>
        <translation>%2に %1 はありません</translation>
    </message>
    <message>
        <source>It is proved that no run of fours wins.</source>
        <translation>四追いでは勝てないことを証明しました。</translation>
    </message>
    <message>
        <source>It is proved that no run of threes and fours wins.</source>
        <translation>三と四の連続では勝てないことを証明しました。</translation>
    </message>
    <message>
        <source>%1 for %2: not found</source>
        <translation>%2の %1 は見つかりません</translation>
    </message>
    <message>
        <source>There may still be one that is too long to find.</source>
        <translation>見つけられないほど長い手順があるかもしれません。</translation>
    </message>
    <message>
        <source>If %1 were to move:</source>
        <translation>%1の手番なら：</translation>
    </message>
    <message>
        <source>Try for %1</source>
        <translation>%1で調べる</translation>
    </message>
    <message>
        <source>No threat found</source>
        <translation>狙いは見つかりません</translation>
    </message>
    <message>
        <source>%1 has no quick forced win to defend against.</source>
        <translation>%1には受けの必要な短い追い詰めがありません。</translation>
    </message>
    <message>
        <source>%1 threatens %2.</source>
        <translation>%1の狙いは %2 です。</translation>
    </message>
    <message>
        <source>No defence</source>
        <translation>受けなし</translation>
    </message>
    <message>
        <source>Every move is proved to lose.</source>
        <translation>どの手も負けになることを証明しました。</translation>
    </message>
    <message numerus="yes">
        <source>%n defence(s)</source>
        <translation>
            <numerusform>受けは %n か所</numerusform>
        </translation>
    </message>
    <message>
        <source>Every move that is not marked is proved to lose.</source>
        <translation>印のない手はすべて負けと証明済みです。</translation>
    </message>
    <message>
        <source>The engine has stopped</source>
        <translation>エンジンが停止しました</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深さ %1</translation>
    </message>
    <message>
        <source>Add the Best Line</source>
        <translation>最善の手順を追加</translation>
    </message>
    <message>
        <source>A right click labels a point.</source>
        <translation>右クリックで点に印を付けられます。</translation>
    </message>
    <message>
        <source>The record has this position in another order or orientation too.</source>
        <translation>棋譜には、手順や向きの違う同じ局面もあります。</translation>
    </message>
    <message>
        <source>Go There</source>
        <translation>そこへ移動</translation>
    </message>
</context>
<context>
    <name>DiagramDialog</name>
    <message>
        <source>Export Diagram</source>
        <translation>図を書き出す</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>白黒</translation>
    </message>
    <message>
        <source>Move numbers</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Labels and shapes</source>
        <translation>文字と記号</translation>
    </message>
    <message>
        <source>Crop to the stones</source>
        <translation>石のある範囲だけ</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>図の説明</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
</context>
<context>
    <name>DocumentFile</name>
    <message>
        <source>Lian cannot write the format that the name “%1” stands for.</source>
        <translation>「%1」という名前が示す形式には、Lian は書き出せません。</translation>
    </message>
    <message>
        <source>There is already a file named “%1”.</source>
        <translation>「%1」という名前のファイルがすでにあります。</translation>
    </message>
    <message>
        <source>Lian cannot tell whether “%1” is still the file that was opened.</source>
        <translation>「%1」が開いたときのままかどうか、確認できません。</translation>
    </message>
    <message>
        <source>“%1” has been changed since Lian opened or saved it.</source>
        <translation>「%1」は、Lian で開いた後または保存した後に変更されています。</translation>
    </message>
    <message>
        <source>Saving over “%1” would lose some of it. %2</source>
        <translation>「%1」に上書きすると、内容の一部が失われます。%2</translation>
    </message>
</context>
<context>
    <name>Faces</name>
    <message>
        <source>east wind, south wind, west wind, north wind, red dragon, green dragon, white dragon, spring, summer, autumn, winter, plum, orchid, chrysanthemum, bamboo</source>
        <translation>東, 南, 西, 北, 中, 發, 白, 春, 夏, 秋, 冬, 梅, 蘭, 菊, 竹</translation>
    </message>
    <message>
        <source>%1 of circles, %1 of bamboo, %1 of characters</source>
        <translation>%1筒, %1索, %1萬</translation>
    </message>
    <message>
        <source>circle, triangle, square, star, heart, cross, crescent, diamond, hourglass, arrow, dome, lightning, crown, corner</source>
        <translation>丸, 三角, 四角, 星, ハート, 十字, 三日月, ひし形, 砂時計, 矢印, 半円, 稲妻, 王冠, L字</translation>
    </message>
    <message>
        <source>solid %1, hollow %1, striped %1</source>
        <translation>塗りつぶしの%1, 白抜きの%1, しま模様の%1</translation>
    </message>
    <message>
        <source>panda, frog, fox, pig, whale, chick, ladybird, butterfly, octopus, lion, rabbit, turtle, penguin, owl, cow, unicorn, crab, bee, monkey, elephant, fish, hen, snail, zebra, cat, koala, parrot, snake, giraffe, dog, bat, dolphin, hedgehog, peacock, horse, caterpillar, camel, tiger, swan, sheep, duck, dinosaur, bear, mouse, dragon, lobster, pufferfish, shark, crocodile, ant, squid, shell, eagle, gorilla</source>
        <translation>パンダ, カエル, キツネ, ブタ, クジラ, ヒヨコ, テントウムシ, チョウ, タコ, ライオン, ウサギ, カメ, ペンギン, フクロウ, ウシ, ユニコーン, カニ, ミツバチ, サル, ゾウ, 熱帯魚, ニワトリ, カタツムリ, シマウマ, ネコ, コアラ, オウム, ヘビ, キリン, イヌ, コウモリ, イルカ, ハリネズミ, クジャク, ウマ, イモムシ, ラクダ, トラ, ハクチョウ, ヒツジ, カモ, 恐竜, クマ, ネズミ, 竜, ロブスター, フグ, サメ, ワニ, アリ, イカ, 巻き貝, ワシ, ゴリラ</translation>
    </message>
    <message>
        <source>apple, banana, grapes, watermelon, carrot, broccoli, doughnut, hamburger, rice ball, strawberry, pineapple, aubergine, pizza, ice cream, kiwi, mushroom, corn, cherries, cheese, lollipop, avocado, sushi, chips, pretzel, fried egg, chocolate, peach, noodles, dango, coconut, drumstick, cake, lemon, hot dog, tea, dumpling, prawn, croissant, cupcake, taco, peanuts, popcorn, orange, cucumber, sweet, lunch box, milk, honey, steak, sweet potato, mooncake, shaved ice</source>
        <translation>リンゴ, バナナ, ブドウ, スイカ, ニンジン, ブロッコリー, ドーナツ, ハンバーガー, おにぎり, イチゴ, パイナップル, ナス, ピザ, ソフトクリーム, キウイ, キノコ, トウモロコシ, サクランボ, チーズ, キャンディ, アボカド, 寿司, フライドポテト, プレッツェル, 目玉焼き, チョコレート, モモ, ラーメン, 団子, ココナッツ, チキン, ケーキ, レモン, ホットドッグ, お茶, 餃子, エビフライ, クロワッサン, カップケーキ, タコス, ピーナッツ, ポップコーン, みかん, きゅうり, あめ, 弁当, 牛乳, はちみつ, ステーキ, 焼きいも, 月餅, かき氷</translation>
    </message>
    <message>
        <source>balloon, teddy bear, present, paints, guitar, drum, trumpet, piano, die, jigsaw, dartboard, bowling, basketball, football, tennis, table tennis, trophy, crown, gem, bell, bow, top hat, glasses, satchel, books, key, light bulb, alarm clock, camera, game pad, robot, ghost, pumpkin, fir tree, snowman, lantern, red envelope, magnet, telescope, microphone, socks, shoe, rainbow, sunflower, cactus, clover, moon, star</source>
        <translation>風船, テディベア, プレゼント, パレット, ギター, 太鼓, トランペット, ピアノ, さいころ, パズル, 的, ボウリング, バスケットボール, サッカーボール, テニス, 卓球, トロフィー, 王冠, 宝石, ベル, リボン, シルクハット, めがね, ランドセル, 本, 鍵, 電球, 目覚まし時計, カメラ, コントローラー, ロボット, おばけ, かぼちゃ, ツリー, 雪だるま, 提灯, お年玉袋, 磁石, 望遠鏡, マイク, 靴下, 靴, 虹, ひまわり, サボテン, クローバー, 月, 星</translation>
    </message>
    <message>
        <source>car, taxi, bus, police car, ambulance, fire engine, tractor, bicycle, moped, steam engine, fast train, tram, helicopter, rocket, flying saucer, sailing boat, speedboat, ship, canoe, anchor, traffic lights, road works, fuel pump, tower, statue, castle, Japanese castle, big wheel, roller coaster, merry-go-round, circus, fountain, tent, volcano, mountain, palm, house, school, bridge, globe, compass, suitcase, ticket, stone head, scooter, lorry, cable car, wave</source>
        <translation>自動車, タクシー, バス, パトカー, 救急車, 消防車, トラクター, 自転車, スクーター, 蒸気機関車, 新幹線, 路面電車, ヘリコプター, ロケット, 円盤, ヨット, モーターボート, 船, カヌー, いかり, 信号, 工事中, 給油所, タワー, 自由の女神, 西洋の城, 日本の城, 観覧車, ジェットコースター, メリーゴーラウンド, サーカス, 噴水, テント, 火山, 富士山, ヤシの木, 家, 学校, 橋, 地球, 方位磁石, スーツケース, 切符, モアイ, キックボード, トラック, ロープウェイ, 波</translation>
    </message>
</context>
<context>
    <name>FileLock</name>
    <message>
        <source>another copy of Lian is using the file</source>
        <translation>別の Lian がファイルを使用中です</translation>
    </message>
</context>
<context>
    <name>GomokuDisplay</name>
    <message>
        <source>Gomoku board</source>
        <translation>五目並べの盤</translation>
    </message>
</context>
<context>
    <name>GomokuText</name>
    <message>
        <source>pass</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>仮先</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>仮後</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1の番</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1の勝ち</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>%1 made five in a row.</source>
        <translation>%1が五連を作りました。</translation>
    </message>
    <message>
        <source>Black played on a forbidden point.</source>
        <translation>黒が禁手を打ちました。</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1が投了しました。</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1の時間切れです。</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>満局です。</translation>
    </message>
    <message>
        <source>Both sides passed.</source>
        <translation>両者がパスしました。</translation>
    </message>
    <message>
        <source>%1 passed.</source>
        <translation>%1がパスしました。</translation>
    </message>
    <message>
        <source>The first player took %1.</source>
        <translation>仮先は%1を選びました。</translation>
    </message>
    <message>
        <source>The second player took %1.</source>
        <translation>仮後は%1を選びました。</translation>
    </message>
    <message>
        <source>The second player adds two stones.</source>
        <translation>仮後が二子を追加します。</translation>
    </message>
    <message>
        <source>Hint: play %1.</source>
        <translation>ヒント：%1 に打ちましょう。</translation>
    </message>
    <message>
        <source>Hint: take %1.</source>
        <translation>ヒント：%1を選びましょう。</translation>
    </message>
    <message>
        <source>Hint: add two stones.</source>
        <translation>ヒント：二子を追加しましょう。</translation>
    </message>
    <message>
        <source>Hint: pass.</source>
        <translation>ヒント：パスしましょう。</translation>
    </message>
    <message>
        <source>Black may not play there: it makes an overline, six or more in a row.</source>
        <translation>長連の禁手です。黒は六つ以上並べられません。</translation>
    </message>
    <message>
        <source>Black may not play there: it makes two fours at once.</source>
        <translation>四四の禁手です。黒は四を同時に二つ作れません。</translation>
    </message>
    <message>
        <source>Black may not play there: it makes two open threes at once.</source>
        <translation>三三の禁手です。黒は活三を同時に二つ作れません。</translation>
    </message>
    <message>
        <source>%1&apos;s line is longer than five. Under this rule only exactly five win.</source>
        <translation>%1は長連です。このルールではちょうど五つで勝ちになります。</translation>
    </message>
    <message>
        <source>%1&apos;s five is blocked at both ends, so it does not win in Caro.</source>
        <translation>%1の五連は両端が止められているため、カロでは勝ちになりません。</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>合意により引き分けです。</translation>
    </message>
    <message>
        <source>Black will offer fifth moves.</source>
        <translation>黒が五手目を提示します。</translation>
    </message>
    <message>
        <source>Fifth moves declared: %1.</source>
        <translation>題数：%1。</translation>
    </message>
    <message>
        <source>Black offers %1.</source>
        <translation>黒が %1 を提示しました。</translation>
    </message>
    <message>
        <source>Hint: offer fifth moves.</source>
        <translation>ヒント：五手目を提示しましょう。</translation>
    </message>
    <message>
        <source>Hint: declare %1.</source>
        <translation>ヒント：%1 題を宣言しましょう。</translation>
    </message>
    <message>
        <source>Hint: offer %1.</source>
        <translation>ヒント：%1 を提示しましょう。</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Game History</source>
        <translation>対局履歴</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>この対局を削除しますか？</translation>
    </message>
    <message>
        <source>It will be gone from the history for good.</source>
        <translation>履歴から完全に削除されます。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Every game of Gomoku that you finish will be here.</source>
        <translation>終局した五目並べの対局は、すべてここに残ります。</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>補助あり</translation>
    </message>
</context>
<context>
    <name>LearnText</name>
    <message>
        <source>Daily Puzzle</source>
        <translation>今日の一問</translation>
    </message>
    <message>
        <source>Second Chances</source>
        <translation>復習</translation>
    </message>
    <message>
        <source>Retry My Mistakes</source>
        <translation>ミスの復習</translation>
    </message>
    <message>
        <source>Puzzles: %1</source>
        <translation>問題：%1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>詰め五目</translation>
    </message>
    <message numerus="yes">
        <source>A lesson of %n step(s), played on the board.</source>
        <translation>
            <numerusform>盤上で学ぶ、%n ステップのレッスンです。</numerusform>
        </translation>
    </message>
    <message>
        <source>One a day keeps your streak going.</source>
        <translation>一日一問で連続記録が続きます。</translation>
    </message>
    <message numerus="yes">
        <source>%n position(s) that you got wrong before.</source>
        <translation>
            <numerusform>以前まちがえた %n 問です。</numerusform>
        </translation>
    </message>
    <message>
        <source>This theme gives you the most trouble.</source>
        <translation>いちばん苦手なテーマです。</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) near your rating.</source>
        <translation>
            <numerusform>あなたの実力に合った %n 問です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>ステップ %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 手目</translation>
    </message>
    <message>
        <source>Problem %1</source>
        <translation>第 %1 問</translation>
    </message>
    <message>
        <source>Win in %1</source>
        <translation>%1 手勝ち</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>受け</translation>
    </message>
    <message>
        <source>You are %1</source>
        <translation>あなたは%1です</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins in %n move(s)</source>
        <translation>
            <numerusform>%1の %n 手勝ち</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 must defend</source>
        <translation>%1の受け番です</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>Your four was blocked, and the threat is still there.</source>
        <translation>四は止められ、相手の狙いは残っています。</translation>
    </message>
    <message>
        <source>Good. Keep going until you have five.</source>
        <translation>その調子。五ができるまで続けましょう。</translation>
    </message>
    <message>
        <source>Good: %1. Keep going until you have five.</source>
        <translation>%1、いい手です。五ができるまで続けましょう。</translation>
    </message>
    <message>
        <source>Keep making threats until you have five. Any way that wins will do.</source>
        <translation>五連ができるまで攻め続けてください。勝てる手順ならどれでも正解です。</translation>
    </message>
    <message>
        <source>%1 threatens to win. Find a move that holds.</source>
        <translation>%1に勝ちの狙いがあります。受かる手を探しましょう。</translation>
    </message>
    <message>
        <source>Find a better move.</source>
        <translation>もっとよい手を探しましょう。</translation>
    </message>
    <message>
        <source>In the game it was %1.</source>
        <translation>実戦は %1 でした。</translation>
    </message>
    <message>
        <source>%1 is not good enough.</source>
        <translation>%1 では不十分です。</translation>
    </message>
    <message>
        <source>%1 is allowed. Look for the point that is not.</source>
        <translation>%1 は打てます。打てない点を探しましょう。</translation>
    </message>
    <message>
        <source>%1 does not make %2.</source>
        <translation>%1 では%2になりません。</translation>
    </message>
    <message>
        <source>%1 loses.</source>
        <translation>%1 は負けになります。</translation>
    </message>
    <message>
        <source>The idea: %1</source>
        <translation>ポイント：%1</translation>
    </message>
    <message>
        <source>Black could not block, as %1 is forbidden. Now make five.</source>
        <translation>%1 は禁点なので黒は止められません。五を作りましょう。</translation>
    </message>
    <message>
        <source>After %1 the solver finds no forced win.</source>
        <translation>%1 のあとでは必勝手順が見つかりません。</translation>
    </message>
</context>
<context>
    <name>LevelOptionsModel</name>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>スライド</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>外周</translation>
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
        <translation>時間</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Shuffles</source>
        <translation>シャッフル</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>爆弾</translation>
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
            <numerusform>変化 %n</numerusform>
        </translation>
    </message>
    <message>
        <source>note</source>
        <translation>コメント</translation>
    </message>
</context>
<context>
    <name>LinkDisplay</name>
    <message>
        <source>Link board</source>
        <translation>四川省の盤</translation>
    </message>
</context>
<context>
    <name>LinkMessages</name>
    <message>
        <source>Back to the Editor</source>
        <translation>エディターに戻る</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>シャッフル</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>一手戻す</translation>
    </message>
    <message>
        <source>Back to a Winnable Board</source>
        <translation>解ける局面まで戻す</translation>
    </message>
    <message>
        <source>Use a Bomb</source>
        <translation>爆弾を使う</translation>
    </message>
    <message>
        <source>Choose a target</source>
        <translation>狙う牌を選択</translation>
    </message>
    <message>
        <source>Shuffling…</source>
        <translation>シャッフル中…</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Link the marked tiles, at row %1, column %2 and row %3, column %4. The board can still be cleared after that.</source>
        <translation>印の付いた牌（%1 行 %2 列と %3 行 %4 列）を取りましょう。その後もクリアできます。</translation>
    </message>
    <message>
        <source>Showing the solution</source>
        <translation>解答を再生中</translation>
    </message>
    <message>
        <source>Stop and Play On</source>
        <translation>止めて自分で続ける</translation>
    </message>
    <message>
        <source>This board is lost</source>
        <translation>この局面は解けません</translation>
    </message>
    <message>
        <source>Some pairs can be linked, but no order clears it.</source>
        <translation>まだ取れる牌はありますが、どの順番でもクリアできません。</translation>
    </message>
    <message>
        <source>Too hard to tell</source>
        <translation>判定できません</translation>
    </message>
    <message>
        <source>Lian could not work out in time whether this board can be cleared. No hint was spent.</source>
        <translation>クリアできるかどうか、時間内に判定できませんでした。ヒントは消費していません。</translation>
    </message>
    <message>
        <source>No shuffle helps</source>
        <translation>シャッフルしても解けません</translation>
    </message>
    <message>
        <source>The walls leave no way to clear these tiles.</source>
        <translation>壁があるため、残りの牌は取り切れません。</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>手詰まり</translation>
    </message>
    <message>
        <source>No two tiles can be linked.</source>
        <translation>つなげられる牌がありません。</translation>
    </message>
    <message>
        <source>Click two equal tiles. They go if a line with at most two turns can join them through empty space.</source>
        <translation>同じ牌を二つクリックします。空きマスを通り、曲がるのが 2 回以内の線で結べれば取れます。</translation>
    </message>
    <message>
        <source>One star for clearing the board, one for using no hint or undo, and one for finishing within %1.</source>
        <translation>クリアで星一つ、ヒントも一手戻しも使わなければもう一つ、%1 以内ならさらに一つ。</translation>
    </message>
    <message>
        <source>Quick pairs build a combo. Right-click a tile to see its twins.</source>
        <translation>素早く取るとコンボになります。牌を右クリックすると同じ牌が光ります。</translation>
    </message>
    <message>
        <source>The red tiles will go. Esc cancels.</source>
        <translation>赤い牌が消えます。Esc で取り消せます。</translation>
    </message>
    <message>
        <source>Click two equal tiles to link them.</source>
        <translation>同じ牌を 2 枚クリックしてつなげましょう。</translation>
    </message>
    <message>
        <source>The path may turn a corner.</source>
        <translation>線は途中で曲がれます。</translation>
    </message>
    <message>
        <source>It may turn twice, even round the outside, but no more.</source>
        <translation>曲がれるのは 2 回まで。外側も通れます。</translation>
    </message>
    <message>
        <source>Now clear the rest. Quick pairs build a combo!</source>
        <translation>残りも全部消しましょう。素早く取るとコンボ！</translation>
    </message>
    <message>
        <source>Spend a Life to Shuffle</source>
        <translation>ライフを使ってシャッフル</translation>
    </message>
    <message>
        <source>A life is spent on a shuffle</source>
        <translation>ライフを一つ使ってシャッフルしました</translation>
    </message>
    <message>
        <source>Lives left: %1</source>
        <translation>残りライフ：%1</translation>
    </message>
    <message>
        <source>This board cannot be cleared</source>
        <translation>この盤はもう全部は消せません</translation>
    </message>
    <message>
        <source>The goal may still be within reach.</source>
        <translation>目標にはまだ届くかもしれません。</translation>
    </message>
    <message>
        <source>Your goal: %1</source>
        <translation>目標：%1</translation>
    </message>
    <message>
        <source>A dead end costs a life. There is no undo.</source>
        <translation>手詰まりになるとライフが減ります。元には戻せません。</translation>
    </message>
    <message>
        <source>Too few pairs are left for the combo</source>
        <translation>コンボに必要な組が残っていません</translation>
    </message>
</context>
<context>
    <name>LinkResults</name>
    <message>
        <source>Pairs</source>
        <translation>ペア</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>コンボ</translation>
    </message>
    <message>
        <source>Time bonus</source>
        <translation>タイムボーナス</translation>
    </message>
    <message>
        <source>Assisted by a hint or an undo.</source>
        <translation>ヒントまたは一手戻しを使いました。</translation>
    </message>
    <message>
        <source>Cleared in %1</source>
        <translation>タイム %1</translation>
    </message>
    <message>
        <source>Your best score yet!</source>
        <translation>自己ベスト更新！</translation>
    </message>
    <message>
        <source>Unlocked: %1</source>
        <translation>解放：%1</translation>
    </message>
    <message>
        <source>Journey complete!</source>
        <translation>全ステージクリア！</translation>
    </message>
    <message>
        <source>Board cleared!</source>
        <translation>クリア！</translation>
    </message>
    <message>
        <source>One more star: use no hint or undo.</source>
        <translation>ヒントも「元に戻す」も使わなければ星がもう 1 つ。</translation>
    </message>
    <message>
        <source>One more star: finish within %1. You took %2.</source>
        <translation>%1 以内なら星がもう 1 つ。今回は %2 でした。</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>次のステージ</translation>
    </message>
    <message>
        <source>Use It Now</source>
        <translation>今すぐ使う</translation>
    </message>
    <message>
        <source>Replay Level</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>That is the solution</source>
        <translation>以上が解答です</translation>
    </message>
    <message>
        <source>No score is kept for it.</source>
        <translation>スコアは記録されません。</translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>あと少し！</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>時間切れ</translation>
    </message>
    <message numerus="yes">
        <source>Time ran out with %n pair(s) to go.</source>
        <translation>
            <numerusform>あと %n ペアで時間切れでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Skip Level</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>This Board Again</source>
        <translation>同じ盤面で再挑戦</translation>
    </message>
    <message>
        <source>Level Map</source>
        <translation>ステージマップ</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>カレンダー</translation>
    </message>
    <message>
        <source>Back to the Editor</source>
        <translation>エディターに戻る</translation>
    </message>
    <message>
        <source>A New Board</source>
        <translation>新しい盤面</translation>
    </message>
    <message>
        <source>Chapter complete!</source>
        <translation>章クリア！</translation>
    </message>
    <message>
        <source>In Use</source>
        <translation>使用中</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) left</source>
        <translation>
            <numerusform>残り %n 組</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier boards</source>
        <translation>これまでの面</translation>
    </message>
    <message>
        <source>One more life, and one more hint</source>
        <translation>ライフとヒントが一つずつ増えました</translation>
    </message>
    <message>
        <source>Board %1 cleared!</source>
        <translation>第 %1 面クリア！</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>次：%1</translation>
    </message>
    <message>
        <source>Next Board</source>
        <translation>次の面へ</translation>
    </message>
    <message>
        <source>Take a Break</source>
        <translation>ひと休み</translation>
    </message>
    <message>
        <source>The marathon is over</source>
        <translation>マラソン終了</translation>
    </message>
    <message>
        <source>A dead end, and no life left.</source>
        <translation>手詰まりで、ライフも残っていません。</translation>
    </message>
    <message>
        <source>Run Again</source>
        <translation>もう一度走る</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>目標達成！</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>あと少し</translation>
    </message>
    <message>
        <source>The board is clear, but the goal was a combo of %1. Spot several pairs before you begin.</source>
        <translation>牌は消えましたが、目標は %1 コンボでした。何組か見つけてから始めましょう。</translation>
    </message>
    <message>
        <source>Round again, with less time</source>
        <translation>次の周は、もっと短い時間で</translation>
    </message>
    <message>
        <source>All eleven boards cleared!</source>
        <translation>全11面クリア！</translation>
    </message>
    <message>
        <source>Boards cleared: %1</source>
        <translation>クリアした面：%1</translation>
    </message>
</context>
<context>
    <name>LinkTitles</name>
    <message>
        <source>Daily board</source>
        <translation>今日の一局</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>テストプレイ</translation>
    </message>
    <message>
        <source>Shift: %1</source>
        <translation>スライド：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n kind(s)</source>
        <translation>
            <numerusform>%n 種類</numerusform>
        </translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>ステージ %1</translation>
    </message>
    <message>
        <source>Two by turns</source>
        <translation>ふたりで交互に</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n 日連続</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n 点</numerusform>
        </translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>補助あり</translation>
    </message>
    <message>
        <source>Game code %1</source>
        <translation>ゲームコード %1</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>第 %1 面</translation>
    </message>
</context>
<context>
    <name>LowTimeWarning</name>
    <message>
        <source>Time is running out.</source>
        <translation>残り時間がわずかです。</translation>
    </message>
</context>
<context>
    <name>MenuTable</name>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>最近使ったファイル(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>操作(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Link</source>
        <translation>四川省(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Tiles</source>
        <translation>牌の絵柄(&amp;T)</translation>
    </message>
    <message>
        <source>Show &amp;Whether the Board Can Be Cleared</source>
        <translation>クリアできるかを表示(&amp;W)</translation>
    </message>
    <message>
        <source>G&amp;omoku</source>
        <translation>五目並べ(&amp;O)</translation>
    </message>
    <message>
        <source>Boa&amp;rd</source>
        <translation>盤(&amp;R)</translation>
    </message>
    <message>
        <source>Show &amp;Move Numbers</source>
        <translation>手順番号を表示(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Confirm Moves by a Second Click</source>
        <translation>二度クリックで着手を確定(&amp;C)</translation>
    </message>
    <message>
        <source>A&amp;nalysis</source>
        <translation>検討(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>設定(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>配色(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>アニメーション(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>音量(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Scenery</source>
        <translation>風景(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Gentle Mode</source>
        <translation>ゆったりモード(&amp;G)</translation>
    </message>
    <message>
        <source>Mu&amp;sic</source>
        <translation>音楽(&amp;S)</translation>
    </message>
    <message>
        <source>Co&amp;ach</source>
        <translation>コーチ(&amp;A)</translation>
    </message>
    <message>
        <source>Coach &amp;Draws Threes and Fours</source>
        <translation>コーチが三と四を表示(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>棋譜(&amp;R)</translation>
    </message>
    <message>
        <source>Turn and Shi&amp;ft</source>
        <translation>回転と平行移動(&amp;F)</translation>
    </message>
    <message>
        <source>Go T&amp;o</source>
        <translation>移動(&amp;O)</translation>
    </message>
</context>
<context>
    <name>NetworkText</name>
    <message>
        <source>Link race</source>
        <translation>四川省（競争）</translation>
    </message>
    <message>
        <source>Link by turns</source>
        <translation>四川省（交互）</translation>
    </message>
    <message>
        <source>Your opponent</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>You go first.</source>
        <translation>あなたが先手です。</translation>
    </message>
    <message>
        <source>You go second.</source>
        <translation>あなたは後手です。</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>時間無制限</translation>
    </message>
    <message>
        <source>%1 min each, plus %2 s a move</source>
        <translation>持ち時間 %1 分、一手ごとに %2 秒加算</translation>
    </message>
    <message>
        <source>Take-backs: %1</source>
        <translation>待った：%1</translation>
    </message>
    <message>
        <source>You each get the same deal. The first to clear it wins, or whoever has fewer pairs left when the time is up.</source>
        <translation>二人とも同じ配牌です。先にクリアした方、時間切れなら残りの少ない方が勝ちです。</translation>
    </message>
    <message>
        <source>You take turns on one board. The sooner you link a pair, the more it scores, and the higher score wins.</source>
        <translation>一つの盤で交互に取ります。早く取るほど高得点で、合計点の高い方が勝ちです。</translation>
    </message>
    <message>
        <source>The other computer has a newer version of Lian. Update yours to play.</source>
        <translation>相手の Lian の方が新しいバージョンです。こちらを更新してください。</translation>
    </message>
    <message>
        <source>The other computer has an older version of Lian, and needs to update.</source>
        <translation>相手の Lian は古いバージョンです。相手側で更新が必要です。</translation>
    </message>
    <message>
        <source>That is not the join code. It is on the host&apos;s screen.</source>
        <translation>参加コードが違います。コードはホストの画面に表示されています。</translation>
    </message>
    <message>
        <source>The host has had too many wrong codes. Wait ten seconds, and try again.</source>
        <translation>誤ったコードが続いています。10 秒待ってからやり直してください。</translation>
    </message>
    <message>
        <source>The connection was closed after a message that made no sense. Is it Lian at the other end?</source>
        <translation>解釈できないメッセージがあったため切断しました。相手は Lian ですか？</translation>
    </message>
    <message>
        <source>The connection was closed after far too many messages.</source>
        <translation>メッセージが多すぎるため切断しました。</translation>
    </message>
    <message>
        <source>The connection was closed after a move that was illegal or out of turn.</source>
        <translation>不正な手、または手番でない手があったため切断しました。</translation>
    </message>
    <message>
        <source>Nobody answers at %1. Check the address, that the other player has chosen Host Game, and that their firewall lets Lian through.</source>
        <translation>%1 から応答がありません。アドレスが正しいか、相手が「対戦を開く」を選んだか、相手のファイアウォールが Lian を許可しているかを確認してください。</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>接続が切れました。</translation>
    </message>
    <message>
        <source>That port is in use. Close the other copy of Lian that is hosting, or choose another port.</source>
        <translation>そのポートは使用中です。対戦を開いている別の Lian を閉じるか、別のポートを選んでください。</translation>
    </message>
    <message>
        <source>Lian cannot listen there (%1). Try a port above 1024, and an address that is this computer&apos;s own.</source>
        <translation>そこでは待ち受けできません（%1）。1024 より大きいポートと、このコンピューター自身のアドレスを指定してください。</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%2 との%1</translation>
    </message>
    <message>
        <source>%1 did not come back.</source>
        <translation>%1 は戻りませんでした。</translation>
    </message>
    <message>
        <source>No encrypted connection could be made. The other computer may have an older version of Lian, and need to update.</source>
        <translation>暗号化された接続ができませんでした。相手の Lian が古く、更新が必要かもしれません。</translation>
    </message>
    <message>
        <source>The computer that answers is not hosting the game that you were invited to. Nothing was sent to it. Ask for a new invitation.</source>
        <translation>応答したコンピューターは、招待された対局のホストではありません。何も送信していません。新しい招待をもらってください。</translation>
    </message>
    <message>
        <source>Lian has no usable key to encrypt the game with. Either OpenSSL is missing, or the saved game is damaged.</source>
        <translation>対局の暗号化に使える鍵がありません。OpenSSL がないか、保存された対局が壊れています。</translation>
    </message>
    <message>
        <source>Link battle</source>
        <translation>四川省（バトル）</translation>
    </message>
    <message>
        <source>With items</source>
        <translation>アイテムあり</translation>
    </message>
    <message>
        <source>With items, but no attacks</source>
        <translation>アイテムあり、攻撃なし</translation>
    </message>
    <message>
        <source>In two teams</source>
        <translation>2チーム戦</translation>
    </message>
    <message>
        <source>No items</source>
        <translation>アイテムなし</translation>
    </message>
    <message>
        <source>All get the same deal, and the first to clear it wins. Computers (%1) take the seats that stay empty.</source>
        <translation>全員が同じ配牌で、先に消し終えた人の勝ちです。空席にはコンピューター（%1）が入ります。</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>観戦中です。</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>こんにちは！</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>よろしくお願いします！</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>お見事！</translation>
    </message>
    <message>
        <source>One moment, please.</source>
        <translation>少し待ってください。</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>しまった！</translation>
    </message>
    <message>
        <source>One more game?</source>
        <translation>もう一局どうですか？</translation>
    </message>
    <message>
        <source>Thanks for the game!</source>
        <translation>ありがとうございました！</translation>
    </message>
    <message>
        <source>Goodbye!</source>
        <translation>さようなら！</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>ホストが部屋を閉じました。</translation>
    </message>
    <message>
        <source>The room has closed, or its invitation has changed. Ask for a new one.</source>
        <translation>部屋が閉じられたか、招待が変わりました。新しい招待をもらってください。</translation>
    </message>
    <message>
        <source>That room is full.</source>
        <translation>その部屋は満員です。</translation>
    </message>
    <message>
        <source>The other computer has too many players or rooms, in all or from your network. Try again later.</source>
        <translation>接続先のプレイヤーか部屋が、全体で、またはあなたのネットワークから多すぎます。後でやり直してください。</translation>
    </message>
    <message>
        <source>That is a player&apos;s computer, and not a server.</source>
        <translation>それはプレイヤーのコンピューターで、サーバーではありません。</translation>
    </message>
    <message>
        <source>The room&apos;s owner has removed you.</source>
        <translation>部屋のオーナーがあなたを退室させました。</translation>
    </message>
    <message>
        <source>The server at %1 does not answer.</source>
        <translation>サーバー %1 が応答しません。</translation>
    </message>
    <message>
        <source>This computer does not trust the certificate of %1, so nothing was sent to it. If the server made its own, its address must end in # and a fingerprint.</source>
        <translation>このコンピューターは %1 の証明書を信頼していないため、何も送信していません。サーバーが自分で作った証明書なら、アドレスの末尾に # とフィンガープリントが必要です。</translation>
    </message>
    <message>
        <source>The computer at %1 is not the server that this address or invitation names, so nothing was sent to it. Ask for a new one.</source>
        <translation>%1 のコンピューターは、このアドレスや招待が示すサーバーではないため、何も送信していません。新しいものをもらってください。</translation>
    </message>
</context>
<context>
    <name>OpeningText</name>
    <message>
        <source>Free</source>
        <translation>自由打ち</translation>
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
        <translation>プロ</translation>
    </message>
    <message>
        <source>Long Pro</source>
        <translation>ロングプロ</translation>
    </message>
    <message>
        <source>RIF</source>
        <translation>RIF（二題打ち）</translation>
    </message>
    <message>
        <source>Yamaguchi</source>
        <translation>題数指定打ち（山口）</translation>
    </message>
    <message>
        <source>Soosyrv-8</source>
        <translation>四珠交替打ち（Soosyrv-8）</translation>
    </message>
    <message>
        <source>Taraguchi-10</source>
        <translation>五珠交替打ち（Taraguchi-10）</translation>
    </message>
    <message>
        <source>Black simply begins, which is an advantage.</source>
        <translation>黒がそのまま打ち始めるので、黒が有利です。</translation>
    </message>
    <message>
        <source>One player places a stone, and the other chooses a colour.</source>
        <translation>一方が一石を置き、もう一方が色を選びます。</translation>
    </message>
    <message>
        <source>One player places three stones. The other chooses a colour, or adds two.</source>
        <translation>一方が三石を置き、もう一方は色を選ぶか、二石を加えます。</translation>
    </message>
    <message>
        <source>Black’s second stone goes outside the central 5×5.</source>
        <translation>黒の二つ目の石は中央 5×5 の外に打ちます。</translation>
    </message>
    <message>
        <source>Black’s second stone goes outside the central 7×7.</source>
        <translation>黒の二つ目の石は中央 7×7 の外に打ちます。</translation>
    </message>
    <message>
        <source>Renju. After three stones White may swap, and Black offers two fifth moves.</source>
        <translation>連珠。三手目の後に白は交替でき、黒は五手目を二題提示します。</translation>
    </message>
    <message>
        <source>Renju. As RIF, but Black declares how many fifth moves there will be.</source>
        <translation>連珠。RIF と同様ですが、黒が題数を宣言します。</translation>
    </message>
    <message>
        <source>Renju. Each side may swap once, and there are up to eight fifth moves.</source>
        <translation>連珠。双方が一度ずつ交替でき、題数は八までです。</translation>
    </message>
    <message>
        <source>Renju. A swap is possible after each of five stones, or Black offers ten fifth moves.</source>
        <translation>連珠。五手目まで一手ごとに交替できます。黒が五手目を十題提示する道もあります。</translation>
    </message>
    <message>
        <source>Kansei</source>
        <translation>寒星</translation>
    </message>
    <message>
        <source>Keigetsu</source>
        <translation>渓月</translation>
    </message>
    <message>
        <source>Sosei</source>
        <translation>疎星</translation>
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
        <translation>遊星</translation>
    </message>
    <message>
        <source>Chosei</source>
        <translation>長星</translation>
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
        <translation>%1の選択</translation>
    </message>
    <message>
        <source>%1 to declare</source>
        <translation>%1が題数を宣言</translation>
    </message>
    <message>
        <source>%1 to offer</source>
        <translation>%1が提示</translation>
    </message>
    <message>
        <source>%1 to pick</source>
        <translation>%1が選択</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1の番</translation>
    </message>
    <message>
        <source>How many fifth moves must Black offer? White keeps the one that is worst for Black, so more is better for White. Your opponent then chooses a colour.</source>
        <translation>黒は五手目を何題提示しますか？白は黒に最も不利な手を残すので、多いほど白が有利です。その後、相手が色を選びます。</translation>
    </message>
    <message>
        <source>Click offer %1 of %2 for Black’s fifth stone. White keeps one, so they should all be good. No two may be symmetric.</source>
        <translation>黒の五手目の候補をクリックしてください（%2 題中 %1 題目）。白が一つを残すので、どれも良い手にしましょう。対称な手は提示できません。</translation>
    </message>
    <message>
        <source>Click the lettered point that is worst for Black. Black’s fifth stone goes there, and then it is your move.</source>
        <translation>文字の付いた点のうち、黒に最も不利なものをクリックしてください。そこが黒の五手目になり、次はあなたの番です。</translation>
    </message>
    <message>
        <source>Place stone %1, a black one.</source>
        <translation>%1 手目（黒石）を置いてください。</translation>
    </message>
    <message>
        <source>Place stone %1, a white one.</source>
        <translation>%1 手目（白石）を置いてください。</translation>
    </message>
    <message>
        <source>It goes in the centre.</source>
        <translation>天元に打ちます。</translation>
    </message>
    <message>
        <source>It goes outside the central %1×%1.</source>
        <translation>中央 %1×%1 の外に打ちます。</translation>
    </message>
    <message>
        <source>It goes in the central %1×%1.</source>
        <translation>中央 %1×%1 の中に打ちます。</translation>
    </message>
    <message>
        <source>After stone %1 your opponent may take either colour, so keep it fair.</source>
        <translation>%1 手目の後、相手はどちらの色も選べます。互角にしておきましょう。</translation>
    </message>
    <message>
        <source>Keep your colour, or swap.</source>
        <translation>今の色のままにするか、交替します。</translation>
    </message>
    <message>
        <source>%1 places the next stone.</source>
        <translation>次の石は%1が打ちます。</translation>
    </message>
    <message numerus="yes">
        <source>Black will offer %n fifth move(s), and White will pick.</source>
        <translation>
            <numerusform>黒が五手目を %n 題提示し、白が選びます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Or stay Black for good, and offer %1 fifth moves for White to pick from.</source>
        <translation>黒に決めて五手目を %1 題提示し、白に選ばせることもできます。</translation>
    </message>
    <message>
        <source>Or add two stones, and let your opponent choose.</source>
        <translation>二石を加えて、相手に選ばせることもできます。</translation>
    </message>
    <message>
        <source>The stone must go in the blue zone.</source>
        <translation>青い範囲の中に打ってください。</translation>
    </message>
    <message>
        <source>Pick one of the lettered points.</source>
        <translation>文字の付いた点から選んでください。</translation>
    </message>
    <message>
        <source>That is offer %1 already. Undo takes it back.</source>
        <translation>そこはすでに候補 %1 です。「待った」で取り消せます。</translation>
    </message>
    <message>
        <source>%1 is the same move as offer %2, by symmetry. Offer another.</source>
        <translation>%1 は候補 %2 と対称で、同じ手です。別の手を提示してください。</translation>
    </message>
    <message>
        <source>The first player swapped after stone %1.</source>
        <translation>仮先が %1 手目の後に交替しました。</translation>
    </message>
    <message>
        <source>The second player swapped after stone %1.</source>
        <translation>仮後が %1 手目の後に交替しました。</translation>
    </message>
    <message>
        <source>Fifth moves declared: %1.</source>
        <translation>題数：%1。</translation>
    </message>
    <message>
        <source>Not picked: %1.</source>
        <translation>選ばれなかった手：%1。</translation>
    </message>
    <message>
        <source>Your opponent did not swap: you are still %1.</source>
        <translation>相手は交替しませんでした。あなたは%1のままです。</translation>
    </message>
    <message>
        <source>Your opponent swapped: you are now %1.</source>
        <translation>相手が交替しました。あなたは%1になりました。</translation>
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
        <translation>ゆったりモード：大きな牌、小さな盤面、時間制限なし</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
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
        <translation>初級</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>初中級</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>有段</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高段</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>名人</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル %1</translation>
    </message>
    <message>
        <source>Adaptive · about level %1</source>
        <translation>おまかせ · レベル %1 相当</translation>
    </message>
    <message>
        <source>Full Strength</source>
        <translation>全力</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
</context>
<context>
    <name>Prizes</name>
    <message>
        <source>%1 tiles</source>
        <translation>絵柄「%1」</translation>
    </message>
    <message>
        <source>%1 scenery</source>
        <translation>風景「%1」</translation>
    </message>
    <message>
        <source>%1 board for Gomoku</source>
        <translation>五目並べの盤「%1」</translation>
    </message>
</context>
<context>
    <name>ProblemFile</name>
    <message>
        <source>It has more than %L1 problems.</source>
        <translation>問題が %L1 問を超えています。</translation>
    </message>
    <message>
        <source>It has no position to solve.</source>
        <translation>解く局面がありません。</translation>
    </message>
</context>
<context>
    <name>ResultsModel</name>
    <message>
        <source>Best</source>
        <translation>ベスト</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>補助あり</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n 面</numerusform>
        </translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>備考</translation>
    </message>
</context>
<context>
    <name>ReviewNotes</name>
    <message>
        <source>Better: %1</source>
        <translation>より良い手：%1</translation>
    </message>
    <message>
        <source>Go to Move %1</source>
        <translation>%1 手目を見る</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>レッスン：%1</translation>
    </message>
    <message>
        <source>Show What Follows</source>
        <translation>その後を見る</translation>
    </message>
    <message>
        <source>Show the Win</source>
        <translation>勝ち筋を見る</translation>
    </message>
    <message>
        <source>Show the Better Move</source>
        <translation>よりよい手を見る</translation>
    </message>
    <message>
        <source>Instead of %1</source>
        <translation>%1 の代わりに</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>%1 のあと</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>実戦に戻る</translation>
    </message>
    <message>
        <source>The time to defend</source>
        <translation>受けるべき局面</translation>
    </message>
</context>
<context>
    <name>RoomNews</name>
    <message>
        <source>Waiting for %1 to answer…</source>
        <translation>%1 の返事を待っています…</translation>
    </message>
    <message>
        <source>%1 declined.</source>
        <translation>%1 に断られました。</translation>
    </message>
    <message>
        <source>The game cannot go on</source>
        <translation>対戦を続けられません</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>%1 has not come back</source>
        <translation>%1 が戻りません</translation>
    </message>
    <message>
        <source>You can go on waiting, or call the game off.</source>
        <translation>このまま待つか、対局を中止できます。</translation>
    </message>
    <message>
        <source>Call It Off</source>
        <translation>対局を中止</translation>
    </message>
    <message>
        <source>You can go on waiting, claim the win, or call the game off.</source>
        <translation>このまま待つか、不戦勝にするか、対局を中止できます。</translation>
    </message>
    <message>
        <source>Claim the Win</source>
        <translation>不戦勝にする</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>再接続中…</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>%1 が待ったを求めています。</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 が引き分けを提案しています。</translation>
    </message>
    <message>
        <source>%1 would like a rematch.</source>
        <translation>%1 が再戦を希望しています。</translation>
    </message>
    <message>
        <source>Do you agree?</source>
        <translation>応じますか？</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>受ける</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>断る</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再戦</translation>
    </message>
    <message>
        <source>The room has not come back</source>
        <translation>部屋が復帰しません</translation>
    </message>
    <message>
        <source>Waiting for %1 to come back…</source>
        <translation>%1 の復帰を待っています…</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>ロビー</translation>
    </message>
    <message>
        <source>%1 did not come back.</source>
        <translation>%1 は戻りませんでした。</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 が退出しました。</translation>
    </message>
    <message>
        <source>No time is lost meanwhile. After two minutes you may end the game.</source>
        <translation>その間、時間は減りません。2分後には対局を終了できます。</translation>
    </message>
    <message>
        <source>No time is lost meanwhile. Whoever stays away for two minutes loses.</source>
        <translation>その間、時間は減りません。2分間戻らないと負けになります。</translation>
    </message>
    <message>
        <source>Both players have been away, so neither loses by waiting.</source>
        <translation>両者とも離席していたため、待っても負けにはなりません。</translation>
    </message>
    <message>
        <source>Not Ready</source>
        <translation>準備を取り消す</translation>
    </message>
</context>
<context>
    <name>RosterDialog</name>
    <message>
        <source>Who is playing?</source>
        <translation>だれが遊びますか？</translation>
    </message>
    <message>
        <source>New Player</source>
        <translation>新しいプレイヤー</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>変更…</translation>
    </message>
    <message>
        <source>Bring Back %1</source>
        <translation>「%1」を元に戻す</translation>
    </message>
    <message>
        <source>Each player has their own games, stars, scores and settings.</source>
        <translation>ゲーム、星、成績、設定はプレイヤーごとに保存されます。</translation>
    </message>
    <message>
        <source>Playing now</source>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>「%1」を削除しますか？</translation>
    </message>
    <message>
        <source>Their games, stars and scores go with them. You can bring them back from the list of players.</source>
        <translation>ゲーム、星、成績も一緒に削除されます。プレイヤーの一覧から元に戻せます。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Delete %1…</source>
        <translation>「%1」を削除…</translation>
    </message>
</context>
<context>
    <name>RuleRows</name>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>開局規定</translation>
    </message>
    <message>
        <source>Take-backs</source>
        <translation>待った</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>路数</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>時間無制限</translation>
    </message>
    <message>
        <source> min each</source>
        <translation> 分ずつ</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>時間</translation>
    </message>
    <message>
        <source> s a move</source>
        <translation> 秒/手</translation>
    </message>
    <message>
        <source>Increment</source>
        <translation>一手ごとの加算</translation>
    </message>
    <message>
        <source>This opening needs an odd number of lines.</source>
        <translation>この開局規定には奇数路の盤が必要です。</translation>
    </message>
    <message>
        <source>Tournaments use 15 lines each way.</source>
        <translation>大会では 15 路盤を使います。</translation>
    </message>
    <message>
        <source>How many times a move may be taken back.</source>
        <translation>「待った」ができる回数です。</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses.</source>
        <translation>時間切れは負けです。</translation>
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
        <translation>モード</translation>
    </message>
    <message>
        <source>Clear a board, and your result will be here.</source>
        <translation>クリアすると、ここに成績が表示されます。</translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message>
        <source>Keep rooms in which Lian&apos;s players meet over the internet.</source>
        <translation>Lian のプレイヤーがインターネット越しに集まる部屋を提供します。</translation>
    </message>
    <message>
        <source>Listen on this one of the computer&apos;s addresses.</source>
        <translation>このコンピューターのこのアドレスで待ち受けます。</translation>
    </message>
    <message>
        <source>The port to listen on, or 0 for any free one.</source>
        <translation>待ち受けるポート。0 は空いている任意のポート。</translation>
    </message>
    <message>
        <source>Keep the rooms and the key in this folder.</source>
        <translation>部屋と鍵をこのフォルダーに保存します。</translation>
    </message>
    <message>
        <source>Use this certificate, which the players&apos; systems must trust.</source>
        <translation>この証明書を使います。プレイヤーのシステムが信頼している必要があります。</translation>
    </message>
    <message>
        <source>The certificate&apos;s private key.</source>
        <translation>証明書の秘密鍵。</translation>
    </message>
    <message>
        <source>%1 is not an option.</source>
        <translation>%1 はオプションではありません。</translation>
    </message>
    <message>
        <source>--port takes a number from 0 to 65535.</source>
        <translation>--port には 0 から 65535 の数を指定します。</translation>
    </message>
    <message>
        <source>%1 is not an address.</source>
        <translation>%1 はアドレスではありません。</translation>
    </message>
    <message>
        <source>Give --cert and --key together.</source>
        <translation>--cert と --key は一緒に指定してください。</translation>
    </message>
    <message>
        <source>Cannot write in the folder %1.</source>
        <translation>フォルダー %1 に書き込めません。</translation>
    </message>
    <message>
        <source>Another server is using the folder %1.</source>
        <translation>別のサーバーがフォルダー %1 を使っています。</translation>
    </message>
    <message>
        <source>There is no certificate with its own key in %1. They must be in PEM, and the key must be RSA or EC, with no password.</source>
        <translation>%1 に対になる証明書と鍵がありません。どちらも PEM 形式で、鍵はパスワードなしの RSA か EC にしてください。</translation>
    </message>
    <message>
        <source>Cannot listen on port %1: %2</source>
        <translation>ポート %1 で待ち受けできません：%2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 に書き込めません：%2</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 を読み込めません：%2</translation>
    </message>
</context>
<context>
    <name>TalliesModel</name>
    <message>
        <source>Opponent</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>補助あり勝ち</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負け</translation>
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
        <translation>もう一度見る</translation>
    </message>
    <message>
        <source>Look inside the blue frame. Another hint shows the move.</source>
        <translation>青い枠の中を探しましょう。もう一度ヒントを押すと正解が出ます。</translation>
    </message>
    <message>
        <source>Another hint shows where.</source>
        <translation>もう一度ヒントを押すと場所が出ます。</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>本当にそこでいいですか？</translation>
    </message>
    <message>
        <source>Think Again</source>
        <translation>考え直す</translation>
    </message>
    <message>
        <source>Play It Anyway</source>
        <translation>そのまま打つ</translation>
    </message>
    <message>
        <source>Show the Next Stone</source>
        <translation>次の石を見る</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Link</source>
        <translation>四川省</translation>
    </message>
    <message>
        <source>Gomoku</source>
        <translation>五目並べ</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Kaya</source>
        <translation>榧</translation>
    </message>
    <message>
        <source>Walnut</source>
        <translation>胡桃</translation>
    </message>
    <message>
        <source>Celadon</source>
        <translation>青磁</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>動物</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>食べ物</translation>
    </message>
    <message>
        <source>Mahjong</source>
        <translation>麻雀牌</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>図形</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>かんたん</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>むずかしい</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>時間制限</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>のんびり</translation>
    </message>
    <message>
        <source>Open edge</source>
        <translation>外周あり</translation>
    </message>
    <message>
        <source>Closed edge</source>
        <translation>外周なし</translation>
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
        <source>Freestyle</source>
        <translation>自由ルール</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>連珠</translation>
    </message>
    <message>
        <source>Caro</source>
        <translation>カロ</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>無制限</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>3 回</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Five or more in a row win.</source>
        <translation>五つ以上並べれば勝ちです。</translation>
    </message>
    <message>
        <source>Exactly five in a row win.</source>
        <translation>ちょうど五つ並べれば勝ちです。</translation>
    </message>
    <message>
        <source>Black may not make a double three, a double four or an overline.</source>
        <translation>黒には三三・四四・長連の禁手があります。</translation>
    </message>
    <message>
        <source>Exactly five win, unless both ends are blocked.</source>
        <translation>両端を止められていない五連で勝ちです。</translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>%1 を開けません。%2</translation>
    </message>
    <message>
        <source>Caro 6+</source>
        <translation>カロ 6+</translation>
    </message>
    <message>
        <source>Six or more win, and so do five unless both ends are blocked.</source>
        <translation>六つ以上は勝ちです。五連も、両端を止められていなければ勝ちです。</translation>
    </message>
    <message>
        <source>Peach</source>
        <translation>桃</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>染付</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <translation>竹</translation>
    </message>
    <message>
        <source>Toys</source>
        <translation>おもちゃ</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>旅</translation>
    </message>
    <message>
        <source>Rainbow Meadow</source>
        <translation>虹の草原</translation>
    </message>
    <message>
        <source>Lantern Village</source>
        <translation>提灯の水郷</translation>
    </message>
    <message>
        <source>Snowy Peaks</source>
        <translation>雪の峰</translation>
    </message>
    <message>
        <source>Golden Dunes</source>
        <translation>黄金の砂丘</translation>
    </message>
    <message>
        <source>Lotus Lake</source>
        <translation>蓮の湖</translation>
    </message>
    <message>
        <source>Great Wall</source>
        <translation>万里の長城</translation>
    </message>
    <message>
        <source>One</source>
        <translation>ひとり</translation>
    </message>
    <message>
        <source>Two, by turns</source>
        <translation>ふたりで交互に</translation>
    </message>
    <message>
        <source>Against Levels 1 and 2</source>
        <translation>レベル 1・2 との対局で</translation>
    </message>
    <message>
        <source>Against Every Level</source>
        <translation>すべてのレベルで</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>使わない</translation>
    </message>
    <message>
        <source>Aurora Shore</source>
        <translation>オーロラの岸辺</translation>
    </message>
    <message>
        <source>Palace Garden</source>
        <translation>宮殿の庭</translation>
    </message>
    <message>
        <source>Bamboo Grove</source>
        <translation>竹林</translation>
    </message>
    <message>
        <source>Maple Valley</source>
        <translation>もみじの谷</translation>
    </message>
    <message>
        <source>Coral Sea</source>
        <translation>サンゴの海</translation>
    </message>
    <message>
        <source>Above the Clouds</source>
        <translation>雲の上</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>マラソン</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>バトル</translation>
    </message>
</context>
<context>
    <name>lian::AnalysisController</name>
    <message>
        <source>The rule was not changed: some move in the record would be illegal under it.</source>
        <translation>そのルールでは反則になる手が棋譜にあるため、ルールは変更していません。</translation>
    </message>
    <message>
        <source>The record was not shifted: a stone or a mark would leave the board, or a move would become illegal.</source>
        <translation>棋譜は移動していません。石や印が盤の外に出るか、不正な手が生じます。</translation>
    </message>
    <message>
        <source>The branch’s first move cannot be played here.</source>
        <translation>分岐の最初の手をここには打てません。</translation>
    </message>
    <message>
        <source>Nothing was merged: that file has nothing new, or starts from another board.</source>
        <translation>何も統合していません。そのファイルには新しい内容がないか、開始局面が違います。</translation>
    </message>
</context>
<context>
    <name>lian::AnalysisPage</name>
    <message>
        <source>&amp;New Board…</source>
        <translation>新しい盤(&amp;N)…</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>検討</translation>
    </message>
    <message>
        <source>The arrow keys step through the game. With Shift they move the cursor.</source>
        <translation>矢印キーで手を進めたり戻したりします。Shift を押しながらだとカーソルが動きます。</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>A click turns a point black, then white, then empty. The moves of the record are replaced; Undo brings them back.</source>
        <translation>クリックするたびに黒・白・空きと変わります。棋譜の手順は置き換えられますが、「戻す」で元に戻せます。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Let %1 Move</source>
        <translation>%1の手番にする</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Setting up stones replaces the moves.</source>
        <translation>石を配置すると、今の手順は置き換えられます。</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>この手のコメント</translation>
    </message>
</context>
<context>
    <name>lian::BattleCommentary</name>
    <message>
        <source>%1 is on your team</source>
        <translation>%1は味方です</translation>
    </message>
    <message>
        <source>%1 is out</source>
        <translation>%1は脱落しました</translation>
    </message>
    <message>
        <source>%1 is safe for a few seconds</source>
        <translation>%1はあと数秒守られています</translation>
    </message>
    <message>
        <source>You are out</source>
        <translation>脱落しました</translation>
    </message>
    <message>
        <source>Your team plays on.</source>
        <translation>仲間は続けています。</translation>
    </message>
    <message>
        <source>%1 is sending you: %2</source>
        <translation>%1から攻撃が来ます：%2</translation>
    </message>
    <message>
        <source>%1 hit you: %2</source>
        <translation>%1の攻撃を受けました：%2</translation>
    </message>
    <message>
        <source>Raise your shield!</source>
        <translation>盾を構えよう！</translation>
    </message>
    <message>
        <source>Choose a target</source>
        <translation>狙う牌を選択</translation>
    </message>
    <message>
        <source>The red tiles will go. Esc cancels.</source>
        <translation>赤い牌が消えます。Esc で取り消せます。</translation>
    </message>
    <message>
        <source>The combo earns: %1</source>
        <translation>コンボで獲得：%1</translation>
    </message>
    <message>
        <source>Click a rival to send it, or its button for the leader.</source>
        <translation>相手をクリックして送ります。ボタンを押すと首位へ送ります。</translation>
    </message>
    <message>
        <source>Your shield is up</source>
        <translation>盾を構えました</translation>
    </message>
    <message>
        <source>Sent to %1: %2</source>
        <translation>%1に送りました：%2</translation>
    </message>
    <message>
        <source>Your shield stopped %1’s attack</source>
        <translation>盾が%1の攻撃を防ぎました</translation>
    </message>
    <message>
        <source>%1’s shield stopped your attack</source>
        <translation>%1の盾に攻撃を防がれました</translation>
    </message>
    <message>
        <source>Your attack must wait: a rival who has just been hit is safe.</source>
        <translation>攻撃は少し待ちましょう。攻撃を受けたばかりの相手は守られています。</translation>
    </message>
    <message>
        <source>Ready… %1</source>
        <translation>よーい… %1</translation>
    </message>
    <message>
        <source>The first to clear the board wins for their team.</source>
        <translation>最初に全部消した人のチームが勝ちです。</translation>
    </message>
    <message>
        <source>Clear your board first.</source>
        <translation>誰より早く全部消しましょう。</translation>
    </message>
    <message>
        <source>Each pair refills your time bar.</source>
        <translation>一組消すたびに時間が満タンに戻ります。</translation>
    </message>
    <message>
        <source>Five quick pairs earn an item.</source>
        <translation>五コンボでアイテムがもらえます。</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>あなたの勝ち！</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1の勝ち</translation>
    </message>
    <message>
        <source>%1’s team wins</source>
        <translation>%1 のチームの勝ち</translation>
    </message>
    <message>
        <source>Your team wins!</source>
        <translation>あなたのチームの勝ち！</translation>
    </message>
    <message>
        <source>The other team wins</source>
        <translation>相手チームの勝ち</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>脱落</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>クリア済み</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) left</source>
        <translation>
            <numerusform>残り %n 組</numerusform>
        </translation>
    </message>
    <message>
        <source>You are watching. Click another board to make it the large one.</source>
        <translation>観戦中です。ほかの盤面をクリックすると大きく表示します。</translation>
    </message>
    <message>
        <source>The others play on. A player is out when their time bar is empty.</source>
        <translation>ほかの人は続けます。時間のバーがなくなると脱落です。</translation>
    </message>
</context>
<context>
    <name>lian::BattleFlow</name>
    <message numerus="yes">
        <source>%n pair(s) left</source>
        <translation>
            <numerusform>残り %n 組</numerusform>
        </translation>
    </message>
    <message>
        <source>See the Result</source>
        <translation>結果を見る</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再戦</translation>
    </message>
    <message>
        <source>Other Rivals…</source>
        <translation>相手を変える…</translation>
    </message>
</context>
<context>
    <name>lian::BoardPage</name>
    <message>
        <source>Resign this game?</source>
        <translation>投了しますか？</translation>
    </message>
    <message>
        <source>It will count as a loss.</source>
        <translation>負けとして記録されます。</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>投了</translation>
    </message>
</context>
<context>
    <name>lian::CandidatesCard</name>
    <message>
        <source>Move</source>
        <translation>着手</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>Next moves</source>
        <translation>次の手</translation>
    </message>
    <message>
        <source>The record’s next moves, and the engine’s, will be listed here.</source>
        <translation>棋譜とエンジンの次の手がここに並びます。</translation>
    </message>
    <message>
        <source>wins in %1</source>
        <translation>%1 手で勝ち</translation>
    </message>
    <message>
        <source>loses in %1</source>
        <translation>%1 手で負け</translation>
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
        <translation>この牌は、ホストのコンピューターを見分ける目印です。</translation>
    </message>
</context>
<context>
    <name>lian::ClockGauge</name>
    <message>
        <source>Time left</source>
        <translation>残り時間</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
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
        <translation>%1（残り %2 回）</translation>
    </message>
</context>
<context>
    <name>lian::CommentBox</name>
    <message>
        <source>[This comment is too long to show whole or to edit. All of it is kept.]</source>
        <translation>［このコメントは長すぎるため、全文の表示と編集はできません。内容はすべて保持されます。］</translation>
    </message>
</context>
<context>
    <name>lian::DataFolder</name>
    <message>
        <source>%1 is in the way</source>
        <translation>%1 を移動できません</translation>
    </message>
    <message>
        <source>%1 would be too large</source>
        <translation>%1 が大きくなりすぎます</translation>
    </message>
</context>
<context>
    <name>lian::Demo</name>
    <message>
        <source>New: the tiles slide</source>
        <translation>新ルール：牌が動きます</translation>
    </message>
    <message>
        <source>After each pair the others close the gap. Shift: %1</source>
        <translation>ペアを取るたびに残りの牌が詰まります。移動：%1</translation>
    </message>
    <message>
        <source>New: a fence</source>
        <translation>新ルール：柵</translation>
    </message>
    <message>
        <source>No path can run round the outside.</source>
        <translation>線は外側を通れません。</translation>
    </message>
    <message>
        <source>New: walls</source>
        <translation>新ルール：壁</translation>
    </message>
    <message>
        <source>A wall never goes. Paths must find a way round it.</source>
        <translation>壁は消えません。線は壁をよけて通ります。</translation>
    </message>
    <message>
        <source>The bomb</source>
        <translation>アイテム：爆弾</translation>
    </message>
    <message>
        <source>Drop it on a tile, and every pair in its square goes. Quick pairs earn you more.</source>
        <translation>牌に落とすと、枠の中のペアがすべて消えます。コンボで増やせます。</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>アイテム：ヒント</translation>
    </message>
    <message>
        <source>It marks a pair that is safe to take. Using one costs a star.</source>
        <translation>安心して取れるペアを示します。使うと星が 1 つ減ります。</translation>
    </message>
    <message>
        <source>The shuffle</source>
        <translation>アイテム：シャッフル</translation>
    </message>
    <message>
        <source>It deals the tiles again, so that they can be cleared. It costs no star.</source>
        <translation>クリアできるように牌を並べ直します。星は減りません。</translation>
    </message>
    <message>
        <source>Got It</source>
        <translation>わかった</translation>
    </message>
    <message>
        <source>New: ice</source>
        <translation>新登場：氷</translation>
    </message>
    <message>
        <source>A tile in ice cannot be picked. Remove a tile beside it, and the ice breaks.</source>
        <translation>凍った牌は選べません。隣の牌を消すと氷が割れます。</translation>
    </message>
    <message>
        <source>New: keys and locks</source>
        <translation>新登場：鍵と錠</translation>
    </message>
    <message>
        <source>Link the two keys, and every lock opens.</source>
        <translation>二つの鍵をつなぐと、錠がすべて開きます。</translation>
    </message>
    <message>
        <source>New: hidden faces</source>
        <translation>新登場：伏せ牌</translation>
    </message>
    <message>
        <source>Click one to peek. It turns up for good when a tile beside it goes.</source>
        <translation>クリックするとのぞけます。隣の牌が消えると表になります。</translation>
    </message>
    <message>
        <source>New: clocks</source>
        <translation>新登場：時計</translation>
    </message>
    <message>
        <source>Each tile with a clock gives you ten more seconds.</source>
        <translation>時計の付いた牌を消すたびに十秒増えます。</translation>
    </message>
</context>
<context>
    <name>lian::DrillPage</name>
    <message>
        <source>solved</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>正解！</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次の問題</translation>
    </message>
    <message>
        <source>Back to the Review</source>
        <translation>振り返りに戻る</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>レーティング：%1</translation>
    </message>
    <message>
        <source>Not this one</source>
        <translation>ここではありません</translation>
    </message>
    <message>
        <source>Working out this problem…</source>
        <translation>この問題を解析しています…</translation>
    </message>
    <message>
        <source>The solver finds no forced win here, and no threat that can be met.</source>
        <translation>この局面には、必勝手順も、受けられる狙いも見つかりません。</translation>
    </message>
    <message>
        <source>Try It Yourself</source>
        <translation>自分でやってみる</translation>
    </message>
    <message>
        <source>Lesson finished!</source>
        <translation>レッスン修了！</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n 日連続</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 at the first try</source>
        <translation>%2 問中 %1 問を一回で正解</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>次のレッスン</translation>
    </message>
    <message>
        <source>Practise This</source>
        <translation>練習する</translation>
    </message>
    <message>
        <source>More Puzzles</source>
        <translation>もっと解く</translation>
    </message>
    <message>
        <source>Back to Learn</source>
        <translation>「学ぶ」に戻る</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>不正解</translation>
    </message>
    <message>
        <source>solved late</source>
        <translation>最後に正解</translation>
    </message>
</context>
<context>
    <name>lian::EditorPage</name>
    <message>
        <source>&amp;New Level</source>
        <translation>新しいステージ(&amp;N)</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>牌</translation>
    </message>
    <message>
        <source>Level Editor</source>
        <translation>エディター</translation>
    </message>
    <message>
        <source>This level has changes that are not in a file.</source>
        <translation>このステージには、ファイルに保存していない変更があります。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n 枚</numerusform>
        </translation>
    </message>
    <message>
        <source>Options</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>Click or drag to draw tiles and walls. The right button rubs out.</source>
        <translation>クリックやドラッグで牌と壁を置きます。右ボタンで消せます。</translation>
    </message>
    <message>
        <source>Cannot be dealt yet</source>
        <translation>まだ配牌できません</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>プレイできます</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>テストプレイ</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>錠</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>氷</translation>
    </message>
    <message>
        <source>Face Down</source>
        <translation>伏せ牌</translation>
    </message>
    <message>
        <source>Clock Tile</source>
        <translation>時計の牌</translation>
    </message>
</context>
<context>
    <name>lian::FinalePanel</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>星 %n 個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lian::GameCodeDialog</name>
    <message>
        <source>Enter a Game Code</source>
        <translation>ゲームコードの入力</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Game code</source>
        <translation>ゲームコード</translation>
    </message>
    <message>
        <source>A code deals the same board on every computer.</source>
        <translation>同じコードなら、どのコンピューターでも同じ盤面になります。</translation>
    </message>
</context>
<context>
    <name>lian::GameFlow</name>
    <message>
        <source>Res&amp;ume</source>
        <translation>再開(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Give up the game in progress?</source>
        <translation>進行中のゲームをやめますか？</translation>
    </message>
    <message>
        <source>This game has not been finished, and will be discarded:</source>
        <translation>次のゲームは途中ですが、破棄されます：</translation>
    </message>
    <message>
        <source>Discard Game</source>
        <translation>破棄する</translation>
    </message>
</context>
<context>
    <name>lian::GamePicker</name>
    <message>
        <source>Choose a Game</source>
        <translation>対局を選ぶ</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Find a player, an event or a date</source>
        <translation>対局者・大会・日付で探す</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Event</source>
        <translation>大会</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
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
        <translation>パス</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>提示</translation>
    </message>
</context>
<context>
    <name>lian::GomokuFlow</name>
    <message>
        <source>Two players</source>
        <translation>二人対局</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 手</numerusform>
        </translation>
    </message>
    <message>
        <source>The engine has stopped</source>
        <translation>エンジンが停止しました</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Let Lian Take Over</source>
        <translation>Lian に交代</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>もう一局</translation>
    </message>
    <message>
        <source>You keep winning at this level. Ready for the next?</source>
        <translation>このレベルで連勝中です。次に挑戦しませんか？</translation>
    </message>
    <message>
        <source>This level is a hard one. An easier game may be more fun.</source>
        <translation>手ごわいレベルです。一つ下げると楽しめるかもしれません。</translation>
    </message>
    <message>
        <source>Play Level %1</source>
        <translation>レベル %1 と対局</translation>
    </message>
    <message>
        <source>Your first win at this level!</source>
        <translation>このレベルで初勝利！</translation>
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
        <translation>空き</translation>
    </message>
    <message>
        <source>black stone</source>
        <translation>黒石</translation>
    </message>
    <message>
        <source>white stone</source>
        <translation>白石</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>最終手</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>禁手</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>move %1 of the line</source>
        <translation>手順の %1 手目</translation>
    </message>
    <message>
        <source>labelled %1</source>
        <translation>ラベル %1</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>三角</translation>
    </message>
    <message>
        <source>square</source>
        <translation>四角</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>丸</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>バツ</translation>
    </message>
    <message>
        <source>main line</source>
        <translation>本譜</translation>
    </message>
    <message>
        <source>variation</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>in the hint’s area</source>
        <translation>ヒントの範囲内</translation>
    </message>
    <message>
        <source>in an open three</source>
        <translation>三の一部</translation>
    </message>
    <message>
        <source>in a four</source>
        <translation>四の一部</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>着手可能</translation>
    </message>
    <message>
        <source>known from another line</source>
        <translation>別の手順に既出</translation>
    </message>
</context>
<context>
    <name>lian::GomokuPage</name>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>Gomoku has a word of its own for taking a move back.</extracomment>
        <translation>待った(&amp;U)</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>The moves will be listed here.</source>
        <translation>ここに棋譜が表示されます。</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>あなたの勝ち！</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>%1 passed. Another pass is a draw.</source>
        <translation>%1がパスしました。続けてパスすると引き分けです。</translation>
    </message>
    <message>
        <source>Take Black</source>
        <translation>黒を持つ</translation>
    </message>
    <message>
        <source>Take White</source>
        <translation>白を持つ</translation>
    </message>
    <message>
        <source>Add Two Stones</source>
        <translation>二子を追加</translation>
    </message>
    <message>
        <source>Waiting for your opponent…</source>
        <translation>相手の手を待っています…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>Click the point again to play it.</source>
        <translation>もう一度クリックすると着手します。</translation>
    </message>
    <message>
        <source>Looking for a good move…</source>
        <translation>良い手を探しています…</translation>
    </message>
    <message>
        <source>Click an intersection to place a stone. Get five in a row, across, down or diagonally, before your opponent does.</source>
        <translation>交点をクリックして石を置きます。縦・横・斜めのいずれかに、先に五つ並べた方が勝ちです。</translation>
    </message>
    <message>
        <source>It is your turn.</source>
        <translation>あなたの番です。</translation>
    </message>
    <message>
        <source>Your longest row had %1 stones.</source>
        <translation>あなたは最大 %1 個並べました。</translation>
    </message>
    <message>
        <source>The review shows where the game turned.</source>
        <translation>振り返りで、勝負の分かれ目を確かめましょう。</translation>
    </message>
    <message>
        <source>You had help, so the game is marked as assisted.</source>
        <translation>助けを借りたので、補助ありの対局になります。</translation>
    </message>
    <message numerus="yes">
        <source>Coach: you can win in %n move(s). Can you find it?</source>
        <translation>
            <numerusform>コーチ：あと %n 手で勝てます。見つかりますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>offer %1</source>
        <translation>候補 %1</translation>
    </message>
    <message>
        <source>%1 for now</source>
        <translation>今は%1</translation>
    </message>
    <message>
        <source>Offer Fifth Moves</source>
        <translation>五手目を提示</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>あなたの番</translation>
    </message>
    <message>
        <source>%1 (No Swap)</source>
        <translation>%1（交替しない）</translation>
    </message>
    <message>
        <source>%1 (Swap)</source>
        <translation>%1（交替する）</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>観戦中です。</translation>
    </message>
    <message>
        <source>It is your turn. A dashed band marks an open three, and a red one a four. If it is your opponent&apos;s, block it.</source>
        <translation>あなたの番です。破線の帯は三、赤い帯は四です。相手のものなら止めましょう。</translation>
    </message>
</context>
<context>
    <name>lian::GridView</name>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Click the board or press Space to go on</source>
        <translation>クリックするかスペースキーで再開します</translation>
    </message>
</context>
<context>
    <name>lian::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Link equal tiles</source>
        <translation>同じ牌をつなぐ</translation>
    </message>
    <message>
        <source>Two equal tiles go when a path through empty cells joins them with at most two turns. The path may run round the outside, unless the edge is closed. Clear the board to win.</source>
        <translation>同じ牌二つを、空きマスを通り、曲がるのが 2 回以内の線で結べれば取れます。「外周なし」でなければ、線は盤の外側も通れます。すべて取ればクリアです。</translation>
    </message>
    <message>
        <source>Order matters</source>
        <translation>順番が大切</translation>
    </message>
    <message>
        <source>Every deal can be cleared, but a careless pair can spoil it. Walls block paths, and in some games the tiles slide after each pair.</source>
        <translation>どの配牌も必ず解けますが、不用意に取ると解けなくなることがあります。壁は線を通しません。一組取るたびに牌がスライドするゲームもあります。</translation>
    </message>
    <message>
        <source>Hint, Shuffle and Bomb</source>
        <translation>ヒント・シャッフル・爆弾</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>A pair scores 10, and up to five times that if each follows the last within three seconds. In a timed game each pair gives back two seconds, and the time left at the end is a bonus.</source>
        <translation>一組 10 点で、3 秒以内に続けて取ると最大 5 倍になります。時間制限のあるゲームでは一組ごとに 2 秒戻り、最後の残り時間がボーナスになります。</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>五つ並べる</translation>
    </message>
    <message>
        <source>Threes and fours</source>
        <translation>三と四</translation>
    </message>
    <message>
        <source>A four must be blocked at once. So must an open three, or it becomes an open four, which cannot be stopped. You win by making two such threats with one stone.</source>
        <translation>四はすぐに止めなければなりません。活三も、放っておくと止められない達四になります。一手でこうした狙いを二つ作れば勝てます。</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>連珠</translation>
    </message>
    <message>
        <source>To offset the first move, Black may not make two open threes, two fours or an overline. These forbidden points are marked with a cross. White has no limits, and either side may pass.</source>
        <translation>先手の有利を抑えるため、黒は三三・四四・長連を打てません。禁手の点には×印が付きます。白に制限はなく、どちらもパスできます。</translation>
    </message>
    <message>
        <source>Swap openings</source>
        <translation>交換の開局規定</translation>
    </message>
    <message>
        <source>In the swap opening the first player places one stone, and the second chooses a colour. In Swap2 the first places three; the second chooses, or adds two more and lets the first choose.</source>
        <translation>一手交換では、仮先が一子を置き、仮後が色を選びます。Swap2 では仮先が三子を置き、仮後は色を選ぶか、二子を追加して仮先に選ばせます。</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>キーボード</translation>
    </message>
    <message>
        <source>The arrow keys move over the board, and Space or Enter plays. In Link, Shift+Space shows a tile&apos;s twins and Esc drops the selection. H gives a hint, P pauses, and Tab moves to the buttons.</source>
        <translation>矢印キーでカーソルを動かし、スペースか Enter で決定します。四川省では Shift+スペースで同じ牌を表示し、Esc で選択を解除します。H はヒント、P は一時停止、Tab でボタンに移動します。</translation>
    </message>
    <message>
        <source>Black and White take turns, Black first. Five in a row wins: across, down or diagonally. Under the standard rule six do not count. In Caro neither do five that are blocked at both ends; in Caro 6+ six always do.</source>
        <translation>黒から交互に打ち、縦・横・斜めに五つ並べれば勝ちです。標準ルールでは六つ以上は勝ちになりません。カロでは、両端を止められた五連も勝ちになりません。カロ 6+ では、六つ以上は常に勝ちです。</translation>
    </message>
    <message>
        <source>About Lian</source>
        <translation>Lian について</translation>
    </message>
    <message>
        <source>Lian %1: Link and Gomoku.

Free software under the MIT licence. It uses Qt %2 under the LGPL, version 3. The translations are model-made.</source>
        <translation>Lian %1：四川省と五目並べ。

MIT ライセンスのフリーソフトウェアです。Qt %2 を LGPL バージョン 3 のもとで使用しています。翻訳はモデルによるものです。</translation>
    </message>
    <message>
        <source>A hint shows a pair that keeps the board winnable. A shuffle deals the tiles again so that they can be cleared. A bomb removes every pair within two cells, path or no path. Every fifth pair of a combo earns an item. A result is marked as assisted after a hint or an undo.</source>
        <translation>ヒントは、取ってもクリアできるペアを示します。シャッフルは、クリアできるように牌を並べ直します。爆弾は、2 マス以内のペアを線に関係なくすべて消します。コンボ 5 回ごとにアイテムがもらえます。ヒントか「元に戻す」を使った記録は「補助あり」になります。</translation>
    </message>
    <message>
        <source>Tournament openings</source>
        <translation>大会の開局規定</translation>
    </message>
    <message>
        <source>New Game › More has the openings that tournaments use. The board shades where each stone may go, and the panel says what to do.</source>
        <translation>「新しいゲーム › 詳細」に大会で使われる開局規定があります。石を置ける範囲は盤に色で示され、することはパネルに表示されます。</translation>
    </message>
    <message>
        <source>Special tiles</source>
        <translation>特別な牌</translation>
    </message>
    <message>
        <source>Ice breaks, and a hidden face turns up, when a tile beside it goes. A clock gives ten seconds. Link the two keys, and every lock opens.</source>
        <translation>隣の牌が消えると、氷は割れ、伏せ牌は表になります。時計は十秒を与えます。二つの鍵をつなぐと錠がすべて開きます。</translation>
    </message>
    <message>
        <source>Marathon and battle</source>
        <translation>マラソンとバトル</translation>
    </message>
    <message>
        <source>Both are under More Games. In a marathon a dead end costs a life, and each board earns one. In a battle the first to clear the deal wins. Each pair refills your time bar, and combos earn items to use or to throw.</source>
        <translation>どちらも「ほかの遊び方」にあります。マラソンでは手詰まりでライフが減り、面をクリアすると増えます。バトルでは先に全部消した人が勝ちです。一組消すたびに時間が戻り、コンボで使ったり投げたりできるアイテムがもらえます。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
</context>
<context>
    <name>lian::HostDialog</name>
    <message>
        <source>Host a Game</source>
        <translation>ネット対戦を開く</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>ポート</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>このコンピューター</translation>
    </message>
    <message>
        <source>On a server</source>
        <translation>サーバー</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>部屋</translation>
    </message>
    <message>
        <source>The server&apos;s address</source>
        <translation>サーバーのアドレス</translation>
    </message>
    <message>
        <source>Paste the server&apos;s whole address, from lian:// to its end. Whoever runs it has that.</source>
        <translation>サーバーのアドレスを lian:// から最後まで貼り付けてください。運営している人に聞けば分かります。</translation>
    </message>
</context>
<context>
    <name>lian::Household</name>
    <message>
        <source>Another player cannot take over until everything is saved.</source>
        <translation>すべて保存されるまで、プレイヤーを切り替えられません。</translation>
    </message>
</context>
<context>
    <name>lian::JoinDialog</name>
    <message>
        <source>Join a Game</source>
        <translation>ネット対戦に参加</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>Games on your network</source>
        <translation>同じネットワークの対戦</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Looking for games on your network…</source>
        <translation>同じネットワークの対戦を探しています…</translation>
    </message>
    <message>
        <source>Join code</source>
        <translation>参加コード</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>That is not an address. It looks like 192.168.1.20, my-computer:47815 or [fd00::2]:47815.</source>
        <translation>アドレスの形式が違います。例：192.168.1.20、my-computer:47815、[fd00::2]:47815</translation>
    </message>
    <message>
        <source>That is not a whole invitation. Copy it again, from lian:// to its end.</source>
        <translation>招待が途中で切れています。lian:// から最後までコピーし直してください。</translation>
    </message>
    <message>
        <source>Paste an invitation. Or pick a game or type its address, and then the code from the host&apos;s screen.</source>
        <translation>招待を貼り付けてください。または対局を選ぶかアドレスを入力し、ホストの画面のコードを入力してください。</translation>
    </message>
    <message>
        <source>That is a server&apos;s address, and names no room. To make one there, choose Host Game.</source>
        <translation>それはサーバーのアドレスで、部屋を指していません。部屋を作るには「対戦を開く」を選びます。</translation>
    </message>
    <message>
        <source>This invitation leads to a game on the computer at %1.</source>
        <translation>この招待は、コンピューター %1 の対局につながります。</translation>
    </message>
    <message>
        <source>This invitation leads to a private room on the server %1.</source>
        <translation>この招待は、サーバー %1 の非公開の部屋につながります。</translation>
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
        <translation>ステージ</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>星 %1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) to unlock:</source>
        <translation>
            <numerusform>あと星 %n 個で解放：</numerusform>
        </translation>
    </message>
    <message>
        <source>Everything is unlocked!</source>
        <translation>すべて解放しました！</translation>
    </message>
    <message>
        <source>Skip Level %1</source>
        <translation>ステージ %1 をスキップ</translation>
    </message>
</context>
<context>
    <name>lian::LearnPage</name>
    <message>
        <source>Open Problems</source>
        <translation>問題ファイルを開く</translation>
    </message>
    <message>
        <source>Gomoku records</source>
        <translation>五目並べの棋譜</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>次のステップ</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>詰め五目</translation>
    </message>
    <message>
        <source>Near your rating</source>
        <translation>実力に合った問題</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>テーマ別</translation>
    </message>
    <message>
        <source>Practise one idea</source>
        <translation>一つの手筋を練習</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n 日連続</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>今日の一問</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>正解済み</translation>
    </message>
    <message>
        <source>Second Chances</source>
        <translation>復習</translation>
    </message>
    <message numerus="yes">
        <source>%n due today</source>
        <translation>
            <numerusform>今日は %n 問</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>修了</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n ステップ</numerusform>
        </translation>
    </message>
    <message>
        <source>Your puzzle rating: %1</source>
        <translation>問題レーティング：%1</translation>
    </message>
    <message>
        <source>Lessons: %1 of %2</source>
        <translation>レッスン：%1 / %2</translation>
    </message>
    <message>
        <source>Puzzles: %L1 of %L2</source>
        <translation>問題：%L1 / %L2</translation>
    </message>
    <message>
        <source>Weakest theme: %1</source>
        <translation>苦手なテーマ：%1</translation>
    </message>
    <message>
        <source>Learn Gomoku</source>
        <translation>五目並べを学ぶ</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%2 問中 %1 問正解</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>今日はまだです</translation>
    </message>
    <message numerus="yes">
        <source>%n to come on later days</source>
        <translation>
            <numerusform>後日 %n 問</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to repeat</source>
        <translation>復習する問題はありません</translation>
    </message>
</context>
<context>
    <name>lian::LevelButton</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>星 %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the level before it first.</source>
        <translation>先に前のステージをクリアしてください。</translation>
    </message>
</context>
<context>
    <name>lian::LevelEditor</name>
    <message>
        <source>Drawing</source>
        <translation>描画</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>設定</translation>
    </message>
</context>
<context>
    <name>lian::LevelOptionsDialog</name>
    <message>
        <source>Level Options</source>
        <translation>ステージの設定</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>外周</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>スライド</translation>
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
        <translation>種類</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Shuffles</source>
        <translation>シャッフル</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>爆弾</translation>
    </message>
    <message>
        <source>Pairs in it</source>
        <translation>コンボの組数</translation>
    </message>
    <message>
        <source>Starred kinds</source>
        <translation>星を付ける種類数</translation>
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
            <numerusform>残り %n 組</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n 点</numerusform>
        </translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Your opponent</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>Can be cleared</source>
        <translation>クリアできます</translation>
    </message>
    <message>
        <source>Cannot be cleared</source>
        <translation>クリアできません</translation>
    </message>
    <message>
        <source>Too hard to tell</source>
        <translation>判定できません</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>判定中…</translation>
    </message>
</context>
<context>
    <name>lian::LinkFlow</name>
    <message>
        <source>Dealing…</source>
        <translation>配牌中…</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>結果をコピー</translation>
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
        <translation>壁</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>選択中</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>twin</source>
        <translation>同じ牌</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>%1 行 %2 列</translation>
    </message>
    <message>
        <source>key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>lock</source>
        <translation>錠</translation>
    </message>
    <message>
        <source>in ice</source>
        <translation>凍っています</translation>
    </message>
    <message>
        <source>face down</source>
        <translation>伏せてあります</translation>
    </message>
    <message>
        <source>with a clock</source>
        <translation>時計付き</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>星付き</translation>
    </message>
</context>
<context>
    <name>lian::LinkPage</name>
    <message numerus="yes">
        <source>%n pair(s) left</source>
        <translation>
            <numerusform>残り %n 組</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Selected.</source>
        <translation>選択しました。</translation>
    </message>
    <message>
        <source>Shuffled.</source>
        <translation>シャッフルしました。</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n 点</numerusform>
        </translation>
    </message>
    <message>
        <source>No path</source>
        <translation>つながりません</translation>
    </message>
    <message>
        <source>Clear your board first. A dead end is shuffled for you.</source>
        <translation>相手より先にクリアしましょう。手詰まりになると自動でシャッフルされます。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>あなたの番</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1の番</translation>
    </message>
    <message>
        <source>The sooner you link a pair, the more it scores.</source>
        <translation>早く取るほど高得点です。</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>あなたの勝ち！</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1の勝ち</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>時間切れ</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1が投了しました。</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>あなたが投了しました。</translation>
    </message>
    <message>
        <source>Good!</source>
        <translation>いいね！</translation>
    </message>
    <message>
        <source>Great!</source>
        <translation>すごい！</translation>
    </message>
    <message>
        <source>Amazing!</source>
        <translation>すばらしい！</translation>
    </message>
    <message>
        <source>Unstoppable!</source>
        <translation>止まらない！</translation>
    </message>
    <message>
        <source>That way needs %1 turns, and two is the most.</source>
        <translation>%1 回曲がる必要があります。曲がれるのは 2 回までです。</translation>
    </message>
    <message>
        <source>Those two are shut off from each other.</source>
        <translation>この 2 枚の間はふさがっています。</translation>
    </message>
    <message>
        <source>A straight path scores 10, one turn 20, and two turns 30.</source>
        <translation>直線は 10 点、1 回曲がると 20 点、2 回で 30 点です。</translation>
    </message>
    <message>
        <source>It costs this level&apos;s second star.</source>
        <translation>このステージの星が 1 つ減ります。</translation>
    </message>
    <message>
        <source>The result will count as assisted.</source>
        <translation>記録は「補助あり」になります。</translation>
    </message>
    <message>
        <source>Shows a safe pair, and ends the combo.</source>
        <translation>安全なペアを示します。コンボは途切れます。</translation>
    </message>
    <message>
        <source>Deals the tiles again, and ends the combo.</source>
        <translation>牌を並べ直します。コンボは途切れます。</translation>
    </message>
    <message>
        <source>Clears every pair in a square, and ends the combo.</source>
        <translation>枠の中のペアをすべて消します。コンボは途切れます。</translation>
    </message>
    <message>
        <source>The ice breaks.</source>
        <translation>氷が割れました。</translation>
    </message>
    <message>
        <source>A tile turns face up.</source>
        <translation>伏せ牌が表になりました。</translation>
    </message>
    <message>
        <source>The locks open.</source>
        <translation>錠が開きました。</translation>
    </message>
    <message>
        <source>You gain time.</source>
        <translation>時間が増えました。</translation>
    </message>
    <message>
        <source>In ice</source>
        <translation>凍っています</translation>
    </message>
    <message>
        <source>Remove a tile beside it first.</source>
        <translation>先に隣の牌を消してください。</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>ライフ</translation>
    </message>
    <message>
        <source>A dead end costs one. So does a click here, which shuffles the tiles.</source>
        <translation>手詰まりで一つ減ります。ここを押してシャッフルしても一つ減ります。</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>スタート！</translation>
    </message>
    <message>
        <source>Look out: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>You are watching. The large board is %1’s.</source>
        <translation>観戦中です。大きい盤面は %1 のものです。</translation>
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
        <translation>参加コード</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Cannot host the game</source>
        <translation>対戦を開けません</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Waiting for a guest…</source>
        <translation>相手の参加を待っています…</translation>
    </message>
    <message>
        <source>On the other computer, choose Join Game and enter the code.</source>
        <translation>もう一台で「対戦に参加」を選び、コードを入力してください。</translation>
    </message>
    <message>
        <source>%1 invites you</source>
        <translation>%1 からの招待</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>受ける</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>断る</translation>
    </message>
    <message>
        <source>Cannot join the game</source>
        <translation>対戦に参加できません</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>再接続中…</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
    <message>
        <source>Network Game</source>
        <translation>ネット対戦</translation>
    </message>
    <message>
        <source>The game cannot go on</source>
        <translation>対局を続けられません</translation>
    </message>
    <message>
        <source>Discard Game</source>
        <translation>対局を破棄</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
    <message>
        <source>Copy Invitation</source>
        <translation>招待をコピー</translation>
    </message>
    <message>
        <source>Change the Game</source>
        <translation>ゲームを変更</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Waiting until all are ready…</source>
        <translation>全員の準備を待っています…</translation>
    </message>
    <message>
        <source>Not Ready</source>
        <translation>準備を取り消す</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Copy the invitation, and send it privately to those who are to come.</source>
        <translation>招待をコピーして、来てほしい人に個別に送ってください。</translation>
    </message>
    <message>
        <source>Change the Game…</source>
        <translation>ゲームを変更…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>The game goes on when the room is back. If you cancel, it stays on the start page.</source>
        <translation>部屋が復帰すれば対局は続きます。キャンセルしても、対局はホームに残ります。</translation>
    </message>
    <message>
        <source>Its room is no longer at %1.</source>
        <translation>その部屋はもう %1 にありません。</translation>
    </message>
    <message>
        <source>You are no longer in the room</source>
        <translation>部屋から退出しました</translation>
    </message>
    <message>
        <source>Does the host see the same tiles?</source>
        <translation>ホストの画面にも同じ牌が出ていますか？</translation>
    </message>
    <message>
        <source>If they differ, another computer has answered at %1. During a game the host finds them under Room.</source>
        <translation>違う場合、%1 で応答したのは別のコンピューターです。対局中、ホストは「部屋」でこの牌を確認できます。</translation>
    </message>
    <message>
        <source>Same Tiles</source>
        <translation>同じです</translation>
    </message>
</context>
<context>
    <name>lian::LocalBattle</name>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
</context>
<context>
    <name>lian::LocalLink</name>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>ペア</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>爆弾</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>シャッフル</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>プレイヤー %1</translation>
    </message>
</context>
<context>
    <name>lian::MainWindow</name>
    <message>
        <source>A saved file is damaged. It has been kept as %1</source>
        <translation>保存データが壊れています。次の名前で残してあります：%1</translation>
    </message>
    <message>
        <source>A saved file is from a newer version of Lian. It has been kept as %1</source>
        <translation>新しいバージョンの Lian の保存データがあります。次の名前で残してあります：%1</translation>
    </message>
    <message>
        <source>A saved file could not be read. It has been kept as %1</source>
        <translation>保存データを読み込めません。次の名前で残してあります：%1</translation>
    </message>
    <message>
        <source>Lian cannot save to %1 (%2). You can play on, and it will keep trying.</source>
        <translation>%1 に保存できません（%2）。このまま遊べます。保存は自動で再試行されます。</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>保存せずに終了しますか？</translation>
    </message>
    <message>
        <source>Your latest moves and results could not be saved in %1 (%2). They will be lost if you quit now.</source>
        <translation>最新の手や成績を %1 に保存できませんでした（%2）。いま終了すると失われます。</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>このまま終了</translation>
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
        <translation>ここに棋譜が表示されます。</translation>
    </message>
</context>
<context>
    <name>lian::NetworkFlow</name>
    <message>
        <source>Leave this game?</source>
        <translation>この対戦から退出しますか？</translation>
    </message>
    <message>
        <source>It will count as a loss.</source>
        <translation>負けとして記録されます。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Give up the unfinished network game?</source>
        <translation>中断したネット対戦を破棄しますか？</translation>
    </message>
    <message>
        <source>Discard Game</source>
        <translation>破棄する</translation>
    </message>
    <message>
        <source>Call this game off?</source>
        <translation>この対局を中止しますか？</translation>
    </message>
    <message>
        <source>It will have no result.</source>
        <translation>勝敗はつきません。</translation>
    </message>
    <message>
        <source>Call It Off</source>
        <translation>対局を中止</translation>
    </message>
    <message>
        <source>The Room</source>
        <translation>部屋</translation>
    </message>
    <message>
        <source>Copy Invitation</source>
        <translation>招待をコピー</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
    <message>
        <source>The room is on this computer, so it closes for everybody.</source>
        <translation>部屋はこのコンピューターにあるため、全員が退出になります。</translation>
    </message>
    <message>
        <source>Leave the room to review the game?</source>
        <translation>部屋を出て対局を振り返りますか？</translation>
    </message>
    <message>
        <source>To come back you will need the invitation or the code.</source>
        <translation>戻るには招待または参加コードが必要です。</translation>
    </message>
</context>
<context>
    <name>lian::NewGomokuDialog</name>
    <message>
        <source>New Game of Gomoku</source>
        <translation>五目並べの新規対局</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Add Engine…</source>
        <translation>エンジンを追加…</translation>
    </message>
    <message>
        <source>Remove Engine</source>
        <translation>エンジンを削除</translation>
    </message>
    <message>
        <source> s a move</source>
        <translation> 秒/手</translation>
    </message>
    <message>
        <source>Engine time</source>
        <translation>思考時間</translation>
    </message>
    <message>
        <source>%1 (you won %2, lost %3)</source>
        <translation>%1（%2 勝 %3 敗）</translation>
    </message>
    <message>
        <source>Choose a Gomocup Engine</source>
        <translation>Gomocup エンジンの選択</translation>
    </message>
    <message>
        <source>No extra stones</source>
        <translation>置き石なし</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>ハンデ</translation>
    </message>
    <message>
        <source>The adaptive opponent follows your results, so that you win about half your games.</source>
        <translation>「おまかせ」は成績に合わせて強さを変え、勝率がほぼ半分になるようにします。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>あなたの色</translation>
    </message>
    <message>
        <source>A coach shows threats and warns me</source>
        <translation>コーチが狙いを示して注意する</translation>
    </message>
    <message>
        <source>Black starts with this many stones, and moves first. Give Black to the weaker player.</source>
        <translation>黒はこの数の石を置いた状態で先に打ちます。弱い方が黒を持ちましょう。</translation>
    </message>
    <message>
        <source>Strict play</source>
        <translation>禁手を厳格に適用</translation>
    </message>
    <message>
        <source>Forbidden points are not marked, and to play one loses.</source>
        <translation>禁手の点を表示せず、打つと負けになります。</translation>
    </message>
    <message>
        <source>Your seat</source>
        <translation>あなたの席</translation>
    </message>
    <message>
        <source>Give it to a program, to watch two of them play.</source>
        <translation>プログラムに任せると、プログラム同士の対局を観戦できます。</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>Any program that speaks the Gomocup protocol can play.</source>
        <translation>Gomocup プロトコルに対応したプログラムなら対局できます。</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>コンピューター</translation>
    </message>
    <message>
        <source>A friend at this screen</source>
        <translation>この画面で友だちと</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Black begins, but the opening may swap the colours.</source>
        <translation>黒から始めますが、開局で色が替わることがあります。</translation>
    </message>
    <message>
        <source>Black moves first.</source>
        <translation>黒が先手です。</translation>
    </message>
</context>
<context>
    <name>lian::NewLinkDialog</name>
    <message>
        <source>New Game of Link</source>
        <translation>四川省の新規ゲーム</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>外周</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>スライド</translation>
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
        <translation>種類</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Shuffles</source>
        <translation>シャッフル</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>爆弾</translation>
    </message>
    <message>
        <source>Every deal can be cleared. A shift slides the tiles after each pair; a closed edge keeps paths inside the board.</source>
        <translation>どの配牌も必ず解けます。「スライド」は一組取るたびに牌が動く向きです。「外周なし」では線が盤の外を通れません。</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続きから</translation>
    </message>
    <message>
        <source>Eleven boards, each sliding in its own way, on a few lives. A dead end costs a life, and each board that you clear earns one. How far can you get?</source>
        <translation>わずかなライフで、動き方の違う十一の面に挑みます。手詰まりでライフが減り、面をクリアすると増えます。どこまで行けるでしょう？</translation>
    </message>
    <message>
        <source>Race on the same deal, and be the first to clear it.</source>
        <translation>同じ配牌で競い、最初に全部消した人が勝ちです。</translation>
    </message>
    <message>
        <source>Combos earn items, to help you or to throw at a rival.</source>
        <translation>コンボでアイテムを得て、自分に使ったり相手に投げたりできます。</translation>
    </message>
    <message>
        <source>Nobody can attack.</source>
        <translation>攻撃はありません。</translation>
    </message>
</context>
<context>
    <name>lian::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>lian::ProgramPlayer</name>
    <message>
        <source>%1 could not be started.</source>
        <translation>%1 を起動できませんでした。</translation>
    </message>
    <message>
        <source>%1 quit unexpectedly.</source>
        <translation>%1 が予期せず終了しました。</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1 が時間内に応答しませんでした。</translation>
    </message>
    <message>
        <source>%1 wrote far too much, and was stopped.</source>
        <translation>%1 の出力が多すぎるため、停止しました。</translation>
    </message>
    <message>
        <source>%1 made an illegal move.</source>
        <translation>%1 が不正な手を打ちました。</translation>
    </message>
    <message>
        <source>%1 does not play this rule, board size or opening.</source>
        <translation>%1 は、このルール・路数・開局規定に対応していません。</translation>
    </message>
</context>
<context>
    <name>lian::RecordDocument</name>
    <message>
        <source>Move</source>
        <translation>着手</translation>
    </message>
    <message>
        <source>Main Line</source>
        <translation>本譜にする</translation>
    </message>
    <message>
        <source>Deletion</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>Game Information</source>
        <translation>対局情報</translation>
    </message>
    <message>
        <source>Set-Up</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>印</translation>
    </message>
    <message>
        <source>Turn or Shift</source>
        <translation>回転・移動</translation>
    </message>
    <message>
        <source>Added Lines</source>
        <translation>手順の追加</translation>
    </message>
</context>
<context>
    <name>lian::RecordFlow</name>
    <message>
        <source>Clipboard</source>
        <translation>クリップボード</translation>
    </message>
    <message>
        <source>The analysis board has changes that are not in a file.</source>
        <translation>検討盤に、ファイルに保存していない変更があります。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Choose an Encoding…</source>
        <translation>文字コードを選ぶ…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Choose an Encoding</source>
        <translation>文字コードの選択</translation>
    </message>
    <message>
        <source>The file names no rule, so it is shown as %1.</source>
        <translation>ファイルにルールの指定がないため、「%1」として表示しています。</translation>
    </message>
    <message>
        <source>Choose a Rule…</source>
        <translation>ルールを選ぶ…</translation>
    </message>
    <message>
        <source>Rule for Files That Name None</source>
        <translation>指定のないファイルに使うルール</translation>
    </message>
    <message>
        <source>Reading the clipboard…</source>
        <translation>クリップボードを読み込み中…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>windows-1252</source>
        <extracomment>Not a word: the encoding that RenLib expects in this language.</extracomment>
        <translation>Shift_JIS</translation>
    </message>
    <message>
        <source>Encoding of the Comments</source>
        <translation>コメントの文字コード</translation>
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
        <translation>無題</translation>
    </message>
</context>
<context>
    <name>lian::RecordTools</name>
    <message>
        <source>Merge a Book</source>
        <translation>定石ファイルを統合</translation>
    </message>
    <message>
        <source>Gomoku records</source>
        <translation>五目並べの棋譜</translation>
    </message>
    <message>
        <source>Open that file first, and choose its encoding.</source>
        <translation>先にそのファイルを開いて、文字コードを選んでください。</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>%1 と記す</translation>
    </message>
    <message>
        <source>Other Label…</source>
        <translation>その他の文字…</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>四角</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>丸</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>バツ</translation>
    </message>
    <message>
        <source>Remove the Mark</source>
        <translation>印を消す</translation>
    </message>
    <message>
        <source>Number the Moves from Here</source>
        <translation>この手から手数を付ける</translation>
    </message>
    <message>
        <source>Number Them from the Start</source>
        <translation>初手から手数を付ける</translation>
    </message>
    <message>
        <source>Add This Line</source>
        <translation>この手順を追加</translation>
    </message>
    <message>
        <source>Analyse This Point Again</source>
        <translation>この点を解析に戻す</translation>
    </message>
    <message>
        <source>Leave Out of the Analysis</source>
        <translation>この点を解析から除外</translation>
    </message>
    <message>
        <source>Label for %1</source>
        <translation>%1 の文字</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Search the Comments</source>
        <translation>コメントを検索</translation>
    </message>
    <message>
        <source>Go There</source>
        <translation>そこへ移動</translation>
    </message>
    <message>
        <source>Words to find</source>
        <translation>検索する語</translation>
    </message>
    <message>
        <source>Start of the record</source>
        <translation>棋譜の最初</translation>
    </message>
    <message>
        <source>These are the first %1.</source>
        <translation>最初の %1 件です。</translation>
    </message>
    <message numerus="yes">
        <source>%n comment(s)</source>
        <translation>
            <numerusform>コメント %n 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lian::ReviewCard</name>
    <message>
        <source>Graph of Black&apos;s winning chance</source>
        <translation>黒の勝率のグラフ</translation>
    </message>
    <message>
        <source>Accuracy: Black %1, White %2</source>
        <translation>正確さ：黒 %1、白 %2</translation>
    </message>
    <message>
        <source>Reviewed %1 of %2</source>
        <translation>%1 / %2 手を解析済み</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続きから</translation>
    </message>
    <message>
        <source>Retry Mistakes</source>
        <translation>ミスを復習</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>まとめ</translation>
    </message>
</context>
<context>
    <name>lian::RivalCard</name>
    <message>
        <source>Out</source>
        <translation>脱落</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) left</source>
        <translation>
            <numerusform>残り %n 組</numerusform>
        </translation>
    </message>
    <message>
        <source>%1&apos;s board</source>
        <translation>%1 の盤</translation>
    </message>
</context>
<context>
    <name>lian::RoomBar</name>
    <message>
        <source>Type a message</source>
        <translation>メッセージを入力</translation>
    </message>
    <message>
        <source>Mute Typed Chat</source>
        <translation>入力されたチャットを非表示</translation>
    </message>
    <message>
        <source>Room (%1)</source>
        <translation>部屋（%1）</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>定型文</translation>
    </message>
    <message>
        <source>%1 has come in.</source>
        <translation>%1 が入室しました。</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 が退出しました。</translation>
    </message>
    <message>
        <source>The room is now %1’s.</source>
        <translation>%1 が部屋のオーナーになりました。</translation>
    </message>
</context>
<context>
    <name>lian::RoomCard</name>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>チーム %1</translation>
    </message>
    <message>
        <source>(computer)</source>
        <translation>（コンピューター）</translation>
    </message>
    <message>
        <source>(empty seat)</source>
        <translation>（空席）</translation>
    </message>
    <message>
        <source>owner</source>
        <translation>オーナー</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>離席中</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>観戦中</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>対局中</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>準備完了</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>準備中</translation>
    </message>
    <message>
        <source>Who is in the room</source>
        <translation>部屋にいる人</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>チャット</translation>
    </message>
    <message>
        <source>Nobody has said anything yet.</source>
        <translation>まだ発言はありません。</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>退室させる…</translation>
    </message>
    <message>
        <source>Watch Instead</source>
        <translation>観戦に回る</translation>
    </message>
    <message>
        <source>Take the Seat</source>
        <translation>席に着く</translation>
    </message>
    <message>
        <source>Remove %1 from the room?</source>
        <translation>%1 を退室させますか？</translation>
    </message>
    <message>
        <source>The invitation changes, so that they cannot come back with it. Everybody else stays.</source>
        <translation>招待が変わるので、同じ招待では戻れません。ほかの人はそのままです。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>退室させる</translation>
    </message>
    <message>
        <source>you</source>
        <translation>あなた</translation>
    </message>
</context>
<context>
    <name>lian::RoomFiles</name>
    <message>
        <source>A room&apos;s file cannot be read, and is kept as %1</source>
        <translation>部屋のファイルを読み込めないため、%1 として残しました</translation>
    </message>
    <message>
        <source>Rooms cannot be saved, and would be lost in a restart: %1</source>
        <translation>部屋を保存できません。再起動すると失われます: %1</translation>
    </message>
    <message>
        <source>Rooms are being saved again.</source>
        <translation>部屋の保存を再開しました。</translation>
    </message>
</context>
<context>
    <name>lian::Router</name>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Gomoku records and Link levels</source>
        <translation>五目並べの棋譜と四川省のステージ</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Finish the network game first.</source>
        <translation>先にネット対戦を終えてください。</translation>
    </message>
</context>
<context>
    <name>lian::SaveFlow</name>
    <message>
        <source>Save your changes?</source>
        <translation>変更を保存しますか？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard Changes</source>
        <translation>変更を破棄</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Use That Name</source>
        <translation>この名前で保存</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>このまま保存</translation>
    </message>
    <message>
        <source>Save under another name?</source>
        <translation>別の名前で保存しますか？</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>%1 could not be written, and is as it was: %2</source>
        <translation>%1 に書き込めませんでした。ファイルは元のままです：%2</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>名前を付けて保存…</translation>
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
        <translation>四川省のステージ</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG 画像</translation>
    </message>
    <message>
        <source>Lian can save to “%1” instead, in the same folder.</source>
        <translation>代わりに、同じフォルダーの「%1」に保存できます。</translation>
    </message>
    <message>
        <source>RenLib books</source>
        <translation>RenLib ファイル</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF 文書</translation>
    </message>
</context>
<context>
    <name>lian::ScoreGauge</name>
    <message>
        <source>Combo %1</source>
        <translation>%1 コンボ</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
</context>
<context>
    <name>lian::Settings</name>
    <message>
        <source>the settings could not be written whole</source>
        <translation>設定を最後まで書き込めませんでした</translation>
    </message>
</context>
<context>
    <name>lian::StartPage</name>
    <message>
        <source>Two classic games of making connections</source>
        <translation>「つなぐ」を楽しむ二つの定番ゲーム</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Daily Board</source>
        <translation>今日の一局</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>二人で対局</translation>
    </message>
    <message>
        <source>New Game…</source>
        <translation>新規ゲーム…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続きから</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>検討</translation>
    </message>
    <message>
        <source>Host Game…</source>
        <translation>対戦を開く…</translation>
    </message>
    <message>
        <source>Join Game…</source>
        <translation>対戦に参加…</translation>
    </message>
    <message>
        <source>Unfinished network game: %1</source>
        <translation>中断したネット対戦：%1</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>星 %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>だれが遊びますか？</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>New today</source>
        <translation>今日の新しい盤面</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>クリア済み</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学ぶ</translation>
    </message>
    <message>
        <source>More Games…</source>
        <translation>ほかの遊び方…</translation>
    </message>
    <message>
        <source>Join equal tiles by a path of at most two turns: alone, in a marathon or in a battle. Every deal can be won.</source>
        <translation>曲がり角二つまでの線で同じ牌をつなぎます。一人でも、マラソンでも、バトルでも。どの配牌も必ず解けます。</translation>
    </message>
    <message>
        <source>Get five in a row, against a friend or nine levels of computer.</source>
        <translation>先に五つ並べた方が勝ち。友だちとも、9 段階のコンピューターとも対局できます。</translation>
    </message>
</context>
<context>
    <name>lian::TermsDialog</name>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Your guest</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>仮先</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>外周</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>スライド</translation>
    </message>
    <message>
        <source>Computers of that strength take the seats that stay empty.</source>
        <translation>空席には、その強さのコンピューターが入ります。</translation>
    </message>
</context>
<context>
    <name>lian::TreeView</name>
    <message>
        <source>Tree of variations</source>
        <translation>変化の樹形図</translation>
    </message>
</context>
<context>
    <name>lian::gomocup::Analyser</name>
    <message>
        <source>The engine did not answer in time.</source>
        <translation>エンジンが時間内に応答しませんでした。</translation>
    </message>
    <message>
        <source>The engine quit unexpectedly.</source>
        <translation>エンジンが予期せず終了しました。</translation>
    </message>
    <message>
        <source>The engine wrote far too much, and was stopped.</source>
        <translation>エンジンの出力が多すぎるため、停止しました。</translation>
    </message>
    <message>
        <source>The engine could not be started: %1</source>
        <translation>エンジンを起動できませんでした：%1</translation>
    </message>
    <message>
        <source>The engine does not play this rule or board size.</source>
        <translation>エンジンはこのルールまたは盤の大きさに対応していません。</translation>
    </message>
</context>
<context>
    <name>lian::net::RemoteLink</name>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
</context>
</TS>
