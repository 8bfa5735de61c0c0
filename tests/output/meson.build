foreach name : [
  'lighting',
  'live-render',
  'preview',
  'render',
]
  unit_tests += [['output', name, [output_dep, pictures_dep, support_dep, trace_models_dep]]]
endforeach
