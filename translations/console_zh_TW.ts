<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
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
        <source>“%1” is not a cell. Write a kind from 1 to %2, “.”, “#” or “?”, with spaces between cells.</source>
        <translation>「%1」不是有效的格子。請寫 1 到 %2 的圖案編號、「.」、「#」或「?」，格子之間以空格分開。</translation>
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
</context>
</TS>
