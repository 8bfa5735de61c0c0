foreach name : [
  'image',
  'texture',
]
  unit_tests += [['image', name, [image_dep, support_dep]]]
endforeach
