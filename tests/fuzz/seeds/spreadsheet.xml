<all><styles><style name="s"><table-properties display="false"/></style></styles><body><spreadsheet>
<table name="Lists" style-name="s"><shapes><p>x</p></shapes></table>
<table name="Data">
<table-row><table-cell number-columns-repeated="3"><p>a<s c="2"/>b<tab/></p><annotation><p>c</p></annotation></table-cell></table-row>
<table-row number-rows-repeated="2" visibility="filter"><table-cell value-type="float" value="42" number-rows-spanned="3"><p>0042</p></table-cell>
<table-cell value-type="date" date-value="2024-03-05T18:30:00"/><table-cell value-type="time" time-value="-P1DT07H30M00.5S"/></table-row>
<table-row><covered-table-cell/><table-cell formula="=1"><p>Err:502</p></table-cell><table-cell value-type="boolean" boolean-value="true"/></table-row>
</table></spreadsheet></body></all>
