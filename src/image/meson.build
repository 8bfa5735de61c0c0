image_sources = files(
  'bitmap.c',
  'image-file.c',
  'image.c',
  'pixbuf.c',
  'texture-file.c',
  'texture.c',
)
image_needs = [geom_dep, gio, libpng, pixbuf, stb]
image_dep = declare_dependency(
  link_with: static_library('image', image_sources, dependencies: image_needs, include_directories: src_include),
  dependencies: image_needs,
  include_directories: src_include,
)
