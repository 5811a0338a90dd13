<?xml version="1.0" encoding="UTF-8"?>
<!-- SGF is in the shared database already. A pattern claims every file with that ending, so those
     that other programs use too (.link, .lib) are known by their content alone, and those with no
     signature (.pos, .sav) not at all. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lian-link">
    <comment>Link level</comment>
    <comment xml:lang="zh_CN">连连看关卡</comment>
    <comment xml:lang="zh_TW">連連看關卡</comment>
    <comment xml:lang="ja">四川省のステージ</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lian"/>
    <magic>
      <match type="string" offset="0" value="version: ">
        <match type="string" offset="10:300" value="\nshift: ">
          <match type="string" offset="20:330" value="\nedge: "/>
        </match>
        <match type="string" offset="10:400" value="? ? ?"/>
      </match>
      <match type="string" offset="0" value="shift: ">
        <match type="string" offset="8:30" value="\nedge: "/>
        <match type="string" offset="8:300" value="? ?"/>
      </match>
      <match type="string" offset="0" value="name: ">
        <match type="string" offset="8:300" value="? ? ?"/>
      </match>
    </magic>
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
  </mime-type>
</mime-info>
