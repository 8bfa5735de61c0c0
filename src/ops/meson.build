ops_sources = files(
)
ops_needs = [formats_dep]
ops_dep = declare_dependency(
  link_with: static_library('ops', ops_sources, dependencies: ops_needs, include_directories: src_include),
  dependencies: ops_needs,
  include_directories: src_include,
)
