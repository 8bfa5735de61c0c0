driver_dep = declare_dependency(
  link_with: static_library('driver', 'built.c', 'driver.c', dependencies: [ops_dep, support_dep]),
  dependencies: [ops_dep, support_dep],
)

foreach name : [
  'add',
  'affine-maps',
  'arrange',
  'curve',
  'deviation',
  'drawing',
  'faces',
  'falloff',
  'group',
  'import',
  'line',
  'loft',
  'look',
  'nets',
  'nodes',
  'objects',
  'operation',
  'paste',
  'points',
  'references',
  'revolve',
  'seams',
  'solids',
  'spline',
  'surface',
  'sweep',
  'transform',
  'trim',
  'view',
  'weld',
]
  unit_tests += [['ops', name, [driver_dep, test_splines_dep]]]
endforeach
