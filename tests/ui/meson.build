# The system's Python is the one that has the AT-SPI bindings.
ui_python = find_program('/usr/bin/python3', 'python3')

foreach name : ['main-job', 'files', 'editing', 'displays']
  test(name, ui_python, args: ['-B', files('test-@0@.py'.format(name)), batten, batten_cli],
    suite: 'ui', protocol: 'tap', timeout: 900)
endforeach
test('transforms', ui_python, args: ['-B', files('test-transforms.py'), batten, batten_cli], suite: 'ui', protocol: 'tap', timeout: 900)
test('reshaping', ui_python, args: ['-B', files('test-reshaping.py'), batten, batten_cli], suite: 'ui', protocol: 'tap', timeout: 900)
test('drawing', ui_python, args: ['-B', files('test-drawing.py'), batten, batten_cli], suite: 'ui', protocol: 'tap', timeout: 900)
test('views', ui_python, args: ['-B', files('test-views.py'), batten, batten_cli], suite: 'ui', protocol: 'tap', timeout: 900)
