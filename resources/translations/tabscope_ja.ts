<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-translated by a language model; no native speaker has reviewed it. -->
<TS version="2.1" language="ja_JP" sourcelanguage="en_GB">
<context>
    <name>Message</name>
    <message>
        <source>Shuffling columns</source>
        <translation>列をシャッフルしています</translation>
    </message>
    <message>
        <source>“%1” is damaged: it has been cut off. Copy or save it again.</source>
        <translation>「%1」は途中で切れていて、破損しています。コピーまたは保存をやり直してください。</translation>
    </message>
    <message>
        <source>“%1” was saved by a newer version of TabScope (format %2, where this one reads up to %3). Update TabScope to open it.</source>
        <translation>「%1」は新しいバージョンの TabScope で保存されています（形式 %2。このバージョンは %3 まで対応）。開くには TabScope を更新してください。</translation>
    </message>
    <message>
        <source>“%1” cannot be read: %2.</source>
        <translation>「%1」を読み込めません: %2。</translation>
    </message>
    <message>
        <source>The run is no longer in the project.</source>
        <translation>この実行はプロジェクトに残っていません。</translation>
    </message>
    <message>
        <source>The table “%1” has no file. Save it as %2 first.</source>
        <translation>表「%1」にはファイルがありません。先に %2 として保存してください。</translation>
    </message>
    <message>
        <source>The compressed file “%1” is cut short or damaged. Download or copy it again.</source>
        <translation>圧縮ファイル「%1」は途中で切れているか、破損しています。ダウンロードまたはコピーをやり直してください。</translation>
    </message>
    <message>
        <source>The password of “%1” is left out. Put it in PGPASSWORD or ~/.pgpass.</source>
        <translation>「%1」のパスワードは含まれていません。PGPASSWORD または ~/.pgpass で指定してください。</translation>
    </message>
    <message>
        <source>It ended without saying why.</source>
        <translation>理由を示さずに終了しました。</translation>
    </message>
    <message>
        <source>The database “%1” has no table that can be read.</source>
        <translation>データベース「%1」には読み込める表がありません。</translation>
    </message>
    <message>
        <source>The database “%1” has several tables: %2. Choose one (--table), or write a query (--query).</source>
        <translation>データベース「%1」には複数の表があります: %2。表を選ぶ（--table）か、クエリを書いてください（--query）。</translation>
    </message>
    <message>
        <source>The database has no table “%1”. It has: %2.</source>
        <translation>データベースに表「%1」はありません。ある表: %2。</translation>
    </message>
    <message>
        <source>“%1” changed while it was being read. Open it again.</source>
        <translation>「%1」が読み込み中に変更されました。開き直してください。</translation>
    </message>
    <message>
        <source>Laying out the pages</source>
        <translation>ページを組版しています</translation>
    </message>
    <message>
        <source>The model reads no second table, so it has no use for “%1”.</source>
        <translation>このモデルは別の表を読まないため、「%1」は使われません。</translation>
    </message>
    <message>
        <source>The model reads several second tables: %1. Give “%2” the name of the one that it replaces.</source>
        <translation>このモデルは複数の別の表を読みます: %1。「%2」を、置き換える表と同じ名前にしてください。</translation>
    </message>
    <message>
        <source>%1 predicting “%2”</source>
        <translation>%1 による「%2」の予測</translation>
    </message>
    <message>
        <source>Written by TabScope %1.</source>
        <translation>TabScope %1 で作成。日本語は機械翻訳です。</translation>
    </message>
    <message>
        <source>Choosing the loss</source>
        <translation>損失を選んでいます</translation>
    </message>
</context>
<context>
    <name>tabscope::Message</name>
    <message>
        <source>The option %1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>オプション %1 には %2 から %3 までの整数を指定してください。「%4」は使えません。</translation>
    </message>
    <message>
        <source>The option %1 must be a number from %2 to %3, not “%4”.</source>
        <translation>オプション %1 には %2 から %3 までの数値を指定してください。「%4」は使えません。</translation>
    </message>
    <message>
        <source>The option %1 must be true or false, not “%2”.</source>
        <translation>オプション %1 には true か false を指定してください。「%2」は使えません。</translation>
    </message>
    <message>
        <source>The option %1 must be one of %2, not “%3”.</source>
        <translation>オプション %1 には %2 のいずれかを指定してください。「%3」は使えません。</translation>
    </message>
    <message>
        <source>The option %1 has no value.</source>
        <translation>オプション %1 に値がありません。</translation>
    </message>
    <message>
        <source>This model has no option “%1”. Its options are: %2.</source>
        <translation>このモデルにオプション「%1」はありません。使えるオプション: %2。</translation>
    </message>
    <message>
        <source>The setting “%1” must have the form KEY=VALUE.</source>
        <translation>設定「%1」は KEY=VALUE の形式で指定してください。</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>「%1」に書き込めません: %2。</translation>
    </message>
    <message>
        <source>“%1” is the file that is being read. Choose another name for the output.</source>
        <translation>「%1」は読み込み元のファイルです。出力には別の名前を付けてください。</translation>
    </message>
    <message>
        <source>The stored statistics of the column “%1” are damaged.</source>
        <translation>列「%1」の保存済みの統計量が破損しています。</translation>
    </message>
    <message>
        <source>The model has no column “%1” to map.</source>
        <translation>モデルには、対応付ける列「%1」がありません。</translation>
    </message>
    <message>
        <source>The model needs the column “%1”, which the file lacks. Add it, or map another to it.</source>
        <translation>モデルに必要な列「%1」がファイルにありません。追加するか、別の列を対応付けてください。</translation>
    </message>
    <message>
        <source>The model needs the column “%1”, which the file lacks. Is it “%2”? Rename or map it.</source>
        <translation>モデルに必要な列「%1」がファイルにありません。「%2」のことですか？ 名前を変えるか、対応付けてください。</translation>
    </message>
    <message>
        <source>The file lacks %3 columns that the model needs: %4. Add them, or map others to them.</source>
        <translation>モデルに必要な %3 列がファイルにありません: %4。追加するか、別の列を対応付けてください。</translation>
    </message>
    <message>
        <source>The file lacks %3 columns that the model needs: %4. Is “%1” now “%2”? Rename or map them.</source>
        <translation>モデルに必要な %3 列がファイルにありません: %4。「%1」は「%2」に変わりましたか？ 名前を変えるか、対応付けてください。</translation>
    </message>
    <message>
        <source>There is no scaling called “%1”. Use robust, standard or quantile.</source>
        <translation>「%1」というスケーリングはありません。robust、standard、quantile のいずれかを使ってください。</translation>
    </message>
    <message>
        <source>Finding the columns&apos; types</source>
        <translation>列の型を判定しています</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>「%1」を読み込めません: %2。</translation>
    </message>
    <message>
        <source>“%1” is in the %2 format, which cannot be read. Save it as CSV or xlsx.</source>
        <translation>「%1」は %2 形式のため読み込めません。CSV か xlsx で保存してください。</translation>
    </message>
    <message>
        <source>“%1” unpacks to more than %2 GB, or to more than %3 times its size. If it really is a table, open it as plain CSV.</source>
        <translation>「%1」は展開すると %2 GB を超えるか、元の大きさの %3 倍を超えます。本当に表であれば、圧縮していない CSV として開いてください。</translation>
    </message>
    <message>
        <source>The header repeats the name “%1”, so the repeat is called “%2”.</source>
        <translation>見出しで「%1」が重複しているため、後のものを「%2」としました。</translation>
    </message>
    <message>
        <source>“%1” is not a table: it is neither text nor an xlsx workbook.</source>
        <translation>「%1」は表ではありません。テキストでも xlsx ブックでもありません。</translation>
    </message>
    <message>
        <source>“%1” is JSON, XML or a web page, not delimited text. Save it as CSV or xlsx.</source>
        <translation>「%1」は JSON、XML、または Web ページで、区切りテキストではありません。CSV か xlsx で保存してください。</translation>
    </message>
    <message>
        <source>The quote that opens on line %1 is never closed. Close or remove it, or read the file without a quote character.</source>
        <translation>%1 行目で始まる引用符が閉じていません。閉じるか削除するか、引用符なしの設定で読み込んでください。</translation>
    </message>
    <message>
        <source>Line %1 is longer than the limit of %2 MB.</source>
        <translation>%1 行目が上限の %2 MB を超えています。</translation>
    </message>
    <message>
        <source>Line %1 looks like data, so the table was read without a header.</source>
        <translation>%1 行目はデータのようなので、見出しなしの表として読み込みました。</translation>
    </message>
    <message>
        <source>The table has %1 columns, and the limit is %2.</source>
        <translation>表の列数は %1 ですが、上限は %2 です。</translation>
    </message>
    <message>
        <source>The header has %1 names, but the rows have %2 fields. Check that the names are above the right columns.</source>
        <translation>見出しの名前は %1 個ですが、各行のフィールドは %2 個です。名前が正しい列の上にあるか確認してください。</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空行</translation>
    </message>
    <message>
        <source>Above the table</source>
        <translation>表より上</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>Repeated header</source>
        <translation>見出しの繰り返し</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>Line %1 has %2 fields where the table has %3. The surplus was left out; check the line for a stray delimiter.</source>
        <translation>表のフィールドは %3 個ですが、%1 行目は %2 個です。余った分は除外しました。余計な区切り文字がないか確認してください。</translation>
    </message>
    <message>
        <source>A quoted cell runs from line %1 to line %2 and seems to hold whole rows. Check those lines for a stray quote.</source>
        <translation>引用符で囲まれたセルが %1 行目から %2 行目まで続き、複数の行を丸ごと含んでいるようです。余計な引用符がないか確認してください。</translation>
    </message>
    <message>
        <source>In all, %1 lines have the wrong number of fields.</source>
        <translation>フィールド数が合わない行は、全部で %1 行あります。</translation>
    </message>
    <message>
        <source>“%1” has nothing below line %2.</source>
        <translation>「%1」の %2 行目より下には何もありません。</translation>
    </message>
    <message>
        <source>“%1” is empty.</source>
        <translation>「%1」は空です。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 を読み込んでいます</translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 rows.</source>
        <translation>表が上限の %1 行を超えています。</translation>
    </message>
    <message>
        <source>Line %1 has a cell longer than the limit of %2 MB, in the column “%3”.</source>
        <translation>%1 行目の列「%3」に、上限の %2 MB を超えるセルがあります。</translation>
    </message>
    <message>
        <source>“%1” has a header but no rows.</source>
        <translation>「%1」には見出しだけで、行がありません。</translation>
    </message>
    <message>
        <source>The table has only one column. If it should have more, set the delimiter or the quote character.</source>
        <translation>表の列が 1 つしかありません。もっとあるはずなら、区切り文字か引用符を設定してください。</translation>
    </message>
    <message>
        <source>There is no encoding called “%1”. Try UTF-8, UTF-16, Shift_JIS or windows-1252.</source>
        <translation>「%1」という文字コードはありません。UTF-8、UTF-16、Shift_JIS、windows-1252 などを試してください。</translation>
    </message>
    <message>
        <source>“%1” is not one ASCII character, nor comma, semicolon, tab, space, pipe or none.</source>
        <translation>「%1」は ASCII の 1 文字でも、comma、semicolon、tab、space、pipe、none のいずれでもありません。</translation>
    </message>
    <message>
        <source>There is not enough memory to hold “%1”. Try a part of its rows.</source>
        <translation>メモリが足りないため「%1」を読み込めません。一部の行だけで試してください。</translation>
    </message>
    <message>
        <source>It only numbers the rows.</source>
        <translation>行の通し番号にすぎません。</translation>
    </message>
    <message>
        <source>It looks like an identifier: each row has its own value.</source>
        <translation>行ごとに値が異なり、ID のようです。</translation>
    </message>
    <message>
        <source>It looks like an identifier: few of its values repeat.</source>
        <translation>同じ値がほとんどなく、ID のようです。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>値がありません。</translation>
    </message>
    <message>
        <source>It has the same value in every row.</source>
        <translation>すべての行で同じ値です。</translation>
    </message>
    <message>
        <source>%1: “%2” was not seen in training.</source>
        <translation>%1: 「%2」は学習時にはありませんでした。</translation>
    </message>
    <message>
        <source>%1: “%2” is not a date, and counts as missing.</source>
        <translation>%1: 「%2」は日付ではないため、欠損として扱います。</translation>
    </message>
    <message>
        <source>%1: “%2” is not a finite number, and counts as missing.</source>
        <translation>%1: 「%2」は有限の数値ではないため、欠損として扱います。</translation>
    </message>
    <message>
        <source>%1: %2 is far outside the training range.</source>
        <translation>%1: %2 は学習時の範囲から大きく外れています。</translation>
    </message>
    <message>
        <source>%1 is missing, which it never was in training.</source>
        <translation>%1 が欠損しています。学習時には欠損はありませんでした。</translation>
    </message>
    <message>
        <source>The line has the wrong number of fields.</source>
        <translation>この行はフィールド数が合いません。</translation>
    </message>
    <message>
        <source>Penguins</source>
        <translation>ペンギン</translation>
    </message>
    <message>
        <source>Tell three species apart by their measurements. 344 birds, from Kristen Gorman and Palmer Station Antarctica LTER.</source>
        <translation>体の計測値から 3 つの種を見分けます。344 羽。Kristen Gorman と Palmer Station Antarctica LTER によるデータです。</translation>
    </message>
    <message>
        <source>Syn4</source>
        <translation>Syn4</translation>
    </message>
    <message>
        <source>Generated rows whose right masks are known: x1 and x2 matter where x11 is negative, and x3 to x6 elsewhere.</source>
        <translation>正しいマスクが分かっている人工データです。x11 が負なら x1 と x2、それ以外では x3～x6 が効きます。</translation>
    </message>
    <message>
        <source>There is no sample called “%1”.</source>
        <translation>「%1」というサンプルはありません。</translation>
    </message>
    <message>
        <source>The table has no column “%1”.</source>
        <translation>表に列「%1」がありません。</translation>
    </message>
    <message>
        <source>The table has no column “%1”. Did you mean “%2”?</source>
        <translation>表に列「%1」がありません。「%2」のことですか？</translation>
    </message>
    <message>
        <source>“%1” changed while it was being read. Open it again.</source>
        <translation>「%1」が読み込み中に変更されました。開き直してください。</translation>
    </message>
    <message>
        <source>The column “%1” has more than %2 different values, too many for a category.</source>
        <translation>列「%1」には %2 種類を超える値があり、カテゴリとしては多すぎます。</translation>
    </message>
    <message>
        <source>In “%1”, “%2” (row %3) could have a decimal mark or a thousands separator. It was read as %5; if that is wrong, set the decimal mark.</source>
        <translation>「%1」の「%2」（行 %3）は、小数点とも桁区切りとも読めます。%5 として読み込みました。違う場合は小数点を設定してください。</translation>
    </message>
    <message>
        <source>In “%1”, “%2” (row %3) was read as the number %5. If the column holds codes, make it a category.</source>
        <translation>「%1」の「%2」（行 %3）は数値 %5 として読み込みました。コードの列であれば、型をカテゴリにしてください。</translation>
    </message>
    <message>
        <source>The dates in “%1” do not show the order of day, month and year. “%2” (row %3) was read as %5; if that is wrong, set the date order.</source>
        <translation>「%1」の日付からは年・月・日の順序が分かりません。「%2」（行 %3）は %5 として読み込みました。違う場合は日付の順序を設定してください。</translation>
    </message>
    <message>
        <source>A workbook holds at most %1 rows and %2 columns. Export to CSV instead.</source>
        <translation>ブックに入るのは %1 行、%2 列までです。CSV にエクスポートしてください。</translation>
    </message>
    <message>
        <source>Row %1 has more text in one cell than a workbook holds. Export to CSV instead.</source>
        <translation>行 %1 に、ブックのセルに入りきらないテキストがあります。CSV にエクスポートしてください。</translation>
    </message>
    <message>
        <source>The workbook “%1” is cut short or damaged. Save or copy it again.</source>
        <translation>ブック「%1」は途中で切れているか、破損しています。保存またはコピーをやり直してください。</translation>
    </message>
    <message>
        <source>Varying the column</source>
        <translation>列の値を変えて調べています</translation>
    </message>
    <message>
        <source>Hiding columns</source>
        <translation>列を隠して調べています</translation>
    </message>
    <message>
        <source>Measuring importance</source>
        <translation>重要度を測定しています</translation>
    </message>
    <message>
        <source>Measuring column effects</source>
        <translation>列の効果を測定しています</translation>
    </message>
    <message>
        <source>Computing masks</source>
        <translation>マスクを計算しています</translation>
    </message>
    <message>
        <source>The model has too few columns to rank.</source>
        <translation>順位を付けるには、モデルの列が少なすぎます。</translation>
    </message>
    <message>
        <source>Does the ranking agree with permutation importance?</source>
        <translation>順位は順列重要度と一致するか？</translation>
    </message>
    <message>
        <source>Does hiding a row&apos;s top columns move its prediction more than hiding random ones?</source>
        <translation>行の上位の列を隠すと、無作為に選んだ列を隠すより予測が動くか？</translation>
    </message>
    <message>
        <source>The model has one member. Train several to compare them.</source>
        <translation>モデルのメンバーが 1 つだけです。比較するには複数のメンバーで学習してください。</translation>
    </message>
    <message>
        <source>Permutation importance needs rows with a known target.</source>
        <translation>順列重要度には、目的変数が分かっている行が必要です。</translation>
    </message>
    <message>
        <source>No column moves the prediction at all.</source>
        <translation>どの列も予測をまったく動かしません。</translation>
    </message>
    <message>
        <source>Hiding a row&apos;s top columns moves its prediction %1 times as far as hiding random ones.</source>
        <translation>行の上位の列を隠すと、無作為に選んだ列の %1 倍、予測が動きます。</translation>
    </message>
    <message>
        <source>Hiding a row&apos;s top columns moves its prediction only %1 times as far as hiding random ones.</source>
        <translation>行の上位の列を隠しても、無作為に選んだ列の %1 倍しか予測が動きません。</translation>
    </message>
    <message>
        <source>A row&apos;s top columns matter no more than random ones: hiding them moves its prediction %1 times as far.</source>
        <translation>行の上位の列は、無作為に選んだ列と変わりません。隠したときの予測の動きは %1 倍です。</translation>
    </message>
    <message>
        <source>Untrustworthy: the model has not shown that it learned anything, so its explanations describe noise.</source>
        <translation>信頼できません: モデルが何かを学習できたとはいえず、説明はノイズを表しています。</translation>
    </message>
    <message>
        <source>Trustworthy: the explanations pass every check that could be made.</source>
        <translation>信頼できます: 説明は、実行できたすべてのチェックに合格しました。</translation>
    </message>
    <message>
        <source>Use with care: some checks did not pass, or could not be made.</source>
        <translation>注意が必要です: 合格しなかったか、実行できなかったチェックがあります。</translation>
    </message>
    <message>
        <source>Untrustworthy: the explanations fail several checks.</source>
        <translation>信頼できません: 説明は複数のチェックで不合格でした。</translation>
    </message>
    <message>
        <source>“%1” is damaged: its contents are not as they were saved. Use a copy, or train again.</source>
        <translation>「%1」は破損しています。内容が保存時と異なります。コピーを使うか、学習し直してください。</translation>
    </message>
    <message>
        <source>“%1” is a pretrained encoder, not a model. Train a model from it first.</source>
        <translation>「%1」は事前学習済みエンコーダーで、モデルではありません。先にこれを使ってモデルを学習してください。</translation>
    </message>
    <message>
        <source>“%1” is not a TabScope model.</source>
        <translation>「%1」は TabScope のモデルではありません。</translation>
    </message>
    <message>
        <source>“%1” is not a pretrained encoder.</source>
        <translation>「%1」は事前学習済みエンコーダーではありません。</translation>
    </message>
    <message>
        <source>The saved data is inconsistent.</source>
        <translation>保存されたデータに矛盾があります。</translation>
    </message>
    <message>
        <source>“%1” uses a model or an option that this version of TabScope does not have. Update TabScope to open it.</source>
        <translation>「%1」は、このバージョンの TabScope にないモデルまたはオプションを使っています。開くには TabScope を更新してください。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>層の数</translation>
    </message>
    <message>
        <source>Trees per layer</source>
        <translation>層あたりの木の数</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>Response width</source>
        <translation>応答の幅</translation>
    </message>
    <message>
        <source>Choice function</source>
        <translation>選択関数</translation>
    </message>
    <message>
        <source>Entmax α</source>
        <translation>Entmax の α</translation>
    </message>
    <message>
        <source>For the choice function entmax: near 1 it acts like softmax, and at 2 it is sparsemax.</source>
        <translation>選択関数 entmax 用です。1 に近いと softmax のようになり、2 では sparsemax になります。</translation>
    </message>
    <message>
        <source>Input dropout</source>
        <translation>入力ドロップアウト</translation>
    </message>
    <message>
        <source>Cap on inputs</source>
        <translation>入力数の上限</translation>
    </message>
    <message>
        <source>Output scale</source>
        <translation>出力の倍率</translation>
    </message>
    <message>
        <source>The mean of the trees&apos; responses is multiplied by this.</source>
        <translation>木の応答の平均にこの値を掛けます。</translation>
    </message>
    <message>
        <source>Initial choice spread</source>
        <translation>選択の初期ばらつき</translation>
    </message>
    <message>
        <source>Initial temperature</source>
        <translation>初期温度</translation>
    </message>
    <message>
        <source>Initial response spread</source>
        <translation>応答の初期ばらつき</translation>
    </message>
    <message>
        <source>An ensemble of soft oblivious decision trees, trained like a neural network.</source>
        <translation>滑らかな対称決定木のアンサンブルを、ニューラルネットワークのように学習します。</translation>
    </message>
    <message>
        <source>There is no model “%1”. The models are: %2.</source>
        <translation>「%1」というモデルはありません。使えるモデル: %2。</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>メンバー数</translation>
    </message>
    <message>
        <source>Validation share</source>
        <translation>検証行の割合</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>エポック数</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>早期終了の猶予</translation>
    </message>
    <message>
        <source>Stop after this many epochs without a better validation loss; 0 never stops early. The best weights are kept either way.</source>
        <translation>このエポック数のあいだ検証損失が改善しなければ止めます。0 では早期終了しません。どちらの場合も最良の重みを残します。</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>バッチサイズ</translation>
    </message>
    <message>
        <source>The rows in each training step.</source>
        <translation>1 回の更新に使う行数です。</translation>
    </message>
    <message>
        <source>Steps between validations</source>
        <translation>検証の間隔</translation>
    </message>
    <message>
        <source>How often the validation loss is measured; 0 chooses by the size of the table.</source>
        <translation>何回の更新ごとに検証損失を測るかです。0 では表の大きさから決めます。</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>最適化手法</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学習率</translation>
    </message>
    <message>
        <source>Encoding rate</source>
        <translation>符号化の学習率</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>スケジュール</translation>
    </message>
    <message>
        <source>cosine warms the learning rate up and then lowers it to 0 by the last epoch; constant leaves it alone.</source>
        <translation>cosine は学習率を徐々に上げてから、最後のエポックまでに 0 へ下げます。constant は変えません。</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>重み減衰</translation>
    </message>
    <message>
        <source>Gradient limit</source>
        <translation>勾配の上限</translation>
    </message>
    <message>
        <source>Weight averaging</source>
        <translation>重みの平均化</translation>
    </message>
    <message>
        <source>Which weights are validated and kept: a moving average, the mean of the last five checkpoints, or the latest ones.</source>
        <translation>検証して残す重みの種類です。移動平均、直近 5 回のチェックポイントの平均、最新の重みから選びます。</translation>
    </message>
    <message>
        <source>Number scaling</source>
        <translation>数値のスケーリング</translation>
    </message>
    <message>
        <source>How numbers are scaled: robust (by median and quartiles), standard (by mean and deviation) or quantile (to a normal distribution).</source>
        <translation>数値の尺度をそろえる方法です。robust（中央値と四分位数）、standard（平均と標準偏差）、quantile（正規分布への変換）から選びます。</translation>
    </message>
    <message>
        <source>Knots</source>
        <translation>節点の数</translation>
    </message>
    <message>
        <source>Encoding width</source>
        <translation>符号化の幅</translation>
    </message>
    <message>
        <source>Output bias</source>
        <translation>出力のバイアス</translation>
    </message>
    <message>
        <source>Whether the output has a learned constant.</source>
        <translation>学習する定数項を出力に加えるかどうかです。</translation>
    </message>
    <message>
        <source>TabNet needs at least one layer: raise n_shared or n_independent above 0.</source>
        <translation>TabNet には層が 1 つ以上必要です。n_shared か n_independent を 1 以上にしてください。</translation>
    </message>
    <message>
        <source>Decision width</source>
        <translation>判断の幅</translation>
    </message>
    <message>
        <source>Attention width</source>
        <translation>注目の幅</translation>
    </message>
    <message>
        <source>Decision steps</source>
        <translation>ステップ数</translation>
    </message>
    <message>
        <source>Column reuse (γ)</source>
        <translation>列の再利用（γ）</translation>
    </message>
    <message>
        <source>Shared layers</source>
        <translation>共有層の数</translation>
    </message>
    <message>
        <source>Layers whose weights all steps share.</source>
        <translation>すべてのステップで重みを共有する層です。</translation>
    </message>
    <message>
        <source>Own layers</source>
        <translation>固有層の数</translation>
    </message>
    <message>
        <source>Layers that each step has for itself.</source>
        <translation>各ステップが個別に持つ層です。</translation>
    </message>
    <message>
        <source>Mask function</source>
        <translation>マスク関数</translation>
    </message>
    <message>
        <source>Both give exact zeros. sparsemax gives more of them; entmax (1.5) is smoother and usually trains better.</source>
        <translation>どちらもちょうど 0 の値を作ります。sparsemax は 0 が多く、entmax（1.5）はより滑らかで、たいてい学習がうまくいきます。</translation>
    </message>
    <message>
        <source>Sparsity (λ)</source>
        <translation>スパース性（λ）</translation>
    </message>
    <message>
        <source>The penalty on masks that spread over many columns.</source>
        <translation>多くの列に広がるマスクへのペナルティです。</translation>
    </message>
    <message>
        <source>Initial attention scale</source>
        <translation>注目の初期倍率</translation>
    </message>
    <message>
        <source>With a small value, masks start wide and narrow as the model learns.</source>
        <translation>小さいと、マスクは広い状態から始まり、学習とともに絞られます。</translation>
    </message>
    <message>
        <source>Initial weight scale</source>
        <translation>重みの初期倍率</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>ドロップアウト</translation>
    </message>
    <message>
        <source>The share of each layer&apos;s outputs that is dropped in training, against overfitting.</source>
        <translation>過学習を防ぐため、学習中に捨てる各層の出力の割合です。</translation>
    </message>
    <message>
        <source>Virtual batch size</source>
        <translation>仮想バッチサイズ</translation>
    </message>
    <message>
        <source>Norm momentum</source>
        <translation>正規化のモメンタム</translation>
    </message>
    <message>
        <source>Input norm</source>
        <translation>入力の正規化</translation>
    </message>
    <message>
        <source>Whether the encoded columns are batch-normalised.</source>
        <translation>符号化した列をバッチ正規化するかどうかです。</translation>
    </message>
    <message>
        <source>Hidden share</source>
        <translation>隠す割合</translation>
    </message>
    <message>
        <source>In pretraining, the share of cells that is hidden and must be restored.</source>
        <translation>事前学習で、隠して復元させるセルの割合です。</translation>
    </message>
    <message>
        <source>Chooses columns for each row, step by step, and shows that choice as masks.</source>
        <translation>行ごとに使う列をステップを追って選び、その選択をマスクとして表示します。</translation>
    </message>
    <message>
        <source>These options give a model of more than a billion weights. Lower its width or depth.</source>
        <translation>このオプションでは、モデルの重みが 10 億個を超えます。幅か深さを小さくしてください。</translation>
    </message>
    <message>
        <source>The project cannot be copied to “%1”.</source>
        <translation>プロジェクトを「%1」にコピーできません。</translation>
    </message>
    <message>
        <source>“%1” is not a TabScope project, or its beginning is damaged.</source>
        <translation>「%1」は TabScope のプロジェクトではないか、先頭部分が破損しています。</translation>
    </message>
    <message>
        <source>“%1” was saved by a newer version of TabScope (format %2, where this one reads up to %3). Update TabScope to open it.</source>
        <translation>「%1」は新しいバージョンの TabScope で保存されています（形式 %2。このバージョンは %3 まで対応）。開くには TabScope を更新してください。</translation>
    </message>
    <message>
        <source>“%1” cannot be deleted: %2.</source>
        <translation>「%1」を削除できません: %2。</translation>
    </message>
    <message>
        <source>The project “%1” is damaged, and has been left as it is. Use a copy of it.</source>
        <translation>プロジェクト「%1」は破損しています。ファイルには手を加えていません。コピーを使ってください。</translation>
    </message>
    <message>
        <source>The project “%1” cannot be saved or read: %2. What it held before is safe. Make room on the disk, or save the project elsewhere.</source>
        <translation>プロジェクト「%1」を保存または読み込みできません: %2。これまでの内容は無事です。ディスクの空きを増やすか、別の場所に保存してください。</translation>
    </message>
    <message>
        <source>“%1” cannot be read: %2.</source>
        <translation>「%1」を読み込めません: %2。</translation>
    </message>
    <message>
        <source>The project “%1” is open in another window or command. Close it there first.</source>
        <translation>プロジェクト「%1」は別のウィンドウかコマンドで開かれています。先にそちらを閉じてください。</translation>
    </message>
    <message>
        <source>The data file “%1” has been moved or deleted. The runs keep their models and scores. To train again or to explain its rows, open the file where it is now.</source>
        <translation>データファイル「%1」は移動または削除されています。各実行のモデルとスコアは残っています。再学習や行の説明をするには、現在の場所からファイルを開いてください。</translation>
    </message>
    <message>
        <source>The pretrained encoder has no file. Save it as %1 first.</source>
        <translation>事前学習済みエンコーダーにはファイルがありません。先に %1 として保存してください。</translation>
    </message>
    <message>
        <source>Constant guess</source>
        <translation>定数予測</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>ロジスティック回帰</translation>
    </message>
    <message>
        <source>Linear regression</source>
        <translation>線形回帰</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>%1 cannot be pretrained.</source>
        <translation>%1 は事前学習できません。</translation>
    </message>
    <message>
        <source>This run needs about %1 GB of memory, and only %2 GB is free. Lower one of these options: %3.</source>
        <translation>この実行には約 %1 GB のメモリが必要ですが、空きは %2 GB です。次のオプションのいずれかを小さくしてください: %3。</translation>
    </message>
    <message>
        <source>The values are too large to be scored.</source>
        <translation>値が大きすぎて評価できません。</translation>
    </message>
    <message>
        <source>All these rows have the same target.</source>
        <translation>これらの行は、目的変数がすべて同じ値です。</translation>
    </message>
    <message>
        <source>All these rows have the same class.</source>
        <translation>これらの行は、すべて同じクラスです。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正解率</translation>
    </message>
    <message>
        <source>The share of rows whose class is predicted rightly.</source>
        <translation>クラスを正しく予測できた行の割合です。</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>バランス正解率</translation>
    </message>
    <message>
        <source>The mean of each class&apos;s accuracy, so that a rare class counts as much as a common one.</source>
        <translation>クラスごとの正解率の平均です。少ないクラスも、多いクラスと同じ重みで数えます。</translation>
    </message>
    <message>
        <source>Log loss</source>
        <translation>対数損失</translation>
    </message>
    <message>
        <source>How far the probabilities are from the truth. Confident mistakes cost most; 0 is perfect.</source>
        <translation>確率が正解からどれだけ離れているかです。自信のある誤りほど大きくなり、0 が完全です。</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Average precision</source>
        <translation>平均適合率</translation>
    </message>
    <message>
        <source>The area under the precision-recall curve. Guessing gives the class&apos;s share of the rows.</source>
        <translation>適合率-再現率曲線の下の面積です。当て推量では、そのクラスの行の割合になります。</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>The root of the mean squared error, in the target&apos;s units. Large errors count most.</source>
        <translation>二乗誤差の平均の平方根で、単位は目的変数と同じです。大きな誤差ほど重く数えます。</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>The mean size of the errors, in the target&apos;s units.</source>
        <translation>誤差の大きさの平均で、単位は目的変数と同じです。</translation>
    </message>
    <message>
        <source>R²</source>
        <translation>R²</translation>
    </message>
    <message>
        <source>The share of the target&apos;s variance that is explained. Guessing the mean gives 0, and 1 is perfect.</source>
        <translation>目的変数の分散のうち、説明できた割合です。平均値を答えるだけなら 0、完全なら 1 です。</translation>
    </message>
    <message>
        <source>There are no rows to score.</source>
        <translation>評価する行がありません。</translation>
    </message>
    <message>
        <source>There are too few groups to keep some for training, some for validation and some for testing. Split by a column that has more values.</source>
        <translation>グループが少なすぎて、学習・検証・テストに分けられません。値の種類がもっと多い列で分割してください。</translation>
    </message>
    <message>
        <source>There are too few different times to keep some for training, some for validation and some for testing. Split by a column that has more values.</source>
        <translation>時点の種類が少なすぎて、学習・検証・テストに分けられません。値の種類がもっと多い列で分割してください。</translation>
    </message>
    <message>
        <source>Too few rows are left to train on. Hold back a smaller share for testing.</source>
        <translation>学習に残る行が少なすぎます。テスト用に取り置く割合を減らしてください。</translation>
    </message>
    <message>
        <source>The parts of the model do not fit together.</source>
        <translation>モデルの各部分に整合性がありません。</translation>
    </message>
    <message>
        <source>The threshold must be from 0 to 1, not %1.</source>
        <translation>しきい値は 0 から 1 までで指定してください。%1 は使えません。</translation>
    </message>
    <message>
        <source>Training diverged at step %1: the loss grew without bound. Lower learning_rate from %2 to about %3, and train again.</source>
        <translation>%1 回目の更新で損失が際限なく増え、学習が発散しました。学習率（learning_rate）を %2 から %3 程度に下げて、学習し直してください。</translation>
    </message>
    <message>
        <source>Too few of these rows have a target, so the baseline check uses the rows that the members held out in training.</source>
        <translation>目的変数のある行が少なすぎるため、ベースラインのチェックには、学習時にメンバーが取り置いた行を使います。</translation>
    </message>
    <message>
        <source>The model seems to have learned from some of these rows, so the baseline check uses the rows that the members held out in training.</source>
        <translation>これらの行の一部は学習に使われたようなので、ベースラインのチェックには、学習時にメンバーが取り置いた行を使います。</translation>
    </message>
    <message>
        <source>The target “%1” has only one value, so there is nothing to learn. Choose another target.</source>
        <translation>目的変数「%1」の値が 1 種類しかなく、学習できません。別の目的変数を選んでください。</translation>
    </message>
    <message>
        <source>The target “%1” has %2 different values, and a classifier can have at most %3 classes. Choose another target or, if these are numbers, regression.</source>
        <translation>目的変数「%1」には %2 種類の値がありますが、分類できるのは %3 クラスまでです。別の目的変数を選ぶか、数値であれば回帰にしてください。</translation>
    </message>
    <message>
        <source>No two rows have the same value of the target “%1”, so there are no classes to learn. Choose another target or, if these are numbers, regression.</source>
        <translation>目的変数「%1」は行ごとに値が異なり、学習できるクラスがありません。別の目的変数を選ぶか、数値であれば回帰にしてください。</translation>
    </message>
    <message>
        <source>Choose the column to split by.</source>
        <translation>分割に使う列を選んでください。</translation>
    </message>
    <message>
        <source>The column “%1” holds neither dates nor numbers, so it cannot order the rows in time.</source>
        <translation>列「%1」は日付でも数値でもないため、行を時系列に並べられません。</translation>
    </message>
    <message>
        <source>Choose a target: the column to predict.</source>
        <translation>目的変数（予測する列）を選んでください。</translation>
    </message>
    <message>
        <source>Too few rows have a value of the target “%1”: training needs at least %2, and there are %3.</source>
        <translation>目的変数「%1」に値のある行が少なすぎます。学習には %2 行以上必要ですが、%3 行しかありません。</translation>
    </message>
    <message>
        <source>The target “%1” does not hold numbers, which regression needs. Choose classification, or another target.</source>
        <translation>目的変数「%1」は数値ではないため、回帰には使えません。分類にするか、別の目的変数を選んでください。</translation>
    </message>
    <message>
        <source>The column “%1” is set aside. %2</source>
        <translation>列「%1」は除外しました。%2</translation>
    </message>
    <message>
        <source>The column “%1” does not hold numbers, so it cannot weight the rows.</source>
        <translation>列「%1」は数値ではないため、行の重みには使えません。</translation>
    </message>
    <message>
        <source>Row %1 has a negative weight in the column “%2”. Weights must be 0 or more.</source>
        <translation>行 %1 の列「%2」の重みが負です。重みは 0 以上にしてください。</translation>
    </message>
    <message>
        <source>The test share must be at least 0 and below 1, not %1.</source>
        <translation>テスト行の割合は 0 以上 1 未満で指定してください。%1 は使えません。</translation>
    </message>
    <message>
        <source>Data fingerprint</source>
        <translation>データの指紋</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目的変数</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>タスク</translation>
    </message>
    <message>
        <source>Input columns</source>
        <translation>入力列</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>分割に使う列</translation>
    </message>
    <message>
        <source>Test share</source>
        <translation>テスト行の割合</translation>
    </message>
    <message>
        <source>Row weights</source>
        <translation>行の重み</translation>
    </message>
    <message>
        <source>Balanced classes</source>
        <translation>クラスの均等化</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Pretrained</source>
        <translation>事前学習</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>予測を計算しています</translation>
    </message>
    <message>
        <source>This is not the table that the model was trained on, or it has changed since, so it does not hold the model&apos;s test rows.</source>
        <translation>モデルの学習に使った表ではないか、その後に変更されたため、モデルのテスト行が含まれていません。</translation>
    </message>
    <message>
        <source>The model was trained on all rows of this table. Score it on another one.</source>
        <translation>モデルはこの表のすべての行で学習しています。別の表で評価してください。</translation>
    </message>
    <message>
        <source>Preparing the rows</source>
        <translation>行を準備しています</translation>
    </message>
    <message>
        <source>There are no rows to explain.</source>
        <translation>説明する行がありません。</translation>
    </message>
    <message>
        <source>This model predicts a number, so it has no class to choose.</source>
        <translation>このモデルは数値を予測するため、選べるクラスはありません。</translation>
    </message>
    <message>
        <source>The model has no class “%1”. Its classes are: %2.</source>
        <translation>モデルにクラス「%1」はありません。あるクラス: %2。</translation>
    </message>
    <message>
        <source>Computing contributions</source>
        <translation>寄与度を計算しています</translation>
    </message>
    <message>
        <source>Prediction intervals are for regression; this model predicts classes.</source>
        <translation>予測区間は回帰用です。このモデルはクラスを予測します。</translation>
    </message>
    <message>
        <source>The model was validated on too few rows for an interval at the level %1.</source>
        <translation>検証行が少なすぎて、信頼水準 %1 の区間を求められません。</translation>
    </message>
    <message>
        <source>Checking the cells</source>
        <translation>セルを確認しています</translation>
    </message>
    <message>
        <source>To use only the rows that have no target, choose the target.</source>
        <translation>目的変数のない行だけを使うには、目的変数を選んでください。</translation>
    </message>
    <message>
        <source>Preparing the data</source>
        <translation>データを準備しています</translation>
    </message>
    <message>
        <source>Too few rows are left for pretraining: it needs at least %1, and there are %2.</source>
        <translation>事前学習に残る行が少なすぎます。%1 行以上必要ですが、%2 行しかありません。</translation>
    </message>
    <message>
        <source>At random, keeping together the rows that share a value of “%1”</source>
        <translation>無作為（「%1」の値が同じ行はまとめる）</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>カテゴリ</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Training and validation rows</source>
        <translation>学習行と検証行</translation>
    </message>
    <message>
        <source>Input column</source>
        <translation>入力列</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>In the training rows</source>
        <translation>学習行での値</translation>
    </message>
    <message>
        <source>Data and split</source>
        <translation>データと分割</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>重要度</translation>
    </message>
    <message>
        <source>These are the top %1 of %2 columns.</source>
        <translation>%2 列のうち上位 %1 列です。</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>疑わしい</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未チェック</translation>
    </message>
    <message>
        <source>Trust checks</source>
        <translation>信頼性チェック</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>計算不可</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>%1 is undefined. %2</source>
        <translation>%1 は計算できません。%2</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混同行列</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>ROC 曲線</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>偽陽性率</translation>
    </message>
    <message>
        <source>True positive rate</source>
        <translation>真陽性率</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>適合率と再現率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>再現率</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>適合率</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>キャリブレーション</translation>
    </message>
    <message>
        <source>Predicted probability</source>
        <translation>予測確率</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>理想</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>予測値</translation>
    </message>
    <message>
        <source>Predicted against actual</source>
        <translation>予測値と実際の値</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>実際の値</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Actual minus predicted</source>
        <translation>実際の値 − 予測値</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Training curves</source>
        <translation>学習曲線</translation>
    </message>
    <message>
        <source>Rows left out because they have no value of the target “%2”: %1.</source>
        <translation>目的変数「%2」に値がないため除外した行: %1 行。</translation>
    </message>
    <message>
        <source>Rows left out because their “%2” is a class that the model never saw: %1.</source>
        <translation>「%2」がモデルの知らないクラスのため除外した行: %1 行。</translation>
    </message>
    <message>
        <source>Rows left out because their weight is 0 or missing: %1.</source>
        <translation>重みが 0 または欠損のため除外した行: %1 行。</translation>
    </message>
    <message>
        <source>The table to be scored has no column “%1”. Scores need the target&apos;s true values.</source>
        <translation>評価する表に列「%1」がありません。評価には目的変数の実際の値が必要です。</translation>
    </message>
    <message>
        <source>No row can be scored: none has a value of “%1” that the model knows.</source>
        <translation>評価できる行がありません。「%1」がモデルの知っている値の行が 1 つもありません。</translation>
    </message>
    <message>
        <source>Fitting the baselines</source>
        <translation>ベースラインを学習しています</translation>
    </message>
    <message>
        <source>Classes cannot be balanced in regression, which has none.</source>
        <translation>回帰にはクラスがないため、クラスの均等化はできません。</translation>
    </message>
    <message>
        <source>The target cannot also be the column of weights.</source>
        <translation>目的変数を重みの列にはできません。</translation>
    </message>
    <message>
        <source>The pretrained encoder is for %1, so %2 cannot start from it.</source>
        <translation>この事前学習済みエンコーダーは %1 用のため、%2 には使えません。</translation>
    </message>
    <message>
        <source>Too few rows are left for training: it needs at least %1, and there are %2. Hold back a smaller share for testing, or add rows.</source>
        <translation>学習に残る行が少なすぎます。%1 行以上必要ですが、%2 行しかありません。テスト用に取り置く割合を減らすか、行を追加してください。</translation>
    </message>
    <message>
        <source>All training rows have the same value of “%1”, so there is nothing to learn. Split the rows in another way.</source>
        <translation>すべての学習行で「%1」が同じ値のため、学習できません。別の方法で行を分割してください。</translation>
    </message>
    <message>
        <source>The encoder was pretrained on some of the test rows, so the test scores may flatter the model. Pretrain with the same target, split and seed as here.</source>
        <translation>エンコーダーの事前学習にテスト行の一部が使われたため、テストスコアが実力より高く出るおそれがあります。ここと同じ目的変数、分割、シードで事前学習してください。</translation>
    </message>
    <message>
        <source>The run&apos;s checkpoint does not fit its rows. Start the run again.</source>
        <translation>実行のチェックポイントが行と合いません。実行を最初からやり直してください。</translation>
    </message>
    <message>
        <source>Every option that can be tuned has been set, so there is nothing to search.</source>
        <translation>チューニングできるオプションがすべて設定済みのため、探索するものがありません。</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>チューニングしています</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>そのようなファイルやフォルダーはありません</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>アクセス権がありません</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>許可されていない操作です</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>フォルダーです</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>フォルダーではありません</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>ディスクに空きがありません</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>ディスクの使用量制限を超えました</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>ファイルが大きすぎます</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>ファイル名が長すぎます</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>読み取り専用のファイルシステムです</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>入出力エラーです</translation>
    </message>
    <message>
        <source>database or disk is full</source>
        <translation>データベースまたはディスクがいっぱいです</translation>
    </message>
    <message>
        <source>disk I/O error</source>
        <translation>ディスクの入出力エラーです</translation>
    </message>
    <message>
        <source>unable to open database file</source>
        <translation>データベースファイルを開けません</translation>
    </message>
    <message>
        <source>attempt to write a readonly database</source>
        <translation>データベースが読み取り専用です</translation>
    </message>
    <message>
        <source>%1 cannot be exported.</source>
        <translation>%1 はエクスポートできません。</translation>
    </message>
    <message>
        <source>%1 has no masks to export. Export it without the mask.</source>
        <translation>%1 にはエクスポートできるマスクがありません。マスクなしでエクスポートしてください。</translation>
    </message>
    <message>
        <source>An ONNX file holds at most 2 GB, and this model needs more. Train a smaller one, or one with fewer members.</source>
        <translation>ONNX ファイルの上限は 2 GB ですが、このモデルはそれを超えます。より小さいモデルか、メンバーの少ないモデルを学習してください。</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not “%3”.</source>
        <translation>%1 には %2 のいずれかを指定してください。「%3」は使えません。</translation>
    </message>
    <message>
        <source>The column “%1” has %2 rows, but the table has %3.</source>
        <translation>列「%1」は %2 行ですが、表は %3 行です。</translation>
    </message>
    <message>
        <source>The column “%1” has more than %2 rows, or a cell of more than %3 bytes.</source>
        <translation>列「%1」は %2 行を超えているか、%3 バイトを超えるセルを含んでいます。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1 A row reads %2 columns, and the others cannot affect its prediction.</source>
        <translation>%1 各行で読む列は %2 列で、それ以外の列は予測に影響しません。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 または %2</translation>
    </message>
    <message>
        <source>%1 is not missing</source>
        <translation>%1 が欠損でない</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 が %2 以外</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 が %2</translation>
    </message>
    <message>
        <source>%1 &lt; %2</source>
        <translation>%1 &lt; %2</translation>
    </message>
    <message>
        <source>%1 ≥ %2</source>
        <translation>%1 ≥ %2</translation>
    </message>
    <message>
        <source>%2 ≤ %1 &lt; %3</source>
        <translation>%2 ≤ %1 &lt; %3</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 が欠損</translation>
    </message>
    <message>
        <source>%1 (or missing)</source>
        <translation>%1（または欠損）</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 かつ %2</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>すべての行</translation>
    </message>
    <message>
        <source>Do the ensemble&apos;s members rank the columns alike?</source>
        <translation>アンサンブルのメンバー間で列の順位は一致しますか？</translation>
    </message>
    <message>
        <source>The column “%1” has too many levels. The model learns only the %2 most frequent, so it cannot use the column in %3 of the rows. Group the levels, or leave the column out.</source>
        <translation>列「%1」は水準が多すぎます。モデルは頻度の高い %2 個だけを学習するため、%3 の行でこの列を使えません。水準をまとめるか、この列を除外してください。</translation>
    </message>
    <message>
        <source>The levels of the column “%1” are too rare. The model learns only levels with at least %2 rows, so it cannot use the column in %3 of the rows. Group the levels, or leave the column out.</source>
        <translation>列「%1」は各水準の行数が少なすぎます。モデルは %2 行以上ある水準だけを学習するため、%3 の行でこの列を使えません。水準をまとめるか、この列を除外してください。</translation>
    </message>
    <message>
        <source>The column “%1” has shifted: %2 of its values are “%3”, compared with %4 in training. The predictions may be less accurate. Check the column, or train on rows like these.</source>
        <translation>列「%1」の分布が変化しています。値の %2 が「%3」です（学習時は %4）。予測の精度が下がるおそれがあります。この列を確認するか、同様の行で学習してください。</translation>
    </message>
    <message>
        <source>The column “%1” has no time of day in %2 of its dates, compared with %3 in training. The model uses the hour, and scores these rows as midnight. Export the column with its times.</source>
        <translation>列「%1」の日付の %2 に時刻がありません（学習時は %3）。モデルは時刻を使うため、これらの行は午前 0 時として予測されます。時刻を含めてエクスポートしてください。</translation>
    </message>
    <message>
        <source>The column “%1” is missing in %2 of the rows, compared with %3 in training, so the model cannot use it as it did then. Check whether a join or an export has failed.</source>
        <translation>列「%1」は %2 の行で欠損しています（学習時は %3）。そのため、モデルはこの列を学習時のようには使えません。結合やエクスポートに失敗していないか確認してください。</translation>
    </message>
    <message>
        <source>The column “%1” may be in another unit: its median is %2, compared with %3 in training. If so, the predictions are wrong. Convert it to the unit of the training table.</source>
        <translation>列「%1」は単位が異なる可能性があります。中央値は %2 ですが、学習時は %3 でした。その場合、予測は正しくありません。学習に使った表と同じ単位に換算してください。</translation>
    </message>
    <message>
        <source>The column “%1” has shifted: %2 of its values are above %3, compared with %4 in training. The predictions may be less accurate. Check its unit, or train on rows like these.</source>
        <translation>列「%1」の分布が変化しています。値の %2 が %3 を上回っています（学習時は %4）。予測の精度が下がるおそれがあります。単位を確認するか、同様の行で学習してください。</translation>
    </message>
    <message>
        <source>The column “%1” has shifted: %2 of its values are below %3, compared with %4 in training. The predictions may be less accurate. Check its unit, or train on rows like these.</source>
        <translation>列「%1」の分布が変化しています。値の %2 が %3 を下回っています（学習時は %4）。予測の精度が下がるおそれがあります。単位を確認するか、同様の行で学習してください。</translation>
    </message>
    <message>
        <source>%1 cell of “%2” has a level that was not seen in training.</source>
        <translation>「%2」の %1 個のセルは、学習時になかった水準です。</translation>
    </message>
    <message>
        <source>%1 cells of “%2” have a level that was not seen in training.</source>
        <translation>「%2」の %1 個のセルは、学習時になかった水準です。</translation>
    </message>
    <message>
        <source>%1 cell of “%2” cannot be read, and counts as missing.</source>
        <translation>「%2」の %1 個のセルは読み取れないため、欠損として扱います。</translation>
    </message>
    <message>
        <source>%1 cells of “%2” cannot be read, and count as missing.</source>
        <translation>「%2」の %1 個のセルは読み取れないため、欠損として扱います。</translation>
    </message>
    <message>
        <source>%1 cell of “%2” is far outside the training range.</source>
        <translation>「%2」の %1 個のセルは、学習時の範囲から大きく外れています。</translation>
    </message>
    <message>
        <source>%1 cells of “%2” are far outside the training range.</source>
        <translation>「%2」の %1 個のセルは、学習時の範囲から大きく外れています。</translation>
    </message>
    <message>
        <source>%1 cell of the column “%2” is not spelled as in training.</source>
        <translation>列「%2」の %1 個のセルは、学習時と表記が異なります。</translation>
    </message>
    <message>
        <source>%1 cells of the column “%2” are not spelled as in training.</source>
        <translation>列「%2」の %1 個のセルは、学習時と表記が異なります。</translation>
    </message>
    <message>
        <source>Codes in the column “%1” have been rounded, such as “%2”, so the model cannot tell which they were. Export the column as text, with all its digits.</source>
        <translation>列「%1」のコードは「%2」のように丸められているため、元のコードを特定できません。すべての桁を残したテキストとしてエクスポートしてください。</translation>
    </message>
    <message>
        <source>Line %1 holds years or dates that complete the names above it.</source>
        <translation>%1 行目には、上の列名を補う年または日付があります。</translation>
    </message>
    <message>
        <source>The two lines were joined into one header.</source>
        <translation>2 行を 1 つの見出しにまとめました。</translation>
    </message>
    <message>
        <source>Line %1 (“%2”) is above the table.</source>
        <translation>%1 行目（「%2」）は表の上にあります。</translation>
    </message>
    <message>
        <source>Line %1 repeats the header.</source>
        <translation>%1 行目は見出しの繰り返しです。</translation>
    </message>
    <message>
        <source>Line %1 (“%2”) looks like a row of units.</source>
        <translation>%1 行目（「%2」）は単位の行のようです。</translation>
    </message>
    <message>
        <source>Line %1 (“%2”) looks like a total of other rows.</source>
        <translation>%1 行目（「%2」）は他の行の合計のようです。</translation>
    </message>
    <message>
        <source>Line %1 (“%2”) looks like a note.</source>
        <translation>%1 行目（「%2」）は注記のようです。</translation>
    </message>
    <message>
        <source>Line %1 (“%2”) looks like a comment.</source>
        <translation>%1 行目（「%2」）はコメントのようです。</translation>
    </message>
    <message>
        <source>Hidden row</source>
        <translation>非表示の行</translation>
    </message>
    <message>
        <source>Line %1 has %2 fields where the table has %3. The absent cells count as missing.</source>
        <translation>%1 行目のフィールドは %2 個ですが、表には %3 個あります。足りないセルは欠損として扱います。</translation>
    </message>
    <message>
        <source>It was left out.</source>
        <translation>この行は除外しました。</translation>
    </message>
    <message>
        <source>%1 such lines were left out.</source>
        <translation>該当する %1 行を除外しました。</translation>
    </message>
    <message>
        <source>Row %2 of the sheet is hidden or filtered out.</source>
        <translation>シートの %2 行目は非表示か、フィルターで隠されています。</translation>
    </message>
    <message>
        <source>%1 rows of the sheet are hidden or filtered out, starting with row %2.</source>
        <translation>シートの %1 行が非表示か、フィルターで隠されています（最初は %2 行目）。</translation>
    </message>
    <message>
        <source>Hidden rows were read like the others.</source>
        <translation>非表示の行も他の行と同じように読み込みました。</translation>
    </message>
    <message>
        <source>%1 character is not valid %2 and was replaced. If the text looks wrong, set the encoding.</source>
        <translation>%1 文字が %2 として無効なため、置き換えました。文字化けしている場合は文字コードを指定してください。</translation>
    </message>
    <message>
        <source>%1 characters are not valid %2 and were replaced. If the text looks wrong, set the encoding.</source>
        <translation>%1 文字が %2 として無効なため、置き換えました。文字化けしている場合は文字コードを指定してください。</translation>
    </message>
    <message>
        <source>The file&apos;s encoding is uncertain, and it was read as %1. If the text looks wrong, set the encoding.</source>
        <translation>ファイルの文字コードを確定できないため、%1 として読み込みました。文字化けしている場合は文字コードを指定してください。</translation>
    </message>
    <message>
        <source>The first sheet, “%1”, holds only notes.</source>
        <translation>最初のシート「%1」には注記しかありません。</translation>
    </message>
    <message>
        <source>The sheet “%1” was read instead.</source>
        <translation>代わりにシート「%1」を読み込みました。</translation>
    </message>
    <message>
        <source>The sheet has cells that are merged over several rows, such as in row %1.</source>
        <translation>シートに、複数の行にわたって結合されたセルがあります（%1 行目など）。</translation>
    </message>
    <message>
        <source>Each of those rows was given the merged cell&apos;s value.</source>
        <translation>それぞれの行に結合セルの値を入れました。</translation>
    </message>
    <message>
        <source>%1 formula was saved without its value and counts as missing. Open the workbook in a spreadsheet program and save it again.</source>
        <translation>%1 個の数式が値なしで保存されているため、欠損として扱います。表計算ソフトでブックを開き、保存し直してください。</translation>
    </message>
    <message>
        <source>%1 formulas were saved without their values and count as missing. Open the workbook in a spreadsheet program and save it again.</source>
        <translation>%1 個の数式が値なしで保存されているため、欠損として扱います。表計算ソフトでブックを開き、保存し直してください。</translation>
    </message>
    <message>
        <source>Cannot write the workbook&apos;s working files in the temporary folder “%1”: %2. Make room there, set TMPDIR to another folder, or export to CSV.</source>
        <translation>一時フォルダー「%1」にブックの作業ファイルを書き込めません: %2。空き容量を確保するか、TMPDIR に別のフォルダーを設定するか、CSV にエクスポートしてください。</translation>
    </message>
    <message>
        <source>a constant guess</source>
        <translation>定数予測</translation>
    </message>
    <message>
        <source>Logistic model</source>
        <translation>ロジスティック</translation>
    </message>
    <message>
        <source>Linear model</source>
        <translation>線形モデル</translation>
    </message>
    <message>
        <source>logistic regression</source>
        <translation>ロジスティック回帰</translation>
    </message>
    <message>
        <source>linear regression</source>
        <translation>線形回帰</translation>
    </message>
    <message>
        <source>The number of layers of trees. Each layer uses the columns and the outputs of all earlier layers.</source>
        <translation>木の層の数です。各層は、列とそれより前のすべての層の出力を使います。</translation>
    </message>
    <message>
        <source>The number of trees in each layer. More trees are slightly more accurate, but take proportionally longer.</source>
        <translation>各層の木の数です。増やすと精度がわずかに上がりますが、それに比例して時間がかかります。</translation>
    </message>
    <message>
        <source>The number of levels in each tree. Each extra level doubles the number of leaves.</source>
        <translation>各木の段の数です。1 段増えるごとに葉の数が 2 倍になります。</translation>
    </message>
    <message>
        <source>The number of values in each leaf. It is raised to the model&apos;s number of outputs if that is larger. Values beyond the outputs are used only by later layers.</source>
        <translation>各葉が持つ値の数です。モデルの出力数のほうが大きければ、その数まで増やします。出力数を超える値は後の層だけが使います。</translation>
    </message>
    <message>
        <source>How each tree level weights its inputs, and how soft its split is. entmax uses the option alpha. gumbel is softmax with noise during training, and picks a single input afterwards.</source>
        <translation>木の各段が入力を重み付けする方法と、分岐の滑らかさを決めます。entmax はオプション alpha を使います。gumbel は学習中はノイズ付きの softmax で、学習後は入力を 1 つだけ選びます。</translation>
    </message>
    <message>
        <source>The share of each layer&apos;s inputs that is dropped at random during training, to reduce overfitting.</source>
        <translation>過学習を抑えるため、学習中に無作為に落とす各層の入力の割合です。</translation>
    </message>
    <message>
        <source>The maximum number of inputs to a layer. It always gets all columns, and then the latest outputs of earlier layers up to this limit. 0 means no limit.</source>
        <translation>1 つの層への入力数の上限です。列は常にすべて使い、前の層の出力を新しいものから上限まで加えます。0 は無制限です。</translation>
    </message>
    <message>
        <source>The range of the random initial scores by which each tree level chooses its inputs. With a larger value, each level starts with fewer inputs.</source>
        <translation>木の各段が入力を選ぶためのスコアの、ランダムな初期値の範囲です。大きいほど、各段は少ない入力から始まります。</translation>
    </message>
    <message>
        <source>How soft the splits are at the start of training. Smaller values give sharper splits. At 1, every row starts partly on both sides of every split.</source>
        <translation>学習開始時の分岐の滑らかさです。小さいほど分岐が鋭くなります。1 では、どの行も最初はすべての分岐の両側に部分的に属します。</translation>
    </message>
    <message>
        <source>The standard deviation of the leaves&apos; initial values.</source>
        <translation>葉の初期値の標準偏差です。</translation>
    </message>
    <message>
        <source>%1 has no preset “%2”. Its presets are: %3.</source>
        <translation>%1 にプリセット「%2」はありません。使えるプリセット: %3。</translation>
    </message>
    <message>
        <source>The number of networks that are trained and averaged. More members give slightly better accuracy and more stable explanations.</source>
        <translation>学習して平均するネットワークの数です。メンバーを増やすと精度がわずかに上がり、説明も安定します。</translation>
    </message>
    <message>
        <source>The share of the training rows that each member uses for validation, to decide when to stop. With 0, the rows are divided evenly among the members, and a single member uses 15%.</source>
        <translation>停止の時点を決めるために各メンバーが検証に使う学習行の割合です。0 にすると行をメンバー間で均等に分け、メンバーが 1 つなら 15% を使います。</translation>
    </message>
    <message>
        <source>The maximum number of passes over the training rows.</source>
        <translation>学習行を繰り返し学習する回数の上限です。</translation>
    </message>
    <message>
        <source>The method that updates the weights. adamw is Adam, set to adapt quickly to the size of recent gradients. muon also orthogonalises the updates of weight matrices, which speeds up learning. adam is used in the TabNet paper, and qhadam (quasi-hyperbolic Adam) in the NODE paper.</source>
        <translation>重みを更新する方法です。adamw は直近の勾配の大きさにすばやく適応するよう設定した Adam です。muon はさらに重み行列の更新を直交化し、学習を速めます。adam は TabNet の論文、qhadam（準双曲 Adam）は NODE の論文で使われています。</translation>
    </message>
    <message>
        <source>The size of each update to the weights. Training diverges if it is too high, and is slow if it is too low.</source>
        <translation>重みを 1 回に更新する大きさです。高すぎると学習が発散し、低すぎると遅くなります。</translation>
    </message>
    <message>
        <source>The learning rate of the column encodings, as a multiple of the main learning rate.</source>
        <translation>列のエンコーディングの学習率です。全体の学習率に対する倍率で指定します。</translation>
    </message>
    <message>
        <source>Pulls the weights towards 0 to reduce overfitting.</source>
        <translation>重みを 0 に近づけて過学習を抑えます。</translation>
    </message>
    <message>
        <source>Gradient clipping: a gradient with a larger norm is scaled down to this value. 0 turns it off.</source>
        <translation>勾配クリッピングです。ノルムがこの値より大きい勾配をこの値まで縮めます。0 で無効になります。</translation>
    </message>
    <message>
        <source>Each numeric column is encoded by a learned curve through this many points. More points capture finer detail. With 0, numbers are used without a curve.</source>
        <translation>数値の列は、この数の点を通る学習された曲線でエンコードされます。点が多いほど細かな変化を捉えます。0 にすると曲線を使いません。</translation>
    </message>
    <message>
        <source>The size of each column&apos;s embedding: the number of values that represent it inside the model.</source>
        <translation>各列の埋め込みの大きさ、つまりモデルの内部でその列を表す値の数です。</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>高速</translation>
    </message>
    <message>
        <source>A first look, in seconds.</source>
        <translation>数秒で、まず様子を見ます。</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Accurate without a long wait. It fits itself to the table&apos;s size.</source>
        <translation>長く待たずに高い精度が得られます。表の大きさに自動で合わせます。</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最良</translation>
    </message>
    <message>
        <source>Tries several shapes and keeps the best. It takes much longer.</source>
        <translation>複数の構成を試し、最良のものを残します。かなり時間がかかります。</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>論文</translation>
    </message>
    <message>
        <source>One model, with the settings that its authors published.</source>
        <translation>著者が論文で示した設定の、単一のモデルです。</translation>
    </message>
    <message>
        <source>How many values each step contributes to the prediction. More can fit more complex patterns.</source>
        <translation>各ステップが予測に渡す値の数です。多いほど複雑なパターンを学習できます。</translation>
    </message>
    <message>
        <source>How many values each step passes to the next one, which uses them to choose its columns.</source>
        <translation>各ステップが次のステップに渡す値の数です。次のステップはこれを使って列を選びます。</translation>
    </message>
    <message>
        <source>How many times the model chooses columns and processes them.</source>
        <translation>モデルが列を選んで処理する回数です。</translation>
    </message>
    <message>
        <source>At 1, later steps avoid a column that an earlier step attended to. Higher values allow more reuse.</source>
        <translation>1 では、前のステップが注目した列を後のステップは避けます。大きくすると再利用しやすくなります。</translation>
    </message>
    <message>
        <source>Scales the random starting weights. Smaller values help on a table with few rows.</source>
        <translation>重みの初期値の大きさです。行の少ない表では小さい値が有効です。</translation>
    </message>
    <message>
        <source>How many rows are normalised together (ghost batch normalisation).</source>
        <translation>まとめて正規化する行の数です（ゴーストバッチ正規化）。</translation>
    </message>
    <message>
        <source>How fast batch normalisation updates its running means and variances.</source>
        <translation>バッチ正規化が移動平均と分散を更新する速さです。</translation>
    </message>
    <message>
        <source>Cost of reading</source>
        <translation>読み取りコスト</translation>
    </message>
    <message>
        <source>Above 0, each row is decided from a few columns, and the others cannot affect it. At 0.2, in a table of 20 columns, a column is read where it lowers the error by 1%. A higher cost gives shorter masks and a larger error.</source>
        <translation>0 より大きくすると、各行は少数の列から予測され、それ以外の列は影響しません。20 列の表で 0.2 なら、誤差を 1% 下げる列だけを読みます。コストを上げるとマスクは短くなり、誤差は大きくなります。</translation>
    </message>
    <message>
        <source>Column dropout</source>
        <translation>列ドロップアウト</translation>
    </message>
    <message>
        <source>The share of the cells that is hidden at random in training, against overfitting.</source>
        <translation>過学習を防ぐため、学習中にランダムに隠すセルの割合です。</translation>
    </message>
    <message>
        <source>Readable</source>
        <translation>可読</translation>
    </message>
    <message>
        <source>Decides each row from a few columns, and guarantees that no other column affects it.</source>
        <translation>各行を少数の列から予測し、ほかの列が影響しないことを保証します。</translation>
    </message>
    <message>
        <source>A classifier needs at least two classes.</source>
        <translation>分類には2つ以上のクラスが必要です。</translation>
    </message>
    <message>
        <source>The model&apos;s outputs are not numbers, so its weights are damaged. Train it again.</source>
        <translation>モデルの出力が数値ではないため、重みが破損しています。学習し直してください。</translation>
    </message>
    <message>
        <source>This curve needs rows of this class and of another one.</source>
        <translation>この曲線には、このクラスと別のクラスの両方の行が必要です。</translation>
    </message>
    <message>
        <source>Nearer the top left corner is better.</source>
        <translation>左上に近いほど良好です。</translation>
    </message>
    <message>
        <source>Random guess</source>
        <translation>ランダムな予測</translation>
    </message>
    <message>
        <source>Nearer the top right corner is better.</source>
        <translation>右上に近いほど良好です。</translation>
    </message>
    <message>
        <source>Reliable probabilities lie on the diagonal.</source>
        <translation>信頼できる確率は対角線上に並びます。</translation>
    </message>
    <message>
        <source>Actual share</source>
        <translation>実際の割合</translation>
    </message>
    <message>
        <source>Rows are actual classes, and columns are predicted classes.</source>
        <translation>行は実際のクラス、列は予測されたクラスです。</translation>
    </message>
    <message>
        <source>Actual class</source>
        <translation>実際のクラス</translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation>（欠損）</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>The %1 most common of %2 values.</source>
        <translation>%2 個の値のうち、頻度の高い %1 個です。</translation>
    </message>
    <message>
        <source>Probability of %1</source>
        <translation>%1 の確率</translation>
    </message>
    <message>
        <source>Contributions</source>
        <translation>寄与度</translation>
    </message>
    <message>
        <source>What moved the probability of %1:</source>
        <translation>%1 の確率を動かしたもの:</translation>
    </message>
    <message>
        <source>What moved the prediction:</source>
        <translation>予測を動かしたもの:</translation>
    </message>
    <message>
        <source>Contribution</source>
        <translation>寄与度</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>This row</source>
        <translation>この行</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注目度</translation>
    </message>
    <message>
        <source>Column effect</source>
        <translation>列の効果</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%2 ごとの%1</translation>
    </message>
    <message>
        <source>%1 as %2 varies</source>
        <translation>%2 を変えたときの %1</translation>
    </message>
    <message>
        <source>Single rows</source>
        <translation>個々の行</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>Measured on %1.</source>
        <translation>%1で測定。</translation>
    </message>
    <message>
        <source>Lowest member</source>
        <translation>メンバーの最小</translation>
    </message>
    <message>
        <source>Highest member</source>
        <translation>メンバーの最大</translation>
    </message>
    <message>
        <source>Ensemble range</source>
        <translation>メンバー間の範囲</translation>
    </message>
    <message>
        <source>By permutation</source>
        <translation>順列重要度</translation>
    </message>
    <message>
        <source>Member %1, measured on %2.</source>
        <translation>メンバー %1、%2で測定。</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>ステップ %1</translation>
    </message>
    <message>
        <source>%1 selected, %2 not selected.</source>
        <translation>選択中 %1、未選択 %2。</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>選択した行</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>残りの行</translation>
    </message>
    <message>
        <source>Each vertical stripe is a group of about %1 similar rows. Brighter means that the model paid more attention to the column for those rows.</source>
        <translation>縦の帯は、似ている約 %1 行のグループです。明るいほど、それらの行でモデルがその列に注目しています。</translation>
    </message>
    <message>
        <source>Each vertical stripe is a group of about %1 similar rows. Brighter means that changing the column would move their predictions more.</source>
        <translation>縦の帯は、似ている約 %1 行のグループです。明るいほど、その列を変えたときに予測が大きく動きます。</translation>
    </message>
    <message>
        <source>What the model looked at</source>
        <translation>モデルが注目した列</translation>
    </message>
    <message>
        <source>What the predictions depend on</source>
        <translation>予測が依存しているもの</translation>
    </message>
    <message>
        <source>Other costs of reading</source>
        <translation>ほかの読み取りコスト</translation>
    </message>
    <message>
        <source>This model</source>
        <translation>このモデル</translation>
    </message>
    <message>
        <source>cost %1</source>
        <translation>コスト %1</translation>
    </message>
    <message>
        <source>Shorter masks against accuracy</source>
        <translation>マスクの短さと精度</translation>
    </message>
    <message>
        <source>Estimated on validation rows. Point at a mark to see its cost of reading. To move along the curve, set that cost on the Train page and train again.</source>
        <translation>検証行での推定です。点にポインターを合わせると読み取りコストが表示されます。別の点にするには、学習ページでそのコストを設定して再学習してください。</translation>
    </message>
    <message>
        <source>Columns read for a row</source>
        <translation>1 行あたりに読む列数</translation>
    </message>
    <message>
        <source>Group mean</source>
        <translation>グループの平均</translation>
    </message>
    <message>
        <source>A sample of %1 rows</source>
        <translation>抽出した %1 行</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Each point is a group of rows with similar predictions.</source>
        <translation>各点は、予測値が近い行のグループです。</translation>
    </message>
    <message>
        <source>The closer to the line, the better.</source>
        <translation>線に近いほど良好です。</translation>
    </message>
    <message>
        <source>± 1 standard deviation</source>
        <translation>± 1 標準偏差</translation>
    </message>
    <message>
        <source>The model&apos;s errors. A trend here is a pattern that the model has not learned.</source>
        <translation>モデルの誤差です。傾向が見える場合、モデルが学習していないパターンがあります。</translation>
    </message>
    <message>
        <source>Upper end</source>
        <translation>上端</translation>
    </message>
    <message>
        <source>Lower end</source>
        <translation>下端</translation>
    </message>
    <message>
        <source>Size of the errors</source>
        <translation>誤差の大きさ</translation>
    </message>
    <message>
        <source>The range of errors that contains a given share of the rows.</source>
        <translation>指定した割合の行が収まる誤差の範囲です。</translation>
    </message>
    <message>
        <source>Share of the rows (%)</source>
        <translation>行の割合（%）</translation>
    </message>
    <message>
        <source>Epoch (passes over the rows)</source>
        <translation>エポック（全行を学習した回数）</translation>
    </message>
    <message>
        <source>member %1</source>
        <translation>メンバー %1</translation>
    </message>
    <message>
        <source>Best epoch</source>
        <translation>最良のエポック</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Each network&apos;s error. Lower is better.</source>
        <translation>各ネットワークの誤差です。低いほど良好です。</translation>
    </message>
    <message>
        <source>Pretraining loss</source>
        <translation>事前学習の損失</translation>
    </message>
    <message>
        <source>The error in restoring hidden cells. Lower is better.</source>
        <translation>隠したセルの復元誤差。低いほど良好です。</translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation>検証損失</translation>
    </message>
    <message>
        <source>One line for each network of each run. Lower is better.</source>
        <translation>各実行のネットワークごとに 1 本の線です。低いほど良好です。</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Dropped early or running</source>
        <translation>打ち切り、または実行中</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>これまでの最良</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>試行</translation>
    </message>
    <message>
        <source>Each trial&apos;s validation error divided by the first trial&apos;s. Below 1 is better.</source>
        <translation>各試行の検証誤差を最初の試行の誤差で割った値です。1 未満なら改善です。</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>試行</translation>
    </message>
    <message>
        <source>First trial</source>
        <translation>最初の試行</translation>
    </message>
    <message>
        <source>(earlier layers)</source>
        <translation>（前の層）</translation>
    </message>
    <message>
        <source>What each layer does</source>
        <translation>各層の働き</translation>
    </message>
    <message>
        <source>How far shuffling a layer&apos;s outputs moves the prediction, and how much of the prediction its own trees add. Each sums to 100% over the layers.</source>
        <translation>層の出力をシャッフルしたときの予測の変化と、その層の木が予測に占める割合です。どちらも全層の合計が 100% です。</translation>
    </message>
    <message>
        <source>This model has only one layer.</source>
        <translation>このモデルの層は 1 つだけです。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>層</translation>
    </message>
    <message>
        <source>Permutation importance</source>
        <translation>順列重要度</translation>
    </message>
    <message>
        <source>Share of the prediction</source>
        <translation>予測に占める割合</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>第 %1 層</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>第 %1 段: %2</translation>
    </message>
    <message>
        <source>Gate open</source>
        <translation>ゲートの開度</translation>
    </message>
    <message>
        <source>How far the gate opens. This column has %1% of the level&apos;s weight.</source>
        <translation>ゲートの開き具合です。この列がレベルの重みの %1% を占めます。</translation>
    </message>
    <message>
        <source>Level %1: a mixture</source>
        <translation>第 %1 段: 複数の入力の混合</translation>
    </message>
    <message>
        <source>This level splits on a weighted sum of these inputs.</source>
        <translation>このレベルは、これらの入力の加重和で分岐します。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>Does shuffling the columns give the same ranking?</source>
        <translation>列をシャッフルしても同じ順位になりますか？</translation>
    </message>
    <message>
        <source>Do a row&apos;s top columns move its prediction most?</source>
        <translation>行の上位の列が予測を最も動かしますか？</translation>
    </message>
    <message>
        <source>Columns hidden</source>
        <translation>隠した列数</translation>
    </message>
    <message>
        <source>Change when top columns are hidden</source>
        <translation>上位の列を隠したときの変化</translation>
    </message>
    <message>
        <source>When random ones are</source>
        <translation>ランダムな列を隠したとき</translation>
    </message>
    <message>
        <source>%1 column</source>
        <translation>%1 列</translation>
    </message>
    <message>
        <source>%1 columns</source>
        <translation>%1 列</translation>
    </message>
    <message>
        <source>The project “%1” is locked by another program, such as a database browser or a backup tool. Close the project there, and try again.</source>
        <translation>プロジェクト「%1」は、データベースブラウザーやバックアップツールなど、別のプログラムによってロックされています。そのプログラムでプロジェクトを閉じてから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>The project “%1” cannot be saved, because the file or its folder is read-only or has been moved. Check the permissions, or save the project elsewhere.</source>
        <translation>ファイルまたはフォルダーが読み取り専用か、移動されているため、プロジェクト「%1」を保存できません。アクセス権を確認するか、別の場所に保存してください。</translation>
    </message>
    <message>
        <source>There is not enough memory to save or read the project “%1”. Close other programs, and try again.</source>
        <translation>メモリが不足しているため、プロジェクト「%1」を保存または読み込みできません。他のプログラムを終了してから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>A checkpoint could not be saved, so an interruption would lose the latest training. %1</source>
        <translation>チェックポイントを保存できなかったため、中断すると直近の学習内容が失われます。%1</translation>
    </message>
    <message>
        <source>A project keeps some of your rows, such as the test rows&apos; targets and pasted tables. To share a model without any rows, save it as a model file.</source>
        <translation>プロジェクトには、テスト行の目的変数や貼り付けた表など、一部の行が保存されます。行を含めずにモデルを共有するには、モデルファイルとして保存してください。</translation>
    </message>
    <message>
        <source>log loss</source>
        <translation>対数損失</translation>
    </message>
    <message>
        <source>There are too few rows or groups to say whether the model beats the baselines.</source>
        <translation>行またはグループが少なすぎるため、モデルがベースラインより優れているかどうかは判定できません。</translation>
    </message>
    <message>
        <source>All these rows have the same value of the target, so they cannot show whether the model beats the baselines.</source>
        <translation>これらの行は目的変数がすべて同じ値のため、モデルがベースラインより優れているかどうかは判定できません。</translation>
    </message>
    <message>
        <source>All but %1 of these rows have the same value of the target, so they cannot show whether the model beats the baselines.</source>
        <translation>これらの行は %1 行を除いて目的変数が同じ値のため、モデルがベースラインより優れているかどうかは判定できません。</translation>
    </message>
    <message>
        <source>The model beats %1: its %2 is %3% lower (95% interval: %4% to %5%).</source>
        <translation>モデルは%1より優れています。%2が %3% 低くなっています（95% 区間: %4%～%5%）。</translation>
    </message>
    <message>
        <source>The model is worse than %1: its %2 is %3% higher (95% interval: %4% to %5%).</source>
        <translation>モデルは%1より劣っています。%2が %3% 高くなっています（95% 区間: %4%～%5%）。</translation>
    </message>
    <message>
        <source>The model is not clearly better or worse than %1: its %2 is between %3% lower and %4% higher (95% interval).</source>
        <translation>モデルと%1の優劣ははっきりしません。%2の差は %3% 低い値から %4% 高い値の間です（95% 区間）。</translation>
    </message>
    <message>
        <source>Whether “%1” is filled in gives the target “%2” away in %3% of the rows.</source>
        <translation>「%1」に値があるかどうかだけで、%3% の行の目的変数「%2」が分かります。</translation>
    </message>
    <message>
        <source>“%1” alone gives the target “%2” away in %3% of the rows.</source>
        <translation>「%1」だけで、%3% の行の目的変数「%2」が分かります。</translation>
    </message>
    <message>
        <source>“%1” alone determines the target “%2” almost exactly.</source>
        <translation>「%1」だけで、目的変数「%2」がほぼ正確に決まります。</translation>
    </message>
    <message>
        <source>“%1” is the target “%2”, or a fixed multiple of it, in %3% of the rows.</source>
        <translation>「%1」は、%3% の行で目的変数「%2」と同じか、その一定倍です。</translation>
    </message>
    <message>
        <source>The numbers in “%1” look like months, such as “%2” (row %3).</source>
        <translation>「%1」の数値は、「%2」（行 %3）のように年月を表しているようです。</translation>
    </message>
    <message>
        <source>They were read as dates.</source>
        <translation>日付として読み込みました。</translation>
    </message>
    <message>
        <source>The numbers in “%1” look like version numbers, such as “%2” (row %3).</source>
        <translation>「%1」の数値は、「%2」（行 %3）のようにバージョン番号のようです。</translation>
    </message>
    <message>
        <source>They were read as labels, so that 3.1 and 3.10 differ.</source>
        <translation>3.1 と 3.10 を区別できるよう、ラベルとして読み込みました。</translation>
    </message>
    <message>
        <source>In “%1”, “%2” (row %3) looks like another spelling of “%4”.</source>
        <translation>「%1」の「%2」（行 %3）は「%4」の別表記のようです。</translation>
    </message>
    <message>
        <source>Such spellings were read as one label.</source>
        <translation>このような表記は 1 つのラベルとして読み込みました。</translation>
    </message>
    <message>
        <source>“%1” mixes decimal points and decimal commas: “%2” (row %3) was read as %5. Check that such cells (%4 in all) mean that.</source>
        <translation>「%1」では小数点にピリオドとカンマが混在しています。「%2」（行 %3）は %5 として読み込みました。同様のセル（全 %4 個）がその意味か確認してください。</translation>
    </message>
    <message>
        <source>“%1” has infinite values, such as “%2” (row %3). Such cells (%4 in all) count as missing.</source>
        <translation>「%1」には「%2」（行 %3）のような無限大の値があります。このようなセル（全 %4 個）は欠損として扱います。</translation>
    </message>
    <message>
        <source>Only some cells of “%1” are percentages: “%2” (row %3) was read as %5. Check that the other cells are on the same scale.</source>
        <translation>「%1」は一部のセルだけがパーセントです。「%2」（行 %3）は %5 として読み込みました。他のセルも同じ尺度か確認してください。</translation>
    </message>
    <message>
        <source>In “%1”, “%2” (row %3) is not a number. Such cells (%4 in all) count as missing.</source>
        <translation>「%1」の「%2」（行 %3）は数値ではありません。このようなセル（全 %4 個）は欠損として扱います。</translation>
    </message>
    <message>
        <source>In “%1”, “%2” (row %3) is not a date in the column&apos;s order. Such cells (%4 in all) count as missing.</source>
        <translation>「%1」の「%2」（行 %3）は、この列の順序の日付ではありません。このようなセル（全 %4 個）は欠損として扱います。</translation>
    </message>
    <message>
        <source>Most cells of “%1” are numbers or dates, but not all (“%2”), so it was read as labels. Set its type to number or date, and the other cells will count as missing.</source>
        <translation>「%1」の大半のセルは数値か日付ですが、そうでないもの（「%2」）もあるため、ラベルとして読み込みました。型を数値か日付にすると、その他のセルは欠損として扱われます。</translation>
    </message>
    <message>
        <source>“%1” holds long codes that a spreadsheet has rounded, as in 1.24E+15, so different codes now look alike. To use the column, export it again as text.</source>
        <translation>「%1」の長いコードは、表計算ソフトによって 1.24E+15 のように丸められ、別々のコードを区別できません。この列を使うには、文字列として書き出し直してください。</translation>
    </message>
    <message>
        <source>“%1” has times in several zones, such as “%2” (row %3).</source>
        <translation>「%1」には、「%2」（行 %3）のように複数のタイムゾーンの時刻があります。</translation>
    </message>
    <message>
        <source>All times were converted to %1.</source>
        <translation>すべての時刻を %1 に変換しました。</translation>
    </message>
    <message>
        <source>“%1” holds a spreadsheet&apos;s day counts, such as “%2” (row %3).</source>
        <translation>「%1」には、「%2」（行 %3）のような表計算ソフトの日付シリアル値があります。</translation>
    </message>
    <message>
        <source>They were read as dates, so that cell is %1.</source>
        <translation>日付として読み込みました。このセルは %1 です。</translation>
    </message>
    <message>
        <source>“%1” has two-digit years, such as “%2” (row %3).</source>
        <translation>「%1」には、「%2」（行 %3）のような 2 桁の年があります。</translation>
    </message>
    <message>
        <source>They were read as years from %1 to %2.</source>
        <translation>%1 年から %2 年までの年として読み込みました。</translation>
    </message>
    <message>
        <source>In “%1”, “%2” (row %3) stands for “no date”.</source>
        <translation>「%1」の「%2」（行 %3）は「日付なし」を表しています。</translation>
    </message>
    <message>
        <source>Such cells count as missing.</source>
        <translation>このようなセルは欠損として扱います。</translation>
    </message>
    <message>
        <source>“%1” abbreviates large numbers, as in “%2” (row %3).</source>
        <translation>「%1」では、「%2」（行 %3）のように大きな数が略記されています。</translation>
    </message>
    <message>
        <source>They were read in full, so that cell is %1.</source>
        <translation>略さない値で読み込みました。このセルは %1 です。</translation>
    </message>
    <message>
        <source>“%1” mixes units, as in “%2” (row %3).</source>
        <translation>「%1」では、「%2」（行 %3）のように単位が混在しています。</translation>
    </message>
    <message>
        <source>All values were converted to %2, so that cell is %1.</source>
        <translation>すべての値を %2 に換算しました。このセルは %1 です。</translation>
    </message>
    <message>
        <source>“%1” has readings beyond a limit, such as “%2” (row %3).</source>
        <translation>「%1」には、「%2」（行 %3）のように限界を超えた測定値があります。</translation>
    </message>
    <message>
        <source>A reading below a limit counts as half the limit, and one above as the limit, so that cell is %1.</source>
        <translation>下限未満の値は下限の半分、上限を超える値は上限として扱います。このセルは %1 です。</translation>
    </message>
    <message>
        <source>“%1” has the dashes of an accounting format, such as “%2” (row %3).</source>
        <translation>「%1」には、「%2」（行 %3）のような会計書式のダッシュがあります。</translation>
    </message>
    <message>
        <source>They were read as %1.</source>
        <translation>%1 として読み込みました。</translation>
    </message>
    <message>
        <source>“%1” uses both points and commas in numbers such as “%2” (row %3).</source>
        <translation>「%1」では、「%2」（行 %3）のような数値にピリオドとカンマの両方が使われています。</translation>
    </message>
    <message>
        <source>The two marks were read alike, so that cell is %1.</source>
        <translation>2 つの記号を同じ意味で読み込みました。このセルは %1 です。</translation>
    </message>
    <message>
        <source>It holds codes that a spreadsheet has rounded.</source>
        <translation>表計算ソフトで丸められたコードです。</translation>
    </message>
    <message>
        <source>Choosing the columns to read</source>
        <translation>読む列を選んでいます</translation>
    </message>
    <message>
        <source>Positive class</source>
        <translation>陽性クラス</translation>
    </message>
    <message>
        <source>The model learned from these rows, so they cannot show whether it beats the baselines.</source>
        <translation>モデルはこれらの行で学習したため、ベースラインより優れているかどうかは判定できません。</translation>
    </message>
    <message>
        <source>The model learned from %1 of the rows to be scored.</source>
        <translation>評価する行のうち %1 行は、モデルが学習した行です。</translation>
    </message>
    <message>
        <source>Such rows would flatter it, so they are left out of the scores.</source>
        <translation>過大評価になるため、スコアから除外します。</translation>
    </message>
    <message>
        <source>The model learned from many of the rows to be scored, which would flatter it.</source>
        <translation>評価する行の多くはモデルが学習した行であり、過大評価になります。</translation>
    </message>
    <message>
        <source>The %1 rows that may be among them are left out of the scores.</source>
        <translation>その可能性がある %1 行をスコアから除外します。</translation>
    </message>
    <message>
        <source>In %1 row, the target “%2” is %3, which looks like a code for “unknown”.</source>
        <translation>%1 行で、目的変数「%2」が「不明」を表すコードと思われる %3 になっています。</translation>
    </message>
    <message>
        <source>In %1 rows, the target “%2” is %3, which looks like a code for “unknown”.</source>
        <translation>%1 行で、目的変数「%2」が「不明」を表すコードと思われる %3 になっています。</translation>
    </message>
    <message>
        <source>Such rows are left out.</source>
        <translation>これらの行は除外します。</translation>
    </message>
    <message>
        <source>The model learned from all the rows to be scored, so the scores flatter it. Score it on other rows.</source>
        <translation>評価する行はすべてモデルが学習した行のため、スコアは過大評価です。別の行で評価してください。</translation>
    </message>
    <message>
        <source>It has %1 row.</source>
        <translation>%1 行あります。</translation>
    </message>
    <message>
        <source>It has %1 rows.</source>
        <translation>%1 行あります。</translation>
    </message>
    <message>
        <source>It has %1 rows (%2), and the fit of its rule is %3.</source>
        <translation>%1 行（%2）あり、ルールの適合度は %3 です。</translation>
    </message>
    <message>
        <source>The mean of %1 is %2, and the model predicts %3. Its mean absolute error is %4.</source>
        <translation>%1 の平均は %2 で、モデルの予測は %3 です。平均絶対誤差は %4 です。</translation>
    </message>
    <message>
        <source>The mean prediction of %1 is %2.</source>
        <translation>%1 の予測の平均は %2 です。</translation>
    </message>
    <message>
        <source>The model predicts that %1 is %2 in %3 of the rows.</source>
        <translation>モデルは、%1 が %2 の行を %3 と予測しています。</translation>
    </message>
    <message>
        <source>The model decides these groups of rows from different columns. A rule&apos;s fit is the share of its rows whose mask is more like its own segment&apos;s than like any other&apos;s.</source>
        <translation>モデルはこれらの行のグループを異なる列から予測しています。ルールの適合度は、マスクがほかのどのセグメントよりも自分のセグメントに近い行の割合です。</translation>
    </message>
    <message>
        <source>The model uses much the same columns for all of these rows, so they form one segment.</source>
        <translation>モデルはどの行にもほぼ同じ列を使うため、セグメントは 1 つです。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 ほか %2 列</translation>
    </message>
    <message>
        <source>The model reads %1.</source>
        <translation>モデルが読む列: %1。</translation>
    </message>
    <message>
        <source>The model mostly uses %1.</source>
        <translation>モデルが主に使う列: %1。</translation>
    </message>
    <message>
        <source>Finding segments</source>
        <translation>セグメントを探しています</translation>
    </message>
    <message>
        <source>There are no scores, because the weights in the column “%1” are not all numbers of 0 or more.</source>
        <translation>列「%1」の重みに 0 以上の数値でないものがあるため、スコアは計算されません。</translation>
    </message>
    <message>
        <source>The scores do not cover every row. %1</source>
        <translation>スコアに含まれない行があります。%1</translation>
    </message>
    <message>
        <source>By “%1”, with the latest rows used for testing</source>
        <translation>「%1」の順（最新の行をテストに使用）</translation>
    </message>
    <message>
        <source>At random, stratified by the target</source>
        <translation>ランダム（目的変数で層化）</translation>
    </message>
    <message>
        <source>%1 different value</source>
        <translation>%1 種類の値</translation>
    </message>
    <message>
        <source>%1 different values</source>
        <translation>%1 種類の値</translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation>テスト行</translation>
    </message>
    <message>
        <source>Options that differ from the preset are in bold.</source>
        <translation>プリセットと異なるオプションは太字です。</translation>
    </message>
    <message>
        <source>How much the model relies on each column, as a share of all columns. %1</source>
        <translation>モデルが各列にどれだけ依存しているかを、全列に対する割合で示します。%1</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>セグメント</translation>
    </message>
    <message>
        <source>The model predicts “%1” when its probability is at least %2. At that threshold, precision is %3 and recall is %4.</source>
        <translation>確率が %2 以上のとき、モデルは「%1」と予測します。このしきい値での適合率は %3、再現率は %4 です。</translation>
    </message>
    <message>
        <source>The %1% prediction interval contains the actual value in %2% of these rows.</source>
        <translation>%1% 予測区間は、これらの行の %2% で実際の値を含みます。</translation>
    </message>
    <message>
        <source>The column “%1” differs from the training table in its spelling or its values.</source>
        <translation>列「%1」は、表記または値が学習用の表と異なります。</translation>
    </message>
    <message>
        <source>Measured on %1 validation rows. These rows decided when training stopped, so the scores are a little optimistic.</source>
        <translation>検証行 %1 行で測定しました。これらの行は学習の終了時点の決定に使われたため、スコアはやや楽観的です。</translation>
    </message>
    <message>
        <source>Measured on %1 test row that was not used in training.</source>
        <translation>学習に使っていないテスト行 %1 行で測定しました。</translation>
    </message>
    <message>
        <source>Measured on %1 test rows that were not used in training.</source>
        <translation>学習に使っていないテスト行 %1 行で測定しました。</translation>
    </message>
    <message>
        <source>Measured on %1 row of “%2”.</source>
        <translation>「%2」の %1 行で測定しました。</translation>
    </message>
    <message>
        <source>Measured on %1 rows of “%2”.</source>
        <translation>「%2」の %1 行で測定しました。</translation>
    </message>
    <message>
        <source>The model is an ensemble: the average of one or more networks, its members. Each keeps the weights from the epoch with its lowest validation loss.</source>
        <translation>モデルはアンサンブル、つまり 1 つ以上のネットワーク（メンバー）の平均です。各メンバーは、検証損失が最も低かったエポックの重みを保持します。</translation>
    </message>
    <message>
        <source>The pretrained encoder does not read it.</source>
        <translation>事前学習済みエンコーダーが読まない列です。</translation>
    </message>
    <message>
        <source>%1 row is a copy of an earlier row.</source>
        <translation>%1 行が、前にある行のコピーです。</translation>
    </message>
    <message>
        <source>%1 rows are copies of earlier rows.</source>
        <translation>%1 行が、前にある行のコピーです。</translation>
    </message>
    <message>
        <source>Copies stay on one side of every split, so that the model is not tested on rows that it learned from.</source>
        <translation>学習した行でテストしないように、コピーはどの分割でも同じ側にまとめます。</translation>
    </message>
    <message>
        <source>The target “%1” drifts with “%2”, so a random split would flatter the model.</source>
        <translation>目的変数「%1」は「%2」とともに変化しているため、ランダムに分割するとモデルが過大評価されます。</translation>
    </message>
    <message>
        <source>“%1” has %2 values that repeat over the rows, and rows with the same value have similar targets. The model can memorise them.</source>
        <translation>「%1」には複数の行で繰り返される値が %2 個あり、同じ値の行は目的変数も似ています。モデルがそれらを暗記するおそれがあります。</translation>
    </message>
    <message>
        <source>Will you predict for new values of “%1”, or for these?</source>
        <translation>予測するのは「%1」の新しい値についてですか、それともこの表の値についてですか？</translation>
    </message>
    <message>
        <source>For new ones</source>
        <translation>新しい値</translation>
    </message>
    <message>
        <source>For these</source>
        <translation>この表の値</translation>
    </message>
    <message>
        <source>The column is left out, since it was probably filled in after the outcome.</source>
        <translation>結果が出た後に記入された列と考えられるため、除外します。</translation>
    </message>
    <message>
        <source>It gives the target away.</source>
        <translation>目的変数が漏れている列です。</translation>
    </message>
    <message>
        <source>It holds the rows&apos; weights.</source>
        <translation>行の重みを表す列です。</translation>
    </message>
    <message>
        <source>It holds the groups for the split.</source>
        <translation>分割に使うグループを表す列です。</translation>
    </message>
    <message>
        <source>The positive class must be “%1” or “%2”, not “%3”.</source>
        <translation>陽性クラスは「%3」ではなく、「%1」または「%2」にしてください。</translation>
    </message>
    <message>
        <source>The target “%1” holds numbers, but also remarks such as “%2”.</source>
        <translation>目的変数「%1」には、数値のほかに「%2」のような注記があります。</translation>
    </message>
    <message>
        <source>It is learned as a quantity, from the rows that have a number. If the numbers are codes, choose classification as the task.</source>
        <translation>数値のある行から、量として学習します。数値がコードの場合は、タスクに分類を選んでください。</translation>
    </message>
    <message>
        <source>That is read as “%1”.</source>
        <translation>これを「%1」として読みます。</translation>
    </message>
    <message>
        <source>The target “%1” has only a few different whole numbers, and is learned as a quantity. If they are codes for classes, choose classification as the task.</source>
        <translation>目的変数「%1」は少数の整数値だけをとりますが、量として学習します。クラスのコードである場合は、タスクに分類を選んでください。</translation>
    </message>
    <message>
        <source>Some classes of “%1” occur only in the test rows, so the model cannot learn them and gets those rows wrong: %2. Train on all rows before using it.</source>
        <translation>「%1」の一部のクラスはテスト行にしかないため、モデルは学習できず、それらの行を誤ります: %2。使用する前に、すべての行で学習してください。</translation>
    </message>
    <message>
        <source>The target “%1” would have two classes but for a few rows with %2, so the model gets no threshold. If those are mistakes, correct them in the file.</source>
        <translation>目的変数「%1」は、%2 の数行がなければ2クラスです。このままではモデルにしきい値がありません。入力ミスであれば、ファイルを修正してください。</translation>
    </message>
    <message>
        <source>A positive class needs a target with two classes.</source>
        <translation>陽性クラスを指定できるのは、目的変数が2クラスの場合だけです。</translation>
    </message>
    <message>
        <source>The pretrained encoder reads the column “%1”, which is not an input here. Pretrain again without that column.</source>
        <translation>事前学習済みエンコーダーは列「%1」を読みますが、この列はここでは入力ではありません。この列を除いて事前学習をやり直してください。</translation>
    </message>
    <message>
        <source>The preset “%1” chooses among options by itself. Tune another preset.</source>
        <translation>プリセット「%1」は自動でオプションを選びます。別のプリセットをチューニングしてください。</translation>
    </message>
    <message>
        <source>The correction “%1”</source>
        <translation>修正「%1」</translation>
    </message>
    <message>
        <source>In the test file: %1</source>
        <translation>テストファイル: %1</translation>
    </message>
    <message>
        <source>%1% interval</source>
        <translation>%1% 区間</translation>
    </message>
    <message>
        <source>%1 other columns</source>
        <translation>ほか %1 列</translation>
    </message>
    <message>
        <source>There are no rows.</source>
        <translation>行がありません。</translation>
    </message>
    <message>
        <source>The column name “%1” is empty or already in use.</source>
        <translation>列には固有の名前が必要です。「%1」は使えません。</translation>
    </message>
    <message>
        <source>On average, %1 of the %2 columns hold 90% of a row&apos;s mask. Alone, they account for %3% of the variation in the predictions.</source>
        <translation>平均すると %2 列のうち %1 列が各行のマスクの 90% を占め、残りの列を置き換えても予測のばらつきの %3% が残ります。</translation>
    </message>
    <message>
        <source>The members agree on which columns matter: their importances have a correlation of %1.</source>
        <translation>どの列が重要かについて、メンバーは一致しています。重要度の相関は %1 です。</translation>
    </message>
    <message>
        <source>The members agree only in part: their importances have a correlation of %1.</source>
        <translation>メンバーは部分的にしか一致していません。重要度の相関は %1 です。</translation>
    </message>
    <message>
        <source>The members disagree on which columns matter: their importances have a correlation of %1.</source>
        <translation>どの列が重要かについて、メンバーは一致していません。重要度の相関は %1 です。</translation>
    </message>
    <message>
        <source>The top columns are those whose shuffling hurts most: the correlation is %1.</source>
        <translation>上位の列は、シャッフルの影響が大きい列と一致しています。相関は %1 です。</translation>
    </message>
    <message>
        <source>Shuffling the columns gives a somewhat different ranking: the correlation is %1.</source>
        <translation>列をシャッフルして求めた順位とは、やや異なります。相関は %1 です。</translation>
    </message>
    <message>
        <source>Shuffling the columns gives another ranking: the correlation is %1.</source>
        <translation>列をシャッフルして求めた順位とは異なります。相関は %1 です。</translation>
    </message>
    <message>
        <source>In the column “%1”, %2 of the values are levels that the model did not learn. About %3 would be normal. Check their spelling, or train on rows like these.</source>
        <translation>列「%1」では、値の %2 がモデルの学習していない水準です（想定は %3）。表記を確認するか、同様の行で学習してください。</translation>
    </message>
    <message>
        <source>The column “%1” cannot be used as “%2”: the file does not have it, or it is already matched to another column.</source>
        <translation>ファイルには、「%2」として使える未使用の列「%1」がありません。</translation>
    </message>
    <message>
        <source>%1 cell of “%2” is missing, but the training rows had no missing values there.</source>
        <translation>「%2」の %1 個のセルが欠損しています。学習時には欠損がありませんでした。</translation>
    </message>
    <message>
        <source>%1 cells of “%2” are missing, but the training rows had no missing values there.</source>
        <translation>「%2」の %1 個のセルが欠損しています。学習時には欠損がありませんでした。</translation>
    </message>
    <message>
        <source>This version of TabScope does not know the setting “%1”.</source>
        <translation>「%1」は不明な語です。</translation>
    </message>
    <message>
        <source>They are converted to the spelling of the training table: for example, “%1” is read as “%2”.</source>
        <translation>「%1」を「%2」とするなど、学習時の表記に合わせて読み込みます。</translation>
    </message>
    <message>
        <source>Increase in error compared with reading all columns (%)</source>
        <translation>全列を読む場合からの誤差の増加（%）</translation>
    </message>
    <message>
        <source>The data file “%1” has changed since it was last used here. Earlier runs keep their models and scores, which come from the old data. New runs use the new data.</source>
        <translation>データファイル「%1」は、前回の使用後に変更されています。以前の実行のモデルとスコアは、変更前の内容に対するものとして残ります。新しい実行には変更後の内容を使います。</translation>
    </message>
    <message>
        <source>No row has the positive class, and none is predicted to have it.</source>
        <translation>これらの行には、陽性クラスの行も、陽性と予測された行もありません。</translation>
    </message>
    <message>
        <source>The chance that a random positive row is ranked above a random negative row. Guessing gives 0.5, and 1 is perfect.</source>
        <translation>あるクラスの行に、ほかの行より高い確率が付く見込みです。当て推量では 0.5、完全なら 1 です。</translation>
    </message>
    <message>
        <source>The harmonic mean of precision (the share of predicted positives that are right) and recall (the share of actual positives that are found). 1 is perfect.</source>
        <translation>適合率（あるクラスと予測した行のうち実際にそうだった割合）と再現率（そのクラスのうち検出できた割合）をまとめた値です。1 が完全です。</translation>
    </message>
    <message>
        <source>“%1” is filled in almost only where the target “%2” is “%3”, which looks like a misspelling.</source>
        <translation>「%1」に値があるのは、ほぼ目的変数「%2」が「%3」の行だけです。誤記と思われます。</translation>
    </message>
    <message>
        <source>“%1” mixes currencies, which are not converted: “%2” (row %3) was read as %5. Convert the amounts to one currency, or they cannot be compared.</source>
        <translation>「%1」には複数の通貨が混在していますが、換算はしません。「%2」（行 %3）は %5 として読み込みました。比較できるよう、金額を 1 つの通貨に換算してください。</translation>
    </message>
    <message>
        <source>It is an earlier model&apos;s output, which may give the target away.</source>
        <translation>以前のモデルの出力であり、この目的変数から学習された可能性があります。</translation>
    </message>
    <message>
        <source>The share of rows where %1 is %2 is %3, against a predicted %4. The error rate is %5.</source>
        <translation>%1 が %2 の行は %3 で、モデルの予測は %4 です。誤分類率は %5 です。</translation>
    </message>
    <message>
        <source>The rows are split by time, so the model is validated and tested on the latest rows.</source>
        <translation>行を時間で分割し、最新の行で検証とテストを行います。</translation>
    </message>
    <message>
        <source>%1 If it is not known when you predict, leave the column out, or the scores will be too good to be true.</source>
        <translation>%1予測の時点で分からない列であれば、除外してください。そうしないとスコアが実際より良くなります。</translation>
    </message>
    <message>
        <source>%1 The scores apply only to values that the model was trained on. To predict for new ones, split the rows by the groups in “%2”.</source>
        <translation>%1スコアが当てはまるのは、これらの値だけです。新しい値について予測する場合は、「%2」のグループで行を分割してください。</translation>
    </message>
    <message>
        <source>In %1 row, the target “%2” is “%3”, which looks like a misspelling.</source>
        <translation>%1 行で、目的変数「%2」が「%3」になっています。誤記と思われます。</translation>
    </message>
    <message>
        <source>In %1 rows, the target “%2” is “%3”, which looks like a misspelling.</source>
        <translation>%1 行で、目的変数「%2」が「%3」になっています。誤記と思われます。</translation>
    </message>
    <message>
        <source>The encoder was pretrained with %1 set to %2. Keep that value, or pretrain again.</source>
        <translation>事前学習済みエンコーダーのオプション %1 は %2 です。その値のままにするか、事前学習し直してください。</translation>
    </message>
    <message>
        <source>The program “%1” could not do its work: %2</source>
        <translation>プログラム「%1」の処理に失敗しました: %2</translation>
    </message>
    <message>
        <source>%1 of the values are %3 or less, compared with %2 in training.</source>
        <translation>値の %1 が %3 以下です（学習時は %2）。</translation>
    </message>
    <message>
        <source>%1 of the values are above %3, compared with %2 in training.</source>
        <translation>値の %1 が %3 を超えています（学習時は %2）。</translation>
    </message>
    <message>
        <source>%1 of the values are in the range “%3”, compared with %2 in training.</source>
        <translation>値の %1 が「%3」の範囲にあります（学習時は %2）。</translation>
    </message>
    <message>
        <source>%1 of the values are “%3”, compared with %2 in training.</source>
        <translation>値の %1 が「%3」です（学習時は %2）。</translation>
    </message>
    <message>
        <source>%1 of the values are levels that the model did not learn. About %2 would be normal.</source>
        <translation>値の %1 が、モデルが学習していない水準です。通常は %2 程度です。</translation>
    </message>
    <message>
        <source>%1 of the values are missing, compared with %2 in training.</source>
        <translation>値の %1 が欠損しています（学習時は %2）。</translation>
    </message>
    <message>
        <source>The mix of levels has changed, though no one level stands out.</source>
        <translation>目立つ水準はありませんが、水準の構成が変化しています。</translation>
    </message>
    <message>
        <source>Counted in days after “%1”: %2</source>
        <translation>「%1」からの日数で見ると、%2</translation>
    </message>
    <message>
        <source>Under %1</source>
        <translation>%1 未満</translation>
    </message>
    <message>
        <source>Over %1</source>
        <translation>%1 超</translation>
    </message>
    <message>
        <source>New or rare levels</source>
        <translation>新しい水準・まれな水準</translation>
    </message>
    <message>
        <source>Filled in</source>
        <translation>値あり</translation>
    </message>
    <message>
        <source>Finding the main drivers</source>
        <translation>主な要因を調べています</translation>
    </message>
    <message>
        <source>Grouping the values</source>
        <translation>値をグループに分けています</translation>
    </message>
    <message>
        <source>Does the model beat a constant guess, and keep up with the other baselines?</source>
        <translation>モデルは定数予測に勝り、ほかのベースラインにも劣りませんか？</translation>
    </message>
    <message>
        <source>The column “%1” cannot be monotone, because the model does not read it as a number. Make it an input of that type.</source>
        <translation>モデルは列「%1」を数値として読まないため、単調にできません。数値型の入力にしてください。</translation>
    </message>
    <message>
        <source>The column “%1” is free text, which ONNX cannot split into words. To export to ONNX, leave the column out and train again.</source>
        <translation>列「%1」は自由記述で、ONNX では単語に分割できません。ONNX に書き出すには、この列を除外して学習し直してください。</translation>
    </message>
    <message>
        <source>The words of the column “%1” alone give the target away. If the text is not known when you predict, leave the column out, or the scores will be too good to be true.</source>
        <translation>列「%1」の単語だけで目的変数がわかってしまいます。予測の時点でこの文章がまだない場合は、列を除外してください。そのままではスコアが実力以上に良くなります。</translation>
    </message>
    <message>
        <source>No word of the column “%1” is in %2 rows or more, so the model can use only the length of its texts. Add rows, or leave the column out.</source>
        <translation>列「%1」には %2 行以上に現れる単語がないため、モデルは文章の長さしか使えません。行を増やすか、列を除外してください。</translation>
    </message>
    <message>
        <source>In the column “%1”, %2 of the texts have few words that the model knows, compared with %3 in training. Check their language and encoding, or train on texts like these.</source>
        <translation>列「%1」では、文章の %2 にモデルの知っている単語がほとんどありません（学習時は %3）。言語と文字コードを確認するか、同様の文章で学習してください。</translation>
    </message>
    <message>
        <source>The ICU library could not split a text into words (%1). Check that its data is installed.</source>
        <translation>ICU ライブラリで文章を単語に分割できませんでした（%1）。ICU のデータがインストールされているか確認してください。</translation>
    </message>
    <message>
        <source>This is not a valid PostgreSQL address. Write it as postgresql://USER@HOST:PORT/DATABASE, with special characters percent-encoded.</source>
        <translation>PostgreSQL のアドレスとして正しくありません。postgresql://USER@HOST:PORT/DATABASE の形で書き、特殊文字はパーセントエンコードしてください。</translation>
    </message>
    <message>
        <source>Connecting to %1</source>
        <translation>%1 に接続しています</translation>
    </message>
    <message>
        <source>The server of “%1” did not answer within %2 seconds. Check its host and port.</source>
        <translation>「%1」のサーバーから %2 秒以内に応答がありませんでした。ホストとポートを確認してください。</translation>
    </message>
    <message>
        <source>The database “%1” needs a password, and passwords are never saved. Give it when you connect, in PGPASSWORD, or in the file ~/.pgpass.</source>
        <translation>データベース「%1」にはパスワードが必要です（パスワードは保存されません）。接続時に入力するか、PGPASSWORD またはファイル ~/.pgpass で指定してください。</translation>
    </message>
    <message>
        <source>Cannot connect to the database “%1”: %2. Check the address and the password.</source>
        <translation>データベース「%1」に接続できません: %2。アドレスとパスワードを確認してください。</translation>
    </message>
    <message>
        <source>The connection to the database “%1” was lost before all rows had arrived, so none were used. Try again.</source>
        <translation>すべての行が届く前にデータベース「%1」との接続が切れたため、どの行も使いませんでした。もう一度お試しください。</translation>
    </message>
    <message>
        <source>The database “%1” is cut short or damaged. Copy it again.</source>
        <translation>データベース「%1」は途中で切れているか、壊れています。コピーし直してください。</translation>
    </message>
    <message>
        <source>The database is opened read-only, so the query must be one statement that only reads rows, such as SELECT.</source>
        <translation>データベースは読み取り専用で開かれるため、クエリは SELECT など、行を読むだけの 1 つの文にしてください。</translation>
    </message>
    <message>
        <source>The column “%1” holds numbers but is declared as text, so they were read as labels. If they are amounts, set its type to number.</source>
        <translation>列「%1」の値は数字ですが、テキストとして宣言されているため、ラベルとして読み込みました。数量であれば、型を数値にしてください。</translation>
    </message>
    <message>
        <source>Row %1 has a cell longer than the limit of %2 MB, in the column “%3”.</source>
        <translation>%1 行目の列「%3」に、上限の %2 MB を超えるセルがあります。</translation>
    </message>
    <message>
        <source>Reading %1: %2 rows so far</source>
        <translation>%1 を読み込んでいます: 現在 %2 行</translation>
    </message>
    <message>
        <source>“%1” gave no rows.</source>
        <translation>「%1」から行が得られませんでした。</translation>
    </message>
    <message>
        <source>The column “%1” holds binary data, which counts as missing. To use it, turn it into text or numbers in a query.</source>
        <translation>列「%1」はバイナリデータのため、欠損として扱います。使うには、クエリでテキストか数値に変換してください。</translation>
    </message>
    <message>
        <source>“%1” is %2 columns wide, but its rows fill less than one in %3 of them. Remove the stray cells or delimiters to the right of the table.</source>
        <translation>「%1」の幅は %2 列ですが、各行が埋めているのはその %3 分の 1 未満です。表の右側にある余分なセルや区切り文字を削除してください。</translation>
    </message>
    <message>
        <source>“%1” has more than the limit of %2 GB for a pipe, a database or a statistics file. Read a part of its rows, or save it as a CSV file.</source>
        <translation>「%1」は、パイプ、データベース、統計ファイルの上限である %2 GB を超えています。行の一部だけを読み込むか、CSV ファイルとして保存してください。</translation>
    </message>
    <message>
        <source>Cannot keep a working copy of “%1” in the temporary folder “%2”: %3. Make room there, or set TMPDIR to another folder.</source>
        <translation>「%1」の作業用コピーを一時フォルダー「%2」に置けません: %3。空き容量を確保するか、TMPDIR に別のフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>“%1” is not a database, so it has no tables to choose or to query. Those are for SQLite files and postgresql:// addresses.</source>
        <translation>「%1」はデータベースではないため、表の選択やクエリはできません。これらは SQLite ファイルと postgresql:// アドレスで使えます。</translation>
    </message>
    <message>
        <source>The cells of “%1” take more than the limit of %2 times the file&apos;s size, because it repeats long texts or whole rows. If it really is a table, save it as CSV.</source>
        <translation>「%1」は長いテキストや行全体を繰り返しているため、セルの量が上限（ファイルサイズの %2 倍）を超えます。本当に表であれば、CSV として保存してください。</translation>
    </message>
    <message>
        <source>The workbook has no sheet “%1”. It has: %2.</source>
        <translation>ブックにシート「%1」がありません。あるシート: %2。</translation>
    </message>
    <message>
        <source>The workbook has a cell longer than the limit of %1 MB.</source>
        <translation>ブックに上限の %1 MB を超えるセルがあります。</translation>
    </message>
    <message>
        <source>The workbook “%1” has a password. Save a copy without one.</source>
        <translation>ブック「%1」にはパスワードが設定されています。パスワードなしのコピーを保存してください。</translation>
    </message>
    <message>
        <source>“%1” is a zip archive, but not an xlsx or ods workbook. Unpack it, or save it as xlsx or CSV.</source>
        <translation>「%1」は zip アーカイブですが、xlsx や ods のブックではありません。展開するか、xlsx または CSV として保存してください。</translation>
    </message>
    <message>
        <source>The column “%1” has labels for only a few of its values, such as “%2” for %3, so it was read as numbers. If such a value means “missing”, declare it as a code for that.</source>
        <translation>列「%1」は一部の値にしかラベルがない（%3 の「%2」など）ため、数値として読み込みました。そのような値が「欠損」を意味する場合は、欠損コードとして指定してください。</translation>
    </message>
    <message>
        <source>The text in “%1” cannot be decoded. Set its encoding, such as windows-1252 or UTF-8.</source>
        <translation>「%1」のテキストをデコードできません。windows-1252 や UTF-8 などの文字コードを指定してください。</translation>
    </message>
    <message>
        <source>The file “%1” is cut short or damaged. Save or copy it again.</source>
        <translation>ファイル「%1」は途中で切れているか、壊れています。保存またはコピーし直してください。</translation>
    </message>
    <message>
        <source>Line %1 has more than the limit of %2 columns.</source>
        <translation>%1 行目の列数が上限の %2 を超えています。</translation>
    </message>
    <message>
        <source>The workbook “%1” is damaged, or uses a part of the old xls format that cannot be read. Save it as xlsx or CSV.</source>
        <translation>ブック「%1」は壊れているか、旧 xls 形式の読み込めない機能を使っています。xlsx または CSV として保存してください。</translation>
    </message>
    <message>
        <source>“%1” is larger than the limit of %2 MB for an xls workbook. Save it as xlsx or CSV.</source>
        <translation>「%1」は xls ブックの上限である %2 MB を超えています。xlsx または CSV として保存してください。</translation>
    </message>
    <message>
        <source>“%1” is an Office document, but not a workbook.</source>
        <translation>「%1」は Office 文書ですが、ブックではありません。</translation>
    </message>
    <message>
        <source>This linear model reads its numbers unscaled, which the ONNX export cannot do. Use the model file, or export the network or XGBoost.</source>
        <translation>この線形モデルは数値をスケーリングせずに読みますが、ONNX へのエクスポートはこれに対応していません。モデルファイルを使うか、ネットワークか XGBoost をエクスポートしてください。</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>ブレンド</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2%</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>Blend (%1)</source>
        <translation>ブレンド（%1）</translation>
    </message>
    <message>
        <source>The model does not predict “%1”. Its targets are: %2.</source>
        <translation>このモデルは「%1」を予測しません。目的変数は %2 です。</translation>
    </message>
    <message>
        <source>This model is %1. It takes the place of the run&apos;s %2 network.</source>
        <translation>このモデルは %1 です。この実行の %2 ネットワークの代わりに使われます。</translation>
    </message>
    <message>
        <source>XGBoost failed: %1</source>
        <translation>XGBoost が失敗しました: %1</translation>
    </message>
    <message>
        <source>Bound extreme numbers</source>
        <translation>極端な数値を制限</translation>
    </message>
    <message>
        <source>Whether predictions level off at the ends of each column&apos;s training range, as those of trees do. Without this, one extreme value can throw a prediction far off.</source>
        <translation>木のモデルと同じように、各列の学習時の範囲の端で予測を頭打ちにするかどうか。オフにすると、極端な値が 1 つあるだけで予測が大きく外れることがあります。</translation>
    </message>
    <message>
        <source>Target encoding</source>
        <translation>ターゲットエンコーディング</translation>
    </message>
    <message>
        <source>Squared error</source>
        <translation>二乗誤差</translation>
    </message>
    <message>
        <source>Predicts the mean. Large errors count most.</source>
        <translation>平均を予測します。大きな誤差ほど重視されます。</translation>
    </message>
    <message>
        <source>Absolute error</source>
        <translation>絶対誤差</translation>
    </message>
    <message>
        <source>Predicts the median, so outliers have little influence.</source>
        <translation>中央値を予測するため、外れ値の影響をほとんど受けません。</translation>
    </message>
    <message>
        <source>Squared error of the logarithm</source>
        <translation>対数の二乗誤差</translation>
    </message>
    <message>
        <source>For prices and sizes: each error counts relative to its row&apos;s value.</source>
        <translation>価格や大きさ向けです。誤差をその行の値に対する比で評価します。</translation>
    </message>
    <message>
        <source>Poisson deviance</source>
        <translation>ポアソン逸脱度</translation>
    </message>
    <message>
        <source>For counts, and other quantities that vary more where they are large.</source>
        <translation>件数など、値が大きいほどばらつきも大きい量に向いています。</translation>
    </message>
    <message>
        <source>Tweedie deviance</source>
        <translation>Tweedie 逸脱度</translation>
    </message>
    <message>
        <source>For claims and sales: many zeros or small amounts, and a long tail.</source>
        <translation>保険金や売上など、ゼロや少額が多く裾の長い量に向いています。</translation>
    </message>
    <message>
        <source>ONNX and Spark cannot repeat this preparation step: %1. Score with TabScope, or save the table with “tabscope-cli prepare” and train on that.</source>
        <translation>ONNX と Spark では次の前処理の手順を再現できません: %1。TabScope で予測するか、「tabscope-cli prepare」で保存した表で学習してください。</translation>
    </message>
    <message>
        <source>The model&apos;s targets read the column “%1” in different types, so they cannot share an ONNX file. Export one target at a time.</source>
        <translation>列「%1」を読む型が目的変数ごとに異なるため、1 つの ONNX ファイルにまとめられません。目的変数を 1 つずつエクスポートしてください。</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>クラス別</translation>
    </message>
    <message>
        <source>Precision is how often a predicted class is right. Recall is how much of an actual class is found. The most common class comes first.</source>
        <translation>適合率は予測したクラスが正しい割合、再現率は実際のクラスを見つけた割合です。多いクラスから並びます。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>%1 other levels</source>
        <translation>その他 %1 水準</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>“%1”, in training and now</source>
        <translation>学習時と現在の「%1」</translation>
    </message>
    <message>
        <source>No clear change since training.</source>
        <translation>学習時から明確な変化はありません。</translation>
    </message>
    <message>
        <source>This table</source>
        <translation>この表</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>学習行</translation>
    </message>
    <message>
        <source>Clearly worse</source>
        <translation>明確に悪化</translation>
    </message>
    <message>
        <source>Scores over time</source>
        <translation>スコアの推移</translation>
    </message>
    <message>
        <source>Lower is better. The vertical lines are 95% intervals.</source>
        <translation>低いほど良好です。縦線は 95% 区間です。</translation>
    </message>
    <message>
        <source>What each model relies on</source>
        <translation>各モデルが頼っている列</translation>
    </message>
    <message>
        <source>Each column&apos;s share of how far the predictions move when columns are shuffled.</source>
        <translation>列をシャッフルしたときの予測の変化に、各列が占める割合です。</translation>
    </message>
    <message>
        <source>Does the model beat the baselines?</source>
        <translation>モデルはベースラインに勝りますか？</translation>
    </message>
    <message>
        <source>Rows acted on (%)</source>
        <translation>対応する行 (%)</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区間</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>High</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>Cumulative gains</source>
        <translation>累積ゲイン</translation>
    </message>
    <message>
        <source>How many of the rows that are “%1” are found by starting at the top.</source>
        <translation>上位から順に対応したときに見つかる「%1」の行の割合です。</translation>
    </message>
    <message>
        <source>Found (%)</source>
        <translation>発見率 (%)</translation>
    </message>
    <message>
        <source>Random order</source>
        <translation>無作為な順序</translation>
    </message>
    <message>
        <source>Lift by decile</source>
        <translation>十分位ごとのリフト</translation>
    </message>
    <message>
        <source>How many times as common “%1” is in each tenth as in all rows.</source>
        <translation>各十分位で「%1」が全体の何倍多いかを示します。</translation>
    </message>
    <message>
        <source>Decile</source>
        <translation>十分位</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>リフト</translation>
    </message>
    <message>
        <source>Expected profit</source>
        <translation>期待利益</translation>
    </message>
    <message>
        <source>What is saved for every %1 rows, compared with acting on none.</source>
        <translation>何も対応しない場合と比べた、%1 行あたりの節約額です。</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>利益</translation>
    </message>
    <message>
        <source>Act on none</source>
        <translation>対応しない</translation>
    </message>
    <message>
        <source>Act on all</source>
        <translation>すべてに対応</translation>
    </message>
    <message>
        <source>“%1” cannot be appended, because it lacks these columns: %2. Give both files the same columns.</source>
        <translation>「%1」には次の列がないため追加できません: %2。両方のファイルの列をそろえてください。</translation>
    </message>
    <message>
        <source>“%1” cannot be appended, because only it has these columns: %2. Give both files the same columns.</source>
        <translation>「%1」にだけ次の列があるため追加できません: %2。両方のファイルの列をそろえてください。</translation>
    </message>
    <message>
        <source>With “%1” the table would have more than %2 rows.</source>
        <translation>「%1」を追加すると、表が %2 行を超えます。</translation>
    </message>
    <message>
        <source>Append the rows of “%1”</source>
        <translation>「%1」の行を追加</translation>
    </message>
    <message>
        <source>Cells of “%1” that a formula cannot read, and counts as missing: %2.</source>
        <translation>数式が読み取れず欠損として扱う「%1」のセル: %2。</translation>
    </message>
    <message>
        <source>A filter needs a condition that is true or false, such as [age] &gt;= 18.</source>
        <translation>絞り込みには、[age] &gt;= 18 のように真か偽になる条件が必要です。</translation>
    </message>
    <message>
        <source>No row of “%1” has the value “%2”.</source>
        <translation>「%1」が「%2」の行はありません。</translation>
    </message>
    <message>
        <source>No row of “%1” has the value “%2”. Did you mean “%3”?</source>
        <translation>「%1」が「%2」の行はありません。「%3」のことですか？</translation>
    </message>
    <message>
        <source>The formula cannot be computed (%1). Split it into several.</source>
        <translation>数式を計算できません（%1）。いくつかに分けてください。</translation>
    </message>
    <message>
        <source>An operator such as + or = is needed before this, or it is left over.</source>
        <translation>この前に + や = などの演算子が必要か、この部分が余分です。</translation>
    </message>
    <message>
        <source>A “%1” is needed here.</source>
        <translation>ここには「%1」が必要です。</translation>
    </message>
    <message>
        <source>A formula can nest at most %1 levels deep. Derive a part of it first.</source>
        <translation>数式の入れ子は %1 段までです。一部を先に列として作成してください。</translation>
    </message>
    <message>
        <source>Comparisons cannot be chained. Join them, as in [age] &gt; 18 and [age] &lt; 65.</source>
        <translation>比較は続けて書けません。[age] &gt; 18 and [age] &lt; 65 のようにつないでください。</translation>
    </message>
    <message>
        <source>A value is needed here: a [column], a number or a &quot;label&quot;.</source>
        <translation>ここには値（[列]、数値、&quot;ラベル&quot;）が必要です。</translation>
    </message>
    <message>
        <source>There is no function “%1”. The functions are: %2.</source>
        <translation>関数「%1」はありません。使える関数: %2。</translation>
    </message>
    <message>
        <source>Put a column&apos;s name in square brackets, as in %1, and a label in quotes, as in %2.</source>
        <translation>列名は %1 のように角かっこで、ラベルは %2 のように引用符で囲んでください。</translation>
    </message>
    <message>
        <source>A date is needed here. Write one with the year first, as in &quot;2024-01-31&quot;.</source>
        <translation>ここには日付が必要です。&quot;2024-01-31&quot; のように年から書いてください。</translation>
    </message>
    <message>
        <source>A label is needed here, to go with the other values.</source>
        <translation>ほかの値に合わせて、ここにはラベルが必要です。</translation>
    </message>
    <message>
        <source>This is a date, where a number is needed. Subtract another date from it to get days, or take a part of it with year() or month().</source>
        <translation>数値が必要な場所に日付があります。別の日付を引いて日数にするか、year() や month() で一部を取り出してください。</translation>
    </message>
    <message>
        <source>This is a label, where a number or a condition is needed. Compare it with = or read a column&apos;s cells as numbers with number().</source>
        <translation>数値か条件が必要な場所にラベルがあります。= で比較するか、number() で列のセルを数値として読んでください。</translation>
    </message>
    <message>
        <source>Labels have no order, so only =, != and in compare them. To compare a column&apos;s cells as numbers or dates, put it in number() or date().</source>
        <translation>ラベルには順序がないため、比較できるのは =、!=、in だけです。列のセルを数値や日付として比較するには、number() か date() で囲んでください。</translation>
    </message>
    <message>
        <source>This function takes another number of arguments, as in %1.</source>
        <translation>引数の数が違います。例: %1</translation>
    </message>
    <message>
        <source>This function takes a column and a label, as in %1.</source>
        <translation>この関数には列とラベルを渡します。例: %1</translation>
    </message>
    <message>
        <source>At the end of the formula “%1”: %2</source>
        <translation>数式「%1」の末尾: %2</translation>
    </message>
    <message>
        <source>In the formula “%1”, at character %2 (“%3”): %4</source>
        <translation>数式「%1」の %2 文字目（「%3」）: %4</translation>
    </message>
    <message>
        <source>This column name has no closing ].</source>
        <translation>この列名を閉じる ] がありません。</translation>
    </message>
    <message>
        <source>This label has no closing quote.</source>
        <translation>このラベルを閉じる引用符がありません。</translation>
    </message>
    <message>
        <source>This is not a number that can be computed with.</source>
        <translation>これは計算に使える数値ではありません。</translation>
    </message>
    <message>
        <source>A formula cannot have this character here. Put a column&apos;s name in square brackets, and a label in straight quotes.</source>
        <translation>この文字はここでは使えません。列名は半角の角かっこで、ラベルは半角の引用符で囲んでください。</translation>
    </message>
    <message>
        <source>A formula can have at most %1 characters. Derive a part of it first.</source>
        <translation>数式は %1 文字までです。一部を先に列として作成してください。</translation>
    </message>
    <message>
        <source>Keep the rows where %1</source>
        <translation>%1 の行を残す</translation>
    </message>
    <message>
        <source>Rows left out because a missing value leaves “%1” undecided: %2.</source>
        <translation>欠損のため「%1」を判定できず除いた行: %2。</translation>
    </message>
    <message>
        <source>No row meets the condition “%1”. Loosen it.</source>
        <translation>条件「%1」を満たす行がありません。条件を緩めてください。</translation>
    </message>
    <message>
        <source>Derive “%1” as %2</source>
        <translation>「%1」を %2 で作成</translation>
    </message>
    <message>
        <source>The table has dates in %1, and “%2” in %3. Say which two to compare, so that only earlier rows are used, or say that the step is undated.</source>
        <translation>表には %1、「%2」には %3 に日付があります。過去の行だけを使うために比べる 2 つの列を指定するか、日付を使わないことを指定してください。</translation>
    </message>
    <message>
        <source>Look up %1 in “%2” by “%3”</source>
        <translation>「%3」をキーに「%2」から %1 を参照</translation>
    </message>
    <message>
        <source>Summarise “%2” by “%3” into %1</source>
        <translation>「%2」を「%3」ごとに集計して %1 を作成</translation>
    </message>
    <message>
        <source>%1, from the rows whose “%2” is before “%3”</source>
        <translation>%1（「%2」が「%3」より前の行から）</translation>
    </message>
    <message>
        <source>The column “%1” does not hold dates. Choose another.</source>
        <translation>列「%1」は日付ではありません。別の列を選んでください。</translation>
    </message>
    <message>
        <source>The column “%1” does not hold numbers, so it has no sum or mean.</source>
        <translation>列「%1」は数値ではないため、合計や平均を求められません。</translation>
    </message>
    <message>
        <source>Rows that have no “%1”, and so get nothing from “%2”: %3.</source>
        <translation>「%1」がないため「%2」から値を得られない行: %3。</translation>
    </message>
    <message>
        <source>Rows whose “%1” has no match in “%2”: %3.</source>
        <translation>「%1」が「%2」に見つからない行: %3。</translation>
    </message>
    <message>
        <source>Rows whose matches in “%2” are all from their own “%1” or later, and so are not used: %3.</source>
        <translation>「%2」の該当行がすべて「%1」以降のため使われない行: %3。</translation>
    </message>
    <message>
        <source>Rows whose “%1” is repeated in “%2”, and which take its first match: %3.</source>
        <translation>「%1」が「%2」で重複しており、最初の該当行を使う行: %3。</translation>
    </message>
    <message>
        <source>Rows whose “%1” is repeated in “%2”, and which take its latest match: %3.</source>
        <translation>「%1」が「%2」で重複しており、最新の該当行を使う行: %3。</translation>
    </message>
    <message>
        <source>In “%1”: %2</source>
        <translation>「%1」: %2</translation>
    </message>
    <message>
        <source>There is already a column “%1”. Give the new one another name.</source>
        <translation>列「%1」はすでにあります。新しい列には別の名前を付けてください。</translation>
    </message>
    <message>
        <source>Preparation step %1 has failed, so change or remove it. %2</source>
        <translation>前処理の手順 %1 が失敗しました。変更するか削除してください。%2</translation>
    </message>
    <message>
        <source>Preparing the table</source>
        <translation>表を前処理しています</translation>
    </message>
    <message>
        <source>Cells of “%1” that are not among its ordered levels, and count as missing: %2.</source>
        <translation>順序を付けた水準にないため欠損として扱う「%1」のセル: %2。</translation>
    </message>
    <message>
        <source>Order the levels of “%1”: %2</source>
        <translation>「%1」の水準に順序を付ける: %2</translation>
    </message>
    <message>
        <source>In “%1”, count %2 as missing</source>
        <translation>「%1」の %2 を欠損として扱う</translation>
    </message>
    <message>
        <source>In “%1”, rename %2 to “%3”</source>
        <translation>「%1」の %2 を「%3」に変更</translation>
    </message>
    <message>
        <source>In “%1”, merge %2 into “%3”</source>
        <translation>「%1」の %2 を「%3」に統合</translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”.</source>
        <translation>--%1 には「%3」ではなく %2 を指定します。</translation>
    </message>
    <message>
        <source>The data came from the database “%1”, and no password is saved. The runs keep their models and scores. To train again or to explain its rows, connect again.</source>
        <translation>データはデータベース「%1」から読み込んだもので、パスワードは保存されていません。各実行のモデルとスコアは残っています。再学習や行の説明を行うには、もう一度接続してください。</translation>
    </message>
    <message>
        <source>“%1” has no column “%2”, which the run used, so the run cannot be repeated on it. Add or rename the column, or open the file and train a new run.</source>
        <translation>この実行で使った列「%2」が「%1」にないため、再実行できません。列を追加するか名前を変更してください。または、ファイルを開いて新しく学習してください。</translation>
    </message>
    <message>
        <source>This run was opened from a model file, so it is not known how to train it again. Open the table and train a new run.</source>
        <translation>この実行はモデルファイルから開いたため、学習の条件が分かりません。表を開いて新しく学習してください。</translation>
    </message>
    <message>
        <source>The column “%1” is left out, because the earlier run did not use it.</source>
        <translation>列「%1」は、前回の実行で使っていないため除外します。</translation>
    </message>
    <message>
        <source>The earlier run was tested on “%1”. The new run holds back rows of the newer file instead.</source>
        <translation>前回の実行は「%1」でテストしました。今回は新しいファイルの一部の行をテスト用に取り分けます。</translation>
    </message>
    <message>
        <source>The earlier run used another model in place of its network, but that choice is not offered this time. The new run keeps its network.</source>
        <translation>前回の実行はネットワークの代わりに別のモデルを使いましたが、今回はそれを選べません。新しい実行はネットワークのままです。</translation>
    </message>
    <message>
        <source>The project has no finished run to repeat. Train one first.</source>
        <translation>このプロジェクトには、再実行できる完了済みの実行がありません。先に学習してください。</translation>
    </message>
    <message>
        <source>The project has no finished run “%1”. Its runs are: %2.</source>
        <translation>このプロジェクトに完了済みの実行「%1」はありません。実行は次のとおりです: %2。</translation>
    </message>
    <message>
        <source>Saving as PDF needs the program “%1”, which is built and installed with TabScope&apos;s window. Install it, or save the report as HTML and print it from a browser.</source>
        <translation>PDF で保存するには、TabScope のウィンドウと一緒にビルド・インストールされるプログラム「%1」が必要です。インストールするか、レポートを HTML で保存してブラウザーから印刷してください。</translation>
    </message>
    <message>
        <source>Too few rows have a known outcome to say whether the scores have held up.</source>
        <translation>結果の分かっている行が少なすぎるため、スコアが保たれているか判断できません。</translation>
    </message>
    <message>
        <source>The scores have held up: the %1 is %2 on these rows, and was %3 in validation.</source>
        <translation>スコアは保たれています。これらの行での%1は %2、検証時は %3 でした。</translation>
    </message>
    <message>
        <source>The scores have got worse: the %1 is %2 on these rows, and was %3 in validation. Train the model again on recent rows.</source>
        <translation>スコアが悪化しています。これらの行での%1は %2、検証時は %3 でした。最近の行で学習し直してください。</translation>
    </message>
    <message>
        <source>The scores have held up: in none of the %1 periods is the %2 clearly above validation&apos;s %3.</source>
        <translation>スコアは保たれています。%1 期間のいずれでも、%2が検証時の %3 を明確には上回っていません。</translation>
    </message>
    <message>
        <source>The scores are worse in %1 of %2 periods, last in %3: the %4 is %5 there, and was %6 in validation. If that lasts, train the model again on recent rows.</source>
        <translation>%2 期間のうち %1 期間でスコアが悪化しています。直近は %3 で、%4は %5（検証時は %6）でした。続くようなら、最近の行で学習し直してください。</translation>
    </message>
    <message>
        <source>Days after %1</source>
        <translation>%1 からの日数</translation>
    </message>
    <message>
        <source>Weeks after %1</source>
        <translation>%1 からの週数</translation>
    </message>
    <message>
        <source>Months after %1</source>
        <translation>%1 からの月数</translation>
    </message>
    <message>
        <source>Quarters after %1</source>
        <translation>%1 からの四半期数</translation>
    </message>
    <message>
        <source>Years after %1</source>
        <translation>%1 からの年数</translation>
    </message>
    <message>
        <source>Periods after %1</source>
        <translation>%1 からの期間数</translation>
    </message>
    <message>
        <source>Some of the actual values are zero or negative.</source>
        <translation>実測値に0または負の値があります。</translation>
    </message>
    <message>
        <source>Percentage error</source>
        <translation>誤差率</translation>
    </message>
    <message>
        <source>The mean size of the errors, each as a share of the actual value (MAPE). 0 is perfect.</source>
        <translation>実測値に対する誤差の割合の平均（MAPE）です。0が最良です。</translation>
    </message>
    <message>
        <source>A cost must be a number from 0 to %1.</source>
        <translation>コストは 0 から %1 までの数にしてください。</translation>
    </message>
    <message>
        <source>If neither mistake costs anything, no threshold is best. Give a cost above 0.</source>
        <translation>どちらの誤りにもコストがなければ、最適なしきい値は決まりません。0 より大きいコストを指定してください。</translation>
    </message>
    <message>
        <source>The capacity must be from 1 row to all %1 rows, not %2.</source>
        <translation>対応できる行数は、%2 ではなく 1 行から全 %1 行までにしてください。</translation>
    </message>
    <message>
        <source>Costs and a capacity set a threshold, which needs a target with two classes.</source>
        <translation>コストと対応できる行数はしきい値を決めるものなので、クラスが 2 つの目的変数が必要です。</translation>
    </message>
    <message>
        <source>Searching for weak slices</source>
        <translation>弱いスライスを探しています</translation>
    </message>
    <message>
        <source>It beats %1.</source>
        <translation>%1には勝っています。</translation>
    </message>
    <message>
        <source>It is worse than %1.</source>
        <translation>%1には劣っています。</translation>
    </message>
    <message>
        <source>It is not clearly better or worse than %1.</source>
        <translation>%1との間に明確な差はありません。</translation>
    </message>
    <message>
        <source>The numbers in “%1” look like codes, such as “%2” (row %3).</source>
        <translation>「%1」の数値は、「%2」（%3 行目）のようにコードと見られます。</translation>
    </message>
    <message>
        <source>They were read as labels, so that the model can learn each code by itself.</source>
        <translation>モデルがコードごとに学習できるよう、ラベルとして読み込みました。</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>行 %1</translation>
    </message>
    <message>
        <source>%1 (row %2)</source>
        <translation>%1（%2行目）</translation>
    </message>
    <message>
        <source>Learning from the latest rows</source>
        <translation>最新の行を学習しています</translation>
    </message>
    <message>
        <source>A counterfactual needs one of the model&apos;s classes to aim for.</source>
        <translation>反実仮想には、目標とするモデルのクラスが必要です。</translation>
    </message>
    <message>
        <source>None of the columns that may change is a number, a date or a category that the model uses. Choose one that is.</source>
        <translation>変更してよい列の中に、モデルが使う数値・日付・カテゴリの列がありません。該当する列を選んでください。</translation>
    </message>
    <message>
        <source>The model knows no values that the column “%1” could be given, so it is left as it is.</source>
        <translation>列「%1」に設定できる値をモデルが知らないため、この列は変更しません。</translation>
    </message>
    <message>
        <source>The model does not use the column “%1”, so it is left as it is.</source>
        <translation>モデルは列「%1」を使わないため、この列は変更しません。</translation>
    </message>
    <message>
        <source>Searching for changes</source>
        <translation>変更を探しています</translation>
    </message>
    <message>
        <source>Rows changed to give “%1”: %2. Rows that give it already: %3. Rows for which no change was found: %4.</source>
        <translation>「%1」になるよう変更した行: %2。すでにそうなる行: %3。変更が見つからなかった行: %4。</translation>
    </message>
    <message>
        <source>No plausible change of these columns was found that makes the model predict “%1”. Allow more columns to change.</source>
        <translation>これらの列には、モデルの予測を「%1」にする現実的な変更が見つかりませんでした。変更してよい列を増やしてください。</translation>
    </message>
    <message>
        <source>The model already predicts “%1” for this row.</source>
        <translation>モデルはこの行をすでに「%1」と予測しています。</translation>
    </message>
    <message>
        <source>With this change, the model predicts “%1”: its probability goes from %2 to %3.</source>
        <translation>この変更で、モデルの予測は「%1」になります。その確率は %2 から %3 に変わります。</translation>
    </message>
    <message>
        <source>%1 has a rarer value</source>
        <translation>%1 がまれな値</translation>
    </message>
    <message>
        <source>The mean prediction.</source>
        <translation>予測値の平均です。</translation>
    </message>
    <message>
        <source>The mean of the target.</source>
        <translation>目的変数の平均です。</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>確信度</translation>
    </message>
    <message>
        <source>The mean probability of the predicted class. If it is reliable, it is near the accuracy.</source>
        <translation>予測したクラスの確率の平均です。信頼できる確率なら、正解率に近くなります。</translation>
    </message>
    <message>
        <source>The mean probability of “%1”. If it is reliable, it is near the actual share.</source>
        <translation>「%1」の確率の平均です。信頼できる確率なら、実際の割合に近くなります。</translation>
    </message>
    <message>
        <source>The share of the rows that are “%1”.</source>
        <translation>「%1」である行の割合です。</translation>
    </message>
    <message>
        <source>Selection rate</source>
        <translation>選択率</translation>
    </message>
    <message>
        <source>The selection rate: the share of the rows that reach the threshold.</source>
        <translation>選択率、つまりしきい値に達する行の割合です。</translation>
    </message>
    <message>
        <source>Of the rows that are “%1”, the share that is selected.</source>
        <translation>「%1」である行のうち、選択される割合です。</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>誤検知率</translation>
    </message>
    <message>
        <source>Of the rows that are not “%1”, the share that is selected.</source>
        <translation>「%1」でない行のうち、選択される割合です。</translation>
    </message>
    <message>
        <source>In no group of “%1” is the model worse than chance explains.</source>
        <translation>「%1」のどのグループでも、偶然で説明できないほどモデルが悪いことはありません。</translation>
    </message>
    <message>
        <source>In %1 group of “%2”, marked *, the model is worse than chance explains.</source>
        <translation>「%2」の %1 個のグループ（* 印）で、モデルは偶然では説明できないほど悪くなっています。</translation>
    </message>
    <message>
        <source>In %1 groups of “%2”, marked *, the model is worse than chance explains.</source>
        <translation>「%2」の %1 個のグループ（* 印）で、モデルは偶然では説明できないほど悪くなっています。</translation>
    </message>
    <message>
        <source>There are too few rows to search for slices where the model is worse.</source>
        <translation>行が少なすぎるため、モデルが悪いスライスを探せません。</translation>
    </message>
    <message>
        <source>Among %1 slices of one or two conditions, there is none where the model is worse than chance explains. A fault in few rows can go unseen.</source>
        <translation>条件が 1 つまたは 2 つのスライス %1 個の中に、偶然で説明できないほどモデルが悪いものはありません。少数の行の問題は見逃されることがあります。</translation>
    </message>
    <message>
        <source>In %1 slice, the model is worse than chance explains, allowing for the %2 that were tried.</source>
        <translation>試した %2 個という数を考慮しても、%1 個のスライスでモデルは偶然では説明できないほど悪くなっています。</translation>
    </message>
    <message>
        <source>In %1 slices, the model is worse than chance explains, allowing for the %2 that were tried.</source>
        <translation>試した %2 個という数を考慮しても、%1 個のスライスでモデルは偶然では説明できないほど悪くなっています。</translation>
    </message>
    <message>
        <source>The probabilities are also off on the rows as a whole, which the search allows for. Check the calibration curve.</source>
        <translation>行全体でも確率がずれています。探索ではこれを考慮しています。較正曲線を確認してください。</translation>
    </message>
    <message>
        <source>Where %1 (%2 rows), the %3 is %4, against %5 on all rows.</source>
        <translation>%1 の行（%2 行）では%3が %4 で、全体では %5 です。</translation>
    </message>
    <message>
        <source>The model expects %1 of them to be “%2”, but %3 are.</source>
        <translation>モデルはその %1 が「%2」だと見込んでいますが、実際は %3 です。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>スライス</translation>
    </message>
    <message>
        <source>The top tenth of the ranked rows holds %1 of those that are “%2”, which is %3 times as many as a random tenth.</source>
        <translation>順位の上位 1 割の行に「%2」の行の %1 が含まれます。これは無作為に選んだ 1 割の %3 倍です。</translation>
    </message>
    <message>
        <source>At its threshold of %1, the model selects none of these rows.</source>
        <translation>しきい値 %1 では、モデルはこれらの行を 1 つも選びません。</translation>
    </message>
    <message>
        <source>At its threshold of %1, the model selects %2 of the rows. Of those, %3 are “%4”, and they include %5 of all such rows (95% interval: %6 to %7).</source>
        <translation>しきい値 %1 では、モデルは行の %2 を選びます。そのうち %3 が「%4」で、該当する行全体の %5 を含みます（95% 区間: %6 から %7）。</translation>
    </message>
    <message>
        <source>%1 (95% interval: %2 to %3)</source>
        <translation>%1（95% 区間: %2 から %3）</translation>
    </message>
    <message>
        <source>If a false alarm costs %1 and a miss %2, then for every %3 rows this saves %4 compared with acting on none, and %5 compared with acting on all.</source>
        <translation>誤検知のコストが %1、見逃しのコストが %2 なら、%3 行あたりの節約額は、何も対応しない場合と比べて %4、すべてに対応する場合と比べて %5 です。</translation>
    </message>
    <message>
        <source>At these costs, the model is not clearly better than acting on none.</source>
        <translation>このコストでは、モデルは何も対応しない場合より明らかに良いとは言えません。</translation>
    </message>
    <message>
        <source>At these costs, the model is not clearly better than acting on all.</source>
        <translation>このコストでは、モデルはすべてに対応する場合より明らかに良いとは言えません。</translation>
    </message>
    <message>
        <source>Gains, lift and profit need a target with two classes.</source>
        <translation>ゲイン、リフト、利益には、クラスが 2 つの目的変数が必要です。</translation>
    </message>
    <message>
        <source>These rows do not hold both classes, so they cannot show what the ranking is worth.</source>
        <translation>これらの行には両方のクラスがそろっていないため、順位付けの価値を示せません。</translation>
    </message>
    <message>
        <source>Cross-validated</source>
        <translation>交差検証</translation>
    </message>
    <message>
        <source>Further targets</source>
        <translation>追加の目的変数</translation>
    </message>
    <message>
        <source>Monotone columns</source>
        <translation>単調な列</translation>
    </message>
    <message>
        <source>Loss: %1. %2</source>
        <translation>損失: %1。%2</translation>
    </message>
    <message>
        <source>Loss: %1. “%2” is skewed, so short trial runs chose the loss on the validation rows.</source>
        <translation>損失: %1。「%2」は分布が偏っているため、短い試行を行い検証行で損失を選びました。</translation>
    </message>
    <message>
        <source>As “%1” rises, the prediction never falls.</source>
        <translation>「%1」が増えても、予測が下がることはありません。</translation>
    </message>
    <message>
        <source>As “%1” rises, the prediction never rises.</source>
        <translation>「%1」が増えても、予測が上がることはありません。</translation>
    </message>
    <message>
        <source>As “%1” rises, the probability of “%2” never falls.</source>
        <translation>「%1」が増えても、「%2」の確率が下がることはありません。</translation>
    </message>
    <message>
        <source>As “%1” rises, the probability of “%2” never rises.</source>
        <translation>「%1」が増えても、「%2」の確率が上がることはありません。</translation>
    </message>
    <message>
        <source>%1 From the lowest fifth of the predictions to the highest, that share is between %2% and %3%.</source>
        <translation>%1 予測値の大きさで 5 等分すると、その割合は %2% から %3% です。</translation>
    </message>
    <message>
        <source>The target “%1” is not scored. %2</source>
        <translation>目的変数「%1」は評価されません。%2</translation>
    </message>
    <message>
        <source>The model learned from these rows, so the baseline check uses its cross-validation.</source>
        <translation>モデルはこれらの行で学習したため、ベースラインのチェックには交差検証の結果を使います。</translation>
    </message>
    <message>
        <source>The baseline check uses the table&apos;s %1 rows that are new to the model, as the scores do.</source>
        <translation>ベースラインのチェックには、スコアと同じく、この表のうちモデルが学習していない %1 行を使います。</translation>
    </message>
    <message>
        <source>Other values</source>
        <translation>その他の値</translation>
    </message>
    <message>
        <source>%1: the predicted %2 is %3 higher.</source>
        <translation>%1: %2の予測値が%3高くなります。</translation>
    </message>
    <message>
        <source>%1: the predicted %2 is %3 lower.</source>
        <translation>%1: %2の予測値が%3低くなります。</translation>
    </message>
    <message>
        <source>%1: the chance that %2 is %3 is %4 points higher.</source>
        <translation>%1: %2が%3である確率が%4ポイント高くなります。</translation>
    </message>
    <message>
        <source>%1: the chance that %2 is %3 is %4 points lower.</source>
        <translation>%1: %2が%3である確率が%4ポイント低くなります。</translation>
    </message>
    <message>
        <source>How much higher or lower the model puts %1 with these values than with the column&apos;s other values, all else being equal. The most influential column comes first.</source>
        <translation>ほかの条件が同じとき、その列のほかの値と比べて%1の予測値がどれだけ上下するかを示します。影響の大きい列から並びます。</translation>
    </message>
    <message>
        <source>How many percentage points these values add to the chance of a class, against the column&apos;s other values and all else being equal. The most influential column comes first.</source>
        <translation>ほかの条件が同じとき、その列のほかの値と比べてクラスの確率が何ポイント上がるかを示します。影響の大きい列から並びます。</translation>
    </message>
    <message>
        <source>How many percentage points these values add to the chance that %1 is %2, against the column&apos;s other values and all else being equal. The most influential column comes first.</source>
        <translation>ほかの条件が同じとき、その列のほかの値と比べて%1が%2である確率が何ポイント上がるかを示します。影響の大きい列から並びます。</translation>
    </message>
    <message>
        <source>This applies to %1 of the rows.</source>
        <translation>行の%1が該当します。</translation>
    </message>
    <message>
        <source>This applies to %1 of the rows. Their actual %2 averages %3, against %4 in the other rows.</source>
        <translation>行の%1が該当します。実際の%2の平均は%3で、ほかの行では%4です。</translation>
    </message>
    <message>
        <source>This applies to %1 of the rows. %2 is actually %3 in %4 of them, against %5 of the other rows.</source>
        <translation>行の%1が該当します。実際に%2が%3なのはそのうち%4で、ほかの行では%5です。</translation>
    </message>
    <message>
        <source>These are patterns that the model found in the table. They do not prove that changing a value would change the outcome.</source>
        <translation>モデルが表から見つけた傾向です。値を変えれば結果が変わることを示すものではありません。</translation>
    </message>
    <message>
        <source>A driver needs a column that moves the predictions, and at least %1 rows with similar values in it. Explain more rows, or train a better model.</source>
        <translation>要因を示すには、予測を動かす列と、その列の値が近い行が%1行以上必要です。説明する行を増やすか、より良いモデルを学習してください。</translation>
    </message>
    <message>
        <source>Main drivers</source>
        <translation>主な要因</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>要因</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>The mean prediction if all rows had these values. The line is the average.</source>
        <translation>すべての行がこの値だった場合の予測の平均です。線は全体の平均です。</translation>
    </message>
    <message>
        <source>%1 Only the %2 most common values have enough rows for a bar of their own.</source>
        <translation>%1 行数が十分にある上位%2個の値だけを個別に示します。</translation>
    </message>
    <message>
        <source>%1 has no layers of oblivious trees.</source>
        <translation>%1 には対称木の層がありません。</translation>
    </message>
    <message>
        <source>%1 The model learned from these rows, so it will err more on new ones.</source>
        <translation>%1 モデルはこれらの行で学習したため、新しい行では誤りが増えます。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>予測値</translation>
    </message>
    <message>
        <source>%1: words that raise it</source>
        <translation>%1: 上げる単語</translation>
    </message>
    <message>
        <source>%1: words that lower it</source>
        <translation>%1: 下げる単語</translation>
    </message>
    <message>
        <source>Rows that have the word, compared with the same rows without it.</source>
        <translation>その単語を含む行を、単語を除いた同じ行と比べています。</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>単語</translation>
    </message>
    <message>
        <source>Higher by</source>
        <translation>上昇幅</translation>
    </message>
    <message>
        <source>Lower by</source>
        <translation>低下幅</translation>
    </message>
    <message>
        <source>Measuring the words</source>
        <translation>単語の効果を測定しています</translation>
    </message>
    <message>
        <source>No word that the model has learned is in %1 or more of these rows. Explain more rows.</source>
        <translation>モデルが学習した単語のうち、これらの行の %1 行以上に現れるものはありません。説明する行を増やしてください。</translation>
    </message>
    <message>
        <source>“%1” differs from “%2” by more than its mean error of %8 for %3 of %4 rows (%5%): %6 higher and %7 lower.</source>
        <translation>「%1」と「%2」の差が平均誤差 %8 を超える行は、%4 行中 %3 行（%5%）です。%6 行で高く、%7 行で低くなります。</translation>
    </message>
    <message>
        <source>“%1” decides otherwise than “%2” for %3 of %4 rows (%5%): %6 become “%8”, and %7 become “%9”.</source>
        <translation>「%1」は %4 行中 %3 行（%5%）で「%2」と判定が異なります。%6 行が「%8」に、%7 行が「%9」に変わります。</translation>
    </message>
    <message>
        <source>“%1” decides otherwise than “%2” for %3 of %4 rows (%5%).</source>
        <translation>「%1」は %4 行中 %3 行（%5%）で「%2」と判定が異なります。</translation>
    </message>
    <message>
        <source>These rows are too few, or too alike in their target, to show whether “%1” or “%2” is better.</source>
        <translation>行が少なすぎるか、目的変数の値が偏りすぎているため、「%1」と「%2」のどちらが優れているか判断できません。</translation>
    </message>
    <message>
        <source>“%1” is better than “%2”: its %3 is %4% lower (95% interval: %5% to %6%).</source>
        <translation>「%1」は「%2」より優れています。%3が %4% 低くなっています（95% 区間: %5%～%6%）。</translation>
    </message>
    <message>
        <source>“%1” is not clearly better or worse than “%2”: its %3 is between %4% lower and %5% higher (95% interval).</source>
        <translation>「%1」と「%2」に明確な優劣はありません。%3は %4% 低い値から %5% 高い値の間です（95% 区間）。</translation>
    </message>
    <message>
        <source>Scored on %1 row.</source>
        <translation>%1 行で評価しました。</translation>
    </message>
    <message>
        <source>Scored on %1 rows.</source>
        <translation>%1 行で評価しました。</translation>
    </message>
    <message>
        <source>“%1” learned from some of these rows, which flatters it, so they cannot show which model is better. Compare the models on rows that are new to all of them.</source>
        <translation>「%1」はこれらの行の一部で学習しており有利になるため、どのモデルが優れているか判断できません。どのモデルにとっても新しい行で比較してください。</translation>
    </message>
    <message>
        <source>Compared on %1 row that none of the models learned from.</source>
        <translation>どのモデルも学習に使っていない %1 行で比較しました。</translation>
    </message>
    <message>
        <source>Compared on %1 rows that none of the models learned from.</source>
        <translation>どのモデルも学習に使っていない %1 行で比較しました。</translation>
    </message>
    <message>
        <source>The table has no known values of “%1”, so it cannot show which model is better.</source>
        <translation>この表には「%1」の値がないため、どのモデルが優れているか判断できません。</translation>
    </message>
    <message>
        <source>Each row with a known target was learned from by one of the models, so none is left for a fair comparison. Compare them on newer rows.</source>
        <translation>目的変数のある行はすべていずれかのモデルの学習に使われているため、公平に比較できる行がありません。より新しい行で比較してください。</translation>
    </message>
    <message>
        <source>A comparison needs at least two models.</source>
        <translation>比較には 2 つ以上のモデルが必要です。</translation>
    </message>
    <message>
        <source>“%1” predicts “%2” and “%3” predicts “%4”, so they cannot be compared. Choose models of the same target.</source>
        <translation>「%1」は「%2」を、「%3」は「%4」を予測するため、比較できません。目的変数が同じモデルを選んでください。</translation>
    </message>
    <message>
        <source>One of “%1” and “%2” predicts a class and the other a number, so they cannot be compared. Train both for the same task.</source>
        <translation>「%1」と「%2」は、一方がクラスを、もう一方が数値を予測するため、比較できません。同じタスクで学習してください。</translation>
    </message>
    <message>
        <source>None of the models was trained on “%1”, or it has changed since. Give the file as it was then, or leave it out.</source>
        <translation>「%1」で学習したモデルがないか、ファイルがその後変更されています。学習時のファイルを指定するか、指定を省いてください。</translation>
    </message>
    <message>
        <source>Comparing with the training rows</source>
        <translation>学習行と比較しています</translation>
    </message>
    <message>
        <source>The model learned from many of the rows whose outcome is known, so they cannot show whether its scores have held up. Use a table of newer rows only.</source>
        <translation>結果の分かっている行の多くが学習に使われているため、スコアが保たれているか判断できません。新しい行だけの表を使ってください。</translation>
    </message>
    <message>
        <source>The model was saved without the shares of the levels of “%1”, so a change in them cannot be seen. Train it again to have them compared.</source>
        <translation>このモデルには「%1」の水準の割合が保存されていないため、その変化は検出できません。比較するには学習し直してください。</translation>
    </message>
    <message>
        <source>No column clearly differs from the training rows, but so few rows would show only a very large change.</source>
        <translation>学習行と明確に異なる列はありません。ただし行が少ないため、非常に大きな変化しか検出できません。</translation>
    </message>
    <message>
        <source>No column clearly differs from the training rows.</source>
        <translation>学習行と明確に異なる列はありません。</translation>
    </message>
    <message>
        <source>%1 of %2 columns has shifted since training: “%3”.</source>
        <translation>%2 列のうち %1 列（「%3」）が学習時から変化しています。</translation>
    </message>
    <message>
        <source>%1 of %2 columns have shifted since training. Of these, the model relies most on “%3”.</source>
        <translation>%2 列のうち %1 列が学習時から変化しています。そのうちモデルが最も頼っているのは「%3」です。</translation>
    </message>
    <message>
        <source>The change touches only %1 of what the model relies on, so the predictions should hardly be affected.</source>
        <translation>依存度の合計は %1 にすぎないため、予測への影響はわずかでしょう。</translation>
    </message>
    <message>
        <source>The change touches %1 of what the model relies on, so the predictions may be less accurate. Check how the data was exported, or train on recent rows.</source>
        <translation>依存度の合計は %1 で、予測の精度が下がる可能性があります。データの書き出し方を確認するか、最近の行で学習してください。</translation>
    </message>
    <message>
        <source>The level of an interval must be between 0 and 1, such as 0.9, not %1.</source>
        <translation>区間の水準は 0.9 のように 0 と 1 の間で指定してください。%1 は使えません。</translation>
    </message>
    <message>
        <source>%1 has this wording</source>
        <translation>%1 がこの文面</translation>
    </message>
    <message>
        <source>%1, which raises the predicted %2</source>
        <translation>%1 のため、%2 の予測値が上がります</translation>
    </message>
    <message>
        <source>%1, which lowers the predicted %2</source>
        <translation>%1 のため、%2 の予測値が下がります</translation>
    </message>
    <message>
        <source>%1, which raises the chance that %2 is %3</source>
        <translation>%1 のため、%2 が %3 となる確率が上がります</translation>
    </message>
    <message>
        <source>%1, which lowers the chance that %2 is %3</source>
        <translation>%1 のため、%2 が %3 となる確率が下がります</translation>
    </message>
    <message>
        <source>This model has %1 classes, so none of them is the positive one. Name the class to rank by, such as --class “%2”.</source>
        <translation>このモデルにはクラスが %1 個あるため、陽性クラスがありません。--class「%2」のように、順位付けに使うクラスを指定してください。</translation>
    </message>
    <message>
        <source>A preparation step reads the file “%1”, which is not there. Put it back, or beside the model or project.</source>
        <translation>前処理の手順が読むファイル「%1」がありません。元の場所か、モデルまたはプロジェクトと同じフォルダーに置いてください。</translation>
    </message>
    <message>
        <source>%1 of %2 rows kept</source>
        <translation>%2 行中 %1 行を残す</translation>
    </message>
    <message>
        <source>%1 row added</source>
        <translation>%1 行を追加</translation>
    </message>
    <message>
        <source>%1 rows added</source>
        <translation>%1 行を追加</translation>
    </message>
    <message>
        <source>1 column changed</source>
        <translation>1 列を変更</translation>
    </message>
    <message>
        <source>%1 column added</source>
        <translation>%1 列を追加</translation>
    </message>
    <message>
        <source>%1 columns added</source>
        <translation>%1 列を追加</translation>
    </message>
    <message>
        <source>Rarer values</source>
        <translation>まれな値</translation>
    </message>
    <message>
        <source>Mean of “%1”</source>
        <translation>「%1」の平均</translation>
    </message>
    <message>
        <source>Share of “%1”</source>
        <translation>「%1」の割合</translation>
    </message>
    <message>
        <source>Share of the rows</source>
        <translation>行の割合</translation>
    </message>
    <message>
        <source>Each point stands for a range of about equally many training rows.</source>
        <translation>各点は、ほぼ同数の学習行を含む範囲を表します。</translation>
    </message>
    <message>
        <source>%1, in percent</source>
        <translation>%1（パーセント）</translation>
    </message>
    <message>
        <source>Where it is missing</source>
        <translation>欠損の行</translation>
    </message>
    <message>
        <source>%1 at each value, with its number of rows in brackets.</source>
        <translation>値ごとの%1。かっこ内は行数です。</translation>
    </message>
    <message>
        <source>“%1” by “%2”</source>
        <translation>「%2」別の「%1」</translation>
    </message>
    <message>
        <source>The target “%1” is derived from it, so it would give the answer away.</source>
        <translation>目的変数「%1」はこの列から作られるため、答えが漏れてしまいます。</translation>
    </message>
    <message>
        <source>It is made from the same values as the target “%1”, so it would give the answer away.</source>
        <translation>目的変数「%1」と同じ値から作られるため、答えが漏れてしまいます。</translation>
    </message>
    <message>
        <source>The column “%1” is derived from the target “%2”, so it cannot be an input: it would give the answer away, and new rows will not have it. Ignore the column, or remove its step.</source>
        <translation>列「%1」は目的変数「%2」から作られるため、入力にできません。答えが漏れるうえ、新しい行では求められません。この列を無視するか、その手順を削除してください。</translation>
    </message>
    <message>
        <source>The target “%1” is derived from values that all go into the inputs, so the model would only learn its formula. Leave out those that are not known when you predict.</source>
        <translation>目的変数「%1」の元になる値がすべて入力に含まれるため、モデルはその数式を学ぶだけになります。予測の時点でわからない列を外してください。</translation>
    </message>
    <message>
        <source>Cross-validation, in random folds that are stratified by the target</source>
        <translation>交差検証（目的変数で層化したランダムな分割）</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Preparation step</source>
        <translation>前処理の手順</translation>
    </message>
    <message>
        <source>Whom to act on</source>
        <translation>対応する対象</translation>
    </message>
    <message>
        <source>These figures come from the validation rows, so they are a little optimistic.</source>
        <translation>これらの数値は検証用の行によるもので、やや楽観的です。</translation>
    </message>
    <message>
        <source>These figures come from the same rows as the scores.</source>
        <translation>これらの数値は、スコアと同じ行によるものです。</translation>
    </message>
    <message>
        <source>Where it fails</source>
        <translation>苦手な箇所</translation>
    </message>
    <message>
        <source>Changes since training</source>
        <translation>学習時からの変化</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1ポイント</translation>
    </message>
    <message>
        <source>In other rows</source>
        <translation>ほかの行</translation>
    </message>
    <message>
        <source>For each row, the model gives the chance that “%1” is “%2”.</source>
        <translation>このモデルは、行ごとに「%1」が「%2」となる確率を求めます。</translation>
    </message>
    <message>
        <source>For each row, the model says which of %2 classes “%1” is.</source>
        <translation>このモデルは、行ごとに「%1」が %2 クラスのどれかを判定します。</translation>
    </message>
    <message>
        <source>For each row, the model estimates “%1”.</source>
        <translation>このモデルは、行ごとに「%1」を推定します。</translation>
    </message>
    <message>
        <source>It reads %1 column, and learned from %2 rows.</source>
        <translation>%1 列を読み、%2 行から学習しました。</translation>
    </message>
    <message>
        <source>It reads %1 columns, and learned from %2 rows.</source>
        <translation>%1 列を読み、%2 行から学習しました。</translation>
    </message>
    <message>
        <source>What is predicted</source>
        <translation>予測する内容</translation>
    </message>
    <message>
        <source>Rows predicted correctly</source>
        <translation>正しく予測した行</translation>
    </message>
    <message>
        <source>Pairs of rows ranked correctly (AUC)</source>
        <translation>正しく順位付けした行の組（AUC）</translation>
    </message>
    <message>
        <source>Average size of an error</source>
        <translation>誤差の平均的な大きさ</translation>
    </message>
    <message>
        <source>Share of the variation explained (R²)</source>
        <translation>説明できた変動の割合（R²）</translation>
    </message>
    <message>
        <source>How well it predicts</source>
        <translation>予測の精度</translation>
    </message>
    <message>
        <source>To see the errors that it saves, write the report on a table that has the target.</source>
        <translation>減らせる誤りを確認するには、目的変数のある表でレポートを作成してください。</translation>
    </message>
    <message>
        <source>Of every 1,000 rows it gets %1 wrong. Always guessing the most common class gets %2 wrong.</source>
        <translation>1,000 行あたりの誤りは %1 行です。常に最も多いクラスと答えた場合は %2 行です。</translation>
    </message>
    <message>
        <source>Its estimates are off by %1 on average. One figure for all rows would be off by %2.</source>
        <translation>推定の誤差は平均 %1 です。すべての行に同じ値を使った場合は %2 です。</translation>
    </message>
    <message>
        <source>What it is worth</source>
        <translation>モデルの価値</translation>
    </message>
    <message>
        <source>The costs of a false alarm and of a miss were not given, so no saving is worked out.</source>
        <translation>誤検知と見逃しのコストが指定されていないため、削減額は計算していません。</translation>
    </message>
    <message>
        <source>What drives it</source>
        <translation>主な要因</translation>
    </message>
    <message>
        <source>No rows that are new to the model were at hand, so no weak groups of rows were looked for.</source>
        <translation>モデルにとって新しい行がなかったため、苦手な行のグループは調べていません。</translation>
    </message>
    <message>
        <source>The explanations failed their checks, so do not act on the drivers above.</source>
        <translation>説明がチェックに合格しなかったため、上の要因に基づいて行動しないでください。</translation>
    </message>
    <message>
        <source>These figures hold for rows like the ones it learned from. Check each new table for drift before relying on its predictions.</source>
        <translation>これらの数値が当てはまるのは、学習した行と似た行です。予測を使う前に、新しい表ごとにドリフトを確認してください。</translation>
    </message>
    <message>
        <source>Where not to trust it</source>
        <translation>信頼できない範囲</translation>
    </message>
    <message>
        <source>On the validation rows</source>
        <translation>検証行での値</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Against the baselines</source>
        <translation>ベースラインとの比較</translation>
    </message>
    <message>
        <source>%1 has %2% lower %3 than the network on the validation rows.</source>
        <translation>%1 は、検証行での%3がネットワークより %2% 低くなります。</translation>
    </message>
    <message>
        <source>No baseline or blend is even 1% better than the network on the validation rows.</source>
        <translation>検証行でネットワークより 1% 以上良いベースラインやブレンドはありません。</translation>
    </message>
    <message>
        <source>%1: %2% lower %3</source>
        <translation>%1: %3が %2% 低い</translation>
    </message>
    <message>
        <source>%1: %2% higher %3</source>
        <translation>%1: %3が %2% 高い</translation>
    </message>
    <message>
        <source>It is predicted too.</source>
        <translation>この列も予測の対象です。</translation>
    </message>
    <message>
        <source>The loss “%1” needs a target that is never negative, but “%2” goes down to %3. Choose the loss “squared” or “absolute”, or leave those rows out.</source>
        <translation>損失「%1」には負にならない目的変数が必要ですが、「%2」の最小値は %3 です。損失「squared」か「absolute」を選ぶか、それらの行を除いてください。</translation>
    </message>
    <message>
        <source>No column is left to learn from: all are ignored, empty, constant or identifiers. Make at least one an input.</source>
        <translation>学習に使える列が残っていません。すべての列が、除外、空、定数、識別子のいずれかです。少なくとも 1 列を入力にしてください。</translation>
    </message>
    <message>
        <source>Measured by cross-validation on all %1 rows, each predicted by a fit that did not learn from it. The saved model has learned from all of them.</source>
        <translation>全 %1 行の交差検証で測定しました。各行は、その行を学習していないモデルで予測しています。保存されるモデルはすべての行で学習しています。</translation>
    </message>
    <message>
        <source>The input “%1” is derived from “%2”, so the prediction cannot be kept monotone in “%2”. Leave one of the two out.</source>
        <translation>入力「%1」は「%2」から作られているため、予測を「%2」について単調に保てません。どちらかを入力から外してください。</translation>
    </message>
    <message>
        <source>%1 cannot guarantee that the prediction moves only one way with “%2”. Choose the model %3 (--model %4), which can.</source>
        <translation>%1 では、予測が「%2」に対して一方向にだけ動くことを保証できません。保証できるモデル %3 (--model %4) を選んでください。</translation>
    </message>
    <message>
        <source>The %1 classes of “%2” have no order, so “%3” cannot move the prediction up or down. Monotone columns need two classes, or regression.</source>
        <translation>「%2」の %1 個のクラスには順序がないため、「%3」による予測の増減を決められません。単調な列は 2 クラス分類か回帰で使えます。</translation>
    </message>
    <message>
        <source>The column “%1” is not an input, so it cannot be monotone. Make it one.</source>
        <translation>列「%1」は入力ではないため、単調にできません。入力にしてください。</translation>
    </message>
    <message>
        <source>Only a column of numbers can be monotone, and “%1” is not read as one. If it holds numbers, set its type to number.</source>
        <translation>単調にできるのは数値の列だけですが、「%1」は数値として読まれていません。数値の列であれば、型を数値にしてください。</translation>
    </message>
    <message>
        <source>For the target “%1”: %2</source>
        <translation>目的変数「%1」について: %2</translation>
    </message>
    <message>
        <source>The column “%1” is named as a target twice. Name it once.</source>
        <translation>列「%1」が目的変数として 2 回指定されています。1 回だけ指定してください。</translation>
    </message>
    <message>
        <source>The column “%1” weights or splits the rows, so it cannot also be a target.</source>
        <translation>列「%1」は行の重みまたは分割に使われているため、目的変数にはできません。</translation>
    </message>
    <message>
        <source>The loss “%1” is for regression, but all targets are treated as classes. If they are quantities, set the task to regression.</source>
        <translation>損失「%1」は回帰用ですが、すべての目的変数がクラスとして扱われています。数量であれば、タスクを回帰にしてください。</translation>
    </message>
    <message>
        <source>Training was stopped before it reached “%1”, so the model does not predict it.</source>
        <translation>「%1」の学習に入る前に停止したため、モデルはこの列を予測しません。</translation>
    </message>
    <message>
        <source>The pretrained encoder did not help on the validation rows, so the model was trained without it.</source>
        <translation>事前学習したエンコーダーは検証行で効果がなかったため、使わずに学習しました。</translation>
    </message>
    <message>
        <source>The loss “%1” is for regression, but “%2” is treated as classes. If it is a quantity, set the task to regression.</source>
        <translation>損失「%1」は回帰用ですが、「%2」はクラスとして扱われています。数量であれば、タスクを回帰にしてください。</translation>
    </message>
    <message>
        <source>These runs were not tested on the same rows, and their tables are not at hand. Open the table that one of them was trained on.</source>
        <translation>これらの実行は同じ行でテストされておらず、表も手元にありません。いずれかの学習に使った表を開いてください。</translation>
    </message>
    <message>
        <source>The model learned from many of the rows to be scored, and cannot tell which, so the scores flatter it. Score it on other rows.</source>
        <translation>評価する行の多くはモデルが学習した行ですが、どの行かを特定できないため、スコアは過大評価です。別の行で評価してください。</translation>
    </message>
    <message>
        <source>Adaptive dropout</source>
        <translation>適応的ドロップアウト</translation>
    </message>
    <message>
        <source>Whether dropout is lowered once the validation loss is under half that of a constant guess. It helps on tables with little noise.</source>
        <translation>検証損失が定数予測の半分を下回ったときに、ドロップアウトを弱めるかどうかです。ノイズの少ない表で効果があります。</translation>
    </message>
    <message>
        <source>Initial choice spacing</source>
        <translation>選択の初期間隔</translation>
    </message>
    <message>
        <source>In layers after the first, the range of the initial scores is at least this times the number of inputs. Each level then reads few of them, so a deep model is much faster.</source>
        <translation>2 層目以降では、スコアの初期値の範囲を、この値と入力数の積以上にします。各段が読む入力が少なくなるので、深いモデルが大幅に速くなります。</translation>
    </message>
    <message>
        <source>Whether a category with many levels is also encoded by each level&apos;s mean target and frequency, alone and in pairs with other categories. The means are computed out of fold, so no row sees its own target.</source>
        <translation>水準の多いカテゴリを、水準ごとの目的変数の平均と頻度でも符号化するかどうか。他のカテゴリとの組み合わせも対象になります。平均はフォールド外で計算するため、どの行も自分の目的変数を参照しません。</translation>
    </message>
    <message>
        <source>“%1” is %2 higher in the latest training rows than a year before, for the same inputs. The model does not continue this growth, so later predictions may be too low. Train again as new rows arrive.</source>
        <translation>入力が同じ条件で比べると、最新の学習行の「%1」は1年前より%2高くなっています。モデルはこの伸びを先へ延長しないため、今後の予測は低すぎるおそれがあります。新しい行が届いたら学習し直してください。</translation>
    </message>
    <message>
        <source>“%1” is %2 lower in the latest training rows than a year before, for the same inputs. The model does not continue this decline, so later predictions may be too high. Train again as new rows arrive.</source>
        <translation>入力が同じ条件で比べると、最新の学習行の「%1」は1年前より%2低くなっています。モデルはこの減少を先へ延長しないため、今後の予測は高すぎるおそれがあります。新しい行が届いたら学習し直してください。</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::AlternativeOffer</name>
    <message>
        <source>Use it</source>
        <translation>これを使う</translation>
    </message>
    <message>
        <source>Other models</source>
        <translation>ほかのモデル</translation>
    </message>
    <message>
        <source>Adds it as a run, to evaluate, explain, predict with and export.</source>
        <translation>実行として追加し、評価、説明、予測、エクスポートに使えるようにします。</translation>
    </message>
    <message>
        <source>Comparing the models on the validation rows…</source>
        <translation>検証行でモデルを比較しています…</translation>
    </message>
    <message>
        <source>Scoring %1…</source>
        <translation>%1 を評価しています…</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::AnalysisView</name>
    <message>
        <source>This could not be worked out</source>
        <translation>計算できませんでした</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>キャンセルしました</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>やり直す</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::BarChart</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 pts</source>
        <translation>%1 pt</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::ChangeDialog</name>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>What would change the answer?</source>
        <translation>何を変えれば予測が変わるか</translation>
    </message>
    <message>
        <source>No change can be searched for</source>
        <translation>変更を探せません</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Changed to</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>This is what the model would answer. Making the change need not change the real outcome.</source>
        <translation>これはモデルの予測がどう変わるかを示します。実際に変更しても、現実の結果が変わるとは限りません。</translation>
    </message>
    <message>
        <source>What would change the answer for %1, which is now “%2”?</source>
        <translation>現在「%2」である %1 の予測は、何を変えれば変わるか</translation>
    </message>
    <message>
        <source>Tick the columns that may change</source>
        <translation>変更してよい列を選んでください</translation>
    </message>
    <message>
        <source>The smallest plausible change of those that gives the wanted class appears here.</source>
        <translation>目標のクラスになる、最小の現実的な変更がここに表示されます。</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>探索中</translation>
    </message>
    <message>
        <source>Nothing needs to change</source>
        <translation>変更は不要です</translation>
    </message>
    <message>
        <source>No change was found</source>
        <translation>変更が見つかりません</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::ChangeForm</name>
    <message>
        <source>Wanted class</source>
        <translation>目標のクラス</translation>
    </message>
    <message>
        <source>Columns that may change</source>
        <translation>変更してよい列</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::ChangesView</name>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>The percentages are the chances of “%1”.</source>
        <translation>パーセントは「%1」の確率です。</translation>
    </message>
    <message>
        <source>Changed decisions</source>
        <translation>変わった判定</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Tick at least two runs</source>
        <translation>実行を 2 つ以上選んでください</translation>
    </message>
    <message>
        <source>The rows for which they decide differently are then listed here.</source>
        <translation>判定が異なる行がここに表示されます。</translation>
    </message>
    <message>
        <source>The table is not at hand</source>
        <translation>表が手元にありません</translation>
    </message>
    <message>
        <source>Open the table that one of these runs was trained on.</source>
        <translation>いずれかの実行の学習に使った表を開いてください。</translation>
    </message>
    <message>
        <source>Scoring every row with each run</source>
        <translation>各実行ですべての行を予測しています</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV ファイル (*.csv)</translation>
    </message>
    <message>
        <source>Excel workbooks (*.xlsx)</source>
        <translation>Excel ブック (*.xlsx)</translation>
    </message>
    <message>
        <source>Export the changed decisions</source>
        <translation>変わった判定の書き出し</translation>
    </message>
    <message>
        <source>changed-decisions</source>
        <translation>変わった判定</translation>
    </message>
    <message>
        <source>Exported %1 to %2.</source>
        <translation>%1を %2 にエクスポートしました。</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::CheckList</name>
    <message>
        <source>%1 to review</source>
        <translation>要確認 %1 件</translation>
    </message>
    <message>
        <source>%1 corrected</source>
        <translation>修正済み %1 件</translation>
    </message>
    <message>
        <source>%1 turned off</source>
        <translation>無効 %1 件</translation>
    </message>
    <message>
        <source>%1 note</source>
        <translation>お知らせ %1 件</translation>
    </message>
    <message>
        <source>%1 notes</source>
        <translation>お知らせ %1 件</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>You turned this correction off.</source>
        <translation>この修正は無効にされています。</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>再表示</translation>
    </message>
    <message>
        <source>%1 more are not listed.</source>
        <translation>ほか %1 件は表示していません。</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::ClassifierView</name>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Show the curves for</source>
        <translation>曲線を表示するクラス</translation>
    </message>
    <message>
        <source>Actual %1, predicted %2</source>
        <translation>実際は%1、予測は%2</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::ColumnChecklist</name>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::ColumnDetails</name>
    <message>
        <source>Distribution</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>How the column&apos;s cells are read.</source>
        <translation>列のセルをどう読み取るか。</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>The model learns from the inputs to predict the target.</source>
        <translation>モデルは入力から目的変数を予測するように学習します。</translation>
    </message>
    <message>
        <source>Values: %1</source>
        <translation>値: %1</translation>
    </message>
    <message>
        <source>Mean: %1</source>
        <translation>平均: %1</translation>
    </message>
    <message>
        <source>Missing: none</source>
        <translation>欠損: なし</translation>
    </message>
    <message>
        <source>Missing: %1 (%2)</source>
        <translation>欠損: %1（%2）</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>水準</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>From</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>To</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Share of the rows</source>
        <translation>行の割合</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::ColumnList</name>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>欠損</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Use all as inputs</source>
        <translation>すべて入力にする</translation>
    </message>
    <message>
        <source>Ignore all</source>
        <translation>すべて無視する</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>選択: %1</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>該当: %1</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::ColumnPicker</name>
    <message>
        <source>Add a column…</source>
        <translation>列を追加…</translation>
    </message>
    <message>
        <source>Direction of %1</source>
        <translation>%1 の向き</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 を削除</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::ColumnText</name>
    <message>
        <source>Number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>カテゴリ</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目的変数</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>使わない</translation>
    </message>
    <message>
        <source>No values</source>
        <translation>値なし</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>1 level</source>
        <translation>1 水準</translation>
    </message>
    <message>
        <source>%1 levels</source>
        <translation>%1 水準</translation>
    </message>
    <message>
        <source>&lt;%1</source>
        <translation>&lt;%1</translation>
    </message>
    <message>
        <source>%1 unique</source>
        <translation>%1 種類</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::ComparePage</name>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Runs to compare</source>
        <translation>比較する実行</translation>
    </message>
    <message>
        <source>No runs to compare yet</source>
        <translation>比較する実行がまだありません</translation>
    </message>
    <message>
        <source>Go to Train</source>
        <translation>学習ページへ</translation>
    </message>
    <message>
        <source>Train a few models, then compare their scores, curves and settings here.</source>
        <translation>いくつかのモデルを学習すると、スコア、曲線、設定をここで比較できます。</translation>
    </message>
    <message>
        <source>Repeat on a newer file…</source>
        <translation>新しいファイルで再実行…</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>重要度</translation>
    </message>
    <message>
        <source>Changed decisions</source>
        <translation>変わった判定</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>学習曲線</translation>
    </message>
    <message>
        <source>View</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Trains “%1” again on a newer file, with the same settings, and compares the two.</source>
        <translation>「%1」を同じ設定のまま新しいファイルで学習し直し、両者を比較します。</translation>
    </message>
    <message>
        <source>With two runs or more, this page says which is better.</source>
        <translation>実行が 2 つ以上あると、どれが優れているかをこのページで判定します。</translation>
    </message>
    <message>
        <source>The comparison was cancelled.</source>
        <translation>比較をキャンセルしました。</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Scoring the runs on the same rows…</source>
        <translation>同じ行で各実行を評価しています…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Repeat “%1” on a newer file</source>
        <translation>「%1」を新しいファイルで再実行</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::ComparisonTable</name>
    <message>
        <source>Regression</source>
        <translation>回帰</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>分類</translation>
    </message>
    <message>
        <source>Stratified</source>
        <translation>層化</translation>
    </message>
    <message>
        <source>By group</source>
        <translation>グループ別</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>時系列順</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Scores and settings</source>
        <translation>スコアと設定</translation>
    </message>
    <message>
        <source>Test scores</source>
        <translation>テストスコア</translation>
    </message>
    <message>
        <source>Training time</source>
        <translation>学習時間</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Settings that differ</source>
        <translation>異なる設定</translation>
    </message>
    <message>
        <source>Show all settings</source>
        <translation>すべての設定を表示</translation>
    </message>
    <message>
        <source>On the same rows</source>
        <translation>同じ行での評価</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::ConfusionFigure</name>
    <message>
        <source>Actual %1, predicted %2: %3 (%4 of the actual class).</source>
        <translation>実際は %1、予測は %2: %3（実際のクラスの %4）。</translation>
    </message>
    <message>
        <source>Click a cell to explain it.</source>
        <translation>セルをクリックすると説明を表示します。</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::Controls</name>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::DataPage</name>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目的変数</translation>
    </message>
    <message>
        <source>Confirm target</source>
        <translation>目的変数を確定</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>列を選択</translation>
    </message>
    <message>
        <source>Column to predict</source>
        <translation>予測する列</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 を開いています</translation>
    </message>
    <message>
        <source>No table yet</source>
        <translation>表がまだありません</translation>
    </message>
    <message>
        <source>Drop a CSV or Excel file here, or start from a sample.</source>
        <translation>CSV または Excel ファイルをここにドロップするか、サンプルから始めてください。</translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation>表を選択</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>%1 に戻る</translation>
    </message>
    <message>
        <source>%1 could not be read</source>
        <translation>%1 を読み込めませんでした</translation>
    </message>
    <message>
        <source>Choose another table</source>
        <translation>別の表を選択</translation>
    </message>
    <message>
        <source>The rows are split by “%1”.</source>
        <translation>行は「%1」で分割されます。</translation>
    </message>
    <message>
        <source>Rows that share a value stay together, so the model is tested on new values.</source>
        <translation>同じ値の行は同じ側にまとめられるため、モデルは新しい値でテストされます。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::DatabaseDialog</name>
    <message>
        <source>Pick a table</source>
        <translation>表を選ぶ</translation>
    </message>
    <message>
        <source>Write a query</source>
        <translation>クエリを書く</translation>
    </message>
    <message>
        <source>Rows to read</source>
        <translation>読み込む行</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Connect to PostgreSQL</source>
        <translation>PostgreSQL に接続</translation>
    </message>
    <message>
        <source>Choose the rows of “%1”</source>
        <translation>「%1」から読み込む行を選択</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>クエリ</translation>
    </message>
    <message>
        <source>The connection is read-only, and the password is never saved.</source>
        <translation>接続は読み取り専用です。パスワードは保存されません。</translation>
    </message>
    <message>
        <source>The file is opened read-only.</source>
        <translation>ファイルは読み取り専用で開きます。</translation>
    </message>
    <message>
        <source>The tables could not be listed</source>
        <translation>表の一覧を取得できませんでした</translation>
    </message>
    <message>
        <source>List tables</source>
        <translation>表の一覧を取得</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>パスワード</translation>
    </message>
    <message>
        <source>Leave it empty to use PGPASSWORD or ~/.pgpass.</source>
        <translation>空欄にすると、PGPASSWORD または ~/.pgpass を使います。</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未接続</translation>
    </message>
    <message>
        <source>Enter the server&apos;s address, then list its tables.</source>
        <translation>サーバーのアドレスを入力して、表の一覧を取得してください。</translation>
    </message>
    <message>
        <source>Listing the tables</source>
        <translation>表の一覧を取得しています</translation>
    </message>
    <message>
        <source>No tables</source>
        <translation>表がありません</translation>
    </message>
    <message>
        <source>This database has no table that you may read.</source>
        <translation>このデータベースには、読み取り権限のある表がありません。</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::DeriveForm</name>
    <message>
        <source>Type [ to choose a column, as in [price] / [area]</source>
        <translation>[ を入力して列を選びます。例: [price] / [area]</translation>
    </message>
    <message>
        <source>Name of the new column</source>
        <translation>新しい列の名前</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>数式</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>例</translation>
    </message>
    <message>
        <source>Give the new column a name and a formula.</source>
        <translation>新しい列の名前と数式を入力してください。</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::DetailPane</name>
    <message>
        <source>Column to examine</source>
        <translation>調べる列</translation>
    </message>
    <message>
        <source>Class to explain</source>
        <translation>説明するクラス</translation>
    </message>
    <message>
        <source>Show or hide the details</source>
        <translation>詳細の表示を切り替え</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>行の詳細</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>列の詳細</translation>
    </message>
    <message>
        <source>The predicted class</source>
        <translation>予測されたクラス</translation>
    </message>
    <message>
        <source>Double-click a value to try another.</source>
        <translation>値をダブルクリックすると別の値を試せます。</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>ステップごと</translation>
    </message>
    <message>
        <source>Click a row to explain it, or drag over rows to compare them.</source>
        <translation>行をクリックすると説明を表示し、ドラッグすると行を比較します。</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::DistributionView</name>
    <message>
        <source>Distribution</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1: %2（%3）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 to %2: %3</source>
        <translation>%1～%2: %3</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::DriftPanel</name>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Scores over time</source>
        <translation>スコアの推移</translation>
    </message>
    <message>
        <source>What to follow</source>
        <translation>確認する対象</translation>
    </message>
    <message>
        <source>Columns by drift</source>
        <translation>列ごとのドリフト</translation>
    </message>
    <message>
        <source>Scores by period</source>
        <translation>期間ごとのスコア</translation>
    </message>
    <message>
        <source>Comparing with the training rows</source>
        <translation>学習行と比較しています</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Reliance</source>
        <translation>依存度</translation>
    </message>
    <message>
        <source>Since training</source>
        <translation>学習時との比較</translation>
    </message>
    <message>
        <source>The column&apos;s share of what the model relies on.</source>
        <translation>モデルが頼っている度合いのうち、この列が占める割合です。</translation>
    </message>
    <message>
        <source>Shifted by %1 of the rows</source>
        <translation>行の %1 が変化</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>明確な変化なし</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>予測値</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>実際</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>すべての行</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::DriversPanel</name>
    <message>
        <source>Class to find the drivers of</source>
        <translation>要因を調べるクラス</translation>
    </message>
    <message>
        <source>The drivers could not be found</source>
        <translation>要因を調べられませんでした</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>すべてのクラス</translation>
    </message>
    <message>
        <source>Finding the main drivers</source>
        <translation>主な要因を調べています</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>キャンセルしました</translation>
    </message>
    <message>
        <source>The drivers were not found.</source>
        <translation>要因は調べていません。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>No drivers were found</source>
        <translation>要因は見つかりませんでした</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::EvaluatePage</name>
    <message>
        <source>Evaluate</source>
        <translation>評価</translation>
    </message>
    <message>
        <source>Back to the test rows</source>
        <translation>テスト行に戻る</translation>
    </message>
    <message>
        <source>Test on a file…</source>
        <translation>ファイルでテスト…</translation>
    </message>
    <message>
        <source>No model to evaluate yet</source>
        <translation>評価するモデルがまだありません</translation>
    </message>
    <message>
        <source>Go to Train</source>
        <translation>学習ページへ</translation>
    </message>
    <message>
        <source>Scoring the file</source>
        <translation>ファイルを評価しています</translation>
    </message>
    <message>
        <source>This model has no test rows</source>
        <translation>このモデルにはテスト行がありません</translation>
    </message>
    <message>
        <source>Score it on a file that has its columns and the target, %1.</source>
        <translation>モデルの列と目的変数 %1 を含むファイルで評価してください。</translation>
    </message>
    <message>
        <source>Open a Test File</source>
        <translation>テストファイルを開く</translation>
    </message>
    <message>
        <source>%1, tested on %2 of %3</source>
        <translation>%1、%3 の %2でテスト</translation>
    </message>
    <message>
        <source>%1, tested on %2 not used in training</source>
        <translation>%1、学習に使っていない %2でテスト</translation>
    </message>
    <message>
        <source>View</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>After training, the model is scored here on rows that it has never seen, beside its baselines.</source>
        <translation>学習が終わると、モデルが見たことのない行でのスコアが、ベースラインと並んでここに表示されます。</translation>
    </message>
    <message>
        <source>%1, cross-validated on all %2</source>
        <translation>%1、全 %2 で交差検証</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Where it fails</source>
        <translation>苦手な箇所</translation>
    </message>
    <message>
        <source>Whom to act on</source>
        <translation>対応する対象</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::ExplainPage</name>
    <message>
        <source>Explain</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Rows to explain</source>
        <translation>説明する行</translation>
    </message>
    <message>
        <source>The checks could not be made</source>
        <translation>チェックを実行できませんでした</translation>
    </message>
    <message>
        <source>Nothing to explain yet</source>
        <translation>説明するモデルがまだありません</translation>
    </message>
    <message>
        <source>Go to Train</source>
        <translation>学習ページへ</translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation>テスト行</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>学習行</translation>
    </message>
    <message>
        <source>Whole table</source>
        <translation>表全体</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>別のファイル…</translation>
    </message>
    <message>
        <source>Explain a Table</source>
        <translation>説明する表を開く</translation>
    </message>
    <message>
        <source>Explaining the rows</source>
        <translation>行の説明を計算しています</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>ファイルを選択…</translation>
    </message>
    <message>
        <source>These rows cannot be explained</source>
        <translation>これらの行は説明できません</translation>
    </message>
    <message>
        <source>Choose the rows to explain</source>
        <translation>説明する行を選択してください</translation>
    </message>
    <message>
        <source>Any table with the model&apos;s columns will do.</source>
        <translation>モデルの列を含む表であれば何でも使えます。</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>キャンセルしました</translation>
    </message>
    <message>
        <source>The rows were not explained.</source>
        <translation>行の説明は計算されませんでした。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>Contributions</source>
        <translation>寄与度</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>層</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>木</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>信頼性</translation>
    </message>
    <message>
        <source>View</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>The Predict page lists the other warnings about this file (%1).</source>
        <translation>このファイルのほかの警告（%1 件）は予測ページで確認できます。</translation>
    </message>
    <message>
        <source>Checking whether this can be trusted…</source>
        <translation>信頼できるかチェックしています…</translation>
    </message>
    <message>
        <source>Checking the explanations</source>
        <translation>説明をチェックしています</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>セグメント</translation>
    </message>
    <message>
        <source>Trade-off</source>
        <translation>トレードオフ</translation>
    </message>
    <message>
        <source>Train a model, and this page shows what drives its predictions.</source>
        <translation>モデルを学習すると、予測を左右する要因がここに表示されます。</translation>
    </message>
    <message>
        <source>There are too many rows to explain at once, so this is a sample of %1 of the %2.</source>
        <translation>一度に説明するには行が多すぎるため、%2行から%1行を抽出しました。</translation>
    </message>
    <message>
        <source>The model has learned from these rows, so it predicts them better here than it would predict new ones.</source>
        <translation>モデルはこれらの行で学習したため、ここでの予測は新しい行に対する予測より正確です。</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>要因</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>単語</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::ExportQuestions</name>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Rank by the probability of</source>
        <translation>確率で順位付けするクラス</translation>
    </message>
    <message>
        <source>Add the reasons, in words</source>
        <translation>理由を文で追加する</translation>
    </message>
    <message>
        <source>Columns to copy</source>
        <translation>コピーする列</translation>
    </message>
    <message>
        <source>Export the top rows</source>
        <translation>上位の行を書き出す</translation>
    </message>
    <message>
        <source>The rows with the highest prediction, best first.</source>
        <translation>予測が最も高い行を、高い順に書き出します。</translation>
    </message>
    <message>
        <source>Number of rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Export counterfactuals</source>
        <translation>反実仮想を書き出す</translation>
    </message>
    <message>
        <source>Each row with the smallest plausible change that makes the model predict the wanted class.</source>
        <translation>モデルの予測が目標のクラスになる最小の現実的な変更を、各行に加えて書き出します。</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::Figure</name>
    <message>
        <source>Copy Picture</source>
        <translation>画像をコピー</translation>
    </message>
    <message>
        <source>Save Picture…</source>
        <translation>画像を保存…</translation>
    </message>
    <message>
        <source>PNG pictures (*.png);;SVG drawings (*.svg)</source>
        <translation>PNG 画像 (*.png);;SVG 画像 (*.svg)</translation>
    </message>
    <message>
        <source>Show Numbers</source>
        <translation>数値を表示</translation>
    </message>
    <message>
        <source>Save Numbers…</source>
        <translation>数値を保存…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV ファイル (*.csv)</translation>
    </message>
    <message>
        <source>Copy or save this figure, or show its numbers</source>
        <translation>この図のコピー、保存、数値の表示</translation>
    </message>
    <message>
        <source>Save Figure</source>
        <translation>図を保存</translation>
    </message>
    <message>
        <source>The file was not saved.</source>
        <translation>ファイルは保存されませんでした。</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::FileCommands</name>
    <message>
        <source>Models (*%1)</source>
        <translation>モデル (*%1)</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <translation>中断して開始</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>貼り付けた表</translation>
    </message>
    <message>
        <source>The clipboard holds no table. Copy the cells, with their header, and paste again.</source>
        <translation>クリップボードに表がありません。見出しを含めてセルをコピーし、もう一度貼り付けてください。</translation>
    </message>
    <message>
        <source>Open a Model</source>
        <translation>モデルを開く</translation>
    </message>
    <message>
        <source>Save the Model</source>
        <translation>モデルを保存</translation>
    </message>
    <message>
        <source>The project is saved as you work, in %1.</source>
        <translation>プロジェクトは作業中に自動で %1 に保存されます。</translation>
    </message>
    <message>
        <source>project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>プロジェクトを保存</translation>
    </message>
    <message>
        <source>Projects (*%1)</source>
        <translation>プロジェクト (*%1)</translation>
    </message>
    <message>
        <source>Export “%1” as ONNX</source>
        <translation>「%1」を ONNX でエクスポート</translation>
    </message>
    <message>
        <source>ONNX is a format in which other programs can run the model. The file holds the preparation of the columns too.</source>
        <translation>ONNX は、ほかのプログラムでモデルを動かすための形式です。ファイルには列の前処理も含まれます。</translation>
    </message>
    <message>
        <source>Also output each row&apos;s aggregate mask</source>
        <translation>各行の集約マスクも出力する</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Export as ONNX</source>
        <translation>ONNX でエクスポート</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX モデル (*.onnx)</translation>
    </message>
    <message>
        <source>Export a Report</source>
        <translation>レポートをエクスポート</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Web ページ (*.html)</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>復元する</translation>
    </message>
    <message>
        <source>The encoder will be lost. To keep it, go back and choose “Stop and keep the best”.</source>
        <translation>エンコーダーは失われます。残すには、戻って「停止して最良を残す」を選んでください。</translation>
    </message>
    <message>
        <source>It will be interrupted. You can resume it when you next open this work.</source>
        <translation>学習は中断されます。次にこの作業を開いたときに再開できます。</translation>
    </message>
    <message>
        <source>Training is still going on.</source>
        <translation>まだ学習中です。</translation>
    </message>
    <message>
        <source>Open anyway</source>
        <translation>中断して開く</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>“%1” was interrupted before it had finished.</source>
        <translation>「%1」は完了前に中断されました。</translation>
    </message>
    <message>
        <source>%1 runs were interrupted or still waiting.</source>
        <translation>%1 件の実行が中断されたか、待機中でした。</translation>
    </message>
    <message>
        <source>Resume training</source>
        <translation>学習を再開</translation>
    </message>
    <message>
        <source>Find the file…</source>
        <translation>ファイルを探す…</translation>
    </message>
    <message>
        <source>Find the Table</source>
        <translation>表を探す</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 を保存しています…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Open “%1” in place of “%2”?</source>
        <translation>「%2」の代わりに「%1」を開きますか?</translation>
    </message>
    <message>
        <source>If it has the same target column, it becomes this project&apos;s table for new runs, and earlier runs are kept. To score it with a model, open it on the Predict page.</source>
        <translation>同じ目的変数の列がある場合、この表がプロジェクトの新しい実行に使われます。これまでの実行は残ります。モデルで予測するには、予測ページで開いてください。</translation>
    </message>
    <message>
        <source>Tables, models and projects (%1 *%2 *%3);;All files (*)</source>
        <translation>表、モデル、プロジェクト (%1 *%2 *%3);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 文書 (*.pdf)</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>接続…</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::FileDialogs</name>
    <message>
        <source>Tables (%1);;All files (*)</source>
        <translation>表 (%1);;すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::FilterForm</name>
    <message>
        <source>Which rows to keep</source>
        <translation>残す行</translation>
    </message>
    <message>
        <source>Keep the rows that meet all conditions</source>
        <translation>すべての条件を満たす行を残す</translation>
    </message>
    <message>
        <source>Keep the rows that meet any condition</source>
        <translation>いずれかの条件を満たす行を残す</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>条件を追加</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>数式</translation>
    </message>
    <message>
        <source>Choose a column, a comparison and a value, or type a formula. Predictions are still made for every row.</source>
        <translation>列、比較、値を選ぶか、数式を入力してください。予測はすべての行に対して行われます。</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::FilterLineRow</name>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>この条件を削除</translation>
    </message>
    <message>
        <source>is</source>
        <translation>等しい</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>等しくない</translation>
    </message>
    <message>
        <source>is on or after</source>
        <translation>以降</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>以上</translation>
    </message>
    <message>
        <source>is on or before</source>
        <translation>以前</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>以下</translation>
    </message>
    <message>
        <source>is after</source>
        <translation>より後</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>より大きい</translation>
    </message>
    <message>
        <source>is before</source>
        <translation>より前</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>より小さい</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>含む</translation>
    </message>
    <message>
        <source>is not missing</source>
        <translation>欠損でない</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>欠損である</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::FilterPopup</name>
    <message>
        <source>Any</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Actual class</source>
        <translation>実際のクラス</translation>
    </message>
    <message>
        <source>Predicted class</source>
        <translation>予測クラス</translation>
    </message>
    <message>
        <source>Lowest output</source>
        <translation>出力の下限</translation>
    </message>
    <message>
        <source>Highest output</source>
        <translation>出力の上限</translation>
    </message>
    <message>
        <source>Filter by column</source>
        <translation>絞り込みに使う列</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>水準</translation>
    </message>
    <message>
        <source>Lowest value</source>
        <translation>値の下限</translation>
    </message>
    <message>
        <source>Highest value</source>
        <translation>値の上限</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>絞り込み条件</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Is between</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Errors only</source>
        <translation>誤った行のみ</translation>
    </message>
    <message>
        <source>Largest tenth of the errors only</source>
        <translation>誤差の大きい上位 1 割のみ</translation>
    </message>
    <message>
        <source>Probability, %</source>
        <translation>確率（%）</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>予測値</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>セグメント</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>対象</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::ForestPanel</name>
    <message>
        <source>Member of the trees</source>
        <translation>木を表示するメンバー</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>層</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>木</translation>
    </message>
    <message>
        <source>Choice of columns by layer and level</source>
        <translation>層と段ごとの列の選択</translation>
    </message>
    <message>
        <source>The mean weight that the trees give each column. These choices are fixed: they are the same for every row.</source>
        <translation>木が各列に与える重みの平均です。この選択は固定で、どの行でも同じです。</translation>
    </message>
    <message>
        <source>The trees could not be read</source>
        <translation>木を読み取れませんでした</translation>
    </message>
    <message>
        <source>Reading the trees</source>
        <translation>木を読み取っています</translation>
    </message>
    <message>
        <source>Layer %1, level %2</source>
        <translation>第 %1 層、第 %2 段</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>第 %1 層</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>Tree %1</source>
        <translation>木 %1</translation>
    </message>
    <message>
        <source>The trees with the strongest effect come first.</source>
        <translation>効果の強い木から順に並んでいます。</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::FormulaEdit</name>
    <message>
        <source>Names</source>
        <translation>名前</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::Glossary</name>
    <message>
        <source>Target</source>
        <translation>目的変数</translation>
    </message>
    <message>
        <source>The column that the model learns to predict.</source>
        <translation>モデルが予測するように学習する列です。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>A column that the model predicts from. One that it cannot learn from, such as an identifier, is set aside.</source>
        <translation>モデルが予測の手がかりにする列です。ID のように学習に使えない列は除外されます。</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>カテゴリ</translation>
    </message>
    <message>
        <source>A column of labels, such as colours. Each different label is a level.</source>
        <translation>色のようなラベルが入った列です。ラベルの種類の一つひとつを水準と呼びます。</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>How many of the rows have each value, or fall in each range.</source>
        <translation>それぞれの値や範囲に、どれだけの行があるかを表します。</translation>
    </message>
    <message>
        <source>Training, validation and test rows</source>
        <translation>学習行、検証行、テスト行</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>エポック</translation>
    </message>
    <message>
        <source>One pass over the training rows.</source>
        <translation>学習行をひととおり学習することです。</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>ベースライン</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>エンコーダー</translation>
    </message>
    <message>
        <source>The part of TabNet that reads a row. Pretraining teaches it how the columns relate, and fine-tuning then teaches it the target.</source>
        <translation>TabNet のうち、行を読み取る部分です。事前学習で列どうしの関係を学び、その後のファインチューニングで目的変数を学びます。</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混同行列</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>ROC 曲線</translation>
    </message>
    <message>
        <source>For every threshold, the share of the class that is found against the share of the other rows that raise a false alarm. Nearer the top left is better; the area under it is the AUC.</source>
        <translation>しきい値ごとに、そのクラスを検出できた割合と、ほかの行を誤検出した割合を示します。左上に近いほど良好で、曲線の下の面積が AUC です。</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>適合率と再現率</translation>
    </message>
    <message>
        <source>Precision is the share of the rows predicted to be in a class that are in it. Recall is the share of the class that is found. Nearer the top right is better.</source>
        <translation>適合率は、あるクラスと予測した行のうち実際にそうだった割合です。再現率は、そのクラスのうち検出できた割合です。右上に近いほど良好です。</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>キャリブレーション</translation>
    </message>
    <message>
        <source>Of the rows that are given 70%, about 70% should be in the class. The points then lie on the diagonal.</source>
        <translation>確率 70% と予測された行は、約 70% が実際にそのクラスであるのが理想です。そのとき点は対角線上に並びます。</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>The actual value minus the predicted one.</source>
        <translation>実際の値から予測値を引いたものです。</translation>
    </message>
    <message>
        <source>Prediction interval</source>
        <translation>予測区間</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>How much of its attention TabNet gave to each column, for one row. It shows where the model looked, but not which way that moved the prediction.</source>
        <translation>ある行について、TabNet が各列にどれだけ注目したかを表します。モデルがどこを見たかは分かりますが、予測をどちらに動かしたかは分かりません。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>TabNet decides in a few steps, each with its own mask. The aggregate adds them up by their share of the decision, and is averaged over the members.</source>
        <translation>TabNet は数回のステップで判断し、ステップごとにマスクがあります。集約は、それらを判断に占める割合で足し合わせ、メンバー間で平均したものです。</translation>
    </message>
    <message>
        <source>Column effect</source>
        <translation>列の効果</translation>
    </message>
    <message>
        <source>How far a row&apos;s prediction moves when one column takes other values, as a share of that for all columns.</source>
        <translation>1 つの列を別の値にしたときに行の予測がどれだけ動くかを、全列の合計に対する割合で表したものです。</translation>
    </message>
    <message>
        <source>Strips</source>
        <translation>帯</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>重要度</translation>
    </message>
    <message>
        <source>Permutation importance</source>
        <translation>順列重要度</translation>
    </message>
    <message>
        <source>How much worse the model gets when a column&apos;s values are shuffled among the rows. It is a second opinion on what matters.</source>
        <translation>ある列の値を行の間でシャッフルしたときに、モデルがどれだけ悪くなるかです。どの列が重要かを別の方法で確かめられます。</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>相関</translation>
    </message>
    <message>
        <source>How alike two rankings are: 1 if they are the same, and 0 if they are unrelated.</source>
        <translation>2 つの順位がどれだけ似ているかです。同じなら 1、無関係なら 0 になります。</translation>
    </message>
    <message>
        <source>Contribution</source>
        <translation>寄与度</translation>
    </message>
    <message>
        <source>Partial dependence</source>
        <translation>部分依存</translation>
    </message>
    <message>
        <source>Layer and level</source>
        <translation>層と段</translation>
    </message>
    <message>
        <source>NODE stacks layers of trees, and later layers can read earlier ones. Each level of a tree asks one question, about a weighted mixture of inputs.</source>
        <translation>NODE は木の層を積み重ね、後の層は前の層の出力も使えます。木の各段は、入力を重み付きで混ぜた値について 1 つの質問をします。</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>ゲート</translation>
    </message>
    <message>
        <source>A level&apos;s answer for one row, from 0 (shut) to 1 (open). It can lie in between.</source>
        <translation>ある行に対する段の答えで、0（閉）から 1（開）までの値です。中間の値もとります。</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>葉</translation>
    </message>
    <message>
        <source>One combination of open and shut gates. Its response is added to the output: for a class, to its logit, a score that rises with its probability.</source>
        <translation>ゲートの開閉の組み合わせの 1 つです。その応答が出力に加えられます。分類では、確率とともに大きくなるスコア（ロジット）に加えられます。</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>試行</translation>
    </message>
    <message>
        <source>Data fingerprint</source>
        <translation>データの指紋</translation>
    </message>
    <message>
        <source>A code that is worked out from a table&apos;s cells. Runs with the same one had the same data.</source>
        <translation>表のセルから計算される符号です。これが同じ実行は、同じデータを使っています。</translation>
    </message>
    <message>
        <source>Ensemble and member</source>
        <translation>アンサンブルとメンバー</translation>
    </message>
    <message>
        <source>A model is an ensemble of one or more networks, called its members. Each has its own validation rows, and their predictions are averaged.</source>
        <translation>モデルは、メンバーと呼ばれる 1 つ以上のネットワークのアンサンブルです。各メンバーは自分の検証行を持ち、予測は平均されます。</translation>
    </message>
    <message>
        <source>How wrong the model is. If validation loss rises while training loss falls, the model is overfitting. TabScope keeps the weights from the epoch with the lowest validation loss.</source>
        <translation>モデルの誤りの大きさです。学習損失が下がる一方で検証損失が上がる場合、モデルは過学習しています。TabScope は検証損失が最も低いエポックの重みを保持します。</translation>
    </message>
    <message>
        <source>How many rows of each actual class were predicted as each class. Right answers lie on the diagonal, in blue, and mistakes are orange.</source>
        <translation>実際の各クラスの行が、どのクラスと予測されたかの件数です。正解は対角線上に青で、誤りはオレンジで示します。</translation>
    </message>
    <message>
        <source>A row is predicted to be in the positive class when its probability is at least this high. A lower threshold finds more such rows, and raises more false alarms.</source>
        <translation>確率がこの値以上の行を陽性クラスと予測します。しきい値を下げると該当する行を多く見つけられますが、誤検出も増えます。</translation>
    </message>
    <message>
        <source>A range around a prediction that contains the actual value with a stated probability.</source>
        <translation>予測値の周りの範囲で、示された確率で実際の値を含みます。</translation>
    </message>
    <message>
        <source>At the left of the heatmaps: each row&apos;s actual value, its prediction and its error. A stronger colour is a larger value. With more than two classes, each has its own colour.</source>
        <translation>ヒートマップの左側にある、各行の実際の値、予測、誤差です。色が濃いほど値が大きくなります。3 クラス以上では、クラスごとに色が異なります。</translation>
    </message>
    <message>
        <source>How much the model relies on a column, as a share of all columns. The whisker shows the range among the ensemble&apos;s members.</source>
        <translation>モデルがその列にどれだけ依存しているかを、全列に対する割合で示します。ひげはアンサンブルのメンバー間の範囲です。</translation>
    </message>
    <message>
        <source>Hiding test</source>
        <translation>隠すテスト</translation>
    </message>
    <message>
        <source>Replaces some of a row&apos;s values with typical ones. If the explanation is right, hiding its top columns moves the prediction most.</source>
        <translation>行の値の一部を典型的な値に置き換えます。説明が正しければ、上位の列を隠したときに予測が最も動きます。</translation>
    </message>
    <message>
        <source>How far a column&apos;s value moved this row&apos;s prediction away from the average prediction. Shapley values share the whole difference out fairly among the columns.</source>
        <translation>列の値が、この行の予測を平均的な予測からどれだけ動かしたかです。シャープレイ値は、差の全体を各列に公平に配分します。</translation>
    </message>
    <message>
        <source>The mean prediction as one column takes other values and the rest of each row stays. Thin lines are single rows. Bars show how far each value lies above or below the mean of the values.</source>
        <translation>行の他の値はそのままで、1 つの列の値を変えたときの予測の平均です。細い線は個々の行です。棒は、各値が全体の平均よりどれだけ上か下かを示します。</translation>
    </message>
    <message>
        <source>One set of options that the search has trained and validated. Its relative error is its validation error divided by the first trial&apos;s.</source>
        <translation>探索で学習と検証を行ったオプションの組です。相対誤差は、その検証誤差を最初の試行の誤差で割った値です。</translation>
    </message>
    <message>
        <source>The model learns from the training rows. The validation rows decide when training stops. The test rows are not used in training, so their scores show how the model will do on new rows. A small table is cross-validated instead: each row is scored by a member that did not learn from it.</source>
        <translation>モデルは学習行から学習します。検証行は学習を止める時点を決めます。テスト行は学習に使われないため、そのスコアは新しい行での性能を示します。小さな表では代わりに交差検証を行い、各行をその行で学習していないメンバーで評価します。</translation>
    </message>
    <message>
        <source>A model that the network is compared with. The constant guess is the same for every row. Linear and logistic regression add up a weight for each column. XGBoost adds up many decision trees.</source>
        <translation>ネットワークと比較するためのモデルです。定数予測はすべての行で同じ値を返します。線形回帰とロジスティック回帰は列ごとの重みを足し合わせます。XGBoost は多数の決定木を足し合わせます。</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::Heatmap</name>
    <message>
        <source>exactly 0</source>
        <translation>ちょうど 0</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Mean of the %1 rows in this line: %2</source>
        <translation>この線に含まれる %1 行の平均: %2</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>ほか %1 列</translation>
    </message>
    <message>
        <source>%1, mean of %2 merged columns: %3</source>
        <translation>%1、まとめた %2 列の平均: %3</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::HeatmapFigure</name>
    <message>
        <source>Panel</source>
        <translation>パネル</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>先頭の行</translation>
    </message>
    <message>
        <source>Rows averaged</source>
        <translation>平均した行数</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::HelpButton</name>
    <message>
        <source>What “%1” means</source>
        <translation>「%1」の意味</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::ImportanceFigure</name>
    <message>
        <source>Stack by step</source>
        <translation>ステップ別に積み上げ</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::JobProgress</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::JoinForm</name>
    <message>
        <source>No date</source>
        <translation>日付なし</translation>
    </message>
    <message>
        <source>Key in this table</source>
        <translation>この表のキー</translation>
    </message>
    <message>
        <source>Key in the second table</source>
        <translation>別の表のキー</translation>
    </message>
    <message>
        <source>Date in this table</source>
        <translation>この表の日付</translation>
    </message>
    <message>
        <source>Date in the second table</source>
        <translation>別の表の日付</translation>
    </message>
    <message>
        <source>With a date on both sides, a row gets only what came before its own date, so the model cannot learn from the future.</source>
        <translation>両方に日付があると、各行はその日付より前の情報だけを使うため、モデルが未来から学ぶことはありません。</translation>
    </message>
    <message>
        <source>Columns to add</source>
        <translation>追加する列</translation>
    </message>
    <message>
        <source>Tick at least one column to add.</source>
        <translation>追加する列を 1 つ以上選んでください。</translation>
    </message>
    <message>
        <source>Number of rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Sum of %1</source>
        <translation>%1 の合計</translation>
    </message>
    <message>
        <source>Mean of %1</source>
        <translation>%1 の平均</translation>
    </message>
    <message>
        <source>Latest %1</source>
        <translation>最新の %1</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::MainWindow</name>
    <message>
        <source>Trains TabNet and NODE on a table, and shows what they looked at.</source>
        <translation>表から TabNet と NODE を学習し、モデルが何を見たかを表示します。</translation>
    </message>
    <message>
        <source>A table, model or project to open.</source>
        <translation>開く表、モデル、またはプロジェクト。</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>中断して終了</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>評価</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>チューニング</translation>
    </message>
    <message>
        <source>Change anyway</source>
        <translation>中断して変更</translation>
    </message>
    <message>
        <source>Predictions are still being exported.</source>
        <translation>予測をエクスポートしている途中です。</translation>
    </message>
    <message>
        <source>The file will not be written.</source>
        <translation>ファイルは書き出されません。</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::MaskFigure</name>
    <message>
        <source>Actual</source>
        <translation>実際</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>誤差</translation>
    </message>
    <message>
        <source>Aggregate</source>
        <translation>集約</translation>
    </message>
    <message>
        <source>Column effects</source>
        <translation>列の効果</translation>
    </message>
    <message>
        <source>all members</source>
        <translation>全メンバー</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>ステップ %1</translation>
    </message>
    <message>
        <source>Contributions</source>
        <translation>寄与度</translation>
    </message>
    <message>
        <source>Probability of the predicted class</source>
        <translation>予測されたクラスの確率</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>Use all rows</source>
        <translation>すべての行を使う</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>メンバー</translation>
    </message>
    <message>
        <source>The arrow keys move over the cells, and + and - zoom.</source>
        <translation>矢印キーでセルを移動し、+ と - で拡大・縮小します。</translation>
    </message>
    <message>
        <source>Find columns</source>
        <translation>列を検索</translation>
    </message>
    <message>
        <source>Zoom in (Ctrl and the wheel)</source>
        <translation>拡大（Ctrl+ホイール）</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Columns by Importance</source>
        <translation>列を重要度順に並べる</translation>
    </message>
    <message>
        <source>Columns by Name</source>
        <translation>列を名前順に並べる</translation>
    </message>
    <message>
        <source>Columns as in the Table</source>
        <translation>列を表の順に並べる</translation>
    </message>
    <message>
        <source>What moved each prediction</source>
        <translation>各予測を動かしたもの</translation>
    </message>
    <message>
        <source>What the model looked at</source>
        <translation>モデルが注目した列</translation>
    </message>
    <message>
        <source>What each prediction depends on</source>
        <translation>各予測が依存する列</translation>
    </message>
    <message>
        <source>No row passes the filter.</source>
        <translation>条件に合う行がありません。</translation>
    </message>
    <message>
        <source>No column has that name.</source>
        <translation>その名前の列はありません。</translation>
    </message>
    <message>
        <source>A random sample: %1 of %2 rows.</source>
        <translation>%2 行から無作為に抽出した %1 行です。</translation>
    </message>
    <message>
        <source>%1 of %2 rows pass the filter.</source>
        <translation>%2 行のうち %1 行が条件に合います。</translation>
    </message>
    <message>
        <source>The ensemble member whose steps are shown. Each member has its own steps.</source>
        <translation>ステップを表示するアンサンブルのメンバーです。ステップはメンバーごとに異なります。</translation>
    </message>
    <message>
        <source>Merge Minor Columns That Do Not Fit</source>
        <translation>収まらない重要度の低い列をまとめる</translation>
    </message>
    <message>
        <source>Sort and merge the columns</source>
        <translation>列の並べ替えとまとめ</translation>
    </message>
    <message>
        <source>%1, one per line.</source>
        <translation>%1（1 行が 1 本の線）。</translation>
    </message>
    <message>
        <source>Red raises the prediction and blue lowers it (Shapley values).</source>
        <translation>赤は予測を上げ、青は下げます（シャープレイ値）。</translation>
    </message>
    <message>
        <source>Brighter values have more effect on the prediction.</source>
        <translation>明るい値ほど予測への影響が大きくなります。</translation>
    </message>
    <message>
        <source>Brighter means more attention. Percentages are each step&apos;s share of the decision.</source>
        <translation>明るいほど注目度が高くなります。割合は、判断に占める各ステップの比率です。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::MatchView</name>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>対応</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>In this table</source>
        <translation>この表では</translation>
    </message>
    <message>
        <source>As “%1”</source>
        <translation>「%1」を使用</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>Column for %1</source>
        <translation>%1 に対応する列</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Unreadable: %1</source>
        <translation>読み取り不可: %1</translation>
    </message>
    <message>
        <source>Far out of range: %1</source>
        <translation>範囲外: %1</translation>
    </message>
    <message>
        <source>Missing cells: %1</source>
        <translation>欠損セル: %1</translation>
    </message>
    <message>
        <source>See Checks</source>
        <translation>「チェック」を参照</translation>
    </message>
    <message>
        <source>Target, used for scores</source>
        <translation>目的変数（スコア用）</translation>
    </message>
    <message>
        <source>Not used, only copied</source>
        <translation>未使用（コピーのみ）</translation>
    </message>
    <message>
        <source>Found %1 of the %2 that the model needs.</source>
        <translation>モデルに必要な %2のうち %1 列が見つかりました。</translation>
    </message>
    <message>
        <source>New values: %1</source>
        <translation>新しい値: %1</translation>
    </message>
    <message>
        <source>The table cannot be scored yet. %1</source>
        <translation>この表はまだ予測できません。%1</translation>
    </message>
    <message>
        <source>Made by a preparation step</source>
        <translation>前処理の手順で作成</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::Menus</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使った項目(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>一覧を消去(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>新規プロジェクト(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>プロジェクトを保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>名前を付けてプロジェクトを保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Open Mo&amp;del…</source>
        <translation>モデルを開く(&amp;D)…</translation>
    </message>
    <message>
        <source>Save &amp;Model…</source>
        <translation>モデルを保存(&amp;M)…</translation>
    </message>
    <message>
        <source>Export as ONN&amp;X…</source>
        <translation>ONNX でエクスポート(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Export Report…</source>
        <translation>レポートをエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Paste Table</source>
        <translation>表を貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>外観(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>学習(&amp;T)</translation>
    </message>
    <message>
        <source>Compare &amp;Both Models</source>
        <translation>両方のモデルを比較(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Pause or Resume</source>
        <translation>一時停止／再開(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Stop and Keep the Best</source>
        <translation>停止して最良を残す(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>キャンセル(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>用語集(&amp;G)</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>用語集</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>キー操作(&amp;K)</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>共通</translation>
    </message>
    <message>
        <source>Tab and Shift+Tab go from control to control, and Space presses one. Shift+F1 explains it. The menus show their own shortcuts.</source>
        <translation>Tab と Shift+Tab でコントロール間を移動し、Space で押します。Shift+F1 でその説明を表示します。ショートカットは各メニューに表示されています。</translation>
    </message>
    <message>
        <source>Heatmaps</source>
        <translation>ヒートマップ</translation>
    </message>
    <message>
        <source>Up and Down select a row, and with Shift several. Left and Right read its cells, and Enter opens that column. + and - zoom, 0 shows everything, and Esc clears the selection.</source>
        <translation>↑↓で行を選択し、Shift を押しながらだと複数行を選択します。←→でセルの値を読み、Enter でその列を開きます。+ と - で拡大・縮小、0 で全体表示、Esc で選択を解除します。</translation>
    </message>
    <message>
        <source>Bar charts</source>
        <translation>棒グラフ</translation>
    </message>
    <message>
        <source>Up and Down read the bars. Enter opens a column&apos;s details from its importance.</source>
        <translation>↑↓で各棒の値を読みます。重要度のグラフでは、Enter でその列の詳細を開きます。</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>折れ線・散布図</translation>
    </message>
    <message>
        <source>Left and Right read the points of a line, and Up and Down go to another line.</source>
        <translation>←→で線上の点を読み、↑↓で別の線に移ります。</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>The arrow keys move. F2 edits a row&apos;s value or renames a run, and Enter opens a cell of the confusion matrix.</source>
        <translation>矢印キーで移動します。F2 で行の値の編集や実行の名前の変更ができ、Enter で混同行列のセルを開きます。</translation>
    </message>
    <message>
        <source>&amp;What Is This Control?</source>
        <translation>このコントロールの説明(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;About TabScope</source>
        <translation>TabScope について(&amp;A)</translation>
    </message>
    <message>
        <source>TabScope %1</source>
        <translation>TabScope %1</translation>
    </message>
    <message>
        <source>TabNet and NODE for tables, on the desktop.

The sources are under the MIT licence. This program uses Qt %1 and Qt Charts, and so is under the GPL, version 3.</source>
        <translation>表データのための TabNet と NODE を、デスクトップで。

ソースコードは MIT ライセンスです。このプログラムは Qt %1 と Qt Charts を使用しているため、GPL バージョン 3 が適用されます。

この日本語表示は機械翻訳です。</translation>
    </message>
    <message>
        <source>&amp;Connect to PostgreSQL…</source>
        <translation>PostgreSQL に接続(&amp;C)…</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::ObjectiveForm</name>
    <message>
        <source>Also predict</source>
        <translation>あわせて予測する列</translation>
    </message>
    <message>
        <source>Each further target adds to the training time, and is never used as an input.</source>
        <translation>目的変数を追加するごとに学習時間が増えます。追加した列は入力には使われません。</translation>
    </message>
    <message>
        <source>Monotone columns</source>
        <translation>単調な列</translation>
    </message>
    <message>
        <source>As such a column rises and the others stay the same, the prediction can move only one way.</source>
        <translation>ほかの列が同じままこの列が増えるとき、予測は一方向にだけ動きます。</translation>
    </message>
    <message>
        <source>Only up</source>
        <translation>増加のみ</translation>
    </message>
    <message>
        <source>Only down</source>
        <translation>減少のみ</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 を使う</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Squared error, unless the target is skewed and another loss does better on the validation rows.</source>
        <translation>通常は二乗誤差です。目的変数の分布が偏っていて、検証行でほかの損失が良ければそちらを使います。</translation>
    </message>
    <message>
        <source>As the column rises, the prediction moves only this way.</source>
        <translation>列の値が増えると、予測はこの向きにだけ動きます。</translation>
    </message>
    <message>
        <source>%1 cannot guarantee this.</source>
        <translation>%1 ではこれを保証できません。</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::ObjectiveSummary</name>
    <message>
        <source>On the validation rows</source>
        <translation>検証行での値</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Open the model of %1</source>
        <translation>%1 のモデルを開く</translation>
    </message>
    <message>
        <source>Lists this target&apos;s model as a run of its own, to evaluate, explain or save.</source>
        <translation>この目的変数のモデルを独立した実行として一覧に加え、評価、説明、保存できるようにします。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::OptionRow</name>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>On the command line: --set %1=…</source>
        <translation>コマンドラインでは: --set %1=…</translation>
    </message>
    <message>
        <source>%1 (preset)</source>
        <translation>%1（既定）</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::OptionsForm</name>
    <message>
        <source>Reset to the preset</source>
        <translation>プリセットの値に戻す</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::PlotFigure</name>
    <message>
        <source>Series</source>
        <translation>系列</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::PredictPage</name>
    <message>
        <source>Predict</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>Another table…</source>
        <translation>別の表…</translation>
    </message>
    <message>
        <source>Export format</source>
        <translation>エクスポート形式</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>%1 interval</source>
        <translation>%1 区間</translation>
    </message>
    <message>
        <source>Top reasons</source>
        <translation>主な理由</translation>
    </message>
    <message>
        <source>CSV, commas</source>
        <translation>CSV（カンマ）</translation>
    </message>
    <message>
        <source>CSV, semicolons</source>
        <translation>CSV（セミコロン）</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel ブック</translation>
    </message>
    <message>
        <source>Adds the three columns that moved each prediction most. Exporting takes much longer.</source>
        <translation>各予測を最も大きく動かした 3 列を追加します。エクスポートにかなり時間がかかります。</translation>
    </message>
    <message>
        <source>Choose a table to score</source>
        <translation>予測する表を選択</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>モデルがまだありません</translation>
    </message>
    <message>
        <source>Train a model or open one, then score a new table here.</source>
        <translation>モデルを学習するか開くと、ここで新しい表を予測できます。</translation>
    </message>
    <message>
        <source>Go to Train</source>
        <translation>学習ページへ</translation>
    </message>
    <message>
        <source>Score a new table</source>
        <translation>新しい表を予測</translation>
    </message>
    <message>
        <source>Drop a file here, or paste cells. It needs the model&apos;s input columns, in any order; “%1” may be left out.</source>
        <translation>ファイルをここにドロップするか、セルを貼り付けてください。モデルの入力列が必要です（順不同）。「%1」はなくてもかまいません。</translation>
    </message>
    <message>
        <source>Choose a table…</source>
        <translation>表を選択…</translation>
    </message>
    <message>
        <source>%1 could not be read</source>
        <translation>%1 を読み込めませんでした</translation>
    </message>
    <message>
        <source>Choose another table…</source>
        <translation>別の表を選択…</translation>
    </message>
    <message>
        <source>Export the predictions</source>
        <translation>予測をエクスポート</translation>
    </message>
    <message>
        <source>Excel workbooks (*.xlsx)</source>
        <translation>Excel ブック (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV ファイル (*.csv)</translation>
    </message>
    <message>
        <source>%1-predictions</source>
        <translation>%1-予測</translation>
    </message>
    <message>
        <source>Exported %1 to %2.</source>
        <translation>%1を %2 にエクスポートしました。</translation>
    </message>
    <message>
        <source>Exported %1 to %2. Rows with a note in the column “warning”: %3.</source>
        <translation>%1を %2 にエクスポートしました。列「warning」に注意書きのある行: %3 行。</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 をエクスポートしています</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>セグメント</translation>
    </message>
    <message>
        <source>Adds a low and a high value. The actual value lies between them with this probability.</source>
        <translation>下限と上限を追加します。実際の値は、この確率でその間に入ります。</translation>
    </message>
    <message>
        <source>Adds each row&apos;s segment and its rule, as on the Explain page.</source>
        <translation>「説明」ページと同じく、各行のセグメントとそのルールを追加します。</translation>
    </message>
    <message>
        <source>%1, scored with %2</source>
        <translation>%1（%2 で予測）</translation>
    </message>
    <message>
        <source>View</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>予測結果</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>ドリフト</translation>
    </message>
    <message>
        <source>Scoring %1</source>
        <translation>%1を予測しています</translation>
    </message>
    <message>
        <source>Chosen on the Predict page</source>
        <translation>予測ページで選んだ行</translation>
    </message>
    <message>
        <source>Top Rows…</source>
        <translation>上位の行…</translation>
    </message>
    <message>
        <source>Counterfactuals…</source>
        <translation>反実仮想…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>More exports</source>
        <translation>その他の書き出し</translation>
    </message>
    <message>
        <source>%1-top</source>
        <translation>%1-上位</translation>
    </message>
    <message>
        <source>%1-counterfactuals</source>
        <translation>%1-反実仮想</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::PredictionsView</name>
    <message>
        <source>Predictions</source>
        <translation>予測結果</translation>
    </message>
    <message>
        <source>Explain these rows</source>
        <translation>これらの行を説明</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>The file is too large to show whole, so these are its first %1. The export has all %2.</source>
        <translation>ファイルが大きいため、先頭の%1を表示しています。エクスポートには%2すべてが含まれます。</translation>
    </message>
    <message>
        <source>Double-click a row to explain it. The export has all rows, in the file&apos;s order.</source>
        <translation>行をダブルクリックすると説明を表示します。エクスポートにはすべての行がファイルの順で含まれます。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2中%1</translation>
    </message>
    <message>
        <source>With a warning: %1</source>
        <translation>警告あり: %1</translation>
    </message>
    <message>
        <source>Mean prediction: %1</source>
        <translation>予測の平均: %1</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1: %2（%3）</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Scores on %1 with a known target:  %2</source>
        <translation>目的変数が既知の %1でのスコア:  %2</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::PretrainingForm</name>
    <message>
        <source>Pretrained encoders (*%1)</source>
        <translation>事前学習済みエンコーダー (*%1)</translation>
    </message>
    <message>
        <source>This table</source>
        <translation>この表</translation>
    </message>
    <message>
        <source>Its rows with no target</source>
        <translation>目的変数のない行</translation>
    </message>
    <message>
        <source>Another file</source>
        <translation>別のファイル</translation>
    </message>
    <message>
        <source>Pretrain</source>
        <translation>事前学習する</translation>
    </message>
    <message>
        <source>Open encoder…</source>
        <translation>エンコーダーを開く…</translation>
    </message>
    <message>
        <source>Save encoder…</source>
        <translation>エンコーダーを保存…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>外す</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>学習に使うデータ</translation>
    </message>
    <message>
        <source>Open a Table to Pretrain On</source>
        <translation>事前学習に使う表を開く</translation>
    </message>
    <message>
        <source>Open an Encoder</source>
        <translation>エンコーダーを開く</translation>
    </message>
    <message>
        <source>Save the Encoder</source>
        <translation>エンコーダーを保存</translation>
    </message>
    <message>
        <source>The split has changed, so the encoder may have seen rows that are now test rows. Remove it and pretrain again for an honest score.</source>
        <translation>分割が変わったため、エンコーダーが現在のテスト行を見ている可能性があります。正しいスコアを得るには、削除して事前学習をやり直してください。</translation>
    </message>
    <message>
        <source>The model first learns to restore hidden cells, which needs no target. This helps most when few rows have one. Test rows are not used.</source>
        <translation>モデルはまず隠されたセルの復元を学習します。これに目的変数は不要です。目的変数のある行が少ないときに最も効果があります。テスト行は使いません。</translation>
    </message>
    <message>
        <source>Training starts from an encoder that learned from %1.</source>
        <translation>%1から学習したエンコーダーを起点に学習します。</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::ProgressCard</name>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Stop and keep the best</source>
        <translation>停止して最良を残す</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>開始しています</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>at most %1 left</source>
        <translation>残り最大 %1</translation>
    </message>
    <message>
        <source>%1 more in the queue</source>
        <translation>ほか %1 件が待機中</translation>
    </message>
    <message>
        <source>Discards this run and all runs in the queue.</source>
        <translation>この実行と、キュー内のすべての実行を破棄します。</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::ProjectStore</name>
    <message>
        <source>Your latest work is not being saved. %1</source>
        <translation>最新の作業が保存されていません。%1</translation>
    </message>
    <message>
        <source>Unsaved work from %1</source>
        <translation>未保存の作業（%1）</translation>
    </message>
    <message>
        <source>Your unsaved work on “%1” from %2 was kept.</source>
        <translation>「%1」に関する %2 の未保存の作業が残っています。</translation>
    </message>
    <message>
        <source>1 run</source>
        <translation>実行 1 件</translation>
    </message>
    <message>
        <source>%1 runs</source>
        <translation>実行 %1 件</translation>
    </message>
    <message>
        <source>Your unsaved work from %1 was kept: predicting “%2” in “%3”, with %4.</source>
        <translation>%1 の未保存の作業が残っています: 「%3」の「%2」の予測（%4）。</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::QueryBar</name>
    <message>
        <source>Column to search</source>
        <translation>検索する列</translation>
    </message>
    <message>
        <source>Rows to show</source>
        <translation>表示する行</translation>
    </message>
    <message>
        <source>Sort rows by</source>
        <translation>行の並び順</translation>
    </message>
    <message>
        <source>Reverse the order</source>
        <translation>逆順にする</translation>
    </message>
    <message>
        <source>Find rows</source>
        <translation>行を検索</translation>
    </message>
    <message>
        <source>In any column</source>
        <translation>すべての列から</translation>
    </message>
    <message>
        <source>In the file&apos;s order</source>
        <translation>ファイルの順</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>%1から</translation>
    </message>
    <message>
        <source>Sort by %1</source>
        <translation>%1の順</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>すべての行</translation>
    </message>
    <message>
        <source>With a warning</source>
        <translation>警告のある行</translation>
    </message>
    <message>
        <source>Predicted %1</source>
        <translation>予測 %1</translation>
    </message>
    <message>
        <source>Compare, as in &gt; 0.5</source>
        <translation>比較（例: &gt; 0.5）</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::ReadCostSlider</name>
    <message>
        <source>Accuracy or short masks</source>
        <translation>精度とマスクの短さ</translation>
    </message>
    <message>
        <source>More accurate</source>
        <translation>より正確</translation>
    </message>
    <message>
        <source>Shorter masks</source>
        <translation>より短いマスク</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::ReadingPanel</name>
    <message>
        <source>Comma</source>
        <translation>カンマ</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>セミコロン</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>タブ</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>スペース</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>縦線</translation>
    </message>
    <message>
        <source>%1 (auto)</source>
        <translation>%1（自動）</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>その他…</translation>
    </message>
    <message>
        <source>Keep rows that look like totals or notes</source>
        <translation>合計や注記に見える行も残す</translation>
    </message>
    <message>
        <source>Take “Yes” and “yes” as one label</source>
        <translation>「Yes」と「yes」を同じラベルとみなす</translation>
    </message>
    <message>
        <source>Lines left out</source>
        <translation>除外した行</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>読み込み設定</translation>
    </message>
    <message>
        <source>Point: 1.5</source>
        <translation>ピリオド: 1.5</translation>
    </message>
    <message>
        <source>Comma: 1,5</source>
        <translation>カンマ: 1,5</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日が先</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月が先</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>年が先</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>シート</translation>
    </message>
    <message>
        <source>The sheet of the workbook that holds the table.</source>
        <translation>表が入っているブックのシートです。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>The name of the text&apos;s encoding, such as KOI8-R.</source>
        <translation>テキストの文字コードの名前です（例: KOI8-R）。</translation>
    </message>
    <message>
        <source>Delimiter</source>
        <translation>区切り文字</translation>
    </message>
    <message>
        <source>The one character between cells.</source>
        <translation>セルを区切る 1 文字です。</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>引用符</translation>
    </message>
    <message>
        <source>The character around cells that hold a delimiter.</source>
        <translation>区切り文字を含むセルを囲む文字です。</translation>
    </message>
    <message>
        <source>Lines to skip</source>
        <translation>読み飛ばす行数</translation>
    </message>
    <message>
        <source>How many lines are above the table.</source>
        <translation>表より上にある行の数です。</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>見出し</translation>
    </message>
    <message>
        <source>Whether the table&apos;s first line names its columns.</source>
        <translation>表の最初の行が列名かどうかです。</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>Decides whether 1,234 is about one or about a thousand.</source>
        <translation>1,234 を約 1 と読むか、約 1000 と読むかを決めます。</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>日付の順序</translation>
    </message>
    <message>
        <source>Decides whether 01/02/2024 is in January or February.</source>
        <translation>01/02/2024 を 1 月と読むか、2 月と読むかを決めます。</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Try other settings</source>
        <translation>ほかの設定を試す</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>二重</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>一重</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>あり</translation>
    </message>
    <message>
        <source>No</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>Sheet “%1”, one of %2</source>
        <translation>シート「%1」（全 %2 シート）</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>%1 として読み込み</translation>
    </message>
    <message>
        <source>Delimiter: %1</source>
        <translation>区切り文字: %1</translation>
    </message>
    <message>
        <source>Header on line %1</source>
        <translation>見出しは %1 行目</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>見出しなし</translation>
    </message>
    <message>
        <source>Lines left out: %1</source>
        <translation>除外した行: %1</translation>
    </message>
    <message>
        <source>Change the table or query…</source>
        <translation>表またはクエリを変更…</translation>
    </message>
    <message>
        <source>Read with the names and types that the source declares</source>
        <translation>データソースが宣言した列名と型で読み込み</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::RecodeForm</name>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新しい名前</translation>
    </message>
    <message>
        <source>Another code</source>
        <translation>ほかのコード</translation>
    </message>
    <message>
        <source>Levels, from the lowest to the highest</source>
        <translation>水準（低い順）</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Choose a column that has levels.</source>
        <translation>水準のある列を選んでください。</translation>
    </message>
    <message>
        <source>Tick one value to rename it, or several to merge them, and give the new name.</source>
        <translation>名前を変える値を 1 つ、または統合する値を複数選び、新しい名前を入力してください。</translation>
    </message>
    <message>
        <source>Tick the values that stand for “missing”, such as -99.</source>
        <translation>-99 など、「欠損」を表す値を選んでください。</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::RegressionView</name>
    <message>
        <source>There are too few rows for a %1 prediction interval.</source>
        <translation>行が少なすぎて、%1 予測区間を求められません。</translation>
    </message>
    <message>
        <source>Click a point to explain its row.</source>
        <translation>点をクリックするとその行を説明します。</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::RelianceView</name>
    <message>
        <source>Tick one to four runs</source>
        <translation>実行を 1～4 つ選んでください</translation>
    </message>
    <message>
        <source>Their columns are then shown side by side.</source>
        <translation>各実行の列が並べて表示されます。</translation>
    </message>
    <message>
        <source>Measuring importance</source>
        <translation>重要度を測定しています</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::ResultCard</name>
    <message>
        <source>%1, stopped after %2</source>
        <translation>%1（%2で停止）</translation>
    </message>
    <message>
        <source>%1, trained in %2</source>
        <translation>%1（学習時間 %2）</translation>
    </message>
    <message>
        <source>%1, test</source>
        <translation>%1（テスト）</translation>
    </message>
    <message>
        <source>%1, validation</source>
        <translation>%1（検証）</translation>
    </message>
    <message>
        <source>There are no test rows. The validation rows decided when training stopped, so these scores are a little optimistic.</source>
        <translation>テスト行がありません。検証行は学習の終了時点の決定に使われたため、これらのスコアはやや楽観的です。</translation>
    </message>
    <message>
        <source>%1, cross-validated</source>
        <translation>%1（交差検証）</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::RowControls</name>
    <message>
        <source>Clear the filter</source>
        <translation>絞り込みを解除</translation>
    </message>
    <message>
        <source>Sort rows by</source>
        <translation>行の並び順</translation>
    </message>
    <message>
        <source>Column to sort by</source>
        <translation>並べ替えに使う列</translation>
    </message>
    <message>
        <source>Reverse the order</source>
        <translation>逆順にする</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>Sort by similar masks</source>
        <translation>マスクが似ている順</translation>
    </message>
    <message>
        <source>Sort by similar effects</source>
        <translation>効果が似ている順</translation>
    </message>
    <message>
        <source>Sort by row number</source>
        <translation>行番号順</translation>
    </message>
    <message>
        <source>Sort by actual class</source>
        <translation>実際のクラス順</translation>
    </message>
    <message>
        <source>Sort by actual value</source>
        <translation>実際の値の順</translation>
    </message>
    <message>
        <source>Sort by predicted class</source>
        <translation>予測クラス順</translation>
    </message>
    <message>
        <source>Sort by prediction</source>
        <translation>予測値の順</translation>
    </message>
    <message>
        <source>Sort by probability</source>
        <translation>確率の順</translation>
    </message>
    <message>
        <source>Sort by error</source>
        <translation>誤差の順</translation>
    </message>
    <message>
        <source>Sort by attention on</source>
        <translation>次の列の注目度順</translation>
    </message>
    <message>
        <source>Sort by the effect of</source>
        <translation>次の列の効果順</translation>
    </message>
    <message>
        <source>Sort by the value of</source>
        <translation>次の列の値の順</translation>
    </message>
    <message>
        <source>Filter (%1)</source>
        <translation>絞り込み（%1）</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>並べ替え</translation>
    </message>
    <message>
        <source>Order of the rows</source>
        <translation>行の順序</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::RowList</name>
    <message>
        <source>Probability</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>予測値</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>This row is not among those that are being explained. Click to open it.</source>
        <translation>この行は説明中の行に含まれていません。クリックすると開きます。</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::RowPanel</name>
    <message>
        <source>The row&apos;s values and masks</source>
        <translation>行の値とマスク</translation>
    </message>
    <message>
        <source>Undo the edits</source>
        <translation>編集を元に戻す</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>What would change it?</source>
        <translation>何を変えれば変わるか</translation>
    </message>
    <message>
        <source>Double-click a value to try another.</source>
        <translation>値をダブルクリックすると別の値を試せます。</translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1（編集済み）</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::RowTable</name>
    <message>
        <source>The model has not seen this level.</source>
        <translation>モデルが見たことのない水準です。</translation>
    </message>
    <message>
        <source>This cannot be read, and counts as missing.</source>
        <translation>読み取れないため、欠損として扱います。</translation>
    </message>
    <message>
        <source>This lies outside the values that the model learned from.</source>
        <translation>モデルが学習した値の範囲から外れています。</translation>
    </message>
    <message>
        <source>The model has not seen this column empty.</source>
        <translation>学習時には、この列に欠損はありませんでした。</translation>
    </message>
    <message>
        <source>Double-click, or press F2, to try another value.</source>
        <translation>ダブルクリックか F2 で、別の値を試せます。</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>ステップ %1</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>No other value in this cell would change the prediction.</source>
        <translation>このセルをどの値に変えても予測は変わりません。</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::RowView</name>
    <message>
        <source>Rows by name</source>
        <translation>行の一覧</translation>
    </message>
    <message>
        <source>Find a row</source>
        <translation>行を探す</translation>
    </message>
    <message>
        <source>%1, the highest first</source>
        <translation>%1（高い順）</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::RowsModel</name>
    <message>
        <source>Counts as missing</source>
        <translation>欠損として扱います</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>%1 として読み込み</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::RunList</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目的変数</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Start from These Settings</source>
        <translation>この設定から始める</translation>
    </message>
    <message>
        <source>Copy as Command</source>
        <translation>コマンドとしてコピー</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>The command that trains “%1” again is on the clipboard.</source>
        <translation>「%1」を再現するコマンドをクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>「%1」を削除しますか？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Actions for the selected run</source>
        <translation>選択した実行の操作</translation>
    </message>
    <message>
        <source>Its model and its scores will be lost.</source>
        <translation>モデルとスコアは失われます。</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>スコア</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::ScoreTiles</name>
    <message>
        <source>Undefined</source>
        <translation>計算不可</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::SegmentCards</name>
    <message>
        <source>%1 is %2</source>
        <translation>%1 が %2</translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translation>%1 の平均</translation>
    </message>
    <message>
        <source>Rows (%1)</source>
        <translation>行数（%1）</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>予測値</translation>
    </message>
    <message>
        <source>Predicted: %1</source>
        <translation>予測: %1</translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation>誤分類率</translation>
    </message>
    <message>
        <source>Mean absolute error</source>
        <translation>平均絶対誤差</translation>
    </message>
    <message>
        <source>Fit of the rule</source>
        <translation>ルールの適合度</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>セグメント</translation>
    </message>
    <message>
        <source>Segment %1</source>
        <translation>セグメント %1</translation>
    </message>
    <message>
        <source>Show these rows</source>
        <translation>これらの行を表示</translation>
    </message>
    <message>
        <source>Show the rows of segment %1</source>
        <translation>セグメント %1 の行を表示</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::SetupPanel</name>
    <message>
        <source>Classes</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>A quantity</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>The target&apos;s numbers are</source>
        <translation>目的変数の数値の扱い</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Compare both</source>
        <translation>両方を比較</translation>
    </message>
    <message>
        <source>Trains each model in turn, on the same split.</source>
        <translation>同じ分割で、各モデルを順に学習します。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Options (%1 changed)</source>
        <translation>オプション（%1 件変更）</translation>
    </message>
    <message>
        <source>Pretraining (in use)</source>
        <translation>事前学習（使用中）</translation>
    </message>
    <message>
        <source>Pretraining</source>
        <translation>事前学習</translation>
    </message>
    <message>
        <source>Split and weights</source>
        <translation>分割と重み</translation>
    </message>
    <message>
        <source>Classification: each value is a label, and gets a probability.</source>
        <translation>分類: 各値をラベルとみなし、確率を予測します。</translation>
    </message>
    <message>
        <source>Regression: the prediction can be any number.</source>
        <translation>回帰: 予測は任意の数値になります。</translation>
    </message>
    <message>
        <source>Add to queue</source>
        <translation>キューに追加</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Start training</source>
        <translation>学習を開始</translation>
    </message>
    <message>
        <source>The value of the option “%1” is not allowed. Correct it, or clear it.</source>
        <translation>オプション「%1」の値は使えません。修正するか、空にしてください。</translation>
    </message>
    <message>
        <source>Positive class</source>
        <translation>陽性クラス</translation>
    </message>
    <message>
        <source>The class that you want to detect.</source>
        <translation>検出したいクラスです。</translation>
    </message>
    <message>
        <source>Predicting the number %1 from %2</source>
        <translation>%2から数値 %1 を予測</translation>
    </message>
    <message>
        <source>Predicting %1 (%2 classes) from %3</source>
        <translation>%3から %1（%2 クラス）を予測</translation>
    </message>
    <message>
        <source>Takes up to about %1 for %2</source>
        <translation>%2で最長約 %1</translation>
    </message>
    <message>
        <source>Targets and loss</source>
        <translation>目的変数と損失</translation>
    </message>
    <message>
        <source>Targets and loss (changed)</source>
        <translation>目的変数と損失 (変更あり)</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::Sidebar</name>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Current run</source>
        <translation>現在の実行</translation>
    </message>
    <message>
        <source>The run that Evaluate, Explain and Predict are about.</source>
        <translation>評価、説明、予測の各ページで使う実行です。</translation>
    </message>
    <message>
        <source>This translation was made by a machine.</source>
        <translation>日本語は機械翻訳です。</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::SlicePanel</name>
    <message>
        <source>Where it fails</source>
        <translation>苦手な箇所</translation>
    </message>
    <message>
        <source>Rows to compare</source>
        <translation>比較する行</translation>
    </message>
    <message>
        <source>The highest error comes first. Click a line to explain its rows.</source>
        <translation>誤差の大きい順です。クリックすると、その行の説明を開きます。</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>スライス</translation>
    </message>
    <message>
        <source>The slices could not be scored</source>
        <translation>スライスを評価できませんでした</translation>
    </message>
    <message>
        <source>Search for weak slices</source>
        <translation>弱いスライスを探す</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>%1 別</translation>
    </message>
    <message>
        <source>The tested rows are not at hand</source>
        <translation>テストした行が手元にありません</translation>
    </message>
    <message>
        <source>Open the table that the model was trained on, or test it on a file.</source>
        <translation>モデルの学習に使った表を開くか、ファイルでテストしてください。</translation>
    </message>
    <message>
        <source>Scoring the slices</source>
        <translation>スライスを評価しています</translation>
    </message>
    <message>
        <source>The search was cancelled</source>
        <translation>探索をキャンセルしました</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>もう一度探す</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::SplitForm</name>
    <message>
        <source>Weigh all classes equally</source>
        <translation>全クラスを同じ重みにする</translation>
    </message>
    <message>
        <source>At random, stratified</source>
        <translation>無作為（層化）</translation>
    </message>
    <message>
        <source>By group</source>
        <translation>グループ別</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>時系列順</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>A rare class then counts as much in training as a common one.</source>
        <translation>少ないクラスも、多いクラスと同じだけ学習で重視されます。</translation>
    </message>
    <message>
        <source>Split the rows</source>
        <translation>行の分割方法</translation>
    </message>
    <message>
        <source>Split column</source>
        <translation>分割に使う列</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>テストに使うデータ</translation>
    </message>
    <message>
        <source>Row weights</source>
        <translation>行の重み</translation>
    </message>
    <message>
        <source>A column that says how much each row counts.</source>
        <translation>各行をどれだけ重視するかを表す列です。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>The same seed gives the same split and the same model.</source>
        <translation>シードが同じなら、分割もモデルも同じになります。</translation>
    </message>
    <message>
        <source>The model learns from earlier rows and is tested on the latest.</source>
        <translation>古い行で学習し、最新の行でテストします。</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>列を選択</translation>
    </message>
    <message>
        <source>All equal</source>
        <translation>すべて同じ</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>ファイルを読み込んでいます…</translation>
    </message>
    <message>
        <source>A separate file…</source>
        <translation>別のファイル…</translation>
    </message>
    <message>
        <source>Open a Test File</source>
        <translation>テストファイルを開く</translation>
    </message>
    <message>
        <source>Test rows are not used in training, so they show how the model will do on new rows.</source>
        <translation>テスト行は学習に使われないため、新しい行での性能を示します。</translation>
    </message>
    <message>
        <source>Test share</source>
        <translation>テスト行の割合</translation>
    </message>
    <message>
        <source>With 0%, all rows are used for training and there are no test scores.</source>
        <translation>0% ではすべての行を学習に使い、テストスコアは出ません。</translation>
    </message>
    <message>
        <source>Part of this table</source>
        <translation>この表の一部</translation>
    </message>
    <message>
        <source>The rows will be split by “%1” instead, because the target changes over time. You can undo this under Checks on the Data page.</source>
        <translation>目的変数が時間とともに変化するため、代わりに「%1」で行を分割します。「データ」ページの「チェック」で元に戻せます。</translation>
    </message>
    <message>
        <source>Training and test rows get the same mix of target values.</source>
        <translation>学習行とテスト行で、目的変数の値の構成が同じになります。</translation>
    </message>
    <message>
        <source>All rows of one group, such as a customer, stay together.</source>
        <translation>顧客など、同じグループの行はすべて同じ側に入ります。</translation>
    </message>
    <message>
        <source>Cross-validate</source>
        <translation>交差検証する</translation>
    </message>
    <message>
        <source>This table is too small for a steady test score. Each row is scored by a member that did not learn from it, and the model gets all the rows.</source>
        <translation>この表は小さいため、テストのスコアが安定しません。各行をその行で学習していないメンバーで評価し、モデルはすべての行で学習します。</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::StakesForm</name>
    <message>
        <source>Mistakes have costs</source>
        <translation>誤りにコストがある</translation>
    </message>
    <message>
        <source>Only so many rows can be handled</source>
        <translation>対応できる行数に限りがある</translation>
    </message>
    <message>
        <source>Set the threshold</source>
        <translation>しきい値を設定</translation>
    </message>
    <message>
        <source>A false alarm costs</source>
        <translation>誤検知のコスト</translation>
    </message>
    <message>
        <source>Acting on a row that did not need it.</source>
        <translation>対応が不要な行に対応することです。</translation>
    </message>
    <message>
        <source>A miss costs</source>
        <translation>見逃しのコスト</translation>
    </message>
    <message>
        <source>Not acting on a row that needed it.</source>
        <translation>対応が必要な行に対応しないことです。</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>上限の行数</translation>
    </message>
    <message>
        <source>Out of every</source>
        <translation>全体の行数</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::StartPage</name>
    <message>
        <source>Recent</source>
        <translation>最近使った項目</translation>
    </message>
    <message>
        <source>From a table to a model you can read</source>
        <translation>表から、中身の読めるモデルへ</translation>
    </message>
    <message>
        <source>Train TabNet or NODE, see what it looked at, and export its predictions. Everything stays on this computer.</source>
        <translation>TabNet や NODE を学習し、モデルが何を見たかを確かめ、予測をエクスポートできます。データはこのコンピューターの外に出ません。</translation>
    </message>
    <message>
        <source>Or try a sample</source>
        <translation>サンプルで試す</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>Drop a table here</source>
        <translation>ここに表をドロップ</translation>
    </message>
    <message>
        <source>Connect to PostgreSQL…</source>
        <translation>PostgreSQL に接続…</translation>
    </message>
    <message>
        <source>CSV, Excel, ODS, SPSS, Stata, SAS or SQLite, just as it is. You can also paste cells.</source>
        <translation>CSV、Excel、ODS、SPSS、Stata、SAS、SQLite をそのまま使えます。セルの貼り付けもできます。</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::StateView</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::StepButtons</name>
    <message>
        <source>Undo the last change to the steps</source>
        <translation>手順の最後の変更を元に戻す</translation>
    </message>
    <message>
        <source>Redo the change to the steps</source>
        <translation>手順の変更をやり直す</translation>
    </message>
    <message>
        <source>Prepare the table</source>
        <translation>表の前処理</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::StepDialog</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Merge or rename levels</source>
        <translation>水準の統合・名前の変更</translation>
    </message>
    <message>
        <source>Order levels</source>
        <translation>水準の順序付け</translation>
    </message>
    <message>
        <source>Declare codes for missing</source>
        <translation>欠損コードの指定</translation>
    </message>
    <message>
        <source>Look up columns in a second table</source>
        <translation>別の表の列を参照</translation>
    </message>
    <message>
        <source>Summarise a second table by key</source>
        <translation>別の表をキーごとに集計</translation>
    </message>
    <message>
        <source>Append the rows of a file</source>
        <translation>ファイルの行を追加</translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation>行の絞り込み</translation>
    </message>
    <message>
        <source>Derive a column</source>
        <translation>列の作成</translation>
    </message>
    <message>
        <source>Working out the preview…</source>
        <translation>プレビューを計算しています…</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::StepEditor</name>
    <message>
        <source>Sheet</source>
        <translation>シート</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::StepList</name>
    <message>
        <source>Preparation steps</source>
        <translation>前処理の手順</translation>
    </message>
    <message>
        <source>Change step %1</source>
        <translation>手順 %1 を変更</translation>
    </message>
    <message>
        <source>Remove step %1</source>
        <translation>手順 %1 を削除</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::StoryPanel</name>
    <message>
        <source>%1 is missing</source>
        <translation>%1 が欠損</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 が %2</translation>
    </message>
    <message>
        <source>; </source>
        <translation>、</translation>
    </message>
    <message>
        <source>The model starts with the same columns for every row. Here, %1.</source>
        <translation>モデルはどの行でも最初に同じ列を読みます。この行では %1 です。</translation>
    </message>
    <message>
        <source>Because %1, it needs no other column at this step.</source>
        <translation>%1 なので、このステップではほかの列を読みません。</translation>
    </message>
    <message>
        <source>Because %1, it reads on: %2.</source>
        <translation>%1 なので、続けて読みます: %2。</translation>
    </message>
    <message>
        <source>The row&apos;s story</source>
        <translation>行の予測の流れ</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Before it reads anything, the model expects the average.</source>
        <translation>何も読む前は、モデルは平均を予測します。</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>ステップ %1</translation>
    </message>
    <message>
        <source>%1. Columns read: %2 of %3. No other column can change this prediction.</source>
        <translation>%1。読んだ列は %3 列中 %2 列です。ほかの列がこの予測を変えることはありません。</translation>
    </message>
    <message>
        <source>%1, step by step</source>
        <translation>%1のステップごとの説明</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::SurveyView</name>
    <message>
        <source>Columns against the target</source>
        <translation>列と目的変数の関係</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Explains</source>
        <translation>説明率</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>Nearly the same as</source>
        <translation>ほぼ同じ列</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>How much of the target&apos;s variation each column explains by itself, in the training rows. A column that explains none may still help beside others.</source>
        <translation>学習行で、各列が単独で目的変数のばらつきをどれだけ説明するかを示します。単独では説明しない列も、ほかの列と合わせて役立つことがあります。</translation>
    </message>
    <message>
        <source>The columns cannot be compared with the target</source>
        <translation>列を目的変数と比べられません</translation>
    </message>
    <message>
        <source>No target yet</source>
        <translation>目的変数がまだありません</translation>
    </message>
    <message>
        <source>Choose the column to predict, and see each column against it.</source>
        <translation>予測する列を選ぶと、各列との関係を見られます。</translation>
    </message>
    <message>
        <source>Comparing the columns with the target</source>
        <translation>列を目的変数と比べています</translation>
    </message>
    <message>
        <source>“%1” (%2 alike)</source>
        <translation>「%1」（類似度 %2）</translation>
    </message>
    <message>
        <source>This column says nearly the same as %1. That does the scores no harm, but an explanation may credit either.</source>
        <translation>この列は %1 とほぼ同じ内容です。スコアには害がありませんが、説明ではどちらに寄与が付くかわかりません。</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::TableOverview</name>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::TableWorkbench</name>
    <message>
        <source>Columns and rows</source>
        <translation>列と行</translation>
    </message>
    <message>
        <source>Look before training</source>
        <translation>学習前の確認</translation>
    </message>
    <message>
        <source>View</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Find a column</source>
        <translation>列を検索</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>前処理中…</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::Text</name>
    <message>
        <source>There is not enough memory. Close other programs, or use fewer rows or a smaller model.</source>
        <translation>メモリが足りません。ほかのプログラムを閉じるか、行を減らすか、モデルを小さくしてください。</translation>
    </message>
    <message>
        <source>Something unexpected went wrong: %1</source>
        <translation>予期しないエラーが発生しました: %1</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 行</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 時間 %2 分</translation>
    </message>
    <message>
        <source>1 column</source>
        <translation>1 列</translation>
    </message>
    <message>
        <source>%1 columns</source>
        <translation>%1 列</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::ThresholdCard</name>
    <message>
        <source>Threshold</source>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>It is saved with the model. “Optimise for” chooses it on validation rows.</source>
        <translation>モデルとともに保存されます。「最適化」は検証行で選びます。</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>適合率</translation>
    </message>
    <message>
        <source>of the flagged rows are right</source>
        <translation>陽性と予測した行のうち正解の割合</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>再現率</translation>
    </message>
    <message>
        <source>of the actual cases are found</source>
        <translation>実際の陽性のうち検出した割合</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正解率</translation>
    </message>
    <message>
        <source>Balanced Accuracy</source>
        <translation>均衡正解率</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Reset to 50%</source>
        <translation>50% に戻す</translation>
    </message>
    <message>
        <source>Optimise for</source>
        <translation>最適化</translation>
    </message>
    <message>
        <source>Predict “%1” when its probability is at least %2</source>
        <translation>確率が %2 以上なら「%1」と予測</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::TrainPage</name>
    <message>
        <source>Train</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>No table yet</source>
        <translation>表がまだありません</translation>
    </message>
    <message>
        <source>A model learns from the rows of a table.</source>
        <translation>モデルは表の行から学習します。</translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation>表を開く</translation>
    </message>
    <message>
        <source>No target yet</source>
        <translation>目的変数がまだありません</translation>
    </message>
    <message>
        <source>The target is the column that the model learns to predict.</source>
        <translation>目的変数とは、モデルが予測するように学習する列のことです。</translation>
    </message>
    <message>
        <source>Choose the target</source>
        <translation>目的変数を選択</translation>
    </message>
    <message>
        <source>Explain it</source>
        <translation>説明を見る</translation>
    </message>
    <message>
        <source>All scores</source>
        <translation>すべてのスコア</translation>
    </message>
    <message>
        <source>See the trials</source>
        <translation>試行を見る</translation>
    </message>
    <message>
        <source>The encoder is ready. Press Train to fine-tune it on the target.</source>
        <translation>エンコーダーの準備ができました。「学習」を押すと、目的変数でファインチューニングします。</translation>
    </message>
    <message>
        <source>Ready to train</source>
        <translation>学習の準備ができました</translation>
    </message>
    <message>
        <source>The defaults suit most tables. The curves appear here as the model learns, and you can stop at any time and keep the best so far.</source>
        <translation>たいていの表は既定の設定のままで十分です。学習中はここに曲線が表示され、いつでも止めてそれまでの最良のモデルを残せます。</translation>
    </message>
    <message>
        <source>Tuning is in progress</source>
        <translation>チューニング中です</translation>
    </message>
    <message>
        <source>A run that you start now will wait until tuning has finished.</source>
        <translation>今開始する実行は、チューニングが終わるまで待機します。</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::TrainingQueue</name>
    <message>
        <source>Searching for better options</source>
        <translation>より良いオプションを探索中</translation>
    </message>
    <message>
        <source>Pretraining</source>
        <translation>事前学習</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 を読み込んでいます</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::TreeView</name>
    <message>
        <source>Response</source>
        <translation>応答</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>葉</translation>
    </message>
    <message>
        <source>What each leaf adds to a class&apos;s logit. ● is an open gate, from the first level on.</source>
        <translation>各葉がクラスのロジットに加える値です。● は開いたゲートで、第 1 段から順に並びます。</translation>
    </message>
    <message>
        <source>What each leaf adds, in standard deviations. ● is an open gate, from the first level on.</source>
        <translation>各葉が加える値（標準偏差単位）です。● は開いたゲートで、第 1 段から順に並びます。</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::TrialsView</name>
    <message>
        <source>Trials</source>
        <translation>試行</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>試行</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Relative error</source>
        <translation>相対誤差</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Dropped early</source>
        <translation>打ち切り</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最良</translation>
    </message>
    <message>
        <source>The options on the Train page</source>
        <translation>「学習」ページのオプション</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::TrustStrip</name>
    <message>
        <source>Trust checks</source>
        <translation>信頼性チェック</translation>
    </message>
    <message>
        <source>Trustworthy</source>
        <translation>信頼できる</translation>
    </message>
    <message>
        <source>Use with care</source>
        <translation>注意が必要</translation>
    </message>
    <message>
        <source>Untrustworthy</source>
        <translation>信頼できない</translation>
    </message>
    <message>
        <source>Like guessing</source>
        <translation>定数予測並み</translation>
    </message>
    <message>
        <source>Too few rows</source>
        <translation>行が不足</translation>
    </message>
    <message>
        <source>Stable ranking</source>
        <translation>順位は安定</translation>
    </message>
    <message>
        <source>Ranking varies</source>
        <translation>順位にばらつき</translation>
    </message>
    <message>
        <source>Unstable ranking</source>
        <translation>順位が不安定</translation>
    </message>
    <message>
        <source>Stability untested</source>
        <translation>安定性は未確認</translation>
    </message>
    <message>
        <source>Shuffle test agrees</source>
        <translation>順列と一致</translation>
    </message>
    <message>
        <source>Shuffle test unclear</source>
        <translation>順列と一部一致</translation>
    </message>
    <message>
        <source>Shuffle test differs</source>
        <translation>順列と不一致</translation>
    </message>
    <message>
        <source>No shuffle test</source>
        <translation>順列は未確認</translation>
    </message>
    <message>
        <source>Top columns matter</source>
        <translation>上位列が有効</translation>
    </message>
    <message>
        <source>Top columns weak</source>
        <translation>上位列が弱い</translation>
    </message>
    <message>
        <source>Top columns fail</source>
        <translation>上位列が無効</translation>
    </message>
    <message>
        <source>Too few columns</source>
        <translation>列が不足</translation>
    </message>
    <message>
        <source>Ties with baseline</source>
        <translation>基準と同等</translation>
    </message>
    <message>
        <source>Beats baseline</source>
        <translation>基準に勝る</translation>
    </message>
    <message>
        <source>Baseline is better</source>
        <translation>基準が優位</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::TunePage</name>
    <message>
        <source>Tune</source>
        <translation>チューニング</translation>
    </message>
    <message>
        <source>Time budget</source>
        <translation>制限時間</translation>
    </message>
    <message>
        <source>Start the search</source>
        <translation>探索を開始</translation>
    </message>
    <message>
        <source>Search further</source>
        <translation>探索を続ける</translation>
    </message>
    <message>
        <source>%1 for %2, starting from the %3 preset</source>
        <translation>%2 を予測する %1（プリセット「%3」から探索）</translation>
    </message>
    <message>
        <source>Let TabScope look for better options</source>
        <translation>より良いオプションを TabScope が探します</translation>
    </message>
    <message>
        <source>Nothing to tune yet</source>
        <translation>チューニングの対象がまだありません</translation>
    </message>
    <message>
        <source>Tuning needs a table and a target.</source>
        <translation>チューニングには表と目的変数が必要です。</translation>
    </message>
    <message>
        <source>Go to Data</source>
        <translation>データページへ</translation>
    </message>
    <message>
        <source>After %1 trials, nothing has beaten the options that it started from.</source>
        <translation>%1 回試行しましたが、最初のオプションを上回るものはありません。</translation>
    </message>
    <message>
        <source>The best of %1 trials lowers the validation error by %2. The gain on test rows is often smaller.</source>
        <translation>%1 回の試行のうち最良のものは、検証誤差を %2 下げました。テスト行での改善は、これより小さいことがよくあります。</translation>
    </message>
    <message>
        <source>Start a new search</source>
        <translation>新しく探索する</translation>
    </message>
    <message>
        <source>It tries options within your time budget and drops poor trials early. It does not use the test rows, and it keeps the options that you have set on the Train page.</source>
        <translation>時間予算内でオプションを試し、見込みのない試行は早めに打ち切ります。テスト行は使わず、「学習」ページで設定したオプションは変えません。</translation>
    </message>
    <message>
        <source>Train with these options</source>
        <translation>このオプションで学習</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::WaterfallFigure</name>
    <message>
        <source>Contributions</source>
        <translation>寄与度</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>This row</source>
        <translation>この行</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::Wording</name>
    <message>
        <source>Member %1</source>
        <translation>メンバー %1</translation>
    </message>
    <message>
        <source>Predicted %1</source>
        <translation>予測 %1</translation>
    </message>
    <message>
        <source>Predicted %1, actual %2</source>
        <translation>予測 %1、実際 %2</translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation>（欠損）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::WordsPanel</name>
    <message>
        <source>The words could not be measured</source>
        <translation>単語の効果を測定できませんでした</translation>
    </message>
    <message>
        <source>Finding the words that matter</source>
        <translation>重要な単語を探しています</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>キャンセルしました</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>No words to show</source>
        <translation>表示する単語がありません</translation>
    </message>
</context>
<context>
    <name>tabscope::ui::WorthPanel</name>
    <message>
        <source>What is at stake</source>
        <translation>コストと上限</translation>
    </message>
    <message>
        <source>The validation rows choose the threshold for these.</source>
        <translation>これらに合うしきい値を、検証用の行で選びます。</translation>
    </message>
    <message>
        <source>The gains could not be computed</source>
        <translation>ゲインを計算できませんでした</translation>
    </message>
    <message>
        <source>Ranking the rows</source>
        <translation>行を順位付けしています</translation>
    </message>
    <message>
        <source>Rank a new table</source>
        <translation>新しい表を順位付け</translation>
    </message>
    <message>
        <source>Opens the Predict page, which exports the top rows with their reasons.</source>
        <translation>予測ページを開きます。上位の行を理由とともに書き出せます。</translation>
    </message>
    <message>
        <source>What it is worth</source>
        <translation>モデルの価値</translation>
    </message>
</context>
</TS>
