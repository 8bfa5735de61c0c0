model_sources = files(
  'conic-types.c',
  'document.c',
  'edit.c',
  'groups.c',
  'history.c',
  'interpolate-type.c',
  'links.c',
  'look.c',
  'materials.c',
  'nodes.c',
  'object.c',
  'param.c',
  'picture.c',
  'record.c',
  'result.c',
  'scene.c',
  'shape.c',
  'simple-types.c',
  'spline-types.c',
  'value.c',
  'views.c',
)
model_needs = [geom_dep]
model_dep = declare_dependency(
  link_with: static_library('model', model_sources, dependencies: model_needs, include_directories: src_include),
  dependencies: model_needs,
  include_directories: src_include,
)
