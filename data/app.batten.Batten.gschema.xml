<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="batten">
  <schema id="app.batten.Batten" path="/app/batten/Batten/">
    <key name="window-width" type="i">
      <default>1280</default>
      <summary>Width of the window</summary>
    </key>
    <key name="window-height" type="i">
      <default>800</default>
      <summary>Height of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
  </schema>
</schemalist>
