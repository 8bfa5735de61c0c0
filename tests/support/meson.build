support_dep = declare_dependency(
  link_with: static_library('support', 'scratch.c', 'support.c', dependencies: formats_dep, include_directories: tests_include),
  dependencies: formats_dep,
  include_directories: tests_include,
)
