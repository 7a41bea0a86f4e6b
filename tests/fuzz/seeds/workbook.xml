<all>
<Relationship Type="officeDocument" Target="part.xml"/><Relationship Id="1" Type="worksheet" Target="part.xml"/>
<Relationship Type="sharedStrings" Target="part.xml"/><Relationship Type="styles" Target="part.xml"/>
<workbookPr date1904="0"/><sheet name="Data" r:id="1"/>
<numFmt numFmtId="164" formatCode="[$-411]yyyy&quot;x&quot;m h:mm"/><numFmt numFmtId="165" formatCode="0000"/>
<cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="20"/></cellXfs>
<row r="1"><c r="A1" t="s"><v>0</v></c><c t="inlineStr"><is><t>b</t></is></c><c t="str"><v>c</v></c></row>
<row r="2"><c s="1"><v>45356.5</v></c><c s="2"><v>42</v></c><c t="b"><v>1</v></c></row>
<row r="4"><c s="3"><v>0.25</v></c><c><f>A1</f><v>1.5E-3</v></c><c r="C4" t="e"><v>#N/A</v></c></row>
<si><r><t>a_x000D_</t></r><rPh><t>guide</t></rPh></si>
</all>
