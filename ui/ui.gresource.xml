<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/batten/Batten">
    <file>style.css</file>
    <file preprocess="xml-stripblanks">analysis-panel.ui</file>
    <file preprocess="xml-stripblanks">canvas.ui</file>
    <file preprocess="xml-stripblanks">choice-item.ui</file>
    <file preprocess="xml-stripblanks">color-editor.ui</file>
    <file preprocess="xml-stripblanks">explain-panel.ui</file>
    <file preprocess="xml-stripblanks">export-dialog.ui</file>
    <file preprocess="xml-stripblanks">knot-panel.ui</file>
    <file preprocess="xml-stripblanks">light-list.ui</file>
    <file preprocess="xml-stripblanks">look-panel.ui</file>
    <file preprocess="xml-stripblanks">mapping-window.ui</file>
    <file preprocess="xml-stripblanks">material-editor.ui</file>
    <file preprocess="xml-stripblanks">matrix-view.ui</file>
    <file preprocess="xml-stripblanks">measures-panel.ui</file>
    <file preprocess="xml-stripblanks">model-dialog.ui</file>
    <file preprocess="xml-stripblanks">name-item.ui</file>
    <file preprocess="xml-stripblanks">named-view-row.ui</file>
    <file preprocess="xml-stripblanks">net-panel.ui</file>
    <file preprocess="xml-stripblanks">object-list.ui</file>
    <file preprocess="xml-stripblanks">object-row.ui</file>
    <file preprocess="xml-stripblanks">palette.ui</file>
    <file preprocess="xml-stripblanks">picture-editor.ui</file>
    <file preprocess="xml-stripblanks">placement-editor.ui</file>
    <file preprocess="xml-stripblanks">point-editor.ui</file>
    <file preprocess="xml-stripblanks">point-table.ui</file>
    <file preprocess="xml-stripblanks">preferences-window.ui</file>
    <file preprocess="xml-stripblanks">properties.ui</file>
    <file preprocess="xml-stripblanks">readout.ui</file>
    <file preprocess="xml-stripblanks">render-pane.ui</file>
    <file preprocess="xml-stripblanks">scrubber.ui</file>
    <file preprocess="xml-stripblanks">shortcuts-window.ui</file>
    <file preprocess="xml-stripblanks">status-bar.ui</file>
    <file preprocess="xml-stripblanks">step-row.ui</file>
    <file preprocess="xml-stripblanks">tool-options.ui</file>
    <file preprocess="xml-stripblanks">transform-panel.ui</file>
    <file preprocess="xml-stripblanks">typing-guide.ui</file>
    <file preprocess="xml-stripblanks">view-menu.ui</file>
    <file preprocess="xml-stripblanks">viewport.ui</file>
    <file preprocess="xml-stripblanks">welcome.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
  </gresource>
</gresources>
