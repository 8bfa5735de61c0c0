benchmark('trace', executable('bench-trace', 'bench-trace.c', dependencies: [output_dep, trace_models_dep],
  include_directories: tests_include),
  args: files('../../data/examples/teapot.batten', '../../data/examples/still-life.batten'), timeout: 300)
benchmark('mesh', executable('bench-mesh', 'bench-mesh.c', dependencies: formats_dep), args: files('../../data/examples/vase.batten'))
benchmark('iges', find_program('python3'), timeout: 600,
  args: [files('bench-iges.py'), executable('bench-read', 'bench-read.c', dependencies: formats_dep)])

bench_models = static_library('bench-models', 'models.c', dependencies: formats_dep)
benchmark('document', executable('bench-document', 'bench-document.c', link_with: bench_models, dependencies: tools_dep),
  timeout: 600)
on_xvfb = find_program('on-xvfb')
# The program itself, less its main(). The resources register themselves, so they are linked whole.
bench_window_dep = declare_dependency(
  link_whole: static_library('bench-window', 'window-harness.c', 'draft-probe.c', ui_resources, data_resources,
    objects: batten.extract_objects(app_sources), dependencies: app_needs),
  link_with: bench_models,
  link_args: '-Wl,--wrap=gtk_drawing_area_set_draw_func',
  dependencies: app_needs,
)
benchmark('editor', on_xvfb, args: executable('bench-editor', 'bench-editor.c', dependencies: bench_window_dep),
  env: uninstalled_env, depends: compiled_settings, timeout: 1800)

sisl = cc.find_library('sisl', has_headers: 'sisl.h', required: false)
benchmark('kernel', executable('bench-kernel', 'bench-kernel.c', dependencies: [sisl, geom_dep],
  c_args: sisl.found() ? '-DHAVE_SISL' : []), timeout: 300)
benchmark('viewport', on_xvfb, env: uninstalled_env, depends: compiled_settings, timeout: 1800, args: [
  executable('bench-viewport', 'bench-viewport.c', dependencies: bench_window_dep),
  files('../../data/examples/teapot.batten')])

embree = cc.find_library('embree3', has_headers: 'embree3/rtcore.h', required: false)
embree_parts = []
if embree.found() and vector_flags.has_key('avx2')
  foreach name, flags : vector_flags
    embree_parts += static_library('embree-' + name, 'embree-searcher.c', wide_files, dependencies: shade_dep,
      c_args: [flags, '-DBT_VARIANT=embree_' + name, '-DOWN_SEARCHER=bt_searcher_class_' + name],
      include_directories: tests_include)
  endforeach
endif
bench_rays = executable('bench-rays', 'bench-rays.c', embree_parts != [] ? 'embree-world.c' : [], link_with: embree_parts,
  c_args: embree_parts != [] ? '-DHAVE_EMBREE' : [], dependencies: [embree, formats_dep, trace_dep],
  include_directories: tests_include)
benchmark('teapots', find_program('python3'), args: [files('bench-teapots.py'), batten_cli, bench_rays], timeout: 1800)
