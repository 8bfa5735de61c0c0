<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/batten/Batten">
    <file compressed="true">examples/course-cyclic-overlap.batten</file>
    <file compressed="true">examples/course-de-boor.batten</file>
    <file compressed="true">examples/course-de-casteljau.batten</file>
    <file compressed="true">examples/course-filling.batten</file>
    <file compressed="true">examples/course-line-clipping.batten</file>
    <file compressed="true">examples/course-lines.batten</file>
    <file compressed="true">examples/course-perspective.batten</file>
    <file compressed="true">examples/course-polygon-clipping.batten</file>
    <file compressed="true">examples/course-ray.batten</file>
    <file compressed="true">examples/course-tensor-product.batten</file>
    <file compressed="true">examples/course-weights.batten</file>
    <file compressed="true">examples/curves.batten</file>
    <file compressed="true">examples/dinghy.batten</file>
    <file compressed="true">examples/kayak.batten</file>
    <file compressed="true">examples/materials.batten</file>
    <file compressed="true">examples/shell.batten</file>
    <file compressed="true">examples/spheres.batten</file>
    <file compressed="true">examples/still-life.batten</file>
    <file compressed="true">examples/teapot.batten</file>
    <file compressed="true">examples/vase.batten</file>
    <file compressed="true">examples/wing.batten</file>
    <file>examples/pictures/hammered.png</file>
    <file>examples/pictures/peel.png</file>
    <file>examples/pictures/porcelain.png</file>
    <file>examples/pictures/room.hdr</file>
    <file>examples/pictures/weave.png</file>
  </gresource>
  <gresource prefix="/app/batten/Batten/icons/scalable/apps">
    <file alias="app.batten.Batten.svg">icons/app.batten.Batten.svg</file>
  </gresource>
  <gresource prefix="/app/batten/Batten/icons/scalable/actions">
    <file alias="bt-ambient-symbolic.svg">icons/symbolic/bt-ambient-symbolic.svg</file>
    <file alias="bt-arc-symbolic.svg">icons/symbolic/bt-arc-symbolic.svg</file>
    <file alias="bt-bezier-symbolic.svg">icons/symbolic/bt-bezier-symbolic.svg</file>
    <file alias="bt-birail-symbolic.svg">icons/symbolic/bt-birail-symbolic.svg</file>
    <file alias="bt-blend-curve-symbolic.svg">icons/symbolic/bt-blend-curve-symbolic.svg</file>
    <file alias="bt-blend-symbolic.svg">icons/symbolic/bt-blend-symbolic.svg</file>
    <file alias="bt-box-symbolic.svg">icons/symbolic/bt-box-symbolic.svg</file>
    <file alias="bt-bspline-symbolic.svg">icons/symbolic/bt-bspline-symbolic.svg</file>
    <file alias="bt-camera-symbolic.svg">icons/symbolic/bt-camera-symbolic.svg</file>
    <file alias="bt-cap-symbolic.svg">icons/symbolic/bt-cap-symbolic.svg</file>
    <file alias="bt-circle-symbolic.svg">icons/symbolic/bt-circle-symbolic.svg</file>
    <file alias="bt-cone-symbolic.svg">icons/symbolic/bt-cone-symbolic.svg</file>
    <file alias="bt-coons-symbolic.svg">icons/symbolic/bt-coons-symbolic.svg</file>
    <file alias="bt-curve-symbolic.svg">icons/symbolic/bt-curve-symbolic.svg</file>
    <file alias="bt-cylinder-symbolic.svg">icons/symbolic/bt-cylinder-symbolic.svg</file>
    <file alias="bt-directional-symbolic.svg">icons/symbolic/bt-directional-symbolic.svg</file>
    <file alias="bt-edge-symbolic.svg">icons/symbolic/bt-edge-symbolic.svg</file>
    <file alias="bt-ellipse-symbolic.svg">icons/symbolic/bt-ellipse-symbolic.svg</file>
    <file alias="bt-explain-symbolic.svg">icons/symbolic/bt-explain-symbolic.svg</file>
    <file alias="bt-extrude-symbolic.svg">icons/symbolic/bt-extrude-symbolic.svg</file>
    <file alias="bt-face-symbolic.svg">icons/symbolic/bt-face-symbolic.svg</file>
    <file alias="bt-failed-symbolic.svg">icons/symbolic/bt-failed-symbolic.svg</file>
    <file alias="bt-frame-symbolic.svg">icons/symbolic/bt-frame-symbolic.svg</file>
    <file alias="bt-freehand-symbolic.svg">icons/symbolic/bt-freehand-symbolic.svg</file>
    <file alias="bt-grid-surface-symbolic.svg">icons/symbolic/bt-grid-surface-symbolic.svg</file>
    <file alias="bt-group-symbolic.svg">icons/symbolic/bt-group-symbolic.svg</file>
    <file alias="bt-hidden-symbolic.svg">icons/symbolic/bt-hidden-symbolic.svg</file>
    <file alias="bt-isocurve-symbolic.svg">icons/symbolic/bt-isocurve-symbolic.svg</file>
    <file alias="bt-layout-symbolic.svg">icons/symbolic/bt-layout-symbolic.svg</file>
    <file alias="bt-light-symbolic.svg">icons/symbolic/bt-light-symbolic.svg</file>
    <file alias="bt-lighting-symbolic.svg">icons/symbolic/bt-lighting-symbolic.svg</file>
    <file alias="bt-line-symbolic.svg">icons/symbolic/bt-line-symbolic.svg</file>
    <file alias="bt-locked-symbolic.svg">icons/symbolic/bt-locked-symbolic.svg</file>
    <file alias="bt-loft-symbolic.svg">icons/symbolic/bt-loft-symbolic.svg</file>
    <file alias="bt-match-curve-symbolic.svg">icons/symbolic/bt-match-curve-symbolic.svg</file>
    <file alias="bt-match-symbolic.svg">icons/symbolic/bt-match-symbolic.svg</file>
    <file alias="bt-maximize-symbolic.svg">icons/symbolic/bt-maximize-symbolic.svg</file>
    <file alias="bt-more-symbolic.svg">icons/symbolic/bt-more-symbolic.svg</file>
    <file alias="bt-offset-surface-symbolic.svg">icons/symbolic/bt-offset-surface-symbolic.svg</file>
    <file alias="bt-patch-symbolic.svg">icons/symbolic/bt-patch-symbolic.svg</file>
    <file alias="bt-pen-symbolic.svg">icons/symbolic/bt-pen-symbolic.svg</file>
    <file alias="bt-picture-symbolic.svg">icons/symbolic/bt-picture-symbolic.svg</file>
    <file alias="bt-plane-symbolic.svg">icons/symbolic/bt-plane-symbolic.svg</file>
    <file alias="bt-points-symbolic.svg">icons/symbolic/bt-points-symbolic.svg</file>
    <file alias="bt-polygon-symbolic.svg">icons/symbolic/bt-polygon-symbolic.svg</file>
    <file alias="bt-raise-symbolic.svg">icons/symbolic/bt-raise-symbolic.svg</file>
    <file alias="bt-rectangle-symbolic.svg">icons/symbolic/bt-rectangle-symbolic.svg</file>
    <file alias="bt-remove-symbolic.svg">icons/symbolic/bt-remove-symbolic.svg</file>
    <file alias="bt-revolve-symbolic.svg">icons/symbolic/bt-revolve-symbolic.svg</file>
    <file alias="bt-sections-symbolic.svg">icons/symbolic/bt-sections-symbolic.svg</file>
    <file alias="bt-select-symbolic.svg">icons/symbolic/bt-select-symbolic.svg</file>
    <file alias="bt-shading-symbolic.svg">icons/symbolic/bt-shading-symbolic.svg</file>
    <file alias="bt-sidebar-left-symbolic.svg">icons/symbolic/bt-sidebar-left-symbolic.svg</file>
    <file alias="bt-sidebar-right-symbolic.svg">icons/symbolic/bt-sidebar-right-symbolic.svg</file>
    <file alias="bt-sphere-symbolic.svg">icons/symbolic/bt-sphere-symbolic.svg</file>
    <file alias="bt-surface-symbolic.svg">icons/symbolic/bt-surface-symbolic.svg</file>
    <file alias="bt-sweep-symbolic.svg">icons/symbolic/bt-sweep-symbolic.svg</file>
    <file alias="bt-symmetry-symbolic.svg">icons/symbolic/bt-symmetry-symbolic.svg</file>
    <file alias="bt-table-symbolic.svg">icons/symbolic/bt-table-symbolic.svg</file>
    <file alias="bt-thicken-symbolic.svg">icons/symbolic/bt-thicken-symbolic.svg</file>
    <file alias="bt-through-symbolic.svg">icons/symbolic/bt-through-symbolic.svg</file>
    <file alias="bt-torus-symbolic.svg">icons/symbolic/bt-torus-symbolic.svg</file>
    <file alias="bt-trim-symbolic.svg">icons/symbolic/bt-trim-symbolic.svg</file>
    <file alias="bt-unlocked-symbolic.svg">icons/symbolic/bt-unlocked-symbolic.svg</file>
    <file alias="bt-views-symbolic.svg">icons/symbolic/bt-views-symbolic.svg</file>
    <file alias="bt-visible-symbolic.svg">icons/symbolic/bt-visible-symbolic.svg</file>
  </gresource>
</gresources>
