i18n.gettext('batten', preset: 'glib')
