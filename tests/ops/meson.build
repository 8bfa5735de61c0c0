driver_dep = declare_dependency(
  link_with: static_library('driver', 'driver.c', dependencies: [ops_dep, support_dep]),
  dependencies: [ops_dep, support_dep],
)
foreach name : ['add', 'line', 'look', 'objects', 'operation', 'points', 'spline', 'transform', 'weld']
  unit_tests += [['ops', name, [driver_dep]]]
endforeach
unit_tests += [['ops', 'group', [driver_dep]], ['ops', 'paste', [driver_dep]]]
unit_tests += [['ops', 'drawing', [driver_dep]]]
unit_tests += [['ops', 'nodes', [driver_dep]], ['ops', 'falloff', [driver_dep]]]
unit_tests += [['ops', 'affine-maps', [driver_dep, test_splines_dep]], ['ops', 'arrange', [driver_dep]]]
unit_tests += [['ops', 'view', [driver_dep]]]
