foreach name : [
  'construction',
  'edit',
  'history',
  'scene',
  'schemas',
]
  unit_tests += [['model', name, [support_dep, threads]]]
endforeach
