model_sources = files(
)
model_needs = [geom_dep]
model_dep = declare_dependency(
  link_with: static_library('model', model_sources, dependencies: model_needs, include_directories: src_include),
  dependencies: model_needs,
  include_directories: src_include,
)
