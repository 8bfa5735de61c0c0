# The system's Python is the one that has the AT-SPI bindings.
ui_python = find_program('/usr/bin/python3', 'python3')

foreach name : [
  'accessibility',
  'analysis',
  'constructions',
  'curves',
  'displays',
  'drawing',
  'editing',
  'exchange',
  'explain',
  'files',
  'full-disk',
  'help',
  'language',
  'large-models',
  'look',
  'main-job',
  'monkey',
  'nets',
  'organising',
  'recovery',
  'preferences',
  'reshaping',
  'transforms',
  'vase',
  'views',
]
  test(name, ui_python, args: ['-B', files('test-@0@.py'.format(name)), batten, batten_cli],
    depends: manual, suite: 'ui', protocol: 'tap', timeout: 900)
endforeach
