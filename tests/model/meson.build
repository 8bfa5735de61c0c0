unit_tests += [
  ['model', 'construction', [support_dep, threads]],
  ['model', 'edit', [support_dep]],
  ['model', 'history', [support_dep]],
  ['model', 'scene', [support_dep]],
  ['model', 'schemas', [support_dep]],
]
