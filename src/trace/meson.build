trace_sources = files(
  'channels.c',
  'dress.c',
  'float-net.c',
  'leaf.c',
  'pass.c',
  'patch-point.c',
  'patch-search.c',
  'patch-tree.c',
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
# Written once over the width of a vector, and compiled for each kind.
wide_files = files('wide/branch.c', 'wide/contact.c', 'wide/follower.c', 'wide/gather.c')
stream_files = files('stream/descend.c', 'stream/newton.c', 'stream/searcher.c', 'stream/shapes.c', 'stream/shell.c')
vector_flags = {'portable': ['-DBT_WIDTH=4']}
if host_machine.cpu_family() == 'x86_64'
  vector_flags += {
    'avx2': ['-DBT_WIDTH=8', '-mavx2', '-mfma'],
    'avx512': ['-DBT_WIDTH=16', '-mavx512f', '-mavx512dq', '-mavx512vl', '-mfma'],
  }
endif
exact_flags = ['-DBT_WIDTH=2', '-DBT_VARIANT=exact']
trace_variants = [static_library('trace-exact', wide_files, 'wide/exact-searcher.c', 'wide/ray-log.c',
  c_args: exact_flags, dependencies: trace_needs, include_directories: src_include)]
foreach name, flags : vector_flags
  trace_variants += static_library('trace-' + name, wide_files, stream_files,
    c_args: [flags, '-DBT_VARIANT=' + name], dependencies: trace_needs, include_directories: src_include)
endforeach

trace_dep = declare_dependency(
  link_with: static_library('trace', trace_sources, link_whole: trace_variants,
    dependencies: trace_needs, include_directories: src_include),
  dependencies: trace_needs,
  include_directories: src_include,
)
