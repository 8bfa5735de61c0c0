foreach name : [
  'clip',
  'depth-buffer',
  'fill',
  'line',
]
  unit_tests += [['raster', name, [raster_dep]]]
endforeach
