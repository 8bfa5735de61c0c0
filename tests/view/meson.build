foreach name : ['grid', 'navigate', 'pick', 'screen-path']
  unit_tests += [['view', name, [view_dep, support_dep]]]
endforeach
unit_tests += [['view', 'mapping', [view_dep]], ['view', 'device-path', [view_dep, support_dep, test_splines_dep]]]
