unit_tests += [['shade', 'projection', [shade_dep, support_dep]]]
