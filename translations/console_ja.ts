<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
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
</TS>
