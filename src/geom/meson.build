geom_sources = files(
  'affine.c',
  'basis.c',
  'bezier.c',
  'curve.c',
  'error.c',
  'net.c',
  'number.c',
  'site.c',
  'surface.c',
)
geom_needs = [glib, maths]
geom_dep = declare_dependency(
  link_with: static_library('geom', geom_sources, dependencies: geom_needs, include_directories: src_include),
  dependencies: geom_needs,
  include_directories: src_include,
)
