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

install_data(app_id + '.xml', install_dir: datadir / 'mime/packages')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')
install_subdir('examples', install_dir: datadir / 'batten')
