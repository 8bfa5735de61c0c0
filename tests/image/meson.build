scratch_dep = declare_dependency(
  link_with: static_library('scratch', 'scratch.c', dependencies: glib, include_directories: tests_include),
)

unit_tests += [['image', 'image', [image_dep, support_dep, scratch_dep]]]
