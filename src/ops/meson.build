ops_sources = files(
  'add.c',
  'arrange.c',
  'curve.c',
  'group.c',
  'keys.c',
  'line.c',
  'look.c',
  'moved.c',
  'names.c',
  'objects.c',
  'operation.c',
  'outline.c',
  'picture.c',
  'points.c',
  'rebuild.c',
  'spline.c',
  'targets.c',
  'thinning.c',
  'transform.c',
  'view.c',
  'weld.c',
)
ops_needs = [formats_dep]
ops_dep = declare_dependency(
  link_with: static_library('ops', ops_sources, dependencies: ops_needs, include_directories: src_include),
  dependencies: ops_needs,
  include_directories: src_include,
)
