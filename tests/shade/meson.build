foreach name : [
  'pattern',
  'projection',
]
  unit_tests += [['shade', name, [shade_dep, support_dep]]]
endforeach
