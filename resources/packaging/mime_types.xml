<?xml version="1.0" encoding="UTF-8"?>
<!-- The Japanese is machine-translated. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tabscope-model">
    <comment>TabScope model</comment>
    <comment xml:lang="ja">TabScope モデル</comment>
    <icon name="tabscope"/>
    <glob pattern="*.tsmodel"/>
    <magic priority="60"><match type="string" offset="0" value="TABSCOPEMODL"/></magic>
  </mime-type>
  <mime-type type="application/x-tabscope-encoder">
    <comment>TabScope pretrained encoder</comment>
    <comment xml:lang="ja">TabScope 事前学習済みエンコーダー</comment>
    <icon name="tabscope"/>
    <glob pattern="*.tsencoder"/>
    <magic priority="60"><match type="string" offset="0" value="TABSCOPEENCD"/></magic>
  </mime-type>
  <mime-type type="application/x-tabscope-project">
    <comment>TabScope project</comment>
    <comment xml:lang="ja">TabScope プロジェクト</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="tabscope"/>
    <glob pattern="*.tabscope"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3"><match type="string" offset="68" value="TbSc"/></match>
    </magic>
  </mime-type>
</mime-info>
