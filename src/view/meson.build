view_sources = files(
  'chords.c',
  'device-path.c',
  'display-list.c',
  'drawing.c',
  'easel.c',
  'grid.c',
  'mapping.c',
  'navigate.c',
  'pick.c',
  'pictures.c',
  'rect-grip.c',
  'screen-path.c',
  'sheet.c',
  'theme.c',
  'trail.c',
  'wires.c',
)
view_needs = [shade_dep, raster_dep]
view_dep = declare_dependency(
  link_with: static_library('view', view_sources, dependencies: view_needs, include_directories: src_include),
  dependencies: view_needs,
  include_directories: src_include,
)
