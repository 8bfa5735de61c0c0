trace_sources = files(
)
trace_needs = [shade_dep, threads]
trace_dep = declare_dependency(
  link_with: static_library('trace', trace_sources, dependencies: trace_needs, include_directories: src_include),
  dependencies: trace_needs,
  include_directories: src_include,
)
