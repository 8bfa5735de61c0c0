raster_sources = files(
  'brush.c',
  'clip.c',
  'coverage.c',
  'depth-buffer.c',
  'fill.c',
  'line.c',
  'pixel-chords.c',
)
raster_needs = [image_dep]
raster_dep = declare_dependency(
  link_with: static_library('raster', raster_sources, dependencies: raster_needs, include_directories: src_include),
  dependencies: raster_needs,
  include_directories: src_include,
)
