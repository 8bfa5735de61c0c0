sample_pictures_dep = declare_dependency(
  link_with: static_library('sample-pictures', 'sample-pictures.c',
    dependencies: [output_dep, support_dep, trace_models_dep], include_directories: tests_include),
)

foreach name : [
  'effects',
  'lighting',
  'live-render',
  'pictures',
  'preview',
  'render',
  'software',
]
  unit_tests += [['output', name, [output_dep, pictures_dep, sample_pictures_dep, support_dep, trace_models_dep]]]
endforeach
