foreach name : [
  'hidden-lines',
  'lessons',
]
  unit_tests += [['explain', name, [explain_dep, support_dep, trace_models_dep]]]
endforeach
