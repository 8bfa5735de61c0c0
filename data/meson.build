datadir = get_option('datadir')

data_resources = gnome.compile_resources('data-resources', 'data.gresource.xml', c_name: 'bt_data')

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: datadir / 'applications',
)
test('desktop-file', find_program('desktop-file-validate', required: false, disabler: true),
  args: desktop_file, suite: 'data')

settings_schema = files(app_id + '.gschema.xml')
install_data(settings_schema, install_dir: datadir / 'glib-2.0/schemas')
# The editor finds these through GSETTINGS_SCHEMA_DIR while it is not installed.
compiled_settings = gnome.compile_schemas(depend_files: settings_schema)
uninstalled_env = {'GSETTINGS_SCHEMA_DIR': meson.current_build_dir()}
meson.add_devenv(uninstalled_env)
test('settings-schema', find_program('glib-compile-schemas'),
  args: ['--strict', '--dry-run', meson.current_source_dir()], suite: 'data')

install_data(app_id + '.xml', install_dir: datadir / 'mime/packages')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')
install_subdir('examples', install_dir: datadir / 'batten')

gnome.post_install(glib_compile_schemas: true)
