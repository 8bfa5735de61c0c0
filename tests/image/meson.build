unit_tests += [['image', 'image', [image_dep, support_dep]]]
