gestures_dep = declare_dependency(
  link_with: static_library('gestures', 'gestures.c', 'monkey.c', 'monkey-lines.c',
    dependencies: [tools_dep, support_dep]),
  dependencies: [tools_dep, support_dep],
)

large_models_dep = declare_dependency(sources: files('large-models.c'))

foreach name : [
  'backlog',
  'clipboard',
  'construction-tool',
  'coordinates',
  'curve-tool',
  'drawing',
  'editor',
  'explaining',
  'grips',
  'handles',
  'inputs',
  'knot-strip',
  'lights',
  'line-transforms',
  'monkey',
  'nets',
  'object-tree',
  'operation-tool',
  'picture',
  'quantity',
  'reshaping',
  'select-tool',
  'snapping',
  'stepping',
  'surface-forms',
  'transform-stack',
  'transform-tool',
  'views',
]
  unit_tests += [['tools', name, [gestures_dep]]]
endforeach

foreach name : ['backdrop', 'large-models', 'steadiness']
  unit_tests += [['tools', name, [gestures_dep, large_models_dep, paint_dep]]]
endforeach
