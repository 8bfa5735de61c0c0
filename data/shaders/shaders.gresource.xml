<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/batten/Batten/shaders">
    <file>backdrop.frag</file>
    <file>backdrop.vert</file>
    <file>blocks.glsl</file>
    <file>coat.glsl</file>
    <file>gauge.glsl</file>
    <file>gradient.frag</file>
    <file>gradient.vert</file>
    <file>lighting.glsl</file>
    <file>line.frag</file>
    <file>line.vert</file>
    <file>pattern.glsl</file>
    <file>picture.frag</file>
    <file>picture.vert</file>
    <file>sky.glsl</file>
    <file>surface.frag</file>
    <file>surface.vert</file>
  </gresource>
</gresources>
