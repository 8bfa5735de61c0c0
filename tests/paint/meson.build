pictures_dep = declare_dependency(sources: files('pictures.c'))
unit_tests += [
  ['paint', 'caches', [paint_dep, support_dep]],
  ['paint', 'cairo-painter', [paint_dep]],
  ['paint', 'gl-painter', [paint_dep, support_dep, pictures_dep]],
]
unit_tests += [['paint', 'background', [paint_dep, support_dep, pictures_dep]]]
