explain_sources = files(
  'basis-plot.c',
  'bending.c',
  'clipping-lines.c',
  'clipping-polygons.c',
  'clipping.c',
  'combs.c',
  'construction.c',
  'deviations.c',
  'hidden-lines.c',
  'influence.c',
  'inspection.c',
  'lessons.c',
  'pixels.c',
  'ray-notes.c',
  'ray.c',
  'seam-plots.c',
  'splines.c',
)
explain_needs = [view_dep, trace_dep]
explain_dep = declare_dependency(
  link_with: static_library('explain', explain_sources, dependencies: explain_needs, include_directories: src_include),
  dependencies: explain_needs,
  include_directories: src_include,
)
