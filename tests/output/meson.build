unit_tests += [['output', 'preview', [output_dep, support_dep, pictures_dep]]]
unit_tests += [
  ['output', 'lighting', [output_dep, trace_models_dep]],
  ['output', 'live-render', [output_dep, trace_models_dep]],
  ['output', 'render', [output_dep, trace_models_dep, support_dep]],
]
