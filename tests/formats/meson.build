foreach name : [
  'bad-input',
  'batten',
  'drafts',
  'files',
  'json',
  'patches',
  'paths',
  'point-table',
  'value-text',
]
  unit_tests += [['formats', name, [support_dep]]]
endforeach

iges_text_dep = declare_dependency(
  link_with: static_library('iges-text', 'iges-text.c', dependencies: glib, include_directories: tests_include),
)
foreign_dep = declare_dependency(
  link_with: static_library('foreign', 'foreign.c', dependencies: support_dep),
  dependencies: [support_dep, test_splines_dep, iges_text_dep],
)
foreach name : ['dxf', 'extremes', 'iges', 'obj', 'points', 'round-trips', 'svg']
  unit_tests += [['formats', name, [foreign_dep]]]
endforeach

test('locale', executable('test-formats-locale', 'test-locale.c', dependencies: support_dep),
  suite: 'formats', protocol: 'tap', timeout: 300, env: test_env + {'LOCPATH': meson.current_build_dir()})
