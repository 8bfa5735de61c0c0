unit_tests += [['output', 'preview', [output_dep, support_dep, pictures_dep]]]
