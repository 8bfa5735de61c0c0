cli_sources = files(
  'analyse.c',
  'command.c',
  'convert.c',
  'describe.c',
  'draw.c',
  'eval.c',
  'explain.c',
  'info.c',
  'main.c',
  'ops.c',
  'reference.c',
  'render.c',
  'run.c',
  'seams.c',
  'sections.c',
  'settings.c',
)
cli_needs = [output_dep, ops_dep, gio, jansson]
