tests_include = include_directories('.')
test_env = uninstalled_env + {
  'GSETTINGS_BACKEND': 'memory',
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'LC_ALL': 'C.UTF-8',
}

# Each folder adds rows of [suite, file name without "test-" and ".c", dependencies].
unit_tests = []
subdir('support')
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
subdir('fuzz')
subdir('cli')
subdir('app')
subdir('data')
subdir('ui')
subdir('bench')

foreach row : unit_tests
  program = executable('test-@0@-@1@'.format(row[0], row[1]), row[0] / 'test-@0@.c'.format(row[1]),
    dependencies: row[2], include_directories: tests_include)
  test(row[1], program, suite: row[0], protocol: 'tap', env: test_env, timeout: 300)
  if row[1] == 'effects'
    # With its desktop OpenGL too old, Mesa leaves the preview engine only OpenGL ES.
    test('effects-gles', program, suite: row[0], protocol: 'tap',
      env: test_env + {'MESA_GL_VERSION_OVERRIDE': '2.1', 'MESA_GLES_VERSION_OVERRIDE': '3.0'}, timeout: 300)
  endif
endforeach

foreach name : ['layers', 'translations']
  test(name, find_program('test-@0@.py'.format(name)), suite: name, protocol: 'tap',
    env: {'PYTHONDONTWRITEBYTECODE': '1'})
endforeach
