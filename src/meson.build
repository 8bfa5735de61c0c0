src_include = include_directories('.')

# Lowest layer first; docs/architecture.md says which may include which.
subdir('geom')
subdir('image')
subdir('raster')
subdir('model')
subdir('formats')
subdir('shade')
subdir('trace')
subdir('view')
subdir('paint')
subdir('explain')
subdir('output')
subdir('ops')
subdir('tools')
subdir('cli')
subdir('app')

batten_cli = executable('batten-cli', cli_sources, dependencies: cli_needs, link_depends: catalogues, install: true)
batten = executable('batten', app_main, app_sources, ui_resources, data_resources, dependencies: app_needs,
  link_depends: [compiled_settings, catalogues], install: true)
