manual = custom_target('manual',
  output: 'html',
  depfile: 'html.d',
  command: [find_program('../build-aux/make-manual'), find_program('cmark-gfm'), '@OUTPUT@', '@DEPFILE@'],
  install: true,
  install_dir: docdir,
)
