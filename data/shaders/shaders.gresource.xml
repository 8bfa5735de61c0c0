<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/batten/Batten/shaders">
    <file>line.frag</file>
    <file>line.vert</file>
    <file>picture.frag</file>
    <file>picture.vert</file>
    <file>sky.frag</file>
    <file>sky.vert</file>
    <file>surface.frag</file>
    <file>surface.vert</file>
  </gresource>
</gresources>
