# Other layers' tests may use these too.
test_splines_dep = declare_dependency(
  link_with: static_library('test-splines', 'faces.c', 'known-splines.c', 'random-splines.c', 'sampling.c',
    dependencies: geom_dep, include_directories: tests_include),
  dependencies: geom_dep,
  include_directories: tests_include,
)

foreach name : [
  'affine',
  'basis',
  'bezier',
  'bounds',
  'chain-sorting',
  'clearance',
  'closest',
  'curve',
  'de-boor',
  'measure',
  'mesh',
  'number',
  'point-tree',
  'project-loops',
  'rebase',
  'refine',
  'sample',
  'stitch',
  'stroke',
  'surface',
  'volume',
]
  unit_tests += [['geom', name, [test_splines_dep]]]
endforeach
