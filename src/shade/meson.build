shade_sources = files(
  'coat.c',
  'displace.c',
  'environment.c',
  'framing.c',
  'gauge.c',
  'lighting.c',
  'panorama.c',
  'pattern.c',
  'projection.c',
  'reliefs.c',
  'sky.c',
  'stage.c',
)
shade_needs = [model_dep, image_dep]
shade_dep = declare_dependency(
  link_with: static_library('shade', shade_sources, dependencies: shade_needs, include_directories: src_include),
  dependencies: shade_needs,
  include_directories: src_include,
)
