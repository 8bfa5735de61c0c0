# What the programs say about themselves, so that it cannot go stale.

json_schema = custom_target(output: 'batten.schema.json', command: [batten_cli, 'ops', '--schema'], capture: true,
  env: {'LC_ALL': 'C'}, install: true, install_dir: datadir / 'batten')

make_shell_help = find_program('../../build-aux/make-shell-help')
man_pages = []
foreach row : [['batten.1', 'editor-man', batten], ['batten-cli.1', 'cli-man', batten_cli]]
  man_pages += custom_target(output: row[0], command: [make_shell_help, row[1], row[2], manual_dir], capture: true,
    install: true, install_dir: get_option('mandir') / 'man1')
endforeach
completion = custom_target(output: 'batten-cli', command: [make_shell_help, 'completion', batten_cli, manual_dir],
  capture: true, depend_files: '../batten-cli.bash.in',
  install: true, install_dir: datadir / 'bash-completion/completions')
