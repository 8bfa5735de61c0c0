<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="batten">
  <enum id="app.batten.Batten.Style">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="2"/>
  </enum>
  <!-- These three follow BtUnits, BtRightDrag and BtSnapKind. -->
  <enum id="app.batten.Batten.Units">
    <value nick="millimetres" value="0"/>
    <value nick="centimetres" value="1"/>
    <value nick="metres" value="2"/>
    <value nick="inches" value="3"/>
    <value nick="feet" value="4"/>
  </enum>
  <enum id="app.batten.Batten.RightDrag">
    <value nick="orbit" value="0"/>
    <value nick="pan" value="1"/>
    <value nick="nothing" value="2"/>
  </enum>
  <flags id="app.batten.Batten.Snaps">
    <value nick="ends" value="1"/>
    <value nick="centers" value="2"/>
    <value nick="points" value="4"/>
    <value nick="nets" value="8"/>
    <value nick="intersections" value="16"/>
    <value nick="midpoints" value="32"/>
    <value nick="curves" value="64"/>
    <value nick="axes" value="128"/>
    <value nick="angles" value="256"/>
    <value nick="grid" value="512"/>
  </flags>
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
    <key name="show-objects" type="b">
      <default>true</default>
      <summary>Object List</summary>
    </key>
    <key name="show-inspector" type="b">
      <default>true</default>
      <summary>Inspector</summary>
    </key>
    <key name="four-panes" type="b">
      <default>false</default>
      <summary>Four Panes</summary>
    </key>
    <key name="dividers" type="(ddd)">
      <default>(0.0, 0.0, 0.0)</default>
      <summary>Places of the dividers</summary>
      <description>Between the columns, in the left one and in the right one, each as a share of the room. 0 is the usual place.</description>
    </key>
    <key name="snapping" type="b">
      <default>true</default>
      <summary>Snapping</summary>
    </key>
    <key name="snaps" flags="app.batten.Batten.Snaps">
      <default>['ends', 'centers', 'points', 'intersections', 'midpoints', 'axes']</default>
      <summary>What points snap to</summary>
    </key>
    <key name="angle-step" type="d">
      <range min="0.01" max="180"/>
      <default>15.0</default>
      <summary>Angle Step</summary>
    </key>
    <key name="keep-seams-closed" type="b">
      <default>true</default>
      <summary>Keep Seams Closed</summary>
    </key>
    <key name="keep-seams-smooth" type="b">
      <default>true</default>
      <summary>Keep Seams Smooth</summary>
    </key>
    <key name="style" enum="app.batten.Batten.Style">
      <default>'system'</default>
      <summary>Style</summary>
    </key>
    <key name="units" enum="app.batten.Batten.Units">
      <default>'millimetres'</default>
      <summary>Units of New Models</summary>
    </key>
    <key name="show-grid" type="b">
      <default>true</default>
      <summary>Show the Grid</summary>
    </key>
    <key name="grid-step" type="d">
      <range min="0" max="1000000"/>
      <default>0.0</default>
      <summary>Grid Step</summary>
      <description>In the model’s units. 0 follows the zoom.</description>
    </key>
    <key name="nudge-step" type="d">
      <range min="0" max="1000000"/>
      <default>0.0</default>
      <summary>Nudge Step</summary>
      <description>In the model’s units. 0 follows the zoom.</description>
    </key>
    <key name="nudge-factor" type="d">
      <range min="0.001" max="1000"/>
      <default>10.0</default>
      <summary>Steps with Shift</summary>
    </key>
    <key name="right-drag" enum="app.batten.Batten.RightDrag">
      <default>'orbit'</default>
      <summary>Dragging with the Right Button</summary>
    </key>
  </schema>
</schemalist>
