foreach name : ['grid', 'navigate', 'pick', 'screen-path']
  unit_tests += [['view', name, [view_dep, support_dep]]]
endforeach
