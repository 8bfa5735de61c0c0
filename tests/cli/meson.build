cli_paths = [
  '-DBT_CLI_PATH="@0@"'.format(batten_cli.full_path()),
  '-DBT_EXAMPLES_PATH="@0@"'.format(meson.project_source_root() / 'data' / 'examples'),
  '-DBT_REFERENCE_PATH="@0@"'.format(meson.project_source_root() / 'docs' / 'reference.md'),
]
cli_driver = static_library('program', 'program.c', c_args: cli_paths, dependencies: [gio, jansson],
  include_directories: tests_include)

# These depend on the program itself, which the rows of `unit_tests` cannot say.
foreach name : [
  'draw',
  'examples',
  'measure',
  'meshes',
  'render',
  'run',
  'usage',
]
  cli_test = executable('test-cli-' + name, 'test-@0@.c'.format(name), c_args: cli_paths, link_with: cli_driver,
    dependencies: [gio, jansson, pixbuf, maths], include_directories: tests_include)
  test(name, cli_test, suite: 'cli', depends: batten_cli, protocol: 'tap', env: test_env, timeout: 300)
endforeach

# The system's Python is the one that has ezdxf.
test('peers', find_program('/usr/bin/python3', 'python3'), suite: 'cli', timeout: 600,
  args: ['-B', files('test-peers.py'), batten_cli, meson.project_source_root() / 'data' / 'examples'])
test('analysis', find_program('/usr/bin/python3', 'python3'), suite: 'cli', timeout: 600,
  args: ['-B', files('test-analysis.py'), batten_cli])

test('limits', find_program('/usr/bin/python3', 'python3'), suite: 'cli', timeout: 600,
  args: ['-B', files('test-limits.py'), batten_cli, get_option('b_sanitize') == 'none' ? 'capped' : 'uncapped'])
