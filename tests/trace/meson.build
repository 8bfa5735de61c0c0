trace_models_dep = declare_dependency(
  link_with: static_library('trace-models', 'models.c', dependencies: support_dep),
  dependencies: support_dep,
)

foreach name : [
  'crossings',
  'floats',
  'jitter',
  'leaf',
  'world',
]
  unit_tests += [['trace', name, [trace_dep, trace_models_dep]]]
endforeach
