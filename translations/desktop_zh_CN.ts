<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Faces</name>
    <message>
        <source>panda, frog, fox, pig, whale, chick, ladybird, butterfly, octopus, lion, rabbit, turtle, penguin, owl, cow, unicorn, crab, bee, monkey, elephant, fish, hen, snail, zebra, cat, koala, parrot, snake, giraffe, dog, bat, dolphin, hedgehog, peacock, horse, caterpillar, camel, tiger, swan, sheep, duck, dinosaur</source>
        <translation>熊猫, 青蛙, 狐狸, 猪, 鲸鱼, 小鸡, 瓢虫, 蝴蝶, 章鱼, 狮子, 兔子, 乌龟, 企鹅, 猫头鹰, 奶牛, 独角兽, 螃蟹, 蜜蜂, 猴子, 大象, 热带鱼, 母鸡, 蜗牛, 斑马, 猫, 考拉, 鹦鹉, 蛇, 长颈鹿, 狗, 蝙蝠, 海豚, 刺猬, 孔雀, 马, 毛毛虫, 骆驼, 老虎, 天鹅, 绵羊, 鸭子, 恐龙</translation>
    </message>
    <message>
        <source>apple, banana, grapes, watermelon, carrot, broccoli, doughnut, hamburger, rice ball, strawberry, pineapple, aubergine, pizza, ice cream, kiwi, mushroom, corn, cherries, cheese, lollipop, avocado, sushi, chips, pretzel, fried egg, chocolate, peach, noodles, dango, coconut, drumstick, cake, lemon, hot dog, tea, dumpling, prawn, croissant, cupcake, taco, peanuts, popcorn</source>
        <translation>苹果, 香蕉, 葡萄, 西瓜, 胡萝卜, 西兰花, 甜甜圈, 汉堡, 饭团, 草莓, 菠萝, 茄子, 披萨, 冰淇淋, 猕猴桃, 蘑菇, 玉米, 樱桃, 奶酪, 棒棒糖, 牛油果, 寿司, 薯条, 碱水结, 煎蛋, 巧克力, 桃子, 面条, 团子, 椰子, 鸡腿, 蛋糕, 柠檬, 热狗, 茶, 饺子, 炸虾, 牛角包, 纸杯蛋糕, 塔可, 花生, 爆米花</translation>
    </message>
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
</context>
<context>
    <name>GomokuMessages</name>
    <message>
        <source>Play Again</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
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
        <source>%1 to choose</source>
        <translation>%1选择</translation>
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
        <source>Place one black stone. Your opponent then chooses a colour, so make it fair.</source>
        <translation>请摆一枚黑子。随后由对手选择执黑或执白，所以要尽量均势。</translation>
    </message>
    <message>
        <source>Place stone %1 of 3: black, white, black. Your opponent then chooses, so make it fair.</source>
        <translation>请摆第 %1 子（共 3 子：黑、白、黑）。随后由对手选择，所以要尽量均势。</translation>
    </message>
    <message>
        <source>Place stone %1 of 2: white, then black. Your opponent then chooses a colour.</source>
        <translation>请摆第 %1 子（共 2 子：先白后黑）。随后由对手选择执黑或执白。</translation>
    </message>
    <message>
        <source>Choose your colour. White moves next.</source>
        <translation>请选择执黑或执白。接下来白方落子。</translation>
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
</context>
<context>
    <name>LinkMessages</name>
    <message>
        <source>Dealing…</source>
        <translation>正在发牌…</translation>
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
        <source>Time is up</source>
        <translation>时间到</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) left</source>
        <translation>
            <numerusform>还剩 %n 对</numerusform>
        </translation>
    </message>
    <message>
        <source>Try This Board Again</source>
        <translation>重玩本局</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Level Map</source>
        <translation>关卡地图</translation>
    </message>
    <message>
        <source>Back to the Editor</source>
        <translation>返回编辑器</translation>
    </message>
    <message>
        <source>%1 points in %2</source>
        <translation>得分 %1，用时 %2</translation>
    </message>
    <message>
        <source>Time bonus: %1</source>
        <translation>时间奖励：%1</translation>
    </message>
    <message>
        <source>Assisted by a hint or an undo.</source>
        <translation>本局使用了提示或撤销。</translation>
    </message>
    <message>
        <source>Your best score yet!</source>
        <translation>刷新了你的最高分！</translation>
    </message>
    <message>
        <source>Board cleared!</source>
        <translation>全部消除！</translation>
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
        <source>The bomb removes every tile like it within two cells. Esc cancels.</source>
        <translation>炸弹会消除两格以内所有相同的牌。按 Esc 取消。</translation>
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
        <translation>连接标出的两张牌（第 %1 行第 %2 列和第 %3 行第 %4 列），之后仍然有解。</translation>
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
        <source>No path</source>
        <translation>连不通</translation>
    </message>
    <message>
        <source>Those two cannot be joined with at most two turns.</source>
        <translation>这两张牌无法用不超过两个拐角的线相连。</translation>
    </message>
    <message>
        <source>Click two equal tiles. They go if a line with at most two turns can join them through empty space.</source>
        <translation>点击两张相同的牌。若能用一条穿过空位、拐弯不超过两次的线相连，即可消除。</translation>
    </message>
    <message>
        <source>One star for clearing the board, one for using no hint or undo, and one for finishing within %1.</source>
        <translation>过关得一星，不用提示和撤销得一星，在 %1 内完成再得一星。</translation>
    </message>
    <message>
        <source>Quick pairs build a combo. Right-click a tile to see its twins.</source>
        <translation>快速连消可形成连击。右键点击一张牌可查看相同的牌。</translation>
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
</context>
<context>
    <name>LowTimeWarning</name>
    <message>
        <source>Time is running out.</source>
        <translation>时间快到了。</translation>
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
        <translation>休闲</translation>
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
        <source>Person</source>
        <translation>玩家</translation>
    </message>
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
</context>
<context>
    <name>lian::AboutDialog</name>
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
</context>
<context>
    <name>lian::Actions</name>
    <message>
        <source>Start P&amp;age</source>
        <translation>主页(&amp;A)</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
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
        <source>S&amp;cores</source>
        <translation>成绩(&amp;C)</translation>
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
        <source>&amp;Shuffle</source>
        <translation>洗牌(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Bomb</source>
        <translation>炸弹(&amp;B)</translation>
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
        <source>&amp;Pass</source>
        <translation>停一手(&amp;P)</translation>
    </message>
    <message>
        <source>Resi&amp;gn</source>
        <translation>认输(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Play Link</source>
        <translation>玩连连看(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;New Classic Game…</source>
        <translation>新的经典游戏(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Journey</source>
        <translation>闯关(&amp;J)</translation>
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
        <source>&amp;Level Editor</source>
        <translation>关卡编辑器(&amp;L)</translation>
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
        <source>&amp;Mute</source>
        <translation>静音(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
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
        <source>%1 (%2 left)</source>
        <translation>%1（剩 %2 次）</translation>
    </message>
</context>
<context>
    <name>lian::DataFolder</name>
    <message>
        <source>%1 is in the way</source>
        <translation>无法移走 %1</translation>
    </message>
</context>
<context>
    <name>lian::EditorPage</name>
    <message>
        <source>%1 could not be saved: %2</source>
        <translation>无法保存 %1：%2</translation>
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
        <source>Discard your changes?</source>
        <translation>要放弃修改吗？</translation>
    </message>
    <message>
        <source>This level has changes that are not in a file.</source>
        <translation>此关卡的修改尚未保存到文件。</translation>
    </message>
    <message>
        <source>Discard Changes</source>
        <translation>放弃修改</translation>
    </message>
    <message>
        <source>Save Level</source>
        <translation>保存关卡</translation>
    </message>
    <message>
        <source>Link levels (*.link)</source>
        <translation>连连看关卡 (*.link)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Level drawing</source>
        <translation>关卡画板</translation>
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
    <name>lian::GamePage</name>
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
        <translation>这一局尚未结束，将被丢弃：</translation>
    </message>
    <message>
        <source>Discard Game</source>
        <translation>放弃本局</translation>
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
</context>
<context>
    <name>lian::GomokuPage</name>
    <message>
        <source>Resign this game?</source>
        <translation>要认输吗？</translation>
    </message>
    <message>
        <source>It will count as a loss.</source>
        <translation>本局将记为负。</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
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
        <source>Gomoku board</source>
        <translation>五子棋棋盘</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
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
        <source>&amp;Undo</source>
        <extracomment>Gomoku has a word of its own for taking a move back.</extracomment>
        <translation>悔棋(&amp;U)</translation>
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
        <source>A hint shows a pair that keeps the board winnable. A shuffle deals the tiles again so that they can be cleared. A bomb removes the tiles of one kind within two cells, path or no path. A result is marked as assisted after a hint or an undo.</source>
        <translation>提示会指出一对消除后仍然有解的牌。洗牌会把剩下的牌重新排成有解的局面。炸弹会消除两格以内同一种的牌，不论能否连通。用过提示或撤销的成绩会标为“有辅助”。</translation>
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
        <source>Black and White take turns, Black first. Five in a row wins: across, down or diagonally. Under the standard rule six do not count. In Caro neither do five that are blocked at both ends.</source>
        <translation>黑先白后，轮流落子。在横、竖或斜线上连成五子即胜。标准规则下长连不算胜；Caro 规则下，两端都被堵住的五连也不算。</translation>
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
</context>
<context>
    <name>lian::JourneyPage</name>
    <message>
        <source>Journey</source>
        <translation>闯关</translation>
    </message>
    <message>
        <source>Every level cleared!</source>
        <translation>全部通关！</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一关：%1</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>已得 %1 / %2 颗星</translation>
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
</context>
<context>
    <name>lian::LinkPage</name>
    <message>
        <source>Selected.</source>
        <translation>已选中。</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) left</source>
        <translation>
            <numerusform>还剩 %n 对</numerusform>
        </translation>
    </message>
    <message>
        <source>Shuffled.</source>
        <translation>已洗牌。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Game code %1</source>
        <translation>牌局代码 %1</translation>
    </message>
    <message>
        <source>Link board</source>
        <translation>连连看牌阵</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>有辅助</translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation>最高分</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最高分</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Clear the board to set a record.</source>
        <translation>全部消除即可留下纪录。</translation>
    </message>
</context>
<context>
    <name>lian::MainWindow</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Link levels (*.link)</source>
        <translation>连连看关卡 (*.link)</translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>无法打开 %1。%2</translation>
    </message>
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
        <source>Lian cannot save in %1 (%2). You can play on, but games and scores will not be kept.</source>
        <translation>Lian 无法写入 %1（%2）。你可以继续玩，但进度和成绩不会保存。</translation>
    </message>
</context>
<context>
    <name>lian::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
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
        <source>&amp;Board</source>
        <translation>棋盘(&amp;B)</translation>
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
        <source>&amp;Settings</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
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
</context>
<context>
    <name>lian::MessageCard</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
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
        <source>Swap Sides</source>
        <translation>交换先后</translation>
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
        <source>Increment</source>
        <translation>每手加时</translation>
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
        <source>First player</source>
        <translation>先手方</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>后手方</translation>
    </message>
    <message>
        <source>Outside engines cannot play the swap opening. Choose Free or Swap2.</source>
        <translation>外部引擎不支持一手交换，请选择自由开局或 Swap2。</translation>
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
    <name>lian::ScoreCard</name>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Pairs left</source>
        <translation>剩余对数</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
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
    <name>lian::ScoresDialog</name>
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
    <message>
        <source>assisted</source>
        <translation>有辅助</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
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
        <source>Level Editor</source>
        <translation>关卡编辑器</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>双人对弈</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>New Game…</source>
        <translation>新游戏…</translation>
    </message>
    <message>
        <source>Join equal tiles by a path of at most two turns. Every deal can be won.</source>
        <translation>用不超过两个拐角的线连接相同的牌。每一局都有解。</translation>
    </message>
    <message>
        <source>Get five in a row, against a friend or eight levels of computer.</source>
        <translation>抢先连成五子。可与朋友对弈，或挑战八个级别的电脑。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>--%1 takes one of these: %2</source>
        <translation>--%1 只接受以下取值：%2</translation>
    </message>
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
        <source>A file to open.</source>
        <translation>要打开的文件。</translation>
    </message>
</context>
</TS>
