project('batten', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 0.64',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'app.batten.Batten'
datadir = get_option('datadir')
docdir = datadir / 'doc/batten'
manual_dir = get_option('prefix') / docdir / 'html'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

# Pinning the API versions keeps one source warning-free on old and current GTK alike.
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74', '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8', '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2', '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-DG_LOG_DOMAIN="Batten"',
  '-DGETTEXT_PACKAGE="batten"',
  '-DBT_APP_ID="@0@"'.format(app_id),
  '-DBT_VERSION="@0@"'.format(meson.project_version()),
  '-DBT_LOCALEDIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  cc.get_supported_arguments(
    '-fno-math-errno',
    '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wformat=2', '-Wundef', '-Wwrite-strings',
    '-Wpointer-arith', '-Wfloat-conversion', '-Wimplicit-fallthrough', '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

maths = cc.find_library('m')
threads = dependency('threads')
glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
libxml = dependency('libxml-2.0', include_type: 'system')
jansson = dependency('jansson', version: '>= 2.13', include_type: 'system')
libpng = dependency('libpng', version: '>= 1.6', include_type: 'system')
pixbuf = dependency('gdk-pixbuf-2.0', include_type: 'system')
stb = dependency('stb', include_type: 'system')
pangocairo = dependency('pangocairo', include_type: 'system')
epoxy = dependency('epoxy', include_type: 'system')
gtk = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')

subdir('data')
subdir('ui')
subdir('po')
subdir('src')
subdir('data/generated')
subdir('docs')
if get_option('tests')
  subdir('tests')
endif
