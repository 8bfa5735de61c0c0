test('desktop-file', find_program('desktop-file-validate'), args: desktop_file, suite: 'data')
test('metainfo', find_program('appstreamcli', required: false, disabler: true),
  args: ['validate', '--no-net', '--explain', metainfo], suite: 'data')
test('settings-schema', find_program('glib-compile-schemas'),
  args: ['--strict', '--dry-run', meson.project_source_root() / 'data'], suite: 'data')

# The system's Python is the one that has jsonschema and Pillow.
foreach name, arguments : {
  'file-manager': [batten_cli, mime_type, thumbnailer, desktop_file],
  'json-schema': [batten_cli, json_schema],
  'manual': [manual],
  'shell-help': [batten_cli, completion, man_pages],
}
  test(name, find_program('/usr/bin/python3', 'python3'), args: ['-B', files('test-@0@.py'.format(name)), arguments],
    suite: 'data', env: test_env, timeout: 300)
endforeach
