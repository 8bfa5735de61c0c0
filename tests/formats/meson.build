unit_tests += [
  ['formats', 'batten', [support_dep]],
  ['formats', 'bad-input', [support_dep]],
  ['formats', 'files', [support_dep]],
  ['formats', 'patches', [support_dep]],
  ['formats', 'value-text', [support_dep]],
]

test('locale', executable('test-formats-locale', 'test-locale.c', dependencies: support_dep),
  suite: 'formats', protocol: 'tap', timeout: 300, env: test_env + {'LOCPATH': meson.current_build_dir()})
unit_tests += [['formats', 'point-table', [support_dep]]]
unit_tests += [['formats', 'paths', [support_dep]]]
