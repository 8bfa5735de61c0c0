foreach name : [
  'bad-input',
  'batten',
  'files',
  'patches',
  'paths',
  'point-table',
  'value-text',
]
  unit_tests += [['formats', name, [support_dep]]]
endforeach

test('locale', executable('test-formats-locale', 'test-locale.c', dependencies: support_dep),
  suite: 'formats', protocol: 'tap', timeout: 300, env: test_env + {'LOCPATH': meson.current_build_dir()})
