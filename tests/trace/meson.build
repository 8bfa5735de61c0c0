trace_models_dep = declare_dependency(
  link_with: static_library('trace-models', 'models.c', dependencies: support_dep),
  dependencies: support_dep,
)

unit_tests += [
  ['trace', 'crossings', [trace_dep, trace_models_dep]],
  ['trace', 'jitter', [trace_dep]],
  ['trace', 'leaf', [trace_dep, trace_models_dep]],
  ['trace', 'world', [trace_dep, trace_models_dep]],
]
