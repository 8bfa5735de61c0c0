unit_tests += [['raster', 'clip', [raster_dep]]]
