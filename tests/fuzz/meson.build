fuzz_dep = declare_dependency(
  link_with: static_library('fuzz', 'target.c', dependencies: support_dep),
  dependencies: support_dep,
)
fuzz_replay = static_library('fuzz-replay', 'replay.c', dependencies: fuzz_dep)
fuzz_entry = static_library('fuzz-entry', 'libfuzzer.c', dependencies: fuzz_dep)

# Name, source and further dependencies.
foreach row : [
  ['batten', 'fuzz-file.c', []],
  ['bpt', 'fuzz-file.c', []],
  ['dxf', 'fuzz-file.c', []],
  ['fields', 'fuzz-fields.c', [tools_dep]],
  ['iges', 'fuzz-iges.c', [iges_text_dep]],
  ['lines', 'fuzz-lines.c', [driver_dep]],
  ['obj', 'fuzz-file.c', []],
  ['svg', 'fuzz-file.c', []],
  ['tables', 'fuzz-tables.c', []],
]
  name = row[0]
  needs = [fuzz_dep] + row[2]
  target = static_library('fuzz-' + name, row[1], c_args: '-DBT_FUZZ_ENDING="@0@"'.format(name), dependencies: needs)
  test(name, executable('replay-' + name, link_whole: [target, fuzz_replay], dependencies: needs),
    args: meson.current_source_dir() / 'seeds' / name, suite: 'fuzz', protocol: 'tap', env: test_env, timeout: 300)
  # Only clang can link this one; build-aux/fuzz asks for it.
  executable('fuzz-' + name, link_whole: [target, fuzz_entry], dependencies: needs, link_args: '-fsanitize=fuzzer',
    build_by_default: false)
endforeach
