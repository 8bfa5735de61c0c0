keys_page = executable('test-app-keys-page', 'test-keys-page.c', ui_resources, data_resources,
  objects: batten.extract_objects(app_sources), dependencies: app_needs)
test('keys-page', keys_page, suite: 'app', protocol: 'tap', env: test_env)
