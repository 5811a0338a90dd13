<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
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
        <source>“%1” is not a cell. Write a kind from 1 to %2, “.”, “#” or “?”, with spaces between cells.</source>
        <translation>“%1”不是有效的格子。请写 1 到 %2 的图案编号、“.”、“#”或“?”，格子之间用空格分开。</translation>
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
</context>
</TS>
