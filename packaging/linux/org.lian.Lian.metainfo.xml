<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.lian.Lian</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Lian</name>
  <name xml:lang="zh_CN">Lian 连</name>
  <name xml:lang="zh_TW">Lian 連</name>
  <name xml:lang="ja">Lian 連</name>
  <summary>Join equal tiles, or get five in a row</summary>
  <summary xml:lang="zh_CN">连接相同的牌，或连成五子</summary>
  <summary xml:lang="zh_TW">連接相同的牌，或連成五子</summary>
  <summary xml:lang="ja">同じ牌をつなぐ、石を五つ並べる</summary>
  <description>
    <p>
      In Link, equal tiles are joined by a path of at most two turns. Every deal can be won, and a
      hint never leads into a dead end. There are a journey of levels, a daily board and an editor.
    </p>
    <p xml:lang="zh_CN">连连看：用最多转两次弯的线连接相同的牌。每一局都有解，提示不会把你带入死局。另有闯关、每日一局和关卡编辑器。</p>
    <p xml:lang="zh_TW">連連看：用最多轉兩次彎的線連接相同的牌。每一局都有解，提示不會把你帶入死局。另有闖關、每日一局和關卡編輯器。</p>
    <p xml:lang="ja">四川省：二回まで曲がれる線で同じ牌をつなぎます。どの配牌も必ず解け、ヒントで手詰まりになることはありません。ステージ集、今日の一局、エディターもあります。</p>
    <p>
      Gomoku is five in a row, with Renju and other rules. Play a friend, at one board or over the
      network, or nine levels of computer. A review shows where a game was lost.
    </p>
    <p xml:lang="zh_CN">五子棋：支持连珠等多种规则。可以与朋友同屏或联网对弈，也可以挑战九个级别的电脑。复盘会指出棋输在哪里。</p>
    <p xml:lang="zh_TW">五子棋：支援連珠等多種規則。可以與朋友同機或連線對弈，也可以挑戰九個級別的電腦。覆盤會指出棋輸在哪裡。</p>
    <p xml:lang="ja">五目並べ：連珠などのルールに対応しています。同じ盤やネットワークで友達と、または九段階のコンピューターと対局できます。検討機能が敗着を教えてくれます。</p>
  </description>
  <launchable type="desktop-id">org.lian.Lian.desktop</launchable>
  <developer_name>The Lian authors</developer_name>
  <provides>
    <binary>lian</binary>
    <binary>lian-cli</binary>
    <binary>pbrain-lian</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-31"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
