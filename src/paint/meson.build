paint_sources = files(
)
paint_needs = [view_dep, pangocairo, epoxy]
paint_dep = declare_dependency(
  link_with: static_library('paint', paint_sources, dependencies: paint_needs, include_directories: src_include),
  dependencies: paint_needs,
  include_directories: src_include,
)
