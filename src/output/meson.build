output_sources = files(
  'compose.c',
  'convert.c',
  'draw.c',
  'engine.c',
  'language.c',
  'legend.c',
  'live-render.c',
  'preview-engine.c',
  'progress.c',
  'render.c',
  'sections.c',
  'soft-engine.c',
  'soft-picture.c',
  'surface-rows.c',
  'svg.c',
  'trace-engine.c',
  'turntable.c',
)
output_needs = [formats_dep, explain_dep, paint_dep]
output_dep = declare_dependency(
  link_with: static_library('output', output_sources, dependencies: output_needs, include_directories: src_include),
  dependencies: output_needs,
  include_directories: src_include,
)
