paint_sources = files(
  'cairo-board.c',
  'cairo-drawing.c',
  'cairo-painter.c',
  'cairo-picture.c',
  'cairo-ruler.c',
  'frustum.c',
  'gl-buffers.c',
  'gl-depth.c',
  'gl-framebuffer.c',
  'gl-lighting.c',
  'gl-lines.c',
  'gl-offscreen.c',
  'gl-painter.c',
  'gl-pictures.c',
  'gl-planes.c',
  'gl-program.c',
  'gl-ribbons.c',
  'gl-surfaces.c',
  'mesh-cache.c',
  'polyline-cache.c',
)
paint_sources += gnome.compile_resources('shader-resources', files('../../data/shaders/shaders.gresource.xml'),
  source_dir: '../../data/shaders', c_name: 'bt_shaders')
paint_needs = [view_dep, pangocairo, epoxy, gio, cc.find_library('dl')]
paint_dep = declare_dependency(
  link_with: static_library('paint', paint_sources, dependencies: paint_needs, include_directories: src_include),
  dependencies: paint_needs,
  include_directories: src_include,
)
