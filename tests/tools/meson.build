gestures_dep = declare_dependency(
  link_with: static_library('gestures', 'gestures.c', dependencies: [tools_dep, support_dep]),
  dependencies: [tools_dep, support_dep],
)
foreach name : ['curve-tool', 'editor', 'monkey', 'operation-tool', 'quantity', 'select-tool']
  unit_tests += [['tools', name, [gestures_dep]]]
endforeach
unit_tests += [['tools', 'clipboard', [gestures_dep]], ['tools', 'knot-strip', [gestures_dep]], ['tools', 'object-tree', [gestures_dep]]]
unit_tests += [['tools', 'coordinates', [gestures_dep]]]
unit_tests += [['tools', 'drawing', [gestures_dep]]]
unit_tests += [['tools', 'snapping', [gestures_dep]], ['tools', 'reshaping', [gestures_dep]]]
unit_tests += [['tools', 'handles', [gestures_dep]], ['tools', 'transform-stack', [gestures_dep]], ['tools', 'transform-tool', [gestures_dep]]]
unit_tests += [['tools', 'views', [gestures_dep]]]
unit_tests += [['tools', 'picture', [gestures_dep]]]
