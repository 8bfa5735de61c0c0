formats_sources = files(
  'batten-read.c',
  'batten-write.c',
  'cells.c',
  'formats.c',
  'gltf-write.c',
  'json-read.c',
  'json-trims.c',
  'json-write.c',
  'model-mesh.c',
  'number-table.c',
  'obj-write.c',
  'patches.c',
  'paths.c',
  'point-table.c',
  'reference.c',
  'stl-write.c',
  'table-layout.c',
  'value-text.c',
)
formats_needs = [model_dep, gio, jansson]
formats_dep = declare_dependency(
  link_with: static_library('formats', formats_sources, dependencies: formats_needs, include_directories: src_include),
  dependencies: formats_needs,
  include_directories: src_include,
)
