shade_sources = files(
  'framing.c',
  'lighting.c',
  'projection.c',
)
shade_needs = [model_dep, image_dep]
shade_dep = declare_dependency(
  link_with: static_library('shade', shade_sources, dependencies: shade_needs, include_directories: src_include),
  dependencies: shade_needs,
  include_directories: src_include,
)
