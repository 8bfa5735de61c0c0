foreach name : [
  'construction',
  'edit',
  'history',
  'scene',
  'schemas',
  'trimmed-bounds',
]
  unit_tests += [['model', name, [support_dep, threads]]]
endforeach
