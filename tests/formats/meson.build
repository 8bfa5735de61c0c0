unit_tests += [
  ['formats', 'batten', [support_dep]],
  ['formats', 'bad-input', [support_dep]],
  ['formats', 'files', [support_dep]],
  ['formats', 'patches', [support_dep]],
  ['formats', 'value-text', [support_dep]],
]

# The test brings its own German locale, compiled from the definitions that come with the C library.
localedef = find_program('localedef', required: false, disabler: true)
german = custom_target(output: 'de_DE', command: [localedef, '-i', 'de_DE', '-f', 'ISO-8859-1', './@OUTPUT@'])
test('locale', executable('test-formats-locale', 'test-locale.c', dependencies: support_dep),
  suite: 'formats', protocol: 'tap', depends: german, env: test_env + {'LOCPATH': meson.current_build_dir()})
