foreach name : [
  'device-path',
  'grid',
  'mapping',
  'navigate',
  'pick',
  'screen-path',
  'theme',
]
  unit_tests += [['view', name, [view_dep, support_dep, test_splines_dep]]]
endforeach
