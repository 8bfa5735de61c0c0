ops_sources = files(
  'add.c',
  'keys.c',
  'line.c',
  'look.c',
  'moved.c',
  'names.c',
  'objects.c',
  'operation.c',
  'points.c',
  'spline.c',
  'targets.c',
  'thinning.c',
  'transform.c',
  'weld.c',
)
ops_needs = [formats_dep]
ops_dep = declare_dependency(
  link_with: static_library('ops', ops_sources, dependencies: ops_needs, include_directories: src_include),
  dependencies: ops_needs,
  include_directories: src_include,
)
