foreach name : [
  'brush',
  'clip',
  'depth-buffer',
  'fill',
  'line',
]
  unit_tests += [['raster', name, [raster_dep]]]
endforeach
