data_resources = gnome.compile_resources('data-resources', 'data.gresource.xml', c_name: 'bt_data')

po_dir = meson.project_source_root() / 'po'
desktop_file = i18n.merge_file(input: app_id + '.desktop.in', output: app_id + '.desktop', type: 'desktop',
  po_dir: po_dir, install: true, install_dir: datadir / 'applications')
metainfo = i18n.merge_file(input: app_id + '.metainfo.xml.in', output: app_id + '.metainfo.xml',
  po_dir: po_dir, install: true, install_dir: datadir / 'metainfo')
mime_type = i18n.merge_file(input: app_id + '.xml.in', output: app_id + '.xml',
  po_dir: po_dir, install: true, install_dir: datadir / 'mime/packages')
thumbnailer = configure_file(input: app_id + '.thumbnailer.in', output: app_id + '.thumbnailer',
  configuration: {'cli': get_option('prefix') / get_option('bindir') / 'batten-cli'},
  install_dir: datadir / 'thumbnailers')

settings_schema = files(app_id + '.gschema.xml')
install_data(settings_schema, install_dir: datadir / 'glib-2.0/schemas')
# The editor finds these through GSETTINGS_SCHEMA_DIR while it is not installed.
compiled_settings = gnome.compile_schemas(depend_files: settings_schema)
uninstalled_env = {'GSETTINGS_SCHEMA_DIR': meson.current_build_dir()}
meson.add_devenv(uninstalled_env)

install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')
install_subdir('examples', install_dir: datadir / 'batten')

gnome.post_install(glib_compile_schemas: true, gtk_update_icon_cache: true, update_desktop_database: true,
  update_mime_database: true)
