trace_sources = files(
  'contact.c',
  'gather.c',
  'leaf.c',
  'pass.c',
  'patch-point.c',
  'patch-search.c',
  'patch-tree.c',
  'ray-log.c',
  'round.c',
  'shape-tree.c',
  'subdivide.c',
  'tasks.c',
  'tracer.c',
  'traverse.c',
  'tree.c',
  'triangles.c',
  'world.c',
)
trace_needs = [shade_dep, threads]
trace_dep = declare_dependency(
  link_with: static_library('trace', trace_sources, dependencies: trace_needs, include_directories: src_include),
  dependencies: trace_needs,
  include_directories: src_include,
)
