pictures_dep = declare_dependency(sources: files('pictures.c'))

foreach name : [
  'background',
  'caches',
  'cairo-painter',
  'gl-painter',
  'zoom',
]
  unit_tests += [['paint', name, [paint_dep, pictures_dep, support_dep]]]
endforeach
