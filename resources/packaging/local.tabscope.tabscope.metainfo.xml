<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The project has no domain of its own. -->
  <id>local.tabscope.tabscope</id>
  <name>TabScope</name>
  <summary>Train neural models on tables, and see what they looked at</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND GPL-3.0-only</project_license>
  <developer_name>The TabScope authors</developer_name>
  <description>
    <p>
      TabScope trains TabNet or NODE on a CSV or Excel table, on your own computer and with no programming. It scores
      the model against baselines, shows which columns it looked at for each row, and predicts new rows.
    </p>
    <p>Models can also be trained from the command line, and exported to ONNX for other programs to run.</p>
  </description>
  <launchable type="desktop-id">tabscope.desktop</launchable>
  <provides>
    <binary>tabscope</binary>
    <binary>tabscope-cli</binary>
    <mediatype>application/x-tabscope-project</mediatype>
    <mediatype>application/x-tabscope-model</mediatype>
    <mediatype>text/csv</mediatype>
    <mediatype>text/tab-separated-values</mediatype>
    <mediatype>application/vnd.openxmlformats-officedocument.spreadsheetml.sheet</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
