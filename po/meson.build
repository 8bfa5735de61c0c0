catalogues = i18n.gettext('batten', preset: 'glib', args: ['--no-location', '--add-comments=Translators'])[0]
# Where the programs find them while they are not installed.
uninstalled_catalogues = {'BATTEN_LOCALEDIR': meson.current_build_dir()}
meson.add_devenv(uninstalled_catalogues)
