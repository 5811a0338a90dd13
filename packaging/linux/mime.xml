<?xml version="1.0" encoding="UTF-8"?>
<!-- SGF is in the shared database already. Endings that other programs use have a low weight. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lian-link">
    <comment>Link level</comment>
    <comment xml:lang="zh_CN">连连看关卡</comment>
    <comment xml:lang="zh_TW">連連看關卡</comment>
    <comment xml:lang="ja">四川省のステージ</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lian"/>
    <glob pattern="*.link"/>
  </mime-type>
  <mime-type type="application/x-piskvork-psq">
    <comment>Gomoku record (Piskvork)</comment>
    <comment xml:lang="zh_CN">五子棋棋谱（Piskvork）</comment>
    <comment xml:lang="zh_TW">五子棋棋譜（Piskvork）</comment>
    <comment xml:lang="ja">五目並べの棋譜（Piskvork）</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lian"/>
    <glob pattern="*.psq"/>
  </mime-type>
  <mime-type type="application/x-renlib">
    <comment>Renju library (RenLib)</comment>
    <comment xml:lang="zh_CN">连珠棋谱库（RenLib）</comment>
    <comment xml:lang="zh_TW">連珠棋譜庫（RenLib）</comment>
    <comment xml:lang="ja">連珠の棋譜集（RenLib）</comment>
    <icon name="lian"/>
    <magic><match type="string" offset="0" value="\377RenLib\377"/></magic>
    <glob pattern="*.lib" weight="20"/>
  </mime-type>
  <mime-type type="application/x-renju-pos">
    <comment>Renju position</comment>
    <comment xml:lang="zh_CN">连珠局面</comment>
    <comment xml:lang="zh_TW">連珠局面</comment>
    <comment xml:lang="ja">連珠の局面</comment>
    <icon name="lian"/>
    <glob pattern="*.pos" weight="20"/>
  </mime-type>
  <mime-type type="application/x-yixin-sav">
    <comment>Gomoku record (Yixin)</comment>
    <comment xml:lang="zh_CN">五子棋棋谱（弈心）</comment>
    <comment xml:lang="zh_TW">五子棋棋譜（弈心）</comment>
    <comment xml:lang="ja">五目並べの棋譜（Yixin）</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lian"/>
    <glob pattern="*.sav" weight="20"/>
  </mime-type>
</mime-info>
