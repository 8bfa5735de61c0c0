geom_sources = files(
  'affine.c',
  'basis.c',
  'bezier.c',
  'bounds.c',
  'closest.c',
  'curve.c',
  'deviation.c',
  'error.c',
  'flatten.c',
  'grid.c',
  'measure.c',
  'mesh.c',
  'net.c',
  'number.c',
  'peak.c',
  'pieces.c',
  'refine.c',
  'seams.c',
  'site.c',
  'surface.c',
  'volume.c',
)
geom_needs = [glib, maths]
geom_dep = declare_dependency(
  link_with: static_library('geom', geom_sources, dependencies: geom_needs, include_directories: src_include),
  dependencies: geom_needs,
  include_directories: src_include,
)
